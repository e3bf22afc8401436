import type { GameEvent, Hero, Monster, Turn, View } from "../types.gen";
import { afterIntents } from "./intents/step";
import { afterHappening } from "./plot/step";

const NO_STEPS: Omit<Turn, "hero"> = {
  entered: [],
  stage: "move",
  dice: [],
  roll: null,
  left: 0,
  foe: null,
  number: 0,
  setback: null,
};

function changed(
  view: View,
  id: number,
  change: Partial<Pick<Hero, "square" | "life" | "status" | "statuses" | "resting">>,
): View {
  const apply = <Figure extends { id: number }>(figure: Figure) =>
    figure.id === id ? { ...figure, ...change } : figure;
  const plot = view.plot && { ...view.plot, allies: view.plot.allies.map(apply) };
  return { ...view, heroes: view.heroes.map(apply), monsters: view.monsters.map(apply), plot };
}

function withMonsters(view: View, monsters: Monster[]): View {
  const others = view.monsters.filter(({ id }) => !monsters.some((monster) => monster.id === id));
  return { ...view, monsters: [...others, ...monsters] };
}

export function step(shown: View, event: GameEvent, next: View): View {
  // A player who is exploring, or lining up a turn, goes on choosing while the others move.
  const isChoosing = next.exploring ? shown.exploring : next.you !== null && !next.moving.includes(next.you);
  const { reach, aims } = next.is_advanced && isChoosing ? next : { reach: [], aims: [] };
  const view: View = { ...afterIntents(shown, event), reach, aims };
  if (view.stage === "shop" && next.stage !== "shop")
    Object.assign(view, { stage: "heroes", heroes: next.heroes });
  switch (event.type) {
    case "turn_began":
      return event.hero === null
        ? { ...view, stage: "monsters", turn: null, moving: [], exploring: false }
        : {
            ...view,
            stage: "heroes",
            // A lined-up turn is over by the time of the next view.
            turn: next.turn?.hero === event.hero ? next.turn : { ...NO_STEPS, hero: event.hero },
            moving: [event.hero],
            exploring: false,
            plans: next.plans,
            counted_round: next.counted_round,
          };
    case "got_up":
      return changed(view, event.hero, { square: event.square, life: event.life, status: "standing" });
    case "power_used":
      return changed(view, event.hero, { resting: next.heroes[event.hero]?.resting ?? {} });
    case "affected":
      return changed(view, event.figure, { statuses: event.statuses });
    case "floor_changed":
      return { ...view, floor: event.floor };
    case "flung":
    case "walked":
      return changed(view, event.figure, { square: event.path.at(-1) });
    case "opened": {
      const doors = view.board.doors.map((door) =>
        door.doorway === event.door ? { ...door, open: true } : door,
      );
      return { ...view, board: { ...view.board, doors } };
    }
    case "shown":
      return {
        ...withMonsters(view, event.monsters),
        board: next.board,
        charges: next.charges,
        traps: next.traps,
        plot: view.plot && next.plot && { ...view.plot, plates: next.plot.plates, water: next.plot.water },
      };
    case "happened":
      return afterHappening(view, event, next);
    case "told":
      return { ...view, told: event.passage };
    case "appeared":
      return withMonsters(view, [event.monster]);
    case "fought":
      return {
        ...changed(view, event.defender, { life: event.life }),
        turn: view.turn && { ...view.turn, left: 0 },
      };
    case "life_changed":
      return changed(view, event.figure, { life: event.life });
    case "left": {
      const { figure, how } = event;
      if (how === "slain") return { ...view, monsters: view.monsters.filter(({ id }) => id !== figure) };
      return {
        ...view,
        heroes: view.heroes.map((hero) => (hero.id === figure ? { ...hero, status: how } : hero)),
      };
    }
    case "found":
      return {
        ...view,
        board: next.board,
        traps: next.traps,
        keys: next.keys,
        key_names: next.key_names,
        emptied: next.emptied,
      };
    case "sprung":
      return { ...view, traps: next.traps, gone_traps: next.gone_traps };
    default:
      return view;
  }
}
