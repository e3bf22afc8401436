"""The shapes of a quest file, as docs/quests.md describes them."""

from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, field

from skullery.games.dungeon.content.model import (
    Goal,
    Gold,
    Name,
    Part,
    PartySize,
    Pursuit,
    Rules,
    Scenery,
    Text,
    Treasure,
    Tuning,
)
from skullery.games.dungeon.content.pieces import MOST_HEROES, TOP_LEVEL

MOST_LIFE = 99
MOST_TRIGGERS = 60
MOST_FINDS = 12

Damage = Annotated[int, Meta(ge=1, le=20)]
Life = Annotated[int, Meta(ge=1, le=MOST_LIFE)]
Steps = Annotated[int, Meta(ge=0, le=12)]
Position = Annotated[tuple[int, ...], Meta(min_length=2, max_length=2)]  # column and row, from 1


class Heading(Part, frozen=True):
    """The fields that are read one by one, beside the map and what is on it."""

    title: Name = "Untitled"  # not a message: it stands in for content
    language: Annotated[str, Meta(pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}$")] = "en"
    blurb: Annotated[str, Meta(max_length=200)] = ""
    level: Annotated[int, Meta(ge=1, le=TOP_LEVEL)] = 1
    next: Annotated[str, Meta(max_length=200)] | None = None
    intro: Text = ""
    victory: Text = "The quest is won!"  # not a message: it stands in for content
    defeat: Text = "The dungeon has won, this time."  # not a message: it stands in for content
    alarm: Text = ""
    goal: Goal | None = None
    reward: Gold = 0
    promotes: bool = True
    roamers: tuple[str, ...] = ("orc",)
    pursuit: Pursuit | None = None
    trap_damage: Damage = 1
    map: str | None = None
    rooms: tuple[Any, ...] = ()
    legend: dict[str, Any] = field(default_factory=dict)
    things: tuple[Any, ...] = ()
    campaign: Annotated[str, Meta(max_length=60)] = ""
    scenery: Scenery = "stone"
    rules: Literal["advanced", "either"] | None = None  # None is “advanced” if there are triggers
    tuning: Tuning = Tuning()
    finds: Annotated[tuple[Any, ...], Meta(max_length=MOST_FINDS)] = ()
    triggers: Annotated[tuple[Any, ...], Meta(max_length=MOST_TRIGGERS)] = ()


class RoomEntry(Part, frozen=True):
    mark: Annotated[str, Meta(min_length=1, max_length=1)] | None = None
    at: Position | None = None
    name: Name | None = None
    text: Text = ""
    note: Text = ""
    corridor: bool | None = None
    treasure: Treasure | None = None
    sealed: bool = False
    tag: Name | None = None
    advanced_text: Text = ""
    advanced_note: Text = ""


class Entry(Part, frozen=True, kw_only=True):
    at: Position | None = None


class MonsterEntry(Entry, frozen=True):
    monster: str
    name: Name | None = None
    life: Life | None = None
    party: PartySize = 1
    goal: bool = False
    alarm: bool = False
    treasure: Treasure | None = None
    tag: Name | None = None
    later: bool = False
    seeks: Name | None = None
    move: Steps | None = None
    rules: Rules = "either"


class AllyEntry(Entry, frozen=True):
    ally: str
    name: Name
    life: Life | None = None
    party: PartySize = 1
    up_to: PartySize = MOST_HEROES
    tag: Name | None = None
    later: bool = False
    seeks: Name | None = None
    move: Steps | None = None


class PlateEntry(Entry, frozen=True):
    plate: Name  # its tag
    party: PartySize = 1


class FurnitureEntry(Entry, frozen=True):
    furniture: str
    name: Name | None = None
    treasure: Treasure | None = None
    tag: Name | None = None
    use: Name | None = None
    rules: Rules = "either"


class TrapEntry(Entry, frozen=True):
    trap: str
    damage: Damage | None = None
    known: bool = False
    rules: Rules = "either"


class DoorEntry(Entry, frozen=True):
    door: Literal["plain", "locked", "secret", "gate"]
    key: Name | None = None
    tag: Name | None = None
    open: bool = False


class CaptiveEntry(Entry, frozen=True):
    captive: Name
    text: Text = ""


EntryT = TypeVar("EntryT", bound=Entry)

ENTRIES: dict[str, type[Entry]] = {
    "monster": MonsterEntry,
    "furniture": FurnitureEntry,
    "trap": TrapEntry,
    "door": DoorEntry,
    "captive": CaptiveEntry,
    "plate": PlateEntry,
    "ally": AllyEntry,
}
