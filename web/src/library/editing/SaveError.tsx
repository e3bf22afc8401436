import "./save-error.css";
import { ApiError } from "../../api/http";
import { t } from "../../i18n";
import type { Autosave } from "../autosave";
import { AsyncButton } from "../controls";

function whyNotSaved<T, Stored>({ conflict, failure }: Autosave<T, Stored>): string | null {
  if (conflict.value === "changed") return t("This file was changed in another tab or program.");
  return conflict.value ? t("This file was deleted in another tab or program.") : failure.value;
}

/** The file, once all is saved. It throws if that cannot be done. */
export async function savedFile<T, Stored>(autosave: Autosave<T, Stored>) {
  await autosave.save();
  if (autosave.isSaved) return autosave.file.value;
  throw new ApiError(409, t("Your changes are not saved yet. {why}", { why: whyNotSaved(autosave) ?? "" }));
}

interface Props<T, Stored> {
  autosave: Autosave<T, Stored>;
  takeTheirs?(): Promise<unknown>;
}

export function SaveError<T, Stored>({ autosave, takeTheirs = autosave.takeTheirs }: Props<T, Stored>) {
  const [why, conflict] = [whyNotSaved(autosave), autosave.conflict.value];
  if (!why) return null;
  return (
    <div class="panel row wrap save-error" role="alert">
      <p class="grow">
        {!autosave.isSaved && <b class="fault">{t("Not saved.")}</b>} {why}{" "}
        {!autosave.isSaved && t("Your changes are kept in this browser.")}
      </p>
      {conflict ? (
        <div class="row wrap">
          <AsyncButton look="primary" work={autosave.saveAsCopy}>
            {t("Save mine as a copy")}
          </AsyncButton>
          {conflict === "changed" && (
            <AsyncButton work={takeTheirs}>{t("Load the other version")}</AsyncButton>
          )}
        </div>
      ) : (
        <AsyncButton work={autosave.save}>{t("Try again")}</AsyncButton>
      )}
    </div>
  );
}
