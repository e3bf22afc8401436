"""The squares that a move covers. None goes through a wall or a closed door."""

from functools import lru_cache
from itertools import takewhile

from skullery.games.dungeon.content.squares import ROW, STEPS, Square
from skullery.games.dungeon.content.tactics import Move, Shape
from skullery.games.dungeon.rules.board import Ground

_KEPT = 2048
_ACROSS_A_ROOM = 12  # steps
_RADIUS: dict[Shape, int] = {"block": 1, "wide": 2, "halo": 3, "chequers": 3}


def _ring_of(centre: Square, square: Square) -> int:
    return max(abs(square % ROW - centre % ROW), abs(square // ROW - centre // ROW))


@lru_cache(_KEPT)
def about(ground: Ground, centre: Square, shape: Shape, length: int) -> tuple[Square, ...]:
    if shape == "square":
        return (centre,)
    if shape == "cross":
        return (centre, *ground.links[centre])
    if shape == "star":
        arms = (ground.along(centre, step, ())[:length] for step in STEPS)
        return tuple(square for arm in arms for square in arm if square in ground.links)
    if shape == "room":
        near = ground.spread(centre, _ACROSS_A_ROOM, ())
        return tuple(square for square in near if ground.area_at[square] is ground.area_at[centre])
    radius = _RADIUS[shape]
    squares = [each for each in ground.spread(centre, 2 * radius, ()) if _ring_of(centre, each) <= radius]
    if shape == "halo":
        return tuple(square for square in squares if _ring_of(centre, square) > 1)
    if shape == "chequers":
        return tuple(s for s in squares if (s % ROW + s // ROW + centre % ROW + centre // ROW) % 2)
    return tuple(squares)


def line(ground: Ground, origin: Square, step: int, move: Move) -> tuple[Square, ...]:
    """A shot passes over low furniture, and a dash does not."""
    squares = ground.along(origin, step, ())[: move.range]
    return tuple((takewhile if move.dashes else filter)(ground.links.__contains__, squares))
