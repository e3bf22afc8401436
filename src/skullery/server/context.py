import asyncio
import re
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import litestar
from litestar.connection import ASGIConnection
from litestar.types import Scope

from skullery.i18n.languages import Languages, installed
from skullery.server.laptop import addresses
from skullery.server.laptop.adapters import Adapter, find_adapters
from skullery.server.laptop.awake import StayAwake
from skullery.server.security.limits import now
from skullery.server.security.owner import Owner
from skullery.server.security.throttle import Throttle
from skullery.storage.backups.daily_backups import DailyBackups
from skullery.tables.service import TableService

Request: TypeAlias = litestar.Request[Any, Any, Any]

_ADAPTERS_SECONDS = 2.0  # a laptop can change networks while the server runs


@dataclass
class ServerContext:
    """What every handler needs."""

    service: TableService
    owner: Owner
    host: str
    port: int
    public_url: str | None = None
    backups: DailyBackups | None = None  # None with PostgreSQL
    awake: StayAwake | None = None
    languages: Languages = field(default_factory=installed)
    throttle: Throttle = field(init=False)

    def __post_init__(self) -> None:
        self.throttle = Throttle(self.service)
        self._adapters: asyncio.Future[list[Adapter]] | None = None
        self._looked_at = 0.0
        self._reached: set[str] = set()

    def note_arrival(self, scope: Scope) -> None:
        """Another device has opened a table, which proves that the address it used can be reached."""
        theirs, ours = (scope.get("client") or ("",))[0], (scope.get("server") or ("",))[0]
        if theirs != ours:
            self._reached.add(ours)

    async def adapters(self) -> list[Adapter]:
        """Those that the server listens on, the likeliest first."""
        if self.host not in addresses.EVERY_INTERFACE:
            return []
        if self._adapters is None or (self._adapters.done() and now() > self._looked_at + _ADAPTERS_SECONDS):
            self._adapters, self._looked_at = asyncio.create_task(asyncio.to_thread(find_adapters)), now()
        found = await asyncio.shield(self._adapters)
        # That one friend came through a VPN says nothing of the room.
        return sorted(found, key=lambda each: each.is_tunnel or str(each.address) not in self._reached)

    async def house_origins(self) -> list[str]:
        """Where the server is with no proxy, the likeliest first."""
        fallback = "127.0.0.1" if self.host in addresses.EVERY_INTERFACE else self.host
        hosts = [str(each.address) for each in await self.adapters()] or [fallback]
        return [addresses.origin(host, self.port) for host in hosts]

    async def phone_origin(self, connection: ASGIConnection[Any, Any, Any, Any]) -> str:
        """An address that worked for this caller works for phones too, unless it is the laptop's own."""
        if self.public_url:
            return self.public_url
        host = connection.headers.get("host", "")
        name = re.sub(r":\d+$", "", host)
        if not (addresses.is_local(name) or name.strip("[]") in addresses.EVERY_INTERFACE):
            return f"{connection.scope['scheme']}://{host}"
        return (await self.house_origins())[0]


def context_of(connection: ASGIConnection[Any, Any, Any, Any]) -> ServerContext:
    context: ServerContext = connection.app.state.context
    return context


def owners_context(connection: ASGIConnection[Any, Any, Any, Any]) -> ServerContext:
    """Refuses anyone but the owner."""
    context = context_of(connection)
    context.owner.require(connection)
    return context
