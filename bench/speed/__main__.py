"""Measures Skullery against its speed targets. It needs Linux, 2 quiet cores, Node and Chromium."""

import argparse
import tempfile
from pathlib import Path

from bench.speed import dealing, duel, first_load, history, long_games, waits

PARTS = {
    "served": duel.served,
    "crowd": duel.crowd,
    "alone": duel.alone,
    "dealing": dealing.dealing,
    "turns": long_games.turns,
    "quests": long_games.quests,
    "history": history.history,
    "idle": history.idle,
    "disk": long_games.disk,
    "phone": first_load.phone,
    "start": waits.start,
    "home": waits.home,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.speed", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (default all)")
    parser.add_argument("--folder", type=Path, help="where to save games: a real disk, not one in memory")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"there is no part called {min(unknown)}")
    for name in arguments.parts or PARTS:
        with tempfile.TemporaryDirectory(prefix="skullery-bench-", dir=arguments.folder) as scratch:
            for row in PARTS[name](Path(scratch).resolve()):
                print(row, flush=True)


if __name__ == "__main__":
    main()
