"""The shape of a turn under the advanced rules. The Fighter has 9 steps, and the others 5."""

import pytest

from skullery.games.dungeon import actions
from skullery.games.dungeon.events import Fought
from skullery.games.dungeon.game import Dungeon
from tests.games.dungeon.harness import SKULL, WHITE, Crawl

MISS = (WHITE,) * 3
CHASE = {"pursuit": {"monster": "orc", "every": 20}}
ROOMS = """
    F..+...O
    T..#....
"""


def crawl(drawing, *, bots="", real_dice=False, **fields):
    game = Crawl(drawing, options={"rules": "advanced", "real_dice": real_dice}, **fields)
    for mark in bots:
        game.hero(mark).is_person = False
    return game


def places(game):
    return [game.place(hero.square) for hero in game.state.heroes]


def go(game, mark, steps, then=None):
    return actions.Go(game.path(steps, game.hero(mark)), then)


def fell(game, mark):
    return game.do(actions.SetLife(game.hero(mark).id, 0), by="gm")


def rest(game):
    return game.do(actions.Rest(game.monster().id))


@pytest.mark.rule("D25")
def test_fixed_steps_are_spent_before_and_after_one_action():
    game = crawl("F...O\nT....")
    assert "nobody rolls" in game.refusal(actions.RollMove())
    assert game.walk("eee").attack(MISS).state.turn.left == 6
    assert "taken this turn’s action" in game.refusal(actions.Attack(game.monster().id))
    assert game.walk("ww").to_move == "T"
    assert places(game)[0] == (1, 0)
    assert "you have 5 left" in game.refusal(actions.Walk(game.path("eeeenw")))


@pytest.mark.rule("D26")
def test_a_hero_passes_a_friend_in_a_doorway_or_swaps_with_them():
    game = crawl("T.F+.O").do(actions.Walk(crawl("T.F+.O").path("eee")), by="T").open()
    assert game.end().walk("e").to_move == "F"
    assert places(game) == [(2, 0), (3, 0)]
    assert "Fighter swaps places with Thief." in game.log
    game.hero("T").statuses = {"snared": 2}
    assert game.refusal(actions.Walk(game.path("w"))) == "Thief is already on that square."
    assert places(game.walk("ww"))[1] == (1, 0)


@pytest.mark.rule("D27")
def test_a_fallen_hero_cheers_and_jeers_and_is_up_by_the_third_turn():
    game = crawl("F.T....O")
    game.hero("T").gold = 50
    fell(game, "T").end()
    assert game.hero("T").gold == 45
    assert "You are down" in game.refusal(actions.Search("traps"))
    assert "within 3" in game.refusal(actions.Jeer(game.monster().id))
    game.do(go(game, "T", "ee", actions.Jeer(game.monster().id)))
    assert "dizzy" in game.monster().statuses
    rest(game).end().do(actions.Cheer(0))
    assert game.hero("F").statuses == {"bold": 1}
    rest(game).end()
    assert (game.to_move, game.hero("T").status, game.hero("T").life) == ("T", "standing", 2)
    assert game.state.turn.left == 5


@pytest.mark.parametrize(("falls", "helps"), [(1, True), (20, False)])
def test_a_bot_stops_helping_up_a_bot_that_only_falls_again(falls, helps):
    game = fell(crawl("FT................O", bots="FT"), "T")
    game.hero("T").falls, seat = falls, game.hero("F").seat
    view, prompt = game.game.view(game.state, seat), game.game.prompts(game.state, seat)[0]
    action = game.game.bot(view, prompt, game.chance)
    assert (actions.HelpUp(1) in (action, getattr(action, "then", None))) == helps


@pytest.mark.rule("D27")
def test_a_friend_helps_a_hero_up_with_less_life_each_time_and_all_down_is_defeat():
    game = fell(crawl("F.T....O"), "T")
    game.do(game.offered()["Help Thief up"].action)
    assert (game.hero("T").status, game.hero("T").life) == ("standing", 3)
    fell(game, "T").end(2)
    assert rest(game).do(actions.HelpUp(1)).hero("T").life == 2
    assert fell(fell(game, "T"), "F").state.stage == "lost"


@pytest.mark.rule("D27")
def test_the_fallen_get_up_when_the_fight_ends_and_beside_whoever_stands_on_them():
    game = fell(crawl("FT.o"), "T").walk("e").do(actions.SetLife(5, 0), by="gm")
    assert game.hero("T").status == "standing"
    assert len(set(places(game))) == 2


@pytest.mark.rule("D28")
def test_while_no_monster_is_awake_everyone_moves_in_any_order_and_nobody_ends_a_turn():
    game = crawl(ROOMS)
    asked = [game.game.prompts(game.state, seat)[0].key for seat in (1, 2)]
    for mark, steps in (("T", "ee"), ("T", "w"), ("F", "e"), ("T", "w")):
        game.do(go(game, mark, steps), by=mark)
    assert places(game) == [(1, 0), (0, 1)]
    assert game.view().counted_round == 1
    assert [game.game.prompts(game.state, seat)[0].key for seat in (1, 2)] == asked
    assert game.refusal(go(game, "F", "n"), by="F") == "There is a wall in the way."


@pytest.mark.rule("D28")
def test_a_long_walk_goes_on_by_itself_and_a_door_waits_for_the_bots():
    game = crawl("TF" + "." * 12 + "+.o", bots="F")
    game.do(game.offered(by="T")["Open the door to the east"].action, by="T")
    assert places(game)[0] == (10, 0)
    assert places(game.do(actions.EndTurn(), by="F"))[0] == (14, 0)
    assert not game.state.monsters
    assert game.do(actions.EndTurn(), by="F").state.monsters


@pytest.mark.rule("D28")
def test_while_a_friend_waits_to_open_a_door_the_offer_is_to_follow_them():
    game = crawl("DTF....+.o", bots="D")
    game.do(game.offered(by="F")["Open the door to the east"].action, by="F")
    offered = game.offered(by="T")
    assert "Open the door to the east" not in offered
    follow = next(choice for label, choice in offered.items() if label.startswith("Follow "))
    opener = game.hero("F").square
    game.do(follow.action, by="T")
    assert (game.hero("F").square, game.hero("T").square) == (opener, opener - 1)


@pytest.mark.rule("D28")
@pytest.mark.parametrize(("is_waiting", "heading"), [(False, 1), (True, -1)])
def test_a_bot_goes_back_for_treasure_only_when_a_person_waits(is_waiting, heading):
    game = crawl("k...T" + "." * 12 + "F", legend={"k": {"furniture": "chest"}}, bots="T")
    game.state.searched["treasure"] = [area.id for area in game.view().board.areas]
    game.state.bots_lead, bot = is_waiting, game.hero("T")
    walk = game.game.bot(game.view(bot.seat), game.game.prompts(game.state, bot.seat)[0], game.chance)
    assert (walk.path[-1] - bot.square) * heading > 0


def test_a_fight_offers_no_walk_towards_furniture():
    game = crawl("k" + "." * 11 + "F.O", legend={"k": {"furniture": "chest"}})
    assert not [label for label in game.offered(by="F") if "Chest" in label]
    game.state.monsters[0].awake = False
    assert [label for label in game.offered(by="F") if "Chest" in label]


def test_two_doors_in_one_direction_go_by_their_walls():
    offered = crawl("#####.o\n#####+#\nF.....#\n#####+#\n#####.o").offered(by="F")
    assert {"Open the north door", "Open the south door"} <= set(offered)


def test_two_monsters_of_a_kind_in_one_direction_are_told_apart():
    offered = crawl("F..O.O\n......").offered(by="F")
    assert {"Go and attack the Ogre to the east", "Go and attack the Ogre further east"} <= set(offered)


@pytest.mark.rule("D29")
def test_when_monsters_wake_everyone_has_a_whole_turn_starting_with_whoever_woke_them():
    game = crawl(ROOMS, **CHASE).do(actions.EndTurn(), by="F")
    game.do(go(game, "T", "eene"), by="T").do(game.offered(by="T")["Open the east door"].action, by="T")
    assert (game.to_move, game.state.turn.left, game.state.round) == ("T", 5, 1)
    assert game.refusal(go(game, "F", "e"), by="F") == "It is not your turn."
    assert (game.end().to_move, game.state.turn.left) == ("F", 9)
    assert game.end().to_move == "monsters"


@pytest.mark.rule("D30")
def test_while_time_counts_a_round_waits_for_everyone():
    game = crawl(ROOMS, **CHASE).do(actions.EndTurn(), by="F")
    game.do(go(game, "F", "ee"), by="F")
    assert (game.state.round, places(game)[0]) == (1, (0, 0))
    game.do(actions.EndTurn(), by="T")
    assert (game.state.round, places(game)[0]) == (2, (2, 0))
    assert game.view().counted_round == 2


@pytest.mark.rule("D57")
@pytest.mark.parametrize("taps", ["FFF", "FTFTF", "TFFTT"])
def test_a_secret_clock_makes_nobody_wait_and_keeps_pace_with_the_busiest_player(taps):
    goal = {"kind": "special", "text": "Wait"}
    game = crawl(ROOMS, goal=goal, triggers=[{"when": {"rounds": 3}, "do": [{"win": "Bong."}]}])
    heard = []
    for mark in taps:
        assert not game.view().pressed
        heard.append("Bong." in game.do(actions.EndTurn(), by=mark).log)
    assert heard == [False] * (len(taps) - 1) + [True]


def lined_up(ends=True, **fields):
    game = crawl("F....\nT..O.", **fields)
    plan = go(game, "T", "ee", actions.Attack(game.monster().id))
    return game.do(actions.LineUp(plan, ends), by="T")


@pytest.mark.rule("D31")
@pytest.mark.parametrize(("ends", "then"), [(True, "monsters"), (False, "T")])
def test_a_lined_up_turn_plays_when_it_is_due(ends, then):
    game = lined_up(ends)
    assert list(game.view().plans) == [1]
    assert all(event.audience == (2,) for event in game.events)
    game.script("attack 1", WHITE).end()
    assert (places(game)[1], game.to_move, game.state.plans) == ((2, 1), then, {})
    assert [event.attacker for event in game.events if isinstance(event, Fought)] == [1]


@pytest.mark.rule("D31")
def test_a_lined_up_turn_that_no_longer_works_is_handed_back_whole():
    game = lined_up().walk("ees").end()
    assert (game.to_move, game.state.turn.left, places(game)[1]) == ("T", 5, (0, 1))
    assert "no longer works" in game.log
    assert "cannot get to that square" in str(game.view(game.hero("T").seat).turn.setback)
    assert lined_up().do(actions.LineUp(None), by="T").end().to_move == "T"
    assert "only under the advanced" in Crawl("F.T").refusal(actions.LineUp(None), by="T")


@pytest.mark.rule("D31")
def test_with_real_dice_a_lined_up_attack_waits_for_its_player():
    game = lined_up(real_dice=True).end()
    assert (game.to_move, game.state.plans[1].is_held) == ("T", True)
    assert game.script("attack 1", WHITE).do(game.state.plans[1].action).state.plans == {}


@pytest.mark.rule("D32")
@pytest.mark.parametrize("rules", ["basic", "advanced"])
def test_a_walk_and_its_deed_are_one_action_which_is_refused_whole(rules):
    game = Crawl("F...O", options={"rules": rules})
    if rules == "basic":
        game.roll()
    assert "Stand next to it" in game.refusal(go(game, "F", "ee", actions.Attack(game.monster().id)))
    game.script("attack 0", SKULL, WHITE, WHITE).script("monster defence", WHITE, WHITE)
    game.do(game.offered()["Go and attack the Ogre to the east"].action)
    assert (places(game), game.monster().most_life - game.monster().life) == ([(3, 0)], 1)


@pytest.mark.rule("D32")
def test_a_trap_on_the_way_spares_the_action():
    game = crawl("F.^.O")
    game.do(go(game, "F", "eee", actions.Attack(game.monster().id)))
    assert (places(game), game.state.turn.stage) == ([(2, 0)], "move")


def test_a_campaign_is_continued_under_the_rules_that_it_was_last_played_by():
    for options in ({"rules": "basic", "gentle": False}, {"rules": "advanced", "gentle": True}):
        assert Dungeon.options_of(Crawl("F.", options=options).state.campaign) == options
