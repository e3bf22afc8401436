import { expect, test } from "vitest";
import { headingAfter } from "./goal";
import type { Heading, Plan } from "./plan";

const NAMES = { ogre: "the Ogre" };

/** The heading after the bosses, who stand in a row, have changed. */
function after(goal: string, was: string[], now: string[], intro = "") {
  const story = { blurb: "", intro, alarm: "", victory: "", defeat: "" };
  const plan = (bosses: string[]): Plan => ({
    heading: { ...story, goal: { kind: "slay", text: goal } } as Heading,
    cells: new Map(),
    labels: [],
    pieces: new Map(bosses.map((name, square) => [square, { monster: "ogre", goal: true, name }])),
  });
  const { heading, isRewritten } = headingAfter(plan(was), plan(now), NAMES);
  return { goal: heading.goal.text, intro: heading.intro, isRewritten };
}

test("a boss's new name takes the old one's place, in the goal and the story", () => {
  expect(after("Stop the Admiral!", ["The Admiral"], ["Bob"], "The Admiral snores.")).toEqual({
    goal: "Stop Bob!",
    intro: "Bob snores.",
    isRewritten: false,
  });
});

test("a name inside a longer word is left alone", () => {
  expect(after("Beat Al at the Altar.", ["Al"], ["Bo"]).goal).toBe("Beat Bo at the Altar.");
});

test.each([
  ["names a boss who is gone", "Stop Bob.", ["Bob"], [], "Clear out the monsters."],
  ["uses a part of an old name", "Stop Rattle.", ["Sergeant Rattle"], ["Bob"], "Find and defeat Bob."],
  ["miscounts the bosses", "Stop both.", ["Al", "Bo"], ["Al", "Bo", "Cy"], "Find and defeat Al, Bo and Cy."],
])("a goal that %s is written afresh", (_, text, was, now, goal) => {
  expect(after(text, was, now)).toMatchObject({ goal, isRewritten: true });
});

test("a goal that the editor wrote takes in a new boss without a notice", () => {
  expect(after("Find and defeat Bob.", ["Bob"], ["Bob", ""])).toMatchObject({
    goal: "Find and defeat Bob and the Ogre.",
    isRewritten: false,
  });
});
