/** An adventure's steps and conditions, in words that a parent can follow. */

import { t } from "../../../i18n";
import { type Block, prose, runsOf } from "../../../print/flow";
import { grouped } from "../../../print/sheets";
import { joined, listed } from "../../../ui/words";
import type { Adventure, AdventureKit, Option, Reaction, Scene, Step } from "./types.gen";

export function names<T extends string>(value: T | T[] | undefined): T[] {
  return typeof value === "string" ? [value] : (value ?? []);
}

export function scenesOf(adventure: Adventure): Scene[] {
  return adventure.acts.flatMap((act) => act.scenes);
}

/** A passage alone is one step that says it. */
export function asSteps(result: string | Step[] | undefined): Step[] {
  return typeof result === "string" ? [{ say: result }] : (result ?? []);
}

function outcomesOf(answers: Array<Option | Reaction> = []): Step[][] {
  return answers.flatMap((each) => [each.do, each.pass, each.fail].map(asSteps));
}

export function stepListsOf(scene: Scene): Step[][] {
  const own = [scene.enter, scene.again, scene.search, scene.defeated, scene.solved, scene.onward];
  return [...own.map(asSteps), ...outcomesOf(scene.choices), ...outcomesOf(scene.reactions)];
}

export function stepsOf(adventure: Adventure): Step[] {
  const inFights = Object.values(adventure.monsters ?? {}).flatMap((card) => outcomesOf(card?.reactions));
  return [...scenesOf(adventure).flatMap(stepListsOf), ...inFights].flat();
}

export function approachNames({ approaches }: AdventureKit, kinds: Reaction["approach"]): string {
  return names(kinds)
    .map((kind) => approaches[kind]?.label ?? kind)
    .join(" / ");
}

/** There is no computer to fill in who acted. */
export function spoken(text: string | undefined): string {
  return (text ?? "").replaceAll("{name}", t("[name]"));
}

/** A list of the adventure's own, which has any number of items in a translation. */
export function itemsIn(list: string): string[] {
  return list.split("|").map((item) => item.trim());
}

/** In the order in which the game carries them out. */
function effectsOf(kit: AdventureKit, step: Step, joinsFight: boolean): string {
  const { box, monsters, finds } = kit.adventure;
  const tokens = (value: Step["give"]) => listed(names(value).map((name) => box.loot[name]?.name ?? name));
  const cards = (value: Step["monsters"]) =>
    listed(
      [...grouped(names(value), (name) => name)].map(
        ([name, all]) => `${monsters?.[name]?.name ?? name}${all.length > 1 ? ` × ${all.length}` : ""}`,
      ),
    );
  const marks = (value: Step["set"]) => listed(names(value).map((flag) => kit.marks[flag] ?? flag));
  const shown = (value: Step["set"]) =>
    listed(names(value).flatMap((flag) => (finds?.[flag] ? `“${finds[flag].name}”` : [])));
  const { everyone, gold = 0, heal, hurt } = step;
  const [ticked, found] = [marks(step.set), shown(step.set)];
  const [rubbed, lost] = [marks(step.clear), shown(step.clear)];
  const [taken, given] = [tokens(step.take), tokens(step.give)];
  const [joining, leaving, foes] = [cards(step.ally), cards(step.leave), cards(step.monsters)];
  const sentences = [
    ticked && t("Tick {ticked}.", { ticked }),
    found && t("Give them the token {found}.", { found }),
    rubbed && t("Rub out {rubbed}.", { rubbed }),
    lost && t("Take back the token {lost}.", { lost }),
    gold > 0 && t("Everyone gains {gold} gold.", { gold }),
    gold < 0 && t("Everyone loses {gold} gold.", { gold: -gold }),
    taken && t("They give up: {taken}.", { taken }),
    given &&
      (everyone ? t("Everyone gets: {given}.", { given }) : t("Whoever acted gets: {given}.", { given })),
    heal &&
      (everyone ? t("Everyone heals {heal} HP.", { heal }) : t("Whoever acted heals {heal} HP.", { heal })),
    hurt &&
      (everyone ? t("Everyone loses {hurt} HP.", { hurt }) : t("Whoever acted loses {hurt} HP.", { hurt })),
    joining && t("Joining the party: {joining}.", { joining }),
    leaving && t("Leaving the party: {leaving}.", { leaving }),
    foes && (joinsFight ? t("Add to the fight: {foes}.", { foes }) : t("Fight! {foes}.", { foes })),
    step.vendor && t("Hand over the vendor’s book until they leave."),
    step.puzzle && t("Hand over the puzzle card. It must be solved before they choose."),
  ];
  return joined(sentences);
}

/** Turns lists of steps into blocks. `lead` goes before the first, and `look` is a class for them all. */
export function stepWriter(kit: AdventureKit) {
  const { adventure, conditions } = kit;
  const numbers = new Map(scenesOf(adventure).map((scene, at) => [scene.id, at + 1]));
  return (steps: Step[] | undefined, lead = "", look = ""): Block[] => {
    let [isFighting, first] = [false, lead];
    return (steps ?? []).flatMap((step) => {
      const when = conditions[step.if ?? ""];
      const condition = when ? t("If {condition}:", { condition: when }) : "";
      const onward = step.go
        ? t("Go to {number}.", { number: numbers.get(step.go) ?? "" })
        : step.end
          ? t("The act ends.")
          : "";
      const told = [
        ...runsOf(spoken(step.say)).map((run, at) => [
          "p-aloud",
          step.by && !at ? `${step.by}: ${run}` : run,
        ]),
        ...runsOf(spoken(step.secret)).map((run) => ["p-note", run]),
      ];
      const done = `${effectsOf(kit, step, isFighting)} ${onward}`.trim();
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
