"""A running table: its sockets, countdowns, bots and absent seats."""

import contextlib
import logging
import time
from collections.abc import Callable

from skullery.engine import Event, Seat, joined, say
from skullery.i18n.language import ENGLISH
from skullery.storage import StoreError
from skullery.tables.errors import NotFound
from skullery.tables.runtime.autoplay import Autoplay
from skullery.tables.runtime.sleep import Gap, SleepWatch
from skullery.tables.runtime.warm_up import warm_up_for
from skullery.tables.saves import repair
from skullery.tables.saves.retry import retried
from skullery.tables.saves.rows import Saves
from skullery.tables.saves.saved_table import SavedTable
from skullery.tables.seats import seating
from skullery.tables.seats.presence import Presence
from skullery.tables.snapshot import Snapshot
from skullery.tables.sync import updates
from skullery.tables.sync.audience import Listener
from skullery.tables.sync.narration import FromDevice, Narration
from skullery.tables.sync.updates import TableInfo, Update

log = logging.getLogger("skullery")


class Table(SavedTable):
    def __init__(
        self, code: str, saves: Saves, on_new_stage: Callable[["Table"], None], fresh: Snapshot | None = None
    ) -> None:
        super().__init__(code, saves, fresh)
        self._on_new_stage = on_new_stage
        self._autoplay = Autoplay(self)
        self._presence = Presence(self.audience, self._on_long_absence)
        self._narration = Narration()
        self._sleep = SleepWatch(self._has_timers, self._on_waking)
        self._refresh_is_due = self._closed = False
        self._reads: dict[str | None, str] = {}  # each seat's language by its key, which outlasts a sleep

    @property
    def is_idle(self) -> bool:
        waiting = self._autoplay.is_waiting or self._presence.is_waiting
        return not (self.audience or waiting or self.background or self._lock.locked())

    @property
    def has_people(self) -> bool:
        if self._summary is None or self._closed:
            return False
        is_paused, is_watched = self.snapshot.table.paused, bool(self.audience)
        return self._activity.is_recent(self._summary.stage, is_paused=is_paused, is_watched=is_watched)

    def note_language(self, key: str | None, tag: str) -> None:
        """Tells the snapshot which languages are read here. Only a seat's counts, and a big screen's."""
        known, chairs = self._reads | {key: tag}, self.snapshot.table.chairs
        self._reads = {chair.key: known.get(chair.key, ENGLISH.tag) for chair in chairs if chair.key}
        self._tell_languages()

    def _tell_languages(self) -> None:
        self.snapshot.languages = tuple(sorted({*self._reads.values(), *self.audience.screen_languages}))
        warm_up_for(self.snapshot.game, self.snapshot.languages)

    def _note_new_stage(self) -> None:
        self._on_new_stage(self)

    def announce(self, events: list[Event]) -> None:
        self._sleep.check()
        self.published = self.snapshot.version
        if not self.snapshot.table.paused:
            self._presence.play_goes_on()
        self.clock.follow(self.snapshot, events)
        self._narration.follow(self.published, time.time())
        self._autoplay.schedule_next()
        try:
            self.audience.publish(self.snapshot, self._info(), events)
        except Exception as error:
            # The row is saved, so whoever sent it must still be told so.
            log.exception("Table %s cannot be shown.", self.code)
            remedy = say("The owner’s home page can take this table back a step.")
            self.audience.warn(joined([repair.BUG, remedy]))
            self._report(error)

    def _info(self) -> TableInfo:
        return updates.table_info(
            self.snapshot, self.code, self._presence.online, self.clock.countdown(self.snapshot)
        )

    def update_for(self, viewer: Seat | None) -> Update:
        snapshot = self.snapshot
        if viewer is not None and self._release_clock(viewer):
            self.announce([])
        view, prompts = snapshot.view(viewer), updates.prompts_for(snapshot, viewer)
        return Update(snapshot.version, time.time(), viewer, self._info(), view, prompts, snapshot.outcome)

    # Timers.

    def _allow_for_sleep(self) -> None:
        self._sleep.check()

    def _has_timers(self) -> bool:
        return not self._closed and (self._autoplay.is_waiting or self._presence.has_timers)

    def _on_waking(self, gap: Gap) -> None:
        if self._closed:
            return
        self._presence.wait_afresh()
        if self.clock.skip(gap):
            self._share_deadlines_soon()
            self.refresh_soon()

    def _on_long_absence(self, key: str) -> None:
        if not self._sleep.check():  # or else the wait has just begun again
            self.background.send(self._note_presence(key))

    def _release_clock(self, seat: Seat) -> bool:
        """The seat is back. Says whether that started a countdown."""
        if started := self.clock.release(self.snapshot, seat):
            self._share_deadlines_soon()
        return started

    def _share_deadlines_soon(self) -> None:
        if self._peers:
            self.background.send(self._share_deadlines())

    @retried
    async def _share_deadlines(self) -> None:
        """The other servers learn of a countdown only from a row."""
        async with self as snapshot:
            if self.clock.deadlines(snapshot, afresh=False) != snapshot.table.deadlines:
                await self.commit({"type": "countdown"}, lambda _: [])

    # Sockets.

    def hear_ping(self, listener: Listener) -> None:
        """A socket that has outlived a sleep shows in this way that its seat is there."""
        if self.clock.is_held and listener.key is not None:
            self.background.send(self._release_clock_for(listener.key))

    def hear_voice(self, listener: Listener, message: FromDevice) -> None:
        self._narration.hear(listener, message, time.time())
        self._wait_for_the_voice()

    def _wait_for_the_voice(self) -> None:
        before, self.clock.voice_busy_until = self.clock.voice_busy_until, self._narration.busy_until
        if self.clock.voice_busy_until < before:  # an alarm that is too early sets itself again
            self.refresh_soon()

    async def _release_clock_for(self, key: str) -> None:
        async with self as snapshot:
            if (chair := snapshot.table.chair_with(key)) and self._release_clock(chair.seat):
                self.announce([])

    async def attach(self, listener: Listener) -> None:
        async with self as snapshot:
            self.audience.add(listener)
            self.note_language(listener.key, listener.language.tag)
            self._activity.note_screen()
            if (chair := snapshot.table.chair_with(listener.key)) and chair.key:
                self._release_clock(chair.seat)
                self.background.send(self._note_presence(chair.key))
            if listener.is_big_screen and self._peers:
                self.refresh_soon()
            self.announce([])

    def detach(self, listener: Listener) -> None:
        self.audience.discard(listener)
        self._narration.discard(listener)
        self._wait_for_the_voice()
        self._activity.note_screen()
        if listener.is_big_screen:
            self._tell_languages()
            self.refresh_soon()
        key = listener.key
        if key is None or key in self.audience.online or self._closed:
            return
        self.refresh_soon()
        self._presence.wait_for(key)

    def refresh_soon(self) -> None:
        """Something may have changed that no action here has told of."""
        if not (self._refresh_is_due or self._closed):
            self._refresh_is_due = True
            self.background.send(self._refresh())

    async def _refresh(self) -> None:
        async with self._lock:
            self._refresh_is_due = False  # whatever is heard from now on needs another
        with contextlib.suppress(NotFound):
            async with self:
                await self.sync_presence()
                self.announce([])

    async def sync_presence(self) -> None:
        """Tells the other servers who is online here, and learns who is online there."""
        if await self._exchange_presence():
            self.announce([])

    async def _exchange_presence(self) -> bool:
        return self._peers is not None and await self._presence.exchange(self.code, self._peers)

    @retried
    async def _note_presence(self, key: str) -> None:
        self._presence.stop_waiting_for(key)
        try:
            async with self as snapshot:
                await self.sync_presence()
                chair, away = snapshot.table.chair_with(key), key not in self._presence.online
                if chair is None or chair.bot is not None or chair.away == away:
                    return
                if away and snapshot.table.paused:
                    self._presence.wait_after_the_pause(key)
                else:
                    await self.commit({"type": "presence"}, lambda now: seating.set_away(now, chair, away))
        except StoreError:
            if not self._closed:
                self._presence.wait_for(key)
            raise

    def _stop_timers(self) -> None:
        self._closed = True
        self._autoplay.close()
        self._presence.close()

    async def close(self) -> None:
        self._stop_timers()
        await self.background.finish()
