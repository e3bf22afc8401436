"""When the table next acts by itself: a prompt runs out of time, or a bot's turn comes."""

import copy
import time
from operator import attrgetter
from typing import NamedTuple

from skullery.engine import Event, Prompt, Seat
from skullery.tables.runtime.sleep import Gap
from skullery.tables.snapshot import Snapshot
from skullery.tables.sync.updates import Countdown

RECONNECTING_SECONDS = 10.0  # added to a countdown after a short sleep
LONG_SLEEP_SECONDS = 60.0  # by then, phones have locked their screens

_BEAT, _BOT = attrgetter("beat"), attrgetter("bot")


class Due(NamedTuple):
    at: float
    seat: Seat
    prompt: Prompt
    is_bot: bool


class Clock:
    """After a restart or a long sleep, a countdown starts afresh once its seat is back."""

    def __init__(self) -> None:
        self._ends_at: dict[str, float] = {}  # by prompt key, so that voters share one countdown
        self._left: dict[str, float] = {}  # while paused
        self._waiting: set[str] = set()
        self._asked: set[str] = set()  # the ids of the prompts that top up
        self._screens_busy_until = 0.0
        self._not_before = 0.0
        self.voice_busy_until = 0.0

    @property
    def is_held(self) -> bool:
        return bool(self._waiting)

    def skip(self, gap: Gap) -> bool:
        """Leaves the gap out of every timer. Says whether a countdown was running."""
        running = self._ends_at
        self._screens_busy_until += gap.clock_moved
        self._not_before += gap.clock_moved
        self.voice_busy_until += gap.clock_moved
        if gap.seconds >= LONG_SLEEP_SECONDS:
            self._ends_at, self._waiting = {}, self._waiting | running.keys()
        else:
            later = gap.clock_moved + min(gap.seconds, RECONNECTING_SECONDS)
            self._ends_at = {key: ends_at + later for key, ends_at in running.items()}
        return bool(running)

    def back_off(self, seconds: float) -> None:
        self._not_before = time.time() + seconds

    def hold(self, snapshot: Snapshot) -> None:
        self._waiting = {prompt.key for _, prompt in snapshot.timed} - self._ends_at.keys()

    def release(self, snapshot: Snapshot, seat: Seat) -> bool:
        """The seat is back. Says whether that started a countdown."""
        keys = {prompt.key for prompt in snapshot.prompts.get(seat, ())}
        keys |= {prompt.key for _, prompt in snapshot.timed if not prompt.is_patient}
        keys &= self._waiting
        self._waiting -= keys
        self.follow(snapshot, [])
        return bool(keys)

    def deadlines(self, snapshot: Snapshot, *, afresh: bool) -> dict[str, float]:
        """As they will be once this change is saved."""
        ahead = Clock() if afresh else copy.deepcopy(self)
        ahead.follow(snapshot, [])
        return ahead._ends_at

    def adopt(self, deadlines: dict[str, float]) -> None:
        running = {key: ends_at for key, ends_at in deadlines.items() if ends_at > time.time()}
        self._ends_at |= running
        self._waiting -= running.keys()

    def reset(self) -> None:
        self._ends_at, self._left, self._waiting = {}, {}, set()

    def follow(self, snapshot: Snapshot, events: list[Event]) -> None:
        now, opening = time.time(), snapshot.opening_seconds
        is_followed = events and snapshot.table.pace != "instant"
        if is_followed and (beats := opening + sum(map(_BEAT, events))):
            self._screens_busy_until = now + max(beats, snapshot.game.shortest_pause)
        if not (self._ends_at or self._left or self._waiting or snapshot.timed):
            return
        timed = {prompt.key: prompt.seconds or 0 for _, prompt in snapshot.timed}
        self._waiting &= timed.keys()
        running = {key: seconds for key, seconds in timed.items() if key not in self._waiting}
        left = {
            key: self._ends_at[key] - now if key in self._ends_at else self._left.get(key, opening + seconds)
            for key, seconds in running.items()
        }
        if snapshot.table.paused:
            self._ends_at, self._left = {}, left
        else:
            self._ends_at, self._left = {key: self._ends_at.get(key, now + left[key]) for key in left}, {}
        self._top_up(snapshot, now)

    def _top_up(self, snapshot: Snapshot, now: float) -> None:
        """A prompt's id changes, or goes, when its seat acts. A countdown that has run out stays so."""
        prompts = {snapshot.prompt_id(seat, each): each for seat, each in snapshot.timed if each.top_up}
        if self._asked - prompts.keys():
            for prompt in prompts.values():
                if (ends_at := self._ends_at.get(prompt.key, 0)) > now:
                    self._ends_at[prompt.key] = max(ends_at, now + prompt.top_up)
        self._asked = set(prompts)

    def countdown(self, snapshot: Snapshot) -> Countdown | None:
        for _, prompt in snapshot.timed:
            return Countdown(prompt.seconds or 0, self._ends_at.get(prompt.key))
        return None

    def next_due(self, snapshot: Snapshot) -> Due | None:
        if snapshot.table.paused or not (self._ends_at or any(map(_BOT, snapshot.table.chairs))):
            return None
        dues = [
            Due(self._ends_at[prompt.key] + prompt.grace, seat, prompt, is_bot=False)
            for seat, prompt in snapshot.timed
            if prompt.key in self._ends_at
        ]
        for chair in snapshot.table.chairs:
            if chair.bot is not None and (prompt := snapshot.holding_up(chair.seat)):
                dues.append(Due(self._screens_busy_until, chair.seat, prompt, is_bot=True))
        first = min(dues, key=lambda due: due.at, default=None)
        return first and first._replace(at=max(first.at, self._not_before, self.voice_busy_until))
