/** S38: a puzzle with pieces, on the big screen and in the hand. */

import "./screens.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../../../i18n";
import { shownIn } from "../../../../../i18n/contentLanguage";
import { Button } from "../../../../../ui/Button";
import { fitType } from "../../../../../ui/browser/fitType";
import { useSize } from "../../../../../ui/hooks/useSize";
import { bundled } from "../../../../../ui/icons/bundledIcon";
import { Icon } from "../../../../../ui/icons/Icon";
import type { BoardView, HeroView, PieceView, PuzzleView } from "../../../types.gen";
import { isBusy, type Props, partyOf } from "../../common";
import { Board, type Hands, Picture } from "./Board";

export interface BoardProps {
  game: Props;
  puzzle: PuzzleView;
  board: BoardView;
  hero?: HeroView;
}

function isSolved({ playing, event }: Props): boolean {
  return playing && event?.type === "turned" && event.to === "solved";
}

function lines(text: string): string[] {
  return text.split(/\n\s*\n/).filter((line) => line.trim());
}

function Clues({ game, puzzle, speakers = [] }: BoardProps & { speakers?: PieceView[] }) {
  return (
    <div class="parchment puzzle-clues" lang={shownIn(game.view.brief.language)} dir="auto">
      <p class="task" data-say={puzzle.front}>
        {lines(puzzle.front).join(" ")}
      </p>
      {lines(puzzle.back).map((clue) => (
        <p key={clue} class="clue" data-say={clue}>
          <Icon icon="magnifying-glass" /> <span>{clue}</span>
        </p>
      ))}
      {speakers
        .filter(({ text }) => text)
        .map((each) => (
          <p key={each.name} class="clue said" data-say={`${each.name}. ${each.text}`}>
            <Picture piece={each} />
            <span>
              <b>{each.name}</b> {each.text}
            </span>
          </p>
        ))}
    </div>
  );
}

export function BoardOnShow(props: BoardProps) {
  const { game, puzzle, board } = props;
  const { frame, height } = useSize();
  useLayoutEffect(() => fitType(frame.current as HTMLElement), [height, board.oops]);
  return (
    <div ref={frame} class="puzzle-show">
      <h2 dir="auto">
        <Icon icon={bundled(puzzle.icon ?? undefined, { icon: "jigsaw-piece" })} /> {puzzle.title}
      </h2>
      <Board board={board} language={shownIn(game.view.brief.language)} isSolved={isSolved(game)} />
      <Clues {...props} />
    </div>
  );
}

export function BoardInHand(props: BoardProps) {
  const { game, board, hero } = props;
  const { view, act } = game;
  const [chosen, choose] = useState<number>();
  // A game master moves the pieces for children who have no phone.
  const who = (hero ?? partyOf(view).find(({ folio }) => !folio.down))?.id;
  const busy = isBusy(game);
  const aim = chosen ?? board.spaces.indexOf(null);
  const isBrief = board.kind !== "pick";
  const hands: Hands = {
    aim,
    onPiece(piece) {
      if (busy || (board.spaces.includes(piece) && chosen === undefined)) return;
      act({ type: "put_piece", who, piece, space: chosen });
      choose(undefined);
    },
    onSpace(space) {
      const piece = board.spaces[space] ?? null;
      if (busy) return;
      choose(board.kind === "pick" ? undefined : space);
      if (piece !== null) act({ type: "take_piece", who, piece });
    },
  };
  const send = (type: "try_pieces" | "clear_pieces") => {
    choose(undefined);
    act({ type, who });
  };
  return (
    <>
      <Board
        board={board}
        language={shownIn(view.brief.language)}
        isSolved={isSolved(game)}
        isBrief={isBrief}
        hands={hands}
      />
      <div class="puzzle-moves">
        <Button
          icon="anticlockwise-rotation"
          text={t("Start again")}
          disabled={busy || !board.can_clear}
          onClick={() => send("clear_pieces")}
        />
        {board.kind !== "switches" && (
          <Button
            icon="check-mark"
            text={t("Try it")}
            class="primary"
            data-harmless
            disabled={busy || !board.can_try}
            onClick={() => send("try_pieces")}
          />
        )}
      </div>
      <Clues {...props} speakers={isBrief ? [...board.places, ...board.pieces] : []} />
    </>
  );
}
