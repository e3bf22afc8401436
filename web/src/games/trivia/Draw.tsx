import { nameOf } from "../../shell/names";
import { PromptChoices } from "../../shell/Prompts";
import { Icon } from "../../ui/Icon";
import { classes, wide } from "../../ui/screen";
import { counted } from "../../ui/words";
import type { Props } from "./Duel";
import { look } from "./look";
import { CLASSES, type ClassName, Marker } from "./Marker";
import type { Placed, View } from "./types.gen";

const UPSHOTS: Record<Placed["effect"], string> = {
  wound: "death-skull",
  kill: "tombstone",
  heal: "heart-plus",
  spare: "cauldron",
};

/** People know each other's names better than their classes, so a class that is not shared goes by its player. */
function owner(view: View, kind: ClassName): string {
  const [first, second] = view.characters.filter((each) => each.kind === kind);
  return first && !second ? first.name : CLASSES[kind].name;
}

export function Pool({ view, event, playing }: Props) {
  const piles = Object.entries(view.pool) as Array<[ClassName, number]>;
  const total = piles.reduce((sum, [, count]) => sum + count, 0);
  return (
    <section class={classes("pool", playing && event?.type === "drew" && "stirred")} aria-label="The pool">
      <span class="cauldron" data-spot="pool">
        <Icon icon="cauldron" />
      </span>
      <p class="total">{counted(total, "marker")} in the pool</p>
      <ul>
        {piles.map(([kind, count]) => (
          <li key={kind} class={classes(count === 0 && "empty")}>
            <Marker kind={kind} />
            <span class={wide.value ? "owner grow" : "unseen"}>{owner(view, kind)}</span>
            <b>{count}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The markers in hand. The first is the one that is resolved next. */
export function Draw({ view, table, event, playing, prompts, act }: Props) {
  const prompt = prompts.find((each) => each.kind === "place");
  const drawing = event?.type === "drew";
  const placed = playing && event?.type === "placed" ? event : undefined;
  const speaker = nameOf(table, view.speaker);
  const purpose = view.question?.right
    ? "Whose markers will they be?"
    : `Only ${speaker}’s own markers hurt.`;
  // Counted from the end once they start to leave, so that each keeps its element.
  const hand = view.hand.map((kind, index) => ({ kind, key: drawing ? index : index - view.hand.length }));
  return (
    <div class="stack draw">
      <ol class="hand" aria-label="Markers in hand">
        <li class="spot" data-spot="hand" aria-hidden="true" />
        {hand.map(({ kind, key }) => (
          <li key={key}>
            <Marker kind={kind} from={drawing && key === hand.length - 1 && "pool"} />
            <span class="owner" dir="auto">
              {owner(view, kind)}
            </span>
          </li>
        ))}
        {placed && hand.length === 0 && (
          <li class="upshot" aria-hidden="true">
            <Icon icon={UPSHOTS[placed.effect]} />
          </li>
        )}
      </ol>
      <p class="centred caption">{placed?.text ?? (playing ? purpose : "\u00a0")}</p>
      {prompt && <PromptChoices prompt={prompt} act={act} look={look} sideBySide={wide.value} />}
    </div>
  );
}
