"""What needs no model is tested on the reader that goes by words alone."""

import random
import subprocess
import sys

import numpy as np
import pytest

from skullery.games.story.idea_reader.loading import reader_for
from skullery.games.story.idea_reader.models import DATA, MODELS, codes_with
from skullery.games.story.idea_reader.shapes import Meaning, Nameable, Surroundings, Written
from skullery.library.models import Models, models_folder
from tests.support.ideas import SCENES, mark_approaches, mark_in_scenes, rows, share
from training.ideas.train import training_ideas, untaught

YARD = Surroundings(
    subjects=(
        Nameable("king", ("King Bonk",), is_alive=True),
        Nameable("cook", ("Mrs Zibble", "cook"), is_alive=True),
        Nameable("duck", ("the duck",), is_alive=True),
        Nameable("dresser", ("the dresser",)),
        Nameable("tea", ("the teapot", "tea")),
        Nameable("swords", ("the sword in the stone",)),
    ),
    items=(Nameable("sword", ("Wooden Sword",)), Nameable("jam", ("Extra Sticky Jam",))),
    people=("Tom",),
)
YARD_WITH_FLOUR = Surroundings(
    YARD.subjects, written=(Written("flour", ("I put the flour on the dresser",), ("make",), ("dresser",)),)
)


@pytest.fixture
def by_words():
    return reader_for("en-GB", None)


@pytest.fixture
def with_model(monkeypatch):
    monkeypatch.delenv("SKULLERY_MODELS")
    if (folder := Models(models_folder()).on_disk(MODELS["en"])) is None:
        pytest.skip("The model has not been downloaded. ./check fetches it.")
    return reader_for("en", folder)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("i tikel the gard", "i tickle the guard"),
        ("giv him sum jam", "give him some jam"),
        ("I BRAKE THE DOR!!!", "i break the door"),
        ("pull the brake", "pull the brake"),
        ("ask mrs zibel", "ask mrs zibble"),
        ("ruuuuun", "run"),
        ("i skweez thru the tunel", "i squeeze through the tunnel"),
        ("kjh xcvb", "kjh xcvb"),
        ("🔥", "fire"),
    ],
)
def test_a_childs_spelling_is_mended(by_words, typed, meant):
    assert " ".join(by_words.analyse(typed, YARD)[0].words) == meant


@pytest.mark.parametrize(
    ("text", "about", "item"),
    [
        ("I ride the duck", "duck", None),
        ("I duck", None, None),
        ("push the cubord", "dresser", None),
        ("tickle the chef", "cook", None),
        ("hug her", "cook", None),
        ("hug him", "king", None),
        ("scare them with the tea", "king", None),
        ("throw the teapot at king bonk", "king", None),
        ("I get a stick and throw it", None, None),
        ("hit the dresser with my sord", "dresser", "sword"),
        ("giv her sum jam", "cook", "jam"),
        ("I look for something sticky", None, None),
    ],
)
def test_it_finds_what_an_idea_is_about_and_what_it_uses(by_words, text, about, item):
    assert by_words.analyse(text, YARD)[1][:2] == (about, item)


def test_nonsense_and_unkind_text_have_no_meaning(by_words):
    heard = [by_words.read(text, YARD) for text in ("", "?!", "sdfkjh", "is it my go yet", "Tom is an idiot")]
    assert [each.reading.verdict for each in heard] == ["nonsense"] * 4 + ["unkind"]
    assert {(each.reading.meanings, each.approaches[0]) for each in heard} == {((), "none")}


def test_a_choice_typed_word_for_word_is_that_choice(by_words):
    choices = [
        (around, each.label)
        for around in SCENES["format 1"].values()
        for each in around.written
        if each.label
    ]
    assert [by_words.read(label, around).choice for around, label in choices] == [
        label for _, label in choices
    ]


def test_any_text_is_read_against_any_name(by_words):
    pieces = [*"aei stz1.*(\\[$'’\n\0ßİ中\u0301\u200b🦆", " the ", "I ", " him ", " my ", " duck ", "aaaa"]
    chance, green = random.Random(1), SCENES["today"]["green"]
    for name in ("", "the", "(.*", "🦆"):
        around = Surroundings(
            (Nameable("odd", (name,)), *green.subjects), green.items, green.written, (name,)
        )
        for length in range(30):
            heard = by_words.read("".join(chance.choices(pieces, k=length)), around)
            assert len(set(heard.approaches)) == 13
            assert len(set(heard.reading.meanings)) == (
                3 if heard.reading.verdict in ("sure", "unsure") else 0
            )


def test_it_is_not_sure_of_an_answer_that_was_written_about_something_else(by_words):
    heard = by_words.read("I put the flour on the baker", YARD_WITH_FLOUR)
    assert heard.reading.meanings[0].written is None
    assert (
        by_words.read("I put flour on the cupboard", YARD_WITH_FLOUR).reading.meanings[0].written == "flour"
    )


FOE = Nameable("foe", ("Captain Doldrum", "lady"), True, "foe")
SHARK = Nameable("shark", ("Nigel", "shark"), True)
PUDDING = Nameable("pudding", ("the Pudding",), True, "friend")


@pytest.mark.parametrize(
    ("text", "subjects", "about"),
    [
        ("I chop his hat off", (FOE, SHARK), "foe"),
        ("nigel eat him", (FOE, SHARK), "foe"),
        ("I hug nigel", (FOE, SHARK), "shark"),
        ("I swat him", (PUDDING,), None),
        ("I swat the pudding", (PUDDING,), "pudding"),
        ("you can come to my party", (SHARK, PUDDING), "shark"),
        ("can I have a ride", (Nameable("tin", ("the tin can",)),), None),
        ("kick the can", (Nameable("tin", ("the tin can",)),), "tin"),
        ("dunk it in the tee", (Nameable("tea", ("the tea",)),), "tea"),
    ],
)
def test_a_small_word_is_not_taken_for_the_wrong_subject(by_words, text, subjects, about):
    assert by_words.analyse(text, Surroundings(subjects))[1].about == about


def choices(*labels, **examples):
    return Surroundings(
        written=tuple(Written(each, (each, *examples.get(each, ())), label=each) for each in labels)
    )


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("the sneezy one", "Go through the sneezing door"),
        ("granny", "Call on Granny Mangle"),
        ("pineapple", "Tell him to say “pineapple” backwards"),
        ("yeah please", "Drink"),
        ("door", None),
    ],
)
def test_a_choice_can_be_picked_by_a_word_of_its_own(by_words, text, label):
    doors = ("Go through the sneezing door", "Go through the musical door")
    around = choices(
        *doors, "Call on Granny Mangle", "Tell him to say “pineapple” backwards", "Drink", Drink=["yes"]
    )
    assert by_words.read(text, around).choice == label


def test_real_words_that_are_no_idea_are_told_from_mashed_keys(by_words):
    said = ("YES!!", "no way", "is it my go yet", "sdfkjh")
    assert [by_words.read(text, YARD).reading.remark for text in said] == ["yes", "no", "chat", None]


def test_hello_is_said_to_whoever_is_there(by_words):
    assert by_words.read("hiya!", YARD).reading.meanings[0] == Meaning("befriend", "king")


def test_what_is_done_to_a_foe_is_not_answered_by_the_scenery(by_words):
    eat = Written("eat", ("I eat the fruit", "eat it with custard"), ("force",), ("bowl",))
    around = Surroundings((FOE, Nameable("bowl", ("the fruit bowl",))), written=(eat,))
    assert by_words.read("I eat him with custard", around).reading.meanings[0].written is None


def test_a_potion_is_drunk_only_if_it_is_named(by_words):
    potion = Written("drink", ("drink my Wake-Up Potion", "eat my Wake-Up Potion"), needs_item=True)
    around = Surroundings(items=(Nameable("potion", ("Wake-Up Potion",)),), written=(potion,))
    readings = [by_words.read(text, around).reading for text in ("WAKE UP", "I drink my potion")]
    assert [any(each.written for each in reading.meanings) for reading in readings] == [False, True]


@pytest.mark.slow
def test_it_asks_when_only_the_subject_is_like_a_written_answer(with_model):
    drink = Written("drink", ("I drink the puddle", "lick the water"), ("look",), ("puddle",))
    snatch = Written("snatch", ("I steal his spoon", "take the spoon away"), ("sneak", "force"), ("spoon",))
    things = (Nameable("puddle", ("the puddle", "splash")), Nameable("spoon", ("the spoon",)))
    around = Surroundings(things, written=(drink, snatch))
    said = ("i splash in the pudle", "i swot him with the spoon", "i nick his spoon")
    readings = [with_model.read(text, around).reading for text in said]
    sure_of = [each.meanings[0].written if each.verdict == "sure" else None for each in readings]
    assert sure_of == [None, None, "snatch"]


def test_a_language_with_no_weights_has_no_reader():
    assert reader_for("cy", None) is None


@pytest.mark.parametrize("code", sorted(codes_with(".toml")))
def test_the_weights_were_trained_on_todays_ideas(code):
    with np.load(DATA / f"{code}.npz") as trained:
        assert str(trained["ideas"]).split("\n") == [text for _, text in training_ideas(code)]


def test_nothing_of_the_reader_is_imported_until_it_is_needed():
    script = "import sys, skullery.cli.commands, skullery.server.app; print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "skullery.games.story.game" in modules
    assert modules.isdisjoint({"tokenizers", "huggingface_hub", "skullery.games.story.idea_reader.reader"})


def test_by_words_alone_it_meets_the_targets(by_words):
    marks = mark_approaches(by_words, untaught(rows("test")))
    assert share(marks["first"]) >= 0.80
    assert share(marks["top three"]) >= 0.95


@pytest.mark.slow
def test_with_the_model_it_does_well_on_ideas_that_it_was_not_tuned_on(with_model):
    marks = mark_approaches(with_model, untaught(rows("test")))
    assert share(marks["first"]) >= 0.88
    assert share(marks["top three"]) >= 0.97
    assert share(marks["right when sure"]) >= 0.93


@pytest.mark.slow
@pytest.mark.parametrize("version", SCENES)
def test_with_the_model_it_knows_a_choice_in_other_words(with_model, version):
    kitchen = SCENES[version]["kitchen"]
    assert with_model.read("I tip the cupboard over", kitchen).choice == "Heave the dresser out of the way"
    assert with_model.read("I ride the duck", kitchen).choice is None
    marks = mark_in_scenes(with_model, rows("in_scenes")[1::2], version)
    assert share(marks["finds what is meant"]) >= 0.7
    assert share(marks["finds none where none is meant"]) >= 0.9
