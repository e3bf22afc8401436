"""S42. Arguments: the ways on a monster's card."""

from skullery.engine import Message, Refused, refuse_if, say, written
from skullery.engine.words import capital
from skullery.games.story.content.model import Way, abilities, approaches
from skullery.games.story.content.pieces import REACH
from skullery.games.story.content.shown import as_sentence, filled_in
from skullery.games.story.context import Anyone, Context, Situation
from skullery.games.story.rules.fighting import distances, harm, phases, turns
from skullery.games.story.rules.items import slots
from skullery.games.story.rules.plot import script
from skullery.games.story.state import Creature, Hero


def _has_worked(situation: Situation, foe: Creature, label: str) -> bool:
    """On any of its kind, since they were all listening."""
    fight = situation.tale.fight
    return fight is not None and (foe.card, label) in fight.argued


def open_ways(situation: Situation, foe: Creature) -> list[Way]:
    return [
        way
        for way in situation.card(foe).ways
        if not _has_worked(situation, foe, way.label)
        if script.holds(situation, way.when) and way.pay <= script.party_gold(situation)
    ]


def why_out_of_earshot(situation: Situation, hero: Hero, foe: Anyone) -> Message | None:
    """Talking is done face to face, at the end of one move."""
    return distances.why_out_of_reach(situation, hero, foe.at, REACH + int(distances.speed(situation, hero)))


def _way(situation: Situation, foe: Anyone, label: str) -> tuple[Creature, Way]:
    if isinstance(foe, Creature) and not foe.is_ally:
        if _has_worked(situation, foe, label):
            raise Refused(capital(say("{foe} has heard that one already.", foe=foe.name)))
        if way := next((each for each in open_ways(situation, foe) if each.label == label), None):
            return foe, way
    raise Refused(capital(say("{foe} will not fall for that.", foe=foe.name)))


def argue(context: Context, hero: Hero, figure: Anyone, label: str) -> None:
    tale = context.tale
    turns.require_turn(tale, hero)
    foe, way = _way(context, figure, label)
    refuse_if(why_out_of_earshot(context, hero, foe))
    turns.spend(tale, hero)
    tale.actor = hero.id
    if not distances.is_locked(context, hero):
        distances.close_in(context, hero, foe.at, distances.speed(context, hero))
    plan = as_sentence(way.label)
    context.say(
        "{name} turns to {foe}, with a plan: {label}", name=hero.name, foe=foe.name, label=plan, beat=0.8
    )
    attempt = say("{attempt}, against {foe}", attempt=written(way.label), foe=foe.name)
    settle(
        context, hero, foe, way, passed=not way.check or context.passes(hero, abilities(way.check), attempt)
    )


def settle(
    context: Context, hero: Hero, foe: Creature, way: Way, *, passed: bool, aloud: bool = True
) -> None:
    """Also for a player's own idea that turns out to be one of the ways."""
    tale = context.tale
    assert tale.fight is not None
    if not passed:
        stock = capital(say("{foe} is not impressed.", foe=foe.name))
        context.tell(filled_in(way.fail, hero.name) or stock, secret=not aloud)
        return
    slots.party_pays(context, hero, way.pay)
    tale.fight.argued.append((foe.card, way.label))
    if harm.bubbles_for(context, foe, 1) < foe.hp:
        stock = say("“Hmm,” says {foe}, who had not thought of it like that.", foe=foe.name)
        context.tell(filled_in(way.reply, hero.name) or stock, secret=not aloud)
        phases.foil(context, foe, hero, approaches(way.approach))
    harm.persuade(context, foe, 1, "talk", way.say if aloud else "")
