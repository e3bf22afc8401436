"""What every reader hands over, and how that becomes a deck."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field
from itertools import cycle

import msgspec

from skullery.engine.reading import explain
from skullery.engine.words import counted, shortened
from skullery.games.trivia.deck import LEVELS, Card, fault_in
from skullery.library.files import Problem, Unreadable

MOST_QUESTIONS = 100_000

# The questions of one difficulty take its levels in turn.
_SPREAD: dict[str, tuple[int, ...]] = {
    "very easy": (1,),
    "easy": (1, 2),
    "medium": (3,),
    "normal": (3,),
    "moderate": (3,),
    "hard": (4, 5),
    "difficult": (4, 5),
    "very hard": (5,),
    "expert": (5,),
} | {str(level): (level,) for level in LEVELS}

_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_INVISIBLE = re.compile(r"[\u00ad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]|\x1b\[[\d;]*m")


class Unusable(Exception):
    """One question cannot be used."""


@dataclass
class Draft:
    line: int | None
    question: str
    answers: Sequence[str]
    choices: Sequence[str] = ()
    difficulty: str = ""
    category: str = ""
    explanation: str = ""
    source: str = ""
    _: KW_ONLY
    is_exact: bool = False  # we wrote it, so it needs no tidying


@dataclass
class Found:
    format: str
    drafts: list[Draft] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how the file was understood
    title: str | None = None

    def report(self, line: int | None, message: str) -> None:
        self.problems.append(Problem(line, message))

    @contextmanager
    def question_at(self, line: int | None) -> Iterator[None]:
        """An unusable question is reported, and reading goes on."""
        limit(max(len(self.drafts), len(self.problems)) + 1)
        try:
            yield
        except Unusable as error:
            self.report(line, str(error))


def limit(questions: int) -> None:
    if questions > MOST_QUESTIONS:
        raise Unreadable(
            f"The file holds more than {MOST_QUESTIONS:,} questions. Split it into smaller decks."
        )


def tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    return unicodedata.normalize("NFC", _BLANKS.sub(" ", _INVISIBLE.sub("", text))).strip()


def choices_of(right: str, wrong: Sequence[str]) -> list[str]:
    """For a file that gives no order. Alphabetical, so that a preview does not show the answer."""
    if not wrong:
        return []
    choices = sorted([right, *wrong], key=lambda text: ("of the above" in text.lower(), tidy(text).lower()))
    return choices[::-1] if [text.lower() for text in choices] == ["false", "true"] else choices


def difficulty_in(text: str) -> str | None:
    name = re.sub(r"^(level|lvl) ?|[.,]0+$", "", unicodedata.normalize("NFKC", tidy(text)).lower()).lstrip(
        "0"
    )
    return name if name in _SPREAD else None


def cards_of(found: Found) -> list[Card]:
    drafts = found.drafts
    graded = any(difficulty_in(draft.difficulty) for draft in drafts)
    if not graded and (odd := next((draft for draft in drafts if tidy(draft.difficulty)), None)):
        found.report(odd.line, f"{_no_level(odd)} No question has such a level, so the levels are dealt out.")
    turns = {name: cycle(levels) for name, levels in (_SPREAD | {"": LEVELS}).items()}
    cards, names = [], []
    for draft in drafts:
        try:
            name = difficulty_in(draft.difficulty) if graded and tidy(draft.difficulty) else ""
            if name is None:
                raise Unusable(_no_level(draft))
            cards.append(msgspec.structs.replace(card_of(draft), level=next(turns[name])))
            names.append(name)
        except Unusable as error:
            found.report(draft.line, str(error))
    if any(name and not name.isdigit() for name in names):
        found.notes.append(
            "Easy questions take levels 1 and 2 in turn, medium ones 3, and hard ones 4 and 5."
        )
    if ungraded := names.count(""):
        found.notes.append(
            f"Levels 1 to 5 are dealt in turn to {counted(ungraded, 'question')} with no level."
        )
    return cards


def _no_level(draft: Draft) -> str:
    return f"The level “{shortened(tidy(draft.difficulty))}” is not 1 to 5, easy, medium or hard."


def card_of(draft: Draft, level: int = LEVELS[0]) -> Card:
    texts = {name: getattr(draft, name) for name in ("question", "category", "explanation", "source")}
    answers, choices = draft.answers, draft.choices
    if not draft.is_exact:
        texts = {name: tidy(text) for name, text in texts.items()}
        answers = list(dict.fromkeys(filter(None, map(tidy, answers))))
        choices = list(map(tidy, choices))
    try:
        card = msgspec.convert({"level": level, "answers": answers, "choices": choices, **texts}, Card)
    except msgspec.ValidationError as error:
        raise Unusable(explain(error, "this question").message) from None
    if fault := fault_in(card):
        raise Unusable(fault)
    if not draft.is_exact and any("\ufffd" in text for text in (card.question, *answers, *choices)):
        raise Unusable("A letter was lost when the file was saved. Type it again, and save as UTF-8.")
    return card
