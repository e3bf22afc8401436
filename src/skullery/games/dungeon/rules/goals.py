"""Treasure, prizes and captives, the way out, and what wins or loses a quest (D22)."""

from skullery.engine import Message, joined, listed, say, written
from skullery.engine.events import reading_time
from skullery.games.dungeon.content.model import MOST_GOLD, Quest, Treasure
from skullery.games.dungeon.context import Context, as_now
from skullery.games.dungeon.events import Found, Left, Shown
from skullery.games.dungeon.rules import revealing
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.state import Charge, Crawl, Hero


def add_gold(hero: Hero, gold: int) -> None:
    hero.gold = max(0, min(MOST_GOLD, hero.gold + gold))


def gain(context: Context, hero: Hero, treasure: Treasure) -> None:
    crawl = context.crawl
    add_gold(hero, treasure.gold)
    context.set_gear(hero, hero.gear + list(treasure.items))
    haul = [say("{gold} gold", gold=treasure.gold)] if treasure.gold else []
    haul += [written(context.box.items[item].name) for item in treasure.items]
    if treasure.key:
        crawl.keys += [treasure.key] * (treasure.key not in crawl.keys)
        haul.append(revealing.key_name(treasure.key))
    if treasure.find:
        crawl.plot.flags += [treasure.find] * (treasure.find not in crawl.plot.flags)
        haul.append(written(treasure.find))
    if treasure.find or treasure.key or treasure.prize:
        crawl.plot.tried = []
    if treasure.prize:
        haul.append(written(treasure.prize))
    gets = say("{hero} gets {things}.", hero=hero.name, things=listed(haul)) if haul else None
    text = joined([written(treasure.text.strip()), gets]) or say("There is nothing here of any worth.")
    context.events.append(
        Found("treasure", (), treasure.gold, treasure.items, text=text, beat=reading_time(text))
    )
    if treasure.prize:
        crawl.charges.append(Charge(len(crawl.charges), written(treasure.prize), False, None, hero.id))
        _raise_alarm(context)
        arrive(context, hero)


def why_not_take(crawl: Crawl, ground: Ground, hero: Hero, charge: Charge) -> Message | None:
    if charge.square is None:
        return say("{name} is already in safe hands.", name=charge.name)
    if charge.square != hero.square and not ground.adjacent(hero.square, charge.square):
        return say("Stand next to {name} first.", name=charge.name)
    area = ground.area_at[charge.square]
    if charge.is_captive and any(ground.area_at[monster.square] is area for monster in crawl.monsters):
        return say("{name} dares not move while there is a monster here.", name=charge.name)
    return None


def take(context: Context, hero: Hero, charge: Charge) -> None:
    captives = (each for each in context.quest.captives if each.square == charge.square)
    captive = next((each for each in captives if each.name == str(charge.name)), None)
    charge.square, charge.carrier = None, hero.id
    if charge.is_captive:
        context.say("{captive} follows {hero}.", captive=charge.name, hero=hero.name)
    else:
        context.say("{hero} takes {prize}.", hero=hero.name, prize=charge.name)
    if captive:
        context.tell(charge.name, written(captive.text.strip()))
    _raise_alarm(context)
    arrive(context, hero)


def _raise_alarm(context: Context) -> None:
    crawl = context.crawl
    if crawl.alarm_round is not None:
        return
    crawl.alarm_round = crawl.round
    context.tell(say("Alarm!"), written(context.quest.alarm))
    lurkers = [
        lurker for area in crawl.shown for lurker in context.quest_index.lurkers_of[area] if lurker.alarm
    ]
    if monsters := revealing.set_on_board(context, lurkers):
        text = say("Out rush your foes: {monsters}.", monsters=revealing.names_of(context, monsters))
        context.events.append(Shown([], [as_now(each) for each in monsters], text=text, beat=1.6))


def arrive(context: Context, hero: Hero) -> None:
    """On the way out, a hero delivers or escapes. With no way out, a prize is safe once it is found."""
    quest = context.quest
    if hero.square not in quest.exits and (quest.exits or quest.goal.kind != "fetch"):
        return
    for charge in context.crawl.charges:
        if charge.carrier == hero.id:
            charge.carrier, charge.safe = None, True
            context.say("{name} is safe!", name=charge.name, beat=1.6)
    if quest.goal.kind == "escape":
        hero.status = "escaped"
        context.events.append(Left(hero.id, "escaped", text=say("{hero} is out!", hero=hero.name), beat=1.6))


def charges_in(quest: Quest) -> int:
    return len(quest.captives) + sum(bool(each.prize) for each in quest.treasures())


def monsters_to_slay(quest: Quest, party_size: int) -> int:
    return sum(lurker.goal and lurker.party <= party_size for lurker in quest.lurkers)


def is_met(context: Context) -> bool:
    crawl, quest = context.crawl, context.quest
    if crawl.plot.ending or (crawl.plot.parleys and crawl.standing()):  # last words come first
        return crawl.plot.ending is not None and crawl.plot.ending.won
    match quest.goal.kind:
        case "special":
            return False
        case "slay":
            return crawl.goals_slain > 0 and crawl.goals_slain >= monsters_to_slay(quest, len(crawl.heroes))
        case "escape":
            return not crawl.standing() and any(hero.status == "escaped" for hero in crawl.heroes)
    safe = sum(charge.safe for charge in crawl.charges)
    return safe > 0 and safe == charges_in(quest)
