"""A table's place in a tournament. A tournament is its tables: the final, and the groups that it names.

The bracket is read from their latest rows, so a result is saved with the winning action. Copying a group's
winners to the final is safe to repeat, and is done again whenever the bracket is read and before the final
starts, which covers a crash in between.
"""

from string import ascii_uppercase
from typing import Any

from msgspec import Struct

from skullery.engine import Message, Refused, Seat, say, verbatim
from skullery.engine.words import listed, shortened

USUAL_TITLE = say("The Skull Cup")  # saved in English, and shown in each reader’s language


class Memory(Struct):
    """What `HasMemory.memory` kept."""

    schema: int
    data: Any
    content_hash: str = ""  # where its content is stored; empty for a group's, which has the final's content


class Finalist(Struct):
    group_seat: Seat
    final_seat: Seat
    key: str | None  # that the seat last had in its group


class FollowUp(Struct):
    """What everyone goes on to after a tournament."""

    code: str
    is_tournament: bool


class Feeder(Struct):
    """A group, as the final last saw it."""

    code: str
    version: int = 0
    winner: str | None = None
    memory: Memory | None = None
    finalists: list[Finalist] = []


class TournamentTable(Struct, omit_defaults=True):
    title: str
    final: str  # the code of the final, which is also the tournament's
    secret: str
    team_size: int
    teams: list[str]
    groups: int
    group: int | None = None  # None is the final
    feeders: list[Feeder] = []
    follow_up: FollowUp | None = None  # on the final

    @property
    def shown_title(self) -> Message:
        return USUAL_TITLE if self.title == str(USUAL_TITLE) else verbatim(self.title)

    @property
    def table_name(self) -> Message:
        if self.group is not None:
            return group_name(self.group)
        return say("The final") if self.groups else say("The match")

    @property
    def is_set_up(self) -> bool:
        """A final is saved before its groups, so a crash between them leaves one that is not."""
        return self.group is not None or len(self.feeders) == self.groups

    def empty_places(self, seated: list[str | None]) -> dict[str, int]:
        places = {team: self.team_size - seated.count(team) for team in self.teams}
        return {team: count for team, count in places.items() if count > 0}

    def team_for(self, wanted: str | None, seated: list[str | None]) -> str:
        """The team that a newcomer joins: the one asked for, or else the shortest."""
        empty = self.empty_places(seated)
        if wanted is None and empty:
            return max(empty, key=empty.__getitem__)
        if wanted is None and self.teams:
            raise Refused(say("Every team here is full."))
        if wanted is None:
            raise Refused(say("The final is for the groups’ winners."))
        if wanted not in self.teams:
            raise Refused(say("There is no team called “{team}” at this table.", team=shortened(wanted)))
        if wanted not in empty:
            raise Refused(say("“{team}” is full. If you are on that team, ask for your seat.", team=wanted))
        return wanted

    def obstacle(self, seated: list[str | None]) -> Message | None:
        if len(self.teams) < self.groups and self.group is None:
            if playing := [group_name(number) for number, each in enumerate(self.feeders) if not each.winner]:
                return say("The final waits for {groups}.", groups=listed(playing))
            return say("The final waits for its groups.")
        if empty := self.empty_places(seated):
            return say(
                "Waiting for {count, plural, one {# more player} other {# more players}}, for {teams}. "
                "Bots can fill the places.",
                count=sum(empty.values()),
                teams=listed(empty),
            )
        return None


def group_name(number: int) -> Message:
    return say("Group {letter}", letter=ascii_uppercase[number])
