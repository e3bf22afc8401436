"""Other tools' maps, made from a drawing: a letter is a room, a dot a corridor, and a sign a door."""

import json

DOORS = {"+": 1, "=": 5, "$": 6, ":": 0, "<": 3}  # Watabou's types
BITS = {"+": 0x20000, "=": 0x40000, "$": 0x100000, ":": 0x10000, "!": 0x80000, "<": 0x800000}  # donjon's
BLEED = 4


def marks_of(drawing):
    rows = drawing.strip("\n").split("\n")
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark not in " #"}


def _rooms(marks):
    """Each room's mark, left, top, right and bottom."""
    for letter in sorted({mark for mark in marks.values() if mark.isalpha()}):
        xs, ys = zip(*(at for at, mark in marks.items() if mark == letter), strict=True)
        yield letter, min(xs), min(ys), max(xs), max(ys)


def watabou(drawing, notes=(), **fields):
    """Its way in is at 0, 0, so most coordinates are negative."""
    marks = marks_of(drawing)
    east, south = next((at for at, mark in marks.items() if mark == "<"), (50, 50))
    rooms = {
        letter: {"x": left - east, "y": top - south, "w": right - left + 1, "h": bottom - top + 1}
        for letter, left, top, right, bottom in _rooms(marks)
    }
    others = [({"x": x - east, "y": y - south}, m) for (x, y), m in marks.items() if not m.isalpha()]
    export = {
        "version": "1.2.4b",
        "title": "Halls of Testing",
        "story": "Nobody has dusted for years.",
        "rects": [*rooms.values(), *(at | {"w": 1, "h": 1} for at, _ in others)],
        "doors": [at | {"dir": {"x": 1, "y": 0}, "type": DOORS[m]} for at, m in others if m in DOORS],
        "notes": [
            {"text": text, "ref": str(ref), "pos": {"x": room["x"] + 0.5, "y": room["y"] + 0.5}}
            for ref, (room, text) in enumerate(((rooms[letter], text) for letter, text in notes), 1)
        ],
    }
    return json.dumps(export | fields).encode()


def donjon(drawing, contents=None, doors=(), **fields):
    """`doors` are the records of the first room's, by their place in the drawing."""
    marks = marks_of(drawing)
    wide, high = (max(each) + 1 + 2 * BLEED for each in zip(*marks, strict=True))
    cells, rooms, ids = [[0] * wide for _ in range(high)], [None], {}
    for letter, left, top, _, _ in _rooms(marks):
        ids[letter] = len(rooms)
        detail = {"detail": (contents or {}).get(letter, {})}
        rooms.append({"id": str(len(rooms)), "row": top, "col": left, "contents": detail, "doors": {}})
    rooms[1]["doors"] = {"east": [{"col": x, "row": y, "desc": desc} for (x, y), desc in doors]}
    for (x, y), mark in marks.items():
        cells[y + BLEED][x + BLEED] = 2 | ids[mark] << 6 if mark in ids else 4 | BITS.get(mark, 0)
    settings = {"bleed": BLEED, "name": "The Pits of Trial", "level": "1"}
    export = {"cell_bit": {"room": 2, "corridor": 4}, "cells": cells, "rooms": rooms, "settings": settings}
    return json.dumps(export | fields).encode()


def maze(across, down, chance, signs="+++=$:"):
    """A grid of rooms, joined as a tree by doors of any sort."""
    rows = [["#"] * (8 * across) for _ in range(8 * down)]
    for y in range(down):
        for x in range(across):
            for row in rows[8 * y : 8 * y + 5]:
                row[8 * x + 1 : 8 * x + 6] = chr(0x4E00 + y * across + x) * 5
            if x and (not y or chance.random() < 0.5):
                rows[8 * y + 2][8 * x - 2 : 8 * x + 1] = chance.choice(signs) + ".+"
            elif y:
                for row, mark in zip(rows[8 * y - 3 : 8 * y], chance.choice(signs) + "..", strict=True):
                    row[8 * x + 3] = mark
    rows[2][0] = "<"
    return "\n".join(map("".join, rows))
