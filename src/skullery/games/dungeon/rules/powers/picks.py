"""D33, D34. Which powers a hero has, and the pick at each level."""

from skullery.engine import Refused, say, written
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.state import Hero


def pairs(box: Box, hero: Hero) -> list[list[str]]:
    """What there is to pick from, at each level from 2 to the hero's own."""
    by_level: dict[int, list[str]] = {}
    for name, power in box.powers.items():
        if power.hero == hero.kind and 1 < power.level <= hero.level:
            by_level.setdefault(power.level, []).append(name)
    return [by_level[level] for level in sorted(by_level)]


def still_open(box: Box, hero: Hero) -> list[list[str]]:
    return [pair for pair in pairs(box, hero) if not any(name in hero.picks for name in pair)]


def known(box: Box, hero: Hero) -> list[str]:
    return [
        name
        for name, power in box.powers.items()
        if power.hero == hero.kind
        and (power.level == 1 or (name in hero.picks and power.level <= hero.level))
    ]


def pick(context: Context, hero: Hero, name: str) -> None:
    """It takes the place of the other of its level, so every pick can be changed in any shop."""
    if not context.crawl.is_advanced:
        raise Refused(say("Powers belong to the advanced rules."))
    pair = next((pair for pair in pairs(context.box, hero) if name in pair), None)
    if pair is None:
        raise Refused(say("That is not a power that you can pick."))
    hero.picks = [each for each in hero.picks if each not in pair] + [name]
    hero.powers = known(context.box, hero)
    context.say(
        "{hero} learns {power}.", hero=hero.name, power=written(context.box.powers[name].name), beat=0
    )


def fill(context: Context, hero: Hero) -> None:
    """Nobody sets out a power short."""
    if context.crawl.is_advanced:
        for pair in still_open(context.box, hero):
            pick(context, hero, pair[0])
