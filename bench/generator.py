"""Measures the generator: its processor time against release 0.1.0's, and bots' wins on fresh seeds.

Dungeons are made by the command, as a user would, so the times include starting it and its workers.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from bench.speed.release import RELEASE, installed
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.state import Options
from skullery.library.checking import check_file
from skullery.tools.common import simulator
from skullery.tools.dungeon.generator.request import BANDS

MOST_OF_RELEASE = 0.25
OURS = sys.executable, "-m", "skullery"
OLD = "0.1.0"


class Order(NamedTuple):
    name: str
    players: int
    difficulty: str
    command: tuple[object, ...]


class Replay(NamedTuple):
    rate: float  # an unfinished game is lost
    games: int
    wanted: tuple[float, float]

    @property
    def noise(self) -> float:
        """The variance of the rate."""
        return self.rate * (1 - self.rate) / (self.games - 1)


class Made(NamedTuple):
    seconds: float
    claim: float
    own: Replay
    others: list[Replay]


def run(*command: object) -> tuple[str, float]:
    """What it prints, and its processor seconds with its workers'."""
    before = os.times()
    said = subprocess.run(list(map(str, command)), capture_output=True, check=True, text=True).stdout
    return said, sum(os.times()[2:4]) - sum(before[2:4])


def fresh_rate(quest: Path, heroes: int, rules: str, games: int) -> float:
    game = check_file(quest).game
    assert isinstance(game, Dungeon)
    setup = simulator.bot_setup(game, heroes, Options(rules=rules))
    seeds = simulator.seeds_for(f"fresh/{quest.stem}/{heroes}", games)  # or all would share their luck
    return fmean(simulator.play(game, setup, seed).state.stage == "won" for seed in seeds)


def made_by(maker: str, order: Order, asked: argparse.Namespace, folder: Path) -> Made:
    """The `maker` is the release, whose own bots replay its quest, or today's code under those rules."""
    quest = folder / maker / f"{order.name}.yaml"
    quest.parent.mkdir(exist_ok=True)
    old = asked.release and asked.release / ".venv/bin/skullery"
    wanted = "--players", order.players, "--difficulty", order.difficulty, "-o", quest
    command = (old, *order.command) if maker == OLD else (*OURS, *order.command, "--rules", maker)
    said, seconds = run(*command, *wanted)

    def replay(heroes: int, games: int) -> Replay:
        if maker == OLD:
            options = "--players", heroes, "--games", games, "--seed", f"fresh/{order.name}", "--json"
            figures = json.loads(run(old, "sim", "dungeon", "--content", quest, *options)[0])
            rate = figures["win_rate"] * (1 - figures["unfinished"] / games)
        else:
            rate = fresh_rate(quest, heroes, maker, games)
        return Replay(rate, games, BANDS[order.difficulty])

    others = [replay(size, asked.others) for size in asked.players if asked.others and size != order.players]
    claim = int(re.findall(r"about\s+(\d+)%", said)[-1]) / 100
    return Made(seconds, claim, replay(order.players, asked.games), others)


def miss(replays: list[Replay], aims: list[float]) -> str:
    """The root mean square distance, less the replays' own noise."""
    squares = ((each.rate - aim) ** 2 - each.noise for each, aim in zip(replays, aims, strict=True))
    return f"{100 * max(0, fmean(squares)) ** 0.5:.0f} points"


def summary(replays: list[Replay]) -> str:
    inside = sum(each.wanted[0] <= each.rate <= each.wanted[1] for each in replays)
    return (
        f"won {fmean(each.rate for each in replays):.0%}, {inside} of {len(replays)} in the band, "
        f"{miss(replays, [fmean(each.wanted) for each in replays])} from its middle"
    )


def orders(asked: argparse.Namespace) -> Iterator[Order]:
    for difficulty, players in product(asked.difficulty, asked.players):
        for path in asked.maps:
            yield Order(f"{path.stem}-{players}-{difficulty}", players, difficulty, ("import", path))
        for number in range(0 if asked.maps else asked.quests):
            seed = f"{asked.seed}-{number}-{players}-{difficulty}"
            yield Order(seed, players, difficulty, ("generate", "--seed", seed, "--rooms", asked.rooms))


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quests", type=int, default=2, help="for each party and difficulty (default 2)")
    parser.add_argument("--maps", type=Path, nargs="+", default=[], help="to import, in place of dungeons")
    parser.add_argument("--games", type=int, default=100, help="fresh games for each quest (default 100)")
    parser.add_argument("--others", type=int, default=0, help="fresh games for each other one of --players")
    parser.add_argument("--players", type=int, nargs="+", default=[1, 2, 4])
    parser.add_argument("--difficulty", choices=list(BANDS), nargs="+", default=["normal"])
    parser.add_argument("--rooms", type=int, default=10)
    parser.add_argument("--rules", choices=["basic", "advanced"], nargs="+", default=["basic", "advanced"])
    parser.add_argument("--seed", default="bench")
    parser.add_argument("--release", type=Path, help="a checkout of 0.1.0 with a .venv (default: make one)")
    parser.add_argument("--alone", action="store_true", help="without the release")
    return parser.parse_args()


def main() -> None:
    asked = arguments()
    has_release = not (asked.alone or asked.maps)  # which could not tune a map
    made: dict[str, list[Made]] = {maker: [] for maker in [OLD] * has_release + asked.rules}
    with tempfile.TemporaryDirectory() as folder:
        if has_release:
            asked.release = asked.release or installed(RELEASE, Path(folder) / RELEASE)
        for order, maker in product(orders(asked), made):
            made[maker].append(new := made_by(maker, order, asked, Path(folder)))
            others = "".join(f", {each.rate:.0%}" for each in new.others)
            found = f"{new.seconds:.1f} s, claimed {new.claim:.0%}, won {new.own.rate:.0%}"
            print(f"{order.name}, {maker}: {found}{others and '; other sizes'}{others[1:]}", flush=True)
    seconds = {maker: fmean(each.seconds for each in some) for maker, some in made.items()}
    for maker, some in made.items():
        own, others = [each.own for each in some], [other for each in some for other in each.others]
        claims = miss(own, [each.claim for each in some])
        print(f"{maker}: {seconds[maker]:.1f} s, {summary(own)} and {claims} from the claim.")
        if others:
            print(f"{maker}, other sizes: {summary(others)}.")
    for rules in asked.rules * has_release:
        ratio = seconds[rules] / seconds[OLD]
        verdict = "met" if ratio <= MOST_OF_RELEASE else "MISSED"
        print(f"{verdict:7}{rules}: {ratio:.2f} of the release’s time; target at most {MOST_OF_RELEASE}")


if __name__ == "__main__":
    main()
