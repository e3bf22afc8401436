"""Makes a tournament's tables, and keeps its final in step with its groups (T31).

No table's lock is held while another's is taken, so no two can wait for each other.
"""

import secrets
from functools import partial

from skullery.engine import Action, Event, Refused, refuse_unless, say, written
from skullery.engine.capabilities import HasTournaments
from skullery.engine.words import shortened
from skullery.tables.cache import Plan, TableCache
from skullery.tables.commands import commands, host_commands
from skullery.tables.errors import Malformed, NotFound
from skullery.tables.saves.retry import retried
from skullery.tables.snapshot import Snapshot
from skullery.tables.table import Table
from skullery.tables.tournaments import finalists, team_changes, team_lists
from skullery.tables.tournaments.bracket import Bracket, line_of
from skullery.tables.tournaments.team_changes import AddTeam, Amendment, ResizeTeams
from skullery.tables.tournaments.tournament_table import Feeder, TournamentTable


class Tournaments:
    def __init__(self, cache: TableCache) -> None:
        self._cache = cache

    async def create(
        self, plan: Plan, title: str | None, teams: list[str], team_size: int, groups: int | None
    ) -> str:
        if not isinstance(game := plan.bound.game, HasTournaments):
            raise Malformed(say("{game} has no tournaments.", game=game.info.title))
        team_lists.check_size(team_size)
        return await self.set_up(
            plan, team_lists.title_of(title), team_lists.grouped(teams, groups), team_size
        )

    async def set_up(self, plan: Plan, title: str, dealt: list[list[str]], team_size: int) -> str:
        """`dealt` has each group's teams. One group is a single match."""
        finalists_so_far, dealt = (dealt[0], []) if len(dealt) == 1 else ([], dealt)
        secret, groups = secrets.token_hex(16), len(dealt)
        tournament = partial(TournamentTable, title=title, secret=secret, team_size=team_size, groups=groups)
        final, _ = await self._cache.add(plan, tournament(final="", teams=finalists_so_far))
        feeders = []
        for number, names in enumerate(dealt):
            group, _ = await self._cache.add(plan, tournament(final=final.code, teams=names, group=number))
            feeders.append(Feeder(group.code))

        def name_the_groups(now: Snapshot) -> list[Event]:
            _tournament(now).feeders = feeders
            return []

        async with final:
            await final.commit({"type": "groups"}, name_the_groups)
        return final.code

    async def bracket(self, code: str) -> Bracket:
        final = await self._cache.table(code)
        groups = await self._groups(final)
        lines = []
        for group in groups:
            await self.report(group)
            async with group as snapshot:
                lines.append(line_of(group.code, snapshot))
        async with final as snapshot:
            tournament, game = _tournament(snapshot), snapshot.game
            last = line_of(final.code, snapshot)
        title, size, follow_up = tournament.shown_title, tournament.team_size, tournament.follow_up
        if follow_up and not await self._cache.has(follow_up.code):
            follow_up = None
        return Bracket(
            final.code, title, game.info.name, written(game.content.title), size, lines, last, follow_up
        )

    @retried
    async def amend(self, code: str, change: Amendment) -> None:
        final = await self._cache.table(code)
        groups = await self._groups(final)
        if isinstance(change, ResizeTeams):
            await self._resize([final, *groups], change)
            return
        homes: dict[str, Table] = {}
        for table in groups or [final]:
            async with table as snapshot:
                homes |= dict.fromkeys(_tournament(snapshot).teams, table)
        if isinstance(change, AddTeam):
            home = next((table for table in homes.values() if table.code == change.table), None)
            missing = say("No team can be entered at table {table}.", table=shortened(change.table))
        else:
            home = homes.get(change.team)
            missing = say("There is no team called “{team}”.", team=shortened(change.team))
        if home is None:
            raise Refused(missing)
        async with home:
            await home.commit(change, lambda now: team_changes.change_team(now, change, list(homes)))

    async def _resize(self, tables: list[Table], change: ResizeTeams) -> None:
        """If this is cut short, no group starts until it is done again."""
        for table in tables:
            async with table as snapshot:
                team_changes.check_resize(snapshot, change.team_size)
        for table in tables:
            async with table:
                await table.commit(change, lambda now: team_changes.resize(now, change.team_size))

    @retried
    async def report(self, group: Table) -> None:
        """Tells the final how a group stands. A report that a crash cut short is made again later."""
        async with group as snapshot:
            code, result = _tournament(snapshot).final, finalists.result_of(group.code, snapshot)
        final = await self._cache.table(code)
        async with final as snapshot:
            if _tournament(snapshot).is_set_up and finalists.is_news(snapshot, result):
                await final.commit({"type": "finalists"}, lambda now: finalists.follow(now, result))

    async def prepare_for(self, table: Table, tournament: TournamentTable, command: Action) -> None:
        """Before a host's command at one of a tournament's tables."""
        match command:
            case commands.Rematch() | commands.NextGame():
                raise Refused(say("A tournament’s table plays one game, so that its result stands."))
            case commands.Start():
                final_table = await self._cache.table(tournament.final)
                groups = await self._groups(final_table)
                for group in groups if table is final_table else ():
                    await self.report(group)
                has_begun = False
                for other in (final_table, *groups):
                    async with other as snapshot:
                        has_begun |= not snapshot.in_lobby
                        size = _tournament(snapshot).team_size
                    if tournament.group is not None and size != tournament.team_size:
                        raise Refused(say("The tables’ teams differ in size. Set it again, under Teams."))
                # From the first start on they share out one deck, so that the final repeats no card.
                for other in () if has_begun else (final_table, *groups):
                    await self._take_up_edits(other)
            case commands.Undo() if tournament.group is not None:
                async with await self._cache.table(tournament.final) as final:
                    refuse_unless(final.in_lobby, say("The final has begun, so this group’s result stands."))

    async def _take_up_edits(self, table: Table) -> None:
        def change(now: Snapshot) -> list[Event]:
            host_commands.use_edited_content(now, edited)
            return []

        async with table as snapshot:
            if snapshot.in_lobby and (edited := await self._cache.edited_content(snapshot)):
                await table.commit({"type": "edited"}, change, blobs=edited.blobs)

    async def tables(self, code: str) -> tuple[Table, list[Table]]:
        """The final, and the groups."""
        final = await self._cache.table(code)
        return final, await self._groups(final)

    async def _groups(self, final: Table) -> list[Table]:
        async with final as snapshot:
            tournament = snapshot.table.tournament
            if tournament is None or tournament.group is not None or not tournament.is_set_up:
                raise NotFound(say("There is no tournament with the code {code}.", code=final.code))
            codes = [feeder.code for feeder in tournament.feeders]
        return [await self._cache.table(code) for code in codes]


def _tournament(snapshot: Snapshot) -> TournamentTable:
    assert snapshot.table.tournament is not None
    return snapshot.table.tournament
