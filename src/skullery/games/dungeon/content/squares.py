"""A square is one number, counted from the heroes' first starting square.

So a square says nothing of the board's size, or of rooms that are still secret.
"""

from typing import TypeAlias

from skullery.engine import Message, say

Square: TypeAlias = int

LONGEST_SIDE = 200
ROW = 512  # the step from a square to the one south of it
START: Square = 256 * ROW + 256
STEPS = (-ROW, 1, ROW, -1)
# Translators: these four stand in sentences such as “Ann goes 3 squares north” and “Open the north door”.
_DIRECTIONS = {"north": say("north"), "east": say("east"), "south": say("south"), "west": say("west")}


def square_at(east: int, south: int) -> Square:
    return START + south * ROW + east


def offset_of(square: Square) -> tuple[int, int]:
    """How far east and south of the start it lies."""
    return square % ROW - 256, square // ROW - 256


def around(square: Square) -> tuple[Square, Square, Square, Square]:
    return square - ROW, square + 1, square + ROW, square - 1


def apart(first: Square, second: Square) -> int:
    """The distance in steps, if nothing were in the way."""
    return abs(first % ROW - second % ROW) + abs(first // ROW - second // ROW)


def are_in_line(first: Square, second: Square) -> bool:
    """In one row or column, as every attack must be."""
    return first % ROW == second % ROW or first // ROW == second // ROW


def direction(origin: Square, target: Square) -> str:
    east, south = target % ROW - origin % ROW, target // ROW - origin // ROW
    if abs(east) > abs(south):
        return "east" if east > 0 else "west"
    return "south" if south > 0 else "north"


def direction_name(origin: Square, target: Square) -> Message:
    return _DIRECTIONS[direction(origin, target)]
