"""What every game gives the table. What only some games give is in capabilities.py."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from skullery.engine.actions import Action, Prompt
from skullery.engine.capabilities import RecordKind
from skullery.engine.chance import Chance
from skullery.engine.events import Event
from skullery.engine.lobby import Lobby
from skullery.engine.message import Message
from skullery.engine.reading import Reader
from skullery.engine.results import Result
from skullery.engine.seats import OptionsT, Player, Seat, Setup, Strength, Viewer
from skullery.engine.texts import OwnTranslations, Text
from skullery.engine.upgrades import Steps, newest

ContentT = TypeVar("ContentT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


class BotKind(Struct, frozen=True):
    strength: Strength
    name: Message
    blurb: Message


class GameInfo(Struct, frozen=True):
    name: str
    title: Message
    blurb: Message
    icon: str
    who: Message  # such as "2 to 10 players"
    content_kind: str
    default_content: str
    most_players: int
    bots: tuple[BotKind, ...]
    solo_bots: int  # how many bots join one person who plays alone
    has_gm: bool = False
    # What the pages start a table on. A call that names neither gets the published game.
    first_content: str | None = None
    first_options: dict[str, Any] = {}
    # These repeat the game's capabilities, so that it can be listed before its rules are imported.
    record_kind: RecordKind | None = None
    has_tournaments: bool = False
    mixes_content: bool = False


@dataclass(frozen=True)
class GameTypes:
    """The shapes that are saved, read from clients, and turned into the client's types."""

    content: Any
    options: type[Struct]
    pick: Any
    state: Any
    action: Any
    event: Any
    view: Any
    memory: Any = None
    record: Any = None
    book: Any = None  # see MakesBook
    # Fields of the view that a socket is sent only when they change. Never change one's object in place.
    sent_on_change: tuple[str, ...] = ()
    upgrades: Steps = field(default_factory=dict)  # a `GameStep` for each change to a saved shape
    file_upgrades: Steps = field(default_factory=dict)  # a `FileStep` for each change to its library files

    @property
    def schema(self) -> int:
        return newest(self.upgrades)


class Outcome(Struct):
    winners: list[Seat]
    text: Message
    turns: int
    next_content: str | None = None  # the name of the quest or adventure that follows
    results: list[Result] = []  # one for each player, best place first. A game may leave them out.
    together: bool = False  # the players won or lost as one, so all have the same place


class Game(ABC, Generic[ContentT, OptionsT, StateT, ViewT]):
    """A game's rules, bound to one deck, quest or adventure. Tables share an instance."""

    info: ClassVar[GameInfo]
    types: ClassVar[GameTypes]
    shortest_pause: ClassVar[float] = 0.7  # seconds between something to follow and a bot's next move

    def __init__(self, content: ContentT) -> None:
        self.content = content
        self.translations: OwnTranslations = {}  # those in the content's own file

    # The five operations.

    @abstractmethod
    def start(self, setup: Setup[OptionsT], chance: Chance) -> tuple[StateT, list[Event]]: ...

    @abstractmethod
    def act(self, state: StateT, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        """Changes `state`, or raises `Refused` before it has changed anything."""

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer) -> ViewT:
        """Built only from what `viewer` may know."""

    @abstractmethod
    def prompts(self, state: StateT, seat: Seat) -> list[Prompt]: ...

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    # Content.

    @classmethod
    @abstractmethod
    def read_content(cls, document: dict[str, Any], data: dict[str, Any], reader: Reader) -> ContentT | None:
        """Checks a file's data; None if it cannot be played. `data` holds the files of the data/ folder."""

    @abstractmethod
    def describe_content(self) -> tuple[Message, dict[str, Any]]:
        """What `skullery check` understood: a sentence, and the figures for `--json`."""

    def texts(self) -> Iterable[Text]:
        """All that `written` may be given from this content, in a good order to translate."""
        return [Text(self.content.title, "title")]  # type: ignore[attr-defined]

    @classmethod
    def box_texts(cls, data: dict[str, Any]) -> Iterable[Text]:
        """Those of the data/ folder, which all content shares."""
        return []

    @classmethod
    def fault_in_translation(cls, source: str, translation: str) -> Message | None:
        """What would spoil play, though the translation is well formed."""
        return None

    # Seats.

    @abstractmethod
    def lobby(self, setup: Setup[OptionsT]) -> Lobby: ...

    @abstractmethod
    def reseat(self, state: StateT, players: list[Player], chance: Chance) -> list[Event]:
        """Someone joined, went away, came back or changed places with a bot."""

    def bot(self, view: ViewT, prompt: Prompt, chance: Chance) -> Action:
        """A bot's answer to a prompt that holds up play. By default, any of its choices."""
        action: Action = chance.pick("bot", prompt.choices).action
        return action
