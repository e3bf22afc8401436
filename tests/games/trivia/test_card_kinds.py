import pytest
from msgspec.structs import replace

from skullery.engine import Chance, Refused
from skullery.games.trivia.actions import Answer, Rule
from skullery.games.trivia.content.card import THEN, Card, fault_in, shuffled_choices
from skullery.games.trivia.content.deck import Deck
from skullery.games.trivia.content.mixing import mixed
from skullery.games.trivia.rules.grading import bot_answer, grade_numbers, is_right, tidy
from tests.games.trivia.harness import Table

HEIGHT = Card(1, "How high is Everest?", number=8849, unit="metres", within=400)
PLANETS = Card(1, "Nearest the Sun first.", order=("Mercury", "Venus", "Earth"))
FLAG = Card(1, "Whose flag is this?", ("(The) Côte d’Ivoire", "Ivory Coast"), picture="one")


def number(value, **fields):
    return Card(1, "How many?", number=value, **fields)


def asked(card, seats="Ann:wizard Bob:rogue", **options):
    table = Table(seats, deck=Deck("One", (card,)), **options)
    table.ask(1)
    return table


@pytest.mark.rule("K1")
@pytest.mark.parametrize(
    ("card", "right", "wrong"),
    [
        (HEIGHT, ["8449", "9,249", "8 849 Metres", "8849.5", "8849,5"], ["8448", "9250", "8.849", "-8849"]),
        (number(1969), ["1964", "1974"], ["1963", "1975"]),
        (number(1969, unit="km"), ["1773", "2165"], ["1772", "2166"]),
        (number(8), ["8", "08.0"], ["7", "9", "8.5"]),
        (number(-40.5, unit="°C"), ["−44.5", "- 36.5°c"], ["40.5", "-44.6"]),
        (number(0.3, within=0.1), [".2", "0,400"], ["0.41"]),
        (number(0), ["0", "-0"], ["0.1"]),
    ],
)
def test_a_number_is_right_within_its_margin(card, right, wrong):
    assert [text for text in right + wrong if is_right(card, tidy(text, card), "en")] == right


@pytest.mark.rule("K1")
def test_of_several_numbers_the_nearest_is_right_however_far_off():
    def right(**answers):
        return [who for who, each in grade_numbers(HEIGHT, answers).items() if each.right]

    assert right(ann="5000") == []
    assert right(ann="5000", bob="7849", cy="9849") == ["bob", "cy"]
    assert right(ann="8849", bob="9000", cy="9849") == ["ann", "bob"]


@pytest.mark.parametrize("text", ["high", "8 or 9", "1e9", "nan", "-", ".", "1.2.3", "9" * 16, "8849 feet"])
def test_what_is_no_number_is_refused_and_costs_no_turn(text):
    assert "number" in asked(HEIGHT).refusal("Ann", Answer(text))


@pytest.mark.rule("K2")
def test_only_the_whole_order_is_right():
    for given, right in [("Mercury → Venus → Earth", True), ("mercury, earth, venus", False)]:
        table = asked(PLANETS)
        assert table.prompt("Ann").form.kind == "order"
        table.act("Ann", Answer(given), "rogue" * right)
        assert table.view().question.right is right
    for partly in ("Mercury → Venus", "Mercury → Venus → Venus"):
        with pytest.raises(Refused, match="each once"):
            tidy(partly, PLANETS)


@pytest.mark.rule("K2")
def test_things_are_shown_in_every_order_but_the_right_one():
    shown = {tuple(shuffled_choices(PLANETS, Chance(str(seed)))) for seed in range(60)}
    assert len(shown) == 5
    assert (0, 1, 2) not in shown


@pytest.mark.parametrize("card", [HEIGHT, PLANETS])
def test_only_a_human_qm_sees_the_solution_before_the_ruling(card):
    table = asked(card, qm="human")
    assert table.view("Bob").question.solution.answers == card.solution
    for viewer in ("Ann", None):
        assert not any(secret in table.sent_to(viewer) for secret in ("8849", "8449", THEN.strip()))
    table.act("Bob", Rule(False))
    assert str(table.view().question.solution.margin) == (
        "Near enough: 8449 to 9249 metres" if card.unit else ""
    )


@pytest.mark.parametrize(
    "card",
    [HEIGHT, PLANETS, number(0), number(1, within=50), number(-0.25), number(10**15 - 1, within=10**14)],
)
def test_a_bot_s_answer_is_right_just_when_it_knows(card):
    for seed in range(40):
        given = bot_answer(card, knows := seed % 2 == 0, Chance(str(seed)))
        assert (tidy(given, card), is_right(card, given, "en")) == (given, knows)


@pytest.mark.rule("K3")
@pytest.mark.parametrize(
    ("card", "fault"),
    [
        (replace(FLAG, alt="The flag of COTE D'IVOIRE"), "gives the answer away"),
        (replace(FLAG, alt="Ivory Coast’s flag"), "gives the answer away"),
        (replace(HEIGHT, alt="A peak of 8,849 m"), "gives the answer away"),
        (replace(FLAG, alt="Orange, ivory and green bands"), None),
        (
            Card(1, "Which is larger?", ("Left",), ("Left", "Right"), alt="A disc on the left, a dot right"),
            None,
        ),
        (replace(HEIGHT, answers=("High",)), "only one"),
        (replace(FLAG, unit="m"), "go with"),
        (number(float("nan")), "digits"),
        (number(1, within=float("inf")), "digits"),
        (number(1, within=-1), "less than 0"),
        (replace(PLANETS, order=("A", "B")), "3 to 5"),
        (replace(PLANETS, order=("A", "B", "b")), "twice"),
    ],
)
def test_a_card_that_tells_or_cannot_be_played_has_a_fault(card, fault):
    assert fault in str(fault_in(card)) if fault else fault_in(card) is None


def test_a_mix_keeps_cards_that_differ_only_in_their_picture():
    other = replace(FLAG, picture="another")
    assert mixed([Deck("A", (FLAG, HEIGHT)), Deck("B", (other, FLAG, HEIGHT))]).questions == (
        FLAG,
        HEIGHT,
        other,
    )
