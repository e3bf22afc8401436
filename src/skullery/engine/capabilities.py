"""What only some games can do. A game lists those that it has as base classes, beside `Game`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from skullery.engine.actions import Action, Prompt, Refused
from skullery.engine.balance import BalanceObserver
from skullery.engine.chance import Chance
from skullery.engine.events import Event
from skullery.engine.measures import Measure
from skullery.engine.message import NOTHING, Message, say
from skullery.engine.models import Interpretation, Model
from skullery.engine.pace import Effort
from skullery.engine.seats import Seat

RecordKind: TypeAlias = Literal["campaign", "character"]


class MixesContent(ABC):
    @classmethod
    @abstractmethod
    def mix(cls, contents: list[Any]) -> Any:
        """Several files' content as one."""

    @abstractmethod
    def also_needs(self, options: Any) -> str | None:
        """The name of built-in content that is mixed in at the start, because of these options."""


class Chapter(NamedTuple):
    series: str  # its title, or "" for content that stands alone
    leads_to: frozenset[str]  # the names of the content that may follow


class ComesInSeries(ABC):
    @abstractmethod
    def chapter(self) -> Chapter: ...


def chapter_of(game: object) -> Chapter:
    return game.chapter() if isinstance(game, ComesInSeries) else Chapter("", frozenset())


class ChecksImportedContent(ABC):
    @abstractmethod
    def check_content(self) -> None:
        """Refuses content from an imported table that has the right shape, but that no file could give."""


class WarmsUp(ABC):
    @abstractmethod
    def warm_up(self, languages: Iterable[str] = ()) -> None:
        """In a thread, reads what the rules would otherwise wait for, with players of these languages too."""


class InterpretsText(ABC):
    """The table has typed text read in a thread, and `act` gets the reading as part of an ordinary action."""

    @abstractmethod
    def model(self) -> Model | None:
        """None if there is none for the content's language."""

    @abstractmethod
    def warm_up_model(self, folder: Path | None, languages: tuple[str, ...]) -> Iterator[bool]:
        """Does ahead what would slow a reading. Each short step runs in a thread, and yields True."""

    @abstractmethod
    def interpretation(self, state: Any, action: Action) -> Interpretation | None:
        """None for an action that needs no reading. It is quick, and changes nothing."""


class ReusesPublicView(ABC):
    @abstractmethod
    def seat_view(self, state: Any, seat: Seat, public: Any) -> Any:
        """A quicker way to `view(state, seat)`: the big screen's view itself, or a copy that adds to it."""


class RevealsInReplay(ABC):
    @abstractmethod
    def replay_view(self, state: Any) -> Any:
        """The big screen's view of a game that has since finished: its secrets, but no unplayed card."""


class SavedStep(NamedTuple):
    state: Any  # after it
    events: list[Event]


class MakesBook(ABC):
    """A finished game leaves a picture book, which anyone who may watch may read."""

    @abstractmethod
    def book(self, steps: Sequence[SavedStep]) -> Any:
        """From the steps that were not undone. Its shape is `GameTypes.book`. It is run in a thread."""

    @abstractmethod
    def pages_of(self, book: Any) -> list[str]:
        """The keys of the pages that can be drawn on."""


class Rewinds(ABC):
    @abstractmethod
    def rewind(self, earlier: Any, later: Any, chance: Chance) -> list[Event]:
        """After an undo, carries into `earlier` what cannot be unseen."""


class Reshuffles(ABC):
    @abstractmethod
    def reshuffle(self, state: Any, secret: str) -> None:
        """Replaces whatever in the state would tell the order of cards to come, as a table is exported."""


class HasMemory(ABC):
    @abstractmethod
    def memory(self, state: Any) -> Any:
        """What the table keeps for its next game with this content. Its shape is `GameTypes.memory`."""


class Standing(Struct):
    """How a team is doing, for a tournament's bracket. It is out at a `life` of 0."""

    team: str
    life: int
    limit: int


class HasTournaments(ABC):
    @abstractmethod
    def standings(self, state: Any) -> list[Standing]:
        """At a table with a `Setup.heat`. They are public."""


class HasMeasures(ABC):
    @abstractmethod
    def measures(self, state: Any) -> Mapping[str, Measure]:
        """One game's share of the figures that `skullery sim` prints, such as `win_rate`."""


class HasPace(ABC):
    """Where people take longer or less than `pace.usual_effort` and an event's `beat` say."""

    @abstractmethod
    def effort(self, state: Any, seat: Seat, prompt: Prompt) -> Effort:
        """What a person would spend on the prompt that a bot has been given in their place."""

    @abstractmethod
    def seconds_to_follow(self, event: Event) -> float: ...


class HasBalanceReport(ABC):
    @abstractmethod
    def balance_observer(self) -> BalanceObserver[Any]:
        """A new one for each simulated game."""


class RecordLabel(Struct):
    title: Message
    summary: Message
    next_content: str | None = None  # what it is due to play
    icon: str | None = None  # a character's figure
    progress: Message = NOTHING  # such as "130 XP"
    can_level_up: bool = False


class KeepsRecords(ABC):
    """What the next two share. A record outlives its table, and its shape is `GameTypes.record`."""

    record_kind: ClassVar[RecordKind]

    @abstractmethod
    def records(self, state: Any) -> dict[str, Any]:
        """The campaign or characters in play, by id. Those that changed are saved with the action.

        An id is new when it is not in `Setup.records`. Make it with `Chance.secret`, so that it is unique.
        """

    @classmethod
    @abstractmethod
    def label_record(cls, record: Any) -> RecordLabel: ...

    @classmethod
    def drawings_in(cls, record: Any) -> list[str]:
        """The hashes of the drawings that must travel with the record."""
        return []


class PartyMember(Struct):
    name: str
    pick: Any
    is_bot: bool


class KeepsCampaign(KeepsRecords):
    """A table plays one at a time."""

    record_kind = "campaign"

    @classmethod
    @abstractmethod
    def party_of(cls, record: Any) -> list[PartyMember]:
        """Who last played it, in the order of their seats."""

    @classmethod
    def options_of(cls, record: Any) -> dict[str, Any]:
        """Those that a new table for it starts with."""
        return {}


class KeepsCharacters(KeepsRecords):
    """A table holds any number, and each can be exported."""

    record_kind = "character"

    @abstractmethod
    def check_record(self, record: Any) -> None:
        """Refuses a character from a file that play could not have made."""

    @abstractmethod
    def record_view(self, record: Any) -> Any:
        """A saved character by itself, as the owner sees it on the home page."""

    @abstractmethod
    def change_record(self, record: Any, action: Action) -> None:
        """Does to a saved character what can be done between games, such as levelling up."""

    def welcome(self, state: Any, record_id: str, record: Any) -> list[Event]:
        """A saved character is brought to the table in mid-game, or has changed since the game ended."""
        raise Refused(say("A character is chosen before the game starts."))


def record_kind_of(game: object) -> RecordKind | None:
    """Of a game, or of its class."""
    return getattr(game, "record_kind", None)


def records_in(game: object, state: Any) -> dict[str, Any]:
    """A lobby, whose state is None, has none."""
    return game.records(state) if state is not None and isinstance(game, KeepsRecords) else {}
