"""The WebSocket: pushes a table's updates, and takes the same actions as HTTP."""

import asyncio
import contextlib
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from skullery.engine.reading import read
from skullery.server.access import SUBPROTOCOL
from skullery.server.bodies import Acting
from skullery.server.failures import describe
from skullery.server.gate import CLOSE_BASE
from skullery.server.limits import DEEPEST_NESTING, FRUITLESS_MESSAGES, Allowances, check_nesting
from skullery.server.site import site_of
from skullery.tables.callers import Caller, seat_of
from skullery.tables.codec import encode
from skullery.tables.hall import Hall

MOST_UNSENT_BYTES = 1024**2  # a client this far behind is dropped; it reconnects to the latest state

Socket = WebSocket[Any, Any, Any]


class _Connection:
    def __init__(self, socket: Socket, key: str | None) -> None:
        self.key = key
        self._socket = socket
        self._unsent: asyncio.Queue[bytes | int] = asyncio.Queue()
        self._unsent_bytes = 0
        self.writer = asyncio.create_task(self._write())

    def send(self, message: bytes) -> None:
        if self._unsent_bytes > MOST_UNSENT_BYTES:
            self.writer.cancel()
        else:
            self._unsent_bytes += len(message)
            self._unsent.put_nowait(message)

    def dismiss(self, why: Exception) -> None:
        status, sentence = describe(why)
        self.send(encode({"type": "error", "error": sentence}))
        self._unsent.put_nowait(status)

    async def _write(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, OSError, RuntimeError):
            while isinstance(message := await self._unsent.get(), bytes):
                self._unsent_bytes -= len(message)
                await self._socket.send_text(message.decode())
            await self._socket.close(CLOSE_BASE + message)


@websocket("/api/tables/{code:str}/live")
async def live(socket: Socket, code: FromPath[str]) -> None:
    site = site_of(socket)
    await socket.accept(SUBPROTOCOL if SUBPROTOCOL in socket.scope.get("subprotocols", ()) else None)
    try:
        caller = site.owner.caller(socket)
        table = await site.hall.table(code)
        async with table as sitting:
            chair = seat_of(sitting, caller)
    except Exception as error:
        status, sentence = describe(error)
        await socket.send_text(encode({"type": "error", "error": sentence}).decode())
        await socket.close(CLOSE_BASE + status)
        return
    connection = _Connection(socket, chair.key if chair else None)
    reader = asyncio.create_task(_read(socket, connection, site.hall, table.code, caller))
    try:
        await table.attach(connection)
        await asyncio.wait((reader, connection.writer), return_when=asyncio.FIRST_COMPLETED)
    finally:
        table.detach(connection)
        reader.cancel()
        connection.writer.cancel()


async def _read(socket: Socket, connection: _Connection, hall: Hall, code: str, caller: Caller) -> None:
    fruitless = Allowances(FRUITLESS_MESSAGES)
    with contextlib.suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] == "websocket.receive":
            data: Any = message.get("text") or message.get("bytes") or ""
            # Should this socket die while its action is being saved, the others must still be told.
            reply = await asyncio.shield(_reply(data, hall, code, caller))
            connection.send(encode(reply))
            if reply["type"] != "saved":
                await fruitless.take_turn()


def _may_be_deep(data: str | bytes) -> bool:
    """Spares the usual message a walk through its values."""
    return isinstance(data, bytes) or data.count("[") + data.count("{") > DEEPEST_NESTING


async def _reply(data: str | bytes, hall: Hall, code: str, caller: Caller) -> dict[str, Any]:
    action_id = None
    try:
        message = msgspec.json.decode(data)
        if message == {"type": "ping"}:
            return {"type": "pong"}
        action_id = message.get("id") if isinstance(message, dict) else None
        if _may_be_deep(data):
            check_nesting(message)
        acting: Acting = read(message, Acting, "the message")
        version = await hall.act(code, caller, str(acting.id), acting.action, acting.prompt)
    except Exception as error:
        return {
            "type": "error",
            "id": action_id if isinstance(action_id, str | int) else None,
            "error": describe(error)[1],
        }
    return {"type": "saved", "id": action_id, "version": version}
