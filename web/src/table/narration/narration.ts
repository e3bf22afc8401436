/** One device reads the table aloud, and tells the others where it is. All of them keep pace with it. */
import { computed, effect, signal } from "@preact/signals";
import type { Update } from "../../api/types.gen";
import { wide } from "../../ui/browser/screen";
import { spoken } from "../../ui/speech/spoken";
import { isChild } from "../../ui/speech/touch";
import { canSpeak, isSpeaking, speak } from "../../ui/speech/voice";
import type { AnyGameUi, Line, TableEvent } from "../gameUi";
import { type Cue, cuesOf, shareAt, wordAt } from "./script";

/** The page's lines are numbered from here, after any update's events. */
const PAGE = 10_000;
const [SILENCE_MS, HEARTBEAT_MS, BETWEEN_WORDS_MS, LOOK_MS] = [6000, 2000, 100, 25];
const MOST_CUES = 300;

type Wish = "on" | "off" | null;
type Request = "on" | "off" | "again" | "skip";
interface Place {
  version: number;
  /** Null once there is nothing more to read. */
  line: number | null;
  /** As `shareAt` gives it. */
  word: number;
}
type News =
  | { type: "narrator"; who: "you" | "another" | "nobody"; wish: Wish }
  | ({ type: "reading_at" } & Place)
  | { type: "ask_narrator"; to: Request };

const isShown = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  isShown.value = !document.hidden;
});

function isBefore(cue: Cue, version: number, place: number): boolean {
  return cue.version < version || (cue.version === version && cue.place < place);
}

async function until(isSo: () => boolean) {
  while (!isSo()) await new Promise((resume) => setTimeout(resume, LOOK_MS));
}

export class Narration {
  readonly narrator = signal<"you" | "another" | "nobody">("nobody");
  /** The narrator has more to say. */
  readonly isBusy = signal(false);
  private readonly wish = signal<Wish>(null);
  private readonly latest = signal<{ ui: AnyGameUi; update: Update } | undefined>(undefined);
  private cues: Cue[] = [];
  private place: Place = { version: 0, line: null, word: -1 };
  /** The page's lines that have been read. Those in `heardOnce` are not read again on a new page. */
  private readonly heard = new Set<string>();
  private readonly heardOnce = new Set<string>();
  /** The next of the page's lines, while all of it is being read again. */
  private again: number | undefined;
  private reading: { cue: Cue; stop: AbortController } | undefined;
  private newsAt = 0;
  private toldAt = 0;
  private readonly stops: Array<() => void>;

  readonly language = computed(() => {
    const { ui, update } = this.latest.value ?? {};
    return update?.table.stage === "lobby" ? undefined : ui?.reading?.language(update?.view);
  });
  readonly hasChild = computed(() => !!this.latest.value?.update.table.seats.some((seat) => seat.is_read_to));
  /** Whether or not any device can speak. */
  readonly isWanted = computed(() => {
    const { ui, update } = this.latest.value ?? {};
    if (!(ui?.reading && update) || update.table.stage === "lobby") return false;
    return this.wish.value ? this.wish.value === "on" : ui.reading.isUsual(update.view, this.hasChild.value);
  });
  readonly isMuted = computed(() => this.wish.value === "off");
  readonly isOn = computed(() => this.isWanted.value && this.narrator.value !== "nobody");
  private readonly isMine = computed(() => this.isWanted.value && this.narrator.value === "you");
  private readonly hasReader = computed(() => !!this.latest.value?.ui.reading);
  private readonly isAble = computed(() => isShown.value && canSpeak(this.language.value));

  constructor(private readonly send: (message: object) => void) {
    const beat = setInterval(() => this.keepTime(), HEARTBEAT_MS);
    this.stops = [effect(() => this.report()), effect(() => this.takeUp()), () => clearInterval(beat)];
  }

  close() {
    for (const stop of this.stops) stop();
    this.narrator.value = "nobody";
    this.reading?.stop.abort();
    spoken.value = undefined;
  }

  ask(to: Request) {
    this.send({ type: "ask_narrator", to });
  }

  /** A reader may hurry the voice, but not a child who is listening on another device. */
  skip() {
    if (this.isOn.peek() && (!this.hasChild.peek() || this.isMine.peek())) this.ask("skip");
  }

  add(ui: AnyGameUi, update: Update) {
    const before = this.latest.peek()?.update;
    this.latest.value = { ui, update };
    if (update.log) this.report();
    const isUndone = (update.events as Array<TableEvent & { back_to?: number }>)?.some(
      (each) => each.back_to,
    );
    const isAfresh = isUndone || before?.table.began !== update.table.began;
    const cues = this.isOn.peek() ? cuesOf(ui, before, update) : [];
    this.cues = [...(isAfresh ? [] : this.cues), ...cues].slice(-MOST_CUES);
    if (cues.length > 0) [this.newsAt, this.again] = [Date.now(), undefined];
    const { cue, stop } = this.reading ?? {};
    const isOutdated = !!cue && cue.place >= PAGE && (cues.length > 0 || !this.page()[cue.place - PAGE]);
    if (isAfresh || isOutdated) stop?.abort();
    if (isAfresh) this.heardOnce.clear();
    this.run();
  }

  hear(message: unknown) {
    const news = message as News | null;
    // The socket has dropped, so the server has given the reading to another.
    if (!news) this.narrator.value = "nobody";
    else if (news.type === "narrator") {
      this.wish.value = news.wish;
      this.narrator.value = news.who;
    } else if (news.type === "reading_at") this.moveTo(news);
    else if (news.type === "ask_narrator") {
      const cue = this.reading?.cue;
      if (news.to === "skip" && cue) this.finish(cue);
      // A passage that is being read starts again. Otherwise the page does.
      else if (news.to === "again" && this.cues.length === 0) this.again = 0;
      this.reading?.stop.abort();
      this.run();
    }
  }

  /** Undefined if the voice has gone, and is not to be waited for. */
  hasReached(version: number, place: number): boolean | undefined {
    // Another seat of a shared device may get an update first.
    if (!this.isOn.peek() || (this.latest.peek()?.update.version ?? 0) < version) return undefined;
    if (!this.cues.some((cue) => isBefore(cue, version, place))) return true;
    return Date.now() - this.newsAt < SILENCE_MS ? false : undefined;
  }

  private report() {
    if (!this.hasReader.value) return;
    const [can_speak, is_wide, is_child] = [this.isAble.value, wide.value, isChild.value];
    this.send({ type: "voice", can_speak, is_wide, is_child, wish: this.wish.peek() });
  }

  private takeUp() {
    if (!this.isOn.value) [this.cues, this.isBusy.value, spoken.value] = [[], false, undefined];
    if (this.isMine.value) queueMicrotask(() => this.run());
    else this.reading?.stop.abort();
  }

  private keepTime() {
    if (this.reading) this.tell(this.place);
    else if (Date.now() - this.newsAt > SILENCE_MS) [this.isBusy.value, spoken.value] = [false, undefined];
  }

  private page(): Line[] {
    const { ui, update } = this.latest.peek() ?? {};
    return (update?.table.stage !== "lobby" && ui?.reading?.page(update?.view)) || [];
  }

  private moveTo(place: Place) {
    const { version, line, word } = place;
    const isPast = (cue: Cue) => isBefore(cue, version, line ?? PAGE);
    if (this.cues.some((cue) => isPast(cue) && cue.line?.isPassage)) this.heard.clear();
    this.cues = this.cues.filter((cue) => !isPast(cue));
    [this.place, this.newsAt, this.isBusy.value] = [place, Date.now(), line !== null];
    const [next] = this.cues;
    const isNext = next?.version === version && next.place === line;
    const said = isNext ? next.line : this.page()[(line ?? 0) - PAGE];
    spoken.value = said && { text: said.text, word: wordAt(word, said.text) };
  }

  private tell(place: Place) {
    const isNewLine = place.line !== this.place.line || place.version !== this.place.version;
    this.moveTo(place);
    if (!isNewLine && Date.now() - this.toldAt < BETWEEN_WORDS_MS) return;
    this.toldAt = Date.now();
    this.send({ type: "reading_at", ...place });
  }

  private nextCue(): Cue | undefined {
    if (this.cues[0]) return this.cues[0];
    const page = this.page();
    if (this.again !== undefined && !page[this.again]) this.again = undefined;
    const isNew = ({ text, isPassage }: Line) =>
      !(isPassage || this.heard.has(text) || this.heardOnce.has(text));
    const place = this.again ?? page.findIndex(isNew);
    const version = this.latest.peek()?.update.version ?? 0;
    return page[place] && { version, place: PAGE + place, line: page[place], seconds: 0 };
  }

  private finish(cue: Cue) {
    this.cues = this.cues.filter((each) => each !== cue);
    if (cue.place < PAGE) return cue.line?.isPassage && this.heard.clear();
    (cue.line?.isReadOnce ? this.heardOnce : this.heard).add(cue.line?.text ?? "");
    if (this.again !== undefined) this.again++;
  }

  private async run() {
    if (this.reading) return;
    let hasRead = false;
    for (let cue = this.nextCue(); cue && this.isMine.peek(); cue = this.nextCue()) {
      const stop = new AbortController();
      [this.reading, hasRead] = [{ cue, stop }, true];
      await this.read(cue, stop.signal);
      if (!stop.signal.aborted) this.finish(cue);
      this.reading = undefined;
    }
    const done = { version: this.place.version, line: null, word: -1 };
    if (hasRead && this.narrator.peek() === "you") this.tell(done);
  }

  private async read({ version, place, line, seconds }: Cue, stop: AbortSignal) {
    const endsAt = Date.now() + seconds * 1000;
    const at = (word: number) => this.tell({ version, line: place, word: shareAt(word, line?.text ?? "") });
    const language = line?.language ?? (canSpeak() ? undefined : this.language.peek());
    const say = async (text: string, onWord?: (word: number) => void) => {
      // A touch on this device cuts in, and the reading then goes on from the same word.
      for (let result = ""; result !== "said" && !stop.aborted; ) {
        await until(() => stop.aborted || (!isSpeaking.peek() && this.isAble.peek()));
        const from = onWord ? Math.max(0, wordAt(this.place.word, text)) : 0;
        if (!stop.aborted) result = await speak(text, { language, from, onWord, stop });
      }
    };
    at(-1);
    if (line?.lead) await say(line.lead);
    if (line) await say(line.text, at);
    await until(() => stop.aborted || Date.now() >= endsAt);
  }
}
