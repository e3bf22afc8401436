/** The pages of forms, and the buttons that turn them. */
import "./forms.css";
import "./pickers.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../../i18n";
import { useEditingKeys } from "../../../../library/editing/undo";
import { Button } from "../../../../ui/Button";
import { isWithin, type Path } from "../document/data";
import { type Page, useEditor } from "../editorState";
import { Fields } from "../fields/Fields";
import { ProblemList } from "../ProblemList";
import { SceneForm } from "./sceneForms";
import { PAGE_FORMS } from "./storyForms";

const PAGES: Record<Page, { name: string; icon: string }> = {
  scene: { name: t("Scene"), icon: "open-book" },
  monsters: { name: t("Monsters"), icon: "imp-laugh" },
  finds: { name: t("Items"), icon: "key" },
  puzzle: { name: t("Puzzle"), icon: "jigsaw-piece" },
  vendor: { name: t("Shop"), icon: "shop" },
  endings: { name: t("Endings"), icon: "checkered-flag" },
  acts: { name: t("Acts"), icon: "drama-masks" },
  cover: { name: t("Cover"), icon: "book-cover" },
};

/** Shows the field at a path, or else the nearest form that holds it. It says whether there was one. */
function reveal(pane: HTMLElement, at: Path, takesFocus: boolean): boolean {
  const holders = [...pane.querySelectorAll<HTMLElement>("[data-at]")].filter((each) =>
    isWithin(at, JSON.parse(each.dataset.at ?? "")),
  );
  const field = holders.at(-1);
  if (!field) return false;
  field.scrollIntoView({ block: field.offsetHeight > innerHeight / 3 ? "start" : "center" });
  const input = field.querySelector<HTMLInputElement | HTMLTextAreaElement>("input, textarea");
  if (takesFocus) {
    input?.focus({ preventScroll: true });
    input?.select();
  }
  return true;
}

export function FormsPane() {
  const editor = useEditor();
  const [page, spot, sought] = [editor.page.value, editor.spot.value, editor.sought.value];
  const shown = page === "scene" && !spot ? "acts" : page;
  const key = shown === "scene" ? spot?.at.join() : shown;
  const pane = useRef<HTMLDivElement>(null);
  // On a small screen it is the page that scrolls.
  useLayoutEffect(() => scrollTo(0, 0), [key]);
  useEffect(() => {
    if (!sought || !pane.current || reveal(pane.current, sought.at, sought.takesFocus)) return;
    // Only a hand-written file can have a problem where no form reaches.
    const note = editor.checked.value?.notes.find(({ place }) => place === sought.at);
    if (note) editor.showText(note.line);
  }, [sought]);
  useEditingKeys(editor.history, editor.adventure.autosave.save);
  const turnTo = (next: Page) => {
    editor.sought.value = undefined;
    editor.page.value = next;
  };
  return (
    <>
      <nav class="story-pages" aria-label={t("Parts of the story")} data-repeats>
        {Object.entries(PAGES).map(([each, { name, icon }]) => (
          <Button
            key={each}
            icon={icon}
            text={name}
            aria-pressed={each === shown}
            onClick={() => turnTo(each as Page)}
          />
        ))}
      </nav>
      <div class="story-form" key={key} ref={pane}>
        {shown === "scene" ? (
          spot && <SceneForm at={spot.at} />
        ) : (
          <Fields form={PAGE_FORMS[shown]} at={[]} isPartial />
        )}
      </div>
      <ProblemList>
        <Button
          text={t("Undo")}
          class="quiet"
          data-repeats
          disabled={editor.history.past.value.length === 0}
          onClick={editor.history.undo}
        />
        <Button
          text={t("Redo")}
          class="quiet"
          data-repeats
          disabled={editor.history.future.value.length === 0}
          onClick={editor.history.redo}
        />
      </ProblemList>
    </>
  );
}
