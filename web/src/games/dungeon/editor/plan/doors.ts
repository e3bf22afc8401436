/** A door needs floor before and behind it, and rock at its sides. The editor sees to both. */

import { t } from "../../../../i18n";
import { around, ROW, type Square } from "../../play/board/squares";
import {
  ARCH,
  FLOOR,
  InvalidEdit,
  isBare,
  isGap,
  isTaken,
  type Piece,
  type Plan,
  withCells,
  withPiece,
} from "./plan";

const WAYS = [
  [1, ROW],
  [ROW, 1],
] as const;
const LONGEST_TUNNEL = 8;
const KEYS = [
  t("iron key"),
  t("brass key"),
  t("silver key"),
  t("rusty key"),
  t("bone key"),
  t("golden key"),
  t("crooked key"),
  t("tiny key"),
];

/** A door could stand here with no digging and no building. */
export function isDoorway(plan: Plan, square: Square): boolean {
  const isOpen = (each: Square) => plan.cells.has(each) && !isGap(plan, each);
  return WAYS.some(
    ([through, side]) =>
      isOpen(square - through) &&
      isOpen(square + through) &&
      !plan.cells.has(square - side) &&
      !plan.cells.has(square + side),
  );
}

/** Where a wall is one square thick, and where a passage opens out. */
export function likelyDoorways(plan: Plan): Square[] {
  const exits = (square: Square) => around(square).filter((each) => plan.cells.has(each));
  const found = new Set<Square>();
  for (const square of plan.cells.keys())
    for (const next of around(square))
      if (!plan.cells.has(next) || (isBare(plan, next) && exits(square).length > 2))
        if (isDoorway(plan, next)) found.add(next);
  return [...found];
}

/** The floor from here to the next rock. */
function runOf(plan: Plan, from: Square, step: number): Square[] {
  const run = [];
  for (let square = from + step; plan.cells.has(square); square += step) run.push(square);
  return run;
}

function walledIn(plan: Plan, square: Square): Plan | undefined {
  const walls = WAYS.filter(([through]) =>
    [square - through, square + through].every((each) => plan.cells.has(each) && !isGap(plan, each)),
  )
    .map(([, side]) => [...runOf(plan, square, -side), ...runOf(plan, square, side)])
    .filter((wall) => wall.every((each) => isBare(plan, each) && !around(each).some((s) => isGap(plan, s))))
    .sort((a, b) => a.length - b.length);
  return walls[0] && withCells(plan, walls[0], undefined);
}

/** Digs on to the next floor, or else one square, from which the map can grow. */
function dugThrough(plan: Plan, square: Square): Plan | undefined {
  const sides = around(square).filter((each) => plan.cells.has(each));
  if (sides.length !== 1) return undefined;
  const step = square - (sides[0] as Square);
  const ahead = Array.from({ length: LONGEST_TUNNEL }, (_, steps) => square + (steps + 1) * step);
  const length = ahead.findIndex((each) => plan.cells.has(each));
  const dug = withCells(plan, ahead.slice(0, Math.max(1, length)), FLOOR);
  return isDoorway(dug, square) ? dug : undefined;
}

/** Puts a door, or with none an arch, at or beside the square. Gives the plan, and where it went. */
export function withDoor(plan: Plan, tapped: Square, door: Piece | undefined): [Plan, Square] {
  const put = (ready: Plan, square: Square): [Plan, Square] => [
    withPiece(withCells(ready, [square], door ? FLOOR : ARCH), square, door),
    square,
  ];
  if (isTaken(plan, tapped) && !isGap(plan, tapped)) throw new InvalidEdit(t("Something is there already."));
  // An arch may be as wide as its builder likes.
  if (isDoorway(plan, tapped) || (!door && plan.cells.has(tapped))) return put(plan, tapped);
  const beside = around(tapped).find((each) => !isTaken(plan, each) && isDoorway(plan, each));
  const dug = plan.cells.has(tapped) ? undefined : dugThrough(plan, tapped);
  if (dug) return put(dug, tapped);
  if (beside !== undefined) return put(plan, beside);
  const walled = walledIn(plan, tapped);
  if (walled) return put(walled, tapped);
  throw new InvalidEdit(t("A door goes in a wall. Tap a wall, a corridor or one of the glowing spots."));
}

export function keysOf(plan: Plan): string[] {
  return [...new Set([...plan.pieces.values()].flatMap((piece) => piece.key ?? []))];
}

export function hiddenKeys(plan: Plan): string[] {
  return [...plan.pieces.values(), ...plan.labels].flatMap((holder) => holder.treasure?.key ?? []);
}

export function newKey(plan: Plan): string {
  const used = keysOf(plan);
  const numbered = used.map((_, place) => t("key {number}", { number: place + 1 }));
  return [...KEYS, ...numbered].find((key) => !used.includes(key)) as string;
}

/** The hidden key takes the new name too, unless another door still needs it. */
export function withLock(plan: Plan, square: Square, key: string): Plan {
  const door = plan.pieces.get(square);
  const locked = withPiece(plan, square, { ...door, key });
  if (!door?.key || keysOf(locked).includes(door.key)) return locked;
  const renamed = <T extends Pick<Piece, "treasure">>(holder: T): T =>
    holder.treasure?.key === door.key ? { ...holder, treasure: { ...holder.treasure, key } } : holder;
  return {
    ...locked,
    pieces: new Map([...locked.pieces].map(([at, piece]) => [at, renamed(piece)])),
    labels: locked.labels.map(renamed),
  };
}
