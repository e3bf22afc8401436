import { t } from "../../../../i18n";
import { LEVELS } from "../../../../library/controls";
import { Bag, Count, Line, Menu, optionsOf, Prose, Switch } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import type { EditorState } from "../editorState";
import { isPlainGoal, LONGEST_GOAL, PLAIN_GOALS } from "../plan/goal";
import type { Heading } from "../plan/plan";
import { MOST_HEROES } from "../triggers/pickers";
import { questOptions } from "../triggers/Steps";
import { MOST_DAMAGE } from "./PieceForm";
import { MOST_GOLD } from "./TreasureForm";

const LONGEST_LINE = 200;
const MOST_ROAMERS = 20;
const USUAL_ROUNDS = 5;
const GOALS = [
  {
    kind: "slay",
    name: t("Slay"),
    icon: "crowned-skull",
    needs: t("Slay the boss. With no boss, slay every monster."),
  },
  {
    kind: "fetch",
    name: t("Fetch"),
    icon: "cut-diamond",
    needs: t("Find every prize, and carry it to the way out if there is one. Taking it raises the alarm."),
  },
  {
    kind: "rescue",
    name: t("Rescue"),
    icon: "person",
    needs: t("Lead every captive to the way out. Freeing one raises the alarm."),
  },
  { kind: "escape", name: t("Escape"), icon: "exit-door", needs: t("Get every hero to the way out.") },
  { kind: "special", name: t("Other"), icon: "lever", needs: t("One of your triggers wins the quest.") },
] as const;
const TUNINGS = [
  ["hero_life", t("Extra life for each hero, in a party of"), -20, 40],
  ["boss_life", t("Extra life for each boss, against a party of"), -20, 40],
  ["monster_life", t("Extra life for other monsters, in per cent, against a party of"), -50, 100],
  ["monster_dice", t("Extra attack dice for every monster, against a party of"), -3, 4],
] as const;
const UNTUNED = Array.from({ length: MOST_HEROES }, () => 0);

export function QuestForm({ editor }: { editor: EditorState }) {
  const { heading } = editor.plan.value;
  const { goal, pursuit } = heading;
  const set = (part: Partial<Heading>, field = Object.keys(part).join()) =>
    editor.edit({ ...editor.plan.value, heading: { ...heading, ...part } }, field);
  const isOwnText = !isPlainGoal(editor.plan.value, editor.monsterNames);
  const hasAlarm = goal.kind === "fetch" || goal.kind === "rescue";
  return (
    <div class="stack">
      <Line label={t("Title")} value={heading.title} set={(title) => set({ title })} />
      <fieldset class="goals" aria-label={t("The goal")}>
        {GOALS.map(({ kind, name, icon }) => (
          <Button
            key={kind}
            icon={icon}
            text={name}
            aria-pressed={goal.kind === kind}
            onClick={() => set({ goal: { kind, text: isOwnText ? goal.text : PLAIN_GOALS[kind] } }, "")}
          />
        ))}
      </fieldset>
      <p class="muted">{GOALS.find(({ kind }) => kind === goal.kind)?.needs}</p>
      <Line
        label={t("The goal, as players see it")}
        value={goal.text}
        most={LONGEST_GOAL}
        set={(text) => set({ goal: { ...goal, text } })}
      />
      <div class="pair">
        <Menu
          label={t("Level")}
          value={String(heading.level)}
          options={LEVELS.map((level) => [String(level), t("Level {level}", { level })])}
          set={(level) => set({ level: Number(level) })}
        />
        <Count
          label={t("Gold for each winner")}
          value={heading.reward}
          least={0}
          most={MOST_GOLD}
          usual={0}
          set={(reward = 0) => set({ reward })}
        />
      </div>
      <Menu
        label={t("Scenery")}
        value={heading.scenery}
        options={[
          ["stone", t("Stone and torchlight")],
          ["seaside", t("The seaside")],
        ]}
        set={(scenery) => set({ scenery: scenery as Heading["scenery"] }, "")}
      />

      <h2>{t("The story")}</h2>
      <Menu
        label={t("Written in")}
        value={heading.language}
        options={Object.keys({ ...editor.languages, [heading.language]: "" }).map((tag) => [
          tag,
          editor.languages[tag] ?? tag,
        ])}
        set={(language) => set({ language }, "")}
      />
      <Prose
        label={t("Opening")}
        value={heading.intro}
        placeholder={t("Who needs the heroes, and why?")}
        set={(intro) => set({ intro })}
      />
      {(hasAlarm || heading.alarm) && (
        <Prose label={t("When the alarm is raised")} value={heading.alarm} set={(alarm) => set({ alarm })} />
      )}
      <Prose label={t("If they win")} value={heading.victory} set={(victory) => set({ victory })} />
      <Prose label={t("If they lose")} value={heading.defeat} set={(defeat) => set({ defeat })} />
      <Line
        label={t("A line for the lobby")}
        value={heading.blurb}
        most={LONGEST_LINE}
        placeholder={goal.text}
        set={(blurb) => set({ blurb })}
      />

      <h2>{t("Dangers")}</h2>
      <Bag
        label={t("Roaming monsters, which a search may bring")}
        value={heading.roamers}
        kinds={editor.box.monsters}
        most={MOST_ROAMERS}
        set={(roamers) => set({ roamers }, "")}
      />
      <Count
        label={t("Damage from a trap")}
        value={heading.trap_damage}
        least={1}
        most={MOST_DAMAGE}
        usual={1}
        set={(trap_damage = 1) => set({ trap_damage })}
      />
      {(hasAlarm || goal.kind === "escape" || pursuit) && (
        <Switch
          label={hasAlarm ? t("Pursuit after the alarm") : t("Pursuit from the start")}
          icon="wolf-head"
          value={!!pursuit}
          set={(on) => set({ pursuit: on ? { monster: "orc", every: USUAL_ROUNDS } : null }, "")}
        />
      )}
      {pursuit && (
        <>
          <div class="pair">
            <Menu
              label={t("Pursuer")}
              value={pursuit.monster}
              options={optionsOf(editor.box.monsters)}
              set={(monster) => set({ pursuit: { ...pursuit, monster } }, "")}
            />
            <Count
              label={t("Rounds between them")}
              value={pursuit.every}
              least={2}
              most={50}
              usual={USUAL_ROUNDS}
              set={(every = USUAL_ROUNDS) => set({ pursuit: { ...pursuit, every } }, "every")}
            />
          </div>
          <Prose
            label={t("Read aloud when one comes")}
            value={pursuit.text}
            set={(text) => set({ pursuit: { ...pursuit, text } })}
          />
        </>
      )}

      <h2>{t("The advanced rules")}</h2>
      <Menu
        label={t("It is played under")}
        value={heading.rules ?? ""}
        options={[
          ["", t("The advanced rules, if it has triggers")],
          ["advanced", t("The advanced rules only")],
          ["either", t("Both sets of rules")],
        ]}
        set={(rules) => set({ rules: (rules || null) as Heading["rules"] }, "")}
      />
      {TUNINGS.map(([knob, label, least, most]) => {
        const all = heading.tuning?.[knob] ?? UNTUNED;
        const tune = (at: number, life = 0) =>
          set(
            { tuning: { ...heading.tuning, [knob]: all.map((each, other) => (other === at ? life : each)) } },
            `${knob} ${at}`,
          );
        return (
          <fieldset key={knob} class="labelled">
            <legend>{label}</legend>
            <div class="by-party">
              {all.map((life, at) => (
                <Count
                  key={at}
                  label={String(at + 1)}
                  value={life || undefined}
                  least={least}
                  most={most}
                  usual={0}
                  set={(next) => tune(at, next)}
                />
              ))}
            </div>
          </fieldset>
        );
      })}

      <h2>{t("Afterwards")}</h2>
      <Line
        label={t("Part of the campaign")}
        value={heading.campaign}
        placeholder={t("None")}
        set={(campaign) => set({ campaign })}
      />
      <Switch
        label={t("Winners go up a level")}
        icon="upgrade"
        value={heading.promotes}
        set={(promotes) => set({ promotes }, "")}
      />
      <Menu
        label={t("The next quest")}
        value={heading.next ?? ""}
        options={[["", t("None")], ...questOptions()]}
        set={(next) => set({ next: next || null })}
      />
    </div>
  );
}
