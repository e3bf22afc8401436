"""One moment's updates in one language. Whatever several viewers share is encoded once."""

import time
from collections.abc import Callable
from typing import Any, TypeAlias

from msgspec import UNSET, Raw, Struct
from msgspec.structs import replace

from skullery.engine import Event, Message, Viewer
from skullery.i18n.language import Language
from skullery.tables.snapshot import Snapshot
from skullery.tables.sync import updates
from skullery.tables.sync.updates import TableInfo, Update

# The fields of views that are sent on change, each with its object and its JSON, by the object's id.
Parts: TypeAlias = dict[int, tuple[Any, bytes]]

_EMPTY = Raw(b"[]")


class Sent(Struct, gc=False):
    """What a socket has."""

    viewer: Viewer
    fingerprint: int  # of all but the fields that are sent on change
    sent_on_change: dict[str, bytes]


class _View(Struct, gc=False):
    whole: Any
    rest: Raw  # without the fields that are sent on change
    fingerprint: int
    sent_on_change: dict[str, bytes]


class Outgoing:
    def __init__(
        self, snapshot: Snapshot, info: TableInfo, events: list[Event], language: Language, earlier: Parts
    ) -> None:
        """A game that returns the same object as for the `earlier` parts saves encoding it again."""
        self._snapshot, self._events, self._earlier = snapshot, events, earlier
        self._encode = encode = language.encode
        self.parts: Parts = {}
        self._names = () if snapshot.play is None else snapshot.game.types.sent_on_change
        table = encode(info)
        self._table, self._table_hash = Raw(table), hash(table)
        self._now, self._outcome = time.time(), snapshot.outcome
        self._told_to_all: Raw | None = Raw(encode(events)) if events else _EMPTY
        for event in events:
            if event.audience is not None:
                self._told_to_all = None
        self._public: _View | None = None
        self._last_for_watchers: tuple[Sent | None, Sent, bytes | None] | None = None

    def update_for(
        self, viewer: Viewer, sent: Sent | None, log_for: Callable[[Viewer], list[Message]]
    ) -> tuple[Sent, bytes | None]:
        """What a socket that has `sent` will have, and its message. None if nothing has changed for it."""
        last = self._last_for_watchers if viewer is None else None
        if last is not None and last[0] is sent:
            return last[1:]
        snapshot, view = self._snapshot, self._view(viewer)
        prompts, fingerprint = _EMPTY, view.fingerprint
        if viewer is not None and snapshot.prompts.get(viewer):
            encoded = self._encode(updates.prompts_for(snapshot, viewer))
            prompts, fingerprint = Raw(encoded), hash((fingerprint, encoded))
        now_sent = last[1] if last else Sent(viewer, fingerprint, view.sent_on_change)
        told, message = self._told_to_all or self._told_to(viewer), None
        if told is not _EMPTY or now_sent != sent:
            fields, unchanged = self._fields(view, sent) if self._names else (view.rest, [])
            log = log_for(viewer) if sent is None or sent.viewer != viewer else UNSET
            parts: Any = (self._table, fields, prompts, self._outcome, told, log, unchanged or UNSET)
            message = self._encode(Update(snapshot.version, self._now, viewer, *parts))
        if viewer is None:
            self._last_for_watchers = sent, now_sent, message
        return now_sent, message

    def _told_to(self, viewer: Viewer) -> Raw:
        events = [event for event in self._events if event.is_for(viewer)]
        return Raw(self._encode(events)) if events else _EMPTY

    def _view(self, viewer: Viewer) -> _View:
        whole = self._snapshot.view(viewer)
        if self._public is not None and whole is self._public.whole:
            return self._public
        parts = {name: self._part(getattr(whole, name)) for name in self._names}
        rest = self._encode(replace(whole, **dict.fromkeys(parts, UNSET)) if parts else whole)
        view = _View(whole, Raw(rest), hash((self._table_hash, rest)), parts)
        if whole is self._snapshot.view(None):
            self._public = view
        return view

    def _part(self, part: Any) -> bytes:
        found = self.parts.get(id(part)) or self._earlier.get(id(part)) or (part, self._encode(part))
        self.parts[id(part)] = found
        return found[1]

    def _fields(self, view: _View, sent: Sent | None) -> tuple[Raw, list[str]]:
        """The view without the fields that the socket has, and their names."""
        has = sent.sent_on_change if sent else {}
        unchanged = [name for name, part in view.sent_on_change.items() if has.get(name) == part]
        if len(unchanged) == len(self._names):
            return view.rest, unchanged
        parts = {
            name: UNSET if name in unchanged else Raw(part) for name, part in view.sent_on_change.items()
        }
        return Raw(self._encode(replace(view.whole, **parts))), unchanged
