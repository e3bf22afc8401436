"""Turns the name that a file gives a picture or a sound into the name of a copy that is safe to show."""

from collections.abc import Callable
from functools import cached_property
from typing import get_args

from skullery.engine import Refused, joined, say
from skullery.engine.media import MediaKind, kind_of
from skullery.engine.words import shortened
from skullery.library import yaml_document
from skullery.library.errors import Unwritable
from skullery.library.files import MOST_BYTES, TOO_LARGE, decode
from skullery.library.media import store
from skullery.library.media.originals import Originals
from skullery.library.media.store import MediaStore

MOST_FILES_A_DECK = 5000
TOO_MUCH = say(
    "A deck holds at most {count, number} pictures and sounds, and {size} MB of them once they are shrunk. "
    "Split it into smaller decks.",
    count=MOST_FILES_A_DECK,
    size=store.MOST_BYTES_A_DECK // 1024**2,
)


def converted(data: bytes, kind: MediaKind) -> tuple[str, bytes]:
    """The name and the file to keep. The libraries are loaded only here, since they take a while."""
    if len(data) > MOST_BYTES:
        raise Refused(TOO_LARGE)
    if kind == "picture":
        from skullery.library.media import pictures

        made, suffix = pictures.converted(data)
    else:
        from skullery.library.media import sounds

        made, suffix = sounds.converted(data)
    if len(made) > store.MOST_FILE_BYTES:
        most = store.MOST_FILE_BYTES // 1024**2
        raise Refused(say("It is still larger than {most} MB once it is shrunk.", most=most))
    return store.name_for(made, suffix), made


class MediaFinder:
    """For the reading of one file. Unless it `keeps` what it makes, it writes nothing."""

    def __init__(
        self, kept: MediaStore | None = None, originals: Originals | None = None, *, keeps: bool = True
    ) -> None:
        self.originals = originals
        self.renamed: dict[str, str] = {}  # each original's name as it is written, and its copy's
        self.pointers: set[str] = set()
        self._kept, self._keeps = kept, keeps
        self._used: set[str] = set()
        self._refused: dict[tuple[str, MediaKind], Refused] = {}  # many cards may name one slow picture
        self._made: dict[str, int] = {}  # with their sizes
        self._bytes_used = 0

    @cached_property
    def _kept_size(self) -> Callable[[str], int]:
        return self._kept.sizes() if self._kept else lambda _: 0

    def _size(self, name: str) -> int:
        """0 for one that is neither kept nor made here."""
        return self._made.get(name) or self._kept_size(name)

    @property
    def is_stale(self) -> bool:
        return self.originals is not None and self.originals.has_changed

    def has(self, written: str) -> bool:
        is_kept = kind_of(written) and (self._size(written) or written in store.built_in())
        return bool(is_kept or (self.originals and self.originals.read(written)))

    def find(self, written: str, kind: MediaKind) -> str:
        """Raises `Refused`, with a sentence that names the file."""
        if kind == "picture" and store.built_in_name(written) in store.built_in():
            return store.built_in_name(written)
        if (known := self.renamed.get(written, written)) in self._used and kind_of(known) == kind:
            return known
        if len(self._used) >= MOST_FILES_A_DECK or self._bytes_used > store.MOST_BYTES_A_DECK:
            raise Refused(TOO_MUCH)
        if refused := self._refused.get((written, kind)):
            raise Refused(refused.message)
        try:
            name = self._name_of(written, kind)
        except Unwritable:
            raise
        except Refused as refusal:
            cannot = say("“{name}” cannot be used.", name=shortened(written))
            self._refused[written, kind] = Refused(joined([cannot, refusal.message]))
            raise self._refused[written, kind] from None
        if name not in self._used:
            self._used.add(name)
            self._bytes_used += self._size(name)
        if name != written:
            self.renamed[written] = name
        return name

    def refuse_if_too_many(self, names: set[str]) -> None:
        size = sum(self._size(name) for name in names)
        if len(names) > MOST_FILES_A_DECK or size > store.MOST_BYTES_A_DECK:
            raise Refused(TOO_MUCH)

    def with_new_names(self, file: bytes) -> bytes:
        """One of our files as it must be once it is parted from its originals."""
        if not self.renamed:
            return file
        return yaml_document.with_values(decode(file), get_args(MediaKind), self.renamed).encode()

    def _name_of(self, written: str, kind: MediaKind) -> str:
        is_ours = kind_of(written) == kind
        if is_ours and (self._size(written) or written in store.built_in()):
            return written
        if written.lower().startswith(("http:", "https:")):
            raise Refused(say("Skullery fetches nothing from the internet. Save the file beside the deck."))
        data = self.originals.read(written) if self.originals else None
        if data is None:
            raise Refused(say("It did not come with the deck. Put it in the deck’s folder, and zip that."))
        if is_ours and store.is_named_for(written, data):
            return self._keep(written, data)
        pointer = store.name_for(data, store.POINTER)
        self.pointers.add(pointer)
        if self._kept and self._size(pointer):
            name = (self._kept.read(pointer) or b"").decode(errors="replace")
            if kind_of(name) == kind and self._size(name):
                if self._keeps:
                    self._kept.touch(name)
                return name
        name = self._keep(*converted(data, kind))
        self._keep(pointer, name.encode())
        return name

    def _keep(self, name: str, data: bytes) -> str:
        if self._kept and self._keeps:
            self._kept.put(name, data)
        self._made[name] = len(data)
        return name
