"""Runs a game's model for its tables: in threads, and never while a table is locked."""

import asyncio
import logging

from cachetools import FIFOCache

from skullery.engine import Action
from skullery.engine.capabilities import InterpretsText
from skullery.engine.models import Interpretation
from skullery.library.models import Models, ModelStatus
from skullery.tables.runtime.background_tasks import BackgroundTasks
from skullery.tables.snapshot import Snapshot

_CONTENTS_KEPT_WARM = 4

log = logging.getLogger("skullery")


class Interpreter:
    def __init__(self, models: Models) -> None:
        self.models = models
        self._background = BackgroundTasks("Preparing a model")  # not a message
        self._warmed: FIFOCache[tuple[str, tuple[str, ...]], None] = FIFOCache(_CONTENTS_KEPT_WARM)
        self._closed = False

    async def status(self, snapshot: Snapshot) -> ModelStatus:
        """Starts the download that the table needs, and loads the model once its game is under way."""
        game, content = snapshot.game, (snapshot.table.content_hash, snapshot.languages)
        if not isinstance(game, InterpretsText):
            return ModelStatus("unused")
        is_playing = not (snapshot.in_lobby or snapshot.is_over)
        status = await asyncio.to_thread(self.models.status, game.model())
        if status.state == "ready" and is_playing and content not in self._warmed:
            self._warmed[content] = None
            self._background.send(self._warm_up(game, snapshot.languages))
        return status

    def prepare(self, snapshot: Snapshot) -> None:
        if isinstance(snapshot.game, InterpretsText) and not self._closed:
            self._background.send(self.status(snapshot))

    async def _warm_up(self, game: InterpretsText, languages: tuple[str, ...]) -> None:
        steps = game.warm_up_model(await asyncio.to_thread(self.models.find, game.model()), languages)
        while not self._closed and await asyncio.to_thread(lambda: next(steps, False)):
            pass

    async def action_for(self, game: InterpretsText, work: Interpretation, sent: Action) -> Action:
        try:
            return await asyncio.to_thread(lambda: work.action(self.models.find(game.model())))
        except Exception:
            log.exception("What a player typed could not be read. The game goes on without the reading.")
            return sent

    async def close(self) -> None:
        self._closed = True
        await self._background.finish()
