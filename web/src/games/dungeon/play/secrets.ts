/** What a person who is game master sees, and the players do not. */
import { t } from "../../../i18n";
import { listed } from "../../../ui/words";
import type { Board, Secrets, Treasure, View } from "../types.gen";
import type { Square } from "./board/squares";
import { areaAt, figureAt } from "./common";

const REVEALS = {
  door: { label: t("Reveal the secret door"), question: t("Reveal the secret door?") },
  corridor: { label: t("Reveal this corridor"), question: t("Reveal this corridor?") },
  room: { label: t("Reveal this room"), question: t("Reveal this room?") },
  trap: { label: t("Reveal the trap"), question: t("Reveal the trap?") },
};

/** The whole quest, with its areas lit and its doors open as the players have them. */
export function wholeBoard(whole: Board, known: Board): Board {
  const shown = new Set(known.areas.filter((area) => area.shown).map((area) => area.id));
  const open = new Set(known.doors.filter((door) => door.open).map((door) => door.doorway));
  return {
    ...whole,
    areas: whole.areas.map((area) => ({ ...area, shown: shown.has(area.id) })),
    doors: whole.doors.map((door) => ({ ...door, open: open.has(door.doorway) })),
  };
}

export function stillHidden(view: View, secrets: Secrets) {
  const lit = new Set(view.board.areas.flatMap((area) => (area.shown ? area.squares : [])));
  const unclaimed = (treasures: Secrets["area_treasure"], taken: Square[] = []) =>
    Object.keys(treasures)
      .map(Number)
      .filter((square) => !taken.includes(square));
  return {
    lurkers: secrets.lurkers.filter(
      ({ square, alarm }) =>
        square in secrets.lurker_life &&
        (view.plot?.backstage?.to_come.includes(square) ?? (!lit.has(square) || (alarm && !view.alarm))),
    ),
    traps: secrets.traps.filter(
      ({ square }) => !view.gone_traps.includes(square) && !view.traps.some((trap) => trap.square === square),
    ),
    doors: secrets.board.doors.filter(
      ({ secret, doorway }) => secret && !view.board.doors.some((door) => door.doorway === doorway),
    ),
    captives: secrets.captives.filter(({ square }) => !lit.has(square)),
    richAreas: unclaimed(secrets.area_treasure, view.searched.treasure),
    richObjects: unclaimed(secrets.object_treasure, view.emptied),
  };
}

function haul(view: View, { gold, items = [], key, prize, find }: Treasure): string {
  const names = items.map((item) => view.brief.box.items[item]?.name);
  const parts = [gold && t("{gold} gold", { gold }), ...names, key, prize, find].filter(Boolean) as string[];
  return listed(parts) || t("nothing of worth");
}

/** Sentences about a square and its area, and what revealing the square would show. */
export function secretsAt(view: View, secrets: Secrets, square: Square) {
  const hidden = stillHidden(view, secrets);
  const { monsters, traps } = view.brief.box;
  const here = (thing: { square: Square }) => thing.square === square;
  const area = areaAt(secrets.board, square);
  const unseen = area && !view.board.areas.some(({ id, shown }) => shown && id === area.id);
  const lurker = hidden.lurkers.find(here);
  const trap = hidden.traps.find(here);
  const captive = hidden.captives.find(here);
  const door = hidden.doors.find(({ doorway }) => doorway === square);
  const lock = secrets.board.doors.find(({ doorway, key }) => doorway === square && key)?.key_name;
  const figure = figureAt(view, square);
  const origin = figure && "origin" in figure ? figure.origin : lurker?.square;
  const carried = secrets.lurkers.find((each) => each.square === origin)?.treasure;
  const inObject = hidden.richObjects.includes(square) && secrets.object_treasure[square];
  const inArea = area && hidden.richAreas.includes(area.id) && secrets.area_treasure[area.id];
  const tag = secrets.tags[origin ?? square];
  const lurkerName = lurker && (lurker.name ?? monsters[lurker.kind]?.name);
  const facts = [
    lurkerName &&
      (lurker?.alarm ? t("{name}, once the alarm is raised.", { name: lurkerName }) : `${lurkerName}.`),
    lurker?.later && t("It comes only with a trigger."),
    tag && t("Triggers know it as “{tag}”.", { tag }),
    carried && t("It carries {things}.", { things: haul(view, carried) }),
    trap && t("{name}: {damage} damage.", { name: traps[trap.kind]?.name ?? "", damage: trap.damage }),
    captive && t("{name} is held here.", { name: captive.name }),
    door && t("A secret door."),
    lock && t("The lock takes: {key}.", { key: lock }),
    inObject && t("It holds {things}.", { things: haul(view, inObject) }),
    inArea && t("A treasure search here finds {things}.", { things: haul(view, inArea) }),
    area && secrets.notes[area.id],
    unseen && area.text && t("To be read out: “{text}”", { text: area.text.trim() }),
  ].filter(Boolean) as string[];
  const thing = door ? "door" : unseen ? (area.corridor ? "corridor" : "room") : trap && "trap";
  return { facts, revealable: thing ? REVEALS[thing] : null };
}
