"""Copies of content that reach each device in its own language."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from skullery.engine.message import WRITTEN, Message, key_of_content, written_as
from skullery.games.dungeon.content import model, pieces, powers, tactics

T = TypeVar("T")

# The fields that people read. Tags and flags stay as they are, since things are matched by them.
_READ: dict[type, tuple[str, ...]] = {
    pieces.HeroKind: ("name", "blurb", "knack_text"),
    pieces.MonsterKind: ("name", "blurb"),
    pieces.Item: ("name", "text"),
    pieces.Card: ("title", "text"),
    pieces.TrapKind: ("name", "text"),
    pieces.FurnitureKind: ("name",),
    pieces.AllyKind: ("name",),
    powers.Power: ("name", "text"),
    tactics.Move: ("name", "text"),
    tactics.Phase: ("name", "says"),
    tactics.Tactics: ("tip",),
    model.Quest: ("title", "blurb", "campaign", "intro", "alarm", "victory", "defeat"),
    model.Goal: ("text",),
    model.Pursuit: ("text",),
    model.Area: ("name", "text", "note", "advanced_text", "advanced_note"),
    model.Door: ("key",),
    model.Treasure: ("key", "prize", "find", "text"),
    model.Lurker: ("name",),
    model.Helper: ("name",),
    model.Fixture: ("name", "use"),
    model.Captive: ("name", "text"),
    model.Find: ("name", "text"),
    model.Trigger: ("name",),
    model.When: ("countdown",),
    model.Effect: ("say", "goal", "win", "lose"),
    model.Parley: ("who", "text"),
    model.Reply: ("label", "needs"),
}
_HOLDERS = (Struct, dict, tuple, list)


class _Text(Message):
    """It stands in a field of type `str`, so that is what it is saved as."""

    __slots__ = ()

    def saved(self) -> str:
        return str(self)


def inside_a_sentence(name: Message) -> Message:
    """For the client's own sentences. Alone, “Sergeant Rattle” is “El sargento”, with its English capital."""
    if (source := str(name))[:1].isupper() and name.key == key_of_content(source):
        return written_as(source, source, "inside")
    return name


def for_readers(content: T) -> T:
    """Only for views and print kits: a text in the copy is a message, though its field says `str`."""
    copy: Any = content
    if isinstance(content, Struct):
        read, changes = _READ.get(type(content), ()), dict[str, Any]()
        for name in content.__struct_fields__:
            if value := getattr(content, name):
                if name in read:
                    changes[name] = _Text("", {}, value, WRITTEN)
                elif isinstance(value, _HOLDERS):
                    changes[name] = for_readers(value)
        copy = replace(content, **changes)
    elif isinstance(content, dict):
        copy = {key: for_readers(value) for key, value in content.items()}
    elif isinstance(content, tuple | list):
        copy = type(content)(map(for_readers, content))
    result: T = copy
    return result
