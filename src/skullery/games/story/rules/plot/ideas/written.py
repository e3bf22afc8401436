"""What the adventure has written that an idea may mean: choices, ways and reactions."""

from collections.abc import Iterator
from typing import NamedTuple

from skullery.games.story.content.checks.relevance import moves_the_story
from skullery.games.story.content.model import Adventure, Option, Reaction, Scene, Way
from skullery.games.story.context import Situation
from skullery.games.story.idea_reader.shapes import Key
from skullery.games.story.rules.fighting import talking
from skullery.games.story.rules.plot import script
from skullery.games.story.state import Creature

GO_ON = "go on"  # the key of an idea that is only to leave
SHOP = "shop"  # and of one that is to buy from the vendor


class Entry(NamedTuple):
    key: Key
    part: Option | Way | Reaction
    card: str | None = None


def of_scene(scene: Scene) -> Iterator[Entry]:
    for number, option in enumerate(scene.choices):
        yield Entry(f"choice/{scene.id}/{number}", option)
    for number, reaction in enumerate(scene.reactions):
        yield Entry(f"reaction/{scene.id}/{number}", reaction)


def of_card(adventure: Adventure, name: str) -> Iterator[Entry]:
    card, place = adventure.monsters[name], list(adventure.monsters).index(name)
    for number, way in enumerate(card.ways):
        yield Entry(f"way/{place}/{number}", way, name)
    for number, reaction in enumerate(card.reactions):
        yield Entry(f"card/{place}/{number}", reaction, name)


def spent_as(situation: Situation, entry: Entry) -> str:
    """A scene's reaction works once, and a card's once a fight."""
    return f"{entry.key}/{situation.tale.fights}" if entry.card else entry.key


def _is_fresh(situation: Situation, entry: Entry) -> bool:
    is_spent = spent_as(situation, entry) in situation.tale.own_ideas.spent
    return not is_spent and script.holds(situation, entry.part.when)


def in_scene(situation: Situation) -> Iterator[Entry]:
    """S37. No reaction walks out of a fight, or past the puzzle."""
    tale, options = situation.tale, script.open_choices(situation)
    is_held = tale.fight is not None or tale.puzzle == "open"
    for entry in of_scene(situation.scene):
        if not isinstance(entry.part, Reaction):
            if entry.part in options:
                yield entry
        elif _is_fresh(situation, entry) and not (is_held and moves_the_story(*entry.part.step_lists())):
            yield entry


def against(situation: Situation, foe: Creature) -> Iterator[Entry]:
    ways = talking.open_ways(situation, foe)
    for entry in of_card(situation.adventure, foe.card):
        if _is_fresh(situation, entry) if isinstance(entry.part, Reaction) else entry.part in ways:
            yield entry
