"""`who` is the figure that acts. A seat plays its own characters, and the game master may play anyone."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from skullery.engine import Action
from skullery.games.story.content.pieces import Ability, Draft, Id, OddUse
from skullery.games.story.listening.shapes import Meaning, Reading
from skullery.games.story.state import FigureId, HouseRules, Notes, Slot, Ties

Coordinate = Annotated[float, Meta(ge=-100_000, le=100_000)]
Spot: TypeAlias = tuple[Coordinate, Coordinate]
Words = Annotated[str, Meta(max_length=120)]
Index = Annotated[int, Meta(ge=0, le=99)]
Speech = Annotated[str, Meta(max_length=1000)]
Tag = Annotated[str, Meta(max_length=40)]  # the sender's, which the table fills in, or else the adventure's
Tested = Annotated[tuple[Ability, ...], Meta(min_length=1, max_length=3)]
Layer: TypeAlias = Literal["token", "buff", "carries"]  # the whole stack, or just what is on it


# Joining the party.


class Create(Action, frozen=True):
    may_be_cancelled = True

    draft: Draft


class TakeReadyMade(Action, frozen=True):
    name: Id


class TakeSaved(Action, frozen=True):
    record: Id


# A character's folio. None of these is a turn.


class KeepHp(Action, frozen=True):
    who: FigureId


class RerollHp(Action, frozen=True):
    may_be_cancelled = True

    who: FigureId


class Raise(Action, frozen=True):
    who: FigureId
    ability: Ability


class Learn(Action, frozen=True):
    who: FigureId
    spell: Id


class SetNotes(Action, frozen=True):
    who: FigureId
    text: Notes


class SetDrawing(Action, frozen=True):
    who: FigureId
    drawing: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")] | None


class SitOut(Action, frozen=True):
    who: FigureId
    out: bool


class PutBack(Action, frozen=True):
    """Before the story begins, to pick another character instead."""

    who: FigureId


class Ready(Action, frozen=True):
    who: FigureId


# Loot.


class Shift(Action, frozen=True):
    """Moves a token between slots. It stacks where it can, and otherwise swaps."""

    who: FigureId
    slot: Slot
    to: Slot
    layer: Layer = "token"


class Drop(Action, frozen=True):
    who: FigureId
    slot: Slot
    layer: Layer = "token"


class PickUp(Action, frozen=True):
    who: FigureId
    dropped: int
    by_pet: bool = False  # it fetches a paw token from anywhere on the map


class Give(Action, frozen=True):
    """Giving a pet to someone who has one offers a swap, or agrees to theirs."""

    who: FigureId
    slot: Slot
    to: FigureId
    layer: Layer = "token"


class KeepPet(Action, frozen=True):
    """Turns down a swap."""

    who: FigureId


class Pay(Action, frozen=True):
    who: FigureId
    to: FigureId
    gold: Annotated[int, Meta(ge=1, le=2000)]


class UseOddly(Action, frozen=True):
    """S21. The game master may allow any; a player, under the computer, only what the token suggests."""

    who: FigureId
    slot: Slot
    use: OddUse


class Buy(Action, frozen=True):
    who: FigureId
    token: Id


class Sell(Action, frozen=True):
    who: FigureId
    slot: Slot
    layer: Layer = "token"


# Doing things.


class Move(Action, frozen=True):
    who: FigureId
    to: Spot


class Face(Action, frozen=True):
    """Turns a figure on the spot. It is not a turn."""

    who: FigureId
    facing: Annotated[int, Meta(ge=0, lt=360)]  # degrees clockwise from east


class Attack(Action, frozen=True):
    may_be_cancelled = True

    who: FigureId
    target: FigureId


class Charge(Action, frozen=True):
    """Runs up and attacks."""

    may_be_cancelled = True

    who: FigureId
    target: FigureId


class UseSignature(Action, frozen=True):
    who: FigureId
    target: FigureId


class Unleash(Action, frozen=True):
    """A boss's special move, once it has been announced."""

    may_be_cancelled = True

    who: FigureId


class Revive(Action, frozen=True):
    """An ally feeds a waking potion to a character."""

    may_be_cancelled = True

    who: FigureId
    target: FigureId


class Sway(Action, frozen=True):
    """Tries one of the ways on a monster's card."""

    may_be_cancelled = True

    who: FigureId
    target: FigureId
    way: Words


class Cast(Action, frozen=True):
    may_be_cancelled = True

    who: FigureId
    spell: Id
    target: FigureId | None = None


class UsePotion(Action, frozen=True):
    """Drinks it, or feeds it to an unconscious `target`. The pet's slot means what the pet carries."""

    may_be_cancelled = True

    who: FigureId
    slot: Slot
    target: FigureId | None = None


class CommandPet(Action, frozen=True):
    may_be_cancelled = True

    who: FigureId
    target: FigureId | None = None


class Pass(Action, frozen=True):
    who: FigureId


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


# The game master leads.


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


# The game master's tools.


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


Joining: TypeAlias = Create | TakeReadyMade | TakeSaved
FolioAction: TypeAlias = KeepHp | RerollHp | Raise | Learn | SetNotes | SetDrawing | SitOut | PutBack | Ready
LootAction: TypeAlias = Shift | Drop | PickUp | Give | KeepPet | Pay | UseOddly | Buy | Sell
Deed: TypeAlias = (
    Move
    | Face
    | Attack
    | Charge
    | UseSignature
    | Sway
    | Cast
    | UsePotion
    | CommandPet
    | Pass
    | Unleash
    | Revive
)
PuzzleMove: TypeAlias = PutPiece | TakePiece | ClearPieces | TryPieces
StoryMove: TypeAlias = Search | Idea | Rethink | Vote | Roll | Answer | AskHint | PuzzleMove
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
StoryAction: TypeAlias = Joining | FolioAction | LootAction | Deed | StoryMove | Lead | GmTool
