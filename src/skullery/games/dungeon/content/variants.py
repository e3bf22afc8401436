"""A quest as each set of rules plays it."""

from itertools import repeat
from operator import add
from typing import TypeVar

from msgspec.structs import replace

from skullery.games.dungeon.content.model import Area, Fixture, Lurker, Quest, Tuning
from skullery.games.dungeon.content.pieces import Box

GENTLE_LIFE, GENTLE_DICE = 4, 1  # D66: added to each hero's life, and taken from each monster's attack

_Holder = TypeVar("_Holder", Area, Fixture, Lurker)


def _without_find(holder: _Holder) -> _Holder:
    if holder.treasure is None or holder.treasure.find is None:
        return holder
    rest = replace(holder.treasure, find=None)
    return replace(holder, treasure=rest if rest.gold or rest.items or rest.key or rest.prize else None)


def under_basic_rules(quest: Quest) -> Quest:
    """The quest without its triggers, and with each gate as a plain door."""
    return replace(
        quest,
        areas=tuple(map(_without_find, quest.areas)),
        doors=tuple(replace(door, gate=False, open=False) if door.gate else door for door in quest.doors),
        lurkers=tuple(
            replace(_without_find(each), seeks=None)
            for each in quest.lurkers
            if each.rules != "advanced" and not each.later
        ),
        fixtures=tuple(
            replace(_without_find(each), use=None) for each in quest.fixtures if each.rules != "advanced"
        ),
        traps=tuple(each for each in quest.traps if each.rules != "advanced"),
        box=replace(quest.box, tactics={}, party=replace(quest.box.party, lone_life={})),
        tuning=Tuning(),
        finds=(),
        triggers=(),
        plates=(),
        helpers=(),
    )


def with_advanced_monsters(box: Box) -> Box:
    """D51. Each kind that has tactics, with the figures and habit that they give it."""
    monsters = dict(box.monsters)
    for name, tactics in box.tactics.items():
        kind, figures = monsters[name], {str(figure): n for figure, n in tactics.figures.items()}
        monsters[name] = replace(
            kind,
            habit=tactics.habit or kind.habit,
            trick=tactics.trick,
            shares=box.party.monster_life,
            more_dice=box.party.monster_dice,
            **figures,
        )
    return replace(box, monsters=monsters)


def _hardened(quest: Quest, lurker: Lurker) -> Lurker:
    """A life of its own that serves the basic rules too grows by as much as its kind's does."""
    tactics = quest.box.tactics.get(lurker.kind)
    if not (tactics and lurker.life) or "advanced" in (quest.rules, lurker.rules) or lurker.later:
        return lurker
    basic = quest.box.monsters[lurker.kind].life
    return replace(lurker, life=max(1, lurker.life + tactics.figures.get("life", basic) - basic))


def _tuned(box: Box, tuning: Tuning) -> Box:
    party, least = box.party, 1 - min(hero.levels[0].life for hero in box.heroes.values())
    party = replace(
        party,
        extra_life=tuple(max(least, life) for life in map(add, party.extra_life, tuning.hero_life)),
        monster_life=tuple(map(add, party.monster_life or repeat(100), tuning.monster_life)),
        monster_dice=tuple(map(add, party.monster_dice or repeat(0), tuning.monster_dice)),
    )
    return replace(box, party=party)


def made_gentle(quest: Quest) -> Quest:
    """D66. It takes effect under the advanced rules, as all tuning does."""
    usual = quest.tuning
    tuning = Tuning(
        hero_life=tuple(max(0, life) + GENTLE_LIFE for life in usual.hero_life),
        boss_life=tuple(min(0, life) for life in usual.boss_life),
        monster_life=tuple(min(0, share) for share in usual.monster_life),
        monster_dice=tuple(
            min(dice, -for_the_party) - GENTLE_DICE
            for dice, for_the_party in zip(
                usual.monster_dice, quest.box.party.monster_dice or repeat(0), strict=False
            )
        ),
    )
    return replace(quest, tuning=tuning)


def under_advanced_rules(quest: Quest) -> Quest:
    return replace(
        quest,
        areas=tuple(
            replace(each, text=each.advanced_text or each.text, note=each.advanced_note or each.note)
            for each in quest.areas
        ),
        doors=tuple(replace(door, key=None) if door.gate else door for door in quest.doors),
        lurkers=tuple(_hardened(quest, each) for each in quest.lurkers if each.rules != "basic"),
        fixtures=tuple(each for each in quest.fixtures if each.rules != "basic"),
        traps=tuple(each for each in quest.traps if each.rules != "basic"),
        box=with_advanced_monsters(_tuned(quest.box, quest.tuning)),
    )
