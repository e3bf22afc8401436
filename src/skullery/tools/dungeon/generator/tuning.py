"""Finds the monsters against which each size of party wins as often as is wanted."""

import math
from typing import NamedTuple

from skullery.engine import Setup, say
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.state import Options
from skullery.tools.common.process_pool import ProcessPool, Progress
from skullery.tools.dungeon.building.calibration import Calibration
from skullery.tools.dungeon.building.from_seed import Design
from skullery.tools.dungeon.building.monster_budget import Stock
from skullery.tools.dungeon.generator.trials import Batch, Trial, play_batch, trial_quest
from skullery.tools.dungeon.generator.win_curve import Estimate, WinCurve

# Each round plays this share of a party's games, at the best threat so far.
_ROUNDS = (0.14, 0.2, 0.28, 0.38)
# Games that were played far from the last setting say little of it, and then there are more.
_EXTRA_ROUNDS = (0.2, 0.2, 0.2)
_SURE_ENOUGH = 1.55  # times the doubt that there would be if they had all been played at it


class Tuned(NamedTuple):
    stock: Stock
    estimate: Estimate  # of how often the party that was asked for wins
    games: int  # that it played


def corrected(guesses: list[float], heroes: int, found: float, calibration: Calibration) -> list[float]:
    """A small error in a party's guess holds for like sizes. A large one, as from gear, is everyone's."""
    error = math.log(found / guesses[heroes - 1])
    small = max(-calibration.doubt, min(error, calibration.doubt))
    return [
        guess * math.exp(error - small + small * calibration.shared ** abs(math.log2(size / heroes)))
        for size, guess in enumerate(guesses, 1)
    ]


def tune(
    design: Design,
    box: Box,
    calibration: Calibration,
    parties: dict[int, Setup[Options]],
    *,
    seed: str,
    target: float,
    games: dict[int, int],
    pool: ProcessPool,
    progress: Progress,
) -> Tuned:
    """The design's own party comes first, and what it finds corrects the guesses for the other sizes.

    Every game has its own fixed seed, so the answer is the same however the workers share them.
    """
    budget, heroes, played = design.monster_budget, design.monster_budget.heroes, 0
    guesses = [threat * calibration.times_usual(target) for threat in design.usual_threats]
    rounds = [max(1, round(games[heroes] * share)) for share in _ROUNDS]
    others = {size: games[size] for size in parties if size != heroes and games[size]}
    total, done = sum(rounds) + sum(others.values()), 0.0

    def report() -> None:
        nonlocal done
        done = max(done, played / total)  # an extra round does not turn the bar back
        progress(done, say("Bots are trying it: game {played} of {games}", played=played, games=total))

    def play(stock: Stock, counts: dict[int, int], curves: dict[int, WinCurve]) -> None:
        nonlocal played
        quest, trials = trial_quest(design, stock, box), {size: list[Trial]() for size in counts}
        batches: list[tuple[int, Batch]] = []
        for size, count in counts.items():
            seeds = [f"tuning/{seed}/{size}/{played + game}" for game in range(count)]
            # As few as keep the workers busy, since each batch works out the boards afresh.
            each = -(-count * len(counts) // max(1, pool.workers))
            batches += [
                (size, Batch(quest, parties[size], seeds[n : n + each])) for n in range(0, count, each)
            ]
        for (size, _), some in zip(batches, pool.map(play_batch, [it for _, it in batches]), strict=True):
            trials[size] += some
            played += len(some)
            report()
        for size, curve in curves.items():
            curve.add(stock.threats[size - 1], trials[size])

    def best() -> list[float]:
        return corrected(guesses, heroes, own.best_threat(), calibration)

    report()
    own = WinCurve(calibration, heroes, target, guesses[heroes - 1])
    for number, count in enumerate(rounds):
        play(budget.stock(best() if number else guesses), {heroes: count}, {heroes: own})
    for share in _EXTRA_ROUNDS:
        stock, count = budget.stock(best()), max(1, round(games[heroes] * share))
        if own.at(stock.threats[heroes - 1]).ease_doubt <= _SURE_ENOUGH * own.usual_doubt(sum(rounds)):
            break
        total += count
        play(stock, {heroes: count}, {heroes: own})
    own_games, threats = played, best()
    if others:
        curves = {size: WinCurve(calibration, size, target, threats[size - 1]) for size in others}
        play(budget.stock(threats), others, curves)
        for size, curve in curves.items():
            threats[size - 1] = curve.best_threat()
    stock = budget.stock(threats)
    return Tuned(stock, own.at(stock.threats[heroes - 1]), own_games)
