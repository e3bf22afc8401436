"""Turns sittings into rows and back, upgrading what an older version wrote."""

import hashlib
import logging
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from msgspec import Raw, Struct

from skullery.engine import Event, Seat
from skullery.games.registry import GAMES, AnyGame
from skullery.storage import Damaged, Record, Row, Store, StoreError
from skullery.tables.codec import decode, encode
from skullery.tables.holdings import Holdings
from skullery.tables.sitting import Sitting
from skullery.tables.state import TableState

FORMAT = 1  # of a row's state
_CONTENTS_KEPT = 32


class _Saved(Struct):
    format: int
    table: Raw
    play: Raw


class _SavedContent(Struct):
    game: str
    schema: int
    content: Raw


class Bound(NamedTuple):
    """A game with its content, and the hash under which the content is saved."""

    game: AnyGame
    digest: str
    blob: bytes


class TooNew(StoreError):
    def __init__(self, what: str) -> None:
        super().__init__(f"{what} was saved by a newer Skullery. Upgrade it to play on.")


@lru_cache(maxsize=256)
def _log_once(text: str, minute: float) -> None:
    logging.getLogger("skullery").error("%s", text)


def log_sparingly(text: str) -> None:
    """Once a minute, since phones and bots try again every few seconds."""
    _log_once(text, time.monotonic() // 60)


@contextmanager
def reporting_damage(code: str) -> Iterator[None]:
    try:
        yield
    except (Damaged, msgspec.DecodeError, UnicodeDecodeError, LookupError, TypeError) as error:
        damaged = Damaged(f"Table {code} is damaged and cannot be opened.")
        log_sparingly(f"{damaged} ({error!r})")
        raise damaged from error


def packed(table: TableState, play: Any) -> bytes:
    return encode({"format": FORMAT, "table": table, "play": play})


def row_of(
    code: str,
    sitting: Sitting,
    saved_at: float,
    cause: Any,
    events: list[Event],
    seat: Seat | None = None,
    action_id: str | None = None,
) -> Row:
    table = sitting.table
    return Row(
        code=code,
        version=sitting.version,
        saved_at=saved_at,
        seat=seat,
        action_id=action_id,
        game=table.game,
        schema=sitting.game.types.schema,
        action=encode(cause),
        events=encode(events),
        state=packed(table, sitting.play),
        began=table.began,
    )


def upgraded(game: type[AnyGame], part: str, data: Any, schema: int) -> Any:
    for step in range(schema, game.types.schema):
        data = game.upgrade(part, data, step)
    return data


def _decode_part(game: type[AnyGame], part: str, data: Raw, schema: int, shape: Any) -> Any:
    if schema == game.types.schema or bytes(data) == b"null":
        return decode(data, shape)
    return decode(encode(upgraded(game, part, msgspec.json.decode(data), schema)), shape)


def upgraded_record(record: Record) -> Record:
    game = GAMES.get(record.game)
    if game is None:
        raise TooNew("A campaign or character")
    try:
        if record.schema > game.types.schema:
            raise TooNew("A campaign or character")
        value = _decode_part(game, "record", Raw(record.data), record.schema, game.types.record)
    except (msgspec.DecodeError, UnicodeDecodeError, LookupError, TypeError) as error:
        raise Damaged(f"A saved {game.info.record_kind} is damaged and cannot be opened.") from error
    return record._replace(schema=game.types.schema, data=encode(value))


def bound_to(game: AnyGame) -> Bound:
    blob = encode(_SavedContent(game.info.name, game.types.schema, Raw(encode(game.content))))
    return Bound(game, hashlib.sha256(blob).hexdigest()[:32], blob)


def game_in(blob: bytes | Raw) -> AnyGame:
    saved: _SavedContent = decode(blob, _SavedContent)
    game = GAMES[saved.game]
    return game(_decode_part(game, "content", saved.content, saved.schema, game.types.content))


def _game_of(row: Row) -> type[AnyGame]:
    game = GAMES.get(row.game)
    if game is None or row.schema > game.types.schema:
        raise TooNew(f"Table {row.code}")
    return game


def unpacked(row: Row) -> tuple[TableState, Any]:
    """The table and its game's state, in today's shapes."""
    game = _game_of(row)
    saved: _Saved = decode(row.state, _Saved)
    if saved.format > FORMAT:
        raise TooNew(f"Table {row.code}")
    table: TableState = decode(saved.table, TableState)
    fed = [feeder.memory for feeder in table.venue.feeders] if table.venue else []
    for memory in filter(None, [table.memories.get(table.content_hash), *fed]):
        memory.data = upgraded(game, "memory", memory.data, memory.schema)
        memory.schema = game.types.schema
    return table, _decode_part(game, "state", saved.play, row.schema, game.types.state | None)


def events_in(row: Row) -> list[Event]:
    game = _game_of(row)
    shape: Any = list[game.types.event]  # type: ignore[name-defined]
    events: list[Event] = _decode_part(game, "events", Raw(row.events), row.schema, shape)
    return events


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._games: OrderedDict[str, AnyGame] = OrderedDict()
        self._bound: WeakKeyDictionary[AnyGame, tuple[str, bytes]] = WeakKeyDictionary()

    def bind(self, game: AnyGame) -> Bound:
        if game not in self._bound:
            self._bound[game] = bound_to(game)[1:]
        digest, blob = self._bound[game]
        return Bound(self._keep(digest, game), digest, blob)

    async def open(self, row: Row) -> Sitting:
        with reporting_damage(row.code):
            table, play = unpacked(row)
            game = await self.game(table.content_hash)
        found = await self.store.records(row.code) if table.records else []
        held = {(each.game, each.id): each for each in found if each.status != "free"}
        records = [upgraded_record(held[key]) for key in table.records if key in held]
        return Sitting(
            table, game, play, row.version, Holdings(records, [] if play is None else table.records)
        )

    async def game(self, digest: str) -> AnyGame:
        if digest in self._games:
            return self._keep(digest, self._games[digest])
        blob = await self.store.blob(digest)
        if blob is None:
            raise LookupError(digest)
        return self._keep(digest, game_in(blob))

    def _keep(self, digest: str, game: AnyGame) -> AnyGame:
        game = self._games.setdefault(digest, game)
        self._games.move_to_end(digest)
        if len(self._games) > _CONTENTS_KEPT:
            self._games.popitem(last=False)
        return game
