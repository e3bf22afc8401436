"""Cards, what makes one playable, and the order in which they are asked."""

import re
from array import array
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Annotated, Any

from msgspec import Meta, Struct

from skullery.engine import Chance
from skullery.engine.chance import long_shuffle
from skullery.engine.reading import Reader
from skullery.engine.words import shortened

LEVELS = (1, 2, 3, 4, 5)
MOST_CHOICES = 8

Level = Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
Line = Annotated[str, Meta(max_length=1000)]

# These point at the other choices, so a shuffle must leave them where they are.
_REFERS_TO_OTHERS = re.compile(r"\b(all|none|both|neither|any) of (the above|these|them)\b", re.IGNORECASE)


class Card(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    level: Level
    question: Line
    answers: tuple[Line, ...]  # the first is the one shown
    choices: tuple[Line, ...] = ()
    category: Annotated[str, Meta(max_length=100)] = ""
    explanation: Line = ""
    source: Line = ""


class Deck(Struct, frozen=True):
    title: str
    questions: tuple[Card, ...]


class _DeckFile(Struct, forbid_unknown_fields=True):
    title: str
    questions: list[Any]


def fault_in(card: Card) -> str | None:
    if not card.question.strip():
        return "The question is empty."
    if not card.answers or not all(answer.strip() for answer in card.answers):
        return "The question needs an answer."
    if not card.choices:
        return None
    if not 2 <= len(card.choices) <= MOST_CHOICES:
        return f"A multiple-choice question needs 2 to {MOST_CHOICES} choices."
    if not all(choice.strip() for choice in card.choices):
        return "One of the choices is empty."
    if len(set(card.choices)) < len(card.choices):
        return "The same choice is given twice."
    if card.answers[0] not in card.choices:
        return f"The answer “{shortened(card.answers[0])}” is not among the choices."
    return None


def read_deck(document: dict[str, Any], reader: Reader) -> Deck | None:
    """Cards with a fault are reported and left out; the rest still make a deck."""
    file = reader.one(document, _DeckFile, (), "the deck")
    if file is None:
        return None
    cards = []
    for place, card in reader.each(file.questions, Card, ("questions",), "this question"):
        if fault := fault_in(card):
            reader.report(place, fault)
        else:
            cards.append(card)
    if not cards:
        reader.report(("questions",), "The deck has no question that can be played.")
        return None
    return Deck(file.title, tuple(cards))


def shuffled_choices(card: Card, chance: Chance) -> list[int]:
    if not card.choices:
        return []
    order = list(range(len(card.choices)))
    loose = [index for index in order if not _REFERS_TO_OTHERS.search(card.choices[index])]
    for place, index in zip(loose, chance.shuffled("choices", loose), strict=True):
        order[place] = index
    return order


class Share(Struct, frozen=True):
    """Which of a tournament's tables this is."""

    groups: int
    group: int | None  # None is the final


class DeckOrder(Struct, omit_defaults=True):
    """T5. A used card goes to the back, so a level is a ring: a shuffle and a place in it."""

    shuffle: str
    used: list[int]  # for each level, how far round its ring play has gone
    # In a tournament with groups, `shares` goes by these instead of `used`.
    share: Share | None = None
    heard: list[int] = []  # the cards shown here and, for the final, in the groups; the latest is last


@cache
def nearest_first(level: int) -> tuple[int, ...]:
    return tuple(sorted(LEVELS, key=lambda other: abs(other - level)))


@lru_cache(maxsize=2048)
def _ring(shuffle: str, level: int, size: int) -> Sequence[int]:
    return array("I", long_shuffle(f"{shuffle}/level {level}", size))


class Piles:
    """A deck sorted into its levels."""

    def __init__(self, deck: Deck) -> None:
        self.cards = deck.questions
        self.categories = sorted({card.category for card in self.cards} - {""})
        self._piles = {
            level: [index for index, card in enumerate(self.cards) if card.level == level] for level in LEVELS
        }

    def ring(self, shuffle: str, level: int) -> list[int]:
        pile = self._piles[level]
        return [pile[place] for place in _ring(shuffle, level, len(pile))]

    def take(self, order: DeckOrder, level: int, wanted: Callable[[int], bool]) -> int | None:
        """The next wanted card of the level. A level that has none borrows from the nearest."""
        for nearest in nearest_first(level):
            pile = self._piles[nearest]
            ring = _ring(order.shuffle, nearest, len(pile))
            start = order.used[nearest - 1]
            for place in range(start, start + len(pile)):
                if wanted(card := pile[ring[place % len(pile)]]):
                    order.used[nearest - 1] = place + 1
                    return card
        return None
