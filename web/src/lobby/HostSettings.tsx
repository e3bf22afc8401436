import { ownerKey } from "../api/device";
import { gameInfo, hasLikes } from "../api/gameList";
import type { Lobby, TableInfo } from "../api/types.gen";
import { t } from "../i18n";
import { gameModules } from "../table/games";
import { GmChoice } from "../table/host/GmChoice";
import { SavedCharacters } from "../table/host/SavedCharacters";
import type { Session } from "../table/session";
import { wide } from "../ui/browser/screen";
import { LikesButton } from "./Likes";
import { CampaignChoice, ContentChoice } from "./LobbyChoices";
import { SettingControl } from "./Settings";

export function HostSettings({
  session,
  table,
  lobby,
}: {
  session: Session;
  table: TableInfo;
  lobby: Lobby;
}) {
  const info = gameInfo(table.game);
  const { OwnerSettings } = gameModules(table.game);
  const shown = lobby.settings.filter((setting) => setting.seat === null);
  return (
    <section class="panel stack settings">
      {!wide.value && <h2>{t("Options")}</h2>}
      {info?.record_kind === "campaign" && <CampaignChoice session={session} table={table} />}
      {info?.record_kind === "character" && <SavedCharacters session={session} table={table} />}
      {hasLikes(table) ? (
        <LikesButton session={session} table={table} lobby={lobby} />
      ) : (
        !table.tournament && <ContentChoice session={session} table={table} />
      )}
      {OwnerSettings && ownerKey.value && (
        <OwnerSettings table={table} settings={shown} command={session.command} />
      )}
      {info?.has_gm && <GmChoice session={session} table={table} />}
      {shown
        .filter((setting) => !(setting.is_liking && hasLikes(table)))
        .map((setting) => (
          <SettingControl key={setting.key} session={session} setting={setting} />
        ))}
    </section>
  );
}
