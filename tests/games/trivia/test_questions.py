import pytest

from skullery.games.trivia.actions import (
    Answer,
    Attempt,
    CallVote,
    GoOn,
    Guess,
    NameLevel,
    Pass,
    Rule,
    StartClock,
    StepDown,
)
from skullery.games.trivia.content.card import Card
from skullery.games.trivia.content.deck import Deck
from tests.games.trivia.harness import WRONG, Table, encode

THREE = "Ann:wizard Bob:rogue Cy:priest"


@pytest.mark.rule("T6")
@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_the_player_names_a_level_and_gets_a_card_of_it(level):
    table = Table(THREE)
    assert [choice.action.level for choice in table.prompt("Ann").choices] == [1, 2, 3, 4, 5]
    assert "Ann has to pick a level" in table.refusal("Bob", NameLevel(level))
    table.ask(level)
    assert table.question.startswith(f"Riddle {level}")
    assert table.refusal("Ann", NameLevel(1))


@pytest.mark.rule("T6")
def test_the_qm_is_the_nearest_living_opponent_to_the_right():
    table = Table(f"{THREE} Di:monster", qm="human").hurt(Di=6)
    readers = {}
    for _ in range(3):
        speaker = table.speaker
        table.passes()
        readers[speaker] = table.qm
    assert readers == {"Ann": "Cy", "Bob": "Ann", "Cy": "Bob"}


@pytest.mark.rule("T6")
@pytest.mark.parametrize(
    ("qm", "change"), [("computer", {}), ("human", {"bot": "easy"}), ("human", {"away": True})]
)
def test_the_computer_is_qm_by_choice_or_for_a_bot_or_an_absent_player(qm, change):
    table = Table(THREE, qm=qm)
    table.reseat("Cy", **change)
    table.ask(2)
    assert table.awaited == {"Ann": "answer"}
    assert table.view("Cy").question.solution is None


@pytest.mark.rule("T6")
@pytest.mark.parametrize(("qm", "knowers"), [("computer", []), ("human", ["Cy"])])
def test_until_the_ruling_only_a_human_qm_is_sent_the_answer(qm, knowers):
    table = Table(f"{THREE} Di:monster", qm=qm).hurt(Di=6)
    everyone = [*table.players, None]
    table.ask(3)
    for secret in (table.answer, "Because"):
        assert [name for name in everyone if secret in table.sent_to(name)] == knowers
    table.act("Ann", Pass())
    for secret in (table.answer, "Because"):
        assert all(secret in table.sent_to(name) for name in everyone)


@pytest.mark.rule("T6")
def test_a_qm_who_steps_down_leaves_the_same_question_to_the_computer():
    table = Table(THREE, qm="human")
    table.ask(2)
    question = table.question
    table.act("Cy", StepDown())
    assert (table.question, table.awaited) == (question, {"Ann": "answer"})
    table.act("Ann", Answer(table.answer), draws="rogue rogue")
    assert table.wounds == {"Bob": 2}


@pytest.mark.rule("T7")
@pytest.mark.parametrize("qm", ["computer", "human"])
def test_there_is_no_time_limit_unless_the_table_sets_one(qm):
    table = Table(THREE, qm=qm)
    table.ask(3)
    assert {table.prompt(name).seconds for name in table.awaited} == {None}


@pytest.mark.rule("T7")
def test_reading_the_question_again_adds_no_time():
    table = Table(THREE, qm="human", stopwatch=True)
    table.ask(2)
    table.act("Cy", StartClock())
    assert all("Riddle" in str(table.view(name).question.text) for name in table.players)
    assert table.refusal("Cy", StartClock())
    assert table.prompt("Ann").seconds == 20


@pytest.mark.rule("T8")
@pytest.mark.parametrize("thumbs", [False, True])
@pytest.mark.parametrize("qm", ["computer", "human"])
@pytest.mark.parametrize("fail", [Table.wrong, Table.passes])
def test_a_wrong_answer_or_none_ends_the_turn(fail, qm, thumbs):
    table = Table(THREE, qm=qm, thumbs=thumbs)
    fail(table, 5)
    assert (table.awaited, table.wounds) == ({"Bob": "level"}, {})
    assert table.pool == {"wizard": 6, "rogue": 6, "priest": 6}


@pytest.mark.rule("T16")
def test_a_human_qm_alone_judges_and_there_is_no_appeal():
    table = Table(THREE, qm="human")
    table.ask(2)
    assert table.refusal("Ann", Rule(True))
    assert table.refusal("Bob", Rule(True))
    assert "aloud" in table.refusal("Ann", Answer(table.answer))
    assert table.refusal("Cy", CallVote())
    table.act("Cy", Rule(False))
    assert table.refusal("Ann", CallVote())
    assert table.awaited == {"Bob": "level"}


@pytest.mark.rule("T16")
def test_nobody_rules_in_place_of_the_computer_or_answers_in_place_of_the_player():
    table = Table(THREE)
    table.ask(2)
    assert all(table.refusal(name, Rule(True)) for name in table.players)
    assert "for Ann to answer" in table.refusal("Bob", Answer(table.answer))


@pytest.mark.rule("T16")
@pytest.mark.parametrize(
    ("typed", "right"), [("Sir Gawain", True), ("gawain", True), ("Sir", False), ("Galahad", False)]
)
def test_bracketed_words_may_be_left_out(typed, right):
    table = Table(THREE, deck=Deck("One", (Card(1, "Who?", ("(Sir) Gawain",)),)))
    table.ask(1)
    table.act("Ann", Answer(typed), draws="rogue" * right)
    assert table.view().question.right is right


@pytest.mark.rule("T16")
@pytest.mark.parametrize(("given", "right"), [("Dwarves", True), ("Dwarfs", False), ("dwarfs", False)])
def test_a_wrong_choice_is_wrong_however_like_the_answer_it_is(given, right):
    table = Table(THREE, deck=Deck("One", (Card(1, "How spelt?", ("Dwarves",), ("Dwarves", "Dwarfs")),)))
    table.ask(1)
    table.act("Ann", Answer(given), draws="rogue" * right)
    assert table.view().question.right is right


@pytest.mark.parametrize(("text", "why"), [(" \n ", "Type an answer"), ("x" * 121, "at most 120")])
def test_a_blank_or_endless_answer_does_not_cost_the_turn(text, why):
    table = Table(THREE)
    table.ask(2)
    assert why in table.refusal("Ann", Answer(text))


def test_a_persons_seat_may_not_roll_for_its_answer():
    table = Table(THREE)
    table.ask(2)
    assert "Only a bot" in table.refusal("Ann", Attempt())


def test_the_dead_and_latecomers_score_the_level_for_their_last_guess():
    table = Table(THREE).hurt(Cy=6)
    table.reseat("Di")
    table.ask(4)
    assert table.prompt("Cy").kind == table.prompt("Di").kind == "guess"
    assert table.refusal("Bob", Guess(table.answer))
    for name, guesses in {"Cy": [WRONG, table.answer], "Di": [table.answer, WRONG]}.items():
        for guess in guesses:
            table.act(name, Guess(guess))
    assert table.view().side_scores == []
    table.act("Ann", Answer(WRONG))
    assert table.refusal("Di", Guess(table.answer))
    table.act("Ann", GoOn())
    assert [(score.name, score.points) for score in table.view().side_scores] == [("Cy", 4)]


def test_a_guess_never_affects_the_duel_and_is_sent_to_nobody_else():
    quiet, guessing = (Table(THREE).hurt(Cy=6) for _ in range(2))
    for table in (quiet, guessing):
        table.ask(2)
    assert guessing.act("Cy", Guess(guessing.answer)) == []
    assert all(guessing.view(name) == quiet.view(name) for name in ("Ann", "Bob", None))
    assert guessing.prompt("Ann") == quiet.prompt("Ann")
    for table in (quiet, guessing):
        table.act("Ann", Answer(table.answer), draws="rogue wizard")
    assert guessing.state.side_scores.pop(3) == 2
    guessing.state.asked.guesses.clear()
    assert encode((guessing.state, guessing.chance.counters)) == encode((quiet.state, quiet.chance.counters))
