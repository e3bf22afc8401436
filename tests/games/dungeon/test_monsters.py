import pytest

from skullery.engine import Player
from skullery.games.dungeon import actions
from skullery.games.dungeon.actions import AddMonster, MoveMonster, Narrate, Reveal, SetGold, SetLife, Strike
from skullery.i18n.languages import language_for
from tests.games.dungeon.harness import GM, SKULL, WHITE, Crawl

MISS = (WHITE, WHITE)


def with_a(kind, drawing, **more):
    return Crawl(drawing, {"m": {"monster": kind}}, **more)


def where(game, index=0):
    return game.place(game.monster(index).square)


@pytest.mark.rule("D1")
def test_the_introduction_is_read_and_the_hero_on_the_game_masters_left_goes_first():
    game = Crawl("FTR", intro="Once upon a time.")
    assert game.log.split() == ["Once", "upon", "a", "time.", "Fighter’s", "turn."]
    fighter, thief, ranger, gm = game.setup.players
    game.setup.players = [fighter, gm, thief, ranger]
    state, _ = game.game.start(game.setup, game.chance)
    assert ([hero.name for hero in state.heroes], state.turn.hero) == (["Thief", "Ranger", "Fighter"], 0)


@pytest.mark.rule("D1")
def test_after_the_last_hero_each_monster_moves_and_attacks_once():
    game = Crawl("o......TR..o")
    assert (game.end().to_move, game.end().to_move) == ("R", "monsters")
    game.monsters_play(*MISS)
    assert (where(game, 0), where(game, 1), game.to_move, game.state.round) == ((4, 0), (9, 0), "T", 2)
    assert "heads for Thief, but is still too far off" in game.log
    assert "charges Ranger, the nearest hero" in game.log


@pytest.mark.rule("D1")
def test_monsters_pass_no_figure_and_open_no_door():
    game = Crawl("To..o").end().monsters_play(*MISS)
    assert (where(game, 1), "it can pass nobody" in game.log) == ((2, 0), True)
    game = Crawl("T+.o\n##..", human_gm=True)
    game.do(Reveal(game.at((2, 0))), by="gm").end().monsters_play()
    assert (where(game), "monsters open no doors" in game.log) == ((3, 0), True)


def test_a_hunter_goes_for_the_weakest_hero_in_reach():
    game = with_a("wolf", "T....m.R")
    game.hero("T").life = 2
    assert "picks on Thief, the weakest" in game.end(2).monsters_play(*MISS).log


def test_an_archer_backs_off_to_keep_a_clear_line():
    game = Crawl("Ta.....").end().monsters_play(WHITE, WHITE, WHITE)
    assert (where(game), "backs off to get a clear line" in game.log) == ((4, 0), True)
    assert "stays put" in game.end().monsters_play(WHITE, WHITE, WHITE).log


def test_a_cornered_archer_fights_hand_to_hand():
    assert "turns on Thief" in Crawl("Ta").end().monsters_play(WHITE).log


def test_a_coward_runs_once_when_alone_or_hurt():
    game = with_a("goblin", "Tm......").end().monsters_play()
    assert (where(game), "finds itself alone" in game.log) == ((5, 0), True)
    assert "charges" in game.end().monsters_play(*MISS).log
    game = with_a("goblin", "oTm...").end().monsters_play(*MISS, *MISS)
    game.monster(1).life = 1
    assert "is hurt, and runs" in game.end().monsters_play(*MISS).log


def test_a_guard_keeps_its_post_until_it_is_hurt():
    game = with_a("sentry", "T:.m\n##..").end().monsters_play()
    assert (where(game), "will not leave its post" in game.log) == ((3, 0), True)
    assert "charges" in game.attack([SKULL], [WHITE]).end().monsters_play(*MISS).log


def test_a_summoner_calls_a_minion_every_other_round_who_carries_no_gold():
    game = with_a("summon", "..\nFm").end().monsters_play(*MISS).end()
    assert ([each.kind for each in game.state.monsters], len(game.state.waiting)) == (["summon", "orc"], 1)
    game.monsters_play(*MISS).walk("n").attack([SKULL] * 3, MISS, index=1)
    assert game.hero("F").gold == 0


def test_a_boss_regenerates_or_drains_up_to_its_full_life():
    assert with_a("regenerate", "Fm").attack([SKULL] * 3, MISS).monster().life == 2
    game = with_a("drain", "Fm").attack([SKULL, WHITE, WHITE], MISS)
    assert game.script("defence 0", SKULL, SKULL).monsters_play(SKULL, SKULL).monster().life == 4


def test_a_sweep_hits_every_neighbour():
    game = with_a("sweep", "TmR.D").end(3).script("defence 0", SKULL, SKULL).script("defence 1", SKULL, SKULL)
    assert [hero.life for hero in game.monsters_play(SKULL, SKULL).state.heroes] == [4, 4, 6]


def test_a_blinker_leaps_away_when_wounded():
    assert where(with_a("blink", "Fm...").attack([SKULL, WHITE, WHITE], MISS)) == (4, 0)


def test_monsters_scale_to_the_party():
    legend = {"x": {"monster": "orc", "party": 3}}
    assert [each.life for each in Crawl("T.Ox", legend).state.monsters] == [4]
    assert [each.life for each in Crawl("TRF.Ox", legend).state.monsters] == [6, 1]


def test_a_person_moves_a_monster_within_the_rules_and_then_attacks():
    game = Crawl("T....o.", human_gm=True)
    orc = game.monster()
    assert game.refusal(Strike(orc.id, 0), by="gm") == "The monsters act after the last hero."
    game.end()
    assert game.refusal(Strike(orc.id, 0), by="T") == "Only the game master can do that."
    assert "next to it" in game.refusal(Strike(orc.id, 0))
    assert "at most 4 squares" in game.refusal(MoveMonster(orc.id, game.path("wwwww", orc)))
    game.do(game.offered()["The Orc goes next to Thief"].action)
    assert "already moved" in game.refusal(MoveMonster(orc.id, game.path("e", orc)))
    assert game.script("monster attack", *MISS).do(Strike(orc.id, 0)).to_move == "T"


def test_the_computer_finishes_a_monster_that_a_person_has_moved_without_moving_it_again():
    game = Crawl("T...a...", human_gm=True).end()
    game.do(MoveMonster(game.monster().id, game.path("ww", game.monster())))
    assert where(game.monsters_play(WHITE, WHITE, WHITE)) == (2, 0)


def test_only_a_person_in_the_game_masters_seat_sees_the_secrets():
    game = Crawl("T^$o", human_gm=True)
    secrets = game.view(GM).secrets
    assert (len(secrets.traps), len(secrets.lurkers), len(secrets.board.doors)) == (1, 1, 1)
    assert game.view(1).secrets is game.view(None).secrets is None
    game.game.reseat(game.state, [game.setup.players[0], Player(GM, "Gem", "gm", "normal")], game.chance)
    assert game.view(GM).secrets is None


def test_the_game_master_narrates_reveals_and_adds_monsters():
    game = Crawl("T^$.c", human_gm=True)
    assert game.do(Narrate(" Boo. "), by="gm").view().told.text == "Boo."
    assert "players can see" in game.refusal(AddMonster("orc", game.at((3, 0))), by="gm")
    for column in (1, 2, 3):
        game.do(Reveal(game.at((column, 0))), by="gm")
    assert (len(game.view().traps), len(game.view().board.doors), len(game.shown())) == (1, 1, 5)
    assert "nothing hidden" in game.refusal(Reveal(game.at((1, 0))), by="gm")
    assert game.do(AddMonster("wolf", game.at((3, 0))), by="gm").log == "A Wolf appears!"


def test_the_game_master_corrects_life_and_gold():
    game = Crawl("TR.o", human_gm=True).do(SetGold(1, 70), by="gm").do(SetLife(0, 0), by="gm")
    assert (game.hero("R").gold, game.hero("T").status, game.to_move) == (70, "fallen", "R")
    game.walk("w").do(SetLife(0, 3), by="gm")
    assert (game.hero("T").status, game.place(game.hero("T").square)) == ("standing", (1, 0))
    assert "at most 6" in game.refusal(SetLife(0, 7), by="gm")
    game.do(actions.EndTurn()).do(SetLife(game.monster().id, 0))
    assert (game.state.monsters, game.to_move) == ([], "T")


def test_the_game_master_is_sent_short_names_and_the_life_of_what_lurks_for_this_party():
    legend = {"K": {"monster": "orc", "name": "the Rat King"}, "3": {"monster": "orc", "party": 3}}
    game = Crawl("FT.oK+O3", legend, human_gm=True).end(2)
    view = game.view(GM)
    assert list(view.short_names.values()) == ["Orc", "Rat King"]
    assert {game.place(at)[0]: life for at, life in view.secrets.lurker_life.items()} == {3: 1, 4: 1, 6: 5}
    assert game.view(1).short_names == {}


def test_a_monsters_own_name_is_sent_as_it_stands_inside_a_sentence():
    game = Crawl("F..m", {"m": {"monster": "orc", "name": "Corporal Grub"}})
    (monster,) = game.view().monsters
    assert str(monster.name) == "Corporal Grub"
    assert language_for("es", game.game).text(monster.name).startswith("el cabo ")
