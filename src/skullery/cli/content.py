# not a message
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from skullery.cli.common import (
    UNUSABLE_INPUT,
    AsJson,
    DatabaseUrl,
    DataFolder,
    err,
    opened_library,
    out,
    print_json,
)
from skullery.cli.places import data_folder
from skullery.cli.progress import progress_bar
from skullery.engine import NOTHING, Refused, verbatim
from skullery.engine.media import named_in
from skullery.library import Checked, Library, Problem, coverage, saving
from skullery.library.files import decode
from skullery.library.media import bundles
from skullery.library.media.store import MediaFolder
from skullery.tools.common.process_pool import ProcessPool
from skullery.tools.dungeon import generator
from skullery.tools.dungeon.building.calibration import TableRules
from skullery.tools.registry.formats import open_library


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
        table.add_row(*map(Text, (entry.kind, entry.name, str(entry.title), str(entry.summary))))
    out.print(table)


def check(
    file_or_name: Annotated[str, typer.Argument(help="A file, or a name from `skullery list`.")],
    as_json: AsJson = False,
    data: DataFolder = None,
) -> None:
    """Read a file and say what it holds and what is wrong with it. Writes nothing."""
    try:
        library = open_library(data_folder(data))
        library.keeps_media = False
        checked = library.check(file_or_name)
    except Refused as refusal:
        checked = Checked(None, None, [Problem(None, refusal.message)])
    report(checked, as_json)


def import_content(
    file: Annotated[
        Path,
        typer.Argument(help="A deck or map in a supported format, a quest or an adventure.", readable=False),
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="Write this new file, or .zip, instead of adding to the library.",
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(help="Let bots tune a map for this many heroes.")] = None,
    difficulty: Annotated[
        generator.Difficulty | None, typer.Option(help="How often bots win a tuned map.")
    ] = None,
    rules: Annotated[TableRules | None, typer.Option(help="The rules that a map is tuned for.")] = None,
    as_json: AsJson = False,
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Add a file to your library, or write it in Skullery’s format. Never overwrites a file."""
    saved, order = {}, None
    if players is not None or difficulty or rules:
        try:
            party = generator.QuestRequest.players if players is None else players
            order = generator.QuestRequest(
                "", players=party, difficulty=difficulty or "normal", rules=rules or "basic"
            )
        except Refused as refusal:
            raise typer.BadParameter(str(refusal)) from None
    try:
        with ExitStack() as stack:
            if output is not None:  # its media is made in a library of its own
                data, database = Path(stack.enter_context(TemporaryDirectory())), None
            library = stack.enter_context(opened_library(data, database))
            original, file_name, checked = library.check_path(file)
            content = checked.to_save(original) if checked.game else b""
            if checked.game and order:
                with ProcessPool() as pool, progress_bar() as progress:
                    made = generator.tune_map(decode(original), checked.title, order, pool, progress)
                content = made.text.encode()
                checked.notes.append(made.verdict)
            if checked.game and output:
                saved = _write(content, output, library)
            elif checked.game:
                name = library.add(content, file_name)
                saved = {"name": name} | ({} if database else {"path": str(library.folder / f"{name}.yaml")})
    except Refused as refusal:
        checked = Checked(None, None, [Problem(None, refusal.message)])
    report(checked, as_json, **saved)
    if not as_json:
        out.print(f"Written to {output}." if output else f"It is in your library as “{saved['name']}”.")


def _write(content: bytes, output: Path, library: Library) -> dict[str, str]:
    if output.suffix.lower() == ".zip":
        content = bundles.packed(content, f"{output.stem}.yaml", library.store.media)
    if saving.write_to_first_free([output], content) is None:
        raise Refused(verbatim(f"{output} already exists. Choose another name, or delete it first."))
    for name in named_in(content) if output.suffix.lower() != ".zip" else ():
        if (media := library.store.media.read(name)) is not None:
            MediaFolder(output.parent).put(name, media)
    return {"path": str(output)}


def report(checked: Checked, as_json: bool, **saved: str) -> None:
    for problem in checked.problems:
        err.print(str(problem))
    sentence, figures = checked.game.describe_content() if checked.game else (NOTHING, {})
    if translated := coverage.own_translations(checked.game) if checked.game else {}:
        figures |= {"translations": translated}
    if as_json:
        understood = {"format": checked.format, "notes": checked.notes} if checked.format else {}
        print_json({"kind": checked.kind, "problems": checked.problems, **understood, **saved, **figures})
    elif checked.game:
        count = len(checked.problems)
        problems = "1 problem" if count == 1 else f"{count or 'No'} problems"
        out.print(f"{checked.game.content.title} ({checked.kind}). {sentence} {problems}.")
        for tag, counts in translated.items():
            out.print(f"Translations into “{tag}”: {counts['fresh']} in use, {counts['stale']} stale.")
        if checked.format:
            language = f", in the language “{figures['language']}”" if "language" in figures else ""
            out.print(" ".join([f"Read as {checked.format}{language}.", *map(str, checked.notes)]))
    if checked.game is None:
        raise typer.Exit(UNUSABLE_INPUT)
