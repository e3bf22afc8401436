/** The quest's own words, and the news that follows them. */

import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { contentLanguage } from "../../../../i18n/contentLanguage";
import { classes, wide } from "../../../../ui/browser/screen";
import { Dialog } from "../../../../ui/Dialog";
import { Log } from "../../../../ui/Log";
import type { Passage } from "../../types.gen";
import type { Props } from "../common";

const LONG_PASSAGE = 420;

/** A passage may be several lines of the log: a room's text, and then what a trigger says. */
export function isIn(passage: Passage | null, line: string): boolean {
  return !!passage && `\n\n${passage.text}\n\n`.includes(`\n\n${line}\n\n`);
}

export function Narration({ passage }: { passage: Passage }) {
  return (
    <article
      class={classes("parchment narration", passage.text.length > LONG_PASSAGE && "long")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long passage scrolls
      tabIndex={0}
    >
      {passage.title && <h2>{passage.title}</h2>}
      <p dir="auto" lang={contentLanguage.value?.shown}>
        {passage.text.trim()}
      </p>
    </article>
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
    recent.some((line) => isIn(view.told, line)) &&
    view.told;
  return (
    <>
      {fresh && <Narration passage={fresh} />}
      <Log lines={log.filter((line) => !isIn(view.told, line))} most={6} />
    </>
  );
}

function PassageDialog({ passage, onClose }: { passage: Passage; onClose(): void }) {
  return (
    <Dialog title={passage.title || t("You see")} onClose={onClose}>
      <Narration passage={{ ...passage, title: "" }} />
      <button type="button" class="primary big" onClick={onClose}>
        {t("Carry on")}
      </button>
    </Dialog>
  );
}

export function Unread({ passage, short, onRead }: { passage: Passage; short: boolean; onRead?(): void }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={classes("unread", short && "short")} onClick={() => setOpen(true)}>
        <span>
          <b>{passage.title}</b> {passage.text}
        </span>
        <u>{t("Read")}</u>
      </button>
      {open && <PassageDialog passage={passage} onClose={onRead ?? (() => setOpen(false))} />}
    </>
  );
}
