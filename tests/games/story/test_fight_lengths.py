"""Bots' fights are short and varied. A few games are pooled by adventure, and by size of party.

bench/stories.py plays enough of them to tell each pair apart.
"""

from functools import cache
from pathlib import Path
from typing import get_args

import pytest

from skullery.games.story.state import Options, Tactic
from skullery.library import Library
from skullery.tools.common import simulator

pytestmark = pytest.mark.slow

LIBRARY = Library(Path("/no-library"))
ADVENTURES = [entry.name for entry in LIBRARY.entries() if entry.game == "story"]
SIZES = range(1, 6)
GAMES = 3


@cache
def played(name, size):
    _, game = LIBRARY.open("story", name)
    setup = simulator.bot_setup(game, size, Options())
    return [(game, simulator.play(game, setup, seed)) for seed in simulator.seeds_for("1", GAMES)]


def results_of(names, sizes):
    games = [each for name in names for size in sizes for each in played(name, size)]
    return [simulator.Result(each.outcome, game.measures(each.state), None) for game, each in games]


def test_bots_solve_each_puzzle_and_reach_the_last_level_in_short_and_varied_fights():
    for game, each in (each for name in ADVENTURES for size in SIZES for each in played(name, size)):
        assert each.state.puzzle == "solved"
        assert {hero.folio.level >= game.content.levels[1] for hero in each.state.party()} == {True}
    pools = {name: results_of([name], SIZES) for name in ADVENTURES}
    pools |= {size: results_of(ADVENTURES, [size]) for size in SIZES}
    for pool, results in pools.items():
        found = simulator.figures_of(results)
        shares = {each: found[f"{each}_share"] for each in get_args(Tactic)}
        assert found["unfinished"] == 0, pool
        assert 2 <= found["mean_fight_rounds"] <= 3, pool
        assert 3 <= found["mean_boss_rounds"] <= found["most_boss_rounds"] <= 6, pool
        assert max(shares.values()) <= 0.5, (pool, shares)
        assert shares["walk"] < 0.02, pool
