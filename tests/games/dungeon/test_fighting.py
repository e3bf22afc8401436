from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from skullery.games.dungeon.actions import Attack, Drink, Give, Hurl, Mend, RollMove, Search, Walk
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.rules import odds
from skullery.library.checking import data_of
from tests.games.dungeon.harness import BLACK, SKULL, WHITE, Crawl


def attacks(game):
    return [str(choice.hint) for label, choice in game.offered().items() if label.startswith("Attack")]


@pytest.mark.rule("D2")
def test_a_turn_runs_move_fight_search_and_never_goes_back():
    game = Crawl("F.o\n#T.").walk("e").attack([SKULL] * 3, [WHITE, WHITE])
    for action in (Walk(game.path("e")), RollMove()):
        assert game.refusal(action).startswith("You have fought")
    assert game.search("traps", 10).to_move == "T"


@pytest.mark.rule("D2")
def test_there_is_one_attack_a_turn_and_no_search_while_a_monster_lives():
    game = Crawl("oFT").attack([WHITE] * 3)
    assert game.refusal(Attack(game.monster().id)).startswith("You have fought")
    assert "cannot search" in game.refusal(Search("traps"))


@pytest.mark.rule("D2")
def test_potions_and_handing_over_fit_in_anywhere_in_ones_own_turn():
    game = Crawl("oMT.R")
    game.hero().life = 2
    game.attack([WHITE] * 2).do(Give("sword", 1))
    assert (game.hero("M").sheet.attack, game.hero("T").sheet.attack) == (1, 2)
    assert "next to you" in game.refusal(Give("potion", 2))
    assert (game.do(Drink("potion")).hero().life, game.hero().gear) == (5, [])
    assert game.end().refusal(Drink("potion"), by="M") == "It is not your turn."


def test_a_turn_ends_by_itself_when_an_attack_leaves_nothing_to_do():
    assert Crawl("oF.T").attack([WHITE] * 3).to_move == "T"


@pytest.mark.rule("D18")
def test_a_battle_die_has_three_skulls_two_white_shields_and_one_black():
    assert Counter(odds.BATTLE_DIE.faces) == {"skull": 3, "white shield": 2, "black shield": 1}


@pytest.mark.rule("D18")
def test_a_sheet_has_dice_for_attack_and_defence_at_each_range():
    game = Crawl("R..a")
    sheet = game.hero().sheet
    assert (sheet.attack, sheet.far_attack, sheet.defence, sheet.far_defence) == (1, 2, 2, 1)
    game.end().script("defence 0", BLACK).monsters_play(SKULL, SKULL, WHITE)
    assert game.hero().life == 4


@pytest.mark.rule("D19")
@pytest.mark.parametrize(
    ("drawing", "reason"),
    [
        ("F.o", "nothing to shoot or throw"),
        ("F.\n.o", "nothing to shoot or throw"),
        ("R.\n.o", "no clear line"),
        ("R" + "." * 10 + "o", "too far"),
        ("R#o\n...", "no clear line"),
        ("RTo", "no clear line"),
        ("Rbo\n...", "no clear line"),
        ("R+o\n.#.\n...", "no clear line"),
    ],
)
def test_an_attack_needs_a_neighbour_or_a_launched_weapon_and_a_clear_line(drawing, reason):
    game = Crawl(drawing)
    assert attacks(game) == []
    assert reason in game.refusal(Attack(game.monster().id))


@pytest.mark.rule("D19")
@pytest.mark.parametrize("drawing", ["T.o", "T" + "." * 9 + "o", "Tto\n...", "o\n.\nT"])
def test_a_distance_attack_carries_two_to_ten_squares_and_over_low_furniture(drawing):
    assert attacks(Crawl(drawing)) == ["1 die against 1: 42% to slay"]


@pytest.mark.rule("D19")
def test_a_bow_is_no_use_against_a_neighbour_and_nothing_is_through_a_closed_door():
    assert attacks(Crawl("Ro")) == ["1 die against 2: 35% to slay"]
    assert attacks(Crawl("F+o\n.#.\n...").walk("e")) == []


@pytest.mark.rule("D20")
def test_each_skull_is_a_point_of_damage_and_shields_miss():
    assert Crawl("FO").attack([SKULL, WHITE, SKULL], [SKULL, SKULL]).monster().life == 2
    assert Crawl("FO").attack([BLACK, WHITE, WHITE]).monster().life == 4


@pytest.mark.rule("D21")
def test_a_monster_blocks_with_black_shields_and_a_hero_with_white():
    game = Crawl("FO").attack([SKULL] * 3, [BLACK, WHITE])
    assert game.monster().life == 2
    game.script("defence 0", WHITE, BLACK).monsters_play(SKULL, SKULL)
    assert game.hero().life == 5
    assert "2 skulls − 1 white shield = 1 damage" in game.log


@pytest.mark.rule("D21")
def test_spare_shields_heal_nobody():
    assert Crawl("FO").attack([SKULL, WHITE, WHITE], [BLACK, BLACK]).monster().life == 4


@pytest.mark.parametrize("shield", ["white shield", "black shield"])
@pytest.mark.parametrize(("attack", "defence"), [(1, 0), (3, 2), (2, 3)])
def test_the_odds_are_those_of_every_possible_throw(attack, defence, shield):
    throws = list(product(odds.FACES, repeat=attack + defence))
    damage = Counter(max(0, each[:attack].count("skull") - each[attack:].count(shield)) for each in throws)
    assert odds.damage_odds(attack, defence, shield) == {
        n: Fraction(w, len(throws)) for n, w in damage.items()
    }


@pytest.mark.rule("D22")
def test_a_hero_without_life_leaves_the_board_and_the_quest_is_lost_with_the_last():
    game = Crawl("T^^R")
    game.hero("T").life = game.hero("R").life = 1
    assert (game.walk("e").to_move, game.game.outcome(game.state)) == ("R", None)
    assert (1, 0) not in map(game.place, game.state.occupied())
    assert game.walk("w").game.outcome(game.state).winners == []
    assert game.refusal(RollMove(), by="T") == "The quest is over."


@pytest.mark.rule("D23")
def test_the_published_example():
    game = Crawl(
        """
        F.....+....oc
        #######......
        """,
        box=data_of(Dungeon),
    )
    assert game.roll(2, 4).state.turn.left == 10
    assert game.walk("e" * 6).view().monsters == []
    view = game.open().view()
    orc, chest = view.monsters[0], view.board.fixtures[0]
    kind = view.brief.box.monsters[orc.kind]
    assert (kind.name, kind.level, orc.life, kind.defence, chest.kind) == ("Orc", 1, 1, 2, "chest")
    assert game.walk("e" * 4).state.turn.left == 0
    assert (game.hero().sheet.weapon, game.hero().sheet.attack) == ("two-handed-sword", 3)
    blow = game.attack([SKULL, SKULL, WHITE], [SKULL, WHITE]).events[0]
    assert (blow.skulls, blow.blocked, game.state.monsters) == (2, 0, [])
    assert "Search for treasure" in game.offered()


@pytest.mark.rule("D3")
@pytest.mark.rule("D13")
def test_the_published_figures_are_in_the_box():
    heroes = Crawl("F.", box=data_of(Dungeon)).view().brief.box.heroes
    scores = {kind: hero.levels[0].search for kind, hero in heroes.items()}
    assert (heroes["fighter"].move, scores.pop("thief")) == ("2d6+4", 40)
    assert max(scores.values()) < 40


def test_the_fighter_guards_a_neighbour():
    game = Crawl("oTF").end(2).script("defence 0", WHITE, WHITE, WHITE).monsters_play(SKULL, SKULL)
    assert game.hero("T").life == 6


def test_the_thief_stabs_a_monster_that_is_busy_with_a_friend():
    assert attacks(Crawl("ToF"))[0].startswith("2 dice")
    assert attacks(Crawl("To.F"))[0].startswith("1 die")


def test_the_ranger_aims_better_without_moving():
    game = Crawl("R..o")
    assert (attacks(game)[0][:6], attacks(game.walk("e"))[0][:6]) == ("3 dice", "2 dice")


def test_the_friar_mends_in_place_of_attacking():
    game = Crawl("oMT")
    assert game.refusal(Mend(1)) == "Thief is not hurt."
    game.hero("T").life = 1
    assert (game.do(Mend(1)).hero("T").life, attacks(game)) == (4, [])
    assert game.end(2).monsters_play(WHITE, WHITE).refusal(Mend(1)) == "You have no mending to give."


def test_a_flask_hits_the_target_and_its_neighbours():
    game = Crawl("A.oo\n...o")
    game.script("attack 0", SKULL, WHITE, WHITE).script("monster defence", WHITE, WHITE)
    game.do(Hurl(game.monster().id))
    assert ([game.place(each.square) for each in game.state.monsters], game.hero("A").uses) == ([(3, 1)], 0)


def test_the_dwarf_refuses_to_fall_once():
    game = Crawl("D^^")
    game.hero().life = 1
    assert game.walk("e").hero().life == 1
    assert game.end().walk("e").state.stage == "lost"


def test_a_potion_of_fury_lasts_one_attack():
    game = Crawl("FO")
    game.hero().gear.append("fury")
    game.do(Drink("fury")).attack([WHITE] * 5).monsters_play(WHITE, WHITE)
    assert attacks(game)[0].startswith("3 dice")


def test_a_shield_is_no_use_with_a_two_handed_weapon():
    game = Crawl("TF")
    game.hero().gear.append("shield")
    game.do(Give("shield", 1))
    assert game.hero("F").sheet.defence == 2
    assert game.end().do(Give("greatsword", 0)).hero("F").sheet.defence == 3
    assert game.hero("T").sheet.attack == 1, "only the Fighter can swing it"


def test_a_hero_who_has_fought_is_told_to_search_only_if_the_room_is_clear():
    def title(*attack):
        crawl = Crawl("TFo").end().attack(attack, [WHITE, WHITE] * (SKULL in attack))
        return crawl.game.prompts(crawl.state, crawl.hero().seat)[0].title

    assert title(SKULL, SKULL, SKULL) == "Search, or end your turn"
    assert title(WHITE, WHITE, WHITE) == "End your turn"
