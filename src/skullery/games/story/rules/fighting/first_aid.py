"""S19, S27, S48. An ally feeds a waking potion to a fallen character."""

from skullery.engine import Message, capital, refuse_if, say
from skullery.games.story.context import Anyone, Context, Situation
from skullery.games.story.rules.fighting import distances, turns
from skullery.games.story.rules.items import magic
from skullery.games.story.state import Creature, Held, Hero, Slot


def _carried(situation: Situation, ally: Creature) -> Held | None:
    return next((held for held in ally.carrying if situation.box.loot[held.token].wakes), None)


def _packed(situation: Situation, hero: Hero) -> Slot | None:
    return next((slot for slot, token in magic.potions_of(situation, hero).items() if token.wakes), None)


def why_not_revive(situation: Situation, ally: Creature, friend: Anyone) -> Message | None:
    if not ally.is_ally or ally.down or not isinstance(friend, Hero) or not friend.down:
        return say("Only an ally can do that, for a character who is unconscious.")
    if not (_carried(situation, ally) or _packed(situation, friend)):
        return capital(
            say("Neither {ally} nor {name} has a waking potion.", ally=ally.name, name=friend.name)
        )
    return distances.why_out_of_reach(situation, ally, friend.at, distances.charge_reach(situation, ally))


def patients(situation: Situation, ally: Creature) -> list[Hero]:
    return [
        hero for hero in situation.tale.party() if hero.down and not why_not_revive(situation, ally, hero)
    ]


def is_at_hand(situation: Situation) -> bool:
    return any(patients(situation, ally) for ally in situation.tale.allies())


def revive(context: Context, ally: Creature, friend: Anyone) -> None:
    turns.require_turn(context.tale, ally)
    refuse_if(why_not_revive(context, ally, friend))
    assert isinstance(friend, Hero)
    turns.spend(context.tale, ally)
    distances.close_in(context, ally, friend.at, distances.charge_feet(context, ally))
    if held := _carried(context, ally):
        ally.carrying.remove(held)
        potion = context.box.loot[held.token]
    else:
        slot = _packed(context, friend)
        assert slot is not None
        potion = magic.take_potion(context, friend, slot)
    text = say("{ally} holds {name}’s nose, and pours.", ally=ally.name, name=friend.name)
    context.announce(capital(text), beat=1.4)
    magic.drink(context, ally, potion, friend)


def tend(context: Context) -> None:
    """Outside a fight, each ally revives whoever it can, without being asked."""
    context.by_hand = False
    for ally in context.tale.allies():
        for friend in context.tale.party():
            if not why_not_revive(context, ally, friend):
                revive(context, ally, friend)
