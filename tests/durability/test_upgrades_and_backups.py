import shutil
import sqlite3
import threading
import zipfile
from contextlib import closing

import pytest
from typer.testing import CliRunner

from skullery.cli.commands import app
from skullery.storage import migrations
from skullery.storage.sqlite.store import FILE_NAME
from tests.durability.folders import files, refusal_to_open, with_a_game
from tests.support import deck
from tests.support.client import Table
from tests.support.simulated import SimulatedServer

TODAY = migrations.STEPS
ADD_A_COLUMN = ("ALTER TABLE tables ADD COLUMN colour TEXT", "UPDATE tables SET colour = 'red'")
FAIL_HALF_WAY = ("DELETE FROM steps", "DROP TABLE drawings", "NONSENSE")


def contents(database):
    with closing(sqlite3.connect(database)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], "\n".join(db.iterdump())


@pytest.fixture
def saved(tmp_path):
    return with_a_game(tmp_path / "data")


def plays_on(table, folder):
    with SimulatedServer(folder) as table.server:
        return bool(table.play_out()["winners"])


def test_each_step_runs_once_after_a_backup_of_its_own(saved, monkeypatch):
    folder = saved.server.data_folder
    before = contents(folder / FILE_NAME)
    monkeypatch.setattr(migrations, "STEPS", (*TODAY, ADD_A_COLUMN, ("CREATE TABLE extra (x)",)))
    assert plays_on(saved, folder)
    first, second = map(contents, sorted(folder.glob("*.backup")))
    assert first == before
    assert (second[0], "'red'" in second[1], "TABLE extra" in second[1]) == (len(TODAY) + 1, True, False)
    assert contents(folder / FILE_NAME)[0] == len(TODAY) + 2
    assert plays_on(saved, folder)


def test_a_step_that_fails_half_way_changes_nothing(saved, monkeypatch):
    folder = saved.server.data_folder
    before = contents(folder / FILE_NAME)
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "STEPS", (*TODAY, FAIL_HALF_WAY))
        assert "could not upgrade" in refusal_to_open(folder)
    assert contents(folder / FILE_NAME) == before
    assert plays_on(saved, folder)


def test_no_step_runs_without_its_backup(saved, monkeypatch):
    folder = saved.server.data_folder
    before = contents(folder / FILE_NAME)
    (folder / f"skullery.format-{len(TODAY)}.backup").mkdir()
    monkeypatch.setattr(migrations, "STEPS", (*TODAY, ADD_A_COLUMN))
    assert "could not upgrade" in refusal_to_open(folder)
    assert contents(folder / FILE_NAME) == before


@pytest.mark.parametrize("ending", ["stopped", "crashed"])
def test_games_from_a_newer_skullery_are_refused_untouched(saved, tmp_path, monkeypatch, ending):
    folder = saved.server.data_folder
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "STEPS", (*TODAY, ADD_A_COLUMN))
        with SimulatedServer(folder) as saved.server:
            saved.step()
            if ending == "crashed":
                folder = shutil.copytree(folder, tmp_path / "as a crash leaves it")
                assert (folder / f"{FILE_NAME}-wal").stat().st_size
    before = files(folder)
    assert "newer Skullery" in refusal_to_open(folder)
    assert files(folder) == before


def back_up(*arguments, env=None):
    return CliRunner().invoke(app, ["backup", *map(str, arguments)], env=env)


def test_a_backup_made_during_play_restores_the_games_and_the_library(real_server, tmp_path_factory):
    table, busy = Table(real_server, "Ann", "Bo", wounds=1).start(), Table(real_server, "Cy")
    table.ask()
    before, done, acknowledged = table.everything(), threading.Event(), [busy.version]

    def keep_writing():
        while not done.is_set():
            acknowledged.append(busy.players[0].act("rename", name=f"Cy {len(acknowledged)}"))

    writer, elsewhere = threading.Thread(target=keep_writing), tmp_path_factory.mktemp("elsewhere")
    writer.start()
    try:
        earlier = acknowledged[-1]
        result = back_up(elsewhere, "--data", real_server.data_folder)
    finally:
        done.set()
        writer.join()
    (backup,) = elsewhere.iterdir()
    assert (result.exit_code, result.stderr) == (0, "")
    assert str(backup) in result.stdout
    with zipfile.ZipFile(backup) as archive:
        assert archive.namelist() == [FILE_NAME, f"library/{deck.NAME}.yaml"]
        archive.extractall(elsewhere / "restored")
    with SimulatedServer(elsewhere / "restored") as server:
        table.server = busy.server = server
        assert table.everything() == before
        assert earlier <= busy.version <= acknowledged[-1]
        assert table.play_out()["winners"]
        assert Table(server, "Di", "Eve").start().info["content"] == deck.NAME


def test_a_backup_that_cannot_be_made_says_why_and_leaves_no_file(saved, tmp_path):
    folder, taken = saved.server.data_folder, tmp_path / "taken.zip"
    taken.write_text("mine")
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken" / FILE_NAME).write_text("not a database " * 100)
    out = tmp_path / "out.zip"
    for arguments, env, words in [
        ((taken, "--data", folder), None, "already exists"),
        ((tmp_path / "missing" / "out.zip", "--data", folder), None, "No such file"),
        ((out, "--data", tmp_path / "empty"), None, "nothing to back up"),
        ((out, "--data", tmp_path / "broken"), None, "not a database"),
        ((out, "--data", folder), {"SKULLERY_DATABASE": "postgresql://127.0.0.1/games"}, "pg_dump"),
    ]:
        result = back_up(*arguments, env=env)
        assert (result.exit_code, result.stdout) == (1, "")
        assert words in result.stderr
    assert (taken.read_text(), out.exists()) == ("mine", False)


def test_a_backup_leaves_out_what_is_half_saved_or_is_deleted_meanwhile(saved, tmp_path, monkeypatch):
    folder, write = saved.server.data_folder, zipfile.ZipFile.write
    (folder / "library" / ".0123.part").write_text("half")
    (doomed := folder / "library" / "doomed.yaml").write_text("whole")

    def delete_first(*details):
        doomed.unlink(missing_ok=True)
        write(*details)

    monkeypatch.setattr(zipfile.ZipFile, "write", delete_first)
    assert back_up(tmp_path / "out.zip", "--data", folder).exit_code == 0
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert archive.namelist() == [FILE_NAME, f"library/{deck.NAME}.yaml"]
    assert [path.name for path in tmp_path.glob("out*")] == ["out.zip"]
