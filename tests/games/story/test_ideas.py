"""From what an idea means to what comes of it. Every character here needs 10 or less."""

import re
from itertools import pairwise, product
from typing import get_args

import pytest

from skullery.games.story import actions
from skullery.games.story.actions import FollowUp, Idea, Proceed, Rethink, Roll, TakeUp, Vote
from skullery.games.story.content.pieces import Approach
from skullery.games.story.content.stock import Shelf, piles
from skullery.games.story.idea_reader.shapes import Meaning, Reading
from skullery.games.story.rules.plot.ideas.subjects import figure_key
from skullery.games.story.rules.plot.ideas.written import GO_ON, SHOP
from skullery.tables.saves.codec import encode
from tests.games.story.harness import GM, MONSTERS, Tale, adventure, folio, scene

WORKS, FAILS = 1, 20
GATE, COOK, POT = (f"thing/hall/{name}" for name in ("gate", "cook", "pot"))
CLIMB = {
    "label": "Climb the gate",
    "approach": "move",
    "about": "gate",
    "check": "STR",
    "pass": [{"say": "CLIMBED", "set": "up", "go": "yard"}],
    "fail": [{"say": "SLIPPED"}],
}
HALL = scene(
    things={
        "gate": {"name": "the gate", "icon": "x", "way_past": ["force", "magic"]},
        "cook": {"name": "Cook", "icon": "x", "kind": "person"},
        "pot": {"name": "the pot", "icon": "x"},
    },
    onward=[{"say": "ONWARD", "go": "yard"}],
    search=[{"give": "rope"}],
    choices=[CLIMB, {"label": "Pay", "pay": 3, "do": [{"say": "PAID", "go": "yard"}]}],
    reactions=[
        {"approach": "scare", "pass": "ANY SCARE", "fail": "NO SCARE"},
        {"approach": "scare", "about": "cook", "pass": [{"say": "COOK SCARED", "give": "pan"}]},
        {"about": "cook", "with": "sword", "do": "SWORD"},
        {"approach": "look", "examples": ["lick the pot"], "do": "LICKED"},
        {"approach": "trick", "about": "gate", "pass": [{"say": "TRICKED", "go": "yard"}]},
    ],
)
YARD = scene("yard", choices=[{"label": "Finish", "do": [{"end": True}]}])
TEA = {"approach": "scare", "weakness": True, "pass": [{"say": "TEA", "set": "soggy"}]}
CARDS = MONSTERS | {
    "ogre": MONSTERS["imp"] | {"name": "Ogre", "hp": 12, "resolve": 6, "reactions": [TEA]},
}
STORY = adventure(HALL, YARD, monsters=CARDS)


def have(game, approach, about=None, *, roll=WORKS, who=1, text="", **more):
    meaning = Meaning(approach, about, **more)
    idea = Idea(who, text, reading=Reading("sure", (meaning,))) if text else Idea(who, meaning=meaning)
    return game.do(idea, d20=[roll] if roll else [])


def seen_by_others(game, *seats):
    shown = [game.view(), *(game.view(seat) for seat in seats), game.game.replay_view(game.state)]
    asked = [game.game.prompts(game.state, seat) for seat in seats]
    return encode([shown, asked, [event for event in game.events if event.audience is None]]).decode()


def pair(**more):
    return Tale(folio(gold=5), folio("Bo"), game=STORY, **more)


@pytest.mark.rule("S50")
def test_an_idea_that_means_a_written_choice_is_that_choice():
    game = have(Tale(game=STORY), "force", text="I hop over", written="choice/hall/0")
    assert "“I hop over”" in game.log
    assert "(STR): yes! CLIMBED" in game.log
    assert str(game.view().told[0].idea) == "Pip: “I hop over”"
    assert (game.state.scene, game.state.flags) == ("yard", ["up"])


def test_pictures_can_be_a_written_choice_but_other_words_are_never_answered_as_one():
    assert "CLIMBED" in have(Tale(game=STORY), "move", GATE).log
    assert "CLIMBED" not in have(Tale(game=STORY), "move", GATE, text="I swing on the gate").log


@pytest.mark.rule("S50")
def test_the_most_specific_reaction_is_told_first_and_each_works_once():
    game = Tale(game=STORY)
    assert "SWORD" in have(game, "scare", COOK, item="token/sword", roll=None).log
    assert "COOK SCARED" in have(game, "scare", COOK).log
    assert "pan" in game.gear().values()
    assert "NO SCARE" in have(game, "scare", COOK, roll=FAILS).log
    assert "SCARE" not in have(game, "scare", COOK, roll=FAILS).log
    assert "ANY SCARE" in have(game, "scare", COOK).log
    assert "SCARE" not in have(game, "scare", COOK).log


def test_a_reaction_with_examples_fits_only_what_means_the_same():
    assert "LICKED" not in have(Tale(game=STORY), "look", POT).log
    assert "LICKED" in have(Tale(game=STORY), "look", text="slurp", written="reaction/hall/3", roll=None).log


def test_keys_that_name_nothing_here_are_ignored():
    game = have(Tale(game=STORY), "ask", "thing/yard/x", item="token/helmet", written="choice/yard/0")
    assert (game.state.stage, game.view().own_ideas.latest.attempt.item) == ("play", None)


def test_the_stock_has_lines_for_every_kind_of_idea_with_only_the_blanks_that_are_filled():
    for approach, shelf, outcome in product(get_args(Approach), get_args(Shelf), ("pass", "fail")):
        lines = piles()[f"{approach}.{shelf}.{outcome}"]
        allowed = {"name", {"place": "name", "item": "item"}.get(shelf, "it")}
        assert len(lines) >= 2
        assert set(re.findall(r"\{(.*?)\}", " ".join(lines))) <= allowed, (approach, shelf)


@pytest.mark.rule("S50")
def test_a_general_answer_names_its_subject_and_is_never_the_same_twice_running():
    game = Tale(game=STORY)
    told = [str(have(game, "make", POT, roll=FAILS).state.told[-1].text) for _ in range(5)]
    assert all(before != after for before, after in pairwise(told))
    assert all("the pot" in line.lower() and not line.startswith("the") for line in told)
    assert piles()["make.thing.fail"][0][-20:] not in encode(game.game.content).decode()


@pytest.mark.rule("S51")
def test_an_idea_that_works_leaves_a_mark_and_eases_the_next_roll():
    game = have(Tale(game=STORY), "magic", POT)
    ideas = game.view().own_ideas
    assert (list(ideas.marks), ideas.lit, ideas.latest.passed) == (["pot"], 1, True)
    assert game.sheet().checks["DEX"].total == 13


@pytest.mark.rule("S51")
def test_looking_turns_up_what_is_hidden_and_kindness_earns_one_present_an_act():
    game = have(have(Tale(game=STORY), "look", POT), "befriend", COOK)
    assert sorted(game.gear().values()) == ["cure", "rope", "sword"]
    assert len(have(game, "amuse", COOK).gear()) == 3


@pytest.mark.rule("S51")
def test_a_trick_wears_thin_at_no_cost_and_the_idea_prompt_stays():
    game = have(have(Tale(game=STORY), "make", POT), "make", POT)
    turns = game.state.turns
    assert have(game, "make", POT, roll=None).log in piles()["again"]
    assert (game.state.turns, game.view().own_ideas.lit) == (turns, 2)
    assert "idea" in {prompt.kind for prompt in game.game.prompts(game.state, 1)}
    game = have(Tale(game=STORY), "amuse", text="I burp")
    assert have(game, "magic", text="i BURP!", roll=None).log in piles()["again"]


@pytest.mark.rule("S52")
def test_getting_past_an_obstacle_opens_the_way_without_a_choices_words():
    game = have(Tale(game=STORY), "magic", GATE, roll=FAILS)
    assert game.state.scene == "hall"
    assert "ONWARD" in have(game, "magic", GATE).log
    assert (game.state.scene, game.state.flags) == ("yard", [])


@pytest.mark.rule("S52")
@pytest.mark.parametrize(("roll", "needed"), [(WORKS, 3), (FAILS, 6)])
def test_any_ideas_at_all_open_the_way_in_the_end(roll, needed):
    game = Tale(game=STORY)
    for approach in ("ask", "give", "make", "amuse", "sneak", "magic")[:needed]:
        assert game.state.scene == "hall"
        have(game, approach, roll=roll)
    assert (game.state.scene, "ONWARD" in game.log) == ("yard", True)


def old_scene(**choice):
    return Tale(game=adventure(scene(choices=[{"label": "Dig", **choice}]), YARD))


@pytest.mark.rule("S52")
def test_a_scene_with_only_labels_is_left_by_an_idea_and_no_choice_is_told_as_its_result():
    game = have(old_scene(do=[{"say": "DUG", "give": "rope", "go": "yard"}]), "move", text="I swim")
    assert (game.state.scene, "rope" in game.gear().values()) == ("yard", True)
    assert "DUG" not in seen_by_others(game, 1)
    game = have(old_scene(do=[{"say": "DUG", "set": "muddy", "go": "yard"}]), "ask", written=GO_ON)
    assert "That gives Pip another idea: Dig. DUG" in game.log


def test_a_prop_is_named_by_its_icon():
    props = [{"icon": "duck", "at": [1, 1]}, {"icon": "berry-bush", "at": [5, 5]}]
    game = Tale(game=adventure(tiles={"hall": {"name": "Hall", "look": "stone", "props": props}}))
    duck, bush = game.view(1).idea_sheets[1].subjects
    assert (str(duck.name), str(bush.name)) == ("the duck", "the berry bush")
    assert "a present for Pip, from the duck" in have(game, "befriend", duck.key).log


@pytest.mark.rule("S52")
def test_at_the_puzzle_ideas_earn_hints_and_never_a_way_round():
    game = Tale(game=adventure(HALL | {"enter": [{"puzzle": True}], "solved": [{"say": "OPEN"}]}, YARD))
    assert "TRICKED" not in have(game, "trick", GATE).log
    assert "HINT 1" in have(game, "magic", GATE).log
    assert "HINT 2" in have(game, "ask", "puzzle").log
    assert game.state.scene == "hall"
    assert "OPEN" in have(game, "ask", text="purple teapot", roll=None).log


@pytest.mark.rule("S50")
def test_in_a_fight_an_idea_takes_the_turn_and_wears_down_the_monster_that_it_names():
    game = pair().fight("imp", "ogre")
    ogre = game.foe(1)
    assert "TEA" in have(game, "scare", figure_key(ogre.id)).log
    assert (ogre.hp, game.due, game.state.flags) == (8, [2], ["soggy"])
    assert "TEA" not in have(game, "scare", figure_key(ogre.id), who=2).log
    assert ogre.hp == 6


def test_in_a_fight_a_thing_with_no_answer_of_its_own_is_used_on_the_monster():
    assert "TEA" in have(Tale(game=STORY).fight("ogre"), "scare", POT).log


def test_an_idea_that_means_a_way_is_that_way():
    game = have(Tale(game=STORY).fight("imp"), "amuse", text="Knock knock", written="way/0/0")
    assert (game.state.fight, "(WIS): yes!" in game.log, "It giggles." in game.log) == (None, True, True)


@pytest.mark.rule("S51")
def test_kindness_wins_over_a_small_monster_for_the_act_and_its_kind_can_still_be_met():
    game = have(Tale(game=STORY).fight("imp"), "befriend")
    assert [str(each.name) for each in game.state.allies()] == ["the friendly Imp"]
    assert [str(each.name) for each in game.fight("imp").state.foes()] == ["the Imp"]
    assert game.do(actions.EndAct()).state.creatures == []


def test_an_idea_can_be_ones_own_spell():
    game = Tale(folio(spells=["zap"]), game=STORY).fight("ogre")
    reading = Reading("sure", (Meaning("magic", written="cast/zap"),))
    assert game.do(Idea(1, "zap him", reading=reading), d20=[WORKS], dice=[5]).foe().hp == 7


UNSURE = Reading("unsure", (Meaning("make", POT), Meaning("ask", COOK), Meaning("magic")))


@pytest.mark.rule("S50")
def test_three_readings_are_offered_to_that_player_alone_and_play_waits_for_them():
    game = pair().do(Vote(1, "Pay")).do(Vote(2, "Pay")).do(Idea(1, "Wibble it", reading=UNSURE))
    assert "Wibble" not in seen_by_others(game, 2)
    assert game.offered(GM) == {}
    offered = game.offered()
    assert {"Get handy with the pot", "Talk to Cook", "Magic", "None of these"} <= offered.keys()
    assert "“Wibble it”" in game.do(offered["Talk to Cook"].action, d20=[WORKS]).log
    assert game.view(1).idea_sheets[1].question is None


def test_none_of_these_keeps_the_words_for_the_pictures():
    question = pair().do(Idea(1, "Wibble", reading=UNSURE)).do(Rethink(1)).view(1).idea_sheets[1].question
    assert (question.text, question.guesses) == ("Wibble", [])


def test_gold_is_spent_only_on_a_reading_that_the_player_taps():
    game = have(Tale(folio(gold=5), game=STORY), "give", text="tip", written="choice/hall/1", roll=None)
    assert game.sheet().purse == 5
    [guess] = game.view(1).idea_sheets[1].question.guesses
    assert game.do(Idea(1, "tip", meaning=guess.meaning)).sheet().purse == 2


@pytest.mark.rule("S50")
def test_nonsense_gets_a_kind_word_and_costs_no_turn():
    game = pair().fight("imp").do(Idea(1, "asdfgh", reading=Reading("nonsense")))
    assert (game.log in piles()["nonsense"], game.due) == (True, [1, 2])
    assert "asdfgh" not in seen_by_others(game, 2)


@pytest.mark.rule("S50")
@pytest.mark.parametrize("remark", ["yes", "no", "chat"])
def test_a_remark_is_not_called_nonsense_and_costs_no_turn(remark):
    game = pair().fight("imp").do(Idea(1, "well", reading=Reading("nonsense", remark=remark)))
    assert (game.log in piles()[remark], game.due) == (True, [1, 2])


@pytest.mark.rule("S50")
def test_an_idea_to_buy_something_points_to_the_shop():
    game = Tale(game=STORY).do(actions.Show("vendor"))
    assert have(game, "give", text="I buy a hat", written=SHOP, roll=None).log in piles()["shop"]


@pytest.mark.rule("S52")
def test_an_idea_that_is_only_to_go_on_is_answered_as_one():
    game = have(Tale(game=STORY), "move", text="can we go now", written=GO_ON, roll=FAILS)
    assert str(game.state.told[-1].text) in [each.format(name="Pip") for each in piles()["leaving.fail"]]


@pytest.mark.rule("S50")
@pytest.mark.parametrize("human_gm", [False, True])
@pytest.mark.parametrize(
    "claim",
    [{}, {"ability": "STR"}, {"meaning": Meaning("ask")}, {"reading": Reading("sure", (Meaning("ask"),))}],
)
def test_unkind_words_reach_nobody_whatever_the_client_claims(human_gm, claim):
    game = pair(human_gm=human_gm).do(Idea(1, "Bo is a stupid loser", **claim))
    assert game.log in piles()["unkind"]
    assert "loser" not in seen_by_others(game, 1, 2, GM) + encode(game.state).decode()


def test_an_unkind_answer_to_the_puzzle_is_refused():
    game = pair().do(actions.Show("puzzle"))
    assert "loser" not in game.refusal(actions.Answer(1, "Bo is a stupid loser"))


def test_a_program_that_names_an_ability_gets_that_roll_and_is_asked_nothing():
    for reading in (None, UNSURE):
        assert "(DEX): yes!" in Tale(game=STORY).do(Idea(1, "Wibble", "DEX", reading=reading), d20=[10]).log


@pytest.mark.rule("S53")
def test_an_idea_that_would_leave_waits_for_the_other_person_who_can_back_it():
    game = have(pair(), "magic", GATE, text="Melt it", roll=None)
    assert (game.state.scene, game.offered(GM)) == ("hall", {})
    game.do(game.offered(2)["Melt it"].action)
    assert game.view().own_ideas.plans[0].backers == [1, 2]
    assert game.script("d20 1", WORKS).do(Proceed()).state.scene == "yard"


def test_beside_bots_alone_an_idea_does_not_wait():
    assert have(pair(bots=[2]), "magic", GATE).state.scene == "yard"


@pytest.mark.rule("S53")
def test_an_idea_that_stays_is_answered_at_once_and_leaves_the_others_votes():
    game = have(pair().do(Vote(2, "Pay")), "scare", COOK)
    assert (game.view().votes, game.offered(GM)) == ({2: "Pay"}, {})
    game = have(have(pair(), "magic", GATE, roll=None), "scare", COOK, who=2)
    assert "Carry out the vote" in game.offered(GM)


@pytest.mark.rule("S53")
def test_whoever_is_outvoted_wins_next_time():
    game = have(have(pair(), "magic", GATE, roll=None), "force", GATE, who=2, roll=None)
    assert "an extra vote for Bo" in game.script("tie", 1).script("d20 1", FAILS).do(Proceed()).log
    have(game, "magic", GATE, roll=None)
    assert "an extra vote for Pip" in game.script("d20 2", WORKS).do(Proceed()).log
    assert game.state.scene == "yard"


def test_a_vote_for_a_choice_that_has_since_closed_does_not_count():
    game = have(pair().do(Vote(2, "Pay")), "magic", GATE, roll=None)
    game.hero().folio.gold = 0
    assert "ONWARD" in game.script("d20 1", WORKS).do(Proceed()).log


def test_opening_the_idea_sheet_takes_back_a_vote_and_the_plan_that_others_backed():
    game = have(pair(), "magic", GATE, roll=None).do(Vote(2, None, 1)).do(Rethink(1))
    assert (game.view().votes, game.view().own_ideas.plans, game.offered(GM)) == ({}, [], {})


def suggested(roll, meaning):
    game = have(pair(human_gm=True), *meaning[:2], text="My own way", roll=None, written=meaning[2])
    return game.do(TakeUp(1)).do(Roll(1), d20=[roll])


@pytest.mark.rule("S54")
def test_a_person_is_offered_the_reading_and_the_players_learn_nothing_of_it():
    game = have(pair(human_gm=True), "move", GATE, text="Up I go", written="choice/hall/0", roll=None)
    [suggestion] = game.view(GM).backstage.ideas.suggestions
    assert (str(suggestion.attempt.summary), str(suggestion.hint)[:3]) == ("Climb the gate", "STR")
    assert "Climb the gate" not in seen_by_others(game, 1, 2)
    assert "Climb the gate" not in seen_by_others(game.do(TakeUp(1)), 1, 2)


@pytest.mark.rule("S54")
@pytest.mark.parametrize("answer", ["read", "skip"])
def test_a_person_reads_the_answer_or_skips_its_words(answer):
    game = suggested(WORKS, ("scare", COOK, None))
    assert game.view(GM).backstage.ideas.proposed.steps[0].say == "COOK SCARED"
    game.do(FollowUp(answer=answer))
    assert ("COOK SCARED" in game.log, "pan" in game.gear().values()) == (answer == "read", True)


def test_the_general_line_that_a_person_is_shown_is_the_one_that_is_read():
    game = suggested(FAILS, ("make", POT, None))
    line = game.view(GM).backstage.ideas.proposed.line
    assert game.do(FollowUp(answer="read")).view().told[-1].text == line


@pytest.mark.rule("S54")
@pytest.mark.parametrize("way_on", [FollowUp("Climb the gate"), FollowUp(onward=True)])
def test_moving_the_story_on_tells_no_choices_words(way_on):
    game = suggested(WORKS, ("amuse", None, None)).do(way_on)
    assert game.state.scene == "yard"
    assert "CLIMBED" not in game.log + encode([game.view(), game.view(1)]).decode()
