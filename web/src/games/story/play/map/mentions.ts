/** Whom the words being read are about. It only decides who hops and who gets a speech bubble. */
import { wordsOf } from "../../../../ui/speech/voice";

/** A thing hops for so many words after its name. */
const WORDS_NOTICED = 3;

const QUOTES = /„[^“]*“?|«[^»]*»?|“[^”]*”?/g;
const IN_QUOTES = /^(?:[^„«“]|„[^“]*“|«[^»]*»|“[^”]*”)*(?:„[^“]*(“\S*)?|«[^»]*(»\S*)?|“[^”]*(”\S*)?)$/;

interface Named {
  name: string;
}

const bare = (word: string) => word.toLowerCase().replace(/^\p{L}’|’s\W*$|[^\p{L}\p{N}]/gu, "");

/** "the old dresser" goes by its last word, and "Baron von Buzz" by its first too. */
function isAmong({ name }: Named, words: string[]): boolean {
  const own = wordsOf(name);
  const known = own.filter((word, place) => place === own.length - 1 || /^\p{Lu}.{3}/u.test(word)).map(bare);
  return words.some((word) => known.includes(bare(word)));
}

export function isMentioned(one: Named, text: string, word: number): boolean {
  return isAmong(one, wordsOf(text).slice(Math.max(0, word - WORDS_NOTICED), word + 1));
}

export function isCalled({ name }: Named, by: string): boolean {
  const [own, said] = [wordsOf(name).map(bare), wordsOf(by).map(bare)];
  return own.every((word) => said.includes(word)) || said.every((word) => own.includes(word));
}

/** If that word is in quotes: the only one whom its paragraph names, or the passage where it says “he” or “she”. */
export function quoted<One extends Named>(cast: One[], text: string, word: number): One | undefined {
  const upTo = wordsOf(text)
    .slice(0, word + 1)
    .join(" ");
  if (!IN_QUOTES.test(upTo)) return undefined;
  let counted = 0;
  const paragraph = text.split(/\n\s*\n/).find((each) => {
    counted += wordsOf(each).length;
    return counted > word;
  });
  const told = (words = "") => wordsOf(words.replace(QUOTES, " "));
  const named = (words: string[]) => cast.filter((one) => isAmong(one, words));
  const near = named(told(paragraph));
  const isVague = near.length === 0 && told(paragraph).some((each) => /^s?he$/.test(bare(each)));
  const [first, ...others] = isVague ? named(told(text)) : near;
  return others.every(({ name }) => name === first?.name) ? first : undefined;
}
