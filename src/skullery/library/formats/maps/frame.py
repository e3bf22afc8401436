"""What both readers need: limits, clean text, and a way from the file's coordinates to our squares."""

import re

from skullery.games.dungeon.making.site import spot
from skullery.games.dungeon.squares import LONGEST_SIDE, Square
from skullery.library.files import Unreadable
from skullery.library.formats.drafts import tidy

MOST_ROOMS = 500
MOST_DOORS = 2000
MOST_SECRET_DOORS = 300
MOST_NOTES = 1000


def limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise Unreadable(f"The map has {count:,} {what}. The most is {most:,}.")


def clean(text: str | None) -> str:
    """On one line, and without the halves of characters that JSON allows and no file can hold."""
    return " ".join(tidy(re.sub(r"[\ud800-\udfff]", "\ufffd", text or "")).split())


class Frame:
    """The bounds of the floor, with a rim of rock where there is room for one."""

    def __init__(self, columns: list[int], rows: list[int]) -> None:
        if not columns:
            raise Unreadable("The map has no floor.")
        wide, high = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
        if max(wide, high) > LONGEST_SIDE:
            most = f"{LONGEST_SIDE} by {LONGEST_SIDE}"
            raise Unreadable(f"The map is {wide:,} by {high:,} squares. The most is {most}.")
        self._left, self._top = min(columns) - (wide < LONGEST_SIDE), min(rows) - (high < LONGEST_SIDE)

    def square(self, x: int, y: int) -> Square:
        """Anything far outside comes to lie just outside."""
        column, row = (max(0, min(LONGEST_SIDE + 1, each + 1)) for each in (x - self._left, y - self._top))
        return spot(column, row)
