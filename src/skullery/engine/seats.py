"""Who plays, as a game sees it."""

from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

Seat: TypeAlias = int
Viewer: TypeAlias = Seat | None  # None is the big screen, or anyone else who only watches
Role: TypeAlias = Literal["player", "gm"]
Strength: TypeAlias = Literal["easy", "normal", "hard"]

OptionsT = TypeVar("OptionsT")


class Player(Struct, frozen=True, omit_defaults=True):
    seat: Seat
    name: str
    role: Role = "player"
    bot: Strength | None = None
    away: bool = False
    team: str | None = None  # at a tournament's table, for all but its referee

    @property
    def is_person(self) -> bool:
        return self.bot is None


@dataclass(frozen=True)
class Heat:
    """A table's place in a tournament. Its referee, if a person, is the player whose role is "gm"."""

    teams: list[str]  # in seating order. The table sees to it that they are full before the start.
    team_size: int
    secret: str  # the same at all of the tournament's tables, and known to no device
    groups: int  # how many come before the final; 0 if the final is the only table
    group: int | None  # from 0; None is the final
    earlier: list[Any] = field(default_factory=list)  # for the final: each group's `HasMemory.memory`


@dataclass
class Setup(Generic[OptionsT]):
    """All that the lobby settles. Players are in seat order, each to the left of the one before."""

    options: OptionsT
    players: list[Player]
    picks: dict[Seat, Any] = field(default_factory=dict)
    memory: Any = None  # what `HasMemory.memory` kept from this table's last game with the same content
    records: dict[str, Any] = field(default_factory=dict)  # the campaign or characters that the table holds
    content: str | None = None  # the library's name for what is being played
    heat: Heat | None = None
    languages: tuple[str, ...] = ()  # the tags of those that the table's devices read
