import json

import pytest
from typer.testing import CliRunner

from skullery.cli.commands import app
from skullery.library.models import Models, NotDownloaded

PUDDING = "--content 1-the-runaway-pudding"


@pytest.fixture
def run(tmp_path):
    return lambda line: CliRunner().invoke(
        app, f"idea {line}", catch_exceptions=False, env={"SKULLERY_DATA": str(tmp_path)}
    )


def test_each_idea_has_its_approaches_and_its_choice(run):
    read = json.loads(run(f"'I push the dreser' 'i tikel her' asdfg {PUDDING} --scene kitchen --json").stdout)
    assert [list(each) for each in read] == [["text", "approaches", "choice"]] * 3
    assert [(each["text"], each["approaches"][0], each["choice"]) for each in read] == [
        ("I push the dreser", "force", "Heave the dresser out of the way"),
        ("i tikel her", "amuse", None),
        ("asdfg", "none", None),
    ]


def test_without_json_it_says_what_an_idea_is_about(run):
    assert (
        "give, about Mrs Crumble, with Extra Sticky Jam" in run(f"'giv the baker sum jam' {PUDDING}").stdout
    )


def test_another_language_is_read_with_no_download(run, monkeypatch):
    monkeypatch.delattr(Models, "fetch")
    assert "befriend, about " in run(f"'abrazo a Crumble' {PUDDING} --language es").stdout


def test_offline_it_says_so_and_reads_by_words(run, monkeypatch):
    def offline(*_):
        raise NotDownloaded("There is no network.")

    monkeypatch.setattr(Models, "fetch", offline)
    result = run("'I hide' --json")
    assert json.loads(result.stdout)[0]["approaches"][0] == "sneak"
    assert "There is no network. These readings go by words alone." in result.stderr


@pytest.mark.parametrize(
    ("options", "status", "why"),
    [
        (f"{PUDDING} --scene attic", 1, "The scenes are kitchen, green"),
        ("--content core", 1, "ideas are read in an adventure"),
        ("--content missing.yaml", 1, "missing.yaml"),
        ("--scene kitchen", 2, "it needs"),
        ("--language cy", 1, "only in de, en, es, fr"),
    ],
)
def test_a_wrong_adventure_or_scene_is_refused(run, options, status, why):
    result = run(f"hello {options}")
    assert result.exit_code == status
    assert why in result.stderr
