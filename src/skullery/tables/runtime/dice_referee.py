"""Runs an action at a table with real dice: interrupts it for a roll, and resumes it with the answer.

The state is restored, the action is saved as pending, and it is run again with each die entered. Each entry
can be undone. Moving on rolls what the seed would have. `start` and `reseat` never ask.
"""

from dataclasses import dataclass
from typing import Any

import msgspec

from skullery.engine import Action, Event, Notice, Refused, Seat, say
from skullery.engine.reading import read, read_options
from skullery.games.registry import AnyGame
from skullery.tables.commands.commands import EnterDice, RollForMe
from skullery.tables.runtime import real_dice
from skullery.tables.runtime.real_dice import DiceWanted, Pending, RealDice, Roll, Thrown
from skullery.tables.saves.codec import decode, encode
from skullery.tables.state import TableState

_DROPPED = say("The move that wanted those dice can no longer be made.")


def people_with_dice(table: TableState, game: AnyGame) -> list[Seat]:
    shape = game.types.options
    if real_dice.OPTION not in shape.__struct_fields__:
        return []
    if not getattr(read_options(table.options, shape), real_dice.OPTION):
        return []
    return [chair.seat for chair in table.chairs if chair.bot is None]


@dataclass
class DiceReferee:
    """For one action. It changes `table` in place, and replaces `play` if the action is interrupted."""

    table: TableState
    game: AnyGame
    play: Any
    version: int
    people: list[Seat]  # who roll their own dice
    revealed: bool = False  # asking for dice may have given a secret away

    def act(self, seat: Seat, action: Action, *, is_automatic: bool) -> list[Event]:
        if isinstance(action, EnterDice | RollForMe):
            return self._take_dice(seat, action)
        if self.table.pending is not None:
            return self._act_meanwhile(self.table.pending, seat, action)
        # Whoever has let the time run out is not waited for a second time.
        people = [each for each in self.people if not (is_automatic and each == seat)]
        return self._try_with_dice(seat, action, people, [])

    def _try_with_dice(
        self, seat: Seat, action: Action, people: list[Seat], thrown: list[Thrown]
    ) -> list[Event]:
        before = encode(self.play)
        chance = RealDice(self.table.seed, dict(self.table.counters), people, thrown)
        try:
            events = self.game.act(self.play, seat, action, chance)
        except DiceWanted as wanted:
            self.play = decode(before, self.game.types.state)
            plain = msgspec.to_builtins(action, str_keys=True)
            self.table.pending = Pending(seat, plain, people, thrown, wanted.roll)
            if action.may_be_cancelled and seat == wanted.roll.roller and not (thrown or chance.drew_unseen):
                self.table.pending.cancels_to = self.version
            self.revealed = chance.drew_unseen
            return []
        self.table.counters = chance.counters
        return events

    def _dice_first(self, roll: Roll, seat: Seat) -> Refused:
        if seat == roll.roller:
            return Refused(say("Enter your dice first, or choose “Roll for me”."))
        return Refused(say("Wait for {name} to roll the dice.", name=self.table.chair(roll.roller).name))

    def _act_meanwhile(self, pending: Pending, seat: Seat, action: Action) -> list[Event]:
        """Anyone may do what leaves the wanted roll as it is. A game master may also overrule the move."""
        try:
            everyone = RealDice(self.table.seed, self.table.counters, self.people, [])
            events = self.game.act(self.play, seat, action, everyone)
        except DiceWanted:
            raise self._dice_first(pending.roll, seat) from None
        roll = self._roll_wanted_now(pending)
        if roll == pending.roll:
            return events
        if self.table.chair(seat).role != "gm":
            raise self._dice_first(pending.roll, seat)
        self.table.pending = msgspec.structs.replace(pending, roll=roll) if roll else None
        return events if roll else [*events, Notice(text=_DROPPED)]

    def _roll_wanted_now(self, pending: Pending) -> Roll | None:
        """Tries the waiting move on a copy of the game."""
        play = decode(encode(self.play), self.game.types.state)
        chance = RealDice(self.table.seed, dict(self.table.counters), pending.people, pending.thrown)
        try:
            self.game.act(play, pending.seat, self._waiting_move(pending), chance)
        except DiceWanted as wanted:
            return wanted.roll
        except Refused:
            pass
        return None

    def _waiting_move(self, pending: Pending) -> Any:
        return read(pending.action, self.game.types.action, say("the move"))

    def _take_dice(self, seat: Seat, answer: EnterDice | RollForMe) -> list[Event]:
        if (pending := self.table.pending) is None:
            raise Refused(say("No dice are wanted just now."))
        roll = pending.roll
        if seat != roll.roller:
            raise self._dice_first(roll, seat)
        if isinstance(answer, EnterDice):
            roll.check(answer.sides)
        thrown = [*pending.thrown, Thrown(roll, answer.sides if isinstance(answer, EnterDice) else None)]
        people = [each for each in self.people if each in pending.people]
        self.table.pending = None
        try:
            return self._try_with_dice(pending.seat, self._waiting_move(pending), people, thrown)
        except Refused as refusal:
            # Seats have changed hands meanwhile. Dropping the move lets play go on.
            return [Notice(text=_DROPPED), Notice(text=refusal.message, audience=(pending.seat,))]
