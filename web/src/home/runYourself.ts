import { addSeat, lastName } from "../api/device";
import { call } from "../api/http";
import { makeTable, order } from "../api/newGame";
import type { Joined, Lobby, Update } from "../api/types.gen";
import { t } from "../i18n";
import { go } from "../ui/router";

/** Opens a table with this device as its game master. */
export async function runYourself(game: string) {
  const code = await makeTable(game);
  const { seat, token } = await call<Joined>(`/tables/${code}/seats`, null, {
    name: lastName.value || t("Game master"),
  });
  addSeat(code, token);
  await order(code, { type: "make_gm", seat });
  // Where a game master can start alone, the players have no screens to roll on.
  const lobby = (await call<Update>(`/tables/${code}`)).view as Lobby;
  if (!lobby.obstacle && lobby.settings.some(({ key }) => key === "real_dice"))
    await order(code, { type: "set_option", key: "real_dice", value: true });
  go(`/t/${code}`);
}
