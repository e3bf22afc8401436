"""Looks for damage in a folder's SQLite file, and changes nothing."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from skullery.engine import NOTHING, Message, joined, say, verbatim
from skullery.storage import migrations
from skullery.storage.data_folder import FILE_NAME, JOURNAL_NAME, LOG_NAME, USED_MARKER, size_of
from skullery.storage.packing import Garbled, unpack
from skullery.storage.store import StoreError

_SMALLEST_PAGE = 512
_NOT_DAMAGE = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL, sqlite3.SQLITE_NOMEM),
)
_LAST_STEP = "steps.rowid = (SELECT rowid FROM steps WHERE code = tables.code ORDER BY version DESC LIMIT 1)"


class Severity(IntEnum):
    NONE = 0
    HISTORY = 1  # an earlier step, a summary or a drawing; every game plays on
    GAMES = 2  # a table, campaign or character
    STRUCTURE = 3  # the file's own pages
    UNOPENABLE = 4


class Findings(NamedTuple):
    severity: Severity = Severity.NONE
    detail: Message = NOTHING  # it follows a colon, such as "the file is missing"
    has_games: bool = False


def cannot_open(path: Path, reason: Message | str) -> Message:
    return say("Skullery cannot open its saved games in {path}: {reason}.", path=str(path), reason=reason)


def open_read_only(folder: Path) -> closing[sqlite3.Connection]:
    """A connection that could write would fold the log into a damaged file, and delete it."""
    mode = "ro" if (folder / LOG_NAME).exists() else "ro&immutable=1"  # which makes no log
    return closing(sqlite3.connect(f"{(folder / FILE_NAME).resolve().as_uri()}?mode={mode}", uri=True))


def examine(folder: Path, least: Severity) -> Findings:
    """Finds the worst damage, ignoring any below `least`. A lower `least` takes longer."""
    size, has_log = size_of(folder / FILE_NAME), size_of(folder / LOG_NAME) > 0
    was_used = has_log or (folder / USED_MARKER).exists()
    if not (folder / FILE_NAME).exists():
        return Findings(Severity.UNOPENABLE, say("the file is missing")) if was_used else Findings()
    if size < _SMALLEST_PAGE:  # SQLite would take it for a new one, and delete its log
        if not was_used and (folder / JOURNAL_NAME).exists():
            return Findings()  # it was killed as it laid the file out
        return Findings(
            Severity.UNOPENABLE, say("the file is cut short") if size else say("the file is empty")
        )
    if_unreadable = Severity.UNOPENABLE
    try:
        with open_read_only(folder) as db:
            db.execute("BEGIN")
            if (layout := db.execute("PRAGMA user_version").fetchone()[0]) > len(migrations.STEPS):
                return Findings(has_games=True)  # only a newer Skullery can judge it
            if not has_log and size % db.execute("PRAGMA page_size").fetchone()[0]:
                return Findings(if_unreadable, say("the file is cut short"))
            if not layout:
                return Findings(if_unreadable, say("the file has been emptied, or is not Skullery’s"))
            has_tables = bool(db.execute("SELECT code, summary FROM tables").fetchall())
            if has_tables:  # or else, if it is damaged, it would open as an empty one
                if_unreadable = Severity.STRUCTURE
            if least <= if_unreadable and db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return Findings(if_unreadable, say("part of the file cannot be read"), has_games=True)
            has_games = has_tables or bool(db.execute("SELECT 1 FROM records").fetchone())
            for severity, search in ((Severity.GAMES, _damaged_games), (Severity.HISTORY, _damaged_history)):
                if least <= severity and (names := sorted(set(search(db)), key=str)):
                    detail = say(
                        "{parts} {count, plural, one {cannot be read} other {cannot be read}}",
                        parts=joined(names, ", "),
                        count=len(names),
                    )
                    return Findings(severity, detail, has_games)
            return Findings(has_games=has_games)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_DAMAGE:
            raise StoreError(cannot_open(folder, str(error))) from None
        return Findings(if_unreadable, verbatim(str(error)), True) if least <= if_unreadable else Findings()


def _unreadable(rows: Iterable[tuple[Any, Any]], read: Callable[[Any], object]) -> list[str]:
    names = []
    for name, data in rows:
        try:
            read(data)
        except (Garbled, TypeError, ValueError, msgspec.DecodeError):
            names.append(str(name))
    return names


def _damaged_games(db: sqlite3.Connection) -> Iterable[Message]:
    states = f"SELECT tables.code, state FROM tables LEFT JOIN steps ON {_LAST_STEP}"
    for query in (states, "SELECT code, data FROM blob_uses LEFT JOIN blobs USING (digest)"):
        yield from (say("table {code}", code=code) for code in _unreadable(db.execute(query), unpack))
    if _unreadable(db.execute("SELECT id, data FROM records"), msgspec.json.decode):
        yield say("a campaign or character")


def _damaged_history(db: sqlite3.Connection) -> Iterable[Message | str]:
    name = "'a step of table ' || code"  # not a message: only the terminal tells of these
    summaries = "SELECT 'the summary of table ' || code, summary FROM tables"
    return [
        *_unreadable(db.execute(f"SELECT {name}, state FROM steps"), unpack),
        *_unreadable(db.execute(f"SELECT {name}, events FROM steps"), msgspec.json.decode),
        *_unreadable(db.execute(f"SELECT {name}, action FROM steps"), msgspec.json.decode),
        *_unreadable(db.execute(summaries), msgspec.json.decode),
        *_unreadable(db.execute("SELECT 'a drawing', data FROM drawings"), unpack),
    ]
