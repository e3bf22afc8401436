# not a message
import os
from pathlib import Path
from typing import Annotated

import typer

from skullery.cli.common import fail, out
from skullery.cli.progress import progress_bar
from skullery.engine import Refused
from skullery.library import saving
from skullery.tools.common.process_pool import ProcessPool
from skullery.tools.dungeon import generator
from skullery.tools.dungeon.building.calibration import TableRules
from skullery.tools.dungeon.building.from_seed import FEWEST_ROOMS, MOST_ROOMS, USUAL_ROOMS


def generate(
    seed: Annotated[str, typer.Option(help="Any word or number. The same one gives the same quest.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The new file.", readable=False)],
    rooms: Annotated[int, typer.Option(help=f"From {FEWEST_ROOMS} to {MOST_ROOMS}.")] = USUAL_ROOMS,
    players: Annotated[int, typer.Option(help="How many heroes it is tuned for.")] = 4,
    difficulty: Annotated[generator.Difficulty, typer.Option(help="How often bots win it.")] = "normal",
    rules: Annotated[TableRules, typer.Option(help="The rules that it is made for.")] = "basic",
) -> None:
    """Write a new quest for Dungeon Crawl, tuned by letting bots play it. Never overwrites a file."""
    try:
        order = generator.QuestRequest(seed, rooms, players, difficulty, rules=rules)
    except Refused as refusal:
        raise typer.BadParameter(str(refusal)) from None
    taken = f"{output} already exists. Choose another name, or delete it first."
    if _is_in_the_way(output, generator.first_line(order)):
        fail(taken)
    with ProcessPool() as pool, progress_bar() as progress:
        made = generator.generate(order, pool, progress)
    try:
        if saving.write_to_first_free([output], made.text.encode()) is None:
            fail(taken)
    except Refused as refusal:
        fail(refusal)
    out.print(f"“{made.title}” is written to {output}. {made.verdict}")


def _is_in_the_way(path: Path, first_line: str) -> bool:
    """Known before the long wait. An empty file is not, and nor is one that may be this very quest."""
    try:
        if not path.is_file():
            return os.path.lexists(path)
        with path.open("rb") as file:
            return file.read(len(first_line)) not in (b"", first_line.encode())
    except OSError:
        return False  # writing will say why
