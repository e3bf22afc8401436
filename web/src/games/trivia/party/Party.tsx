import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { classes, wide } from "../../../ui/browser/screen";
import { Icon } from "../../../ui/icons/Icon";
import { restOf } from "../play/card/CardFace";
import { useFit } from "../play/useFit";
import type { GameAction } from "../types.gen";
import { Answering } from "./Answering";
import { Choosing } from "./Choosing";
import { Finale } from "./Finale";
import { isPicked } from "./isPicked";
import { inFinale, offered, type Props, showing } from "./props";
import { Reveal, Ruling } from "./Reveal";
import { Roster } from "./Roster";
import { Crossing, Flights, Recap, useLastVolley, VolleyStory } from "./Volley";

type Scene = "choosing" | "answering" | "reveal" | "volley" | "crossing" | "finale";

function sceneOf(props: Props): Scene {
  if (showing(props, "bets_paid") || props.view.stage === "bet") return "finale";
  if (props.prompts.some(({ kind }) => kind === "level")) return "choosing";
  if (showing(props, "volley")) return "volley";
  if (showing(props, "crossed")) return "crossing";
  return props.view.stage === "level" ? "choosing" : props.view.stage === "answer" ? "answering" : "reveal";
}

const SCENES = {
  choosing: Choosing,
  answering: Answering,
  reveal: Reveal,
  volley: VolleyStory,
  crossing: Crossing,
  finale: Finale,
};

export function Party(given: Props) {
  const props: Props = {
    ...given,
    act: async (action, prompt) =>
      isPicked(given.view, given.you, action as GameAction) || given.act(action, prompt),
  };
  const { view, prompts, act, join } = props;
  const { frame, content, scrolls } = useFit();
  const scene = sceneOf(props);
  useEffect(() => void scrollTo(0, 0), [scene]);
  const Shown = prompts.some(({ kind }) => kind === "rule") ? Ruling : SCENES[scene];
  const [wake] = offered(prompts, "wake");
  const volley = showing(props, "volley");
  const lastVolley = useLastVolley(props);
  // The towers show everyone, and so do the targets on a phone.
  const hasRoster = scene !== "finale" && (wide.value || offered(prompts, "aim").length === 0);
  const card = view.in_play[view.own?.card ?? 0];
  return (
    <div class={classes("party", `at-${scene}`, inFinale(view) && "in-finale")}>
      <Progress {...props} />
      {join && (
        <button type="button" class="primary" onClick={join}>
          {view.plays_along ? t("Play along for a score") : t("Join in")}
        </button>
      )}
      {wake && (
        <p class="banner">
          <span>{t("The others are not waiting for you.")}</span>
          <button type="button" class="primary" onClick={() => act(wake.action)}>
            {wake.label}
          </button>
        </p>
      )}
      <section
        class={classes("stage", scrolls && "scrolls")}
        aria-label={t("The duel")}
        ref={frame}
        tabIndex={scrolls ? 0 : undefined}
      >
        <div class="fitted" ref={content}>
          <div class="scene">
            <Shown {...props} />
          </div>
        </div>
        <p class="unseen" aria-live="polite">
          {card && (card.solution ? card.solution.explanation : restOf(card.face))}
        </p>
      </section>
      {scene === "choosing" && lastVolley && <Recap view={view} volley={lastVolley} />}
      {hasRoster && <Roster {...props} />}
      {!wide.value && <Gallery {...props} />}
      {volley && <Flights view={view} volley={volley} />}
    </div>
  );
}

function Progress(props: Props) {
  const { view } = props;
  const { turn, cards, last_turn } = view;
  return (
    <div class="party-progress">
      <b>
        {turn > cards
          ? t("Finale: {turn} of {cards}", { turn: turn - cards, cards: last_turn - cards })
          : t("Card {turn} of {cards}", { turn, cards })}
      </b>
      <span class="track" aria-hidden="true">
        {Array.from({ length: last_turn }, (_, index) => index + 1).map((each) => (
          <i key={each} class={classes(each <= turn && "lit", each > cards && "last")}>
            {each > cards && <Icon icon="crowned-skull" />}
          </i>
        ))}
      </span>
      {wide.value && <Gallery {...props} />}
    </div>
  );
}

function Gallery({ view, you }: Props) {
  const mine = view.own?.character === null && (you !== view.qm || view.own.points > 0);
  if (!(mine || view.gallery.length > 0)) return null;
  return (
    <p class="gallery">
      {mine && (
        <b>
          {t("You have {points, plural, one {# point} other {# points}}.", {
            points: view.own?.points ?? 0,
          })}{" "}
        </b>
      )}
      {view.gallery.length > 0 && (
        <span dir="auto">
          <Icon icon="binoculars" />{" "}
          {t("Playing along: {scores}", {
            scores: view.gallery.map(({ name, points }) => `${name} ${points}`).join(", "),
          })}
        </span>
      )}
    </p>
  );
}
