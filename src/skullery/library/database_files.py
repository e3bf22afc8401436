"""The user's files in PostgreSQL, where every server sees them."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from skullery.library.errors import Unwritable
from skullery.library.file_store import OldVersion, Stored, revision_of
from skullery.storage import StoreError
from skullery.storage.database import Database

if TYPE_CHECKING:
    from skullery.storage.postgres.store import PostgresStore

_REVISION = "left(encode(sha256(data), 'hex'), 32)"  # as `revision_of` makes it


class DatabaseFiles:
    def __init__(self, store: "PostgresStore") -> None:
        self._store = store
        self.media = DatabaseMedia(store)

    def listed(self) -> dict[str, Stored]:
        query = "SELECT name, length(data), revision FROM files"
        found = self._store.run_and_wait(lambda db: db.execute(query).fetchall())
        return {name: Stored(size, revision) for name, size, revision in sorted(found)}

    def ends(self, name: str, size: int) -> tuple[bytes, bytes] | None:
        query = "SELECT substr(data, 1, ?), substr(data, length(data) + 1 - ?) FROM files WHERE name = ?"
        found = self._store.run_and_wait(lambda db: db.execute(query, (size, size, name)).fetchone())
        return (found[0], found[1]) if found else None

    def read(self, name: str) -> bytes | None:
        query = "SELECT data FROM files WHERE name = ?"
        found = self._store.run_and_wait(lambda db: db.execute(query, (name,)).fetchone())
        return found[0] if found else None

    def create(self, name: str, data: bytes) -> bool:
        query = "INSERT INTO files VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        return self._leaves(name, data, lambda db: db.execute(query, (name, revision_of(data), data)))

    def replace(self, name: str, data: bytes, revision: str) -> bool:
        query = "UPDATE files SET revision = ?, data = ? WHERE name = ? AND revision = ?"
        return self._leaves(
            name, data, lambda db: db.execute(query, (revision_of(data), data, name, revision))
        )

    def delete(self, name: str, revision: str) -> bool:
        query = """WITH gone AS (DELETE FROM files WHERE name = ? AND revision = ? RETURNING name, data)
            INSERT INTO deleted_files SELECT name, now(), data FROM gone"""
        return _write(self._store, lambda db: bool(db.execute(query, (name, revision)).rowcount))

    def keep(self, name: str, revision: str) -> bool:
        query = (
            "INSERT INTO deleted_files SELECT name, now(), data FROM files WHERE name = ? AND revision = ?"
        )
        return _write(self._store, lambda db: bool(db.execute(query, (name, revision)).rowcount))

    def kept(self) -> list[OldVersion]:
        query = f"SELECT name, {_REVISION}, deleted_at FROM deleted_files ORDER BY deleted_at DESC"
        found = self._store.run_and_wait(lambda db: db.execute(query).fetchall())
        return [OldVersion(name, revision, kept_at.timestamp()) for name, revision, kept_at in found]

    def read_kept(self, copy: OldVersion) -> bytes | None:
        query = f"SELECT data FROM deleted_files WHERE name = ? AND {_REVISION} = ? LIMIT 1"
        found = self._store.run_and_wait(lambda db: db.execute(query, (copy.name, copy.revision)).fetchone())
        return found[0] if found else None

    def _leaves(self, name: str, data: bytes, change: Callable[[Database], object]) -> bool:
        """Whether the file holds `data` after the change, so that a second try gives the first's answer."""

        def write(db: Database) -> bool:
            change(db)
            query = "SELECT 1 FROM files WHERE name = ? AND revision = ?"
            return db.execute(query, (name, revision_of(data))).fetchone() is not None

        return _write(self._store, write)


class DatabaseMedia:
    def __init__(self, store: "PostgresStore") -> None:
        self._store = store

    def listed(self) -> dict[str, float]:
        query = "SELECT name, touched_at FROM media"
        return dict(self._store.run_and_wait(lambda db: db.execute(query).fetchall()))

    def sizes(self) -> Callable[[str], int]:
        """One query for all, since one for each card would take longer."""
        query = "SELECT name, length(data) FROM media"
        found: dict[str, int] = dict(self._store.run_and_wait(lambda db: db.execute(query).fetchall()))
        return lambda name: found.get(name, 0)

    def read(self, name: str) -> bytes | None:
        query = "SELECT data FROM media WHERE name = ?"
        found = self._store.run_and_wait(lambda db: db.execute(query, (name,)).fetchone())
        return found[0] if found else None

    def put(self, name: str, data: bytes) -> None:
        query = """INSERT INTO media VALUES (?, ?, ?)
            ON CONFLICT (name) DO UPDATE SET touched_at = excluded.touched_at, data = excluded.data"""
        self._change(query, name, time.time(), data)

    def touch(self, name: str) -> None:
        self._change("UPDATE media SET touched_at = ? WHERE name = ?", time.time(), name)

    def delete(self, name: str, untouched_since: float) -> None:
        self._change("DELETE FROM media WHERE name = ? AND touched_at < ?", name, untouched_since)

    def _change(self, query: str, *values: object) -> None:
        _write(self._store, lambda db: bool(db.execute(query, values).rowcount))


def _write(store: "PostgresStore", work: Callable[[Database], bool]) -> bool:
    try:
        return store.run_and_wait(work, writes=True)
    except StoreError as error:
        raise Unwritable(error.message) from None
