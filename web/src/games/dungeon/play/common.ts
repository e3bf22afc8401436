import type { Choice, OpenPrompt } from "../../../api/types.gen";
import { t } from "../../../i18n";
import type { GameProps } from "../../../table/gameUi";
import type { AreaView, Board, Charge, GameAction, GameEvent, Hero, Monster, View } from "../types.gen";
import type { Square } from "./board/squares";

/** An event with a shorter beat is animated faster. */
export const BRISK_SECONDS = 1.3;

export type Props = GameProps<View, GameEvent>;
export type Offer = Choice & { action: GameAction };

/** The square that the player has tapped, or reached with the arrow keys. */
export interface Picking {
  picked: Square | null;
  pick(square: Square | null): void;
}

export function promptOf({ prompts }: Props, kind: string): OpenPrompt | undefined {
  return prompts.find((prompt) => prompt.kind === kind);
}

export function offersOf(prompt: OpenPrompt | undefined): Offer[] {
  return (prompt?.choices ?? []) as Offer[];
}

export function sameAction(first: GameAction, second: GameAction): boolean {
  return Object.entries(first).every(([field, value]) => second[field as "type"] === value);
}

/** What is done at the end of a walk, or else the action itself. */
export function deedOf(action: GameAction): GameAction {
  return (action.type === "go" && action.then) || action;
}

export function pathOf(action: GameAction): Square[] {
  return ("path" in action && action.type !== "move_monster" && action.path) || [];
}

export function heroOf(view: View, id: number | null | undefined): Hero | undefined {
  return view.heroes.find((hero) => hero.id === id);
}

export function figureOf(view: View, id: number | null | undefined): Hero | Monster | undefined {
  return heroOf(view, id) ?? view.monsters.find((monster) => monster.id === id);
}

export function standing(view: View): Hero[] {
  return view.heroes.filter((hero) => hero.status === "standing");
}

/** The fallen who are still on the board. */
export function lying(view: View): Hero[] {
  return view.is_advanced ? view.heroes.filter((hero) => hero.status === "fallen") : [];
}

export function figureAt(view: View, square: Square): Hero | Monster | undefined {
  return [...standing(view), ...view.monsters].find((figure) => figure.square === square);
}

export function isHero(figure: Hero | Monster): figure is Hero {
  return "sheet" in figure;
}

export function lookOf(view: View, figure: Hero | Monster): { icon: string; colour?: string } {
  const { heroes, monsters } = view.brief.box;
  if (!isHero(figure) && figure.collapsed) return { icon: "crossed-bones" };
  const kind = isHero(figure) ? heroes[figure.kind] : monsters[figure.kind];
  return { icon: kind?.icon ?? "", colour: kind && "colour" in kind ? kind.colour : undefined };
}

export function chargeIcon(charge: Charge): string {
  return (charge.is_captive ? { icon: "person" } : { icon: "cut-diamond" }).icon;
}

export function areaAt(board: Board, square: Square): AreaView | undefined {
  return board.areas.find((area) => area.squares.includes(square));
}

/** Not every language sets a colon as English does. */
export function captioned(name: string, meaning: string): string {
  return t("{name}: {meaning}", { name, meaning });
}
