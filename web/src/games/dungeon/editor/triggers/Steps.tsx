/** What a trigger, or an answer in a parley, does. */
import { catalogue } from "../../../../api/gameList";
import { t } from "../../../../i18n";
import { Count, Menu, type Option, Prose, WholeName } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import { Cross } from "../../../../ui/icons/Icon";
import type { EditorState } from "../editorState";
import { TreasureForm } from "../forms/TreasureForm";
import { findsOf, flagsOf, flagsSet, withFlagRenamed } from "../plan/flags";
import { LONGEST_GOAL } from "../plan/goal";
import type { Plan } from "../plan/plan";
import { isWord, stepsOf, targetsOf, UNPICKED, unused } from "../plan/tags";
import type { Effect } from "../types.gen";
import { PickName, PickThing } from "./pickers";
import { DEEDS, type Deed, wordOf } from "./words";

const MOST_STEPS = 20;
const MOST_AMOUNT = 20;

/** `field` names what is being typed in. `plan` is given if the map has changed too. */
export type Setter<T> = (value: T, field?: string, plan?: Plan) => void;

export function questOptions(): Option[] {
  const quests = (catalogue.value?.content ?? []).filter(({ kind }) => kind === "quest");
  return quests.map(({ name, title }) => [name, title]);
}

function fresh(plan: Plan, deed: Deed): Effect {
  if (isWord(deed)) {
    const [only, ...others] = targetsOf(plan, deed);
    return { [deed]: (deed !== "arrive" && others.length === 0 && only?.tag) || UNPICKED };
  }
  const usual = {
    give: { gold: 20 },
    harm: 1,
    heal: 1,
    set: unused(t("it has happened"), flagsOf(plan)),
    clear: flagsSet(plan)[0] ?? UNPICKED,
    goal: plan.heading.goal.text || UNPICKED,
    next: questOptions()[0]?.[0] ?? UNPICKED,
    say: "",
    win: "",
    lose: "",
  };
  return { [deed]: usual[deed] };
}

function Step({ editor, step, set }: { editor: EditorState; step: Effect; set: Setter<Effect> }) {
  const [plan, deed] = [editor.plan.value, wordOf(DEEDS, step) ?? "say"];
  const label = DEEDS[deed]("…");
  const flags = [...new Set([...flagsSet(plan), ...findsOf(plan)])];
  const pick = (value: unknown) => set({ [deed]: value });
  const type = (value: unknown) => set({ [deed]: value }, deed);
  if (isWord(deed)) {
    const point = (tag: string | undefined, next: Plan) => set({ [deed]: tag }, undefined, next);
    return <PickThing editor={editor} label={label} word={deed} value={step[deed]} set={point} />;
  }
  switch (deed) {
    case "give":
      return (
        <TreasureForm
          editor={editor}
          title={label}
          treasure={step.give}
          isGift
          set={(give = {}, field) => set({ give }, field)}
        />
      );
    case "harm":
    case "heal":
      return (
        <Count
          label={label}
          value={step[deed] ?? 1}
          least={1}
          most={MOST_AMOUNT}
          usual={1}
          set={(amount = 1) => type(amount)}
        />
      );
    case "set": {
      const old = step.set ?? "";
      const setters = plan.heading.triggers.flatMap(stepsOf).filter((each) => each.set === old);
      const isOwn = setters.length === 1 && !findsOf(plan).includes(old);
      const rename = (name: string) => (isOwn ? editor.edit(withFlagRenamed(plan, old, name)) : pick(name));
      return (
        <div class="stack">
          <WholeName label={t("Remember this flag, for other triggers")} value={old} set={rename} />
          {flags.length > 1 && (
            <PickName label={t("Or one that you have already")} names={flags} value={old} set={pick} />
          )}
        </div>
      );
    }
    case "clear":
      return <PickName label={label} names={flags} value={step.clear} set={pick} />;
    case "goal":
      return <WholeName label={label} value={step.goal ?? ""} most={LONGEST_GOAL} set={pick} />;
    case "next":
      return <Menu label={label} value={step.next ?? ""} options={questOptions()} set={pick} />;
    default: {
      const usual = { say: "", win: plan.heading.victory, lose: plan.heading.defeat };
      return <Prose label={label} value={step[deed]} placeholder={usual[deed]} set={type} />;
    }
  }
}

export function Steps({
  editor,
  steps = [],
  set,
}: {
  editor: EditorState;
  steps?: Effect[];
  set: Setter<Effect[]>;
}) {
  const without = (at: number) => steps.filter((_, other) => other !== at);
  const raised = (at: number) => [
    ...steps.slice(0, at - 1),
    steps[at] as Effect,
    ...without(at).slice(at - 1),
  ];
  return (
    <div class="stack">
      {steps.map((step, at) => (
        <div key={at} class="row trigger-step">
          <div class="grow">
            <Step
              editor={editor}
              step={step}
              set={(next, field, plan) =>
                set(
                  steps.map((each, other) => (other === at ? next : each)),
                  field && `${at} ${field}`,
                  plan,
                )
              }
            />
          </div>
          {at > 0 && (
            <Button
              class="quiet"
              aria-label={t("Move up number {number}", { number: at + 1 })}
              onClick={() => set(raised(at))}
            >
              ↑
            </Button>
          )}
          <Button
            class="quiet"
            aria-label={t("Take out number {number}", { number: at + 1 })}
            onClick={() => set(without(at))}
          >
            <Cross />
          </Button>
        </div>
      ))}
      {steps.length < MOST_STEPS && (
        <Menu
          label={steps.length ? t("And then") : t("What happens")}
          value=""
          options={[
            ["", t("Add one…")],
            ...Object.entries(DEEDS).map(([deed, words]): Option => [deed, words("…")]),
          ]}
          set={(deed) => set([...steps, fresh(editor.plan.value, deed as Deed)])}
        />
      )}
    </div>
  );
}
