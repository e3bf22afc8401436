"""Turns snapshots into rows and back, upgrading what an older version wrote."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from cachetools import LRUCache
from msgspec import Raw, Struct

from skullery.engine import Event, Message, Seat, say
from skullery.engine.capabilities import WarmsUp, record_kind_of
from skullery.engine.upgrades import newest
from skullery.games.registry import GAMES, AnyGame
from skullery.storage import Damaged, Listing, Record, Row, SavedEvents, Store
from skullery.tables.records.held_records import HeldRecords
from skullery.tables.saves import upgrades
from skullery.tables.saves.asked_cards import SavedAskedCards
from skullery.tables.saves.codec import decode, encode
from skullery.tables.saves.content_identity import identity_of
from skullery.tables.saves.documents import Reader, too_new
from skullery.tables.snapshot import Snapshot
from skullery.tables.state import TableState
from skullery.tables.sync.audience import LogLine
from skullery.tables.sync.updates import Summary
from skullery.tables.tournaments.tournament_table import Memory

_CONTENTS_KEPT = 32
_BOOKS_KEPT = 8
_NO_PLAY = Raw(b"null")
_DAMAGE = (Damaged, msgspec.DecodeError, UnicodeDecodeError, LookupError, TypeError)


class _Saved(Struct):
    format: int
    table: Raw
    play: Raw


class _Numbered(Struct):
    format: int = 1  # the first summaries named none


class _SavedContent(Struct, omit_defaults=True):
    game: str
    schema: int
    content: Raw
    translations: dict[str, dict[str, str]] = {}


class Bound(NamedTuple):
    """A game with its content, and the hash under which the content is saved."""

    game: AnyGame
    digest: str
    blob: bytes

    @property
    def blobs(self) -> dict[str, bytes]:
        return {self.digest: self.blob}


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
    except _DAMAGE as error:
        damaged = Damaged(say("Table {code} is damaged and cannot be opened.", code=code))
        log_sparingly(f"{damaged} ({error!r})")
        raise damaged from error


def packed(table: TableState, play: Any) -> bytes:
    return encode({"format": newest(upgrades.SAVES), "table": table, "play": play})


def packed_summary(summary: Summary) -> bytes:
    return encode({"format": newest(upgrades.SAVES)} | msgspec.structs.asdict(summary))


def row_of(
    code: str,
    snapshot: Snapshot,
    saved_at: float,
    cause: Any,
    events: list[Event],
    seat: Seat | None = None,
    action_id: str | None = None,
) -> Row:
    table = snapshot.table
    return Row(
        code=code,
        version=snapshot.version,
        saved_at=saved_at,
        seat=seat,
        action_id=action_id,
        game=table.game,
        schema=snapshot.game.types.schema,
        action=encode(cause),
        events=encode(events),
        state=packed(table, snapshot.play),
        began=table.began,
    )


def _reader_for(name: str, schema: int, what: Message) -> tuple[type[AnyGame], Reader]:
    if (game := GAMES.get(name)) is None:
        raise too_new(what)
    return game, Reader(game.types.upgrades, schema, what)


def upgraded_record(record: Record) -> Record:
    try:
        game, reader = _reader_for(record.game, record.schema, say("a campaign or character"))
        value = reader.one("record", record.data, game.types.record)
    except _DAMAGE as error:
        if record_kind_of(GAMES[record.game]) == "campaign":
            raise Damaged(say("A saved campaign is damaged and cannot be opened.")) from error
        raise Damaged(say("A saved character is damaged and cannot be opened.")) from error
    return record._replace(schema=game.types.schema, data=encode(value))


def bound_to(game: AnyGame) -> Bound:
    own = {tag: dict(pairs) for tag, pairs in game.translations.items()}
    blob = encode(_SavedContent(game.info.name, game.types.schema, Raw(encode(game.content)), own))
    return Bound(game, hashlib.sha256(blob).hexdigest()[:32], blob)


def game_in(blob: bytes | Raw) -> AnyGame:
    saved: _SavedContent = decode(blob, _SavedContent)
    game, reader = _reader_for(saved.game, saved.schema, say("a deck, quest or adventure"))
    opened = game(reader.one("content", saved.content, game.types.content))
    opened.translations = saved.translations
    return opened


def summary_in(listing: Listing) -> Summary:
    number = decode(listing.summary, _Numbered).format
    reader = Reader(upgrades.SAVES, number, say("table {code}", code=listing.code))
    summary: Summary = reader.one("summary", listing.summary, Summary)
    return summary


def unpacked(row: Row) -> tuple[TableState, Any]:
    """The table and its game's state, in today's shapes. `Saves.read` also upgrades the table's memories."""
    what = say("table {code}", code=row.code)
    game, reader = _reader_for(row.game, row.schema, what)
    saved: _Saved = decode(row.state, _Saved)
    table: TableState = Reader(upgrades.SAVES, saved.format, what).one("table", saved.table, TableState)
    if not reader.is_current:
        table.options = reader.plain("options", table.options)
        for chair in table.chairs:
            chair.pick = reader.plain("pick", chair.pick)
        if table.pending:
            table.pending.action = reader.plain("action", table.pending.action)
    return table, None if saved.play == _NO_PLAY else reader.one("state", saved.play, game.types.state)


def action_in(row: Row) -> Any:
    """What caused the row, as plain data: a game's action, or one of the table's commands."""
    what = say("table {code}", code=row.code)
    _, reader = _reader_for(row.game, row.schema, what)
    tables = Reader(upgrades.SAVES, decode(row.state, _Numbered).format, what)
    action = reader.plain("action", tables.one("action", row.action, dict))
    if action.get("type") == "pick":
        action["pick"] = reader.plain("pick", action["pick"])
    return action


def events_in(row: Row) -> list[Event]:
    game, reader = _reader_for(row.game, row.schema, say("table {code}", code=row.code))
    return reader.each("event", row.events, game.types.event)


def log_in(saved: SavedEvents) -> list[LogLine]:
    _, reader = _reader_for(saved.game, saved.schema, say("part of the log"))
    return reader.each("event", saved.events, LogLine)


def _upgraded_memory(game: AnyGame, memory: Memory, code: str) -> Memory:
    reader = Reader(game.types.upgrades, memory.schema, say("table {code}", code=code))
    return Memory(game.types.schema, reader.plain("memory", memory.data), memory.content_hash)


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.asked = SavedAskedCards(store)
        self.books: LRUCache[Any, Any] = LRUCache(_BOOKS_KEPT)
        self._games: LRUCache[str, AnyGame] = LRUCache(_CONTENTS_KEPT)
        self._bound: WeakKeyDictionary[AnyGame, tuple[str, bytes]] = WeakKeyDictionary()

    def bind(self, game: AnyGame) -> Bound:
        if game not in self._bound:
            self._bound[game] = bound_to(game)[1:]
        digest, blob = self._bound[game]
        return Bound(self._games.setdefault(digest, game), digest, blob)

    async def read(self, row: Row) -> tuple[TableState, AnyGame, Any]:
        """The table, its game and the game's state."""
        with reporting_damage(row.code):
            table, play = unpacked(row)
            game = await self.game(table.content_hash)
            for feeder in table.tournament.feeders if table.tournament else ():
                feeder.memory = feeder.memory and _upgraded_memory(game, feeder.memory, row.code)
        if table.memories:
            table.memories = await self._upgraded_memories(table.memories, row.code)
        return table, game, play

    async def _upgraded_memories(self, memories: dict[str, Memory], code: str) -> dict[str, Memory]:
        """A memory may be of any game, and its content's identity changes with that content's shape."""
        schemas = {game.types.schema for game in GAMES.values() if game.types.memory}
        kept = {}
        for identity, memory in memories.items():
            if schemas == {memory.schema}:  # it is current, whichever game it is of
                kept[identity] = memory
                continue
            try:
                game = await self.game(memory.content_hash)
                kept[identity_of(game)] = _upgraded_memory(game, memory, code)
            except _DAMAGE as error:
                log_sparingly(f"Table {code} forgets an earlier game, which is damaged. ({error!r})")
        return kept

    async def open(self, row: Row) -> Snapshot:
        table, game, play = await self.read(row)
        found = await self.store.records(row.code) if table.records else []
        held = {(each.game, each.id): each for each in found if each.status != "free"}
        records = [upgraded_record(held[key]) for key in table.records if key in held]
        return Snapshot(
            table, game, play, row.version, HeldRecords(records, [] if play is None else table.records)
        )

    async def game(self, digest: str) -> AnyGame:
        if digest in self._games:
            return self._games[digest]
        blob = await self.store.blob(digest)
        if blob is None:
            raise LookupError(digest)
        game = game_in(blob)
        if isinstance(game, WarmsUp):
            await asyncio.to_thread(game.warm_up)
        return self._games.setdefault(digest, game)
