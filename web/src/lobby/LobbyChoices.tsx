/** What the table is about to play: its campaign, and its deck, quest or adventure. */

import { useEffect, useState } from "preact/hooks";
import { contentFor, gameInfo, seriesFor } from "../api/gameList";
import { call, orToast } from "../api/http";
import type { SavedRecord, TableInfo } from "../api/types.gen";
import { t } from "../i18n";
import { aboutRecord } from "../table/seatInfo";
import type { Session } from "../table/session";
import { Chooser, type Offer } from "./Chooser";
import { ContentPicker } from "./ContentPicker";

interface Props {
  session: Session;
  table: TableInfo;
}

export function ContentChoice({ session, table }: Props) {
  return (
    <ContentPicker
      game={table.game}
      value={table.content}
      title={table.content_title}
      due={table.records.map((record) => record.label.next_content)}
      onChange={(content) => session.command({ type: "next_game", game: table.game, content })}
    />
  );
}

const NEW_CAMPAIGN = t("Start from the beginning. It is saved as you play.");

export function CampaignChoice({ session, table }: Props) {
  const [saved, setSaved] = useState<SavedRecord[]>([]);
  const held = table.records[0];
  const token = session.hostToken.value;
  useEffect(() => {
    orToast(call<SavedRecord[]>(`/tables/${table.code}/records`, token)).then((all) => all && setSaved(all));
  }, [table.code, table.game, held?.id, token]);

  if (!held && saved.length === 0) return null;

  const startAfresh = async () => {
    if (!held || !(await session.command({ type: "let_go_record", id: held.id }))) return;
    // The old campaign led here. A new one starts at the start.
    const { series } = contentFor(table.game).find(({ name }) => name === table.content) ?? {};
    const content = seriesFor(table.game).find((first) => first.series === series)?.name ?? null;
    const start = content ?? gameInfo(table.game)?.default_content;
    if (table.content === held.label.next_content && table.content !== start)
      await session.command({ type: "next_game", game: table.game, content });
  };
  const offers: Offer[] = [
    { key: "", title: t("New campaign"), summary: NEW_CAMPAIGN, chosen: !held, choose: startAfresh },
    ...saved.map((record) => ({
      key: record.id,
      title: t("Continue: {title}", { title: record.label.title }),
      summary: aboutRecord(record),
      note: record.playing && t("In mid-game at table {code}", { code: record.code ?? "" }),
      chosen: record.id === held?.id,
      choose: () => session.command({ type: "bring_record", id: record.id }),
    })),
  ];
  return (
    <Chooser
      kind="campaign"
      title={held?.label.title ?? t("new")}
      summary={held?.label.summary ?? NEW_CAMPAIGN}
      offers={offers}
    />
  );
}
