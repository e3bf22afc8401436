"""Content as messages, so that each device is sent it in its own language. texts.py lists the sources."""

import re
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from ruamel.yaml import YAML

from skullery.engine import Message, joined, written, written_as
from skullery.engine.texts import as_list
from skullery.engine.words import stopped, with_article
from skullery.games.story.content.model import Card, Puzzle
from skullery.games.story.content.pieces import NAME_BLANK, Token
from skullery.games.story.content.texts import riddle_of

PartT = TypeVar("PartT")

_WORDS = {
    "name", "title", "text", "blurb", "guide", "aloud", "say", "by", "secret", "label", "reason", "recap",
    "do", "passed", "failed", "fail", "reply", "beaten", "gives_up", "warning", "foiled", "rescues", "ending",
    "front", "back", "hints", "wrong", "keys", "solution",
}  # fmt: skip
_FOR_THE_READER = ("also", "words")


def filled_in(text: str, name: Message | str) -> Message:
    """An adventure's own words, with the name in each of their blanks."""
    return _filled(text.strip(), text, "", name)


def _filled(words: str, source: str, part: str, name: Message | str) -> Message:
    if NAME_BLANK in words:
        return written_as(words.replace(NAME_BLANK, str(name)), source, part, name=name)
    return written_as(words, source, part) if part else written(words)


def as_sentence(source: str) -> Message:
    """A title or a label, with a full stop if it needs one."""
    return joined([written(source), stopped(source).removeprefix(source)], "")


def own_name(card: Card) -> Message:
    """Of a card that is `named`, as in the middle of a sentence."""
    return written_as(re.sub("^The ", "the ", card.name), card.name)  # not a message: its own article


def one_of(token: Token) -> Message:
    return written(token.name) if token.kind == "pet" else with_article(token.name)


@cache
def _ready_mades() -> set[tuple[str, str]]:
    """Each name and figure, read from the data file, since a saved character comes with no box."""
    text = files("skullery.games.story").joinpath("data/ready_mades.yaml").read_text("utf-8")
    return {(each["draft"]["name"], each["draft"]["figure"]) for each in YAML(typ="safe").load(text).values()}


def character_name(name: str, figure: str) -> Message | str:
    """A ready-made character's is translated. One that a player chose is not."""
    return written(name) if (name, figure) in _ready_mades() else name


def puzzle_words(puzzle: Puzzle, part: str, text: str, name: Message | str = NAME_BLANK) -> Message:
    """`text` is what the puzzle has as that part, such as "front" or "hint2"."""
    if puzzle.kind == "words":
        return _filled(text, riddle_of(puzzle).source, part, name)
    return _filled(text, text, "", name)


def numbered_words(puzzle: Puzzle, part: str, texts: tuple[str, ...]) -> tuple[Message, ...]:
    return tuple(puzzle_words(puzzle, f"{part}{number}", text) for number, text in enumerate(texts, 1))


def answers_of(puzzle: Puzzle) -> Message:
    return puzzle_words(puzzle, "answers", as_list(puzzle.answers))


def shown(part: PartT) -> PartT:
    """A copy that is only to be sent: its words are messages, which a device gets as the strings declared."""
    copy: PartT = _shown(part)
    return copy


def _shown(value: Any, *, is_words: bool = False) -> Any:
    if isinstance(value, str):
        # Its blank stays, whatever form a translation asks for.
        return _filled(value, value, "", NAME_BLANK) if is_words else value
    if isinstance(value, tuple):
        return tuple(_shown(each, is_words=is_words) for each in value)
    if isinstance(value, dict):
        return {key: _shown(each) for key, each in value.items()}
    if not isinstance(value, Struct):
        return value
    fields = {name: own for name in value.__struct_fields__ if (own := getattr(value, name))}
    changes = {name: _field(value, name, own) for name, own in fields.items()}
    return replace(value, **changes | (_riddle(value) if isinstance(value, Puzzle) else {}))


def _field(part: Struct, name: str, value: Any) -> Any:
    if name in _FOR_THE_READER:
        return ()
    if name == "examples":  # only the first is printed, but a translation comes as a whole list
        return (written_as(value[0], as_list(value)),)
    return _shown(value, is_words=name in _WORDS and not (name == "label" and isinstance(part, Card)))


def _riddle(puzzle: Puzzle) -> dict[str, Any]:
    sides = {
        part: puzzle_words(puzzle, part, getattr(puzzle, part)) for part in ("front", "back", "solution")
    }
    lists = {"hints": "hint", "wrong": "wrong", "keys": "key"}
    return sides | {name: numbered_words(puzzle, part, getattr(puzzle, name)) for name, part in lists.items()}
