"""Exact chances for a draw."""

from functools import lru_cache
from math import comb
from operator import mul

from msgspec import Struct

from skullery.games.trivia.content.card import LEVELS
from skullery.games.trivia.rules.markers import CUTTHROAT_DRAW
from skullery.games.trivia.state import Duel


class LevelOdds(Struct, frozen=True, gc=False):
    level: int
    draws: int
    kill: float  # after a right answer: that the markers can finish off an opponent
    heal: float  # after a right answer: that one of them can heal
    backfire: float  # after a wrong answer, under Cutthroat: of at least one wound


@lru_cache(maxsize=2048)
def chance_of_enough(needs: tuple[tuple[int, int], ...], total: int, draws: int) -> float:
    """That a draw holds enough markers of some class. Each need is (in the pool, enough)."""
    draws = min(draws, total)
    needs = tuple(need for need in needs if need[1] <= draws)  # no hand holds enough for the rest
    if not needs:
        return 0.0
    others = total - sum(count for count, _ in needs)
    # ways[n]: the hands of n markers that fall short in every class so far
    ways = [comb(others, size) for size in range(draws + 1)]
    for count, enough in needs:
        short = [comb(count, taken) for taken in range(enough)]
        ways = [sum(map(mul, ways[size::-1], short)) for size in range(draws + 1)]
    hands = comb(total, draws)
    return (hands - ways[draws]) / hands


def level_odds(duel: Duel) -> tuple[LevelOdds, ...]:
    weakest: dict[str, int] = {}
    for index in duel.opponents():
        opponent = duel.characters[index]
        weakest[opponent.kind] = min(opponent.life, weakest.get(opponent.kind, opponent.life))
    kills = tuple(
        sorted(
            (count, weakest[kind]) for kind, count in duel.pool.items() if weakest.get(kind, 99) <= LEVELS[-1]
        )
    )
    own = duel.pool[duel.current.kind]
    return _level_odds(kills, own, sum(duel.pool.values()), duel.current.wounds > 0, duel.options.cutthroat)


@lru_cache(maxsize=1024)
def _level_odds(
    kills: tuple[tuple[int, int], ...], own: int, total: int, wounded: bool, cutthroat: bool
) -> tuple[LevelOdds, ...]:
    def own_marker(draws: int) -> float:
        return chance_of_enough(((own, 1),), total, draws)

    return tuple(
        LevelOdds(
            level=level,
            draws=min(level, total),
            kill=chance_of_enough(kills, total, level),
            heal=own_marker(level) if wounded else 0.0,
            backfire=own_marker(CUTTHROAT_DRAW[level]) if cutthroat else 0.0,
        )
        for level in LEVELS
    )
