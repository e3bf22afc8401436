/** An adventure's steps and conditions, in words that a parent can follow. */
import { listed } from "../../../ui/words";
import { type Block, prose, runsOf } from "../flow";
import { grouped } from "../sheets";
import type { Adventure, Scene, Step } from "./types.gen";

const FIGHT_ENDS: Partial<Record<string, [string, string]>> = {
  "fight-won": ["the last fight was won by force", "the last fight was not won by force"],
  "fight-talked": ["the last fight was talked out", "the last fight was not talked out"],
  "fight-rescued": ["the last fight ended in a rescue", "the last fight did not end in a rescue"],
};

export function names<T extends string>(value: T | T[] | undefined): T[] {
  return typeof value === "string" ? [value] : (value ?? []);
}

export function scenesOf(adventure: Adventure): Scene[] {
  return adventure.acts.flatMap((act) => act.scenes);
}

export function stepListsOf(scene: Scene): Step[][] {
  const choices = (scene.choices ?? []).flatMap((choice) => [choice.do, choice.pass, choice.fail]);
  return [scene.enter, scene.again, scene.search, scene.defeated, scene.solved, ...choices].map(
    (steps) => steps ?? [],
  );
}

export function stepsOf(adventure: Adventure): Step[] {
  return scenesOf(adventure).flatMap(stepListsOf).flat();
}

/** There is no computer to fill in who acted. */
export function spoken(text: string | undefined): string {
  return (text ?? "").replaceAll("{name}", "[name]");
}

export function markName(flag: string): string {
  return flag.replaceAll("-", " ").toUpperCase();
}

export function checkText(check: string | string[] | undefined): string {
  const abilities = names(check);
  return abilities.length > 1 ? `the average of ${listed(abilities)}` : abilities.join("");
}

function termText({ box, monsters }: Adventure, term: string): string {
  const wanted = !term.startsWith("not ");
  const text = wanted ? term : term.slice(4);
  const [word, ...rest] = text.split(" ");
  const value = rest.join(" ");
  const who = wanted ? "someone" : "nobody";
  if (text === "flying") return `${who} is flying`;
  switch (value && word) {
    case "tribe":
      return `${who} is a ${box.tribes[value]?.name ?? value}`;
    case "has":
      return `${who} has the ${box.loot[value]?.name ?? value}`;
    case "spell":
      return `${who} knows ${box.spells[value]?.name ?? value}`;
    case "ally":
      return `${monsters?.[value]?.name ?? value} is ${wanted ? "" : "not "}with them`;
    case "party":
      return wanted ? `the party is ${value} or more` : `the party is fewer than ${value}`;
    case "gold":
      return wanted ? `they have ${value} gold` : `they have less than ${value} gold`;
  }
  return FIGHT_ENDS[text]?.[wanted ? 0 : 1] ?? `${markName(text)} is ${wanted ? "" : "not "}ticked`;
}

export function conditionText(adventure: Adventure, condition: string): string {
  const terms = condition.trim().split(/\s+/).join(" ").split(" and ");
  return terms.map((term) => termText(adventure, term)).join(" and ");
}

/** In the order in which the game carries them out. */
function effectsOf(adventure: Adventure, step: Step, joinsFight: boolean): string {
  const { box, monsters, finds } = adventure;
  const tokens = (value: Step["give"]) => listed(names(value).map((name) => box.loot[name]?.name ?? name));
  const cards = (value: Step["monsters"]) =>
    listed(
      [...grouped(names(value), (name) => name)].map(
        ([name, all]) => `${monsters?.[name]?.name ?? name}${all.length > 1 ? ` × ${all.length}` : ""}`,
      ),
    );
  const marks = (value: Step["set"]) => listed(names(value).map(markName));
  const shown = (value: Step["set"]) =>
    listed(names(value).flatMap((flag) => (finds?.[flag] ? `“${finds[flag].name}”` : [])));
  const found = shown(step.set);
  const lost = shown(step.clear);
  const who = step.everyone ? "Everyone" : "Whoever acted";
  const sentences = [
    marks(step.set) && `Tick ${marks(step.set)}.`,
    found && `Give them the token ${found}.`,
    marks(step.clear) && `Rub out ${marks(step.clear)}.`,
    lost && `Take back the token ${lost}.`,
    step.gold && `Everyone ${step.gold > 0 ? "gains" : "loses"} ${Math.abs(step.gold)} gold.`,
    tokens(step.take) && `They give up: ${tokens(step.take)}.`,
    tokens(step.give) && `${who} gets: ${tokens(step.give)}.`,
    step.heal && `${who} heals ${step.heal} HP.`,
    step.hurt && `${who} loses ${step.hurt} HP.`,
    cards(step.ally) && `Joining the party: ${cards(step.ally)}.`,
    cards(step.leave) && `Leaving the party: ${cards(step.leave)}.`,
    cards(step.monsters) && `${joinsFight ? "Add to the fight:" : "Fight!"} ${cards(step.monsters)}.`,
    step.vendor && "Hand over the vendor’s book until they leave.",
    step.puzzle && "Hand over the puzzle card. It must be solved before they choose.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Turns lists of steps into blocks. `lead` goes before the first, and `look` is a class for them all. */
export function stepWriter(adventure: Adventure) {
  const numbers = new Map(scenesOf(adventure).map((scene, at) => [scene.id, at + 1]));
  return (steps: Step[] | undefined, lead = "", look = ""): Block[] => {
    let [isFighting, first] = [false, lead];
    return (steps ?? []).flatMap((step) => {
      const condition = step.if?.trim() ? `If ${conditionText(adventure, step.if)}:` : "";
      const onward = step.go ? `Go to ${numbers.get(step.go)}.` : step.end ? "The act ends." : "";
      const told = [
        ...runsOf(spoken(step.say)).map((run, at) => [
          "p-aloud",
          step.by && !at ? `${step.by}: ${run}` : run,
        ]),
        ...runsOf(spoken(step.secret)).map((run) => ["p-note", run]),
      ];
      const done = `${effectsOf(adventure, step, isFighting)} ${onward}`.trim();
      if (told.length === 0 && !done) return [];
      isFighting ||= names(step.monsters).length > 0 && !condition;
      const inner = condition ? " p-if" : "";
      const lines = told.length
        ? [["p-do", condition], ...[...told, ["p-do", done]].map(([kind, text]) => [kind + inner, text])]
        : [["p-do", `${condition} ${done}`]];
      const blocks = lines
        .filter(([, text]) => text)
        .flatMap(([kind, text], at) => prose(text, kind, at === 0 && first));
      first = "";
      return blocks.map(({ node }, at) => ({
        node: <div class={look}>{node}</div>,
        keep: at < blocks.length - 1,
      }));
    });
  };
}
