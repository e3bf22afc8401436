/** What a narrator reads. Every device works out the same lines, so that they need only tell each other places. */
import type { Update } from "../../api/types.gen";
import { wordsOf } from "../../ui/speech/voice";
import type { AnyGameUi, Line, TableEvent } from "../gameUi";

const LATE_OPENING_SECONDS = 6;
/** Before an update's events. */
export const OPENING = -1;

/** One thing to read, or to leave time for. */
export interface Cue {
  version: number;
  /** Among the update's public events. */
  place: number;
  line?: Line;
  /** It lasts at least so long. */
  seconds: number;
}

const WHOLE_LINE = 100_000;

/** Devices tell each other how far through a line a word is, since it has other words in another language. */
export function shareAt(word: number, text: string): number {
  return word < 0 ? -1 : Math.round(((word + 0.5) / wordsOf(text).length) * WHOLE_LINE);
}

export function wordAt(share: number, text: string): number {
  return share < 0 ? -1 : Math.floor((share / WHOLE_LINE) * wordsOf(text).length);
}

/** The cast is introduced once it is all there. A page that is reloaded goes straight to the game. */
export function openingSeconds(ui: AnyGameUi, before: Update | undefined, update: Update): number {
  const { table, view } = update;
  if (update.log || table.stage !== "playing" || ui.isGathering?.(view)) return 0;
  if (before?.table.began !== table.began) return table.opening;
  return ui.isGathering?.(before.view) && table.pace !== "instant" ? LATE_OPENING_SECONDS : 0;
}

/** None for an update with nothing to read, which need not wait for the voice. */
export function cuesOf(ui: AnyGameUi, before: Update | undefined, update: Update): Cue[] {
  const { version, view, table } = update;
  const { reading } = ui;
  if (!reading || table.stage === "lobby") return [];
  const events = ((update.events ?? []) as TableEvent[]).filter(({ audience }) => !audience);
  const cues = events.map((event, place): Cue => {
    const line = reading.line(event, view);
    return { version, place, line, seconds: table.pace === "instant" || line?.isPassage ? 0 : event.beat };
  });
  const seconds = openingSeconds(ui, before, update);
  const billing = seconds > 0 && ui.opening?.(view, table);
  if (billing) {
    const line = { lead: billing.title, text: billing.stakes, language: reading.language(view) };
    cues.unshift({ version, place: OPENING, line, seconds });
  }
  return cues.some(({ line }) => line) ? cues : [];
}
