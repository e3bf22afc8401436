import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from skullery.cli.commands import app
from skullery.storage import StoreError, Write, migrations
from skullery.storage.opening import open_database
from tests.storage.test_stores import row
from tests.support import deck
from tests.support.postgres import Wire, execute


def test_servers_that_start_together_set_up_an_empty_database_once(database):
    with ThreadPoolExecutor() as threads:
        for store in threads.map(open_database, [database] * 4):
            store.disconnect()
    assert execute(database, "SELECT version FROM skullery.format") == [(len(migrations.STEPS),)]


def test_a_migration_is_backed_up_a_failed_one_leaves_no_trace_and_newer_data_is_refused(
    database, monkeypatch
):
    store, today = open_database(database), len(migrations.STEPS)
    asyncio.run(store.append(Write(row("AAAA"))))
    store.disconnect()
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "STEPS", (*migrations.STEPS, ("DELETE FROM steps", "NONSENSE")))
        with pytest.raises(StoreError, match="cannot use the database"):
            open_database(database)
        assert execute(database, "SELECT code FROM skullery.steps") == [("AAAA",)]
        patch.setattr(migrations, "STEPS", (*migrations.STEPS[:-1], ("UPDATE steps SET game = 'new'",)))
        open_database(database).disconnect()
    assert execute(database, f"SELECT game FROM skullery_format_{today}_backup.steps") == [("trivia",)]
    with pytest.raises(StoreError, match="newer Skullery"):
        open_database(database)
    assert execute(database, "SELECT game FROM skullery.steps") == [("new",)]


def test_the_first_layouts_drawings_last_as_long_as_their_tables(database, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "STEPS", migrations.STEPS[:1])
        open_database(database).disconnect()
    execute(database, "INSERT INTO skullery.tables VALUES ('AAAA', '', NULL)")
    execute(database, "INSERT INTO skullery.drawings VALUES ('used', 'AAAA', ''), ('orphan', '', '')")
    store = open_database(database)
    asyncio.run(store.reclaim_space())
    store.disconnect()
    assert execute(database, "SELECT digest FROM skullery.drawings") == [("used",)]


def test_a_write_whose_reply_was_lost_is_found_to_be_saved(postgres, database):
    with Wire(postgres, database) as wire:
        store = open_database(wire.url)
        for version in (1, 2):
            wire.commits_to_cut = 1
            asyncio.run(store.append(Write(row("AAAA", version))))
            assert wire.commits_to_cut == 0
        store.disconnect()
    assert execute(database, "SELECT version FROM skullery.steps ORDER BY 1") == [(1,), (2,)]


def test_a_bad_address_is_explained_without_its_password(postgres, tmp_path):
    for url, cause in {
        "mysql://me:hunter2@127.0.0.1/games": "starts with postgresql://",
        "postgresql://me:hunter2%@127.0.0.1/games?x": "not of the form",
        postgres.url("missing").replace("@", ":hunter2@"): "does not exist",
    }.items():
        serving = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path), "--no-browser"]
        for command in (serving, ["list"]):
            result = CliRunner().invoke(app, [*command, "--database", url])
            assert (result.exit_code, cause in result.stderr, "hunter2" in result.output) == (1, True, False)


def test_the_command_line_imports_into_the_database(database, tmp_path):
    file = deck.put_in_library(tmp_path / "source") / "library" / f"{deck.NAME}.yaml"
    where = ["--data", str(tmp_path / "data"), "--database", database, "--json"]
    assert CliRunner().invoke(app, ["import", str(file), *where]).exit_code == 0
    assert deck.NAME in [
        each["name"] for each in json.loads(CliRunner().invoke(app, ["list", *where]).stdout)
    ]
    assert not (tmp_path / "data").exists()
