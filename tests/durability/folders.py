"""Data folders with games in them, ways to damage one, and the commands that look after them."""

import os
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from skullery.cli.commands import app
from skullery.storage import StoreError
from skullery.storage.data_folder import FILE_NAME
from tests.support import deck
from tests.support.client import Table, call, ok
from tests.support.simulated import SimulatedServer


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)])


def with_a_game(folder):
    """A table in mid-game, whose server has stopped."""
    with SimulatedServer(deck.put_in_library(folder)) as server:
        table = Table(server, "Ann", "Bo", wounds=1).start()
        table.ask()
    return table


def codes_in(folder):
    with SimulatedServer(folder) as server:
        return [each["code"] for each in ok(call(server, "GET", "/api/tables", server.owner_key))]


def files(folder):
    """Less SQLite's index of its log, which any reader writes."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.stat().st_size)
    return {path: path.read_bytes() for path in paths if not path.name.endswith("-shm")}


def refusal_to_open(folder):
    with pytest.raises(StoreError) as refusal, SimulatedServer(folder):
        pass
    return str(refusal.value)


def execute(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        return db.execute(statement).fetchall()


def _overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def _page_of(path, name):
    ((page,),) = execute(path.parent, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    return (page - 1) * 1024


UNOPENABLE = {
    "cut to nothing": lambda path: os.truncate(path, 0),
    "cut to a byte": lambda path: os.truncate(path, 1),
    "cut in half": lambda path: os.truncate(path, path.stat().st_size // 2048 * 1024),
    "less its last byte": lambda path: os.truncate(path, path.stat().st_size - 1),
    "missing": lambda path: path.unlink(),
    "all zeros": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "made anew by another program": lambda path: (path.unlink(), execute(path.parent, "VACUUM")),
    "its list of tables overwritten": lambda path: _overwrite(path, _page_of(path, "tables"), b"\xff" * 64),
    "its list of tables emptied": lambda path: _overwrite(path, _page_of(path, "tables") + 3, bytes(2)),
}
OPENABLE = {
    "a page overwritten": lambda path: _overwrite(path, _page_of(path, "spent"), b"\xff" * 64),
    "a table's steps spoilt": lambda path: execute(path.parent, "UPDATE steps SET state = x'00'"),
    "its content spoilt": lambda path: execute(path.parent, "UPDATE blobs SET data = x'00'"),
}
HARMS = UNOPENABLE | OPENABLE


def damage(folder, harm):
    HARMS[harm](folder / FILE_NAME)
