import pickle

import msgspec
import pytest

from skullery.engine import NOTHING, Message, Notice, joined, say, verbatim
from skullery.engine.words import capital, listed
from skullery.i18n.language import ENGLISH
from skullery.i18n.languages import Languages
from skullery.tables.saves.codec import decode, encode
from tests.i18n.catalogues import write_catalogues

DRAWS = "{name} draws {count, plural, =0 {nothing} one {# marker} other {# markers}}."
POLISH = {
    DRAWS: "{name} dobiera {count, plural, one {# znacznik} few {# znaczniki} other {# znaczników}}.",
    "the ogre": "ogr",
    "{foe} falls.": "{foe} pada.",
    "{others} and {last}": "{others} i {last}",
    "Broken {name}": "Zepsute {imie}",
    "Unclosed {name}": "Otwarte {name",
}


@pytest.fixture
def languages(tmp_path):
    write_catalogues(tmp_path / "pl", POLISH, {"Start": "Zacznij"})
    return Languages(tmp_path)


@pytest.mark.parametrize(
    ("count", "english", "polish"),
    [
        (0, "nothing", "0 znaczników"),
        (1, "1 marker", "1 znacznik"),
        (22, "22 markers", "22 znaczniki"),
        (25000, "25,000 markers", "25\xa0000 znaczników"),
    ],
)
def test_each_language_counts_in_its_own_way(languages, count, english, polish):
    message = say(DRAWS, name="Ola", count=count)
    assert ENGLISH.text(message) == f"Ola draws {english}."
    assert languages.best_for("pl").text(message) == f"Ola dobiera {polish}."


def test_a_saved_message_can_still_be_translated_with_all_that_is_in_it(languages):
    falls = capital(say("{foe} falls.", foe=listed([say("the ogre"), "the ogre", "Bo"])))
    event = Notice(text=joined([falls, NOTHING, verbatim("The end.")]))
    for loaded in (event, decode(encode(event), Notice), pickle.loads(pickle.dumps(event))):
        again = decode(encode(loaded), Notice)
        assert str(again.text) == "The ogre, the ogre and Bo falls. The end."
        assert languages.best_for("pl").text(again.text) == "Ogr, the ogre i Bo pada. The end."


def test_plain_saved_text_stays_as_it_was(languages):
    event = decode(b'{"type": "notice", "text": "the ogre"}', Notice)
    assert languages.best_for("pl").text(event.text) == "the ogre"


def test_what_a_player_types_is_never_read_as_a_template(languages):
    name = "{count} {0.__class__} '{"
    assert str(say(DRAWS, name=name, count=1)) == f"{name} draws 1 marker."
    assert languages.best_for("pl").text(say(DRAWS, name=name, count=1)) == f"{name} dobiera 1 znacznik."


@pytest.mark.parametrize("template", ["Broken {name}", "Unclosed {name}", "Missing {name}"])
def test_a_faulty_or_missing_translation_shows_in_english(languages, template):
    assert languages.best_for("pl").text(say(template, name="Bo")) == template.format(name="Bo")


@pytest.mark.parametrize(
    "arguments", [{}, {"name": "Bo", "count": "many"}, {"name": 1.5, "count": ["x", 3, {}]}]
)
def test_a_message_that_was_saved_with_other_arguments_shows_its_english(languages, arguments):
    _, key, _ = say(DRAWS, name="Bo", count=1).saved()
    loaded = decode(encode(["As it was.", key, arguments]), Message)
    assert languages.best_for("pl").text(loaded) == "As it was."


def test_a_message_of_any_depth_loads_with_its_english():
    message = say("the ogre")
    for _ in range(40):
        message = joined([message, say("the ogre")])
    assert decode(encode(message), Message) == " ".join(["the ogre"] * 41)


@pytest.mark.parametrize("data", [None, 3, [], ["x", 1.5, {}], ["x", 1, {"a": None}]])
def test_what_is_no_message_is_damage(data):
    with pytest.raises(msgspec.ValidationError):
        decode(encode(data), Message)


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("", "en"),
        ("PL-pl", "pl"),
        ("en-GB,pl;q=0.9", "en"),
        ("fi, en;q=0.2, pl;q=0.8", "pl"),
        ("pl;q=0, fi", "en"),
        ("../pl;q=x,;;,*", "en"),
    ],
)
def test_a_caller_gets_the_language_that_it_likes_best(languages, header, tag):
    assert languages.best_for(header).tag == tag
