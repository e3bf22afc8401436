"""What the forms are told of an adventure's problems, and what they are given to start from."""

import ast
import json
from pathlib import Path

import pytest

from skullery.engine import reading
from skullery.engine.message import key_of
from skullery.games.registry import folder_of
from skullery.games.story.game import Story
from skullery.games.story.state import Options
from skullery.library import yaml_document
from skullery.tools.common.simulator import bot_setup, play
from skullery.tools.registry.formats import check_bytes
from skullery.tools.story.plain_words import REWORDED
from skullery.tools.story.routes import BLANK
from tests.tools.story.test_editor import checked_starter

FIELDS = Path(__file__).parents[3] / "web/src/games/story/editor/fields"
READY = yaml_document.parse((FIELDS / "readyMonsters.yaml").read_text("utf-8")).data
SCENES = ("acts", 0, "scenes")


@pytest.mark.parametrize(
    ("old", "new", "place", "where", "start"),
    [
        (
            "label: Say “Shoo”",
            'label: ""',
            (*SCENES, 1, "choices", 1, "label"),
            "None Shall Pass",
            "This cannot be left",
        ),
        ("end: true", "gold: 1", (*SCENES, 3), "Poor Ember", "They can get stuck here."),
        ("go: charge", "go: cave", (*SCENES, 2), "Baa Means War", "Nothing leads to this scene yet."),
        (
            "set: peppermint",
            "gold: 1",
            ("finds", "peppermint"),
            "An enormous peppermint",
            "Nothing gives them “An enormous",
        ),
        ("beaten:", "baeten:", ("monsters", "sheep", "baeten"), "Toasted Sheep", "There is no card field"),
    ],
)
def test_a_problem_is_told_at_its_field_in_the_words_of_the_forms(old, new, place, where, start):
    found = checked_starter(old, new)
    (note,) = (each for each in found.notes if each.place == place)
    assert (note.where, str(note.message)[: len(start)], note.is_hint) == (where, start, False)
    assert note.line in [problem.line for problem in found.problems]


def test_a_dead_end_keeps_its_route():
    assert "One route: " in str(checked_starter("end: true", "gold: 1").notes[0].message)


def test_a_long_passage_is_a_hint_and_no_problem():
    found = checked_starter("The sheep lowers its head.", "Baa! " * 130)
    assert found.problems == []
    assert {note.is_hint for note in found.notes} == {True}


def test_every_reworded_sentence_is_one_that_the_check_says():
    sources = [Path(reading.__file__), *(folder_of(Story) / "content").rglob("*.py")]
    nodes = (node for path in sources for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    said = {
        key_of(node.value) for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    assert [plain for key, plain in REWORDED.items() if key not in said] == []


@pytest.mark.parametrize("card", READY, ids=lambda card: card["name"])
def test_a_ready_monster_is_sound_and_can_be_fought(card):
    story = yaml_document.parse(BLANK.read_text("utf-8")).data | {"monsters": {"it": card}}
    story["acts"][0]["scenes"][0]["enter"] = [{"monsters": "it"}]
    checked = check_bytes(json.dumps(story).encode(), "a.yaml")
    assert checked.problems == []
    assert play(checked.game, bot_setup(checked.game, 2, Options()), seed="a").outcome
