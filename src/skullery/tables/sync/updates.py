"""What a table tells each viewer. This is the only way out, so no secret leaves by another."""

from typing import Any, Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from skullery.engine import (
    Choice,
    Form,
    Message,
    Outcome,
    Role,
    Seat,
    Strength,
    Viewer,
    say,
    written,
)
from skullery.engine.capabilities import KeepsRecords, RecordLabel
from skullery.engine.message import player_name
from skullery.library.coverage import language_of
from skullery.tables.evening import Scores, scores
from skullery.tables.records.held_records import moved_away
from skullery.tables.runtime.real_dice import Roll
from skullery.tables.seats.seating import COMPUTER_GM
from skullery.tables.snapshot import Snapshot
from skullery.tables.state import Pace, Source

TableStage: TypeAlias = Literal["lobby", "playing", "over"]

BIG_SCREEN = "screen"  # among the keys of those who are online

_THE_COMPUTER = say("The computer")


class SeatInfo(Struct):
    seat: Seat
    name: Message
    role: Role
    bot: Strength | None
    has_owner: bool  # a person's device holds it, even if a bot stands in
    online: bool
    team: str | None
    is_reserved: bool  # joining under its name takes it
    is_read_to: bool


class ClaimInfo(Struct):
    number: int
    seat: Seat
    name: str
    is_new: bool  # it is for a seat that does not exist yet
    team: str | None


class UndoInfo(Struct):
    seat: Seat
    revealed: bool


class Countdown(Struct):
    seconds: int
    ends_at: float | None  # on the server's clock; None while it waits


class HeldRecord(Struct):
    id: str
    label: RecordLabel
    drawing: str | None


class TournamentInfo(Struct):
    code: str
    title: Message
    table_name: Message  # such as "Group A"
    teams: list[str]  # at this table
    team_size: int


class TableInfo(Struct):
    """What everyone knows, whatever the game."""

    code: str
    game: str
    content: str
    content_title: Message
    content_language: str
    languages: list[str]  # that its devices read
    stage: TableStage
    began: int  # the version at which this game started; 0 in the lobby
    pace: Pace
    locked: bool
    paused: bool
    seats: list[SeatInfo]
    claims: list[ClaimInfo]
    awaited: list[Seat]
    undo: UndoInfo | None
    countdown: Countdown | None
    roll: Roll | None  # the real dice that play waits for
    may_cancel_roll: bool
    moved_away: Message | None  # says so, if this game's campaign or one of its characters is no longer here
    records: list[HeldRecord]  # in the lobby: this game's campaign or characters
    tournament: TournamentInfo | None
    has_big_screen: bool
    opening: int  # seconds; 0 but for a game that has just started
    evening: Scores | None  # once the game is over


class OpenPrompt(Struct, omit_defaults=True):
    id: str
    kind: str
    title: Message
    choices: list[Choice]
    holds_up_play: bool
    form: Form | None = None


class Update(Struct, tag="update"):
    version: int
    now: float
    you: Seat | None
    table: TableInfo
    view: Any  # the game's view, or its lobby before the start
    prompts: list[OpenPrompt]
    outcome: Outcome | None
    events: list[Any] | UnsetType = UNSET  # on a socket
    log: list[Message] | UnsetType = UNSET  # in a socket's first message
    unchanged: list[str] | UnsetType = UNSET  # fields left out of the view, since this socket has them


class Summary(Struct):
    """A line in the owner's list of tables."""

    game: str
    content_title: Message
    stage: TableStage
    names: list[str]
    tournament: TournamentInfo | None = None
    source: Source | None = None


def stage_of(snapshot: Snapshot) -> TableStage:
    if snapshot.in_lobby:
        return "lobby"
    return "playing" if snapshot.outcome is None else "over"


def summary_of(snapshot: Snapshot) -> Summary:
    names = [chair.name for chair in snapshot.table.chairs if chair.role == "player" or chair.key]
    table, title = snapshot.table, written(snapshot.game.content.title)
    return Summary(table.game, title, stage_of(snapshot), names, _tournament_info(snapshot), table.source)


def _tournament_info(snapshot: Snapshot) -> TournamentInfo | None:
    place = snapshot.table.tournament
    if place is None or not place.is_set_up:
        return None
    return TournamentInfo(
        place.final, place.shown_title, place.table_name, list(place.teams), place.team_size
    )


def claims_at(snapshot: Snapshot) -> list[ClaimInfo]:
    return [ClaimInfo(c.number, c.seat, c.name, c.is_new, c.team) for c in snapshot.table.claims]


def _held_records(snapshot: Snapshot) -> list[HeldRecord]:
    game = snapshot.game
    if not isinstance(game, KeepsRecords):
        return []
    return [
        HeldRecord(key, game.label_record(record), next(iter(game.drawings_in(record)), None))
        for key, record in snapshot.held_records.typed(game).items()
    ]


def table_info(
    snapshot: Snapshot, code: str, online: set[str | None], countdown: Countdown | None
) -> TableInfo:
    table, outcome = snapshot.table, snapshot.outcome
    in_lobby, is_lacking = snapshot.play is None, snapshot.held_records.lacks_any(snapshot.game)
    return TableInfo(
        code=code,
        game=table.game,
        content=table.content,
        content_title=written(snapshot.game.content.title),
        content_language=language_of(snapshot.game),
        languages=list(snapshot.languages),
        stage="lobby" if in_lobby else "over" if outcome else "playing",
        began=table.began,
        pace=table.pace,
        locked=table.locked,
        paused=table.paused,
        seats=[
            SeatInfo(
                c.seat,
                _THE_COMPUTER if c.role == "gm" and c.name == COMPUTER_GM else player_name(c.name),
                c.role,
                c.bot,
                c.key is not None,
                c.key is not None and c.key in online,
                c.team,
                c.is_reserved,
                c.is_read_to,
            )
            for c in table.chairs
        ],
        claims=claims_at(snapshot),
        awaited=[seat for seat, asked in snapshot.prompts.items() if asked and snapshot.holding_up(seat)],
        undo=UndoInfo(table.undo.seat, table.undo.revealed) if table.undo else None,
        countdown=countdown,
        roll=table.pending.roll if table.pending else None,
        may_cancel_roll=snapshot.may_cancel_roll,
        moved_away=moved_away(snapshot.game) if is_lacking else None,
        records=_held_records(snapshot) if in_lobby else [],
        tournament=_tournament_info(snapshot),
        has_big_screen=BIG_SCREEN in online,
        opening=snapshot.opening_seconds,
        evening=scores(table.evening, outcome, table.players) if outcome else None,
    )


def prompts_for(snapshot: Snapshot, viewer: Viewer) -> list[OpenPrompt]:
    if viewer is None or snapshot.table.chair(viewer).bot is not None:
        return []
    return [
        OpenPrompt(snapshot.prompt_id(viewer, p), p.kind, p.title, p.choices, p.fallback is not None, p.form)
        for p in snapshot.prompts.get(viewer, ())
    ]
