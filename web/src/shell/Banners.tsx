import { Icon } from "../ui/Icon";
import type { Scene } from "./director";
import { isOffline, nameOf, seatAt } from "./names";
import type { Session } from "./session";

/** Whatever is holding up play, and the way out of it. */
export function Banners({ session, scene }: { session: Session; scene: Scene }) {
  const { table, you } = scene.update;
  const isHost = session.hostToken.value !== null;
  const socket = session.feed.value?.socket;
  const absent = table.awaited.map((seat) => seatAt(table, seat)).find(isOffline);
  const claim = table.claims[0];
  const roll = !scene.playing && !table.paused && table.roll?.roller !== you ? table.roll : null;
  if (socket && !socket.connected.value) {
    return (
      <div class="banners">
        <p class="banner alarm" role="alert">
          {socket.trouble.value || "Offline. Your game is safe. Reconnecting…"}
        </p>
      </div>
    );
  }
  return (
    <div class="banners" role="status">
      {socket?.trouble.value && <p class="banner alarm">{socket.trouble.value}</p>}
      {table.paused && (
        <p class="banner">
          <span>The game is paused.</span>
          {isHost && (
            <button
              type="button"
              class="primary"
              onClick={() => session.command({ type: "pause", paused: false })}
            >
              Play on
            </button>
          )}
        </p>
      )}
      {seatAt(table, you)?.bot && (
        <p class="banner">
          <span>The computer is playing for you.</span>
          <button type="button" class="primary" onClick={() => session.act({ type: "take_back" })}>
            Take my seat back
          </button>
        </p>
      )}
      {roll && (
        <p class="banner rolling">
          <span dir="auto">
            <Icon icon="rolling-dices" /> {nameOf(table, roll.roller)} rolls{" "}
            {roll.count === 1 ? "a die" : `${roll.count} dice`}: {roll.reason}
          </span>
        </p>
      )}
      {absent && !table.paused && !(isHost && claim?.seat === absent.seat) && (
        <p class="banner">
          <span>Waiting for {absent.name}, who is offline.</span>
          {isHost && (
            <>
              <button type="button" onClick={() => session.command({ type: "move_on", seat: absent.seat })}>
                Move on
              </button>
              <button
                type="button"
                onClick={() => session.command({ type: "give_to_bot", seat: absent.seat })}
              >
                Let a bot play
              </button>
            </>
          )}
        </p>
      )}
      {claim && isHost && (
        <p class="banner">
          <span>
            {claim.name === nameOf(table, claim.seat) ? "A device" : claim.name} asks for{" "}
            {nameOf(table, claim.seat)}
            ’s seat{seatAt(table, claim.seat)?.role === "gm" && ", which sees every secret"}.
          </span>
          {[true, false].map((approve) => (
            <button
              key={approve}
              type="button"
              class={approve ? "primary" : undefined}
              onClick={() => session.command({ type: "answer_claim", claim: claim.number, approve })}
            >
              {approve ? "Allow" : "Refuse"}
            </button>
          ))}
        </p>
      )}
    </div>
  );
}
