"""Tells which game and format a file is for, by its content and never by its name.

Each game's tools are imported only when a file calls for them, since a server starts without any.
"""

import re
from dataclasses import fields
from pathlib import Path

from skullery.library import Checked, Library, yaml_document
from skullery.library.checking import NO_CORRECTIONS, Corrections, check_document, refusal_of
from skullery.library.file_store import FileStore
from skullery.library.files import Unreadable, decode, refuse_if_large, refuse_if_saved_games
from skullery.library.media.finder import MediaFinder

_OUR_KIND = re.compile(
    r"""^["']?kind["']?\s*:|(^ *|[{,]\s*)["']?kind["']?\s*:\s*["']?(?i:deck|quest|adventure)\b""",
    re.MULTILINE,
)


def open_library(data_folder: Path, store: FileStore | None = None) -> Library:
    """A library that reads other tools' formats as well as our own."""
    return Library(data_folder, store, check_bytes, _for_its_editor)


def check_bytes(
    data: bytes,
    file_name: str,
    corrections: Corrections = NO_CORRECTIONS,
    media: MediaFinder | None = None,
) -> Checked:
    try:
        refuse_if_large(data)
        refuse_if_saved_games(data)
        if data.startswith(b"kind:"):
            return _check_ours(decode(data), media)
        from skullery.tools.dungeon import formats as maps
        from skullery.tools.dungeon.checking import check_map
        from skullery.tools.trivia import importing

        if deck := importing.check_undecoded(data, file_name, corrections, media):
            return deck
        text = decode(data)
        if _OUR_KIND.search(text):
            return _check_ours(text, media)
        if maps.recognises(text) and (imported := maps.read(text)):
            return check_map(imported, file_name)
        return importing.check_text(text, file_name, corrections, media)
    except Unreadable as error:
        return refusal_of(error)


def _check_ours(text: str, media: MediaFinder | None) -> Checked:
    from skullery.tools.trivia.formats.raw_cards import refuse_if_too_many_cards

    refuse_if_too_many_cards(text)
    return _for_its_editor(check_document(yaml_document.parse(text), media))


def _for_its_editor(checked: Checked) -> Checked:
    if checked.kind != "deck":
        return checked
    from skullery.tools.trivia.checking import CheckedDeck

    return CheckedDeck(**{each.name: getattr(checked, each.name) for each in fields(checked)})
