"""On macOS only F_FULLFSYNC gets a file past the drive's cache. A stand-in notes each call."""

import os
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from skullery.library.file_store import FolderStore, revision_of
from skullery.server.launch import _owner_key
from skullery.storage import flushing
from skullery.storage.backups.backup import back_up
from skullery.storage.backups.restore import restore
from skullery.storage.data_folder import FILE_NAME, LIBRARY
from skullery.storage.sqlite import store


@pytest.fixture
def fcntl(monkeypatch):
    fake = SimpleNamespace(F_FULLFSYNC=51, flushed=set())
    fake.fcntl = lambda descriptor, _: fake.flushed.add(os.fstat(descriptor).st_ino)
    monkeypatch.setattr(flushing, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", fake)
    return fake


def test_every_file_that_skullery_writes_is_fully_flushed_with_its_name(tmp_path, fcntl):
    def check(path):
        named_in = [path.parent] if os.name == "posix" else []
        assert {each.stat().st_ino for each in (path, *named_in)} <= fcntl.flushed, path
        fcntl.flushed.clear()

    data = tmp_path / "data"
    (data / LIBRARY).mkdir(parents=True)
    assert _owner_key(data) == _owner_key(data)
    check(data / "owner.key")
    with closing(store._open(data)) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
    check(data / FILE_NAME)
    library = FolderStore(data / LIBRARY)
    library.create("mine", b"one")
    check(data / LIBRARY / "mine.yaml")
    library.replace("mine", b"two", revision_of(b"one"))
    check(data / LIBRARY / "mine.yaml")
    back_up(data, data / LIBRARY, tmp_path / "backup.zip")
    check(tmp_path / "backup.zip")
    restore(tmp_path / "backup.zip", tmp_path / "new")
    check(tmp_path / "new" / FILE_NAME)


def test_a_drive_without_it_gets_a_plain_fsync(tmp_path, fcntl, monkeypatch):
    def unsupported(*_):
        raise OSError

    synced, fcntl.fcntl = [], unsupported
    monkeypatch.setattr(os, "fsync", synced.append)
    with (tmp_path / "file").open("wb") as file:
        flushing.flush_file(file)
        assert synced == [file.fileno()]


@pytest.mark.parametrize("name", ["con", "aux", "com1"])
def test_no_library_file_is_named_as_a_windows_device(tmp_path, name):
    library = FolderStore(tmp_path)
    assert (library.create(name, b"text"), library.create(f"{name}-2", b"text")) == (False, True)
