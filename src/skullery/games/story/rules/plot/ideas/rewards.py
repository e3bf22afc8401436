"""S51. What an idea that has worked leaves behind, where the adventure has not said."""

from skullery.engine import capital, say, written
from skullery.games.story.content.pieces import Bonus
from skullery.games.story.context import Context
from skullery.games.story.events import Shown
from skullery.games.story.rules.fighting import harm
from skullery.games.story.rules.items import slots
from skullery.games.story.rules.plot import script
from skullery.games.story.rules.plot.ideas.approaches import KIND
from skullery.games.story.rules.plot.ideas.fitting import Fit
from skullery.games.story.state import UNTIL_A_CHECK, Charm, Creature

BRIGHT_IDEA = Bonus(strength=3, wisdom=3, dexterity=3)
COMFORT = 2  # HP


def inspire(context: Context) -> None:
    for hero in context.tale.heroes:
        others = [charm for charm in hero.charms if charm.bonus != BRIGHT_IDEA]
        hero.charms = [*others, Charm(say("Bright idea"), BRIGHT_IDEA, UNTIL_A_CHECK)]


def give(context: Context, found: Fit) -> None:
    kind, is_kind = found.about and found.about.kind, found.approach in KIND
    if found.about and kind == "friend":
        if is_kind or found.approach == "magic":
            harm.heal(context, context.figure(found.about.figure), COMFORT)
    elif context.tale.fight or found.meaning.deed:  # to drink the sea is no search of the beach
        return
    elif found.approach == "look" or (found.approach == "sneak" and kind == "thing"):
        _turn_something_up(context)
    elif is_kind and kind in ("person", "animal"):
        _give_a_present(context, found)


def _turn_something_up(context: Context) -> None:
    tale, steps = context.tale, context.scene.search
    if tale.scene not in tale.searched and any(script.holds(context, step.when) for step in steps):
        tale.searched.append(tale.scene)
        script.run(context, steps)


def _give_a_present(context: Context, found: Fit) -> None:
    """The box's cheapest treat, once an act for each character."""
    own, hero, loot = context.tale.own_ideas, found.hero, context.box.loot
    treats = [
        name
        for name, token in loot.items()
        if token.kind == "potion" and token.magic and token.magic.heal and not token.cursed
    ]
    key = f"present/{context.tale.act}/{hero.id}"
    treat = min(treats, key=lambda name: loot[name].price, default=None)
    if found.about and treat and key not in own.spent and not slots.why_no_room(hero, loot[treat]):
        own.spent.append(key)
        context.tell(say("And look: a present for {name}, from {it}!", name=hero.name, it=found.about.name))
        slots.grant(context, hero, treat)


def win_over(context: Context, found: Fit, foe: Creature) -> None:
    """An adventure that names no `friend` still has one to make: a small monster, until the act ends."""
    tale, card, cards = context.tale, context.card(foe), context.adventure.monsters.values()
    if not foe.down or found.approach not in KIND or card.label or card.named:
        return
    if any(each.friend for each in cards) or any(context.card(each).label is None for each in tale.allies()):
        return
    name = say("the friendly {monster}", monster=written(card.name))
    friend = Creature(
        id=tale.take_id(),
        at=foe.at,
        card=foe.card,
        name=name,
        is_ally=True,
        hp=foe.max_hp,
        max_hp=foe.max_hp,
        resolve=foe.most_resolve,
        most_resolve=foe.most_resolve,
    )
    tale.creatures.append(friend)
    text = say("{monster} would much rather be on {name}’s side!", monster=foe.name, name=found.hero.name)
    context.events.append(Shown("figures", (friend.id,), text=capital(text), beat=1.8))
