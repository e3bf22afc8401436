/** Keeps the goal's sentence true when what it names is renamed or removed. */

import { t } from "../../../../i18n";
import { capital, listed } from "../../../../ui/words";
import type { Square } from "../../play/board/squares";
import type { Heading, Plan } from "./plan";

type Kind = Heading["goal"]["kind"];

/** What a sentence calls each kind of monster. */
type Names = Partial<Record<string, string>>;

export const PLAIN_GOALS: Record<Kind, string> = {
  slay: t("Clear out the monsters."),
  fetch: t("Find the prize, and bring it out."),
  rescue: t("Free the prisoner, and get out."),
  escape: t("Find the way out."),
  special: t("Find out what must be done."),
};
export const LONGEST_GOAL = 200;

const STORY = ["blurb", "intro", "alarm", "victory", "defeat"] as const;
const COUNTS = ["", "", "two|both|2", "three|3", "four|4", "five|5", "six|6", "seven|7", "eight|8", "nine|9"];
const ARTICLE = /^(the|an?) /i;
const SMALL_WORD = /^(the|and|for|with|from|.{0,2})$/i;

/** A boss, a prize or a captive is a target of its kind of goal. */
interface Named {
  sort: Kind | "monster" | "furniture" | "key" | "room";
  square: Square;
  name: string;
}

function namedIn({ pieces, labels }: Plan, names: Names): Named[] {
  const all: Named[] = [];
  const add = (sort: Named["sort"], square: Square, name: string | null | undefined) => {
    if (name?.trim()) all.push({ sort, square, name: name.trim() });
  };
  for (const [square, { monster, furniture, captive, name, goal, key, treasure }] of pieces) {
    if (monster) add(goal ? "slay" : "monster", square, name?.trim() || (names[monster] ?? monster));
    if (furniture) add("furniture", square, name);
    add("rescue", square, captive);
    add("fetch", square, treasure?.prize);
    add("key", square, key);
  }
  for (const { square, name, treasure } of labels) {
    add("room", square, name);
    add("fetch", square, treasure?.prize);
  }
  return all;
}

function whole(pattern: string, flags = "giu"): RegExp {
  return new RegExp(`(^|[^\\p{L}\\p{N}])(${pattern})(?![\\p{L}\\p{N}])`, flags);
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/['’]/g, "['’]");
}

/** Only an article that the name itself has is taken with it: “the Admiral” becomes “Bob”. */
function mentionOf(name: string): RegExp {
  return ARTICLE.test(name)
    ? whole(`(?:the|an?) ${literal(name.replace(ARTICLE, ""))}`)
    : whole(literal(name), name === capital(name) ? "gu" : "giu");
}

function inMidSentence(name: string): string {
  return name.replace(ARTICLE, (article) => article.toLowerCase());
}

function renamed(text: string, old: string, name: string): string {
  return text.replace(mentionOf(old), (_, before: string, found: string, at: number) => {
    const starts = /(^|[.!?:]\s+|\n|“)$/.test(text.slice(0, at) + before) && found === capital(found);
    return before + (starts ? capital(name) : inMidSentence(name));
  });
}

/** The words of a name that could stand for it: “Rattle”, for “Sergeant Rattle”. */
function wordsOf(name: string): string[] {
  return name.split(/[^\p{L}\p{N}]+/u).filter((word) => !SMALL_WORD.test(word));
}

function writtenFor(kind: Kind, all: Named[]): string {
  const names = all.filter(({ sort }) => sort === kind).map(({ name }) => inMidSentence(name));
  const targets = listed([...new Set(names)]);
  const text = {
    slay: t("Find and defeat {targets}.", { targets }),
    fetch: t("Find and bring out {targets}.", { targets }),
    rescue: t("Free {targets}, and get out.", { targets }),
    escape: PLAIN_GOALS.escape,
    special: PLAIN_GOALS.special,
  }[kind];
  return names.length > 0 && text.length <= LONGEST_GOAL ? text : PLAIN_GOALS[kind];
}

/** Whether the goal is one that the editor wrote. */
export function isPlainGoal(plan: Plan, names: Names): boolean {
  const { kind, text } = plan.heading.goal;
  return Object.values(PLAIN_GOALS).includes(text) || text === writtenFor(kind, namedIn(plan, names));
}

/**
 * The heading of `before`, made true of `after`. A new name takes the old one's place. A goal that would still
 * name or count what is gone is written afresh, and `isRewritten` says so.
 */
export function headingAfter(
  before: Plan,
  after: Plan,
  names: Names,
): { heading: Heading; isRewritten: boolean } {
  const [was, now] = [namedIn(before, names), namedIn(after, names)];
  const keyOf = ({ sort, name }: Named) => `${sort} ${name}`;
  const [earlier, remaining] = [new Set(was.map(keyOf)), new Set(now.map(keyOf))];
  const heading = { ...before.heading };
  const { kind } = heading.goal;
  let { text } = heading.goal;
  const wasWritten = text !== PLAIN_GOALS[kind] && text === writtenFor(kind, was);
  let isStale = false;
  for (const old of was.filter((each) => !remaining.has(keyOf(each)))) {
    // It has been made the boss, or the sentence may mean another: “the Goblin” in “the Goblin King”.
    const isInAnother = ({ sort, name }: Named) => sort !== old.sort && mentionOf(old.name).test(name);
    if (!(old.sort in PLAIN_GOALS) && now.some(isInAnother)) continue;
    const alike = now.filter(({ sort }) => sort === old.sort);
    // A room that had only a name is labelled afresh, on the square that was tapped.
    const next =
      alike.find(({ square }) => square === old.square) ?? alike.find((each) => !earlier.has(keyOf(each)));
    // What the new name brings into the sentence is no trace of the old one.
    const rest = next ? text.replace(mentionOf(old.name), "$1") : text;
    const stillThere = new Set(alike.flatMap(({ name }) => wordsOf(name)));
    const words = old.sort in PLAIN_GOALS ? wordsOf(old.name).filter((word) => !stillThere.has(word)) : [];
    isStale ||= mentionOf(old.name).test(rest) || words.some((word) => mentionOf(word).test(rest));
    if (!next) continue;
    text = renamed(text, old.name, next.name);
    if (old.sort in PLAIN_GOALS)
      for (const part of STORY) heading[part] = renamed(heading[part], old.name, next.name);
  }
  const [had, has] = [was, now].map((all) => all.filter(({ sort }) => sort === kind).length);
  const count = had !== has && COUNTS[had ?? 0];
  isStale ||= text.length > LONGEST_GOAL || (!!count && whole(count).test(text));
  if (isStale || wasWritten) text = writtenFor(kind, now);
  return { heading: { ...heading, goal: { kind, text } }, isRewritten: isStale };
}
