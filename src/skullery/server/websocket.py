"""The WebSocket: pushes a table's updates, and takes the same actions as HTTP.

Its route only opens it. Left waiting inside the framework, each socket would hold 25 KB, and each message
would pass through a queue and a dozen coroutines.
"""

import asyncio
import contextlib
import contextvars
from collections.abc import Coroutine
from typing import Any, Protocol

import msgspec
from litestar import WebSocket, websocket
from litestar.params import FromPath

from skullery.engine import say
from skullery.engine.reading import read
from skullery.i18n.caller import caller_language
from skullery.server.context import context_of
from skullery.server.errors import describe
from skullery.server.language import encode
from skullery.server.routes.bodies import Acting
from skullery.server.security.limits import DEEPEST_NESTING, UNSAVED_MESSAGES, RateLimiter, check_nesting
from skullery.server.security.middleware import CLOSE_BASE
from skullery.server.security.owner import SUBPROTOCOL
from skullery.server.security.throttle import address_of
from skullery.tables.seats.callers import Caller, seat_of
from skullery.tables.sync import narration
from skullery.tables.table import Table

WIRE = "skullery.wire"  # among a socket scope's extensions

_THE_MESSAGE = say("the message")
_UNANSWERED = {"type": "heard"}

Socket = WebSocket[Any, Any, Any]


class Wire(Protocol):
    """The server's end of a socket."""

    @property
    def is_open(self) -> bool: ...

    def hand_to(self, connection: "Connection") -> None:
        """The socket stays open when its route returns, and tells `connection` what happens."""

    def write(self, text: bytes) -> None:
        """Never waits. A client that is far behind is cut off instead."""

    def hold_reading(self, is_held: bool) -> None: ...

    async def close_with(self, code: int) -> None: ...


@websocket("/api/tables/{code:str}/live")
async def live(socket: Socket, code: FromPath[str]) -> None:
    context = context_of(socket)
    subprotocol = SUBPROTOCOL if SUBPROTOCOL in socket.scope.get("subprotocols", ()) else None
    context.note_arrival(socket.scope)
    try:
        caller = context.owner.caller(socket)
        table = await context.service.table(code)
        async with table as snapshot:
            chair = seat_of(snapshot, caller)
    except Exception as error:
        status, sentence = describe(error)
        await socket.accept(subprotocol)  # a browser learns nothing from a failed handshake
        await socket.send_text(encode({"type": "error", "error": sentence}).decode())
        await socket.close(CLOSE_BASE + status)
        return
    await socket.accept(subprotocol)
    Connection(socket, table, caller, chair.key if chair else None).open()


class Connection:
    """Answers one socket's messages in order. It has a task only while there are some."""

    def __init__(self, socket: Socket, table: Table, caller: Caller, key: str | None) -> None:
        extensions: Any = socket.scope["extensions"]
        self._wire: Wire = extensions[WIRE]["wire"]
        self.key, self.language, self.send = key, caller_language.get(), self._wire.write
        self.is_big_screen = key is None and "screen" in socket.query_params
        self._context, self._address = context_of(socket), address_of(socket.scope)
        self._table, self._caller = table, caller
        self._variables = contextvars.copy_context()
        self._unsaved = RateLimiter(UNSAVED_MESSAGES)
        self._unread: list[bytes] = []
        self._is_counted = self._is_busy = self._is_dismissed = self._is_closed = False

    def open(self) -> None:
        self._wire.hand_to(self)
        self._start(self._attach())

    def receive(self, data: bytes) -> None:
        self._unread.append(data)
        if self._is_busy:
            self._wire.hold_reading(True)
        else:
            self._start(self._answer_all())

    def note_closed(self) -> None:
        self._is_closed = True
        if not self._is_busy:
            self._detach()

    def dismiss(self, why: Exception) -> None:
        status, sentence = describe(why)
        self.send(self.language.encode({"type": "error", "error": sentence}))
        self._is_dismissed = True
        self._table.background.send(self._close(status))

    async def _close(self, status: int) -> None:
        with contextlib.suppress(OSError, RuntimeError):  # it has closed already
            await self._wire.close_with(CLOSE_BASE + status)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._is_busy = True
        self._variables.run(self._table.background.send, work)

    def _detach(self) -> None:
        if self._is_counted:
            self._is_counted = False
            self._context.throttle.sockets.remove(self._address, self._table.code, self._caller.key)
            self._table.detach(self)

    async def _attach(self) -> None:
        try:
            self._context.throttle.sockets.add(self._address, self._table.code, self._caller.key)
            self._is_counted = True
            await self._table.attach(self)
        except Exception as error:
            self.dismiss(error)
        await self._answer_all()

    async def _answer_all(self) -> None:
        try:
            while self._unread and self._wire.is_open and not self._is_dismissed:
                reply = await self._reply(self._unread.pop(0))
                if reply is not _UNANSWERED:
                    self.send(encode(reply))
                if reply["type"] == "pong":
                    self._table.hear_ping(self)
                if reply["type"] != "saved":
                    await self._unsaved.acquire()
                    await asyncio.sleep(0)  # a burst of these waits for nothing else
        finally:
            self._unread.clear()
            self._is_busy = False
            if self._is_closed:
                self._detach()
            else:
                self._wire.hold_reading(False)

    async def _reply(self, data: bytes) -> dict[str, Any]:
        action_id, code, caller = None, self._table.code, self._caller
        try:
            message = msgspec.json.decode(data)
            if message == {"type": "ping"}:
                return {"type": "pong"}
            action_id = message.get("id") if isinstance(message, dict) else None
            if data.count(b"[") + data.count(b"{") > DEEPEST_NESTING:  # which spares most the walk
                check_nesting(message)
            if isinstance(message, dict) and message.get("type") in narration.TYPES:
                self._table.hear_voice(self, read(message, narration.FromDevice, _THE_MESSAGE))
                return _UNANSWERED
            acting: Acting = read(message, Acting, _THE_MESSAGE)
            async with self._context.throttle.limit_action(code, caller):
                act = self._context.service.act
                version = await act(code, caller, str(acting.id), acting.action, acting.prompt)
        except Exception as error:
            action_id = action_id if isinstance(action_id, str | int) else None
            return {"type": "error", "id": action_id, "error": describe(error)[1]}
        return {"type": "saved", "id": action_id, "version": version}
