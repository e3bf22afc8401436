"""How a game shows the balance report what its content holds, and what became of a party in it."""

from abc import ABC, abstractmethod
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from skullery.engine.messages import Event

StateT = TypeVar("StateT")

Cell: TypeAlias = tuple[int, int]  # column and row as in the file, where the top left is 1, 1
MarkKind: TypeAlias = Literal[
    "start", "exit", "door", "locked door", "secret door", "furniture", "trap", "monster", "boss", "captive"
]


class Place(Struct, frozen=True):
    """A room or a scene."""

    name: str
    group: str = ""  # such as its act
    cells: tuple[Cell, ...] = ()
    is_passage: bool = False  # it only leads to other places
    is_secret: bool = False  # every way there is hidden


class Mark(Struct, frozen=True):
    kind: MarkKind
    at: Cell
    towards: Cell | None = None  # a door lies on the edge between the two cells


class Plan(Struct, frozen=True):
    place_noun: str
    round_noun: str
    player_nouns: tuple[str, str]  # one, and several
    fall_noun: str
    win_means: str
    minutes_mean: str
    bots_differ: str  # from people
    places: tuple[Place, ...]  # a place is known by its index
    marks: tuple[Mark, ...] = ()


class Fall(NamedTuple):
    place: int
    cause: str
    at: Cell | None = None


class Trail(NamedTuple):
    won: bool
    rounds: int
    minutes: float
    reached: set[int]
    falls: list[Fall]
    last_place: int | None


class Surveyor(ABC, Generic[StateT]):
    """Watches one game between bots. No table makes one, so it costs live play nothing."""

    @abstractmethod
    def plan(self) -> Plan: ...

    @abstractmethod
    def note(self, state: StateT, events: list[Event]) -> None:
        """After the start, and after each action."""

    @abstractmethod
    def trail(self, state: StateT) -> Trail:
        """When play has stopped, finished or not."""
