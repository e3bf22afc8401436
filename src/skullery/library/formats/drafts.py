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
    "fair": (2,),
    "medium": (3,),
    "hard": (4, 5),
    "very hard": (5,),
} | {str(level): (level,) for level in LEVELS}
_VERY = r"(very|v\.?|really|super|dead|extra|extremely)[ -]?"
_WORDS = {
    "very easy": rf"{_VERY}(easy|simple)|easiest|trivial",
    "easy": r"easy|simple|beginner|basic",
    "medium": r"medium|med|mid|middling|normal|moderate|average|intermediate|tricky",
    "hard": r"hard|difficult|tough|advanced|challenging",
    "very hard": rf"{_VERY}(hard|difficult|tough)|hardest|expert|fiendish|impossible",
}
_MOST_REPEATS_NAMED = 5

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


class Column(msgspec.Struct):
    """How a table's column was read, for its owner to correct."""

    heading: str
    example: str
    role: str


@dataclass
class Found:
    format: str
    drafts: list[Draft] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how the file was understood
    title: str | None = None
    columns: list[Column] = field(default_factory=list)
    obstacle: Problem | None = None  # why no question could be read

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
    if name in _SPREAD:
        return name
    if re.fullmatch(r"[*★⭐]{1,5}☆*", name):
        return str(len(name.rstrip("☆")))
    return next((known for known, words in _WORDS.items() if re.fullmatch(words, name.rstrip(".!"))), None)


def cards_of(found: Found) -> list[Card]:
    drafts = found.drafts
    graded = any(difficulty_in(draft.difficulty) for draft in drafts)
    if not graded and (odd := next((draft for draft in drafts if tidy(draft.difficulty)), None)):
        found.report(odd.line, f"{_no_level(odd)} No question has such a level, so the levels are dealt out.")
    turns = {name: cycle(levels) for name, levels in (_SPREAD | {"": LEVELS}).items()}
    cards, names, lines = [], [], []
    for draft in drafts:
        try:
            name = difficulty_in(draft.difficulty) if graded and tidy(draft.difficulty) else ""
            if name is None:
                raise Unusable(_no_level(draft))
            cards.append(msgspec.structs.replace(card_of(draft), level=next(turns[name])))
            names.append(name)
            lines.append(draft.line)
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
    found.notes += _repeats(cards, lines)
    return cards


def _repeats(cards: list[Card], lines: list[int | None]) -> list[str]:
    first: dict[tuple[str, str], int] = {}
    notes = []
    for at, card in enumerate(cards):
        earlier = first.setdefault((card.question.casefold(), card.answers[0].casefold()), at)
        if earlier != at:
            where = f", on lines {lines[earlier]} and {lines[at]}" if lines[at] != lines[earlier] else ""
            notes.append(f"“{shortened(card.question)}” is there twice{where}. Both are kept.")
    if len(notes) > _MOST_REPEATS_NAMED:
        return [notes[0], f"{len(notes) - 1:,} more questions repeat an earlier one."]
    return notes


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
