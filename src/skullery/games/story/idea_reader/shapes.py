"""What an idea is read against, and what it is read as."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from skullery.games.story.content.pieces import Approach

Key = Annotated[str, Meta(max_length=200)]  # made by the rules, and only handed back by the reader


class Nameable(Struct, frozen=True):
    """Somebody or something that an idea can be about, or an item that it can use."""

    key: Key
    names: tuple[str, ...]  # the first is the one that is shown
    is_alive: bool = False
    side: Literal["foe", "friend"] | None = None
    originals: tuple[str, ...] = ()  # before they were translated, as a player may have heard them


class Written(Struct, frozen=True):
    """A choice, a way or a reaction, which an idea may mean in other words."""

    key: Key
    phrases: tuple[str, ...]  # its label, if it has one, and its examples
    approaches: tuple[Approach, ...] = ()
    about: tuple[Key, ...] = ()
    label: str | None = None  # of a choice or a way
    needs_item: bool = False  # "Wake up!" is much like the name of a potion, and must not use one up
    words: tuple[str, ...] = ()  # an idea that has any of these means it
    originals: tuple[str, ...] = ()  # the label, or else the words, from which it was translated


class Surroundings(Struct, frozen=True):
    subjects: tuple[Nameable, ...] = ()  # likeliest first, for an idea that says only "him" or "it"
    items: tuple[Nameable, ...] = ()
    written: tuple[Written, ...] = ()
    people: tuple[str, ...] = ()  # the players' and their characters' names


class Meaning(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    approach: Approach
    about: Key | None = None
    item: Key | None = None
    written: Key | None = None
    verb: Key | None = None  # of a typed idea, with its spelling mended
    deed: Key | None = None  # such as "eat", which has general answers of its own


class Reading(Struct, frozen=True, forbid_unknown_fields=True):
    verdict: Literal["sure", "unsure", "nonsense", "unkind"]
    meanings: Annotated[tuple[Meaning, ...], Meta(max_length=3)] = ()  # best first
    remark: Literal["yes", "no", "chat"] | None = None  # for nonsense that is real words
