"""A sentence for people, which each device is sent in its own language. See docs/messages.md."""

import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import blake2b
from typing import Any, TypeAlias

from skullery.engine.message_format import filler

Argument: TypeAlias = "Message | str | int | float"  # not a message. A `str` is never translated.

VERBATIM = -1
JOINED = 0
WRITTEN = ""  # the key of content that is shown just as its file has it
_DEEPEST = 8  # a saved one may come from a stranger's file, and each level can multiply its length


@cache
def key_of(template: str) -> int:
    return zlib.crc32(template.encode()) + 1


@lru_cache(maxsize=4096)
def key_of_content(source: str) -> str:
    """It is saved, so it can never change. Spacing is left out, since editors fold lines anew."""
    return blake2b(" ".join(source.split()).encode(errors="replace"), digest_size=8).hexdigest()


class Message:
    """`str` gives it untranslated. It is no `str` itself, so that mypy finds text that is not one."""

    __slots__ = ("_key", "_original", "_template", "arguments")

    def __init__(
        self, template: str, arguments: dict[str, Any], original: str | None, key: int | str
    ) -> None:
        self._template = template
        self.arguments = arguments
        self._original = original  # made when first needed, since nobody reads most of a simulation's
        self._key = key

    def __str__(self) -> str:
        if self._original is None:
            self._original = filler(self._template)(self.arguments)
        return self._original

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __bool__(self) -> bool:
        return self._original != ""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message | str) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    @property
    def key(self) -> int | str:
        """What a catalogue knows it by: a number for our own words, and `HASH` or `HASH.form` for content."""
        if self._template:
            return key_of(self._template)
        return key_of_content(str(self)) if self._key == WRITTEN else self._key

    def capitalised(self) -> "Message":
        if self._template[:1].isupper() or (original := with_capital(str(self))) == str(self):
            return self
        return Message(self._template, self.arguments, original, self.key)

    def saved(self) -> Any:
        """msgspec's `enc_hook` for what is stored. It has the text, so it outlives a change of template."""
        if self._template:
            return self._original or str(self), key_of(self._template), self.arguments
        if self._key == VERBATIM:
            return self._original
        return (self._original,) if self._key == WRITTEN else (self._original, self._key, self.arguments)

    @classmethod
    def from_saved(cls, data: Any, depth: int = 0) -> "Message":
        match data:
            case str():
                return verbatim(data)
            case [str(source)]:
                return written(source)
            case [str(original), int() | str(), dict()] if depth > _DEEPEST:
                return verbatim(original)
            case [str(original), int() | str() as key, dict(arguments)]:
                values = {
                    name: value if isinstance(value, str | int | float) else cls.from_saved(value, depth + 1)
                    for name, value in arguments.items()
                }
                return cls("", values, original, key)
        raise ValueError("Expected a message")


_NO_ARGUMENTS: dict[str, Any] = {}
NOTHING = Message("", _NO_ARGUMENTS, "", VERBATIM)


def say(template: str, /, **arguments: Argument) -> Message:
    """`template` is a literal in ICU MessageFormat, so that it can be extracted and translated."""
    return Message(template, arguments, None, VERBATIM)


def verbatim(text: str) -> Message:
    """What a player typed, such as a name or an answer. It is never translated."""
    return Message("", _NO_ARGUMENTS, text, VERBATIM) if text else NOTHING


player_name = lru_cache(maxsize=2048)(verbatim)  # the same few are in every update


def written(source: str) -> Message:
    """A text of a deck, quest or adventure, just as its file has it. A reader gets its translation."""
    return Message("", _NO_ARGUMENTS, source, WRITTEN) if source else NOTHING


def written_as(shown: str, source: str, form: str = "", /, **arguments: Argument) -> Message:
    """Content that is `shown` otherwise than its file has it: with its blanks filled, or as a plural."""
    key = f"{key_of_content(source)}.{form}" if form else key_of_content(source)
    return Message("", arguments, shown, key) if shown else NOTHING


def joined(parts: Iterable[Message | str | None], between: Message | str = " ") -> Message:
    """Whole sentences, or the items of a list, one after another. Empty parts are left out."""
    pieces = [piece for part in parts if part for piece in (between, part)][1:]
    if len(pieces) == 1 and isinstance(pieces[0], Message):
        return pieces[0]
    original = "".join(map(str, pieces))
    if all(isinstance(piece, str) for piece in pieces):
        return verbatim(original)
    return Message("", {str(place): piece for place, piece in enumerate(pieces)}, original, JOINED)


def with_capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Explained(Exception):
    """An error that people are told of."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def from_saved(shape: type, data: Any) -> Message:
    """msgspec's `dec_hook` for what is stored."""
    if shape is Message:
        return Message.from_saved(data)
    raise NotImplementedError(f"A {shape.__name__} cannot be loaded")
