import { expect, test } from "vitest";
import { shareAt, wordAt } from "./script";

const ENGLISH = "The pudding has run away down the garden path.";
const GERMAN = "Der Pudding ist davongelaufen.";
const PLACES = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8];

test("a device in the narrator's language lights the very word", () => {
  expect(PLACES.map((word) => wordAt(shareAt(word, ENGLISH), ENGLISH))).toEqual(PLACES);
});

test("a device in another language goes from its first word to its last in the same time", () => {
  expect(PLACES.map((word) => wordAt(shareAt(word, ENGLISH), GERMAN))).toEqual([
    -1, 0, 0, 1, 1, 2, 2, 2, 3, 3,
  ]);
});
