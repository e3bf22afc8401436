"""Whether old games cost anything: at start-up, on opening a table, or in memory."""

import asyncio
import gc
import time
import tracemalloc
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import mkdtemp
from unittest.mock import patch

import httpx

from bench.speed.common import Row, built_in, skullery
from bench.speed.seated import OWNER, Party, service_in
from skullery.tables import cache
from skullery.tables.commands import commands
from skullery.tables.runtime import activity
from skullery.tables.seats import presence
from skullery.tables.table import Table

TABLES, GAMES, STARTS = 20, 2, 9


async def _fill(folder: Path, games: int) -> tuple[list[str], int]:
    """The tables' codes, and how many rows they have."""
    duel = built_in("trivia")["core"]

    async def evening(party: Party) -> None:
        await party.play()
        for _ in range(games - 1):
            await party.play(commands.Rematch())

    async with service_in(folder) as service:
        parties = [await Party.gather(service, duel, 5) for _ in range(TABLES)]
        await asyncio.gather(*map(evening, parties))
    return [party.table.code for party in parties], sum(party.table.snapshot.version for party in parties)


def _start_and_open(folder: Path, codes: list[str]) -> tuple[float, float]:
    """Milliseconds until the first reply, and the median for a table's first GET."""
    with httpx.Client(trust_env=False) as client:
        stamps = [time.perf_counter()]
        with skullery(folder) as server:
            for path in ("/", *(f"/api/tables/{code}" for code in codes)):
                client.get(server.origin + path).raise_for_status()
                stamps.append(time.perf_counter())
    start, *openings = ((after - before) * 1000 for before, after in pairwise(stamps))
    return start, median(openings)


def history(scratch: Path) -> Iterator[Row]:
    folders = {Path(mkdtemp(dir=scratch)): games for games in (GAMES, GAMES * 10)}
    filled = {folder: asyncio.run(_fill(folder, games)) for folder, games in folders.items()}
    runs = [[_start_and_open(folder, codes) for folder, (codes, _) in filled.items()] for _ in range(STARTS)]
    for place, name in enumerate(("starting up", "opening a table")):
        short, long = ([run[side][place] for run in runs] for side in (0, 1))
        low, middle, high = quantiles(short)
        usual = f"{middle:.2f} (quartiles {low:.2f} and {high:.2f})"
        found = f"{median(long):.2f} against {usual}: {median(long) / middle:.2f}×"
        yield Row(
            f"{name} with 10 times the history, ms",
            found,
            "no slower, within those quartiles",
            median(long) <= high,
        )
    yield Row("rows saved", " against ".join(f"{rows:,}" for _, rows in reversed(filled.values())))


def _in_memory() -> tuple[int, int]:
    """Tables, and the kilobytes that Python holds."""
    gc.collect()
    return sum(type(each) is Table for each in gc.get_objects()), tracemalloc.get_traced_memory()[0] // 1024


async def _leave(folder: Path) -> tuple[tuple[int, int], tuple[int, int]]:
    duel = built_in("trivia")["core"]
    async with service_in(folder) as service:
        tracemalloc.start()
        parties = [await Party.gather(service, duel, 5) for _ in range(200)]
        await asyncio.gather(*(service.command(each.table.code, OWNER, commands.Start()) for each in parties))
        busy = _in_memory()
        while parties:
            parties.pop().leave()
        await asyncio.sleep(5)
        service.cache.forget_idle_tables()  # as the server does every minute
        return busy, _in_memory()


def idle(scratch: Path) -> Iterator[Row]:
    with (
        patch.object(presence, "AWAY_AFTER_SECONDS", 0.1),
        patch.object(cache, "IDLE_SECONDS", 0.5),
        patch.object(activity, "POCKET_SECONDS", 0.5),
    ):
        (tables, held), (left, still_held) = asyncio.run(_leave(scratch))
    tracemalloc.stop()
    found = f"{left} of {tables}, and {still_held:,} KB of {held:,}"
    yield Row("tables still in memory once idle", found, "none", tables > 0 and left == 0)
