"""A data folder as one zip file. Unpacked, it is a data folder again."""  # not a message

import os
import secrets
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from skullery.engine.media import kind_of
from skullery.storage.data_folder import FILE_NAME
from skullery.storage.flushing import flush_file, name_if_free
from skullery.storage.sqlite.damage import Findings, Severity, examine, open_read_only
from skullery.storage.store import Damaged, StoreError


def copy_games(folder: Path, to_folder: Path) -> None:
    """The games at one moment, as one file, while a server may be writing them."""
    with open_read_only(folder) as source, closing(sqlite3.connect(to_folder / FILE_NAME)) as target:
        source.backup(target)


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)  # it holds every game's secrets


def back_up(folder: Path, library: Path, out: Path) -> Findings:
    """Writes `out` whole or not at all. Games that are damaged in part are copied as they are."""
    try:
        found = examine(folder, Severity.UNOPENABLE)
        if found.severity:
            raise Damaged(f"No backup was made, as the games in {folder} are damaged: {found.detail}.")
        finished = (path for path in sorted(library.rglob("*")) if not path.match(".*.part"))
        files = {path: path.relative_to(folder) for path in finished if path.is_file()}
        has_database = (folder / FILE_NAME).exists()
        if not (has_database or files):
            raise StoreError(f"There is nothing to back up in {folder}. Name the data folder with --data.")
        with tempfile.TemporaryDirectory() as scratch:
            if has_database:
                copy_games(folder, Path(scratch))
                found = examine(Path(scratch), Severity.HISTORY)
                files = {Path(scratch, FILE_NAME): Path(FILE_NAME)} | files
            _write(out, files)
    except FileExistsError:
        raise StoreError(f"{out} already exists, and a backup never replaces a file.") from None
    except OSError as error:
        raise StoreError(f"No backup was made. {error.filename or out}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise StoreError(f"No backup was made, as the games cannot be copied: {error}.") from None
    return found


def _write(out: Path, files: dict[Path, Path]) -> None:
    """Under another name, so that a power cut leaves nothing that looks like a backup."""
    if os.path.lexists(out):
        raise FileExistsError
    unfinished = out.with_name(f"{out.name}.{secrets.token_hex(8)}.part")
    try:
        file = open(unfinished, "xb", opener=_private)  # noqa: SIM115
    except OSError as error:
        raise OSError(error.errno, error.strerror) from None  # so that it is told of `out`
    try:
        with file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
                for path, name in files.items():
                    _add(archive, path, name)
            flush_file(file)
        if not name_if_free(unfinished, out):
            raise FileExistsError
    finally:
        unfinished.unlink(missing_ok=True)


def _add(archive: zipfile.ZipFile, path: Path, name: Path) -> None:
    try:
        archive.write(path, name, zipfile.ZIP_STORED if kind_of(f"media/{path.name}") else None)
    except FileNotFoundError:
        if path.name == FILE_NAME:  # any other is a library's file that has just been deleted
            raise
