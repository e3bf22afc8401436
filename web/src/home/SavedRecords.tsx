/** The owner's saved campaigns and characters. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { exportCharacter, importCharacter } from "../api/characterFiles";
import { addSeat, ownerKey } from "../api/device";
import { call, orToast } from "../api/http";
import type { Continued, SavedRecord } from "../api/types.gen";
import { t } from "../i18n";
import { aboutRecord } from "../table/seatInfo";
import { RecordFace } from "../table/seats/Portrait";
import { Confirm } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/icons/Icon";
import { go } from "../ui/router";
import { toast } from "../ui/Toasts";
import { SheetButton } from "./SavedSheet";

/** Fetched again when `changes` grows. */
export function useSavedRecords(changes: number): SavedRecord[] {
  const [records, setRecords] = useState<SavedRecord[]>([]);
  useEffect(() => {
    // The list of tables deals with a key that is out of date.
    call<SavedRecord[]>("/records", ownerKey.value).then(setRecords, () => setRecords([]));
  }, [changes]);
  return records;
}

export async function resume({ game, id }: SavedRecord) {
  const { code, token } = await call<Continued>(`/records/${game}/${id}/continue`, ownerKey.value, {});
  if (token) addSeat(code, token);
  go(`/t/${code}`);
}

interface Props {
  records: SavedRecord[];
  onChange(): void;
}

export function Campaigns({ records, onChange }: Props) {
  const [busy, setBusy] = useState(false);
  const open = async (campaign: SavedRecord) => {
    setBusy(true);
    await orToast(resume(campaign));
    setBusy(false);
  };
  if (records.length === 0)
    return <p class="muted">{t("A party’s heroes and gold are kept here, from quest to quest.")}</p>;
  return (
    <ul class="saved stack">
      {records.map((campaign) => (
        <Line key={campaign.id} record={campaign} onChange={onChange}>
          <button
            type="button"
            disabled={busy}
            aria-label={t("Continue {title}", { title: campaign.label.title })}
            onClick={() => open(campaign)}
          >
            {t("Continue")}
          </button>
        </Line>
      ))}
    </ul>
  );
}

export function Characters({ records, onChange }: Props) {
  const [news, setNews] = useState("");
  const take = async (file: File) => {
    const record = await orToast(importCharacter(file));
    setNews(record && !record.was_here ? t("{title} has been imported.", { title: record.label.title }) : "");
    if (record?.was_here)
      toast(t("{title} is here already, just as in that file.", { title: record.label.title }));
    onChange();
  };
  return (
    <>
      {records.length === 0 ? (
        <p class="muted">{t("Characters that you make are kept here, ready for their next adventure.")}</p>
      ) : (
        <ul class="saved stack">
          {records.map((record) => (
            <Line key={record.id} record={record} onChange={onChange}>
              <SheetButton record={record} onChange={onChange} />
              <button
                type="button"
                aria-label={t("Export {title}", { title: record.label.title })}
                onClick={() => orToast(exportCharacter(record))}
              >
                {t("Export")}
              </button>
            </Line>
          ))}
        </ul>
      )}
      <FileButton label={t("A character’s file")} accept=".json,application/json" onFile={take}>
        {t("Import a character")}
      </FileButton>
      <p class="unseen" role="status">
        {news}
      </p>
    </>
  );
}

function Line({
  record,
  onChange,
  children,
}: {
  record: SavedRecord;
  onChange(): void;
  children: ComponentChildren;
}) {
  const [asking, setAsking] = useState(false);
  const { game, id, label } = record;
  const erase = async () => {
    await orToast(call(`/records/${game}/${id}`, ownerKey.value, undefined, "DELETE"));
    onChange();
  };
  return (
    <li class="row">
      <RecordFace game={game} record={record} />
      <div class="grow">
        <p>
          <b dir="auto">{label.title}</b> {label.progress && <small>{label.progress}</small>}
        </p>
        <p class="muted">
          {record.fault} {aboutRecord(record)}
          {record.playing && ` · ${t("In mid-game at {code}", { code: record.code ?? "" })}`}
        </p>
      </div>
      {!record.fault && children}
      <button
        type="button"
        class="quiet"
        aria-label={t("Delete {title}", { title: label.title })}
        onClick={() => setAsking(true)}
      >
        <Icon icon="trash-can" />
      </button>
      {asking && (
        <Confirm
          title={t("Delete {title}?", { title: label.title })}
          text={
            record.kind === "character"
              ? t("This cannot be undone. To keep a copy, export the character first.")
              : t("This cannot be undone.")
          }
          yes={t("Delete")}
          onYes={erase}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}
