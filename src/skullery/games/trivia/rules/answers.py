"""An answer that is given in the answerer's own language (T37). An empty `language` is the card's."""

from collections.abc import Mapping
from contextlib import suppress

from skullery.engine import Refused, Seat
from skullery.games.trivia import judge
from skullery.games.trivia.content.card import THEN, Card
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.rules import grading

_OTHER_MARKS = str.maketrans(".,", ",.")


def tidy(piles: Piles, index: int, text: str, language: str) -> str:
    """As `grading.tidy`. A choice, an order or a number is kept in the card's own words."""
    card, translated = piles.cards[index], piles.translated(index, language)
    read = translated.card if translated else card
    if card.number is not None:
        text = grading.without_unit(grading.without_unit(text, read), card) or text
        if language and judge.decimal_mark(language) == ",":
            text = text.translate(_OTHER_MARKS)
    elif card.order:
        with suppress(Refused):
            return grading.tidy(text, card)
        return THEN.join(card.order[place] for place in grading.places_in(text, read))
    elif translated and text not in card.choices:
        text = _choice_labelled(text, read, card) or text
    return grading.tidy(text, card)


def _choice_labelled(text: str, read: Card, card: Card) -> str | None:
    choices = dict(zip(read.choices, card.choices, strict=True))
    alike = (choice for label, choice in choices.items() if label.casefold() == text.strip().casefold())
    return choices.get(text) or next(alike, None)


def is_right(piles: Piles, index: int, text: str, language: str) -> bool:
    """One tidy answer, by itself."""
    card, translated = piles.cards[index], piles.translated(index, language)
    as_written = grading.is_right(card, text, piles.language_of(index))
    if translated is None or not card.answers or text in card.choices or text in card.answers:
        return as_written
    if grading.is_right(translated.card, text, translated.language):
        return True
    # To an English judge, “cabra” is a slip for “Cobra”. A Spanish one knows that it is a goat.
    if as_written and judge.is_made_of_words(text, translated.language):
        return judge.judge_answer(text, card.answers, card.question, translated.language)
    return as_written


def grade(
    piles: Piles, index: int, texts: Mapping[Seat, str], languages: Mapping[Seat, str]
) -> dict[Seat, grading.Grade]:
    """Tidy answers, all given at once."""
    if (card := piles.cards[index]).number is not None:
        return grading.grade_numbers(card, texts)
    given = {seat: (text, languages.get(seat, "")) for seat, text in texts.items()}
    rulings = {each: grading.Grade(is_right(piles, index, *each)) for each in set(given.values())}
    return {seat: rulings[each] for seat, each in given.items()}
