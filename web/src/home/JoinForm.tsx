import { call, orToast } from "../api/http";
import type { Update } from "../api/types.gen";
import { t } from "../i18n";
import { go } from "../ui/router";
import { TextForm } from "../ui/TextForm";

export async function join(typed: string, mode = "") {
  const code = encodeURIComponent(typed.toUpperCase());
  const found = await orToast(call<Update>(`/tables/${code}`));
  if (found) go(`/${found.table.tournament?.code === code ? "cup" : "t"}/${code}${mode}`);
}

export function JoinForm() {
  return (
    <TextForm
      label={t("Table code")}
      submit={t("Join")}
      maxLength={8}
      capitals="characters"
      onSubmit={join}
    />
  );
}
