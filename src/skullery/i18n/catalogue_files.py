"""Reads and writes gettext's `.po` files."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

CATALOGUES = Path(__file__).parent / "catalogues"

# An entry as we write them: comments, and then two lines whose escapes mean what they do in JSON.
_TEXT = r'"[^"\\\n]*(?:\\["\\nt][^"\\\n]*)*"'
_ENTRY = re.compile(rf"\n*((?:#.*\n)*)msgid ({_TEXT}(?:\n{_TEXT})*)\nmsgstr ({_TEXT}(?:\n{_TEXT})*)\n")
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)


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
    entries = _plain_entries(file) or entries_in(file)
    return {each.source: each.translation for each in entries if each.translation and not each.is_stale}


def _plain_entries(file: Path) -> list[Entry]:
    """Without their notes. The first page waits for this, and Babel takes several times as long.

    Empty for a file that holds anything out of the ordinary, which is left to Babel.
    """
    try:
        text, entries, end = file.read_text("utf-8"), [], 0
    except (FileNotFoundError, UnicodeDecodeError):
        return []
    while found := _ENTRY.match(text, end):
        source, translation = (_unquoted(each) for each in found.group(2, 3))
        entries += [Entry(source, translation, (), bool(_FUZZY.search(found[1])))] if source else []
        end = found.end()
    return [] if text[end:].strip() else entries


def _unquoted(lines: str) -> str:
    text = lines.replace('"\n"', "")
    return json.loads(text, strict=False) if "\\" in text else text[1:-1]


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
