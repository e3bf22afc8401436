import asyncio
import itertools
import sqlite3
import threading
from contextlib import closing

import pytest

from skullery.storage import Row, StoreError, Write, migrations
from skullery.storage.sqlite import thread
from skullery.storage.sqlite.store import FILE_NAME, SqliteStore


def row(code, version=1, action_id=None):
    return Row(code, version, 0.0, 1, action_id, "trivia", 1, b"{}", b"[]", b"state %d" % version)


def with_store(folder, work):
    async def run():
        store = SqliteStore(folder)
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())


def test_steady_play_never_lets_the_log_grow_long_enough_to_hold_everyone_up(tmp_path, monkeypatch):
    monkeypatch.setattr(thread, "IDLE_SECONDS", 3600)
    folded, checkpoint = threading.Semaphore(0), thread.checkpoint
    monkeypatch.setattr(thread, "checkpoint", lambda *given: (checkpoint(*given), folded.release())[0])

    async def log_sizes(store):
        sizes, versions = [], itertools.count(1)
        for _ in range(5):
            assert folded.acquire(timeout=30)  # the first is on opening
            for version in itertools.islice(versions, thread.COMMITS_A_FOLD):
                await store.append(Write(row("AAAA", version)))
            sizes.append((tmp_path / f"{FILE_NAME}-wal").stat().st_size)
        return sizes

    sizes = with_store(tmp_path, log_sizes)
    assert sizes[-1] < 2 * sizes[0]


def test_saves_from_a_newer_skullery_are_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 999")
    with pytest.raises(StoreError, match="newer Skullery"):
        SqliteStore(tmp_path)


def test_a_migration_is_backed_up_and_a_failed_one_leaves_no_trace(tmp_path, monkeypatch):
    with_store(tmp_path, lambda store: store.append(Write(row("AAAA"))))
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "STEPS", (*migrations.STEPS, ("DELETE FROM steps", "NONSENSE")))
        with pytest.raises(StoreError):
            SqliteStore(tmp_path)
    assert with_store(tmp_path, lambda store: store.latest("AAAA")) == row("AAAA")
    (backup,) = tmp_path.glob("*.backup")
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("SELECT code FROM steps").fetchall() == [("AAAA",)]
