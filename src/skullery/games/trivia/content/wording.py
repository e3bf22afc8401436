"""A card in any language: as messages to show, and as a translated card to rule by."""

from collections.abc import Callable
from decimal import Decimal
from functools import cached_property, reduce
from itertools import permutations
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from skullery.engine import Message, joined, say, verbatim
from skullery.engine.message import written, written_as
from skullery.engine.texts import items_in
from skullery.engine.words import shortened
from skullery.games.trivia.content.card import LONGEST_LINE, THEN, THIN_SPACE, Card, digits_of, fault_in
from skullery.games.trivia.content.texts import group_of, option_parts
from skullery.i18n.language import Language

Parts: TypeAlias = Callable[[str], str | None]  # a translation's, by their names


class Translated(NamedTuple):
    card: Card
    language: str


class Wording:
    def __init__(self, card: Card) -> None:
        self.card = card
        self._group = group = group_of(card)
        self.category = written(card.category)
        self.question, self.unit = group.message("question"), group.message("unit")
        self.explanation, self.alt = group.message("explanation"), group.message("alt")
        # The choices, or the things to put in order, by the card's own words for them.
        self.options = dict(zip(card.options, map(group.message, option_parts(card)), strict=True))

    @cached_property
    def solution(self) -> tuple[Message, ...]:
        if self.card.kind in ("number", "order"):
            return (self.shown(self.card.solution[0]),)
        # A translation has its own number of other answers. They all stand in for the card's second.
        parts = iter(("answer", "also") if self.card.kind == "text" else ())
        return tuple(
            self.options.get(answer) or written_as(answer, self._group.source, next(parts, "none"))
            for answer in self.card.answers
        )

    @cached_property
    def as_good_as_shown(self) -> tuple[str, str]:
        """After one of these answers, nobody needs to be told the card's."""
        return self.card.solution[0], self.card.spoken

    def shown(self, tidy: str) -> Message:
        """A person's answer. Typed words stay as typed: to translate the right ones would tell of them."""
        if self.card.number is not None:
            return self.amount(self.card.value_of(tidy))
        if self.card.order:
            return joined(map(self.options.__getitem__, self._orders[tidy]), THEN)
        return self.options.get(tidy) or verbatim(tidy)

    def shown_for_bot(self, tidy: str) -> Message:
        """A bot that knows the answer says it in every language."""
        if self.card.kind == "text" and tidy == self.card.spoken:
            return written_as(tidy, self._group.source, "answer")
        return self.shown(tidy)

    @cached_property
    def _orders(self) -> dict[str, tuple[str, ...]]:
        return {THEN.join(items): items for items in permutations(self.card.order)}

    def amount(self, value: Decimal) -> Message:
        return joined([figure(value), self.unit])

    def translated(self, language: Language) -> Translated | None:
        """None if it has no translation that can be played."""
        if language.translation_of(self._group.source, "question") is None:
            return None
        card = retold(self.card, lambda part: language.translation_of(self._group.source, part))
        return None if fault_in_retold(card) else Translated(card, language.tag)


def figure(value: Decimal) -> Message:
    digits, _, decimals = digits_of(abs(value)).partition(".")
    whole = reduce(_with_thousands, map(verbatim, digits.split(THIN_SPACE)))
    # Translators: a number such as 3.5. Use your language’s decimal mark.
    number = say("{whole}.{decimals}", whole=whole, decimals=decimals) if decimals else whole
    return joined(["−" if value < 0 else "", number], "")


def _with_thousands(thousands: Message, units: Message) -> Message:
    # Translators: a number such as 384 400. Use your language’s mark between thousands.
    return say("{thousands}\u202f{units}", thousands=thousands, units=units)


def cut_short(text: Message, limit: int = 60) -> Message:
    """Only as the card has it. A translation stays whole."""
    whole = str(text)
    return text if len(whole) <= limit else Message("", text.arguments, shortened(whole, limit), text.key)


def retold(card: Card, parts: Parts) -> Card:
    def part(name: str) -> str:
        return parts(name) or ""

    options = dict(zip(card.options, map(part, option_parts(card)), strict=True))
    if card.kind == "text":
        answers = (part("answer"), *items_in(part("also")))
    else:
        answers = tuple(options[answer] for answer in card.answers if answer in options)
    return replace(
        card,
        question=part("question"),
        answers=answers,
        choices=tuple(options[choice] for choice in card.choices),
        order=tuple(options[item] for item in card.order),
        unit=card.unit and part("unit"),
        alt=card.alt and part("alt"),
    )


def fault_in_retold(card: Card) -> Message | None:
    if max(map(len, (card.question, card.unit, card.alt, *card.answers, *card.options))) > LONGEST_LINE:
        return say("A part of a card can have at most {most} characters.", most=LONGEST_LINE)
    return fault_in(card)
