import { useState } from "preact/hooks";
import { TeamJoin } from "../tournament/AtTable";
import { TextForm } from "../ui/TextForm";
import { changeKeys, keysFor, lastName } from "./device";
import { isOffline, refereeTitle } from "./names";
import type { Session } from "./session";
import type { SeatInfo, TableInfo } from "./types.gen";

export const LONGEST_NAME = 24;

interface Props {
  session: Session;
  table: TableInfo;
  onDone?: () => void;
}

/** Takes a new seat, or asks the host for one that is there. */
export function Join({ session, table, onDone }: Props) {
  const [botSeat, setBotSeat] = useState<SeatInfo>();
  const keys = keysFor(table.code);
  const ownName = keys.seats.length === 0 ? lastName.value : "";
  const mine = session.feeds.value.map((feed) => feed.director.scene.value?.update.you);
  const others = table.seats
    .filter((seat) => !mine.includes(seat.seat))
    .sort((a, b) => Number(isOffline(b)) - Number(isOffline(a)));
  const { venue } = table;
  const isFull = !!venue && table.seats.length > venue.teams.length * venue.team_size;
  const claim = async (seat: SeatInfo, name?: string) => {
    await session.claim(seat.seat, name);
    if (!keysFor(table.code).claim) onDone?.();
  };
  // Someone on a new phone types their name, as they did the first time.
  const sitDown = async (name: string) => {
    const own = others.find((seat) => isOffline(seat) && seat.name.toLowerCase() === name.toLowerCase());
    if (own) await claim(own);
    else if (await session.join(name)) onDone?.();
  };

  if (keys.claim) {
    return (
      <>
        <p class="centred" role="status">
          Waiting for the host to say yes…
        </p>
        <button type="button" onClick={() => changeKeys(table.code, { claim: undefined })}>
          Cancel
        </button>
      </>
    );
  }
  if (botSeat) {
    return (
      <>
        <p>Who takes over from {botSeat.name}?</p>
        <TextForm
          label="Your name"
          submit="Ask"
          initial={ownName}
          maxLength={LONGEST_NAME}
          capitals="words"
          focus
          onSubmit={(name) => claim(botSeat, name)}
        />
        <button type="button" onClick={() => setBotSeat(undefined)}>
          Back
        </button>
      </>
    );
  }
  return (
    <>
      {table.locked ? (
        <p class="centred">The host has locked table {table.code} to new players.</p>
      ) : table.venue ? (
        <TeamJoin session={session} table={table} venue={table.venue} onDone={onDone} />
      ) : (
        <>
          <p class="centred muted">
            Table {table.code}
            {table.stage === "playing" && " is in mid-game, but you can still sit down"}
          </p>
          <TextForm
            label="Your name"
            submit="Sit down"
            initial={ownName}
            maxLength={LONGEST_NAME}
            capitals="words"
            focus={table.stage === "lobby"}
            onSubmit={sitDown}
          />
        </>
      )}
      {others.length > 0 && (
        <details open={table.stage !== "lobby" || table.locked || isFull}>
          <summary>Ask for a seat that is taken</summary>
          <div class="choices">
            {others.map((seat) => (
              <button
                key={seat.seat}
                type="button"
                onClick={() => (seat.has_owner ? claim(seat) : setBotSeat(seat))}
              >
                <span>
                  {seat.has_owner ? `I am ${seat.name}` : `Take over from ${seat.name}`}
                  <small class="muted">{aboutSeat(table, seat)}</small>
                </span>
              </button>
            ))}
          </div>
        </details>
      )}
    </>
  );
}

function aboutSeat(table: TableInfo, seat: SeatInfo): string {
  const notes = [seat.role === "gm" && refereeTitle(table), seat.team, isOffline(seat) && "Offline"];
  return notes.filter((note) => note && note !== seat.name).join(" · ");
}
