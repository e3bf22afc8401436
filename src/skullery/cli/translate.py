# not a message
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from skullery.cli.common import fail, out
from skullery.engine.words import shortened

MOST_SHOWN = 30


def translate(
    folder: Annotated[Path, typer.Argument(help="A language's folder, named by its tag: it, pt-BR.")],
    update: Annotated[
        bool, typer.Option("--update", help="First add what is new, and mark what is stale.")
    ] = False,
) -> None:
    """Check a language's catalogues. It fails on a missing message, a wrong placeholder or a stale text."""
    from babel import Locale, UnknownLocaleError
    from babel.messages.pofile import PoFileError

    from skullery.tools.common import catalogues

    folder, wanted = folder.resolve(), catalogues.sources()
    try:
        Locale.parse(folder.name, sep="-")
    except (UnknownLocaleError, ValueError):
        fail(f"Name the folder by its language’s tag, such as it or pt-BR, not “{folder.name}”.")
    try:
        if update:
            catalogues.update(folder, wanted)
        faults = list(catalogues.faults(folder, wanted))
    except (OSError, LookupError, PoFileError, ValueError) as error:
        fail(f"{folder} cannot be used: {error}")
    for file, source, why in islice(faults, MOST_SHOWN):
        out.print(f"{file.relative_to(folder)}: “{shortened(source)}” {why}")
    if faults:
        fail(f"Faults: {len(faults):,}.")
    out.print("Every message is translated, and nothing is stale.")
