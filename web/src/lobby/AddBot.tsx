import { useState } from "preact/hooks";
import { lastName } from "../api/device";
import { gameInfo } from "../api/gameList";
import { callWithRetries, orToast } from "../api/http";
import type { SeatInfo, TableInfo } from "../api/types.gen";
import { t } from "../i18n";
import type { Session } from "../table/session";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/icons/Icon";

interface Props {
  session: Session;
  table: TableInfo;
}

/** Bots are offered in the lobby itself only to someone who is on their own. */
export function Company({ session, table, onReady }: Props & { onReady(): void }) {
  const [busy, setBusy] = useState(false);
  const people = table.seats.filter((seat) => seat.has_owner).length;
  const sitWithBots = async () => {
    setBusy(true);
    const bots = table.seats.filter((seat) => seat.role === "player").length;
    const name = lastName.value;
    let isWell = await session.join(name || t("Player"));
    lastName.value = name; // “Player” is no name to offer at the next table
    // `session.command` would take the second bot for a double tap.
    const order = { command: { type: "add_bot" } };
    for (let count = bots; isWell && count < (gameInfo(table.game)?.solo_bots ?? 0); count++)
      isWell = !!(await orToast(
        callWithRetries(`/tables/${table.code}/host`, session.hostToken.value, order),
      ));
    setBusy(false);
    if (isWell) onReady();
  };
  if (people === 0 || busy)
    return <Button icon="skeleton" text={t("Play with bots")} disabled={busy} onClick={sitWithBots} />;
  return people === 1 ? <AddBot session={session} table={table} /> : null;
}

export function AddBot({ session, table }: Props) {
  const [choosing, setChoosing] = useState(false);
  const info = gameInfo(table.game);
  const players = table.seats.filter((seat) => seat.role === "player").length;
  const hasRoom = !!table.tournament || !info || players < info.most_players;
  const add = (strength: NonNullable<SeatInfo["bot"]>) => {
    setChoosing(false);
    session.command({ type: "add_bot", strength });
  };
  if (!hasRoom) return null;
  return (
    <>
      <button type="button" onClick={() => (info?.bots.length === 1 ? add("normal") : setChoosing(true))}>
        <Icon icon="skeleton" /> {t("Add a bot")}
      </button>
      {choosing && (
        <Dialog title={t("Add a bot")} onClose={() => setChoosing(false)}>
          <div class="choices">
            {info?.bots.map((bot) => (
              <button key={bot.strength} type="button" onClick={() => add(bot.strength)}>
                <span>
                  {bot.name}
                  <small class="muted">{bot.blurb}</small>
                </span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
