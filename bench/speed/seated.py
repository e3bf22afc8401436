"""People at a table of the real service and store. Each has a screen, but no socket."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from skullery.engine import Action, Chance, Prompt, Seat
from skullery.games.registry import AnyGame
from skullery.games.trivia.actions import Answer
from skullery.i18n.language import ENGLISH
from skullery.library import Library
from skullery.storage.sqlite.store import SqliteStore
from skullery.tables.cache import Plan
from skullery.tables.commands import commands
from skullery.tables.saves.rows import bound_to
from skullery.tables.seats import tokens
from skullery.tables.seats.callers import Caller
from skullery.tables.service import TableService
from skullery.tables.table import Table

OWNER = Caller(is_owner=True)
MOST_ACTIONS = 20_000


@asynccontextmanager
async def service_in(folder: Path) -> AsyncIterator[TableService]:
    service = TableService(SqliteStore(folder), Library(folder))
    try:
        yield service
    finally:
        await service.close()


class Screen:
    language = ENGLISH
    is_big_screen = False

    def __init__(self, key: str | None) -> None:
        self.key = key
        self.updated = asyncio.Event()

    def send(self, message: bytes) -> None:
        self.updated.set()

    def dismiss(self, why: Exception) -> None:
        raise why


class Party(NamedTuple):
    service: TableService
    table: Table
    screens: dict[Seat | None, Screen]  # None is the big screen

    @classmethod
    async def gather(cls, service: TableService, game: AnyGame, people: int, **options: Any) -> "Party":
        table, _ = await service.cache.add(Plan("bench", bound_to(game), options, "instant"))
        screens: dict[Seat | None, Screen] = {None: Screen(None)}
        for number in range(people):
            seat, token, _ = await service.join(table.code, OWNER, f"Player {number + 1}", None, None)
            screens[seat] = Screen(tokens.hashed(token))
        for screen in screens.values():
            await table.attach(screen)
        return cls(service, table, screens)

    def leave(self) -> None:
        for screen in self.screens.values():
            self.table.detach(screen)

    def _awaited(self) -> list[tuple[Seat, Prompt]]:
        asked = ((seat, self.table.snapshot.holding_up(seat)) for seat in self.screens if seat is not None)
        return [(seat, prompt) for seat, prompt in asked if prompt]

    def _choose(self, seat: Seat, prompt: Prompt, luck: Chance) -> Action:
        game, state = self.table.snapshot.game, self.table.snapshot.play
        if game.info.name != "trivia":
            return game.bot(game.view(state, seat), prompt, luck)
        if prompt.kind == "answer" and luck.happens("knows", 0.6):
            return Answer(game.content.questions[state.asked.card].answers[0])
        return luck.pick("choice", prompt.choices).action

    async def _until_the_computer_is_done(self) -> None:
        updated = self.screens[None].updated
        while True:
            async with self.table as snapshot:
                if self._awaited() or snapshot.outcome:
                    return
                updated.clear()
            await asyncio.wait_for(updated.wait(), 30)

    async def play(self, opening: Action | None = None) -> list[float]:
        """One game. For each action, the milliseconds until it and the computer's replies are sent out."""
        code, luck, times = self.table.code, Chance(self.table.code), list[float]()
        await self.service.command(code, OWNER, opening or commands.Start())
        await self._until_the_computer_is_done()
        while self.table.snapshot.outcome is None:
            if len(times) > MOST_ACTIONS or not (awaited := self._awaited()):
                raise RuntimeError(f"A game of “{self.table.snapshot.game.content.title}” did not finish.")
            seat, prompt = luck.pick("who is quickest", awaited)
            action = msgspec.json.decode(msgspec.json.encode(self._choose(seat, prompt, luck)))
            began = time.perf_counter()
            await self.service.act(
                code, Caller(self.screens[seat].key), tokens.new_token()[:16], action, None
            )
            await self._until_the_computer_is_done()
            times.append((time.perf_counter() - began) * 1000)
        return times
