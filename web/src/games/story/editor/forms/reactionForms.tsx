/** Written answers to the players' own ideas, in a scene or on a monster's card. */
import { t } from "../../../../i18n";
import { Switch } from "../../../../library/fields";
import { joined, listed } from "../../../../ui/words";
import { addRoll, removeRoll } from "../document/adding";
import { names, type Part, type Path, part, partAt } from "../document/data";
import { removeWithSteps } from "../document/removing";
import type { EditorState } from "../editorState";
import { onlyIf } from "../fields/Condition";
import { listing } from "../fields/Entries";
import { type Form, rare, when } from "../fields/Fields";
import { abilities, approaches, carried, things } from "../fields/kinds";
import { destinations } from "../fields/LeadsTo";
import { bag, chips, examples, tick, wordList } from "../fields/rows";
import { steps } from "../fields/Steps";
import { TryIdea } from "../fields/TryIdea";
import type { Reaction } from "../types.gen";

const isRolled = (answer: Part) => (answer.check ?? answer.pass ?? answer.fail) !== undefined;

/** The outcomes of a choice or a reaction. */
export const OUTCOME_ROWS = {
  do: when((answer) => !isRolled(answer) || answer.do !== undefined, steps(t("What happens"))),
  pass: when(isRolled, steps(t("If it works"))),
  fail: when(isRolled, steps(t("If it goes wrong"))),
};

const REACTION: Form<Reaction> = {
  approach: chips(t("The kind of idea"), approaches),
  about: when((_, at) => at[0] === "acts", chips(t("What it is about (none means anything)"), things)),
  examples: examples(t("To answer one particular idea, say it as a child might")),
  roll: {
    show(path, editor) {
      const at = path.slice(0, -1);
      const set = (isOn: boolean) => editor.edit((story) => (isOn ? addRoll : removeRoll)(partAt(story, at)));
      return (
        <Switch
          label={t("It needs a roll of the dice")}
          icon="rolling-dices"
          value={isRolled(part(editor.get(at)))}
          set={set}
        />
      );
    },
  },
  ...OUTCOME_ROWS,
  weakness: when(
    (reaction, at) => at[0] === "monsters" || reaction.weakness,
    tick(t("This is its weakness, and counts double"), { icon: "bullseye" }),
  ),
  words: rare(wordList(t("It fits any idea that has one of these words"))),
  with: rare(bag(t("The idea must use one of these"), carried)),
  check: when(isRolled, rare(chips(t("The roll, if not the usual one for that kind of idea"), abilities))),
  if: rare(onlyIf()),
};

function titleOf(reaction: Part, at: Path, editor: EditorState): string {
  const named = (ids: string[], kinds = approaches(editor, at)) =>
    listed(
      ids.map((id) => kinds[id]?.name ?? id),
      "or",
    );
  const parts = [
    named(names(reaction.approach)),
    named(names(reaction.about), things(editor, at)),
    named(names(reaction.with), carried(editor, at)),
  ];
  return names(reaction.examples)[0] ?? (joined(parts, " · ") || t("Any idea"));
}

export const reactions = (most: number) =>
  listing({
    heading: t("Their own ideas"),
    about: t(
      "Children can try anything, and always get an answer. Write your own for the ideas that you expect.",
    ),
    icon: "light-bulb",
    form: REACTION,
    most,
    title: titleOf,
    aside: destinations,
    above: (at) => <TryIdea at={at} />,
    add: {
      text: t("Add an answer"),
      fresh: () => ({ approach: "befriend", do: [{ say: t("It works beautifully.") }] }),
    },
    remove: removeWithSteps,
  });
