"""Tells Skullery's other files from decks, quests and adventures, so that a refusal can name them.

Only the start of a file is looked at, since a backup may be far too large to read.
"""

import re
import zlib
from typing import Literal, TypeAlias

from skullery.engine import Message, say

SavedKind: TypeAlias = Literal["table", "character", "backup", "database"]

ADVICE: dict[SavedKind, Message] = {
    "table": say(
        "This is a saved table, with its games. To open it, drop it on the library page, "
        "or import it under “Saved games” on the home page."
    ),
    "character": say(
        "This is a saved character. To bring it in, drop it on the library page, "
        "or import it under “Saved games” on the home page."
    ),
    "backup": say(
        "This is a backup of a whole Skullery. To put it in place, run “skullery restore FILE”. "
        "For one deck, quest or adventure, unzip it and take the file from its “library” folder."
    ),
    "database": say("This is Skullery’s database of saved games. It belongs in a data folder."),
}

_START_BYTES = 256 * 1024
_FIRST_NAME_IN_A_ZIP = 30  # its offset
_GZIP = 16 + zlib.MAX_WBITS


def _is_marked(text: bytes, mark: bytes) -> bool:
    is_json = text.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")
    return is_json and re.search(rb'"skullery"\s*:\s*"%s"' % mark, text) is not None


def kind_of(data: bytes) -> SavedKind | None:
    start = data[:_START_BYTES]
    if start.startswith(b"PK\x03\x04"):
        return (
            "backup" if start.startswith((b"skullery.sqlite3", b"library/"), _FIRST_NAME_IN_A_ZIP) else None
        )
    if start.startswith(b"SQLite format 3\0"):
        return "database" if b"blob_uses" in start else None
    try:
        return "table" if _is_marked(zlib.decompressobj(_GZIP).decompress(start, 200), b"table") else None
    except zlib.error:
        return "character" if _is_marked(start, b"character") else None
