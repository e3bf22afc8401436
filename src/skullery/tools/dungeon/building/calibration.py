"""A dungeon's usual threat, from its features alone. training/dungeons/calibrate.py fits it."""

import math
from functools import cache
from pathlib import Path
from statistics import NormalDist
from typing import Literal, TypeAlias

import msgspec

from skullery.games.dungeon.content.pieces import MOST_HEROES

TableRules: TypeAlias = Literal["basic", "advanced"]

CALIBRATION_FILE = Path(__file__).with_name("calibration.json")
USUAL_WIN_RATE = 0.75
_USUAL_ROOMS, _MIDDLE_PARTY = 10, 2.6

Features: TypeAlias = dict[str, float]


class Scores(msgspec.Struct, frozen=True):
    """How the games of one size of party are read."""

    power: float  # to which a winner's margin is raised, to be spread normally
    noise: float  # the standard deviation of the raised margins that luck does not explain
    luck: float  # the standard deviation of the luck, in noises


class Calibration(msgspec.Struct, frozen=True):
    """Ease is the normal deviate of a win rate. A doubt is a standard deviation, in logs of the threat."""

    weights: dict[str, float]  # what each feature adds to the log of the usual threat
    slope: float  # the ease that is lost as the log of the threat rises by 1
    doubt: float  # of the usual threat
    shared: float  # the part of its variance that a party has in common with one of twice the size
    lucks: dict[str, float]  # what each kind of luck adds to a game's score, in noises
    scores: tuple[Scores, ...]  # for a party of 1 to 5

    def luck_of(self, lucks: dict[str, float]) -> float:
        return sum(self.lucks.get(name, 0) * amount for name, amount in lucks.items())

    def usual_threats(self, features: Features) -> list[float]:
        """Those that a party of 1 to 5 bots should beat at the usual rate."""
        parties = (with_party(features, heroes) for heroes in range(1, MOST_HEROES + 1))
        return [math.exp(sum(self.weights.get(name, 0) * n for name, n in each.items())) for each in parties]

    def times_usual(self, win_rate: float) -> float:
        """The threat that gives this win rate, in usual threats."""
        return math.exp((ease_of(USUAL_WIN_RATE) - ease_of(win_rate)) / self.slope)


def ease_of(win_rate: float) -> float:
    return NormalDist().inv_cdf(win_rate)


def party_feature(heroes: int) -> str:  # not a message
    return f"heroes {heroes}"


def features_of(
    level: int, rooms: float, goal: str, boss: str, kinds: list[str]
) -> Features:  # not a message
    names = f"level {level}", f"goal {goal}", f"boss {boss}", *(f"monster {kind}" for kind in kinds)
    return {"rooms": math.log(rooms / _USUAL_ROOMS)} | dict.fromkeys(names, 1.0)


def with_party(features: Features, heroes: int) -> Features:  # not a message
    """Each feature counts once by itself, and once more for how it favours a large party or a small."""
    size = math.log(heroes / _MIDDLE_PARTY)
    by_party = {f"{name} by party": amount * size for name, amount in features.items()}
    return features | by_party | {party_feature(heroes): 1.0}


@cache
def calibration_for(rules: TableRules) -> Calibration:
    return msgspec.json.decode(CALIBRATION_FILE.read_bytes(), type=dict[str, Calibration])[rules]
