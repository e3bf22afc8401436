"""A host's waits for the home page, in a real browser: after the command, and with a huge deck."""

import random
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

import httpx
import psutil
from playwright.sync_api import Browser, sync_playwright

from bench.speed.common import ENVIRONMENT, OWNER_KEY, Row
from bench.speed.release import RELEASE, installed
from tests.browser.conftest import _CHROMIUMS, _FLAGS
from tests.browser.room import HOST

ROUNDS = 5
CARDS = 60_000
MOST_OF_RELEASE = 0.5
MOST_OF_NO_DECK = 1.1  # two runs of the same thing differ by about this much

# As on a host's laptop: Python keeps its bytecode, and the model is used if it has been downloaded.
_ENVIRONMENT = {
    name: value
    for name, value in ENVIRONMENT.items()
    if name not in ("PYTHONDONTWRITEBYTECODE", "SKULLERY_MODELS")
}
_OURS = [sys.executable, "-m", "skullery"]


class Wait(NamedTuple):
    seconds: float
    processor_seconds: float  # the server's, so far
    megabytes: float  # the server's


class Running(NamedTuple):
    process: psutil.Popen
    link: str  # that makes a browser the owner's
    owner: httpx.Client

    def wait_since(self, began: float) -> Wait:
        seconds, times = time.perf_counter() - began, self.process.cpu_times()
        return Wait(seconds, sum(times[:4]), self.process.memory_info().rss / 1e6)

    def post(self, path: str, **body: object) -> dict[str, str]:
        return self.owner.post(f"/api{path}", json=body).raise_for_status().json()

    def play(self, game: str, content: str | None = None) -> str:
        code = self.post("/tables", game=game, content=content)["code"]
        for name in ("Ann", "Bob"):
            self.post(f"/tables/{code}/seats", name=name)
        self.post(f"/tables/{code}/start")
        return code


@contextmanager
def _browser() -> Iterator[Browser]:
    if not (chromium := next(filter(None, map(shutil.which, _CHROMIUMS)), None)):
        sys.exit("Chromium is not installed.")
    with sync_playwright() as tool, tool.chromium.launch(executable_path=chromium, args=_FLAGS) as browser:
        yield browser


@contextmanager
def _running(command: list[str], folder: Path, owner: httpx.Client) -> Iterator[Running]:
    options = ["--host", "127.0.0.1", "--port", "0", "--data", str(folder), "--no-browser"]
    with psutil.Popen([*command, *options], env=_ENVIRONMENT, stdout=subprocess.PIPE, text=True) as process:
        try:
            links = (re.search(r"(http://\S+)/#pair=\S+", line) for line in process.stdout)
            if (found := next(filter(None, links), None)) is None:
                sys.exit("A server did not start.")
            owner.base_url = found[1]
            yield Running(process, found[0], owner)
        finally:
            process.terminate()


def _owner() -> httpx.Client:
    return httpx.Client(headers={"Authorization": f"Bearer {OWNER_KEY}"}, trust_env=False, timeout=300)


@contextmanager
def _home_page(browser: Browser, command: list[str], folder: Path) -> Iterator[tuple[Running, Wait]]:
    """From the command until a browser, which is open and has an empty cache, shows the owner the games."""
    with browser.new_context() as window, _owner() as owner:
        page = window.new_page()
        began = time.perf_counter()
        with _running(command, folder, owner) as server:
            page.goto(server.link.replace("127.0.0.1", HOST), wait_until="commit")
            page.wait_for_function("() => document.querySelector('.boxes li')", polling=5)
            yield server, server.wait_since(began)


def _medians(waits: list[Wait]) -> Wait:
    return Wait(*map(median, zip(*waits, strict=True)))


def _compared(
    measure: str, waits: list[Wait], others: list[Wait], most: float, *fields: str
) -> Iterator[Row]:
    for field in fields:
        ours, theirs = getattr(_medians(waits), field), getattr(_medians(others), field)
        found = f"{ours / theirs:.2f} times ({ours:.2f} against {theirs:.2f})"
        yield Row(f"{measure}, {field.replace('_', ' ')}", found, f"at most {most}", ours <= most * theirs)


def start(scratch: Path) -> Iterator[Row]:
    """Of the last commit, against the release. Setting them up needs the internet."""
    checkouts = [installed(commit, scratch / commit) for commit in ("HEAD", RELEASE)]
    commands = {
        "skullery": [[str(each / ".venv/bin/skullery")] for each in checkouts],
        "./play": [[sys.executable, str(each / "play")] for each in checkouts],
    }
    with _browser() as browser:
        for side, command in enumerate(commands["skullery"]):
            with _home_page(browser, command, scratch / f"saved-{side}") as (server, _):
                for game in ("trivia", "dungeon", "story"):
                    server.play(game)
        for name, data in (("skullery", "empty"), ("skullery", "saved"), ("./play", "empty")):
            waits: list[list[Wait]] = [[], []]
            for _ in range(ROUNDS):
                for side, command in enumerate(commands[name]):
                    shutil.rmtree(scratch / f"empty-{side}", ignore_errors=True)
                    with _home_page(browser, command, scratch / f"{data}-{side}") as (_, wait):
                        waits[side].append(wait)
            holding = "no saved games" if data == "empty" else "a saved table of each game"
            measure = f"from {name} to the home page with {holding}, against 0.1.0"
            yield from _compared(measure, *waits, MOST_OF_RELEASE, "seconds", "processor_seconds")


def huge_deck() -> str:
    luck = random.Random(1)
    cards = (
        f"  - level: {number % 5 + 1}\n"
        f"    question: Which key opens door {number} on floor {luck.randrange(10**9)} of the tower?\n"
        f"    answers: [Key {luck.randrange(10**9)}]\n"
        f"    category: Wing {number % 20}\n"
        for number in range(CARDS)
    )
    return f"kind: deck\ntitle: The tower\nquestions:\n{''.join(cards)}"


def _lobby(server: Running) -> Wait:
    """The calls of a lobby on a built-in deck."""
    began = time.perf_counter()
    code = server.post("/tables", game="trivia")["code"]
    for path in (f"/tables/{code}", "/catalogue", f"/tables/{code}/link", f"/tables/{code}/languages"):
        server.owner.get(f"/api{path}").raise_for_status()
    return server.wait_since(began)


def _huge_duel(server: Running) -> Iterator[Row]:
    other, delays = server.play("trivia"), []
    with ThreadPoolExecutor(1) as thread:
        began, starting = time.perf_counter(), thread.submit(server.play, "trivia", "tower")
        while not starting.done():
            asked = time.perf_counter()
            server.owner.get(f"/api/tables/{other}").raise_for_status()
            delays.append(time.perf_counter() - asked)
            time.sleep(0.02)
        starting.result()
    yield Row("starting a duel with that deck, seconds", f"{server.wait_since(began).seconds:.1f}")
    found = f"{median(delays) * 1000:.0f} at the median, {max(delays) * 1000:.0f} at worst"
    yield Row("another table’s answers meanwhile, ms", found)


def home(scratch: Path) -> Iterator[Row]:
    """Each start is the first in its data folder."""
    deck = huge_deck()
    pages: list[list[Wait]] = [[], []]
    lobbies: list[list[Wait]] = [[], []]
    with _browser() as browser:
        for number in range(ROUNDS):
            for side in (0, 1):
                library = scratch / f"{number}-{side}" / "library"
                library.mkdir(parents=True)
                if side == 0:
                    (library / "tower.yaml").write_text(deck)
                with _home_page(browser, _OURS, library.parent) as (server, wait):
                    pages[side].append(wait)
                    lobbies[side].append(_lobby(server))
    for what, waits in (("the home page", pages), ("another deck’s lobby", lobbies)):
        measure = f"{what} with a deck of {CARDS:,} cards, against none"
        yield from _compared(measure, *waits, MOST_OF_NO_DECK, *Wait._fields)
    with _owner() as owner, _running(_OURS, scratch / "0-0", owner) as server:
        yield from _huge_duel(server)
