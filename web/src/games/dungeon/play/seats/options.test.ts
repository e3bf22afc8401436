import { expect, test } from "vitest";
import type { GameAction, Hero, Monster, View } from "../../types.gen";
import { drawn, square } from "../testing";
import { cures, heroOptions, likeliestFirst, monsterOptions, targetsOf, withSuggestedPower } from "./options";

const offer = (action: GameAction) => ({ label: action.type, action });
const heroIn = (view: View) => view.heroes[0] as Hero;

/** The first hero may walk this far east. */
function rolled(drawing: string, left: number): View {
  const view = drawn(drawing);
  const ends = Array.from({ length: left }, (_, column) => square(column + 1));
  const came_from = Object.fromEntries(ends.map((end) => [end, end - 1]));
  return { ...view, turn: view.turn && { ...view.turn, left }, reach: [{ figure: 0, ends, came_from }] };
}

test("a suggested power comes before an attack, and after helping a friend up", () => {
  const view = drawn("A.o");
  const aim = { label: "shove", action: { type: "use_power", power: "shove" } };
  const offers = [offer({ type: "help_up", hero: 1 }), offer({ type: "attack", monster: 2 })];
  const labels = (is_suggested: boolean) => {
    Object.assign(view, { aims: [{ ...aim, is_suggested }] });
    Object.assign(view.brief.box, { powers: {} });
    return withSuggestedPower(view, offers).map(({ label }) => label);
  };
  expect(labels(true)).toEqual(["help_up", "shove", "attack"]);
  expect(labels(false)).toEqual(["help_up", "attack"]);
});

test("a search comes first only when there is time for it", () => {
  const offers = [
    offer({ type: "search_object", square: square(1) }),
    offer({ type: "go", path: [square(2)] }),
  ];
  const first = (view: View) => likeliestFirst(view, heroIn(view), offers)[0]?.label;
  expect(first(drawn("Ac."))).toBe("search_object");
  expect(first(drawn("Ac.o"))).toBe("go");
  expect(first({ ...drawn("Ac."), pressed: true })).toBe("go");
});

test("a far lever that has been tried gives way to a walk", () => {
  // biome-ignore lint/suspicious/noThenProperty: it is the action’s field, and holds no function
  const lever = offer({ type: "go", path: [square(1)], then: { type: "use", square: square(2) } });
  const offers = [lever, offer({ type: "walk", path: [square(1)] })];
  const first = (...tried: number[]) => {
    const view = Object.assign(drawn("A.c"), { plot: { tried } });
    return likeliestFirst(view, heroIn(view), offers)[0];
  };
  expect([first(), first(square(2))]).toEqual(offers);
});

test("an offer’s targets are whoever it hits, or else the end of its walk", () => {
  const action: GameAction = { type: "use_power", power: "whirlwind", target: square(2), path: [] };
  const view = Object.assign(drawn("Ao.o"), { aims: [{ action, hits: [{ figure: 5 }, { figure: 6 }] }] });
  expect(targetsOf(view, offer(action))).toEqual([square(2), square(3), square(1)]);
  expect(targetsOf(view, offer({ type: "attack", monster: 6 }))).toEqual([square(3)]);
  expect(targetsOf(view, offer({ type: "go", path: [square(1), square(2)] }))).toEqual([square(2)]);
});

test("a square in reach offers the walk there, and warns of a trap", () => {
  const view = rolled("A..^", 3);
  expect(heroOptions(view, heroIn(view), [], square(1))).toMatchObject([
    { label: "Move 1 square", hint: "2 left after that", action: { path: [square(1)] } },
  ]);
  expect(heroOptions(view, heroIn(view), [], square(3))).toMatchObject([
    { hint: "This springs the trap!", warns: true },
  ]);
});

test("a monster that cannot be attacked yet offers the walk up to it, and the attack is barred", () => {
  const view = rolled("A..o", 2);
  expect(heroOptions(view, heroIn(view), [], square(3))).toMatchObject([
    { label: "Move 2 squares, next to it" },
    { label: "Attack the Orc", barred: true },
  ]);
});

test("of the server's offers, a square keeps only its own", () => {
  const view = drawn("oAo");
  const offers = [5, 6].map((monster) => offer({ type: "attack", monster }));
  expect(heroOptions(view, heroIn(view), offers, square(2))).toEqual([offers[1]]);
});

test("a healing potion is put forward only to a hero who is badly hurt", () => {
  const view = drawn("A");
  const pack = ["fury", "tea"].map((item) => offer({ type: "drink", item }));
  expect([3, 2].map((life) => cures(view, { ...heroIn(view), life }, pack))).toEqual([[], [pack[1]]]);
});

test("a monster's attack comes first, then the computer's choice, and another's offers not at all", () => {
  const view = drawn("Aoo");
  const offers = [
    offer({ type: "rest", monster: 5 }),
    offer({ type: "move_monster", monster: 5, path: [square(1, 1)] }),
    offer({ type: "automate", monster: 5 }),
    offer({ type: "strike", monster: 5, hero: 0 }),
    offer({ type: "rest", monster: 6 }),
  ];
  const labels = monsterOptions(view, view.monsters[0] as Monster, offers, null).map(({ label }) => label);
  expect(labels).toEqual(["strike", "automate", "move_monster", "rest"]);
});
