/** What the owner has saved: the latest of it on the home page, and all of it in a dialog. */

import { useState } from "preact/hooks";
import { contentFor, gameInfo } from "../api/gameList";
import { orToast } from "../api/http";
import type { Listed, SavedRecord } from "../api/types.gen";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { go } from "../ui/router";
import { listed } from "../ui/words";
import { Offer } from "./Offer";
import { Campaigns, Characters, resume } from "./SavedRecords";
import { addressOf, emblemOf, SavedTables, titleOf } from "./SavedTables";

interface Props {
  tables: Listed[];
  records: SavedRecord[];
}

const isCampaign = ({ kind }: SavedRecord) => kind === "campaign";

/** The latest game in progress, and the latest campaign that is between quests. */
export function CarryOn({ tables, records }: Props) {
  const table = tables.find(({ summary, fault }) => summary.stage === "playing" && !fault);
  const [campaign] = records
    .filter((each) => isCampaign(each) && each.label.next_content && !each.playing && !each.fault)
    .sort((a, b) => b.saved_at - a.saved_at);
  if (!table && !campaign) return null;
  const next = campaign && contentFor(campaign.game).find(({ name }) => name === campaign.label.next_content);
  return (
    <div class="carry-on">
      {table && (
        <Offer
          icon={emblemOf(table).icon}
          title={t("Carry on: {title}", { title: titleOf(table) })}
          about={listed(table.summary.names)}
          onChoose={() => go(addressOf(table))}
        />
      )}
      {campaign && (
        <Offer
          icon={gameInfo(campaign.game)?.icon ?? "crowned-skull"}
          title={t("Carry on: {title}", { title: next?.title ?? campaign.label.title })}
          about={`${campaign.label.title} · ${campaign.label.summary}`}
          onChoose={() => orToast(resume(campaign))}
        />
      )}
    </div>
  );
}

const SHELVES = { tables: t("Tables"), campaigns: t("Campaigns"), characters: t("Characters") };

export function SavedGames({
  tables,
  records,
  onChange,
  onClose,
}: Props & { onChange(): void; onClose(): void }) {
  const [shelf, setShelf] = useState("tables");
  return (
    <Dialog title={t("Saved games")} roomy onClose={onClose}>
      <div class="saved-games stack">
        <div class="choices side-by-side">
          {Object.entries(SHELVES).map(([key, name]) => (
            <Button key={key} text={name} aria-pressed={key === shelf} onClick={() => setShelf(key)} />
          ))}
        </div>
        {shelf === "tables" ? (
          <SavedTables tables={tables} onChange={onChange} />
        ) : shelf === "campaigns" ? (
          <Campaigns records={records.filter(isCampaign)} onChange={onChange} />
        ) : (
          <Characters records={records.filter((each) => !isCampaign(each))} onChange={onChange} />
        )}
      </div>
    </Dialog>
  );
}
