/** For a big screen that nobody touches: the book turns its own pages, once through. */
import "./reader.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { BookProps } from "../../../table/games";
import { Button } from "../../../ui/Button";
import { fitType } from "../../../ui/browser/fitType";
import { reducedMotion } from "../../../ui/browser/screen";
import { leavesOf } from "./pages";
import { useBook } from "./useBook";

const PAGE_MS = 9000;

export function Slideshow(props: BookProps) {
  const { open } = useBook(props);
  const [place, turnTo] = useState(0);
  const [isTurning, setTurning] = useState(!reducedMotion.value);
  const frame = useRef<HTMLDivElement>(null);
  const leaves = open ? leavesOf(open) : [];
  // A new drawing is shown off at once.
  const seen = useRef<string[]>(undefined);
  useEffect(() => {
    const fresh = open?.drawings.find(({ drawing }) => seen.current && !seen.current.includes(drawing));
    if (fresh) turnTo(leaves.findIndex(({ page }) => page?.key === fresh.page));
    seen.current = open?.drawings.map(({ drawing }) => drawing);
  }, [open]);
  useEffect(() => {
    if (!open || !isTurning) return;
    const timer = setTimeout(() => {
      turnTo((place + 1) % leaves.length);
      setTurning(place + 1 < leaves.length);
    }, PAGE_MS);
    return () => clearTimeout(timer);
  }, [place, isTurning, !open]);
  useLayoutEffect(() => {
    if (frame.current) fitType(frame.current);
  }, [place, open]);
  return (
    <div class="pb-slideshow">
      <div ref={frame} class="pb-book pb-open" lang={open?.book.language} aria-hidden="true">
        {leaves[place]?.body}
      </div>
      <Button
        icon="pause-button"
        aria-label={t("Stop turning the pages")}
        aria-pressed={!isTurning}
        onClick={() => setTurning(!isTurning)}
      />
    </div>
  );
}
