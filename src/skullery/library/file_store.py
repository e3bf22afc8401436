"""Where the user's own files are kept."""

import contextlib
import hashlib
import os
import re
import threading
from collections.abc import Hashable, Iterator
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple, Protocol

from skullery.engine import say
from skullery.library import saving
from skullery.library.errors import Unwritable
from skullery.library.files import Unreadable, read_bytes
from skullery.library.media.store import MediaFolder, MediaStore
from skullery.storage.flushing import make_folder, move_durably

DELETED = "deleted"  # the folder that keeps deleted and replaced files
UNREADABLE = "unreadable"  # stands for the revision of such a file, which can still be listed and deleted


def revision_of(data: bytes) -> str:
    """A revision names the bytes, so an edit made by hand changes it too."""
    return hashlib.sha256(data).hexdigest()[:32]


class Stored(NamedTuple):
    size: int
    stamp: Hashable  # it changes whenever the file does, and sometimes when it does not


class OldVersion(NamedTuple):
    """A copy of a file that was deleted or replaced."""

    name: str
    revision: str
    kept_at: float


# Windows takes `con.yaml` for the console. Such a name is taken everywhere, since a backup may move there.
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


class FileStore(Protocol):
    """Any thread may call these. A write is whole or not at all, and raises `Unwritable` if it fails."""

    @property
    def media(self) -> MediaStore: ...

    def listed(self) -> dict[str, Stored]:
        """In order of name. It reads no file."""

    def ends(self, name: str, size: int) -> tuple[bytes, bytes] | None:
        """The first and the last bytes of a file that has so many. None if they cannot be had."""

    def read(self, name: str) -> bytes | None:
        """None if there is no such file. Raises `Unreadable` if there is, but it cannot be had."""

    def create(self, name: str, data: bytes) -> bool:
        """False if the name is taken by anything but these very bytes."""

    def replace(self, name: str, data: bytes, revision: str) -> bool:
        """False unless the file is at that revision."""

    def delete(self, name: str, revision: str) -> bool:
        """False unless the file is at that revision. A copy is kept."""

    def keep(self, name: str, revision: str) -> bool:
        """Keeps a copy, and leaves the file. False unless it is at that revision."""

    def kept(self) -> list[OldVersion]:
        """The newest first."""

    def read_kept(self, copy: OldVersion) -> bytes | None:
        """`copy` is one that `kept` gave. None if it has gone since."""


class FolderStore:
    """`NAME.yaml` files. A name is looked up among those that are there, so none can reach outside."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.media = MediaFolder(folder)
        self._writing = threading.Lock()

    def _paths(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self._folder.glob("*.yaml")) if path.is_file()}

    def listed(self) -> dict[str, Stored]:
        found = {}
        for name, path in self._paths().items():
            with contextlib.suppress(FileNotFoundError):
                status = path.stat()
                stamp = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
                found[name] = Stored(status.st_size, stamp)
        return found

    def ends(self, name: str, size: int) -> tuple[bytes, bytes] | None:
        with contextlib.suppress(KeyError, OSError), self._paths()[name].open("rb") as file:
            head = file.read(size)
            file.seek(-size, os.SEEK_END)
            return head, file.read()
        return None

    def read(self, name: str) -> bytes | None:
        path = self._paths().get(name)
        return read_bytes(path) if path else None

    def create(self, name: str, data: bytes) -> bool:
        if name != saving.slug(name):
            raise Unwritable(say("A new name may hold only letters, digits and hyphens."))
        if _WINDOWS_DEVICE.fullmatch(name):
            return False
        with self._writing:
            return saving.write_to_first_free([self._folder / f"{name}.yaml"], data) is not None

    def replace(self, name: str, data: bytes, revision: str) -> bool:
        with self._changing(name, revision) as path:
            if path:
                saving.write_over(path, data)
            return path is not None

    def delete(self, name: str, revision: str) -> bool:
        with self._changing(name, revision) as path:
            if path:
                place = self._free_place_to_keep(name)
                move_durably(path, place)
                with contextlib.suppress(OSError):
                    os.utime(place)  # the list of copies is in the order that they were kept
            return path is not None

    def keep(self, name: str, revision: str) -> bool:
        with self._changing(name, revision) as path:
            if path:
                saving.write_over(self._free_place_to_keep(name), path.read_bytes())
            return path is not None

    def _free_place_to_keep(self, name: str) -> Path:
        make_folder(self._folder / DELETED)
        names = chain([name], (f"{name}-{number}" for number in count(2)))
        places = (self._folder / DELETED / f"{each}.yaml" for each in names)
        return next(place for place in places if not os.path.lexists(place))

    def kept(self) -> list[OldVersion]:
        paths = (path for path in (self._folder / DELETED).glob("*.yaml") if path.is_file())
        copies = (OldVersion(path.stem, _revision_at(path), path.stat().st_mtime) for path in paths)
        readable = (copy for copy in copies if copy.revision != UNREADABLE)
        return sorted(readable, key=lambda copy: copy.kept_at, reverse=True)

    def read_kept(self, copy: OldVersion) -> bytes | None:
        try:
            return read_bytes(self._folder / DELETED / f"{copy.name}.yaml")
        except Unreadable:
            return None

    @contextlib.contextmanager
    def _changing(self, name: str, revision: str) -> Iterator[Path | None]:
        with self._writing:
            path = self._paths().get(name)
            try:
                yield path if path and _revision_at(path) == revision else None
            except OSError as error:
                raise Unwritable(
                    say("{path} cannot be changed: {reason}.", path=str(path), reason=str(error.strerror))
                ) from None


def _revision_at(path: Path) -> str:
    try:
        return revision_of(read_bytes(path))
    except Unreadable:
        return UNREADABLE
