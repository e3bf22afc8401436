"""One falling curve through all the trial games, so that no single lucky batch can mislead the tuning.

A game's score is the quest's ease, plus the dice's luck, plus noise. Below 0 it is lost, and above that
the score shows as the winners' margin. So a narrow win warns of danger, and a lucky one counts for less.
"""

import math
from itertools import product

from skullery.tools.dungeon.building.calibration import Calibration, ease_of
from skullery.tools.dungeon.generator.trials import Trial, standard_luck

_SLOPE_DOUBT, _SPREAD_DOUBT = 0.25, 0.25  # from one dungeon to another, in logs
_FLUKES = 0.003  # the likelihood of a game that goes its own way whatever the threat
_STEP, _STEPS = 0.04, 36  # of the log threat, on either side of the guess


def _around(usual: float, doubt: float, steps: int) -> list[tuple[float, float]]:
    """Values up to two doubts on either side, in logs, each with how likely it is beforehand."""
    strays = [2 * step / steps for step in range(-steps, steps + 1)]
    return [(usual * math.exp(doubt * stray), -(stray**2) / 2) for stray in strays]


def _rate(ease: float) -> float:
    return math.erfc(-ease / math.sqrt(2)) / 2


class WinCurve:
    """The belief in each curve that could be the true one."""

    def __init__(self, calibration: Calibration, heroes: int, target: float, guess: float) -> None:
        self._calibration, self._ease = calibration, ease_of(target)
        offsets = [step * _STEP for step in range(-_STEPS, _STEPS + 1)]
        slopes = _around(calibration.slope, _SLOPE_DOUBT, 2)
        spreads = _around(calibration.spreads[heroes - 1], _SPREAD_DOUBT, 4)
        # The belief has long tails, since a guess can be far out.
        self._beliefs = {
            (math.log(guess) + offset, slope, spread): a
            + b
            - 2.5 * math.log1p((offset / calibration.doubt) ** 2 / 4)
            for offset, (slope, a), (spread, b) in product(offsets, slopes, spreads)
        }

    def add(self, threat: float, trials: list[Trial]) -> None:
        tried, weight = math.log(threat), self._calibration.luck
        noise = math.sqrt(1 - weight**2)
        games = [
            (trial.margin**self._calibration.power, weight * luck)
            for trial, luck in zip(trials, standard_luck(trials), strict=True)
        ]
        for curve in self._beliefs:
            crossing, slope, spread = curve
            ease, height = self._ease + slope * (crossing - tried), 1 / (spread * noise * math.sqrt(math.tau))
            for margin, luck in games:
                stray = (margin / spread - ease - luck) / noise
                likelihood = height * math.exp(-(stray**2) / 2) if margin else _rate(stray)
                self._beliefs[curve] += math.log(likelihood + _FLUKES)

    def _weights(self) -> dict[tuple[float, float, float], float]:
        best = max(self._beliefs.values())
        weights = {curve: math.exp(belief - best) for curve, belief in self._beliefs.items()}
        total = sum(weights.values())
        return {curve: weight / total for curve, weight in weights.items()}

    def best_threat(self) -> float:
        return math.exp(sum(crossing * weight for (crossing, _, _), weight in self._weights().items()))

    def rate_at(self, threat: float) -> float:
        return sum(
            weight * _rate(self._ease + slope * (crossing - math.log(threat)))
            for (crossing, slope, _), weight in self._weights().items()
        )
