"""D24. What is for sale before a quest, and to whom."""

from skullery.engine import Message, Refused, refuse_if, refuse_unless, say, written
from skullery.games.dungeon.content.model import Quest
from skullery.games.dungeon.content.pieces import Box, Item
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import Traded
from skullery.games.dungeon.rules import goals, hero_stats
from skullery.games.dungeon.state import Hero


def stock(quest: Quest) -> dict[str, Item]:
    return {name: item for name, item in quest.box.items.items() if item.level and item.level <= quest.level}


def why_not_buy(box: Box, hero: Hero, name: str) -> Message | None:
    item = box.items[name]
    if not hero_stats.can_use(hero.kind, item):
        return say("The {hero} cannot use that.", hero=written(box.heroes[hero.kind].name))
    if item.slot != "potion" and name in hero.gear:
        return say("You already have one.")
    potions = sum(box.items[each].slot == "potion" for each in hero.gear)
    if item.slot == "potion" and potions >= box.party.most_potions:
        return say(
            "The shop sells nothing to drink to a hero who has "
            "{most_potions, plural, one {# potion} other {# potions}}.",
            most_potions=box.party.most_potions,
        )
    if item.price > hero.gold:
        return say("That costs {price} gold, and you have {gold}.", price=item.price, gold=hero.gold)
    return None


def resale(item: Item) -> int:
    return item.price // 2


def buy(context: Context, hero: Hero, name: str) -> None:
    if (item := stock(context.quest).get(name)) is None:
        raise Refused(say("The shop does not have that."))
    refuse_if(why_not_buy(context.box, hero, name))
    hero.gold -= item.price
    context.set_gear(hero, [*hero.gear, name])
    text = say(
        "{hero} buys: {item}, for {price} gold.", hero=hero.name, item=written(item.name), price=item.price
    )
    context.events.append(Traded(hero.id, name, text=text))


def sell(context: Context, hero: Hero, name: str) -> None:
    refuse_unless(name in hero.gear, say("You have no such item."))
    item = context.box.items[name]
    goals.add_gold(hero, resale(item))
    context.take_gear(hero, name)
    text = say(
        "{hero} sells: {item}, for {gold} gold.", hero=hero.name, item=written(item.name), gold=resale(item)
    )
    context.events.append(Traded(hero.id, name, text=text))
