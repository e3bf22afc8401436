"""How a game describes its lobby, so that one lobby screen serves every game."""

from typing import Any, Literal

from msgspec import Struct

from skullery.engine.actions import Refused
from skullery.engine.message import NOTHING, Message, say
from skullery.engine.results import Look
from skullery.engine.seats import Seat


class SettingValue(Struct):
    value: Any
    label: Message
    section: Message = NOTHING  # the title of the content that it is of


class Setting(Struct):
    """One option. With a `seat`, the option is a mapping and this is that seat's entry."""

    key: str
    label: Message
    help: Message
    kind: Literal["switch", "one_of", "all_but"]
    value: Any
    values: list[SettingValue] = []
    seat: Seat | None = None
    is_liking: bool = False  # it is asked with the content, as part of what the table likes


class CharacterCard(Struct):
    pick: Any
    name: Message
    icon: str
    colour: str  # the name of a design token
    blurb: Message
    seats: list[Seat]  # who has it
    free: bool
    drawing: str | None = None  # the hash of one, shown in place of the icon
    owner: str = ""  # the name of the player whose it is; anyone else only borrows it


class Lobby(Struct):
    characters: list[CharacterCard]
    settings: list[Setting]
    summary: Message  # such as the expected length
    obstacle: Message | None = None  # why the game cannot start yet
    notes: dict[Seat, Message] = {}  # a line under a seat's name, in place of its character's name
    looks: dict[Seat, Look] = {}  # the figure that each seat would start with, picked or not
    most_players: int = 0  # where these options make room for more than `GameInfo` says
    without_character: list[Seat] = []  # players who have none to pick
    plays_along: bool = False  # whoever sits down next gets no character, only a score

    def check_pick(self, seat: Seat, pick: Any) -> None:
        card = next((each for each in self.characters if each.pick == pick), None)
        if card is None:
            raise Refused(say("There is no such character."))
        if not (card.free or seat in card.seats):
            raise Refused(say("The {name} is taken. Pick another character.", name=card.name))


def switch(key: str, label: Message, help: Message, on: bool) -> Setting:
    return Setting(key, label, help, "switch", on)


def one_of(
    key: str, label: Message, help: Message, value: Any, labels: dict[Any, Message], seat: Seat | None = None
) -> Setting:
    return Setting(key, label, help, "one_of", value, [SettingValue(*item) for item in labels.items()], seat)
