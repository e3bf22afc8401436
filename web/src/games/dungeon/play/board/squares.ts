/** Squares are numbered as on the server. A drawing puts the start square's top left corner at 0,0. */

import { t } from "../../../../i18n";
import { joined } from "../../../../ui/words";

export type Square = number;

export const ROW = 512;
export const START: Square = 256 * ROW + 256;
const STEPS = [-ROW, 1, ROW, -1] as const;
export const ARROW_STEPS: Record<string, number> = {
  ArrowUp: -ROW,
  ArrowRight: 1,
  ArrowDown: ROW,
  ArrowLeft: -1,
};
/** The side of a square, in the drawing's units. */
export const SIDE = 64;

export interface Point {
  x: number;
  y: number;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function clamp(value: number, least: number, most: number): number {
  return least > most ? (least + most) / 2 : Math.min(most, Math.max(least, value));
}

export function cornerOf(square: Square): Point {
  return { x: ((square % ROW) - 256) * SIDE, y: (Math.floor(square / ROW) - 256) * SIDE };
}

export function middleOf(square: Square): Point {
  const { x, y } = cornerOf(square);
  return { x: x + SIDE / 2, y: y + SIDE / 2 };
}

export function squareAt({ x, y }: Point): Square {
  return START + Math.floor(y / SIDE) * ROW + Math.floor(x / SIDE);
}

/** An SVG transform to the middle of a square. */
export function at(square: Square): string {
  const { x, y } = middleOf(square);
  return `translate(${x} ${y})`;
}

export function around(square: Square): Square[] {
  return STEPS.map((step) => square + step);
}

/** With room for the walls. */
export function boundsOf(squares: Iterable<Square>): Bounds {
  const bounds = { left: 0, top: 0, right: 0, bottom: 0 };
  for (const square of squares) {
    const { x, y } = cornerOf(square);
    bounds.left = Math.min(bounds.left, x - SIDE);
    bounds.top = Math.min(bounds.top, y - SIDE);
    bounds.right = Math.max(bounds.right, x + 2 * SIDE);
    bounds.bottom = Math.max(bounds.bottom, y + 2 * SIDE);
  }
  return bounds;
}

/** One path round any set of squares, so that a floor costs one node however large it is. */
export function outlineOf(squares: Iterable<Square>): string {
  const inside = new Set(squares);
  // A corner has the number of the square to its south-east. Each edge runs clockwise.
  const edges = new Map<Square, Square[]>();
  for (const square of inside) {
    const corners = [square, square + 1, square + 1 + ROW, square + ROW, square];
    STEPS.forEach((step, side) => {
      const [from, to] = corners.slice(side) as [Square, Square];
      if (!inside.has(square + step)) edges.set(from, [...(edges.get(from) ?? []), to]);
    });
  }
  let path = "";
  for (const [first, onward] of edges) {
    while (onward.length > 0) {
      let [here, heading] = [first, 0];
      do {
        const next = edges.get(here)?.pop() as Square;
        const { x, y } = cornerOf(here);
        if (next - here !== heading) path += `${heading ? "L" : "M"}${x} ${y}`;
        [here, heading] = [next, next - here];
      } while (here !== first);
      path += "Z";
    }
  }
  return path;
}

/** The steps to `square`, without the one that they start on. */
export function pathTo(square: Square, cameFrom: Partial<Record<Square, Square>>): Square[] {
  const before = cameFrom[square];
  return before === undefined || before === square ? [] : [...pathTo(before, cameFrom), square];
}

/** Such as "2 north, 3 east". */
export function bearing(from: Square, to: Square): string {
  const east = (to % ROW) - (from % ROW);
  const south = Math.floor(to / ROW) - Math.floor(from / ROW);
  const down =
    south > 0 ? t("{squares} south", { squares: south }) : t("{squares} north", { squares: -south });
  const across = east > 0 ? t("{squares} east", { squares: east }) : t("{squares} west", { squares: -east });
  return joined([south && down, east && across], ", ");
}

/** Towards a square in the same row or column. */
export function direction(from: Square, to: Square): string {
  if (Math.abs(to - from) >= ROW) return to > from ? t("south") : t("north");
  return to > from ? t("east") : t("west");
}

/** In steps, if nothing were in the way. */
export function apart(first: Square, second: Square): number {
  const [from, to] = [cornerOf(first), cornerOf(second)];
  return (Math.abs(from.x - to.x) + Math.abs(from.y - to.y)) / SIDE;
}
