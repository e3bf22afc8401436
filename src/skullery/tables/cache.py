"""The tables that are in memory: found by their codes, added, and forgotten when idle."""

import asyncio
import contextlib
import secrets
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from skullery.engine import Refused, say
from skullery.engine.reading import read_options
from skullery.engine.words import shortened
from skullery.library import Library
from skullery.library.errors import Missing
from skullery.storage import Conflict
from skullery.tables.errors import Malformed, NotFound
from skullery.tables.saves.content_identity import identity_of
from skullery.tables.saves.rows import Bound, Saves
from skullery.tables.seats import seating, tokens
from skullery.tables.snapshot import Snapshot
from skullery.tables.state import Chair, Pace, TableState
from skullery.tables.table import Table
from skullery.tables.tournaments.tournament_table import TournamentTable

IDLE_SECONDS = 300


class Plan(NamedTuple):
    """What a new table is to play."""

    content: str
    bound: Bound
    options: dict[str, Any]
    pace: Pace


class TableCache:
    def __init__(self, saves: Saves, library: Library, on_new_stage: Callable[[Table], None]) -> None:
        self._saves = saves
        self._library = library
        self._on_new_stage = on_new_stage
        self._tables: dict[str, Table] = {}

    async def table(self, code: str) -> Table:
        code = code.strip().upper()
        self._forget_if_gone(code)
        if code not in self._tables:
            is_code = len(code) == tokens.CODE_LENGTH and code.isalpha()
            if not is_code or not await self._saves.store.version(code):
                raise NotFound(say("There is no table with the code {code}.", code=shortened(code, 12)))
            self._tables.setdefault(code, Table(code, self._saves, self._on_new_stage))
        table = self._tables[code]
        table.last_used = time.monotonic()
        return table

    async def has(self, code: str) -> bool:
        return bool(await self._saves.store.version(code))

    async def plan(self, game: str, content: str | None, options: dict[str, Any], pace: Pace) -> Plan:
        try:
            name, opened = await asyncio.to_thread(self._library.open, game, content)
            read_options(options, opened.types.options)
        except Refused as refusal:
            raise Malformed(refusal.message) from None
        return Plan(name, self._saves.bind(opened), options, pace)

    async def edited_content(self, snapshot: Snapshot) -> Bound | None:
        """The table's content as the library has it and the options need it, if that differs."""
        table, opened = snapshot.table, snapshot.game
        if table.source is None:  # or else whatever has its name here is another file
            with contextlib.suppress(Missing):  # it has been deleted, and the table has its own copy
                _, opened = await asyncio.to_thread(self._library.open, table.game, table.content)
        opened = await asyncio.to_thread(self._library.completed, opened, snapshot.setup().options)
        is_same = (
            identity_of(opened) == identity_of(snapshot.game)
            and opened.translations == snapshot.game.translations
        )
        return None if is_same else self._saves.bind(opened)

    async def add(self, plan: Plan, tournament: TournamentTable | None = None) -> tuple[Table, str]:
        """The new table, and its host token."""
        bound, token = plan.bound, tokens.new_token()
        while True:
            code = tokens.new_code()
            state = TableState(
                game=bound.game.info.name,
                content=plan.content,
                content_hash=bound.digest,
                seed=secrets.token_hex(16),
                host_key=tokens.hashed(token),
                pace=plan.pace,
                options=dict(plan.options),
                tournament=tournament,
            )
            if tournament is not None:
                tournament.final = code if tournament.group is None else tournament.final
                state.chairs = [Chair(state.take_number(), seating.COMPUTER_GM, role="gm", bot="normal")]
            table = Table(code, self._saves, self._on_new_stage, Snapshot(state, bound.game))
            try:
                await table.commit({"type": "create"}, lambda _: [], blobs=bound.blobs)
            except Conflict:
                continue  # the code is taken
            self._forget_if_gone(code)
            return self._tables.setdefault(code, table), token

    async def delete(self, codes: list[str]) -> None:
        await self._saves.store.delete_tables(codes)
        for code in codes:
            if table := self._tables.get(code):
                with contextlib.suppress(NotFound):
                    await table.reload()  # which tells its screens

    def _forget_if_gone(self, code: str) -> None:
        if code in self._tables and self._tables[code].is_gone:
            del self._tables[code]

    def note_change_elsewhere(self, code: str | None) -> None:
        """Another server has changed this table, or with None, may have changed any."""
        for table in self._tables.values() if code is None else filter(None, [self._tables.get(code)]):
            if not table.is_idle:  # an idle one catches up when it is next asked
                table.refresh_soon()

    def has_people(self) -> bool:
        return any(table.has_people for table in self._tables.values())

    def forget_idle_tables(self) -> None:
        long_ago = time.monotonic() - IDLE_SECONDS
        self._tables = {
            code: table
            for code, table in self._tables.items()
            if not table.is_gone and (table.last_used > long_ago or not table.is_idle or table.has_people)
        }

    async def close(self) -> None:
        for table in list(self._tables.values()):
            await table.close()
