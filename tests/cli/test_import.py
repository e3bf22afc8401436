import json
import zipfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from skullery.cli.commands import app
from skullery.games.registry import GAMES, folder_of
from skullery.library.files import MOST_BYTES

SAVED = Path(__file__).parents[1] / "fixtures/saves/0.1.0"
TABLE = "Question;Answer\nBond?;07\nWho?;\nWet?;Yes\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SKULLERY_DATA", str(tmp_path / "data"))
    (tmp_path / "quiz.csv").write_text(TABLE)
    return lambda line: CliRunner().invoke(app, line, catch_exceptions=False)


def printed(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_an_imported_deck_reads_back_the_same_and_plays(run):
    result = run("import quiz.csv -o out.yaml --json")
    assert result.stderr == "Line 3: The question needs an answer.\n"
    again = printed(run("check out.yaml --json"))
    assert (again["questions"], again["problems"]) == (printed(result)["questions"], [])
    assert [card["answers"] for card in again["questions"]] == [["07"], ["Yes"]]
    assert printed(run("sim trivia --content quiz.csv --games 2 --json"))["unfinished"] == 0


def test_import_overwrites_nothing_and_leaves_nothing_behind(run, tmp_path):
    result = run("import quiz.csv -o quiz.csv")
    assert (result.exit_code, (tmp_path / "quiz.csv").read_text()) == (1, TABLE)
    assert "already exists" in result.stderr
    assert run("import quiz.csv -o quiz.csv/out.yaml").exit_code == 1
    assert run("import missing.csv").exit_code == 1
    assert [path.name for path in tmp_path.iterdir()] == ["quiz.csv"]


def test_the_library_gives_a_changed_file_a_new_name(run, tmp_path):
    names = [printed(run("import quiz.csv --json"))["name"] for _ in range(2)]
    for file in ("quiz.csv", "core.csv"):
        (tmp_path / file).write_text(TABLE + "Dry?;No\n")
        names.append(printed(run(f"import {file} --json"))["name"])
    assert names == ["quiz", "quiz", "quiz-2", "core-2"]
    assert [len(printed(run(f"check {name} --json"))["questions"]) for name in names] == [2, 2, 3, 3]


@pytest.mark.parametrize("game", ["dungeon", "story"])
def test_a_quest_or_an_adventure_is_copied_as_it_is(run, tmp_path, game):
    info = GAMES[game].info
    original = (folder_of(GAMES[game]) / "content" / f"{info.default_content}.yaml").read_bytes()
    (tmp_path / "mine.txt").write_bytes(original)
    assert printed(run("import mine.txt --json"))["kind"] == info.content_kind
    assert (tmp_path / "data/library/mine.yaml").read_bytes() == original


@pytest.mark.parametrize("command", ["check", "import"])
@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("table.skullery", "a saved table"),
        ("character.json", "a saved character"),
        ("backup.zip", "a backup"),
    ],
)
def test_skullerys_other_files_are_called_what_they_are(run, tmp_path, command, file, words):
    (tmp_path / "renamed").write_bytes((SAVED / file).read_bytes())
    result = run(f"{command} renamed")
    assert (result.exit_code, result.stderr.startswith(f"This is {words}")) == (1, True)


def test_a_backup_is_named_however_large_it_is_and_so_is_its_database(run, tmp_path):
    (tmp_path / "large.zip").write_bytes((SAVED / "backup.zip").read_bytes() + bytes(MOST_BYTES))
    assert "skullery restore" in run("check large.zip").stderr.replace("\n", " ")
    with zipfile.ZipFile(SAVED / "backup.zip") as backup:
        backup.extract("skullery.sqlite3", tmp_path)
    assert "database of saved games" in run("check skullery.sqlite3").stderr
