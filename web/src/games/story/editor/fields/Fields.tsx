/** A form is a table of rows, one for each field of a part of the file. */
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { classes } from "../../../../ui/browser/screen";
import { Icon } from "../../../../ui/icons/Icon";
import { isWithin, type Part, type Path, part } from "../document/data";
import { type EditorState, useEditor } from "../editorState";
import type { Note } from "../types.gen";

/** Is given the part that holds the field, and that part's path. */
type Test = (holder: Part, at: Path, story: Part) => unknown;

export interface Row {
  show(at: Path, editor: EditorState): ComponentChildren;
  isShown?: Test;
  /** It is kept under “More”. */
  isRare?: Test;
  /** It holds forms, which show their own problems. If “wholly”, it is one form, and has none of its own. */
  nests?: true | "wholly";
}

export type Rows = Record<string, Row | null>;

/** The compiler holds that every field has a row, or `null` if another row edits it. Extra rows are allowed. */
export type Form<T> = Record<keyof T, Row | null> & Rows;

export const rare = (row: Row, isRare: Test = () => true): Row => ({ ...row, isRare });
export const when = (isShown: Test, row: Row): Row => ({ ...row, isShown });

export function useNotes(at: Path): Note[] {
  return useEditor().checked.value?.notes.filter(({ place }) => isWithin(place, at)) ?? [];
}

/** State that also changes when something is sought: to what `follow` gives, unless that is undefined. */
export function useUnfolding<T>(
  initial: T,
  follow: (sought: Path) => T | undefined,
): [T, (value: T) => void] {
  const sought = useEditor().sought.value;
  const state = useRef<{ value: T; seen?: object }>({ value: initial });
  const [, redraw] = useState({});
  if (sought && state.current.seen !== sought)
    state.current = { value: follow(sought.at) ?? state.current.value, seen: sought };
  const set = (value: T) => {
    state.current.value = value;
    redraw({});
  };
  return [state.current.value, set];
}

function Notes({ notes, isStray }: { notes: Note[]; isStray?(note: Note): boolean }) {
  const editor = useEditor();
  return notes.map((note) => (
    <p key={note.message} class={classes("field-note", note.is_hint && "hint")}>
      <Icon {...(note.is_hint ? { icon: "light-bulb" } : { icon: "hazard-sign" })} />
      <span class="grow">{note.message}</span>
      {isStray?.(note) && (
        <Button text={t("Show it in the file")} onClick={() => editor.showText(note.line)} />
      )}
    </p>
  ));
}

function Field({ row, at }: { row: Row; at: Path }) {
  const notes = useNotes(at).filter(
    ({ place }) => !row.nests || (row.nests === true && place.length === at.length),
  );
  return (
    <div
      class={classes("field", !row.nests && notes.some((it) => !it.is_hint) && "faulty")}
      data-at={JSON.stringify(at)}
    >
      {row.show(at, useEditor())}
      <Notes notes={notes} />
    </div>
  );
}

interface Props {
  form: Rows;
  at: Path;
  /** Other forms show the rest of this part, and its problems. */
  isPartial?: boolean;
  /** What the button for the rare rows says. */
  more?: string;
}

export function Fields({ form, at, isPartial, more = t("More") }: Props) {
  const editor = useEditor();
  const holds = (test: Test | undefined) => test?.(part(editor.get(at)), at, editor.story);
  const rows = Object.entries(form).flatMap(([key, row]) =>
    row && (!row.isShown || holds(row.isShown)) ? [{ key, row }] : [],
  );
  const hidden = rows.filter(({ row }) => holds(row.isRare));
  const isIn = (some: typeof rows, path: Path) =>
    isWithin(path, at) && some.some(({ key }) => key === path[at.length]);
  const [isOpen, setOpen] = useUnfolding(false, (sought) => isIn(hidden, sought) || undefined);
  const notes = useNotes(at);
  const fields = (some: typeof rows) =>
    some.map(({ key, row }) => <Field key={key} row={row} at={[...at, key]} />);
  return (
    <div class="stack fields" data-at={isPartial ? undefined : JSON.stringify(at)}>
      {!isPartial && (
        <Notes
          notes={notes.filter(({ place }) => !isIn(rows, place))}
          isStray={({ place }) =>
            place.length > at.length && !Object.keys(form).includes(String(place[at.length]))
          }
        />
      )}
      {fields(rows.filter((each) => !hidden.includes(each)))}
      {hidden.length > 0 && (
        <Button class="quiet more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {more} <Flag notes={notes.filter(({ place }) => isIn(hidden, place))} />
        </Button>
      )}
      {isOpen && fields(hidden)}
    </div>
  );
}

/** Marks something that is folded away and has a problem. */
export function Flag({ notes }: { notes: Note[] }) {
  if (notes.every(({ is_hint }) => is_hint)) return null;
  return (
    <span class="fault" role="img" aria-label={t("has a problem")}>
      <Icon icon="hazard-sign" />
    </span>
  );
}
