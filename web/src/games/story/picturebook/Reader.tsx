/** Leafs through a picture book, reads it aloud, and has it drawn in, printed or saved. */
import "./reader.css";
import { createPortal } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { BookProps } from "../../../table/games";
import { Button } from "../../../ui/Button";
import { fitType } from "../../../ui/browser/fitType";
import { useRemoteControl } from "../../../ui/browser/remoteControl";
import { wide } from "../../../ui/browser/screen";
import { Dialog } from "../../../ui/Dialog";
import { usePageClass } from "../../../ui/hooks/usePageClass";
import { isChild, speakFor, wordsOn } from "../../../ui/speech/touch";
import { voiceFor } from "../../../ui/speech/voice";
import { toast } from "../../../ui/Toasts";
import { Easel } from "./Easel";
import { leavesOf } from "./pages";
import { printBook, saveBook } from "./printAndSave";
import { type OpenBook, useBook } from "./useBook";

const SMALLEST_TYPE = 11;

/** Says each part of the page in turn. False if it was cut off. */
async function readAloud(page: HTMLElement, stop: AbortSignal): Promise<boolean> {
  for (const part of page.querySelectorAll<HTMLElement>("[data-say]")) {
    part.scrollIntoView({ block: "nearest" });
    if ((await speakFor(part, wordsOn(part), { stop })) !== "said" || stop.aborted) return false;
  }
  return true;
}

/** Every page at once, out of sight until it is printed. */
function WholeBook({ open, job, onDone }: { open: OpenBook; job?: "print" | "save"; onDone(): void }) {
  const whole = useRef<HTMLDivElement>(null);
  usePageClass("has-whole-book");
  useEffect(() => {
    if (!job) return;
    (job === "print" ? printBook : saveBook)(whole.current as HTMLElement, open.book)
      .catch(() => toast(t("The pictures did not load. Check the Wi-Fi, and try again.")))
      .finally(onDone);
  }, [job]);
  return createPortal(
    <div ref={whole} class="pb-book pb-whole" lang={open.book.language} aria-hidden="true">
      {leavesOf(open).map(({ body }) => body)}
    </div>,
    document.body,
  );
}

function Leaves({
  open,
  onChange,
  ...props
}: BookProps & { open: OpenBook; onChange(open: OpenBook): void }) {
  const [place, turnTo] = useState(0);
  const [isReading, setReading] = useState(false);
  const [isDrawing, setDrawing] = useState(false);
  const [kept, keep] = useState<{ job?: "print" | "save" }>();
  const frame = useRef<HTMLDivElement>(null);
  const [leaves, { language }] = [leavesOf(open), open.book];
  const [leaf, last] = [leaves[place], leaves.length - 1];
  useLayoutEffect(() => {
    frame.current?.scrollTo(0, 0);
    if (frame.current && wide.value) fitType(frame.current, SMALLEST_TYPE);
  }, [place, isDrawing, open]);
  useEffect(() => {
    if (!frame.current || !(isReading || isChild.peek())) return;
    const stop = new AbortController();
    readAloud(frame.current, stop.signal).then((isSaid) => {
      if (stop.signal.aborted) return;
      if (isSaid && isReading && place < last) turnTo(place + 1);
      else setReading(false);
    });
    return () => stop.abort();
  }, [place, isReading, isDrawing]);
  if (isDrawing && leaf?.page)
    return (
      <Easel {...props} open={open} page={leaf.page} onChange={onChange} onDone={() => setDrawing(false)} />
    );
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long page scrolls */}
      <div ref={frame} class="pb-book pb-open" lang={language} tabIndex={0}>
        {leaf?.body}
      </div>
      <p class="unseen" aria-live="polite">
        {t("Page {number} of {count}", { number: place + 1, count: leaves.length })}
      </p>
      <div class="pb-tools" data-untold>
        <Button
          icon="previous-button"
          aria-label={t("Turn back")}
          data-repeats
          disabled={place === 0}
          onClick={() => turnTo(place - 1)}
        />
        <div>
          {voiceFor(language) && (
            <Button
              icon="speaker"
              text={t("Read it")}
              aria-pressed={isReading}
              onClick={() => setReading(!isReading)}
            />
          )}
          {open.you !== null && (
            <Button
              icon="pencil-brush"
              text={t("Draw")}
              data-harmless
              disabled={!leaf?.page}
              onClick={() => setDrawing(true)}
            />
          )}
          <Button
            icon="papers"
            text={t("Print")}
            disabled={!!kept?.job}
            onClick={() => keep({ job: "print" })}
          />
          <Button
            icon="save-arrow"
            text={t("Save")}
            disabled={!!kept?.job}
            onClick={() => keep({ job: "save" })}
          />
        </div>
        <Button
          icon="next-button"
          class="primary"
          aria-label={place === last ? t("Back to the cover") : t("Turn the page")}
          data-repeats
          onClick={() => turnTo(place === last ? 0 : place + 1)}
        />
      </div>
      {kept && <WholeBook open={open} job={kept.job} onDone={() => keep({})} />}
    </>
  );
}

export default function Reader(props: BookProps) {
  const { open, setOpen, fault } = useBook(props);
  usePageClass("reading-a-book");
  useRemoteControl(wide.value);
  return (
    <Dialog title={t("Our picture book")} roomy onClose={props.onClose}>
      {open ? (
        <Leaves {...props} open={open} onChange={setOpen} />
      ) : (
        <p class="centred" role="status">
          {fault || t("Binding the pages…")}
        </p>
      )}
    </Dialog>
  );
}
