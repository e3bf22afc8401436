"""The actions that a screen asks about first: those that waste or lose something, or cannot be unseen."""

from collections.abc import Iterator

from msgspec import Struct

from skullery.engine import Message, capital, joined, listed, say, written
from skullery.games.dungeon import actions
from skullery.games.dungeon.content.model import Quest
from skullery.games.dungeon.content.pieces import Box, Item
from skullery.games.dungeon.rules import goals, hero_stats, searching, shop
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.rules.odds import chance_to_pass
from skullery.games.dungeon.state import Crawl, Hero, Sheet

FIGURES = ("attack", "far_attack", "defence", "far_defence", "move_bonus", "search")


class Caution(Struct):
    action: actions.Buy | actions.Sell | actions.Give | actions.Drink | actions.SetLife
    question: Message
    text: Message
    yes: Message


def _sheet_with(box: Box, hero: Hero, gear: list[str]) -> Sheet:
    return hero_stats.sheet_for(box, hero.kind, hero.level, gear, party_size=1)  # that bears on life alone


def adds_nothing(box: Box, hero: Hero, name: str) -> bool:
    if box.items[name].slot == "potion":
        return False
    after = _sheet_with(box, hero, [*hero.gear, name])
    return all(getattr(after, figure) <= getattr(hero.sheet, figure) for figure in FIGURES)


def _drawback_of_getting(box: Box, hero: Hero, name: str) -> Message | None:
    item, held = box.items[name], hero.sheet.weapon and box.items[hero.sheet.weapon]
    if not hero_stats.can_use(hero.kind, item):
        return say("The {hero} cannot use it.", hero=written(box.heroes[hero.kind].name))
    after = _sheet_with(box, hero, [*hero.gear, name])
    for other in (box.items[each] for each in hero.sheet.in_use if each not in after.in_use):
        if other.slot == "shield" and item.two_handed:
            return say(
                "It takes both hands, so {hero} could no longer use the {shield}.",
                hero=hero.name,
                shield=written(other.name),
            )
    if not adds_nothing(box, hero, name):
        return None
    weapon = written(held.name) if held and held.two_handed else None
    if weapon and item.slot == "shield":
        return say(
            "It would do nothing for {hero}, whose {weapon} takes both hands.", hero=hero.name, weapon=weapon
        )
    if weapon and after.weapon == name:
        return say(
            "It hits no harder than the {weapon}. It would only free a hand for a shield.", weapon=weapon
        )
    return say("It would do nothing for {hero}, whose gear is as good already.", hero=hero.name)


def _cost_of_losing(box: Box, hero: Hero, name: str) -> Message | None:
    gear = list(hero.gear)
    gear.remove(name)
    after = _sheet_with(box, hero, gear)
    falls = [
        say(
            "{figure, select, attack {your attack} far_attack {your attack from afar} "
            "defence {your defence} far_defence {your defence from afar} "
            "move_bonus {your bonus to moves} other {your bonus to searches}} falls from {before} to {after}",
            figure=figure,
            before=getattr(hero.sheet, figure),
            after=getattr(after, figure),
        )
        for figure in FIGURES
        if getattr(after, figure) < getattr(hero.sheet, figure)
    ]
    return say("You are using it. Without it, {falls}.", falls=listed(falls)) if falls else None


def in_the_shop(quest: Quest, hero: Hero) -> Iterator[Caution]:
    box, stock = quest.box, shop.stock(quest)
    for name, item in stock.items():
        if shop.why_not_buy(box, hero, name) is None and (text := _drawback_of_getting(box, hero, name)):
            question = say("Buy the {item}?", item=written(item.name))
            yield Caution(actions.Buy(name), question, text, say("Buy it anyway"))
    for name in dict.fromkeys(hero.gear):
        item = box.items[name]
        if name in stock:
            back = say("Buying it back costs {price} gold.", price=item.price)
        else:
            back = say("You cannot buy it back here.")
        text = joined([_cost_of_losing(box, hero, name), back])
        question = say("Sell the {item} for {gold} gold?", item=written(item.name), gold=shop.resale(item))
        yield Caution(actions.Sell(name), question, text, say("Sell it"))


def _waste_of_drinking(hero: Hero, potion: Item) -> Message | None:
    lost = hero.sheet.life - hero.life
    if 0 < lost * 2 <= potion.heal:
        return say(
            "It heals {heal, plural, one {# life point} other {# life points}}, and you have lost "
            "only {lost}.",
            heal=potion.heal,
            lost=lost,
        )
    if potion.boost and potion.boost.stat == "search" and chance_to_pass(searching.score_of(hero)) == 1:
        return say("It would do nothing: your next search test cannot fail.")
    return None


def in_the_pack(crawl: Crawl, ground: Ground, box: Box, hero: Hero) -> Iterator[Caution]:
    neighbours = [other for other in crawl.standing() if ground.adjacent(hero.square, other.square)]
    for name in dict.fromkeys(hero.gear):
        item = box.items[name]
        if waste := _waste_of_drinking(hero, item):
            question = say("Drink the {item}?", item=written(item.name))
            yield Caution(actions.Drink(name), question, waste, say("Drink it anyway"))
        for other in neighbours:
            costs = (_cost_of_losing(box, hero, name), _drawback_of_getting(box, other, name))
            if text := joined(costs):
                question = say("Give the {item} to {friend}?", item=written(item.name), friend=other.name)
                yield Caution(actions.Give(name, other.id), question, text, say("Give it anyway"))


def for_the_game_master(crawl: Crawl, quest: Quest) -> Iterator[Caution]:
    standing = crawl.standing()
    for hero in standing:
        text = say("With no life points, {hero} leaves the board.", hero=hero.name)
        if crawl.is_advanced:
            text = say("With no life points, {hero} is knocked down, and drops some gold.", hero=hero.name)
        yes = say("Fell {hero}", hero=hero.name)
        if len(standing) == 1:
            yes = say("End the quest")
            if any(other.status == "escaped" for other in crawl.heroes):
                text = say("{hero} is the last hero on the board, so the quest is won.", hero=hero.name)
            else:
                text = say("{hero} is the last hero on the board, so the quest is lost.", hero=hero.name)
        yield Caution(actions.SetLife(hero.id, 0), say("Fell {hero}?", hero=hero.name), text, yes)
    left = goals.monsters_to_slay(quest, len(crawl.heroes)) - crawl.goals_slain
    for monster in crawl.monsters:
        text = capital(
            say("{monster} dies, and the nearest hero gets what it carries.", monster=monster.name)
        )
        yes = say("Slay it")
        if monster.goal and left == 1:
            text, yes = say("That meets the goal, so the quest is won."), say("End the quest")
        yield Caution(actions.SetLife(monster.id, 0), say("Slay {monster}?", monster=monster.name), text, yes)
