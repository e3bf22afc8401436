"""What each viewer is shown. Every player knows the same; a person who is game master knows it all."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from skullery.engine import Message, Viewer, written, written_as
from skullery.games.dungeon import state
from skullery.games.dungeon.content.index import QuestIndex
from skullery.games.dungeon.content.model import (
    Captive,
    Fixture,
    Goal,
    Helper,
    Lurker,
    Plate,
    Quest,
    Scenery,
    Trap,
    Treasure,
)
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.powers import Patch
from skullery.games.dungeon.content.squares import Square
from skullery.games.dungeon.content.tactics import Tactics
from skullery.games.dungeon.rules import goals, hero_stats, monster_turn, moving, pace, shop
from skullery.games.dungeon.rules.board import Board
from skullery.games.dungeon.rules.odds import TO_PASS
from skullery.games.dungeon.rules.powers import picks
from skullery.games.dungeon.rules.triggers import allies
from skullery.games.dungeon.state import Crawl, FigureId, Hero, Monster, SearchKind
from skullery.games.dungeon.view import cautions, errands, prompts
from skullery.games.dungeon.view.aims import Aim, aims_of
from skullery.games.dungeon.view.foes import Foes, foes_of
from skullery.games.dungeon.view.plot import PlotView
from skullery.games.dungeon.view.translated import for_readers, inside_a_sentence
from skullery.games.dungeon.view.trigger_words import TriggerWords, words_for

Named = TypeVar("Named", Monster, state.Charge)


class Brief(Struct, frozen=True):
    title: Message
    level: int
    intro: Message
    goal: Goal
    charges: int  # how many prizes or captives the goal asks for
    box: Box
    to_pass: int = TO_PASS  # what a search test needs
    scenery: Scenery = "stone"


class Secrets(Struct, frozen=True):
    board: Board
    lurkers: tuple[Lurker, ...]
    traps: tuple[Trap, ...]
    captives: tuple[Captive, ...]
    area_treasure: dict[Square, Treasure]
    object_treasure: dict[Square, Treasure]
    notes: dict[Square, Message]  # by area
    lurker_life: dict[Square, int]  # of those that are there for this party
    triggers: list[TriggerWords]
    plates: list[Plate]
    helpers: list[Helper]
    tags: dict[Square, Message]  # of things


class Shop(Struct):
    stock: list[str]  # for a shopper, only what they can use
    resale: dict[str, int]  # what the shopper's gear would fetch
    pairs: list[list[str]] = []  # the powers that the shopper picks from, at each level


class Reach(Struct):
    figure: FigureId
    came_from: dict[Square, Square]  # follow it back to the figure for the path
    ends: list[Square]  # where the move may stop


class CrawlView(Struct):
    brief: Brief
    board: Board
    secrets: Secrets | None
    you: FigureId | None
    is_gm: bool
    stage: state.Stage
    round: int
    counted_round: int  # without those spent exploring at will
    heroes: list[Hero]
    monsters: list[Monster]
    turn: state.Turn | None  # while exploring, the viewer's own
    is_advanced: bool
    exploring: bool  # all the heroes move at once
    pressed: bool  # and yet a round waits for everyone
    bots_lead: bool
    moving: list[FigureId]  # the heroes who may act now
    plans: dict[FigureId, state.Plan]
    steps: list[int]  # each hero's in a fight, under the advanced rules
    waiting: list[FigureId]
    moved: list[FigureId]
    reach: list[Reach]  # for the figures that this viewer, if a person, may move now
    searched: dict[SearchKind, list[Square]]
    emptied: list[Square]
    traps: list[state.KnownTrap]
    gone_traps: list[Square]
    floor: dict[Square, Patch]
    foes: Foes | None
    aims: list[Aim]  # the ways in which this viewer can use a power now
    bots_only_strike: bool
    keys: list[str]
    key_names: list[Message]
    charges: list[state.Charge]
    alarm: bool
    told: state.Passage | None
    spoils: list[Message]
    may_hurry: bool
    cautions: list[cautions.Caution]  # for this viewer, if a person
    useless: list[str]  # the shop's items that would raise none of this shopper's figures
    shop: Shop | None
    search_notes: dict[SearchKind, Message]  # for the person whose turn it is
    short_names: dict[FigureId, Message]  # of the monsters that this viewer, if a person, has yet to play
    plot: PlotView | None  # None in a quest where nothing happens
    tactics: dict[str, Tactics]  # of the kinds of monster that are on the board


def brief_of(quest: Quest) -> Brief:
    box = replace(quest.box, tactics={})  # a third of it, and a phone needs only those of `CrawlView.tactics`
    title, intro, charges = written(quest.title), written(quest.intro), goals.charges_in(quest)
    return for_readers(Brief(title, quest.level, intro, quest.goal, charges, box, scenery=quest.scenery))


def short_name(quest: Quest, monster: Monster) -> Message:
    """With no article, for a button or a heading."""
    own = next((each.name for each in quest.lurkers if each.square == monster.origin), None)
    return (
        written_as(own.removeprefix("the "), own) if own else written(quest.box.monsters[monster.kind].name)
    )


def _for_sentences(named: list[Named]) -> list[Named]:
    return [
        each if (name := inside_a_sentence(each.name)) is each.name else replace(each, name=name)
        for each in named
    ]


def _shop(crawl: Crawl, quest: Quest, hero: Hero | None) -> Shop:
    stock = shop.stock(quest)
    if hero is None or hero.status != "shopping":
        return Shop(
            [name for name, item in stock.items() if crawl.is_advanced or not quest.box.is_advanced(item)], {}
        )
    usable = [name for name, item in stock.items() if hero_stats.can_use(hero.kind, item)]
    resale = {name: shop.resale(quest.box.items[name]) for name in hero.gear}
    return Shop(usable, resale, picks.pairs(quest.box, hero) if crawl.is_advanced else [])


def _useless(quest: Quest, hero: Hero) -> list[str]:
    return [name for name in shop.stock(quest) if cautions.adds_nothing(quest.box, hero, name)]


def _tags(quest: Quest) -> dict[Square, Message]:
    things: list[Lurker | Helper | Plate | Fixture] = [
        *quest.lurkers,
        *quest.helpers,
        *quest.plates,
        *quest.fixtures,
    ]
    doors = {door.doorway: written(door.tag) for door in quest.doors if door.tag}
    return doors | {each.square: written(each.tag) for each in things if each.tag}


def secrets_of(quest_index: QuestIndex, heroes: int) -> Secrets:
    quest, script = quest_index.quest, quest_index.script(heroes)
    secrets = Secrets(
        quest_index.whole_board,
        quest.lurkers,
        quest.traps,
        quest.captives,
        {area.id: area.treasure for area in quest.areas if area.treasure},
        {fixture.square: fixture.treasure for fixture in quest.fixtures if fixture.treasure},
        {area.id: written(area.note) for area in quest.areas if area.note},
        {
            each.square: quest.life_of(each.kind, heroes, each.life)
            for each in quest.lurkers
            if each.party <= heroes
        },
        [words_for(cue, quest.box) for cue in script.cues],
        script.plates,
        [replace(each, life=allies.life_of(quest.box, each)) for each in script.helpers],
        _tags(quest),
    )
    return for_readers(secrets)


def _cautions(crawl: Crawl, quest: Quest, board: Board, viewer: Viewer) -> list[cautions.Caution]:
    hero = crawl.hero_of(viewer)
    if viewer == crawl.gm and crawl.gm_is_person and crawl.stage != "shop":
        return list(cautions.for_the_game_master(crawl, quest))
    if hero and hero.is_person and hero.status == "shopping":
        return list(cautions.in_the_shop(quest, hero))
    if hero and hero.is_person and crawl.turn_of(hero):
        return list(cautions.in_the_pack(crawl, board.ground, quest.box, hero))
    return []


def view(
    crawl: Crawl,
    quest: Quest,
    board: Board,
    brief: Brief,
    tactics: dict[str, Tactics],
    secrets: Secrets | None,
    plot: PlotView | None,
    viewer: Viewer,
) -> CrawlView:
    hero, is_advanced = crawl.hero_of(viewer), crawl.is_advanced
    is_person = hero.is_person if hero else viewer == crawl.gm and crawl.gm_is_person
    search_notes, short_names, aims = {}, {}, []
    reach, turn = [], errands.turn_to_offer(crawl, hero) if hero else None
    if hero and turn:
        may_aim = hero.powers and turn.stage == "move" and not crawl.exploring
        way = moving.reach_of(crawl, board.ground, turn) if hero.is_person or may_aim else {}
        aims = aims_of(errands.as_if(crawl, turn), board.ground, quest.box, hero, way) if may_aim else []
        if hero.is_person:
            search_notes = prompts.search_notes(crawl, board.ground, hero, turn)
            reach = (
                [Reach(hero.id, way, moving.ends_in(crawl, hero, way))]
                if turn.left or crawl.exploring
                else []
            )
    elif secrets:
        short_names = {
            each.id: short_name(quest, each) for each in crawl.monsters if each.id in crawl.waiting
        }
        ways = {
            monster.id: monster_turn.reach(crawl, board.ground, quest.box, monster)
            for monster in crawl.monsters
            if monster.id in crawl.waiting and monster.id not in crawl.moved
        }
        taken = crawl.occupied()
        reach = [Reach(figure, way, [end for end in way if end not in taken]) for figure, way in ways.items()]
    return CrawlView(
        brief=brief,
        board=board,
        secrets=secrets,
        you=hero.id if hero else None,
        is_gm=viewer == crawl.gm,
        stage=crawl.stage,
        round=crawl.round,
        counted_round=crawl.counted_round,
        heroes=crawl.heroes,
        monsters=_for_sentences(crawl.monsters),
        turn=(hero and crawl.turn_of(hero)) or (None if crawl.exploring else crawl.turn),
        is_advanced=is_advanced,
        exploring=crawl.exploring,
        pressed=crawl.exploring and crawl.pressed,
        bots_lead=crawl.bots_lead,
        moving=[each.hero for each in crawl.open_turns()],
        plans=crawl.plans,
        steps=[moving.usual_steps(each) for each in crawl.heroes] if is_advanced else [],
        waiting=crawl.waiting,
        moved=crawl.moved,
        reach=reach,
        searched=crawl.searched,
        emptied=crawl.emptied,
        traps=crawl.traps,
        gone_traps=crawl.gone_traps,
        floor=crawl.floor,
        foes=foes_of(crawl, quest.box, secrets is not None),
        aims=aims,
        bots_only_strike=crawl.options.bots_only_strike,
        keys=crawl.keys,
        key_names=list(map(written, crawl.keys)),
        charges=_for_sentences(crawl.charges),
        alarm=crawl.alarm_round is not None,
        told=crawl.told,
        spoils=crawl.spoils,
        may_hurry=hero is not None and hero.is_person and pace.why_not_hurry(crawl) is None,
        cautions=_cautions(crawl, quest, board, viewer) if is_person else [],
        useless=_useless(quest, hero) if hero and is_person and hero.status == "shopping" else [],
        shop=_shop(crawl, quest, hero) if crawl.stage == "shop" else None,
        search_notes=search_notes,
        short_names=short_names,
        plot=plot,
        tactics={each.kind: tactics[each.kind] for each in crawl.monsters if each.kind in tactics},
    )
