/** A puzzle's pieces to cut out, and its answer for the booklet. */

import { t } from "../../../i18n";
import { counterPages } from "../../../print/cutouts";
import { type Block, prose } from "../../../print/flow";
import type { Page } from "../../../print/sheets";
import { joined, listed } from "../../../ui/words";
import { entries } from "../play/common";
import { itemsIn, names } from "./steps";
import type { AdventureKit, Puzzle } from "./types.gen";

const SIDE = 37;

function called({ pieces }: Puzzle, keys: string[]): string[] {
  return keys.map((key) => pieces?.[key]?.name ?? key);
}

export function puzzlePiecePages({ adventure: { puzzle }, puzzle_order }: AdventureKit): Page[] {
  if (!puzzle) return [];
  const pieces = puzzle_order.flatMap((key) => {
    const { icon, name = "", text, flips } = puzzle.pieces?.[key] ?? {};
    const others = listed(called(puzzle, names(flips)));
    return {
      icon,
      name,
      text: joined([text, others && t("It also turns {names}.", { names: others })]),
      colour: "priest",
    };
  });
  const places = entries(puzzle.places ?? {}).map(([, { icon, name, text }]) => ({
    icon,
    name,
    text,
    colour: "monster",
  }));
  return counterPages([...pieces, ...places], SIDE, t("Cut them out, and hand them over with the card."));
}

export function puzzleAnswer({ puzzle_solution, puzzle_answers }: AdventureKit, puzzle: Puzzle): Block[] {
  const right = called(puzzle, puzzle_solution);
  const places = entries(puzzle.places ?? {}).map(([, { name }]) => name);
  const on = entries(puzzle.pieces ?? {}).flatMap(([, { name, starts_on }]) => (starts_on ? name : []));
  const answers = {
    words: `${listed(itemsIn(puzzle_answers), "or")}.`,
    order: puzzle.stacked
      ? t("From the bottom up: {pieces}.", { pieces: listed(right) })
      : t("In order: {pieces}.", { pieces: listed(right) }),
    pick: `${listed(right)}.`,
    match: joined(right.map((piece, at) => t("{place}: {piece}.", { place: places[at] ?? "", piece }))),
    switches: t("From the start, turn {pieces}.", { pieces: listed(right) }),
  };
  const settingUp = on.length
    ? t("Lay the pieces in a row, with only {pieces} face up. Face up is on, and all must be on.", {
        pieces: listed(on),
      })
    : t("Lay the pieces in a row, face down. Face up is on, and all must be on.");
  return [
    ...prose(puzzle.kind === "switches" ? settingUp : "", "p-do"),
    ...prose(answers[puzzle.kind ?? "words"], "p-do", t("The answer:")),
  ];
}
