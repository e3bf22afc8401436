"""Holds a folder that a cut has left to what its users had been told by then."""

import asyncio
import os
import re
import sqlite3
import tempfile
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from unittest.mock import patch

from skullery.library.file_store import FolderStore, revision_of
from skullery.library.media.store import POINTER, is_named_for
from skullery.server import launch
from skullery.storage import StoreError
from skullery.storage.backups.daily_backups import DAYS_KEPT, daily_backups
from skullery.storage.backups.restore import restore
from skullery.storage.data_folder import FILE_NAME, LIBRARY, LOG_NAME, size_of
from skullery.storage.sqlite.damage import Severity, examine, open_read_only
from tests.durability import audit
from tests.durability.audit import Broken, require
from tests.durability.power.disk import tree_of
from tests.durability.power.scenes import BACKUP, Shelf
from tests.fixtures import facts
from tests.support.client import Device, call, ok
from tests.support.simulated import SimulatedServer
from tests.support.tournament import Heat


def check_files(scene, root, told):
    """All that needs no server. It is far quicker than `check_games`, and comes before it."""
    folder = root / scene.data_path
    if scene.again:
        _finish(scene, root, told)
    if scene.shelves:
        _check_library(scene, folder, told["library"].get(None, 0))
    _check_backups(root, folder, told)
    _start(folder, told["key"].get(None))


def _finish(scene, root, told):
    """A restore or a fresh start that was reported is whole. Any other can be run again."""
    folder, data = root / scene.data_path, scene.data_path
    if not told["done"]:
        try:
            scene.again(folder)
        except StoreError as error:
            require("already holds games" in str(error), f"It cannot be run again: {error}")
    now = tree_of(root)

    def library(tree):
        return {
            at: each for at, each in tree.items() if data / LIBRARY in at.parents and at.suffix != ".part"
        }

    require(library(now) == library(scene.after), "The library is not as a whole restore leaves it.")
    if scene.rows:
        is_whole = now.get(data / FILE_NAME) == scene.after[data / FILE_NAME]
        require(is_whole and not size_of(folder / LOG_NAME), "The games are not the backup’s.")
    old = {name: scene.before[data / name] for name in (FILE_NAME, LOG_NAME) if data / name in scene.before}
    old |= {path.name: path.read_bytes() for path in daily_backups(folder)[:1]}
    asides = [each.relative_to(root) for each in folder.glob("set-aside-*")]
    is_kept = any(all(now.get(aside / name) == each for name, each in old.items()) for aside in asides)
    require(is_kept or not old, f"{list(old)} were not set aside together.")


def _shelf_in(folder):
    store = FolderStore(folder / LIBRARY)
    names = {name for name in store.media.listed() if not name.endswith(POINTER)}
    for name in names:
        require(is_named_for(name, store.media.read(name)), f"{name} is not whole.")
    files = {name: revision_of(store.read(name)) for name in store.listed()}
    return Shelf(files, {copy.revision for copy in store.kept()}, names)


def _holds(found, shelf):
    return found.files == shelf.files and found.kept >= shelf.kept and found.media >= shelf.media


def _check_library(scene, folder, acknowledged):
    found, allowed = _shelf_in(folder), scene.shelves[acknowledged : acknowledged + 2]
    require(found.kept <= allowed[-1].kept, "A copy in the library is not whole.")
    if not any(_holds(found, shelf) for shelf in allowed):
        wanted = allowed[0]
        files = {name for name, _ in found.files.items() ^ wanted.files.items()}
        wrong = files | (wanted.kept - found.kept) | (wanted.media - found.media)
        raise Broken(f"The library is neither as it was acknowledged nor one change later: {sorted(wrong)}.")


@lru_cache(maxsize=16)
def _restored(name, data):
    """Each table's version in a backup, its layout's number, and its library."""
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, name)).write_bytes(data)
        try:
            findings = restore(file, folder := Path(scratch, "data")).findings
        except StoreError as error:
            raise Broken(f"A backup does not restore: {error}") from None
        require(not findings.severity, f"In {name}, {findings.detail}.")
        with open_read_only(folder) as db:
            return dict(db.execute("SELECT code, max(version) FROM steps GROUP BY code")), _shelf_in(folder)


def _check_backup(path, versions=None, shelf=None):
    require(path.exists(), f"The backup {path.name} is lost.")
    found, library = _restored(f"a{path.suffix}", path.read_bytes())
    for code, version in (versions or {}).items():
        require(found.get(code, 0) >= version, f"The backup {path.name} lacks moves of {code}.")
    require(shelf is None or _holds(library, shelf), f"The backup {path.name} lacks part of the library.")


def _check_backups(root, folder, told):
    for path in (*root.glob(str(BACKUP)), *folder.glob("*/skullery-*.zip")):
        _check_backup(path)
    for path, (versions, shelf) in told["backup"].items():
        _check_backup(root / path, versions, shelf)
    if promised := told["daily"]:
        _check_backup(folder / "backups" / max(promised), promised[max(promised)])
        require(len(daily_backups(folder)) >= min(DAYS_KEPT, len(promised)), "A daily backup is lost.")


def _start(folder, key):
    with patch.dict(os.environ):
        os.environ.pop(launch.OWNER_KEY_VARIABLE, None)
        try:
            context, listener = launch.prepare("127.0.0.1", 0, folder)
        except launch.CannotStart as error:
            raise Broken(f"Skullery does not start: {error}") from None
    listener.close()
    asyncio.run(context.service.close())
    found = (folder / "owner.key").read_bytes()
    require(found == key.encode() if key else re.fullmatch(rb"[\w-]{20,}", found), "The owner’s key is lost.")


def check_games(scene, root, told):
    """Returns how many acknowledged actions were found."""
    folder = root / scene.data_path
    found = examine(folder, Severity.HISTORY)
    require(not found.severity, f"The games are damaged: {found.detail}.")
    if told["format"]:
        _check_upgrade_backups(folder, told)
    with SimulatedServer(folder) as server:
        versions = server.run(_check_rows(scene, server.store, told))
        for digest, picture in told["drawing"].items():
            require(call(server, "GET", f"/api/drawings/{digest}").text == picture, "A drawing is lost.")
        for code, then in told["facts"].items():
            if versions[code] == then["version"]:
                require(facts.of_table(server, code) == then, f"The upgrade has changed {code}.")
        for then in told["records"].values():
            require(facts.of_records(server) == then, "The upgrade has changed a campaign or character.")
        for code, tokens in told["playing"].items():
            _play_on(server, code, *tokens)
    return len(told["action"])


def _check_upgrade_backups(folder, told):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        (today,) = db.execute("PRAGMA user_version").fetchone()
    versions = {code: then["version"] for code, then in told["facts"].items()}
    for layout in range(told["format"][None], today):
        _check_backup(folder / f"skullery.format-{layout}.backup", versions)


async def _check_rows(scene, store, told):
    versions = {}
    for code in told["version"].keys() | {listing.code for listing in await store.listings()}:
        rows, shown = await store.rows(code, 1, 1_000_000), told["version"].get(code, 1)
        require(not (rows and code in told["deleted"]), f"{code} was deleted, and is back.")
        if not rows and code in told["may be deleted"]:
            continue
        require(len(rows) >= shown, f"{code} was acknowledged at version {shown}, and has {len(rows)} rows.")
        require(code not in scene.rows or rows == scene.rows[code][: len(rows)], f"{code} has other rows.")
        # The whole record has been audited, so an id that its rows lack is one that changed nothing.
        saved = {audit.sent_id(row) for row in scene.rows.get(code, ())}
        actions = {
            each: at for each, (table, at) in told["action"].items() if table == code and each in saved
        }
        audit.check_rows(code, rows, actions, ())
        versions[code] = len(rows)
    if not told["records"]:  # those of an older format are compared with their facts
        await audit.check_records(store, versions)
    return versions


def _play_on(server, code, host, *seats):
    table = Heat(server, code)
    table.screen.get()  # which opens it, and lets its bots move
    for _ in range(10):
        for device in (Device(table, token) for token in seats):
            update = device.look()
            if update["outcome"]:
                return ok(Device(table, host).command("rematch"))
            if prompt := next((each for each in update["prompts"] if each["holds_up_play"]), None):
                reply = ok(device.send(prompt["choices"][0]["action"], prompt=prompt["id"]))
                return require(reply["version"] > update["version"], f"{code} saves no more moves.")
        server.pass_time(5)
    raise Broken(f"{code} does not play on.")
