"""The layout, as numbered steps that PostgreSQL takes too. A released step is never edited: add another."""

import sqlite3
from contextlib import closing
from pathlib import Path

from skullery.storage.store import StoreError

STEPS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE tables (code TEXT PRIMARY KEY, summary BLOB NOT NULL)",
        """CREATE TABLE steps (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, version INTEGER NOT NULL,
            saved_at REAL NOT NULL, seat INTEGER, action_id TEXT, game TEXT NOT NULL, schema INTEGER NOT NULL,
            action BLOB NOT NULL, events BLOB NOT NULL, state BLOB NOT NULL, began INTEGER NOT NULL,
            PRIMARY KEY (code, version))""",
        "CREATE UNIQUE INDEX steps_by_action ON steps (code, seat, action_id) WHERE action_id IS NOT NULL",
        "CREATE TABLE blobs (digest TEXT PRIMARY KEY, data BLOB NOT NULL)",
        """CREATE TABLE blob_uses (
            digest TEXT NOT NULL REFERENCES blobs, code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            PRIMARY KEY (digest, code))""",
        """CREATE TABLE records (
            game TEXT NOT NULL, id TEXT NOT NULL, revision INTEGER NOT NULL, code TEXT NOT NULL,
            status TEXT NOT NULL, saved_at REAL NOT NULL, schema INTEGER NOT NULL, data BLOB NOT NULL,
            PRIMARY KEY (game, id))""",
        "CREATE INDEX records_by_table ON records (code)",
        # Apart from blobs, which hold secrets: anyone may fetch a drawing by its hash.
        "CREATE TABLE drawings (digest TEXT PRIMARY KEY, code TEXT NOT NULL, data BLOB NOT NULL)",
        "CREATE INDEX drawings_by_table ON drawings (code)",
        "CREATE TABLE spent (ticket TEXT PRIMARY KEY, good_until REAL NOT NULL)",
    ),
)


def migrate(db: sqlite3.Connection, path: Path) -> None:
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > len(STEPS):
        raise StoreError(f"The games in {path} were saved by a newer Skullery. Upgrade it to open them.")
    for done in range(found, len(STEPS)):
        if found:
            with closing(sqlite3.connect(path.with_suffix(f".format-{done}.backup"))) as backup:
                db.backup(backup)
        db.execute("BEGIN IMMEDIATE")
        with db:
            for statement in STEPS[done]:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {done + 1}")
