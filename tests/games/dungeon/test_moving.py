import re

import pytest
from msgspec.structs import replace

from skullery.games.dungeon.actions import Attack, Drink, LetPass, Open, RollMove, Walk
from skullery.games.dungeon.game import Dungeon
from tests.games.dungeon.harness import Crawl

LOCK = {
    "L": {"door": "locked", "key": "brass key"},
    "k": {"furniture": "chest", "treasure": {"key": "brass key"}},
}


@pytest.mark.rule("D3")
def test_the_move_is_the_dice_plus_the_bonus_and_may_be_cut_short():
    game = Crawl("F............").roll(1, 2)
    assert game.reachable() == {(x, 0) for x in range(1, 8)}
    assert game.refusal(Walk(game.path("e" * 8))) == "That is 8 squares, and you have 7 left."
    assert game.refusal(RollMove()) == "You have already rolled for this move."
    assert game.place(game.walk("ee").end().hero().square) == (2, 0)


@pytest.mark.rule("D3")
def test_a_move_can_be_made_in_parts_but_not_before_the_roll():
    game = Crawl("T.....")
    assert game.refusal(Walk(game.path("e"))) == "Roll before you move."
    assert game.roll(1, 2).walk("e").walk("e").reachable() == {(3, 0)}


def test_a_potion_of_speed_works_before_or_during_the_move():
    before, during = Crawl("T."), Crawl("T.")
    before.hero().gear.append("haste")
    during.hero().gear.append("haste")
    assert before.do(Drink("haste")).roll(1, 1).state.turn.left == 7
    assert during.roll(1, 1).do(Drink("haste")).state.turn.left == 7
    assert before.end().roll(1, 1).state.turn.left == 2


@pytest.mark.rule("D4")
def test_steps_go_along_rows_and_columns():
    game = Crawl("T..\n...\n...").roll(1, 1)
    assert game.reachable() == {(1, 0), (2, 0), (0, 1), (1, 1), (0, 2)}
    assert "row or column" in game.refusal(Walk((game.at((1, 1)),)))


@pytest.mark.rule("D4")
def test_no_square_is_entered_twice_not_even_the_first():
    game = Crawl(".T..").roll()
    assert "twice" in game.refusal(Walk(game.path("ew")))
    assert game.walk("e").reachable() == {(3, 0)}
    assert "twice" in game.refusal(Walk(game.path("w")))


@pytest.mark.rule("D4")
@pytest.mark.parametrize(
    ("drawing", "reason"),
    [
        ("T.#.", "a wall"),
        ("T+..", "door is closed"),
        ("T.t.", "furniture"),
        ("T.o.", "The Orc is in the way"),
    ],
)
def test_walls_closed_doors_furniture_and_monsters_block(drawing, reason):
    game = Crawl(drawing).roll()
    assert game.reachable() == {(1, 0)}
    assert reason in game.refusal(Walk(game.path("eee")))


@pytest.mark.rule("D5")
def test_opening_a_door_is_free_and_lays_out_the_room():
    game = Crawl("T+.oc\n##...", rooms=[{"at": [3, 1], "name": "Den", "text": "It smells."}]).roll(2, 2)
    assert game.refusal(Open(game.at((1, 0)))) == "Stand at a closed door to open it."
    assert "Open the east door" in game.walk("e").offered()
    assert (game.view().monsters, game.view().board.fixtures) == ([], ())
    game.open()
    assert game.log == "Thief opens the door. You see an Orc. It smells."
    assert [game.place(each.square) for each in game.view().board.fixtures] == [(4, 0)]
    assert game.state.turn.left == 3
    assert game.end().view().board.doors[0].open


@pytest.mark.rule("D5")
def test_a_key_that_one_hero_finds_opens_the_lock_for_another():
    game = Crawl("kTFL.", LOCK).end().walk("e")
    assert game.refusal(Open(game.at((3, 0)))) == "This door is locked. It needs the brass key."
    assert "Open the east door" not in game.offered()
    game.end().do(game.offered()["Search: Chest"].action).open()
    assert game.log == "Fighter unlocks the door with the brass key."


@pytest.mark.rule("D6")
def test_a_hero_can_be_passed_with_consent_but_not_stood_on():
    game = Crawl("FT..").roll()
    assert game.reachable() == {(2, 0), (3, 0)}
    assert game.refusal(Walk(game.path("e"))) == "Thief is already on that square."
    assert game.do(LetPass(False), by="T").reachable() == set()
    assert game.refusal(Walk(game.path("ee"))) == "Thief is not letting anyone pass."


@pytest.mark.rule("D6")
def test_a_bot_that_stands_in_gives_consent():
    game = Crawl("FT..").do(LetPass(False), by="T").roll()
    game.hero("T").is_person = False
    assert game.reachable() == {(2, 0), (3, 0)}


@pytest.mark.rule("D6")
@pytest.mark.parametrize(("stop", "blocks"), [(5, False), (6, True), (7, True), (8, False)])
def test_with_a_door_six_squares_off_stopping_on_six_or_seven_blocks_it(stop, blocks):
    game = Crawl("FT.....+....").end().walk("e" * 6).open()
    game.hero("T").square = game.at((1 + stop, 0))
    game.end().roll()
    assert ((11, 0) not in game.reachable()) == blocks
    if blocks:
        assert "standing in the doorway" in game.refusal(Walk(game.path("e" * 11)))


@pytest.mark.rule("D6")
def test_a_ready_made_walk_warns_that_it_ends_in_a_doorway():
    walk = Crawl("T..+.").roll().offered()["Go to the door, east"]
    assert walk.hint == "3 squares, ending in a doorway"


@pytest.mark.rule("D7")
def test_outlines_and_doors_show_from_the_start_and_contents_do_not():
    game = Crawl("T.:.c+.o+.", rooms=[{"at": [7, 1], "name": "Den"}])
    assert game.drawn() == {(x, 0) for x in range(10)}
    assert game.shown() == {(x, 0) for x in range(6)}
    board = game.view().board
    assert (len(board.doors), len(board.fixtures), game.view().monsters) == (2, 1, [])
    assert {area.name for area in board.areas} == {""}


@pytest.mark.rule("D7")
def test_an_option_hides_the_outlines_too():
    game = Crawl("T+.+.", options={"hide_outlines": True})
    assert (game.drawn(), len(game.view().board.doors)) == ({(0, 0), (1, 0)}, 1)
    assert game.walk("e").open().drawn() == {(x, 0) for x in range(4)}


@pytest.mark.rule("D7")
def test_a_secret_door_is_wall_until_found_and_then_a_closed_door():
    game = Crawl("T$.+.").roll()
    assert (game.drawn(), game.view().board.doors, game.reachable()) == ({(0, 0)}, (), set())
    assert game.refusal(Walk(game.path("e"))) == "There is a wall in the way."
    game.search("doors", 100)
    assert (game.drawn(), game.shown()) == ({(x, 0) for x in range(5)}, {(0, 0), (1, 0)})
    assert (2, 0) in game.walk("e").open().shown()


@pytest.mark.rule("D7")
def test_a_secret_door_can_be_found_from_its_far_side():
    game = Crawl("T$.\n.#.\n.:.").walk("sseenn").search("doors", 100)
    assert game.open().walk("ww").hero().square == game.at((0, 0))


@pytest.mark.rule("D7")
def test_a_rooms_monsters_wake_when_shown_and_a_corridors_when_met():
    assert Crawl("T:..\n##.o").monster().awake
    game = Crawl("T.:..\n####.\n####o")
    assert not game.monster().awake
    assert game.end().to_move == "T"
    assert not game.walk("ee").monster().awake
    assert game.walk("e").monster().awake


@pytest.mark.rule("D7")
def test_a_corridors_monster_wakes_when_a_hero_crosses_its_line():
    game = Crawl("T####\n.:..o\n.####")
    assert not game.monster().awake
    assert game.walk("ss").monster().awake


def test_a_stretch_of_corridor_is_read_aloud_once_when_it_is_entered():
    game = Crawl("T:..", rooms=[{"at": [3, 1], "text": "Drip, drip."}])
    assert "Drip" not in game.walk("e").log
    assert "Drip" in game.walk("e").log
    assert "Drip" not in game.walk("e").log


def test_nobody_acts_out_of_turn():
    game = Crawl("FTo")
    assert game.refusal(Attack(game.monster().id), by="T") == "It is not your turn."
    assert game.refusal(RollMove(), by="gm") == "You have no hero in this quest."


@pytest.mark.rule("D7")
def test_a_corridors_monster_wakes_when_a_figure_leaves_its_line():
    game = Crawl("T:O.:o\n##..##")
    game.monster().square = game.at((2, 1))
    assert not game.monster(1).awake
    assert game.end().monster(1).awake


def walks_of(crawl):
    return {label: choice.hint for label, choice in crawl.offered().items() if label.startswith("Go ")}


@pytest.mark.parametrize(
    ("kind", "order"), [("slay", ["Orc", "Chest", "door"]), ("escape", ["Orc", "door", "Chest"])]
)
def test_ready_made_walks_put_monsters_first_and_then_the_rooms_furniture_unless_on_the_run(kind, order):
    crawl = Crawl("c.T...+.\n##.\n##.\n##.\n##.\n##.\n##o")
    quest = crawl.game.content
    crawl.game = Dungeon(replace(quest, goal=replace(quest.goal, kind=kind)))
    walks = walks_of(crawl.roll(1, 1))
    assert [re.search("Orc|Chest|door", label)[0] for label in walks] == order


@pytest.mark.rule("D6")
def test_a_ready_made_walk_that_falls_short_stops_clear_of_the_doorway():
    crawl = Crawl("T.+....o\nR.######").walk("ee").open().end()
    crawl.hero("T").square = crawl.at((0, 1))
    crawl.hero("R").square = crawl.at((0, 0))
    crawl.state.turn.entered = [crawl.at((0, 0))]
    assert walks_of(crawl.roll(1, 1)) == {"Go towards the Orc, east": "1 square"}


def test_a_walk_is_told_in_words():
    assert Crawl("T..+.").walk("eee").log == "Thief goes 3 squares east, to a door."
