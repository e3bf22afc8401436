"""What the measures share: a row of the report, and servers that stop by themselves."""

import os
import re
import secrets
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from skullery.games.registry import GAMES, folder_of
from skullery.library.checking import check_file

OWNER_KEY = secrets.token_urlsafe(24)
ENVIRONMENT = os.environ | {
    "SKULLERY_OWNER_KEY": OWNER_KEY,
    "SKULLERY_MODELS": "off",
    "WAKEPY_FAKE_SUCCESS": "1",
    "NODE_ENV": "production",
    "PYTHONUNBUFFERED": "1",
}


class Row(NamedTuple):
    measure: str
    found: str
    target: str = ""
    met: bool | None = None  # None for a figure that has no target

    def __str__(self) -> str:
        if self.met is None:
            return f"{'':9}{self.measure}: {self.found}"
        return f"{'met' if self.met else 'MISSED':7}{self.measure}: {self.found}; target {self.target}"


class Server(NamedTuple):
    origin: str
    pid: int


def built_in(game: str) -> dict[str, Any]:
    """The game, bound to each of its decks, quests or adventures."""
    paths = sorted((folder_of(GAMES[game]) / "content").glob("*.yaml"))
    return {path.stem: check_file(path).game for path in paths}


def p99(values: list[float]) -> float:
    return sorted(values)[len(values) * 99 // 100]


def on_core(place: int, *command: object) -> list[str]:
    core = sorted(os.sched_getaffinity(0))[place]
    return ["taskset", "--cpu-list", str(core), *map(str, command)]


@contextmanager
def serving(*command: object) -> Iterator[Server]:
    """A server on the first core, from when it prints its address."""
    with subprocess.Popen(
        on_core(0, *command), env=ENVIRONMENT, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout is not None
            found = next(
                filter(None, (re.search(r"http://127\.0\.0\.1:\d+", line) for line in process.stdout)), None
            )
            if found is None:
                sys.exit("A server did not start.")
            yield Server(found[0], process.pid)
        finally:
            process.terminate()
            try:
                process.wait(10)
            finally:
                process.kill()


def skullery(folder: Path) -> AbstractContextManager[Server]:
    where = ("--host", "127.0.0.1", "--port", 0, "--data", folder)
    return serving(sys.executable, "-m", "skullery", "serve", *where, "--no-browser")
