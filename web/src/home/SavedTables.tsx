/** The owner's tables. */

import { useEffect, useState } from "preact/hooks";
import { ownerKey } from "../api/device";
import { gameInfo } from "../api/gameList";
import { type ApiError, call, orToast } from "../api/http";
import { exportTable, importTable } from "../api/tableFiles";
import type { Listed } from "../api/types.gen";
import { t } from "../i18n";
import { BooksLink } from "../table/BooksLink";
import { Confirm, Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Icon, Medallion } from "../ui/icons/Icon";
import { go } from "../ui/router";
import { toast } from "../ui/Toasts";
import { dated, listed } from "../ui/words";

const STAGES = { playing: t("In progress"), lobby: t("In the lobby"), over: t("Finished") };

/** Those worth listing: by stage, and then the newest first. Fetched again when `changes` grows. */
export function useSavedTables(changes: number): Listed[] {
  const [tables, setTables] = useState<Listed[]>([]);
  useEffect(() => {
    call<Listed[]>("/tables", ownerKey.value).then(setTables, (error: ApiError) => {
      // This is another Skullery's key, or an old one.
      if (error.status === 401 || error.status === 403) ownerKey.value = null;
    });
  }, [changes]);
  const place = (table: Listed) => Object.keys(STAGES).indexOf(table.summary.stage);
  return tables
    .filter(({ code, summary }) =>
      summary.tournament ? summary.tournament.code === code : summary.names.length > 0,
    )
    .sort((a, b) => place(a) - place(b));
}

export const addressOf = ({ code, summary }: Listed) => `/${summary.tournament ? "cup" : "t"}/${code}`;

export const titleOf = ({ summary }: Listed) => summary.tournament?.title ?? summary.content_title;

export const emblemOf = ({ summary }: Listed) =>
  summary.tournament ? { icon: "laurels-trophy" } : (gameInfo(summary.game) ?? { icon: "crowned-skull" });

export function SavedTables({ tables, onChange }: { tables: Listed[]; onChange(): void }) {
  const take = async (file: File) => {
    const made = await orToast(importTable(file));
    if (made?.was_here) toast(t("That file is here already, as table {code}.", { code: made.code }));
    if (made) go(`/t/${made.code}`);
  };
  return (
    <>
      {tables.length === 0 ? (
        <p class="muted">{t("Every game is saved as you play, and waits here.")}</p>
      ) : (
        <ul class="saved stack">
          {tables.map((table) => (
            <Line key={table.code} table={table} onDeleted={onChange} />
          ))}
        </ul>
      )}
      <FileButton label={t("A table’s file")} onFile={take}>
        {t("Import a table")}
      </FileButton>
    </>
  );
}

function Line({ table, onDeleted }: { table: Listed; onDeleted(): void }) {
  const { code, summary, saved_at } = table;
  const [deleting, setDeleting] = useState(false);
  const [open, setOpen] = useState(false);
  const [busy, setBusy] = useState(false);
  const { tournament, stage } = summary;
  const info = gameInfo(summary.game);
  const save = async () => {
    setBusy(true);
    await orToast(exportTable(code));
    setBusy(false);
  };
  return (
    <li class="row">
      <Medallion icon={emblemOf(table).icon} />
      <div class="grow">
        <p class="one-line">
          <b>{titleOf(table)}</b>
        </p>
        {!tournament && <p class="muted one-line">{listed(summary.names)}</p>}
        <p class="muted">
          {tournament && stage !== "over" ? t("Tournament") : STAGES[stage]} · {code} · {dated(saved_at)}
          {summary.source &&
            ` · ${summary.source.copy > 1 ? t("Imported, copy {number}", { number: summary.source.copy }) : t("Imported")}`}
        </p>
      </div>
      <a class="button" href={addressOf(table)} aria-label={t("Open table {code}", { code })}>
        {t("Open")}
      </a>
      <button
        type="button"
        class="quiet"
        aria-label={t("More for table {code}", { code })}
        onClick={() => setOpen(true)}
      >
        <Icon icon="cog" />
      </button>
      {open && (
        <Dialog
          title={tournament ? `${tournament.title}: ${tournament.table_name}` : t("Table {code}", { code })}
          onClose={() => setOpen(false)}
        >
          <a class="button" href={`/replay/${code}`}>
            <Icon icon="film-projector" /> {t("Watch a replay")}
          </a>
          <BooksLink code={code} />
          <button type="button" disabled={busy} onClick={save}>
            <Icon icon="envelope" /> {t("Export to a file")}
          </button>
          <p class="muted">
            {t(
              "Another Skullery can open the file, and replay or go on with the game. {kind, select, deck {It holds the whole deck, with its secrets.} quest {It holds the whole quest, with its secrets.} adventure {It holds the whole adventure, with its secrets.} other {It holds the whole game, with its secrets.}}",
              { kind: info?.content_kind ?? "" },
            )}
          </p>
          <button type="button" class="bad" onClick={() => setDeleting(true)}>
            <Icon icon="trash-can" /> {t("Delete")}
          </button>
        </Dialog>
      )}
      {deleting && (
        <Confirm
          title={
            tournament
              ? t("Delete {title} and all its tables?", { title: tournament.title })
              : t("Delete table {code}?", { code })
          }
          text={
            stage === "over"
              ? t("This cannot be undone, and its replays go too. Campaigns and characters are kept.")
              : t(
                  "Its game is not finished. This cannot be undone, and its replays go too. Campaigns and characters are kept.",
                )
          }
          yes={t("Delete for good")}
          onYes={() => orToast(call(`/tables/${code}`, ownerKey.value, undefined, "DELETE")).then(onDeleted)}
          onClose={() => setDeleting(false)}
        />
      )}
    </li>
  );
}
