"""A data folder as one zip file. Unpacked, it is a data folder again."""

import os
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from skullery.storage.sqlite import FILE_NAME
from skullery.storage.store import StoreError


def _snapshot(database: Path, copy: Path) -> bool:
    """The games at one moment, while a server may be writing them. Says whether the copy is sound."""
    source = sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)
    with closing(source), closing(sqlite3.connect(copy)) as target:
        source.backup(target)
        try:
            return bool(target.execute("PRAGMA quick_check").fetchone()[0] == "ok")
        except sqlite3.DatabaseError:
            return False


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)  # it holds every game's secrets


def back_up(folder: Path, library: Path, out: Path) -> bool:
    """Writes `out` whole or not at all. False if the games are damaged, though they are copied anyway."""
    try:
        files = {path: path.relative_to(folder) for path in sorted(library.rglob("*")) if path.is_file()}
        has_games = (folder / FILE_NAME).exists()
        if not (has_games or files):
            raise StoreError(f"There is nothing to back up in {folder}. Name the data folder with --data.")
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(scratch, FILE_NAME)
            is_sound = not has_games or _snapshot(folder / FILE_NAME, copy)
            _write(out, {copy: Path(FILE_NAME)} | files if has_games else files)
    except FileExistsError:
        raise StoreError(f"{out} already exists, and a backup never replaces a file.") from None
    except OSError as error:
        raise StoreError(f"No backup was made. {error.filename or out}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise StoreError(f"No backup was made, as the games cannot be copied: {error}.") from None
    return is_sound


def _write(out: Path, files: dict[Path, Path]) -> None:
    file = open(out, "xb", opener=_private)  # noqa: SIM115
    try:
        with file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
                for path, name in files.items():
                    archive.write(path, name)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        out.unlink()
        raise
