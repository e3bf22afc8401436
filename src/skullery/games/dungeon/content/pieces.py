"""What is in the box, and is shared by all quests: heroes, monsters, items, cards, traps and furniture."""

from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from skullery.engine import NOTHING, Message, capital, say, written
from skullery.engine.words import signed, with_commas
from skullery.games.dungeon.content.powers import Power
from skullery.games.dungeon.content.tactics import Habit, Tactics, Trick
from skullery.games.dungeon.info import INFO

MOST_HEROES = INFO.most_players
TOP_LEVEL = 5

Stat: TypeAlias = Literal["move", "attack", "defence", "search"]
Knack: TypeAlias = Literal["guard", "backstab", "aim", "mend", "flask", "stubborn", "ward"]
Slot: TypeAlias = Literal["weapon", "armour", "shield", "helm", "trinket", "potion"]


class Piece(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Boost(Piece, frozen=True):
    """Changes the next roll of one kind, and is then gone."""

    stat: Stat
    amount: int

    def described(self) -> Message:
        amount, count = signed(self.amount), abs(self.amount)
        match self.stat:
            case "move":
                return say("{amount} to the next move", amount=amount)
            case "search":
                return say("{amount} to the next search test", amount=amount)
            case "attack":
                return say(
                    "{amount} {count, plural, one {die} other {dice}} in the next attack",
                    amount=amount,
                    count=count,
                )
        return say(
            "{amount} {count, plural, one {die} other {dice}} in the next defence", amount=amount, count=count
        )


class HeroLevel(Piece, frozen=True):
    life: int
    defence: int
    far_defence: int
    search: int
    attack: int = 0  # dice added to any weapon
    uses: int = 0  # of the knack, each quest


class HeroKind(Piece, frozen=True):
    name: str
    icon: str
    colour: str
    blurb: str
    move: str
    knack: Knack
    knack_text: str
    gear: tuple[str, ...]
    levels: tuple[HeroLevel, ...]
    advanced: bool = False  # only under the advanced rules


class MonsterKind(Piece, frozen=True):
    name: str
    icon: str
    blurb: str
    level: int
    life: int
    move: int
    attack: int
    defence: int
    far_defence: int
    habit: Habit
    gold: int
    far_attack: int = 0
    life_per_hero: int = 0  # added for each hero after the first
    trick: Trick | None = None
    minion: str | None = None  # what it summons
    shares: tuple[int, ...] = ()  # `Party.monster_life`, under the advanced rules
    more_dice: tuple[int, ...] = ()  # `Party.monster_dice`, likewise

    def called(self) -> Message:
        # Translators: a monster of some kind, as a sentence names it.
        return say("the {monster}", monster=written(self.name))

    def dice_against(self, heroes: int, is_far: bool) -> int:
        dice = (is_far and self.far_attack) or self.attack
        return max(1, dice + self.more_dice[heroes - 1]) if self.more_dice else dice

    def life_against(self, heroes: int, own_life: int | None = None) -> int:
        if self.shares and not (own_life or self.life_per_hero):
            return max(1, (self.life * self.shares[heroes - 1] + 50) // 100)
        return (own_life or self.life) + self.life_per_hero * (heroes - 1)


class Item(Piece, frozen=True, omit_defaults=True):
    """A weapon's dice replace bare hands. Anything else adds its figures to the sheet."""

    name: str
    icon: str
    slot: Slot
    price: int
    text: str
    level: int | None = None  # the quest level from which the shop has it; None is never
    only: tuple[str, ...] = ()  # the heroes who can use it; empty is all
    two_handed: bool = False
    attack: int = 0
    far_attack: int = 0
    defence: int = 0
    far_defence: int = 0
    move: int = 0
    search: int = 0
    heal: int = 0
    boost: Boost | None = None
    effect: Message = NOTHING  # written from the figures, so that it is always true


class Card(Piece, frozen=True, omit_defaults=True):
    title: str
    icon: str
    text: str
    gold: int = 0
    item: str | None = None
    heal: int = 0
    damage: int = 0
    boost: Boost | None = None
    roamer: bool = False


class TrapKind(Piece, frozen=True):
    name: str
    icon: str
    text: str
    boost: Boost | None = None


class FurnitureKind(Piece, frozen=True):
    name: str
    icon: str
    tall: bool = False
    searchable: bool = False
    seldom: bool = False  # holds anything, so that bots go out of their way for it only when stuck


class AllyKind(Piece, frozen=True):
    name: str
    icon: str
    life: int
    move: int
    attack: int  # 0 for one who never fights
    defence: int


class Party(Piece, frozen=True):
    extra_life: tuple[int, ...]  # for each hero of a party of 1, 2 and so on
    purse: tuple[int, ...]  # the gold of a hero who joins at each level
    most_potions: int  # the shop sells no more to a hero who has this many
    monster_life: tuple[int, ...] = ()  # per cent, against a party of 1, 2 and so on
    monster_dice: tuple[int, ...] = ()  # added to a monster's attack, likewise
    lone_life: dict[str, int] = {}  # D65: by kind of hero, added under the advanced rules

    def life_added(self, kind: str, heroes: int) -> int:
        return self.extra_life[heroes - 1] + (self.lone_life.get(kind, 0) if heroes == 1 else 0)


class Box(Piece, frozen=True):
    heroes: dict[str, HeroKind]
    monsters: dict[str, MonsterKind]
    items: dict[str, Item]
    cards: tuple[Card, ...]
    traps: dict[str, TrapKind]
    furniture: dict[str, FurnitureKind]
    party: Party
    powers: dict[str, Power] = {}
    tactics: dict[str, Tactics] = {}  # by kind of monster
    allies: dict[str, AllyKind] = {}

    def is_advanced(self, item: Item) -> bool:
        """Whether only the advanced rules have a hero who can use it."""
        return bool(item.only) and all(
            kind in self.heroes and self.heroes[kind].advanced for kind in item.only
        )


def effect_of(item: Item) -> Message:
    """With no capital, so that it can also stand inside a sentence."""
    if item.slot == "weapon":
        close = say("{dice, plural, one {# die} other {# dice}} close", dice=item.attack)
        far = say("{dice, plural, one {# die} other {# dice}} at a distance", dice=item.far_attack)
    else:
        close = say("+{dice, plural, one {# die} other {# dice}} in close attacks", dice=item.attack)
        far = say("+{dice, plural, one {# die} other {# dice}} in distance attacks", dice=item.far_attack)
    dice, far_dice = item.defence, item.far_defence
    if dice == far_dice:
        defences = [dice and say("+{dice, plural, one {# die} other {# dice}} in defence", dice=dice)]
    else:
        defences = [
            dice and say("+{dice, plural, one {# die} other {# dice}} in close defence", dice=dice),
            far_dice
            and say("+{dice, plural, one {# die} other {# dice}} in defence at a distance", dice=far_dice),
        ]
    return with_commas(
        item.attack and close,
        item.far_attack and far,
        item.two_handed and say("two hands"),
        *defences,
        item.move and say("{amount} to moves", amount=signed(item.move)),
        item.search and say("{amount} to search tests", amount=signed(item.search)),
        item.heal and say("heals {life, plural, one {# life point} other {# life points}}", life=item.heal),
        item.boost and item.boost.described(),
    )


def open_box(files: dict[str, Any]) -> Box:
    box = msgspec.convert(files, Box, strict=False)
    items = {name: replace(item, effect=capital(effect_of(item))) for name, item in box.items.items()}
    return replace(box, items=items)
