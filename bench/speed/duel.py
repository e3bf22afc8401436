"""Skull Duel here and on boardgame.io: behind a server, and with none. Also a party duel before a crowd."""

import json
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import msgspec

from bench.speed.common import ENVIRONMENT, Row, Server, built_in, on_core, p99, serving, skullery
from skullery.engine import Chance, Player, Setup
from skullery.games.trivia.actions import Answer, NameLevel
from skullery.games.trivia.content.card import LEVELS, Card
from skullery.games.trivia.game import Trivia
from skullery.games.trivia.state import Options

RIVAL = Path(__file__).parents[1] / "rival"
ROUNDS = 3  # of each server, turn about; the median counts
SECONDS = 10
SECONDS_ALONE = 3
ROW_BYTES = 5000  # with its indexes' pages
WATCHERS = 150
ACCURACY = 0.6  # as in rival/player.js

Figures = dict[str, float]


def _prepare(scratch: Path) -> tuple[Trivia, Path]:
    if not (RIVAL / "node_modules/.package-lock.json").exists():
        subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=RIVAL, check=True)
    game, deck = built_in("trivia")["core"], scratch / "deck.json"
    deck.write_bytes(msgspec.json.encode(game.content.questions))
    return game, deck


def _node(script: str, *arguments: object) -> Figures:
    command = on_core(1, "node", RIVAL / script, *arguments)
    return json.loads(subprocess.check_output(command, env=ENVIRONMENT, timeout=SECONDS * 2 + 120))


def _load(deck: Path, kind: str, server: Server) -> Figures:
    return _node("load.js", deck, kind, server.origin, server.pid, SECONDS)


def _flushes(scratch: Path) -> list[float]:
    """Milliseconds for the disk alone to make a row's worth safe, 200 times a second."""
    times = []
    with (scratch / "flushes").open("wb", buffering=0) as file:
        file.write(bytes(1000 * ROW_BYTES))
        os.fsync(file.fileno())
        file.seek(0)
        for _ in range(1000):
            began = time.perf_counter()
            file.write(b"x" * ROW_BYTES)
            os.fdatasync(file.fileno())
            times.append((time.perf_counter() - began) * 1000)
            time.sleep(max(0, 5 - times[-1]) / 1000)
    return times


def _compared(rounds: list[tuple[Figures, Figures]], name: str, style: str) -> tuple[str, float]:
    sides = [[figures[name] for figures in side] for side in zip(*rounds, strict=True)]
    words = [f"{median(side):{style}} ({min(side):{style}} to {max(side):{style}})" for side in sides]
    ratio = median(sides[0]) / median(sides[1])
    return f"{' against '.join(words)}: {ratio:.2f}×", ratio


def served(scratch: Path) -> Iterator[Row]:
    _, deck = _prepare(scratch)
    rounds: list[tuple[Figures, Figures]] = []
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory(dir=scratch) as folder, skullery(Path(folder)) as server:
            ours = _load(deck, "skullery", server)
        with serving("node", RIVAL / "server.js", deck) as server:
            rounds.append((ours, _load(deck, "boardgame.io", server)))

    compared = partial(_compared, rounds)
    found, ratio = compared("rate", ",.0f")
    yield Row("saved actions a second", found, "at least 1.75×", ratio >= 1.75)
    yield Row("the server’s share of its core", compared("server_share", ".0%")[0])
    yield Row("the load’s share of its core", compared("load_share", ".0%")[0])
    found, ratio = compared("p99", ".2f")
    yield Row("p99 to all five updates at 200 a second, ms", found, "at most 0.6×", ratio <= 0.6)
    yield Row("the median, ms", compared("p50", ".2f")[0])
    flushes = _flushes(scratch)
    yield Row("one flush of the disk, ms", f"p99 {p99(flushes):.2f}, median {median(flushes):.2f}")
    found, ratio = compared("table_kb", ",.0f")
    yield Row("memory a table under load, KB", found, "at most 0.3×", ratio <= 0.3)
    yield Row("the whole process, KB", compared("busy_kb", ",.0f")[0])


def crowd(scratch: Path) -> Iterator[Row]:
    """A party duel of ten with 150 watchers, against the same with none."""
    _, deck = _prepare(scratch)

    def played(watchers: int) -> Figures:
        with tempfile.TemporaryDirectory(dir=scratch) as folder, skullery(Path(folder)) as server:
            return _node("crowd.js", deck, server.origin, server.pid, watchers)

    rounds = [(played(WATCHERS), played(0)) for _ in range(ROUNDS)]
    for name, measure in {
        "players_p50": "the median to all ten players",
        "players_p99": "the p99 to all ten players",
        "everyone_p50": "the median to every socket",
        "everyone_p99": "the p99 to every socket",
        "cpu": "the server’s processor time an action",
    }.items():
        yield Row(
            f"a party with {WATCHERS} watchers and with none, {measure}, ms",
            _compared(rounds, name, ".2f")[0],
        )
    yield Row("memory a watcher, KB", f"{median(watched['watcher_kb'] for watched, _ in rounds):.1f}")


def _answer(card: Card, cards: tuple[Card, ...], luck: random.Random) -> str:
    if luck.random() < ACCURACY:
        return card.answers[0]
    wrong = [choice for choice in card.choices if choice not in card.answers]
    return luck.choice(wrong) if wrong else luck.choice(cards).answers[0]


def _play_alone(game: Trivia, luck: random.Random) -> Figures:
    setup = Setup(Options(thumbs=False), [Player(seat, f"Player {seat}") for seat in range(1, 6)])
    cards, games, actions, began = game.content.questions, 0, 0, time.process_time()
    while (took := time.process_time() - began) < SECONDS_ALONE:
        chance = Chance(str(luck.random()))
        duel, _ = game.start(setup, chance)
        while duel.stage != "over":
            game.act(duel, duel.speaker, NameLevel(luck.choice(LEVELS)), chance)
            game.act(duel, duel.speaker, Answer(_answer(cards[duel.asked.card], cards, luck)), chance)
            actions += 2
        games += 1
    return {"rate": actions / took, "length": actions / games}


def alone(scratch: Path) -> Iterator[Row]:
    game, deck = _prepare(scratch)
    luck = random.Random(1)
    _play_alone(game, luck)  # to warm up, as the rival does
    rounds = [(_play_alone(game, luck), _node("alone.js", deck, SECONDS_ALONE)) for _ in range(ROUNDS)]
    ours, theirs = (
        sorted(side, key=lambda each: each["rate"])[ROUNDS // 2] for side in zip(*rounds, strict=True)
    )
    ratio = ours["rate"] / theirs["rate"]
    found = f"{ours['rate']:,.0f} against {theirs['rate']:,.0f}: {ratio:.2f}×"
    yield Row("trivia actions a second with no server", found, "at least 10×", ratio >= 10)
    yield Row("actions in a game", f"{ours['length']:.0f} against {theirs['length']:.0f}")
