import { t } from "../../../i18n";
import { capital, joined } from "../../../ui/words";
import type { AreaView, DoorView, Hero, Monster, MonsterKind, View } from "../types.gen";
import { apart, bearing, direction, type Square, START } from "./board/squares";
import { areaAt, captioned, figureAt, isHero, lying, standing } from "./common";
import { describeDanger, describeIntent } from "./intents/words";
import { describePlot, landmarks } from "./plot/words";
import { describeFloor, describeStatuses, PATCHES } from "./powers/words";

const IN_EARSHOT = 12; // steps
const MOST_NAMED = 8;

function describeFigure(view: View, figure: Hero | Monster): string {
  const { heroes, monsters } = view.brief.box;
  const { name, life } = figure;
  if (isHero(figure)) {
    const [kind, most] = [heroes[figure.kind]?.name ?? "", figure.sheet.life];
    return t("{name} ({kind}): life {life} of {most}", { name, kind, life, most });
  }
  const { attack, far_attack: far, defence, move } = monsters[figure.kind] as MonsterKind;
  return t(
    "{awake, select, true {{name}} other {{name}, asleep}}: life {life}, {far, plural, =0 {attack {attack}} other {attack {attack} (# at a distance)}}, defence {defence}, move {move}",
    { awake: String(figure.awake), name: capital(name), life, attack, far, defence, move },
  );
}

function describeDoor(door: DoorView, square: Square): string {
  const side = direction(square, door.doorway + door.beyond - square);
  if (door.gate)
    return door.open
      ? t("An open gate to the {direction}", { direction: side })
      : t("A gate to the {direction}, which something else must open", { direction: side });
  if (door.open) return t("An open door to the {direction}", { direction: side });
  return door.key_name
    ? t("A locked door to the {direction} ({key})", { direction: side, key: door.key_name })
    : t("A closed door to the {direction}", { direction: side });
}

function describeArea(area: AreaView | undefined): string {
  if (!area) return t("Solid rock.");
  return area.shown ? `${area.name || (area.corridor ? t("A corridor") : t("A room"))}.` : t("Unexplored.");
}

/** What is on a square, in words, for the eye and for a screen reader. */
export function describe(view: View, square: Square): string {
  const board = view.secrets?.board ?? view.board;
  const figure = figureAt(view, square);
  const fixture = board.fixtures.find((each) => each.square === square);
  const trap = view.traps.find((each) => each.square === square);
  const things = [
    figure && describeFigure(view, figure),
    figure && describeStatuses(figure),
    ...lying(view).map((hero) => hero.square === square && t("{name}, who is down", { name: hero.name })),
    describeFloor(view, square),
    fixture &&
      (view.emptied.includes(square) ? t("{name}, already searched", { name: fixture.name }) : fixture.name),
    ...describePlot(view, square),
    trap && t("A trap: {name}", { name: view.brief.box.traps[trap.kind]?.name ?? "" }),
    ...view.charges.map((charge) => charge.square === square && capital(charge.name)),
    board.exits.includes(square) ? t("The way out") : square === START && t("The stair"),
    ...view.board.doors.map(
      (door) => [door.doorway, door.beyond].includes(square) && describeDoor(door, square),
    ),
  ].filter(Boolean);
  return joined([
    things.length > 0 ? `${things.join(". ")}.` : describeArea(areaAt(board, square)),
    figure && !isHero(figure) ? describeIntent(view, figure) : describeDanger(view, square),
  ]);
}

/** What is near a square, for someone who cannot see the board: monsters first, and each kind nearest first. */
export function surroundings(view: View, here: Square): string {
  const { board } = view;
  const isShown = (square: Square) => areaAt(board, square)?.shown;
  const kinds = [
    view.monsters.map(({ square, name, life }) => ({
      square,
      name: t("{name}, life {life}", { name, life }),
    })),
    view.charges.flatMap(({ square, name }) => (square === null ? [] : [{ square, name }])),
    landmarks(view),
    view.traps.map(({ square }) => ({ square, name: t("a trap") })),
    Object.entries(view.floor).flatMap(([square, patch]) =>
      patch && apart(Number(square), here) <= 1
        ? [{ square: Number(square), name: PATCHES[patch].name }]
        : [],
    ),
    board.doors
      .filter((door) => !door.open && (isShown(door.doorway) || isShown(door.beyond)))
      .map(({ doorway, key, gate }) => ({
        square: doorway,
        name: gate ? t("a shut gate") : key ? t("a locked door") : t("a closed door"),
      })),
    board.fixtures.filter(({ square, searchable }) => searchable && !view.emptied.includes(square)),
    lying(view).map(({ square, name }) => ({ square, name: t("{name}, who is down", { name }) })),
    standing(view).filter(({ square }) => square !== here),
  ];
  const near = kinds.flatMap((things: Array<{ square: Square; name: string }>) =>
    things
      .filter(({ square }) => apart(square, here) <= IN_EARSHOT)
      .sort((first, second) => apart(first.square, here) - apart(second.square, here)),
  );
  const named = near.slice(0, MOST_NAMED).map(({ square, name }, place) => {
    const monster = view.monsters.find((each) => each.square === square);
    const isFirst = near.findIndex((each) => each.square === square) === place;
    const where = `${captioned(capital(name), bearing(here, square) || t("here"))}.`;
    return joined([where, monster && isFirst && describeIntent(view, monster)]);
  });
  return joined([describeArea(areaAt(board, here)), describeDanger(view, here), ...named]);
}

/** Tells monsters of one kind apart. */
export function whereabouts(view: View, square: Square): string {
  const [hero] = standing(view).sort(
    (first, second) => apart(first.square, square) - apart(second.square, square),
  );
  return hero ? t("{bearing} of {name}", { bearing: bearing(hero.square, square), name: hero.name }) : "";
}
