import { t } from "../../../../i18n";
import { Line, Switch, WholeName } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import type { EditorState } from "../editorState";
import { flagsOf, withFlagRenamed } from "../plan/flags";
import { unused } from "../plan/tags";
import type { Find } from "../types.gen";

const MOST_FINDS = 12;
const LONGEST_LINE = 200;

export function Finds({ editor }: { editor: EditorState }) {
  const plan = editor.plan.value;
  const { finds } = plan.heading;
  const set = (all: Find[], field?: string) =>
    editor.edit({ ...plan, heading: { ...plan.heading, finds: all } }, field);
  const form = (find: Find, at: number) => {
    const change = (part: Partial<Find>, field?: string) =>
      set(
        finds.map((each) => (each === find ? { ...find, ...part } : each)),
        field,
      );
    const others = flagsOf(plan).filter((name) => name !== find.name);
    const rename = (name: string) =>
      editor.edit(withFlagRenamed(plan, find.name, others.includes(name) ? unused(name, others) : name));
    return (
      <div key={at} class="stack trigger-answer">
        <WholeName label={t("Find {number}", { number: at + 1 })} value={find.name} set={rename} />
        <Line
          label={t("What players read about it")}
          value={find.text}
          most={LONGEST_LINE}
          set={(text) => change({ text }, `find ${at}`)}
        />
        <Switch
          label={t("The campaign remembers it")}
          icon="scroll-unfurled"
          value={find.keep}
          set={(keep) => change({ keep })}
        />
        <Switch
          label={t("New heroes start with it")}
          icon="swap-bag"
          value={find.assume}
          set={(assume) => change({ assume })}
        />
        <Button
          class="quiet"
          icon="trash-can"
          text={t("Delete “{name}”", { name: find.name })}
          onClick={() => set(finds.filter((each) => each !== find))}
        />
      </div>
    );
  };
  const add = () => set([...finds, { name: unused(t("a lucky charm"), flagsOf(plan)) }]);
  return (
    <>
      <h2>{t("Finds")}</h2>
      <p class="muted">
        {t(
          "A find is something to carry, such as a teddy bear. Hide it in any treasure, and let a trigger or an answer need it.",
        )}
      </p>
      {finds.map(form)}
      {finds.length < MOST_FINDS && <Button text={t("Add a find")} onClick={add} />}
    </>
  );
}
