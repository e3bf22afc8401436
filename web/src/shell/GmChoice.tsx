import type { Session } from "./session";
import type { TableInfo } from "./types.gen";

/** Who is game master. In mid-game a player who takes the seat leaves a bot in their own. */
export function GmChoice({ session, table }: { session: Session; table: TableInfo }) {
  const gm = table.seats.find((seat) => seat.role === "gm" && !seat.bot);
  const inLobby = gm ? "Sees every secret, and has no character." : "Tells the story and runs the monsters.";
  const inPlay = gm
    ? "The computer can take over at any moment."
    : "A player who takes over sees every secret. A bot plays for them until they hand it back.";
  const choose = async (select: HTMLSelectElement) => {
    if (!(await session.command({ type: "make_gm", seat: Number(select.value) || null })))
      select.value = String(gm?.seat ?? "");
  };
  return (
    <label class="setting">
      <span class="grow">
        <b>Game master</b>
        <small>{table.stage === "lobby" ? inLobby : inPlay}</small>
      </span>
      <select value={gm?.seat ?? ""} onChange={(event) => choose(event.currentTarget)}>
        <option value="">The computer</option>
        {table.seats
          .filter((seat) => seat.has_owner)
          .map((seat) => (
            <option key={seat.seat} value={seat.seat}>
              {seat.seat === session.scene.value?.update.you ? "You" : seat.name}
            </option>
          ))}
      </select>
    </label>
  );
}
