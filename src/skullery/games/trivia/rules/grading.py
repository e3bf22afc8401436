"""What counts as an answer to a card, and whether it is right (T16)."""

import re
from collections.abc import Mapping
from decimal import Decimal
from itertools import permutations
from typing import NamedTuple, TypeVar

from skullery.engine import Chance, Refused, say
from skullery.games.trivia.content.card import MOST_DIGITS, THEN, Card, shuffled_choices
from skullery.games.trivia.judge import judge_answer

Who = TypeVar("Who")

LONGEST_ANSWER = 120

# A comma before exactly three digits parts thousands. Any other is a decimal point.
_NUMBER = re.compile(r"([-−]?) ?([1-9]\d{0,2}(?:[, ]\d{3})+(?!\d)|\d*)(?:[.,](\d*))?")


class Grade(NamedTuple):
    right: bool
    nearest: bool = False  # of two or more numbers


def tidy(text: str, card: Card) -> str:
    """The answer as it is kept and shown. Equal numbers and orders come out as equal texts."""
    if text in card.choices:
        return text
    text = " ".join(text.split())
    if card.order:
        return THEN.join(card.order[place] for place in places_in(text, card))
    if not text:
        raise Refused(say("Type an answer first."))
    if card.number is not None:
        return card.amount(_number_in(text, card))
    if len(text) > LONGEST_ANSWER:
        raise Refused(say("An answer can have at most {most} characters.", most=LONGEST_ANSWER))
    return text


def without_unit(text: str, card: Card) -> str:
    return " ".join(text.casefold().split()).removesuffix(" ".join(card.unit.casefold().split())).strip()


def _number_in(text: str, card: Card) -> Decimal:
    found = _NUMBER.fullmatch(without_unit(text, card))
    if found is None or not (found[2] or found[3]):
        raise Refused(say("Answer with a number, in digits."))
    whole, decimals = re.sub(r"\D", "", found[2]), found[3] or ""
    if len(whole.lstrip("0") + decimals) > MOST_DIGITS:
        raise Refused(say("A number can have at most {most} digits.", most=MOST_DIGITS))
    return Decimal(f"{'-' if found[1] else ''}0{whole}.{decimals}")


def places_in(text: str, card: Card) -> tuple[int, ...]:
    """Where the card has each thing that the text puts in order."""
    for places in permutations(range(len(card.order))):
        items = [card.order[place] for place in places]
        if any(text.casefold().split() == between.join(items).casefold().split() for between in (THEN, ", ")):
            return places
    raise Refused(say("Put all {count} in order, each once.", count=len(card.order)))


def is_right(card: Card, text: str, language: str) -> bool:
    """One tidy answer, by itself. A choice is right or wrong as it stands, however like the answer it is."""
    if card.number is not None:
        return abs(_number_in(text, card) - card.target) <= card.margin
    if card.order or text in card.answers or text in card.choices:
        return text in card.solution
    for choice in card.choices:
        if choice not in card.answers and choice.casefold() == text.casefold():
            return False
    return judge_answer(text, card.answers, card.question, language)


def grade_numbers(card: Card, answers: Mapping[Who, str]) -> dict[Who, Grade]:
    """Tidy answers, all given at once. The nearest of several numbers is right, however far off it is."""
    off_by = {who: abs(_number_in(text, card) - card.target) for who, text in answers.items()}
    least = min(off_by.values()) if len(off_by) > 1 else None
    return {who: Grade(off <= card.margin or off == least, off == least) for who, off in off_by.items()}


def bot_answer(card: Card, knows: bool, chance: Chance) -> str | None:
    """A tidy answer that `is_right` if the bot knows. None is a pass."""
    if card.number is not None:
        return card.amount(_bot_number(card, knows, chance))
    if knows:
        return card.spoken
    if card.order:
        return THEN.join(card.order[index] for index in shuffled_choices(card, chance))
    wrong_choices = [choice for choice in card.choices if choice not in card.answers]
    return chance.pick("bot blunder", wrong_choices) if wrong_choices else None


def _bot_number(card: Card, knows: bool, chance: Chance) -> Decimal:
    near = int(card.margin / card.step)
    steps = (
        chance.below("bot number", near + 1) if knows else near + 1 + chance.below("bot number", 3 * near + 3)
    )
    guesses = (card.target + steps * card.step, card.target - steps * card.step)
    # It keeps the number's sign and its length, where it can.
    likely = [each for each in guesses if each * card.target >= 0 and abs(each) < card.step * 10**MOST_DIGITS]
    return chance.pick("bot number", likely) if likely else card.target * knows
