"""The party style's length, waiting and fairness at every size of table. See docs/rules/party.md.

Adventurer bots play the general deck, so a changed deck deals other games. Comebacks and ghosts' wins go by
how the finale began. It fails if a target below is missed, and takes about 20 minutes of one core.

python -m bench.party [--games N] [--players 2 6 10]
"""

import argparse
import sys
import tempfile
from pathlib import Path

from skullery.cli import sim_figures
from skullery.games.trivia.state import Options
from skullery.tools.common import simulator
from skullery.tools.common.process_pool import ProcessPool
from skullery.tools.registry.formats import open_library

MINUTES = (12, 25)
MOST_IDLE = 0.35
MOST_UNFAIR = 0.03
EXPERT_WINS_AMONG_SIX = (0.40, 0.70)
EXPERT = Options(style="party", bot_accuracy=0.5, bot_accuracies={1: 0.8})

HEAD = (
    *("players", "cards", "minutes", "idle share", "seats win", "first chooser wins"),
    *("deaths", "won from behind", "won by a ghost", "80% against 50% wins"),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--games", type=int, default=2000, help="between equals; a quarter as many with an expert"
    )
    parser.add_argument("--players", type=int, nargs="+", default=range(2, 11))
    parser.add_argument("--content", default="core-general")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        game = open_library(Path(folder)).open("trivia", asked.content)[1]
    missed = []
    print("|", " | ".join(HEAD), "|\n|" + " --- |" * len(HEAD))
    with ProcessPool() as pool:

        def play(players: int, options: Options, games: int) -> list[simulator.Result]:
            setup, seeds = simulator.bot_setup(game, players, options), simulator.seeds_for("1", games)
            return list(simulator.results(pool, game, setup, seeds, observed=True))

        for players in asked.players:
            equals = play(players, Options(style="party"), asked.games)
            figures, seats = sim_figures.of_games(equals), sim_figures.wins_by_seat(equals, players) or []
            expert = (sim_figures.wins_by_seat(play(players, EXPERT, asked.games // 4), players) or [0])[0]
            print(
                f"| {players} | {figures['mean_turns']:.0f} | {figures['minutes']:.1f}"
                f" | {figures['idle_share']:.2f}"
                f" | {min(seats):.1%} to {max(seats):.1%} | {figures['starter_win_rate']:.1%}"
                f" | {figures['mean_deaths']:.1f} | {figures['comeback_rate']:.0%}"
                f" | {figures['ghost_win_rate']:.0%} | {expert:.0%} |",
                flush=True,
            )
            targets = {
                "minutes": MINUTES[0] <= figures["minutes"] <= MINUTES[1],
                "idle share": figures["idle_share"] < MOST_IDLE,
                "fairness": all(abs(share - 1 / players) <= MOST_UNFAIR for share in seats),
                "skill": players != 6 or EXPERT_WINS_AMONG_SIX[0] <= expert <= EXPERT_WINS_AMONG_SIX[1],
            }
            missed += [f"{name} with {players}" for name, is_met in targets.items() if not is_met]
    sys.exit(f"Missed: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
