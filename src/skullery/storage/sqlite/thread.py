"""The one thread that touches SQLite. Jobs that arrive together share a commit."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any, Literal, TypeVar

from skullery.engine import joined, say
from skullery.storage.store import Conflict, Damaged, StoreError

T = TypeVar("T")

IDLE_SECONDS = 1.0  # after the last write, until the log is folded in
# Everyone waits while it is, so a busy server folds in a little at a time, between two writes.
COMMITS_A_FOLD = 30
_GAP_SECONDS = 0.001


def checkpoint(db: sqlite3.Connection, mode: Literal["TRUNCATE", "PASSIVE"] = "TRUNCATE") -> bool:
    """Moves the log into the main file, and says if it could. It waits for no reader, such as a backup."""
    timeout = db.execute("PRAGMA busy_timeout").fetchone()[0]
    db.execute("PRAGMA busy_timeout = 0")
    try:
        is_busy = db.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()[0]
    except sqlite3.Error:
        return False  # the log keeps it all
    finally:
        db.execute(f"PRAGMA busy_timeout = {timeout}")
    return not is_busy


class _Job:
    __slots__ = ("error", "future", "result", "work", "writes")

    def __init__(self, work: Callable[[sqlite3.Connection], Any], writes: bool) -> None:
        self.work = work
        self.writes = writes
        self.future: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self.result: Any = None
        self.error: Exception | None = None


class SqliteThread:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._jobs: SimpleQueue[list[_Job] | None] = SimpleQueue()
        self._gathered: list[_Job] = []
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="sqlite", daemon=True)
        self._thread.start()

    async def run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        if self._closed:
            raise StoreError(say("Skullery is shutting down."))
        job = _Job(work, writes)
        if not self._gathered:
            job.future.get_loop().call_soon(self._hand_over)
        self._gathered.append(job)
        result: T = await job.future
        return result

    def _hand_over(self) -> None:
        """Once for each turn of the loop. Woken sooner, the thread would flush more often, and for fewer."""
        jobs, self._gathered = self._gathered, []
        self._jobs.put(jobs)

    async def close(self) -> None:
        self._closed = True
        self._hand_over()
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _serve(self) -> None:
        idle_at: float | None = time.monotonic()  # a crash may have left a log
        commits = 0
        while True:
            if idle_at is not None and time.monotonic() >= idle_at:
                idle_at = None if checkpoint(self._db) else time.monotonic() + IDLE_SECONDS
                commits = 0
            patience = idle_at and max(0, idle_at - time.monotonic())
            try:
                waiting = [self._jobs.get(timeout=_GAP_SECONDS if commits >= COMMITS_A_FOLD else patience)]
            except Empty:
                if commits >= COMMITS_A_FOLD:
                    checkpoint(self._db, "PASSIVE")
                    commits = 0
                continue
            while not self._jobs.empty():
                waiting.append(self._jobs.get())
            jobs = [job for some in waiting for job in some or ()]
            if writes := [job for job in jobs if job.writes]:
                self._commit(writes)
                commits, idle_at = commits + 1, time.monotonic() + IDLE_SECONDS
            for job in jobs:
                if not job.writes:
                    self._read(job)
            if jobs:
                jobs[0].future.get_loop().call_soon_threadsafe(_finish, jobs)
            if None in waiting:
                checkpoint(self._db)  # closing would not, if another program has the file open
                self._db.close()
                return

    def _commit(self, jobs: list[_Job]) -> None:
        try:
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                for job in jobs:
                    job.result = job.work(self._db)
        except Exception as error:
            if len(jobs) == 1:
                jobs[0].error = error
                return
            # One table's failure must not take the others' writes with it.
            for job in jobs:
                self._commit([job])

    def _read(self, job: _Job) -> None:
        try:
            job.result = job.work(self._db)
        except Exception as error:
            job.error = error


def _as_store_error(error: sqlite3.Error, writes: bool) -> StoreError:
    kind, failed = StoreError, say("Skullery could not read its saved games.")
    if writes:
        failed = say("Skullery could not save that, so it did not happen.")
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            why = say("The computer’s disk is full. Free some space on it, then try again.")
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
            why = say("Check that the computer’s disk is there and has room, then try again.")
        case sqlite3.SQLITE_BUSY:
            why = say("Another program has the saved games open. Close it, then try again.")
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            kind, why = Damaged, say("The file that holds them is damaged. See the owner’s home page.")
        case _:
            why = say("SQLite says: {reason}.", reason=str(error))
    return kind(joined([failed, why]))


def _finish(jobs: list[_Job]) -> None:
    for job in jobs:
        if job.future.cancelled():
            continue
        if job.error is None:
            job.future.set_result(job.result)
        elif isinstance(job.error, sqlite3.IntegrityError):
            job.future.set_exception(Conflict())
        elif isinstance(job.error, sqlite3.Error):
            job.future.set_exception(_as_store_error(job.error, job.writes))
        else:
            job.future.set_exception(job.error)
