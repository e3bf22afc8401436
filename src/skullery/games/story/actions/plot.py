"""How players move the story on: searches, ideas, votes, checks and the puzzle."""

from typing import TypeAlias

from skullery.engine import Action
from skullery.games.story.actions.fields import Index, Tag, Words
from skullery.games.story.content.pieces import Ability
from skullery.games.story.idea_reader.shapes import Meaning, Reading
from skullery.games.story.state import FigureId


class Search(Action, frozen=True):
    who: FigureId


class Idea(Action, frozen=True):
    """A player's own idea: typed, or tapped together as a `meaning`, or both."""

    may_be_cancelled = True

    who: FigureId
    text: Words = ""
    ability: Ability | None = None  # or else its approach's own
    meaning: Meaning | None = None
    reading: Reading | None = None  # of the text; the table fills it in
    language: Tag = ""


class Rethink(Action, frozen=True):
    """Turns down the readings of an idea, and takes back a vote or a plan, so that play waits."""

    who: FigureId


class Vote(Action, frozen=True):
    who: FigureId
    label: Words | None  # None goes with the others
    plan: FigureId | None = None  # or backs this character's idea


class Roll(Action, frozen=True):
    may_be_cancelled = True

    who: FigureId


class Answer(Action, frozen=True):
    who: FigureId
    text: Words
    language: Tag = ""


class PutPiece(Action, frozen=True):
    """Puts a piece of the puzzle in a space, or else in the first empty one. A switch is turned."""

    who: FigureId
    piece: Index  # in the view's `pieces`
    space: Index | None = None


class TakePiece(Action, frozen=True):
    who: FigureId
    piece: Index


class ClearPieces(Action, frozen=True):
    who: FigureId


class TryPieces(Action, frozen=True):
    who: FigureId


class AskHint(Action, frozen=True):
    """The next hint, then the solution, and then the story goes on."""

    who: FigureId


PuzzleMove: TypeAlias = PutPiece | TakePiece | ClearPieces | TryPieces
StoryMove: TypeAlias = Search | Idea | Rethink | Vote | Roll | Answer | AskHint | PuzzleMove
