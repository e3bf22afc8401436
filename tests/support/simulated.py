"""The web application in this process, on a clock that stands still until a test moves it.

Each call returns once the server has done all that follows from it, so a test never sleeps, and can
tell that nothing was pushed.
"""

import asyncio
import json
from contextlib import AsyncExitStack, ExitStack
from types import SimpleNamespace
from unittest.mock import patch

import httpx

from skullery.i18n.languages import installed
from skullery.server.app import make_app
from skullery.server.context import ServerContext
from skullery.server.security import owner
from skullery.server.security.limits import UNSAVED_MESSAGES
from skullery.server.websocket import WIRE
from skullery.storage import StoreError
from skullery.storage.sqlite.store import SqliteStore
from skullery.tables import cache, service, table
from skullery.tables.runtime import activity, autoplay, clock, sleep
from skullery.tables.saves import saved_table
from skullery.tables.sync import outgoing
from skullery.tools.registry.formats import open_library

_CLOCK_READERS = (owner, activity, outgoing, autoplay, clock, cache, saved_table, sleep, table)
_TICK_SECONDS = 0.25
_QUIET_ROUNDS = 12  # longer than any chain of tasks that wake each other

_spare_apps = []  # of servers that have stopped


def _app_for(*settings, **named):
    """Setting up the routes takes longer than most tests. They are used again, with the context made anew."""
    if not _spare_apps:
        return make_app(ServerContext(*settings, **named))
    app = _spare_apps.pop()
    vars(app.state.context).clear()
    app.state.context.__init__(*settings, **named)
    return app


class _StillLoop(asyncio.SelectorEventLoop):
    now = 1000.0
    in_threads = frozenset()

    def run_in_executor(self, *arguments):
        work = super().run_in_executor(*arguments)
        self.in_threads = {work, *(each for each in self.in_threads if not each.done())}
        return work

    def time(self):
        return self.now


class _WatchedStore:
    """The real store. It knows when it is at work, and its writes can be made to fail or wait."""

    def __init__(self, folder):
        self._store = SqliteStore(folder)
        self.peers = None
        self.at_work = 0
        self.has_finished_a_call = asyncio.Event()
        self.disk_full = False
        self.may_return = asyncio.Event()
        self.may_return.set()

    def __getattr__(self, name):
        async def call(*arguments):
            if name == "append" and self.disk_full:
                raise StoreError("The disk is full.")
            self.at_work += 1
            try:
                result = await getattr(self._store, name)(*arguments)
            finally:
                self.at_work -= 1
                self.has_finished_a_call.set()
            await self.may_return.wait()
            return result

        return call


class SimulatedServer:
    owner_key = "the-owner-key-of-these-tests"
    address = "127.0.0.1"  # the caller's
    own_address = "127.0.0.1"  # at which a socket reaches the server
    url = "http://127.0.0.1:7855"

    def __init__(self, data_folder, languages=None):
        self.data_folder = data_folder
        self.languages = languages or installed()
        self._loop = _StillLoop()
        self._patches = ExitStack()
        self._sockets = []
        self._wall_clock_lead = 0

    @property
    def now(self):
        return self._loop.now

    @property
    def wall_time(self):
        return self.now + self._wall_clock_lead

    def __enter__(self):
        time = SimpleNamespace(time=lambda: self.wall_time, monotonic=self._loop.time)
        for module in _CLOCK_READERS:
            self._patches.enter_context(patch.object(module, "time", time))
        try:
            self._start()
        except BaseException:
            self._patches.close()  # or later tests would read this clock
            self._loop.close()
            raise
        return self

    def __exit__(self, *_):
        with self._patches:
            self._stop()
            self._loop.close()

    def _start(self):
        self.store = _WatchedStore(self.data_folder)
        # No test here can cut the power, so none need wait for the drive.
        self.run(self.store._run(lambda db: db.execute("PRAGMA synchronous = OFF")))
        tables = service.TableService(self.store, open_library(self.data_folder))
        self.app = _app_for(tables, owner.Owner(self.owner_key), "127.0.0.1", 7855, languages=self.languages)
        self._transport = httpx.ASGITransport(self.app)
        self._client = httpx.AsyncClient(transport=self._transport)
        self._stopping = asyncio.Event()
        self._life = self._loop.create_task(self._live())
        self.settle()

    async def _live(self):
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.app.lifespan())
            await stack.enter_async_context(self._client)
            await self._stopping.wait()
        _spare_apps.append(self.app)

    def _stop(self):
        self.store.may_return.set()
        while self._sockets:
            self._sockets.pop().close()
        self._stopping.set()
        self._loop.run_until_complete(self._life)

    def restart(self, after=0):
        self._stop()
        self._loop.now += after
        self._start()

    def settle(self):
        async def until_quiet():
            quiet = 0
            while quiet < _QUIET_ROUNDS:
                await asyncio.sleep(0)
                quiet += 1
                if self.store.at_work:
                    quiet = 0
                    self.store.has_finished_a_call.clear()
                    await self.store.has_finished_a_call.wait()
                elif at_work := [each for each in self._loop.in_threads if not each.done()]:
                    quiet = 0
                    await asyncio.wait(at_work)

        self._loop.run_until_complete(until_quiet())

    def pass_time(self, seconds):
        end = self.now + seconds
        while self.now < end:
            tick = max(_TICK_SECONDS, seconds / 200)
            if any(timer.when() <= self.now + 1 for timer in self._loop._scheduled):
                tick = min(tick, 1)  # a longer leap over a heartbeat would be taken for a sleep
            self._loop.now = min(end, self.now + tick)
            self.settle()

    def stop_for(self, seconds):
        """As under SIGSTOP: both clocks go on, and the server does nothing."""
        self._loop.now += seconds

    def move_wall_clock(self, seconds):
        """As when it is set, or in a sleep in which the monotonic clock stands still."""
        self._wall_clock_lead += seconds

    def run(self, work):
        return self._loop.run_until_complete(work)

    def begin(self, method, path, **details):
        """A call that may have to wait for the clock. Its task holds the response."""
        self._transport.client = self.address, 50_000
        return self._loop.create_task(self._client.request(method, self.url + path, **details))

    def request(self, method, path, **details):
        response = self._loop.run_until_complete(self.begin(method, path, **details))
        self.settle()
        return response

    def connect(self, path, token=None, **headers):
        headers |= {"authorization": f"Bearer {token}"} if token else {}
        socket, (path, _, query) = _Socket(self), path.partition("?")
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": path,
            "raw_path": path.encode(),
            "root_path": "",
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
            "client": (self.address, 50_000),
            "server": (self.own_address, 7855),
            "subprotocols": [],
            "extensions": {WIRE: {"wire": socket}},
        }
        socket.task = self._loop.create_task(self.app(scope, socket.incoming.get, socket.deliver))
        self._sockets.append(socket)
        self.settle()
        return socket


class _Socket:
    def __init__(self, server):
        self._server = server
        self._messages = []
        self.incoming = asyncio.Queue()
        self.incoming.put_nowait({"type": "websocket.connect"})
        self.close_code = None
        self.is_open = True
        self.task = self._connection = None

    def hand_to(self, connection):
        self._connection = connection

    def hold_reading(self, is_held):
        pass

    async def close_with(self, code):
        await self.deliver({"type": "websocket.close", "code": code})

    def write(self, text):
        if self.is_open:
            self._messages.append(json.loads(text))

    def drop(self):
        """As when a phone has left the Wi-Fi."""
        self.is_open = False
        connection, self._connection = self._connection, None
        if connection:
            self._server._loop.call_soon(connection.note_closed)

    async def deliver(self, message):
        if not self.is_open:
            raise OSError("The connection is gone.")
        if message["type"] == "websocket.send":
            self._messages.append(json.loads(message["text"]))
        elif message["type"] == "websocket.close":
            self.close_code = message["code"]
            self.drop()

    def received(self):
        """The messages that have come since the last call."""
        messages, self._messages = self._messages, []
        return messages

    def send(self, *messages):
        for message in messages:
            text = message if isinstance(message, str) else json.dumps(message)
            if self._connection:
                self._server._loop.call_soon(self._connection.receive, text.encode(errors="surrogatepass"))
        self._server.settle()

    def close(self):
        connection = self._connection
        self.drop()
        self._server.settle()
        if connection and connection._is_busy:
            self._server.pass_time(1 / UNSAVED_MESSAGES.a_second)  # it was being slowed down
        self.task.result()
