import "./dice.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { MOST_PIPS, Pips } from "../ui/Pips";
import { classes } from "../ui/screen";
import type { Act, AnyGameUi, DieFaceProps } from "./contract";
import type { Die, OpenPrompt, Roll } from "./types.gen";

export const DICE_PROMPT = "real_dice";

/** Long enough to take back a slip of the thumb on the last die. */
const SEND_AFTER_MS = 900;
const MOST_KEYS_IN_A_ROW = 6;

function faceOf(die: Die, side: number): string {
  return die.faces?.[side - 1] ?? String(side);
}

/** The first side that shows each face. */
function distinctSides(die: Die): number[] {
  const sides = Array.from({ length: die.sides }, (_, index) => index + 1);
  return sides.filter((side) => !die.faces?.length || die.faces.indexOf(faceOf(die, side)) === side - 1);
}

function PlainFace({ die, side, face }: DieFaceProps) {
  if (die.faces?.length || die.sides !== MOST_PIPS) {
    return <span class={classes("plain-face", face.length > 3 && "worded")}>{face}</span>;
  }
  return <Pips value={side} look="plain-face" />;
}

function instruction({ die, count }: Roll): string {
  const plain = die.faces?.length || die.sides === MOST_PIPS;
  const named = plain ? ["a die", "dice"] : [`a d${die.sides}`, `d${die.sides}s`];
  if (die.sides === 2 && !plain) return "Toss a coin for each space. Heads is 2, and tails is 1.";
  return count === 1
    ? `Roll ${named[0]}, and tap what it shows.`
    : `Roll ${count} ${named[1]}, and tap what each shows.`;
}

interface Props {
  roll: Roll;
  prompt: OpenPrompt;
  ui: AnyGameUi;
  act: Act;
}

/** A roll can be asked for from inside a dialog, which would cover the dice and make them inert. */
export function DiceEntry(props: Props) {
  const [onTop, setOnTop] = useState(() => document.querySelector("dialog[open]") !== null);
  const layer = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = layer.current;
    element?.showModal();
    return () => element?.close();
  }, [onTop]);
  if (!onTop) return <Keypad {...props} />;
  return (
    <dialog ref={layer} class="dice-layer" aria-label="Dice" onCancel={() => setOnTop(false)}>
      <Keypad {...props} />
    </dialog>
  );
}

/** The roller taps what each real die shows. */
function Keypad({ roll, prompt, ui, act }: Props) {
  const { die, count } = roll;
  const [sides, setSides] = useState<number[]>([]);
  const panel = useRef<HTMLElement>(null);
  const complete = sides.length === count;
  const keys = distinctSides(die);
  const drawn = (side: number) => {
    const props = { die, side, face: faceOf(die, side) };
    return ui.dieFace?.(props) ?? <PlainFace {...props} />;
  };

  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    if (!complete) return;
    const send = async () => (await act({ type: "enter_dice", sides }, prompt)) || setSides([]);
    const timer = setTimeout(send, SEND_AFTER_MS);
    return () => clearTimeout(timer);
  }, [complete]);

  return (
    <section ref={panel} class="dice-entry" aria-label="Enter your dice" tabIndex={-1} data-prompt>
      <div class="centred">
        <h2 dir="auto">{roll.reason}</h2>
        <p class="muted">{instruction(roll)}</p>
      </div>
      <ol class="dice-thrown" aria-label="Your dice" aria-live="polite">
        {Array.from({ length: count }, (_, index) => {
          const side = sides[index];
          return side === undefined ? (
            <li key={index} class={classes("empty", index === sides.length && "next")} />
          ) : (
            <li key={index}>
              <span aria-hidden="true">{drawn(side)}</span>
              <span class="unseen">{faceOf(die, side)}</span>
            </li>
          );
        })}
      </ol>
      <fieldset
        class="dice-keys"
        aria-label={prompt.form?.label}
        style={{ "--keys": keys.length <= MOST_KEYS_IN_A_ROW ? keys.length : 5 }}
      >
        {keys.map((side) => (
          <button
            key={side}
            type="button"
            aria-label={faceOf(die, side)}
            aria-disabled={complete}
            onClick={() => setSides((so) => (so.length < count ? [...so, side] : so))}
          >
            {drawn(side)}
          </button>
        ))}
      </fieldset>
      <div class="choices side-by-side">
        <button type="button" disabled={sides.length === 0} onClick={() => setSides(sides.slice(0, -1))}>
          <Icon icon="anticlockwise-rotation" /> Take back
        </button>
        <button type="button" disabled={complete} onClick={() => act({ type: "roll_for_me" }, prompt)}>
          <Icon icon="rolling-dices" /> Roll for me
        </button>
      </div>
    </section>
  );
}
