/** What happens: words to read out, their effects, and where they lead. */
import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Bag, Menu, type Option } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import { Cross } from "../../../../ui/icons/Icon";
import { addFind, addStep } from "../document/adding";
import {
  asList,
  move,
  names,
  type Part,
  type Path,
  part,
  parts,
  put,
  text,
  type Value,
  valueAt,
} from "../document/data";
import { exitOf, freshFlag, isFight } from "../document/plot";
import { removeWithSteps } from "../document/removing";
import { type EditorState, useEditor } from "../editorState";
import type { Step } from "../types.gen";
import { AskName, NEW_ITEM } from "./AskName";
import { onlyIf } from "./Condition";
import { Fields, type Form, type Row, when } from "./Fields";
import { allies, flags, tokens } from "./kinds";
import { Fight, LeadsTo } from "./LeadsTo";
import { guessIcon } from "./pictures";
import { bag, count, dice, line, passage, prose, tick } from "./rows";

export const NAME_BLANK = "{name}";

/** `at` is the path of a step's `set`. */
function Gains({ at }: { at: Path }) {
  const editor = useEditor();
  const [asking, setAsking] = useState<"item" | "memory">();
  const value = names(editor.get(at));
  const add = (make: (story: Part) => string) =>
    editor.edit((story) => put(story, at, [...value, make(story)]));
  const close = () => setAsking(undefined);
  const extra = [
    { name: t("A new item…"), pick: () => setAsking("item") },
    { name: t("Something new to remember…"), pick: () => setAsking("memory") },
  ];
  return (
    <>
      <Bag
        label={t("They find, or the story remembers")}
        kinds={flags(editor, at)}
        most={99}
        value={value}
        set={(all) => editor.set(at, all)}
        extra={extra}
      />
      {asking === "item" && (
        <AskName
          {...NEW_ITEM}
          onName={(name) => add((story) => addFind(story, name, guessIcon(name)))}
          onClose={close}
        />
      )}
      {asking === "memory" && (
        <AskName
          title={t("Something to remember")}
          label={t("What has happened?")}
          about={t(
            "Such as “The cat is our friend”. Players do not see it, but later choices and endings can depend on it.",
          )}
          onName={(name) => add((story) => freshFlag(story, name))}
          onClose={close}
        />
      )}
    </>
  );
}

interface Effect {
  offer: string;
  /** What it starts as. */
  fresh: Value;
  row: Row;
  isOffered?(editor: EditorState, at: Path): unknown;
}

const hasAllies = (editor: EditorState) => Object.keys(allies(editor, [])).length > 0;
const statement = (words: string): Row => ({ show: () => <p class="statement">{words}</p> });

const EFFECTS = {
  set: {
    offer: t("They find an item, or the story remembers something"),
    fresh: [],
    row: { show: (at) => <Gains at={at} /> },
  },
  clear: {
    offer: t("They lose an item, or the story forgets something"),
    fresh: [],
    row: bag(t("They lose, or the story forgets"), flags),
  },
  give: { offer: t("They get treasure"), fresh: [], row: bag(t("Treasure that they get"), tokens) },
  take: { offer: t("They lose treasure"), fresh: [], row: bag(t("Treasure that they lose"), tokens) },
  gold: {
    offer: t("They get or lose gold"),
    fresh: 5,
    row: count(t("Gold for each of them (with a minus, it is taken)"), -2000, 2000, 0),
  },
  hurt: { offer: t("Somebody is hurt"), fresh: "d2", row: dice(t("It hurts")) },
  heal: { offer: t("Somebody feels better"), fresh: "d4", row: dice(t("It heals")) },
  ally: {
    offer: t("A friend joins them"),
    fresh: [],
    row: bag(t("Who joins them"), allies),
    isOffered: hasAllies,
  },
  leave: { offer: t("A friend leaves"), fresh: [], row: bag(t("Who leaves"), allies), isOffered: hasAllies },
  vendor: {
    offer: t("The shop opens"),
    fresh: true,
    row: statement(t("The shop opens")),
    isOffered: ({ story }) => story.vendor,
  },
  puzzle: {
    offer: t("The puzzle is shown"),
    fresh: true,
    row: statement(t("The puzzle is shown")),
    isOffered: ({ story }, at) => story.puzzle && at[0] === "acts",
  },
  by: { offer: t("Somebody says these words"), fresh: t("A voice"), row: line(t("Who says it")) },
  secret: { offer: t("A game master gets a note"), fresh: "", row: prose(t("A note for a game master")) },
  if: { offer: t("All this happens only if…"), fresh: "", row: onlyIf(t("All this happens only if")) },
} satisfies Partial<Record<keyof Step, Effect>>;

type EffectKey = keyof typeof EFFECTS;

function effect(key: EffectKey): Row {
  const { offer, row } = EFFECTS[key];
  return when((step) => step[key] !== undefined, {
    show: (at, editor) => (
      <div class="row removable effect">
        <div class="grow">{row.show(at, editor)}</div>
        <Button
          class="quiet"
          aria-label={t("Take out {name}", { name: offer })}
          onClick={() => editor.edit((story) => removeWithSteps(story, at))}
        >
          <Cross />
        </Button>
      </div>
    ),
  });
}

const whatElse: Row = {
  show(path, editor) {
    const at = path.slice(0, -1);
    const offered = Object.entries<Effect>(EFFECTS).filter(
      ([key, { isOffered }]) =>
        editor.get([...at, key]) === undefined && (!isOffered || isOffered(editor, at)),
    );
    const add = (key: string) => {
      const { fresh } = EFFECTS[key as EffectKey];
      editor.set([...at, key], Array.isArray(fresh) ? [] : fresh);
    };
    return (
      <Menu
        label={t("What else happens")}
        value=""
        options={[["", t("Add something…")], ...offered.map(([key, { offer }]): Option => [key, offer])]}
        set={add}
      />
    );
  },
};

/** Only the last step leads on, or one that may be skipped, and none once a fight has begun. */
function mayLead(step: Part, at: Path, story: Part): boolean {
  if (exitOf(step)) return true;
  const [steps, index] = [parts(asList(valueAt(story, at.slice(0, -1)))), Number(at.at(-1))];
  const isFighting = steps
    .slice(0, index + 1)
    .some((each) => isFight(each) && (each === step || !text(each.if)));
  return at[0] === "acts" && !isFighting && (index >= steps.length - 1 || step.if !== undefined);
}

const STEP: Form<Step> = {
  if: effect("if"),
  say: passage(t("What is read out"), t("Write {blank} for whoever did it.", { blank: NAME_BLANK })),
  by: effect("by"),
  secret: effect("secret"),
  set: effect("set"),
  clear: effect("clear"),
  gold: effect("gold"),
  take: effect("take"),
  give: effect("give"),
  heal: effect("heal"),
  hurt: effect("hurt"),
  everyone: when(
    (step) => step.give ?? step.heal ?? step.hurt ?? step.everyone,
    tick(t("For everyone, not just whoever did it"), { icon: "three-friends" }),
  ),
  ally: effect("ally"),
  leave: effect("leave"),
  vendor: effect("vendor"),
  puzzle: effect("puzzle"),
  whatElse,
  monsters: when(isFight, { show: (at) => <Fight at={at} /> }),
  go: when(mayLead, { show: (at) => <LeadsTo at={at.slice(0, -1)} /> }),
  end: null,
};

function Steps({ label, at, isOptional }: { label: string; at: Path; isOptional: boolean }) {
  const editor = useEditor();
  const steps = asList(editor.get(at));
  // The first change to a blank step makes it.
  const shown = steps.length > 0 || isOptional ? steps : [part(undefined)];
  const add = () => editor.seek([...at, editor.edit((story) => addStep(story, at))], true);
  const tools = (index: number) => {
    const here = [...at, index];
    const remove = () => editor.remove((story) => t("That part is deleted.") + removeWithSteps(story, here));
    return (
      <div class="row wrap entry-tools">
        {index > 0 && (
          <Button
            class="quiet"
            text={t("Earlier")}
            onClick={() => editor.edit((story) => move(story, here, -1))}
          />
        )}
        <Button class="quiet" text={t("Take out this part")} onClick={remove} />
      </div>
    );
  };
  return (
    <fieldset class={`steps-form steps-${at.at(-1)}`}>
      <legend>{label}</legend>
      {shown.map((_, index) => (
        <div key={index} class="step">
          <Fields form={STEP} at={[...at, index]} />
          {(isOptional || steps.length > 1) && tools(index)}
        </div>
      ))}
      <Button
        class="quiet adds"
        text={shown.length > 0 ? t("Add another part") : t("Write something")}
        onClick={add}
      />
    </fieldset>
  );
}

export const steps = (label: string, { isOptional = false } = {}): Row => ({
  nests: true,
  show: (at) => <Steps label={label} at={at} isOptional={isOptional} />,
});
