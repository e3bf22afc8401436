"""Turns sittings into rows and back, upgrading what an older version wrote."""

import hashlib
from collections import OrderedDict
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from msgspec import Raw, Struct

from skullery.games.registry import GAMES, AnyGame
from skullery.storage import Record, Row, Store, StoreError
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


def encode_sitting(sitting: Sitting) -> bytes:
    return encode({"format": FORMAT, "table": sitting.table, "play": sitting.play})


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
    if game is None or record.schema > game.types.schema:
        raise StoreError("A campaign or character was saved by a newer Skullery. Upgrade it to play on.")
    try:
        value = _decode_part(game, "record", Raw(record.data), record.schema, game.types.record)
    except (msgspec.DecodeError, UnicodeDecodeError, LookupError, TypeError) as error:
        raise StoreError(f"A saved {game.info.record_kind} is damaged and cannot be opened.") from error
    return record._replace(schema=game.types.schema, data=encode(value))


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._games: OrderedDict[str, AnyGame] = OrderedDict()
        self._bound: WeakKeyDictionary[AnyGame, tuple[str, bytes]] = WeakKeyDictionary()

    def bind(self, game: AnyGame) -> Bound:
        if game not in self._bound:
            blob = encode(_SavedContent(game.info.name, game.types.schema, Raw(encode(game.content))))
            self._bound[game] = hashlib.sha256(blob).hexdigest()[:32], blob
        digest, blob = self._bound[game]
        return Bound(self._keep(digest, game), digest, blob)

    async def open(self, row: Row) -> Sitting:
        game = GAMES.get(row.game)
        try:
            saved: _Saved = decode(row.state, _Saved)
            if game is None or saved.format > FORMAT or row.schema > game.types.schema:
                raise StoreError(f"Table {row.code} was saved by a newer Skullery. Upgrade it to play on.")
            table: TableState = decode(saved.table, TableState)
            bound = await self._game(game, table.content_hash)
            play = _decode_part(game, "state", saved.play, row.schema, game.types.state | None)
            fed = [feeder.memory for feeder in table.venue.feeders] if table.venue else []
            for memory in filter(None, [table.memories.get(table.content_hash), *fed]):
                memory.data = upgraded(game, "memory", memory.data, memory.schema)
                memory.schema = game.types.schema
        except (msgspec.DecodeError, UnicodeDecodeError, LookupError) as error:
            raise StoreError(f"Table {row.code} is damaged and cannot be opened.") from error
        found = await self.store.records(row.code) if table.records else []
        held = {(each.game, each.id): each for each in found if each.status != "free"}
        records = [upgraded_record(held[key]) for key in table.records if key in held]
        return Sitting(
            table, bound, play, row.version, Holdings(records, [] if play is None else table.records)
        )

    async def _game(self, game: type[AnyGame], digest: str) -> AnyGame:
        if digest in self._games:
            return self._keep(digest, self._games[digest])
        blob = await self.store.blob(digest)
        if blob is None:
            raise LookupError(digest)
        saved: _SavedContent = decode(blob, _SavedContent)
        return self._keep(
            digest, game(_decode_part(game, "content", saved.content, saved.schema, game.types.content))
        )

    def _keep(self, digest: str, game: AnyGame) -> AnyGame:
        game = self._games.setdefault(digest, game)
        self._games.move_to_end(digest)
        if len(self._games) > _CONTENTS_KEPT:
            self._games.popitem(last=False)
        return game
