/** The layout round the board, for the big screen, a hero and a game master alike. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, wide } from "../../../ui/browser/screen";
import { usePageClass } from "../../../ui/hooks/usePageClass";
import { Log } from "../../../ui/Log";
import type { GameEvent, View } from "../types.gen";
import { Minimap } from "./board/Minimap";
import { type Square, START } from "./board/squares";
import { CrawlBoard } from "./CrawlBoard";
import { figureOf, heroOf, lookOf, type Picking, type Props, standing } from "./common";
import { Plans } from "./intents/Panels";
import { Goal, Party } from "./panels/Party";
import { isIn, Narration, News, Unread } from "./panels/Passages";
import { QuestButton } from "./panels/QuestButton";
import { Spotlight } from "./panels/Spotlight";
import { Wing } from "./panels/Wing";
import { Parley } from "./plot/Parley";
import { allyOf } from "./plot/words";

/** The pick is dropped whenever `moment` changes. */
export function usePicking(moment: unknown): Picking {
  const [picked, pick] = useState<Square | null>(null);
  useLayoutEffect(() => pick(null), [moment]);
  return { picked, pick };
}

function actorOf(event: GameEvent | null): number | undefined {
  if (event?.type === "walked" || event?.type === "flung") return event.figure;
  if (event?.type === "power_used") return event.hero;
  if (event?.type === "acted" || event?.type === "phase_began") return event.monster;
  if (event?.type === "appeared") return event.monster.id;
  return event?.type === "fought" || event?.type === "swung" ? event.attacker : undefined;
}

/** Where the action is. Between two monsters' moves it stays where it was. */
function useAction(view: View, event: GameEvent | null): Square {
  const last = useRef(heroOf(view, view.you)?.square ?? START);
  const actor =
    figureOf(view, actorOf(event)) ?? allyOf(view, actorOf(event)) ?? heroOf(view, view.turn?.hero);
  last.current = (event?.type === "happened" ? event.square : null) ?? actor?.square ?? last.current;
  return last.current;
}

interface PlayingProps extends Picking {
  game: Props;
  /** Where the camera stays while this seat decides. */
  home?: Square;
  mover: number | undefined;
  path?: Square[];
  inSight?: Square[];
  onEnter?(): void;
  /** This seat's own button, above the board. */
  badge?: ComponentChildren;
  hint?: ComponentChildren;
  children?: ComponentChildren;
}

export function Playing(props: PlayingProps) {
  const { game, home, mover, path = [], onEnter = () => {}, badge, hint, children, ...picking } = props;
  usePageClass("fills-screen");
  const { view, event, log } = game;
  const action = useAction(view, event);
  const board = (
    <CrawlBoard
      game={game}
      {...picking}
      focus={home ?? action}
      mover={mover ?? (game.playing ? actorOf(event) : undefined)}
      path={path}
      onEnter={onEnter}
      overlay={
        <>
          <Spotlight {...game} />
          {hint}
        </>
      }
    />
  );
  const parley = view.plot?.parley && (
    <Parley key={view.plot.parley.text} game={game} parley={view.plot.parley} />
  );
  if (!wide.value) {
    return (
      <div class="crawl">
        <div class="strip">
          {badge}
          <QuestButton view={view} />
        </div>
        {parley || (
          <>
            {board}
            {children ?? (
              <div class="dock">
                <News game={game} />
              </div>
            )}
          </>
        )}
      </div>
    );
  }
  const isFighting = !!view.foes && view.monsters.some(({ awake }) => awake);
  const dots = [...view.monsters, ...standing(view)].map((it) => ({
    ...lookOf(view, it),
    square: it.square,
  }));
  return (
    <div class={classes("crawl", !!children && "seated")}>
      <Wing page={view.plot?.goal}>
        <Goal view={view} />
        <Party view={view} />
        {badge}
      </Wing>
      {board}
      {parley}
      <Wing page={`${isFighting} ${view.told?.text}`} fighting={isFighting}>
        {view.told &&
          (children && isFighting ? (
            <Unread passage={view.told} short />
          ) : (
            <Narration key={view.told.text} passage={view.told} />
          ))}
        <Plans view={view} />
        <div class="crawl-log">
          <Log lines={log.filter((line) => !isIn(view.told, line))} most={12} />
        </div>
        {children ?? (!isFighting && <Minimap board={view.board} dots={dots} />)}
      </Wing>
    </div>
  );
}
