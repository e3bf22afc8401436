/** A monster's intent as a picture and in words. The server has worked it all out. */
import { t } from "../../../../i18n";
import { capital, joined, listed } from "../../../../ui/words";
import type { Hero, Intent, Monster, Move, View } from "../../types.gen";
import { direction, type Square } from "../board/squares";
import { captioned, figureOf, heroOf } from "../common";

export type Look = Pick<Move, "name" | "icon" | "text">;
export type Schemer = Monster & { intent: Intent };

// Translators: the name of a monster’s plainest move.
const ATTACK: Look = { name: t("Attack"), icon: "broadsword", text: "" };
const SHOOT: Look = { name: t("Shoot"), icon: "high-shot", text: "" };
// Translators: “Stopped” and “Can’t reach anyone” say what has become of a monster’s move.
const STOPPED: Look = { name: t("Stopped"), icon: "cancel", text: t("It will do nothing in this round.") };
const TOO_FAR: Look = {
  name: t("Can’t reach anyone"),
  icon: "footprint",
  text: t("It is too far off, or its way is blocked."),
};

export function schemers(view: View): Schemer[] {
  return view.monsters.filter((monster): monster is Schemer => !!monster.intent);
}

export function moveOf(view: View, monster: Monster, name: string): Move | undefined {
  return view.tactics[monster.kind]?.moves[name];
}

export function lookOfMove(view: View, monster: Monster, name: string): Look {
  const shoots = view.brief.box.monsters[monster.kind]?.habit === "archer";
  const move = moveOf(view, monster, name);
  if (move?.strikes) return { ...move, text: joined([move.text, t("Then it attacks as well.")]) };
  return move ?? (shoots ? SHOOT : ATTACK);
}

export function lookOfIntent(view: View, monster: Schemer): Look {
  const { stopped, move, target } = monster.intent;
  const follows = ["close", "far"].includes(moveOf(view, monster, move)?.aim ?? "close");
  return stopped ? STOPPED : follows && target === null ? TOO_FAR : lookOfMove(view, monster, move);
}

const GOLD = { icon: "two-coins" };

export function lootIcon(view: View, figure: Hero | Monster): string | undefined {
  const loot = "loot" in figure && figure.loot;
  return loot ? (view.brief.box.items[loot.item ?? ""] ?? GOLD).icon : undefined;
}

export function isIdle(view: View, monster: Schemer): boolean {
  return [STOPPED, TOO_FAR].includes(lookOfIntent(view, monster));
}

/** The dice that are coming at a figure, from all the monsters. */
export function diceAt(view: View, id: number): number | undefined {
  const counts = schemers(view).flatMap(({ intent }) => intent.hits[id] ?? []);
  return counts.length > 0 ? counts.reduce((sum, dice) => sum + dice) : undefined;
}

/** Whom it will hit or help, as things stand. */
export function victimsOf(view: View, { intent, square }: Schemer): string {
  const nameOf = (id: number | string) => figureOf(view, Number(id))?.name ?? "";
  const hits = Object.entries(intent.hits).map(([id, dice = 0]) =>
    t("{name}{dice, plural, =0 {} one { (# die)} other { (# dice)}}", { name: nameOf(id), dice }),
  );
  const { step } = intent.word;
  return joined([
    hits.length > 0 && t("At {names}.", { names: listed(hits) }),
    hits.length === 0 && intent.squares.length > 0 && t("Nobody is in the way."),
    !!step &&
      intent.squares.length > 0 &&
      t("It points {direction}.", { direction: direction(square, square + step) }),
    intent.friends.length > 0 && t("For {names}.", { names: listed(intent.friends.map(nameOf)) }),
  ]);
}

export function howToStop({ intent }: Schemer): string | false {
  return (
    intent.to_stop > 0 &&
    t("{damage, plural, one {# more point} other {# more points}} of damage will stop it.", {
      damage: intent.to_stop,
    })
  );
}

export function describeIntent(view: View, monster: Monster): string {
  if (!monster.intent) return "";
  const schemer = monster as Schemer;
  const name = t("Next: {move}.", { move: lookOfIntent(view, schemer).name.replace(/^¡|\s*!$/g, "") });
  return joined([name, victimsOf(view, schemer), howToStop(schemer)]);
}

function threatOf(view: View, monster: Schemer, name = monster.intent.move): string {
  return t("{monster} ({move})", { monster: monster.name, move: lookOfMove(view, monster, name).name });
}

export function describeDanger(view: View, square: Square): string {
  const threats = schemers(view).filter(({ intent }) => intent.squares.includes(square));
  if (threats.length === 0) return "";
  return t("Danger here from {threats}.", { threats: listed(threats.map((each) => threatOf(view, each))) });
}

/** For the hero whose screen it is. */
export function describePeril(view: View): string {
  const hero = heroOf(view, view.you);
  const threats = schemers(view).filter(({ intent }) => hero && hero.id in intent.hits);
  if (!hero || threats.length === 0) return "";
  const fixed = threats.find(
    (each) =>
      each.intent.squares.includes(hero.square) && moveOf(view, each, each.intent.move)?.aim !== "close",
  );
  if (fixed && fixed.intent.to_stop > 0)
    return captioned(capital(threatOf(view, fixed)), howToStop(fixed) || "");
  if (fixed) return t("Get off the stripes, or {monster} hits you!", { monster: fixed.name });
  return t(
    "{count, plural, one {{name} is} other {# monsters are}} after you{dice, plural, =0 {} one {: # die} other {: # dice}}.",
    {
      count: threats.length,
      name: capital(threats[0]?.name ?? ""),
      dice: diceAt(view, hero.id) ?? 0,
    },
  );
}
