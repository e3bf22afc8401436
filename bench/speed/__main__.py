"""Measures Skullery against its speed targets, and against boardgame.io. Needs Linux, 2 cores, Node and Chromium."""

import argparse
import tempfile
from pathlib import Path

from bench.speed import duel

PARTS = {
    "served": duel.served,
    "alone": duel.alone,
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
                if row.met is None:
                    print(f"{'':9}{row.measure}: {row.found}", flush=True)
                else:
                    print(f"{'met' if row.met else 'MISSED':7}{row.measure}: {row.found}; target {row.target}", flush=True)


if __name__ == "__main__":
    main()
