"""All of a server's tables, and who may do what at each."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from skullery.engine import Action, Event, Message, Refused, Seat, refuse_unless, say
from skullery.engine.capabilities import InterpretsText, KeepsCampaign
from skullery.engine.models import Interpretation
from skullery.i18n.caller import caller_language, read_content_of
from skullery.i18n.languages import installed
from skullery.library import Library
from skullery.library.media import sweeping
from skullery.library.models import Models, ModelStatus, models_folder
from skullery.storage import Conflict, Damaged, Store, StoreError
from skullery.tables.cache import TableCache
from skullery.tables.commands import commands, host_commands, seat_commands
from skullery.tables.errors import Forbidden, UnknownToken
from skullery.tables.records import drawings, records
from skullery.tables.runtime.background_tasks import BackgroundTasks
from skullery.tables.runtime.interpreter import Interpreter
from skullery.tables.saves import repair
from skullery.tables.saves.retry import retried
from skullery.tables.saves.rows import Saves, log_sparingly
from skullery.tables.seats import claims, tokens
from skullery.tables.seats.callers import Caller, is_host, require_host, require_seat, seat_of
from skullery.tables.snapshot import Snapshot
from skullery.tables.state import Pace
from skullery.tables.sync.updates import Update
from skullery.tables.table import Table
from skullery.tables.tournaments.tournaments import Tournaments

_HOST_SEAT = 0  # the host's commands are saved under it; real seats start at 1
_SENDER_LENGTH = 12  # of a token's hash
_MOST_READINGS = 4  # of one action's text, while the game keeps moving on


class Arrival(NamedTuple):
    seat: Seat
    token: str
    claim: int | None  # the number of its request, while that waits for the host


class _Unread(NamedTuple):
    snapshot: Snapshot
    game: InterpretsText
    work: Interpretation
    sent: Action


def _in_senders_language(action: Action) -> Action:
    """An action that holds typed words has a `language`, in which the rules read them."""
    if "language" not in action.__struct_fields__:
        return action
    named = getattr(action, "language", "")
    return replace(action, language=installed().tag_for(named[:20]) if named else caller_language.get().tag)


class TableService:
    def __init__(self, store: Store, library: Library) -> None:
        self.store = store
        self.library = library
        self._saves = Saves(store)
        self.cache = TableCache(self._saves, library, self._note_new_stage)
        self.tournaments = Tournaments(self.cache)
        self.interpreter = Interpreter(Models(models_folder()))
        # What another table must hear. If one fails, that table finds out when it next asks.
        self._background = BackgroundTasks("Telling another table")  # not a message

    def open(self) -> None:
        """Call it once the event loop is running."""
        if self.store.peers:
            self.store.peers.listen(self.cache.note_change_elsewhere)
        self._background.send(self.tidy())  # after a deletion that was cut off

    async def table(self, code: str) -> Table:
        return await self.cache.table(code)

    async def create(
        self, game: str, content: str | None, options: dict[str, Any], pace: Pace
    ) -> tuple[str, str]:
        """The new table's code and host token."""
        table, token = await self.cache.add(await self.cache.plan(game, content, options, pace))
        self.interpreter.prepare(table.snapshot)
        return table.code, token

    async def model_status(self, code: str) -> ModelStatus:
        async with await self.table(code) as snapshot:
            pass  # the table is not held up while the files are checked
        return await self.interpreter.status(snapshot)

    async def listings(self) -> list[repair.Listed]:
        return [await repair.listed(self._saves, each) for each in await self.store.listings()]

    @retried
    async def repair(self, code: str) -> int:
        return await (await self.table(code)).repair()

    async def delete_table(self, code: str) -> None:
        """A tournament goes whole. Nothing is opened, so a damaged table can go too."""
        code = (await self.table(code)).code
        places = {each.code: each.summary.tournament for each in await self.listings()}
        if (tournament := places.get(code)) and tournament.code != code and tournament.code in places:
            why = say(
                "This table is part of “{title}”. Delete that, with all its tables.", title=tournament.title
            )
            raise Refused(why)
        groups = [other for other, place in places.items() if place and place.code == code]
        await self.cache.delete([code, *groups])
        await self.tidy()

    async def tidy(self) -> None:
        """The deletion stands even if this fails, and the next one tidies up after both."""
        try:
            await retried(self.store.reclaim_space)()
            if unused := await asyncio.to_thread(sweeping.unused_by_files, self.library):
                await asyncio.to_thread(
                    sweeping.delete, self.library, unused - await self.store.media_in_use()
                )
        except (StoreError, Conflict, Refused) as error:
            log_sparingly(f"The space of what was deleted has not been freed yet. {error}")

    async def saved_records(self) -> list[records.SavedRecord]:
        return records.listed(await self.store.records(None))

    async def records_for(self, code: str, caller: Caller) -> list[records.SavedRecord]:
        """What the caller may bring to this table."""
        table = await self.table(code)
        async with table as snapshot:
            if seat_of(snapshot, caller) is None and caller.key is None:
                raise UnknownToken(say("Only the host and the players can see that."))
            found = await self.store.records(None if caller.is_owner else table.code)
            listed = records.listed([record for record in found if record.game == snapshot.table.game])
            return [record for record in listed if record.fault is None]

    async def delete_record(self, game: str, record_id: str) -> None:
        holder, title = await records.erase(self.store, game, record_id)
        if holder is not None:
            await self._tell(holder, say("“{title}” has been deleted.", title=title))
        await self.tidy()

    @retried
    async def save_drawing(self, code: str, caller: Caller, drawing: drawings.Drawing) -> str:
        table = await self.table(code)
        async with table as snapshot:
            seat = require_seat(snapshot, caller).seat
            seated = [chair.seat for chair in snapshot.table.chairs if chair.key is not None]
            (digest, data), most = drawings.packed(drawing), drawings.MOST_UNUSED_A_SEAT
            if not await self.store.add_drawing(table.code, seat, seated, digest, data, most):
                why = say(
                    "You have sent {most} drawings that are not used, and have room for no more.", most=most
                )
                raise Refused(why)
        return digest

    async def look(self, code: str, caller: Caller) -> Update:
        table = await self.table(code)
        async with table as snapshot:
            chair = seat_of(snapshot, caller)
            read_content_of(snapshot.game)
            table.note_language(caller.key, caller_language.get().tag)
            await table.sync_presence()
            return table.update_for(chair.seat if chair else None)

    async def join(
        self, code: str, caller: Caller, name: str, team: str | None, request_id: str | None
    ) -> Arrival:
        def change(now: Snapshot, key: str) -> list[Event]:
            return claims.join(now, name, key, team, by_host=is_host(now, caller))

        return await self._arrive(code, "join", request_id, change)

    async def claim(self, code: str, seat: Seat, name: str | None, request_id: str | None) -> Arrival:
        return await self._arrive(
            code, "claim", request_id, lambda now, key: claims.claim(now, seat, name, key)
        )

    @retried
    async def _arrive(
        self, code: str, kind: str, request_id: str | None, change: Callable[[Snapshot, str], list[Event]]
    ) -> Arrival:
        table = await self.table(code)
        async with table as snapshot:
            state = snapshot.table
            token = tokens.new_token() if request_id is None else tokens.token_for(state.seed, request_id)
            key = tokens.hashed(token)
            row_id = None if request_id is None else f"arrival/{key[:_SENDER_LENGTH]}"
            if row_id is None or not await self.store.version_of(table.code, row_id):
                await table.commit({"type": kind}, lambda now: change(now, key), action_id=row_id)
            if chair := state.chair_with(key):
                table.note_language(key, caller_language.get().tag)
                return Arrival(chair.seat, token, None)
            for claim in state.claims:
                if claim.key == key:
                    return Arrival(claim.seat, token, claim.number)
            raise Refused(say("The seat that you asked for is no longer yours. Join afresh."))

    @retried
    async def withdraw_claim(self, code: str, caller: Caller) -> int:
        table = await self.table(code)
        async with table as snapshot:
            if not any(claim.key == caller.key for claim in snapshot.table.claims):
                raise UnknownToken(say("This device has no request waiting at this table."))
            return await table.commit(
                {"type": "withdraw"}, lambda now: claims.withdraw(now.table, caller.key)
            )

    async def act(self, code: str, caller: Caller, action_id: str, data: Any, prompt: str | None) -> int:
        """Typed text is read while the table plays on, and again if what it was read against has changed."""
        read: dict[Interpretation, Action] = {}
        while isinstance(unread := await self._act(code, caller, action_id, data, prompt, read), _Unread):
            read[unread.work] = await self.interpreter.action_for(unread.game, unread.work, unread.sent)
            self.interpreter.prepare(unread.snapshot)
        return unread

    @retried
    async def _act(
        self,
        code: str,
        caller: Caller,
        action_id: str,
        data: Any,
        prompt: str | None,
        read: dict[Interpretation, Action],
    ) -> int | _Unread:
        table = await self.table(code)
        async with table as snapshot:
            chair = require_seat(snapshot, caller)
            # An id is its sender's, not the seat's: people change seats, and seats change hands.
            action_id = f"{str(chair.key)[:_SENDER_LENGTH]}/{action_id}"
            try:
                action = _in_senders_language(seat_commands.read_action(snapshot, data))
                if prompt is not None and all(
                    snapshot.prompt_id(chair.seat, each) != prompt
                    for each in snapshot.prompts.get(chair.seat, ())
                ):
                    raise Refused(say("Too late: the game has moved on."))
                game, play = snapshot.game, snapshot.play
                if isinstance(game, InterpretsText) and play and (work := game.interpretation(play, action)):
                    if work not in read:
                        refuse_unless(len(read) < _MOST_READINGS, say("Too late: the game has moved on."))
                        return _Unread(snapshot, game, work, action)
                    action = read[work]
                commit = partial(
                    table.commit, action, seat=chair.seat, action_id=action_id, only_if_changed=True
                )
                if isinstance(action, commands.BringRecord | commands.LetGoRecord):
                    if isinstance(snapshot.game, KeepsCampaign):
                        raise Forbidden(say("Only the host chooses the campaign."))
                    return await self._move_record(table, caller, action, commit)
                if isinstance(action, commands.CancelRoll):
                    if not (snapshot.may_cancel_roll and snapshot.holding_up(chair.seat)):
                        raise Refused(say("There is no roll of yours that can be cancelled."))
                    earlier = await self._undo_target(table, even_if_revealed=False)
                    saying = say("{name} thinks again.", name=chair.name)
                    return await commit(lambda now: now.go_back_to(earlier, saying))
                return await commit(lambda now: seat_commands.act(now, chair, action))
            except (Refused, Conflict) as error:
                read_content_of(snapshot.game)
                # A repeat is rare, so it is looked for only now, when it has failed one way or the other.
                version = await self.store.version_of(table.code, action_id)
                if version is None:
                    raise error
                return version

    async def command(self, code: str, caller: Caller, command: Action, command_id: str | None = None) -> int:
        table = await self.table(code)
        version = await self._command(table, caller, command, command_id)
        tournament = table.snapshot.table.tournament
        if isinstance(command, commands.AnswerClaim) and tournament and tournament.group is not None:
            await self.tournaments.report(table)  # a winner's new device must work at the final too
        return version

    @retried
    async def _command(self, table: Table, caller: Caller, command: Action, command_id: str | None) -> int:
        async with table as snapshot:
            require_host(snapshot, caller, gm_too=isinstance(command, commands.Undo))
            tournament = snapshot.table.tournament
            table.note_language(caller.key, caller_language.get().tag)  # and forgets those who have left
        command_id = None if command_id is None else f"host/{command_id}"
        if tournament and not (command_id and await self.store.version_of(table.code, command_id)):
            await self.tournaments.prepare_for(table, tournament, command)
        async with table as snapshot:
            require_host(snapshot, caller, gm_too=isinstance(command, commands.Undo))
            if command_id and (version := await self.store.version_of(table.code, command_id)):
                return version
            seat = _HOST_SEAT if command_id else None
            commit = partial(table.commit, command, seat=seat, action_id=command_id, only_if_changed=True)
            match command:
                case commands.Undo(even_if_revealed):
                    earlier = await self._undo_target(table, even_if_revealed)
                    return await commit(lambda now: now.go_back_to(earlier))
                case commands.Start() | commands.Rematch():
                    edited = None if tournament else await self.cache.edited_content(snapshot)
                    begin = host_commands.start if command == commands.Start() else host_commands.rematch
                    return await commit(lambda now: begin(now, edited), blobs=edited.blobs if edited else {})
                case commands.BringRecord() | commands.LetGoRecord():
                    return await self._move_record(table, caller, command, commit)
                case commands.NextGame(game, content):
                    outcome = snapshot.outcome
                    known = (snapshot.table.content, outcome.next_content if outcome else None)
                    same = game == snapshot.table.game and content is not None and content in known
                    name, opened = await asyncio.to_thread(
                        self.library.open, game, content, built_in_only=not (caller.is_owner or same)
                    )
                    bound = self._saves.bind(opened)
                    return await commit(
                        lambda now: host_commands.next_game(now, name, bound), blobs=bound.blobs
                    )
            return await commit(lambda now: host_commands.carry_out(now, command))

    async def _move_record(
        self,
        table: Table,
        caller: Caller,
        wish: commands.BringRecord | commands.LetGoRecord,
        commit: Callable[..., Awaitable[int]],
    ) -> int:
        if isinstance(wish, commands.LetGoRecord):
            return await commit(lambda now: records.let_go(now, wish.id))
        plan = await records.bring(
            self._saves, self.library, table.code, table.snapshot, wish.id, is_owner=caller.is_owner
        )
        version = await commit(plan.change, blobs=plan.blobs)
        if plan.taken_from is not None:
            # Not awaited here: two tables that take from each other would each wait for the other's lock.
            self._background.send(
                self._tell(plan.taken_from, say("“{title}” moves to another table.", title=plan.title))
            )
        return version

    async def _tell(self, code: str, text: Message) -> None:
        """Tells a table that it has lost a record. If this fails, the store still refuses its stale copy."""
        with contextlib.suppress(Refused, StoreError, Conflict):
            await (await self.table(code)).reload_and_say(text)

    async def _undo_target(self, table: Table, even_if_revealed: bool) -> Snapshot:
        point = table.snapshot.table.undo
        if point is None:
            raise Refused(say("There is nothing to undo."))
        if point.revealed and not even_if_revealed:
            raise Refused(
                say("That move revealed something, which cannot be unseen. Confirm to undo it anyway.")
            )
        try:
            if row := await self.store.row(table.code, point.version):
                return await self._saves.open(row)
        except Damaged:
            pass
        raise Damaged(say("The step to go back to is damaged, so that move cannot be undone."))

    def _note_new_stage(self, table: Table) -> None:
        self.interpreter.prepare(table.snapshot)
        tournament = table.snapshot.table.tournament
        if tournament is not None and tournament.group is not None:
            self._background.send(self.tournaments.report(table))

    async def close(self) -> None:
        await self.interpreter.close()
        await self._background.finish()
        await self.cache.close()
        await self._background.finish()
        await self.store.close()
