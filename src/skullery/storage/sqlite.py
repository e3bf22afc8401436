"""Saves in one SQLite file, for one server."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from skullery.storage.migrations import migrate, refuse_if_newer
from skullery.storage.sql import Database, SqlStore
from skullery.storage.sqlite_thread import SqliteThread
from skullery.storage.store import StoreError

T = TypeVar("T")

FILE_NAME = "skullery.sqlite3"


class SqliteStore(SqlStore):
    def __init__(self, folder: Path) -> None:
        self._lock = FileLock(folder / "server.lock", thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise StoreError(f"Another Skullery is already running with the games in {folder}.") from None
        try:
            self._thread = SqliteThread(_open(folder / FILE_NAME))
        except StoreError:
            self._lock.release()
            raise

    async def _run(self, work: Callable[[Database], T], *, writes: bool = False) -> T:
        return await self._thread.run(work, writes=writes)

    async def close(self) -> None:
        await self._thread.close()
        self._lock.release()


def _open(path: Path) -> sqlite3.Connection:
    refuse_if_newer(path)
    try:
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            db.execute("PRAGMA page_size = 1024")  # for a new file; at 4 KB, each row wastes half a page
            db.execute("PRAGMA synchronous = FULL")
            migrate(db, path)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA wal_autocheckpoint = 8000")  # pages; everyone waits while the log is folded in
            db.execute("PRAGMA foreign_keys = ON")
        except BaseException:
            db.close()
            raise
    except sqlite3.Error as error:
        raise StoreError(f"Skullery cannot open its saved games in {path}: {error}.") from None
    return db
