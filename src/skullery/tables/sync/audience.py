"""The open sockets of a table, and the log that a new one is shown."""

from collections import deque
from collections.abc import Iterable
from typing import Protocol

from msgspec import Struct

from skullery.engine import NOTHING, Event, Message, Refused, Seat, Viewer, say
from skullery.i18n.language import Language
from skullery.i18n.languages import for_game
from skullery.tables.errors import UnknownToken
from skullery.tables.saves import codec
from skullery.tables.snapshot import Snapshot
from skullery.tables.sync import updates
from skullery.tables.sync.outgoing import Outgoing, Parts, Sent
from skullery.tables.sync.updates import TableInfo

LOG_LINES = 60


class Listener(Protocol):
    key: str | None  # the hash of a seat's token; None watches
    is_big_screen: bool
    language: Language

    def send(self, message: bytes) -> None:
        """Must not wait."""

    def dismiss(self, why: Refused) -> None:
        """The listener's seat is no longer theirs, or the table is gone."""


class LogLine(Struct, gc=False):
    text: Message = NOTHING
    audience: tuple[Seat, ...] | None = None
    back_to: int | None = None


class _KeptLine(Struct, gc=False):
    text: bytes  # as messages, the logs of many tables would lengthen each pause for garbage collection
    audience: tuple[Seat, ...] | None


class Audience:
    def __init__(self) -> None:
        self._last_sent: dict[Listener, Sent | None] = {}
        self._parts: dict[Language, Parts] = {}
        self._log: deque[_KeptLine] = deque(maxlen=LOG_LINES)
        self._log_began = 0

    def __len__(self) -> int:
        return len(self._last_sent)

    @property
    def online(self) -> set[str | None]:
        return {updates.BIG_SCREEN if each.is_big_screen else each.key for each in self._last_sent}

    @property
    def screen_languages(self) -> set[str]:
        return {each.language.tag for each in self._last_sent if each.is_big_screen}

    def add(self, listener: Listener) -> None:
        self._last_sent[listener] = None

    def discard(self, listener: Listener) -> None:
        self._last_sent.pop(listener, None)

    def dismiss_all(self, why: Refused) -> None:
        listeners, self._last_sent = self._last_sent, {}
        for listener in listeners:
            listener.dismiss(why)

    def warn(self, sentence: Message) -> None:
        """Why play is held up. Screens show it until their next update."""
        for listener in self._last_sent:
            listener.send(listener.language.encode({"type": "error", "error": sentence}))

    def rewrite_log(self, lines: Iterable[LogLine], began: int) -> None:
        """Every socket's next update carries it."""
        self._last_sent = dict.fromkeys(self._last_sent)
        self._set_log(lines, began)

    def _set_log(self, lines: Iterable[LogLine], began: int) -> None:
        self._log_began = began
        self._log.clear()
        self._add_to_log(lines)

    def _add_to_log(self, lines: Iterable[LogLine | Event]) -> None:
        for line in lines:
            if line.text is not NOTHING and line.text:
                self._log.append(_KeptLine(codec.encode(line.text), line.audience))

    def publish(self, snapshot: Snapshot, info: TableInfo, events: list[Event]) -> None:
        """Sends to those for whom something has changed, so a private action pushes nothing."""
        if info.began not in (0, self._log_began):  # a new game
            self._set_log([], info.began)
        self._add_to_log(events)
        seats: dict[str | None, Viewer] = {chair.key: chair.seat for chair in snapshot.table.chairs}
        seats[None] = None
        outgoing: dict[Language, Outgoing] = {}
        earlier, self._parts = self._parts, {}
        for listener, sent in list(self._last_sent.items()):
            if listener.key not in seats:
                self.discard(listener)
                listener.dismiss(UnknownToken(say("This device no longer has a seat at this table.")))
                continue
            if (each := outgoing.get(language := listener.language)) is None:
                reads = for_game(language, snapshot.game)
                each = outgoing[language] = Outgoing(snapshot, info, events, reads, earlier.get(reads, {}))
                self._parts[reads] = each.parts
            self._last_sent[listener], message = each.update_for(seats[listener.key], sent, self._log_for)
            if message is not None:
                listener.send(message)

    def _log_for(self, viewer: Viewer) -> list[Message]:
        lines = (line for line in self._log if line.audience is None or viewer in line.audience)
        return [codec.decode(line.text, Message) for line in lines]
