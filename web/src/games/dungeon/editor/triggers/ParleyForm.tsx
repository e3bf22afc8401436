import { t } from "../../../../i18n";
import { Count, Menu, optionsOf, Prose, WholeName } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import type { EditorState } from "../editorState";
import { MOST_GOLD } from "../forms/TreasureForm";
import { findsOf } from "../plan/flags";
import type { Parley, Reply } from "../types.gen";
import { PickName } from "./pickers";
import { type Setter, Steps } from "./Steps";

const MOST_ANSWERS = 4;
const LONGEST_ANSWER = 100;

export const NEW_PARLEY: Parley = {
  who: t("A voice"),
  text: "",
  choices: [{ label: t("Yes") }, { label: t("No") }],
};

export function ParleyForm({
  editor,
  parley,
  set,
}: {
  editor: EditorState;
  parley: Parley;
  set: Setter<Parley>;
}) {
  const { choices } = parley;
  const { allies, monsters } = editor.box;
  const answer = (reply: Reply, at: number) => {
    const change: Setter<Partial<Reply>> = (part, field, plan) => {
      const all = choices.map((each, other) => (other === at ? { ...each, ...part } : each));
      set({ ...parley, choices: all }, field && `answer ${at} ${field}`, plan);
    };
    const isFree = at === choices.length - 1 && !reply.gold && !reply.needs;
    return (
      <div key={at} class="stack trigger-answer">
        <WholeName
          label={t("Answer {number}", { number: at + 1 })}
          value={reply.label}
          most={LONGEST_ANSWER}
          set={(label) => change({ label })}
        />
        {isFree ? (
          <small class="muted">{t("The last answer is free, and stands if nobody votes.")}</small>
        ) : (
          <div class="pair">
            <Count
              label={t("It costs, in gold")}
              value={reply.gold}
              least={0}
              most={MOST_GOLD}
              usual={0}
              set={(gold) => change({ gold }, "gold")}
            />
            <PickName
              label={t("It needs the find")}
              names={findsOf(editor.plan.value)}
              value={reply.needs}
              none={t("None")}
              set={(needs) => change({ needs })}
            />
          </div>
        )}
        <Steps editor={editor} steps={reply.do} set={(steps, ...rest) => change({ do: steps }, ...rest)} />
        {choices.length > 1 && (
          <Button
            class="quiet"
            icon="trash-can"
            text={t("Delete answer {number}", { number: at + 1 })}
            onClick={() => set({ ...parley, choices: choices.filter((_, other) => other !== at) })}
          />
        )}
      </div>
    );
  };
  const add = () =>
    set({ ...parley, choices: [...choices.slice(0, -1), { label: t("Perhaps") }, ...choices.slice(-1)] });
  return (
    <>
      <div class="pair">
        <WholeName label={t("Who speaks")} value={parley.who} set={(who) => set({ ...parley, who })} />
        <Menu
          label={t("Their face")}
          value={parley.face ?? ""}
          options={[["", t("None")], ...optionsOf({ ...allies, ...monsters })]}
          set={(face) => set({ ...parley, face: face || undefined })}
        />
      </div>
      <Prose
        label={t("What they say")}
        value={parley.text}
        set={(text) => set({ ...parley, text }, "speech")}
      />
      {choices.map(answer)}
      {choices.length < MOST_ANSWERS && <Button text={t("Add an answer")} onClick={add} />}
    </>
  );
}
