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
    TableRules,
    calibration_for,
    ease_of,
    party_feature,
    with_party,
)
from skullery.tools.dungeon.building.from_seed import design
from skullery.tools.dungeon.building.themes import load_themes
from skullery.tools.dungeon.generator.trials import Batch, play_batch, standard_luck, trial_quest

Array = NDArray[np.float64]

LEVELS = (1, 2, 1, 3, 1, 4, 1, 5, 2)  # in turn; most dungeons are made for new heroes
ROOMS = (5, 6, 8, 10, 10, 10, 10, 14, 18)
JITTER = 0.18  # of the log threat, which shows the slope
POWERS = (0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.7, 2.0, 2.3)
# How firmly a weight is held to 0. The games of one dungeon err together, so it must be firm.
FIRMNESS = {"boss": 40.0, "goal": 30.0, "monster": 120.0}
SIZES = range(1, MOST_HEROES + 1)


class Game(NamedTuple):
    dungeon: int
    heroes: int
    features: Features
    threat: float
    margin: float
    luck: float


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
        played += [
            Game(number, size, features, stock.threats[size - 1], trial.margin, luck)
            for trial, luck in zip(trials, standard_luck(trials), strict=True)
        ]
    return played


class Fit(NamedTuple):
    weights: Array
    likelihood: float  # its log
    residuals: Array


def censored_regression(columns: Array, won: NDArray[np.bool_], sizes: Array, firmness: Array) -> Fit:
    """Tobit by Newton's method, in Olsen's form: the last weights are one over each party size's spread."""
    weights, wins = np.zeros(len(firmness)), sizes[won].sum(axis=0)
    weights[-MOST_HEROES:] = 1
    below = np.vectorize(lambda z: max(NormalDist().cdf(z), 1e-12))
    for _ in range(25):
        score = columns @ weights
        hazard = np.exp(-(score**2) / 2) / math.sqrt(math.tau) / below(-score)
        residuals, curvature = np.where(won, -score, -hazard), np.where(won, 1, hazard * (hazard - score))
        gradient = columns.T @ residuals - firmness * weights
        hessian = columns.T @ (columns * curvature[:, None]) + np.diag(firmness)
        gradient[-MOST_HEROES:] += wins / weights[-MOST_HEROES:]
        hessian[-MOST_HEROES:, -MOST_HEROES:] += np.diag(wins / weights[-MOST_HEROES:] ** 2)
        weights += np.linalg.solve(hessian, gradient)
    likelihood = np.where(won, -(score**2) / 2, np.log(below(-score))).sum() + wins @ np.log(
        weights[-MOST_HEROES:]
    )
    return Fit(weights, float(likelihood), residuals)


def products_within(games: list[Game], residuals: Array, group: Callable[[Game], Hashable]) -> Array:
    """The sum of the products of two residuals from one group, and the number of such pairs."""
    groups: dict[Hashable, list[float]] = defaultdict(list)
    for game, residual in zip(games, residuals, strict=True):
        groups[group(game)].append(residual)
    sums = [(sum(each) ** 2 - np.square(each).sum(), len(each) * (len(each) - 1)) for each in groups.values()]
    return np.array(sums).sum(axis=0)


def fit(games: list[Game]) -> Calibration:
    names = sorted({name for game in games for name in game.features} - {"level 1", "level 1 by party"})
    known = [[*(g.features.get(name, 0) for name in names), -math.log(g.threat), g.luck] for g in games]
    sizes = np.array([[game.heroes == size for size in SIZES] for game in games], dtype=float)
    margins = np.array([game.margin for game in games])
    firmness = (
        np.array([*(FIRMNESS.get(name.split()[0], 0) for name in names), *[0] * (2 + MOST_HEROES)]) + 1e-6
    )
    won, fits = margins > 0, {}
    for power in POWERS:
        found = censored_regression(np.c_[known, -sizes * margins[:, None] ** power], won, sizes, firmness)
        stretch = np.log(power * margins[won] ** (power - 1)).sum()
        fits[power] = found._replace(likelihood=found.likelihood + stretch)
    power = max(fits, key=lambda each: fits[each].likelihood)
    weights, _, residuals = fits[power]
    slope, luck = weights[len(names) : -MOST_HEROES]

    # The regression's noise has a variance of 1, of which some is the dungeon's and not the single game's.
    information = np.square(residuals).mean()
    in_party = products_within(games, residuals, lambda game: (game.dungeon, game.heroes))
    across = products_within(games, residuals, lambda game: game.dungeon) - in_party
    unexplained, shared = (total / pairs / information**2 for total, pairs in (in_party, across))
    deviation = math.sqrt(1 - unexplained + luck**2)
    usual = ease_of(USUAL_WIN_RATE) * deviation
    expected = np.mean([NormalDist().cdf(z) for z in np.array(known) @ weights[:-MOST_HEROES]])
    print(f"{len(games)} games: {won.mean():.1%} won, and {expected:.1%} by the fit.")
    return Calibration(
        weights={
            name: round(float(weight - usual * (name in map(party_feature, SIZES))) / slope, 3)
            for name, weight in zip(names, weights, strict=False)
        },
        slope=round(slope / deviation, 2),
        doubt=round(math.sqrt(unexplained) / slope, 3),
        shared=round(shared / unexplained, 2),
        luck=round(luck / deviation, 2),
        power=power,
        spreads=tuple(round(deviation / each, 3) for each in weights[-MOST_HEROES:]),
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
