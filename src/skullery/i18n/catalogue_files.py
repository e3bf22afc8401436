"""Reads and writes gettext's `.po` files."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

CATALOGUES = Path(__file__).parent / "catalogues"


class Entry(NamedTuple):
    source: str
    translation: str = ""
    notes: tuple[str, ...] = ()  # for the translator
    is_stale: bool = False  # it was made for other words


def entries_in(file: Path) -> list[Entry]:
    from babel.messages.pofile import read_po  # English needs none of Babel

    if not file.exists():
        return []
    with file.open("rb") as lines:
        return [
            Entry(
                str(each.id),
                str(each.string or ""),
                (*dict.fromkeys(name for name, _ in each.locations), *each.auto_comments),
                each.fuzzy,
            )
            for each in read_po(lines)
            if each.id
        ]


def translations_in(file: Path) -> dict[str, str]:
    return {
        each.source: each.translation for each in entries_in(file) if each.translation and not each.is_stale
    }


def write_entries(file: Path, entries: Iterable[Entry]) -> None:
    from babel.messages import Catalog
    from babel.messages.pofile import write_po

    catalogue = Catalog(fuzzy=False)
    for each in entries:
        message = catalogue.add(each.source, each.translation, auto_comments=each.notes)
        message.flags = {"fuzzy"} if each.is_stale else set()
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as out:
        out.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n')
        write_po(out, catalogue, width=0, omit_header=True)
