/**
 * For a child who cannot read, whatever is inside `data-speaks` says its words when it is touched. A button that
 * would do something only speaks at the first touch, and then shows a tick: the next touch presses it.
 */
import { signal } from "@preact/signals";
import { t } from "../../i18n";
import { canSpeak, type Manner, speak, voiceFor } from "./voice";

/** What a touch cannot spoil: it picks, opens or turns something, and another touch takes that back. */
const HARMLESS =
  "[aria-pressed], [aria-haspopup], [aria-expanded], [data-repeats], [data-repeats] *, [data-harmless]";
/** The tick shows when the words end, or this soon, so that a flurry of taps chooses nothing. */
const TICK_WITHIN_MS = 1500;
const TICK_LASTS_MS = 15_000;
const TIMES_EXPLAINED = 2;

/** The player whom this device is showing is being read to. */
export const isChild = signal(false);

function textOf(node: Node, leftOut: string): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches(leftOut)) return "";
  const inside = [...node.childNodes].map((child) => textOf(child, leftOut)).join("");
  return node.matches("small,p") ? `. ${inside}. ` : node.matches("b,span,em") ? ` ${inside} ` : inside;
}

function tidied(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/([.!?…](?:[”“]| ?»)?)( ?\.)+/g, "$1")
    .replace(/ ([.,])/g, "$1")
    .replace(/^[. ]+/, "")
    .trim();
}

export function wordsOn(element: HTMLElement): string {
  return (
    element.dataset.say ?? element.getAttribute("aria-label") ?? tidied(textOf(element, "[aria-hidden]"))
  );
}

/** Without the small print. */
export function nameOn(element: HTMLElement): string {
  const shown = tidied(textOf(element, "[aria-hidden], small, .unseen"));
  return element.dataset.name ?? element.getAttribute("aria-label") ?? (shown || wordsOn(element));
}

/** It is lit while the words are said. */
export async function speakFor(element: HTMLElement, words: string, manner: Manner = {}) {
  const language = element.closest<HTMLElement>("[lang]")?.lang;
  element.setAttribute("data-lit", "");
  const result = await speak(words, {
    ...manner,
    language: language && voiceFor(language) ? language : undefined,
  });
  element.removeAttribute("data-lit");
  return result;
}

/** Readers hear nothing. */
export function tellChild(text: string, language?: string) {
  if (isChild.peek()) speak(text, { language });
}

let touched: { button: HTMLElement; words: string } | undefined;
let [timer, explained] = [0, 0];

function forget() {
  clearTimeout(timer);
  touched?.button.removeAttribute("data-ticked");
  touched = undefined;
}

/** A child is deciding, so nothing else should start to talk. */
export function isDeciding(): boolean {
  // The same element may have become another choice.
  if (touched && !(touched.button.isConnected && wordsOn(touched.button) === touched.words)) forget();
  return !!touched;
}

async function offer(button: HTMLElement, words: string) {
  const own = { button, words };
  const tick = () => {
    if (touched !== own) return;
    button.setAttribute("data-ticked", "");
    clearTimeout(timer);
    timer = window.setTimeout(forget, TICK_LASTS_MS);
  };
  touched = own;
  timer = window.setTimeout(tick, TICK_WITHIN_MS);
  const result = await speakFor(button, words);
  tick();
  if (result === "said" && touched === own && explained++ < TIMES_EXPLAINED)
    speak(t("Touch it again to choose it."));
}

function onTouch(event: MouseEvent) {
  const element = (event.target as Element).closest<HTMLElement>("button, [data-say]");
  // A key and a screen reader click with no `detail`, and have named the button already.
  if (!(event.detail > 0 && isChild.peek() && canSpeak() && element?.closest("[data-speaks]"))) return;
  const isAgain = isDeciding() && touched?.button === element;
  if (isAgain && element.hasAttribute("data-ticked")) return forget();
  if (!isAgain) forget();
  if (!element.matches("button") || (element.matches(HARMLESS) && !element.matches("[data-commits]")))
    return void speakFor(element, wordsOn(element));
  event.preventDefault();
  event.stopPropagation();
  if (!isAgain) offer(element, wordsOn(element));
}

addEventListener("click", onTouch, true);
