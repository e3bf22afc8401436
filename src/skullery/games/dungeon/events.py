from typing import ClassVar, Literal, TypeAlias

from msgspec import field
from msgspec.structs import asdict

from skullery.engine import Event, Message, Notice, written
from skullery.games.dungeon.content.pieces import Card
from skullery.games.dungeon.content.powers import Patch, Status
from skullery.games.dungeon.content.squares import Square
from skullery.games.dungeon.state import Face, FigureId, Monster, Passage

Happening: TypeAlias = Literal["used", "gate", "water", "ally", "leaves", "find", "goal", "parley", "answer"]


class Discovery(Event):
    reveals: ClassVar[bool] = True


class TurnBegan(Event):
    hero: FigureId | None  # None is the monsters


class Rolled(Event):
    hero: FigureId
    dice: list[int]
    bonus: int
    total: int


class Walked(Event):
    figure: FigureId
    path: list[Square]  # with the square that it starts on
    # The walks just before it, which screens show with it.
    alongside: dict[FigureId, list[Square]] = field(default_factory=dict)


class Opened(Event):
    door: Square


class Shown(Discovery):
    areas: list[Square]
    monsters: list[Monster]


class Told(Discovery):
    passage: Passage


class Appeared(Discovery):
    monster: Monster


class Swung(Event):
    """A monster's attack, against which a person is about to roll real dice."""

    attacker: FigureId
    defender: FigureId
    far: bool
    attack: list[Face]
    skulls: int


class Fought(Event):
    attacker: FigureId
    defender: FigureId
    far: bool
    attack: list[Face]
    defence: list[Face]
    skulls: int
    blocked: int
    damage: int
    life: int  # that the defender has left
    soaked: int = 0  # of the damage, by a shield


class LifeChanged(Event):
    figure: FigureId
    change: int
    life: int


class PowerUsed(Event):
    hero: FigureId
    power: str
    origin: Square
    target: Square
    squares: list[Square]  # all that it reaches


class Acted(Event):
    """A monster makes one of its own moves."""

    monster: FigureId
    move: str
    squares: list[Square]


class PhaseBegan(Event):
    monster: FigureId
    phase: int  # from 1


class Collapsed(Event):
    monster: FigureId


class Flung(Event):
    """A figure moves other than on foot."""

    figure: FigureId
    path: list[Square]  # with the square that it starts on
    how: Literal["pushed", "leapt"]
    bump: Square | None  # what it crashes into


class Affected(Event):
    figure: FigureId
    statuses: dict[Status, int]  # all that it is now under


class FloorChanged(Event):
    floor: dict[Square, Patch]  # all that now lies there
    blaze: list[Square]  # oil that has just caught fire


class Left(Event):
    figure: FigureId
    how: Literal["slain", "fallen", "escaped"]


class GotUp(Event):
    hero: FigureId
    square: Square
    life: int


class Tested(Event):
    hero: FigureId
    roll: int
    score: int
    passed: bool


class Found(Discovery):
    """What a search or a slain monster yields, if only the news that there is nothing."""

    what: Literal["nothing", "treasure", "doors", "traps"]
    squares: tuple[Square, ...] = ()
    gold: int = 0
    items: tuple[str, ...] = ()


class Sprung(Discovery):
    square: Square
    kind: str


class DrawnCard(Card, frozen=True):
    title: Message  # type: ignore[assignment]
    text: Message  # type: ignore[assignment]

    @classmethod
    def of(cls, card: Card) -> "DrawnCard":
        fields = asdict(card)
        fields.update(title=written(card.title), text=written(card.text))
        return cls(**fields)


class Drew(Discovery):
    hero: FigureId
    card: DrawnCard


class Happened(Discovery):
    """What a trigger brings about. The view says the rest."""

    what: Happening
    square: Square | None


class Traded(Event):
    hero: FigureId
    item: str


class Ended(Event):
    won: bool


DungeonEvent: TypeAlias = (
    Notice
    | TurnBegan
    | Rolled
    | Walked
    | Opened
    | Shown
    | Told
    | Appeared
    | Swung
    | Fought
    | LifeChanged
    | PowerUsed
    | Acted
    | PhaseBegan
    | Collapsed
    | Flung
    | Affected
    | FloorChanged
    | Left
    | GotUp
    | Tested
    | Found
    | Sprung
    | Drew
    | Happened
    | Traded
    | Ended
)
