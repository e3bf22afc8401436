"""How a game shows the balance report what its content holds, and what became of a party in it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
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
    win_means: str
    fall_means: str
    minutes_mean: str
    bots_differ: str  # from people
    places: tuple[Place, ...]  # a place is known by its index
    marks: tuple[Mark, ...] = ()


class Fall(NamedTuple):
    place: int
    cause: str
    at: Cell | None = None


@dataclass
class Trail:
    """One game."""

    won: bool = False
    rounds: int = 0
    minutes: float = 0
    reached: set[int] = field(default_factory=set)
    falls: list[Fall] = field(default_factory=list)
    last_place: int | None = None


class Surveyor(ABC, Generic[StateT]):
    """It only watches, and no table makes one."""

    plan: Plan

    @abstractmethod
    def note(self, trail: Trail, state: StateT, events: list[Event]) -> None:
        """After the start, and after each action."""

    @abstractmethod
    def close(self, trail: Trail, state: StateT) -> None:
        """When play has stopped, finished or not."""
