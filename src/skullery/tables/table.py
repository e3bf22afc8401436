"""The one way through: change the sitting, save one row, and only then tell anyone."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from types import TracebackType
from typing import Any

import msgspec

from skullery.engine import Chance, Event, Notice, Refused, Seat
from skullery.storage import StaleRecord, StoreError, Write
from skullery.tables import seating, updates
from skullery.tables.audience import LOG_LINES, Audience, Listener, LogLine
from skullery.tables.clock import Clock, Due
from skullery.tables.codec import decode, encode
from skullery.tables.commands import Undo
from skullery.tables.errors import NotFound
from skullery.tables.holdings import moved_away
from skullery.tables.saves import Saves, row_of
from skullery.tables.sitting import Sitting
from skullery.tables.updates import TableInfo, Update

AWAY_AFTER_SECONDS = 45.0
RETRY_SECONDS = 2.0

log = logging.getLogger("skullery")


class Table:
    """Use it as `async with table as sitting`: one caller at a time, and never an unsaved state."""

    sitting: Sitting

    def __init__(
        self, code: str, saves: Saves, on_new_stage: Callable[["Table"], None], fresh: Sitting | None = None
    ) -> None:
        self.code = code
        self.saves = saves
        self.audience = Audience()
        self.clock = Clock()
        self.last_used = time.monotonic()
        self._on_new_stage = on_new_stage
        self._lock = asyncio.Lock()
        self._loaded = fresh is not None
        self._in_step = fresh is not None  # with the store
        self._summary: updates.Summary | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._absences: dict[str, asyncio.TimerHandle] = {}
        self._gone_in_a_pause: set[str] = set()
        self._errands: set[asyncio.Task[None]] = set()
        self._closed = False
        self._published = 0  # the version that the audience has
        self._bot_failed_at = 0
        if fresh is not None:
            self.sitting = fresh

    async def __aenter__(self) -> Sitting:
        await self._lock.acquire()
        try:
            if not self._in_step:
                await self._load()
        except BaseException:
            self._lock.release()
            raise
        self.last_used = time.monotonic()
        return self.sitting

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._lock.release()

    @property
    def is_idle(self) -> bool:
        waiting = self._alarm or self._absences or self._gone_in_a_pause
        return not (self.audience or waiting or self._errands or self._lock.locked())

    async def _load(self) -> None:
        row = await self.saves.store.latest(self.code)
        if row is None:
            raise NotFound(f"There is no table with the code {self.code}.")
        sitting = await self.saves.open(row)
        if not self._loaded or sitting.version != self._published:
            batches = await self.saves.store.recent_events(self.code, row.version, LOG_LINES)
            self.audience.recall(line for batch in batches for line in self._log_lines(batch))
        self.sitting, self._summary = sitting, updates.summary_of(sitting)
        if not self._loaded:
            self.clock.hold(sitting)
        self._loaded = self._in_step = True
        self.announce([])

    def _log_lines(self, batch: bytes) -> list[LogLine]:
        try:
            lines: list[LogLine] = decode(batch, list[LogLine])
        except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
            log.error("Part of the log of table %s is damaged.", self.code)
            return [LogLine("(This part of the log is damaged.)")]
        return lines

    async def commit(
        self,
        cause: Any,
        change: Callable[[Sitting], list[Event]],
        *,
        seat: Seat | None = None,
        action_id: str | None = None,
        blobs: dict[str, bytes] | None = None,
    ) -> int:
        """Applies `change` and saves it with its `cause`. On any failure, the last saved state stands."""
        sitting = self.sitting
        self._in_step = False
        events = change(sitting)
        sitting.settle(events)
        summary = updates.summary_of(sitting)
        row = row_of(self.code, sitting, time.time(), cause, events, seat, action_id)
        listing = None if summary == self._summary else encode(summary)
        records = sitting.holdings.take_changes(self.code, row.saved_at)
        try:
            await self.saves.store.append(Write(row, listing, blobs or {}, records))
        except StaleRecord:
            await self._load()  # so that every screen shows what the table still holds
            raise Refused(moved_away(sitting.game)) from None
        if self._summary is not None and summary.stage != self._summary.stage:
            self._on_new_stage(self)
        self._in_step, self._summary = True, summary
        if isinstance(cause, Undo):
            self.clock.reset()
        self.announce(events)
        return sitting.version

    async def reload_and_say(self, text: str) -> None:
        """A record has been taken from this table."""

        def change(now: Sitting) -> list[Event]:
            if now.in_lobby:
                seating.drop_stale_picks(now)
            return [Notice(text=text)]

        async with self:
            await self._load()
            await self.commit({"type": "record_taken"}, change)

    def announce(self, events: list[Event]) -> None:
        self._published = self.sitting.version
        while self._gone_in_a_pause and not self.sitting.table.paused:
            self._wait_for(self._gone_in_a_pause.pop())
        self.clock.follow(self.sitting, events)
        due = self.clock.next_due(self.sitting)
        self._set_alarm(None if due is None else due.at - time.time())
        self.audience.publish(self.sitting, self._info(), events)

    def _info(self) -> TableInfo:
        return updates.table_info(
            self.sitting, self.code, self.audience.online, self.clock.countdown(self.sitting)
        )

    def snapshot(self, viewer: Seat | None) -> Update:
        sitting = self.sitting
        if viewer is not None and self.clock.release(sitting, viewer):
            self.announce([])
        view, prompts = updates.view_for(sitting, viewer), updates.prompts_for(sitting, viewer)
        return Update(
            sitting.version, time.time(), viewer, self._info(), view, prompts, updates.outcome_of(sitting)
        )

    # Sockets.

    async def attach(self, listener: Listener) -> None:
        async with self as sitting:
            self.audience.add(listener)
            if chair := sitting.table.chair_with(listener.key):
                self.clock.release(sitting, chair.seat)
                self._spawn(self._note_presence(chair.key))
            self.announce([])

    def detach(self, listener: Listener) -> None:
        self.audience.discard(listener)
        key = listener.key
        if key is None or key in self.audience.online or self._closed:
            return
        self._spawn(self._refresh())
        self._wait_for(key)

    def _wait_for(self, key: str) -> None:
        if earlier := self._absences.pop(key, None):
            earlier.cancel()
        self._absences[key] = asyncio.get_running_loop().call_later(
            AWAY_AFTER_SECONDS, lambda: self._spawn(self._note_presence(key))
        )

    async def _refresh(self) -> None:
        async with self:
            self.announce([])

    async def _note_presence(self, key: str | None) -> None:
        if key is not None and (timer := self._absences.pop(key, None)):
            timer.cancel()
        async with self as sitting:
            chair, away = sitting.table.chair_with(key), key not in self.audience.online
            if key is None or chair is None or chair.bot is not None or chair.away == away:
                return
            if away and sitting.table.paused:
                self._gone_in_a_pause.add(key)  # phones sleep in a break, so the wait starts after it
            else:
                await self.commit({"type": "presence"}, lambda now: seating.set_away(now, chair, away))

    # The table's own moves.

    def _set_alarm(self, seconds: float | None) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        self._alarm = None
        if seconds is not None and not self._closed:
            self._alarm = asyncio.get_running_loop().call_later(
                max(seconds, 0), lambda: self._spawn(self._ring())
            )

    async def _ring(self) -> None:
        try:
            async with self as sitting:
                due = self.clock.next_due(sitting)
                if due is None or due.at > time.time():
                    self._set_alarm(None if due is None else due.at - time.time())
                else:
                    await self._act_for(due)
        except Exception:
            self.clock.back_off(RETRY_SECONDS)
            self._set_alarm(RETRY_SECONDS)
            raise

    async def _act_for(self, due: Due) -> None:
        sitting, action = self.sitting, due.prompt.fallback
        assert action is not None
        if due.is_bot and sitting.table.pending is None and self._bot_failed_at != sitting.version:
            # Should the bot fail, the next try sends the ready-made choice, and play goes on.
            self._bot_failed_at = sitting.version
            luck = Chance(f"{sitting.table.seed}/bot/{sitting.version}")
            action = sitting.game.bot(sitting.game.view(sitting.play, due.seat), due.prompt, luck)
        try:
            await self.commit(action, lambda now: now.act(due.seat, action, undoable=False), seat=due.seat)
        except StoreError:
            self._bot_failed_at = 0
            raise

    def _spawn(self, errand: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errand_done)

    def _errand_done(self, task: asyncio.Task[None]) -> None:
        self._errands.discard(task)
        if not task.cancelled() and (error := task.exception()):
            expected = isinstance(error, StoreError | Refused)
            log.error("Table %s: %s", self.code, error, exc_info=None if expected else error)

    async def close(self) -> None:
        self._closed = True
        self._set_alarm(None)
        for timer in self._absences.values():
            timer.cancel()
        await asyncio.gather(*self._errands, return_exceptions=True)
