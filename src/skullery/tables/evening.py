"""The score for the evening, over all the games that a table plays.

A game's points are banked only when the table leaves it. Until then they are read from its outcome, so an
undo takes them back.
"""

from collections.abc import Collection

from msgspec import Struct

from skullery.engine import Outcome, Seat

POINTS = {1: 5, 2: 3, 3: 2}  # by place
POINTS_FOR_PLAYING = 1
LONGEST_BREAK_SECONDS = 6 * 3600  # after a longer one, it is another evening


class Evening(Struct, frozen=True, omit_defaults=True):
    points: dict[Seat, int] = {}
    games: int = 0
    left_out: int = 0  # the `began` of a game that was finished on an earlier evening


class Score(Struct):
    seat: Seat
    points: int
    gained: int  # in the game that has just ended


class Scores(Struct):
    games: int
    seats: list[Score]  # the highest first
    leaders: list[Seat]  # none if all are level


def _gained(outcome: Outcome, players: Collection[Seat]) -> dict[Seat, int]:
    if not outcome.results:
        return {seat: POINTS[1] if seat in outcome.winners else POINTS_FOR_PLAYING for seat in players}
    is_shared_loss = outcome.together and not outcome.winners
    return {
        result.seat: POINTS_FOR_PLAYING
        if is_shared_loss
        else POINTS.get(result.place or 0, POINTS_FOR_PLAYING)
        for result in outcome.results
    }


def banked(evening: Evening, outcome: Outcome, players: Collection[Seat]) -> Evening:
    points = dict(evening.points)
    for seat, gained in _gained(outcome, players).items():
        points[seat] = points.get(seat, 0) + gained
    return Evening(points, evening.games + 1)


def scores(evening: Evening, outcome: Outcome, players: Collection[Seat]) -> Scores:
    """The totals of those who played, with this outcome added, since it is not banked yet."""
    seats = [
        Score(seat, evening.points.get(seat, 0) + gained, gained)
        for seat, gained in _gained(outcome, players).items()
    ]
    seats.sort(key=lambda score: -score.points)
    leaders = [score.seat for score in seats if score.points == seats[0].points]
    return Scores(evening.games + 1, seats, leaders if len(leaders) < len(seats) else [])
