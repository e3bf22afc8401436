/** Finds a table for a game: the one where friends still sit, if the owner wants, or else a new one. */

import { render } from "preact";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { go } from "../ui/router";
import { listed } from "../ui/words";
import { changeKeys, ownerKey } from "./device";
import { gameInfo } from "./gameList";
import { call } from "./http";
import type { HostCommand, Listed, TableInfo, TableMade, Update } from "./types.gen";

/** Of the latest tables. A look at one loads it. */
const MOST_LOOKED_AT = 2;

export const order = (code: string, command: HostCommand) =>
  call(`/tables/${code}/host`, ownerKey.value, { command });

export async function makeTable(game: string, content?: string, options?: object): Promise<string> {
  const info = gameInfo(game);
  const { code, host_token } = await call<TableMade>("/tables", ownerKey.value, {
    game,
    content: content ?? info?.first_content,
    options: { ...info?.first_options, ...options },
  });
  changeKeys(code, { host: host_token, seats: [] });
  return code;
}

/** Goes to the game's lobby. Options are for one game, so they always get a new table. */
export async function play(game: string, content?: string, options?: object) {
  const table = options ? undefined : await whereFriendsSit();
  const comesAlong = table && (await ask(table));
  if (comesAlong === null) return;
  if (table && comesAlong) await changeGame(table, game, content);
  go(`/t/${table && comesAlong ? table.code : await makeTable(game, content, options)}`);
}

const friendsAt = ({ seats }: TableInfo) => seats.filter((seat) => seat.has_owner && seat.online);

async function whereFriendsSit(): Promise<TableInfo | undefined> {
  const tables = await call<Listed[]>("/tables", ownerKey.value).catch(() => []);
  const latest = tables.filter(({ summary }) => summary.names.length > 0).slice(0, MOST_LOOKED_AT);
  for (const { code, summary, fault } of latest) {
    if (fault || summary.tournament || summary.stage === "playing") continue;
    const seen = await call<Update>(`/tables/${code}`).catch(() => undefined);
    if (seen && friendsAt(seen.table).length > 0) return seen.table;
  }
}

async function changeGame(table: TableInfo, game: string, content?: string) {
  const fresh = game === table.game ? undefined : gameInfo(game);
  await order(table.code, {
    type: "next_game",
    game,
    content: content ?? (fresh ? fresh.first_content : table.content),
  });
  for (const [key, value] of Object.entries(fresh?.first_options ?? {}))
    await order(table.code, { type: "set_option", key, value, seat: null });
}

/** Whether they come along, or null if the dialog is closed. */
function ask(table: TableInfo): Promise<boolean | null> {
  const place = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const answer = (choice: boolean | null) => () => {
      render(null, place);
      place.remove();
      resolve(choice);
    };
    const names = listed(friendsAt(table).map(({ name }) => name));
    render(
      <Dialog title={t("The same players?")} onClose={answer(null)}>
        <p>{t("Still at table {code}: {names}.", { code: table.code, names })}</p>
        <Button class="primary big" text={t("Yes, keep everyone seated")} onClick={answer(true)} />
        <Button text={t("No, open a new table")} onClick={answer(false)} />
      </Dialog>,
      place,
    );
  });
}
