"""Which drawings are kept: those that a record names, and those that a table uses or has just been sent."""

import re
import zlib
from collections.abc import Collection, Iterable
from contextlib import suppress

from skullery.storage.database import Database
from skullery.storage.packing import Garbled, unpack

_DIGEST = re.compile(rb'"([0-9a-f]{32})"')
_UNUSED = "NOT EXISTS (SELECT 1 FROM drawing_uses WHERE drawing_uses.digest = drawings.digest)"


def named_in(*documents: object) -> set[str]:
    """Every string that could be a drawing's hash, since a store knows no game's shapes."""
    texts = (each for each in documents if isinstance(each, bytes))  # a damaged one may be anything
    return {digest.decode() for text in texts for digest in _DIGEST.findall(text)}


def put(db: Database, drawings: dict[str, bytes]) -> None:
    query = "INSERT INTO drawings VALUES (?, ?) ON CONFLICT (digest) DO UPDATE SET data = excluded.data"
    for digest, data in drawings.items():
        db.execute(query, (digest, zlib.compress(data)))


def note_uses(db: Database, code: str, digests: Iterable[str]) -> None:
    """The table keeps these for as long as it lasts, for its undo and its replays."""
    query = """INSERT INTO drawing_uses SELECT digest, ?, NULL FROM drawings WHERE digest = ?
        ON CONFLICT (digest, code) DO UPDATE SET seat = NULL WHERE drawing_uses.seat IS NOT NULL"""
    for digest in digests:
        db.execute(query, (code, digest))


def add(
    db: Database, code: str, seat: int, seated: Collection[int], digest: str, data: bytes, most: int
) -> bool:
    uses = dict(db.execute("SELECT digest, seat FROM drawing_uses WHERE code = ?", (code,)).fetchall())
    if uses.get(digest, seat) is not None:
        if sum(sender == seat and other != digest for other, sender in uses.items()) >= most:
            return False
        put(db, {digest: data})
        query = """INSERT INTO drawing_uses VALUES (?, ?, ?) ON CONFLICT (digest, code)
            DO UPDATE SET seat = excluded.seat WHERE drawing_uses.seat IS NOT NULL"""
        db.execute(query, (digest, code, seat))
    left_behind = {other for other, sender in uses.items() if sender not in (None, *seated)} - {digest}
    for other in left_behind:
        db.execute("DELETE FROM drawing_uses WHERE digest = ? AND code = ?", (other, code))
    if left_behind:
        _delete_if_unused(db, left_behind - _named_by_records(db))
    return True


def delete_unused(db: Database) -> None:
    unused = {digest for (digest,) in db.execute(f"SELECT digest FROM drawings WHERE {_UNUSED}")}
    if not unused or not (unused := unused - _named_by_records(db)):
        return
    # A table from the first layout is noted only as using the drawings that were sent to it.
    ends = "SELECT code, max(version) FROM steps GROUP BY code, began"
    for code, state in db.execute(f"SELECT code, state FROM steps WHERE (code, version) IN ({ends})"):
        with suppress(Garbled):
            note_uses(db, code, unused & named_in(unpack(state)))
    _delete_if_unused(db, unused)


def _named_by_records(db: Database) -> set[str]:
    return named_in(*(data for (data,) in db.execute("SELECT data FROM records")))


def _delete_if_unused(db: Database, digests: Iterable[str]) -> None:
    for digest in digests:
        db.execute(f"DELETE FROM drawings WHERE digest = ? AND {_UNUSED}", (digest,))
