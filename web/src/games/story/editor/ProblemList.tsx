import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/browser/screen";
import { Icon } from "../../../ui/icons/Icon";
import { useEditor } from "./editorState";

export function ProblemList({ children }: { children: ComponentChildren }) {
  const editor = useEditor();
  const [checked, failure] = [editor.checked.value, editor.failure.value];
  const problems = checked?.problems ?? [];
  const notes = checked?.notes.filter(({ is_hint }) => is_hint || !editor.showsText.value) ?? [];
  const verdict = () => {
    if (failure) return t("Not checked. {why}", { why: failure });
    if (!checked) return t("Checking…");
    if (problems.length === 0) return t("No problems.");
    const count = problems.length;
    return checked.playable
      ? t("{count, plural, one {# problem} other {# problems}}. It can still be played.", { count })
      : t("{count, plural, one {# problem} other {# problems}}. It cannot be played yet.", { count });
  };
  const isFine = !failure && checked && problems.length === 0;
  const look = classes("grow check-verdict", isFine ? "fine" : (checked || failure) && "fault");
  return (
    <div class="check-result">
      <div class="row">
        <p class={look} role="status">
          {isFine && <Icon icon="check-mark" />} {verdict()}
        </p>
        {children}
      </div>
      {editor.showsText.value && problems.length > 0 && (
        <ul aria-label={t("Problems")}>
          {problems.map(({ line, message }, at) => (
            <li key={at}>
              <Button onClick={() => editor.code?.goToLine(line, true)}>
                {line !== null && <b class="fault">{t("Line {line}", { line })}</b>} <span>{message}</span>
              </Button>
            </li>
          ))}
        </ul>
      )}
      {notes.length > 0 && (
        <ul aria-label={editor.showsText.value ? t("Hints") : t("Problems")}>
          {notes.map(({ place, line, where, message, is_hint }, at) => (
            <li key={at} class={classes(is_hint && "hint")}>
              <Button onClick={() => (editor.code ? editor.code.goToLine(line, true) : editor.seek(place))}>
                <span>
                  {where && <b>{where}</b>} {message}
                </span>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
