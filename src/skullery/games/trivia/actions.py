from typing import Annotated, TypeAlias

from msgspec import Meta

from skullery.engine import Action
from skullery.games.trivia.content.card import Level

Typed = Annotated[str, Meta(min_length=1, max_length=1000)]
Tag = Annotated[str, Meta(max_length=64)]  # of the language that it is typed in; the table fills it in


class NameLevel(Action, frozen=True, omit_defaults=True):
    level: Level
    category: str | None = None  # T34; None takes the first on offer


class Answer(Action, frozen=True, omit_defaults=True):
    text: Typed
    language: Tag = ""


class Pass(Action, frozen=True):
    out_of_time: bool = False


class Attempt(Action, frozen=True):
    """A bot's answer: it is rolled against the bot's accuracy."""


class Suggest(Action, frozen=True, omit_defaults=True):
    text: Typed
    language: Tag = ""


class Guess(Action, frozen=True, omit_defaults=True):
    """A dead player's answer, for the side score."""

    text: Typed
    language: Tag = ""


class StartClock(Action, frozen=True):
    """A human QM has read the question out."""


class StopClock(Action, frozen=True):
    """The answer has been said aloud."""


class Rule(Action, frozen=True):
    right: bool


class StepDown(Action, frozen=True):
    """A human QM leaves this question to the computer."""


class GoOn(Action, frozen=True):
    """The answerer accepts a ruling of wrong."""


class CallVote(Action, frozen=True):
    pass


class Vote(Action, frozen=True):
    right: bool | None  # None abstains


class Wound(Action, frozen=True):
    character: int


class Heal(Action, frozen=True):
    pass


class PutBack(Action, frozen=True):
    pass


class UseAll(Action, frozen=True):
    """In a tournament: declines no wound, and stops only at a marker that has several uses."""


Placement: TypeAlias = Wound | Heal | PutBack
TriviaAction: TypeAlias = (
    NameLevel
    | Answer
    | Pass
    | Attempt
    | Suggest
    | Guess
    | StartClock
    | StopClock
    | Rule
    | StepDown
    | GoOn
    | CallVote
    | Vote
    | Placement
    | UseAll
)
