/** The owner's tables, on the home page. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Confirm, Dialog } from "../ui/Dialog";
import { Icon, Medallion } from "../ui/Icon";
import { type ApiError, call, orToast } from "./api";
import { gameInfo } from "./catalogue";
import { ownerKey } from "./device";
import { dated, listed } from "./names";
import { go } from "./router";
import { exportTable, importTable } from "./tableFiles";
import type { Listed } from "./types.gen";

const STAGES = { lobby: "In the lobby", playing: "In progress", over: "Finished" };

export function SavedTables({ onChange }: { onChange(): void }) {
  const [tables, setTables] = useState<Listed[]>([]);
  const [importing, setImporting] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);
  const load = () =>
    void call<Listed[]>("/tables", ownerKey.value).then(setTables, (error: ApiError) => {
      // This is another Skullery's key, or an old one.
      if (error.status === 401 || error.status === 403) ownerKey.value = null;
    });
  useEffect(load, []);
  const take = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    setImporting(true);
    const made = file && (await orToast(importTable(file)));
    setImporting(false);
    input.value = ""; // so that the same file can be chosen again
    if (made) go(`/t/${made.code}`);
  };
  const isOver = (table: Listed) => Number(table.summary.stage === "over");
  const worthListing = tables
    .filter(({ code, summary }) =>
      summary.venue ? summary.venue.tournament === code : summary.names.length > 0,
    )
    .sort((a, b) => isOver(a) - isOver(b));
  return (
    <section class="panel stack">
      <div class="row">
        <h2 class="grow">Your tables</h2>
        <button type="button" disabled={importing} onClick={() => chooser.current?.click()}>
          {importing ? "Checking…" : "Import"}
          <span class="unseen"> a table</span>
        </button>
        <input
          ref={chooser}
          type="file"
          aria-label="A table’s file"
          hidden
          onChange={(event) => take(event.currentTarget)}
        />
      </div>
      {worthListing.length === 0 ? (
        <p class="muted">Every game is saved as you play, and waits here.</p>
      ) : (
        <ul class="saved stack">
          {worthListing.map((table) => (
            <Line key={table.code} table={table} onDeleted={onChange} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Line({ table: { code, summary, saved_at }, onDeleted }: { table: Listed; onDeleted(): void }) {
  const [deleting, setDeleting] = useState(false);
  const [open, setOpen] = useState(false);
  const [busy, setBusy] = useState(false);
  const { venue, stage } = summary;
  const info = gameInfo(summary.game);
  const save = async () => {
    setBusy(true);
    await orToast(exportTable(code));
    setBusy(false);
  };
  return (
    <li class="row">
      {venue ? <Medallion icon="laurels-trophy" /> : <Medallion icon={info?.icon ?? "crowned-skull"} />}
      <div class="grow">
        <p class="one-line">
          <b>{venue?.title ?? info?.title}</b>
          {!venue && ` with ${listed(summary.names)}`}
        </p>
        <p class="muted">
          {venue && stage !== "over" ? "Tournament" : STAGES[stage]} · {code} · {dated(saved_at)}
        </p>
      </div>
      <a class="button" href={`/${venue ? "cup" : "t"}/${code}`} aria-label={`Open table ${code}`}>
        Open
      </a>
      <button type="button" class="quiet" aria-label={`More for table ${code}`} onClick={() => setOpen(true)}>
        <Icon icon="cog" />
      </button>
      {open && (
        <Dialog
          title={venue ? `${venue.title}: ${venue.name}` : `Table ${code}`}
          onClose={() => setOpen(false)}
        >
          <a class="button" href={`/replay/${code}`}>
            <Icon icon="film-projector" /> Watch a replay
          </a>
          <button type="button" disabled={busy} onClick={save}>
            <Icon icon="envelope" /> Export to a file
          </button>
          <p class="muted">
            Another Skullery can open the file, and replay or go on with the game. It holds the whole{" "}
            {info?.content_kind}, with its secrets.
          </p>
          <button type="button" class="bad" onClick={() => setDeleting(true)}>
            <Icon icon="trash-can" /> Delete
          </button>
        </Dialog>
      )}
      {deleting && (
        <Confirm
          title={venue ? `Delete ${venue.title} and all its tables?` : `Delete table ${code}?`}
          text={`${stage === "over" ? "" : "Its game is not finished. "}This cannot be undone, and its replays go too. Campaigns and characters are kept.`}
          yes="Delete for good"
          onYes={() => orToast(call(`/tables/${code}`, ownerKey.value, undefined, "DELETE")).then(onDeleted)}
          onClose={() => setDeleting(false)}
        />
      )}
    </li>
  );
}
