"""Whom and what an idea can be about, and the items that it can use."""

from collections.abc import Iterable, Iterator
from math import dist
from typing import Literal, NamedTuple, TypeAlias

from skullery.engine import Message, joined, say, written
from skullery.games.story.content.model import Adventure, Card, Find, Prop, Puzzle, Scene, Thing, Vendor
from skullery.games.story.content.pieces import Token
from skullery.games.story.content.texts import icon_words
from skullery.games.story.context import Situation
from skullery.games.story.idea_reader.shapes import Key
from skullery.games.story.rules.plot.things import things_here
from skullery.games.story.state import Creature, FigureId, Hero

Kind: TypeAlias = Literal["thing", "person", "animal", "foe", "friend"]

PUZZLE, VENDOR = "puzzle", "vendor"

# A prop has no `kind`, so its icon's words have to tell.
_ANIMALS = {
    "badger", "bat", "bear", "bee", "beetle", "bird", "butterfly", "camel", "cat", "chicken", "cow", "crab",
    "crow", "deer", "dog", "dolphin", "donkey", "dove", "dragon", "duck", "eagle", "eel", "elephant",
    "fish", "fox", "frog", "goat", "goose", "hedgehog", "hen", "horse", "jellyfish", "kitten", "lion",
    "mole", "monkey", "moth", "mouse", "octopus", "owl", "parrot", "penguin", "pig", "puppy", "rabbit",
    "rat", "raven", "rooster", "seagull", "seahorse", "shark", "sheep", "snail", "snake", "spider", "squid",
    "squirrel", "swan", "toad", "tortoise", "turtle", "whale", "wolf", "worm",
}  # fmt: skip


class Subject(NamedTuple):
    key: Key
    name: Message  # as in the middle of a sentence
    icon: str
    kind: Kind
    also: tuple[str, ...] = ()
    thing: str | None = None  # its id in the scene
    figure: FigureId | None = None
    other_names: tuple[str, ...] = ()  # each is translated by itself, where `also` is one list


class Item(NamedTuple):
    key: Key
    id: str  # a token's or a find's
    name: str
    icon: str
    also: tuple[str, ...] = ()

    @property
    def called(self) -> Message:
        return written(self.name)


def figure_key(figure: FigureId) -> Key:
    return f"figure/{figure}"


def card_key(card: str) -> Key:
    """For an editor or a command, where the monster has no figure to be known by."""
    return f"monster/{card}"[:200]


def thing_key(scene: Scene, thing: str) -> Key:
    return f"thing/{scene.id}/{thing}"[:200]


def of_scene(adventure: Adventure, scene: Scene, things: dict[str, Thing]) -> Iterator[Subject]:
    for name, thing in sorted(things.items(), key=lambda each: each[1].kind == "thing"):
        key, at_first = thing_key(scene, name), (scene.things[name].name,)
        yield Subject(
            key, written(thing.name), thing.icon, thing.kind, thing.also, name, other_names=at_first
        )
    seen = {thing.icon for thing in (*things.values(), *scene.things.values())}
    for prop in adventure.tiles[scene.tile].props:
        if prop.icon not in seen:
            seen.add(prop.icon)
            yield _of_prop(scene, prop)


def _of_prop(scene: Scene, prop: Prop) -> Subject:
    words = icon_words(prop.icon)
    name = written(prop.name) if prop.name else say("the {thing}", thing=written(words))
    kind: Kind = "animal" if words.rpartition(" ")[2] in _ANIMALS else "thing"
    return Subject(f"prop/{scene.tile}/{prop.icon}"[:200], name, prop.icon, kind, other_names=(words,))


def of_card(key: Key, name: Message, card: Card, kind: Kind, figure: FigureId | None = None) -> Subject:
    return Subject(key, name, card.icon, kind, card.also, figure=figure, other_names=(card.name,))


def of_puzzle(puzzle: Puzzle) -> Subject:
    called = (puzzle.title, *(piece.name for piece in puzzle.pieces.values()))
    return Subject(PUZZLE, say("the puzzle"), puzzle.icon or "puzzle", "thing", other_names=called)


def of_vendor(vendor: Vendor) -> Subject:
    return Subject(
        VENDOR, written(vendor.name), vendor.icon, "person", other_names=(icon_words(vendor.icon),)
    )


def _of_creature(situation: Situation, creature: Creature) -> Subject:
    kind: Kind = "friend" if creature.is_ally else "foe"
    return of_card(figure_key(creature.id), creature.name, situation.card(creature), kind, creature.id)


def foes_of(situation: Situation, hero: Hero) -> list[Creature]:
    """The nearest first."""
    return sorted(situation.tale.foes(), key=lambda foe: dist(foe.at, hero.at))


def subjects(situation: Situation, hero: Hero) -> list[Subject]:
    """The likeliest first."""
    tale, adventure = situation.tale, situation.adventure
    found = [_of_creature(situation, foe) for foe in foes_of(situation, hero)]
    scenery = list(of_scene(adventure, situation.scene, things_here(situation)))
    if adventure.vendor and tale.vendor_open:
        vendor = of_vendor(adventure.vendor)
        if not any(each.thing and each.name == vendor.name for each in scenery):
            scenery = [vendor, *(each for each in scenery if each.thing or each.icon != vendor.icon)]
    found += (each for each in scenery if each.thing or each.key == VENDOR)
    if adventure.puzzle and tale.puzzle == "open":
        found.append(of_puzzle(adventure.puzzle))
    known = {str(each.name).casefold() for each in found}
    found += (
        _of_creature(situation, ally) for ally in tale.allies() if str(ally.name).casefold() not in known
    )
    found += (each for each in scenery if not each.thing and each.key != VENDOR)
    found += (
        Subject(
            figure_key(friend.id),
            joined([friend.name]),
            friend.folio.figure,
            "friend",
            (friend.folio.player,) if friend.folio.player else (),
            figure=friend.id,
        )
        for friend in tale.party()
        if friend is not hero
    )
    return found


def of_find(name: str, find: Find) -> Item:
    return Item(f"find/{name}"[:200], name, find.name, find.icon, find.also)


def of_token(name: str, token: Token) -> Item:
    return Item(f"token/{name}", name, token.name, token.icon)


def items(situation: Situation, heroes: Iterable[Hero]) -> list[Item]:
    finds, loot = situation.adventure.finds, situation.box.loot
    tokens = dict.fromkeys(
        name
        for hero in heroes
        for held in hero.folio.slots.values()
        for name in (held.token, held.buff, held.carries)
        if name
    )
    return [
        *(of_find(flag, finds[flag]) for flag in situation.tale.flags if flag in finds),
        *(of_token(name, loot[name]) for name in tokens),
    ]
