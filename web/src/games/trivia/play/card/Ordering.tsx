import { t } from "../../../../i18n";
import { type AnswerProps, useDraft } from "./useDraft";

const THEN = " → ";

/** Each tap gives a thing the next place, and a second takes it back. Nothing moves from under the thumb. */
export function Ordering({ items, values, ...props }: AnswerProps & { items: string[]; values: string[] }) {
  const placesIn = (text: string) => [...text].map(Number).filter((at) => at < items.length);
  const inOrder = (text: string, names = items) => placesIn(text).map((at) => names[at]);
  const { text, change, isReady, onSubmit } = useDraft(props, (text) =>
    inOrder(text).length === items.length ? inOrder(text, values).join(THEN) : undefined,
  );
  const placed = placesIn(text);
  return (
    <form class="ordering" onSubmit={onSubmit}>
      <p aria-live="polite" dir="auto">
        {placed.length > 0 ? inOrder(text).join(THEN) : t("Tap them in order, from first to last")}
      </p>
      {items.map((item, at) => {
        const place = placed.indexOf(at) + 1;
        return (
          <button
            key={at}
            type="button"
            aria-pressed={place > 0}
            onClick={() => change(place > 0 ? text.replace(String(at), "") : text + at)}
          >
            <span class="place">{place || ""}</span> <span dir="auto">{item}</span>
          </button>
        );
      })}
      <div class="row">
        <button type="button" disabled={placed.length === 0} onClick={() => change("")}>
          {t("Start again")}
        </button>
        <button type="submit" class="primary grow" disabled={!isReady}>
          {props.submit}
        </button>
      </div>
    </form>
  );
}
