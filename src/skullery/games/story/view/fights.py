"""What a fight shows: the cards, whose turn it is, and the special moves that are coming."""

from skullery.engine import written
from skullery.games.story.content.approaches import SIGNS
from skullery.games.story.content.model import abilities, approaches
from skullery.games.story.context import Situation
from skullery.games.story.rules.fighting import arrivals, phases, signatures, talking, turns
from skullery.games.story.state import Creature, Hero
from skullery.games.story.view import shapes


def card(situation: Situation, creature: Creature) -> shapes.CardView:
    own = situation.card(creature)
    ways = [
        shapes.WayView(way.label, abilities(way.check), way.pay, approaches(way.approach))
        for way in talking.open_ways(situation, creature)
    ]
    return shapes.CardView(
        written(own.name),
        phases.icon(own, creature.phase),
        written(own.text),
        *(own.to_hit, own.damage, own.arm, own.speed, own.range, own.pounds),
        own.label,
        ways,
        sway=arrivals.sway(own),
        phases=phases.count(own),
        phase_title=phases.title(own, creature.phase) if creature.phase else None,
    )


def _threat(situation: Situation, boss: Creature) -> shapes.ThreatView | None:
    threat = phases.threat_of(situation, boss)
    if threat is None or (move := phases.big_move(situation, boss, threat.phase)) is None:
        return None
    aimed = [hero.id for hero in phases.in_its_path(situation, threat)]
    foils = set(move.foiled_by)
    ways = [way.label for way in talking.open_ways(situation, boss) if foils & set(approaches(way.approach))]
    heroes = [hero.id for hero in situation.tale.awake() if signatures.of(hero).approach in foils]
    signs = [shapes.FoilView(SIGNS[each].name, SIGNS[each].icon) for each in move.foiled_by]
    return shapes.ThreatView(boss.id, move.name, move.icon, aimed, move.foiled_by, signs, ways, heroes)


def fight(situation: Situation) -> shapes.FightView | None:
    tale = situation.tale
    if tale.fight is None:
        return None
    due = [each.id for each in turns.due(tale)]
    threats = [threat for foe in tale.foes() if (threat := _threat(situation, foe))]
    return shapes.FightView(tale.fight.round, tale.fight.acted, due, tale.fight.initiative, threats)


def signature(situation: Situation, hero: Hero) -> shapes.SignatureView:
    move = signatures.of(hero)
    return shapes.SignatureView(
        move.name,
        move.icon,
        signatures.effect(hero),
        move.approach,
        signatures.bubbles(hero),
        signatures.is_for_all(hero),
        signatures.is_spent(situation, hero),
    )
