"""What `check` finds wrong with a draft, by square, and worded for someone who never sees the file."""

from typing import Any

import msgspec
from msgspec import Struct

from skullery.engine.reading import Mistake
from skullery.games.dungeon.pieces import Box
from skullery.games.dungeon.quest.draft import At, Draft, heading_of, rows_of
from skullery.games.dungeon.quest.drawing import MapReader
from skullery.games.dungeon.quest.reading import read_quest

_WITHOUT_THE_FILE = {
    "The map has no @ to show where the heroes start.": "The heroes need a start. Put one on the map.",
    " (>).": ".",
    "a door (+) or an arch (:)": "a door or an arch",
    "Only a slay quest can have the monster with “goal: true” here": (
        "This monster is the boss, but the goal is not to slay"
    ),
    "monster with “goal: true”": "monster",
    "“prize”": "prize",
    "one goal monster must have no “party”": "a boss must be there for any party",
    "a “key”, such as “key: brass key”": "a key. Give it a name",
    "which is in no treasure": "which you have not hidden yet",
    "“title” cannot be empty": "The quest needs a title",
    "“text” cannot be empty": "Tell the players what their goal is",
    "“captive” cannot be empty": "This captive needs a name",
    ", or leave “roamers” out": "",
}


class Snag(Struct):
    message: str
    at: At | None
    field: str | None  # of the heading, if the mistake lies there


def snags_of(draft: Draft, box: Box) -> tuple[bool, list[Snag]]:
    """Whether it can be played, and what is wrong with it."""
    document: dict[str, Any] = heading_of(draft) | {
        "map": "\n".join(rows_of(draft)),
        "rooms": msgspec.to_builtins(draft.rooms),
        "things": msgspec.to_builtins(draft.things),
    }
    reader = MapReader()
    quest = read_quest(document, box, reader)
    return quest is not None, [_snag(mistake, draft, reader) for mistake in reader.mistakes]


def _snag(mistake: Mistake, draft: Draft, reader: MapReader) -> Snag:
    message, at, field = mistake.message, reader.positions.get(mistake), None
    match mistake.place:
        case ("things", int(index), *_):
            at = draft.things[index].at
        case ("rooms", int(index), *_):
            at = draft.rooms[index].at
        case (str(name), *_) if name != "map":
            field = name
    if at:
        message = message.replace(f"at column {at[0]}, row {at[1]}", "here", 1)
    for in_a_file, on_the_map in _WITHOUT_THE_FILE.items():
        message = message.replace(in_a_file, on_the_map)
    return Snag(message, at, field)
