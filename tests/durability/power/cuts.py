"""Cuts the power at random points of a record of the real server's writes, and audits what is left.

python -m tests.durability.power.cuts --cuts 1000

This is SQLite's way to test it. strace records the commands of `scenes.py`: each write, rename and flush, in
order with each reply. For a cut, `disk.py` drops or tears whatever was not flushed by then, and
`promises.py` opens the folder with the real code, and holds it to the replies that had been sent.
Each kind of event is cut at as often as any other, so a rare rename gets as many cuts as all the moves do.

`--without database`, `file` or `folder` takes that kind of flush out of the commands, and must fail.
"""

import argparse
import os
import random
import shutil
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from tests.durability.power import promises, scenes
from tests.durability.power.disk import Flush, build
from tests.durability.power.recording import recording

KINDS_OF_FLUSH = ("database", "file", "folder")

_CUTS_A_RECORD = 250
_MOVES = (1, 5, 20, 140)  # the longest fills the log, so that SQLite folds it in and starts it again
_IN_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None  # where a flush costs nothing


def points_by_kind(recorded):
    """Each scene, with how many of its events have finished."""
    points = defaultdict(list)
    for scene in recorded:
        for index, event in enumerate(scene.disk.events):
            points[scene.name, f"after: {event.label}"].append((scene, index + 1))
            if isinstance(event, Flush):
                points[scene.name, f"during: {event.label}"].append((scene, index))
        for moment, promise in scene.promises:
            if moment:
                about = promise.value if promise.kind == "library" else ""
                points[scene.name, f"promised: {promise.kind} {about}"].append((scene, moment))
    return points


def cut(scene, count, luck, *, plays_on=True, **fate):
    """`fate` is for `Disk.after`. Returns how many acknowledged actions were found."""
    tree, told = scene.disk.after(count, luck, **fate), scene.told(count)
    with tempfile.TemporaryDirectory(dir=_IN_MEMORY) as root:
        build(tree, Path(root))
        try:
            promises.check_files(scene, Path(root), told)
            return promises.check_games(scene, Path(root), told) if plays_on else 0
        except Exception as error:
            last = [event.label for event in scene.disk.events[:count][-4:]]
            error.add_note(f"The cut was in “{scene.name}”, after {count} events, ending with {last}.")
            error.tree = tree
            raise


def survive(recorded, cuts, luck, **settings):
    tally, kinds = Counter(), list(points_by_kind(recorded).values())
    luck.shuffle(kinds)
    for number in range(cuts):
        scene, count = luck.choice(kinds[number % len(kinds)])
        tally["acknowledged actions found"] += cut(scene, count, luck, **settings)
        tally.update(["cuts", f"cuts in {scene.name}"])
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cuts", type=int, default=1000)
    parser.add_argument("--without", choices=KINDS_OF_FLUSH)
    arguments, tally, luck = parser.parse_args(), Counter(), random.Random()
    os.environ["SKULLERY_MODELS"] = "off"
    while left := arguments.cuts - tally["cuts"]:
        folder = Path(tempfile.mkdtemp(prefix="power-cuts-"))
        with recording(folder) as recorder:
            recorder.without = arguments.without
            scenes.everything(recorder, luck, _MOVES[tally["records"] % len(_MOVES)])
        events = [event for scene in recorder.scenes for event in scene.disk.events]
        tally.update(records=1, events=len(events), flushes=sum(isinstance(each, Flush) for each in events))
        try:
            tally += survive(recorder.scenes, min(left, _CUTS_A_RECORD), luck)
        except Exception as error:
            build(getattr(error, "tree", {}), folder / "cut")
            error.add_note(f"What it left is in {folder / 'cut'}.")
            raise
        shutil.rmtree(folder)
        print(f"{tally['cuts']} cuts", flush=True)
    print(*(f"{name}: {figure:,}" for name, figure in sorted(tally.items())), sep="\n")


if __name__ == "__main__":
    main()
