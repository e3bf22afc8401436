import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../i18n";
import { classes } from "../../../ui/browser/screen";
import type { GameEvent, Secrets, View } from "../types.gen";
import { Downed, Plans } from "./board/Heroes";
import { Blow, Cursor, Figure, LifeChange, Mark, Reachable, Trail } from "./board/Pieces";
import { fightIn } from "./board/scene";
import { apart, boundsOf, type Square } from "./board/squares";
import { Terrain } from "./board/Terrain";
import { Viewport } from "./board/Viewport";
import {
  BRISK_SECONDS,
  chargeIcon,
  deedOf,
  figureOf,
  heroOf,
  lookOf,
  offersOf,
  type Picking,
  type Props,
  standing,
} from "./common";
import { surroundings } from "./describe";
import { Onslaught, Thoughts, Threats } from "./intents/OnBoard";
import { BossBars } from "./intents/Panels";
import { lootIcon } from "./intents/words";
import { Company, Hurrying, Pulse, Underfoot } from "./plot/OnBoard";
import { Countdowns } from "./plot/Panels";
import { allyOf } from "./plot/words";
import { AimedAt, Badges, Floor, Flourish, Forecast } from "./powers/OnBoard";
import { aimedView, preview } from "./powers/preview";
import { stillHidden, wholeBoard } from "./secrets";

const SHORTEST_WALK_SECONDS = 0.45;
const NEARBY = 14; // steps: about the width of the big screen’s picture

/** The nearest figure of the other side, which is worth having in the picture. */
function rivalOf(view: View, square: Square): Square | undefined {
  const rivals = view.monsters.some((monster) => monster.square === square) ? standing(view) : view.monsters;
  return rivals
    .map((rival) => rival.square)
    .filter((each) => apart(each, square) <= NEARBY)
    .sort((first, second) => apart(first, square) - apart(second, square))[0];
}

/** By figure. A quick bot's walk outlasts its beat, while the next one sets off. */
function walksIn(event: GameEvent | null): Record<number, { path: Square[]; beat: number }> {
  if (event?.type !== "walked" && event?.type !== "flung") return {};
  const paths = { ...(event.type === "walked" && event.alongside), [event.figure]: event.path };
  const beat = Math.max(event.beat, SHORTEST_WALK_SECONDS);
  return Object.fromEntries(Object.entries(paths).map(([figure, path = []]) => [figure, { path, beat }]));
}

interface BoardProps extends Picking {
  game: Props;
  focus: Square;
  /** The figure whose move it is. */
  mover: number | undefined;
  /** The path that waits to be confirmed. */
  path: Square[];
  /** What the likeliest offer is aimed at. */
  inSight?: Square[];
  onEnter(): void;
  overlay: ComponentChildren;
}

export function CrawlBoard(props: BoardProps) {
  const { game, focus, mover, path, inSight = [], picked, pick, onEnter, overlay } = props;
  const { view, event } = game;
  const { box } = view.brief;
  const whole = view.secrets?.board;
  const board = useMemo(() => (whole ? wholeBoard(whole, view.board) : view.board), [whole, view.board]);
  const bounds = useMemo(() => boundsOf(board.areas.flatMap((area) => area.squares)), [board.areas]);
  const moment = useMemo(() => Symbol(event?.type), [event]);
  const walks = useMemo(() => walksIn(event), [event]);
  const seated = game.you !== null;
  const reach = view.reach.find((each) => each.figure === mover);
  const from = figureOf(view, mover)?.square;
  const targets = game.prompts.flatMap(offersOf).map(({ action }) => {
    if (action.type === "strike") return action.monster === mover && action.hero;
    const deed = deedOf(action);
    return !view.exploring && (deed.type === "attack" || deed.type === "hurl") && deed.monster;
  });
  return (
    <Viewport
      bounds={bounds}
      focus={focus}
      towards={rivalOf(view, focus)}
      scene={fightIn(view, focus)}
      offered={inSight.length > 0 ? [...path, focus, ...inSight] : undefined}
      {...aimedView(focus)}
      label={seated ? t("The board. Arrow keys pick a square, and Enter acts on it.") : t("The board")}
      description={surroundings(view, heroOf(view, view.you)?.square ?? focus)}
      picked={picked}
      onPick={seated ? pick : undefined}
      onEnter={onEnter}
      overlay={overlay}
      corner={
        <>
          <BossBars view={view} />
          <Countdowns view={view} />
        </>
      }
    >
      <Terrain
        board={board}
        furniture={box.furniture}
        emptied={view.emptied}
        veiled={!!whole}
        scenery={view.brief.scenery}
      >
        <Underfoot view={view} />
      </Terrain>
      {view.gone_traps.map((square) => (
        <Mark key={square} square={square} icon="wolf-trap" tone="spent" />
      ))}
      <Floor view={view} />
      {reach && !view.exploring && !preview.value && <Reachable squares={reach.ends} />}
      <Threats view={view} picked={picked} />
      <AimedAt view={view} />
      {view.traps.map(({ square, kind }) => (
        <Mark key={square} square={square} icon={box.traps[kind]?.icon} tone="trap" />
      ))}
      {view.secrets && <Hidden view={view} secrets={view.secrets} />}
      {view.charges.map(
        (charge) =>
          charge.square !== null && (
            <Mark key={charge.id} square={charge.square} icon={chargeIcon(charge)} tone="prize" />
          ),
      )}
      <Company view={view} event={event} />
      <Plans view={view} />
      {from !== undefined && path.length > 0 && <Trail path={[from, ...path]} />}
      {[...standing(view), ...view.monsters].map((figure) => {
        const burden = view.charges.find((charge) => charge.carrier === figure.id);
        return (
          <Figure
            key={figure.id}
            {...lookOf(view, figure)}
            square={figure.square}
            life={figure.life}
            active={
              view.exploring ? figure.id === view.you : figure.id === mover || figure.id === view.turn?.hero
            }
            asleep={"awake" in figure && !figure.awake}
            crowned={"goal" in figure && figure.goal}
            boss={!!view.foes?.phase_marks[figure.id]}
            targeted={!preview.value && targets.includes(figure.id)}
            burden={burden ? chargeIcon(burden) : lootIcon(view, figure)}
            walk={walks[figure.id]}
          >
            <Badges figure={figure} />
            {"seeking" in figure && figure.seeking && <Hurrying />}
          </Figure>
        );
      })}
      <Downed view={view} taken={[...standing(view), ...view.monsters].map(({ square }) => square)} />
      <Thoughts view={view} />
      {picked !== null && <Cursor square={picked} />}
      <Forecast view={view} />
      {event && (
        <g class={classes(event.beat < BRISK_SECONDS && "brisk")}>
          <Impact key={moment} view={view} event={event} />
        </g>
      )}
    </Viewport>
  );
}

function Impact({ view, event }: { view: View; event: GameEvent }) {
  if (event.type === "happened") return event.square === null ? null : <Pulse square={event.square} />;
  if (event.type === "acted") return <Onslaught event={event} />;
  if (event.type === "life_changed") {
    const figure = figureOf(view, event.figure);
    return figure && event.change ? <LifeChange square={figure.square} change={event.change} /> : null;
  }
  if (event.type !== "fought" && event.type !== "swung") return <Flourish view={view} event={event} />;
  const [attacker, defender] = [event.attacker, event.defender].map(
    (id) => figureOf(view, id) ?? allyOf(view, id),
  );
  if (!attacker || !defender) return null;
  return (
    <g>
      <Blow from={attacker.square} to={defender.square} />
      {event.type === "fought" && (
        <LifeChange square={defender.square} change={(event.soaked ?? 0) - event.damage} />
      )}
    </g>
  );
}

function Hidden({ view, secrets }: { view: View; secrets: Secrets }) {
  const hidden = stillHidden(view, secrets);
  const { monsters, traps } = view.brief.box;
  const withTreasure = [...hidden.richAreas, ...hidden.richObjects];
  const marks = [
    ...hidden.traps.map(({ square, kind }) => ({ square, icon: traps[kind]?.icon })),
    ...hidden.doors.map(({ doorway }) => ({ square: doorway, icon: "secret-door" })),
    ...hidden.captives.map(({ square }) => ({ square, icon: "person" })),
    ...withTreasure.map((square) => ({ square, icon: "two-coins", small: true })),
  ];
  return (
    <g>
      {hidden.lurkers.map(({ square, kind, goal }) => (
        <Figure
          key={square}
          square={square}
          icon={monsters[kind]?.icon}
          life={secrets.lurker_life[square] ?? 0}
          crowned={goal}
          secret
        />
      ))}
      {marks.map((mark) => (
        <Mark key={`${mark.square} ${mark.icon}`} {...mark} tone="secret" />
      ))}
    </g>
  );
}
