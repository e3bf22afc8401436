"""A finished game, step by step, with its secrets shown. Only the owner may ask.

No action is run again: each frame is the view of a saved state.
"""

import time

from msgspec import Struct

from skullery.engine import Message, say
from skullery.i18n.caller import read_content_of
from skullery.storage import Row
from skullery.tables.errors import NotFound
from skullery.tables.saves.rows import Saves, events_in, reporting_damage
from skullery.tables.sync import history, updates
from skullery.tables.sync.updates import Update


class Finished(Struct):
    first: int  # versions
    last: int
    game: str
    content_title: Message
    outcome: Message
    names: list[str]
    saved_at: float


async def _row(saves: Saves, code: str, version: int) -> Row:
    with reporting_damage(code):
        row = await saves.store.row(code, version)
    if row is None:
        raise NotFound(say("This table has no such step."))
    return row


async def _finished(saves: Saves, code: str, first: int, last: int) -> Finished | None:
    row = await _row(saves, code, last)
    snapshot = await saves.open(row)
    if (outcome := snapshot.outcome) is None:
        return None
    summary = updates.summary_of(snapshot)
    return Finished(first, last, row.game, summary.content_title, outcome.text, summary.names, row.saved_at)


async def finished_games(saves: Saves, code: str) -> list[Finished]:
    spans = await saves.store.last_versions(code)
    games = [await _finished(saves, code, first, last) for first, last in spans.items()]
    return [game for game in games if game is not None]


async def step(saves: Saves, code: str, version: int) -> Update:
    row = await _row(saves, code, version)
    last = (await saves.store.last_versions(code)).get(row.began)
    if last is None or await _finished(saves, code, row.began, last) is None:
        raise NotFound(say("Only a finished game can be replayed."))
    snapshot = await saves.open(row)
    read_content_of(snapshot.game)
    log = [line.text for line in await history.recent_log(saves.store, code, version, row.began) if line.text]
    with reporting_damage(code):
        events = events_in(row)
    info = updates.table_info(snapshot, code, {chair.key for chair in snapshot.table.chairs}, None)
    info.pace, info.claims = "normal", []
    view = snapshot.replay_view()
    return Update(version, time.time(), None, info, view, [], snapshot.outcome, events, log)
