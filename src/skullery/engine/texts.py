"""What content offers for translation, and how a translation is written. See docs/translating.md."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from skullery.engine.message import Message, written_as

BETWEEN_ITEMS = " | "

_FORM = re.compile(r"^@([a-z][a-z0-9_]*) +", re.MULTILINE)

# noun: bare, as "Orc", and sentences give it an article. name: it stands in a sentence as it is.
# list: any number of items. group: parts that are translated together or not at all.
TextKind: TypeAlias = Literal["text", "noun", "name", "list", "group"]

# A file's own: for each language's tag, each source text's translation.
OwnTranslations: TypeAlias = Mapping[str, Mapping[str, str]]


class Text(NamedTuple):
    source: str
    place: str  # for the translator, in the file's own words: "kitchen › search › say"
    kind: TextKind = "text"


def code_of(language: str) -> str:
    """“en” for “en-GB”."""
    return language.partition("-")[0].lower()


def forms_in(translation: str) -> dict[str, str]:
    """A line such as `@plural Orks` starts a form. What comes before the first has the name ""."""
    main, *rest = _FORM.split(translation)
    forms = {name: text.strip() for name, text in zip(rest[::2], rest[1::2], strict=True)}
    return {"": main.strip() if forms else main} | forms


def as_list(items: Iterable[str]) -> str:
    return BETWEEN_ITEMS.join(items)


def items_in(text: str) -> tuple[str, ...]:
    return tuple(item for each in text.split(BETWEEN_ITEMS.strip()) if (item := each.strip()))


class Group:
    """Such as a card: a choice left in another language would stand out, and a mended answer outdates all."""

    __slots__ = ("parts", "source")

    def __init__(self, parts: Mapping[str, str]) -> None:
        self.parts = parts
        self.source = "\n".join(f"@{name} {text}" for name, text in parts.items() if text)

    def message(self, part: str) -> Message:
        return written_as(self.parts.get(part, ""), self.source, part)
