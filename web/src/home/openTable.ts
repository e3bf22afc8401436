import { addSeat, changeKeys, lastName, ownerKey } from "../api/device";
import { call } from "../api/http";
import type { GameInfo, HostCommand, Joined, Lobby, TableMade, Update } from "../api/types.gen";
import { t } from "../i18n";
import { go } from "../ui/router";

/** Makes a table, and goes to its lobby. */
export async function openTable(game: GameInfo, { asGm = false } = {}) {
  const { code, host_token } = await call<TableMade>("/tables", ownerKey.value, {
    game: game.name,
    content: game.first_content,
    options: game.first_options,
  });
  changeKeys(code, { host: host_token, seats: [] });
  if (asGm) await sitAsGm(code, host_token);
  go(`/t/${code}`);
}

async function sitAsGm(code: string, hostToken: string) {
  const order = (command: HostCommand) => call(`/tables/${code}/host`, hostToken, { command });
  const { seat, token } = await call<Joined>(`/tables/${code}/seats`, null, {
    name: lastName.value || t("Game master"),
  });
  addSeat(code, token);
  await order({ type: "make_gm", seat });
  // Where a game master can start alone, the players have no screens to roll on.
  const lobby = (await call<Update>(`/tables/${code}`)).view as Lobby;
  if (!lobby.obstacle && lobby.settings.some(({ key }) => key === "real_dice"))
    await order({ type: "set_option", key: "real_dice", value: true });
}
