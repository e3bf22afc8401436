"""Bot heroes: that they finish any sound quest, send only legal actions, and are good company."""

import random
from contextlib import suppress
from textwrap import dedent

import msgspec
import pytest

from skullery.engine import Chance, Refused
from skullery.games.dungeon import actions
from skullery.games.dungeon.bots.situation import Situation
from skullery.games.dungeon.content.squares import around
from skullery.games.dungeon.state import KnownTrap
from tests.games.dungeon.harness import BOX, GM, HEROES, Crawl, read, setup_for

# Heroes who all but cannot fall, so that a lost quest hides no stalled one.
HARDY = BOX | {"party": BOX["party"] | {"extra_life": [900] * 5}}
LEGEND = {
    "g": {"monster": "goblin"},
    "s": {"monster": "sentry"},
    "w": {"monster": "wolf"},
    "n": {"monster": "summon"},
    "B": {"monster": "blink", "goal": True},
    "L": {"door": "locked", "key": "iron key"},
    "Z": {"door": "secret", "key": "iron key"},
    "k": {"furniture": "chest", "treasure": {"key": "iron key"}},
    "K": {"monster": "sentry", "treasure": {"key": "iron key"}},
    "p": {"furniture": "chest", "treasure": {"prize": "the Bell"}},
    "!": {"captive": "Pip"},
}
PURSUIT = {"monster": "orc", "every": 2}
KEY_IN_ROOM = [{"mark": "1", "treasure": {"key": "iron key"}}]
NASTY = {
    "a file of doors": ("fetch", ">+.+.+.@....+.+.+^+o+.+.+s+.+.p", {}),
    "two secret doors and a key in a corridor’s treasure": (
        "slay",
        """
        ..1..#....#...
        #:####.a..Z.B.
        .@...$..g.#...
        ....##....####
        """,
        {"rooms": KEY_IN_ROOM},
    ),
    "traps on both sides of every door": (
        "rescue",
        """
        >@..#...#.!.
        ...^+^o^+^.w
        ....#...#..!
        """,
        {"pursuit": PURSUIT},
    ),
    "a sleeper round two corners has the key": (
        "escape",
        """
        @...:..#K#
        ....##.#.#
        #L####:#.#
        #s####...#
        #+########
        #>########
        """,
        {"pursuit": PURSUIT},
    ),
    "a guard on the way out, behind a guard in the doorway": ("escape", "@....+s+s+s>", {}),
    "a room that furniture cuts in two": (
        "fetch",
        """
        @...+..t.a.
        >...#.1t..s
        #L###..b...
        #.#######+#
        #.....^...#
        #p#########
        """,
        {
            "rooms": [{"mark": "1", "treasure": {"prize": "the Cup"}}],
            "things": [{"at": [4, 2], **LEGEND["k"]}],
        },
    ),
    "a summoner at the end of a passage": ("slay", "@....+.g.a..:....n", {}),
}


def quest(kind, drawing, box=HARDY, **fields):
    drawing = dedent(drawing).strip("\n")
    return read(drawing, LEGEND, box, goal={"kind": kind, "text": "Do it"}, **fields)


def play(game, heroes, seed, *, idle=(), meddle=None, most=20_000):
    """Bots play it to the end. The seats in `idle` are people who only ever end their turns."""
    luck, chance = random.Random(seed), Chance(str(seed))
    kinds = luck.sample(list(HEROES.values()), heroes)
    setup = setup_for(kinds, bots=True, human_gm=bool(meddle), hide_outlines=luck.random() < 0.5)
    setup.players[:] = [
        msgspec.structs.replace(each, bot=None) if each.seat in idle else each for each in setup.players
    ]
    state, _ = game.start(setup, chance)
    for _ in range(most):
        if meddle:
            with suppress(Refused):
                meddle(game, state, luck, chance)
        if game.outcome(state):
            break
        asked = ((each.seat, prompt) for each in setup.players for prompt in game.prompts(state, each.seat))
        seat, prompt = next((seat, prompt) for seat, prompt in asked if prompt.fallback)
        action = prompt.fallback if seat in idle else game.bot(game.view(state, seat), prompt, chance)
        game.act(state, seat, action, chance)
    return state


def random_quest(seed, box=HARDY):
    """Rooms and passages on a grid, strewn with everything. It tries until the quest is sound."""
    luck = random.Random(seed)
    while True:
        kind = luck.choice(["slay", "fetch", "rescue", "escape"])
        wide, high = luck.choice([1, 2, 3, 4]), luck.choice([1, 2, 3])
        rooms = [(x * (wide + 1), y * (high + 1)) for x in range(4) for y in range(3)]
        marks = {(x + i, y + j): "." for x, y in rooms for i in range(wide) for j in range(high)}
        floor = luck.sample(sorted(marks), len(marks))
        for x, y in rooms:
            for beyond, gap in (
                ((x + wide + 1, y), (x + wide, y + luck.randrange(high))),
                ((x, y + high + 1), (x + luck.randrange(wide), y + high)),
            ):
                if beyond in rooms and luck.random() < 0.75:
                    marks[gap] = luck.choice("+++++::$LZ.")
        things = "@" + luck.choice("kK") + {"slay": "B", "fetch": "p>", "rescue": "!!>", "escape": ">"}[kind]
        things += "".join(luck.choices("oagswnctb^^^", k=len(floor) // 5))
        marks |= dict(zip(floor, things, strict=False))
        rows = ["".join(marks.get((x, y), "#") for x in range(4 * wide + 3)) for y in range(3 * high + 2)]
        chase = {"pursuit": {"monster": "orc", "every": luck.choice([2, 5])}} if kind != "slay" else {}
        game, _ = quest(kind, "\n".join(rows), box, **(chase if luck.random() < 0.5 else {}))
        if game:
            return game


def meddling(game, state, luck, chance):
    if luck.random() < 0.1:
        square, figure = luck.choice(list(game.quest_index.area_at)), luck.randrange(state.next_id)
        tools = [
            actions.Reveal(square),
            actions.AddMonster(luck.choice(list(BOX["monsters"])), square),
            actions.SetLife(figure, luck.randrange(5)),
        ]
        game.act(state, GM, luck.choice(tools), chance)


@pytest.mark.parametrize("heroes", [1, 2, 3, 5])
@pytest.mark.parametrize("name", NASTY)
def test_bots_win_a_nasty_quest(name, heroes):
    kind, drawing, fields = NASTY[name]
    game, mistakes = quest(kind, drawing, **fields)
    assert game, mistakes
    assert [play(game, heroes, seed).stage for seed in range(2)] == ["won"] * 2


@pytest.mark.parametrize("seed", range(30))
def test_bots_win_a_random_quest(seed):
    game = random_quest(seed)
    assert play(game, min(1 + seed % 5, len(game.content.starts)), seed).stage == "won"


@pytest.mark.parametrize("seed", range(15))
def test_bots_stay_within_the_rules_whatever_a_game_master_does(seed):
    game = random_quest(seed, BOX)
    heroes = min(1 + seed % 5, len(game.content.starts))
    assert play(game, heroes, seed, meddle=meddling).stage in ("won", "lost")


def test_bots_cross_the_largest_board():
    rows = ["@....+" + "." * 194] + ["#" * 199 + "."] * 197 + ["#" * 199 + "$", "#" * 190 + ">.o......."]
    game, _ = quest("escape", "\n".join(rows))
    assert play(game, 2, seed=1).stage == "won"


def test_bots_finish_for_people_who_only_end_their_turns():
    game, _ = quest("fetch", "@...#.k.#...\n....+.o.L.p.\n>...#...#...")
    assert play(game, 3, seed=1, idle=(1, 3)).stage == "won"


@pytest.mark.parametrize("drawing", ["@k#.B\n..L.#\nt##.#\no.+.#", "@.#.B\n..$.#\nt##.#\no.+.#"])
def test_no_quest_needs_a_search_that_a_monster_out_of_reach_forbids(drawing):
    assert quest("slay", drawing)[0] is None
    assert quest("slay", drawing.replace("o", "."))[0]


@pytest.mark.parametrize("seed", range(5))
def test_a_board_laid_out_room_by_room_has_the_links_of_the_whole(seed):
    game = random_quest(seed)
    ground = game.quest_index.board(play(game, 1, seed, most=40)).ground
    floor = ground.area_at.keys() - ground.fixture_at.keys()
    steps = {here: [s for s in around(here) if s in floor and ground.adjacent(here, s)] for here in floor}
    assert ground.links == steps


def test_a_bot_reads_no_secrets(monkeypatch):
    class Sealed:
        def __getattr__(self, name):
            raise AssertionError(f"A bot read the secrets’ {name}.")

    kind, drawing, fields = NASTY["a room that furniture cuts in two"]
    game, _ = quest(kind, drawing, **fields)
    plain, view = play(game, 3, seed=1), game.view
    monkeypatch.setattr(game, "view", lambda *args: msgspec.structs.replace(view(*args), secrets=Sealed()))
    assert play(game, 3, seed=1) == plain


# Good company.


def context(drawing, legend=None, *, people="", **fields):
    """A crawl on seeded dice. Heroes are bots unless their marks are in `people`."""
    crawl = Crawl(drawing, legend, **fields)
    crawl.chance = Chance("bots")
    for mark in crawl.ids:
        crawl.hero(mark).is_person = mark in people
    for monster in crawl.state.monsters:
        monster.awake = True
    return crawl


def step(crawl, seat):
    game, state = crawl.game, crawl.state
    action = game.bot(game.view(state, seat), game.prompts(state, seat)[0], crawl.chance)
    game.act(state, seat, action, crawl.chance)
    return action


def turn(crawl, roll=8):
    """What the hero to move does, given that roll."""
    done, this_turn, seat = [], crawl.state.turn, crawl.hero().seat
    while crawl.state.turn is this_turn:
        done.append(step(crawl, seat))
        if done[-1] == actions.RollMove():
            this_turn.left = roll
    return done


def kinds(done):
    return {type(action) for action in done}


def with_all_searched(crawl):
    crawl.state.searched = {kind: list(crawl.state.shown) for kind in ("treasure", "doors", "traps")}
    return crawl


@pytest.mark.rule("D6")
@pytest.mark.parametrize("roll", range(1, 13))
def test_a_bot_ends_no_move_in_a_doorway(roll):
    crawl = with_all_searched(context("D....#....\nT....+....\n.....#...."))
    done = turn(crawl, roll)
    assert crawl.hero("D").square not in crawl.view().board.ground.door_squares
    assert (actions.Open in kinds(done)) == (roll >= 8)


@pytest.mark.rule("D6")
def test_a_bot_in_a_doorway_fights_on_from_another_square():
    crawl = context("D.#...\nT.+.O.\n..#...")
    crawl.hero("D").square = door = crawl.at((2, 1))
    crawl.state.turn.entered = [door]
    crawl.game.act(crawl.state, 1, actions.Open(door), crawl.chance)
    done = turn(crawl)
    assert actions.Attack in kinds(done)
    assert crawl.place(crawl.hero("D").square) in {(4, 0), (4, 2), (5, 1)}


def test_no_door_is_opened_during_a_fight():
    assert actions.Open not in kinds(turn(context("..+D..............o")))


def test_no_door_is_opened_while_a_friend_is_far_behind():
    assert actions.Open not in kinds(turn(context("...+D..............T")))
    assert actions.Open in kinds(turn(context("...+D..T")))


def test_a_hero_who_is_nearly_dead_leaves_the_door_to_another():
    crawl = context("...+D..T")
    crawl.hero("D").life = 1
    assert actions.Open not in kinds(turn(crawl))


@pytest.mark.parametrize(("drawing", "fun"), [("...+D..T", actions.Open), ("c.D..T", actions.SearchObject)])
def test_people_get_first_go_but_not_for_ever(drawing, fun):
    crawl, rounds = context(drawing, people="T"), []
    for _ in range(3):
        rounds.append(fun in kinds(turn(crawl)))
        crawl.game.act(crawl.state, crawl.hero("T").seat, actions.EndTurn(), crawl.chance)
    assert rounds == [False, False, True]


@pytest.mark.parametrize(("bots_lead", "does"), [(False, actions.EndTurn), (True, actions.Walk)])
def test_a_bot_does_not_swap_a_person_away_from_a_closed_door_until_told_to_lead(bots_lead, does):
    crawl = Crawl("F.+..\nT.#..\n..:..", options={"rules": "advanced"})
    state, bot = crawl.state, crawl.hero("F")
    door = crawl.view().board.doors[0]
    crawl.hero("T").square, beyond = sorted((door.doorway, door.beyond))
    bot.is_person, state.bots_lead = False, bots_lead
    view = crawl.view(bot.seat)
    assert isinstance(Situation(view, view.turn, crawl.game.prompts(state, bot.seat)[0]).go(beyond), does)


def test_a_known_trap_is_walked_round():
    crawl = context("D^..>\n.#.##\n...##")
    crawl.state.traps.append(KnownTrap(crawl.at((1, 0)), "pit"))
    turn(crawl)
    assert (crawl.state.stage, crawl.state.gone_traps) == ("won", [])


def test_a_trap_that_bars_the_way_is_left_to_the_thief():
    crawl = context("DT...^..>")
    crawl.state.traps.append(KnownTrap(crawl.at((5, 0)), "pit"))
    assert actions.Disarm not in kinds(turn(crawl))
    assert actions.Disarm in kinds(turn(crawl))


def test_the_ranger_stands_still_to_aim():
    assert turn(context("R....O\n......"))[0] == actions.Attack(5)


def test_the_thief_picks_the_monster_that_a_friend_is_next_to():
    assert actions.Attack(6) in turn(context("O.T.OD\n......"))


def test_a_flask_is_kept_for_a_crowd():
    assert actions.Hurl in kinds(turn(context("A...oo\n....o.")))
    crawl = context("A...o.\n......")
    crawl.game.act(crawl.state, 1, actions.RollMove(), crawl.chance)
    assert actions.Hurl not in kinds(turn(crawl))


def test_the_friar_goes_to_mend_a_friend_who_is_nearly_dead():
    crawl = context("M...D\n.....")
    crawl.hero("D").life = 1
    assert actions.Mend(1) in turn(crawl)


@pytest.mark.parametrize(("life", "drinks"), [(5, False), (2, True)])
def test_a_cure_is_kept_until_it_is_needed(life, drinks):
    crawl = context("M...O\n.....")
    crawl.hero().life = life
    assert (actions.Drink("potion") in turn(crawl)) == drinks


@pytest.mark.parametrize(("life", "mends"), [(5, False), (3, True)])
def test_against_the_clock_the_friar_mends_only_deep_wounds(life, mends):
    clock = {"when": {"rounds": 9, "countdown": "Fog"}, "do": [{"lose": ""}]}
    crawl = Crawl("M.+..>", options={"rules": "advanced"}, triggers=[clock])
    friar, crawl.chance = crawl.hero(), Chance("fog")
    friar.life, friar.sheet.life = life, 9
    assert isinstance(step(crawl, friar.seat), actions.Mend) == mends


def test_a_bot_sells_what_it_cannot_use_and_buys_what_helps():
    crawl = context("D....", level=2)
    hero = crawl.hero("D")
    hero.gear.append("greatsword")
    while hero.status == "shopping":
        step(crawl, hero.seat)
    assert sorted(hero.gear) == ["potion", "potion", "shield", "sword"]


def test_a_bot_that_is_chased_on_a_fetch_searches_the_furniture_before_it_opens_a_door():
    goal = {"kind": "fetch", "text": "Fetch it"}
    crawl = Crawl("p...F.+..\n####:####\n>...o....", LEGEND, goal=goal)
    crawl.state.alarm_round = 0
    crawl.monster().called = True
    crawl.chance = Chance("chased")
    done = kinds(turn(crawl))
    assert actions.SearchObject in done
    assert actions.Open not in done


@pytest.mark.parametrize(("alarm_round", "opens"), [(None, False), (0, True)])
def test_a_bot_does_not_turn_back_for_treasure_between_two_pursuers(alarm_round, opens):
    crawl = Crawl(">.:.F.+..p\n..#####...", LEGEND, goal={"kind": "fetch", "text": "Fetch it"})
    crawl.state.alarm_round, crawl.chance = alarm_round, Chance("chased")
    assert (actions.Open in kinds(turn(crawl))) == opens


@pytest.mark.parametrize(("chests", "leaves"), [("c", True), ("p", False)])
def test_a_bot_makes_for_the_way_out_only_with_the_last_prize(chests, leaves):
    crawl = Crawl(f">...F...+.{chests}\n####p######", LEGEND, goal={"kind": "fetch", "text": "Fetch them"})
    crawl.do(actions.SearchObject(crawl.at((4, 1))))
    crawl.chance = Chance("prizes")
    crawl.hero().is_person = False
    done = kinds(turn(crawl))
    assert (crawl.state.stage == "won", actions.Open in done) == (leaves, not leaves)


@pytest.mark.parametrize(("round_number", "steps_in"), [(3, False), (12, True)])
def test_a_bot_at_last_stops_in_a_fire_that_is_longer_than_its_move(round_number, steps_in):
    crawl = Crawl("F" + "." * 20 + ">", options={"rules": "advanced"})
    crawl.state.floor = {crawl.at((column, 0)): "fire" for column in range(1, 20)}
    crawl.state.round, crawl.chance = round_number, Chance("fire")
    assert isinstance(step(crawl, crawl.hero().seat), actions.Walk | actions.Go) == steps_in
