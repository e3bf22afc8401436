import { expect, test } from "vitest";
import { square } from "../testing";
import { centreToShow, scaleToShow } from "./framing";
import { middleOf, SIDE } from "./squares";

const PHONE = { width: 300, height: 190, top: 30, right: 44, bottom: 0 };
const CLOSE = 44 / SIDE;

function seen(...squares: number[]): boolean[] {
  const scale = scaleToShow(squares, PHONE, CLOSE);
  const centre = centreToShow(squares, PHONE, scale, middleOf(square(0)));
  return squares.map(middleOf).map(({ x, y }) => {
    const [left, top] = [150 + (x - centre.x) * scale, 95 + (y - centre.y) * scale];
    return left > 12 && left < 244 && top > 42 && top < 178;
  });
}

test("the camera draws back until a hero and their target are both in sight", () => {
  expect(scaleToShow([square(0), square(1)], PHONE, CLOSE)).toBe(CLOSE);
  for (const target of [square(9), square(-9), square(2, -5), square(-3, 5)])
    expect(seen(square(0), target)).toEqual([true, true]);
});

test("if both cannot be, the target is", () => {
  expect(seen(square(0), square(0, -10))).toEqual([false, true]);
});
