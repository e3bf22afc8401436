"""Bosses' phases and signature moves, as the rules work them out, for the print page."""

from msgspec import Struct
from msgspec.structs import replace

from skullery.engine import Message, written
from skullery.games.story.content.index import AdventureIndex
from skullery.games.story.content.pieces import NAME_BLANK, Approach
from skullery.games.story.content.shown import filled_in
from skullery.games.story.context import Situation
from skullery.games.story.rules.fighting import phases, signatures
from skullery.games.story.state import Creature, Folio, Hero, Options, Tale


class PrintedPhase(Struct):
    title: Message
    say: Message
    special: phases.BigMove | None


class PrintedSignature(Struct):
    name: Message
    icon: str
    effect: Message
    approach: Approach


def phases_of(adventure_index: AdventureIndex, name: str) -> list[PrintedPhase]:
    """The card's own phases, or the stock ones of a boss that has none."""
    card = adventure_index.adventure.monsters[name]
    situation = Situation(adventure_index, Tale(Options(), 0, {}, [], {}))
    boss = Creature(
        id=0, card=name, name=written(card.name), is_ally=False, hp=1, max_hp=1, resolve=1, most_resolve=1
    )
    printed = []
    for phase in range(1, phases.count(card) + 1):
        move = phases.big_move(situation, boss, phase, NAME_BLANK)
        opening = filled_in(card.phases[phase - 1].say if card.phases else "", NAME_BLANK)
        printed.append(PrintedPhase(phases.title(card, phase), opening, move))
    return printed


def signature_of(sheet: Folio) -> PrintedSignature:
    hero = Hero(id=0, seat=0, record="", folio=sheet)
    move = signatures.of(hero)
    return PrintedSignature(move.name, move.icon, signatures.effect(hero), move.approach)


def signatures_by_tribe(sheet: Folio, tribes: list[str]) -> dict[str, PrintedSignature]:
    """At level 0."""
    return {tribe: signature_of(replace(sheet, tribe=tribe, level=0)) for tribe in tribes}
