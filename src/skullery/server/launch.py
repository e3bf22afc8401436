"""Prepares the data folder, the owner key and the port, and runs the server."""  # not a message

import contextlib
import errno
import gc
import os
import socket
import sys
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

import uvicorn

from skullery.library.database_files import DatabaseFiles
from skullery.server import jobs
from skullery.server.context import ServerContext
from skullery.server.errors import MOST_BODY_BYTES
from skullery.server.laptop import event_loop
from skullery.server.laptop.awake import StayAwake
from skullery.server.laptop.hang_up import stopping_on_hang_up
from skullery.server.security.owner import Owner
from skullery.server.security.protocols import BoundedHttp, BoundedSocket
from skullery.server.starting import StartingApp
from skullery.storage import StoreError
from skullery.storage.backups.daily_backups import DailyBackups
from skullery.storage.flushing import make_folder, replace_durably
from skullery.storage.opening import open_database
from skullery.storage.sqlite.store import SqliteStore
from skullery.tables.seats import tokens
from skullery.tables.service import TableService
from skullery.tools.registry.formats import open_library

OWNER_KEY_VARIABLE = "SKULLERY_OWNER_KEY"

_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_OPEN_FILES = 10_240  # all that macOS allows


class CannotStart(Exception):
    """The text is one line for the person at the terminal."""


def _owner_key(folder: Path) -> str:
    if key := os.environ.get(OWNER_KEY_VARIABLE, "").strip():
        return key
    path = folder / "owner.key"
    if not (path.exists() and (key := path.read_text("utf-8-sig", errors="replace").strip())):
        key, unfinished = tokens.new_token(), path.with_suffix(".unfinished")
        unfinished.touch(mode=0o600)
        unfinished.write_bytes(key.encode())
        replace_durably(unfinished, path)
    return key


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is in use, perhaps by another Skullery. Pick another with --port."
            ) from None
        reason = getattr(error, "strerror", None) or error
        raise CannotStart(f"Skullery cannot listen on {host}, port {port}: {reason}.") from None


def _service(folder: Path, database: str | None) -> TableService:
    if database is not None:
        store = open_database(database)
        return TableService(store, open_library(folder, DatabaseFiles(store)))
    library = open_library(folder)
    make_folder(library.folder)
    return TableService(SqliteStore(folder), library)


def prepare(
    host: str, port: int, folder: Path, database: str | None = None
) -> tuple[ServerContext, socket.socket]:
    listener = _listen(host, port)
    try:
        make_folder(folder, 0o700)
        tempfile.TemporaryFile(dir=folder).close()
        owner = Owner(_owner_key(folder))
        service = _service(folder, database)
    except OSError as error:
        listener.close()
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise CannotStart(
            f"Skullery cannot write to the data folder {folder}: {reason}. Pick another with --data."
        ) from None
    except StoreError as error:
        listener.close()
        raise CannotStart(str(error)) from None
    backups = DailyBackups(folder) if database is None else None
    port = listener.getsockname()[1]
    context = ServerContext(service, owner, host, port, backups=backups, awake=StayAwake())
    return context, listener


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        with super().capture_signals(), stopping_on_hang_up(self.handle_exit):
            yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        jobs.shutting_down.set()
        await super().shutdown(sockets)


def _raise_open_file_limit() -> None:
    """The usual limit on open files, 256 or 1,024, is lower than ours on sockets."""
    if sys.platform != "win32":  # which has no such limit
        import resource

        with contextlib.suppress(ValueError, OSError):
            soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
            most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
            if 0 <= soft < most:
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def _tune_garbage_collector() -> None:
    """With its defaults, it keeps rescanning the framework's objects, and those of actions being saved."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()


def run(context: ServerContext, listener: socket.socket, when_ready: Callable[[], Awaitable[None]]) -> None:
    _raise_open_file_limit()
    config = uvicorn.Config(
        StartingApp(context, when_ready),
        lifespan="on",
        loop=event_loop.LOOP,
        http=BoundedHttp,
        ws=BoundedSocket,
        ws_per_message_deflate=False,
        ws_max_size=MOST_BODY_BYTES,
        access_log=False,
        log_level="warning",
        timeout_graceful_shutdown=2,
    )
    _tune_garbage_collector()
    _Server(config).run([listener])
