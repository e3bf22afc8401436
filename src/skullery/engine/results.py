"""How each player did in a finished game: a place, and an honour that nobody else has."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from skullery.engine.message import NOTHING, Message, say
from skullery.engine.seats import Seat

ScoreT = TypeVar("ScoreT", int, float)


class Honour(Struct, frozen=True):
    title: Message
    feat: Message  # what earned it
    icon: str


class Look(Struct, frozen=True):
    """A player's figure."""

    icon: str
    colour: str  # the name of a design token
    drawing: str | None = None  # the hash of one, shown in place of the icon


class Result(Struct):
    seat: Seat
    place: int | None  # from 1, and shared by a side or in a tie. None for one who only played along.
    look: Look
    honour: Honour
    summary: Message  # for the player's own phone
    note: Message = NOTHING  # under the name: a team, or a character
    name: Message = NOTHING  # in place of the seat's, for one of several characters that it plays


Claim: TypeAlias = tuple[Seat, Honour]


def places(ranks: Mapping[Any, Any]) -> dict[Any, int]:
    """The highest rank is first. Equals share a place, and the next one is skipped: 1, 2, 2, 4."""
    return {key: 1 + sum(other > rank for other in ranks.values()) for key, rank in ranks.items()}


def shared_place(won: bool) -> int:
    """In a co-operative game, where only the game itself can come ahead of a player."""
    return 1 if won else 2


def for_any(
    title: Message, scores: Mapping[Seat, ScoreT], feat: Callable[[ScoreT], Message], *, icon: str
) -> list[Claim]:
    """An honour that anyone who scored could hold, the highest first."""
    scorers = sorted((seat for seat in scores if scores[seat] > 0), key=lambda seat: -scores[seat])
    return [(seat, Honour(title, feat(scores[seat]), icon)) for seat in scorers]


def for_most(
    title: Message, scores: Mapping[Seat, ScoreT], feat: Callable[[ScoreT], Message], *, icon: str
) -> list[Claim]:
    """An honour such as "Sharpest mind", which is true only of those whom nobody beat."""
    best = max(scores.values(), default=0)
    return for_any(title, {seat: score for seat, score in scores.items() if score == best}, feat, icon=icon)


def award(names: Mapping[Seat, str], claims: Iterable[Claim]) -> dict[Seat, Honour]:
    """One honour for each of `names`, and no title twice. Claims come proudest first.

    One who would go without takes an honour that they have also earned, if its holder has earned another.
    """
    wishes: dict[Seat, dict[str, Honour]] = {seat: {} for seat in names}
    holders: dict[str, Seat] = {}
    for seat, honour in claims:
        if seat in wishes:
            wishes[seat].setdefault(title := str(honour.title), honour)
            if seat not in holders.values():
                holders.setdefault(title, seat)

    def make_room(seat: Seat, tried: set[str]) -> bool:
        for title in sorted(wishes[seat], key=holders.__contains__):
            if title not in tried:
                tried.add(title)
                if title not in holders or make_room(holders[title], tried):
                    holders[title] = seat
                    return True
        return False

    for seat in names:
        if seat not in holders.values():
            make_room(seat, set())
    earned = {seat: wishes[seat][title] for title, seat in holders.items()}
    return {seat: earned.get(seat) or _for_being_there(seat, names) for seat in names}


def _for_being_there(seat: Seat, names: Mapping[Seat, str]) -> Honour:
    """Each seat has a different neighbour, so a table of any size has enough of these."""
    seats = sorted(names)
    if len(seats) == 1:
        return Honour(say("Lone wolf"), say("Went it alone"), icon="wolf-howl")
    name = names[seats[seats.index(seat) - 1]]
    return Honour(
        say("Good company for {name}", name=name), say("Was there at the end"), icon="three-friends"
    )
