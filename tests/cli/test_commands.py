import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from skullery.cli import main
from skullery.cli.commands import app
from tests.support import deck

FLAWED = """\
kind: deck
title: "[bold]Quiz"
questions:
  - level: 9
    question: Too hard?
    answers: [Yes]
  - level: 2
    question: Which ditch?
    answers: [Moat]
    choices: [Moat, Weir]
    source: A glossary
  - level: 1
    question: Which tower?
    answers: [Keep]
    choices: [Moat, Weir]
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command line in an empty folder. An exception that would print a traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SKULLERY_DATA", str(tmp_path / "data"))
    return lambda line: CliRunner().invoke(app, line, catch_exceptions=False)


def printed(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_list_shows_the_built_in_decks_and_the_users_and_names_a_broken_one(run, tmp_path):
    deck.put_in_library(tmp_path / "data")
    deck.put_in_library(tmp_path / "data", "core")
    (tmp_path / "data/library/broken.yaml").write_text("kind: [")
    result = run("list --json")
    decks = {entry["name"] for entry in printed(result) if entry["kind"] == "deck"}
    assert decks == {"core-children", "core", "core-general", "my-core", deck.NAME}
    assert "broken.yaml cannot be played" in result.stderr
    assert deck.NAME in run("list").stdout


def test_check_finds_nothing_wrong_with_the_built_in_deck(run):
    report = printed(run("check core --json"))
    assert (report["kind"], report["problems"]) == ("deck", [])
    levels = [card["level"] for card in report["questions"]]
    assert all(levels.count(level) >= 20 for level in range(1, 6))
    assert all(card["source"] for card in report["questions"])


def test_check_skips_bad_cards_gives_their_lines_and_writes_nothing(run, tmp_path):
    (tmp_path / "quiz.yaml").write_text(FLAWED)
    result = run("check quiz.yaml --json")
    report = printed(result)
    assert [problem["line"] for problem in report["problems"]] == [4, 12]
    assert result.stderr.splitlines() == [
        "Line 4: “level” must be at most 5.",
        "Line 12: The answer “Keep” is not among the choices.",
    ]
    (card,) = report["questions"]
    expected = {"level": 2, "question": "Which ditch?", "answers": ["Moat"], "choices": ["Moat", "Weir"]}
    assert card.items() >= (expected | {"source": "A glossary"}).items()
    assert run("check quiz.yaml").stdout.startswith("[bold]Quiz (deck). 1 question")
    assert [path.name for path in tmp_path.iterdir()] == ["quiz.yaml"]


@pytest.mark.parametrize("name", ["missing.yaml", ".", "photo.png", "x" * 300])
def test_unusable_input_exits_with_1_and_one_line(run, tmp_path, name):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    checked, simulated = run(f"check {name} --json"), run(f"sim trivia --content {name}")
    assert (checked.exit_code, simulated.exit_code) == (1, 1)
    (problem,) = json.loads(checked.stdout)["problems"]
    assert checked.stderr.splitlines() == [problem["message"]]
    assert problem["message"] in simulated.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check", "Missing"),
        ("sim chess", "chess"),
        ("sim trivia --players 1", "at least 2"),
        ("sim trivia --players 11", "only 10"),
        ("sim trivia --games 0", "games"),
        ("sim trivia --level 6", "level"),
        ("sim trivia --accuracy 1.5", "accuracy"),
        ("sim trivia --accuracy nan", "accuracy"),
        ("sim trivia --option wounds", "KEY=VALUE"),
        ("sim trivia --option wounds=0", "wounds"),
        ("sim trivia --option colour=red", "colour"),
    ],
)
def test_a_wrong_call_exits_with_2_and_names_the_cause(run, line, cause):
    result = run(line)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_sim_gives_the_same_figures_for_the_same_seed(run):
    first, again, other = (printed(run(f"sim trivia --games 20 --seed {seed} --json")) for seed in (1, 1, 2))
    assert first == again != other
    assert (first["games"], first["unfinished"]) == (20, 0)


def test_sim_agrees_with_a_duel_that_can_be_worked_out_by_hand(run):
    # Two markers in the pool, one drawn a turn: each turn kills with a chance of 1/2. So a game takes
    # 2 turns on average, and the starter wins 2/3. The margins are four standard errors.
    line = "sim trivia --players 2 --option wounds=1 --level 1 --accuracy 1 --games 2000 --seed 1 --json"
    figures = printed(run(line))
    assert figures["mean_turns"] == pytest.approx(2, abs=0.13)
    assert figures["starter_win_rate"] == pytest.approx(2 / 3, abs=0.043)


def test_sim_counts_a_game_that_cannot_end_as_unfinished(run):
    line = "sim trivia --players 2 --accuracy 0 --games 1"
    assert printed(run(f"{line} --json")).items() >= {"unfinished": 1, "mean_turns": None}.items()
    assert "none" in run(line).stdout


def test_sim_reports_how_often_a_party_wins(run):
    figures = printed(run("sim dungeon --games 4 --json"))
    assert (figures["games"], figures["unfinished"]) == (4, 0)
    assert figures["win_rate"] in (0.25, 0.5, 0.75, 1)
    assert f"bots won {figures['win_rate']:.0%} of 4 games" in run("sim dungeon --games 4").stdout


def test_a_terminal_that_cannot_show_a_letter_gets_a_stand_in(tmp_path):
    (tmp_path / "deck.yaml").write_text(FLAWED.replace("[bold]Quiz", "Café"), encoding="utf-8")
    command = [sys.executable, "-m", "skullery", "check", tmp_path / "deck.yaml"]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout[:11]) == (0, "Caf? (deck)")


def test_the_version_is_the_newest_in_the_changelog(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["skullery", "--version"])
    main()
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
    assert capsys.readouterr().out == f"Skullery {re.search(r'## ([0-9.]+)', changelog)[1]}\n"
