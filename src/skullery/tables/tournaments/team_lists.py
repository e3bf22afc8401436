"""Checks an organiser's list of teams, and deals them into groups (T31)."""

import math
import sys

from skullery.engine import say
from skullery.engine.words import shortened
from skullery.tables.errors import Malformed
from skullery.tables.seats import seating
from skullery.tables.tournaments.tournament_table import USUAL_TITLE

MOST_TEAMS = 16
MOST_TEAMS_AT_A_TABLE = 8
LARGEST_TEAM = 6
LONGEST_TITLE = 40

_USUAL_GROUP = 4


def title_of(typed: str | None) -> str:
    return seating.clean_name(typed, "title", LONGEST_TITLE) if typed and typed.strip() else str(USUAL_TITLE)


def check_size(team_size: int) -> None:
    if not 1 <= team_size <= LARGEST_TEAM:
        raise Malformed(say("A team has 1 to {most} players.", most=LARGEST_TEAM))


def team_name(typed: str, others: list[str]) -> str:
    name = seating.clean_name(typed, "team", longest=sys.maxsize)
    if len(name) > seating.LONGEST_NAME:
        why = say(
            "A team’s name can have at most {most} characters, and “{name}” has {count}.",
            most=seating.LONGEST_NAME,
            name=shortened(name),
            count=len(name),
        )
        raise Malformed(why)
    if name.casefold() in map(str.casefold, others):
        raise Malformed(say("Two teams are called “{name}”.", name=name))
    return name


def grouped(typed: list[str], groups: int | None) -> list[list[str]]:
    """In the order given, and as evenly as can be. One group is a single match."""
    if not 2 <= len(typed) <= MOST_TEAMS:
        why = say(
            "A tournament has 2 to {most} teams, and this one has {count}.", most=MOST_TEAMS, count=len(typed)
        )
        raise Malformed(why)
    teams: list[str] = []
    for name in typed:
        teams.append(team_name(name, teams))
    if groups is None:
        groups = 1 if len(teams) < _USUAL_GROUP else max(2, math.ceil(len(teams) / _USUAL_GROUP))
    fewest, most = math.ceil(len(teams) / MOST_TEAMS_AT_A_TABLE), len(teams) // 2
    if not fewest <= groups <= most:
        why = say(
            "A table seats 2 to {room} teams, so {teams} teams make {span, select, exact "
            "{{most, plural, one {# group} other {# groups}}} other {{fewest} to {most} groups}}.",
            room=MOST_TEAMS_AT_A_TABLE,
            teams=len(teams),
            span="exact" if fewest == most else "range",
            fewest=fewest,
            most=most,
        )
        raise Malformed(why)
    ends = [math.ceil(len(teams) * number / groups) for number in range(groups + 1)]
    return [teams[ends[number] : ends[number + 1]] for number in range(groups)]
