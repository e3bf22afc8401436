"""A few kills and a few seeds. docs/testing.md has the long runs."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from skullery.tables.runtime.autoplay import Autoplay
from tests.durability import crash, soak
from tests.durability.audit import Broken
from tests.durability.library import stocked_for_the_soak
from tests.support.client import Table, ok
from tests.support.server import PATIENCE_SECONDS


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return soak.read_library(stocked_for_the_soak(tmp_path_factory.mktemp("soak")))


def test_kills_at_random_moments_lose_nothing_and_repeat_nothing(tmp_path):
    tally = crash.survive(tmp_path, kills=2, seed=1)
    assert all(tally[f"{game} actions acknowledged"] for game in soak.GAMES)
    assert tally["dungeon records compared"] >= 6
    assert tally["story records compared"] >= 6
    assert tally["updates with a trigger’s words in Spanish"]


def test_games_with_mischief_end_and_agree_with_their_rows(library):
    tally = sum((soak.play(library, seed)[0] for seed in range(48)), Counter())
    assert all(tally[way] >= 4 * soak.ROTA.count(way) for way in soak.WAYS)
    reached = {
        "party": ("sealed answers", "ghosts", "finale", "number cards", "order cards", "picture cards"),
        "advanced dungeon": ("powers", "simultaneous exploring", "triggers", "Gentle"),
        "story": ("typed ideas", "puzzles"),
    }
    assert [each for way in reached for each in reached[way] if not tally[f"{way}, with {each}"]] == []
    assert any(tally[f"{way}, with mixed languages"] for way in soak.WAYS)
    assert all(tally[each] for each in ("dropped", "repeated", "late", "out_of_turn", "undo", "reconnect"))


def test_a_seed_replays_exactly_in_another_process(library):
    done = subprocess.run(
        [sys.executable, "-m", "tests.durability.soak", "--seed", "7"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert done.stdout.split()[-1] == soak.play(library, 7)[1] != soak.play(library, 10)[1]


def test_a_stall_is_found_and_names_its_seed(library, monkeypatch):
    monkeypatch.setattr(Autoplay, "_set_alarm", lambda *_: None)
    with pytest.raises(Broken, match="stalled") as failure:
        soak.play(library, 1)
    assert failure.value.__notes__[0].endswith("python -m tests.durability.soak --seed 1")


def test_an_id_belongs_to_its_sender_whichever_seat_they_have(server):
    table = Table(server, "Ann", "Bo", game="dungeon", content=None).start()
    ann, bo = table.players
    rename = {"type": "rename", "name": "Annie"}
    first = ok(ann.send(rename, id=1))
    table.command("make_gm", seat=ann.seat)
    assert ok(ann.send(rename, id=1)) == first
    ok(bo.send(rename | {"name": "Bob"}, id=1))
    number, newcomer = table.claim(bo.seat, "Cy")
    version = table.command("answer_claim", claim=number, approve=True)
    assert ok(newcomer.send(rename | {"name": "Cyril"}, id=1))["version"] > version
