"""What a deck offers for translation. A card is retold whole or not at all."""

import re
from collections.abc import Iterator

from skullery.engine import Message
from skullery.engine.texts import Group, Text, as_list, forms_in
from skullery.games.trivia.content.card import GIVES_AWAY, Card
from skullery.games.trivia.content.deck import Deck


def option_parts(card: Card) -> list[str]:
    """The part's name for each choice, or each thing to put in order."""
    if card.order:
        return [f"item{place}" for place in range(1, len(card.order) + 1)]
    others = [choice for choice in card.choices if choice != card.answers[0]]
    return [
        f"{'right' if choice in card.answers else 'wrong'}{others.index(choice) + 1}"
        if choice in others
        else "right"
        for choice in card.choices
    ]


_NUMBER = re.compile(r"\d+")


def group_of(card: Card) -> Group:
    """Translations are found by its source, so a change here would make them all stale."""
    typed = card.answers if card.kind == "text" else ()
    return Group(
        {
            "question": card.question,
            **dict(zip(option_parts(card), card.options, strict=True)),
            "answer": typed[0] if typed else "",
            "also": as_list(typed[1:]),
            "unit": card.unit,
            "explanation": card.explanation,
            "alt": card.alt,
        }
    )


def card_in(source: str) -> Card | None:
    """The shape of the card that has this source, if one has. Its level and its number are not there."""
    parts = forms_in(source) if source.startswith("@question ") else {}

    def named(*starts: str) -> tuple[str, ...]:
        return tuple(name for name in parts if name.startswith(starts))

    right = sorted(named("right", "answer"))
    choices, order = named("right", "wrong"), named("item")
    card = Card(1, "question", tuple(right), choices, order=order, alt=parts.get("alt", ""))
    return card if right or order else None


def fault_in_numbers(source: str, translation: str) -> Message | None:
    """A number card's source lacks its answer, so its description may gain no number at all."""
    parts, alt = forms_in(source), forms_in(translation).get("alt", "")
    known = _NUMBER.findall(f"{parts.get('question', '')} {parts.get('alt', '')}")
    return GIVES_AWAY if "alt" in parts and set(_NUMBER.findall(alt)) - set(known) else None


def _place(card: Card) -> str:
    kind = card.kind if card.number is None else f"number = {card.number}"
    return " › ".join(filter(None, (f"level {card.level}", card.category, kind, *card.media)))


def texts_of(deck: Deck) -> Iterator[Text]:
    titles = [deck.title, *(part.title for part in deck.parts)]
    categories = [card.category for card in deck.questions if card.category]
    categories += [name for part in deck.every_part for name in part.groups]
    yield from (Text(title, "title") for title in dict.fromkeys(titles))
    yield from (Text(name, "category") for name in dict.fromkeys(categories))
    yield from (Text(group_of(card).source, _place(card), "group") for card in deck.questions)
