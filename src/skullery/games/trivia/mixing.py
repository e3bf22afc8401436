"""Several decks as one."""

import unicodedata
from collections.abc import Sequence

from skullery.engine.words import shortened
from skullery.games.trivia.deck import Deck

_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")


def _plain(text: str) -> str:
    words = unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN_QUOTES).split()
    return " ".join(words).rstrip("?. ")


def mixed(decks: Sequence[Deck]) -> Deck:
    """Of a repeated question, the first counts.

    “Which of these is undead?” is a repeat only with the same choices or the same answer.
    """
    cards = []
    seen: set[tuple[str, str | frozenset[str]]] = set()
    for card in (card for deck in decks for card in deck.questions):
        question = _plain(card.question)
        marks = ((question, _plain(card.answers[0])), (question, frozenset(map(_plain, card.choices))))
        if seen.isdisjoint(marks):
            cards.append(card)
        seen.update(marks)
    return Deck(shortened(" + ".join(deck.title for deck in decks), 80), tuple(cards))
