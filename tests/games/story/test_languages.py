"""One story, read and answered in several languages. The made-up language's tests find what is left out."""

import pytest

from skullery.engine import written
from skullery.games.story import actions
from skullery.games.story.content.shown import character_name
from skullery.games.story.content.stock import piles
from skullery.games.story.content.texts import riddle_of
from skullery.games.story.idea_reader.shapes import Meaning
from skullery.i18n.language import ENGLISH, Language
from tests.games.story.harness import GM, PUZZLE, Tale, adventure, folio, scene
from tests.games.story.test_puzzles import TRIFLE, at_the
from tests.i18n.test_grammar import language, read

RIDDLE = """@front VORNE
@back HINTEN
@hint1 TIPP 1
@hint2 TIPP 2
@hint3 TIPP 3
@wrong1 Nein, {name}.
@key1 grüner
@key2 grauer
@key3 Frosch
@solution LÖSUNG
@answers grüner Frosch | Laubfrosch"""


@pytest.fixture
def in_german(tmp_path):
    def translated(game, content):
        german = language(tmp_path, "de", {"a, an, the, and, then": "der, die, das, ein, und, dann"}, content)
        game.game.adventure_index.language = lambda tag: german if tag == "de" else ENGLISH
        return german

    return translated


def riddle(in_german) -> tuple[Tale, Language]:
    game = at_the(PUZZLE | {"wrong": ["No, {name}."]})
    return game, in_german(game, {riddle_of(game.game.content.puzzle).source: RIDDLE})


@pytest.mark.rule("S37")
@pytest.mark.parametrize(
    ("answer", "tag", "is_right"),
    [
        ("ein gruner Frosch", "de", True),
        ("Laubfrosh", "de", True),
        ("the purple teapot", "de", True),
        ("grauer Frosch", "de", False),
        ("Laubfrosch", "en", False),
        ("Laubfrosch", "", False),
    ],
)
def test_a_retold_riddle_takes_its_new_answer_and_its_old_one(in_german, answer, tag, is_right):
    game, _ = riddle(in_german)
    assert (game.do(actions.Answer(1, answer, tag)).state.puzzle == "solved") == is_right


def test_a_retold_riddle_shows_its_own_sides_keys_hints_and_jeers(in_german):
    game, german = riddle(in_german)
    card = game.do(actions.AskHint(1)).do(actions.Answer(1, "Teekanne", "de")).view().puzzle
    shown = [read(german, each) for each in (card.front, *card.keys, *card.hints, game.state.told[-1].text)]
    assert shown == ["VORNE", "grüner", "grauer", "Frosch", "TIPP 1", "Nein, Pip."]
    assert read(german, game.view(GM).puzzle.back) == "HINTEN"


def test_a_retold_riddle_must_have_the_keys_for_its_answer():
    game = at_the(PUZZLE).game
    source = riddle_of(game.content.puzzle).source
    assert game.fault_in_translation(source, RIDDLE) is None
    assert "keys" in str(game.fault_in_translation(source, RIDDLE.replace("@key3 Frosch", "@key3 Kanne")))


@pytest.mark.rule("S38")
@pytest.mark.parametrize("answer", ["die Soße, dann Sahne, Biskuit und Gelee", "custard cream sponge jelly"])
def test_pieces_go_by_their_names_in_either_language(in_german, answer):
    game = at_the(TRIFLE)
    in_german(game, {"Custard": "Soße", "Cream": "Sahne", "Sponge": "Biskuit", "Jelly": "Gelee"})
    assert game.do(actions.Answer(1, answer, "de")).state.puzzle == "solved"


def test_a_general_answer_is_told_whole_with_its_blanks_in_their_cases(in_german):
    things = {"bear": {"name": "the bear", "icon": "x", "at": [3, 3]}}
    game = Tale(folio("Jelly"), game=adventure(scene(things=things, choices=[])))
    lines = dict.fromkeys(piles()["force.thing.fail"], "{name} verliert gegen {it__acc}.")
    german = in_german(game, lines | {"the bear": "der Bär\n@acc den Bären", "Jelly": "Gelee"})
    game.do(actions.Idea(1, meaning=Meaning("force", "thing/hall/bear")), d20=[20])
    assert read(german, game.state.told[-1].text) == "Jelly verliert gegen den Bären."


def test_a_speaker_whom_the_game_master_picks_has_each_readers_name(in_german):
    game = Tale(human_gm=True)
    german = in_german(game, {"Oddment": "Krimskrams", "Bob": "Robert"})
    game.do(actions.Speak("Hallo", "Krimskrams", "de")).do(actions.Speak("Hallo", "Bob", "de"))
    speakers = [each.by for each in game.state.told[-2:]]
    assert [(str(each), read(german, each)) for each in speakers] == [
        ("Oddment", "Krimskrams"),
        ("Bob", "Bob"),
    ]


def test_only_a_ready_made_characters_name_is_translated():
    assert character_name("Tiny", "giant").key == written("Tiny").key
    assert type(character_name("Tiny", "fox")) is str
