"""The notes of an Anki package: a zip that holds an SQLite database."""

import io
import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from typing import NamedTuple
from zipfile import ZipFile

from skullery.engine import Refused
from skullery.tools.trivia.formats.containers import archives
from skullery.tools.trivia.formats.raw_cards import MOST_QUESTIONS, limit
from skullery.zstd import zstd

# The newest is first. Beside it, the oldest holds only a note that asks for a newer Anki.
DATABASES = ("collection.anki21b", "collection.anki21", "collection.anki2")
_MOST_STEPS = 5000  # of 10,000 instructions each


class NoteType(NamedTuple):
    fields: list[str]
    front: str  # the templates of its first card
    back: str


class Note(NamedTuple):
    fields: list[str]  # as HTML
    type: NoteType
    deck: str


def _unpacked(archive: ZipFile, name: str) -> bytes:
    """In the newest layout, each file is compressed again."""
    if DATABASES[0] not in archive.NameToInfo:
        return archive.read(name)
    return archives.unpacked(zstd.ZstdFile(io.BytesIO(archive.read(name))))


def media_in(archive: ZipFile) -> dict[str, Callable[[], bytes]]:
    """Each file's name, and the call that reads it. The zip has it under its place in a list."""

    def read(place: str) -> bytes:
        try:
            return _unpacked(archive, place)
        except Exception:
            raise Refused(archives.DAMAGED) from None

    if "media" not in archive.NameToInfo:
        return {}
    listing = _unpacked(archive, "media")
    if DATABASES[0] in archive.NameToInfo:
        names = {str(at): _two_texts(entry)[0] for at, (_, entry) in enumerate(_leading_fields(listing))}
    else:
        names = json.loads(listing or "{}")
    return {str(name): partial(read, place) for place, name in names.items()}


def notes_in(archive: ZipFile) -> list[Note]:
    name = next(name for name in DATABASES if name in archive.namelist())
    data = _unpacked(archive, name)
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(data[:18] + b"\1\1" + data[20:])  # one in memory cannot have a write-ahead log
        database.create_collation("unicase", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower()))
        database.text_factory = lambda text: text.decode(errors="replace")
        # The file could define a view, a column or a tree that never ends.
        steps = count()
        database.set_progress_handler(lambda: next(steps) > _MOST_STEPS, 10_000)
        database.set_authorizer(_only_plain_reading)
        database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, len(data))
        types, decks = _types_and_decks(database)
        homes = dict(database.execute("SELECT nid, did FROM cards")) if "cards" in _tables(database) else {}
        notes, size = [], 0
        for number, kind, fields in database.execute(
            "SELECT id, mid, flds FROM notes LIMIT ?", [MOST_QUESTIONS + 1]
        ):
            if (size := size + len(fields)) > len(data):
                raise archives.too_large(size)
            deck = decks.get(homes.get(number, 0), "").replace("\x1f", "::")
            notes.append(Note(fields.split("\x1f"), types.get(kind, NoteType([], "", "")), deck))
    limit(len(notes))
    return notes


def _only_plain_reading(
    action: int, table: str | None, column: str | None, _: str | None, view: str | None
) -> int:
    return (
        sqlite3.SQLITE_OK
        if action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ) and not view
        else sqlite3.SQLITE_DENY
    )


def _tables(database: sqlite3.Connection) -> set[str]:
    return {name for (name,) in database.execute("SELECT name FROM sqlite_master")}


def _types_and_decks(database: sqlite3.Connection) -> tuple[dict[int, NoteType], dict[int, str]]:
    if "notetypes" in _tables(database):
        configs = database.execute("SELECT ntid, config FROM templates WHERE ord = 0")
        types = {kind: NoteType([], *_two_texts(config)) for kind, config in configs}
        for kind, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            types[kind].fields.append(name)
        return types, dict(database.execute("SELECT id, name FROM decks"))
    if "col" not in _tables(database):
        return {}, {}
    row = database.execute("SELECT * FROM col")
    settings = dict(zip((column[0] for column in row.description), row.fetchone() or (), strict=False))
    models, decks = (json.loads(settings.get(name) or "{}") for name in ("models", "decks"))
    types = {}
    for kind, model in models.items():
        first = (model.get("tmpls") or [{}])[0]
        types[int(kind)] = NoteType(
            [each["name"] for each in model.get("flds", ())], first.get("qfmt", ""), first.get("afmt", "")
        )
    return types, {int(number): deck["name"] for number, deck in decks.items()}


def _two_texts(message: bytes) -> tuple[str, str]:
    texts = {tag: data.decode(errors="replace") for tag, data in _leading_fields(message)}
    return texts.get(b"\x0a", ""), texts.get(b"\x12", "")


def _leading_fields(message: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Fields 1 and 2 of a protocol buffer, each with its tag, for as long as they are texts or messages."""
    stream = io.BytesIO(message)
    while (tag := stream.read(1)) in (b"\x0a", b"\x12"):
        size = 0
        for shift in range(0, 28, 7):
            (byte,) = stream.read(1)
            size |= (byte & 0x7F) << shift
            if byte < 0x80:
                break
        yield tag, stream.read(size)
