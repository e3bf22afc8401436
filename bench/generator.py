"""Measures tuning: how often bots win new dungeons, or maps, on fresh seeds, and how long they take to make.

They are made by the command, as a user would, so the times include starting it.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.state import Options
from skullery.library.checking import check_file
from skullery.tools.common import simulator
from skullery.tools.dungeon.generator.request import BANDS

TIMED_GAMES = 4  # of each party's, since the clock slows a game


class Replay(NamedTuple):
    wins: int
    games: int
    unfinished: int
    minutes: float
    monsters: int

    @property
    def rate(self) -> float:
        return self.wins / self.games


def seconds_to_run(*arguments: object) -> float:
    """Of CPU, with its workers'."""
    before = os.times()
    subprocess.run([sys.executable, "-m", "skullery", *map(str, arguments)], capture_output=True, check=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def replay(quest: Path, heroes: int, options: Options, games: int) -> Replay:
    game = check_file(quest).game
    assert isinstance(game, Dungeon)
    setup = simulator.bot_setup(game, heroes, options)
    seeds = simulator.seeds_for(f"fresh/{quest.stem}/{heroes}", games)  # or all would share their luck
    played = [simulator.result_of(game, setup, seed, n < TIMED_GAMES) for n, seed in enumerate(seeds)]
    figures = simulator.figures_of(played)
    return Replay(
        round(figures["win_rate"] * (games - figures["unfinished"])),
        games,
        figures["unfinished"],
        fmean(each.timing.minutes for each in played if each.timing),
        sum(lurker.party <= heroes for lurker in game.content.lurkers),
    )


def summary(replays: list[Replay], least: float, most: float) -> str:
    """The miss is the root mean square distance from the band's middle, less the replay's own noise."""
    games, rates = sum(each.games for each in replays), [each.rate for each in replays]
    rate = sum(each.wins for each in replays) / games
    squares = (
        (it.rate - (least + most) / 2) ** 2 - it.rate * (1 - it.rate) / (it.games - 1) for it in replays
    )
    return (
        f"{rate:.0%} ± {196 * (rate * (1 - rate) / games) ** 0.5:.0f} of {games} games, "
        f"{sum(least <= each <= most for each in rates)} of {len(rates)} in the band, "
        f"miss {100 * max(0, fmean(squares)) ** 0.5:.0f} points, "
        f"{fmean(each.minutes for each in replays):.0f} minutes, "
        f"{fmean(each.monsters for each in replays):.0f} monsters, "
        f"{sum(each.unfinished for each in replays)} unfinished"
    )


def orders(asked: argparse.Namespace) -> Iterator[tuple[int, str, tuple[object, ...]]]:
    for players, path in product(asked.players, asked.maps):
        yield players, path.stem, ("import", path)
    for players, number in product(asked.players, range(0 if asked.maps else asked.quests)):
        seed = f"{asked.seed}-{number}-{players}-{asked.difficulty}"
        yield players, seed, ("generate", "--seed", seed, "--rooms", asked.rooms)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quests", type=int, default=4, help="for each party (default 4)")
    parser.add_argument(
        "--maps", type=Path, nargs="+", default=[], help="to import, in place of new dungeons"
    )
    parser.add_argument("--games", type=int, default=100, help="fresh games for each quest (default 100)")
    parser.add_argument("--others", type=int, default=0, help="fresh games for each other one of --players")
    parser.add_argument("--players", type=int, nargs="+", default=[1, 2, 4])
    parser.add_argument("--difficulty", choices=list(BANDS), default="normal")
    parser.add_argument("--rooms", type=int, default=10)
    parser.add_argument("--rules", choices=["basic", "advanced"], default="advanced")
    parser.add_argument("--seed", default="bench")
    asked = parser.parse_args()
    options, band = Options(rules=asked.rules), BANDS[asked.difficulty]
    own: dict[int, list[Replay]] = {size: [] for size in asked.players}
    others: dict[int, list[Replay]] = {size: [] for size in asked.players}
    seconds: dict[int, list[float]] = {size: [] for size in asked.players}
    for players, name, command in orders(asked):
        with tempfile.TemporaryDirectory() as folder:
            quest = Path(folder) / f"{name}-{players}.yaml"
            wanted = "--players", players, "--difficulty", asked.difficulty, "--rules", asked.rules
            seconds[players].append(seconds_to_run(*command, *wanted, "-o", quest))
            own[players].append(replay(quest, players, options, asked.games))
            line = f"{name}, for {players}: {own[players][-1].rate:.0%}, {seconds[players][-1]:.1f} s."
            for size in (size for size in asked.players if asked.others and size != players):
                others[size].append(replay(quest, size, options, asked.others))
                line += f" {size} won {others[size][-1].rate:.0%}."
        print(line, flush=True)
    for size in asked.players:
        print(
            f"{size} in their own: {summary(own[size], *band)}, {fmean(seconds[size]):.1f} s of CPU to make."
        )
        if others[size]:
            print(f"{size} in the others’: {summary(others[size], *band)}.")
    print(f"All in their own: {summary([each for some in own.values() for each in some], *band)}.")
    if asked.others:
        print(f"All in the others’: {summary([each for some in others.values() for each in some], *band)}.")


if __name__ == "__main__":
    main()
