"""The open sockets of a table, and the log that a new one is shown."""

import time
from collections import deque
from collections.abc import Iterable
from typing import Any, Protocol

from msgspec import UNSET, Raw, Struct

from skullery.engine import NOTHING, Event, Message, Refused, Seat, Viewer, say
from skullery.i18n.language import Language
from skullery.i18n.languages import for_game
from skullery.tables.errors import UnknownToken
from skullery.tables.saves import codec
from skullery.tables.snapshot import Snapshot
from skullery.tables.sync import updates
from skullery.tables.sync.unchanged_fields import UnchangedFields
from skullery.tables.sync.updates import TableInfo, Update

LOG_LINES = 60

_EMPTY = b"[]"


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


class _Sent(Struct, gc=False):
    fingerprint: int  # of all but the fields that are sent on change
    sent_on_change: dict[str, bytes]
    viewer: Viewer


class Audience:
    def __init__(self) -> None:
        self._last_sent: dict[Listener, _Sent | None] = {}
        self._unchanged: dict[tuple[Viewer, Language], UnchangedFields] = {}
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
        self._log.extend(_KeptLine(codec.encode(line.text), line.audience) for line in lines if line.text)

    def publish(self, snapshot: Snapshot, info: TableInfo, events: list[Event]) -> None:
        """Sends to those for whom something has changed, so a private action pushes nothing."""
        if info.began not in (0, self._log_began):  # a new game
            self._set_log([], info.began)
        self._add_to_log(events)
        outcome, now = snapshot.outcome, time.time()
        sent_on_change = () if snapshot.in_lobby else snapshot.game.types.sent_on_change
        are_public = all(event.audience is None for event in events)
        for_all: dict[Language, tuple[bytes, bytes | None]] = {}
        earlier, self._unchanged = self._unchanged, {}
        seen_from: dict[tuple[Viewer, Language], bytes] = {}
        chairs = {chair.key: chair for chair in snapshot.table.chairs if chair.key is not None}
        for listener, sent in list(self._last_sent.items()):
            chair = None if listener.key is None else chairs.get(listener.key)
            if chair is None and listener.key is not None:
                self.discard(listener)
                listener.dismiss(UnknownToken(say("This device no longer has a seat at this table.")))
                continue
            viewer, language = chair.seat if chair else None, for_game(listener.language, snapshot.game)
            encode = language.encode
            if language not in for_all:
                for_all[language] = encode(info), encode(events) if are_public else None
            table, told_to_all = for_all[language]
            whole = snapshot.view(viewer)
            viewpoint = (None if whole is snapshot.view(None) else viewer, language)
            if viewpoint not in seen_from:
                self._unchanged[viewpoint] = earlier.get(viewpoint) or UnchangedFields(language)
                seen_from[viewpoint] = self._unchanged[viewpoint].take_from(whole, sent_on_change)
            view, parts = seen_from[viewpoint], self._unchanged[viewpoint]
            is_asked = viewer is not None and snapshot.prompts.get(viewer)
            prompts = encode(updates.prompts_for(snapshot, viewer)) if is_asked else _EMPTY
            told = told_to_all or encode([event for event in events if event.is_for(viewer)])
            now_sent = _Sent(hash((table, view, prompts)), parts.encoded, viewer)
            if told == _EMPTY and now_sent == sent:
                continue
            self._last_sent[listener] = now_sent
            unchanged = parts.same_as(sent.sent_on_change) if sent and sent_on_change else []
            if len(unchanged) < len(sent_on_change):
                view = parts.without(whole, unchanged)
            log = self._log_for(viewer) if sent is None or sent.viewer != viewer else UNSET
            encoded: Any = (Raw(table), Raw(view), Raw(prompts), outcome, Raw(told), log, unchanged or UNSET)
            listener.send(encode(Update(snapshot.version, now, viewer, *encoded)))

    def _log_for(self, viewer: Viewer) -> list[Message]:
        lines = (line for line in self._log if line.audience is None or viewer in line.audience)
        return [codec.decode(line.text, Message) for line in lines]
