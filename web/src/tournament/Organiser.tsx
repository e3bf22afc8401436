/** What the owner can do from the bracket, without going to each table. */

import { useState } from "preact/hooks";
import { ownerKey } from "../api/device";
import { call, orToast } from "../api/http";
import type { Bracket, ClaimInfo, HostCommand, TableLine } from "../api/types.gen";
import { t } from "../i18n";
import { SettingControl } from "../lobby/SettingControl";
import { kindOf, tablesOf } from "../table/bracket/bracket";
import { SeatRequests } from "../table/host/SeatRequests";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";

interface Props {
  bracket: Bracket;
  refresh(): void;
}

/** Stops at the first refusal. */
async function sendAll(commands: Array<[TableLine, HostCommand]>, refresh: () => void): Promise<boolean> {
  let isAccepted = true;
  for (const [{ code }, command] of commands)
    isAccepted &&= !!(await orToast(call(`/tables/${code}/host`, ownerKey.value, { command })));
  refresh();
  return isAccepted;
}

function request(table: TableLine, { seat, name, is_new, team: wanted }: ClaimInfo): string {
  if (is_new) return t("{name} asks to join {team}.", { name, team: wanted ?? "" });
  const team = table.teams.find((each) => each.seats.includes(seat));
  if (!team) return t("{name} asks to be Question Master, and will see the answers.", { name });
  const holder = team.players[team.seats.indexOf(seat)] ?? "";
  return team.bots.includes(seat)
    ? t("{name} asks to take over from the bot {holder}, for {team}.", { name, holder, team: team.name })
    : t("Another device asks for {holder}’s seat, in {team}.", { holder, team: team.name });
}

export function TableTools({ bracket, table, refresh }: Props & { table: TableLine }) {
  const [filling, setFilling] = useState(false);
  const send = (...commands: HostCommand[]) =>
    sendAll(
      commands.map((command) => [table, command]),
      refresh,
    );
  const empty = table.teams.reduce((sum, team) => sum + bracket.team_size - team.players.length, 0);
  const [kind, name] = [kindOf(bracket, table), table.name];
  const waits = table === bracket.final && bracket.groups.some((group) => !group.winner);
  return (
    <>
      <div class="stack requests" role="status">
        <SeatRequests
          claims={table.claims}
          describe={(claim) => [request(table, claim)]}
          send={send}
          look="row wrap"
        />
      </div>
      <div class="choices side-by-side">
        {table.stage === "lobby" && !waits && (
          <Button
            class={empty ? undefined : "primary"}
            onClick={() => (empty ? setFilling(true) : send({ type: "start" }))}
          >
            {empty
              ? t("Fill with bots")
              : t("{kind, select, final {Start the final} match {Start the match} other {Start {name}}}", {
                  kind,
                  name,
                })}
          </Button>
        )}
        <a class="button" href={`/t/${table.code}`}>
          {t("Open table {code}", { code: table.code })}
        </a>
      </div>
      {filling && (
        <Confirm
          title={t(
            "Add {empty, plural, one {# bot} other {# bots}} to {kind, select, final {the final} match {the match} other {{name}}}?",
            { empty, kind, name },
          )}
          text={t("Teams must be of equal size. Someone who comes late can take over from a bot.")}
          yes={t("Add bots")}
          onYes={() => send(...Array<HostCommand>(empty).fill({ type: "add_bot" }))}
          onClose={() => setFilling(false)}
        />
      )}
    </>
  );
}

export function RulesButton({ bracket, refresh }: Props) {
  const [open, setOpen] = useState(false);
  const waiting = tablesOf(bracket).filter((table) => table.stage === "lobby");
  if (!waiting[0]) return null;
  const command = (wish: HostCommand) =>
    sendAll(
      waiting.map((table) => [table, wish]),
      refresh,
    );
  return (
    <>
      <Button text={t("Options")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("Options")} onClose={() => setOpen(false)}>
          <p class="muted">{t("These go to every table that has not started.")}</p>
          {waiting[0].settings.map((setting) => (
            <SettingControl key={setting.key} session={{ command }} setting={setting} />
          ))}
        </Dialog>
      )}
    </>
  );
}
