/** A monster's moves and phases, for a game master who has no screen to work them out. */
import { t } from "../../../i18n";
import { type Block, entry, prose } from "../../../print/flow";
import { joined } from "../../../ui/words";
import { PATCHES, statusesOf, statusName } from "../play/powers/words";
import type { Box, Move, QuestKit, Tactics } from "./types.gen";

const PICKS: Record<NonNullable<Move["picks"]>, string> = {
  nearest: t("the nearest hero"),
  weakest: t("the weakest hero"),
  farthest: t("the farthest hero"),
  richest: t("the richest hero"),
};
const SHAPES: Record<NonNullable<Move["shape"]>, string> = {
  square: "",
  cross: t("A cross of 5 squares"),
  block: t("{side} by {side} squares", { side: 3 }),
  wide: t("{side} by {side} squares", { side: 5 }),
  halo: t("7 by 7 squares, but for the middle 3 by 3"),
  star: t("The row and the column"),
  chequers: t("Every other square of 7 by 7"),
  room: t("The whole room"),
};
const WHENS: Record<NonNullable<Move["when"]>, string> = {
  hurt: t("First, when it is hurt"),
  laden: t("First, when it has loot"),
  collapsed: t("First, when it is a heap"),
};

function factsOf(move: Move, dice: number | undefined, box: Box): string {
  const { aim, range = 1, count = 1, push, pull, heal, retreats, falters, lays, summons } = move;
  const hero = PICKS[move.picks ?? "nearest"];
  const aims: Partial<Record<Move["aim"], string>> = {
    close: t("Follows {hero}", { hero }),
    far: t("Shoots at {hero}", { hero }),
    line: move.beam ? t("All in a line") : t("The first in a line"),
    round: t("Round itself"),
    spot: count > 1 ? t("Where {count} heroes stand", { count }) : t("Where {hero} stands", { hero }),
  };
  const statuses = statusesOf({ statuses: { ...move.inflicts, ...move.grants, ...move.gains } });
  return joined(
    [
      !!move.when && WHENS[move.when],
      aims[aim],
      SHAPES[move.shape ?? "square"],
      range > 1 && t("Range {squares}", { squares: range }),
      !!dice && t("{dice, plural, one {# die} other {# dice}}", { dice }),
      move.pierces && t("No defence"),
      !!push && t("Push {squares}", { squares: push }),
      !!pull && t("Pull {squares}", { squares: pull }),
      !!heal && t("Heal {life}", { life: heal }),
      ...statuses.map(([status, amount]) => statusName(status, amount)),
      !!lays && PATCHES[lays].name,
      !!summons && t("Calls up: {monster}", { monster: box.monsters[summons]?.name ?? summons }),
      move.strikes && t("It attacks too"),
      !!retreats && t("Backs off {squares}", { squares: retreats }),
      !!falters && t("Stopped by {damage} damage for each hero", { damage: falters }),
    ],
    " · ",
  );
}

export function tacticsBlocks(
  { quest: { box }, move_dice }: QuestKit,
  id: string,
  tactics: Tactics,
): Block[] {
  const { moves, order = [], phases = [], tip, wakes_with = {} } = tactics;
  const nameOf = (move: string) => moves[move]?.name ?? t("Attack");
  const inTurn = (names: string[]) => names.map(nameOf).join(" › ");
  const waking = statusesOf({ statuses: wakes_with }).map(([status, amount]) => statusName(status, amount));
  return [
    ...prose(joined(waking, ", "), "p-do p-inset", t("It wakes with:")),
    ...prose(inTurn(order), "p-do p-inset", t("Round and round:")),
    ...phases.flatMap(({ name, says, order, opens }, at) => [
      ...prose(
        joined([!!opens && t("At once, {move}. Then:", { move: nameOf(opens) }), inTurn(order)]),
        "p-do p-inset",
        t("Phase {number} of {count}, {name}:", { number: at + 1, count: phases.length, name }),
      ),
      ...prose(says, "p-aloud p-inset"),
    ]),
    ...Object.entries(moves).flatMap(([name, move]) =>
      move
        ? entry(
            move.icon,
            <>
              <b>{move.name}</b> {move.text}
              <small>{factsOf(move, move_dice[id]?.[name], box)}</small>
            </>,
          )
        : [],
    ),
    ...prose(tip, "p-note", t("A hint for the heroes:")),
  ];
}
