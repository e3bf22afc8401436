"""What anyone with a tournament's code may see of it."""

from msgspec import Struct

from skullery.engine import Message, Seat
from skullery.engine.capabilities import HasTournaments
from skullery.engine.lobby import Setting
from skullery.tables.snapshot import Snapshot
from skullery.tables.sync.updates import ClaimInfo, TableStage, claims_at, stage_of
from skullery.tables.tournaments.tournament_table import FollowUp


class TeamLine(Struct):
    name: str
    players: list[str]
    life: int | None  # once play has begun
    limit: int | None
    seats: list[Seat]  # the players’, in the same order
    bots: list[Seat]  # those that are nobody’s, which a latecomer may ask for


class Referee(Struct):
    seat: Seat
    name: str | None  # None is the computer


class TableLine(Struct):
    code: str
    name: Message
    stage: TableStage
    teams: list[TeamLine]
    winner: str | None
    referee: Referee
    claims: list[ClaimInfo]
    obstacle: Message | None
    settings: list[Setting]  # in the lobby


class Bracket(Struct):
    code: str
    title: Message
    game: str
    content_title: Message
    team_size: int
    groups: list[TableLine]
    final: TableLine
    follow_up: FollowUp | None


def line_of(code: str, snapshot: Snapshot) -> TableLine:
    table, tournament = snapshot.table, snapshot.table.tournament
    assert tournament is not None
    assert isinstance(snapshot.game, HasTournaments)
    lobby = snapshot.lobby() if snapshot.in_lobby else None
    standings = {} if lobby else {each.team: each for each in snapshot.game.standings(snapshot.play)}
    teams = [
        TeamLine(
            team,
            [chair.name for chair in table.chairs if chair.team == team],
            standings[team].life if standings else None,
            standings[team].limit if standings else None,
            [chair.seat for chair in table.chairs if chair.team == team],
            [chair.seat for chair in table.chairs if chair.team == team and chair.key is None],
        )
        for team in tournament.teams
    ]
    gm = next(chair for chair in table.chairs if chair.role == "gm")
    return TableLine(
        code=code,
        name=tournament.table_name,
        stage=stage_of(snapshot),
        teams=teams,
        winner=snapshot.winning_team(),
        referee=Referee(gm.seat, None if gm.bot else gm.name),
        claims=claims_at(snapshot),
        obstacle=lobby.obstacle if lobby else None,
        settings=[each for each in lobby.settings if each.seat is None] if lobby else [],
    )
