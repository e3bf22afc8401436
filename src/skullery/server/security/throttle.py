"""Slows down the guessing of table codes and keys. Only misses count, against the caller's address.

An address that has used up its misses gets the same refusal for a hit as for a miss. So that one prankster
cannot shut out a room, it keeps the tables that it has already made or opened, and a good token always works.
"""

import asyncio
from ipaddress import IPv6Address, ip_network
from weakref import WeakValueDictionary

from cachetools import FIFOCache
from litestar.types import Scope

from skullery.engine import Refused, say
from skullery.server.security import limits
from skullery.server.security.limits import MOST_REMEMBERED, Limited, OpenSockets, RateLimiter, TooMany, now
from skullery.storage import StoreError
from skullery.tables.errors import Forbidden, NotFound
from skullery.tables.seats.callers import Caller, seat_of
from skullery.tables.service import TableService

REPEAT_SECONDS = 60.0  # the same wrong code counts once in this time, as when phones look for a deleted table
REFUSAL_SECONDS = 0.05  # a blocked guess takes this long, which hides the time of a table's lookup

_WRONG_CODES = say("Too many wrong table codes have come from your network. Wait a minute, then try again.")
_WRONG_KEYS = say("Too many wrong keys have come from your network. Wait a minute, then try again.")


def address_of(scope: Scope) -> str:
    """Uvicorn has already put a trusted proxy's X-Forwarded-For here. One IPv6 device may own a whole /64."""
    host = (scope.get("client") or ("",))[0]
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host.partition("%")[0])
    except ValueError:
        return host
    return str(address.ipv4_mapped or ip_network((address, 64), strict=False))


class Throttle:
    """Applies the rate limits only. `TableService` decides what a token may do."""

    def __init__(self, service: TableService) -> None:
        self.sockets = OpenSockets()
        self.joins = RateLimiter(limits.JOINS)
        self._actions = RateLimiter(limits.ACTIONS)
        self._service = service
        self._wrong_codes = RateLimiter(limits.WRONG_CODES)
        self._wrong_keys = RateLimiter(limits.WRONG_KEYS)
        # By address, code and key: calls that have been let in before, and so are not guesses.
        self._allowed: FIFOCache[tuple[str, str | None, str | None], None] = FIFOCache(MOST_REMEMBERED)
        self._missed_at: FIFOCache[tuple[str, str], float] = FIFOCache(MOST_REMEMBERED)
        self._lookup_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def allow_codes(self, address: str, *codes: str) -> None:
        """The address has made, opened or been given these tables, so their codes are not guesses."""
        for code in codes:
            self._allowed[address, code, None] = None

    def limit_action(self, code: str, caller: Caller) -> Limited:
        """Slows a stuck phone or a script down, since every action that changes something is saved."""
        return Limited(self._actions, (code.strip().upper(), caller.key), limits.LONGEST_WAIT_TO_ACT_SECONDS)

    def count_wrong_key(self, address: str) -> None:
        self.refuse_key_guesser(address)
        self._wrong_keys.spend(address)

    def refuse_key_guesser(self, address: str) -> None:
        if self._wrong_keys.wait_seconds(address):
            raise TooMany(_WRONG_KEYS)

    async def admit(self, address: str, code: str | None, caller: Caller) -> None:
        if caller.is_owner and code is not None:
            self.allow_codes(address, code)
        if caller.is_owner or (address, code, caller.key) in self._allowed:
            return
        began = now()
        is_blocked = code is not None and not await self._may_try(address, code)
        if caller.key is None:
            if is_blocked:
                raise TooMany(_WRONG_CODES)
            return
        if code is not None and await self._is_token_known(code, caller):
            self.allow_codes(address, code)
        else:
            if is_blocked:
                # The token was checked against the table, if there is one, and the timing must not show that.
                await asyncio.sleep(began + REFUSAL_SECONDS - now())
            self.count_wrong_key(address)
            if is_blocked:
                raise TooMany(_WRONG_CODES)
            if code is not None and (address, code, None) not in self._allowed:
                return
        self._allowed[address, code, caller.key] = None  # a wrong token, too, is a guess only once

    async def _may_try(self, address: str, code: str) -> bool:
        if (address, code, None) in self._allowed:
            return True
        # One at a time, or a burst of guesses would all be let in before the first miss was counted.
        async with self._lookup_locks.setdefault(address, asyncio.Lock()):
            missed_at = self._missed_at.get((address, code))
            is_repeat = missed_at is not None and now() < missed_at + REPEAT_SECONDS
            if not is_repeat and self._wrong_codes.wait_seconds(address):
                return False
            try:
                await self._service.table(code)
            except NotFound:
                if not is_repeat:
                    self._wrong_codes.spend(address)
                    self._missed_at[address, code] = now()
            else:
                self.allow_codes(address, code)
        return True

    async def _is_token_known(self, code: str, caller: Caller) -> bool:
        try:
            async with await self._service.table(code) as snapshot:
                seat_of(snapshot, caller)
        except Forbidden:
            return True  # a claim that waits for the host
        except (Refused, StoreError):
            return False
        return True
