"""Uvicorn's protocols, with bounds on what a client can make the server hold.

Uvicorn has no setting for these: its limit on headers is for h11 only, and its timeout is for idle
connections only. The base classes are not public, so pyproject.toml bounds its version.
"""

import asyncio
import struct

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from skullery.engine import Message, say
from skullery.server.language import encode
from skullery.server.security.middleware import HEAD_TOO_LARGE, HEADERS, MOST_HEAD_BYTES
from skullery.server.websocket import WIRE, Connection

TIMEOUT_SECONDS = 30.0  # for a request's headers, and for a socket that has stopped reading
MOST_FRAGMENTS = 1024
MOST_UNSENT_BYTES = 1024**2  # a client this far behind is dropped; it reconnects to the latest state


class BoundedHttp(HttpToolsProtocol):
    _head_bytes: int | None = 0  # None once the headers are in
    _timeout: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timeout()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_timeout()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes and not self.transport.is_closing():
            self._start_timeout()
            if self._head_bytes > MOST_HEAD_BYTES:
                self._refuse(b"413 Content Too Large", HEAD_TOO_LARGE)

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._cancel_timeout()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse(b"400 Bad Request", say("The request is not valid HTTP."))

    def _refuse(self, status: bytes, sentence: Message) -> None:
        body = encode({"error": sentence})
        head = [b"HTTP/1.1 " + status, b"content-type: application/json", b"content-length: %d" % len(body)]
        head += [b"connection: close", *(b"%s: %s" % header for header in HEADERS)]
        self.transport.write(b"\r\n".join([*head, b"", body]))
        self.transport.close()

    def _start_timeout(self) -> None:
        self._timeout = self._timeout or self.loop.call_later(TIMEOUT_SECONDS, self.transport.close)

    def _cancel_timeout(self) -> None:
        if self._timeout is not None:
            self._timeout.cancel()
            self._timeout = None


def _text_header(size: int) -> bytes:
    """RFC 6455, section 5.2: a whole text message, unmasked. The library's own way is slow."""
    if size < 126:
        return struct.pack("!BB", 0x81, size)
    return struct.pack("!BBH", 0x81, 126, size) if size < 2**16 else struct.pack("!BBQ", 0x81, 127, size)


class _Closings:
    """Stands in for the queue of a socket that has been handed over. Only its closing is put there."""

    def __init__(self, socket: "BoundedSocket") -> None:
        self._socket = socket

    def put_nowait(self, event: object) -> None:
        self._socket.loop.call_soon(self._socket.note_closing)


def _flush(sockets: list["BoundedSocket"]) -> None:
    due = sockets.copy()
    sockets.clear()
    for socket in due:
        socket.flush()


class BoundedSocket(WebSocketsSansIOProtocol):
    """Closing waits for the client to read what is left, so one that does not read is cut off instead."""

    _timeout: asyncio.TimerHandle | None = None
    _connection: Connection | None = None
    _outbox: tuple[bytes, ...] = ()

    async def run_asgi(self) -> None:
        self.scope["extensions"][WIRE] = {"wire": self}
        self._unflushed: list[BoundedSocket] = self.app_state.setdefault(WIRE, [])  # of the whole server
        try:
            await self.app(self.scope, self.receive, self.send)
        except ClientDisconnected:
            pass
        except Exception:
            self.logger.exception("A socket failed.")  # not a message
        if self._connection is None:
            self.send_500_response()  # unless it has had another
            if self.close_timer is None:
                self.transport.close()
            self.note_closing()

    def hand_to(self, connection: Connection) -> None:
        self._connection = connection
        self.queue = _Closings(self)  # type: ignore[assignment]
        self.request.headers.clear()  # the parser keeps the request
        del self.scope, self.request, self.response
        if not self.is_open:
            self.loop.call_soon(self.note_closing)

    def note_closing(self) -> None:
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.transport.abort()
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.note_closed()

    async def close_with(self, code: int) -> None:
        await self.send({"type": "websocket.close", "code": code, "reason": None})

    @property
    def is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()

    def hold_reading(self, is_held: bool) -> None:
        if is_held != self.read_paused and not self.transport.is_closing():
            self.read_paused = is_held
            (self.transport.pause_reading if is_held else self.transport.resume_reading)()

    def write(self, text: bytes) -> None:
        """What is written in one turn of the loop goes out together, in one system call for each socket."""
        if not self._outbox:
            if not self._unflushed:
                self.loop.call_soon(_flush, self._unflushed)
            self._unflushed.append(self)
        self._outbox += (_text_header(len(text)), text)

    def flush(self) -> None:
        frames, self._outbox = self._outbox, ()
        if not self.is_open:
            return
        if self.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.transport.abort()
        else:
            self.transport.write(b"".join(frames))

    def pause_writing(self) -> None:
        super().pause_writing()
        self._timeout = self.loop.call_later(TIMEOUT_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._timeout is not None:
            self._timeout.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._timeout is not None:
            self._timeout.cancel()

    def handle_ping(self) -> None:
        if self.writable.is_set():
            super().handle_ping()
        else:
            self.transport.abort()  # its pongs would pile up

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) < MOST_FRAGMENTS:
            super().handle_cont(event)
        else:
            self.transport.abort()  # empty ones never add up to the largest message

    def send_receive_event_to_app(self) -> None:
        """Text stays bytes. Uvicorn logs a traceback for any that is not UTF-8, which is just bad JSON."""
        frames, self.frames = self.frames, []
        if self._connection is not None and not self.close_sent:
            self._connection.receive(b"".join(frames))
