import { spoken } from "../../../../ui/speech/spoken";
import { wordsOf } from "../../../../ui/speech/voice";

const WORDS = 6;

/** French sets some marks apart, with a space that does not break. */
const gap = (word: string, next = "") => (word === "«" || /^[»!?;:]/.test(next) ? "\u00a0" : " ");

/** Under the map, on a phone that has no room for the page: the words being read, or else `otherwise`. */
export function Caption({ otherwise }: { otherwise?: string | false }) {
  const { text = "", word = -1 } = spoken.value ?? {};
  const first = Math.max(0, word - (word % WORDS));
  const words = wordsOf(text).slice(first, first + WORDS);
  return (
    <p class="latest caption" dir="auto">
      {words.length === 0 && otherwise}
      {words.map((each, place) => [
        first + place === word ? <mark key={place}>{each}</mark> : each,
        gap(each, words[place + 1]),
      ])}
    </p>
  );
}
