import pytest
from msgspec.structs import replace

from skullery.engine import Player, Setup
from skullery.engine.seats import Heat
from skullery.games.trivia.actions import Answer, Attempt, GoOn, NameLevel, StartClock, Vote
from skullery.games.trivia.content.card import LEVELS, Card
from skullery.games.trivia.content.deck import Deck
from skullery.games.trivia.content.mixing import mixed
from skullery.games.trivia.game import Trivia
from skullery.games.trivia.party.actions import Aim, Bet, Dispute, Laugh, Mark, Urge, Wake
from skullery.games.trivia.party.state import FINALE_LEVELS
from skullery.games.trivia.state import Duel, Options
from tests.games.trivia.harness import DECK, WRONG
from tests.games.trivia.party.harness import PartyTable, _FirstSeatStarts

THREE, FOUR, SIX = "Ann Bob Cy", "Ann Bob Cy Di", "Ann Bob Cy Di Ed Flo"


def crowd(count):
    return " ".join(f"P{seat}" for seat in range(1, count + 1))


@pytest.mark.rule("P1")
def test_everyone_has_six_lives_and_two_alone_have_ten():
    assert PartyTable(THREE).lives == {"Ann": 6, "Bob": 6, "Cy": 6}
    assert PartyTable("Ann Bob").lives == {"Ann": 10, "Bob": 10}
    assert PartyTable(THREE, wounds=3).lives == {"Ann": 3, "Bob": 3, "Cy": 3}


@pytest.mark.rule("P1")
def test_classic_is_the_default_and_a_tournament_is_always_classic():
    players = [Player(1, "Ann", team="Red"), Player(2, "Bob", team="Blue")]
    heat = Heat(["Red", "Blue"], 1, "shared", 0, None)
    for setup in (Setup(Options(), players), Setup(Options(style="party"), players, heat=heat)):
        game = Trivia(DECK)
        duel, _ = game.start(setup, _FirstSeatStarts("test"))
        assert isinstance(duel, Duel)
        assert duel.options == Options()
        assert ("style" in [each.key for each in game.lobby(setup).settings]) == (setup.heat is None)


@pytest.mark.rule("P2")
def test_everyone_chooses_equally_often_and_then_the_finale_begins():
    assert [PartyTable(crowd(count)).view().cards for count in range(2, 11)] == [
        24,
        18,
        20,
        20,
        18,
        21,
        16,
        18,
        20,
    ]
    table, choosers = PartyTable(THREE, wounds=2), []
    while table.view().stage == "level":
        choosers.append(table.chooser)
        table.card()
    assert (choosers, table.view().stage) == (["Ann", "Bob", "Cy"] * 2, "bet")


@pytest.mark.rule("P3")
def test_the_chooser_names_the_level_and_the_others_may_only_dare_them():
    table = PartyTable(THREE)
    assert "Not now" in table.refusal("Bob", NameLevel(3))
    table.act("Bob", Urge(5))
    assert (table.view().urges, table.awaited) == ({2: 5}, ["Ann"])
    table.act("Ann", NameLevel(3, "Flesh"))
    assert (table.view().level, table.view().in_play[0].face.category) == (3, "Flesh")
    table.act("Cy", Urge(1))  # too late, and no fault
    assert table.awaited == ["Ann", "Bob", "Cy"]


@pytest.mark.rule("P4")
@pytest.mark.parametrize("text", [True, "Secret turnip", None])
def test_others_learn_that_an_answer_is_in_and_nothing_more(text):
    table, other = PartyTable(THREE).ask(), PartyTable(THREE).ask()
    table.answer("Ann", text, "Bob")
    other.answer("Ann", "Something else", "Cy")
    assert [each.sealed for each in table.view().characters] == [True, False, False]
    for viewer in (None, "Bob", "Cy"):
        assert table.sent_to(viewer) == other.sent_to(viewer)
    assert table.view("Ann").own.right is None


@pytest.mark.rule("P4")
def test_an_answer_can_be_changed_until_the_last_is_in_and_being_first_wins_nothing():
    table = PartyTable(THREE).ask()
    table.answer("Cy", WRONG, "Ann")
    table.answer("Cy", True)
    assert "Not now" in table.refusal("Bob", Attempt())
    table.answer_all("Bob>Ann").go_on()
    assert "Not now" in table.refusal("Cy", Answer("Late"))
    assert [table.state.tallies[seat].points for seat in (1, 2, 3)] == [0, 2, 2]


@pytest.mark.rule("P5")
def test_a_skull_is_aimed_at_a_living_rival():
    table = PartyTable(FOUR).skip_to(1, Di=0).ask()
    table.act("Ann", Answer(WRONG))
    assert table.labels("Ann") == ["Bob", "Cy"]
    for target in (0, 3, 99):
        assert table.refusal("Ann", Aim(target)) == "Aim at a rival who is alive."


@pytest.mark.rule("P5")
def test_with_one_rival_nobody_aims_and_with_no_time_the_strongest_is_the_target():
    table = PartyTable("Ann Bob").ask(1)
    table.act("Ann", Answer(WRONG))
    assert table.awaited == ["Bob"]
    table = PartyTable(FOUR).skip_to(1, Ann=4, Di=5).ask()
    table.act("Bob", Answer(table.game.piles.cards[table.state.asked.cards[0].card].answers[0]))
    table.time_up("Bob")
    table.answer_all().go_on()
    assert table.lives == {"Ann": 3, "Bob": 6, "Cy": 5, "Di": 5}


@pytest.mark.rule("P6")
def test_equal_answers_flip_together_with_the_right_ones_last():
    table = (
        PartyTable(SIX).ask().answer_all("Ann", Bob="A goose", Cy=None, Di="a  GOOSE!", Ed="Soup", Flo=None)
    )
    right = table.view().in_play[0].solution.answers[0]
    assert table.groups == [
        ("Cy Flo", "", False),
        ("Bob Di", "A goose", False),
        ("Ed", "Soup", False),
        ("Ann", right, True),
    ]
    assert table.said == f"Bob and Di say “A goose”. Ed says “Soup”. Ann got it: {right}."


@pytest.mark.rule("P6")
def test_the_nearest_number_is_right_and_cannot_be_disputed():
    deck = Deck("Heights", (Card(2, "How tall?", number=100, within=1),))
    table = PartyTable(THREE, deck=deck).ask().answer_all(Ann="60", Bob="130", Cy="130.0")
    assert table.groups == [("Ann", "60", False), ("Bob Cy", "130", True)]
    assert table.refusal("Ann", Dispute()) == "That ruling cannot be disputed."


@pytest.mark.rule("P6")
def test_a_bot_that_does_not_know_says_something_wrong_that_is_on_no_unplayed_card():
    cards = [Card(2, f"Riddle {at}?", (f"Password{at}x" if at % 4 else str(at + 1),)) for at in range(40)]
    table = PartyTable("Ann:easy Bob:easy Cy:easy", deck=Deck("Riddles", tuple(cards)), bot_accuracy=0)
    heard, said = set(), set()
    for _ in range(12):
        table.ask().answer_all()
        (answer,) = table.view().in_play[0].solution.answers
        texts = {text for _, text, right in table.groups if right is False}
        assert len(texts) == len(table.groups)
        assert not texts & {"", answer}
        assert {text for text in texts if text.startswith("Password")} <= heard
        heard.add(answer)
        said |= texts
        table.go_on()
    assert len(said) > 15
    assert said & heard


@pytest.mark.rule("P7")
@pytest.mark.parametrize(("laughers", "life"), [("Bob Cy", 4), ("Bob Cy Di", 6)])
def test_a_wrong_answer_that_half_the_table_laughs_at_takes_no_wound(laughers, life):
    table = PartyTable(SIX).ask().answer_all("Bob>Ann Cy>Ann", Ann="A goose")
    assert "someone else’s wrong answer" in table.refusal("Ann", Laugh(0))
    assert "someone else’s wrong answer" in table.refusal("Ann", Laugh(2))
    table.laugh(laughers, at="Ann")
    table.go_on()
    assert table.lives["Ann"] == life


@pytest.mark.rule("P8")
@pytest.mark.parametrize(
    ("votes", "counts"), [((True,), True), ((False, True), True), ((False, False), False)]
)
def test_one_tap_disputes_for_all_who_said_the_same_and_a_tie_counts(votes, counts):
    table = PartyTable(FOUR).ask().answer_all("Cy>Ann Di>Bob", Ann="Close", Bob="close")
    table.act("Ann", Dispute())
    table.act("Bob", Dispute())
    assert table.awaited == ["Cy", "Di"]
    assert "Not now" in table.refusal("Bob", Vote(True))
    for name, vote in zip(("Cy", "Di"), votes, strict=False):
        table.act(name, Vote(vote))
    assert table.groups[0] == ("Ann Bob", "Close", counts)
    assert table.refusal("Bob", Dispute()) == "That ruling cannot be disputed."
    table.go_on()
    assert (table.lives["Bob"] == 6) == counts


@pytest.mark.rule("P8")
def test_disputes_wait_their_turn_and_with_no_vote_cast_the_ruling_stands():
    table = PartyTable(THREE).ask().answer_all("Cy", Ann="Near", Bob="Far")
    table.act("Ann", Dispute())
    table.act("Bob", Dispute())
    table.time_up("Bob")
    table.time_up("Cy")
    assert table.said == "Nobody voted, so the ruling stands."
    assert table.prompt("Cy").title == "Should “Far” count?"


@pytest.mark.rule("P8")
def test_against_bots_alone_a_dispute_counts_unless_thumbs_are_off():
    table = PartyTable("Ann Bob:easy").ask().answer_all(Ann="Close")
    table.act("Ann", Dispute())
    assert table.view("Ann").own.right
    assert "I was right!" not in PartyTable(THREE, thumbs=False).ask().answer_all().labels("Ann")


@pytest.mark.rule("P9")
def test_skulls_wound_the_wrong_and_bounce_off_the_right_all_at_once():
    table = PartyTable(SIX).card("Ann>Bob Bob>Ed Cy>Flo Di>Ann", level=1)
    assert table.lives == {"Ann": 6, "Bob": 6, "Cy": 6, "Di": 6, "Ed": 5, "Flo": 5}
    volley, _ = table.events
    assert sorted((each.by, each.at, each.effect) for each in volley.throws) == [
        *((0, 1, "blocked"), (1, 4, "wound"), (2, 5, "wound"), (3, 0, "blocked"))
    ]


@pytest.mark.rule("P9")
def test_the_chooser_throws_a_skull_a_level_and_heals_with_each_hit_or_else_is_wounded():
    table = PartyTable(FOUR).skip_to(1, Ann=2).card("Ann>Bob", level=3)
    assert table.lives == {"Ann": 5, "Bob": 5, "Cy": 5, "Di": 5}
    assert table.card(level=5).lives == {"Ann": 5, "Bob": 4, "Cy": 5, "Di": 5}
    assert table.card("Cy>Ann Di>Cy", level=5).lives == {"Ann": 3, "Bob": 2, "Cy": 6, "Di": 5}


@pytest.mark.rule("P10")
def test_a_novice_whom_all_gang_up_on_takes_two_wounds_a_card_and_outlives_four():
    table, lives = PartyTable(SIX), []
    for _ in range(5):
        lives.append(table.card("Ann>Flo Bob>Flo Cy>Flo Di>Flo Ed>Flo", level=5).lives["Flo"])
    assert lives == [4, 2, 1, 1, 0]
    assert "Flo is a ghost!" in table.said


@pytest.mark.rule("P11")
def test_a_ghost_throws_through_shields_and_comes_back_after_two_right_answers():
    table = PartyTable(FOUR).skip_to(5, Di=0).card("Ann>Bob Bob>Ann Cy>Ann Di>Cy", level=1)
    assert (table.lives["Cy"], table.lives["Di"], table.view().characters[3].candles) == (5, 0, 1)
    assert table.card("Bob>Ann", level=5).lives["Di"] == 0
    assert table.card("Di>Ann").lives["Di"] == 2
    assert "Di is back from the dead!" in table.said


@pytest.mark.rule("P12")
def test_a_ghost_can_win_the_finale_and_bets_stay_secret():
    table = PartyTable(THREE).to_the_finale(Ann=6, Bob=4, Cy=0)
    assert table.refusal("Cy", Bet(3)) == "Bet 1 or 2 lives."
    table.act("Cy", Bet(2))
    assert [table.view(name).own.bet for name in ("Ann", "Cy")] == [None, 2]
    table.bet_all(Bob=2).answer_all("Ann Cy").go_on()
    assert table.lives == {"Ann": 7, "Bob": 2, "Cy": 2}
    table.bet_all(Bob=3, Cy=3).answer_all().go_on()
    assert table.lives == {"Ann": 6, "Bob": 0, "Cy": 0}
    table.bet_all(Ann=3, Cy=4).answer_all("Cy").go_on()
    outcome = table.outcome
    assert (outcome.text, outcome.winners, outcome.turns) == ("Cy wins the duel!", [3], 21)
    assert [(each.seat, each.place) for each in outcome.results] == [(3, 1), (1, 2), (2, 3)]
    assert len({str(each.honour.title) for each in outcome.results}) == 3
    assert table.refusal("Ann", GoOn()) == "The duel is over."


@pytest.mark.rule("P12")
@pytest.mark.parametrize(
    ("script", "bob", "text"),
    [("Ann", 9, "Ann wins on right answers!"), ("Ann Bob", 3, "Ann and Bob win the duel!")],
)
def test_a_tie_goes_to_the_most_right_answers_or_is_shared(script, bob, text):
    table = PartyTable(THREE).to_the_finale(Ann=3, Bob=bob, Cy=0)
    for _ in range(3):
        table.bet_all().answer_all(script).go_on()
    assert table.outcome.text == text


@pytest.mark.rule("P7", "P12")
def test_laughs_save_a_bet():
    table = PartyTable(FOUR).to_the_finale(Ann=5).bet_all(Ann=2).answer_all(Ann="A goose")
    table.laugh("Bob Cy", at="Ann")
    table.go_on()
    assert table.lives["Ann"] == 5


@pytest.mark.rule("P13")
def test_whoever_lets_the_time_run_out_is_not_waited_for_until_they_stir():
    table = PartyTable(THREE).ask()
    table.answer("Ann", True)
    table.answer("Cy", True)
    table.time_up("Bob")
    assert table.awaited == ["Ann", "Cy"]
    table.go_on()
    assert table.chooser == "Cy"
    assert table.ask().awaited == ["Ann", "Cy"]
    assert [prompt.kind for prompt in table.prompts("Bob")] == ["answer", "wake"]
    table.act("Bob", Wake())
    assert table.awaited == ["Ann", "Bob", "Cy"]


@pytest.mark.rule("P13")
def test_a_phone_that_has_gone_holds_up_neither_the_choice_nor_the_card():
    table = PartyTable(THREE)
    table.reseat("Ann", away=True)
    assert table.awaited == ["Bob"]
    table.ask().answer("Bob", True)
    table.reseat("Cy", away=True)
    assert table.view().stage == "reveal"


@pytest.mark.rule("P13")
def test_an_empty_room_stops_the_game_between_cards():
    table = PartyTable("Ann Bob")
    while table.state.turn == 1:
        table.time_up(table.awaited[0])
    assert (table.awaited, table.prompt("Bob").seconds) == (["Bob"], None)
    table.act("Ann", Wake())
    assert (table.awaited, bool(table.prompt("Ann").seconds)) == (["Ann"], True)


@pytest.mark.rule("P14")
def test_a_latecomer_plays_along_and_has_a_character_from_the_next_card():
    table = PartyTable(THREE).skip_to(5, Bob=0, Cy=4).ask()
    table.reseat("Di")
    table.answer("Di", True)
    table.answer_all("Ann>Cy Cy>Ann")
    assert (table.view("Di").own.right, len(table.groups)) == (True, 2)
    table.go_on()
    assert "Di joins in, with 4 lives." in table.said
    assert "Di" in table.ask().awaited


@pytest.mark.rule("P14")
def test_those_beyond_ten_play_along_for_a_score_and_hold_nobody_up():
    table = PartyTable(crowd(12)).ask(3)
    table.answer("P11", True)
    assert len(table.awaited) == 10
    table.answer_all().go_on()
    assert [(each.name, each.points) for each in table.view().gallery] == [("P11", 3)]
    lobby = table.game.lobby(table.setup)
    assert (lobby.obstacle, lobby.notes[12]) == (None, "Plays along")
    assert lobby.without_character == [11, 12]


@pytest.mark.rule("P14")
@pytest.mark.parametrize(
    ("people", "options", "is_full"),
    [
        (9, {}, False),
        (10, {}, True),
        (10, {"qm": "human"}, False),
        (19, {"teams": True}, False),
        (20, {"teams": True}, True),
    ],
)
def test_a_newcomer_is_told_beforehand_whether_they_would_only_play_along(people, options, is_full):
    table = PartyTable(crowd(people), **options)
    assert table.game.lobby(table.setup).plays_along == table.view().plays_along == is_full


def test_ten_characters_have_ten_colours_and_keep_them_from_the_lobby():
    table = PartyTable(crowd(10))
    colours = [each.colour for each in table.view().characters]
    assert len(set(colours)) == 10
    assert [look.colour for look in table.game.lobby(table.setup).looks.values()] == colours


@pytest.mark.rule("P15")
def test_a_human_qm_starts_the_clock_and_rules_on_groups():
    table = PartyTable(FOUR, qm="human", reader=4).ask()
    assert list(table.lives) == ["Ann", "Bob", "Cy"]
    assert table.prompt("Ann").seconds is None
    table.act("Di", StartClock())
    assert table.prompt("Ann").seconds
    table.answer_all("Cy", Ann="Close", Bob="close")
    assert (table.awaited, [right for *_, right in table.groups]) == (["Di"], [None, None])
    assert [table.view(name).in_play[0].solution is None for name in (None, "Ann", "Di")] == [
        True,
        True,
        False,
    ]
    assert "Not now" in table.refusal("Ann", Mark(0, True))
    table.laugh("Ann", at="Cy")
    table.laugh("Cy", at="Ann")
    table.act("Di", Mark(0, True))
    table.act("Di", Mark(1, False))
    table.act("Di", GoOn())
    assert [right for *_, right in table.groups] == [True, False]
    assert [each.laughs for each in table.view().groups] == [0, 1]
    assert table.refusal("Cy", Dispute()) == "That ruling cannot be disputed."


@pytest.mark.rule("P15")
def test_the_computer_stands_in_for_a_qm_who_is_silent_or_cannot_be_spared():
    table = PartyTable(THREE, qm="human").ask()
    table.time_up("Ann")
    assert table.prompt("Bob").seconds
    assert "I was right!" in table.answer_all().labels("Bob")
    assert list(PartyTable("Ann Bob", qm="human").lives) == ["Ann", "Bob"]


@pytest.mark.rule("P16")
def test_partners_each_answer_and_share_one_aim_and_either_may_be_right():
    table = PartyTable(SIX, teams=True).ask(1)
    table.answer("Ann", WRONG, "Ed")
    assert (table.view("Bob").own.aim, WRONG in str(table.view("Bob").own.answer)) == (2, False)
    table.answer_all("Bob").go_on()
    assert table.lives == {"Ann and Bob": 6, "Cy and Di": 6, "Ed and Flo": 5}
    assert table.card().card().chooser == "Bob"


@pytest.mark.rule("P14", "P16")
def test_a_latecomer_joins_whoever_has_no_partner():
    table = PartyTable(THREE, teams=True)
    table.reseat("Di")
    assert list(table.lives) == ["Ann and Bob", "Cy and Di"]


@pytest.mark.rule("P17")
@pytest.mark.parametrize("child", ["Ann", "Cy"])
def test_a_child_answers_a_card_of_their_own_at_the_same_time(child):
    easy = tuple(Card(level, f"Who says moo, {level}?", ("Cow",)) for level in LEVELS)
    deck = mixed([DECK, replace(DECK, title="Farm", questions=easy, audience="children")])
    table = PartyTable(THREE, deck=deck, children={THREE.split().index(child) + 1: True}).ask(3)
    grown_up, childs = table.view().in_play
    assert (str(grown_up.face.text)[:8], childs.face.text, childs.children) == (
        "Riddle 3",
        "Who says moo, 3?",
        [table.seat(child)],
    )
    assert [table.view(name).own.card for name in ("Bob", child)] == [0, 1]
    table.answer_all(Bob="Cow", **{child: "Cow"})
    assert [table.view(name).own.right for name in ("Bob", child)] == [False, True]


@pytest.mark.rule("P12")
@pytest.mark.parametrize("child", ["Ann", "Cy"])
def test_a_child_and_a_grown_up_each_get_the_category_that_they_bet_on(child):
    def deck(title, **more):
        cards = (
            Card(level, f"{title} {kind} {level}.{n}?", ("Cow",), category=f"{title} {kind}")
            for level in LEVELS
            for kind in range(6)
            for n in range(2)
        )
        return Deck(title, tuple(cards), **more)

    mix = mixed([deck("Quiz"), deck("Farm", audience="children")])
    table = PartyTable(THREE, deck=mix, children={THREE.split().index(child) + 1: True}).to_the_finale()
    for _ in FINALE_LEVELS:
        bet_on = [table.view(name).category for name in ("Bob", child)]
        assert [card.face.category for card in table.bet_all().view().in_play] == bet_on
        table.answer_all().go_on()


@pytest.mark.rule("P18")
def test_a_handicap_is_more_lives_or_fewer():
    table = PartyTable(THREE, limits={1: 3, 3: 9})
    assert table.card("Ann>Cy Bob>Ann").lives == {"Ann": 3, "Bob": 6, "Cy": 7}


@pytest.mark.rule("P19")
def test_an_undo_goes_back_to_the_reveal_then_to_a_new_card_and_then_to_the_choice():
    table = PartyTable(THREE).ask()
    first = table.view().in_play[0].face.text
    table.answer_all("Bob>Ann").go_on()
    table.undo()
    assert (table.view().stage, table.awaited, table.lives["Ann"]) == ("reveal", ["Ann", "Bob", "Cy"], 6)
    table.undo()
    table.undo()
    second = table.view().in_play[0].face.text
    assert (table.view().level, table.awaited, table.view("Bob").own.sealed) == (
        2,
        ["Ann", "Bob", "Cy"],
        False,
    )
    table.undo()
    assert len({first, second, table.ask().view().in_play[0].face.text}) == 3


@pytest.mark.rule("P20")
def test_only_the_same_pick_three_times_running_ends_the_asking_and_only_until_play_moves_on():
    table = PartyTable(THREE)
    for level in (5, 5, 4, 4, 3, 3, 3):
        assert table.prompt("Bob").kind == "urge"
        table.act("Bob", Urge(level))
    assert (table.prompts("Bob"), table.view().urges) == ([], {table.seat("Bob"): 3})
    table.ask().answer("Bob", WRONG)
    assert [prompt.kind for prompt in table.prompts("Bob")] == ["answer", "revise"]
    table.answer_all(Ann="A goose")
    table.laugh("Bob Bob Bob", at="Ann")
    assert table.labels("Bob") == ["I was right!"]
