"""What every game is made of. Nothing here does I/O, reads a clock or uses global randomness."""

from skullery.engine.chance import Chance
from skullery.engine.game import Game, GameInfo, GameTypes, Outcome
from skullery.engine.messages import Action, Choice, Event, Form, Notice, Prompt, Refused, refuse_if
from skullery.engine.seats import Heat, Player, Role, Seat, Setup, Strength, Viewer

__all__ = [
    "Action",
    "Chance",
    "Choice",
    "Event",
    "Form",
    "Game",
    "GameInfo",
    "GameTypes",
    "Heat",
    "Notice",
    "Outcome",
    "Player",
    "Prompt",
    "Refused",
    "Role",
    "Seat",
    "Setup",
    "Strength",
    "Viewer",
    "refuse_if",
]
