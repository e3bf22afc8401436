"""S31, S35. Monsters and allies come onto the map, and a fight begins (S7)."""

from collections import Counter
from math import ceil

from skullery.engine import say, written
from skullery.engine.words import capital, listed, some
from skullery.games.story.content.model import Card
from skullery.games.story.content.shown import own_name
from skullery.games.story.context import Context
from skullery.games.story.events import Shown, Turned
from skullery.games.story.rules.fighting import distances
from skullery.games.story.state import Creature, Fight

MOST_CREATURES = 24
_LEAST_BOSS_RESOLVE = 3


def bring(context: Context, cards: tuple[str, ...], *, scripted: bool) -> None:
    tale, monsters = context.tale, context.adventure.monsters
    here = {creature.card for creature in tale.allies() if monsters[creature.card].label == "ally"}
    cards = tuple(name for name in cards if name not in here)[: MOST_CREATURES - len(tale.creatures)]
    if not cards:
        return
    if any(monsters[name].label != "ally" for name in cards):
        _start_fight(context, scripted=scripted)
    arrived = [_add(context, name) for name in cards]
    # A file adds monsters for larger parties in steps of their own, and they are announced together.
    last = context.events[-1] if context.events else None
    if isinstance(last, Shown) and not arrived[0].is_ally:
        earlier = [foe for foe in tale.foes() if foe.id in last.figures]
        arrived = earlier + arrived
        del context.events[len(context.events) - bool(earlier) :]
    counts = Counter(each.card for each in arrived).items()
    who = listed(
        own_name(monsters[name]) if monsters[name].named else some(n, monsters[name].name)
        for name, n in counts
    )
    joins = say("{names} {count, plural, one {joins} other {join}} the party.", names=who, count=len(cards))
    text = joins if arrived[0].is_ally else say("You face {monsters}!", monsters=who)
    context.events.append(Shown("figures", tuple(each.id for each in arrived), text=capital(text), beat=1.8))


def sway(card: Card) -> int:
    """S41. The bubbles that an argument or an idea fills, whatever the size of the party."""
    return ceil(card.hp / max(card.resolve, _LEAST_BOSS_RESOLVE * (card.label == "boss")))


def toughness(card: Card, heroes: int) -> tuple[int, int]:
    """Its HP against a party of that size, and how many arguments or ideas would use that up."""
    hp = card.hp + card.hp_per_hero * (heroes - 1)
    return hp, ceil(hp / sway(card))


def _give_number(creature: Creature, card: Card, number: int) -> None:
    # Translators: one of several monsters of a kind, as in "Goblin 2".
    creature.name, creature.number = (
        say("{monster} {number}", monster=written(card.name), number=number),
        number,
    )


def _add(context: Context, name: str) -> Creature:
    tale, card = context.tale, context.adventure.monsters[name]
    hp, resolve = toughness(card, len(tale.party()))
    creature = Creature(
        id=tale.take_id(),
        card=name,
        name=own_name(card) if card.named else say("the {monster}", monster=written(card.name)),
        is_ally=card.label == "ally",
        hp=hp,
        max_hp=hp,
        resolve=resolve,
        most_resolve=resolve,
    )
    if not card.named and (
        twins := [each for each in tale.creatures if each.card == name and each.is_ally == creature.is_ally]
    ):
        if not twins[0].number:
            _give_number(twins[0], card, 1)
        _give_number(creature, card, min(set(range(2, MOST_CREATURES + 2)) - {each.number for each in twins}))
    distances.set_down(context, creature, 0 if creature.is_ally else distances.MONSTERS_START_AT)
    tale.creatures.append(creature)
    return creature


def _start_fight(context: Context, *, scripted: bool) -> None:
    tale = context.tale
    if tale.fight:
        tale.fight.scripted |= scripted
        return
    tale.fights += 1
    tale.fight, tale.check = Fight(tale.fights, scripted), None
    context.new_moment()
    for figure in tale.figures():
        if not distances.here(context).holds(figure.at):
            distances.set_down(context, figure)
    context.events.append(Turned("fight"))
