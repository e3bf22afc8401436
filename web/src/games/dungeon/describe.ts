import { capital } from "../../ui/words";
import { apart, bearing, type Square, START } from "./board/squares";
import { areaAt, figureAt, isHero, standing } from "./common";
import type { AreaView, DoorView, Hero, Monster, View } from "./types.gen";

const IN_EARSHOT = 12; // steps
const MOST_NAMED = 8;

function describeFigure(view: View, figure: Hero | Monster): string {
  const { heroes, monsters } = view.brief.box;
  if (isHero(figure))
    return `${figure.name}, the ${heroes[figure.kind]?.name}: life ${figure.life} of ${figure.sheet.life}`;
  const kind = monsters[figure.kind];
  const far = kind?.far_attack ? ` (${kind.far_attack} at a distance)` : "";
  const dice = `attack ${kind?.attack}${far}, defence ${kind?.defence}, move ${kind?.move}`;
  return `${capital(figure.name)}${figure.awake ? "" : ", asleep"}: life ${figure.life}, ${dice}`;
}

function describeDoor(door: DoorView, square: Square): string {
  const side = bearing(square, door.doorway + door.beyond - square).slice(2);
  const state = door.open ? "An open" : door.key ? "A locked" : "A closed";
  return `${state} door to the ${side}${door.key && !door.open ? ` (${door.key})` : ""}`;
}

function describeArea(area: AreaView | undefined): string {
  if (!area) return "Solid rock.";
  return area.shown ? `${area.name || (area.corridor ? "A corridor" : "A room")}.` : "Unexplored.";
}

/** What is on a square, in words, for the eye and for a screen reader. */
export function describe(view: View, square: Square): string {
  const board = view.secrets?.board ?? view.board;
  const figure = figureAt(view, square);
  const fixture = board.fixtures.find((each) => each.square === square);
  const trap = view.traps.find((each) => each.square === square);
  const things = [
    figure && describeFigure(view, figure),
    fixture && fixture.name + (view.emptied.includes(square) ? ", already searched" : ""),
    trap && `A trap: ${view.brief.box.traps[trap.kind]?.name}`,
    ...view.charges.map((charge) => charge.square === square && capital(charge.name)),
    board.exits.includes(square) ? "The way out" : square === START && "The stair",
    ...view.board.doors.map(
      (door) => [door.doorway, door.beyond].includes(square) && describeDoor(door, square),
    ),
  ].filter(Boolean);
  return things.length > 0 ? `${things.join(". ")}.` : describeArea(areaAt(board, square));
}

/** What is near a square, for someone who cannot see the board: monsters first, and each kind nearest first. */
export function surroundings(view: View, here: Square): string {
  const { board } = view;
  const isShown = (square: Square) => areaAt(board, square)?.shown;
  const kinds = [
    view.monsters.map(({ square, name, life }) => ({ square, name: `${name}, life ${life}` })),
    view.charges.flatMap(({ square, name }) => (square === null ? [] : [{ square, name }])),
    view.traps.map(({ square }) => ({ square, name: "a trap" })),
    board.doors
      .filter((door) => !door.open && (isShown(door.doorway) || isShown(door.beyond)))
      .map(({ doorway, key }) => ({ square: doorway, name: key ? "a locked door" : "a closed door" })),
    board.fixtures.filter(({ square, searchable }) => searchable && !view.emptied.includes(square)),
    standing(view).filter(({ square }) => square !== here),
  ];
  const near = kinds.flatMap((things: Array<{ square: Square; name: string }>) =>
    things
      .filter(({ square }) => apart(square, here) <= IN_EARSHOT)
      .sort((first, second) => apart(first.square, here) - apart(second.square, here)),
  );
  const named = near
    .slice(0, MOST_NAMED)
    .map(({ square, name }) => `${capital(name)}: ${bearing(here, square) || "here"}.`);
  return [describeArea(areaAt(board, here)), ...named].join(" ");
}

/** Tells monsters of one kind apart. */
export function whereabouts(view: View, square: Square): string {
  const [hero] = standing(view).sort(
    (first, second) => apart(first.square, square) - apart(second.square, square),
  );
  return hero ? `${bearing(hero.square, square)} of ${hero.name}` : "";
}
