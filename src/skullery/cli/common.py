"""What the commands share."""  # not a message

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn

import msgspec
import typer
from rich.console import Console

from skullery.cli.places import DATA_HELP, DATA_VARIABLE, DATABASE_HELP, DATABASE_VARIABLE, data_folder
from skullery.i18n.language import ENGLISH
from skullery.library import Library
from skullery.library.database_files import DatabaseFiles
from skullery.storage import StoreError
from skullery.storage.opening import open_database
from skullery.tools.registry.formats import open_library

UNUSABLE_INPUT = 1

DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data",
        envvar=DATA_VARIABLE,
        help=DATA_HELP,
        show_default=False,
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar=DATABASE_VARIABLE,
        metavar="URL",
        help=DATABASE_HELP,
        show_default=False,
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

# Users' text is printed as it is, never read as Rich's markup.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


@contextmanager
def opened_library(data: Path | None, database: str | None) -> Iterator[Library]:
    if database is None:
        yield open_library(data_folder(data))
        return
    try:
        store = open_database(database)
        try:
            yield open_library(data_folder(data), DatabaseFiles(store))
        finally:
            store.disconnect()
    except StoreError as error:
        fail(error)


def print_json(value: Any) -> None:
    typer.echo(msgspec.json.format(ENGLISH.encode(value)))


def fail(message: object) -> NoReturn:
    err.print(str(message), style="red")
    raise typer.Exit(UNUSABLE_INPUT)
