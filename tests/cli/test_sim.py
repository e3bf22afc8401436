import json
import re

import pytest
from typer.testing import CliRunner

from skullery.cli.commands import app
from skullery.tools.common.rates import wilson

QUEST = """\
kind: quest
title: "[bold]The Pits"
goal: {kind: escape, text: Get out}
map: |
  ....@^^^^+2>
legend:
  ^: {trap: pit, damage: 9}
rooms:
  - {mark: "2", name: The far side}
"""


@pytest.fixture
def sim(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pits.yaml").write_text(QUEST)
    return lambda line: CliRunner().invoke(app, f"sim {line} --data data", catch_exceptions=False)


def test_the_json_adds_the_interval_the_length_and_the_places(sim):
    figures = json.loads(sim("dungeon --content pits.yaml --players 1 --games 4 --json").stdout)
    assert (figures["win_rate"], figures["win_rate_interval"]) == (0, [0, wilson(0, 4).high])
    assert figures["length"].keys() == {"turns", "rounds", "minutes"}
    assert figures["never_reached"] == ["The far side"]
    assert [(place["reached"], place["falls"]) for place in figures["places"]] == [(4, 4), (0, 0)]
    assert "parties" not in figures


def test_the_text_draws_the_heat_map(sim):
    text = sim("dungeon --content pits.yaml --players 1 --games 1").stdout
    assert text.startswith("[bold]The Pits\n\nIt may be impossible: bots won none of 1 game.")
    (drawn,) = re.findall(r"\n\. \. \. \. @ (.{7}) \+ \? >\n", text)
    assert sorted(drawn.split()) == [".", ".", ".", "1"]
    assert "Never reached:\n  The far side\n" in text
    assert "Bots are not people" in text


def test_all_sizes_leaves_the_top_level_figures_alone(sim):
    usual, every = (json.loads(sim(f"story --games 2 --json {more}").stdout) for more in ("", "--all-sizes"))
    parties = every.pop("parties")
    assert every == usual == parties[3]
    assert [party["players"] for party in parties] == [1, 2, 3, 4, 5]


def test_a_party_reports_its_choices_and_its_own_powers(sim):
    figures = json.loads(sim("dungeon --players 2 --option rules=advanced --games 2 --json").stdout)
    powers = figures["powers"]
    assert (figures["players"], set(powers)) == (2, {"shove", "whirlwind", "bootlaces", "hit-and-run"})
    assert all(each["uses"] > 1 and 0 < each["share"] < 1 for each in powers.values())
    assert 0 < figures["choice_share"] < 1
    assert "long_fall_share" in figures


def test_skills_start_from_the_limits_that_are_given(sim):
    line = "trivia --skills Sage,apprentice --option wounds=2 --option 'limits={\"2\": 3}' --games 8"
    figures = json.loads(sim(f"{line} --json").stdout)
    assert (figures["games"], figures["handicap"]["before"]["wounds"]) == (8, [2, 3])
    assert "starter_win_rate" in figures
    assert "1. Sage 2 " in " ".join(sim(line).stdout.split())


@pytest.mark.parametrize("game", ["trivia", "dungeon --content pits.yaml", "story"])
def test_every_game_gives_its_minutes_and_idle_share(sim, game):
    figures = json.loads(sim(f"{game} --games 1 --json").stdout)
    assert max(1, round(figures["minutes"])) == figures["length"]["minutes"]["median"]
    assert 0.3 < figures["idle_share"] < 1


@pytest.mark.parametrize("style", ["classic", "party"])
def test_one_seat_can_know_more_than_the_others(sim, style):
    knows = "--accuracy 0 --option 'bot_accuracies={\"2\": 1}'"
    line = f"trivia --players 3 --games 3 --option style={style} {knows}"
    text = " ".join(sim(line).stdout.split())
    assert "Wins by seat 0.0%, 100.0%, 0.0%" in text
    assert "6 seconds for a simple choice" in text


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("trivia --all-sizes", "for a quest"),
        ("dungeon --skills sage,sage", "for trivia"),
        ("trivia --skills sage", "2 to 10"),
        ("trivia --skills sage,saeg", "“sage”?"),
        ("trivia --skills sage,sage --players 3", "names 2"),
        ("trivia --skills sage,sage --accuracy 0.5", "cannot go with"),
        ("dungeon --players 0 --all-sizes", "1 to 5"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(sim, line, words):
    result = sim(line)
    assert result.exit_code == 2
    assert words in " ".join(result.output.replace("│", " ").split())
