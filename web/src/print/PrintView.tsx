/** The print page's controls, and the sheets as they will print. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { classes } from "../ui/browser/screen";
import { stored } from "../ui/browser/stored";
import { useKept } from "../ui/hooks/useKept";
import { usePageClass } from "../ui/hooks/usePageClass";
import { useSize } from "../ui/hooks/useSize";
import { Icon } from "../ui/icons/Icon";
import { chunked, PAPERS, type Paper, type Part, type Side, sheetsOf } from "./sheets";

const MOST_SHEETS = 100;
const PIXELS_A_MM = 96 / 25.4;
const WIDEST_PREVIEW = 620;
const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/;

const chosenPaper = stored<Paper>("paper", LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
const bothSides = stored("both-sides", true);

interface PickProps<T> {
  legend: string;
  value: T;
  options: Array<[T, string]>;
  onPick(value: T): void;
}

export function Pick<T>({ legend, value, options, onPick }: PickProps<T>) {
  return (
    <fieldset class="labelled">
      <legend>{legend}</legend>
      <div class="print-pick">
        {options.map(([option, label]) => (
          <Button key={label} text={label} aria-pressed={option === value} onClick={() => onPick(option)} />
        ))}
      </div>
    </fieldset>
  );
}

interface BatchProps {
  what: "card" | "sheet";
  total: number;
  size: number;
  batch: number;
  onBatch(batch: number): void;
}

export function Batches({ what, total, size, batch, onBatch }: BatchProps) {
  if (total <= size) return null;
  const count = Math.ceil(total / size);
  return (
    <label class="labelled">
      {t(
        "{what, select, card {{total, number} cards are too many for one go.} other {{total, number} sheets are too many for one go.}} Print each batch in turn.",
        { what, total },
      )}
      <select value={batch} onChange={({ currentTarget }) => onBatch(Number(currentTarget.value))}>
        {Array.from({ length: count }, (_, at) => (
          <option key={at} value={at}>
            {t(
              "Batch {number} of {count}: {what, select, card {cards {first} to {last}} other {sheets {first} to {last}}}",
              { number: at + 1, count, what, first: at * size + 1, last: Math.min(total, (at + 1) * size) },
            )}
          </option>
        ))}
      </select>
    </label>
  );
}

interface Props {
  title: string;
  parts: Part[];
  /** For the foot of each page, beside the credit for the icons. */
  credit?: string;
  /** The pages on show are about to be replaced. */
  stale?: boolean;
  /** The controls for this kind of thing. */
  children?: ComponentChildren;
}

export function PrintView({ title, parts: offered, credit, stale, children }: Props) {
  const [switched, setSwitched] = useKept<Record<string, boolean>>("print-parts", {});
  const [wanted, setWanted] = useState(0);
  const { frame, width } = useSize();
  const paper = chosenPaper.value in PAPERS ? chosenPaper.value : "a4";
  usePageClass("printing");
  usePageClass(`on-${paper}`);
  const parts = offered.filter((part) => part.pages.length > 0);
  const isOn = (part: Part) => switched[part.id] ?? !part.spare;
  const all = parts.filter(isOn).flatMap((part) => sheetsOf(part, bothSides.value));
  const batches = chunked(all, MOST_SHEETS);
  const batch = Math.max(0, Math.min(wanted, batches.length - 1));
  const sheets = batches[batch] ?? [];
  const hasBacks = sheets.some((sheet) => sheet.back);
  const across = Math.max(1, Math.ceil(width / WIDEST_PREVIEW));
  const scale = width / across / (PAPERS[paper].width + 12) / PIXELS_A_MM;
  const leaf = (side: Side | undefined, part: Part, key: string) => (
    <Leaf key={key} side={side} part={part} title={title} credit={credit} />
  );
  return (
    <div class="print-view">
      <div class="print-controls stack">
        <section class="panel stack">
          <fieldset class="labelled">
            <legend>{t("What to print")}</legend>
            {parts.map((part) => (
              <Button
                key={part.id}
                role="switch"
                class="print-part"
                aria-checked={isOn(part)}
                onClick={() => setSwitched((now) => ({ ...now, [part.id]: !isOn(part) }))}
              >
                <span class="print-box">{isOn(part) && <Icon icon="check-mark" />}</span>
                <span class="grow">
                  {part.name} <small>{part.about}</small>
                </span>
                <small>
                  {t("{count, plural, one {# sheet} other {# sheets}}", {
                    count: sheetsOf(part, bothSides.value).length,
                  })}
                </small>
              </Button>
            ))}
          </fieldset>
          {children}
        </section>
      </div>
      <section class="parchment print-order">
        <div class="stack">
          <Pick<Paper>
            legend={t("Paper")}
            value={paper}
            options={[
              ["a4", "A4"],
              ["letter", PAPERS.letter.name],
            ]}
            onPick={(picked) => (chosenPaper.value = picked)}
          />
          <Pick
            legend={t("My printer prints on")}
            value={bothSides.value}
            options={[
              [true, t("Both sides")],
              [false, t("One side")],
            ]}
            onPick={(picked) => (bothSides.value = picked)}
          />
        </div>
        <div class="stack">
          <h2>{t("Set your printer to")}</h2>
          <ul>
            <li>{t("{paper}, portrait, at 100% scale", { paper: PAPERS[paper].name })}</li>
            <li>{t("No margins, headers or footers")}</li>
            <li>{hasBacks ? t("Two-sided, flipped on the long edge") : t("One-sided")}</li>
            <li>{t("Thin card is best for the pieces")}</li>
          </ul>
        </div>
        <div class="stack">
          <p class="print-count" role="status">
            {sheets.length
              ? t("{count, plural, one {# sheet} other {# sheets}} of {paper}", {
                  count: sheets.length,
                  paper: PAPERS[paper].name,
                })
              : stale
                ? t("Setting the type…")
                : t("Nothing is chosen")}
          </p>
          <Batches what="sheet" total={all.length} size={MOST_SHEETS} batch={batch} onBatch={setWanted} />
          <Button
            text={t("Print")}
            class="primary big"
            disabled={stale || !sheets.length}
            onClick={() => print()}
          />
        </div>
      </section>
      <div ref={frame} class={`print-sheets p-${paper}`} style={{ "--scale": scale }} aria-busy={stale}>
        {sheets.flatMap(({ part, front, back }) => [
          leaf(front, part, front.label),
          hasBacks && leaf(back, part, `${front.label}/back`),
        ])}
      </div>
    </div>
  );
}

/** With no side it is a blank back, which keeps the next front on a sheet of its own. */
function Leaf({ side, part, title, credit }: { side?: Side; part: Part; title: string; credit?: string }) {
  if (!side) return <div class="p-sheet p-blank" />;
  const { page, label } = side;
  return (
    <div class={classes("p-sheet", page.wide && "p-wide")} role="img" aria-label={label} data-part={part.id}>
      <div class="p-leaf p-ink">
        <div class="p-frame">
          <p class="p-margin p-top">
            <b>{label}</b> <span>{page.note}</span> <span class="one-line">{title}</span>
          </p>
          <div class="p-body">{page.body}</div>
          <p class="p-margin p-foot">
            {t("Made with Skullery. Icons by Lorc, Delapouite and others at game-icons.net, CC BY 3.0.")}
            <br />
            {credit}
          </p>
        </div>
      </div>
    </div>
  );
}
