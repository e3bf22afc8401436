import { useState } from "preact/hooks";
import type { Session } from "../../shell/session";
import type { TableInfo } from "../../shell/types.gen";
import { NewDungeon } from "./NewDungeon";

/** For the owner. What is made becomes the table's next quest. */
export function NewDungeonInLobby({ session, table }: { session: Session; table: TableInfo }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <div class="setting">
        <span class="grow">
          <small>Or have one dug for this party.</small>
        </span>
        <button type="button" onClick={() => setOpen(true)}>
          A new dungeon
        </button>
      </div>
      {open && (
        <NewDungeon
          table={{ code: table.code, heroes: table.seats.filter(({ role }) => role === "player").length }}
          onMade={({ name }) => session.command({ type: "next_game", game: table.game, content: name })}
          next={() => (
            <button type="button" class="primary" onClick={close}>
              Back to the table
            </button>
          )}
          onClose={close}
        />
      )}
    </>
  );
}
