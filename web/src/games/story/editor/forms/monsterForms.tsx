/** The cards of monsters and friends. */
import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { optionsOf } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import { addNamed, freshLabel } from "../document/adding";
import { isFilled, type Part, parts, text, valueAt } from "../document/data";
import { removeCard } from "../document/removing";
import { useEditor } from "../editorState";
import { AddByName } from "../fields/AskName";
import { onlyIf } from "../fields/Condition";
import { listing } from "../fields/Entries";
import { type Form, rare, when } from "../fields/Fields";
import { abilities, allies, approaches, foes, tokens } from "../fields/kinds";
import { optional } from "../fields/Optional";
import { PickMonster, plainCard } from "../fields/PickMonster";
import { pictured } from "../fields/Picture";
import { guessIcon } from "../fields/pictures";
import {
  bag,
  chips,
  count,
  dice,
  examples,
  LONGEST_LABEL,
  line,
  menu,
  otherNames,
  passage,
  preset,
  prose,
  tick,
} from "../fields/rows";
import type { Card, Phase, Special, Way } from "../types.gen";
import { reactions } from "./reactionForms";

const WAY: Form<Way> = {
  label: pictured(line(t("What they can say or do"), { most: LONGEST_LABEL }), { isOptional: true }),
  icon: null,
  check: chips(t("It tests"), abilities),
  say: passage(t("If it works, and ends the fight")),
  reply: passage(t("If it works, but the monster fights on")),
  fail: passage(t("If it goes wrong")),
  pay: rare(count(t("The gold that it costs"), 0, 2000)),
  if: rare(onlyIf()),
  approach: rare(chips(t("The kind of idea that means this"), approaches)),
  examples: rare(examples(t("Other ways that a child might say it"))),
};

const SPECIAL: Form<Special> = {
  name: pictured(line(t("The move’s name"))),
  icon: null,
  warning: passage(t("The warning, a round ahead, with a hint at how to stop it")),
  say: passage(t("When it comes")),
  damage: dice(t("It hurts"), ["", t("Not at all")]),
  foiled_by: chips(t("The kinds of idea that stop it"), approaches),
  foiled: passage(t("When it is stopped")),
  everyone: rare(tick(t("It is aimed at everyone"), { icon: "three-friends" })),
  stun: rare(tick(t("Whoever it catches misses a turn"), { icon: "knocked-out-stars" })),
  dodge: rare(chips(t("A roll that dodges it"), abilities)),
  monsters: rare(bag(t("It calls for help from"), foes, 4)),
};

const PHASE: Form<Phase> = {
  title: pictured(line(t("The stage’s title")), { isOptional: true }),
  icon: null,
  say: passage(t("As it begins")),
  special: optional({
    form: SPECIAL,
    add: t("Add a special move"),
    delete: t("Delete the special move"),
    fresh: () => ({
      name: t("The Big Stomp"),
      icon: "boot-prints",
      warning: t("It lifts one enormous foot."),
      say: t("STOMP!"),
      damage: "d4",
    }),
  }),
};

const isFoe = (card: Part) => card.label !== "ally";
const forFoes = (key: string) => (card: Part) => isFoe(card) || isFilled(card[key]);

const CARD: Form<Card> = {
  name: pictured(line(t("Its name"))),
  icon: null,
  text: prose(t("A line about it, which may hint at its weakness")),
  label: menu(t("It is"), () => [
    ["", t("A monster")],
    ["boss", t("A boss")],
    ["ally", t("A friend, who fights on their side")],
  ]),
  hp: count(t("Its health, against one player (6 is a short fight)"), 1, 200, 5),
  to_hit: preset(t("It hits"), t("The least that it must roll, of 20"), [
    ["17", t("Hardly ever")],
    ["14", t("Sometimes")],
    ["11", t("Half the time")],
    ["8", t("Often")],
  ]),
  damage: dice(t("Its hits hurt")),
  beaten: passage(t("When it is knocked out")),
  gives_up: when(forFoes("gives_up"), passage(t("When an idea makes it give up"))),
  ways: when(
    forFoes("ways"),
    listing({
      heading: t("Ways to talk it round"),
      icon: "chat-bubble",
      form: WAY,
      add: {
        text: t("Add a way"),
        fresh: (story, at) => ({
          label: freshLabel(parts(valueAt(story, at)), t("Ask it nicely")),
          check: "WIS",
          say: t("Nobody has ever asked before. Off it goes."),
        }),
      },
    }),
  ),
  reactions: when(forFoes("reactions"), reactions(40)),
  phases: when(
    (card) => card.label === "boss" || isFilled(card.phases),
    listing({
      heading: t("Stages of the fight"),
      about: t("Each takes an equal share of its health. A boss with none gets two ordinary ones."),
      icon: "crowned-skull",
      form: PHASE,
      most: 3,
      add: { text: t("Add a stage"), fresh: () => ({ title: t("Now it is really cross") }) },
    }),
  ),
  gold: rare(count(t("The gold that it leaves"), 0, 2000)),
  loot: rare(bag(t("The treasure that it leaves"), tokens)),
  friend: rare(
    menu(t("If they are kind to it, it joins them as"), (editor, at) => [
      ["", t("Nobody")],
      ...optionsOf(allies(editor, at)),
    ]),
  ),
  named: rare(tick(t("Its name has no “the” before it"), { icon: "quill-ink" })),
  also: rare(otherNames),
  hp_per_hero: rare(count(t("Extra health for each extra player"), 0, 50)),
  resolve: rare(count(t("How many arguments or ideas wear it out, for one player"), 1, 20)),
  arm: rare(count(t("Armour"), 0, 10)),
  speed: rare(count(t("Feet that it moves in a turn (usually 6)"), 0, 120)),
  range: rare(count(t("Feet that its attack reaches (usually 6)"), 6, 120)),
  pounds: rare(count(t("Its weight in pounds (usually 100)"), 0, 100_000)),
  grabs: rare(tick(t("It grabs treasure that is lying about"), { icon: "grab" })),
};

function AddCard() {
  const editor = useEditor();
  const [isPicking, setPicking] = useState(false);
  const open = (id: string) => editor.seek(["monsters", id], true);
  const addFriend = (name: string) =>
    open(
      editor.edit((story) =>
        addNamed(story, ["monsters"], plainCard({ name, icon: guessIcon(name), label: "ally" })),
      ),
    );
  return (
    <div class="row wrap">
      <Button class="adds" text={t("Add a monster")} onClick={() => setPicking(true)} />
      <AddByName
        text={t("Add a friend")}
        title={t("A new friend")}
        label={t("Who is it?")}
        onName={addFriend}
      />
      {isPicking && (
        <PickMonster title={t("A new monster")} onPicked={open} onClose={() => setPicking(false)} />
      )}
    </div>
  );
}

export const monsters = listing({
  heading: t("Monsters and friends"),
  about: t(
    "To meet a monster, have a choice lead to a fight. For a friend, pick “A friend joins them” in any scene.",
  ),
  icon: "imp-laugh",
  form: CARD,
  aside: (card) => text(card.text),
  add: () => <AddCard />,
  remove: removeCard,
});
