"""Worker processes for long jobs, and how a job tells its progress."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from types import TracebackType
from typing import Self, TypeAlias, TypeVar

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")

# The share that is done, from 0 to 1, and what is being done. It raises to cancel the job.
Progress: TypeAlias = Callable[[float, str], None]

_MOST_WORKERS = 61  # all that Windows allows
_NICENESS = 19  # live tables come first


def quietly(share: float, doing: str) -> None:
    """Progress that nobody watches."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker(yields: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    if yields and hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Crew:
    """Use it in a `with`. Give it tasks of a fraction of a second, since a cancel waits for those under way.

    With no workers, tasks run in this process. In a server, `yields` puts the workers behind live tables.
    """

    def __init__(self, workers: int | None = None, *, yields: bool = False) -> None:
        self.workers = min(cores() if workers is None else workers, _MOST_WORKERS)
        self._pool = None
        if self.workers:
            # A fork of a process with threads can deadlock, and would inherit a server's sockets.
            context = multiprocessing.get_context("spawn" if threading.active_count() > 1 else None)
            self._pool = ProcessPoolExecutor(self.workers, context, _start_worker, (yields,))

    def map(self, work: Callable[[ItemT], ResultT], tasks: Iterable[ItemT]) -> Iterator[ResultT]:
        """Results come in the order of the tasks."""
        return map(work, tasks) if self._pool is None else self._pool.map(work, tasks)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
