import os
import time
from pathlib import Path
from typing import Annotated

import typer

from skullery.cli.common import DataFolder, data_folder, err, fail, out
from skullery.library import Library
from skullery.storage import StoreError
from skullery.storage.backup import back_up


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
        is_sound = back_up(folder, Library(folder).folder, to)
    except StoreError as error:
        fail(error)
    out.print(f"The games and the library are backed up in {to}")
    out.print("To restore them, unzip it into an empty folder and run: skullery --data THAT_FOLDER")
    if not is_sound:
        err.print("The saved games are damaged, and so is this copy. Keep your older backups.", style="red")
