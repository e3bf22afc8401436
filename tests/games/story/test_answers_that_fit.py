"""An answer must not contradict what the child typed."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from skullery.games.story.actions import Idea
from skullery.games.story.content.model import names
from skullery.games.story.content.stock import piles
from skullery.games.story.idea_reader.language import language_of, words_in
from skullery.games.story.idea_reader.loading import reader_for
from skullery.games.story.idea_reader.shapes import Nameable, Surroundings, Written
from skullery.games.story.rules.plot.ideas import written
from skullery.games.story.rules.plot.ideas.surroundings import surroundings_of_scene
from skullery.library.checking import check_file
from tests.games.story.harness import Tale, adventure, scene

WORKS, FAILS = 1, 20
ENGLISH = language_of("en")
BUILT_IN = sorted(Path(str(files("skullery.games.story") / "content")).glob("*.yaml"))
THINGS = {name: {"name": f"the {name}", "icon": "x"} for name in ("salt", "nest", "drum")}
REACTIONS = [
    {"approach": "force", "about": "salt", "pass": "{name} kicks SALT.", "fail": "{name} bites SALT."},
    {"approach": "force", "about": "nest", "pass": [{"say": "{name} lifts NEST.", "set": "ladder"}]},
    {"approach": "force", "about": "drum", "pass": "{name} is DEAFENED."},
]
LEAVE = {"label": "Finish", "do": [{"end": True}]}
STORY = adventure(scene(things=THINGS, reactions=REACTIONS, choices=[LEAVE]))


def read(text, around):
    return reader_for("en", None).read(text, around).reading


def typed(text, roll=WORKS, story=STORY):
    game = Tale(game=story)
    return game.do(game.game.interpretation(game.state, Idea(1, text)).action(None), d20=[roll])


@pytest.mark.rule("S50")
@pytest.mark.parametrize(
    ("text", "roll", "words", "is_told"),
    [
        ("I kik the salt", WORKS, "kicks SALT", True),
        ("I punch the salt", WORKS, "kicks SALT", True),
        ("I lift the salt", WORKS, "kicks SALT", False),
        ("I kick the salt", FAILS, "bites SALT", False),
        ("I lift the drum", WORKS, "DEAFENED", True),
        ("I eat the drum", WORKS, "DEAFENED", False),
    ],
)
def test_a_reaction_gives_way_if_it_tells_of_another_deed(text, roll, words, is_told):
    told = typed(text, roll).state.told
    assert any(each.idea for each in told)
    assert any(words in str(each.text) for each in told) == is_told


@pytest.mark.parametrize(("text", "is_linked"), [("I kick the nest", True), ("I lift the nest", False)])
def test_one_that_changes_the_story_is_told_as_what_the_idea_led_to(text, is_linked):
    game = typed(text)
    assert game.state.flags == ["ladder"]
    assert any(line in game.log for line in piles()["next"]) == is_linked


@pytest.mark.parametrize(
    ("text", "deed"),
    [
        ("i put the drum in my mouth", "eat"),
        ("can i have a drum", "want"),
        ("im scared", "fret"),
        ("ding dong", "noise"),
        ("i put on a hat", "wear"),
        ("i put the hat on the drum", None),
        ("i want to climb", None),
        ("we go", None),
    ],
)
def test_an_everyday_deed_is_known(text, deed):
    assert read(text, Surroundings()).meanings[0].deed == deed


def test_every_deed_has_answers_with_only_the_blanks_that_are_filled():
    for deed in ENGLISH.lists["deeds"]:
        for outcome in ("pass", "fail"):
            assert set(re.findall(r"\{(.*?)\}", " ".join(piles()[f"deeds.{deed}.any.{outcome}"]))) <= {"name"}
    answers = [line.format(name="Pip") for line in piles()["deeds.drink.any.pass"]]
    assert str(typed("I drink the salt").state.told[-1].text) in answers


def test_to_start_with_a_monsters_name_is_not_chat():
    around = Surroundings((Nameable("foe", ("the Battle Banana",), True, "foe"),))
    assert read("banana split", around).verdict != "nonsense"


def test_a_question_is_put_to_the_lady_but_she_is_never_it():
    around = Surroundings((Nameable("lady", ("Madam Oddment",), True), Nameable("gate", ("the gate",))))
    asked, jammed = (read(text, around).meanings[0] for text in ("how old are you", "I jam it"))
    assert (asked.approach, asked.about, jammed.about) == ("ask", "lady", "gate")


def test_a_word_does_not_take_an_idea_from_the_choice_that_it_spells_out():
    tea, ask = Written("tea", (), words=("tea",)), Written("ask", ("Ask for tea",), label="Ask for tea")
    around = Surroundings(written=(tea, ask))
    assert [read(text, around).meanings[0].written for text in ("ask for tea", "throw tea")] == ["ask", "tea"]


@pytest.mark.parametrize("file", BUILT_IN, ids=lambda file: file.stem)
def test_a_word_of_a_cards_hint_finds_its_weakness_with_any_verb(file):
    story = check_file(file).game.content
    fights = {
        card: each
        for act in story.acts
        for each in act.scenes
        for steps in each.step_lists()
        for step in steps
        for card in names(step.monsters)
    }
    for name, place in fights.items():
        entries = written.of_card(story, name)
        (weakness,) = (each for each in entries if getattr(each.part, "weakness", False))
        hinted = not set(map(ENGLISH.stem, words_in(" ".join(weakness.part.words)))).isdisjoint(
            map(ENGLISH.stem, words_in(story.monsters[name].text))
        )
        assert hinted or name == "hen", name  # whose hint is a riddle
        around = surroundings_of_scene(story, place)
        here = tuple(each for each in around.written if each.about == (f"monster/{name}",))
        around = Surroundings(around.subjects, around.items, here)
        for word in weakness.part.words:
            for text in (f"I pour {word} on them", f"I dunk him in {word}", f"I {word} it"):
                reading = read(text, around)
                assert (reading.verdict, reading.meanings[0].written) == ("sure", weakness.key), text


def test_the_scenes_words_outlast_a_tip_on_the_first_idea():
    aloud = "The hall is long. " * 20 + "Very."
    tip = [{"by": "How to play", "say": "Tap a picture. " * 15}]
    story = adventure(scene(aloud=aloud, enter=tip, things=THINGS, choices=[LEAVE]))
    first, answer = typed("I kick the salt", story=story).state.told
    assert (str(first.text), answer.idea is not None) == (aloud, True)
