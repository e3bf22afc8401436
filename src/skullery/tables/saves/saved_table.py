"""Loads and changes a table. Each change is saved as one row, and only then is anyone told."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from types import TracebackType
from typing import Any

from skullery.engine import Event, Message, Notice, Refused, Seat, say
from skullery.engine.capabilities import HasMemory
from skullery.storage import Conflict, StaleRecord, StoreError, Write
from skullery.tables.errors import NotFound
from skullery.tables.evening import LONGEST_BREAK_SECONDS, Evening
from skullery.tables.records.held_records import moved_away
from skullery.tables.runtime.activity import Activity
from skullery.tables.runtime.background_tasks import BackgroundTasks
from skullery.tables.runtime.clock import Clock
from skullery.tables.saves import repair
from skullery.tables.saves.codec import encode
from skullery.tables.saves.no_op_actions import NoOpActions
from skullery.tables.saves.retry import retried
from skullery.tables.saves.rows import Saves, log_sparingly, packed_summary, reporting_damage, row_of
from skullery.tables.seats import seating
from skullery.tables.snapshot import Snapshot
from skullery.tables.sync import history, updates
from skullery.tables.sync.audience import Audience


class SavedTable(ABC):
    """Use it as `async with table as snapshot`: one caller at a time, and never an unsaved state."""

    snapshot: Snapshot

    def __init__(self, code: str, saves: Saves, fresh: Snapshot | None) -> None:
        self.code = code
        self.saves = saves
        self.audience = Audience()
        self.clock = Clock()
        self.background = BackgroundTasks(f"Table {code}")  # not a message
        self.last_used = time.monotonic()
        self.is_gone = False
        self.published = 0  # the version that the audience has
        self.attended_at = 0  # the last version that a person made
        self._lock = asyncio.Lock()
        self._loaded = fresh is not None
        self._in_step = fresh is not None  # with the store
        self._summary: updates.Summary | None = None
        self._activity = Activity()
        self._no_ops = NoOpActions(saves.store, code)
        self._peers = saves.store.peers
        self._saved_at = time.time()
        self._reported: tuple[Message, int] | None = None
        if fresh is not None:
            self.snapshot = fresh

    @abstractmethod
    def announce(self, events: list[Event]) -> None:
        """The snapshot is saved, so screens and timers may follow it."""

    @abstractmethod
    def _note_new_stage(self) -> None: ...

    @abstractmethod
    def _allow_for_sleep(self) -> None:
        """Moves the timers past any time in which the server did not run."""

    @abstractmethod
    async def _exchange_presence(self) -> bool:
        """With the other servers. Says whether there was news."""

    @abstractmethod
    def _stop_timers(self) -> None: ...

    async def __aenter__(self) -> Snapshot:
        await self._lock.acquire()
        try:
            # Another server may have acknowledged something that has not been heard of here yet.
            if not self._in_step or (
                self._peers and await self.saves.store.version(self.code) != self.published
            ):
                await self._load()
        except BaseException as error:
            self._lock.release()
            self._report(error)
            raise
        self._allow_for_sleep()
        self.last_used = time.monotonic()
        return self.snapshot

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._lock.release()
        if error is not None:
            self._report(error)

    def _report(self, error: BaseException) -> None:
        if text := repair.text_for_owner(error):
            self.tell_owner(text)
        elif isinstance(error, StoreError):
            log_sparingly(f"Table {self.code}: {error}")

    def tell_owner(self, text: Message) -> None:
        log_sparingly(f"Table {self.code}: {text}")
        if self._reported != (text, self.published):
            self._reported = text, self.published
            self.background.send(self.saves.store.note_fault(self.code, encode(text).decode()))
            if text != repair.BUG:
                self.background.send(repair.find_damage(self.saves.store))

    async def repair(self) -> int:
        """Saves the last good state as a new row. No row is changed or deleted."""
        async with self._lock:
            if (found := await repair.find_repair(self.saves, self.code)) is None:
                raise Refused(
                    say("Table {code} cannot be mended here. A backup may still hold it.", code=self.code)
                )
            self.snapshot, self._summary = found.snapshot, None
            self.clock.reset()
            version = await self.commit({"type": "repair"}, lambda _: found.events)
            await self._load()
            await asyncio.sleep(0)  # whatever loading reports again is cleared with the rest
            await self.saves.store.note_fault(self.code, None)
            return version

    async def _load(self) -> None:
        self._in_step = False
        store = self.saves.store
        with reporting_damage(self.code):
            row = None if self.is_gone else await store.latest(self.code)
        if row is None:
            gone = NotFound(say("There is no table with the code {code}.", code=self.code))
            self.is_gone = True
            self.audience.dismiss_all(gone)
            self._stop_timers()
            raise gone
        snapshot = await self.saves.open(row)
        missed = await history.events_since(store, self.published, row) if self._loaded else None
        if missed is None:
            lines = await history.recent_log(store, self.code, row.version, row.began)
            self.audience.rewrite_log(lines, row.began)
            if history.DAMAGED_LINE in lines:
                self.tell_owner(say("Part of this table’s log is damaged."))
        if self._peers:
            await self._exchange_presence()
            self._allow_for_sleep()
            if row.version != self.published:  # or else this server's own are at least as new
                self.clock.adopt(snapshot.table.deadlines)
        snapshot.languages = self.snapshot.languages if self._loaded else ()
        self.snapshot, self._summary = snapshot, updates.summary_of(snapshot)
        self._saved_at = row.saved_at
        self._no_ops.note_saved(row)
        if not self._loaded:
            self.clock.hold(snapshot)
        if not self._loaded or (row.version != self.published and row.action_id is not None):
            self.attended_at = row.version
        self._loaded = self._in_step = True
        self.announce(missed or [])

    async def reload(self) -> None:
        async with self:
            await self._load()

    async def commit(
        self,
        cause: Any,
        change: Callable[[Snapshot], list[Event]],
        *,
        seat: Seat | None = None,
        action_id: str | None = None,
        blobs: dict[str, bytes] | None = None,
        only_if_changed: bool = False,
    ) -> int:
        """Applies `change` and saves it with its `cause`. On any failure, the last saved state stands."""
        snapshot = self.snapshot
        if action_id is not None and action_id in self._no_ops.versions:
            return self._no_ops.versions[action_id]
        if isinstance(snapshot.game, HasMemory):
            snapshot.asked = await self.saves.asked.current()
        self._in_step, opened = False, dict(snapshot.table.opened)
        if time.time() - self._saved_at > LONGEST_BREAK_SECONDS:
            snapshot.table.evening = Evening(left_out=snapshot.table.began if snapshot.is_over else 0)
        try:
            events = change(snapshot)
        except Exception:
            self.saves.asked.take_back(self.saves.asked.take_noted())
            raise
        asked = self.saves.asked.take_noted()
        if only_if_changed and not events and self._no_ops.is_as_saved(snapshot, opened):
            self._in_step, snapshot.table.opened = True, opened
            return await self._no_ops.remember(action_id, snapshot.version)
        snapshot.settle(events)
        if (back_to := history.goes_back_to(events)) is not None:
            kept_log = await history.recent_log(self.saves.store, self.code, back_to, snapshot.table.began)
        if self._peers:
            snapshot.table.deadlines = self.clock.deadlines(snapshot, afresh=back_to is not None)
        summary = updates.summary_of(snapshot)
        row = row_of(self.code, snapshot, time.time(), cause, events, seat, action_id)
        listing = None if summary == self._summary else packed_summary(summary)
        records = snapshot.held_records.take_changes(self.code, row.saved_at)
        try:
            await self.saves.store.append(Write(row, listing, blobs or {}, records, asked=asked.stamps))
        except StaleRecord:
            await self._load()  # so that every screen shows what the table still holds
            raise Refused(moved_away(snapshot.game)) from None
        except (StoreError, Conflict) as error:
            self.saves.asked.take_back(asked)
            if action_id is not None and isinstance(error, StoreError):
                self.clock.reset()  # it is not their fault, so they get their time again
            raise
        if self._summary is not None and summary.stage != self._summary.stage:
            self._note_new_stage()
        self._in_step, self._summary, self._saved_at = True, summary, row.saved_at
        self._no_ops.note_saved(row)
        self._activity.note_change(cause, seat, action_id)
        if action_id is not None or seat is None:
            self.attended_at = snapshot.version
        if back_to is not None:
            self.clock.reset()
            self.audience.rewrite_log(kept_log, snapshot.table.began)
        self.announce(events)
        return snapshot.version

    @retried
    async def reload_and_say(self, text: Message) -> None:
        """A record has been taken from this table."""

        def change(now: Snapshot) -> list[Event]:
            if now.in_lobby:
                seating.drop_stale_picks(now)
            return [Notice(text=text)]

        async with self:
            await self._load()
            await self.commit({"type": "record_taken"}, change)
