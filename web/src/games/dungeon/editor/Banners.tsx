/** What the user must know about where their work is going. */

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { SaveError } from "../../../library/editing/SaveError";
import { Problems } from "../../../library/Problems";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import type { QuestAutosave } from "./autosave";
import type { OpenQuest } from "./types.gen";

export function Banners({ autosave, opened }: { autosave: QuestAutosave; opened: OpenQuest }) {
  const [listing, setListing] = useState(false);
  const { leftover } = autosave;
  const { left_out } = opened;
  return (
    <div class="quest-banners">
      <SaveError autosave={autosave} />
      {leftover && (
        <div class="panel row wrap save-error" role="alert">
          <p class="grow">{t("This browser has changes to this quest that were never saved.")}</p>
          <Button text={t("Bring them back")} class="primary" onClick={() => autosave.restore(leftover)} />
          <Button text={t("Throw them away")} onClick={() => autosave.discard(leftover)} />
        </div>
      )}
      {left_out.length > 0 && autosave.file.value.name === opened.file.name && (
        <div class="panel row wrap save-error" role="alert">
          <p class="grow">
            {t(
              "The editor cannot show {count, plural, one {# part} other {# parts}} of this file. The file stays as it is, and your copy will go without.",
              { count: left_out.length },
            )}
          </p>
          <Button text={t("See what")} onClick={() => setListing(true)} />
        </div>
      )}
      {listing && (
        <Dialog title={t("Left out of the copy")} onClose={() => setListing(false)}>
          <Problems problems={left_out} />
        </Dialog>
      )}
    </div>
  );
}
