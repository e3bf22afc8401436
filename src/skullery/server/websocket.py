"""The WebSocket: pushes a table's updates, and takes the same actions as HTTP."""

import asyncio
import contextlib
from typing import Any, Protocol

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from skullery.engine import say
from skullery.engine.reading import read
from skullery.i18n.caller import caller_language
from skullery.server.context import ServerContext, context_of
from skullery.server.errors import describe
from skullery.server.language import encode
from skullery.server.routes.bodies import Acting
from skullery.server.security.limits import DEEPEST_NESTING, UNSAVED_MESSAGES, RateLimiter, check_nesting
from skullery.server.security.middleware import CLOSE_BASE
from skullery.server.security.owner import SUBPROTOCOL
from skullery.tables.seats.callers import Caller, seat_of
from skullery.tables.sync import narration
from skullery.tables.table import Table

MOST_UNSENT_BYTES = 1024**2  # a client this far behind is dropped; it reconnects to the latest state
WIRE = "skullery.wire"  # among a socket scope's extensions

_UNANSWERED = {"type": "heard"}

Socket = WebSocket[Any, Any, Any]


class Wire(Protocol):
    """Straight to the socket's buffer. Sending through ASGI takes a queue and a task for each socket."""

    @property
    def is_open(self) -> bool: ...

    def write(self, text: bytes, most_unsent: int) -> None:
        """Never waits. It cuts the connection instead if more than that many bytes are still unsent."""


class _Connection:
    def __init__(self, socket: Socket, key: str | None) -> None:
        self.key = key
        self.is_big_screen = key is None and "screen" in socket.query_params
        self.language = caller_language.get()
        extensions: Any = socket.scope["extensions"]
        self.wire: Wire = extensions[WIRE]["wire"]
        self._socket = socket
        self._closing: asyncio.Task[None] | None = None

    def send(self, message: bytes) -> None:
        if self._closing is None:
            self.wire.write(message, MOST_UNSENT_BYTES)

    def dismiss(self, why: Exception) -> None:
        status, sentence = describe(why)
        self.send(self.language.encode({"type": "error", "error": sentence}))
        self._closing = self._closing or asyncio.create_task(self._close(status))

    async def _close(self, status: int) -> None:
        with contextlib.suppress(WebSocketDisconnect, OSError, RuntimeError):
            await self._socket.close(CLOSE_BASE + status)


@websocket("/api/tables/{code:str}/live")
async def live(socket: Socket, code: FromPath[str]) -> None:
    context = context_of(socket)
    await socket.accept(SUBPROTOCOL if SUBPROTOCOL in socket.scope.get("subprotocols", ()) else None)
    try:
        caller = context.owner.caller(socket)
        table = await context.service.table(code)
        async with table as snapshot:
            chair = seat_of(snapshot, caller)
    except Exception as error:
        status, sentence = describe(error)
        await socket.send_text(encode({"type": "error", "error": sentence}).decode())
        await socket.close(CLOSE_BASE + status)
        return
    connection = _Connection(socket, chair.key if chair else None)
    try:
        await table.attach(connection)
        await _read(socket, connection, context, table, caller)
    finally:
        table.detach(connection)


async def _read(
    socket: Socket, connection: _Connection, context: ServerContext, table: Table, caller: Caller
) -> None:
    unsaved = RateLimiter(UNSAVED_MESSAGES)
    with contextlib.suppress(WebSocketDisconnect):
        while connection.wire.is_open and (message := await socket.receive())["type"] == "websocket.receive":
            data: Any = message.get("text") or message.get("bytes") or ""
            reply = await _reply(data, context, table, connection, caller)
            if reply is not _UNANSWERED:
                connection.send(encode(reply))
            if reply["type"] == "pong":
                table.hear_ping(connection)
            if reply["type"] != "saved":
                await unsaved.acquire()
                await asyncio.sleep(0)  # a burst of these waits for nothing else


def _may_be_deep(data: str | bytes) -> bool:
    """Spares the usual message a walk through its values."""
    return isinstance(data, bytes) or data.count("[") + data.count("{") > DEEPEST_NESTING


async def _reply(
    data: str | bytes, context: ServerContext, table: Table, connection: _Connection, caller: Caller
) -> dict[str, Any]:
    action_id, code = None, table.code
    try:
        message = msgspec.json.decode(data)
        if message == {"type": "ping"}:
            return {"type": "pong"}
        action_id = message.get("id") if isinstance(message, dict) else None
        if _may_be_deep(data):
            check_nesting(message)
        if isinstance(message, dict) and message.get("type") in narration.TYPES:
            table.hear_voice(connection, read(message, narration.FromDevice, say("the message")))
            return _UNANSWERED
        acting: Acting = read(message, Acting, say("the message"))
        async with context.throttle.limit_action(code, caller):
            version = await context.service.act(code, caller, str(acting.id), acting.action, acting.prompt)
    except Exception as error:
        action_id = action_id if isinstance(action_id, str | int) else None
        return {"type": "error", "id": action_id, "error": describe(error)[1]}
    return {"type": "saved", "id": action_id, "version": version}
