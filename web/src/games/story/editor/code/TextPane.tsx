/** The file as text. It is loaded only for those who ask. */

import { redo, undo } from "@codemirror/commands";
import { useLayoutEffect, useRef } from "preact/hooks";
import { request } from "../../../../api/http";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { type EditorState, useEditor } from "../editorState";
import { ProblemList } from "../ProblemList";
import { CodeEditor } from "./codeEditor";
import { completions, type Shape } from "./completions";

/** Gives the way to close it. */
function open(editor: EditorState, host: HTMLElement): () => void {
  let schema: Shape | undefined;
  request("/adventure.schema.json")
    .then(async (response) => {
      schema = await response.json();
    })
    .catch(() => undefined); // Only the completions need it.
  const known = () => {
    const overview = editor.overview.peek();
    return { schema, overview, act: overview?.nodes.find(({ id }) => id === editor.cursorScene.peek())?.act };
  };
  let shown = editor.text.peek();
  let isFollowing = false;
  const code = new CodeEditor(host, shown, completions(known), {
    onText(text) {
      if (isFollowing) return;
      shown = text;
      editor.replace(text, "text");
    },
    onSection(section) {
      if (section?.subject === "scene") editor.cursorScene.value = section.id;
      editor.section.value = section;
    },
    onSave: editor.adventure.autosave.save,
  });
  const stop = editor.text.subscribe((text) => {
    if (text === shown) return;
    shown = text;
    isFollowing = true;
    code.replace(text);
    isFollowing = false;
  });
  editor.code = code;
  const checked = editor.checked.peek();
  if (checked) code.mark(checked.problems, editor.overview.peek()?.sections);
  if (editor.firstLine) code.goToLine(editor.firstLine, false);
  return () => {
    stop();
    code.view.destroy();
    editor.code = undefined;
  };
}

export function TextPane() {
  const editor = useEditor();
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => open(editor, host.current as HTMLElement), []);
  const command = (run: typeof undo) => () => editor.code && run(editor.code.view);
  return (
    <>
      <div class="editor-code" ref={host} />
      <ProblemList>
        <Button text={t("Undo")} class="quiet" data-repeats onClick={command(undo)} />
        <Button text={t("Redo")} class="quiet" data-repeats onClick={command(redo)} />
      </ProblemList>
      <p class="editor-keys muted">
        {t("Ctrl+Space suggests. Ctrl+F finds. Esc and then Tab leaves the text.")}
      </p>
    </>
  );
}
