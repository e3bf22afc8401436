import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { fitType } from "../../../../ui/browser/fitType";
import { useSize } from "../../../../ui/hooks/useSize";
import { Icon } from "../../../../ui/icons/Icon";
import { lazyPage } from "../../../../ui/lazyPage";
import type { HeroView, PuzzleView } from "../../types.gen";
import { isBusy, offersOf, type Props, promptOf } from "../common";
import { useDraft } from "../drafts";
import { OfferList } from "../turn/Offers";
import { PuzzleSide } from "./Cards";
import { Hint } from "./Page";

const LONGEST_ANSWER = 120;

const BoardOnShow = lazyPage(async () => (await import("./puzzle/screens")).BoardOnShow);
const BoardInHand = lazyPage(async () => (await import("./puzzle/screens")).BoardInHand);

interface PuzzleProps {
  game: Props;
  puzzle: PuzzleView;
  hero?: HeroView;
}

export function Hints({ puzzle }: { puzzle: PuzzleView }) {
  return (
    <>
      {puzzle.hints.map((hint, place) => (
        <Hint key={hint} label={t("Hint {number}", { number: place + 1 })} text={hint} />
      ))}
      {puzzle.solution && <Hint label={t("The solution")} text={puzzle.solution} />}
    </>
  );
}

/** For a screen that nobody touches. */
export function PuzzleSpread({ game, puzzle }: PuzzleProps) {
  const { board } = puzzle;
  return board ? <BoardOnShow game={game} puzzle={puzzle} board={board} /> : <BothSides puzzle={puzzle} />;
}

export function PuzzleInHand(props: PuzzleProps) {
  const { game, puzzle, hero } = props;
  if (!puzzle.board) return <CardInHand {...props} />;
  return (
    <>
      <BoardInHand {...props} board={puzzle.board} />
      <Hints puzzle={puzzle} />
      <OfferList game={game} offers={offersOf(promptOf(game, "puzzle", hero))} />
    </>
  );
}

function BothSides({ puzzle }: { puzzle: PuzzleView }) {
  const { frame, height } = useSize();
  useLayoutEffect(() => fitType(frame.current as HTMLElement), [height]);
  return (
    <div ref={frame} class="puzzle-spread">
      <PuzzleSide title={puzzle.title} side="front" text={puzzle.front} />
      <PuzzleSide title={puzzle.title} side="back" text={puzzle.back} />
    </div>
  );
}

/** The card in the hand: turn it over, and tap or type the answer. */
function CardInHand({ game, puzzle, hero }: PuzzleProps) {
  const [turned, setTurned] = useState(false);
  const [answer = "", setAnswer] = useDraft<string>("answer");
  const [wrong, setWrong] = useState("");
  const prompt = promptOf(game, "puzzle", hero);
  const send = async (event: Event) => {
    event.preventDefault();
    const saved = await game.act({ ...prompt?.form?.action, text: answer.trim() }, prompt);
    if (!saved) return;
    // A right answer takes the card away, and this with it.
    setWrong(answer);
    setAnswer(undefined);
  };
  const side = turned ? "back" : "front";
  return (
    <>
      <PuzzleSide key={side} title={puzzle.title} side={side} text={turned ? puzzle.back : puzzle.front} />
      <button type="button" onClick={() => setTurned(!turned)}>
        <Icon icon="cycle" /> {t("Turn it over")}
      </button>
      <Hints puzzle={puzzle} />
      {prompt?.form && (
        <form class="stack" onSubmit={send}>
          <div class="puzzle-keys">
            {puzzle.keys.map((key) => (
              <button
                key={key}
                type="button"
                onClick={() => setAnswer(`${answer} ${key}`.trim().slice(0, LONGEST_ANSWER))}
              >
                {key}
              </button>
            ))}
          </div>
          <div class="row">
            <input
              class="grow"
              aria-label={t("Your answer")}
              placeholder={t("Your answer")}
              value={answer}
              maxLength={LONGEST_ANSWER}
              autocomplete="off"
              onInput={(event) => setAnswer(event.currentTarget.value)}
            />
            <button
              type="button"
              aria-label={t("Rub it out")}
              disabled={!answer}
              onClick={() => setAnswer("")}
            >
              <Icon icon="anticlockwise-rotation" />
            </button>
            <button type="submit" class="primary" disabled={isBusy(game) || !answer.trim()}>
              {t("Try it")}
            </button>
          </div>
          {wrong && !answer && !game.playing && (
            <p role="status">{t("“{wrong}” is not it. Have another go!", { wrong })}</p>
          )}
        </form>
      )}
      <OfferList game={game} offers={offersOf(prompt)} />
    </>
  );
}
