"""Puts files on the disk itself, so that a power cut cannot undo them."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":  # where a plain fsync leaves the data in the drive's cache
        import fcntl

        with suppress(OSError):  # some drives, such as shared ones, do not offer it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def flush_file(file: BinaryIO) -> None:
    file.flush()
    _flush(file.fileno())


def flush_parent_folder(path: Path) -> None:
    """Makes a new file or a rename durable. Windows and some drives cannot flush a folder."""
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _flush(folder)
        finally:
            os.close(folder)


def replace_durably(unfinished: Path, path: Path) -> Path:
    """Renames a closed file. After a power cut, `path` holds either all of it or what it held before."""
    with unfinished.open("rb+") as file:
        flush_file(file)
    unfinished.replace(path)
    flush_parent_folder(path)
    return path


def move_durably(path: Path, to: Path) -> None:
    path.rename(to)
    flush_parent_folder(to)  # first, so that the file is never in neither folder
    if path.parent != to.parent:
        flush_parent_folder(path)


def name_if_free(unfinished: Path, path: Path) -> bool:
    """Gives a flushed file its name, unless that is taken. The caller removes `unfinished`, if it is left."""
    try:
        path.hardlink_to(unfinished)  # unlike a rename, this fails if the name has just been taken
    except OSError:
        if os.path.lexists(path):
            return False
        unfinished.rename(path)  # some drives have no links
    flush_parent_folder(path)
    return True


def make_folder(folder: Path, mode: int = 0o777) -> None:
    """With its parents. Until its own name is flushed, a power cut can take all that is saved in it."""
    if folder.parent != folder and not folder.parent.exists():
        make_folder(folder.parent)
    folder.mkdir(mode, exist_ok=True)
    flush_parent_folder(folder)  # even if it was there, since whoever made it may not have got that far
