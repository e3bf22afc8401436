"""Watabou's One Page Dungeon. The floor is a set of rectangles, and a door is a square of it."""

import math
from typing import Annotated

from msgspec import Meta, Struct

from skullery.engine.words import counted
from skullery.games.dungeon.making.sketch import DoorKind, Remark, Sketch
from skullery.library.formats.maps.frame import (
    MOST_DOORS,
    MOST_NOTES,
    MOST_ROOMS,
    MOST_SECRET_DOORS,
    Frame,
    clean,
    limit,
)

_FAR = 1_000_000_000
_MOST_SQUARES = 200_000  # counting overlaps
_WAY_IN, _STAIRS_DOWN = 3, 8
_OPENINGS = (0, 2, 9, _WAY_IN, _STAIRS_DOWN)
_DOORS: dict[int, DoorKind] = {1: "plain", 4: "locked", 5: "locked", 6: "secret", 7: "plain"}
_TREASURE_WORDS = ("gold", "gems", "coins", "treasure")

Whole = Annotated[int, Meta(ge=-_FAR, le=_FAR)]
Length = Annotated[int, Meta(ge=1, le=_FAR)]


class Rect(Struct):
    x: Whole
    y: Whole
    w: Length
    h: Length
    ending: bool = False


class Door(Struct):
    x: Whole
    y: Whole
    type: int = 1


class Point(Struct):
    x: Annotated[float, Meta(ge=-_FAR, le=_FAR)]
    y: Annotated[float, Meta(ge=-_FAR, le=_FAR)]


class Note(Struct):
    pos: Point
    text: str | None = None
    ref: str | int | None = None


class Export(Struct):
    rects: list[Rect]
    title: str | None = None
    story: str | None = None
    doors: list[Door] | None = None
    notes: list[Note] | None = None
    columns: list[object] | None = None
    water: list[object] | None = None


def sketch_of(export: Export) -> Sketch:
    rects, doors, notes = export.rects, export.doors or [], export.notes or []
    frame = Frame(
        [x for rect in rects for x in (rect.x, rect.x + rect.w - 1)],
        [y for rect in rects for y in (rect.y, rect.y + rect.h - 1)],
    )
    limit(sum(rect.w * rect.h for rect in rects), _MOST_SQUARES, "squares in its rectangles")
    limit(sum(rect.w > 1 and rect.h > 1 for rect in rects), MOST_ROOMS, "rooms")
    limit(len(doors), MOST_DOORS, "doors")
    limit(sum(_DOORS.get(door.type) == "secret" for door in doors), MOST_SECRET_DOORS, "secret doors")
    limit(len(notes), MOST_NOTES, "notes")
    sketch = Sketch("a Watabou One Page Dungeon map", clean(export.title), clean(export.story), set(), [])
    for rect in rects:
        squares = {frame.square(rect.x + x, rect.y + y) for x in range(rect.w) for y in range(rect.h)}
        sketch.floor |= squares
        if rect.w > 1 and rect.h > 1:
            sketch.rooms.append(squares)
        if rect.ending:
            sketch.ending = frame.square(rect.x + rect.w // 2, rect.y + rect.h // 2)
    _take_doors(doors, frame, sketch)
    sketch.remarks = [_remark(note, frame) for note in notes]
    if export.columns or export.water:
        sketch.notes.append("Columns and water are only decoration, and are left out.")
    return sketch


def _take_doors(doors: list[Door], frame: Frame, sketch: Sketch) -> None:
    on_floor = [door for door in doors if frame.square(door.x, door.y) in sketch.floor]
    for door in doors:
        square, kind = frame.square(door.x, door.y), _DOORS.get(door.type, "plain")
        if door.type not in _OPENINGS and sketch.doors.get(square) != "secret":
            sketch.doors[square] = kind
    ways_in = sorted((door for door in on_floor if door.type == _WAY_IN), key=lambda d: (d.x, d.y) != (0, 0))
    if ways_in:
        sketch.entrance = frame.square(ways_in[0].x, ways_in[0].y)
    if len(ways_in) > 1 or any(door.type == _STAIRS_DOWN for door in doors):
        sketch.notes.append("Other stairs and ways out are plain floor, since the quest ends with its boss.")
    if strange := sum(door.type not in (*_OPENINGS, *_DOORS) for door in doors):
        sketch.notes.append(f"{counted(strange, 'door')} of an unknown type became plain.")


def _remark(note: Note, frame: Frame) -> Remark:
    text, ref = clean(note.text), clean(str(note.ref or ""))
    return Remark(
        frame.square(math.floor(note.pos.x), math.floor(note.pos.y)),
        name=f"Room {ref}" if ref else "",
        text=text,
        has_treasure=any(word in _TREASURE_WORDS for word in text.lower().rstrip(".").split()),
    )
