"""Tells the owner of damage and of bugs, and finds the last row that a table can go on from."""

from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from skullery.engine import NOTHING, Event, Message, Notice, Refused, say, verbatim
from skullery.engine.capabilities import records_in
from skullery.storage import Conflict, Damage, Damaged, Listing, Record, Store, StoreError
from skullery.tables.records.held_records import HeldRecords
from skullery.tables.saves.codec import decode, encode
from skullery.tables.saves.documents import TooNew
from skullery.tables.saves.rows import Saves, log_sparingly, reporting_damage, summary_in, upgraded_record
from skullery.tables.snapshot import Snapshot
from skullery.tables.sync import updates
from skullery.tables.sync.updates import Summary

BUG = say("A fault in Skullery got in the way of this game. Its details are in the server’s log.")


class Fault(Struct):
    text: Message
    # Play can go on from the last step, or from the one before it. None: from neither.
    remedy: Literal["go_on", "go_back"] | None


class Listed(Struct):
    code: str
    saved_at: float
    summary: Summary
    fault: Fault | None = None


class Repair(NamedTuple):
    snapshot: Snapshot
    goes_back: bool

    @property
    def events(self) -> list[Event]:
        told = say("The last step could not be opened, so the game goes back to just before it.")
        return [Notice(text=told, back_to=self.snapshot.version - 1)] if self.goes_back else []


def text_for_owner(error: BaseException) -> Message | None:
    """None for a refusal, or a store that is out for a while."""
    if isinstance(error, Damaged | TooNew):
        return error.message
    expected = isinstance(error, Refused | StoreError | Conflict) or not isinstance(error, Exception)
    return None if expected else BUG


async def find_damage(store: Store) -> Damage | None:
    """Asks the store for damage, and logs any that it finds."""
    if damage := await store.damage():
        log_sparingly(str(damage))
    return damage


def _fault_in(stored: str) -> Message:
    try:
        message: Message = decode(stored.encode(), Message)
    except msgspec.DecodeError:
        return verbatim(stored)  # format 1 stored plain text
    return message


async def listed(saves: Saves, listing: Listing) -> Listed:
    text, summary = _fault_in(str(listing.fault or "")), None
    try:
        summary = summary_in(listing)
    except TooNew as error:
        text = error.message
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
        damaged = say("The summary of table {code} is damaged.", code=listing.code)
        log_sparingly(str(damaged))
        text = text or damaged
    saved_at = listing.saved_at if isinstance(listing.saved_at, float) else 0.0
    if not text and summary is not None:
        return Listed(listing.code, saved_at, summary)
    repair = await find_repair(saves, listing.code)
    summary = summary or (
        updates.summary_of(repair.snapshot) if repair else Summary("", NOTHING, "playing", [])
    )
    fault = Fault(text, None if repair is None else "go_back" if repair.goes_back else "go_on")
    return Listed(listing.code, saved_at, summary, fault)


async def find_repair(saves: Saves, code: str) -> Repair | None:
    """The last row if it can be shown to everyone, or else the one before it."""
    last = await saves.store.version(code) or 0
    for version in (last, last - 1):
        try:
            snapshot = await _opened(saves, code, version)
            updates.table_info(snapshot, code, set(), None)
            for viewer in (None, *(chair.seat for chair in snapshot.table.chairs)):
                encode((snapshot.view(viewer), updates.prompts_for(snapshot, viewer)))
        except TooNew:
            return None  # nothing is wrong that an upgrade would not mend
        except Exception as error:
            if text_for_owner(error) is None:
                raise
            continue
        if version != last:
            snapshot.version, snapshot.table.opened = last, {}
        return Repair(snapshot, version != last)
    return None


async def _opened(saves: Saves, code: str, version: int) -> Snapshot:
    """With all that the table holds today. A damaged record that is in play is written afresh from it."""
    with reporting_damage(code):
        if (row := await saves.store.row(code, version)) is None:
            raise LookupError(version)
    table, game, play = await saves.read(row)
    in_play = records_in(game, play)
    held: list[Record] = []
    for record in await saves.store.records(code):
        if record.status == "free":
            continue
        try:
            held.append(upgraded_record(record))
        except Damaged:
            if record.game == table.game and record.id in in_play:
                held.append(record._replace(schema=game.types.schema, data=b""))
    snapshot = Snapshot(table, game, play, version, HeldRecords(held, [] if play is None else table.records))
    snapshot.held_records.follow(game, play)
    return snapshot
