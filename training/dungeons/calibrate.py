"""Fits the generator's first guesses, and how it reads a trial game. Run it when rules or bots change.

Parties of every size play many new dungeons near today's guesses, and one censored regression goes
through all those games. It rewrites building/calibration.json.
"""

import argparse
import math
import random
from collections import defaultdict
from collections.abc import Callable, Hashable
from statistics import NormalDist
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from skullery.games.dungeon.content.pieces import MOST_HEROES, open_box
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.state import Options
from skullery.library.checking import data_of
from skullery.tools.common.simulator import bot_setup
from skullery.tools.dungeon.building.calibration import (
    CALIBRATION_FILE,
    USUAL_WIN_RATE,
    Calibration,
    Features,
    Scores,
    TableRules,
    calibration_for,
    ease_of,
    party_feature,
    with_party,
)
from skullery.tools.dungeon.building.from_seed import design
from skullery.tools.dungeon.building.themes import load_themes
from skullery.tools.dungeon.generator.luck import Lucks
from skullery.tools.dungeon.generator.trials import Batch, play_batch, trial_quest

Array = NDArray[np.float64]

LEVELS = (1, 2, 1, 3, 1, 4, 1, 5, 2)  # in turn; most dungeons are made for new heroes
ROOMS = (5, 6, 8, 10, 10, 10, 10, 14, 18)
JITTER = 0.22  # of the log threat, which shows the slope
POWERS = (0.55, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.7, 2.0, 2.3)
# How firmly a weight is held to 0. The games of one dungeon err together, so it must be firm.
FIRMNESS = {"boss": 40.0, "goal": 30.0, "monster": 120.0}
SIZES = range(1, MOST_HEROES + 1)


class Game(NamedTuple):
    dungeon: int
    heroes: int
    features: Features
    threat: float
    margin: float
    lucks: Lucks


def play_dungeon(number: int, rules: TableRules, games: int) -> list[Game]:
    box, chance = open_box(data_of(Dungeon)), random.Random(f"{rules}/{number}")
    level, rooms, heroes = LEVELS[number % len(LEVELS)], chance.choice(ROOMS), chance.choice(SIZES)
    made = design(f"calibration/{rules}/{number}", rooms, heroes, level, rules, load_themes(), box)
    played = []
    for size in SIZES:
        times = math.exp(chance.gauss(0, JITTER))
        stock = made.monster_budget.stock([times * threat for threat in made.usual_threats])
        quest = trial_quest(made, stock, box)
        party = bot_setup(Dungeon(quest), size, Options(rules=rules))
        trials = play_batch(Batch(quest, party, [f"{number}/{size}/{game}" for game in range(games)]))
        features = with_party(made.features, size)
        played += [Game(number, size, features, stock.threats[size - 1], *trial) for trial in trials]
    return played


class Fit(NamedTuple):
    weights: Array
    likelihoods: Array  # each game's, in logs
    residuals: Array


below = np.vectorize(lambda z: max(NormalDist().cdf(z), 1e-12))


def censored_regression(known: Array, margins: Array, powers: Array, sizes: Array, firmness: Array) -> Fit:
    """Tobit by Newton's method, in Olsen's form: the last weights are one over each party size's spread."""
    columns = np.c_[known, -sizes * (margins**powers)[:, None]]
    seen, side = (margins > 0) & (margins < 1), np.where(margins > 0, 1, -1)
    weights, counts = np.zeros(len(firmness)), sizes[seen].sum(axis=0)
    weights[-MOST_HEROES:] = 1
    for _ in range(15):
        score = columns @ weights
        hazard = np.exp(-(score**2) / 2) / math.sqrt(math.tau) / below(side * score)
        residuals = np.where(seen, -score, side * hazard)
        curvature = np.where(seen, 1, hazard * (hazard + side * score))
        gradient = columns.T @ residuals - firmness * weights
        hessian = columns.T @ (columns * curvature[:, None]) + np.diag(firmness)
        gradient[-MOST_HEROES:] += counts / weights[-MOST_HEROES:]
        hessian[-MOST_HEROES:, -MOST_HEROES:] += np.diag(counts / weights[-MOST_HEROES:] ** 2)
        weights += np.linalg.solve(hessian, gradient)
    stretch = sizes @ weights[-MOST_HEROES:] * powers * np.where(seen, margins, 1) ** (powers - 1)
    likelihoods = np.where(seen, np.log(stretch) - score**2 / 2, np.log(below(side * score)))
    return Fit(weights, likelihoods, residuals)


def products_within(games: list[Game], residuals: Array, group: Callable[[Game], Hashable]) -> Array:
    """The sum of the products of two residuals from one group, and the number of such pairs."""
    groups: dict[Hashable, list[float]] = defaultdict(list)
    for game, residual in zip(games, residuals, strict=True):
        groups[group(game)].append(residual)
    sums = [(sum(each) ** 2 - np.square(each).sum(), len(each) * (len(each) - 1)) for each in groups.values()]
    return np.array(sums).sum(axis=0)


def fit(games: list[Game]) -> Calibration:
    names = sorted({name for game in games for name in game.features} - {"level 1", "level 1 by party"})
    kinds = sorted({kind for game in games for kind in game.lucks})
    settings = np.array([[*(g.features.get(name, 0) for name in names), -math.log(g.threat)] for g in games])
    lucks = np.array([[game.lucks.get(kind, 0) for kind in kinds] for game in games])
    sizes = np.array([[game.heroes == size for size in SIZES] for game in games], dtype=float)
    margins = np.array([game.margin for game in games])
    held = [FIRMNESS.get(name.split()[0], 0) for name in names]
    firmness = np.array([*held, *[0] * (1 + len(kinds) + MOST_HEROES)]) + 1e-6

    def regression(powers: Array) -> Fit:
        return censored_regression(np.c_[settings, lucks], margins, sizes @ powers, sizes, firmness)

    likelihoods = [regression(np.full(MOST_HEROES, power)).likelihoods @ sizes for power in POWERS]
    powers = np.array(POWERS)[np.argmax(likelihoods, axis=0)]
    weights, _, residuals = regression(powers)
    by_setting, by_luck, by_size = np.split(weights, [len(names) + 1, -MOST_HEROES])

    # The regression's noise has a variance of 1, of which some is the dungeon's and not the single game's.
    information = np.square(residuals).mean()
    in_party = products_within(games, residuals, lambda game: (game.dungeon, game.heroes))
    across = products_within(games, residuals, lambda game: game.dungeon) - in_party
    unexplained, shared = (total / pairs / information**2 for total, pairs in (in_party, across))
    noise, slope = math.sqrt(1 - unexplained), by_setting[-1]
    luck = np.sqrt(np.square(lucks @ by_luck) @ sizes / sizes.sum(axis=0))
    deviations = np.hypot(noise, luck)
    usual = dict(zip(map(party_feature, SIZES), ease_of(USUAL_WIN_RATE) * deviations, strict=True))
    expected = below(settings @ by_setting / (sizes @ np.hypot(1, luck)))
    for size, column in zip(SIZES, sizes.T > 0, strict=True):
        won = (margins[column] > 0).mean()
        print(f"{size}: {won:.1%} of {column.sum()} games won, and {expected[column].mean():.1%} by the fit.")
    return Calibration(
        weights={
            name: round((weight - usual.get(name, 0)) / slope, 3)
            for name, weight in zip(names, by_setting, strict=False)
        },
        slope=round(slope / deviations.mean(), 2),
        doubt=round(math.sqrt(unexplained) / slope, 3),
        shared=round(max(0, shared / unexplained), 2),
        lucks={kind: round(weight / noise, 2) for kind, weight in zip(kinds, by_luck, strict=True)},
        scores=tuple(
            Scores(power, round(noise / each, 3), round(spread / noise, 2))
            for power, each, spread in zip(powers, by_size, luck, strict=True)
        ),
    )


def save(rules: TableRules, calibration: Calibration) -> None:
    both = msgspec.json.decode(CALIBRATION_FILE.read_bytes()) | {rules: calibration}
    CALIBRATION_FILE.write_bytes(msgspec.json.format(msgspec.json.encode(both, enc_hook=float)) + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=["basic", "advanced"])
    parser.add_argument("--dungeons", type=int, default=100)
    parser.add_argument("--games", type=int, default=3, help="for each size of party, at least 2 (default 3)")
    asked = parser.parse_args()
    games = [game for n in range(asked.dungeons) for game in play_dungeon(n, asked.rules, asked.games)]
    print(f"Before: {calibration_for(asked.rules)}")
    save(asked.rules, after := fit(games))
    print(f"After: {after}")


if __name__ == "__main__":
    main()
