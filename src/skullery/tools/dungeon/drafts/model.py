"""A quest as a tool makes it: no marks and no legend, and it need not be playable yet."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, field

from skullery.games.dungeon.content.file import Heading
from skullery.games.dungeon.content.map_text import BUILT_IN
from skullery.games.dungeon.content.model import (
    Find,
    GoalKind,
    Part,
    Pursuit,
    Rules,
    Scenery,
    Treasure,
    Trigger,
    Tuning,
)
from skullery.games.dungeon.content.pieces import MOST_HEROES
from skullery.games.dungeon.content.squares import LONGEST_SIDE

At: TypeAlias = tuple[int, int]  # column and row, from 1
Cells = Annotated[str, Meta(max_length=LONGEST_SIDE)]

_USUAL = Heading()


class DraftGoal(Part, frozen=True):
    kind: GoalKind
    text: str


class Room(Part, frozen=True):
    at: At  # any square of its floor
    name: str | None = None
    text: str = ""
    note: str = ""
    corridor: bool | None = None
    treasure: Treasure | None = None
    sealed: bool = False
    tag: str | None = None
    advanced_text: str = ""
    advanced_note: str = ""


class Thing(Part, frozen=True):
    """One of the first seven fields says what it is, as in a file's legend."""

    at: At
    monster: str | None = None
    furniture: str | None = None
    trap: str | None = None
    door: Literal["plain", "locked", "secret", "gate"] | None = None
    captive: str | None = None
    plate: str | None = None
    ally: str | None = None
    name: str | None = None
    life: int | None = None
    party: int = 1
    goal: bool = False
    alarm: bool = False
    damage: int | None = None
    key: str | None = None
    text: str = ""
    treasure: Treasure | None = None
    tag: str | None = None
    use: str | None = None
    open: bool = False
    later: bool = False
    seeks: str | None = None
    move: int | None = None
    up_to: int = MOST_HEROES
    known: bool = False
    rules: Rules = "either"


class Draft(Part, frozen=True, kw_only=True, omit_defaults=False):
    title: str
    language: str = _USUAL.language
    blurb: str = _USUAL.blurb
    level: int = _USUAL.level
    next: str | None = _USUAL.next
    campaign: str = _USUAL.campaign
    scenery: Scenery = _USUAL.scenery
    rules: Literal["advanced", "either"] | None = _USUAL.rules
    tuning: Tuning = _USUAL.tuning
    goal: DraftGoal
    reward: int = _USUAL.reward
    promotes: bool = _USUAL.promotes
    roamers: tuple[str, ...] = _USUAL.roamers
    trap_damage: int = _USUAL.trap_damage
    pursuit: Pursuit | None = _USUAL.pursuit
    intro: str = _USUAL.intro
    alarm: str = _USUAL.alarm
    victory: str = _USUAL.victory
    defeat: str = _USUAL.defeat
    # The map's rows, in its built-in characters only. A thing stands on a “.”.
    cells: Annotated[tuple[Cells, ...], Meta(max_length=LONGEST_SIDE)]
    rooms: tuple[Room, ...] = ()
    things: tuple[Thing, ...] = ()
    finds: tuple[Find, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    translations: dict[str, dict[str, str]] = field(default_factory=dict)  # the editor only carries them

    def __post_init__(self) -> None:
        if not set("".join(self.cells)) <= set(BUILT_IN):
            raise ValueError("“cells” may hold only the map’s built-in characters")


def rows_of(draft: Draft) -> list[str]:
    """The map's rows, all of one length, with # for all rock."""
    width = max([1, *map(len, draft.cells)])
    return [row.replace(" ", "#").ljust(width, "#") for row in draft.cells or ("",)]


def heading_of(draft: Draft) -> dict[str, Any]:
    """The quest's heading as plain data, without the fields that have their usual value."""
    return {
        name: msgspec.to_builtins(value)
        for name, value in msgspec.structs.asdict(draft).items()
        if name not in ("cells", "rooms", "things", "translations")
        and (name == "title" or value != getattr(_USUAL, name))
    }


def document_of(draft: Draft) -> dict[str, Any]:
    """As its file would be read."""
    parts: dict[str, Any] = msgspec.to_builtins({"rooms": draft.rooms, "things": draft.things})
    return heading_of(draft) | parts | {"map": "\n".join(rows_of(draft))}
