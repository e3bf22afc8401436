/** Scenes, their choices, and the acts that hold them. */
import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Line, WholeName } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import { toast } from "../../../../ui/Toasts";
import { joined } from "../../../../ui/words";
import {
  addRoll,
  addSceneAfter,
  fightOnArrival,
  freshAct,
  freshChoice,
  removeRoll,
} from "../document/adding";
import {
  isFilled,
  isOn,
  list,
  names,
  type Part,
  type Path,
  partAt,
  put,
  text,
  valueAt,
} from "../document/data";
import { isFight, sceneAt, spotOf, stepsIn } from "../document/plot";
import { removeAct, removeScene, removeWithSteps, renameScene } from "../document/removing";
import { useEditor } from "../editorState";
import { AddByName, NEW_SCENE } from "../fields/AskName";
import { onlyIf } from "../fields/Condition";
import { listing } from "../fields/Entries";
import { Fields, type Form, type Row, rare, when } from "../fields/Fields";
import { ABILITIES, approaches, things } from "../fields/kinds";
import { destinations } from "../fields/LeadsTo";
import { PickMonster } from "../fields/PickMonster";
import { pictured } from "../fields/Picture";
import { Chips, chips, count, examples, LONGEST_LABEL, line, passage, prose, tick } from "../fields/rows";
import { steps } from "../fields/Steps";
import type { Act, Award, Option, Scene } from "../types.gen";
import { place, thingsOnTheMap } from "./placeForms";
import { OUTCOME_ROWS, reactions } from "./reactionForms";

const roll: Row = {
  show(at, editor) {
    const set = (check: string[]) =>
      editor.edit((story) => {
        put(story, at, check);
        (check.length > 0 ? addRoll : removeRoll)(partAt(story, at.slice(0, -1)));
      });
    return (
      <Chips
        label={t("If it needs a roll of the dice, it tests")}
        kinds={ABILITIES}
        value={names(editor.get(at))}
        set={set}
      />
    );
  },
};

const CHOICE: Form<Option> = {
  label: pictured(line(t("What they can choose to do"), { most: LONGEST_LABEL }), { isOptional: true }),
  icon: null,
  check: roll,
  ...OUTCOME_ROWS,
  if: onlyIf(t("Offer this choice only if")),
  repeat: rare(tick(t("It can be chosen again and again"), { icon: "cycle" })),
  pay: rare(count(t("The gold that it costs"), 0, 2000)),
  approach: rare(chips(t("The kind of idea that means this choice"), approaches)),
  about: rare(chips(t("What it is about"), things)),
  examples: rare(examples(t("Other ways that a child might say it"))),
};

/** A place that was named after its scene keeps that name. */
const title: Row = {
  show(at, editor) {
    const set = (typed: string) =>
      editor.edit((story) => {
        const scene = sceneAt(story, at);
        const name = ["tiles", text(scene.tile), "name"];
        if (valueAt(story, name) === scene.title) put(story, name, typed);
        scene.title = typed;
      }, at.join());
    return <Line label={t("The scene’s title")} value={text(editor.get(at))} set={set} />;
  },
};

const id: Row = {
  show(at, editor) {
    const set = (name: string) => {
      if (name === editor.get(at)) return;
      if (spotOf(editor.story, name)) toast(t("Another scene has that id."));
      else editor.edit((story) => renameScene(story, sceneAt(story, at), name));
    };
    return <WholeName label={t("Its id in the file")} value={text(editor.get(at))} set={set} />;
  },
};

function AddFight({ scene }: { scene: Path }) {
  const [isPicking, setPicking] = useState(false);
  return (
    <>
      <Button class="adds" text={t("Start the scene with a fight")} onClick={() => setPicking(true)} />
      {isPicking && (
        <PickMonster
          title={t("Who do they fight?")}
          withOwn
          use={(story, card) => fightOnArrival(story, scene, card)}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

const hasFight = (scene: Part) => stepsIn(scene).some(isFight);
const moment = (label: string) => steps(label, { isOptional: true });
const rareMoment = (key: string, label: string) => rare(moment(label), (scene) => !isFilled(scene[key]));

const SCENE: Form<Scene> = {
  title: pictured(title, { isOptional: true }),
  icon: null,
  aloud: passage(t("What is read out as they arrive"), t("Where are they, and what is the matter?")),
  tile: place,
  things: thingsOnTheMap,
  enter: rareMoment("enter", t("Straight after they arrive")),
  choices: listing({
    heading: t("Choices"),
    icon: "direction-signs",
    form: CHOICE,
    opensFirst: true,
    aside: destinations,
    add: { text: t("Add a choice"), fresh: (story, at) => freshChoice(story, sceneAt(story, at)) },
    remove: removeWithSteps,
  }),
  fight: when((scene) => !hasFight(scene), { show: (at) => <AddFight scene={at.slice(0, -1)} /> }),
  defeated: when(
    (scene) => hasFight(scene) || isFilled(scene.defeated),
    moment(t("After the fight, however it went")),
  ),
  solved: when(
    (scene) => stepsIn(scene).some((step) => isOn(step.puzzle)) || isFilled(scene.solved),
    moment(t("After the puzzle")),
  ),
  reactions: reactions(60),
  onward: rareMoment("onward", t("When an idea of their own gets them past, whatever it was")),
  search: rareMoment("search", t("If they search")),
  again: rareMoment("again", t("When they come back")),
  secret: rare(prose(t("A note that only a human game master sees"))),
  id: rare(id),
};

export function AddScene({ after }: { after: Path }) {
  const editor = useEditor();
  const from = text(editor.get([...after, "title"]));
  const add = (name: string) =>
    editor.seek([...editor.edit((story) => addSceneAfter(story, after, name)), "aloud"], true);
  return (
    <AddByName
      text={t("Add a scene")}
      {...NEW_SCENE}
      about={t("A choice in “{title}” will lead there.", { title: from })}
      onName={add}
    />
  );
}

export function SceneForm({ at }: { at: Path }) {
  const editor = useEditor();
  const title = text(editor.get([...at, "title"]));
  const remove = () =>
    editor.remove((story) => joined([t("“{title}” is deleted.", { title }), removeScene(story, at)]));
  return (
    <>
      <Fields form={SCENE} at={at} more={t("More about the scene")} />
      {list(editor.get(at.slice(0, -1))).length > 1 && (
        <div class="row entry-tools">
          <Button class="quiet" icon="trash-can" text={t("Delete this scene")} onClick={remove} />
        </div>
      )}
    </>
  );
}

const AWARD: Form<Award> = {
  for: line(t("What they did"), { most: LONGEST_LABEL }),
  xp: count(t("Experience points (100 reaches level 1)"), 0, 5500, 0),
  if: onlyIf(),
};

function AddLastScene({ at }: { at: Path }) {
  return <AddScene after={[...at, Math.max(0, list(useEditor().get(at)).length - 1)]} />;
}

const ACT: Form<Act> = {
  title: line(t("The act’s title")),
  scenes: listing({
    heading: t("Its scenes"),
    about: t("The act starts with the first."),
    icon: "open-book",
    least: 1,
    form: {
      open: {
        show: (at, editor) => (
          <Button text={t("Open this scene")} onClick={() => editor.seek(at.slice(0, -1))} />
        ),
      },
    },
    isPartial: true,
    add: (at) => <AddLastScene at={at} />,
    remove: removeScene,
  }),
  recap: rare(passage(t("The story so far, for a party that comes back another day"))),
  xp: rare(
    listing({
      heading: t("Rewards at the end of the act"),
      icon: "ribbon-medal",
      form: AWARD,
      title: (award) => text(award.for),
      add: { text: t("Add a reward"), fresh: () => ({ for: t("Being brave"), xp: 50 }) },
    }),
  ),
};

export const acts = listing({
  heading: t("Acts"),
  about: t(
    "A long story is told in acts, one after another, with a rest in between. A short one needs only one.",
  ),
  icon: "drama-masks",
  form: ACT,
  least: 1,
  opensFirst: true,
  add: { text: t("Add an act"), fresh: freshAct },
  remove: removeAct,
});
