"""What is in the box, and is shared by all adventures: tribes, loot, spells, mishaps and ready-mades."""

from functools import cache, reduce
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from skullery.engine import NOTHING, Message, capital, joined, listed, say
from skullery.engine.words import signed, with_commas
from skullery.games.story.info import INFO

MOST_HEROES = INFO.most_players
REACH = 6  # S10, in feet
GOLD_TOKEN = "100g"
LOWEST_SCORE, TOP_SCORE = 3, 18
NAME_BLANK = "{name}"  # in an adventure's text, where a character's name goes

Ability: TypeAlias = Literal["STR", "WIS", "DEX"]
Approach: TypeAlias = Literal[
    "force", "befriend", "give", "trick", "sneak", "scare", "move", "make", "ask", "look", "amuse", "magic"
]
Wear: TypeAlias = Literal["head", "neck", "body", "feet", "main_hand", "off_hand", "pet"]
TokenKind: TypeAlias = Literal["weapon", "gear", "potion", "buff", "pet", "thing", "gold"]
OddUse: TypeAlias = Literal["weapon", "shield"]
Target: TypeAlias = Literal["self", "friend", "party", "foe", "foes", "anyone"]

Score = Annotated[int, Meta(ge=LOWEST_SCORE, le=TOP_SCORE)]
Id = Annotated[str, Meta(max_length=60)]


# Translators: short for strength, wisdom and dexterity.
ABILITY_NAMES: dict[Ability, Message] = {"STR": say("STR"), "WIS": say("WIS"), "DEX": say("DEX")}
# Translators: the places where a character wears things.
_WEAR_NAMES: dict[Wear, Message] = {
    "head": say("head"),
    "neck": say("neck"),
    "body": say("body"),
    "feet": say("feet"),
    "main_hand": say("main hand"),
    "off_hand": say("off hand"),
    "pet": say("pet"),
}


@cache
def abilities_named(abilities: tuple[Ability, ...]) -> Message:
    return reduce(lambda first, second: listed([first, second]), (ABILITY_NAMES[each] for each in abilities))


class Piece(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Bonus(Piece, frozen=True):
    """What a worn token or a lasting spell changes."""

    att: int = 0  # lowers To Hit
    arm: int = 0
    damage: int = 0
    max_hp: int = 0
    speed: int = 0  # feet
    strength: int = 0  # these three count in checks alone
    wisdom: int = 0
    dexterity: int = 0
    flies: bool = False

    def words(self) -> Message:

        return with_commas(
            self.att and say("{amount} ATT", amount=signed(self.att)),
            self.arm and say("{amount} ARM", amount=signed(self.arm)),
            self.damage and say("{amount} damage", amount=signed(self.damage)),
            self.max_hp and say("{amount} Max HP", amount=signed(self.max_hp)),
            self.speed and say("{amount} feet a move", amount=signed(self.speed)),
            self.strength and say("{amount} to STR checks", amount=signed(self.strength)),
            self.wisdom and say("{amount} to WIS checks", amount=signed(self.wisdom)),
            self.dexterity and say("{amount} to DEX checks", amount=signed(self.dexterity)),
            self.flies and say("flight"),
        )


class Magic(Piece, frozen=True):
    """What a spell, a potion or a pet does. A potion works on whoever drinks it."""

    target: Target = "self"
    range: int = REACH
    damage: str | None = None  # dice
    heal: str | None = None
    revive: bool = False
    calm: int = 0  # counts as this many steps towards talking a monster round
    stun: int = 0  # turns lost
    lift: int = 0  # pounds: a friend floats, and a foe dangles
    bonus: Bonus | None = None
    turns: str = "2d6"  # how long a bonus or a lift lasts

    @cache  # noqa: B019 - the box has a few dozen, and every turn in a fight asks for them
    def words(self) -> Message:
        return with_commas(
            self.damage and say("{amount} damage", amount=self.damage),
            self.revive and say("wakes from 0 HP"),
            self.heal and say("heals {dice}", dice=self.heal),
            self.calm and say("talks round by {steps}", steps=self.calm),
            self.stun and say("loses {turns, plural, one {# turn} other {# turns}}", turns=self.stun),
            self.lift and say("lifts up to {pounds} pounds", pounds=self.lift),
            self.bonus and say("{bonus} for {turns} turns", bonus=self.bonus.words(), turns=self.turns),
        )

    def on_whom(self) -> Message:
        feet = self.range
        return {
            # Translators: whom a spell works on.
            "self": say("you"),
            "friend": say("you or a friend within {feet} feet", feet=feet),
            "party": say("the party within {feet} feet", feet=feet),
            "foe": say("a monster within {feet} feet", feet=feet),
            "foes": say("all monsters within {feet} feet", feet=feet),
            "anyone": say("anyone within {feet} feet", feet=feet),
        }[self.target]

    def in_full(self) -> Message:
        return say("{whom}: {effect}", whom=self.on_whom(), effect=self.words())


class Token(Piece, frozen=True):
    name: str
    icon: str
    kind: TokenKind
    price: int
    text: str
    wear: Wear | None = None  # where it works; a weapon's is the main hand, and a pet's is its own slot
    damage: str | None = None  # a weapon's dice
    range: int = REACH
    bonus: Bonus | None = None
    magic: Magic | None = None  # a potion's effect, or a pet's ability
    fits: tuple[Wear, ...] = ()  # a buff stacks on a token that is worn there
    paw: bool = False  # a pet can carry it
    odd: OddUse | None = None  # what a computer game master lets it stand in for
    cursed: bool = False
    # Written from the figures, so that it is always true. A JSON schema cannot hold a message as a default.
    effect: Message = field(default_factory=lambda: NOTHING)

    @property
    def wakes(self) -> bool:
        return self.kind == "potion" and self.magic is not None and self.magic.revive

    def places(self) -> Message:
        return joined((_WEAR_NAMES[each] for each in self.fits), ", ")


class Spell(Piece, frozen=True):
    name: str
    icon: str
    level: int
    text: str
    magic: Magic
    effect: Message = field(default_factory=lambda: NOTHING)


class Mishap(Piece, frozen=True):
    text: str  # {name} is whoever rolled the 1
    drops_weapon: bool = False  # it lands this side of the far wall
    hurt: int = 0  # never enough to knock anyone out
    stun: int = 0
    slides: int = 0  # feet, backwards
    bonus: Bonus | None = None
    turns: int = 2


class Tribe(Piece, frozen=True):
    name: str
    text: str
    figures: tuple["FigureArt", ...]


class FigureArt(Piece, frozen=True):
    name: str
    icon: str
    pounds: int


class Draft(Piece, frozen=True):
    """A new character, as a player makes it."""

    name: Annotated[str, Meta(max_length=24)]
    tribe: Id
    figure: Id  # the icon of one of the tribe's figures
    strength: Score
    wisdom: Score
    dexterity: Score
    weapon: Id
    spells: Annotated[tuple[Id, ...], Meta(max_length=10)] = ()
    drawing: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")] | None = None


class ReadyMade(Piece, frozen=True):
    blurb: str
    draft: Draft


class Outfit(Piece, frozen=True):
    weapons: tuple[str, ...]  # a new character picks one
    kit: tuple[str, ...]
    gold: int


class Box(Piece, frozen=True):
    tribes: dict[str, Tribe]
    loot: dict[str, Token]
    spells: dict[str, Spell]
    mishaps: tuple[Mishap, ...]
    ready_mades: dict[str, ReadyMade]
    outfit: Outfit


def _completed(token: Token) -> Token:
    fixed: dict[TokenKind, Wear] = {"weapon": "main_hand", "pet": "pet"}
    wear, magic = fixed.get(token.kind, token.wear), token.magic
    odd = {"weapon": say("can serve as a weapon"), "shield": say("can serve as a shield")}
    text = with_commas(
        token.damage and say("{amount} damage", amount=token.damage),
        token.range > REACH and say("reaches {feet} feet", feet=token.range),
        token.bonus and token.bonus.words(),
        magic and token.kind == "potion" and magic.words(),
        magic and token.kind == "pet" and say("on command: {trick}", trick=magic.in_full()),
        token.fits and say("stacks on: {slots}", slots=token.places()),
        token.odd and odd[token.odd],
    )
    return replace(token, wear=wear, effect=text if token.damage else capital(text))


def open_box(files: dict[str, Any]) -> Box:
    box = msgspec.convert(files, Box, strict=False)
    spells = {name: replace(each, effect=capital(each.magic.in_full())) for name, each in box.spells.items()}
    return replace(box, loot={name: _completed(token) for name, token in box.loot.items()}, spells=spells)
