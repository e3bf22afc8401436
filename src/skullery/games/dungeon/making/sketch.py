"""Another tool's map, as its reader found it. Squares are as in `site`."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from skullery.games.dungeon.squares import Square

DoorKind: TypeAlias = Literal["plain", "locked", "secret"]


@dataclass
class Remark:
    square: Square  # in the area that it is about, or near it
    name: str = ""
    text: str = ""  # read aloud
    note: str = ""  # for the game master
    has_trap: bool = False
    has_treasure: bool = False


@dataclass
class Sketch:
    format: str
    title: str
    story: str
    floor: set[Square]
    rooms: list[set[Square]]
    level: int = 1
    entrance: Square | None = None
    ending: Square | None = None  # in the room that it was drawn to end in
    doors: dict[Square, DoorKind] = field(default_factory=dict)
    trapped: list[Square] = field(default_factory=list)  # doors
    remarks: list[Remark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what had to be changed or left out, for the user
