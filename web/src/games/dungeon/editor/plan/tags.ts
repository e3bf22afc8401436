/** Triggers point at things by their tags. The editor hands these out, so that nobody has to think of one. */
import { t } from "../../../../i18n";
import type { Square } from "../../play/board/squares";
import type { Box, Effect, Trigger } from "../types.gen";
import type { Layout } from "./areas";
import { isBare, type Piece, type Plan, withPiece } from "./plan";

/** What a trigger names until something is picked. */
export const UNPICKED = "?";
const LONGEST_STEM = 56;

const IS = {
  plate: (piece: Piece) => typeof piece.plate === "string",
  furniture: (piece: Piece) => !!piece.furniture,
  monster: (piece: Piece) => !!piece.monster,
  ally: (piece: Piece) => !!piece.ally,
  door: (piece: Piece) => !!piece.door,
  gate: (piece: Piece) => piece.door === "gate",
};
export type Sort = keyof typeof IS | "room";

/** What each word of the file may point at. */
export const SORTS = {
  use: ["furniture"],
  step: ["plate"],
  hold: ["plate"],
  release: ["plate"],
  see: ["room"],
  enter: ["room"],
  gather: ["room"],
  slain: ["monster", "ally"],
  hurt: ["monster", "ally"],
  by: ["monster", "ally"],
  open: ["door"],
  shut: ["gate"],
  flood: ["room"],
  drain: ["room"],
  arrive: ["monster", "ally"],
  leave: ["monster", "ally"],
  weaken: ["monster"],
  seeks: ["room", "plate", "furniture", "ally"],
} satisfies Record<string, Sort[]>;
export type Word = keyof typeof SORTS;

export interface Target {
  square: Square;
  isRoom: boolean;
  tag?: string | null;
}

export const tagOf = (piece: Piece) => piece.plate ?? piece.tag;
export const isWord = (word: string): word is Word => word in SORTS;

/** With a layout, rooms that have no label yet count too. */
export function targetsOf(plan: Plan, word: Word, layout?: Layout): Target[] {
  const sorts: Sort[] = SORTS[word];
  const things = [...plan.pieces]
    .filter(([, piece]) => sorts.some((sort) => sort !== "room" && IS[sort](piece)))
    .map(([square, piece]) => ({ square, isRoom: false, tag: tagOf(piece) }));
  if (!sorts.includes("room")) return things;
  const labelled = new Set(plan.labels.map(({ square }) => layout?.areaAt.get(square)));
  const bare = (layout?.areas ?? [])
    .filter((area) => area.wide && !labelled.has(area))
    .map(({ squares }) => ({ square: squares.find((each) => isBare(plan, each)) ?? (squares[0] as Square) }));
  const rooms = plan.labels.map(({ square, tag }) => ({ square, tag }));
  return [...[...rooms, ...bare].map((room) => ({ ...room, isRoom: true })), ...things];
}

export function unused(stem: string, used: unknown[]): string {
  const short = [...stem.trim()].slice(0, LONGEST_STEM).join("");
  for (let number = 1; ; number++) {
    const name = number === 1 ? short : `${short} ${number}`;
    if (!used.includes(name)) return name;
  }
}

export function newTag(plan: Plan, stem: string): string {
  return unused(stem, [...[...plan.pieces.values()].map(tagOf), ...plan.labels.map(({ tag }) => tag)]);
}

function withOwnTag(plan: Plan, { square, isRoom }: Target, tag: string): Plan {
  const piece = plan.pieces.get(square) ?? {};
  if (!isRoom) return withPiece(plan, square, { ...piece, ...(IS.plate(piece) ? { plate: tag } : { tag }) });
  const all = plan.labels.some((each) => each.square === square) ? plan.labels : [...plan.labels, { square }];
  return { ...plan, labels: all.map((each) => (each.square === square ? { ...each, tag } : each)) };
}

/** The plan in which the target has a tag, and that tag. */
export function tagged(plan: Plan, target: Target, box: Box): [Plan, string] {
  if (target.tag) return [plan, target.tag];
  const { name, monster, furniture, door } = plan.pieces.get(target.square) ?? {};
  const kind = monster ? box.monsters[monster] : box.furniture[furniture ?? ""];
  const own = target.isRoom ? plan.labels.find(({ square }) => square === target.square)?.name : name;
  const sort = target.isRoom ? t("Room") : (kind?.name ?? (door === "gate" ? t("Gate") : t("Door")));
  const tag = newTag(plan, own?.trim() || sort.toLowerCase());
  return [withOwnTag(plan, target, tag), tag];
}

/** Furniture that is waited for needs a button, and whoever is brought on must not be there already. */
export function readyFor(plan: Plan, word: Word, tag: string): Plan {
  const all = targetsOf(plan, word).filter((each) => each.tag === tag && !each.isRoom);
  const pieces = all.map(({ square }) => [square, plan.pieces.get(square) ?? {}] as const);
  const change = (part: Piece) =>
    pieces.reduce((now, [square, piece]) => withPiece(now, square, { ...piece, ...part }), plan);
  if (word === "use" && !pieces.some(([, piece]) => piece.use)) return change({ use: t("Use it") });
  if (word === "arrive" && !pieces.some(([, piece]) => piece.later)) return change({ later: true });
  return plan;
}

export function withTriggers(plan: Plan, triggers: Trigger[]): Plan {
  return { ...plan, heading: { ...plan.heading, triggers } };
}

/** With those of every answer. */
export function stepsOf(trigger: Trigger): Effect[] {
  return [...(trigger.do ?? []), ...(trigger.parley?.choices ?? []).flatMap((reply) => reply.do ?? [])];
}

type Change = <T extends object>(part: T) => T;

/** Changes the `when`, each step and each answer. */
export function withParts({ when, parley, ...trigger }: Trigger, change: Change): Trigger {
  const choices = parley?.choices.map((reply) => ({ ...change(reply), do: reply.do?.map(change) })) ?? [];
  return {
    ...trigger,
    when: when && change(when),
    do: trigger.do?.map(change),
    parley: parley && { ...parley, choices },
  };
}

/** Whatever pointed at it follows, unless something else still has the old tag. */
export function withTag(plan: Plan, target: Target, tag: string): Plan {
  const next = withOwnTag(plan, target, tag);
  const has = (some: Plan, word: Word) => targetsOf(some, word).some((each) => each.tag === target.tag);
  const lost = target.tag ? (Object.keys(SORTS) as Word[]).filter((w) => has(plan, w) && !has(next, w)) : [];
  const follow: Change = (part) => {
    const stale = Object.entries(part).filter(
      ([word, old]) => lost.includes(word as Word) && old === target.tag,
    );
    return { ...part, ...Object.fromEntries(stale.map(([word]) => [word, tag])) };
  };
  // A piece's `use` is the words on its button, and no tag.
  const pieces = [...next.pieces].map(
    ([square, piece]) =>
      [square, piece.seeks ? { ...piece, ...follow({ seeks: piece.seeks }) } : piece] as const,
  );
  return withTriggers(
    { ...next, pieces: new Map(pieces) },
    next.heading.triggers.map((trigger) => withParts(trigger, follow)),
  );
}

/** The things that a `when` or a step points at. */
export function pointedAt(plan: Plan, part: object | null | undefined): Target[] {
  return Object.entries(part ?? {}).flatMap(([word, tag]) =>
    tag && isWord(word) ? targetsOf(plan, word).filter((each) => each.tag === tag) : [],
  );
}

export interface Wire {
  from: Square;
  to: Square;
  triggers: number[];
}

/** From what sets a trigger off to what it works, also by way of a flag that another trigger waits for. */
export function wiresOf(plan: Plan): Wire[] {
  const { triggers } = plan.heading;
  const sources = triggers.map(({ when }) => pointedAt(plan, when && { ...when, by: null }));
  const worked = triggers.map((each) => stepsOf(each).flatMap((step) => pointedAt(plan, step)));
  return triggers.flatMap((trigger, first) => {
    const flags = stepsOf(trigger).map((step) => step.set);
    const follows = (at: number) =>
      !sources[at]?.length && triggers[at]?.if?.some((flag) => flags.includes(flag));
    return [...triggers.keys()]
      .filter((at) => at === first || follows(at))
      .flatMap((at) =>
        (sources[first] ?? []).flatMap(({ square: from }) =>
          (worked[at] ?? []).flatMap(({ square: to }) =>
            from === to ? [] : { from, to, triggers: [first, at] },
          ),
        ),
      );
  });
}
