"""Quests where things happen."""

from textwrap import dedent

import pytest
import yaml

from skullery.engine import Player
from skullery.games.dungeon import actions
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.state import Campaign, Options
from skullery.library.checking import data_of
from skullery.tables.saves.codec import encode
from skullery.tools.common.simulator import bot_setup, play
from tests.games.dungeon.harness import BLACK, BOX, GM, SKULL, WHITE, Crawl, read
from tests.support.chance import ScriptedChance

THINGS = {
    "l": {"furniture": "table", "tag": "lever", "use": "Pull the lever"},
    "p": {"plate": "plate"},
    "G": {"door": "gate", "tag": "gate"},
    "O": {"monster": "ogre", "tag": "ogre"},
    "w": {"monster": "orc", "tag": "wave", "later": True},
}
HALL = [{"mark": "1", "tag": "hall", "name": "The hall"}]
EITHER = {"goal": {"kind": "slay", "text": "Slay"}, "rules": "either"}
PULL = "- {when: {use: lever}, do: [open: gate]}\n"


def quest(drawing, triggers, legend=None, **fields):
    """Unless it has a goal of its own, it is won only after 99 rounds."""
    triggers = yaml.safe_load(dedent(triggers)) or []
    if "goal" not in fields:
        fields["goal"] = {"kind": "special", "text": "Wait"}
        triggers.append({"when": {"rounds": 99}, "do": [{"win": ""}]})
    rooms = HALL if "1" in drawing else []
    return Crawl(drawing, THINGS | (legend or {}), triggers=triggers, rooms=rooms, **fields)


def plot(game, viewer=None):
    return game.view(viewer).plot


def use(game, steps="w", by=None):
    return game.do(actions.Use(game.path(steps, game.hero(by))[-1]), by)


def rounds_pass(game, count=1):
    """With nobody doing anything."""
    until = game.state.round + count
    while game.state.round < until and game.state.stage in ("heroes", "monsters"):
        game.do(actions.EndTurn() if game.state.turn else actions.Rest(game.state.waiting[0]))
    return game


def is_open(game):
    return game.view().board.doors[0].open


@pytest.mark.rule("D53")
def test_triggers_turn_the_advanced_rules_on_unless_the_quest_is_for_either():
    assert quest("lF.G.", PULL).state.is_advanced
    legend = {"o": {"monster": "orc", "rules": "advanced"}, "G": {"door": "gate", "tag": "gate"}}
    basic = quest("lFG.oO", PULL, legend, **EITHER)
    assert plot(basic) is None
    assert "Pull the lever" not in basic.offered()
    basic.walk("e").open()
    assert [monster.kind for monster in basic.state.monsters] == ["ogre"]
    advanced = use(quest("lFG.oO", PULL, legend, options={"rules": "advanced"}, **EITHER))
    assert [monster.kind for monster in advanced.state.monsters] == ["orc", "ogre"]


def test_a_triggers_words_go_under_a_passage_of_the_same_action_and_replace_an_older_one():
    game = (
        Crawl(
            "F+1.l",
            THINGS,
            triggers=[
                {"when": {"see": "hall"}, "do": [{"say": "A bell rings."}]},
                {"when": {"enter": "hall"}, "do": [{"say": "It stops."}]},
                {"when": {"use": "lever"}, "do": [{"win": ""}]},
            ],
            rooms=[HALL[0] | {"text": "Banners hang here."}],
            goal={"kind": "special", "text": "Wait"},
        )
        .walk("e")
        .open()
    )
    told = game.view(None).told
    assert (str(told.title), str(told.text)) == ("The hall", "Banners hang here.\n\nA bell rings.")
    assert str(game.walk("ee").view(None).told.text) == "It stops."


@pytest.mark.rule("D53")
def test_triggers_test_their_flags_together_and_set_each_other_off():
    game = quest(
        "lF.G.",
        """
        - {when: {use: lever}, unless: [up], repeat: true, do: [set: up]}
        - {when: {use: lever}, if: [up], repeat: true, do: [clear: up]}
        - {if: [up], repeat: true, do: [open: gate]}
        - {unless: [up], repeat: true, do: [shut: gate]}
        """,
    )
    assert [is_open(rounds_pass(use(game))) for _ in range(3)] == [True, False, True]


@pytest.mark.rule("D53")
def test_a_trigger_is_there_only_for_its_sizes_of_party():
    triggers = "- {up_to: 1, do: [goal: Alone]}\n- {party: 2, do: [goal: Together]}"
    assert [plot(quest(each, triggers)).goal for each in ("F..", "FT.")] == ["Alone", "Together"]


@pytest.mark.rule("D53")
def test_tuning_adds_life_under_the_advanced_rules_only():
    tuning = {"hero_life": [3, 0, 0, 0, 0], "boss_life": [-2, 0, 0, 0, 0]}
    games = [quest("F.O", "", tuning=tuning, options={"rules": r}, **EITHER) for r in ("basic", "advanced")]
    assert [(game.hero("F").life, game.monster().life) for game in games] == [(6, 4), (9, 2)]


@pytest.mark.rule("D54")
def test_a_gate_opens_only_for_a_trigger_and_shows_what_is_beyond():
    game = quest("lFG.o", PULL).walk("e")
    assert "no handle" in game.refusal(actions.Open(game.at((2, 0))))
    assert "Stand next to it" in game.refusal(actions.Use(game.at((0, 0))))
    assert "Pull the lever" in game.walk("w").offered()
    assert (4, 0) in use(game).shown()
    assert game.monster().kind == "orc"


@pytest.mark.rule("D54")
def test_using_a_thing_is_the_turns_action_even_in_a_fight():
    game = use(quest("lFO", "- {when: {use: lever}, repeat: true, do: [weaken: ogre]}"))
    assert game.monster().life == 2
    assert not any(
        isinstance(each.action, actions.Attack | actions.Use) for each in game.offered("F").values()
    )


@pytest.mark.rule("D54")
def test_a_thing_that_has_done_its_work_is_no_longer_offered():
    game = rounds_pass(use(quest("lF.G.", PULL)))
    assert "all that it will do" in game.refusal(actions.Use(game.at((0, 0))))


@pytest.mark.rule("D55")
def test_a_plate_is_pressed_by_stopping_on_it():
    game = quest("Fp..", "- {when: {step: plate}, do: [harm: 2]}")
    assert game.walk("ee").hero("F").life == 6
    assert game.walk("w").hero("F").life == 4


@pytest.mark.rule("D55")
def test_plates_are_held_together_and_spring_back():
    game = quest(
        "pFTp.G.",
        """
        - {when: {hold: plate}, repeat: true, do: [open: gate]}
        - {when: {release: plate}, repeat: true, do: [shut: gate]}
        """,
    )
    west, east = (actions.Walk((game.at((x, 0)),)) for x in (0, 3))
    assert not is_open(game.do(west, "F"))
    assert is_open(game.do(east, "T"))
    assert not is_open(game.do(actions.Walk((game.at((4, 0)),)), "T"))


@pytest.mark.rule("D55")
def test_a_plate_may_wait_for_a_monster():
    game = quest("F.p.O\n.....", "- {when: {step: plate, by: ogre}, do: [win: Down he goes.]}", human_gm=True)
    assert plot(game).plates[0].waits_for == [game.monster().id]
    game.walk("ee").walk("ww").end()
    assert game.state.stage == "monsters"
    game.do(actions.MoveMonster(game.monster().id, game.path("www", game.monster())))
    assert (game.state.stage, game.state.told.text) == ("won", "Down he goes.")


@pytest.mark.rule("D56")
def test_a_walk_ends_where_something_happens():
    game = quest("F:1...", "- {when: {enter: hall}, do: [say: Boo!]}").walk("eeee")
    assert (game.place(game.hero("F").square), game.state.told.text) == ((2, 0), "Boo!")


@pytest.mark.rule("D56")
def test_a_room_is_seen_before_it_is_entered_and_gathered_in_by_all():
    game = quest(
        "FT+1..", "- {when: {see: hall}, do: [goal: Go in]}\n- {when: {gather: hall}, do: [win: '']}"
    )
    assert (plot(game).goal, plot(game).rally) == ("Wait", [])
    game.do(actions.Walk((game.at((2, 0)),)), "T").do(actions.Open(game.at((2, 0))), "T")
    assert (plot(game).goal, len(plot(game).rally)) == ("Go in", 1)
    assert game.do(actions.Walk(game.path("ee", game.hero("T"))), "T").state.stage == "heroes"
    assert game.do(actions.Walk(game.path("eee", game.hero("F"))), "F").state.stage == "won"


@pytest.mark.rule("D56")
def test_a_monster_hurt_and_slain_and_what_it_carried_found():
    legend = {"O": {"monster": "ogre", "tag": "ogre", "treasure": {"key": "key"}}}
    triggers = """
        - {when: {hurt: ogre}, do: [goal: Hurt]}
        - {when: {slain: ogre}, do: [say: Slain]}
        - {when: {found: key}, do: [goal: Found]}
    """
    game = quest("FO", triggers, legend, human_gm=True)
    goals = [plot(game.do(actions.SetLife(game.monster().id, life), "gm")).goal for life in (3, 2, 0)]
    assert (goals, game.state.told.text) == (["Wait", "Hurt", "Found"], "Slain")


@pytest.mark.rule("D57")
def test_a_countdown_runs_while_its_flags_allow_and_starts_again_if_they_do_not():
    game = quest(
        "lF..",
        """
        - {when: {use: lever}, unless: [lit], repeat: true, do: [set: lit]}
        - {when: {use: lever}, if: [lit], repeat: true, do: [clear: lit]}
        - {when: {rounds: 3, countdown: The fuse}, if: [lit], do: [lose: Bang.]}
        """,
    )

    def left():
        return [(each.label, each.left, each.ends_in) for each in plot(game).countdowns]

    assert left() == []
    rounds_pass(use(game))
    assert left() == [("The fuse", 2, "defeat")]
    rounds_pass(use(game))
    assert left() == []
    assert rounds_pass(use(game), 2).state.stage == "heroes"
    assert (rounds_pass(game).state.stage, game.state.told.text) == ("lost", "Bang.")


@pytest.mark.rule("D58")
def test_water_is_shallow_before_it_is_deep_and_hurts():
    game = quest(
        "lF1.",
        "- {when: {rounds: 1}, repeat: true, do: [flood: hall]}\n- {when: {use: lever}, do: [drain: hall]}",
    )
    seen = [(*plot(rounds_pass(game)).water.values(), game.hero("F").life) for _ in range(3)]
    assert seen == [(1, 6), (2, 6), (2, 5)]
    assert plot(use(game)).water == {}


@pytest.mark.rule("D59")
def test_monsters_arrive_and_come_again_with_empty_pockets():
    legend = {"w": {"monster": "orc", "tag": "wave", "later": True, "treasure": {"gold": 10}}}
    game = quest("F...w", "- {when: {rounds: 1}, repeat: true, do: [arrive: wave]}", legend, human_gm=True)
    assert game.state.monsters == []
    assert len(rounds_pass(game, 2).state.monsters) == 1
    for _ in range(2):
        rounds_pass(game.do(actions.SetLife(game.monster().id, 0), "gm"))
    assert game.hero("F").gold == 15


@pytest.mark.rule("D59")
def test_a_monster_that_leaves_is_beaten_but_not_slain():
    legend = {"O": {"monster": "ogre", "tag": "ogre", "goal": True, "treasure": {"gold": 7}}}
    triggers = "- {when: {use: lever}, do: [leave: ogre]}\n- {when: {slain: ogre}, do: [lose: '']}"
    game = use(quest("lF.O", triggers, legend, goal=EITHER["goal"]))
    assert (game.state.stage, game.hero("F").gold) == ("won", 7)


@pytest.mark.rule("D59")
def test_a_monster_that_is_not_yet_shown_can_be_weakened():
    assert use(quest("lFG.O", "- {when: {use: lever}, do: [weaken: ogre, open: gate]}")).monster().life == 2


@pytest.mark.rule("D59")
def test_harm_and_gifts_are_for_whoever_set_it_off_and_healing_for_all():
    game = quest("lFT", "- {do: [harm: 3]}\n- {when: {use: lever}, do: [harm: 1, heal: 2, give: {gold: 5}]}")
    assert [(hero.life, hero.gold) for hero in use(game, by="F").state.heroes] == [(4, 5), (5, 0)]


REX = {"r": {"ally": "orc", "name": "Rex", "tag": "rex"}}


@pytest.mark.rule("D60")
def test_an_ally_follows_and_is_never_in_the_way():
    game = quest("Fr.......", "", REX).walk("e")
    assert plot(game).allies[0].square != game.hero("F").square
    rounds_pass(game.walk("eeeeee"))
    assert game.place(plot(game).allies[0].square) == (5, 0)


@pytest.mark.rule("D60")
def test_an_ally_fights_and_can_be_beaten():
    game = quest("F.r..O", "- {when: {slain: rex}, do: [lose: Poor Rex.]}", REX, human_gm=True).end()
    game.script("ally fight", SKULL, SKULL, BLACK, WHITE, SKULL, SKULL, BLACK, BLACK).do(
        actions.Rest(game.monster().id)
    )
    assert (game.monster().life, plot(game).allies[0].life) == (3, 1)
    game.end().script("ally fight", WHITE, WHITE, SKULL, SKULL, WHITE, BLACK).do(
        actions.Rest(game.monster().id)
    )
    assert (game.state.stage, game.state.told.text) == ("lost", "Poor Rex.")


@pytest.mark.rule("D61")
def test_a_thief_runs_through_doors_and_takes_no_other_turn():
    thief = {"t": {"monster": "orc", "tag": "thief", "seeks": "hall", "move": 3}}
    game = quest("Ft.+..+.1", "- {when: {enter: hall, by: thief}, do: [lose: Gone.]}", thief)
    assert plot(game).errands[0].square is None
    assert game.place(game.end().monster().square) == (4, 0)
    assert (game.state.stage, game.hero("F").life) == ("heroes", 6)
    assert game.end().state.stage == "lost"


@pytest.mark.rule("D61")
def test_a_seeker_that_is_blocked_fights():
    game = quest("p.Ft", "", {"t": {"monster": "orc", "seeks": "plate"}})
    assert game.end().end().state.waiting == [game.monster().id]


@pytest.mark.rule("D61")
def test_a_monster_uses_the_furniture_that_it_seeks():
    legend = {
        "t": {"monster": "orc", "tag": "imp", "seeks": "lamp"},
        "b": {"furniture": "table", "tag": "lamp"},
    }
    game = quest("F.t..b", "- {when: {use: lamp, by: imp}, do: [say: Out it goes.]}", legend)
    assert game.end().state.told.text == "Out it goes."


@pytest.mark.rule("D61")
def test_an_ally_who_seeks_waits_for_the_heroes():
    legend = {"r": REX["r"] | {"seeks": "plate", "move": 5}}
    game = quest("Fr........p", "- {when: {step: plate, by: rex}, do: [win: '']}", legend)
    assert game.place(plot(rounds_pass(game, 3)).allies[0].square) == (6, 0)
    assert rounds_pass(game.walk("eee")).state.stage == "won"


PARLEY = """
    - parley:
        who: The Troll
        text: Who goes there
        choices:
          - {label: Show the pass, needs: a pass, do: [goal: Shown]}
          - {label: Pay, gold: 10, do: [goal: Paid]}
          - {label: Joke, do: [goal: Joked]}
          - {label: Run, do: [goal: Ran]}
"""


def parley(drawing="FTR", **fields):
    return quest(drawing, PARLEY, finds=[{"name": "a pass"}], **fields)


@pytest.mark.rule("D62")
def test_play_waits_until_most_have_voted_alike():
    game = parley()
    assert "must give its answer" in game.refusal(actions.EndTurn(), "F")
    assert list(game.offered("T")) == ["Joke", "Run"]
    game.do(actions.Answer(3), "F").do(actions.Answer(2), "T")
    assert [reply.votes for reply in plot(game).parley.replies] == [[], [], [1], [0]]
    game.do(actions.Answer(2), "F")
    assert (plot(game).parley, plot(game).goal) == (None, "Joked")


@pytest.mark.rule("D62")
@pytest.mark.parametrize(("votes", "goal"), [((2, 3), "Joked"), ((None, 2), "Joked"), ((None, None), "Ran")])
def test_a_tie_goes_to_the_earlier_vote_and_silence_to_the_last_answer(votes, goal):
    game = parley("FT")
    assert game.game.prompts(game.state, 1)[0].fallback == actions.Answer(None)
    assert plot(game.do(actions.Answer(votes[0]), "F").do(actions.Answer(votes[1]), "T")).goal == goal


@pytest.mark.rule("D62")
def test_an_answer_may_need_a_find_or_the_partys_gold():
    game = parley()
    assert "nothing for that" in game.refusal(actions.Answer(0), "F")
    assert "You have 0" in game.refusal(actions.Answer(1), "F")
    assert "no such answer" in game.refusal(actions.Answer(4), "F")
    assert b"pass" not in encode(plot(game))
    for hero, gold in zip(game.state.heroes, (1, 20, 20), strict=True):
        hero.gold = gold
    game.do(actions.Answer(1), "F").do(actions.Answer(1), "T")
    assert [hero.gold for hero in game.state.heroes] == [0, 16, 15]


@pytest.mark.rule("D62")
def test_a_parley_is_not_left_waiting_for_a_seat_that_a_bot_has_taken():
    game = parley("FT").do(actions.Answer(2), "F")
    game.game.reseat(game.state, [Player(2, "Bot", bot="normal")], ScriptedChance())
    assert game.game.prompts(game.state, 1)[0].fallback
    assert "people in the party choose" in game.refusal(actions.Answer(3), "T")


@pytest.mark.rule("D62")
def test_parleys_that_open_together_are_told_in_turn():
    game = quest(
        "F.", "".join(f"- parley: {{who: A, text: {n}, choices: [label: Ok]}}\n" for n in ("One", "Two"))
    )
    assert ("A: One" in game.log, "A: Two" in game.log) == (True, False)
    assert "A: Two" in game.do(actions.Answer(0), "F").log


@pytest.mark.rule("D62")
def test_last_words_come_before_the_victory():
    triggers = "- {when: {slain: ogre}, parley: {who: Ogre, text: Oh, choices: [label: Farewell]}}"
    game = quest("FO", triggers, goal=EITHER["goal"], human_gm=True)
    assert game.do(actions.SetLife(game.monster().id, 0), "gm").state.stage == "heroes"
    assert game.do(actions.Answer(0), "F").state.stage == "won"


@pytest.mark.rule("D63")
def test_a_win_is_remembered_and_chooses_the_next_quest():
    finds = [{"name": "teddy", "keep": True}, {"name": "map", "keep": True}, {"name": "bun"}]
    triggers = "- {when: {use: lever}, do: [set: teddy, set: bun, set: secret, next: left, win: '']}"
    game = use(quest("lF", triggers, finds=finds, next="right"))
    assert game.state.campaign.remembered == {"teddy": True, "map": False}
    assert game.game.outcome(game.state).next_content == game.state.campaign.next == "left"
    assert game.game.chapter().leads_to == {"left", "right"}


@pytest.mark.rule("D63")
@pytest.mark.parametrize(("remembered", "finds"), [({}, ["map"]), ({"teddy": True, "map": False}, ["teddy"])])
def test_a_quest_starts_with_what_is_remembered_or_else_assumed(remembered, finds):
    listed = [{"name": "teddy", "keep": True}, {"name": "map", "keep": True, "assume": True}]
    game = quest(
        "F.", "", finds=listed, records={"c": Campaign(remembered=remembered)}, options={"rules": "advanced"}
    )
    assert [find.name for find in plot(game).finds] == finds
    assert ("teddy" in str(game.game.lobby(game.setup).summary)) == bool(remembered)


@pytest.mark.rule("D64")
def test_a_game_master_sees_and_fires_triggers():
    game = quest("lF.G.", "- {when: {use: lever}, do: [open: gate, set: done]}", human_gm=True)
    words = game.view(GM).secrets.triggers[0]
    assert (str(words.when), str(words.does)) == ("When a hero uses “lever”.", "Opens “gate”. Sets “done”.")
    assert "Only the game master" in game.refusal(actions.Fire(0), "F")
    assert is_open(game.do(actions.Fire(0), "gm"))
    assert (plot(game, GM).backstage.flags, plot(game, 1).backstage) == (["done"], None)
    assert "fired already" in game.refusal(actions.Fire(0), "gm")


@pytest.mark.rule("D64")
def test_a_game_master_speaks_in_a_parley_and_overrules_it():
    game = parley(human_gm=True).do(actions.Answer(3), "F").do(actions.Narrate("Well?"), "gm")
    assert plot(game.do(actions.Answer(0), "gm")).goal == "Shown"


def test_a_known_trap_and_an_advanced_text_are_for_the_advanced_rules():
    rooms = [{"mark": "@", "text": "Old.", "advanced_text": "New."}]
    legend = {"^": {"trap": "pit", "known": True}}
    games = [Crawl("F.^", legend, rooms=rooms, options={"rules": each}) for each in ("basic", "advanced")]
    assert [(len(game.view().traps), game.state.told.text) for game in games] == [(0, "Old."), (1, "New.")]


@pytest.mark.rule("D12")
def test_furniture_that_looks_as_if_it_holds_something_can_be_searched():
    furniture = data_of(Dungeon)["furniture"]
    box = BOX | {"furniture": furniture}
    for kind in ("table", "bed", "well", "sack", "cabinet", "boat", "cage"):
        game = Crawl("Fx", {"x": {"furniture": kind, "treasure": {"gold": 3}}}, box=box)
        assert game.do(actions.SearchObject(game.at((1, 0)))).hero("F").gold == 3


ROOMS = """\
#l.....#.....#
#.@...pG..1.b#
#......#.....#
#.r..p.#.q...#"""
BELL = "- {when: {use: bell}, do: [win: '']}\n"
ERRANDS = {
    "lever": ({}, PULL + BELL),
    "two plates": ({}, BELL + "- {when: {hold: plate}, do: [open: gate]}\n- {up_to: 1, do: [open: gate]}"),
    "sprung gate": (
        {"p": {"plate": "another"}, "r": {"plate": "plate"}},
        BELL + "- {when: {hold: plate}, repeat: true, do: [open: gate]}\n"
        "- {when: {release: plate}, party: 2, repeat: true, do: [shut: gate]}",
    ),
    "a lever twice": (
        {},
        BELL + "- {when: {use: lever}, do: [set: a]}\n- {when: {use: lever}, if: [a], do: [open: gate]}",
    ),
    "flood": ({}, PULL + "- {when: {gather: hall}, do: [win: '']}\n- {do: [flood: start, flood: start]}"),
    "escort": (
        {"r": {"ally": "villager", "name": "Pip", "tag": "pip", "seeks": "hall", "move": 2}},
        PULL + "- {when: {enter: hall, by: pip}, do: [win: '']}\n- {when: {slain: pip}, do: [lose: '']}",
    ),
    "lure": (
        {"q": {"monster": "ogre", "tag": "ogre"}},
        PULL + "- {when: {step: plate, by: ogre}, do: [win: '']}\n- {when: {slain: ogre}, do: [lose: '']}",
    ),
    "hold out": (
        {"q": {"monster": "rat", "tag": "rats", "later": True, "seeks": "start", "move": 1}},
        "- {do: [open: gate]}\n- {when: {rounds: 2}, repeat: true, do: [arrive: rats]}\n"
        "- {when: {rounds: 9, countdown: Dawn}, do: [win: '']}\n"
        "- {when: {enter: start, by: rats}, do: [lose: '']}",
    ),
    "parley": (
        {},
        BELL + "- {when: {use: lever}, repeat: true, parley: {who: A, text: B, choices: "
        "[{label: Please, do: [open: gate]}, {label: Now}]}}",
    ),
}


@pytest.mark.parametrize("name", ERRANDS)
def test_bots_do_what_the_triggers_ask(name):
    legend, triggers = ERRANDS[name]
    legend = THINGS | {"b": {"furniture": "bell", "tag": "bell", "use": "Ring"}} | legend
    drawing = ROOMS
    for mark in "lbrq":
        if mark not in legend or ("use" in legend[mark] and f"use: {legend[mark]['tag']}" not in triggers):
            drawing = drawing.replace(mark, ".")
    fields = {"goal": {"kind": "special", "text": "Win"}, "rooms": [*HALL, {"mark": "@", "tag": "start"}]}
    game, mistakes = read(drawing, legend, data_of(Dungeon), triggers=yaml.safe_load(triggers), **fields)
    assert not mistakes
    ends = [play(game, bot_setup(game, n, Options()), seed=f"{n}{s}").state for n in (1, 2, 4) for s in "ab"]
    assert [(end.stage, end.round < 25) for end in ends].count(("won", True)) >= 5
