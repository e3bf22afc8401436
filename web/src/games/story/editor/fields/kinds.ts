/** What there is to pick from, by id, each with a name and a picture. */
import { t } from "../../../../i18n";
import type { Kinds } from "../../../../library/fields";
import { capital } from "../../../../ui/words";
import { entries, type Part, text, type Value } from "../document/data";
import { memories, sceneAt } from "../document/plot";
import type { Source } from "./rows";

export const ABILITIES: Kinds = {
  STR: { name: t("Strength"), icon: "biceps" },
  WIS: { name: t("Wisdom"), icon: "brain" },
  DEX: { name: t("Dexterity"), icon: "acrobatic" },
};

export function kindsOf(table: Value, isWanted = (_: Part) => true): Kinds {
  const wanted = entries(table).filter(([, each]) => isWanted(each));
  return Object.fromEntries(
    wanted.map(([id, { name, icon }]) => [id, { name: capital(text(name)) || String(id), icon: text(icon) }]),
  );
}

export const flagName = (flag: string) => capital(flag.replace(/-/g, " "));

export const approaches: Source<Kinds> = ({ checked }) => checked.value?.box.approaches ?? {};
export const abilities: Source<Kinds> = () => ABILITIES;
export const things: Source<Kinds> = ({ story }, at) => kindsOf(sceneAt(story, at).things);
export const foes: Source<Kinds> = ({ story }) => kindsOf(story.monsters, (card) => card.label !== "ally");
export const allies: Source<Kinds> = ({ story }) => kindsOf(story.monsters, (card) => card.label === "ally");
export const tokens: Source<Kinds> = ({ checked }) => checked.value?.box.tokens ?? {};
export const carried: Source<Kinds> = (editor, at) => ({
  ...kindsOf(editor.story.finds),
  ...tokens(editor, at),
});
export const flags: Source<Kinds> = ({ story }) => ({
  ...kindsOf(story.finds),
  ...Object.fromEntries(memories(story).map((flag) => [flag, { name: flagName(flag), icon: "quill-ink" }])),
});
