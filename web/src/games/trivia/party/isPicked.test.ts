import { expect, test } from "vitest";
import type { GameAction, PartyView } from "../types.gen";
import { isPicked } from "./isPicked";

const viewOf = (own: object, urges = {}) => ({ own, urges }) as PartyView;
const FRESH = viewOf({ sealed: false, answer: "", aim: null, laugh: null, bet: null });
const PICKED = viewOf({ sealed: true, answer: "Sopa", value: "Soup", aim: 0, laugh: 0, bet: 2 }, { 1: 5 });

test.each<[GameAction, GameAction]>([
  [
    { type: "urge", level: 5 },
    { type: "urge", level: 4 },
  ],
  [{ type: "answer", text: "Soup" }, { type: "pass" }],
  [
    { type: "aim", character: 0 },
    { type: "aim", character: 1 },
  ],
  [
    { type: "laugh", group: 0 },
    { type: "laugh", group: 1 },
  ],
  [
    { type: "bet", lives: 2 },
    { type: "bet", lives: 1 },
  ],
])("%o is sent once, and can be changed", (same, other) => {
  expect([isPicked(FRESH, 1, same), isPicked(FRESH, 1, other)]).toEqual([false, false]);
  expect([isPicked(PICKED, 1, same), isPicked(PICKED, 1, other)]).toEqual([true, false]);
});
