"""Moves a group's winners to the final. Their tokens come with them, so nobody joins again."""

from itertools import count
from typing import NamedTuple

import msgspec

from skullery.engine import Event, Notice
from skullery.tables import seating
from skullery.tables.sitting import Sitting
from skullery.tables.state import Chair, TableState
from skullery.tables.venue import Feeder, Memory, group_name


class Result(NamedTuple):
    """A group at one moment."""

    group: int
    feeder: Feeder
    winners: list[Chair]


def result_of(code: str, sitting: Sitting) -> Result:
    venue, winner = sitting.table.venue, sitting.winning_team()
    assert venue is not None
    assert venue.group is not None
    if winner is None:
        return Result(venue.group, Feeder(code, sitting.version), [])
    kept = msgspec.to_builtins(sitting.game.memory(sitting.play), str_keys=True)
    feeder = Feeder(code, sitting.version, winner, Memory(sitting.game.types.schema, kept))
    winners = [msgspec.structs.replace(chair) for chair in sitting.table.chairs if chair.team == winner]
    return Result(venue.group, feeder, winners)


def is_news(final: Sitting, result: Result) -> bool:
    assert final.table.venue is not None
    known, now = final.table.venue.feeders[result.group], result.feeder
    changed = (now.winner, now.memory) != (known.winner, known.memory)
    return final.in_lobby and changed and now.version > known.version


def follow(final: Sitting, result: Result) -> list[Event]:
    table, venue = final.table, final.table.venue
    assert venue is not None
    before, winner = venue.feeders[result.group].winner, result.feeder.winner
    venue.feeders[result.group] = result.feeder
    venue.teams = [each.winner for each in venue.feeders if each.winner]
    events: list[Event] = []
    if before not in (None, winner):
        leaving = {chair.seat for chair in table.chairs if chair.team == before}
        table.chairs = [chair for chair in table.chairs if chair.seat not in leaving]
        table.claims = [claim for claim in table.claims if claim.seat not in leaving]
        events.append(Notice(text=f"{group_name(result.group)} plays on, after an undo."))
    if winner not in (None, before):
        for chair in result.winners:
            table.chairs.append(
                Chair(table.take_number(), _name_for(table, chair), chair.key, bot=chair.bot, team=winner)
            )
        events.append(Notice(text=f"The winners of {group_name(result.group)} arrive: {winner}."))
    return events


def _name_for(table: TableState, winner: Chair) -> str:
    """Two groups may each have had a Sam."""
    name, taken = winner.name, {chair.name.casefold() for chair in table.chairs}
    if name.casefold() not in taken:
        return name
    if winner.key is None:
        return seating.bot_name(table)
    numbered = (f"{name[: seating.LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(each for each in numbered if each.casefold() not in taken)
