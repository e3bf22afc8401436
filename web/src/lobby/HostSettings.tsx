/** All that a host may change before the start, behind one button. */

import { ownerKey } from "../api/device";
import { gameInfo, hasLikes } from "../api/gameList";
import type { Lobby, TableInfo } from "../api/types.gen";
import { t } from "../i18n";
import { gameModules } from "../table/games";
import { GmChoice } from "../table/host/GmChoice";
import { SavedCharacters } from "../table/host/SavedCharacters";
import type { Session } from "../table/session";
import { Dialog } from "../ui/Dialog";
import { CampaignChoice, ContentChoice } from "./LobbyChoices";
import { Players } from "./Players";
import { SettingControl } from "./SettingControl";

interface Props {
  session: Session;
  table: TableInfo;
  lobby: Lobby;
  /** The game can be read aloud to a child. */
  canRead: boolean;
  /** Someone wants a seat on this device. */
  onSitDown?(): void;
  onClose(): void;
}

export function HostSettings({ onClose, ...props }: Props) {
  const { session, table, lobby } = props;
  const info = gameInfo(table.game);
  const { OwnerSettings } = gameModules(table.game);
  const shown = lobby.settings.filter((setting) => setting.seat === null);
  return (
    <Dialog title={t("Settings")} roomy onClose={onClose}>
      <div class="stack settings">
        <Players {...props} />
        {info?.record_kind === "campaign" && <CampaignChoice session={session} table={table} />}
        {info?.record_kind === "character" && <SavedCharacters session={session} table={table} />}
        {!hasLikes(table) && !table.tournament && <ContentChoice session={session} table={table} />}
        {OwnerSettings && ownerKey.value && (
          <OwnerSettings table={table} settings={shown} command={session.command} />
        )}
        {info?.has_gm && <GmChoice session={session} table={table} />}
        {shown
          .filter((setting) => !(setting.is_liking && hasLikes(table)))
          .map((setting) => (
            <SettingControl key={setting.key} session={session} setting={setting} />
          ))}
      </div>
      <button type="button" class="primary done" onClick={onClose}>
        {t("Done")}
      </button>
    </Dialog>
  );
}
