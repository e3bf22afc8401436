# not a message
import os
import time
from pathlib import Path
from typing import Annotated

import typer

from skullery.cli.common import DataFolder, fail, out
from skullery.cli.places import data_folder
from skullery.library import Library
from skullery.storage import Damaged, StoreError
from skullery.storage.backups.backup import back_up
from skullery.storage.backups.daily_backups import command_line, with_restore_advice
from skullery.storage.sqlite.damage import Severity


def backup(
    to: Annotated[
        Path,
        typer.Argument(metavar="[OUT]", help="A new file, or a folder to put it in.", show_default="here"),
    ] = Path(),
    data: DataFolder = None,
) -> None:
    """Copy the saved games and your library into one file. The server may be running."""
    if os.environ.get("SKULLERY_DATABASE"):
        fail("SKULLERY_DATABASE is set, so the games and the library are in PostgreSQL. Use pg_dump.")
    if os.path.isdir(to):  # noqa: PTH112 (Path.is_dir can raise)
        to /= time.strftime("skullery-%Y-%m-%d-%H%M%S.zip")
    folder = data_folder(data)
    try:
        found = back_up(folder, Library(folder).folder, to)
    except Damaged as error:
        fail(with_restore_advice(folder, str(error)))
    except StoreError as error:
        fail(error)
    if found.severity:
        text = f"The saved games are damaged, and so is their copy in {to}: {found.detail}."
        text += " Keep your older backups."
        fail(text if found.severity == Severity.HISTORY else with_restore_advice(folder, text))
    out.print(f"The games and the library are backed up in {to}")
    out.print(f"To restore them, run: {command_line('restore', to)}")
