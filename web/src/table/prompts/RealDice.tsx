import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Die, OpenPrompt, Roll } from "../../api/types.gen";
import { t } from "../../i18n";
import { showModal } from "../../ui/browser/polyfills";
import { classes } from "../../ui/browser/screen";
import { Icon } from "../../ui/icons/Icon";
import { MOST_PIPS, Pips } from "../../ui/Pips";
import { TapShield } from "../../ui/TapShield";
import type { Act, AnyGameUi, DieFaceProps } from "../gameUi";

/** Long enough to take back a slip of the thumb on the last die. */
const SEND_AFTER_MS = 900;
const MOST_KEYS_IN_A_ROW = 6;
const SIDES: Record<number, string> = {
  4: t("four"),
  6: t("six"),
  8: t("eight"),
  10: t("ten"),
  12: t("twelve"),
  20: t("twenty"),
};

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
  if (die.sides === 2) return t("Toss a coin for each space. Heads is 2, and tails is 1.");
  const what = t(
    "{count, plural, one {Roll one {sides}-sided die, and tap what it shows.} other {Roll # {sides}-sided dice, and tap what each shows.}}",
    { count, sides: SIDES[die.sides] ?? die.sides },
  );
  const hint = die.hint ?? (die.sides === 10 ? t("A 0 is 10.") : "");
  return `${what} ${hint}`.trim();
}

interface Props {
  roll: Roll;
  mayCancel: boolean;
  prompt: OpenPrompt;
  ui: AnyGameUi;
  act: Act;
}

/** A roll can be asked for from inside one of the game's dialogs, which would cover the dice and make them inert. */
export function DiceEntry(props: Props) {
  const [onTop, setOnTop] = useState(() => {
    const open = [...document.querySelectorAll("dialog[open]")];
    // The host's tools and the menu stay on top, since they are how one gets out of a roll.
    return open.length > 0 && open.every((dialog) => dialog.closest("main"));
  });
  const [hidden, setHidden] = useState(false);
  const layer = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = layer.current;
    showModal(element);
    return () => element?.close();
  }, [onTop]);
  const hide = () => {
    setOnTop(false);
    setHidden(true);
  };
  if (hidden)
    return (
      <div class="dice-entry" data-prompt>
        <button type="button" class="primary" onClick={() => setHidden(false)}>
          <Icon icon="rolling-dices" /> {t("Enter your dice")}
        </button>
      </div>
    );
  if (!onTop) return <Keypad {...props} onHide={hide} />;
  return (
    <dialog ref={layer} class="dice-layer" aria-label={t("Dice")} onCancel={hide}>
      <Keypad {...props} onHide={hide} />
      <TapShield />
    </dialog>
  );
}

/** The roller taps what each real die shows. */
function Keypad({ roll, mayCancel, prompt, ui, act, onHide }: Props & { onHide(): void }) {
  const { die, count } = roll;
  const [sides, setSides] = useState<number[]>([]);
  const panel = useRef<HTMLElement>(null);
  const complete = sides.length === count;
  const keys = distinctSides(die);
  const named = (side: number) => ui.faceNames?.[faceOf(die, side)] ?? faceOf(die, side);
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
    <section ref={panel} class="dice-entry" aria-label={t("Enter your dice")} tabIndex={-1} data-prompt>
      <div class="centred">
        <h2 dir="auto">{roll.reason}</h2>
        <p class="muted">{instruction(roll)}</p>
      </div>
      <ol class="dice-thrown" aria-label={t("Your dice")} aria-live="polite">
        {Array.from({ length: count }, (_, index) => {
          const side = sides[index];
          return side === undefined ? (
            <li key={index} class={classes("empty", index === sides.length && "next")} />
          ) : (
            <li key={index}>
              <span aria-hidden="true">{drawn(side)}</span>
              <span class="unseen">{named(side)}</span>
            </li>
          );
        })}
      </ol>
      <fieldset
        class={classes("dice-keys", keys.length > MOST_KEYS_IN_A_ROW && "many")}
        aria-label={prompt.form?.label}
        style={{ "--keys": keys.length <= MOST_KEYS_IN_A_ROW ? keys.length : 5 }}
      >
        {keys.map((side) => (
          <button
            key={side}
            type="button"
            aria-label={named(side)}
            aria-disabled={complete}
            onClick={() => setSides((so) => (so.length < count ? [...so, side] : so))}
          >
            {drawn(side)}
          </button>
        ))}
      </fieldset>
      <div class="choices side-by-side">
        {sides.length > 0 ? (
          <button type="button" onClick={() => setSides(sides.slice(0, -1))}>
            <Icon icon="anticlockwise-rotation" /> {t("Take back")}
          </button>
        ) : mayCancel ? (
          <button type="button" onClick={() => act({ type: "cancel_roll" }, prompt)}>
            {t("Cancel")}
          </button>
        ) : (
          <button type="button" onClick={onHide}>
            {t("Not yet")}
          </button>
        )}
        <button type="button" disabled={complete} onClick={() => act({ type: "roll_for_me" }, prompt)}>
          <Icon icon="rolling-dices" /> {t("Roll for me")}
        </button>
      </div>
    </section>
  );
}
