"""The powers in the box: who has them, how they are picked and kept, and that each does what it shows."""

from collections import Counter
from copy import deepcopy
from functools import cache

import msgspec
import pytest

from skullery.engine import Chance, Refused
from skullery.games.dungeon import actions
from skullery.games.dungeon.content.pieces import open_box
from skullery.games.dungeon.content.squares import square_at
from skullery.games.dungeon.events import PowerUsed
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.rules.powers import statuses
from skullery.games.dungeon.state import Campaign, Veteran
from skullery.library.checking import data_of
from skullery.tools.common import simulator
from tests.games.dungeon.harness import read, setup_for

BOX = open_box(data_of(Dungeon))
ARENA = """\
.........
.@...z.z.
.....z...
...z.....
......z.."""


@cache
def arena(level=5, life=9):
    legend = {"z": {"monster": "orc", "life": life, "goal": True}}
    game, mistakes = read(ARENA, legend, data_of(Dungeon), goal={"kind": "slay", "text": "All"}, level=level)
    assert not mistakes
    return game


def start(kinds, level=5, rules="advanced", records=None):
    return arena(level).start(setup_for(kinds, rules=rules, records=records), Chance("powers"))[0]


def act(state, action, seat=1, level=5):
    return arena(level).act(state, seat, action, Chance("powers"))


@pytest.mark.rule("D33")
def test_each_of_seven_heroes_has_two_powers_at_each_level_and_no_two_are_alike():
    powers = BOX.powers.values()
    assert Counter((each.hero, each.level) for each in powers) == {
        (hero, level): 2 for hero in BOX.heroes for level in range(1, 6)
    }
    looks = {"hero": "", "level": 0, "name": "", "icon": "", "text": "", "rest": 0}
    effects = {repr(msgspec.structs.replace(each, **looks)) for each in powers}
    assert len(effects) == len({each.name for each in powers}) == len({each.icon for each in powers}) == 70


@pytest.mark.rule("D33")
def test_the_basic_rules_have_no_powers_and_no_wizard():
    setup = setup_for(["wizard"], rules="basic")
    assert "wizard" not in [card.pick for card in arena().lobby(setup).characters]
    state = start(["wizard"], rules="basic")
    assert (state.heroes[0].kind, state.heroes[0].powers) == ("fighter", [])
    assert "wand" not in arena().view(state, None).shop.stock
    with pytest.raises(Refused, match="advanced rules"):
        act(state, actions.PickPower("charge"))


@pytest.mark.rule("D33")
def test_the_wizard_starts_a_fight_with_a_shield():
    wizard = start(["wizard"], level=1).heroes[0]
    assert (wizard.powers, wizard.statuses) == (["sneeze", "cold-snap"], {"shield": 1})


@pytest.mark.rule("D34")
def test_a_pick_replaces_the_other_of_its_level_and_setting_out_makes_the_rest():
    state = start(["fighter"], level=3)
    for wrong in ("shove", "last-word", "frog", "moon"):
        with pytest.raises(Refused, match="not a power that you can pick"):
            act(state, actions.PickPower(wrong), level=3)
    for action in (actions.PickPower("charge"), actions.PickPower("behind-me"), actions.SetOut()):
        act(state, action, level=3)
    assert state.heroes[0].powers == ["shove", "whirlwind", "behind-me", "bonk"]
    assert state.campaign.heroes["fighter"].picks == ["behind-me", "bonk"]


@pytest.mark.rule("D34")
def test_a_campaign_from_before_there_were_picks_has_them_all_to_make_even_with_no_gold():
    saved = {"heroes": {"thief": {"player": "Thief", "level": 5, "gold": 0, "gear": []}}}
    state = start(["thief"], records={"old": msgspec.convert(saved, Campaign)})
    assert (state.heroes[0].status, state.heroes[0].picks) == ("shopping", [])
    assert len(arena().view(state, 1).shop.pairs) == 4


@pytest.mark.rule("D34")
def test_picks_and_the_wizard_outlast_a_quest_under_the_basic_rules():
    heroes = {
        "wizard": Veteran("Wizard", 5, 7, ["wand"], ["frog"]),
        "thief": Veteran("Thief", 5, 0, [], ["cutlery"]),
    }
    basic = start(["wizard", "thief"], rules="basic", records={"c": Campaign(heroes)})
    assert [hero.kind for hero in basic.heroes] == ["fighter", "thief"]
    again = start(["wizard", "thief"], records={"c": basic.campaign})
    assert [hero.powers[2:] for hero in again.heroes] == [["frog"], ["cutlery"]]
    assert again.heroes[0].gold == 7


@pytest.mark.parametrize("name", BOX.powers)
def test_every_offer_of_every_power_is_taken_and_does_what_it_showed(name):
    game, power = arena(life=30), BOX.powers[name]
    friend = "thief" if power.hero == "fighter" else "fighter"
    before, _ = game.start(setup_for([power.hero, friend], rules="advanced"), Chance(name))
    for seat in (1, 2):
        game.act(before, seat, actions.SetOut(), Chance(name))
    before.heroes[0].powers, before.heroes[1].square = [name], square_at(3, -1)
    for hero in before.heroes:
        hero.life -= 1
    aims = game.view(before, 1).aims
    assert aims
    for aim in aims[:4]:
        state = deepcopy(before)
        events = game.act(state, 1, aim.action, Chance(name))
        assert [tuple(each.squares) for each in events if isinstance(each, PowerUsed)] == [aim.squares]
        assert state.heroes[0].square == aim.end
        for hit in aim.hits:
            was, now = (each.monster(hit.figure) or each.heroes[hit.figure] for each in (before, state))
            assert now.square == (hit.path[-1] if hit.path else was.square) or hit.figure == 0
            gained = power.grants.get("shield", 0) * (hit.figure in aim.helped)
            assert (
                hit.sure <= statuses.toughness(was) + gained - statuses.toughness(now) <= hit.sure + hit.dice
            )
        for figure in aim.helped:
            assert state.heroes[figure].statuses.keys() >= power.grants.keys()
            assert state.heroes[figure].life > before.heroes[figure].life or not power.heal


def _powers_used(seed, **options):
    used = []
    setup = setup_for(["wizard", "dwarf", "friar"], bots=True, rules="advanced", **options)
    played = simulator.play(
        arena(life=5),
        setup,
        seed,
        lambda _, events: used.extend(e for e in events if isinstance(e, PowerUsed)),
    )
    return [each.power for each in used], [hero.picks for hero in played.state.heroes]


def test_a_bot_pushes_a_monster_on_to_the_plate_that_waits_for_it():
    legend = {"z": {"monster": "orc", "life": 30, "tag": "orc"}, "p": {"plate": "cross"}}
    triggers = [
        {"when": when, "do": [{"win": ""}]} for when in ({"step": "cross", "by": "orc"}, {"slain": "orc"})
    ]
    goal = {"kind": "special", "text": "Move it"}
    game, _ = read("@.zp.\n.....", legend, data_of(Dungeon), goal=goal, triggers=triggers)
    events = []
    played = simulator.play(
        game, setup_for(["fighter"], bots=True, rules="advanced"), "push", lambda _, new: events.extend(new)
    )
    assert [each.power for each in events if isinstance(each, PowerUsed)] == ["shove"]
    assert (played.state.stage, played.state.round) == ("won", 1)


def test_a_lone_bot_picks_no_power_that_needs_a_friend():
    for seed in "abcd":
        played = simulator.play(arena(life=1), setup_for(["friar"], bots=True, rules="advanced"), seed)
        assert {"hair-shirt", "big-bell"} <= set(played.state.heroes[0].picks)


def test_bots_pick_by_the_seed_and_use_many_powers_unless_they_only_strike():
    (used, picks), (_, other_picks) = _powers_used("one"), _powers_used("two")
    assert picks != other_picks
    assert len(set(used)) >= 6
    assert _powers_used("one", bots_only_strike=True)[0] == []
