"""D18, D24. A hero's figures, from kind, level and gear."""

from collections.abc import Callable

from skullery.engine.dice import parse_dice
from skullery.games.dungeon.content.pieces import Box, Item, Stat
from skullery.games.dungeon.state import Hero, Sheet

BARE_HANDS = 1


def can_use(kind: str, item: Item) -> bool:
    return not item.only or kind in item.only


def sheet_for(box: Box, kind: str, level: int, gear: list[str], party_size: int) -> Sheet:
    """Gear equips itself: the best of each sort counts, and each different trinket."""
    hero, items = box.heroes[kind], box.items
    figures, move = hero.levels[level - 1], parse_dice(hero.move)
    usable = [name for name in dict.fromkeys(gear) if can_use(kind, items[name])]

    def best(slot: str, worth: Callable[[Item], float]) -> str | None:
        names = [name for name in usable if items[name].slot == slot and worth(items[name]) > 0]
        return max(names, key=lambda name: worth(items[name]), default=None)

    weapon = best("weapon", lambda item: item.attack - item.two_handed / 2)
    far_weapon = best("weapon", lambda item: item.far_attack)
    slots = ("armour", "helm") if weapon and items[weapon].two_handed else ("armour", "helm", "shield")
    worn = [name for slot in slots if (name := best(slot, lambda item: 1 + item.defence + item.far_defence))]
    worn += [name for name in usable if items[name].slot == "trinket"]

    def added(figure: str) -> int:
        return sum(getattr(items[name], figure) for name in worn)

    return Sheet(
        life=figures.life + box.party.life_added(kind, party_size),
        move_dice=move.count,
        move_bonus=move.bonus + added("move"),
        attack=(items[weapon].attack if weapon else BARE_HANDS) + figures.attack + added("attack"),
        far_attack=items[far_weapon].far_attack + figures.attack + added("far_attack") if far_weapon else 0,
        defence=figures.defence + added("defence"),
        far_defence=figures.far_defence + added("far_defence"),
        search=figures.search + added("search"),
        weapon=weapon,
        far_weapon=far_weapon,
        in_use=list(dict.fromkeys(name for name in (weapon, far_weapon, *worn) if name)),
    )


def boosted(hero: Hero, stat: Stat) -> int:
    return sum(boost.amount for boost in hero.boosts if boost.stat == stat) if hero.boosts else 0


def spend_boosts(hero: Hero, stat: Stat) -> None:
    if hero.boosts:
        hero.boosts = [boost for boost in hero.boosts if boost.stat != stat]
