"""People at one table of a `TableService`, on phones with a bad connection."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from skullery.engine import Refused
from skullery.i18n.caller import caller_language
from skullery.i18n.language import ENGLISH
from skullery.storage import StoreError
from skullery.tables.commands import host_commands, seat_commands
from skullery.tables.seats import tokens
from skullery.tables.seats.callers import Caller, seat_of
from skullery.tables.service import TableService
from tests.durability.audit import check_needless, require, sent_id

OWNER = Caller("owner", is_owner=True)


class _Choice(Struct):
    action: Any


class _Prompt(Struct):
    id: str
    kind: str
    holds_up_play: bool
    choices: Raw

    def actions(self):
        return [each.action for each in msgspec.json.decode(self.choices, type=list[_Choice])]


class _Update(Struct):
    version: int
    you: int | None
    prompts: list[_Prompt]


_read_update = msgspec.json.Decoder(_Update).decode


class Evening:
    """One server's life, through its restarts, and all that it has told anyone."""

    def __init__(self, store, disk, library, luck, complaints):
        self.store, self.disk, self.library, self.luck = store, disk, library, luck
        self.complaints = complaints
        self.service = self._new_service()
        self.phones, self.tasks, self.tally = [], [], Counter()
        self.languages = [ENGLISH]  # of which each phone reads one
        self.reached = set()
        self.acknowledged = defaultdict(dict)
        self.steady = asyncio.Lock()  # held by a failure, and by what cannot be sent again after one
        self.ids = (f"m{number}" for number in count())

    def _new_service(self):
        return TableService(_KeptOpen(self.store), self.library)

    def later(self, seconds, work):
        async def wait_and_do():
            await asyncio.sleep(seconds)
            await work()

        self.tasks.append(asyncio.create_task(wait_and_do()))

    def raise_what_went_wrong(self):
        for task in [task for task in self.tasks if task.done()]:
            self.tasks.remove(task)
            task.result()
        require(not self.complaints, "\n".join(self.complaints))

    async def insist(self, attempt):
        """As a client does, tries again for as long as the server cannot answer."""
        for _ in range(200):
            with suppress(StoreError):
                return await attempt()
            await asyncio.sleep(1)
        return await attempt()

    async def deliver(self, code, action_id, attempt, redo):
        """Whether it was acknowledged. `redo` makes the same change to a snapshot."""
        try:
            version = await self.insist(attempt)
        except Refused as refusal:
            self.tally["refusals"] += 1
            # A device that has lost its seat is told only that.
            if type(refusal) is Refused:
                require(action_id not in self.acknowledged[code], f"{action_id} was saved, then: {refusal}")
            return False
        row = await self.insist(lambda: self.store.row(code, version))
        if sent_id(row) != action_id:
            await self.insist(lambda: check_needless(self.store, row, redo))
            self.tally["needless"] += 1
            return True
        first = self.acknowledged[code].setdefault(action_id, version)
        require(first == version, f"{action_id} was acknowledged as {first}, and again as {version}.")
        return True

    async def command(self, code, command):
        command_id = next(self.ids)

        def send():
            carry_out = partial(host_commands.carry_out, command=command)
            return self.deliver(
                code, command_id, lambda: self.service.command(code, OWNER, command, command_id), carry_out
            )

        if (obeyed := await send()) and self.luck.random() < 0.2:
            self.later(self.luck.random() * 9, send)
        return obeyed

    async def snapshot(self, code):
        async def look():
            async with await self.service.table(code) as snapshot:
                return snapshot

        return await self.insist(look)

    async def restart(self):
        """Whatever was being saved is saved, and its sender never hears."""
        self.disk.is_cut_off = True
        for phone in self.phones:
            phone.socket = None
        await asyncio.sleep(0.1)
        await self.service.close()
        await asyncio.sleep(self.luck.random() * 30)
        self.service, self.disk.is_cut_off = self._new_service(), False
        for phone in self.phones:
            self.later(self.luck.random() * 5, phone.connect)


class _KeptOpen:
    def __init__(self, store):
        self._store = store

    def __getattr__(self, name):
        return getattr(self._store, name)

    async def close(self):
        pass


class _Socket:
    def __init__(self, key, language, table, news):
        self.key, self.language, self.table, self._news = key, language, table, news
        self.is_big_screen = key is None
        self.message, self._update = None, None

    def send(self, message):
        if not message.startswith(b'{"type":"error"'):
            self.message, self._update = message, None
        self._news.set()

    def dismiss(self, why):
        self.message = self._update = None

    @property
    def update(self):
        if self._update is None and self.message is not None:
            self._update = _read_update(self.message)
        return self._update


class Phone:
    """It knows only what its socket was last sent. With no token, it is the big screen."""

    def __init__(self, evening, code, token, news):
        self.evening, self.code, self.token, self._news = evening, code, token, news
        self.caller = Caller(token and tokens.hashed(token))
        self.language = evening.luck.choice(evening.languages)
        self.socket = None
        self.answered = None  # the id of a prompt whose answer is on its way
        evening.phones.append(self)

    @property
    def update(self):
        return self.socket and self.socket.update

    async def connect(self):
        async def attach():
            table = await self.evening.service.table(self.code)
            async with table as snapshot:
                seat_of(snapshot, self.caller)
            socket = _Socket(self.caller.key, self.language, table, self._news)
            await table.attach(socket)
            self.hang_up()
            self.socket = socket

        with suppress(Refused):
            await self.evening.insist(attach)

    def hang_up(self):
        if socket := self.socket:
            self.socket = None
            socket.table.detach(socket)

    def message(self, action, prompt_id):
        """Each call of the result sends the same message."""
        evening, action_id = self.evening, next(self.evening.ids)
        data = msgspec.json.decode(msgspec.json.encode(action))

        def redo(snapshot):
            read = seat_commands.read_action(snapshot, data)
            read = replace(read, language=self.language.tag) if hasattr(read, "language") else read
            return seat_commands.act(snapshot, seat_of(snapshot, self.caller), read)

        def attempt():
            caller_language.set(self.language)
            return evening.service.act(self.code, self.caller, action_id, data, prompt_id)

        return lambda: evening.deliver(self.code, action_id, attempt, redo)
