"""What a figure does on the map, in a fight or out of one."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from skullery.engine import Action
from skullery.games.story.actions.fields import Spot, Words
from skullery.games.story.content.pieces import Id
from skullery.games.story.state import FigureId, Slot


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
