"""D49. What some monsters do out of turn, and what they steal and call up. The fighting rules call this."""

from skullery.engine import capital, say, written
from skullery.engine.words import with_article
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.powers import Status
from skullery.games.dungeon.content.tactics import Move
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import Collapsed, LifeChanged
from skullery.games.dungeon.rules import goals
from skullery.games.dungeon.rules.powers import statuses
from skullery.games.dungeon.state import Crawl, Hero, Loot, Monster

PINCHED = 10  # gold


def will_get_up(box: Box, monster: Monster) -> bool:
    tactics = None if monster.spent else box.tactics.get(monster.kind)
    return tactics is not None and any(move.when == "collapsed" for move in tactics.moves.values())


def collapses(context: Context, monster: Monster) -> bool:
    """In place of being slain, if it is a kind that gets up again and has not yet."""
    if not will_get_up(context.box, monster):
        return False
    monster.life, monster.spent, monster.collapsed, monster.intent = 1, True, True, None
    context.crawl.waiting = [figure for figure in context.crawl.waiting if figure != monster.id]
    statuses.replace_all(context, monster, {})
    text = say("{monster} falls into a heap of bones, which twitches.", monster=monster.name)
    context.events.append(Collapsed(monster.id, text=capital(text), beat=1.1))
    return True


def flip(context: Context, monster: Monster) -> None:
    """After a push or a pull."""
    if (tactics := context.box.tactics.get(monster.kind)) and tactics.flips:
        context.say("{monster} is tipped on its back.", monster=monster.name, beat=0.4)
        statuses.spend(context, monster, "shield")
        statuses.give(context, monster, "stunned")


def _potion_of(box: Box, hero: Hero) -> str | None:
    return next((name for name in hero.gear if box.items[name].slot == "potion"), None)


def has_loot(box: Box, hero: Hero, move: Move) -> bool:
    return bool(hero.gold if move.steals == "gold" else _potion_of(box, hero))


def steal(context: Context, monster: Monster, hero: Hero, move: Move) -> None:
    if monster.loot or not has_loot(context.box, hero, move):
        return
    if move.steals == "potion" and (item := _potion_of(context.box, hero)):
        context.take_gear(hero, item)
        monster.loot, name = Loot(hero.id, item=item), written(context.box.items[item].name)
        context.say("{monster} snatches {hero}’s {item}!", monster=monster.name, hero=hero.name, item=name)
    else:
        monster.loot = Loot(hero.id, gold := min(hero.gold, PINCHED))
        goals.add_gold(hero, -gold)
        context.say(
            "{monster} pinches {gold} gold from {hero}!", monster=monster.name, hero=hero.name, gold=gold
        )


def drop_loot(context: Context, monster: Monster) -> None:
    if loot := monster.loot:
        hero, monster.loot = context.crawl.heroes[loot.hero], None
        if loot.item:
            context.set_gear(hero, [*hero.gear, loot.item])
            name = written(context.box.items[loot.item].name)
            context.say("{hero} gets the {item} back.", hero=hero.name, item=name, beat=0.6)
        else:
            goals.add_gold(hero, loot.gold)
            context.say("{hero} gets {gold} gold back.", hero=hero.name, gold=loot.gold, beat=0.6)


def has_a_point(crawl: Crawl, monster: Monster, move: Move) -> bool:
    """Of a move aimed at itself. A party of one or two faces one minion at a time, and a larger one two."""
    if move.summons:
        minions = sum(each.called and each.kind == move.summons for each in crawl.monsters)
        return minions < (2 if len(crawl.heroes) > 2 else 1)
    return not move.heal or monster.collapsed or monster.life < monster.most_life


def grant(context: Context, monster: Monster, gifts: dict[Status, int]) -> None:
    """A monster's shields do not pile up."""
    for status, amount in gifts.items():
        if (more := amount - (monster.statuses.get(status, 0) if status == "shield" else 0)) > 0:
            statuses.give(context, monster, status, more)


def heal(context: Context, monster: Monster, amount: int) -> None:
    if gained := min(amount, monster.most_life - monster.life):
        monster.life += gained
        text = say(
            "{monster} regains {gained, plural, one {# life point} other {# life points}}.",
            monster=monster.name,
            gained=gained,
        )
        context.events.append(LifeChanged(monster.id, gained, monster.life, text=capital(text), beat=1.0))


def bring_company(context: Context, monster: Monster, move: Move) -> None:
    """A newcomer carries no gold, and waits for the next round."""
    crawl, kind = context.crawl, monster.kind if move.splits else move.summons
    if kind is None or not has_a_point(crawl, monster, move):
        return
    monster.spent |= move.splits
    if (square := context.ground.free_near(monster.square, crawl.occupied())) is None:
        return
    other = context.new_monster(kind, square)
    other.called = True
    if move.splits:
        other.life, other.most_life, other.spent = monster.life, monster.life, True
        text = say("{monster} splits in two!", monster=monster.name)
    else:
        name = with_article(context.box.monsters[kind].name)
        text = say("{monster} calls up {minion}!", monster=monster.name, minion=name)
    context.introduce(other, text)
