"""What is recorded: all that writes to a data folder, as a host would come to do it."""

import asyncio
import json
import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from skullery.engine.media import named_in
from skullery.library.file_store import revision_of
from skullery.storage.backups.daily_backups import DAYS_KEPT
from skullery.storage.backups.restore import restore, start_afresh
from skullery.storage.data_folder import BACKUPS, FILE_NAME, LIBRARY, USED_MARKER
from skullery.storage.sqlite.store import SqliteStore
from tests.durability import busy_tables
from tests.durability.busy_tables import Ledger, copy_of_the_store, hold, playing, until_all_wait
from tests.durability.power.recording import Promise, RecordedServer
from tests.support import deck, media
from tests.support.client import Device, Table, call, ok
from tests.support.server import wait_until
from tests.support.tournament import Heat

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "saves" / "0.1.0"
BACKUP = Path("elsewhere/backup.zip")


class Shelf(NamedTuple):
    """A library at one moment."""

    files: dict[str, str]  # each one's revision
    kept: frozenset[str] = frozenset()  # the revisions that were deleted or replaced by an upload
    media: frozenset[str] = frozenset()


def _shelf_of(folder):
    return Shelf({path.stem: revision_of(path.read_bytes()) for path in (folder / LIBRARY).glob("*.yaml")})


class _Owner:
    """Does one thing at a time, so that a cut finds at most one of them unanswered."""

    def __init__(self, scene, server, luck):
        self.scene, self.server, self.luck = scene, server, luck
        scene.shelves.append(_shelf_of(scene.data_folder))

    @property
    def shelf(self):
        return self.scene.shelves[-1]

    def _call(self, method, path, data=None, **params):
        return call(self.server, method, f"/api/{path}", self.server.owner_key, content=data, params=params)

    def _now_has(self, reply, **changes):
        ok(reply)
        reply.promises.append(Promise("library", None, len(self.scene.shelves)))
        self.scene.shelves.append(self.shelf._replace(**changes))

    def _saved(self, reply, **changes):
        self._now_has(reply, files=self.shelf.files | {ok(reply)["name"]: ok(reply)["revision"]}, **changes)

    def _deck(self):
        """Several sectors long, and like no other."""
        cards = self.luck.sample(deck.CARDS, 20)
        return json.dumps({"kind": "deck", "title": "Spare", "questions": cards}).encode()

    def create(self, name, data=None):
        self._saved(self._call("POST", "library/file", data or self._deck(), name=name))

    def edit(self, name):
        self._saved(
            self._call("PUT", "library/file", self._deck(), name=name, revision=self.shelf.files[name])
        )

    def upload_over(self, name):
        old = self.shelf.files[name]
        reply = self._call(
            "POST", "library/imports", self._deck(), file_name="a.yaml", replace=name, revision=old
        )
        self._saved(reply, kept=self.shelf.kept | {old})

    def delete(self, name):
        files = dict(self.shelf.files)
        reply = self._call("DELETE", "library/file", name=name, revision=(old := files.pop(name)))
        self._now_has(reply, files=files, kept=self.shelf.kept | {old})

    def upload_zip(self):
        reply = self._call("POST", "library/imports", media.zipped(media.folder()), file_name="sorts.zip")
        named = named_in(self._call("GET", "library/download", name=ok(reply)["name"]).content)
        assert len(named) == 2
        self._saved(reply, media=self.shelf.media | named)

    def add_media(self, kind):
        data = media.picture(colour="teal") if kind == "picture" else media.sound(seconds=0.5)
        reply = self._call("POST", "library/media", data, kind=kind)
        self._now_has(reply, media=self.shelf.media | {ok(reply)["name"]})

    def draw(self, device):
        strokes = [{"colour": 2, "width": 4, "points": list(self.luck.randbytes(2000))}]
        digest = ok(reply := device.post("/drawings", {"strokes": strokes}))["digest"]
        reply.promises.append(Promise("drawing", digest, self._call("GET", f"drawings/{digest}").text))

    def back_up(self):
        promise = Promise("backup", BACKUP, (dict(self.scene.versions), self.shelf))
        self.scene.run("backup", self.scene.root / BACKUP, says="are backed up", promise=promise)

    def delete_table(self, code):
        ok(self._call("GET", f"tables/{code}"))
        self.server.has_promised(Promise("may be deleted", code))
        ok(self._call("DELETE", f"tables/{code}"))
        self.server.has_promised(Promise("deleted", code))
        del self.scene.versions[code]


class _HeardLedger(Ledger):
    def __init__(self, scene, server, *details):
        super().__init__(server, *details)
        self._scene, self.quota = scene, 0
        hold([self], lambda _: len(self.acknowledged) >= self.quota)
        tokens = [each.token for each in (self.table.host, *self.table.players)]
        server.has_promised(Promise("playing", self.code, tokens))

    def overhear(self, port, text):
        self._scene.hear_of_table(port, self.code, text.encode())


async def _while_they_play(scene, server, ledgers, moves, chores, *, ends_in_a_kill=False):
    async with playing(server, ledgers, event_hooks=scene.async_hooks) as phones:
        for chore in chores:
            for ledger in ledgers:
                ledger.quota += moves
            await asyncio.to_thread(chore)
            await until_all_wait(server, ledgers, phones)
        if ends_in_a_kill:
            for ledger in ledgers:
                ledger.quota = len(ledger.acknowledged) + 2
            await until_all_wait(server, ledgers[:1], phones)
            server.kill()
        else:  # a stop gives a request only two seconds
            senders = [sender for ledger in ledgers for sender in ledger.senders]
            await asyncio.to_thread(wait_until, lambda: not any(each.is_in_flight for each in senders))


async def _note_the_rows(scene, ledgers=()):
    """A cut must leave each table the first of these rows, so they are audited in full only once."""
    async with copy_of_the_store(scene.data_folder) as store:
        for ledger in ledgers:
            await ledger.audit(store, Counter())
        for listing in await store.listings():
            scene.rows[listing.code] = await store.rows(listing.code, 1, 1_000_000)


def evening(recorder, luck, moves, tables):
    """From the very first start, through a kill, to the backup at the end."""
    scene = recorder.scene("evening", "home/share/skullery")
    (scene.root / BACKUP).parent.mkdir()
    with RecordedServer(scene) as server, tempfile.TemporaryDirectory() as stock:
        owner = _Owner(scene, server, luck)
        for path in sorted((busy_tables.stocked(Path(stock)) / LIBRARY).iterdir()):
            owner.create(path.stem, path.read_bytes())
        owner.create("spare")
        owner.create("unwanted")
        ledgers = [_HeardLedger(scene, server, *each, luck) for each in tables]
        chores = [
            *(partial(owner.edit, "spare"), partial(owner.upload_over, "spare"), owner.upload_zip),
            *(partial(owner.add_media, "picture"), partial(owner.add_media, "sound")),
            *(partial(owner.delete, "unwanted"), partial(owner.draw, ledgers[-1].table.players[0])),
        ]
        luck.shuffle(chores)
        chores.append(owner.back_up)
        asyncio.run(_while_they_play(scene, server, ledgers, 1, chores, ends_in_a_kill=True))
        server.start()
        spare = Table(server, "Cy").code
        asyncio.run(_while_they_play(scene, server, ledgers, moves, [partial(owner.edit, "spare")]))
        asyncio.run(_while_they_play(scene, server, ledgers, 1, [partial(owner.delete_table, spare)]))
        server.stop_with_a_backup()
    asyncio.run(_note_the_rows(scene, ledgers))
    scene.ledgers = ledgers
    return scene


def first_move(recorder):
    """The least that a server can promise."""
    scene = recorder.scene("first move")
    deck.put_in_library(scene.data_folder)
    scene.shelves.append(_shelf_of(scene.data_folder))
    with RecordedServer(scene) as server:
        Table(server, "Ann", "Bo").start().ask()
        server.kill()
    asyncio.run(_note_the_rows(scene))
    return scene


def _as_format_1_left_it(folder):
    shutil.unpack_archive(FORMAT_1 / "backup.zip", folder)
    (folder / USED_MARKER).touch()
    (folder / BACKUPS).mkdir()
    names = [f"skullery-2020-01-0{day}.zip" for day in range(1, DAYS_KEPT + 1)]
    for name in names:
        shutil.copy(FORMAT_1 / "backup.zip", folder / BACKUPS / name)
    return [Promise("daily", name, {}) for name in names]


def upgrade(recorder, luck):
    """Today's backup pushes out the oldest, and deleting a table rebuilds the whole file."""
    scene = recorder.scene("upgrade")
    scene.give(*_as_format_1_left_it(scene.data_folder))
    saved = json.loads((FORMAT_1 / "facts.json").read_bytes())
    played = next(code for code, table in saved["tables"].items() if table["facts"]["game"] == "trivia")
    scene.give(Promise("records", None, saved["records"]), Promise("format", None, 1))
    for code, table in saved["tables"].items():
        scene.versions[code] = version = table["facts"]["version"]
        scene.give(Promise("version", code, version), Promise("facts", code, table["facts"]))
        scene.give(Promise("playing", code, [table["host"], *table["seats"]]))
    with RecordedServer(scene) as server:
        player = Device(Heat(server, played), saved["tables"][played]["seats"][0])
        player.act("rename", name="Before")
        _Owner(scene, server, luck).delete_table(Table(server, "Cy").code)
        player.act("rename", name="After")
        server.stop_with_a_backup()
    asyncio.run(_note_the_rows(scene))
    return scene


def _damaged(scene, is_openable):
    """With its latest changes still in the log, and with a deck that differs from the backup's."""
    with tempfile.TemporaryDirectory() as folder:
        scene.give(*_as_format_1_left_it(Path(folder)))
        with closing(sqlite3.connect(Path(folder, FILE_NAME), isolation_level=None)) as db:
            db.execute("UPDATE steps SET state = x'00'")
            shutil.copytree(folder, scene.data_folder)
    with (scene.data_folder / LIBRARY / f"{deck.NAME}.yaml").open("a") as file:
        file.write("\n# edited since\n")
    if not is_openable:
        (scene.data_folder / FILE_NAME).write_bytes(b"S")


def restores(recorder, luck, evening):
    new, started, damaged = (
        recorder.scene(f"restore to a {kind} folder", "home/data") for kind in ("new", "started", "damaged")
    )
    started.data_folder.mkdir(parents=True)
    asyncio.run(SqliteStore(started.data_folder).close())
    _damaged(damaged, is_openable=luck.random() < 0.5)
    backup = shutil.copy(evening.root / BACKUP, recorder.folder)
    for scene in (new, started, damaged):
        scene.run("restore", backup, says="is restored", promise=Promise("done"))
        scene.again, scene.rows = partial(restore, Path(backup)), evening.rows
        scene.give(*(Promise("version", each.code, 1) for each in evening.ledgers))
        for table in (each.table for each in evening.ledgers):
            scene.give(Promise("playing", table.code, [each.token for each in (table.host, *table.players)]))


def afresh(recorder):
    scene = recorder.scene("start afresh")
    _damaged(scene, is_openable=False)
    scene.again = start_afresh
    RecordedServer(scene, "--start-afresh").start(b"The damaged files are kept", Promise("done")).stop()


def everything(recorder, luck, moves, tables=busy_tables.TABLES):
    """`moves` is how many each table makes in the evening's longest stretch of play."""
    restores(recorder, luck, evening(recorder, luck, moves, tables))
    upgrade(recorder, luck)
    afresh(recorder)
