"""The store's queries, in the SQL that SQLite and PostgreSQL share."""

import asyncio
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, TypeVar

from skullery.engine import say
from skullery.engine.asked_cards import MOST_REMEMBERED
from skullery.engine.media import named_in
from skullery.storage import sql_drawings
from skullery.storage.database import Database
from skullery.storage.packing import Garbled, pack, unpack
from skullery.storage.store import (
    Damage,
    Damaged,
    Listing,
    Peers,
    Record,
    Row,
    SavedEvents,
    StaleRecord,
    StoreError,
    Write,
)

T = TypeVar("T")

# For how long after a write that worked, or one that failed, `is_writable` makes no trial write.
WRITABLE_SECONDS, UNWRITABLE_SECONDS = 5.0, 1.0
_TRIAL_BYTES = 32 * 1024  # more than a move takes, so that a disk with no room for one has none for this


def _placeholders(count: int) -> str:
    return ", ".join("?" * count)


_COLUMNS = ", ".join(Row._fields)
_INSERT = f"INSERT INTO steps ({_COLUMNS}) VALUES ({_placeholders(len(Row._fields))})"
_RECORD_COLUMNS = ", ".join(Record._fields)
_NEW_RECORD = f"INSERT INTO records VALUES ({_placeholders(len(Record._fields))}) ON CONFLICT DO NOTHING"
_AT_REVISION = "WHERE game = ? AND id = ? AND revision = ?"


def _unpack(data: bytes) -> bytes:
    try:
        return unpack(data)
    except Garbled:
        raise Damaged(say("A saved game is damaged and cannot be read.")) from None


def _save_record(db: Database, record: Record) -> None:
    before = record.game, record.id, record.revision - 1
    if record.status == "erased":
        done = db.execute(f"DELETE FROM records {_AT_REVISION}", before)
    elif record.revision == 1:
        done = db.execute(_NEW_RECORD, record)
    else:
        change = f"UPDATE records SET ({_RECORD_COLUMNS}) = ({_placeholders(len(record))}) {_AT_REVISION}"
        done = db.execute(change, (*record, *before))
    if done.rowcount != 1:
        raise StaleRecord


def _save_blob(db: Database, digest: str, data: bytes) -> None:
    """A damaged copy is replaced, or it would spoil every later table with the same content."""
    found = db.execute("SELECT data FROM blobs WHERE digest = ?", (digest,)).fetchone()
    with suppress(Damaged):
        if found and _unpack(found[0]) == data:
            return
    put = "INSERT INTO blobs VALUES (?, ?) ON CONFLICT (digest) DO UPDATE SET data = excluded.data"
    db.execute(put, (digest, zlib.compress(data)))


def _save_asked(db: Database, stamps: dict[str, int]) -> None:
    put = "INSERT INTO asked_cards VALUES (?, ?) ON CONFLICT (card) DO UPDATE SET stamp = excluded.stamp"
    for each in sorted(stamps.items()):  # in one order, so that two servers cannot wait for each other
        db.execute(put, each)
    if (forgotten := max(stamps.values()) - MOST_REMEMBERED) > 0:
        db.execute("DELETE FROM asked_cards WHERE stamp <= ?", (forgotten,))


def save(db: Database, write: Write) -> None:
    row = write.row
    if write.earlier or row.version == 1:
        db.execute("INSERT INTO tables VALUES (?, ?, NULL)", (row.code, write.summary or b""))
    for each in (*write.earlier, row):
        db.execute(_INSERT, each._replace(state=pack(each.state)))
    if write.summary is not None:
        db.execute("UPDATE tables SET summary = ? WHERE code = ?", (write.summary, row.code))
    for digest, data in write.blobs.items():
        _save_blob(db, digest, data)
        db.execute("INSERT INTO blob_uses VALUES (?, ?) ON CONFLICT DO NOTHING", (digest, row.code))
    for record in write.records:
        _save_record(db, record)
    if write.asked:
        _save_asked(db, write.asked)
    sql_drawings.put(db, write.drawings)
    named = sql_drawings.named_in(row.action, *(record.data for record in write.records))
    sql_drawings.note_uses(db, row.code, named | write.drawings.keys())


def _delete_table(db: Database, code: str) -> None:
    db.execute("DELETE FROM tables WHERE code = ?", (code,))  # its steps go with it
    db.execute("DELETE FROM blobs WHERE digest NOT IN (SELECT digest FROM blob_uses)")
    # Its code may be given to another table, which must not inherit these.
    let_go = "UPDATE records SET status = 'free', code = '', revision = revision + 1 WHERE code = ?"
    db.execute(let_go, (code,))


class SqlStore(ABC):
    peers: Peers | None = None

    def __init__(self) -> None:
        self._trial_lock = asyncio.Lock()
        self._is_writable, self._known_until = True, 0.0
        self._last_write_hit_damage = False  # which a trial write to another page would not show

    @abstractmethod
    async def _run(self, work: Callable[[Database], T], *, writes: bool = False) -> T:
        """A write is one transaction. It may be run again if its end is in doubt."""

    def _tell_peers(self, db: Database, code: str) -> None:  # noqa: B027
        """Tells other servers that a table has changed, if the store is shared."""

    async def append(self, write: Write) -> None:
        try:
            await self._append(write)
        except StoreError as error:
            self._remember_write(worked=False)
            self._last_write_hit_damage = isinstance(error, Damaged)
            raise
        self._remember_write(worked=True)
        self._last_write_hit_damage = False

    async def _append(self, write: Write) -> None:
        await self._run(lambda db: save(db, write), writes=True)

    def _remember_write(self, *, worked: bool) -> None:
        self._is_writable = worked
        seconds = WRITABLE_SECONDS if worked else UNWRITABLE_SECONDS
        self._known_until = asyncio.get_running_loop().time() + seconds

    async def is_writable(self) -> bool:
        put = "INSERT INTO blobs VALUES ('trial', ?) ON CONFLICT (digest) DO UPDATE SET data = excluded.data"
        erase = "DELETE FROM blobs WHERE digest = 'trial'"
        async with self._trial_lock:
            if asyncio.get_running_loop().time() >= self._known_until:
                self._remember_write(worked=False)  # which stands if the caller gives up waiting
                with suppress(StoreError):
                    await self._run(lambda db: db.execute(put, (bytes(_TRIAL_BYTES),)).rowcount, writes=True)
                    await self._run(lambda db: db.execute(erase).rowcount, writes=True)
                    self._remember_write(worked=True)
            return self._is_writable and not self._last_write_hit_damage

    async def damage(self) -> Damage | None:
        return None

    async def reclaim_space(self) -> None:
        await self._run(sql_drawings.delete_unused, writes=True)

    async def delete_tables(self, codes: list[str]) -> None:
        def delete(db: Database) -> None:
            for code in codes:
                _delete_table(db, code)
                self._tell_peers(db, code)

        await self._run(delete, writes=True)

    async def version(self, code: str) -> int | None:
        found = await self._select("max(version) FROM steps WHERE code = ?", code)
        version: int | None = found[0][0]
        return version

    async def latest(self, code: str) -> Row | None:
        return await self._one_row("code = ? ORDER BY version DESC LIMIT 1", code)

    async def row(self, code: str, version: int) -> Row | None:
        return await self._one_row("code = ? AND version = ?", code, version)

    async def rows(self, code: str, first: int, count: int) -> list[Row]:
        return await self._rows("code = ? AND version >= ? ORDER BY version LIMIT ?", code, first, count)

    async def last_versions(self, code: str) -> dict[int, int]:
        query = "began, max(version) FROM steps WHERE code = ? AND began > 0 GROUP BY began ORDER BY began"
        return dict(await self._select(query, code))

    async def recent_events(self, code: str, version: int, rows: int) -> list[SavedEvents]:
        query = "version, game, schema, events FROM steps WHERE code = ? AND version <= ?"
        found = await self._select(f"{query} ORDER BY version DESC LIMIT ?", code, version, rows)
        return [SavedEvents(*each) for each in reversed(found)]

    async def version_of(self, code: str, action_id: str) -> int | None:
        found = await self._select("version FROM steps WHERE code = ? AND action_id = ?", code, action_id)
        return found[0][0] if found else None

    async def blob(self, digest: str) -> bytes | None:
        found = await self._select("data FROM blobs WHERE digest = ?", digest)
        return _unpack(found[0][0]) if found else None

    async def asked_cards(self, after: int) -> list[tuple[str, int]]:
        return await self._select("card, stamp FROM asked_cards WHERE stamp > ? ORDER BY stamp", after)

    async def media_in_use(self) -> set[str]:
        names: set[str] = set()
        for (digest,) in await self._select("DISTINCT digest FROM blob_uses"):
            names |= await asyncio.to_thread(named_in, await self.blob(digest) or b"")
        return names

    async def listings(self) -> list[Listing]:
        last_saved = "SELECT saved_at FROM steps WHERE code = tables.code ORDER BY version DESC LIMIT 1"
        query = f"code, summary, ({last_saved}) AS last, trouble FROM tables ORDER BY last DESC"
        return [Listing(*values) for values in await self._select(query)]

    async def note_fault(self, code: str, text: str | None) -> None:
        query = "UPDATE tables SET trouble = ? WHERE code = ?"
        await self._run(lambda db: db.execute(query, (text, code)).rowcount, writes=True)

    async def record(self, game: str, record_id: str) -> Record | None:
        query = f"{_RECORD_COLUMNS} FROM records WHERE game = ? AND id = ?"
        found = await self._select(query, game, record_id)
        return Record(*found[0]) if found else None

    async def records(self, code: str | None) -> list[Record]:
        where, values = ("", ()) if code is None else ("WHERE code = ?", (code,))
        query = f"{_RECORD_COLUMNS} FROM records {where} ORDER BY saved_at DESC, id"
        return [Record(*each) for each in await self._select(query, *values)]

    async def put_record(self, record: Record, drawings: dict[str, bytes]) -> None:
        def put(db: Database) -> None:
            query = f"SELECT {_RECORD_COLUMNS} FROM records WHERE game = ? AND id = ?"
            found = db.execute(query, (record.game, record.id)).fetchone()
            if found != (None if record.status == "erased" else record):  # or it is done already
                _save_record(db, record)
            sql_drawings.put(db, drawings)

        await self._run(put, writes=True)

    async def add_drawing(
        self, code: str, seat: int, seated: Collection[int], digest: str, data: bytes, most: int
    ) -> bool:
        return await self._run(
            lambda db: sql_drawings.add(db, code, seat, seated, digest, data, most), writes=True
        )

    async def drawing(self, digest: str) -> bytes | None:
        found = await self._select("data FROM drawings WHERE digest = ?", digest)
        return _unpack(found[0][0]) if found else None

    async def spend_ticket(self, ticket: str, now: float, good_until: float) -> bool:
        def spend(db: Database) -> bool:
            db.execute("DELETE FROM spent WHERE good_until < ?", (now,))
            added = db.execute("INSERT INTO spent VALUES (?, ?) ON CONFLICT DO NOTHING", (ticket, good_until))
            return bool(added.rowcount)

        return await self._run(spend, writes=True)

    async def _one_row(self, where: str, *values: object) -> Row | None:
        return next(iter(await self._rows(where, *values)), None)

    async def _rows(self, where: str, *values: object) -> list[Row]:
        found = (Row(*each) for each in await self._select(f"{_COLUMNS} FROM steps WHERE {where}", *values))
        return [row._replace(state=_unpack(row.state)) for row in found]

    async def _select(self, query: str, *values: object) -> list[Any]:
        return await self._run(lambda db: list(db.execute(f"SELECT {query}", values)))
