import { useState } from "preact/hooks";
import { TournamentEnding } from "../tournament/AtTable";
import { Dialog } from "../ui/Dialog";
import { Medallion } from "../ui/Icon";
import { catalogue, gameInfo } from "./catalogue";
import { seatAt } from "./names";
import type { Session } from "./session";
import type { Outcome, TableInfo } from "./types.gen";

interface Props {
  session: Session;
  table: TableInfo;
}

export function Ending({ session, table, outcome }: Props & { outcome: Outcome | null }) {
  const [choosing, setChoosing] = useState(false);
  if (table.venue) return <TournamentEnding session={session} table={table} venue={table.venue} />;
  if (!session.hostToken.value)
    return <p class="muted centred">Stay in your seat. The host picks what is next.</p>;
  const info = gameInfo(table.game);
  const won = outcome?.winners.some((seat) => seatAt(table, seat)?.role === "player");
  const again = !info?.has_gm ? "Rematch" : won ? "Play again" : "Try again";
  const next = outcome?.next_content !== table.content && outcome?.next_content;
  const goOn = () =>
    session.command(next ? { type: "next_game", game: table.game, content: next } : { type: "rematch" });
  return (
    <div class="choices side-by-side" data-prompt>
      <button type="button" class="primary big" onClick={goOn}>
        {next ? `Next ${info?.content_kind ?? "game"}` : again}
      </button>
      <button type="button" class="big" onClick={() => setChoosing(true)}>
        Play another game
      </button>
      {choosing && <GameChooser session={session} table={table} onClose={() => setChoosing(false)} />}
    </div>
  );
}

export function GameChooser({ session, table, onClose }: Props & { onClose: () => void }) {
  const choose = async (game: string) => {
    const content = game === table.game ? table.content : null;
    if (await session.command({ type: "next_game", game, content })) onClose();
  };
  return (
    <Dialog title="Play another game" onClose={onClose}>
      <p>
        Everyone comes along to its lobby, with no need to join again.
        {table.stage === "playing" && <b> This ends the game in progress.</b>}
      </p>
      {catalogue.value?.games.map((game) => (
        <button key={game.name} type="button" class="game-choice" onClick={() => choose(game.name)}>
          <Medallion icon={game.icon} />
          <span class="grow">
            {game.title}
            <small class="muted">
              {game.name === table.game ? "Again, with other characters or options" : game.blurb}
            </small>
          </span>
        </button>
      ))}
    </Dialog>
  );
}
