/** What each tool offers, and what it does to a plan. */

import { t } from "../../../../i18n";
import type { Square } from "../../play/board/squares";
import type { Box, Treasure } from "../types.gen";
import { hiddenKeys, keysOf, newKey, withDoor } from "./doors";
import { cleared, dug, filledIn, passage, rectangle, withCorridor } from "./floor";
import { withRoomMoved } from "./moveRoom";
import {
  ENTRANCE,
  EXIT,
  InvalidEdit,
  isBare,
  isGap,
  isTaken,
  type Piece,
  type Plan,
  withCells,
  withPiece,
} from "./plan";
import { lever, plate } from "./recipes";
import { newTag } from "./tags";

export interface Choice {
  id: string;
  name: string;
  icon: string;
  about?: string;
}

export interface Use {
  plan: Plan;
  box: Box;
  choice: string;
  from: Square;
  to: Square;
}

export interface Tool {
  name: string;
  icon: string;
  /** Its key, while the map has the focus. */
  letter: string;
  hint: string;
  choices?(box: Box, plan: Plan): Choice[];
  choicesLabel?: string;
  /** The squares that a stroke covers, for a tool that draws. */
  shape?(from: Square, to: Square): Square[];
  /** The new plan, and the square to select. */
  use(use: Use): [Plan, Square | null];
}

export const KEY = { icon: "key" };
export const PRIZE = { icon: "cut-diamond" };
export const COINS = { icon: "two-coins" };
export const ARCHWAY = { id: "arch", name: t("Open arch"), icon: "greek-temple" };
export const DOORS = [
  { id: "plain", name: t("Plain door"), icon: "wooden-door" },
  { id: "locked", name: t("Locked door"), icon: "padlock" },
  { id: "secret", name: t("Secret door"), icon: "secret-door" },
  { id: "gate", name: t("Gate"), icon: "medieval-gate" },
] as const;
export const PLATE = { id: "plate", name: t("Floor plate"), icon: "boot-prints" };
/** The words on the button of each. */
const USES: Record<string, string> = {
  lever: t("Pull the lever"),
  wheel: t("Turn the wheel"),
  rope: t("Pull the rope"),
  bell: t("Ring the bell"),
  gong: t("Strike the gong"),
  beacon: t("Light the beacon"),
};
export const keyChoice = (key: string) => `key:${key}`;

const HANDFUL = 20;

function choicesOf(kinds: Partial<Record<string, { name: string; icon: string }>>): Choice[] {
  return Object.entries(kinds).flatMap(([id, kind]) =>
    kind ? { id, name: kind.name, icon: kind.icon } : [],
  );
}

function mustBeBare(plan: Plan, square: Square) {
  if (!plan.cells.has(square))
    throw new InvalidEdit(t("That is solid rock. Draw a room or a corridor there first."));
  if (!isBare(plan, square)) throw new InvalidEdit(t("Something is there already."));
}

/** A tap on something that is there already selects it. */
function putting(pieceOf: (choice: string, plan: Plan, box: Box) => Piece): Tool["use"] {
  return ({ plan, box, choice, to }) => {
    if (isTaken(plan, to)) return [plan, to];
    mustBeBare(plan, to);
    return [withPiece(plan, to, pieceOf(choice, plan, box)), to];
  };
}

export function canHold(piece: Piece, box: Box): boolean {
  return !!piece.monster || !!box.furniture[piece.furniture ?? ""]?.searchable;
}

function added(held: Treasure, choice: string): Treasure {
  if (choice === "gold") return { ...held, gold: Math.min(99_999, (held.gold ?? 0) + HANDFUL) };
  if (choice === "prize") return { ...held, prize: held.prize ?? t("the crown jewels") };
  if (choice === "potion") return { ...held, items: [...(held.items ?? []), "healing-potion"].slice(0, 20) };
  if (held.key && keyChoice(held.key) !== choice)
    throw new InvalidEdit(t("“{key}” is there already. Hide this one somewhere else.", { key: held.key }));
  return { ...held, key: choice.slice(keyChoice("").length) };
}

export function doorOf(plan: Plan, kind: string, old?: Piece): Piece | undefined {
  const door = DOORS.find(({ id }) => id === kind)?.id;
  // Under the basic rules a gate is a door, and so may have a key.
  if (door === "gate")
    return {
      door,
      tag: old?.tag ?? newTag(plan, door),
      key: plan.heading.rules === "either" ? old?.key : undefined,
    };
  return (
    door && {
      door,
      tag: old?.tag,
      open: undefined,
      key: door === "locked" ? (old?.key ?? newKey(plan)) : undefined,
    }
  );
}

function moved(plan: Plan, from: Square, to: Square): [Plan, Square] {
  if (from === to) return [plan, to];
  if (isBare(plan, from)) return [withRoomMoved(plan, from, to), to];
  const [piece, lifted] = [plan.pieces.get(from), cleared(plan, [from])];
  if (isTaken(plan, to) || !isGap(plan, from)) mustBeBare(plan, to);
  // A door that moves into rock leaves no hole behind it. One that moves along a corridor leaves the floor.
  if (isGap(plan, from))
    return withDoor(plan.cells.has(to) ? lifted : withCells(lifted, [from], undefined), to, piece);
  return [withPiece(withCells(lifted, [to], plan.cells.get(from)), to, piece), to];
}

export const TOOLS = {
  select: {
    name: t("Select"),
    icon: "arrow-cursor",
    letter: "v",
    hint: t("Tap a room or a thing to change it, and drag it to move it. Drag elsewhere to look round."),
    use: ({ plan, from, to }) => (plan.cells.has(from) ? moved(plan, from, to) : [plan, null]),
  },
  room: {
    name: t("Room"),
    icon: "stone-wall",
    letter: "r",
    hint: t("Drag a rectangle, or tap two corners. Leave a wall between rooms."),
    shape: rectangle,
    use: ({ plan, from, to }) => [dug(plan, rectangle(from, to)), to],
  },
  corridor: {
    name: t("Corridor"),
    icon: "stone-path",
    letter: "c",
    hint: t("Drag from one room to another, or tap both ends. It gets its own doors."),
    shape: passage,
    use: ({ plan, from, to }) => [withCorridor(plan, passage(from, to)), null],
  },
  door: {
    name: t("Door"),
    icon: "wooden-door",
    letter: "d",
    hint: t("Tap a wall or a glowing spot. On open floor, a door builds its own wall."),
    choicesLabel: t("Kinds of door"),
    choices: () => [...DOORS, ARCHWAY],
    use: ({ plan, choice, to }) => withDoor(plan, to, doorOf(plan, choice, plan.pieces.get(to))),
  },
  monster: {
    name: t("Monster"),
    icon: "goblin-head",
    letter: "m",
    hint: t("Pick a monster, and tap the floor."),
    choicesLabel: t("Kinds of monster"),
    choices: (box) =>
      choicesOf(box.monsters).map((choice) => {
        const { level = 0, blurb = "" } = box.monsters[choice.id] ?? {};
        return { ...choice, about: t("{name}, level {level}. {blurb}", { name: choice.name, level, blurb }) };
      }),
    use: putting((monster) => ({ monster })),
  },
  furniture: {
    name: t("Furniture"),
    icon: "barrel",
    letter: "f",
    hint: t("Pick some furniture, and tap the floor. Nobody can walk through it."),
    choicesLabel: t("Kinds of furniture"),
    choices: (box) => choicesOf(box.furniture),
    use: putting((furniture) => ({ furniture })),
  },
  treasure: {
    name: t("Treasure"),
    icon: "open-treasure-chest",
    letter: "g",
    hint: t("Tap a monster or furniture to give it this, or the floor to leave it in a chest."),
    choicesLabel: t("Kinds of treasure"),
    choices: (_, plan) => [
      { id: "gold", name: t("{gold} gold", { gold: HANDFUL }), ...COINS },
      { id: "potion", name: t("Healing potion"), icon: "health-potion" },
      { id: "prize", name: t("Prize to fetch"), ...PRIZE },
      ...keysOf(plan).map((key) => ({
        id: keyChoice(key),
        name: key,
        ...KEY,
        about: hiddenKeys(plan).includes(key)
          ? t("“{key}” is hidden.", { key })
          : t("Now hide “{key}”.", { key }),
      })),
    ],
    use({ plan, box, choice, to }) {
      const holder = plan.pieces.get(to) ?? { furniture: "chest" };
      if (!plan.pieces.has(to)) mustBeBare(plan, to);
      if (!canHold(holder, box))
        throw new InvalidEdit(t("That cannot hold treasure. Try a chest or a monster."));
      return [withPiece(plan, to, { ...holder, treasure: added(holder.treasure ?? {}, choice) }), to];
    },
  },
  trap: {
    name: t("Trap"),
    icon: "wolf-trap",
    letter: "t",
    hint: t("Pick a trap, and tap the floor. The heroes will not see it."),
    choicesLabel: t("Kinds of trap"),
    choices: (box) => choicesOf(box.traps),
    use: putting((trap) => ({ trap })),
  },
  lever: {
    name: t("Lever"),
    icon: "lever",
    letter: "l",
    hint: t("Pick one, and tap the floor. Then say what it does."),
    choicesLabel: t("Things that set off a trigger"),
    choices: (box) => [...choicesOf(box.furniture).filter(({ id }) => id in USES), PLATE],
    use: putting(
      (kind, plan) => (kind === PLATE.id ? plate(plan) : lever(plan, kind, USES[kind] ?? kind))[0],
    ),
  },
  ally: {
    name: t("Ally"),
    icon: "sitting-dog",
    letter: "a",
    hint: t("Tap the floor where a friend waits to join in. It needs the advanced rules."),
    choicesLabel: t("Kinds of ally"),
    choices: (box) => choicesOf(box.allies ?? {}),
    use: putting((ally, _, box) => ({ ally, name: box.allies?.[ally]?.name ?? ally })),
  },
  captive: {
    name: t("Captive"),
    icon: "person",
    letter: "p",
    hint: t("Tap the floor where somebody waits to be rescued."),
    use: putting(() => ({ captive: t("The prisoner") })),
  },
  start: {
    name: t("Start"),
    icon: "3d-stairs",
    letter: "s",
    hint: t("Tap where the heroes come in. They need five free squares."),
    use({ plan, to }) {
      const old = [...plan.cells.keys()].filter((square) => plan.cells.get(square) === ENTRANCE);
      const lifted = cleared(plan, old);
      mustBeBare(lifted, to);
      return [withCells(lifted, [to], ENTRANCE), to];
    },
  },
  exit: {
    name: t("Way out"),
    icon: "exit-door",
    letter: "w",
    hint: t("Tap where the heroes can leave. It may be several squares."),
    use({ plan, to }) {
      if (plan.cells.get(to) === EXIT) return [plan, to];
      mustBeBare(plan, to);
      return [withCells(plan, [to], EXIT), to];
    },
  },
  erase: {
    name: t("Erase"),
    icon: "broom",
    letter: "e",
    hint: t("Tap a thing to remove it, or the floor to fill it in. Drag to fill in more."),
    choicesLabel: t("Kinds of erase"),
    choices: () => [
      { id: "one", name: t("One square"), icon: "broom" },
      { id: "patch", name: t("Two corners"), icon: "stone-block" },
    ],
    shape: rectangle,
    use: ({ plan, from, to }) => [
      from === to && isTaken(plan, to) ? cleared(plan, [to]) : filledIn(plan, rectangle(from, to)),
      null,
    ],
  },
} satisfies Record<string, Tool>;

export type ToolId = keyof typeof TOOLS;
