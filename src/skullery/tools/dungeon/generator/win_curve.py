"""One falling curve through all the trial games, so that no single lucky batch can mislead the tuning.

A game's score is the quest's ease, plus its luck, plus noise. Below 0 it is lost, and above that the
score shows as the winners' margin, up to 1. So a narrow win warns of danger, and a lucky one counts for less.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from skullery.tools.dungeon.building.calibration import Calibration, ease_of
from skullery.tools.dungeon.generator.trials import Trial

# From one dungeon to another, in logs. Where a boss is most of the danger, the dial does very little.
_SLOPE_DOUBT, _NOISE_DOUBT, _GAIN_DOUBT = 0.38, 0.2, 0.25
_SLOPES = [step * 0.3 for step in range(-6, 4)]
_NOISES = [step * 0.2 for step in range(-3, 3)]
_GAINS = [step * 0.25 for step in range(-3, 2)]
_FLUKES = 0.002  # the likelihood of a game that goes its own way whatever the threat
_STEP, _STEPS = 0.08, 18  # of the log threat, on either side of the guess, at the usual slope
_MODEL_DOUBT = 0.02  # of a win rate, since no real score is quite normal
_HOPELESS = 11  # a curve this far below the best, in logs of belief, is forgotten
_USUAL_LUCK_GAMES = 10  # as many as the calibration's own spread of luck counts for


class _Curve(NamedTuple):
    crossing: float  # the log of the threat that gives the target
    slope: float
    noise: float  # in usual noises
    gain: float  # how much luck matters, beside the usual


class Estimate(NamedTuple):
    rate: float
    doubt: float  # its standard deviation
    ease_doubt: float


def _long_tailed(doubts: float) -> float:
    """The log of the belief in something so far from the usual, when now and then it is very far."""
    return -2.5 * math.log1p(doubts**2 / 4)


def _rate(ease: float) -> float:
    return math.erfc(-ease / math.sqrt(2)) / 2


def _mean_and_deviation(weighted: list[tuple[float, float]]) -> tuple[float, float]:
    mean = sum(value * weight for value, weight in weighted)
    return mean, math.sqrt(sum((value - mean) ** 2 * weight for value, weight in weighted))


class WinCurve:
    """The belief in each curve that could be the true one."""

    def __init__(self, calibration: Calibration, heroes: int, target: float, guess: float) -> None:
        self._calibration, self._scores = calibration, calibration.scores[heroes - 1]
        self._ease, self._lucks = ease_of(target), [self._scores.luck] * _USUAL_LUCK_GAMES
        self._spread = math.hypot(1, self._scores.luck)  # of the usual score
        self._beliefs: dict[_Curve, float] = {}
        for place, (steeper, noisier, luckier) in enumerate(product(_SLOPES, _NOISES, _GAINS)):
            form = calibration.slope * math.exp(steeper), math.exp(noisier), math.exp(luckier)
            shape = _long_tailed(steeper / _SLOPE_DOUBT) - (noisier / _NOISE_DOUBT) ** 2 / 2
            shape += _long_tailed(luckier / _GAIN_DOUBT)
            for step in range(-_STEPS, _STEPS):
                error = _STEP * (step + place * 0.618 % 1)  # staggered, so that together they are finer
                crossing = math.log(guess) + error / math.exp(steeper)
                self._beliefs[_Curve(crossing, *form)] = shape + _long_tailed(error / calibration.doubt)

    def add(self, threat: float, trials: list[Trial]) -> None:
        tried, scores = math.log(threat), self._scores
        lucks = [self._calibration.luck_of(trial.lucks) for trial in trials]
        self._lucks += lucks
        games = [
            (trial.margin, trial.margin**scores.power / scores.noise, luck)
            for trial, luck in zip(trials, lucks, strict=True)
        ]
        for curve, belief in self._beliefs.items():
            crossing, slope, noise, gain = curve
            mean, height = self._spread * (self._ease + slope * (crossing - tried)), 1 / noise / math.tau**0.5
            for margin, score, luck in games:
                stray = (score - gain * luck) / noise - mean
                if 0 < margin < 1:
                    belief += math.log(height * math.exp(-stray * stray / 2) + _FLUKES)
                else:
                    belief += math.log(_rate(-stray if margin else stray) + _FLUKES)
            self._beliefs[curve] = belief
        least = max(self._beliefs.values()) - _HOPELESS
        self._beliefs = {curve: belief for curve, belief in self._beliefs.items() if belief > least}

    def _lines(self) -> Iterator[tuple[float, float, float]]:
        """Each curve's ease at a threat of 1, its slope and its weight, given how luck has varied here."""
        luck = math.sqrt(sum(each**2 for each in self._lucks) / len(self._lucks))
        best = max(self._beliefs.values())
        weights = [math.exp(belief - best) for belief in self._beliefs.values()]
        total = sum(weights)
        for (crossing, slope, noise, gain), weight in zip(self._beliefs, weights, strict=True):
            times = self._spread * noise / math.hypot(noise, gain * luck)
            yield times * (self._ease + slope * crossing), times * slope, weight / total

    def best_threat(self) -> float:
        lines = list(self._lines())
        height = sum(ease * weight for ease, _, weight in lines)
        return math.exp((height - self._ease) / sum(slope * weight for _, slope, weight in lines))

    def at(self, threat: float) -> Estimate:
        eases = [(ease - slope * math.log(threat), weight) for ease, slope, weight in self._lines()]
        rate, doubt = _mean_and_deviation([(_rate(ease), weight) for ease, weight in eases])
        return Estimate(rate, math.hypot(doubt, _MODEL_DOUBT), _mean_and_deviation(eases)[1])

    def usual_doubt(self, games: int) -> float:
        """Of the ease, after so many games at one threat."""
        return 1 / self._spread / math.sqrt(games)
