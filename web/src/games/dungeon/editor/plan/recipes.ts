/** Ready-made triggers. Each works on what is selected, or else finds a likely place, and can be played at once. */
import { t } from "../../../../i18n";
import { around, ROW, type Square } from "../../play/board/squares";
import type { Box, Trigger } from "../types.gen";
import type { Layout } from "./areas";
import { flagsOf } from "./flags";
import { InvalidEdit, isBare, isGap, type Piece, type Plan, withPiece } from "./plan";
import { newTag, type Target, tagged, targetsOf, unused, withTriggers } from "./tags";

const MOST_TRIGGERS = 60;

export interface Site {
  plan: Plan;
  box: Box;
  layout: Layout;
  selected: Square | null;
}

export interface Recipe {
  name: string;
  icon: string;
  make(site: Site): Plan;
}

export function withMore(plan: Plan, ...more: Trigger[]): Plan {
  const triggers = [...plan.heading.triggers, ...more];
  if (triggers.length > MOST_TRIGGERS)
    throw new InvalidEdit(t("A quest may have {most} triggers.", { most: MOST_TRIGGERS }));
  return withTriggers(plan, triggers);
}

/** A corner, where furniture is in nobody's way. */
function isNook(plan: Plan, square: Square): boolean {
  const [one = 0, other = 0, ...more] = around(square).filter((each) => plan.cells.has(each));
  const isClear = (each: Square) => plan.cells.has(each) && !plan.pieces.has(each) && !isGap(plan, each);
  const isCorner = more.length === 0 && [ROW - 1, ROW + 1].includes(Math.abs(one - other));
  return isBare(plan, square) && isCorner && [one, other, one + other - square].every(isClear);
}

/** In the last room before the door, on the way from the start. */
function nookBefore({ plan, layout }: Site, door: Square): Square {
  for (let square = door; ; ) {
    const before = layout.cameFrom.get(square) ?? square;
    const nook = layout.areaAt.get(before)?.squares.filter((each) => isNook(plan, each));
    if (nook?.length) return nook.at(-1) as Square;
    if (before === square) throw new InvalidEdit(t("No room before that door has a free corner."));
    square = before;
  }
}

function gateWorkedBy(site: Site, word: "use" | "step", worker: (plan: Plan) => [Piece, string]): Plan {
  const doors = targetsOf(site.plan, "open");
  const isPlain = ({ square }: Target) => site.plan.pieces.get(square)?.door === "plain";
  const door = doors.find(({ square }) => square === site.selected) ?? doors.filter(isPlain).at(-1);
  if (!door) throw new InvalidEdit(t("Select the door that is to be the gate, or draw one first."));
  const barred = withPiece(site.plan, door.square, { ...site.plan.pieces.get(door.square), door: "gate" });
  const [plan, gate] = tagged(barred, door, site.box);
  const [piece, tag] = worker(plan);
  const say = t("Chains rattle in the wall, and the gate grinds up.");
  const placed = withPiece(plan, nookBefore(site, door.square), piece);
  return withMore(placed, { when: { [word]: tag }, do: [{ say }, { open: gate }] });
}

function roomOf({ plan, layout, box }: Site, square: Square | null): [Plan, string] {
  const rooms = targetsOf(plan, "flood", layout);
  const area = layout.areaAt.get(square ?? 0);
  const room = rooms.find((each) => layout.areaAt.get(each.square) === area) ?? rooms.at(-1);
  if (!room) throw new InvalidEdit(t("Draw a room first."));
  return tagged(plan, room, box);
}

function risingWater(site: Site): Plan {
  const [plan, room] = roomOf(site, site.selected);
  const flag = unused(t("the pipe has burst"), flagsOf(plan));
  const say = t("A pipe bursts, and cold water swirls round your ankles.");
  const countdown = t("The water rises");
  return withMore(
    plan,
    { when: { enter: room }, do: [{ say }, { flood: room }, { set: flag }] },
    { when: { rounds: 3, countdown }, if: [flag], do: [{ flood: room }] },
  );
}

function parley(site: Site): Plan {
  const monsters = targetsOf(site.plan, "weaken");
  const speaker = monsters.find(({ square }) => square === site.selected) ?? monsters.at(-1);
  if (!speaker) throw new InvalidEdit(t("Put a monster on the map first, for the heroes to talk to."));
  const { name, monster: face = "" } = site.plan.pieces.get(speaker.square) ?? {};
  const [named, tag] = tagged(site.plan, speaker, site.box);
  const [plan, room] = roomOf({ ...site, plan: named }, speaker.square);
  const choices = [
    { label: t("Pay up"), gold: 20, do: [{ say: t("“A pleasure doing business.”") }, { leave: tag }] },
    { label: t("Draw your swords"), do: [{ say: t("“Have it your way!”") }] },
  ];
  const text = t("“Stop right there! For twenty gold, I never saw you.”");
  const who = name || (site.box.monsters[face ?? ""]?.name ?? tag);
  return withMore(plan, { when: { see: room }, parley: { who, face, text, choices } });
}

export function lever(plan: Plan, furniture: string, use: string): [Piece, string] {
  const tag = newTag(plan, furniture);
  return [{ furniture, tag, use }, tag];
}

export function plate(plan: Plan): [Piece, string] {
  const tag = newTag(plan, "plate");
  return [{ plate: tag }, tag];
}

export const RECIPES: Recipe[] = [
  {
    name: t("A lever opens a gate"),
    icon: "lever",
    make: (site) => gateWorkedBy(site, "use", (plan) => lever(plan, "lever", t("Pull the lever"))),
  },
  { name: t("A plate opens a gate"), icon: "boot-prints", make: (site) => gateWorkedBy(site, "step", plate) },
  {
    name: t("A countdown"),
    icon: "hourglass",
    make: ({ plan }) =>
      withMore(plan, {
        when: { rounds: 20, countdown: t("The roof falls") },
        do: [{ lose: t("The roof comes down, and you scramble out with nothing but dust.") }],
      }),
  },
  { name: t("Rising water"), icon: "droplets", make: risingWater },
  { name: t("A monster wants to talk"), icon: "conversation", make: parley },
];
