"""What the game master does: leading the story, and then the tools that overrule it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from skullery.engine import Action
from skullery.games.story.actions.fields import Speech, Spot, Tag, Tested, Words
from skullery.games.story.content.pieces import Id
from skullery.games.story.state import FigureId, HouseRules, Slot, Ties


class Proceed(Action, frozen=True):
    """Begins, carries out the vote, accepts a mishap, rolls initiative, gives XP or starts an act."""


class Choose(Action, frozen=True):
    label: Words
    who: FigureId | None = None  # None is whoever is best at it


class Automate(Action, frozen=True):
    """The computer plays one monster or ally, or else all whose turn it is."""

    who: FigureId | None = None


class CallRoll(Action, frozen=True):
    who: FigureId
    abilities: Tested
    what: Words = ""


class TakeUp(Action, frozen=True):
    """Calls the roll that one reading of a raised hand's idea suggests."""

    who: FigureId
    reading: Annotated[int, Meta(ge=0, le=2)] = 0


class Overrule(Action, frozen=True):
    """Settles the check that is waiting, with no roll."""

    passed: bool


class FollowUp(Action, frozen=True):
    """What comes of the idea that was just rolled for. With nothing set, only what the game master says."""

    label: Words | None = None  # a written choice, whose effects follow without its words
    target: FigureId | None = None  # a monster that falls for it
    inspires: bool = False  # it eases the party's next check
    answer: Literal["read", "skip"] | None = None  # the suggested one, with or without its words
    onward: bool = False  # the scene's own way on


class ReplaceMishap(Action, frozen=True):
    text: Speech = ""  # empty draws another from the table


class GiveHint(Action, frozen=True):
    pass


class Solve(Action, frozen=True):
    pass


class AwardXp(Action, frozen=True):
    xp: Annotated[int, Meta(ge=0, le=5500)]


# The tools.


class Speak(Action, frozen=True):
    text: Speech
    by: Annotated[str, Meta(max_length=60)] = ""
    language: Tag = ""


class Adjust(Action, frozen=True):
    """Gives, or with a minus takes. None is every character."""

    who: FigureId | None
    hp: Annotated[int, Meta(ge=-999, le=999)] = 0
    gold: Annotated[int, Meta(ge=-2000, le=2000)] = 0
    xp: Annotated[int, Meta(ge=-5500, le=5500)] = 0


class Grant(Action, frozen=True):
    who: FigureId
    token: Id


class Confiscate(Action, frozen=True):
    who: FigureId
    slot: Slot


class Summon(Action, frozen=True):
    card: Id


class Dismiss(Action, frozen=True):
    """A monster is talked round or runs off, or an ally leaves."""

    who: FigureId


class LayTile(Action, frozen=True):
    tile: Id


class GoTo(Action, frozen=True):
    scene: Id


class Show(Action, frozen=True):
    what: Literal["vendor", "puzzle"]


class EndAct(Action, frozen=True):
    pass


class Place(Action, frozen=True):
    """Puts a figure anywhere on the map, at no cost."""

    who: FigureId
    to: Spot


class SetPace(Action, frozen=True):
    who: FigureId
    pace: Annotated[float, Meta(ge=0.25, le=4)]


class SetFlight(Action, frozen=True):
    who: FigureId
    turns: Annotated[int, Meta(ge=0, le=99)]


class CallInitiative(Action, frozen=True):
    may_be_cancelled = True

    ties: Ties = "reroll"
    anew: bool = False


class Waive(Action, frozen=True):
    """Gives a figure its action back."""

    who: FigureId


class LoseTurn(Action, frozen=True):
    who: FigureId


class LendAHand(Action, frozen=True):
    """Asks for a character's choices in a fight, to tap them in for the player."""

    who: FigureId


class SetRules(Action, frozen=True):
    rules: HouseRules


Lead: TypeAlias = (
    Proceed
    | Choose
    | Automate
    | CallRoll
    | TakeUp
    | Overrule
    | FollowUp
    | ReplaceMishap
    | GiveHint
    | Solve
    | AwardXp
)
GmTool: TypeAlias = (
    Speak
    | Adjust
    | Grant
    | Confiscate
    | Summon
    | Dismiss
    | LayTile
    | GoTo
    | Show
    | EndAct
    | Place
    | SetPace
    | SetFlight
    | CallInitiative
    | Waive
    | LoseTurn
    | LendAHand
    | SetRules
)
