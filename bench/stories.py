"""Lets bots play each adventure with each size of party: the figures in docs/built-in.md.

The games are those of `skullery sim story --games 200 --seed 1`. Arguments: how many games, then adventures.
The bots are ready-made characters, with the computer as game master. They choose their way at random. In a
fight they take the action with the best odds, give or take 30%, and do not know a monster's weakness.
With 30 games, a share near 80% is good to about 15 points either way.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import get_args

from skullery.games.story.state import Options, Tactic
from skullery.library import Library
from skullery.tools.common import simulator

LIBRARY = Library(Path("/no-library"))


def measure(games: int, name: str, players: int) -> str:
    _, game = LIBRARY.open("story", name)
    setup = simulator.bot_setup(game, players, Options())
    played = [simulator.play(game, setup, seed) for seed in simulator.seeds_for("1", games)]
    found = simulator.figures_of(
        simulator.Result(each.outcome, game.measures(each.state), None) for each in played
    )
    missed = {scene.id for scene in game.content.scenes()}.difference(
        *(each.state.visited for each in played)
    )
    lengths = (
        f"{kind} {found[f'mean_{kind}_rounds']:.1f} rounds (most {found[f'most_{kind}_rounds']}, "
        f"{found[f'{kind}_worn_out_share']:.0%} worn out)"
        for kind in ("fight", "boss")
        if found[f"most_{kind}_rounds"]
    )
    shares = (f"{each} {found[f'{each}_share'] or 0:.0%}" for each in get_args(Tactic))
    return (
        f"{name}, {players}: {found['win_rate']:.1%} with no rescue, {found['unfinished']} unfinished, "
        f"scenes never reached: {sorted(missed)}\n  {', '.join(lengths)}\n  {', '.join(shares)}"
    )


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 200
    names = sys.argv[2:] or [entry.name for entry in LIBRARY.entries() if entry.game == "story"]
    runs = [(name, size) for name in names for size in range(1, 6)]
    with ProcessPoolExecutor() as pool:
        for line in pool.map(partial(measure, games), *zip(*runs, strict=True)):
            print(line, flush=True)
