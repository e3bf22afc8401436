import { useEffect, useState } from "preact/hooks";
import { call, orToast } from "../../api/http";
import type { SavedRecord, TableInfo } from "../../api/types.gen";
import { locale, t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { listed } from "../../ui/words";
import { aboutRecord } from "../seatInfo";
import { RecordFace } from "../seats/Portrait";
import type { Session } from "../session";

/** The host brings saved characters to the table, and in the lobby puts them away again. */
export function SavedCharacters({ session, table }: { session: Session; table: TableInfo }) {
  const [saved, setSaved] = useState<SavedRecord[]>([]);
  const [open, setOpen] = useState(false);
  const inLobby = table.stage === "lobby";
  const load = async () => {
    const all = await orToast(call<SavedRecord[]>(`/tables/${table.code}/records`, session.hostToken.value));
    // Sorted by name, since bringing one saves it and would move it to the top.
    if (all)
      setSaved(
        all.sort((a, b) => a.label.title.localeCompare(b.label.title, locale) || a.id.localeCompare(b.id)),
      );
  };
  useEffect(() => void load(), [table.code, table.game, table.records.length, open]);
  if (saved.length === 0) return null;

  const isHere = ({ id, code }: SavedRecord) =>
    inLobby ? table.records.some((each) => each.id === id) : code === table.code;
  const toggle = async (record: SavedRecord) => {
    await session.command({
      type: inLobby && isHere(record) ? "let_go_record" : "bring_record",
      id: record.id,
    });
    await load();
  };
  const here = saved.filter(isHere).map(({ label }) => label.title);
  return (
    <div class="setting chooser">
      <span class="grow">
        <b>{t("Saved characters")}</b>
        <small>
          {here.length > 0
            ? t("{count, plural, one {{names} is at the table.} other {{names} are at the table.}}", {
                count: here.length,
                names: listed(here),
              })
            : t("Bring one along from an earlier adventure.")}
        </small>
      </span>
      <button type="button" aria-label={t("Bring saved characters")} onClick={() => setOpen(true)}>
        {t("Bring")}
      </button>
      {open && (
        <Dialog title={t("Saved characters")} roomy={saved.length > 4} onClose={() => setOpen(false)}>
          <p class="muted">
            {t("Tap each one that is coming. Then its player, or the game master, can pick it.")}
          </p>
          <div class="offers">
            {saved.map((record) => (
              <button
                key={record.id}
                type="button"
                class="with-face"
                aria-pressed={isHere(record)}
                onClick={() => toggle(record)}
              >
                <RecordFace game={record.game} record={record} />
                <span class="grow">
                  <bdi>{record.label.title}</bdi>{" "}
                  {isHere(record) ? (
                    <em>{t("At the table")}</em>
                  ) : (
                    record.playing && <em>{t("In mid-game at table {code}", { code: record.code ?? "" })}</em>
                  )}
                  <small>{aboutRecord(record)}</small>
                </span>
              </button>
            ))}
          </div>
          <button type="button" class="primary" onClick={() => setOpen(false)}>
            {t("Done")}
          </button>
        </Dialog>
      )}
    </div>
  );
}
