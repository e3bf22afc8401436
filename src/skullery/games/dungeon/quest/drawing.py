"""Reads the map's text, and divides its floor into areas."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from skullery.engine.reading import Mistake, Reader
from skullery.games.dungeon.squares import LONGEST_SIDE, ROW, START, Square, around, offset_of, square_at

ROCK = "# \u00a0"
FLOOR, DOOR, SECRET_DOOR, ARCH, START_MARK, EXIT = ".+$:@>"
BUILT_IN = ROCK + FLOOR + DOOR + SECRET_DOOR + ARCH + START_MARK + EXIT


class MapReader(Reader):
    """Also keeps the column and row of each mistake on the map."""

    def __init__(self) -> None:
        super().__init__()
        self.positions: dict[Mistake, tuple[int, int]] = {}


@dataclass
class Drawing:
    marks: dict[Square, str]  # of every square that is not rock, in reading order
    corner: Square
    reader: Reader
    _by_mark: dict[str, list[Square]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for square, mark in self.marks.items():
            self._by_mark.setdefault(mark, []).append(square)

    def marked(self, mark: str) -> list[Square]:
        return self._by_mark.get(mark, [])

    def at(self, column: int, row: int) -> Square | None:
        square = self.corner + (row - 1) * ROW + column - 1
        on_map = 1 <= column <= LONGEST_SIDE and 1 <= row <= LONGEST_SIDE
        return square if on_map and square in self.marks else None

    def position(self, square: Square) -> tuple[int, int]:
        row, column = divmod(square - self.corner, ROW)
        return column + 1, row + 1

    def where(self, square: Square) -> str:
        column, row = self.position(square)
        return f"column {column}, row {row}"

    def report(self, square: Square, message: str) -> None:
        """The message's {} becomes the square's position."""
        row = offset_of(square)[1] - offset_of(self.corner)[1]
        self.reader.report(("map", row), message.replace("{}", self.where(square), 1))
        if isinstance(self.reader, MapReader):
            self.reader.positions[self.reader.mistakes[-1]] = self.position(square)


def read_drawing(text: str, reader: Reader) -> Drawing | None:
    rows = [row.rstrip() for row in text.rstrip().split("\n")]
    if len(rows) > LONGEST_SIDE or max(map(len, rows)) > LONGEST_SIDE:
        size = f"{max(map(len, rows))} by {len(rows)}"
        reader.report(("map",), f"The map is {size} squares. The most is {LONGEST_SIDE} by {LONGEST_SIDE}.")
        return None
    if len(rows) == 1 and " " in rows[0].strip():  # YAML has folded the rows into one
        reader.report(("map",), "Write “map: |”, and draw the map on the indented lines below it.")
        return None
    starts = [(row.index(START_MARK), y) for y, row in enumerate(rows) if START_MARK in row]
    if not starts:
        reader.report(("map",), f"The map has no {START_MARK} to show where the heroes start.")
    left, top = starts[0] if starts else (0, 0)
    marks = {
        square_at(x - left, y - top): mark
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark not in ROCK
    }
    return Drawing(marks, square_at(-left, -top), reader)


def flood(first: Iterable[Square], inside: set[Square]) -> list[Square]:
    """The squares of `inside` that join up with `first`, nearest first. They are taken out of it."""
    found = list(first)
    inside.difference_update(found)
    for square in found:
        for neighbour in around(square):
            if neighbour in inside:
                inside.remove(neighbour)
                found.append(neighbour)
    return found


def way_in(floor: set[Square], doorways: set[Square], secret: set[Square]) -> dict[Square, Square]:
    """For each square, the one from which a walk from the start first reaches it.

    Secret doors are tried last, so that they make no difference to what is in plain sight.
    """
    came_from: dict[Square, Square] = {}
    for first in sorted(floor - doorways, key=lambda square: (square != START, square)):
        if first in came_from:
            continue
        came_from[first] = first
        queue, later = deque([first]), deque[Square]()
        while queue or later:
            square = (queue or later).popleft()
            for neighbour in around(square):
                if neighbour in floor and neighbour not in came_from:
                    came_from[neighbour] = square
                    (later if neighbour in secret else queue).append(neighbour)
    return came_from


def divide(floor: set[Square], gaps: set[Square], came_from: dict[Square, Square]) -> dict[Square, int]:
    """Numbers the areas between doorways and arches. Each of those `gaps` joins the area before it."""
    number_of: dict[Square, int] = {}
    unnumbered = floor - gaps
    for square in sorted(unnumbered):
        if square in unnumbered:
            number_of |= dict.fromkeys(flood([square], unnumbered), square)
    for square, before in came_from.items():
        if square in gaps:
            number_of[square] = number_of.get(before, square)
    return number_of
