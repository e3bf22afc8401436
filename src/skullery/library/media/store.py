"""Where pictures and sounds are kept, by name."""

import hashlib
import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Protocol

from skullery.engine import say
from skullery.engine.media import MEDIA_NAME
from skullery.games.registry import GAMES
from skullery.library import saving
from skullery.library.errors import Unwritable
from skullery.storage.flushing import flush_parent_folder, make_folder

FOLDER = "media"
MOST_FILE_BYTES = 3 * 1024**2  # of one that is kept
MOST_BYTES_A_DECK = 75 * 1024**2
MEDIA_TYPES = {"webp": "image/webp", "mp3": "audio/mpeg", "m4a": "audio/mp4"}

# Named by the hash of an original, it holds the name of what was made of that, so that it is made once.
POINTER = "from"
_STORED = re.compile(rf"{MEDIA_NAME.pattern}|{FOLDER}/[0-9a-f]{{32}}\.{POINTER}")


def name_for(data: bytes, suffix: str) -> str:
    return f"{FOLDER}/{hashlib.sha256(data).hexdigest()[:32]}.{suffix}"


def is_named_for(name: str, data: bytes) -> bool:
    suffix = name.rpartition(".")[2]
    return suffix in MEDIA_TYPES and len(data) <= MOST_FILE_BYTES and name == name_for(data, suffix)


def built_in_name(written: str) -> str:
    """It does not follow the pixels, so that saves still find a picture that a later version redraws."""
    return name_for(written.encode(), "webp")


@cache
def built_in() -> dict[str, Path]:
    """A file names `pictures/owl.webp`, in a game's content folder, as `built-in/owl`."""
    folders = (Path(__file__).parents[2] / "games" / game / "content" / "pictures" for game in GAMES)
    paths = (path for folder in folders for path in folder.glob("*.webp"))
    return {built_in_name(f"built-in/{path.stem}"): path for path in paths}


class MediaStore(Protocol):
    """Any thread may call these. A write raises `Unwritable` if it fails."""

    def listed(self) -> dict[str, float]:
        """Each name, and when it was last touched."""

    def sizes(self) -> Callable[[str], int]:
        """A look-up for the reading of one deck. It gives 0 for a name that is not kept."""

    def read(self, name: str) -> bytes | None: ...

    def put(self, name: str, data: bytes) -> None: ...

    def touch(self, name: str) -> None:
        """Spares it the next sweeps, as a new one is spared."""

    def delete(self, name: str, untouched_since: float) -> None: ...


def read_media(store: MediaStore, name: str) -> bytes | None:
    if name in built_in():
        return built_in()[name].read_bytes()
    return store.read(name) if MEDIA_NAME.fullmatch(name) else None


class MediaFolder:
    """The `media` folder beside decks. A file there that is not named by its hash is the user's own."""

    def __init__(self, decks: Path) -> None:
        self._decks = decks

    def listed(self) -> dict[str, float]:
        found = {}
        for path in (self._decks / FOLDER).glob("*"):
            if _STORED.fullmatch(name := f"{FOLDER}/{path.name}"):
                with suppress(OSError):
                    found[name] = path.stat().st_mtime
        return found

    def sizes(self) -> Callable[[str], int]:
        return cache(self._size_of)

    def _size_of(self, name: str) -> int:
        with suppress(OSError):
            return (self._decks / name).stat().st_size if _STORED.fullmatch(name) else 0
        return 0

    def read(self, name: str) -> bytes | None:
        with suppress(OSError):
            return (self._decks / name).read_bytes()
        return None

    def put(self, name: str, data: bytes) -> None:
        path = self._decks / name
        if self.read(name) == data:
            flush_parent_folder(path)  # whoever put it there may not have got that far
            return self.touch(name)
        try:
            make_folder(path.parent)
            if path.suffix == f".{POINTER}":
                path.write_bytes(data)  # one that a power cut spoils points at nothing
            else:
                saving.write_over(path, data)
        except OSError as error:
            raise Unwritable(
                say("{path} cannot be written: {reason}.", path=str(path), reason=str(error.strerror))
            ) from None

    def touch(self, name: str) -> None:
        with suppress(OSError):
            os.utime(self._decks / name)

    def delete(self, name: str, untouched_since: float) -> None:
        path = self._decks / name
        with suppress(OSError):
            is_ours = path.suffix == f".{POINTER}" or is_named_for(name, path.read_bytes())
            if is_ours and path.stat().st_mtime < untouched_since:
                path.unlink()
