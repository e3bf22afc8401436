"""D10, D11. The Gaming cards."""

from skullery.engine import joined, say, written
from skullery.engine.events import reading_time
from skullery.engine.words import with_article
from skullery.games.dungeon.content.pieces import Card
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import DrawnCard, Drew
from skullery.games.dungeon.rules import fighting, goals, harm, monster_attack
from skullery.games.dungeon.state import HeldAttack, Hero, Monster


def draw(context: Context, hero: Hero) -> Monster | None:
    """Carries out the next card. Returns the roaming monster, if it brought one."""
    crawl, cards = context.crawl, context.box.cards
    if len(crawl.drawn) == len(cards):
        crawl.drawn = []
        context.say("The Gaming cards are shuffled.", beat=0.6)
    # Picking from those that are left is a shuffle that never has to be saved, or kept secret.
    index = context.chance.pick("card", [each for each in range(len(cards)) if each not in crawl.drawn])
    crawl.drawn.append(index)
    card = cards[index]
    drawn = DrawnCard.of(card)
    text = joined([say("{hero} draws “{card}”.", hero=hero.name, card=drawn.title), drawn.text])
    context.events.append(Drew(hero.id, drawn, text=text, beat=reading_time(text)))
    _carry_out(context, hero, card)
    return _roam(context, hero) if card.roamer and hero.status == "standing" else None


def _carry_out(context: Context, hero: Hero, card: Card) -> None:
    if gold := max(card.gold, -hero.gold):
        goals.add_gold(hero, gold)
        if gold > 0:
            context.say("{hero} gets {gold} gold.", hero=hero.name, gold=gold, beat=0)
        else:
            context.say("{hero} loses {gold} gold.", hero=hero.name, gold=-gold, beat=0)
    if card.item:
        context.set_gear(hero, [*hero.gear, card.item])
        item = written(context.box.items[card.item].name)
        context.say("{hero} gets {item}.", hero=hero.name, item=item, beat=0)
    if card.boost:
        hero.boosts.append(card.boost)
        context.say("{hero} has {boost}.", hero=hero.name, boost=card.boost.described(), beat=0)
    harm.heal(context, hero, card.heal)
    if card.damage:
        harm.hurt(context, hero, card.damage)


def _roam(context: Context, hero: Hero) -> Monster | None:
    crawl, ground = context.crawl, context.ground
    square = ground.free_near(hero.square, crawl.occupied())
    if square is None:
        context.say("There is no room for a monster, so the card is discarded.")
        return None
    kind = context.chance.pick("roamer", context.quest.roamers)
    monster = context.new_monster(kind, square)
    name = with_article(context.box.monsters[kind].name)
    if not ground.adjacent(hero.square, square):
        context.introduce(monster, say("{monster} appears nearby!", monster=name))
        return monster
    context.introduce(monster, say("{monster} appears next to {hero}!", monster=name, hero=hero.name))
    if isinstance(blow := fighting.monster_blow(crawl, ground, context.box, monster, hero), fighting.Blow):
        if crawl.options.real_dice and crawl.gm_is_person:
            crawl.held = HeldAttack(monster.id, hero.id, dice=None)
        else:
            monster_attack.monster_attacks(context, monster, hero, blow, None)
    return monster
