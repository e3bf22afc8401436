"""Dungeon Crawl, as the contract suite plays it."""

from functools import cache

import yaml
from msgspec.structs import replace

from skullery.engine import Player, Setup
from skullery.games.dungeon import actions
from skullery.games.dungeon.content.model import Area, Door, Effect, Lurker, Trap, Treasure
from skullery.games.dungeon.content.squares import ROW, START, around
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.rules.board import path_to
from skullery.games.dungeon.state import Options
from skullery.library.checking import data_of
from tests.games.contract import Subject
from tests.games.dungeon.harness import read

MAP = """\
###############
#@..#k.o#.x.###
#..^+.1.L.2.$.c
#...#b.^#.B.###
##:###+########
##..o....^..>##"""
LEGEND = {
    "L": {"door": "locked", "key": "iron key"},
    "k": {"furniture": "chest", "treasure": {"key": "iron key", "items": ["healing-potion"]}},
}
ROOMS = [
    {"mark": "1", "name": "Hall", "text": "Dusty."},
    {"mark": "2", "note": "Shh", "treasure": {"gold": 9}},
]
AMBUSH = {"monster": "orc", "alarm": True}
GOALS = {
    "slay": {"B": {"monster": "orc", "life": 3, "goal": True}, "x": {"monster": "orc", "party": 3}},
    "fetch": {"B": {"furniture": "chest", "treasure": {"prize": "the Bell"}}, "x": AMBUSH},
    "rescue": {"B": {"captive": "Pip", "text": "Thanks!"}, "x": AMBUSH},
    "escape": {"B": {"monster": "orc", "treasure": {"gold": 3}}, "x": {"trap": "pit"}},
}
OTHER = Treasure(gold=77, text="Something else.")


@cache
def quest(kind, level):
    chase = {} if kind == "slay" else {"pursuit": {"monster": "orc", "every": 4}}
    goal = {"kind": kind, "text": "Do it"}
    game, mistakes = read(
        MAP, LEGEND | GOALS[kind], data_of(Dungeon), goal=goal, rooms=ROOMS, level=level, **chase
    )
    assert not mistakes
    return game


TRIGGERS = yaml.safe_load("""
- when: {see: hall}
  parley:
    who: Doorman
    text: Halt
    choices:
      - {label: Bribe, gold: 1, do: [leave: guard]}
      - {label: Wave it, needs: a pass, do: [weaken: guard]}
      - {label: Barge in, do: [set: rude, harm: 1]}
- {when: {use: lever}, do: [open: gate, set: pulled, say: Clunk., goal: Get to the vault]}
- {when: {step: plate}, repeat: true, do: [heal: 1]}
- {when: {rounds: 3, countdown: Tide}, if: [pulled], repeat: true, do: [flood: hall, arrive: thief]}
- {when: {enter: vault}, do: [win: Done.]}
""")


@cache
def quest_with_triggers():
    legend = {
        "L": {"door": "gate", "tag": "gate"},
        "k": {"furniture": "chest", "treasure": {"find": "a pass"}},
        "b": {"furniture": "lever", "tag": "lever", "use": "Pull"},
        "o": {"monster": "orc", "tag": "guard"},
        "x": {"monster": "goblin", "tag": "thief", "later": True, "seeks": "plate"},
        "B": {"ally": "dog", "name": "Rex"},
        "p": {"plate": "plate"},
    }
    fields = {
        "goal": {"kind": "special", "text": "Do it"},
        "rooms": [{"mark": "1", "tag": "hall"}, {"mark": "2", "tag": "vault"}],
        "finds": [{"name": "a pass", "keep": True}],
    }
    drawing = MAP.replace("#...#b", "#p.B#b").replace("#.B.#", "#...#")
    game, mistakes = read(drawing, legend, data_of(Dungeon), triggers=TRIGGERS, **fields)
    assert not mistakes
    return game


class DungeonSubject(Subject):
    games = 25
    advice_rate = 0.6
    audit_rate = 0.15

    def table(self, number, luck):
        seats = range(1, 2 + number % 5)
        players = [Player(seat, f"P{seat}", bot=luck.pick("bot", [None, None, "normal"])) for seat in seats]
        players.append(Player(8, "Gem", "gm", None if number % 3 == 0 else "normal"))
        game = quest(list(GOALS)[number % 4], 1 + luck.below("level", 3))
        game = quest_with_triggers() if number > 20 else game
        options = Options(real_dice=number % 2 == 0, hide_outlines=luck.happens("fog", 0.4))
        return game, Setup(
            replace(options, rules="advanced") if number % 7 in (2, 4, 5) else options, players
        )

    def is_id(self, holder, key):
        beside = {"key": "key_name", "keys": "key_names"}
        return key in ("tag", "seeks") or beside.get(key) in holder

    def fill_form(self, view, prompt, luck):
        if prompt.kind == "gm":
            return actions.Narrate("Somewhere, a door creaks.")
        walk = actions.Go if view.is_advanced else actions.Walk
        return walk(path_to(luck.pick("square", view.reach[0].ends), view.reach[0].came_from))

    def disguise_content(self, game, state, viewer, luck):
        """Other traps, secret rooms, monsters, treasure and texts, wherever the players cannot know."""
        if viewer == state.gm:
            return game
        quest, quest_index = game.content, game.quest_index
        searched = {kind: state.searched.get(kind, []) for kind in ("treasure", "doors", "traps")}

        def is_shown(square):
            return quest_index.area_at[square].id in state.shown

        def kept(treasure):
            return treasure if treasure and treasure.prize else OTHER

        def other_area(area):
            area = replace(area, note="Another note")
            area = area if area.id in state.shown else replace(area, name="Elsewhere", text="Otherwise.")
            return area if area.id in searched["treasure"] else replace(area, treasure=kept(area.treasure))

        board_squares = quest_index.board(state).ground.area_at.keys()
        known = {trap.square for trap in state.traps} | set(state.gone_traps)
        trodden = {square for hero in state.heroes for square in around(hero.square)} | state.occupied()
        if state.turn is None or state.is_advanced or len(state.standing()) < len(state.heroes):
            trodden |= board_squares  # the last walk is no longer on record
        else:
            trodden |= set(state.turn.entered)
        free = [
            s
            for s, area in quest_index.area_at.items()
            if area.id not in searched["traps"] and s not in trodden
        ]
        traps = [trap for trap in quest.traps if trap.square in known or trap.square not in free]
        on_board = {monster.origin for monster in state.monsters}
        lurkers = [
            replace(each, treasure=OTHER) if each.square in on_board else each
            for each in quest.lurkers
            if is_shown(each.square) or each.goal
        ]
        areas, doors = [other_area(area) for area in quest.areas], list(quest.doors)
        if quest_index.area_at[START].id not in searched["doors"]:
            vault = START - 2 * ROW
            areas.insert(0, Area((vault,), corridor=False, name="Vault"))
            doors.insert(0, Door(START - ROW, vault, secret=True))
            lurkers.insert(0, Lurker(vault, "orc"))
        if unknown := [square for square in free if square not in known]:
            traps.append(Trap(luck.pick("trap", unknown), "pit", 1))
        fixtures = [
            each if each.square in state.emptied else replace(each, treasure=kept(each.treasure))
            for each in quest.fixtures
            if is_shown(each.square) or (each.treasure and each.treasure.prize)
        ]
        secret = (Effect(say="Something else."), Effect(harm=2))
        triggers = [
            each if number in state.plot.fired else replace(each, do=each.do + secret, parley=None)
            for number, each in enumerate(quest.triggers)
        ]
        parts = {
            "triggers": triggers,
            "areas": areas,
            "doors": doors,
            "lurkers": lurkers,
            "traps": traps,
            "fixtures": fixtures,
        }
        return Dungeon(replace(quest, **{name: tuple(part) for name, part in parts.items()}))

    def disguise_state(self, game, state, viewer, luck):
        """Its only secrets are its flags: not even the order of the cards is settled."""
        if viewer != state.gm:
            state.plot.flags.append("another flag")

    def stray_actions(self, game, state, luck):
        square = luck.pick("square", [START - ROW, *game.quest_index.area_at, *game.quest_index.door_at])
        figure = luck.below("figure", 9) - 1
        return [
            *(kind(square) for kind in (actions.Open, actions.Disarm, actions.SearchObject, actions.Use)),
            *(
                kind(figure)
                for kind in (actions.Attack, actions.Hurl, actions.Mend, actions.Take, actions.Rest)
            ),
            *(kind(figure) for kind in (actions.HelpUp, actions.Cheer, actions.Jeer)),
            actions.Walk((square,)),
            actions.Go((square,), actions.Attack(figure)),
            actions.LineUp(actions.Go((), actions.Search("traps"))),
            actions.Skip(),
            actions.Reveal(square),
            actions.AddMonster(luck.pick("kind", ["orc", "unicorn"]), square),
            actions.SetLife(figure, luck.below("life", 4)),
            actions.SetGold(figure, 5),
            actions.SetStatus(figure, luck.pick("status", ["stunned", "shield", "taunted"]), figure % 3),
            actions.SetIntent(figure, luck.pick("move", ["attack", "charge", "moon"]), luck.below("prey", 3)),
            actions.MoveMonster(figure, (square,)),
            actions.Strike(figure, 0),
            actions.Give("moon", figure),
            actions.Hurry(),
            actions.Answer(figure),
            actions.Fire(figure),
            actions.Proceed(),
            actions.UsePower(luck.pick("power", ["moon", *state.heroes[0].powers]), square),
            actions.UsePower(luck.pick("power", list(game.content.box.powers)), square, (square,)),
            actions.PickPower(luck.pick("power", ["moon", *game.content.box.powers])),
            actions.Drink("moon"),
            actions.Buy("moon"),
            actions.Sell("moon"),
        ]


SUBJECT = DungeonSubject()
