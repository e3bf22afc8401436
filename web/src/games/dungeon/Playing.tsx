/** The layout round the board, for the big screen, a hero and a game master alike. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Log } from "../../ui/Log";
import { classes, wide } from "../../ui/screen";
import { Minimap } from "./board/Minimap";
import { type Square, START } from "./board/squares";
import { CrawlBoard } from "./CrawlBoard";
import { areaAt, figureOf, heroOf, lookOf, type Picking, type Props, standing } from "./common";
import { Goal, Narration, Party } from "./Party";
import { Spotlight } from "./Spotlight";
import type { GameEvent, Passage, View } from "./types.gen";

/** The pick is dropped whenever `moment` changes. */
export function usePicking(moment: unknown): Picking {
  const [picked, pick] = useState<Square | null>(null);
  useLayoutEffect(() => pick(null), [moment]);
  return { picked, pick };
}

function actorOf(event: GameEvent | null): number | undefined {
  if (event?.type === "walked") return event.figure;
  if (event?.type === "appeared") return event.monster.id;
  return event?.type === "fought" ? event.attacker : undefined;
}

/** Where the action is. Between two monsters' moves it stays where it was. */
function useAction(view: View, event: GameEvent | null): Square {
  const last = useRef(heroOf(view, view.you)?.square ?? START);
  last.current = (figureOf(view, actorOf(event)) ?? heroOf(view, view.turn?.hero))?.square ?? last.current;
  return last.current;
}

interface PlayingProps extends Picking {
  game: Props;
  /** Where the camera stays while this seat decides. */
  home?: Square;
  mover: number | undefined;
  path?: Square[];
  onEnter?(): void;
  /** This seat's own button, above the board. */
  badge?: ComponentChildren;
  children?: ComponentChildren;
}

export function Playing({
  game,
  home,
  mover,
  path = [],
  onEnter = () => {},
  badge,
  children,
  ...picking
}: PlayingProps) {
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
      overlay={<Spotlight {...game} />}
    />
  );
  if (!wide.value) {
    return (
      <div class="crawl">
        <div class="strip">
          {badge}
          <QuestButton view={view} />
        </div>
        {board}
        {children ?? (
          <div class="dock">
            <News game={game} />
          </div>
        )}
      </div>
    );
  }
  return (
    <div class={classes("crawl", !!children && "seated")}>
      <div class="wing">
        <Goal view={view} />
        <Party view={view} />
        {badge}
      </div>
      {board}
      <div class="wing">
        {view.told && <Narration key={view.told.text} passage={view.told} />}
        <div class="annals">
          <Log lines={log.filter((line) => line !== view.told?.text)} most={12} />
        </div>
        {children ?? (
          <Minimap
            board={view.board}
            dots={[...view.monsters, ...standing(view)].map((figure) => ({
              ...lookOf(view, figure),
              square: figure.square,
            }))}
          />
        )}
      </div>
    </div>
  );
}

/** What has just happened, for a narrow screen. A wide one has it in view all the time. */
export function News({ game: { view, log, event }, brief }: { game: Props; brief?: boolean }) {
  if (wide.value) return null;
  const recent = log.slice(-4);
  const fresh =
    !brief &&
    ["told", "turn_began"].includes(event?.type ?? "told") &&
    view.told &&
    recent.includes(view.told.text) &&
    view.told;
  return (
    <>
      {fresh && <Narration passage={fresh} />}
      <Log lines={log.filter((line) => line !== view.told?.text)} most={6} />
    </>
  );
}

export function PassageDialog({ passage, onClose }: { passage: Passage; onClose(): void }) {
  return (
    <Dialog title={passage.title || "You see"} onClose={onClose}>
      <Narration passage={{ ...passage, title: "" }} />
      <button type="button" class="primary big" onClick={onClose}>
        Carry on
      </button>
    </Dialog>
  );
}

function QuestButton({ view }: { view: View }) {
  const [open, setOpen] = useState(false);
  const area = areaAt(view.board, heroOf(view, view.you)?.square ?? 0);
  const passages = [
    view.told,
    area && { title: area.name, text: area.text },
    { title: "The story", text: view.brief.intro },
  ];
  const distinct = passages.filter(
    (passage, place) =>
      passage?.text && !passages.slice(0, place).some((other) => other?.text.includes(passage.text)),
  ) as Passage[];
  return (
    <>
      <button type="button" class="quest-button" onClick={() => setOpen(true)}>
        <Icon icon="scroll-unfurled" />
        <span>
          Quest <small>Round {view.round || 1}</small>
        </span>
      </button>
      {open && (
        <Dialog title="The quest" onClose={() => setOpen(false)}>
          <Goal view={view} />
          <Party view={view} />
          {distinct.map((passage) => (
            <Narration key={passage.text} passage={passage} />
          ))}
        </Dialog>
      )}
    </>
  );
}
