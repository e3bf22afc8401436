/** What can be done with a picked square. The server's prompts say what is legal; this only sorts them. */
import { t } from "../../../../i18n";
import type { GameAction, Hero, Monster, Reach, View } from "../../types.gen";
import { apart, around, pathTo, type Square } from "../board/squares";
import { areaAt, deedOf, figureAt, figureOf, isHero, lying, type Offer, pathOf, sameAction } from "../common";
import type { Option } from "./Offers";

const BADLY_HURT = 1 / 3; // of the hero's life points
const MOST_LISTED = 8;
const LIKELIEST_FIRST: Array<GameAction["type"]> = [
  "take",
  "drink",
  "help_up",
  "attack",
  "hurl",
  "jeer",
  "cheer",
  "draw_card",
  "use",
  "open",
  "search_object",
  "roll_move",
  "walk",
  "mend",
  "disarm",
];
const WORTH_A_WALK_IN_A_FIGHT = LIKELIEST_FIRST.indexOf("draw_card");

export function isDodge({ icon }: Offer): boolean {
  return icon === "dodge";
}

/** Less the shield that they must get through. */
function diceFor(view: View, hero: Hero, action: GameAction): number {
  const deed = deedOf(action);
  const foe = deed.type === "attack" && figureOf(view, deed.monster);
  if (!foe) return 0;
  const isFar = apart(pathOf(action).at(-1) ?? hero.square, foe.square) > 1;
  return (isFar ? hero.sheet.far_attack : hero.sheet.attack) - (foe.statuses.shield ?? 0);
}

/** A row of beds would bury the doors. The rest are a tap on the board away, or next in the list. */
function isLikeAnEarlier(offer: Offer, all: Offer[]): boolean {
  const isFarSearch = offer.action.type === "go" && deedOf(offer.action).type === "search_object";
  return isFarSearch && all.find(({ label }) => label === offer.label) !== offer;
}

export function likeliestFirst(view: View, hero: Hero, offers: Offer[]): Offer[] {
  const isLeaving =
    view.brief.goal.kind === "escape" || view.charges.some(({ carrier }) => carrier === hero.id);
  const isBusy = view.monsters.some(({ awake }) => awake) || (isLeaving && view.board.exits.length > 0);
  const place = (type: GameAction["type"]) => LIKELIEST_FIRST.indexOf(type === "go" ? "walk" : type);
  const rank = (offer: Offer) => {
    const [deed, end] = [deedOf(offer.action), pathOf(offer.action).at(-1)];
    const { type } = deed;
    if (isDodge(offer)) return -1;
    const isTried = deed.type === "use" && view.plot?.tried.includes(deed.square);
    if (isTried && (end !== undefined || isLeaving)) return place("walk") + 0.75;
    if (type === "search_object" && (isBusy || view.pressed)) return place("walk") + 0.75;
    if (end === undefined || type === offer.action.type || place(type) < WORTH_A_WALK_IN_A_FIGHT)
      return place(type);
    if (type === "use" && isBusy) return place("use");
    const isHere = areaAt(view.board, end) === areaAt(view.board, hero.square);
    if (isBusy || !(isHere || type === "open" || type === "use")) return place("walk") + 0.5;
    return type === "open" ? place("search_object") + 0.5 : Math.max(place(type), place("search_object"));
  };
  return offers
    .filter(({ action }) => place(deedOf(action).type) >= 0)
    .sort((a, b) => rank(a) - rank(b) || diceFor(view, hero, b.action) - diceFor(view, hero, a.action))
    .filter((offer, _, all) => !isLikeAnEarlier(offer, all))
    .slice(0, MOST_LISTED);
}

/** The power that the view suggests goes before an attack or a walk, but not before a rescue or a lever. */
export function withSuggestedPower(view: View, options: Offer[]): Offer[] {
  const aim = view.aims.find(({ is_suggested }) => is_suggested);
  if (!aim) return options;
  const { label, hint, action } = aim;
  const power = { label, hint, action, icon: view.brief.box.powers[action.power]?.icon ?? "" };
  const plain = options.findIndex((each) => ["attack", "walk", "go"].includes(deedOf(each.action).type));
  const place = plain < 0 ? options.length : plain;
  return [...options.slice(0, place), power, ...options.slice(place)].slice(0, MOST_LISTED);
}

/** The squares of the figures that an offer bears on, or else where it leads. */
export function targetsOf(view: View, { action }: Offer): Square[] {
  const deed = deedOf(action);
  if (deed.type === "use_power") {
    const hits = view.aims.find((aim) => aim.action === deed)?.hits ?? [];
    return [deed.target, ...hits.flatMap(({ figure }) => figureOf(view, figure)?.square ?? []).reverse()];
  }
  if ("square" in deed) return [deed.square];
  const figure = figureOf(view, "monster" in deed ? deed.monster : "hero" in deed ? deed.hero : null);
  return figure ? [figure.square] : pathOf(action).slice(-1);
}

/** What would heal a hero who is badly hurt. Other potions stay in the pack. */
export function cures(view: View, hero: Hero, pack: Offer[]): Offer[] {
  if (hero.life > hero.sheet.life * BADLY_HURT) return [];
  return pack.filter(({ action }) => action.type === "drink" && view.brief.box.items[action.item]?.heal);
}

function warningAt(view: View, square: Square): string | undefined {
  if (view.traps.some((trap) => trap.square === square)) return t("This springs the trap!");
  if (view.plot?.water[areaAt(view.board, square)?.id ?? 0] === 2) return t("Deep water: it hurts to stay");
  if (view.monsters.some(({ intent }) => intent?.dice && intent.squares.includes(square)))
    return t("A blow will land here!");
  if (view.board.exits.includes(square) && view.brief.goal.kind === "escape")
    return t("The way out: you leave the dungeon for good");
  if (view.board.exits.includes(square)) return t("This is the way out");
  const inDoorway = view.board.doors.some((door) => door.doorway === square || door.beyond === square);
  return inDoorway && view.heroes.length > 1 && !view.is_advanced
    ? t("A doorway: nobody can pass you there")
    : undefined;
}

/** To the square itself or, if something stands on it, to the nearest square beside it. */
function pathFor(view: View, reach: Reach | undefined, square: Square, occupied: boolean): Square[] {
  const isClosed = (side: Square) =>
    view.board.doors.some(
      (door) =>
        !door.open && door.doorway + door.beyond === side + square && [side, square].includes(door.doorway),
    );
  const safeSides = around(square).filter((side) => !view.traps.some((trap) => trap.square === side));
  const ends = reach?.ends.includes(square)
    ? [square]
    : safeSides.filter((side) => occupied !== isClosed(side));
  const paths = ends
    .filter((end) => reach?.ends.includes(end))
    .map((end) => pathTo(end, reach?.came_from ?? {}));
  const swaps = (path: Square[]) => Number(!!figureAt(view, path.at(-1) ?? 0));
  return paths.sort((first, second) => swaps(first) - swaps(second) || first.length - second.length)[0] ?? [];
}

/** The first is what a tap on the square most plainly means. */
function deedsAt(view: View, hero: Hero, square: Square): Array<[string, GameAction]> {
  const deeds: Array<[string, GameAction]> = [];
  const figure = figureAt(view, square);
  if (figure && !isHero(figure)) {
    deeds.push([t("Attack {name}", { name: figure.name }), { type: "attack", monster: figure.id }]);
    deeds.push(["", { type: "hurl", monster: figure.id }], ["", { type: "jeer", monster: figure.id }]);
  }
  for (const { id, name } of lying(view).filter((each) => each.square === square && each.id !== hero.id))
    deeds.push([t("Help {name} up", { name }), { type: "help_up", hero: id }]);
  for (const charge of view.charges.filter((each) => each.square === square))
    deeds.push([
      charge.is_captive ? t("Free {name}", { name: charge.name }) : t("Take {name}", { name: charge.name }),
      { type: "take", charge: charge.id },
    ]);
  const use = view.board.fixtures.find((fixture) => fixture.square === square)?.use;
  if (use) deeds.push([use, { type: "use", square }]);
  if (view.board.fixtures.some((fixture) => fixture.square === square))
    deeds.push([t("Search it"), { type: "search_object", square }]);
  if (view.traps.some((trap) => trap.square === square))
    deeds.push([t("Disarm it"), { type: "disarm", square }]);
  for (const { doorway, beyond, open } of view.board.doors)
    if (!open && [doorway, beyond].includes(square))
      deeds.push([t("Open the door"), { type: "open", door: doorway }]);
  if (figure && isHero(figure) && hero.uses) deeds.push(["", { type: "mend", hero: figure.id }]);
  if (figure && isHero(figure)) deeds.push(["", { type: "cheer", hero: figure.id }]);
  return deeds;
}

export function heroOptions(view: View, hero: Hero, offers: Offer[], square: Square): Option[] {
  const deeds = deedsAt(view, hero, square);
  const legal = offers
    .filter(({ action }) => deeds.some(([, deed]) => sameAction(deed, deedOf(action))))
    .sort((first, second) => diceFor(view, hero, second.action) - diceFor(view, hero, first.action));
  const reach = view.reach[0];
  const occupied = !!figureAt(view, square) || view.board.fixtures.some((each) => each.square === square);
  const wantsWalk = square !== hero.square && (legal.length === 0 || reach?.ends.includes(square));
  const path = wantsWalk ? pathFor(view, reach, square, occupied) : [];
  const end = path.at(-1);
  const options: Option[] = [...legal];
  if (end !== undefined) {
    const warning = warningAt(view, end);
    const friend = figureAt(view, end);
    const left = view.moving.includes(hero.id) && !view.exploring && (view.turn?.left ?? 0) - path.length;
    const isLast = view.is_advanced && view.turn?.stage === "fought" && left !== false;
    const after = left === false ? "" : t("{squares} left after that", { squares: left });
    options.push({
      label: friend
        ? t("Swap places with {name}", { name: friend.name })
        : end === square
          ? t("Move {count, plural, one {# square} other {# squares}}", { count: path.length })
          : t("Move {count, plural, one {# square} other {# squares}}, next to it", { count: path.length }),
      hint: warning ?? (isLast ? t("The last steps of your turn") : after),
      warns: !!warning,
      action: { type: view.is_advanced ? "go" : "walk", path },
    });
  } else if (legal.length === 0) options.push(...offers.filter(({ action }) => action.type === "roll_move"));
  const [label, action] = deeds[0] ?? [];
  const goesWithoutSaying = end !== undefined && action?.type !== "attack";
  if (legal.length === 0 && label && action && !goesWithoutSaying)
    options.push({ label, action, barred: true });
  return options;
}

/** An attack or else the shortest move, and then the computer's choice, so that both are in sight. */
function monsterFirst(monster: Monster, offers: Offer[]): Offer[] {
  const steps = ({ action }: Offer) => (action.type === "move_monster" ? action.path.length : 0);
  const ofType = (...types: string[]) => offers.filter(({ action }) => types.includes(action.type));
  const deeds = ofType("strike", "move_monster").sort((first, second) => steps(first) - steps(second));
  const lead = monster.intent ? 0 : 1; // what it has shown comes before all
  return [...deeds.slice(0, lead), ...ofType("automate"), ...deeds.slice(lead), ...ofType("rest")];
}

export function monsterOptions(
  view: View,
  monster: Monster,
  offers: Offer[],
  square: Square | null,
): Option[] {
  const own = offers.filter(({ action }) => "monster" in action && action.monster === monster.id);
  if (square === null || square === monster.square) return monsterFirst(monster, own);
  const hero = figureAt(view, square);
  const strike: GameAction | undefined =
    hero && isHero(hero) ? { type: "strike", monster: monster.id, hero: hero.id } : undefined;
  const legal = own.filter(({ action }) => strike && sameAction(strike, action));
  if (legal.length > 0) return legal;
  const reach = view.reach.find((each) => each.figure === monster.id);
  const [path, name] = [pathFor(view, reach, square, !!strike), hero?.name ?? ""];
  if (path.length === 0)
    return strike ? [{ label: t("Attack {name}", { name }), action: strike, barred: true }] : [];
  const label = strike
    ? t("Move {monster} next to {hero}", { monster: monster.name, hero: name })
    : t("Move {monster} here", { monster: monster.name });
  const hint = t("{count, plural, one {# square} other {# squares}}", { count: path.length });
  return [{ label, hint, action: { type: "move_monster", monster: monster.id, path } }];
}
