import { expect, test } from "vitest";
import { describe, surroundings, whereabouts } from "./describe";
import { door, drawn, square } from "./testing";

test("each square says what is on it", () => {
  const view = drawn("Aoc^>.");
  expect([0, 1, 2, 3, 4, 5, 6].map((column) => describe(view, square(column)))).toEqual([
    "A (Thief): life 6 of 6. The stair.",
    "The Orc: life 1, attack 2, defence 1, move 4.",
    "Chest.",
    "A trap: Pit.",
    "The way out.",
    "A room.",
    "Solid rock.",
  ]);
});

test("a sleeping archer is said to sleep and to shoot", () => {
  const view = drawn("Ao");
  Object.assign(view.monsters[0] ?? {}, { awake: false });
  Object.assign(view.brief.box.monsters.orc ?? {}, { far_attack: 3 });
  expect(describe(view, square(1))).toBe(
    "The Orc, asleep: life 1, attack 2 (3 at a distance), defence 1, move 4.",
  );
});

test("a door is described from either side, and its key only while it is locked", () => {
  const from = (column: number, open: boolean) =>
    describe(
      drawn("A..", [door(square(1), square(2), { key: "brass key", key_name: "brass key", open })]),
      square(column),
    );
  expect(from(1, false)).toBe("A locked door to the east (brass key).");
  expect(from(2, true)).toBe("An open door to the west.");
});

test("the surroundings name monsters first, and leave out what is far off", () => {
  expect(surroundings(drawn("Ac.o..........o\nB"), square(0))).toBe(
    "A room. The Orc, life 1: 3 east. Chest: 1 east. B: 1 south.",
  );
});

test("a monster is placed by the nearest hero", () => {
  expect(whereabouts(drawn("A..oB"), square(3))).toBe("1 west of B");
});
