"""Whole games: how long each action takes, how fast bots play them, and the disk that they fill."""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from typing import Any

from bench.speed.boards import stretched, warren
from bench.speed.common import Row, built_in, p99
from bench.speed.seated import Party, service_in
from skullery.games.registry import AnyGame

HEROES = 4
ACTIONS = 1500  # at least, on each board
MOST_MS, MOST_SECONDS, MOST_MB = 20, 20, 2


async def _times(folder: Path, game: AnyGame) -> list[float]:
    times: list[float] = []
    async with service_in(folder) as service:
        while len(times) < ACTIONS:
            times += await (await Party.gather(service, game, HEROES)).play()
    return times


def turns(scratch: Path) -> Iterator[Row]:
    def timed(game: AnyGame) -> tuple[float, str]:
        times = asyncio.run(_times(scratch, game))
        return p99(times), f"{p99(times):.1f} (median {median(times):.1f}, of {len(times):,})"

    stories = built_in("story")
    for name, game in (built_in("dungeon") | stories).items():
        slow, found = timed(game)
        yield Row(f"p99 of an action in {name}, ms", found, f"under {MOST_MS}", slow < MOST_MS)
    story = stories["2-the-moon-thief"]
    for kind, usual, large in (
        ("dungeon", warren(5, 2), warren(10, 10)),
        ("story", story, stretched(story, 10)),
    ):
        (before, small), (after, big) = timed(usual), timed(large)
        found = f"{big} against {small}: {after / before:.1f}×"
        yield Row(f"p99 in a {kind} with 10 times the floor, ms", found, "at most 10×", after <= 10 * before)


def quests(scratch: Path) -> Iterator[Row]:
    for name in list(built_in("dungeon"))[1:]:  # the first is a short one
        order = [
            "sim",
            "dungeon",
            "--content",
            name,
            "--players",
            str(HEROES),
            "--games",
            "200",
            "--seed",
            "1",
        ]
        began = time.perf_counter()
        printed = subprocess.check_output(
            [sys.executable, "-m", "skullery", *order, "--json", "--data", scratch]
        )
        took, unfinished = time.perf_counter() - began, json.loads(printed)["unfinished"]
        found = f"{took:.1f}, with {unfinished} unfinished"
        yield Row(
            f"200 games of {name}, s", found, f"under {MOST_SECONDS}", took < MOST_SECONDS and not unfinished
        )


async def _finish(folder: Path, game: AnyGame, people: int, options: dict[str, Any]) -> int:
    async with service_in(folder) as service:
        party = await Party.gather(service, game, people, **options)
        await party.play()
    return party.table.snapshot.version


def _saved(scratch: Path, *plan: Any) -> tuple[float, int]:
    """The megabytes of a folder that holds one finished game and its content, and the game's rows."""
    folder = Path(mkdtemp(dir=scratch))
    rows = asyncio.run(_finish(folder, *plan))
    return sum(path.stat().st_size for path in folder.rglob("*")) / 1e6, rows


def disk(scratch: Path) -> Iterator[Row]:
    games = [("a duel of 10 players with 10 wounds", built_in("trivia")["core"], 10, {"wounds": 10})]
    for kind in ("dungeon", "story"):
        games += [(f"{name} for 5", game, 5, {}) for name, game in list(built_in(kind).items())[1:]]
    for name, *plan in games:
        size, rows = max(_saved(scratch, *plan) for _ in range(3))
        yield Row(f"on disk, {name}, MB", f"{size:.2f} in {rows:,} rows", f"under {MOST_MB}", size < MOST_MB)
