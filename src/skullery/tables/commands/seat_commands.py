"""Reads and carries out what a seat sends."""

from functools import cache
from typing import Any, get_args

from skullery.engine import Action, Event, Refused, say
from skullery.games.registry import AnyGame
from skullery.tables.commands import commands
from skullery.tables.errors import read_request
from skullery.tables.seats import seating
from skullery.tables.snapshot import Snapshot
from skullery.tables.state import Chair

_THE_ACTION = say("the action")


@cache
def _by_tag(game: type[AnyGame]) -> dict[str, Any]:
    """Reading as one struct is far quicker than as a union, which msgspec takes apart each time."""
    return {each.__struct_config__.tag: each for each in get_args(game.types.action | commands.SeatCommand)}


def read_action(snapshot: Snapshot, data: Any) -> Action:
    kind, types = data.get("type") if isinstance(data, dict) else None, snapshot.game.types
    shape = _by_tag(type(snapshot.game)).get(kind, types.action) if isinstance(kind, str) else types.action
    action: Action = read_request(data, shape, _THE_ACTION)
    return action


def act(snapshot: Snapshot, chair: Chair, action: Action) -> list[Event]:
    match action:
        case commands.Pick(wish):
            return seating.pick(snapshot, chair, wish)
        case commands.Rename(name):
            return seating.rename(snapshot, chair, name)
        case commands.ReadToMe(on):
            chair.is_read_to = on
            return []
        case commands.Leave():
            return seating.remove(snapshot, chair)
        case commands.TakeBack():
            return seating.give_back(snapshot, chair)
    if chair.bot is not None:
        raise Refused(say("A bot is playing for you. Take your seat back first."))
    events = snapshot.act(chair.seat, action, undoable=True)
    return events + seating.set_away(snapshot, chair, False) if chair.away else events
