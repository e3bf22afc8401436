"""donjon's dungeons. Each cell is a set of bits, and the rooms' records add the words."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, field

from skullery.games.dungeon.making.sketch import DoorKind, Remark, Sketch
from skullery.games.dungeon.pieces import TOP_LEVEL
from skullery.games.dungeon.squares import Square
from skullery.library.formats.maps.frame import (
    MOST_DOORS,
    MOST_NOTES,
    MOST_ROOMS,
    MOST_SECRET_DOORS,
    Frame,
    clean,
    limit,
)

_MOST_CELLS = 250_000
_THEIR_LEVELS = 4  # to each of ours


class Bits(Struct):
    room: int = 0x2
    corridor: int = 0x4
    room_id: int = 0xFFC0
    door: int = 0x20000
    locked: int = 0x40000
    trapped: int = 0x80000
    secret: int = 0x100000
    portcullis: int = 0x200000
    stair_down: int = 0x400000
    stair_up: int = 0x800000


class Place(Struct):
    row: int
    col: int


class Door(Place):
    desc: str | None = None
    trap: str | None = None
    secret: str | None = None


class Room(Place):
    id: int
    contents: Any = None
    doors: dict[str, list[Door]] | list[Door] | None = None


class Feature(Struct):
    marks: list[Place] = []
    detail: str | None = None


class Settings(Struct):
    bleed: int = 0
    name: str | None = None
    level: Any = 1


class Export(Struct):
    cells: list[list[int | None]]
    cell_bit: Bits = field(default_factory=Bits)
    rooms: list[Room | None] | None = None
    egress: list[Place] | None = None
    corridor_features: dict[str, Feature] | list[Feature] | None = None
    details: Any = None
    settings: Settings = field(default_factory=Settings)


def sketch_of(export: Export) -> Sketch:
    bits, bleed = export.cell_bit, export.settings.bleed
    limit(sum(map(len, export.cells)), _MOST_CELLS, "cells")
    found = {
        (x, y): cell
        for y, row in enumerate(export.cells)
        for x, cell in enumerate(row)
        if cell and cell & (bits.room | bits.corridor)
    }
    frame = Frame([x for x, _ in found], [y for _, y in found])
    cells = {frame.square(*place): cell for place, cell in found.items()}
    rooms: dict[int, set[Square]] = {}
    for square, cell in cells.items():
        if cell & bits.room:
            rooms.setdefault((cell & bits.room_id) // (bits.room_id & -bits.room_id or 1), set()).add(square)
    records = [room for room in export.rooms or () if room]
    limit(max(len(rooms), len(records)), MOST_ROOMS, "rooms")
    story = " ".join(_sentences(_part(export.details, "history")))
    sketch = Sketch("a donjon map", clean(export.settings.name), story, set(cells), list(rooms.values()))
    if (level := str(export.settings.level)[:3]).isdecimal():
        sketch.level = max(1, min(TOP_LEVEL, (int(level) + _THEIR_LEVELS - 1) // _THEIR_LEVELS))
    described = {
        frame.square(door.col + bleed, door.row + bleed): door for room in records for door in _doors_of(room)
    }
    _take_doors(cells, bits, described, sketch)
    for room in records:
        inside = min(rooms[room.id]) if room.id in rooms else frame.square(room.col + bleed, room.row + bleed)
        sketch.remarks.append(_remark(room, inside))
    sketch.remarks += _corridor_remarks(export, frame)
    ways_in = [square for bit in (bits.stair_up, bits.stair_down) for square in cells if cells[square] & bit]
    ways_in += [frame.square(way.col + bleed, way.row + bleed) for way in export.egress or ()]
    sketch.entrance = next(iter(ways_in), None)
    if len(ways_in) > 1:
        sketch.notes.append("Other stairs and ways out are plain floor, since the quest ends with its boss.")
    sketch.notes.append("donjon’s own monsters, traps and treasure are kept as notes for the game master.")
    return sketch


def _doors_of(room: Room) -> list[Door]:
    doors = room.doors or []
    return [door for wall in doors.values() for door in wall] if isinstance(doors, dict) else doors


def _take_doors(cells: dict[Square, int], bits: Bits, described: dict[Square, Door], sketch: Sketch) -> None:
    """A cell has one door bit, so only its words tell that a trapped door is locked too."""
    for square, cell in cells.items():
        if cell & (bits.door | bits.locked | bits.trapped | bits.secret | bits.portcullis):
            words = (described[square].desc or "").split() if square in described else []
            kind: DoorKind = "locked" if cell & bits.locked or "Locked" in words else "plain"
            sketch.doors[square] = "secret" if cell & bits.secret else kind
            if cell & bits.trapped:
                sketch.trapped.append(square)
    limit(len(sketch.doors), MOST_DOORS, "doors")
    limit(sum(kind == "secret" for kind in sketch.doors.values()), MOST_SECRET_DOORS, "secret doors")


def _part(fields: Any, name: str) -> Any:
    return fields.get(name) if isinstance(fields, dict) else None


def _sentences(prose: Any) -> Iterator[str]:
    for each in prose if isinstance(prose, list) else [prose]:
        if isinstance(each, str) and (text := clean(each).strip("-")):
            yield text if text.endswith((".", "!", "?")) else f"{text}."


def _remark(room: Room, square: Square) -> Remark:
    detail = _part(room.contents, "detail")
    secrets = [_part(detail, name) for name in ("monster", "trap", "trick", "hidden_treasure")]
    secrets += [words for door in _doors_of(room) for words in (door.secret, door.trap)]
    return Remark(
        square,
        name=f"Room {room.id}",
        text=" ".join(_sentences(_part(detail, "room_features"))),
        note=" ".join(sentence for secret in secrets for sentence in _sentences(secret)),
        has_trap=bool(_part(detail, "trap")),
        has_treasure=bool(_part(detail, "hidden_treasure")),
    )


def _corridor_remarks(export: Export, frame: Frame) -> list[Remark]:
    """Their marks, unlike all else, already allow for the bleed. A trap's words are not read aloud."""
    features = export.corridor_features or []
    marked = [
        (frame.square(mark.col, mark.row), feature.detail or "")
        for feature in (features.values() if isinstance(features, dict) else features)
        for mark in feature.marks
    ]
    limit(len(marked), MOST_NOTES, "notes")
    return [
        Remark(square, note=clean(words), has_trap=True)
        if "to find" in words
        else Remark(square, text=clean(words))
        for square, words in ((square, words[:5000]) for square, words in marked)
    ]
