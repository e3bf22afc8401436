/** An `if`, picked from lists. */
import { t } from "../../../../i18n";
import { Count, type Kinds, Menu, type Option, optionsOf } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import { Cross } from "../../../../ui/icons/Icon";
import { number, type Path } from "../document/data";
import { conditionOf, factOf, memories, termsOf } from "../document/plot";
import { type EditorState, useEditor } from "../editorState";
import type { Row } from "./Fields";
import { allies, flagName, kindsOf, tokens } from "./kinds";

const GOLD = "gold";

function facts(editor: EditorState): Option[] {
  const { story, checked } = editor;
  const each = (kinds: Kinds | undefined, word: string, group: string, words: (name: string) => string) =>
    optionsOf(kinds ?? {}).map(([id, name]): Option => [`${word} ${id}`.trim(), words(name), group]);
  const [plot, fight, party] = [t("In this story"), t("The last fight"), t("The party")];
  const has = (name: string) => t("They have: {name}", { name });
  return [
    ...each(kindsOf(story.finds), "", plot, has),
    ...memories(story).map((flag): Option => [flag, t("Remembered: {name}", { name: flagName(flag) }), plot]),
    ...each(allies(editor, []), "ally", plot, (name) => t("{name} is with them", { name })),
    ["fight-won", t("They won it by fighting"), fight],
    ["fight-talked", t("They talked their way out of it"), fight],
    ["fight-rescued", t("They had to be rescued"), fight],
    ...[2, 3, 4, 5].map(
      (count): Option => [`party ${count}`, t("There are at least {count} of them", { count }), party],
    ),
    [GOLD, t("They have enough gold"), party],
    ["flying", t("Somebody is flying"), party],
    ...each(checked.value?.box.tribes, "tribe", party, (name) => t("Somebody’s tribe is: {name}", { name })),
    ...each(tokens(editor, []), "has", t("Treasure"), has),
    ...each(checked.value?.box.spells, "spell", t("Spells"), (name) => t("Somebody knows: {name}", { name })),
  ];
}

function Condition({ label, at }: { label: string; at: Path }) {
  const editor = useEditor();
  const terms = termsOf(editor.get(at));
  const options = facts(editor);
  const termOf = (fact: string, isWanted = true) =>
    `${isWanted ? "" : "not "}${fact === GOLD ? `${GOLD} 10` : fact}`;
  const without = (index: number, ...instead: string[]) =>
    conditionOf(terms.flatMap((each, other) => (other === index ? instead : each)));
  const row = (term: string, index: number) => {
    const [fact, isWanted] = [factOf(term), factOf(term) === term];
    const gold = fact.startsWith(`${GOLD} `) ? number(fact.slice(GOLD.length)) : undefined;
    const change = (next: string, wanted = isWanted) => editor.set(at, without(index, termOf(next, wanted)));
    return (
      <div key={index} class="row removable term">
        <div class="grow">
          <Menu
            label={index === 0 ? label : t("And")}
            options={options}
            value={gold === undefined ? fact : GOLD}
            set={change}
          />
        </div>
        {gold !== undefined && (
          <Count
            label={t("Gold")}
            least={0}
            most={9999}
            usual={0}
            value={gold}
            set={(least) => editor.type(at, without(index, termOf(`${GOLD} ${least ?? 0}`, isWanted)))}
          />
        )}
        <Menu
          label={t("Is")}
          value={String(isWanted)}
          options={[
            ["true", t("true")],
            ["false", t("not true")],
          ]}
          set={(wanted) => change(fact, wanted === "true")}
        />
        <Button
          class="quiet"
          aria-label={t("Take out this condition")}
          onClick={() => editor.set(at, without(index))}
        >
          <Cross />
        </Button>
      </div>
    );
  };
  return (
    <div class="stack condition">
      {terms.map(row)}
      <Menu
        label={terms.length > 0 ? t("And") : label}
        value=""
        options={[["", terms.length > 0 ? t("Nothing else") : t("No condition")], ...options]}
        set={(fact) => editor.set(at, conditionOf([...terms, termOf(fact)]))}
      />
    </div>
  );
}

export const onlyIf = (label = t("Only if")): Row => ({ show: (at) => <Condition label={label} at={at} /> });
