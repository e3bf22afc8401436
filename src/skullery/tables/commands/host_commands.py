"""Carries out the host's commands."""

import msgspec

from skullery.engine import Action, Event, Notice, Refused, say, written
from skullery.engine.capabilities import HasMemory, KeepsCharacters
from skullery.engine.reading import read_options
from skullery.tables import evening
from skullery.tables.commands import commands
from skullery.tables.records.held_records import moved_away
from skullery.tables.saves.content_identity import identity_of
from skullery.tables.saves.rows import Bound
from skullery.tables.seats import claims, gm_seat, seating
from skullery.tables.snapshot import Snapshot
from skullery.tables.state import Chair
from skullery.tables.tournaments.tournament_table import Memory

_LOBBY_ONLY = (commands.SetOption, commands.MoveSeat)


def carry_out(snapshot: Snapshot, command: Action) -> list[Event]:
    table = snapshot.table
    if isinstance(command, _LOBBY_ONLY) and not snapshot.in_lobby:
        raise Refused(say("The game has already started."))
    match command:
        case commands.SetOption(key, value, seat):
            _set_option(snapshot, key, value, seat)
        case commands.AddBot(strength, team):
            return seating.add_bot(snapshot, strength, team)
        case commands.MoveSeat(seat, position):
            seating.move(table, table.chair(seat), position)
        case commands.ReadTo(seat, on):
            table.chair(seat).is_read_to = on
        case commands.MakeGm(seat):
            return gm_seat.make_gm(snapshot, seat)
        case commands.Remove(seat):
            return seating.remove(snapshot, table.chair(seat))
        case commands.GiveToBot(seat, strength):
            return seating.give_to_bot(snapshot, table.chair(seat), strength)
        case commands.GiveBack(seat):
            return seating.give_back(snapshot, table.chair(seat))
        case commands.AnswerClaim(number, approve):
            return claims.answer(snapshot, number, approve)
        case commands.MoveOn(seat):
            return snapshot.move_on(seat)
        case commands.Lock(locked):
            table.locked = locked
        case commands.Pause(paused):
            if snapshot.in_lobby:
                raise Refused(say("The game has not started yet."))
            if table.paused != paused:
                table.paused = paused
                return [Notice(text=say("The host pauses the game.") if paused else say("Play goes on."))]
    return []


def _set_option(snapshot: Snapshot, key: str, value: object, seat: int | None) -> None:
    options = snapshot.table.options
    if seat is not None:
        others = options.get(key)
        value = {**(others if isinstance(others, dict) else {}), str(snapshot.table.chair(seat).seat): value}
    read_options({**options, key: value}, snapshot.game.types.options)
    options[key] = value


def rematch(snapshot: Snapshot, edited: Bound | None) -> list[Event]:
    """Starts the same game again, or stays in the lobby if something stops it from starting."""
    if not snapshot.is_over:
        raise Refused(say("A rematch follows a finished game."))
    has_lost_a_record = snapshot.held_records.lacks_any(snapshot.game)
    to_lobby(snapshot)
    use_edited_content(snapshot, edited)
    seating.drop_stale_picks(snapshot)
    if obstacle := moved_away(snapshot.game) if has_lost_a_record else snapshot.lobby().obstacle:
        return [Notice(text=obstacle)]
    return start(snapshot)


def use_edited_content(snapshot: Snapshot, edited: Bound | None) -> None:
    """In the lobby. What the table remembers of the content goes with it, so mending a card repeats none."""
    table = snapshot.table
    if edited is None:
        return
    if (memory := table.memories.pop(identity_of(snapshot.game), None)) is not None:
        table.memories[identity_of(edited.game)] = Memory(memory.schema, memory.data, edited.digest)
    table.content_hash, snapshot.game = edited.digest, edited.game


def start(snapshot: Snapshot, edited: Bound | None = None) -> list[Event]:
    if not snapshot.in_lobby:
        raise Refused(say("The game has already started."))
    use_edited_content(snapshot, edited)
    table = snapshot.table
    seating.drop_stale_picks(snapshot)  # a picked character may have been taken without a word
    if obstacle := snapshot.lobby().obstacle:
        raise Refused(obstacle)
    if snapshot.game.info.has_gm and all(chair.role != "gm" for chair in table.chairs):
        gm = Chair(table.take_number(), seating.COMPUTER_GM, role="gm", bot="normal", for_one_game=True)
        table.chairs.append(gm)
    snapshot.play, events = snapshot.game.start(snapshot.setup(), snapshot.chance)
    table.opened, table.began = {}, snapshot.version + 1
    return events


def to_lobby(snapshot: Snapshot) -> None:
    table, game = snapshot.table, snapshot.game
    if (
        not snapshot.in_lobby
        and (outcome := game.outcome(snapshot.play))
        and table.began != table.evening.left_out
    ):
        table.evening = evening.banked(table.evening, outcome, table.players)
    if not snapshot.in_lobby and isinstance(game, HasMemory):
        plain = msgspec.to_builtins(game.memory(snapshot.play), str_keys=True)
        table.memories[identity_of(game)] = Memory(game.types.schema, plain, table.content_hash)
    if not snapshot.in_lobby and isinstance(game, KeepsCharacters):
        for chair in table.chairs:
            chair.pick = None  # or "make my own" would replace the character that came of it
    gm_seat.send_gm_home(table)
    table.chairs = [chair for chair in table.chairs if not chair.for_one_game]
    seats = {chair.seat for chair in table.chairs}
    table.claims = [claim for claim in table.claims if claim.is_new or claim.seat in seats]
    snapshot.play, table.undo, table.paused, table.opened = None, None, False, {}
    table.pending, table.began = None, 0
    snapshot.held_records.lost.clear()


def next_game(snapshot: Snapshot, content: str, bound: Bound) -> list[Event]:
    table, info = snapshot.table, bound.game.info
    same_game = info.name == table.game
    outcome = snapshot.outcome
    if same_game and outcome is not None and outcome.next_content == content != table.content:
        snapshot.held_records.require_all(snapshot.game)  # or the party would go on with a new campaign
    to_lobby(snapshot)
    if same_game and content == table.content and table.source is None:
        use_edited_content(snapshot, bound)
    table.source = None
    if not same_game:
        table.options = {}
        for chair in table.chairs:
            chair.pick, chair.role = None, "player"
    table.game, table.content, table.content_hash = info.name, content, bound.digest
    snapshot.game = bound.game
    seating.drop_stale_picks(snapshot)
    title = bound.game.content.title
    if same_game and title.endswith((".", "!", "?")):
        return [Notice(text=say("Next up: {title}", title=written(title)))]
    return [Notice(text=say("Next up: {title}.", title=written(title) if same_game else info.title))]
