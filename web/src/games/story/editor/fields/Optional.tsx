import { t } from "../../../../i18n";
import { Button } from "../../../../ui/Button";
import { type Part, type Path, put } from "../document/data";
import { Fields, type Row, type Rows } from "./Fields";

interface Props {
  form: Rows;
  about?: string;
  add: string;
  delete: string;
  /** `scene` is the one that was last open. */
  fresh(story: Part, scene: Path | undefined): Part;
  /** Mends what points at it. */
  onDelete?(story: Part): void;
}

/** A part of which there is one or none. */
export const optional = (how: Props): Row => ({
  nests: "wholly",
  show(at, editor) {
    const add = () => {
      editor.edit((story) => put(story, at, how.fresh(story, editor.spot.value?.at)));
      editor.seek(at, true);
    };
    const remove = () =>
      editor.remove((story) => {
        how.onDelete?.(story);
        put(story, at, undefined);
        return t("It is deleted.");
      });
    return (
      <div class="stack">
        {how.about && <p class="muted">{how.about}</p>}
        {editor.get(at) === undefined ? (
          <Button class="adds" text={how.add} onClick={add} />
        ) : (
          <>
            <Fields form={how.form} at={at} />
            <div class="row entry-tools">
              <Button class="quiet" icon="trash-can" text={how.delete} onClick={remove} />
            </div>
          </>
        )}
      </div>
    );
  },
});
