"""A version in which every field of every kind of document has a new name still opens what this one saved.

Today's saves get other names, as if this version had used those, and a new step renames them back.
"""

import gzip
import json
import re
import shutil
import sqlite3
import zipfile
import zlib
from contextlib import closing

import pytest

from skullery.games.registry import GAMES
from skullery.library import built_in
from skullery.storage.packing import pack, unpack
from skullery.storage.sqlite.store import FILE_NAME
from skullery.tables.saves import table_import, upgrades
from skullery.tables.saves.content_identity import identity_of
from skullery.tools.registry.formats import check_bytes, open_library
from skullery.tools.trivia.editable_deck import open_editable
from tests.durability.library import CONTENT
from tests.fixtures import checks, facts, make_more
from tests.support import deck
from tests.support.client import Table, call, ok, refusal
from tests.support.simulated import SimulatedServer
from tests.support.tournament import Tournament

GAME_PARTS = ("content", "options", "pick", "state", "action", "event", "memory", "record")


def old(part, data):
    """Each part has its own prefix, which fails in another part's step, or in its own a second time."""
    if isinstance(data, dict):
        return {f"{part}-{name}": value for name, value in data.items()}
    return data and f"{part}-{data}"


def renaming(part):
    def new(name):
        return re.fullmatch(f"{part}-(.*)", name)[1]

    return lambda data: {new(key): data[key] for key in data} if isinstance(data, dict) else new(data)


def old_action(action):
    if action["type"] == "pick":
        action["pick"] = old("pick", action["pick"])
    return old("command", old("action", action))


def old_state(state):
    table = state["table"]
    table["options"] = old("options", table.get("options", {}))
    for chair in table.get("chairs", ()):
        chair["pick"] = old("pick", chair.get("pick"))
    if pending := table.get("pending"):
        pending["action"] = old("action", pending["action"])
    fed = [feeder["memory"] for feeder in table.get("tournament", {}).get("feeders", ())]
    for memory in filter(None, [*table.get("memories", {}).values(), *fed]):
        memory["data"] = old("memory", memory["data"])
    # Content of another shape had another identity.
    table["memories"] = old("identity", table.get("memories", {}))
    return state | {"table": old("table", table), "play": old("state", state["play"])}


def old_events(events):
    return [old("event", event) for event in events]


def old_content(saved):
    return saved | {"content": old("content", saved["content"])}


def old_summary(summary):
    return {"format": summary.pop("format")} | old("summary", summary)


def old_line(line):
    if line["type"] == "content":
        line["content"] = old_content(line["content"])
    elif line["type"] == "step":
        line["action"], line["events"] = old_action(line["action"]), old_events(line["events"])
        line["state"] = old_state(line["state"])
    return old("line", line)


def old_yaml(text):
    return re.sub(r"^(?!kind:|format:)(?=\w+:)", "file-", text, flags=re.MULTILINE)


def age_database(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        for table, column, change, unpacked, packed in [
            ("steps", "state", old_state, unpack, pack),
            ("steps", "action", old_action, bytes, bytes),
            ("steps", "events", old_events, bytes, bytes),
            ("blobs", "data", old_content, unpack, zlib.compress),
            ("records", "data", lambda record: old("record", record), bytes, bytes),
            ("tables", "summary", old_summary, bytes, bytes),
        ]:
            for row, data in db.execute(f"SELECT rowid, {column} FROM {table}").fetchall():
                aged = packed(json.dumps(change(json.loads(unpacked(data)))).encode())
                db.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (aged, row))


def add_step(patch, steps, **changes):
    patch.setitem(steps, len(steps) + 2, changes)


def rename_in_saves(patch):
    for game in GAMES.values():
        add_step(patch, game.types.upgrades, **{part: renaming(part) for part in GAME_PARTS})
    table, summary, command = map(renaming, ("table", "summary", "command"))
    add_step(
        patch,
        upgrades.SAVES,
        table=table,
        action=command,
        summary=lambda data: summary({name: data[name] for name in data.keys() - {"format"}}),
    )


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    folder = tmp_path_factory.mktemp("today") / "more"
    make_more.make(folder)
    return folder


@pytest.fixture
def next_version(today, tmp_path, monkeypatch):
    with zipfile.ZipFile(today / "backup.zip") as archive:
        archive.extractall(tmp_path)
    age_database(tmp_path)
    rename_in_saves(monkeypatch)
    # Another process would not have the new steps.
    monkeypatch.setattr(table_import, "_checked_in_a_process", table_import.checked)
    with SimulatedServer(tmp_path) as server:
        yield server


@pytest.mark.parametrize("check", checks.OF_A_DATA_FOLDER)
def test_after_every_field_is_renamed(next_version, today, check):
    check(next_version, checks.recorded_in(today))


def actions_in(file):
    lines = map(json.loads, gzip.decompress(file).splitlines())
    return [line["action"] for line in lines if line["type"] == "step"]


def test_an_older_table_is_exported_in_the_new_shapes(next_version, today, tmp_path_factory):
    recorded, folder = checks.recorded_in(today), tmp_path_factory.mktemp("exported")
    for file in today.glob("*.skullery"):
        code = recorded["tables"][file.stem.replace("-", " ")]["code"]
        exported = facts.as_owner(next_version, f"/tables/{code}/file").content
        assert actions_in(exported) == actions_in(file.read_bytes())
        (folder / file.name).write_bytes(exported)
    checks.exported_tables_are_imported_as_they_were_seen(next_version, recorded, folder)


def test_an_older_tables_file_is_imported(next_version, today, tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("files")
    for file in today.glob("*.skullery"):
        heading, *lines = map(json.loads, gzip.decompress(file.read_bytes()).splitlines())
        text = "\n".join(map(json.dumps, [heading, *map(old_line, lines)]))
        (folder / file.name).write_bytes(gzip.compress(text.encode()))
    add_step(monkeypatch, upgrades.TABLE_FILES, file=renaming("line"))
    checks.exported_tables_are_imported_as_they_were_seen(next_version, checks.recorded_in(today), folder)
    file = (folder / "duel-lobby.skullery").read_bytes()
    code = ok(call(next_version, "POST", "/api/table-files", next_version.owner_key, content=file))["code"]
    again = facts.as_owner(next_version, f"/tables/{code}/file").content
    assert actions_in(again)[:-1] == actions_in((today / "duel-lobby.skullery").read_bytes())


def test_an_older_characters_file_is_imported(next_version, monkeypatch):
    server = next_version
    found = next(each for each in ok(facts.as_owner(server, "/records")) if each["kind"] == "character")
    file = ok(facts.as_owner(server, f"/records/story/{found['id']}"))
    older = file | {"schema": file["schema"] - 1, "hero": old("record", file["character"])}
    del older["character"]
    add_step(monkeypatch, upgrades.CHARACTER_FILES, file=lambda data: {"character": data.pop("hero")} | data)
    imported = ok(call(server, "POST", "/api/records", server.owner_key, older))
    again = ok(facts.as_owner(server, f"/records/story/{imported['id']}"))
    assert again == file | {"format": file["format"] + 1}
    del older["hero"]
    assert "damaged" in refusal(call(server, "POST", "/api/records", server.owner_key, older), 400)


def test_an_older_table_goes_back_past_a_damaged_step(next_version, today):
    saved = checks.recorded_in(today)["tables"]["story fight"]
    with closing(sqlite3.connect(next_version.data_folder / FILE_NAME)) as db, db:
        where = saved["code"], saved["looks"][0]["version"]
        db.execute("UPDATE steps SET events = x'5b375d', state = x'00' WHERE code = ? AND version = ?", where)
    table = checks.table_of(next_version, saved)
    assert "damaged" in refusal(table.screen.get(), 503)
    ok(call(next_version, "POST", f"{table.path}/repair", next_version.owner_key))
    assert (table.view["fight"], table.view["ground"]) == (None, saved["looks"][0]["view"]["ground"])


def test_a_final_avoids_the_cards_that_older_groups_heard(server, monkeypatch):
    cup = Tournament(server, team_size=1)
    for group in cup.groups:
        group.fill().start().play_out()
    heard = [server.run(server.store.latest(group.code)) for group in cup.groups]
    heard = {card for row in heard for card in json.loads(row.state)["play"]["order"]["heard"]}
    age_database(server.data_folder)
    rename_in_saves(monkeypatch)
    server.restart()
    cup.final.start()
    final = json.loads(server.run(server.store.latest(cup.code)).state)
    assert set(final["play"]["order"]["heard"]) == heard != set()


def test_a_step_that_only_adds_a_field_changes_nothing_but_keeps_older_versions_out(server, monkeypatch):
    table = Table(server, "Ann", "Bo", wounds=1).start()
    before = table.everything()
    game = check_bytes((CONTENT / "castles.yaml").read_bytes(), "castles.yaml").game
    identity = identity_of(game)
    for steps in (upgrades.SAVES, game.types.upgrades):
        with monkeypatch.context() as patch:
            add_step(patch, steps)
            server.restart()
            assert table.everything() == before
            assert identity_of(type(game)(game.content)) == identity
            newer = Table(server, "Cy")
        server.restart()
        assert "newer Skullery" in refusal(newer.screen.get(), 503)
        faults = {each["code"]: each["fault"] for each in ok(facts.as_owner(server, "/tables"))}
        assert "newer Skullery" in faults[newer.code]["text"]


def test_a_table_opens_though_an_earlier_games_deck_is_damaged(next_version, today):
    saved = checks.recorded_in(today)["tables"]["two duels"]
    with closing(sqlite3.connect(next_version.data_folder / FILE_NAME)) as db, db:
        for digest, data in db.execute("SELECT * FROM blobs").fetchall():
            if deck.NAME.title().encode() in unpack(data):
                db.execute("UPDATE blobs SET data = x'00' WHERE digest = ?", (digest,))
    assert checks.table_of(next_version, saved).start().info["stage"] == "playing"


@pytest.fixture
def older_files(server, monkeypatch):
    """What each file held before its fields were renamed."""
    held = {path.stem: check_bytes(path.read_bytes(), path.name).game.content for path in CONTENT.iterdir()}
    shutil.rmtree(server.data_folder / "library")
    (server.data_folder / "library").mkdir()
    for path in CONTENT.iterdir():
        (server.data_folder / "library" / path.name).write_text(old_yaml(path.read_text("utf-8")), "utf-8")
    for game in GAMES.values():
        add_step(monkeypatch, game.types.file_upgrades, file=renaming("file"))
    yield held
    built_in.check_once.cache_clear()


def test_older_library_files_are_played(server, older_files):
    for name, content in older_files.items():
        checked = check_bytes((server.data_folder / "library" / f"{name}.yaml").read_bytes(), name)
        assert (checked.problems, checked.game.content) == ([], content)
    (problem,) = check_bytes((CONTENT / "castles.yaml").read_bytes(), "castles.yaml").problems
    assert "cannot be upgraded" in str(problem.message)


def test_older_library_files_are_edited_and_saved_in_the_new_format(server, older_files):
    def post(path, body=None, **details):
        return ok(call(server, "POST", f"/api/library{path}", server.owner_key, body, **details))

    library = server.data_folder / "library"
    opened = ok(facts.as_owner(server, "/library/quest?name=the-stolen-pie"))
    quest = check_bytes(post("/quest/text", opened["draft"])["text"].encode(), "quest.yaml")
    assert (opened["left_out"], quest.game.content) == ([], older_files["the-stolen-pie"])
    assert post("/adventure/check", content=(library / "the-lost-bell.yaml").read_bytes())["overview"]
    with (library / "castles.yaml").open("a") as file:
        file.write("  - level: 1\n")  # a deck with a faulty card is read again by its editor
    held, editable = open_editable(open_library(server.data_folder), "castles")
    assert len(editable.rows) == len(held.checked.game.content.questions) + 1
    assert check_bytes(editable.written()[0], "deck.yaml").game.content == older_files["castles"]
