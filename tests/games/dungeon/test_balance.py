"""What the simulator counts under the advanced rules, and the targets that a few seeded games can hold."""

import pytest
from msgspec.structs import astuple, replace

from bench import quests
from skullery.engine.measures import Ratio, Total
from skullery.games.dungeon.content.index import QuestIndex
from skullery.games.dungeon.content.model import Tuning
from skullery.games.dungeon.content.variants import made_gentle, under_advanced_rules, under_basic_rules
from skullery.games.dungeon.events import GotUp, Left
from skullery.games.dungeon.state import Options
from skullery.games.dungeon.view.decisions import Decisions
from skullery.tools.common import simulator
from tests.games.dungeon.harness import BOX, Crawl
from tests.games.dungeon.test_intents import fight


def watch(game):
    decisions = Decisions(QuestIndex(under_advanced_rules(game.game.content)))
    decisions.note(game.state, [])
    return decisions


@pytest.mark.parametrize(
    ("drawing", "has_fallen", "choices"),
    [("xFz\nT..", False, 0), ("xFz\nT..", True, 1), ("F" + "." * 30 + "xT", True, 0)],
    ids=["two targets are one action", "or help a friend up", "nothing in reach still counts"],
)
def test_a_choice_is_two_different_actions_in_reach(drawing, has_fallen, choices):
    game = fight(drawing)
    if has_fallen:
        game.hero("T").status = "fallen"
    decisions = watch(game)
    decisions.note(game.state, [])
    assert decisions.measures(game.state)["choice_share"] == Ratio(choices, 1)


def test_a_fall_is_long_after_three_rounds_even_if_the_quest_ends_first():
    game = fight("FT..x")
    decisions, crawl = watch(game), game.state
    for rounds in (3, 4):
        decisions.note(crawl, [Left(1, "fallen")])
        crawl.round += rounds
        decisions.note(crawl, [GotUp(1, game.hero("T").square, 1)])
    decisions.note(crawl, [Left(1, "fallen")])
    crawl.round += 4
    assert decisions.measures(crawl)["long_fall_share"] == Ratio(2, 3)


def test_uses_are_added_up_within_their_group():
    outcome = quests.trials("1-the-bone-cellar", 1, Options(), 1, "1")[0].result.outcome
    played = [simulator.Result(outcome, {"powers.shove.uses": Total(uses)}, None) for uses in (2, 5)]
    assert simulator.figures_of(played)["powers"] == {"shove": {"uses": 7}}


def test_tuning_adds_to_the_monsters_under_the_advanced_rules_only():
    quest = fight("F.x").game.content
    quest = replace(quest, tuning=Tuning(monster_life=(0, 50, 0, 0, 0), monster_dice=(0, 2, 0, 0, 0)))
    kinds = [rules(quest).box.monsters["beast"] for rules in (under_advanced_rules, under_basic_rules)]
    figures = [
        [(kind.life_against(size), kind.dice_against(size, False)) for size in (1, 2)] for kind in kinds
    ]
    assert figures == [[(6, 2), (9, 4)], [(1, 2), (1, 2)]]


@pytest.mark.rule("D65")
@pytest.mark.parametrize(
    ("drawing", "rules", "life"),
    [("F..", "advanced", 9), ("F..", "basic", 6), ("FT.", "advanced", 6), ("T..", "advanced", 6)],
)
def test_a_lone_heros_own_allowance_is_added_and_shown_in_the_lobby(drawing, rules, life):
    box = BOX | {"party": BOX["party"] | {"lone_life": {"fighter": 3}}}
    game = Crawl(drawing, box=box, options={"rules": rules})
    assert game.state.heroes[0].life == life
    assert ("+3 life" in str(game.game.lobby(game.setup).notes[1])) == (life == 9)


@pytest.mark.rule("D66")
@pytest.mark.parametrize(
    ("rules", "gentle", "figures"),
    [("advanced", False, (6, 2)), ("advanced", True, (10, 1)), ("basic", True, (6, 2))],
)
def test_a_gentle_game_has_hardier_heroes_and_softer_blows(rules, gentle, figures):
    game = fight("Fx.", options={"rules": rules, "gentle": gentle})
    assert (game.hero("F").life, game.view().brief.box.monsters["beast"].dice_against(1, False)) == figures
    offered = [each.value for each in game.game.lobby(game.setup).settings if each.key == "gentle"]
    assert offered == [gentle] * (rules == "advanced")


@pytest.mark.rule("D66")
def test_a_gentle_game_keeps_only_the_tuning_that_helps(monkeypatch):
    monkeypatch.setitem(BOX["party"], "monster_dice", [0, 2, 2, 2, 2])
    knob = (-1, 3, 0, 0, 0)
    tuning = made_gentle(replace(fight("F.x").game.content, tuning=Tuning(knob, knob, knob, knob))).tuning
    assert [each[:2] for each in astuple(tuning)] == [(4, 7), (-1, 0), (-1, 0), (-2, -3)]


def test_a_sample_of_the_quests_meets_the_targets_as_a_whole():
    """Too few games to judge one quest, hero or power: bench/quests.py does that."""
    cells = [
        *(("1-the-bone-cellar", 4), ("3-the-tangled-mine", 2), ("6-the-sleepless-king", 1)),
        *(
            ("tide-1-the-end-of-the-pier", 3),
            ("tide-3-the-wreck-of-the-unsinkable", 5),
            ("tide-6-the-plughole", 2),
        ),
    ]
    good, strikers = (
        [trial for cell in cells for trial in quests.trials(*cell, options, games, "test")]
        for options, games in (
            (Options(rules="advanced"), 7),
            (Options(rules="advanced", bots_only_strike=True), 3),
        )
    )
    figures = simulator.figures_of(each.result for each in good)
    assert all(each.result.outcome for each in good + strikers)
    assert quests.WINS[0] <= quests.rate(good) <= quests.WINS[1]
    assert quests.rate(good) - quests.rate(strikers) >= quests.LEAST_LEAD
    assert figures["choice_share"] >= quests.LEAST_CHOICE
    assert figures["long_fall_share"] <= quests.MOST_LONG_FALLS
