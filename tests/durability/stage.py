"""The real `TableService` and SQLite store, with nothing left to the machine: no thread, clock or entropy.

So a seed replays exactly, and an hour of play takes only as long as its sums.
"""

import asyncio
import logging
import secrets
import sqlite3
import sys
import time
from contextlib import ExitStack, contextmanager
from functools import cache, lru_cache
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from skullery.storage import StoreError
from skullery.storage.migrations import migrate
from skullery.storage.sqlite import store as sqlite
from skullery.storage.sqlite.thread import SqliteThread, _finish, _Job
from skullery.tables import service
from skullery.tables.saves import rows
from tests.durability.audit import Broken


class LeapingLoop(asyncio.BaseEventLoop):
    """Instead of waiting for its next timer, it moves the clock there."""

    def __init__(self):
        super().__init__()
        self._now = 1000.0
        self._selector = SimpleNamespace(select=self._leap)

    def time(self):
        return self._now

    def _leap(self, seconds):
        if seconds is None:
            raise Broken("Deadlock: every task is waiting for another.")
        self._now += seconds + 1e-6

    def run_in_executor(self, executor, function, *arguments):
        async def run():
            return function(*arguments)

        return self.create_task(run())

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass


class Disk(SqliteThread):
    """Stands in for the store's thread. Each job takes a moment, in which other messages arrive."""

    def __init__(self, db):
        self._db = db
        self.luck = None
        self.is_full = self.is_cut_off = False

    async def run(self, work, *, writes=False):
        if self.is_cut_off or (writes and self.is_full):
            raise StoreError("The disk has failed.")
        job = _Job(work, writes)
        self._commit([job]) if writes else self._read(job)
        await asyncio.sleep(self.luck.random() / 50)
        if self.is_cut_off:
            raise StoreError("The server died before it could reply.")
        _finish([job])
        return job.future.result()

    async def close(self):
        """A restart finds the same database."""


class _Complaints(logging.Handler):
    """Whatever the server logs, but for the failures of the disk that were staged."""

    def __init__(self, found):
        super().__init__()
        self._found = found

    def emit(self, record):
        text = self.format(record)
        if record.exc_info or not ("The disk has failed." in text or "The server died" in text):
            self._found.append(text)


@cache
def _empty_database():
    db = sqlite3.connect(":memory:", isolation_level=None)
    migrate(db, Path(":memory:"))
    return db


@cache
def _timekeepers(modules_loaded):
    ours = (module for name, module in list(sys.modules.items()) if name.startswith("skullery."))
    return [module for module in ours if getattr(module, "time", None) is time]


# Packing and reading content would cost more than most games do, and is the same each time.
_CONTENT_ONCE = {name: lru_cache(64)(getattr(rows, name)) for name in ("bound_to", "game_in")}


@contextmanager
def staged(luck):
    """Gives the loop, the store, its disk, and a list that gathers what went wrong in the background."""
    loop, complaints, connect = LeapingLoop(), [], sqlite3.connect
    db = connect(":memory:", isolation_level=None)
    _empty_database().backup(db)
    disk = Disk(db)
    disk.luck = luck
    clock = SimpleNamespace(time=loop.time, monotonic=loop.time)
    log = logging.getLogger("skullery")
    with ExitStack() as stack:
        for module in _timekeepers(len(sys.modules)):
            module.time = clock
            stack.callback(setattr, module, "time", time)
        stack.enter_context(patch.multiple(rows, **_CONTENT_ONCE))
        stack.enter_context(patch.object(service, "models_folder", lambda: None))  # ideas go by their words
        stack.enter_context(patch.multiple(secrets, token_bytes=luck.randbytes, choice=luck.choice))
        stack.enter_context(patch.multiple(log, handlers=[_Complaints(complaints)], propagate=False))
        rows._log_once.cache_clear()
        loop.set_exception_handler(lambda _, context: complaints.append(repr(context)))
        with (
            patch.object(sqlite, "_open", lambda *_: db),
            patch.object(sqlite, "SqliteThread", lambda _: disk),
            patch.object(sqlite, "lock_folder", lambda _: SimpleNamespace(release=lambda: None)),
        ):
            store = sqlite.SqliteStore(Path("/no-folder"))
        try:
            yield loop, store, disk, complaints
        finally:
            disk.is_cut_off = True
            while tasks := asyncio.all_tasks(loop):
                for task in tasks:
                    task.cancel()
                loop.run_until_complete(asyncio.gather(*tasks, return_exceptions=True))
            loop.run_until_complete(store.close())
            loop.close()
            db.close()
