"""How hard the built-in quests are, and whether heroes, powers and good play matter. See docs/built-in.md.

Heroes start fresh at the quest's level, with its purse and none of the help that a campaign remembers.
Strikers use no powers and never step aside. A swap compares the parties that have one hero and not another
with the reverse. The seed `final` was not used in tuning, except that six cells were changed once after 35
games and played again: the King, the Lamps and the Thief for 5, the Plumber for 2, the Hotel for 3 and the
Plughole for 4. The manual's run takes about 20 minutes of one core.

python -m bench.quests [--games N] [--lone-games N] [--striker-games N] [--rules basic]
    [--only tide-] [--seed S]
"""

import argparse
import gc
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import permutations
from math import sqrt
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from skullery.engine import Setup
from skullery.games import dungeon
from skullery.games.dungeon.content.pieces import MOST_HEROES
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.rules.campaign import playable
from skullery.games.dungeon.state import Options
from skullery.library import Library
from skullery.tools.common import simulator
from skullery.tools.common.process_pool import ProcessPool
from skullery.tools.common.rates import wilson

WINS = (0.55, 0.95)
LEAST_CHOICE, LEAST_LEAD = 0.70, 0.20
MOST_POWER_SHARE, MOST_LONG_FALLS, MOST_SWAP = 0.5, 0.05, 0.10
SIZES = range(1, MOST_HEROES + 1)
CONTENT = Path(dungeon.__file__).parent / "content"


class Trial(NamedTuple):
    quest: str
    party: tuple[str, ...]
    result: simulator.Result

    @property
    def won(self) -> bool:
        return bool(self.result.outcome and self.result.outcome.winners)


@cache
def opened(quest: str) -> Dungeon:
    game = Library(CONTENT / "no-data-folder").open("dungeon", quest)[1]
    assert isinstance(game, Dungeon)
    gc.freeze()  # or a tenth of the run goes on looking through the quests for garbage
    return game


def parties(heroes: Sequence[str], size: int, games: int, seed: str) -> Iterator[tuple[str, ...]]:
    """In each run of as many games as there are heroes, every hero plays equally often."""
    for number in range(games):
        order = Random(f"{seed}/{number // len(heroes)}").sample(heroes, len(heroes))
        yield tuple(order[(number + place) % len(order)] for place in range(size))


def trials(quest: str, size: int, options: Options, games: int, seed: str) -> list[Trial]:
    game, seed, done = opened(quest), f"{seed}/{quest}/{size}", list[Trial]()
    setup = simulator.bot_setup(game, size, options)
    for number, party in enumerate(parties(list(playable(setup, game.content.box)), size, games, seed)):
        named = Setup(options, setup.players, dict(enumerate(party, 1)))
        is_observed = options.rules == "advanced" and not options.bots_only_strike
        done.append(Trial(quest, party, simulator.result_of(game, named, f"{seed}/{number}", is_observed)))
    return done


def _cell(order: tuple[str, int, Options, int, str]) -> list[Trial]:
    return trials(*order)


def rate(played: Iterable[Trial]) -> float:
    return mean(each.won for each in played)


def gap(first: list[Trial], second: list[Trial]) -> tuple[float, float]:
    """The difference in win rates, and half of its 95% interval."""
    variance = sum(rate(each) * (1 - rate(each)) / len(each) for each in (first, second))
    return rate(first) - rate(second), 1.96 * sqrt(variance)


def widest_swap(played: list[Trial]) -> tuple[tuple[float, float], str, str]:
    """Parties with one hero and not the other, against the reverse. Chance alone widens the widest pair."""

    def with_only(hero: str, other: str) -> list[Trial]:
        return [each for each in played if hero in each.party and other not in each.party]

    pairs = permutations(sorted({hero for each in played for hero in each.party}), 2)
    sides = ((with_only(a, b), with_only(b, a), a, b) for a, b in pairs)
    return max((gap(first, second), a, b) for first, second, a, b in sides if first and second)


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def _head(*cells: object) -> None:
    print()
    _row(*cells)
    _row(*["---"] * len(cells))


def _interval(played: list[Trial]) -> str:
    found = wilson(sum(each.won for each in played), len(played))
    return f"{found.rate:.0%} ({100 * found.low:.0f}–{100 * found.high:.0f})"


def _points(found: tuple[float, float]) -> str:
    return f"{100 * found[0]:.0f} ± {100 * found[1]:.0f}"


def of_quests(good: list[Trial], strikers: list[Trial], gentle: list[Trial]) -> Iterator[str]:
    """Prints a table, and yields what misses its target. So do the next two."""
    _head("quest", "1 hero", *SIZES[1:], "all", *["strikers", "strikers, gentle"] * bool(strikers), "rounds")
    for quest in [*dict.fromkeys(each.quest for each in good), None]:
        played, rivals, eased = (
            [each for each in side if quest in (None, each.quest)] for side in (good, strikers, gentle)
        )
        cells = [[each for each in played if len(each.party) == size] for size in SIZES]
        rounds = simulator.figures_of(each.result for each in played)["mean_rounds"]
        title = opened(quest).content.title if quest else "all"
        _row(title, *map(_interval, [*cells, played, *[rivals, eased] * bool(rivals)]), f"{rounds:.0f}")
        for size, cell in zip(SIZES, cells, strict=True):
            if not WINS[0] <= rate(cell) <= WINS[1]:
                yield f"{title} for {size}: {_interval(cell)}"
        if rivals and gap(played, rivals)[0] < LEAST_LEAD:
            yield f"{title}: good play leads by {_points(gap(played, rivals))} points"


def of_heroes(good: list[Trial]) -> Iterator[str]:
    heroes = sorted({hero for each in good for hero in each.party})
    _head("wins with", *heroes, "widest swap, in points")
    for name, sizes in (("1 hero", SIZES[:1]), ("2 to 5", SIZES[1:]), ("all", SIZES)):
        played = [each for each in good if len(each.party) in sizes]
        swap, better, worse = widest_swap(played)
        rates = (f"{rate(each for each in played if hero in each.party):.0%}" for hero in heroes)
        _row(name, *rates, f"{_points(swap)}, {better} for {worse}")
        if swap[0] > MOST_SWAP:
            yield f"{name}: {better} for {worse} adds {_points(swap)} points"


def of_decisions(good: list[Trial]) -> Iterator[str]:
    _head("heroes", "turns with a choice", "falls a hero", "falls of over three rounds")
    for size in [*SIZES, None]:
        played = [each for each in good if size in (None, len(each.party))]
        figures = simulator.figures_of(each.result for each in played)
        falls = figures["mean_falls"] / mean(len(each.party) for each in played)
        choice, long_falls = figures["choice_share"], figures["long_fall_share"] or 0
        _row(size or "all", f"{choice:.0%}", f"{falls:.1f}", f"{long_falls:.1%}")
        if choice < LEAST_CHOICE or long_falls > MOST_LONG_FALLS:
            yield f"{size or 'all'}: {choice:.0%} of turns have a choice, {long_falls:.1%} of falls are long"
    _head("hero", "each power’s share of actions, where it is known (uses)")
    box = opened(good[0].quest).content.box
    used = {name: {"uses": 0, "share": 0} for name in box.powers} | figures["powers"]
    for hero in box.heroes:
        own = {name: each for name, each in used.items() if box.powers[name].hero == hero}
        _row(
            hero, ", ".join(f"{name} {each['share'] or 0:.0%} ({each['uses']})" for name, each in own.items())
        )
    for name, each in used.items():
        if not each["uses"] or each["share"] > MOST_POWER_SHARE:
            yield f"{name}: {each['uses']} uses, {each['share'] or 0:.0%} of actions"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=56, help="for each quest and size of party (default 56)")
    parser.add_argument("--lone-games", type=int, help="for a lone hero, where one game measures one hero")
    parser.add_argument("--striker-games", type=int, default=7, help="likewise (default 7)")
    parser.add_argument("--rules", choices=["advanced", "basic"], default="advanced")
    parser.add_argument("--only", default="", help="the quests whose file names start so")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--workers", type=int, help="0 plays in this process (default: one for each core)")
    asked = parser.parse_args()
    is_advanced = asked.rules == "advanced"
    quests = sorted(path.stem for path in CONTENT.glob("*.yaml") if path.stem.startswith(asked.only))
    quests = [quest for quest in quests if is_advanced or opened(quest).content.rules == "either"]
    if not quests or asked.games < len(opened(quests[0]).content.box.heroes):
        parser.error("It needs a quest, and a game for each hero.")
    with ProcessPool(asked.workers) as pool:

        def play(options: Options, games: int, lone_games: int | None = None) -> list[Trial]:
            counts = dict.fromkeys(SIZES, games) | {1: lone_games or games}
            orders = [(quest, size, options, counts[size], asked.seed) for quest in quests for size in SIZES]
            return [each for cell in pool.map(_cell, orders) for each in cell]

        good = play(Options(rules=asked.rules), asked.games, asked.lone_games)
        strikers, gentle = (
            play(
                Options(rules="advanced", bots_only_strike=True, gentle=each),
                asked.striker_games * is_advanced,
            )
            for each in (False, True)
        )
    misses = [
        *of_quests(good, strikers, gentle),
        *of_heroes(good),
        *(of_decisions(good) if is_advanced else ()),
    ]
    strikers += gentle
    misses += [
        f"unfinished: {each.quest}, {each.party}" for each in good + strikers if not each.result.outcome
    ]
    print(
        f"\n{len(good):,} games, and {len(strikers):,} by strikers. Misses: {len(misses)}", *misses, sep="\n"
    )
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
