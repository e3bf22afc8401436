"""Saves in one SQLite file, for one server."""  # not a message

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from skullery.storage.backups.daily_backups import find_damage, with_restore_advice
from skullery.storage.data_folder import FILE_NAME, USED_MARKER, lock_folder
from skullery.storage.database import Database
from skullery.storage.flushing import replace_durably
from skullery.storage.migrations import migrate, refuse_if_newer
from skullery.storage.sql import SqlStore
from skullery.storage.sqlite.damage import Severity, cannot_open, examine
from skullery.storage.sqlite.thread import SqliteThread, checkpoint
from skullery.storage.store import Damage, Damaged, StoreError

T = TypeVar("T")


class SqliteStore(SqlStore):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._lock = lock_folder(folder)
        try:
            self._thread = SqliteThread(_open(folder))
        except BaseException:
            self._lock.release()
            raise

    async def _run(self, work: Callable[[Database], T], *, writes: bool = False) -> T:
        return await self._thread.run(work, writes=writes)

    async def reclaim_space(self) -> None:
        await super().reclaim_space()
        await self._thread.run(_vacuum)  # not as a write, which would be in a transaction

    async def damage(self) -> Damage | None:
        return await asyncio.to_thread(find_damage, self._folder)

    async def close(self) -> None:
        await self._thread.close()
        self._lock.release()


def _vacuum(db: sqlite3.Connection) -> None:
    if not db.execute("PRAGMA freelist_count").fetchone()[0]:
        return
    if db.execute("PRAGMA auto_vacuum").fetchone()[0]:
        db.executescript("PRAGMA incremental_vacuum")
    elif db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
        db.executescript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM")  # a file made without it is rebuilt once
    checkpoint(db)


def _create(path: Path) -> None:
    """Under another name, so that a first start that is killed leaves nothing that looks damaged."""
    unfinished = path.with_suffix(".unfinished")
    unfinished.unlink(missing_ok=True)
    with closing(sqlite3.connect(unfinished, isolation_level=None)) as db:
        db.execute("PRAGMA page_size = 1024")  # at 4 KB, each row wastes half a page
        db.execute("PRAGMA auto_vacuum = INCREMENTAL")
        migrate(db, path)
        db.execute("PRAGMA journal_mode = WAL")
    replace_durably(unfinished, path)


def _open(folder: Path) -> sqlite3.Connection:
    path = folder / FILE_NAME
    refuse_if_newer(path, path)
    if (found := examine(folder, Severity.UNOPENABLE)).severity:
        text = f"{cannot_open(path, found.detail)} To start with no games, add --start-afresh."
        raise StoreError(str(with_restore_advice(folder, text, is_running=False)))
    try:
        if not path.exists():
            _create(path)
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # for macOS, as in flushing.py; it covers checkpoints too
            migrate(db, path)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA wal_autocheckpoint = 8000")  # pages, for when no gap comes between writes
            db.execute("PRAGMA foreign_keys = ON")
            (folder / USED_MARKER).touch()
        except BaseException:
            db.close()
            raise
    except Damaged as error:
        raise StoreError(str(with_restore_advice(folder, str(error), is_running=False))) from None
    except sqlite3.Error as error:
        raise StoreError(cannot_open(path, str(error))) from None
    return db
