import { useState } from "preact/hooks";
import { t } from "../../../../i18n";
import { Line } from "../../../../library/fields";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import { bundled } from "../../../../ui/icons/bundledIcon";
import { Icon } from "../../../../ui/icons/Icon";
import { type Path, text } from "../document/data";
import { useEditor } from "../editorState";
import type { Row } from "./Fields";
import { PICTURES, type Picture, picturesOf, SHELVES } from "./pictures";

const MOST_FOUND = 96;

interface PickerProps {
  /** Words to start by searching for. */
  about?: string;
  onPick(picture: Picture): void;
  onNone?(): void;
  onClose(): void;
}

export function PicturePicker({ about = "", onPick, onNone, onClose }: PickerProps) {
  const [search, setSearch] = useState("");
  const suggested = picturesOf(about).slice(0, 12);
  const [shelf, setShelf] = useState("people");
  const found = search.trim() ? picturesOf(search).slice(0, MOST_FOUND) : undefined;
  const closing = (act: () => void) => () => {
    onClose();
    act();
  };
  const grid = (pictures: Picture[]) => (
    <div class="picture-grid">
      {pictures.map((picture) => (
        <Button key={picture.icon} onClick={closing(() => onPick(picture))}>
          <Icon icon={picture.icon} /> <small>{picture.as[0]}</small>
        </Button>
      ))}
    </div>
  );
  return (
    <Dialog title={t("Pick a picture")} roomy onClose={onClose}>
      <div class="stack picture-picker">
        <Line
          label={t("Find a picture")}
          placeholder={t("dog, granny, rocket…")}
          value={search}
          set={setSearch}
        />
        {found ? (
          <>
            <p class="muted" role="status">
              {t("{count, plural, =0 {No picture. Try another word.} one {# picture} other {# pictures}}", {
                count: found.length,
              })}
            </p>
            {grid(found)}
          </>
        ) : (
          <>
            {suggested.length > 0 && grid(suggested)}
            <div class="row wrap chips" data-repeats>
              {[...Object.entries(SHELVES), ["", t("Everything else")] as const].map(([id, name]) => (
                <Button key={id} text={name} aria-pressed={id === shelf} onClick={() => setShelf(id)} />
              ))}
            </div>
            {grid(PICTURES.filter((each) => (each.shelf ?? "") === shelf))}
          </>
        )}
        {onNone && <Button text={t("No picture")} onClick={closing(onNone)} />}
      </div>
    </Dialog>
  );
}

function PictureButton({ at, isOptional }: { at: Path; isOptional: boolean }) {
  const editor = useEditor();
  const [isPicking, setPicking] = useState(false);
  const icon = text(editor.get(at));
  const about = ["name", "title", "label"]
    .map((key) => text(editor.get([...at.slice(0, -1), key])))
    .find(Boolean);
  return (
    <>
      <Button
        class="picture-button"
        aria-label={icon ? t("Picture: {name}", { name: icon.replace(/-/g, " ") }) : t("Picture: none")}
        onClick={() => setPicking(true)}
      >
        {icon ? <Icon icon={bundled(icon)} /> : <small>{t("Picture")}</small>}
      </Button>
      {isPicking && (
        <PicturePicker
          about={about}
          onPick={(picture) => editor.set(at, picture.icon)}
          onNone={isOptional && icon ? () => editor.set(at, undefined) : undefined}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

/** A name's row, with the part's `icon` beside it. */
export const pictured = (name: Row, { isOptional = false } = {}): Row => ({
  show: (at, editor) => (
    <div class="row pictured">
      <div class="grow">{name.show(at, editor)}</div>
      <PictureButton at={[...at.slice(0, -1), "icon"]} isOptional={isOptional} />
    </div>
  ),
});

export function AddByPicture({ text, onPick }: { text: string; onPick(picture: Picture): void }) {
  const [isPicking, setPicking] = useState(false);
  return (
    <>
      <Button class="adds" text={text} onClick={() => setPicking(true)} />
      {isPicking && <PicturePicker onPick={onPick} onClose={() => setPicking(false)} />}
    </>
  );
}
