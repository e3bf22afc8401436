# not a message
import os
from pathlib import Path
from typing import Annotated

import typer

from skullery.cli.common import DataFolder, err, fail, out
from skullery.cli.places import data_folder
from skullery.storage import StoreError
from skullery.storage.backups import restore as restoring
from skullery.storage.backups.daily_backups import command_line


def restore(
    file: Annotated[Path, typer.Argument(help="A backup: its zip file, or the folder that was in it.")],
    data: DataFolder = None,
) -> None:
    """Put a backup in place. A folder that already holds games is refused, unless they are damaged."""
    if os.environ.get("SKULLERY_DATABASE"):
        fail("SKULLERY_DATABASE is set, so the games and the library are in PostgreSQL. Use pg_restore.")
    folder = data_folder(data)
    try:
        restored = restoring.restore(file, folder)
    except StoreError as error:
        fail(error)
    out.print(f"The backup is restored to {folder}")
    if restored.set_aside:
        out.print(f"The files that it replaces are kept in {restored.set_aside}")
    for path in restored.renamed:
        out.print(f"Your library has another file of the same name, so the backup’s is {path.name}")
    if restored.findings.severity:
        err.print(f"In this backup, {restored.findings.detail}. The rest is sound.", style="yellow")
    out.print(f"To play on, run: {command_line(*(['--data', data] if data else []))}")
