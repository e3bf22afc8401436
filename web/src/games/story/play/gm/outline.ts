/** Reads ahead in the game master's book. */

import { t } from "../../../../i18n";
import { listed, signed } from "../../../../ui/words";
import type { Option, Scene, Script, Step, View } from "../../types.gen";
import { listOf } from "../common";

export function sceneOf(script: Script, id: string | null | undefined): Scene | undefined {
  return script.acts.flatMap(({ scenes }) => scenes).find((scene) => scene.id === id);
}

/** An open choice. Its `label` is for showing, and its `key` is what an action calls it. */
export type OpenOption = Option & { key: string };

export function optionOf({ backstage }: View, script: Script, key: string): OpenOption | undefined {
  const option = sceneOf(script, backstage?.scene)?.choices?.[backstage?.choice_places[key] ?? -1];
  return option && { ...option, key };
}

/** What one step does, apart from its words. */
export function effectsOf(view: View, script: Script, step: Step): string[] {
  const token = (id: string) => view.brief.box.loot[id]?.name ?? id;
  const card = (id: string) => script.monsters[id]?.name ?? id;
  const monsters = [...new Set(listOf(step.monsters))].map(card);
  return [
    ...listOf(step.set).flatMap((flag) =>
      script.finds[flag] ? t("found: {find}", { find: script.finds[flag].name }) : [],
    ),
    step.gold && t("{gold} gold each", { gold: signed(step.gold) }),
    ...listOf(step.take).map((id) => t("they lose {token}", { token: token(id) })),
    ...listOf(step.give).map((id) => t("they get {token}", { token: token(id) })),
    step.heal && t("heals {dice}", { dice: step.heal }),
    step.hurt && t("hurts {dice}", { dice: step.hurt }),
    ...listOf(step.ally).map((id) => t("{name} joins", { name: card(id) })),
    ...listOf(step.leave).map((id) => t("{name} leaves", { name: card(id) })),
    monsters.length > 0 && t("a fight with {monsters}", { monsters: listed(monsters) }),
    step.vendor && t("the shop opens"),
    step.puzzle && t("the puzzle card"),
    step.go && t("on to “{title}”", { title: sceneOf(script, step.go)?.title ?? "" }),
    step.end && t("the act ends"),
  ].filter((effect) => typeof effect === "string");
}

/** In a few words, where some steps are sure to lead. */
export function gist(view: View, script: Script, steps: Step[] | undefined): string {
  const effects = (steps ?? []).filter((step) => !step.if).flatMap((step) => effectsOf(view, script, step));
  return effects.slice(-2).join(", ");
}
