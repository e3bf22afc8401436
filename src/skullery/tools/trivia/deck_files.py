"""Writes a deck in our own format."""

from skullery.engine import Refused
from skullery.engine.message import say
from skullery.engine.upgrades import format_lines
from skullery.games.trivia import upgrades
from skullery.games.trivia.content.card import Card
from skullery.games.trivia.content.deck import Deck
from skullery.library.files import MOST_BYTES
from skullery.library.saving import quoted


def card_as_yaml(card: object) -> str:
    """A card, or whatever stood in a card's place."""
    if not isinstance(card, Card):
        return f"  - {quoted(card)}\n"
    fields = (
        f"    {name}: {quoted(value)}\n"
        for name in card.__struct_fields__
        if name != "level" and (value := getattr(card, name)) not in ("", (), None)
    )
    return f"  - level: {card.level}\n{''.join(fields)}"


def deck_heading(deck: Deck) -> list[str]:
    """The lines before “questions”."""
    plain = Deck("", ())
    names = (
        name for name in ("language", "audience", "groups") if getattr(deck, name) != getattr(plain, name)
    )
    fields = (f"{name}: {quoted(getattr(deck, name))}" for name in ("title", *names))
    return ["kind: deck", *format_lines(upgrades.FILES), *fields]


def deck_file(deck: Deck, cards: list[str], after: str = "") -> bytes:
    questions = "\n" + "".join(cards) if cards else " []\n"
    data = "\n".join([*deck_heading(deck), f"questions:{questions}{after}"]).encode()
    if len(data) > MOST_BYTES:
        raise Refused(
            say(
                "The deck would be larger than {most} MB. Split it into smaller decks.",
                most=MOST_BYTES // 1024**2,
            )
        )
    return data


def deck_as_yaml(deck: Deck) -> bytes:
    return deck_file(deck, [card_as_yaml(card) for card in deck.questions])
