"""Limits on rates, open sockets and nesting. docs/security.md lists them. Each server counts for itself."""

import asyncio
import math
from collections import Counter, OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

import litestar

from skullery.engine import Refused, joined, say
from skullery.tables.errors import Malformed

DEEPEST_NESTING = 32
MOST_SOCKETS_A_TOKEN = 20
MOST_WATCHERS_A_TABLE = 1000
MOST_WATCHERS_AN_ADDRESS = 2000
LONGEST_WAIT_SECONDS = 5.0
LONGEST_WAIT_TO_ACT_SECONDS = 60.0
MOST_REMEMBERED = 50_000  # entries in each cache about callers, so that none can make it grow for ever


class Rate(NamedTuple):
    at_once: int
    a_second: float


WRONG_CODES = Rate(60, 1 / 6)
WRONG_KEYS = Rate(100, 1 / 6)
JOINS = Rate(200, 2)  # joins, or claims, from one address at one table
ACTIONS = Rate(300, 10)  # accepted from one token at one table
UNSAVED_MESSAGES = Rate(1000, 50)  # pings and refused messages on one socket


class TooMany(Refused):
    pass


def now() -> float:
    return asyncio.get_running_loop().time()


class RateLimiter:
    """A token bucket for each key, kept as the time at which it will be full again."""

    def __init__(self, rate: Rate) -> None:
        self._step = 1 / rate.a_second
        self._slack = (rate.at_once - 1) * self._step + 1e-6  # against rounding
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def wait_seconds(self, key: Hashable = None) -> float:
        """Until the key's bucket holds a token."""
        return max(0.0, self._full_at.get(key, 0.0) - self._slack - now())

    def spend(self, key: Hashable = None, longest_wait: float = math.inf) -> float:
        """Takes a token, and says how long to wait for it. It refuses only when a long queue has formed."""
        at, full_at = now(), self._full_at.get(key, 0.0)
        if (wait := full_at - self._slack - at) > longest_wait:
            raise TooMany(say("Too many requests are coming from your network. Try again in a moment."))
        self._full_at[key] = max(full_at, at) + self._step
        self._full_at.move_to_end(key)
        if len(self._full_at) > MOST_REMEMBERED:
            self._full_at.popitem(last=False)
        return wait

    def refund(self, key: Hashable = None) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._step

    async def acquire(self, key: Hashable = None) -> None:
        """Slows a caller down to the rate."""
        if (wait := self.spend(key, LONGEST_WAIT_SECONDS)) > 0:
            await asyncio.sleep(wait)


@dataclass(slots=True)
class Limited:
    """Slows its block down to the rate. The token is refunded if the block raises `Refused`."""

    limiter: RateLimiter
    key: Hashable
    longest_wait: float = LONGEST_WAIT_SECONDS

    async def __aenter__(self) -> None:
        if (wait := self.limiter.spend(self.key, self.longest_wait)) > 0:
            await asyncio.sleep(wait)

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, Refused):
            self.limiter.refund(self.key)


def _most_sockets(address: str, code: str, key: str | None) -> dict[tuple[str, ...], int]:
    """Watchers are counted apart from players, so that no crowd can keep a player out."""
    if key is None:
        return {("table", code): MOST_WATCHERS_A_TABLE, ("address", address): MOST_WATCHERS_AN_ADDRESS}
    return {("token", code, key): MOST_SOCKETS_A_TOKEN}


class OpenSockets:
    def __init__(self) -> None:
        self._counts: Counter[tuple[str, ...]] = Counter()

    def add(self, address: str, code: str, key: str | None) -> None:
        limits = _most_sockets(address, code, key)
        for counted, most in limits.items():
            if self._counts[counted] >= most:
                sentence = {
                    "table": say("This table is open on {most, number} screens already.", most=most),
                    "address": say("Your network has {most, number} screens open.", most=most),
                    "token": say("You have this table open {most, number} times.", most=most),
                }[counted[0]]
                raise TooMany(joined([sentence, say("Close one to open another.")]))
        self._counts.update(limits.keys())

    def remove(self, address: str, code: str, key: str | None) -> None:
        for counted in _most_sockets(address, code, key):
            self._counts[counted] -= 1
            if not self._counts[counted]:
                del self._counts[counted]


def check_nesting(value: Any) -> None:
    """Refuses deep JSON. A value that only just fits the stack here could overflow it when saved or shown."""
    level = [value]
    for _ in range(DEEPEST_NESTING + 1):
        nests = [each for each in level if isinstance(each, list | dict)]
        if not nests:
            return
        level = [inner for each in nests for inner in (each.values() if isinstance(each, dict) else each)]
    raise Malformed(say("The request is nested more than {most} deep.", most=DEEPEST_NESTING))


class ShallowRequest(litestar.Request[Any, Any, Any]):
    async def json(self) -> Any:
        value = await super().json()
        check_nesting(value)
        return value
