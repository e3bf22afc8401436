import "./tournament.css";
import { useEffect, useState } from "preact/hooks";
import { keysFor, ownerKey } from "../api/device";
import type { Bracket, TableLine } from "../api/types.gen";
import { t } from "../i18n";
import { TournamentConnectionHelp } from "../lobby/ConnectionHelp";
import { AfterTournament } from "../table/bracket/AfterTournament";
import { claimFinalSeats, firstTables, kindOf, myTable, tablesOf } from "../table/bracket/bracket";
import { ChangeTeam } from "../table/bracket/TournamentControls";
import { useBracket } from "../table/bracket/useBracket";
import { TournamentInvitation } from "../table/seats/Invitation";
import { Button } from "../ui/Button";
import { useRemoteControl } from "../ui/browser/remoteControl";
import { classes, wide } from "../ui/browser/screen";
import { Dialog } from "../ui/Dialog";
import { useAwake } from "../ui/hooks/useAwake";
import { Icon } from "../ui/icons/Icon";
import { LanguageButton, LanguageRow } from "../ui/LanguageChoice";
import { go } from "../ui/router";
import { listed } from "../ui/words";
import { JoinTournament } from "./JoinTournament";
import { RulesButton, TableTools } from "./Organiser";
import { TableCard } from "./TableCard";
import { TeamsButton } from "./Teams";

export function TournamentPage({ code, screenOnly }: { code: string; screenOnly: boolean }) {
  const { bracket, fault, refresh } = useBracket(code);
  useEffect(() => {
    document.title = `${bracket?.title ?? t("Tournament")} · ${code}`;
  }, [bracket?.title, code]);
  if (bracket && fault?.status !== 404)
    return <Tournament bracket={bracket} offline={!!fault} screenOnly={screenOnly} refresh={refresh} />;
  return (
    <main class="lone panel stack centred">
      <h1>Skullery</h1>
      <p role="status">{fault?.message ?? t("Finding the tournament…")}</p>
      <a class="button" href="/">
        {t("Home")}
      </a>
      <LanguageRow />
    </main>
  );
}

interface Props {
  bracket: Bracket;
  offline: boolean;
  screenOnly: boolean;
  refresh(): void;
}

function Tournament({ bracket, offline, screenOnly, refresh }: Props) {
  const { groups, final, code } = bracket;
  const [joining, setJoining] = useState(false);
  useEffect(() => {
    if (!screenOnly) claimFinalSeats(bracket);
  }, [groups.map((group) => group.winner).join()]);
  // The whole room watches the last game. Its table sends the screen back here at the end.
  useEffect(() => {
    if (screenOnly && final.stage === "playing") go(`/t/${code}/screen`);
  }, [final.stage]);
  useAwake(
    wide.value && !final.winner && tablesOf(bracket).some((table) => table.stage === "playing"),
    JSON.stringify(bracket),
  );
  useRemoteControl(wide.value && screenOnly);
  const organises = ownerKey.value !== null && !screenOnly;
  const mine = screenOnly ? undefined : myTable(bracket);
  const joinsHere = !(wide.value || organises || screenOnly || mine || final.winner);
  const card = (table: TableLine) => (
    <TableCard key={table.code} bracket={bracket} table={table}>
      {organises ? (
        <TableTools bracket={bracket} table={table} refresh={refresh} />
      ) : (
        !wide.value &&
        table.teams.length > 0 && (
          <a class="button" href={`/t/${table.code}`}>
            {t("{kind, select, final {Go to the final} match {Go to the match} other {Go to {name}}}", {
              kind: kindOf(bracket, table),
              name: table.name,
            })}
          </a>
        )
      )}
    </TableCard>
  );
  const teams = firstTables(bracket).flatMap((table) => table.teams.map(({ name }) => name));
  const half = Math.ceil(groups.length / 2);
  // The fullest column and the longest name set the size of the type. A group's heading, and its buttons, count as a row each.
  const column = groups.length ? groups.slice(0, half) : [final, final];
  const rows = column.reduce((sum, table) => sum + table.teams.length + (organises ? 2 : 1), 0);
  const letters = Math.max(...teams.map((name) => name.length));
  const centre = (
    <div class={classes("stack centre", groups.length < 3 && "between-two")}>
      {final.winner && <Champions table={final} />}
      {card(final)}
      {!final.winner && (wide.value || organises) && (
        <section class="panel stack" aria-label={t("How to join")}>
          <TournamentInvitation code={code} online={!offline} />
          <TournamentConnectionHelp bracket={bracket} />
        </section>
      )}
    </div>
  );
  return (
    <main
      class={classes("tournament stack", wide.value && "spread")}
      style={{ "--rows": rows, "--letters": letters, "--title": bracket.title.length }}
    >
      <header>
        <div class="row wrap tools">
          {!screenOnly && (
            <a class="button" href="/" aria-label={t("Home")}>
              <Icon icon="candle-skull" />
            </a>
          )}
          <LanguageButton />
          {organises && <TeamsButton bracket={bracket} refresh={refresh} />}
          {organises && <RulesButton bracket={bracket} refresh={refresh} />}
        </div>
        <div class="centred">
          <h1 dir="auto">{bracket.title}</h1>
          <p class="muted" role="status">
            {offline
              ? t("Offline. The tournament is safe. Reconnecting…")
              : `${t("{teams, plural, other {# teams}} of {size, plural, one {# player} other {# players}}", { teams: teams.length, size: bracket.team_size })} · ${bracket.content_title}`}
          </p>
        </div>
        <div class="row wrap tools next-steps">
          {organises && (
            <a class="button" href={`/cup/${code}/screen`} target="_blank" rel="noopener">
              <Icon icon="tv" /> {t("Big screen")}
            </a>
          )}
          <AfterTournament bracket={bracket} screenOnly={screenOnly} />
          {mine && <WayBack bracket={bracket} mine={mine} />}
          {!(mine || screenOnly || joinsHere || final.winner) && (
            <Button text={t("Join a team")} onClick={() => setJoining(true)} />
          )}
        </div>
      </header>
      {joinsHere && (
        <section class="panel stack" aria-label={t("Join")}>
          <JoinTournament bracket={bracket} />
        </section>
      )}
      <div class="bracket">
        {wide.value && groups.length > 0 ? (
          <>
            <div class="stack side left">{groups.slice(0, half).map(card)}</div>
            {centre}
            <div class="stack side right">{groups.slice(half).map(card)}</div>
          </>
        ) : final.teams.length > 0 ? (
          <>
            {centre}
            {groups.map(card)}
          </>
        ) : (
          <>
            {groups.map(card)}
            {centre}
          </>
        )}
      </div>
      {joining && (
        <Dialog title={t("Take a seat")} onClose={() => setJoining(false)}>
          <JoinTournament bracket={bracket} />
        </Dialog>
      )}
    </main>
  );
}

/** To this device's own table, or to the final once it is out. */
function WayBack({ bracket, mine }: { bracket: Bracket; mine: TableLine }) {
  const { code, final, groups } = bracket;
  if (mine.stage === "over")
    return final.stage === "playing" ? (
      <a class="button primary" href={`/t/${code}`}>
        {t("Watch the final")}
      </a>
    ) : null;
  const mayMove = mine.stage === "lobby" && (mine !== final || groups.length === 0);
  return (
    <>
      {mayMove && keysFor(mine.code).seats.length > 0 && <ChangeTeam code={mine.code} tournament={code} />}
      <a class="button primary" href={`/t/${mine.code}`}>
        {t("{kind, select, final {Back to the final} match {Back to the match} other {Back to {name}}}", {
          kind: kindOf(bracket, mine),
          name: mine.name,
        })}
      </a>
    </>
  );
}

function Champions({ table }: { table: TableLine }) {
  const players = table.teams.find((team) => team.name === table.winner)?.players ?? [];
  return (
    <section class="champions centred" aria-label={t("Champions")}>
      <Icon icon="laurels-trophy" />
      <p>{t("Champions")}</p>
      <h2 dir="auto">{table.winner}</h2>
      <p>{listed(players)}</p>
    </section>
  );
}
