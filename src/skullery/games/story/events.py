from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct

from skullery.engine import Event, Message, Notice
from skullery.games.story.content.layout import Point
from skullery.games.story.state import Attempt, FigureId, Fill, Passage


class Discovery(Event):
    reveals: ClassVar[bool] = True


class Told(Discovery):
    passage: Passage


class Entered(Discovery):
    """The party is in a new scene, and its figures are on that scene's tile."""

    title: Message


class Shown(Discovery):
    what: Literal["tile", "figures", "vendor", "puzzle", "find"]
    figures: tuple[FigureId, ...] = ()


class ThingView(Struct, frozen=True):
    """Somebody or something of a scene's, as it stands on the map."""

    id: str
    tile: str
    name: Message
    icon: str
    at: Point
    size: int
    kind: Literal["thing", "person", "animal"]
    turned: int
    is_here: bool  # on the party's tile


class Staged(Event):
    """How the map's people and things stand while the next passage is told."""

    things: list[ThingView]


class Moved(Event):
    figure: FigureId
    to: Point
    facing: int


class Rolled(Event):
    """A d20. A check passes at or under `needed`, and an attack at or over it."""

    figure: FigureId
    purpose: Literal["check", "attack"]
    roll: int
    needed: int
    passed: bool
    target: FigureId | None = None


class Threw(Event):
    """Any other dice: HP, initiative, damage or healing."""

    figure: FigureId
    sides: int
    dice: list[int]
    total: int


class HpChanged(Event):
    figure: FigureId
    change: int
    hp: int
    by: Fill | None = None  # for a monster's loss


class Menaced(Event):
    """A boss begins a phase, or its special move is announced, is foiled or comes."""

    figure: FigureId
    what: Literal["phase", "warning", "foiled", "blow"]


class Left(Event):
    figure: FigureId
    how: Literal["beaten", "talked", "gone"]


class Enchanted(Event):
    figure: FigureId
    icon: str


class Looted(Event):
    figure: FigureId
    token: str | None = None
    gold: int = 0


class LevelledUp(Event):
    figure: FigureId
    level: int


class Chose(Event):
    """One of the scene's written choices is carried out."""

    who: FigureId
    label: str


class Puzzled(Event):
    what: Literal["moved", "wrong"]


class Imagined(Event):
    """An idea is tried. The roll and the passages that follow are what comes of it."""

    attempt: Attempt


class Turned(Event):
    """Play passes into another stage."""

    to: Literal["fight", "peace", "rescue", "solved", "act", "reward", "ending", "end"]


StoryEvent: TypeAlias = (
    Notice
    | Told
    | Entered
    | Shown
    | Staged
    | Moved
    | Rolled
    | Threw
    | HpChanged
    | Menaced
    | Left
    | Enchanted
    | Looted
    | LevelledUp
    | Chose
    | Puzzled
    | Imagined
    | Turned
)
