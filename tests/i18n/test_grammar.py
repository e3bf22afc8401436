import shutil

import pytest

from skullery.engine import Message, joined, say, verbatim, written, written_as
from skullery.engine.texts import Group
from skullery.engine.words import capital, listed, some
from skullery.i18n.catalogue_files import CATALOGUES, Entry, write_entries
from skullery.i18n.language import ENGLISH
from skullery.i18n.languages import Languages
from skullery.tables.saves.codec import decode, encode

HITS = "{hero} hits {foe}."
GIVES = "{name} gives jam to {it}. {it} is glad."
CARD = Group({"question": "Which is a planet?", "choice1": "Mercury", "choice2": "Lead"})


def language(folder, tag, server, content):
    write_entries(folder / tag / "server.po", [Entry(*pair) for pair in server.items()])
    write_entries(folder / tag / "content/box.po", [Entry(*pair) for pair in content.items()])
    shutil.copy(CATALOGUES / tag / "language.toml", folder / tag)
    return Languages(folder).best_for(tag)


def read(language, message):
    """The same whether it is fresh or comes from a save."""
    assert language.text(decode(encode(message), Message)) == language.text(message)
    return language.text(message)


def the(noun):
    return say("the {name}", name=written(noun))


@pytest.fixture
def spanish(tmp_path):
    server = {
        HITS: "¡{hero} golpea a {foe}!",
        "Next up: {title}.": "Ahora: {title}.",
        "the {name}": "{name__the}\n@gender {name__gender}",
        "{foe} is stunned.": "{foe} está {foe__gender, select, f {aturdida} other {aturdido}}.",
        "{others} and {last}": "{others} y {last}",
    }
    content = {
        "Orc": "Orco\n@the el orco\n@gender m",
        "Rat": "Rata\n@the la rata\n@gender f",
        "the bear": "el oso",
        "Stop Him": "¡Alto!",
        "Mrs Crumble": "la señora Miga",
        GIVES: "{name} le da mermelada a {it}. ¡{it} se alegra!",
        CARD.source: "@question ¿Cuál es un planeta?\n@choice1 Mercurio\n@choice2 Plomo",
    }
    return language(tmp_path, "es", server, content)


def test_a_noun_brings_its_article_and_its_gender(spanish):
    assert read(spanish, say(HITS, hero="Ana", foe=the("Orc"))) == "¡Ana golpea al orco!"
    assert read(spanish, capital(say(HITS, hero=the("Rat"), foe="Ana"))) == "¡La rata golpea a Ana!"
    assert read(spanish, capital(say("{foe} is stunned.", foe=the("Rat")))) == "La rata está aturdida."
    assert read(spanish, listed(["Ana", "Inés"])) == "Ana e Inés"


def test_a_name_has_a_capital_only_where_its_language_gives_it_one(spanish):
    baker = written("Mrs Crumble")
    assert read(spanish, baker) == "La señora Miga"
    everyone = listed([baker, baker, baker])
    assert read(spanish, say(HITS, hero=baker, foe=everyone)) == (
        "¡La señora Miga golpea a la señora Miga, la señora Miga y la señora Miga!"
    )


def test_a_title_that_gains_its_own_mark_gets_no_full_stop(spanish):
    assert read(spanish, joined([written("Stop Him"), "."], "")) == "¡Alto!"
    assert read(spanish, say("Next up: {title}.", title=written("Stop Him"))) == "Ahora: ¡Alto!"


def test_a_noun_with_no_translation_stands_as_it_is_written(spanish):
    assert read(spanish, say(HITS, hero="Ana", foe=the("Gribble"))) == "¡Ana golpea a Gribble!"


def test_a_player_who_is_named_like_a_monster_keeps_that_name(spanish):
    assert read(spanish, say(HITS, hero="Rat", foe=verbatim("Orc"))) == "¡Rat golpea a Orc!"


def test_a_passage_is_filled_in_after_it_is_translated(spanish):
    passage = written_as(
        "Bo gives jam to the bear. The bear is glad.", GIVES, name="Bo", it=written("the bear")
    )
    assert read(spanish, passage) == "Bo le da mermelada al oso. ¡El oso se alegra!"


def test_a_card_is_translated_whole_and_not_at_all_once_it_is_mended(spanish):
    mended = Group({**CARD.parts, "choice2": "Tin"})
    assert read(spanish, CARD.message("choice1")) == "Mercurio"
    assert [read(spanish, mended.message(part)) for part in mended.parts] == list(mended.parts.values())
    assert read(spanish, written("Mercury")) == "Mercury"


def test_german_declines_a_list(tmp_path):
    server = {
        HITS: "{hero} läuft zu {foe__dat}.",
        "the {name}": "{name__the}\n@dat {name__the_dat}",
        "{count} {names}": "{count} {names}\n@dat {count} {names__dat}",
        "{others} and {last}": "{others} und {last}\n@dat {others__dat} und {last__dat}",
    }
    content = {"Wolf": "Wolf\n@the der Wolf\n@the_dat dem Wolf\n@plural Wölfe\n@plural_dat Wölfen"}
    german, foes = language(tmp_path, "de", server, content), listed([the("Wolf"), "Bo", some(3, "Wolf")])
    assert read(german, foes) == "der Wolf, Bo und 3 Wölfe"
    assert read(german, say(HITS, hero="Ute", foe=foes)) == "Ute läuft zum Wolf, Bo und 3 Wölfen."


@pytest.mark.parametrize(
    ("foe", "french"),
    [("le loup", "du loup"), ("les loups", "des loups"), ("Anne", "d’Anne"), ("la fée", "de la fée")],
)
def test_french_contracts_only_where_an_argument_starts(tmp_path, foe, french):
    french_language = language(tmp_path, "fr", {HITS: "{hero} essaie de le dire près de {foe}."}, {})
    assert read(french_language, say(HITS, hero="Léo", foe=foe)) == f"Léo essaie de le dire près {french}."


def test_an_english_reader_gets_a_files_own_english_inside_our_sentences():
    english = ENGLISH.with_own({"en": {"Dachs": "Badger", "Es  regnet.\n": "It rains."}})
    both = joined([listed([written("Dachs"), "Dachs"]), written("Es regnet.")], ". ")
    assert read(english, both) == "Badger and Dachs. It rains."


def test_passages_inside_passages_cannot_multiply():
    english = ENGLISH.with_own({"en": {"{it}": "{it}" * 50, "{name}!": "{name}" * 51}})
    message = written("x")
    for _ in range(8):
        message = written_as("x", "{it}", it=joined([message, "y"]))
    assert read(english, message) == "x y" * 50
    assert read(english, written_as("Bo!", "{name}!", name="Bo")) == "Bo!"
