/** How a quest is saved. The server writes its text, and checks it on the way. */

import { signal } from "@preact/signals";
import { t } from "../../../i18n";
import { ask } from "../../../library/api";
import { Autosave, type SavedFile, type Unsaved } from "../../../library/autosave";
import { stored } from "../../../ui/browser/stored";
import type { Square } from "../play/board/squares";
import type { EditorState } from "./editorState";
import { draftOf, type Plan, planOf } from "./plan/plan";
import type { Draft, OpenQuest, WrittenQuest } from "./types.gen";

const LONGEST_TITLE = 60;
// Translators: it follows the title of a copied quest.
const MY_COPY = ` ${t("(my copy)")}`;

const unsaved = stored<Unsaved<Draft>[]>("unsaved-quests", []);

export type Written = WrittenQuest & { plan: Plan; corner: Square };
export type QuestAutosave = Autosave<Plan, Draft>;

/** A copy gets a title of its own, and so does every step of its history. */
function copyOf({ plan: now, history }: EditorState, plan: Plan, original: SavedFile) {
  const { title } = plan.heading;
  const isSame = title === original.title && !title.endsWith(MY_COPY);
  const retitled = (each: Plan): Plan =>
    isSame && each.heading.title === title && title.length + MY_COPY.length <= LONGEST_TITLE
      ? { ...each, heading: { ...each.heading, title: title + MY_COPY } }
      : each;
  const value = retitled(plan);
  const adopt = () => {
    now.value = now.value === plan ? value : retitled(now.value);
    for (const steps of [history.past, history.future]) steps.value = steps.value.map(retitled);
  };
  return { name: `${original.name}-copy`, value, adopt };
}

/** `written` is the server's latest text and problems. */
export function autosaveFor(editor: EditorState, opened: OpenQuest) {
  const written = signal<Written | null>(null);
  const autosave = new Autosave<Plan, Draft>(
    {
      kind: "quest",
      pauseMs: 300,
      value: editor.plan,
      unsaved,
      async open(name) {
        const { file, draft, must_copy } = await ask<OpenQuest>("/quest", { name });
        return { file, value: planOf(draft), mustCopy: must_copy };
      },
      replace: (plan) => editor.edit(plan),
      async textOf(plan) {
        if (written.value?.plan === plan) return written.value.text;
        const { draft, corner } = draftOf(plan);
        written.value = { ...(await ask<WrittenQuest>("/quest/text", {}, draft)), plan, corner };
        return written.value.text;
      },
      toStored: (plan) => draftOf(plan).draft,
      fromStored: planOf,
      copyOf: (plan, original) => copyOf(editor, plan, original),
    },
    { file: opened.file, value: editor.plan.value, mustCopy: opened.must_copy },
  );
  return { autosave, written };
}
