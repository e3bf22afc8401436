"""What the print page needs of a deck. The browser lays it out."""

from collections import Counter
from math import ceil
from typing import Annotated

from msgspec import Meta, Struct

from skullery.engine import NOTHING, Chance, Message
from skullery.engine.message import written
from skullery.games.trivia.content.card import LEVELS, Card, Level, shuffled_choices
from skullery.games.trivia.content.deck import Deck
from skullery.games.trivia.content.wording import Wording
from skullery.library.media.store import built_in

CARDS_A_BATCH = 630  # 70 full sheets, which holds the built-in deck


class Selection(Struct, forbid_unknown_fields=True):
    levels: tuple[Level, ...] = LEVELS
    leave_out: frozenset[str] = frozenset()  # categories
    batch: Annotated[int, Meta(ge=0)] = 0


class PrintedCard(Struct, omit_defaults=True):
    level: int
    question: Message
    answers: tuple[Message, ...]  # as in `Solution`
    choices: tuple[Message, ...] = ()  # or the things to put in order, shuffled
    category: Message = NOTHING
    explanation: Message = NOTHING
    within: float | None = None
    order: tuple[Message, ...] = ()
    picture: str = ""
    sound: str = ""
    alt: Message = NOTHING


class DeckKit(Struct, tag="deck", tag_field="kind"):
    title: Message
    levels: list[int]  # how many cards each has, in the chosen categories
    categories: list[tuple[str, int]]  # and each of these, in the chosen levels
    category_labels: list[Message]
    chosen: int
    batch: int
    batch_size: int
    cards: list[tuple[int, PrintedCard]]  # each with its number in the whole deck
    quotes_srd: bool
    has_our_pictures: bool


def _as_printed(card: Card) -> PrintedCard:
    """The card's own words seed the shuffle, so a reprint matches, whatever else has changed."""
    wording = Wording(card)
    order = shuffled_choices(card, Chance("\n".join((card.question, *card.options))))
    return PrintedCard(
        level=card.level,
        question=wording.question,
        answers=wording.solution,
        choices=tuple(wording.options[card.options[at]] for at in order),
        category=wording.category,
        explanation=wording.explanation,
        within=float(card.margin) if card.kind == "number" else None,
        order=tuple(wording.options[item] for item in card.order),
        picture=card.picture,
        sound=card.sound,
        alt=wording.alt,
    )


def deck_kit(deck: Deck, selection: Selection) -> DeckKit:
    cards = deck.questions
    levels = Counter(card.level for card in cards if card.category not in selection.leave_out)
    categories = Counter(card.category for card in cards if card.level in selection.levels)
    chosen = [
        (number, card)
        for number, card in sorted(enumerate(cards, 1), key=lambda each: each[1].level)
        if card.level in selection.levels and card.category not in selection.leave_out
    ]
    batch = min(selection.batch, max(0, ceil(len(chosen) / CARDS_A_BATCH) - 1))
    names = sorted({card.category for card in cards})
    return DeckKit(
        title=written(deck.title),
        levels=[levels[level] for level in LEVELS],
        categories=[(name, categories[name]) for name in names],
        category_labels=[written(name) for name in names],
        chosen=len(chosen),
        batch=batch,
        batch_size=CARDS_A_BATCH,
        cards=[(n, _as_printed(card)) for n, card in chosen[batch * CARDS_A_BATCH :][:CARDS_A_BATCH]],
        quotes_srd=any("SRD" in card.source for card in cards),
        has_our_pictures=any(card.picture in built_in() for card in cards),
    )
