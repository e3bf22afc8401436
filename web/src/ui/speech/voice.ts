/** This device's voice. It says one thing at a time, and only with voices that need no network. */
import { signal } from "@preact/signals";
import { language as ownLanguage } from "../../i18n";
import { shownIn } from "../../i18n/contentLanguage";
import { duckMusic } from "../browser/sound";
import { stored } from "../browser/stored";
import { type Result, utter } from "./utterance";

/** Reads out each event of a game that has no narrator. */
export const voiceOn = stored("voice", false);

/** Apple lists its joke voices among the others. */
const ODD_VOICE = /eloquence|speech\.synthesis\.voice|^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b/;
const SENTENCE_END = /[.!?…][”’“‘»«)]*$/;
/** French sets it apart with a space. */
const CLOSING_MARK = /^[»)!?]+\W*$/;
/** An initial, a word with no vowel (Mrs., Sr., Nr., bzw.), or one of the few titles that have one. */
const ABBREVIATION =
  /^[¿¡„“«(]*(\p{L}|[B-DF-HJ-NP-TV-XZ]?[b-df-hj-np-tv-xz]+|Srt?a|Sta|Dra|Mme|Mlle|Prof|Uds?|ca)\.$/u;
/** German writes “the 3rd” as “der 3.”. */
const ORDINAL = /^(de[mnrs]|die|das|[ai]m|vom|zu[mr]) \d+\.$/i;
/** Chrome falls silent part way through a long utterance. */
const MOST_WORDS = 30;

const voices = signal<SpeechSynthesisVoice[]>([]);
/** A browser speaks only after a tap or a key. A failure takes this back, until the next. */
const isAllowed = signal(navigator.userActivation?.hasBeenActive ?? false);
export const isSpeaking = signal(false);

function listVoices() {
  // Any other voice would send what the players typed to its maker.
  const local = window.speechSynthesis?.getVoices().filter(({ localService }) => localService) ?? [];
  if (local.length !== voices.peek().length) voices.value = local;
}
listVoices();
if (window.speechSynthesis) speechSynthesis.onvoiceschanged = listVoices;

let isPrimed = false;
function allow() {
  listVoices();
  const [voice] = voices.peek();
  // iOS drops all speech unless a tap started the first.
  if (voice && !isPrimed) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
  isPrimed ||= !!voice;
  isAllowed.value = true;
}
for (const kind of ["click", "keyup"]) addEventListener(kind, allow, true);

/** Content may be named by the language that it is written in, whether or not it is shown translated. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const shown = shownIn(language).toLowerCase();
  // Of several accents, the browser's own is the listener's. Our English is British.
  const own = navigator.languages.find((tag) => tag.toLowerCase().startsWith(`${shown}-`))?.toLowerCase();
  const wanted = shown === "en" ? "en-gb" : (own ?? (shown.includes("-") ? shown : `${shown}-${shown}`));
  const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.toLowerCase().replace("_", "-");
  const merit = (voice: SpeechSynthesisVoice) =>
    (ODD_VOICE.test(voice.name) || ODD_VOICE.test(voice.voiceURI) ? 0 : 4) +
    (tagOf(voice) === wanted ? 2 : 0) +
    (voice.default ? 1 : 0);
  return voices.value
    .filter((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0])
    .sort((one, other) => merit(other) - merit(one))[0];
}

export function canSpeak(language = ownLanguage): boolean {
  return isAllowed.value && !!voiceFor(language);
}

export function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

function sentenceFrom(words: string[], first: number): string[] {
  const rest = words.slice(first, first + MOST_WORDS);
  const last = rest.findIndex((word, at) => {
    const [before = "", next = ""] = [rest[at - 1], rest[at + 1]];
    const ends = SENTENCE_END.test(CLOSING_MARK.test(word) ? before + word : word);
    return ends && !(CLOSING_MARK.test(next) || ABBREVIATION.test(word) || ORDINAL.test(`${before} ${word}`));
  });
  return last < 0 ? rest : rest.slice(0, last + 1);
}

export interface Manner {
  language?: string;
  /** The word to begin at, by its place in `wordsOf(text)`. */
  from?: number;
  onWord?(place: number): void;
  stop?: AbortSignal;
}

let current: AbortController | undefined;

function hush() {
  current?.abort();
}

/** It cuts off whatever this device was saying. */
export async function speak(text: string, manner: Manner = {}): Promise<Result> {
  const { language = ownLanguage, from = 0, onWord, stop } = manner;
  const voice = voiceFor(language);
  if (!voice) return "failed";
  hush();
  const own = new AbortController();
  const abort = () => own.abort();
  current = own;
  stop?.addEventListener("abort", abort);
  isSpeaking.value = true;
  const [words, release] = [wordsOf(text), duckMusic()];
  let result: Result = "said";
  let reached = -1;
  for (let first = from; first < words.length && result === "said"; ) {
    const sentence = sentenceFrom(words, first);
    const [said, start] = [sentence.join(" "), first];
    const onLetter = (letter: number) => {
      const place = start + said.slice(0, letter + 1).split(" ").length - 1;
      if (place > reached) onWord?.(place);
      reached = Math.max(reached, place);
    };
    result = own.signal.aborted ? "stopped" : await utter(said, voice, own.signal, onLetter);
    first += sentence.length;
  }
  release();
  stop?.removeEventListener("abort", abort);
  if (result === "failed") isAllowed.value = false;
  if (current === own) isSpeaking.value = false;
  return result;
}

let nextUp: string | undefined;

/** After what is being said, if “Read aloud” is on. A voice that has fallen behind the game skips ahead. */
export async function readOut(text: string) {
  if (!voiceOn.peek()) return;
  nextUp = text;
  while (nextUp && !isSpeaking.peek()) {
    const words = nextUp;
    nextUp = undefined;
    await speak(words);
  }
}
