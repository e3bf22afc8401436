import { call, orToast } from "../shell/api";
import { addSeat, changeKeys, lastName, ownerKey } from "../shell/device";
import { go } from "../shell/router";
import type { Bracket, Claimed, Joined, TableLine } from "../shell/types.gen";
import { tablesOf } from "./moving";
import { TeamPicker } from "./TeamPicker";

async function joinTeam({ code }: TableLine, team: string, name: string) {
  const joined = await orToast(call<Joined>(`/tables/${code}/seats`, null, { name, team }));
  if (!joined) return;
  lastName.value = name;
  addSeat(code, joined.token);
  go(`/t/${code}`);
}

async function askToReferee({ code, referee }: TableLine, name: string) {
  const asked = await orToast(call<Claimed>(`/tables/${code}/claims`, null, { seat: referee.seat, name }));
  if (!asked) return;
  lastName.value = name;
  changeKeys(code, { claim: { number: asked.claim, token: asked.token } });
  const command = { type: "answer_claim", claim: asked.claim, approve: true };
  if (ownerKey.value) await orToast(call(`/tables/${code}/host`, ownerKey.value, { command }));
  go(`/t/${code}`);
}

/** One QR code serves the whole room: each player finds their table by tapping their team. */
export function Entrance({ bracket }: { bracket: Bracket }) {
  const tables = tablesOf(bracket);
  const teams = tables
    .filter((table) => table.stage === "lobby")
    .flatMap((table) =>
      table.teams
        .map(({ name: team, players }) => ({
          key: `${table.code} ${team}`,
          label: team,
          players,
          full: players.length >= bracket.team_size,
          take: (name: string) => joinTeam(table, team, name),
        }))
        .filter(({ full }) => !(full && table === bracket.final && bracket.groups.length > 0)),
    );
  const referees = tables
    .filter((table) => table.stage !== "over" && table.referee.name === null)
    .map((table) => ({
      key: table.code,
      label: table.name,
      players: [],
      note: "The organiser has to say yes",
      take: (name: string) => askToReferee(table, name),
    }));
  if (teams.length + referees.length === 0) return <p class="centred muted">Every seat is taken.</p>;
  return <TeamPicker teams={teams} referees={referees} />;
}
