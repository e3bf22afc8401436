"""How long a lone player waits for bots and monsters in each quest. See docs/rules/dungeon.md.

It adds up the table's pauses, and times nothing.

python -m bench.quest_pace [--games N] [--bots 3] [--rules basic advanced]
"""

import argparse
import sys
from pathlib import Path
from statistics import mean, quantiles

from skullery.cli import sim_figures
from skullery.engine import Chance, Player, Setup
from skullery.games import dungeon
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.state import Options
from skullery.library import Library
from skullery.tools.common import simulator
from skullery.tools.common.process_pool import ProcessPool

MOST_SECONDS = 6
PERSON = 1  # a seat
HEAD = (
    "quest",
    "rules",
    "wait a round",
    "with monsters awake",
    "9 in 10 of those under",
    "idle share of four",
)


def waits(game: Dungeon, options: Options, bots: int, seed: str) -> list[tuple[float, bool]]:
    """For each round, the seconds in which the player is not asked, and whether a monster was awake.

    The player decides as a bot would, and at once. The table's clock pauses for the beats of each action.
    """
    seats = [Player(PERSON, "Ann"), *map(simulator.bot, range(2, bots + 2)), simulator.computer_gm(bots + 2)]
    chance, luck = Chance(seed), Chance(f"{seed}/bots")
    state, _ = game.start(Setup(options, seats), chance)
    rounds: dict[int, tuple[float, bool]] = {}
    for _ in range(simulator.MOST_ACTIONS):
        asked = [(each.seat, p) for each in seats for p in game.prompts(state, each.seat) if p.fallback]
        if not asked or state.hero_of(PERSON).status == "escaped":
            break
        # Bots that move at the same time go first, and are counted as if the player waited for them.
        (seat, prompt), number = asked[-1], state.round
        is_fight = any(monster.awake for monster in state.monsters)
        events = game.act(state, seat, game.bot(game.view(state, seat), prompt, luck), chance)
        beats = sum(event.beat for event in events) if seat != PERSON else 0
        seconds, was_fight = rounds.get(number, (0, False))
        rounds[number] = seconds + (beats and max(beats, game.shortest_pause)), was_fight or is_fight
    return [wait for number, wait in rounds.items() if number]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--bots", type=int, default=3)
    parser.add_argument("--rules", nargs="+", default=["basic", "advanced"])
    asked, missed = parser.parse_args(), []
    seeds, library = simulator.seeds_for("1", asked.games), Library(Path("/no-library"))
    print("|", " | ".join(HEAD), "|\n|" + " --- |" * len(HEAD))
    with ProcessPool() as pool:
        for path in sorted(Path(dungeon.__file__).with_name("content").glob("*.yaml")):
            game = library.open("dungeon", path.stem)[1]
            for rules in (each for each in asked.rules if game.content.rules in ("either", each)):
                options = Options(rules=rules)
                rounds = [wait for seed in seeds for wait in waits(game, options, asked.bots, seed)]
                usual, fights = mean(wait for wait, _ in rounds), [wait for wait, fight in rounds if fight]
                played = simulator.results(
                    pool, game, simulator.bot_setup(game, 4, options), seeds, observed=True
                )
                idle = sim_figures.of_games(list(played))["idle_share"]
                print(
                    f"| {path.stem} | {rules} | {usual:.1f} s | {mean(fights):.1f} s"
                    f" | {quantiles(fights, n=10)[-1]:.1f} s | {idle:.2f} |",
                    flush=True,
                )
                missed += [f"{path.stem} ({rules})"] * (max(usual, mean(fights)) >= MOST_SECONDS)
    sys.exit(f"Missed: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
