from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from skullery.cli.common import (
    UNUSABLE_INPUT,
    AsJson,
    DatabaseUrl,
    DataFolder,
    data_folder,
    err,
    opened_library,
    out,
    print_json,
)
from skullery.engine import Refused
from skullery.engine.words import counted
from skullery.library import Checked, Library, Problem, check_bytes, saving
from skullery.library.checking import refusal_of
from skullery.library.files import Unreadable, read_bytes


def list_content(as_json: AsJson = False, data: DataFolder = None, database: DatabaseUrl = None) -> None:
    """List the built-in content and your own."""
    with opened_library(data, database) as library:
        entries, unplayable = library.entries(), library.unplayable()
    for name, checked in unplayable.items():
        where = f"“{name}”" if database else f"{library.folder / name}.yaml"
        err.print(f"{where} cannot be played. {checked.problems[0]}")
    if as_json:
        print_json(entries)
        return
    table = Table("Kind", "Name", "Title", "Holds", box=None)
    for entry in entries:
        table.add_row(*map(Text, (entry.kind, entry.name, entry.title, entry.summary)))
    out.print(table)


def check(
    file_or_name: Annotated[str, typer.Argument(help="A file, or a name from `skullery list`.")],
    as_json: AsJson = False,
    data: DataFolder = None,
) -> None:
    """Read a file and say what it holds and what is wrong with it. Writes nothing."""
    try:
        checked = Library(data_folder(data)).check(file_or_name)
    except Refused as refusal:
        checked = Checked(None, None, [Problem(None, str(refusal))])
    report(checked, as_json)


def import_content(
    file: Annotated[
        Path,
        typer.Argument(help="A deck or map in a supported format, a quest or an adventure.", readable=False),
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Write this new file instead of adding to the library."),
    ] = None,
    as_json: AsJson = False,
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Add a file to your library, or write it in Skullery’s format. Never overwrites a file."""
    saved = {}
    try:
        original = read_bytes(file)
        checked = check_bytes(original, file.name)
        if checked.game:
            saved = _save(checked.to_save(original), file.name, output, data, database)
    except Unreadable as error:
        checked = refusal_of(error)
    except Refused as refusal:
        checked = Checked(None, None, [Problem(None, str(refusal))])
    report(checked, as_json, **saved)
    if not as_json:
        out.print(f"Written to {output}." if output else f"It is in your library as “{saved['name']}”.")


def _save(
    content: bytes, file_name: str, output: Path | None, data: Path | None, database: str | None
) -> dict[str, str]:
    if output is None:
        with opened_library(data, database) as library:
            name = library.add(content, file_name)
        return {"name": name} | ({} if database else {"path": str(library.folder / f"{name}.yaml")})
    if saving.write_to_first_free([output], content) is None:
        raise Refused(f"{output} already exists. Choose another name, or delete it first.")
    return {"path": str(output)}


def report(checked: Checked, as_json: bool, **saved: str) -> None:
    for problem in checked.problems:
        err.print(str(problem))
    sentence, figures = checked.game.describe_content() if checked.game else ("", {})
    if as_json:
        understood = {"format": checked.format, "notes": checked.notes} if checked.format else {}
        print_json({"kind": checked.kind, "problems": checked.problems, **understood, **saved, **figures})
    elif checked.game:
        problems = counted(len(checked.problems), "problem") if checked.problems else "No problems"
        out.print(f"{checked.game.content.title} ({checked.kind}). {sentence} {problems}.")
        if checked.format:
            out.print(" ".join([f"Read as {checked.format}.", *checked.notes]))
    if checked.game is None:
        raise typer.Exit(UNUSABLE_INPUT)
