"""A finished game's picture book. It is made from the table's rows when asked for, and holds no secret."""

import asyncio
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from skullery.engine import Event, Notice, Seat, refuse_unless, say
from skullery.engine.capabilities import MakesBook, SavedStep
from skullery.games.registry import GAMES
from skullery.i18n.caller import read_content_of
from skullery.storage import Row
from skullery.tables.errors import NotFound
from skullery.tables.records import drawings
from skullery.tables.saves import replays
from skullery.tables.saves.retry import retried
from skullery.tables.saves.rows import Saves, action_in, events_in, reporting_damage, unpacked
from skullery.tables.seats.callers import Caller, require_seat
from skullery.tables.snapshot import Snapshot
from skullery.tables.sync.history import goes_back_to
from skullery.tables.table import Table

MOST_DRAWINGS = 200  # in one book
_ROWS_AT_ONCE = 100

_Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class PageDrawing(Struct):
    page: str
    seat: Seat
    artist: str
    drawing: _Hash


class Book(Struct):
    game: str
    saved_at: float
    book: Any  # its shape is `GameTypes.book`
    drawings: list[PageDrawing] = []
    you: Seat | None = None  # the caller's seat, which may draw


class Illustration(Struct, forbid_unknown_fields=True):
    page: Annotated[str, Meta(max_length=100)]
    drawing: _Hash | None  # None rubs out the seat's own


class _Illustrated(Struct, tag="illustrate"):
    """The cause of a row. It lists all of one book's drawings, so a table need only note its version."""

    drawings: list[PageDrawing]


def drawings_in(action: Any) -> list[PageDrawing]:
    """Of a row's cause, as plain data."""
    return msgspec.convert(action, _Illustrated).drawings if action.get("type") == "illustrate" else []


async def shelf(saves: Saves, code: str) -> list[replays.Finished]:
    return [
        each for each in await replays.finished_games(saves, code) if issubclass(GAMES[each.game], MakesBook)
    ]


async def _steps(saves: Saves, code: str, first: int, last: int) -> tuple[list[SavedStep], float]:
    """Without what was undone, and when the game began."""
    kept: list[tuple[Row, list[Event]]] = []
    for start in range(first, last + 1, _ROWS_AT_ONCE):
        for row in await saves.store.rows(code, start, min(_ROWS_AT_ONCE, last + 1 - start)):
            events = events_in(row)
            if (back_to := goes_back_to(events)) is not None:
                kept = [each for each in kept if each[0].version <= back_to]
            if events or row.version == first:
                kept.append((row, events))
        await asyncio.sleep(0)  # live tables come first
    steps = await asyncio.to_thread(lambda: [SavedStep(unpacked(row)[1], events) for row, events in kept])
    return steps, kept[0][0].saved_at


async def _bound(saves: Saves, code: str, began: int) -> tuple[Book, list[str]]:
    """The book without its drawings, and the keys of its pages."""
    missing = NotFound(say("This table has no such picture book."))
    last = (await saves.store.last_versions(code)).get(began)
    if last is None or (row := await saves.store.row(code, last)) is None:
        raise missing
    table, game, play = await saves.read(row)
    if not isinstance(game, MakesBook) or game.outcome(play) is None:
        raise missing
    read_content_of(game)
    # A code can be used again once its table is deleted, but a seed cannot.
    if (key := (code, table.seed, began, last)) not in saves.books:
        with reporting_damage(code):
            steps, saved_at = await _steps(saves, code, began, last)
            book = await asyncio.to_thread(game.book, steps)
        saves.books[key] = Book(row.game, saved_at, book), game.pages_of(book)
    made: tuple[Book, list[str]] = saves.books[key]
    return made


async def _drawings(table: Table, snapshot: Snapshot, began: int) -> list[PageDrawing]:
    version = snapshot.table.illustrated.get(began)
    with reporting_damage(table.code):
        row = None if version is None else await table.saves.store.row(table.code, version)
        return drawings_in(action_in(row)) if row else []


async def book(table: Table, caller: Caller, began: int) -> Book:
    made, _ = await _bound(table.saves, table.code, began)
    async with table as snapshot:
        chair, drawn = snapshot.table.chair_with(caller.key), await _drawings(table, snapshot, began)
        return msgspec.structs.replace(made, drawings=drawn, you=chair.seat if chair else None)


@retried
async def illustrate(table: Table, caller: Caller, began: int, wish: Illustration) -> list[PageDrawing]:
    """Each seat has one drawing a page. Sending the same again changes nothing."""
    async with table as snapshot:
        require_seat(snapshot, caller)
    _, pages = await _bound(table.saves, table.code, began)
    refuse_unless(wish.page in pages, say("The book has no such page."))
    if wish.drawing is not None:
        await drawings.load(table.saves.store, wish.drawing)
    async with table as snapshot:
        chair, before = require_seat(snapshot, caller), await _drawings(table, snapshot, began)
        after = [each for each in before if (each.page, each.seat) != (wish.page, chair.seat)]
        after += [PageDrawing(wish.page, chair.seat, chair.name, wish.drawing)] if wish.drawing else []
        refuse_unless(len(after) <= MOST_DRAWINGS, say("This book has no room for more drawings."))

        def change(now: Snapshot) -> list[Event]:
            now.table.illustrated[began] = now.version + 1
            if now.table.began != began:
                return []
            if wish.drawing is None:
                return [Notice(text=say("{name} takes a drawing out of the book.", name=chair.name))]
            return [Notice(text=say("{name} draws in the picture book.", name=chair.name))]

        if len(after) != len(before) or any(each not in before for each in after):
            await table.commit(_Illustrated(after), change)
        return after
