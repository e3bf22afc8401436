/** The organiser's changes to teams that have not started: a slip in a name, a late entry, a no-show. */

import { useState } from "preact/hooks";
import { call, orToast } from "../shell/api";
import { ownerKey } from "../shell/device";
import { LONGEST_NAME } from "../shell/Join";
import type { Amendment, Bracket, TableLine, TeamLine } from "../shell/types.gen";
import { Confirm, Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { TextForm } from "../ui/TextForm";
import { listed } from "../ui/words";
import { FEWEST_AT_A_TABLE, MOST_AT_A_TABLE, MOST_TEAMS, TeamSize } from "./entries";
import { firstTables, tablesOf } from "./moving";

type Amend = (change: Amendment) => Promise<unknown>;

export function TeamsButton({ bracket, refresh }: { bracket: Bracket; refresh(): void }) {
  const [open, setOpen] = useState(false);
  const waiting = firstTables(bracket).filter((table) => table.stage === "lobby");
  if (waiting.length === 0) return null;
  const amend: Amend = async (change) => {
    const done = await orToast(call(`/tournaments/${bracket.code}/teams`, ownerKey.value, { change }));
    refresh();
    return done;
  };
  const hasRoom = firstTables(bracket).flatMap((table) => table.teams).length < MOST_TEAMS;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Teams
      </button>
      {open && (
        <Dialog title="Teams" onClose={() => setOpen(false)}>
          {tablesOf(bracket).every((table) => table.stage === "lobby") && (
            <TeamSize
              value={bracket.team_size}
              onChange={(size) => amend({ type: "resize_teams", team_size: size })}
            />
          )}
          {waiting.map((table) => (
            <Entries key={table.code} table={table} hasRoom={hasRoom} amend={amend} />
          ))}
        </Dialog>
      )}
    </>
  );
}

function Entries({ table, hasRoom, amend }: { table: TableLine; hasRoom: boolean; amend: Amend }) {
  return (
    <section class="stack entries" aria-label={`Teams of ${table.name}`}>
      <h3>{table.name}</h3>
      {table.teams.map((team) => (
        <Entry key={team.name} team={team} mayGo={table.teams.length > FEWEST_AT_A_TABLE} amend={amend} />
      ))}
      {hasRoom && table.teams.length < MOST_AT_A_TABLE && (
        <TextForm
          key={table.teams.length}
          label="Another team"
          submit="Add"
          maxLength={LONGEST_NAME}
          capitals="words"
          onSubmit={(name) => amend({ type: "add_team", table: table.code, name })}
        />
      )}
    </section>
  );
}

function Entry({ team, mayGo, amend }: { team: TeamLine; mayGo: boolean; amend: Amend }) {
  const [doing, setDoing] = useState<"rename" | "drop">();
  const drop = () => amend({ type: "drop_team", team: team.name });
  if (doing === "rename")
    return (
      <TextForm
        label={`New name for ${team.name}`}
        submit="Save"
        initial={team.name}
        maxLength={LONGEST_NAME}
        capitals="words"
        focus
        onSubmit={async (name) =>
          (name === team.name || (await amend({ type: "rename_team", team: team.name, name }))) &&
          setDoing(undefined)
        }
      />
    );
  return (
    <div class="row">
      <b class="grow" dir="auto">
        {team.name}
      </b>
      <button type="button" aria-label={`Rename ${team.name}`} onClick={() => setDoing("rename")}>
        Rename
      </button>
      {mayGo && (
        <button
          type="button"
          aria-label={`Remove ${team.name}`}
          onClick={() => (team.players.length > 0 ? setDoing("drop") : drop())}
        >
          <Icon icon="trash-can" />
        </button>
      )}
      {doing === "drop" && (
        <Confirm
          title={`Remove ${team.name}?`}
          text={`${listed(team.players)} will leave the table, and can join another team.`}
          yes="Remove"
          onYes={drop}
          onClose={() => setDoing(undefined)}
        />
      )}
    </div>
  );
}
