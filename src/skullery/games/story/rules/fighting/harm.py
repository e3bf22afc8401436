"""S4, S18, S19. HP lost and won, and monsters that leave the map."""

from itertools import groupby
from math import ceil
from typing import Literal

from skullery.engine import NOTHING, Message, capital, joined, say
from skullery.games.story.content.model import names
from skullery.games.story.content.pieces import Approach
from skullery.games.story.content.shown import filled_in
from skullery.games.story.context import Anyone, Context, Situation
from skullery.games.story.events import HpChanged, Left
from skullery.games.story.rules.fighting import arrivals, phases
from skullery.games.story.rules.heroes import folio
from skullery.games.story.rules.items import slots
from skullery.games.story.rules.plot.ideas.approaches import KIND
from skullery.games.story.state import UNTIL_A_CHECK, Creature, Fill, Held, Hero


def follow_max_hp(context: Context, figure: Anyone) -> None:
    """S4. Squares HP with whatever this action has so far done to Max HP.

    HP changes by as much, but not to 0. What a token spares someone, it keeps back when it is next worn.
    """
    now = folio.max_hp_sources(context.box, figure)
    before, context.max_hp_sources[figure.id] = context.max_hp_sources.get(figure.id, now), now
    if figure.down:
        return
    if isinstance(figure, Creature):
        figure.hp = max(1, min(context.max_hp(figure), figure.hp + now.total() - before.total()))
        return
    for name in now - before:
        figure.folio.wounds += figure.spared.pop(name, 0)
    spared = max(0, figure.folio.wounds - (context.max_hp(figure) - 1))
    figure.folio.wounds -= spared
    for name, lost in (before - now).items():
        if share := min(spared, lost):
            figure.spared[name], spared = figure.spared.get(name, 0) + share, spared - share


def _colour_bubbles(context: Context, creature: Creature, hp: int, by: Fill) -> None:
    """S18. Healing empties the latest ones."""
    bubbles: list[Fill] = [kind for kind, run in creature.filled for _ in range(run)]
    lost = creature.hp - hp
    bubbles = bubbles + [by] * lost if lost >= 0 else bubbles[:lost]
    creature.filled = [(kind, len(list(run))) for kind, run in groupby(bubbles)]
    needed = ceil(hp / arrivals.sway(context.card(creature)))
    creature.hp, creature.resolve = hp, min(needed, creature.resolve) if lost >= 0 else needed


def _set_hp(context: Context, figure: Anyone, hp: int, by: Fill = "hit") -> None:
    most = context.max_hp(figure)
    if isinstance(figure, Creature):
        _colour_bubbles(context, figure, min(most, hp), by)
        return
    figure.folio.down, figure.folio.wounds = hp == 0, max(0, most - hp)
    if not 0 < hp < most:
        figure.spared = {}


def _end_charms(figure: Anyone) -> None:
    """Ends all but a good idea's bonus, which is the whole party's until the next check."""
    figure.charms = [charm for charm in figure.charms if charm.turns == UNTIL_A_CHECK]


def rest(context: Context, figure: Anyone) -> None:
    _end_charms(figure)
    follow_max_hp(context, figure)
    _set_hp(context, figure, context.max_hp(figure))


def _lose(context: Context, figure: Anyone, lost: int, text: Message, by: Fill) -> None:
    fight, is_foe = context.tale.fight, isinstance(figure, Creature) and not figure.is_ally
    _set_hp(context, figure, context.hp(figure) - lost, by)
    changed = HpChanged(figure.id, -lost, context.hp(figure), by if is_foe else None, text=text, beat=1.4)
    context.events.append(changed)
    if lost and fight:
        fight.last_hurt, fight.filled = fight.round, fight.filled + lost * is_foe


def hurt(context: Context, figure: Anyone, amount: int, text: Message = NOTHING, by: Fill = "hit") -> None:
    follow_max_hp(context, figure)
    lost = min(amount, context.hp(figure))
    _lose(context, figure, lost, capital(text or say("{name} loses {hp} HP.", name=figure.name, hp=lost)), by)
    if not (lost and figure.down):
        return
    beaten = context.card(figure).beaten if isinstance(figure, Creature) else ""
    last_words = filled_in(beaten, context.actor.name)
    if isinstance(figure, Creature) and not figure.is_ally:
        leave(context, figure, "beaten", last_words or say("{name} is beaten!", name=figure.name))
    else:
        figure.stunned = 0
        _end_charms(figure)
        context.announce(joined([say("{name} is knocked out!", name=figure.name), last_words]), beat=1.5)


def heal(context: Context, figure: Anyone, amount: int) -> None:
    if figure.down:
        return
    follow_max_hp(context, figure)
    before = context.hp(figure)
    _set_hp(context, figure, before + amount)
    if gained := context.hp(figure) - before:
        text = capital(say("{name} regains {hp} HP.", name=figure.name, hp=gained))
        context.events.append(HpChanged(figure.id, gained, before + gained, text=text, beat=1.0))


def wake(context: Context, figure: Anyone, hp: int | None = None) -> None:
    follow_max_hp(context, figure)
    most = context.max_hp(figure)
    hp = min(most, hp or (most + 1) // 2)
    _set_hp(context, figure, hp)
    text = capital(say("{name} wakes with {hp} HP.", name=figure.name, hp=hp))
    context.events.append(HpChanged(figure.id, hp, hp, text=text, beat=1.2))


def leave(
    context: Context, creature: Creature, how: Literal["beaten", "talked", "gone"], text: Message
) -> None:
    """A monster that is talked round yields as much as one that is beaten."""
    tale, card = context.tale, context.card(creature)
    tale.creatures.remove(creature)
    context.events.append(Left(creature.id, how, text=capital(text), beat=1.8 if text else 0.3))
    spoils = [Held(token) for token in names(card.loot)] if how != "gone" else []
    for held in creature.carrying + spoils:
        slots.put_down(context, held, creature.at).in_the_fray = tale.fight is not None
        context.say("Left on the ground: {token}.", token=slots.name_of(context.box, held), beat=0.6)
    if tale.fight and how != "gone":
        tale.fight.boss_gone |= card.label == "boss"
        tale.fight.gold += card.gold
        tale.fight.felled += how == "beaten"
        tale.fight.boss_talked |= how == "talked" and card.label == "boss"


def bubbles_for(situation: Situation, foe: Creature, steps: int) -> int:
    """S41. That many arguments' worth. A save of format 1 may have lost resolve, and no HP with it."""
    each = max(arrivals.sway(situation.card(foe)), ceil(foe.hp / max(1, foe.resolve)))
    return min(foe.hp, steps * each)


def persuade(
    context: Context,
    foe: Creature,
    steps: int,
    by: Fill,
    last_words: str = "",
    how: Literal["beaten", "talked"] = "talked",
) -> None:
    """S41. Fills a monster's bubbles with no blow, so armour is no help."""
    follow_max_hp(context, foe)
    amount, resolve = bubbles_for(context, foe, steps), foe.resolve - steps
    text = say("That fills {n, plural, one {# bubble} other {# bubbles}}.", n=amount)
    if amount < foe.hp and not foe.off_guard:
        foe.off_guard = True
        text = joined([text, capital(say("{name} is off guard!", name=foe.name))])
    _lose(context, foe, amount, text, by)
    foe.resolve = min(foe.resolve, max(0, resolve))
    if (fight := context.tale.fight) and how == "talked":
        fight.persuaded += amount
    if foe.down:
        context.narrate(last_words or context.card(foe).gives_up)
        leave(context, foe, how, say("{name} has had enough of fighting.", name=foe.name))


def wear_down(
    context: Context,
    foe: Creature,
    hero: Hero,
    approach: Approach | None,
    *,
    strong: bool = False,
    last_words: str = "",
) -> None:
    """An idea has worked on a monster."""
    context.tale.actor, steps = hero.id, 1 + strong
    if strong:
        context.announce(capital(say("{name} cannot stand that. It counts double!", name=foe.name)))
    if approach and bubbles_for(context, foe, steps) < foe.hp:
        phases.foil(context, foe, hero, (approach,))
    persuade(context, foe, steps, "idea", last_words, "beaten" if approach == "force" else "talked")
    if foe.down and approach in KIND and (friend := context.card(foe).friend):
        arrivals.bring(context, (friend,), scripted=False)
