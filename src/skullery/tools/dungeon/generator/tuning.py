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
from skullery.tools.dungeon.generator.win_curve import WinCurve

# Each round plays this share of a party's games, at the best threat so far.
_ROUNDS = (0.1, 0.15, 0.2, 0.25, 0.3)
_OTHER_ROUNDS = (0.4, 0.6)
_GAMES_A_BATCH = 4


class Tuned(NamedTuple):
    stock: Stock
    win_rate: float  # of the party that was asked for, as the curve has it
    games: int  # that it played


def _shared_out(games: int, shares: tuple[float, ...]) -> list[int]:
    return [max(1, round(games * share)) for share in shares]


def corrected(guesses: list[float], heroes: int, found: float, calibration: Calibration) -> list[float]:
    """A small error in one party's guess is partly its own. A large one, as from gear, is everyone's."""
    error = math.log(found / guesses[heroes - 1])
    own = (1 - calibration.shared) * max(-calibration.doubt, min(error, calibration.doubt))
    return [found if size == heroes else it * math.exp(error - own) for size, it in enumerate(guesses, 1)]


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
    rounds = {size: _shared_out(games[size], _OTHER_ROUNDS) for size in parties if games[size]}
    rounds[heroes] = _shared_out(games[heroes], _ROUNDS)
    total = sum(map(sum, rounds.values()))

    def report() -> None:
        doing = say("Bots are trying it: game {played} of {games}", played=played, games=total)
        progress(played / total, doing)

    def play_round(number: int, curves: dict[int, WinCurve], threats: list[float]) -> None:
        nonlocal played
        stock, batches = budget.stock(threats), list[tuple[int, Batch]]()
        quest, trials = trial_quest(design, stock, box), {size: list[Trial]() for size in curves}
        for size in curves:
            seeds = [f"tuning/{seed}/{size}/{number}/{game}" for game in range(rounds[size][number])]
            count = -(-len(seeds) // _GAMES_A_BATCH)
            batches += [(size, Batch(quest, parties[size], seeds[first::count])) for first in range(count)]
        for (size, _), some in zip(batches, pool.map(play_batch, [it for _, it in batches]), strict=True):
            trials[size] += some
            played += len(some)
            report()
        for size, curve in curves.items():
            curve.add(stock.threats[size - 1], trials[size])

    report()
    own, threats = WinCurve(calibration, heroes, target, guesses[heroes - 1]), guesses
    for number in range(len(_ROUNDS)):
        play_round(number, {heroes: own}, threats)
        threats = corrected(guesses, heroes, own.best_threat(), calibration)
    others = {
        size: WinCurve(calibration, size, target, threats[size - 1]) for size in rounds if size != heroes
    }
    for number in range(len(_OTHER_ROUNDS) if others else 0):
        play_round(number, others, threats)
        for size, other in others.items():
            threats[size - 1] = other.best_threat()
    stock = budget.stock(threats)
    return Tuned(stock, own.rate_at(stock.threats[heroes - 1]), sum(rounds[heroes]))
