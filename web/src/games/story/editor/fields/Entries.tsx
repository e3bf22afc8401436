/** A list or table of parts, such as a scene's choices. One at a time is unfolded. */
import type { ComponentChildren } from "preact";
import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { classes } from "../../../../ui/browser/screen";
import { bundled } from "../../../../ui/icons/bundledIcon";
import { Icon } from "../../../../ui/icons/Icon";
import { capital, joined } from "../../../../ui/words";
import { entries, isWithin, type Key, listAt, move, type Part, type Path, put, text } from "../document/data";
import { type EditorState, useEditor } from "../editorState";
import { Fields, Flag, type Row, type Rows, useNotes, useUnfolding } from "./Fields";

interface Listing {
  heading: string;
  about?: string;
  form: Rows;
  /** For an entry with no picture of its own. */
  icon: string;
  title?(entry: Part, at: Path, editor: EditorState): string;
  aside?(entry: Part, editor: EditorState): string;
  /** Shown above the entries. */
  above?(at: Path): ComponentChildren;
  add: { text: string; fresh(story: Part, at: Path): Part } | ((at: Path) => ComponentChildren);
  /** Takes the entry out, mends what pointed at it, and says what it mended. */
  remove?(story: Part, at: Path): string;
  /** Runs before the entry is moved. */
  onMove?(story: Part, from: number, by: -1 | 1): void;
  least?: number;
  most?: number;
  opensFirst?: boolean;
  /** Its entries are written elsewhere. */
  isPartial?: boolean;
}

export const listing = (how: Listing): Row => ({ nests: true, show: (at) => <Entries how={how} at={at} /> });

function Entries({ how, at }: { how: Listing; at: Path }) {
  const editor = useEditor();
  const all = entries(editor.get(at));
  const notes = useNotes(at);
  const first = how.opensFirst && all.length === 1 ? (all[0]?.[0] ?? null) : null;
  const [open, setOpen] = useUnfolding<Key | null>(first, (sought) =>
    isWithin(sought, at) ? sought[at.length] : undefined,
  );
  const { add, least = 0, most = 200 } = how;

  const card = ([key, entry]: [Key, Part], index: number) => {
    const here = [...at, key];
    const title =
      how.title?.(entry, here, editor) ||
      capital(text(entry.label && !entry.name ? entry.label : (entry.name ?? entry.title))) ||
      t("No name yet");
    const shift = (by: -1 | 1) => {
      editor.edit((story) => {
        how.onMove?.(story, index, by);
        move(story, here, by);
      });
      if (typeof key === "number") setOpen(key + by);
    };
    const remove = () => {
      setOpen(null);
      editor.remove((story) =>
        joined([
          t("“{title}” is deleted.", { title }),
          how.remove ? how.remove(story, here) : put(story, here, undefined),
        ]),
      );
    };
    return (
      <li key={key} class={classes("entry", key === open && "open")}>
        <Button
          class="entry-head"
          aria-expanded={key === open}
          onClick={() => setOpen(key === open ? null : key)}
        >
          <Icon icon={bundled(text(entry.icon), how)} />
          <span class="grow" dir="auto">
            {title} {how.aside && <small>{how.aside(entry, editor)}</small>}
          </span>
          <Flag notes={notes.filter(({ place }) => isWithin(place, here))} />
        </Button>
        {key === open && (
          <div class="stack entry-body">
            <Fields form={how.form} at={here} isPartial={how.isPartial} />
            <div class="row wrap entry-tools">
              {index > 0 && <Button class="quiet" text={t("Move up")} onClick={() => shift(-1)} />}
              {index < all.length - 1 && (
                <Button class="quiet" text={t("Move down")} onClick={() => shift(1)} />
              )}
              {all.length > least && (
                <Button class="quiet" icon="trash-can" text={t("Delete")} onClick={remove} />
              )}
            </div>
          </div>
        )}
      </li>
    );
  };

  const adder = () => {
    if (typeof add === "function") return add(at);
    const addOne = () => {
      const count = editor.edit((story) => {
        const entry = add.fresh(story, at);
        return listAt(story, at).push(entry);
      });
      editor.seek([...at, count - 1], true);
    };
    return <Button class="adds" text={add.text} onClick={addOne} />;
  };
  return (
    <fieldset class="entries">
      <legend>{how.heading}</legend>
      <div class="stack">
        {how.about && <p class="muted">{how.about}</p>}
        {how.above?.(at)}
        {all.length > 0 && <ul>{all.map(card)}</ul>}
        {all.length < most && adder()}
      </div>
    </fieldset>
  );
}
