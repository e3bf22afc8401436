/** What a person who is game master sees, and the players do not. */
import { listed } from "../../ui/words";
import type { Square } from "./board/squares";
import { areaAt, figureAt } from "./common";
import type { Board, Secrets, Treasure, View } from "./types.gen";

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
      ({ square, party = 1, alarm }) =>
        party <= view.heroes.length && (!lit.has(square) || (alarm && !view.alarm)),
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

function haul(view: View, { gold, items = [], key, prize }: Treasure): string {
  const names = items.map((item) => view.brief.box.items[item]?.name);
  const parts = [gold && `${gold} gold`, ...names, key, prize].filter(Boolean) as string[];
  return listed(parts) || "nothing of worth";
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
  const lock = secrets.board.doors.find(({ doorway, key }) => doorway === square && key)?.key;
  const figure = figureAt(view, square);
  const origin = figure && "origin" in figure ? figure.origin : lurker?.square;
  const carried = secrets.lurkers.find((each) => each.square === origin)?.treasure;
  const inObject = hidden.richObjects.includes(square) && secrets.object_treasure[square];
  const inArea = area && hidden.richAreas.includes(area.id) && secrets.area_treasure[area.id];
  const facts = [
    lurker &&
      `${lurker.name ?? monsters[lurker.kind]?.name}${lurker.alarm ? ", once the alarm is raised" : ""}.`,
    carried && `It carries ${haul(view, carried)}.`,
    trap && `${traps[trap.kind]?.name}: ${trap.damage} damage.`,
    captive && `${captive.name} is held here.`,
    door && "A secret door.",
    lock && `The lock takes: ${lock}.`,
    inObject && `It holds ${haul(view, inObject)}.`,
    inArea && `A treasure search here finds ${haul(view, inArea)}.`,
    area && secrets.notes[area.id],
    unseen && area.text && `To be read out: “${area.text.trim()}”`,
  ].filter(Boolean) as string[];
  const place = area?.corridor ? "this corridor" : "this room";
  return { facts, revealable: door ? "the secret door" : unseen ? place : trap ? "the trap" : null };
}
