import { counted } from "../../../ui/words";
import { LEVELS } from "../../parts";
import { Batches, Press } from "../Press";
import type { Part } from "../sheets";
import { useParts } from "../useParts";
import { characterPages, markerPages, questionPages } from "./cards";
import { rulesPages } from "./rules";
import type { DeckKit } from "./types.gen";

export const EVERY_CARD = { levels: LEVELS, leave_out: [] as string[], batch: 0 };
type Selection = typeof EVERY_CARD;

const SRD_CREDIT =
  "Includes material from the System Reference Documents 5.1 and 5.2.1 by Wizards of the Coast LLC (dndbeyond.com/srd), CC BY 4.0.";

function partsOf(kit: DeckKit): Part[] {
  const { cards, long } = questionPages(kit);
  // The rest of the box came with the first batch.
  const spare = kit.batch > 0;
  return [
    { id: "rules", name: "Rules", about: "All on one page", pages: rulesPages(kit), bound: true, spare },
    { id: "characters", name: "Character cards", about: "Two of each class", pages: characterPages(), spare },
    { id: "markers", name: "Skull markers", about: "To draw from a bag", pages: markerPages(), spare },
    { id: "questions", name: "Question cards", about: "With the level on the back", pages: cards },
    { id: "long", name: "Long questions", about: "Those that no card can hold", pages: long, bound: true },
  ];
}

function toggled<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

interface Props {
  kit: DeckKit;
  selection: Selection;
  stale: boolean;
  onSelect(selection: Selection): void;
}

export function DeckPress({ kit, selection, stale, onSelect }: Props) {
  const laid = useParts(() => partsOf(kit), [kit]);
  const { levels, leave_out } = selection;
  const choose = (change: Partial<Selection>) => onSelect({ ...selection, batch: 0, ...change });
  const names = kit.categories.map(([name]) => name);
  return (
    <Press
      title={kit.title}
      parts={laid.parts}
      credit={kit.quotes_srd ? SRD_CREDIT : undefined}
      stale={stale || laid.stale}
    >
      <fieldset class="labelled">
        <legend>Levels</legend>
        <div class="press-pick">
          {LEVELS.map((level) => (
            <button
              key={level}
              type="button"
              aria-pressed={levels.includes(level)}
              onClick={() => choose({ levels: toggled(levels, level) })}
            >
              <span>
                <span class="unseen">Level </span>
                {level}
              </span>{" "}
              <small>{counted(kit.levels[level - 1] ?? 0, "card")}</small>
            </button>
          ))}
        </div>
      </fieldset>
      {names.length > 1 && (
        <fieldset class="labelled">
          <legend>Categories</legend>
          <div class="press-chips">
            <button type="button" onClick={() => choose({ leave_out: leave_out.length ? [] : names })}>
              {leave_out.length ? "Choose all" : "Choose none"}
            </button>
            {kit.categories.map(([name, count]) => (
              <button
                key={name}
                type="button"
                aria-pressed={!leave_out.includes(name)}
                onClick={() => choose({ leave_out: toggled(leave_out, name) })}
              >
                <span dir="auto">{name || "No category"}</span> <small>{count}</small>
              </button>
            ))}
          </div>
        </fieldset>
      )}
      <Batches
        what="card"
        total={kit.chosen}
        size={kit.batch_size}
        batch={selection.batch}
        onBatch={(batch) => choose({ batch })}
      />
    </Press>
  );
}
