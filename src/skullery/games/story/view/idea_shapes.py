"""The parts of a view that are about the players' own ideas. ideas.py fills them in."""

from msgspec import Struct

from skullery.engine import Message
from skullery.games.story.content.model import Steps
from skullery.games.story.idea_reader.shapes import Meaning
from skullery.games.story.state import Attempt, FigureId, Latest


class Plan(Struct):
    attempt: Attempt
    backers: list[FigureId]


class IdeasView(Struct):
    plans: list[Plan] = []  # on the ballot
    hands: list[Attempt] = []  # raised for a person who is game master
    marks: dict[str, str] = {}  # by thing, the icon of the last idea that worked on it
    bulbs: int = 0  # to light, for the way on or a hint
    lit: float = 0
    latest: Latest | None = None


class Pick(Struct):
    key: str
    name: Message
    icon: str


class Guess(Struct):
    attempt: Attempt
    meaning: Meaning
    hint: Message


class Question(Struct):
    text: str  # empty if it was unkind, or has worn thin
    reply: Message
    guesses: list[Guess]


class IdeaSheet(Struct):
    """The pictures that one player can make an idea from."""

    approaches: list[Pick]
    subjects: list[Pick]
    items: list[Pick]
    why_not: Message | None
    question: Question | None


class Suggestion(Struct):
    attempt: Attempt
    reading: int
    hint: Message
    is_written: bool


class Proposed(Struct):
    """What the computer would say and do, now that the roll is known."""

    line: Message
    steps: Steps
    wears_down: FigureId | None


class IdeasBackstage(Struct):
    suggestions: list[Suggestion] = []
    proposed: Proposed | None = None
    onward: Steps = ()
