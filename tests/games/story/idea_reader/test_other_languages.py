"""Ideas in Spanish, French and German, which are read by their words alone."""

import pytest

from skullery.games.story.actions import Idea
from skullery.games.story.idea_reader.language import language_of
from skullery.games.story.idea_reader.loading import reader_for
from skullery.games.story.idea_reader.models import codes_with
from skullery.games.story.idea_reader.shapes import Nameable, Surroundings, Written
from skullery.games.story.idea_reader.unkind import is_unkind
from tests.games.story.harness import Tale, adventure, scene
from tests.support.ideas import mark_approaches, rows, share
from training.ideas.train import training_ideas, untaught

OTHERS = sorted(codes_with(".toml") - {"en"})
EVERY = (*OTHERS, "en")


def kitchen(cook, dresser, pie, jam, label):
    return Surroundings(
        (
            Nameable("cook", (cook,), is_alive=True, originals=("Mrs Crumble",)),
            Nameable("dresser", (dresser,)),
            Nameable("pie", (pie,), originals=("pie", "hat")),
        ),
        (Nameable("jam", (jam,)),),
        (Written("heave", (label,), ("force",), ("dresser",), label),),
    )


KITCHENS = {
    "es": kitchen(
        "la señora Migas", "el aparador de roble", "la empanada", "Mermelada Pegajosa", "Apartar el aparador"
    ),
    "fr": kitchen(
        "Madame Miette", "l’armoire en chêne", "la tourte", "Confiture Collante", "Pousser l’armoire"
    ),
    "de": kitchen(
        "Frau Krümel",
        "der Küchenschrank",
        "die Pastete",
        "Klebrige Marmelade",
        "Den Küchenschrank wegschieben",
    ),
}


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("es", "voy a pegarle al trol", "pegar le a el trol"),
        ("es", "empujalo mui fuerte", "empuja lo muy fuerte"),
        ("fr", "J’ouvre l'armoire", "je ouvre l armoire"),
        ("fr", "jattaque le dragon", "je attaque le dragon"),
        ("de", "ich versuche, ihn abzulenken", "ich versuche ihn lenken ab"),
        ("de", "ich oeffne die Tuer", "ich offne die tur"),
    ],
)
def test_words_are_parted_and_mended(code, typed, meant):
    assert " ".join(reader_for(code, None).analyse(typed, Surroundings())[0].words) == meant


@pytest.mark.parametrize(
    ("code", "text", "approach", "about", "item", "choice"),
    [
        ("es", "empujo el armario", "force", "dresser", None, "heave"),
        ("es", "la abrazo", "befriend", "cook", None, None),
        ("es", "darle mermelada a migas", "give", "cook", "jam", None),
        ("es", "le pregunto a crumble", "ask", "cook", None, None),
        ("es", "me miro el pie", "look", None, None, None),
        ("fr", "on déplace le placard", "force", "dresser", None, "heave"),
        ("fr", "je lui donne ma confiture", "give", "cook", "jam", None),
        ("fr", "je cherche la sortie", "look", None, None, None),
        ("de", "ich schiebe den Schrank weg", "force", "dresser", None, "heave"),
        ("de", "Frau Krümel Marmelade schenken", "give", "cook", "jam", None),
        ("de", "ich gucke ob das Haus ein Dach hat", "look", None, None, None),
    ],
)
def test_an_idea_is_read_against_the_scene_in_its_language(code, text, approach, about, item, choice):
    best = reader_for(code, None).read(text, KITCHENS[code]).reading.meanings[0]
    assert (best.approach, best.about, best.item, best.written) == (approach, about, item, choice)


@pytest.mark.parametrize(
    ("text", "about"), [("ich frage die Frau was passiert ist", "cook"), ("ich frage Frau Holle", "holle")]
)
def test_a_title_names_somebody_only_after_an_article(text, about):
    cook = Nameable("cook", ("Frau Krümel", "Frau"), is_alive=True)
    around = Surroundings((cook, Nameable("holle", ("Frau Holle",), is_alive=True)))
    assert reader_for("de", None).read(text, around).reading.meanings[0].about == about


def yard(**parts):
    things = {"drum": {"name": "the drum", "icon": "x", "also": ["tub", "bongo"]}}
    reactions = [
        {"approach": "force", "about": "drum", "pass": "{name} kicks the DRUM."},
        {"words": ["pickle", "gherkin"], "do": "PICKLED."},
    ]
    choices = [
        {
            "label": "Climb the wall",
            "examples": ["go over", "get up"],
            "do": [{"say": "CLIMBED"}, {"end": True}],
        }
    ]
    story = adventure(scene(things=things, reactions=reactions, choices=choices), **parts)
    story.translations = {
        "es": {
            "the drum": "el tambor",
            "tub | bongo": "el bombo",
            "pickle | gherkin": "pepinillo",
            "Climb the wall": "Trepar el muro",
            "go over | get up": "salto la tapia",
        }
    }
    return Tale(game=story)


def read_at(game, text, language):
    return game.game.interpretation(game.state, Idea(1, text, language=language)).action(None)


@pytest.mark.rule("S50")
@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("es", "le doy una patada al tambor", "kicks the DRUM"),
        ("es", "golpeo el bombo", "kicks the DRUM"),
        ("es", "pateo el drum", "kicks the DRUM"),
        ("es", "saco un pepinillo", "PICKLED"),
        ("es", "saco un gherkin", "PICKLED"),
        ("es", "saltamos la tapia", "CLIMBED"),
        ("de", "ich trete gegen die drum", "kicks the DRUM"),
        ("en", "I kick the bongo", "kicks the DRUM"),
    ],
)
def test_each_idea_is_answered_by_what_it_means_in_its_senders_language(language, text, words):
    game = yard()
    game.do(read_at(game, text, language), d20=[1] if "DRUM" in words else [])
    assert any(words in str(each.text) for each in game.state.told)


def test_an_adventure_in_a_language_with_no_reader_is_played_with_the_pictures():
    game = yard(language="cy")
    assert [read_at(game, "dringo", language).reading for language in ("", "cy", "en")] == [None] * 3
    assert read_at(game, "me escondo", "es").reading.meanings[0].approach == "sneak"


@pytest.mark.parametrize(
    ("text", "is_kept"), [("ich suche den Schlüssel, merde", False), ("der Troll ist dick", True)]
)
def test_the_rules_turn_down_what_is_unkind_in_another_players_language(text, is_kept):
    game = yard()
    game.state.languages = ("de", "fr")
    game.do(Idea(1, text, language="de"))
    assert game.state.own_ideas.asked[1].text == (text if is_kept else "")


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("es", ("me lo como", "me siento en la silla", "me tiro un pedo", "muuu", "sí, por favor")),
        ("fr", ("je le mange", "je m’assois", "je fais un prout", "meuh", "oui s’il te plaît")),
        ("de", ("den Kuchen aufessen", "ich setze mich hin", "ich pupse", "muh", "ja bitte")),
    ],
)
def test_everyday_deeds_and_a_stray_yes_are_known(code, texts):
    *deeds, yes = (reader_for(code, None).read(text, Surroundings()).reading for text in texts)
    assert [each.meanings[0].deed for each in deeds] == ["eat", "sit", "toot", "noise"]
    assert yes.remark == "yes"


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_every_deed_and_phrase(code):
    own, english = language_of(code).lists, language_of("en").lists
    assert [list(own[table]) for table in ("deeds", "phrases")] == [
        list(english["deeds"]),
        list(english["phrases"]),
    ]


@pytest.mark.parametrize(
    ("code", "unkind", "fair"),
    [
        ("es", "m1erda|Tom es un idiota|le pego a mi hermana", "el gato negro|con un cono|me tiro un pedo"),
        ("fr", "put@in|Tom t’es nul|je tape ma sœur", "je me baisse|en retard au pique-nique|une douche"),
        ("de", "Scheiße|Tom ist dumm|ich haue meinen Bruder", "bitte|der Troll ist dick|ich aß"),
        ("en", "oh shit", "I bite him|con the guard|he pinches it"),
    ],
)
def test_unkind_words_are_caught_in_every_language_of_the_table(code, unkind, fair):
    for typist in EVERY:
        assert [text for text in unkind.split("|") if not is_unkind(text, ["Tom"], typist, [code])] == []
    assert [text for text in fair.split("|") if is_unkind(text, ["Tom"], code, EVERY)] == []


@pytest.mark.parametrize("code", EVERY)
def test_no_training_idea_is_unkind_at_a_table_of_all_languages(code):
    ideas = [text for kind, text in training_ideas(code)[::4] if kind != "none"]
    assert [text for text in ideas if is_unkind(text, (), code, EVERY)] == []


@pytest.mark.slow
@pytest.mark.parametrize("code", OTHERS)
def test_it_is_within_five_points_of_english_on_ideas_that_it_was_not_tuned_on(code):
    marks = mark_approaches(reader_for(code, None), untaught(rows(f"test_{code}"), code))
    assert share(marks["first"]) >= 0.87
    assert share(marks["top three"]) >= 0.93
