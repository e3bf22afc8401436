/** The host's say over the seats: who is at the table, in what order, and each one's own options. */

import { useState } from "preact/hooks";
import type { Lobby, SeatInfo, TableInfo } from "../api/types.gen";
import { t } from "../i18n";
import { seatAt } from "../table/seatInfo";
import type { Session } from "../table/session";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { AddBot } from "./AddBot";
import { SettingControl } from "./SettingControl";

interface Props {
  session: Session;
  table: TableInfo;
  lobby: Lobby;
  canRead: boolean;
}

export function Players({ onSitDown, ...props }: Props & { onSitDown?(): void }) {
  const { session, table } = props;
  const [editing, edit] = useState<number | null>(null);
  const edited = seatAt(table, editing);
  const seats = table.seats.filter((seat) => seat.role === "player" || seat.has_owner);
  return (
    <fieldset class="setting seating" aria-label={t("Players")}>
      <span class="grow">
        <b>{t("Players")}</b>
        {seats.length > 0 && <small>{t("Tap a name to change their seat.")}</small>}
      </span>
      <span class="row wrap">
        {seats.map(({ seat, name }) => (
          <Button
            key={seat}
            text={name}
            dir="auto"
            aria-label={t("Change {name}’s seat", { name })}
            onClick={() => edit(seat)}
          />
        ))}
        <AddBot session={session} table={table} />
        {onSitDown && <Button icon="person" text={t("Play on this device")} onClick={onSitDown} />}
      </span>
      {edited && <SeatEditor {...props} seat={edited} onClose={() => edit(null)} />}
    </fieldset>
  );
}

function SeatEditor({
  session,
  table,
  lobby,
  seat,
  canRead,
  onClose,
}: Props & { seat: SeatInfo; onClose: () => void }) {
  const [removing, setRemoving] = useState(false);
  const remove = () => session.command({ type: "remove", seat: seat.seat });
  const place = table.seats.indexOf(seat);
  const move = (position: number) => session.command({ type: "move_seat", seat: seat.seat, position });
  return (
    <Dialog title={seat.name} onClose={onClose}>
      <p class="muted">
        {t("Seat {number} of {count}. Turns follow the seats, so match them to the room.", {
          number: place + 1,
          count: table.seats.length,
        })}
      </p>
      <div class="choices side-by-side">
        <button type="button" disabled={place === 0} onClick={() => move(place - 1)}>
          {t("Sit earlier")}
        </button>
        <button type="button" disabled={place === table.seats.length - 1} onClick={() => move(place + 1)}>
          {t("Sit later")}
        </button>
      </div>
      {lobby.settings
        .filter((setting) => setting.seat === seat.seat)
        .map((setting) => (
          <SettingControl key={setting.key} session={session} setting={setting} />
        ))}
      {canRead && seat.has_owner && seat.role === "player" && (
        <Button
          icon="human-ear"
          text={t("Read to {name}", { name: seat.name })}
          aria-pressed={seat.is_read_to}
          onClick={() => session.command({ type: "read_to", seat: seat.seat, on: !seat.is_read_to })}
        />
      )}
      <button type="button" class="bad" onClick={seat.has_owner ? () => setRemoving(true) : remove}>
        {t("Remove from the table")}
      </button>
      {removing && (
        <Confirm
          title={t("Remove {name}?", { name: seat.name })}
          text={t("Their device loses the seat.")}
          yes={t("Remove")}
          onYes={remove}
          onClose={() => setRemoving(false)}
        />
      )}
    </Dialog>
  );
}
