"""Saves in one SQLite file, for one server."""

import sqlite3
import zlib
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from skullery.storage.migrations import migrate
from skullery.storage.sqlite_thread import SqliteThread
from skullery.storage.store import Listing, Record, Row, StaleRecord, StoreError, Write

FILE_NAME = "skullery.sqlite3"

_COLUMNS = ", ".join(Row._fields)
_INSERT = f"INSERT INTO steps ({_COLUMNS}) VALUES ({', '.join('?' * len(Row._fields))})"
_RECORD_COLUMNS = ", ".join(Record._fields)
_PUT_RECORD = f"REPLACE INTO records ({_RECORD_COLUMNS}) VALUES ({', '.join('?' * len(Record._fields))})"
_ADD_DRAWING = "INSERT OR IGNORE INTO drawings VALUES (?, ?, ?)"


def _unpack(data: bytes) -> bytes:
    try:
        return zlib.decompress(data)
    except (zlib.error, TypeError):
        raise StoreError("A saved game is damaged and cannot be read.") from None


def _save_record(db: sqlite3.Connection, record: Record) -> None:
    key = record.game, record.id
    found = db.execute("SELECT revision FROM records WHERE game = ? AND id = ?", key).fetchone()
    if record.revision != (found[0] if found else 0) + 1:
        raise StaleRecord
    if record.status == "erased":
        db.execute("DELETE FROM records WHERE game = ? AND id = ?", key)
    else:
        db.execute(_PUT_RECORD, record)


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._lock = FileLock(folder / "server.lock", thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise StoreError(f"Another Skullery is already running with the games in {folder}.") from None
        try:
            self._thread = SqliteThread(_open(folder / FILE_NAME))
        except StoreError:
            self._lock.release()
            raise

    async def append(self, write: Write) -> None:
        row = write.row

        def insert(db: sqlite3.Connection) -> None:
            for each in (*write.earlier, row):
                db.execute(_INSERT, each._replace(state=zlib.compress(each.state, 1)))
            if write.summary is not None:
                db.execute("INSERT OR REPLACE INTO tables VALUES (?, ?)", (row.code, write.summary))
            for digest, data in write.blobs.items():
                if not db.execute("SELECT 1 FROM blobs WHERE digest = ?", (digest,)).fetchone():
                    db.execute("INSERT INTO blobs VALUES (?, ?)", (digest, zlib.compress(data)))
            for record in write.records:
                _save_record(db, record)
            for digest, data in write.drawings.items():
                db.execute(_ADD_DRAWING, (digest, row.code, zlib.compress(data)))

        await self._thread.run(insert, writes=True)

    async def latest(self, code: str) -> Row | None:
        return await self._one_row("code = ? ORDER BY version DESC LIMIT 1", code)

    async def row(self, code: str, version: int) -> Row | None:
        return await self._one_row("code = ? AND version = ?", code, version)

    async def rows(self, code: str, first: int, count: int) -> list[Row]:
        return await self._rows("code = ? AND version >= ? ORDER BY version LIMIT ?", code, first, count)

    async def last_versions(self, code: str) -> dict[int, int]:
        query = "began, max(version) FROM steps WHERE code = ? AND began > 0 GROUP BY began ORDER BY began"
        return dict(await self._select(query, code))

    async def recent_events(self, code: str, version: int, rows: int) -> list[bytes]:
        query = "events FROM steps WHERE code = ? AND version <= ? ORDER BY version DESC LIMIT ?"
        found = await self._select(query, code, version, rows)
        return [events for (events,) in reversed(found)]

    async def version_of(self, code: str, seat: int, action_id: str) -> int | None:
        query = "version FROM steps WHERE code = ? AND seat = ? AND action_id = ?"
        found = await self._select(query, code, seat, action_id)
        return found[0][0] if found else None

    async def blob(self, digest: str) -> bytes | None:
        found = await self._select("data FROM blobs WHERE digest = ?", digest)
        return _unpack(found[0][0]) if found else None

    async def listings(self) -> list[Listing]:
        last_saved = "SELECT saved_at FROM steps WHERE code = tables.code ORDER BY version DESC LIMIT 1"
        found = await self._select(f"code, summary, ({last_saved}) AS last FROM tables ORDER BY last DESC")
        return [Listing(*values) for values in found]

    async def record(self, game: str, record_id: str) -> Record | None:
        found = await self._select(
            f"{_RECORD_COLUMNS} FROM records WHERE game = ? AND id = ?", game, record_id
        )
        return Record(*found[0]) if found else None

    async def records(self, code: str | None) -> list[Record]:
        where, values = ("", ()) if code is None else ("WHERE code = ?", (code,))
        found = await self._select(
            f"{_RECORD_COLUMNS} FROM records {where} ORDER BY saved_at DESC, id", *values
        )
        return [Record(*each) for each in found]

    async def put_record(self, record: Record, drawings: dict[str, bytes]) -> None:
        def put(db: sqlite3.Connection) -> None:
            _save_record(db, record)
            for digest, data in drawings.items():
                db.execute(_ADD_DRAWING, (digest, record.code, zlib.compress(data)))

        await self._thread.run(put, writes=True)

    async def add_drawing(self, code: str, digest: str, data: bytes, most: int) -> bool:
        def add(db: sqlite3.Connection) -> bool:
            if db.execute("SELECT count(*) FROM drawings WHERE code = ?", (code,)).fetchone()[0] < most:
                db.execute(_ADD_DRAWING, (digest, code, zlib.compress(data)))
            return bool(db.execute("SELECT 1 FROM drawings WHERE digest = ?", (digest,)).fetchone())

        return await self._thread.run(add, writes=True)

    async def drawing(self, digest: str) -> bytes | None:
        found = await self._select("data FROM drawings WHERE digest = ?", digest)
        return _unpack(found[0][0]) if found else None

    async def close(self) -> None:
        await self._thread.close()
        self._lock.release()

    async def _one_row(self, where: str, *values: object) -> Row | None:
        return next(iter(await self._rows(where, *values)), None)

    async def _rows(self, where: str, *values: object) -> list[Row]:
        found = (Row(*each) for each in await self._select(f"{_COLUMNS} FROM steps WHERE {where}", *values))
        return [row._replace(state=_unpack(row.state)) for row in found]

    async def _select(self, query: str, *values: object) -> list[Any]:
        return await self._thread.run(lambda db: db.execute(f"SELECT {query}", values).fetchall())


def _open(path: Path) -> sqlite3.Connection:
    try:
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            db.execute("PRAGMA synchronous = FULL")
            migrate(db, path)
            db.execute("PRAGMA journal_mode = WAL")
        except BaseException:
            db.close()
            raise
    except sqlite3.Error as error:
        raise StoreError(f"Skullery cannot open its saved games in {path}: {error}.") from None
    return db
