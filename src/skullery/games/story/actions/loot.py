"""What characters do with their tokens and gold."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from skullery.engine import Action
from skullery.games.story.actions.fields import Layer
from skullery.games.story.content.pieces import Id, OddUse
from skullery.games.story.state import FigureId, Slot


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


LootAction: TypeAlias = Shift | Drop | PickUp | Give | KeepPet | Pay | UseOddly | Buy | Sell
