import { locale, t } from "../../../../i18n";
import { wide } from "../../../../ui/browser/screen";
import { type AnswerProps, useDraft } from "./useDraft";

const MOST_DIGITS = 15;
const POINT = (0.5).toLocaleString(locale).charAt(1);
const BETWEEN_THOUSANDS = (10000).toLocaleString(locale).replace(/\d/g, "");
const THIN_SPACE = "\u202f";

/** Digits, with at most a sign and a point. A keyboard's comma is a point only where numbers are written so. */
export function cleaned(typed: string): string {
  const [whole = "", ...decimals] = typed
    .replace(POINT, ".")
    .replace(/[^\d.]/g, "")
    .split(".");
  const digits = whole.replace(/^0+(?=\d)/, "") + (decimals.length > 0 ? `.${decimals.join("")}` : "");
  return (/^\s*[-−]/.test(typed) ? "-" : "") + digits.slice(0, MOST_DIGITS);
}

/** Four digits go without a gap, since they may be a year. */
export function shown(number: string): string {
  const gaps = (whole: string) => whole.replace(/\B(?=(\d{3})+$)/g, THIN_SPACE);
  return number
    .replace(/^(-?)(\d{5,})/, (_, sign, whole) => sign + gaps(whole))
    .replace(".", POINT)
    .replace("-", "−");
}

/** Some languages read 3.142 as thousands, and none reads 3.1420 so. */
export function sent(number: string): string | undefined {
  return /\d/.test(number) ? number.replace(/\.\d{3}$/, "$&0") : undefined;
}

function focusOnALaptop(input: HTMLInputElement | null) {
  if (wide.value) queueMicrotask(() => input?.focus());
}

/** A phone's own number keys would cover the card, and some have no minus and no way to send. */
export function NumberPad({ unit, ...props }: AnswerProps & { unit: string }) {
  const { text, change, isReady, onSubmit } = useDraft(props, sent);
  const key = (face: string, next: string, label?: string) => (
    <button key={face} type="button" data-repeats aria-label={label} onClick={() => change(cleaned(next))}>
      {face}
    </button>
  );
  const digits = (faces: string[]) => faces.map((face) => key(face, text + face));
  return (
    <form class="number-pad" onSubmit={onSubmit}>
      <label>
        <input
          ref={focusOnALaptop}
          type="text"
          inputMode="none"
          autocomplete="off"
          aria-label={unit ? t("Your number, in {unit}", { unit }) : t("Your number")}
          placeholder={t("Your best guess")}
          value={shown(text)}
          onInput={({ currentTarget }) => {
            const typed = cleaned(currentTarget.value.split(BETWEEN_THOUSANDS).join(""));
            change(typed);
            currentTarget.value = shown(typed);
          }}
        />
        {unit && <span dir="auto">{unit}</span>}
      </label>
      <output class="unseen">{shown(text)}</output>
      {digits(["1", "2", "3"])}
      {key("←", text.slice(0, -1), t("Rub out the last digit"))}
      {digits(["4", "5", "6"])}
      {key("±", text.startsWith("-") ? text.slice(1) : `-${text}`, t("Plus or minus"))}
      {digits(["7", "8", "9"])}
      {key(POINT, `${text}.`, t("Decimal point"))}
      {digits(["000", "0"])}
      <button type="submit" class="primary" disabled={!isReady}>
        {props.submit}
      </button>
    </form>
  );
}
