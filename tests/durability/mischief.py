"""A game is played to its end, while all that can go wrong on a real evening does."""

import asyncio
from contextlib import suppress

from skullery.engine import Chance, Refused
from skullery.tables.commands import commands
from skullery.tables.seats.callers import Caller
from tests.durability import reach
from tests.durability.audit import Broken, require
from tests.durability.deciding import decide, subject_for
from tests.durability.party import Phone

STALL_SECONDS = 900  # longer than any delay that is staged
MOST_ROWS = 30_000
MISCHIEF_RATE = 0.09
LATE_MISCHIEF_RATE = 0.2  # once the game is over
IDEA_RATE = 0.2


class Party:
    def __init__(self, evening, code):
        self.evening, self.code, self.luck = evening, code, evening.luck
        self.news = asyncio.Event()
        self.screen = Phone(evening, code, None, self.news)
        self.phones, self._seen = [], []

    async def admit(self, token):
        self.phones.append(Phone(self.evening, self.code, token, self.news))
        await self.phones[-1].connect()

    async def join(self):
        name = f"Guest {next(self.evening.ids)}"
        seat, token, _ = await self.evening.service.join(self.code, Caller(is_owner=True), name, None, None)
        await self.admit(token)
        return seat

    async def take_over(self, seat):
        _, token, number = await self.evening.service.claim(
            self.code, seat, f"Guest {next(self.evening.ids)}", None
        )
        if await self.command(commands.AnswerClaim(number, approve=True)):
            await self.admit(token)

    def command(self, command):
        return self.evening.command(self.code, command)

    async def play_out(self):
        """Mischief follows only a change, so that it cannot shake loose a table that has stalled."""
        evening, version = self.evening, 0
        await self.screen.connect()
        while True:
            self.news.clear()
            evening.raise_what_went_wrong()
            snapshot = await evening.snapshot(self.code)
            if snapshot.outcome is not None:
                if snapshot.version != version and self.luck.random() < LATE_MISCHIEF_RATE:
                    self._play_a_trick()
                version = snapshot.version
                if not evening.tasks:
                    return
                await asyncio.wait(evening.tasks)  # a late undo may yet reopen it
                continue
            require(snapshot.version < MOST_ROWS, f"The game at {self.code} does not end.")
            if snapshot.version != version and not snapshot.in_lobby:
                evening.reached |= reach.in_state(snapshot)
            self._answer(snapshot)
            if snapshot.version != version and self.luck.random() < MISCHIEF_RATE:
                self._play_a_trick()
            version = snapshot.version
            try:
                async with asyncio.timeout(STALL_SECONDS):
                    await self.news.wait()
            except TimeoutError:
                evening.raise_what_went_wrong()
                waiting = {seat: [each.key for each in asked] for seat, asked in snapshot.prompts.items()}
                raise Broken(f"{self.code} has stalled at row {version}, with prompts {waiting}.") from None

    def _play_a_trick(self):
        (trick,) = self.luck.choices(list(_TRICKS), list(_TRICKS.values()))
        self.evening.tally[trick.__name__.strip("_")] += 1
        self.evening.later(self.luck.random() / 10, lambda: trick(self))

    def _answer(self, snapshot):
        for phone in self.phones:
            prompts = phone.update.prompts if phone.update else []
            asked = next((each for each in prompts if each.holds_up_play), None)
            if asked is None and prompts and self.luck.random() < 0.05:
                asked = self.luck.choice(prompts)  # a whisper, a guess or the GM's tools
            if asked is not None and phone.answered != asked.id and not snapshot.table.paused:
                phone.answered = asked.id
                self._have_an_idea(snapshot, phone, prompts)
                action = decide(snapshot, phone.update.you, asked, phone.language.tag, self.luck)
                self._seen = [*self._seen[-20:], (action, asked.id)]
                is_timed = any(each.seconds for each in snapshot.prompts.get(phone.update.you, ()))
                self._post(phone, phone.message(action, asked.id), asked, is_timed)

    def _have_an_idea(self, snapshot, phone, prompts):
        asked = next((each for each in prompts if each.kind in ("reading", "idea")), None)
        if asked is not None and (asked.kind == "reading" or self.luck.random() < IDEA_RATE):
            action = decide(snapshot, phone.update.you, asked, phone.language.tag, self.luck)
            self.evening.later(self.luck.random() / 4, phone.message(action, asked.id))

    def _post(self, phone, send, asked, is_timed):
        evening, fate, delay = self.evening, self.luck.random(), self.luck.random()

        async def first_copy():
            if not await send() and phone.answered == asked.id:
                phone.answered = None
                evening.tally["second thoughts"] += 1
                require(evening.tally["second thoughts"] < MOST_ROWS, f"{self.code} refuses every answer.")
                self.news.set()

        async def lose():
            phone.answered = None
            self.news.set()

        if fate < 0.03:
            evening.tally["dropped"] += 1
            evening.later(5, lose)
            return
        if fate < 0.07 or (is_timed and fate > 0.6):
            evening.tally["late"] += 1
            delay *= 120  # long enough for a stopwatch to run out
        elif fate < 0.15:
            evening.tally["repeated"] += 1
            evening.later(delay + self.luck.choice([0, 0.005, 3, 60]), send)
        evening.later(delay, first_copy)

    async def _any_chair(self):
        return self.luck.choice((await self.evening.snapshot(self.code)).table.chairs)

    async def _out_of_turn(self):
        if self._seen:
            action, prompt_id = self.luck.choice(self._seen)
            send = self.luck.choice(self.phones).message(action, self.luck.choice([prompt_id, None]))
            await send()
            self.evening.later(self.luck.random() * 30, send)

    async def _blunder(self):
        """Any action at all, a game master's tools among them, which no prompt need have offered."""
        snapshot = await self.evening.snapshot(self.code)
        if not snapshot.in_lobby:
            chance = Chance(str(self.luck.random()))
            actions = subject_for(snapshot).stray_actions(snapshot.game, snapshot.play, chance)
            await self.luck.choice(self.phones).message(self.luck.choice(actions), None)()

    async def _undo(self):
        await self.command(commands.Undo(even_if_revealed=self.luck.random() < 0.8))

    async def _reconnect(self):
        phone = self.luck.choice(self.phones)
        phone.hang_up()
        await asyncio.sleep(self.luck.choice([0, 2, 100]))
        await phone.connect()

    async def _move_on(self):
        await self.command(commands.MoveOn((await self._any_chair()).seat))

    async def _lend_to_a_bot(self):
        seat = (await self._any_chair()).seat
        await self.command(commands.GiveToBot(seat))
        await asyncio.sleep(self.luck.random() * 20)
        if self.luck.random() < 0.5:
            await self.command(commands.GiveBack(seat))
        for phone in self.phones:
            if phone.update and phone.update.you == seat:
                await phone.message(commands.TakeBack(), None)()

    async def _change_gm(self):
        await self.command(commands.MakeGm(self.luck.choice([None, (await self._any_chair()).seat])))

    async def _pause(self):
        await self.command(commands.Pause(paused=True))
        await asyncio.sleep(self.luck.random() * 90)
        await self.command(commands.Pause(paused=False))

    async def _come_or_go(self):
        seat = (await self._any_chair()).seat
        deed = self.luck.choice([self.join, lambda: self.take_over(seat), None])
        if deed is None:
            await self.command(commands.Remove(seat))
        else:
            async with self.evening.steady:
                with suppress(Refused):
                    await deed()

    async def _full_disk(self):
        async with self.evening.steady:
            self.evening.disk.is_full = True
            await asyncio.sleep(self.luck.random() * 10)
            self.evening.disk.is_full = False

    async def _restart(self):
        async with self.evening.steady:
            await self.evening.restart()


_TRICKS = {
    Party._out_of_turn: 6,
    Party._blunder: 2,
    Party._undo: 4,
    Party._reconnect: 4,
    Party._move_on: 1,
    Party._lend_to_a_bot: 2,
    Party._change_gm: 1,
    Party._pause: 1,
    Party._come_or_go: 1,
    Party._full_disk: 1,
    Party._restart: 1,
}
