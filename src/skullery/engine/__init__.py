"""What every game is made of. Nothing here does I/O, reads a clock or uses global randomness."""

from skullery.engine.actions import Action, Choice, Form, Prompt, Refused, refuse_if, refuse_unless
from skullery.engine.chance import Chance
from skullery.engine.events import Event, Notice
from skullery.engine.game import BotKind, Game, GameInfo, GameTypes, Outcome
from skullery.engine.lobby import Lobby, one_of
from skullery.engine.message import NOTHING, Message, joined, say, verbatim, written, written_as
from skullery.engine.reading import Reader
from skullery.engine.seats import Heat, Player, Role, Seat, Setup, Strength, Viewer
from skullery.engine.words import capital, listed

__all__ = [
    "NOTHING", "Action", "BotKind", "Chance", "Choice", "Event", "Form", "Game", "GameInfo", "GameTypes",
    "Heat", "Lobby", "Message", "Notice", "Outcome", "Player", "Prompt", "Reader", "Refused", "Role", "Seat",
    "Setup", "Strength", "Viewer", "capital", "joined", "listed", "one_of", "refuse_if", "refuse_unless",
    "say", "verbatim", "written", "written_as",
]  # fmt: skip
