"""All that is derived from a folio. None of it is saved, so none of it can go stale."""

from collections import Counter
from functools import cache, lru_cache

from skullery.engine import Message, say, written
from skullery.engine.dice import Die
from skullery.games.story.content import pieces
from skullery.games.story.content.model import TOP_LEVEL
from skullery.games.story.content.pieces import ABILITY_NAMES, REACH, Ability, Bonus, Box
from skullery.games.story.state import Figure, Folio, Hero
from skullery.games.story.view.shapes import Sum

D20, HP_DIE = Die(20), Die(4)
CRITICAL, EPIC_FAIL = D20.sides, 1
POINTS = 30
TO_HIT_BASE = 23
HP_A_LEVEL = 2
WISDOM_TO_CAST = 8
LEVEL_FOR_SPELLS = {1: 0, 2: 2, 3: 4}
GOLD_A_TOKEN = 100
BARE_HANDS = "d2"
ODD_WEAPON = "d6"
ODD_SHIELD = Bonus(arm=1)
FIELDS: dict[Ability, str] = {"STR": "strength", "WIS": "wisdom", "DEX": "dexterity"}


# Translators: where a number in a sum comes from: a monster's card, or the rule's starting figure.
CARD, BASE = say("Card"), say("Base")
_FIRST_HP, _BARE_HANDS = say("STR + d4"), say("Bare hands")


_token_name = lru_cache(256)(written)  # every view names the same few many times


def is_hit(roll: int, to_hit: int) -> bool:
    return roll == CRITICAL or (roll != EPIC_FAIL and roll >= to_hit)


@cache
def chance_to_hit(to_hit: int) -> float:
    return sum(is_hit(roll, to_hit) for roll in range(1, D20.sides + 1)) / D20.sides


def chance_to_pass(needed: int) -> float:
    return min(max(needed, 0), D20.sides) / D20.sides


def xp_for(level: int) -> int:
    return 50 * level * (level + 1)


def level_at(xp: int) -> int:
    return max(level for level in range(TOP_LEVEL + 1) if xp >= xp_for(level))


def spell_count(wisdom: int, level: int) -> int:
    return 0 if wisdom < WISDOM_TO_CAST else 1 + (wisdom - WISDOM_TO_CAST) // 3 + level // 2


def learnable(box: Box, folio: Folio) -> list[str]:
    if len(folio.spells) >= spell_count(folio.wisdom, folio.level):
        return []
    return [
        name
        for name, spell in box.spells.items()
        if name not in folio.spells and folio.level >= LEVEL_FOR_SPELLS[spell.level]
    ]


def raisable(folio: Folio) -> list[Ability]:
    return [each for each in FIELDS if score(folio, each) < pieces.TOP_SCORE] if folio.points else []


def can_level_up(folio: Folio) -> bool:
    return folio.points > 0 or len(folio.spells) < spell_count(folio.wisdom, folio.level)


def score(folio: Folio, ability: Ability) -> int:
    value: int = getattr(folio, FIELDS[ability])
    return value


def purse(folio: Folio) -> int:
    return folio.gold + GOLD_A_TOKEN * sum(held.token == pieces.GOLD_TOKEN for held in folio.slots.values())


def worn(box: Box, folio: Folio) -> list[tuple[Message | str, Bonus]]:
    """S20, S22. A token counts only where it belongs, and a buff only on such a token."""
    found: list[tuple[Message | str, Bonus]] = []
    for slot, held in folio.slots.items():
        token = box.loot[held.token]
        if token.wear == slot:
            if token.bonus:
                found.append((token.name, token.bonus))
            if held.buff and (buff := box.loot[held.buff]).bonus:
                found.append((buff.name, buff.bonus))
        elif held.odd == "shield" and slot == "off_hand":
            found.append((token.name, ODD_SHIELD))
    return found


def bonuses(box: Box, figure: Figure) -> list[tuple[Message | str, Bonus]]:
    found = worn(box, figure.folio) if isinstance(figure, Hero) else []
    for charm in figure.charms:
        found.append((charm.name, charm.bonus))
    return found


def max_hp_sources(box: Box, figure: Figure) -> Counter[str]:
    """What each of a character's tokens, or each of a creature's charms, adds to Max HP."""
    sources = Counter[str]()
    for name, bonus in worn(box, figure.folio) if isinstance(figure, Hero) else bonuses(box, figure):
        sources[str(name)] += bonus.max_hp
    return sources


def summed(
    box: Box, figure: Figure, field: str, *base: tuple[Message, int], sign: int = 1, least: int = 0
) -> Sum:
    # Every view asks for dozens of these, and plain loops are twice as quick.
    total, parts = 0, []
    for name, amount in base:
        if amount:
            total += amount
            parts.append((name, amount))
    for source, bonus in bonuses(box, figure):
        if amount := sign * getattr(bonus, field):
            total += amount
            parts.append((_token_name(source) if isinstance(source, str) else source, amount))
    return Sum(max(least, total), parts)


@cache
def level_named(level: int) -> Message:
    return say("Level {level}", level=level)


def max_hp(box: Box, hero: Hero) -> Sum:
    folio = hero.folio
    base = (_FIRST_HP, folio.first_hp), (level_named(folio.level), HP_A_LEVEL * folio.level)
    return summed(box, hero, "max_hp", *base, least=1)


def hp(hero: Hero, most: int) -> int:
    """S4. Losing Max HP knocks nobody out."""
    return 0 if hero.folio.down else max(1, most - hero.folio.wounds)


def to_hit(box: Box, hero: Hero) -> Sum:
    base = (BASE, TO_HIT_BASE), (ABILITY_NAMES["DEX"], -hero.folio.dexterity)
    return summed(box, hero, "att", *base, sign=-1, least=1)


def check_score(box: Box, hero: Hero, ability: Ability) -> Sum:
    return summed(box, hero, FIELDS[ability], (ABILITY_NAMES[ability], score(hero.folio, ability)))


def averaged(scores: list[int]) -> int:
    return sum(scores) // len(scores)


def needed(box: Box, hero: Hero, abilities: tuple[Ability, ...]) -> int:
    """S8. The most that the d20 may show."""
    return averaged([check_score(box, hero, ability).total for ability in abilities])


def weapon(box: Box, folio: Folio) -> tuple[Message, str, int]:
    """S17, S21. The name, damage and range of what is in the main hand."""
    if held := folio.slots.get("main_hand"):
        token = box.loot[held.token]
        if token.damage:
            return _token_name(token.name), token.damage, token.range
        if held.odd == "weapon":
            return _token_name(token.name), ODD_WEAPON, REACH
    return _BARE_HANDS, BARE_HANDS, REACH


def is_flying(box: Box, figure: Figure) -> bool:
    return any(bonus.flies for _, bonus in bonuses(box, figure))
