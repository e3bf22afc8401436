"""Finger drawings. They hold only numbers, and the server renders them, so none can carry markup."""

import hashlib
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from skullery.engine import say
from skullery.storage import Store, StoreError
from skullery.tables.errors import Malformed, NotFound
from skullery.tables.saves.codec import decode, encode

# web/src/api/drawings.ts has the same figures. Saved drawings index the palette, so only add to it.
PALETTE = (
    *("#2a1b0e", "#ffffff", "#d9382b", "#f28c28", "#f7d038", "#3fa34d"),
    *("#2f7fd9", "#8a4fc9", "#f48fb8", "#f2c9a0", "#8b5a2b", "#8c949c"),
)
PAPER = "#fbf3dc"
SIZE = 256
MOST_STROKES = 150
MOST_POINTS = 4000
MOST_UNUSED_A_SEAT = 20


class Stroke(Struct, forbid_unknown_fields=True):
    colour: Annotated[int, Meta(ge=0, le=len(PALETTE) - 1)]
    width: Annotated[int, Meta(ge=1, le=64)]
    points: Annotated[list[Annotated[int, Meta(ge=0, le=SIZE - 1)]], Meta(min_length=2)]  # x, y, x, y…


class Drawing(Struct, forbid_unknown_fields=True):
    strokes: Annotated[list[Stroke], Meta(min_length=1, max_length=MOST_STROKES)]


def packed(drawing: Drawing) -> tuple[str, bytes]:
    """The drawing's hash, and the bytes to store under it."""
    if any(len(stroke.points) % 2 for stroke in drawing.strokes):
        raise Malformed(say("Each point of a drawing needs two numbers."))
    if sum(len(stroke.points) for stroke in drawing.strokes) > 2 * MOST_POINTS:
        raise Malformed(say("A drawing can have at most {most} points.", most=MOST_POINTS))
    data = encode(drawing)
    return hashlib.sha256(data).hexdigest()[:32], data


async def load(store: Store, digest: str) -> Drawing:
    data = await store.drawing(digest)
    if data is None:
        raise NotFound(say("There is no such drawing."))
    try:
        drawing: Drawing = decode(data, Drawing)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise StoreError(say("A saved drawing is damaged and cannot be read.")) from None
    return drawing


def _path(stroke: Stroke) -> str:
    # The first point is repeated, so that a single tap leaves a dot.
    line = " ".join(map(str, stroke.points[:2] + stroke.points))
    return f'<path d="M{line}" stroke="{PALETTE[stroke.colour]}" stroke-width="{stroke.width}"/>'


def as_svg(drawing: Drawing) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIZE} {SIZE}" width="{SIZE}" height="{SIZE}" '
        'fill="none" stroke-linecap="round" stroke-linejoin="round">'
        f'<rect width="{SIZE}" height="{SIZE}" fill="{PAPER}"/>{"".join(map(_path, drawing.strokes))}</svg>'
    )
