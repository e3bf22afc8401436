"""What every reader hands over: cards as the file has them, and an account of all that is not one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

import msgspec

from skullery.engine.message import Explained, Message, joined, say
from skullery.engine.words import shortened
from skullery.games.trivia.content.deck import Audience, Groups
from skullery.library.checking import NO_CORRECTIONS, Corrections
from skullery.library.files import Problem, Unreadable
from skullery.library.media.finder import MediaFinder

MOST_QUESTIONS = 100_000
_MOST_LINES_NAMED = 12

Extras: TypeAlias = dict[str, Any]  # the fields that only some cards have, such as a picture, as written


class UnusableCard(Explained):
    """One question cannot be used."""


@dataclass(slots=True)
class RawCard:
    line: int | None
    question: str
    answers: Sequence[str]
    choices: Sequence[str] = ()
    difficulty: str = ""
    category: str = ""
    explanation: str = ""
    source: str = ""
    _: KW_ONLY
    # “exact” is what we wrote. “plain” and “html” are what the format declares, and “any” may be either.
    markup: Literal["exact", "plain", "html", "any"] = "any"
    sheet: str = ""  # of a workbook
    extras: Extras = field(default_factory=dict)


class Column(msgspec.Struct):
    """How a table's column was read, for its owner to correct."""

    heading: str
    example: str
    role: str


class RawReading(NamedTuple):
    label: Message
    example: RawCard | None


class RawDoubt(NamedTuple):
    name: str
    question: Message
    readings: tuple[RawReading, ...]  # two, of which the likelier is first
    problem: Problem  # reported until the owner has chosen


@dataclass
class RawDeck:
    corrections: Corrections = NO_CORRECTIONS
    format: Message | None = None
    cards_read: list[RawCard] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)  # how the file was understood
    doubts: list[RawDoubt] = field(default_factory=list)
    title: str | None = None
    language: str | None = None
    audience: Audience = "everyone"
    groups: Groups = field(default_factory=dict)
    columns: list[Column] = field(default_factory=list)
    obstacle: Problem | None = None  # why no question could be read
    tool: str = ""  # the program whose template or format it follows
    sheet: str = ""  # the one that is being read
    names_sheets: bool = False  # in problems, since several are read
    media: MediaFinder = field(default_factory=MediaFinder)
    extras: dict[tuple[str, int | None], Extras] = field(default_factory=dict)  # by sheet and line

    def add(self, card: RawCard) -> None:
        limit(len(self.cards_read) + 1)
        card.sheet = self.sheet
        self.cards_read.append(card)

    def report(self, line: int | None, message: Message, sheet: str = "") -> None:
        if self.names_sheets and (sheet := sheet or self.sheet):
            message = say("In “{sheet}”: {problem}", sheet=shortened(sheet), problem=message)
        self.problems.append(Problem(line, message))

    def note(self, message: Message) -> None:
        if message not in self.notes:
            self.notes.append(message)

    def ask(self, name: str, question: Message, *readings: RawReading) -> bool:
        """Whether to take the second of two readings. One reply holds for every sheet."""
        if all(doubt.name != name for doubt in self.doubts):
            taken = say("This reading is taken: “{reading}”.", reading=readings[0].label)
            way_on = say("For the other, drop the file on the library page and choose it there.")
            problem = Problem(None, joined([question, taken, way_on]))
            self.doubts.append(RawDoubt(name, question, readings, problem))
        return self.corrections.readings.get(name) == 1

    @contextmanager
    def question_at(self, line: int | None) -> Iterator[None]:
        """An unusable question is reported, and reading goes on."""
        limit(max(len(self.cards_read), len(self.problems)) + 1)
        try:
            yield
        except UnusableCard as error:
            self.report(line, error.message)


def limit(questions: int) -> None:
    if questions > MOST_QUESTIONS:
        raise Unreadable(
            say(
                "The file holds more than {most, number} questions. Split it into smaller decks.",
                most=MOST_QUESTIONS,
            )
        )


def refuse_if_too_many_cards(yaml: str) -> None:
    """Counts them before the slow work of parsing. A pattern that starts with a word is found quickly."""
    limit(len(re.findall(r"""question(?<!\wquestion)["']?:""", yaml)))


def lines_named(lines: Sequence[int | None]) -> str:
    return ", ".join(map(str, lines[:_MOST_LINES_NAMED])) + "…" * (len(lines) > _MOST_LINES_NAMED)
