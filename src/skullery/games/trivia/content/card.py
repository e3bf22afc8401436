"""A card, and what makes one playable."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from skullery.engine import Chance, Message, Refused, say
from skullery.engine.media import MediaKind
from skullery.engine.words import shortened

LEVELS = (1, 2, 3, 4, 5)
MOST_CHOICES = 8
FEWEST_ITEMS, MOST_ITEMS = 3, 5
MOST_DIGITS = 15
LONGEST_LINE = 1000
THIN_SPACE = "\u202f"  # between thousands
THEN = " → "  # between the items of an answer that puts them in order
GIVES_AWAY = say("The description gives the answer away. Say only what anyone can see or hear.")

_YEARS = range(1000, 2101)
_YEARS_NEAR = 5
_SHARE_NEAR = Decimal("0.1")

Level = Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
Line = Annotated[str, Meta(max_length=LONGEST_LINE)]
Label = Annotated[str, Meta(max_length=100)]
CardKind: TypeAlias = Literal["text", "choice", "number", "order"]

# These point at the other choices, so a shuffle must leave them where they are.
_REFERS_TO_OTHERS = re.compile(r"\b(all|none|both|neither|any) of (the above|these|them)\b", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"\(.*?\)|\[.*?]")
# Whole words in brackets, as in “(The) Lich” but not “f(x)”.
_OPTIONAL_WORDS = re.compile(r"(?<!\S)[(\[]([^()\[\]]+)[)\]](?!\w)")
_SMALL_WORDS = frozenset({"a", "an", "the", "s"})


class Card(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    level: Level
    question: Line
    answers: tuple[Line, ...] = ()  # the first is the one shown
    choices: tuple[Line, ...] = ()
    category: Label = ""
    explanation: Line = ""
    source: Line = ""
    number: int | float | None = None
    unit: Label = ""
    within: int | float | None = None
    order: tuple[Label, ...] = ()
    picture: Line = ""
    sound: Line = ""
    alt: Line = ""  # the picture or the sound in words, for whoever cannot see or hear it

    @property
    def kind(self) -> CardKind:
        if self.number is not None:
            return "number"
        return "order" if self.order else "choice" if self.choices else "text"

    @property
    def options(self) -> tuple[str, ...]:
        return self.order or self.choices

    @property
    def media(self) -> dict[MediaKind, str]:
        both: dict[MediaKind, str] = {"picture": self.picture, "sound": self.sound}
        return {kind: name for kind, name in both.items() if name}

    @property
    def solution(self) -> tuple[str, ...]:
        """The right answers as people read them, whatever the kind."""
        if self.number is not None:
            return (self.amount(self.target),)
        return (THEN.join(self.order),) if self.order else self.answers

    @property
    def spoken(self) -> str:
        """The answer as a person says it. Nobody pronounces the brackets in “(The) Lich”."""
        return _OPTIONAL_WORDS.sub(r"\1", self.answers[0]) if self.kind == "text" else self.solution[0]

    @property
    def target(self) -> Decimal:
        return Decimal(str(self.number))

    @property
    def is_year(self) -> bool:
        return not self.unit and self.number in _YEARS

    @property
    def margin(self) -> Decimal:
        """How far off a number may be, and still be right."""
        if self.within is not None:
            return Decimal(str(self.within))
        if self.is_year:
            return Decimal(_YEARS_NEAR)
        return (abs(self.target) * _SHARE_NEAR).quantize(self.step, "ROUND_DOWN")

    @property
    def step(self) -> Decimal:
        """The last decimal place that the number has: 1, 0.1 and so on."""
        return Decimal(1).scaleb(min(0, int(self.target.normalize().as_tuple().exponent)))

    def amount(self, value: Decimal) -> str:
        return f"{digits_of(value)} {self.unit}".rstrip()

    def value_of(self, amount: str) -> Decimal:
        """Undoes `amount`."""
        return Decimal(amount.partition(" ")[0].replace(THIN_SPACE, "").replace("−", "-"))


def digits_of(value: Decimal) -> str:
    """Four digits go without a separator, since they may be a year."""
    digits = format(value.normalize() + 0, ",f" if abs(value) >= 10_000 else "f")
    return digits.replace(",", THIN_SPACE).replace("-", "−")


def described(card: Card) -> dict[str, Any]:
    """For `check --json`, where every question has `answers`, and a list of its `media`."""
    return asdict(card) | {"answers": card.solution, "media": list(card.media.values())}


def with_media_found(card: Card, find: Callable[[str, MediaKind], str]) -> Card:
    """The card as it is played. It raises `Refused` for any fault."""
    if fault := fault_in(card):
        raise Refused(fault)
    if not (card.picture or card.sound):
        return card
    return replace(card, **{str(kind): find(written, kind) for kind, written in card.media.items()})


def fault_in(card: Card) -> Message | None:
    if not card.question.strip():
        return say("The question is empty.")
    if (card.number is not None) + bool(card.order) + bool(card.answers or card.choices) > 1:
        return say("A question has “answers”, a “number” or an “order”, and only one of them.")
    if card.number is None and (card.unit or card.within is not None):
        return say("“unit” and “within” go with a “number”.")
    if card.number is not None:
        fault = _fault_in_number(card)
    else:
        fault = _fault_in_order(card.order) if card.order else _fault_in_answers(card)
    if fault is None and card.alt and gives_away(card.alt, card):
        return GIVES_AWAY
    return fault


def _words(text: str) -> str:
    letters = (
        each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each)
    )
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=\d)[,\s](?=\d{3})", "", "".join(letters)))
    return f" {' '.join(word.removesuffix('s') for word in words if word not in _SMALL_WORDS)} "


def gives_away(text: str, card: Card) -> bool:
    """Whether it names an answer that the question does not, unless it names every other choice as well."""
    said, asked = _words(text), _words(card.question)
    if card.choices and all(_words(choice) in said for choice in card.choices):
        return False
    answers = card.solution if card.number is None else [format(card.target.normalize(), "f")]
    forms = {_words(form) for answer in answers for form in (answer, _IN_BRACKETS.sub("", answer))}
    return any(form.strip() and form in said and form not in asked for form in forms)


def _fault_in_number(card: Card) -> Message | None:
    for value in (card.target, Decimal(str(card.within or 0))):
        if not value.is_finite() or sum(map(str.isdigit, format(value.normalize(), "f"))) > MOST_DIGITS:
            return say("A number can have at most {most} digits.", most=MOST_DIGITS)
    return say("“within” cannot be less than 0.") if card.margin < 0 else None


def _fault_in_order(items: tuple[str, ...]) -> Message | None:
    if not FEWEST_ITEMS <= len(items) <= MOST_ITEMS:
        return say("Give {fewest} to {most} things to put in order.", fewest=FEWEST_ITEMS, most=MOST_ITEMS)
    if not all(item.strip() for item in items):
        return say("One of the things to put in order is empty.")
    if len({item.strip().casefold() for item in items}) < len(items):
        return say("The same thing is in the order twice.")
    return None


def _fault_in_answers(card: Card) -> Message | None:
    if not card.answers or not all(answer.strip() for answer in card.answers):
        return say("The question needs an answer.")
    if not card.choices:
        return None
    if not 2 <= len(card.choices) <= MOST_CHOICES:
        return say("A multiple-choice question needs 2 to {most} choices.", most=MOST_CHOICES)
    if not all(choice.strip() for choice in card.choices):
        return say("One of the choices is empty.")
    if len(set(card.choices)) < len(card.choices):
        return say("The same choice is given twice.")
    if card.answers[0] not in card.choices:
        return say("The answer “{answer}” is not among the choices.", answer=shortened(card.answers[0]))
    return None


def shuffled_choices(card: Card, chance: Chance) -> list[int]:
    """The order in which to show the choices, or the things to put in order, which never start out right."""
    if card.order:
        right = list(range(len(card.order)))
        shuffled = chance.shuffled("choices", right)
        return shuffled_choices(card, chance) if shuffled == right else shuffled
    if not card.choices:
        return []
    order = list(range(len(card.choices)))
    loose = [index for index in order if not _REFERS_TO_OTHERS.search(card.choices[index])]
    for place, index in zip(loose, chance.shuffled("choices", loose), strict=True):
        order[place] = index
    return order
