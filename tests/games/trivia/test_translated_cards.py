"""An English deck, at a table whose devices read Spanish and German."""

import msgspec
import pytest

from skullery.engine.asked_cards import AskedCards
from skullery.engine.texts import forms_in
from skullery.games.trivia.actions import Answer, Attempt, Guess, NameLevel, Pass, Suggest
from skullery.games.trivia.content.card import THEN, Card
from skullery.games.trivia.content.deck import Deck
from skullery.games.trivia.content.mixing import mixed
from skullery.games.trivia.content.texts import group_of
from skullery.games.trivia.game import Trivia
from skullery.i18n import languages
from skullery.i18n.faults import fault_in_content
from skullery.library.built_in import built_in_games
from skullery.tools.trivia.printing import Selection, deck_kit
from tests.games.trivia.harness import Table
from tests.games.trivia.party.harness import PartyTable
from tests.games.trivia.test_dealing import SEATS, deck_of, hear
from tests.i18n.catalogues import write_catalogues

FRUIT = Card(1, "Cider?", ("Apples",), ("Pears", "Apples", "Figs"), "Food", "Pears make perry.")
SNAKE = Card(2, "Which snake has a hood?", ("Cobra", "Naja", "Hooded snake"), alt="It rears up.")
BEAST = Card(5, "Who gives us ham?", ("(The) Pig",))
HEIGHT = Card(3, "How high?", number=12345.125, within=1, unit="metres")
SIZES = Card(4, "Smallest first.", order=("Mouse", "Dog", "Horse"))
DECK = Deck("Mixed bag", (FRUIT, SNAKE, HEIGHT, SIZES, BEAST))
SPANISH = {
    FRUIT: "@question ¿Sidra?\n@wrong1 Peras\n@right Manzanas\n@wrong2 Higos\n@explanation O perada.",
    SNAKE: "@question ¿Qué serpiente?\n@answer La de anteojos\n@also Áspid | Naya\n@alt Se yergue.",
    HEIGHT: "@question ¿Qué altura?\n@unit metros",
    SIZES: "@question De menor a mayor.\n@item1 Ratón\n@item2 Perro\n@item3 Caballo",
    BEAST: "@question ¿Quién da jamón?\n@answer El cerdo\n@also Chancho | Puerco",
}


def own(cards=SPANISH):
    return {"es": {group_of(card).source: text for card, text in cards.items()} | {"Food": "Comida"}}


@pytest.fixture(scope="module", autouse=True)
def _two_languages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    marks = {"{whole}.{decimals}": "{whole},{decimals}", "{thousands}\u202f{units}": "{thousands}.{units}"}
    answers = {text: text for text in ("Level {level}: {question}", "{name} says “{answer}”. Right!")}
    for tag in ("es", "de"):
        write_catalogues(folder / tag, marks | answers, {})
    found = languages.Languages(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(languages, "installed", lambda: found)
        yield


def in_spanish(table, data):
    return msgspec.json.decode(languages.language_for("es", table.game).encode(data))


def asked(card, seats=SEATS, translations=None, **options):
    table = Table(seats, deck=DECK, translations=translations or own(), **options)
    table.ask(card.level)
    return table


def party_asked(card, seats="Ann Bob Cy", translations=None, **options):
    return PartyTable(seats, deck=DECK, translations=translations or own(), **options).ask(card.level)


def ruling(card, text, language, translations=None):
    table = party_asked(card, "Ann Bob", translations)
    table.act("Ann", Answer(text, language))
    table.act("Bob", Pass())
    return table.view("Ann").own.right


def test_a_cards_source_never_changes():
    assert [(text.source, text.place) for text in Trivia(DECK).texts()][:5] == [
        ("Mixed bag", "title"),
        ("Food", "category"),
        (
            "@question Cider?\n@wrong1 Pears\n@right Apples\n@wrong2 Figs\n@explanation Pears make perry.",
            "level 1 › Food › choice",
        ),
        (
            "@question Which snake has a hood?\n@answer Cobra\n@also Naja | Hooded snake\n@alt It rears up.",
            "level 2 › text",
        ),
        ("@question How high?\n@unit metres", "level 3 › number = 12345.125"),
    ]


def test_a_card_and_the_choice_that_was_picked_are_shown_in_the_viewers_language():
    table = asked(FRUIT)
    view, prompt, [event] = in_spanish(table, [table.view(), table.prompt("Ann"), table.events])
    face = view["question"]
    assert (face["text"], face["category"], event["text"]) == ("¿Sidra?", "Comida", "Level 1: ¿Sidra?")
    pairs = [(choice["label"], choice["action"]["text"]) for choice in prompt["choices"][:3]]
    assert pairs == list(zip(face["choices"], face["values"], strict=True))
    assert dict(pairs) == {"Manzanas": "Apples", "Peras": "Pears", "Higos": "Figs"}
    table.act("Ann", Answer("Apples", "de"), "rogue")
    face, said = in_spanish(table, [table.view().question, table.events[0].text])
    assert (face["given"], said) == ("Manzanas", "Ann says “Manzanas”. Right!")
    assert (face["solution"]["answers"], face["solution"]["explanation"]) == (["Manzanas"], "O perada.")


@pytest.mark.rule("T37")
@pytest.mark.parametrize(
    ("card", "language", "right", "wrong"),
    [
        (FRUIT, "es", ["Apples", "Manzanas", "manzanas", "una manzana"], ["Pears", "Peras", "higos"]),
        (BEAST, "es", ["cerdo", "un chancho", "Pig", "the pig", "pigs"], ["ciervo", "Schwein"]),
        (BEAST, "es-MX", ["puerco"], ["perro"]),
        (BEAST, "de", ["pig"], ["cerdo"]),
        (BEAST, "", ["pig"], ["cerdo"]),
        (SNAKE, "es", ["aspid", "cobra", "naja"], ["cabra", "la cabra"]),
        (SIZES, "es", ["Ratón → Perro → Caballo", "mouse, dog, horse"], ["Perro, Ratón, Caballo"]),
        (HEIGHT, "es", ["12.345", "12.345,5 metros", "12345,125", "12 345 metres"], ["12,345", "12.3450"]),
        (HEIGHT, "de", ["12.345", "12345.1250"], ["12,345"]),
        (HEIGHT, "en", ["12,345", "12345.125"], ["12.345"]),
    ],
)
def test_an_answer_is_ruled_in_its_own_language_and_the_original_counts_too(card, language, right, wrong):
    assert [text for text in right + wrong if ruling(card, text, language)] == right


def test_a_party_shows_equal_choices_and_orders_as_one_whatever_their_language():
    for card, spanish in ((FRUIT, "Manzanas"), (SIZES, "Ratón → Perro → Caballo")):
        table = party_asked(card, "Ann Bob")
        table.act("Ann", Answer(spanish, "es"))
        table.act("Bob", Answer(card.solution[0], "en"))
        [group] = table.view().groups
        assert (group.text, in_spanish(table, group.text)) == (card.solution[0], spanish)


def test_a_number_is_written_as_the_viewer_writes_it():
    table = party_asked(HEIGHT)
    table.act("Ann", Answer("-1234567.5", "en"))
    assert in_spanish(table, table.view("Ann").own.answer) == "−1.234.567,5 metros"
    assert table.view("Ann").own.answer == "−1\u202f234\u202f567.5 metres"


def test_a_typed_answer_is_not_translated_before_it_is_ruled():
    table = party_asked(SNAKE)
    table.act("Ann", Answer("Cobra", "es"))
    assert "anteojos" not in str(in_spanish(table, [table.view("Ann"), table.events]))
    table = asked(SNAKE, "Ann:wizard Amy Bob:rogue Ben", teams=True)
    table.reseat("Late")
    table.act("Late", Guess("Cobra", "es"))
    table.act("Amy", Suggest("Cobra", "es"))
    sent = str(in_spanish(table, [table.view("Late"), table.view("Ann"), table.prompt("Ann"), table.events]))
    assert "Se yergue" in sent
    assert "anteojos" not in sent


@pytest.mark.rule("T37")
@pytest.mark.parametrize(("card", "text"), [(BEAST, "chancho"), (HEIGHT, "12.345,125")])
def test_a_suggestion_can_be_taken_up_in_another_language(card, text):
    table = asked(card, "Ann:wizard Amy Bob:rogue Ben", teams=True)
    table.act("Amy", Suggest(text, "es"))
    table.act("Ann", Answer(table.prompt("Ann").choices[0].action.text, "de"), "rogue " * card.level)
    assert table.view().question.right


def test_a_bot_says_the_answer_in_every_language():
    table = asked(BEAST, "Ann:wizard:hard Bob:rogue", bot_accuracy=1)
    table.chance.add("bot knows", True)
    table.act("Ann", Attempt(), "rogue " * 5)
    given = table.view().question.given
    assert (given, in_spanish(table, given)) == ("The Pig", "El cerdo")


def test_a_printed_card_is_translated():
    kit = in_spanish(asked(FRUIT), deck_kit(DECK, Selection()))
    fruit, snake, height, sizes, _ = (card for _, card in kit["cards"])
    assert (sorted(fruit["choices"]), fruit["answers"]) == (["Higos", "Manzanas", "Peras"], ["Manzanas"])
    assert snake["answers"] == ["La de anteojos", "Áspid | Naya", ""]
    assert (height["answers"], sizes["order"]) == (["12.345,125 metros"], ["Ratón", "Perro", "Caballo"])
    assert kit["category_labels"] == ["", "Comida"]


@pytest.mark.parametrize(
    ("card", "old", "new"),
    [
        (FRUIT, "Peras", "Manzanas"),
        (FRUIT, "@wrong1 Peras\n", ""),
        (FRUIT, "Manzanas", ""),
        (FRUIT, "@", ""),
        (FRUIT, "Higos", "{higos}"),
        (FRUIT, "Higos", "x" * 5000),
        (SIZES, "Perro", "ratón"),
        (SNAKE, "Se yergue.", "Un áspid."),
    ],
    ids=range(8),
)
def test_a_faulty_translation_is_not_played(card, old, new):
    pair = group_of(card).source, SPANISH[card].replace(old, new)
    faulty = own({card: pair[1]})
    assert fault_in_content(*pair) or Trivia.fault_in_translation(*pair)
    assert party_asked(card, translations=faulty).game.piles.translated(card.level - 1, "es") is None
    assert ruling(card, card.solution[0], "es", faulty)
    assert not ruling(card, THEN.join(card.order[::-1]) or "Pears", "es", faulty)


def test_a_translated_description_cannot_give_a_number_card_away():
    source = group_of(Card(1, "How many dots, on 2 dice?", number=7, picture="dice.webp", alt="Dots.")).source
    asks = "@question ¿Cuántos puntos?\n@alt "
    assert "gives the answer away" in str(Trivia.fault_in_translation(source, f"{asks}7 puntos."))
    assert Trivia.fault_in_translation(source, f"{asks}Puntos en 2 dados.") is None


def test_a_label_that_is_another_choices_original_does_not_change_what_a_tap_means():
    crossed = own({FRUIT: "@question ¿Sidra?\n@wrong1 Apples\n@right Pears\n@wrong2 Higos\n@explanation No."})
    assert [ruling(FRUIT, text, "es", crossed) for text in ("Apples", "Pears")] == [True, False]


def test_no_fault_is_found_in_a_card_that_is_translated_as_itself():
    cards = built_in_games()["core-general"].content.questions
    sources = [group_of(card).source for card in cards]
    assert [source for source in sources if Trivia.fault_in_translation(source, source)] == []


# A question reads “Title Category level number”. Both languages have numbers 1 and 2 of two categories.
BIG, KIDS = deck_of("Big", 6), deck_of("Kids", 2, audience="children")
SHARED = {f"Big {category} 2 {number}" for category in ("Art", "Birds") for number in (1, 2)}


def _translated(categories, numbers):
    cards = [card for card in BIG.questions if card.category in categories and card.question[-1] in numbers]
    return {group_of(card).source: f"@question {card.question}!\n@answer Duende" for card in cards}


PARTLY = {"es": _translated(("Art", "Birds", "Cakes"), "012"), "de": _translated(("Art", "Birds"), "123")}


def mixed_table(languages=("en", "es", "de"), deck=BIG, **options):
    return Table(SEATS, deck=deck, translations=PARTLY, languages=languages, **options)


@pytest.mark.rule("T36")
@pytest.mark.parametrize("categories", [False, True])
def test_cards_that_everyone_can_read_come_first_in_every_game_and_then_the_unseen(categories):
    memory, others = AskedCards(), []
    for seed in "abc":
        heard = hear(mixed_table(asked=memory, categories=categories, seed=seed), 7)
        assert set(heard[:4]) == SHARED
        others += heard[4:]
    assert len(set(others) - SHARED) == 9


@pytest.mark.rule("T36")
def test_only_categories_with_such_a_card_are_offered():
    offer = mixed_table(categories=True).view().categories
    assert {frozenset(names) for names in offer} == {frozenset(("Art", "Birds"))}


@pytest.mark.rule("T36")
def test_a_table_that_reads_the_decks_language_or_has_no_translation_is_dealt_as_ever():
    usual = hear(Table(SEATS, deck=BIG), 8)
    assert hear(mixed_table(["en"]), 8) == hear(Table(SEATS, deck=BIG, languages=["es"]), 8) == usual


@pytest.mark.rule("T36")
def test_a_deck_with_no_translation_keeps_its_share_of_a_mix():
    heard = hear(mixed_table(deck=mixed([BIG, deck_of("Own", 6)]), asked=AskedCards()), 16)
    ours = [text for text in heard if text.startswith("Big")]
    assert set(ours[:4]) == SHARED
    assert len(ours) < 12


@pytest.mark.rule("T36")
def test_a_latecomers_first_answer_tells_their_language():
    table = mixed_table(["es"], asked=AskedCards(), categories=True)
    first = table.ask(2) and table.question
    table.reseat("Late")
    table.act("Late", Guess("Kobold", "de-AT"))
    table.act("Ann", Pass())
    assert set(hear(table, len(SHARED - {first}))) == SHARED - {first}


@pytest.mark.rule("T36")
def test_a_tournaments_groups_leave_the_final_its_readable_cards():
    def table(group, *earlier, languages=("es",)):
        heat = {"groups": 2, "group": group, "earlier": [each.state.order for each in earlier]}
        seats = "Red/Ann:wizard Blue/Bob:rogue"
        return Table(seats, deck=BIG, translations=PARTLY, languages=languages, heat=heat)

    group = table(0)
    heard = hear(group, 10)
    heard += hear(table(None, group), 10)
    readable = {forms_in(source)["question"] for source in PARTLY["es"]}
    marks = "".join("+" if text in readable else "-" for text in heard)
    assert len(set(heard)) == 20
    assert marks.count("+") == 9
    assert marks[0] == marks[10] == "+"
    assert "-+" not in f"{marks[:10]} {marks[10:]}"
    english = table(1, languages=["en"])
    heard = heard[:10] + hear(english, 10)
    assert set(hear(table(None, group, english, languages=["de"]), 10)).isdisjoint(heard)


@pytest.mark.rule("T36")
def test_a_party_with_a_child_deals_each_a_readable_card():
    kids = {group_of(card).source: "@question ¿?\n@answer Duende" for card in KIDS.questions[::5]}
    translations = {"es": PARTLY["es"] | kids}
    deck = mixed([BIG, KIDS])
    table = PartyTable("Ann Bob", deck=deck, translations=translations, languages=["es"], children={2: True})
    table.act("Ann", NameLevel(2, str(table.view().categories[1][0])))
    texts = [card["face"]["text"] for card in in_spanish(table, table.view().in_play)]
    assert [text[-1] for text in texts] == ["!", "?"]
