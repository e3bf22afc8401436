"""The campaigns and characters that a table holds. Where they disagree, the store is right.

A write must carry the record's next revision, so a table that has lost a record cannot overwrite it.
Another table may take one that is `held` or `free`, but not one that is `playing`.
"""

from typing import Any, TypeAlias

from skullery.engine import Message, Refused, say
from skullery.engine.capabilities import record_kind_of, records_in
from skullery.games.registry import AnyGame
from skullery.storage import Record, RecordStatus
from skullery.tables.saves.codec import decode, encode

RecordKey: TypeAlias = tuple[str, str]  # the game, and the record's id


class HeldRecords:
    def __init__(self, held: list[Record] | None = None, expected: list[RecordKey] | None = None) -> None:
        self._held = {(record.game, record.id): record for record in held or ()}
        # Taken by another table since this one last saved. A finished game still has its stale copy.
        self.lost = set(expected or ()) - self._held.keys()
        self._changed: dict[RecordKey, Record] = {}

    @property
    def keys(self) -> list[RecordKey]:
        return [*self._held, *sorted(self.lost)]

    def ids(self, game: AnyGame) -> list[str]:
        return [record_id for name, record_id in self._held if name == game.info.name]

    def typed(self, game: AnyGame) -> dict[str, Any]:
        """Fresh copies, which the game may change."""
        name = game.info.name
        return {each: decode(self._held[name, each].data, game.types.record) for each in self.ids(game)}

    @property
    def has_changes(self) -> bool:
        return bool(self._changed)

    def lacks_any(self, game: AnyGame) -> bool:
        return bool(self.lost) and any(name == game.info.name for name, _ in self.lost)

    def require_all(self, game: AnyGame) -> None:
        if self.lacks_any(game):
            raise Refused(moved_away(game))

    def bring(self, game: AnyGame, record: Record) -> None:
        if record_kind_of(game) == "campaign":
            self._let_go_of_all_but(game, {record.id})
        self._put(record._replace(status="held"))

    def let_go(self, game: AnyGame, record_id: str) -> Record:
        if (record := self._held.pop((game.info.name, record_id), None)) is None:
            if record_kind_of(game) == "character":
                raise Refused(say("That character is not at this table."))
            raise Refused(say("That campaign is not at this table."))
        self._changed[record.game, record.id] = record._replace(status="free")
        return record

    def erase(self, game: AnyGame, record_id: str) -> None:
        if record := self._held.pop((game.info.name, record_id), None):
            self._changed[record.game, record.id] = record._replace(status="erased")

    def follow(self, game: AnyGame, play: Any) -> None:
        """Takes up what a change did to the records in play."""
        name = game.info.name
        in_play = records_in(game, play)
        if not (in_play or self._held):
            return
        for record_id, value in in_play.items():
            if (name, record_id) in self.lost:
                continue
            data, record = encode(value), self._held.get((name, record_id))
            if record is None:
                just_erased = self._changed.get((name, record_id))
                revision = just_erased.revision if just_erased else 0
                self._put(Record(name, record_id, revision, "", "held", 0.0, game.types.schema, data))
            elif record.data != data:
                self._put(record._replace(data=data))
        if in_play and record_kind_of(game) == "campaign":
            self._let_go_of_all_but(game, set(in_play))
        mid_game = bool(self._held) and play is not None and game.outcome(play) is None
        for record in list(self._held.values()):
            status: RecordStatus = "playing" if mid_game and record.game == name else "held"
            if record.status != status:
                self._put(record._replace(status=status))

    def take_changes(self, code: str, now: float) -> list[Record]:
        """The next revision of each record that has changed. Should saving fail, the table reloads."""
        changes = [
            record._replace(revision=record.revision + 1, code=code, saved_at=now)
            for record in self._changed.values()
        ]
        self._changed = {}
        for record in changes:
            if (record.game, record.id) in self._held:
                self._held[record.game, record.id] = record
        return changes

    def _let_go_of_all_but(self, game: AnyGame, kept: set[str]) -> None:
        for record_id in self.ids(game):
            if record_id not in kept:
                self.let_go(game, record_id)

    def _put(self, record: Record) -> None:
        key = record.game, record.id
        self._held[key] = self._changed[key] = record
        self.lost.discard(key)


def moved_away(game: AnyGame) -> Message:
    if record_kind_of(game) == "character":
        return say("A character has moved to another table, or been deleted. Choose who plays in the lobby.")
    return say("The campaign has moved to another table, or been deleted. Choose one in the lobby.")
