# not a message
"""Puts a backup in place, whole or not at all. What was there is set aside, and never deleted."""

import filecmp
import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from skullery.storage.backups.backup import copy_games
from skullery.storage.backups.daily_backups import daily_backups
from skullery.storage.backups.unpacking import unpack_backup
from skullery.storage.data_folder import FILE_NAME, JOURNAL_NAME, LIBRARY, LOG_NAME, USED_MARKER, lock_folder
from skullery.storage.flushing import flush_file, flush_parent_folder, make_folder, move_durably
from skullery.storage.migrations import refuse_if_newer
from skullery.storage.sqlite.damage import Findings, Severity, examine
from skullery.storage.store import StoreError

# The database goes first, so that a restore that is killed never leaves it without its log.
_SET_ASIDE = (FILE_NAME, LOG_NAME, JOURNAL_NAME, f"{FILE_NAME}-shm")
_BEING_SET_ASIDE = "set-aside-unfinished"
_BEING_COPIED = ".restoring.part"


class Restored(NamedTuple):
    findings: Findings  # in the backup
    set_aside: Path | None
    renamed: list[Path]  # the backup's library files whose names were taken


@contextmanager
def _locked_transaction(folder: Path, nothing_done: str) -> Iterator[ExitStack]:
    """Holds the folder's lock. Each change puts on the stack what undoes it, in case a later one fails."""
    try:
        make_folder(folder, 0o700)
        lock = lock_folder(folder)
        try:
            with ExitStack() as undo:
                yield undo
                undo.pop_all()
        finally:
            lock.release()
    except OSError as error:
        raise StoreError(f"{nothing_done} {error.filename or folder}: {error.strerror}.") from None


def restore(source: Path, folder: Path) -> Restored:
    with tempfile.TemporaryDirectory() as scratch:
        backup = Path(scratch, "unpacked")
        findings = _unpack_and_check(source, backup, Path(scratch))
        with _locked_transaction(folder, "Nothing was restored.") as undo:
            here = examine(folder, Severity.GAMES)
            if here.has_games and not here.severity:
                raise StoreError(
                    f"{folder} already holds games, so nothing was restored. "
                    "Name an empty folder with --data, and start Skullery with the same --data."
                )
            renamed, set_aside = _add_library(backup / LIBRARY, folder / LIBRARY, undo), None
            if (backup / FILE_NAME).exists():
                games = _copy_beside(Path(scratch, FILE_NAME), folder / FILE_NAME, undo)
                set_aside = _set_aside(folder, undo)
                _move(games, folder / FILE_NAME, undo)
                (folder / USED_MARKER).touch()
            return Restored(findings, set_aside, renamed)


def start_afresh(folder: Path) -> Path | None:
    """If the database cannot be opened, moves it to a new folder and returns that."""
    with _locked_transaction(folder, "Nothing was set aside.") as undo:
        if not examine(folder, Severity.UNOPENABLE).severity:
            return None
        set_aside = _set_aside(folder, undo)
        (folder / USED_MARKER).unlink(missing_ok=True)
        flush_parent_folder(folder / USED_MARKER)
        return set_aside


def _unpack_and_check(source: Path, backup: Path, games_folder: Path) -> Findings:
    """Leaves the games in `games_folder` as one file, with any log folded in."""
    try:
        backup.mkdir()
        unpack_backup(source, backup)
        findings = examine(backup, Severity.HISTORY)
        if findings.severity >= Severity.STRUCTURE:
            raise StoreError(f"The games in {source} are damaged: {findings.detail}. Try an older backup.")
        if (backup / FILE_NAME).exists():
            copy_games(backup, games_folder)
            refuse_if_newer(games_folder / FILE_NAME, source)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"{source} cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    return findings


def _move(path: Path, to: Path, undo: ExitStack) -> None:
    move_durably(path, to)
    undo.callback(move_durably, to, path)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        make_folder(folder)
        undo.callback(folder.rmdir)


def _copy_beside(path: Path, place: Path, undo: ExitStack) -> Path:
    """A copy that is safely on the disk, and needs only to be renamed."""
    unfinished = place.with_name(_BEING_COPIED)
    undo.callback(unfinished.unlink, missing_ok=True)
    with path.open("rb") as original, unfinished.open("wb") as copy:
        shutil.copyfileobj(original, copy)
        flush_file(copy)
    return unfinished


def _add_library(saved: Path, library: Path, undo: ExitStack) -> list[Path]:
    renamed = []
    for file in sorted(path for path in saved.rglob("*") if path.is_file()):
        place = wanted = library / file.relative_to(saved)
        for number in count(1):
            if not os.path.lexists(place):
                _make_folder(place.parent, undo)
                _move(_copy_beside(file, place, undo), place, undo)
                renamed += [place] if place != wanted else []
                break
            if place.is_file() and filecmp.cmp(file, place, shallow=False):
                break
            place = wanted.with_stem(f"{wanted.stem}-restored{f'-{number}' if number > 1 else ''}")
    return renamed


def _set_aside(folder: Path, undo: ExitStack) -> Path | None:
    """It goes on from where a power cut stopped it, so that a database and its log stay together."""
    names, aside = [name for name in _SET_ASIDE if os.path.lexists(folder / name)], folder / _BEING_SET_ASIDE
    if any(os.path.lexists(aside / name) for name in names):
        _give_a_date(aside, undo)
    if not (names or aside.is_dir()):
        return None
    _make_folder(aside, undo)
    for newest in daily_backups(folder)[:1]:  # or the games that come next would push it out
        if not (copy := aside / newest.name).exists():
            try:
                _move(_copy_beside(newest, copy, undo), copy, undo)
            except OSError:  # a full disk needs what room there is for the restore
                copy.with_name(_BEING_COPIED).unlink(missing_ok=True)
    for name in names:
        _move(folder / name, aside / name, undo)
    return _give_a_date(aside, undo)


def _give_a_date(aside: Path, undo: ExitStack) -> Path:
    name = time.strftime("set-aside-%Y-%m-%d-%H%M%S")
    places = (aside.with_name(f"{name}{f'-{number}' if number > 1 else ''}") for number in count(1))
    _move(aside, place := next(place for place in places if not os.path.lexists(place)), undo)
    return place
