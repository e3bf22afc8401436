"""A table and its game at one moment: all that a row saves. Nothing here waits or does I/O."""

from dataclasses import dataclass, field
from typing import Any

from skullery.engine import Action, Chance, Choice, Event, Heat, Notice, Prompt, Refused, Seat, Setup, Viewer
from skullery.engine.asked_cards import AskedCards
from skullery.engine.capabilities import ReusesPublicView, RevealsInReplay, Rewinds
from skullery.engine.game import Outcome
from skullery.engine.lobby import Lobby
from skullery.engine.message import Message, say
from skullery.engine.reading import read, read_options
from skullery.games.registry import AnyGame
from skullery.tables.commands.commands import EnterDice, Pick, RollForMe
from skullery.tables.records.held_records import HeldRecords
from skullery.tables.runtime.dice_referee import DiceReferee, people_with_dice
from skullery.tables.saves.content_identity import identity_of
from skullery.tables.state import TableState, UndoPoint

OPENING_SECONDS = 7
_MOST_STEPS_TO_MOVE_ON = 12


@dataclass
class Snapshot:
    table: TableState
    game: AnyGame
    play: Any = None  # the game's state; None in the lobby
    version: int = 0
    held_records: HeldRecords = field(default_factory=HeldRecords)  # saved beside the row
    prompts: dict[Seat, list[Prompt]] = field(default_factory=dict)
    asked: AskedCards | None = None  # the laptop's, given before each change
    languages: tuple[
        str, ...
    ] = ()  # that the table's devices read. It is not saved: they say so as they connect.
    timed: list[tuple[Seat, Prompt]] = field(init=False)  # the prompts that have a countdown
    _public: Any = field(default=None, init=False)  # the big screen's view of this version
    _reuser: ReusesPublicView | None = field(default=None, init=False)  # checked once for all its viewers
    _ended: tuple[Any, Outcome] | None = field(default=None, init=False)  # its honours are slow to work out

    def __post_init__(self) -> None:
        self._refresh_prompts()

    @property
    def in_lobby(self) -> bool:
        return self.play is None

    @property
    def outcome(self) -> Outcome | None:
        if self.play is None:
            return None
        if self._ended is None or self._ended[0] is not self.play:
            outcome = self.game.outcome(self.play)
            self._ended = None if outcome is None else (self.play, outcome)
        return self._ended and self._ended[1]

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def opening_seconds(self) -> int:
        """Screens introduce a game that has just started, and countdowns and bots wait for them."""
        has_just_started = self.version == self.table.began and not self.in_lobby
        return OPENING_SECONDS if has_just_started and self.table.pace != "instant" else 0

    @property
    def may_cancel_roll(self) -> bool:
        pending, undo = self.table.pending, self.table.undo
        return pending is not None and undo is not None and undo.version == pending.cancels_to

    @property
    def chance(self) -> Chance:
        has_people = any(chair.bot is None for chair in self.table.chairs)
        return Chance(self.table.seed, self.table.counters, self.asked if has_people else None)

    def setup(self) -> Setup[Any]:
        types, table = self.game.types, self.table
        memory = table.memories.get(identity_of(self.game)) if table.memories else None
        return Setup(
            options=read_options(table.options, types.options),
            players=[chair.as_player() for chair in table.chairs],
            picks={
                chair.seat: read(chair.pick, types.pick, say("the character"))
                for chair in table.chairs
                if chair.pick is not None
            },
            memory=memory and read(memory.data, types.memory, say("the last game")),
            records=self.held_records.typed(self.game),
            content=table.content,
            heat=self._heat(),
            languages=self.languages,
        )

    def _heat(self) -> Heat | None:
        if (place := self.table.tournament) is None:
            return None
        shape, subject = self.game.types.memory, say("a group’s game")
        earlier = [read(each.memory.data, shape, subject) for each in place.feeders if each.memory]
        return Heat(place.teams, place.team_size, place.secret, place.groups, place.group, earlier)

    def lobby(self) -> Lobby:
        lobby = self.game.lobby(self.setup())
        if self.table.tournament is not None:
            lobby.obstacle = self.table.tournament.obstacle(self.table.teams_seated) or lobby.obstacle
        return lobby

    def view(self, viewer: Viewer) -> Any:
        if self._public is None:
            self._public = self.lobby() if self.in_lobby else self.game.view(self.play, None)
            self._reuser = self.game if isinstance(self.game, ReusesPublicView) else None
        if viewer is None or self.play is None:
            return self._public
        if self._reuser is not None:
            return self._reuser.seat_view(self.play, viewer, self._public)
        return self.game.view(self.play, viewer)

    def replay_view(self) -> Any:
        if isinstance(self.game, RevealsInReplay):
            return self.game.replay_view(self.play)
        return self.game.view(self.play, None)

    def winning_team(self) -> str | None:
        outcome = self.outcome
        return self.table.chair(outcome.winners[0]).team if outcome and outcome.winners else None

    def prompt_id(self, seat: Seat, prompt: Prompt) -> str:
        name = f"{seat}.{prompt.key}"
        return f"{self.table.opened.get(name, self.version)}.{name}"

    def holding_up(self, seat: Seat) -> Prompt | None:
        for prompt in self.prompts.get(seat, ()):
            if prompt.fallback is not None:
                return prompt
        return None

    def act(self, seat: Seat, action: Action, *, undoable: bool) -> list[Event]:
        if self.in_lobby:
            raise Refused(say("The game has not started yet."))
        if self.table.paused:
            raise Refused(say("The game is paused."))
        self.held_records.require_all(self.game)
        pending, people = self.table.pending, people_with_dice(self.table, self.game)
        if people or pending or isinstance(action, EnterDice | RollForMe):
            referee = DiceReferee(self.table, self.game, self.play, self.version, people)
            events = referee.act(seat, action, is_automatic=not undoable)
            self.play, revealed = referee.play, referee.revealed
            if pending is not None and self.table.pending is not pending:
                self._renew_prompt_ids(pending.roll.roller)
        else:
            events, revealed = self.game.act(self.play, seat, action, self.chance), False
        # A private action, such as a whisper to a partner, is no step of its own for undo.
        asks_for_dice = self.table.pending is not None and self.table.pending is not pending
        if undoable and (asks_for_dice or any(event.audience is None for event in events)):
            self.table.undo = UndoPoint(self.version, seat, revealed=False)
        if revealed and self.table.undo is not None:
            self.table.undo.revealed = True
        self._renew_prompt_ids(seat)
        return events

    def move_on(self, seat: Seat) -> list[Event]:
        """Answers for a seat until play has passed it by."""
        name = self.table.chair(seat).name
        if self.holding_up(seat) is None:
            raise Refused(say("Nobody is waiting for {name}.", name=name))
        events: list[Event] = [Notice(text=say("The host moves on without {name}.", name=name))]
        for _ in range(_MOST_STEPS_TO_MOVE_ON):
            if (prompt := self.holding_up(seat)) is None or prompt.fallback is None:
                break
            events += self.act(seat, prompt.fallback, undoable=True)
            self._refresh_prompts()
        return events

    def reseat(self) -> list[Event]:
        """A finished game is not told, so that its result stays as it was."""
        if self.in_lobby or self.is_over:
            return []
        return self.game.reseat(self.play, [chair.as_player() for chair in self.table.chairs], self.chance)

    def go_back_to(self, earlier: "Snapshot", saying: Message | None = None) -> list[Event]:
        """Takes the game from an earlier row, and keeps today's seats."""
        assert self.table.undo is not None
        self.held_records.require_all(self.game)
        name = self.table.chair(self.table.undo.seat).name
        for record_id in self.held_records.ids(self.game):
            if (self.table.game, record_id) not in earlier.table.records:
                self.held_records.erase(self.game, record_id)  # the move that made it is taken back
        later, self.play = self.play, earlier.play
        self.table.counters, self.table.undo = earlier.table.counters, earlier.table.undo
        self.table.opened, self.table.pending = {}, earlier.table.pending
        saying = saying or say("Undo: {name}’s last move is taken back.", name=name)
        events: list[Event] = [Notice(text=saying, back_to=earlier.version)]
        if isinstance(self.game, Rewinds):
            events += self.game.rewind(self.play, later, self.chance)
        return events + self.reseat()

    def settle(self, events: list[Event]) -> None:
        """Ends a change: it becomes the next version, and new prompts get ids."""
        self.version += 1
        self._public = self._ended = None
        if self.table.undo is not None and any(event.reveals for event in events):
            self.table.undo.revealed = True
        self.held_records.follow(self.game, self.play)
        self.table.records = self.held_records.keys
        self._refresh_prompts()
        opened, self.table.opened = self.table.opened, {}
        for seat, prompts in self.prompts.items():
            for prompt in prompts:
                name = f"{seat}.{prompt.key}"
                self.table.opened[name] = opened.get(name, self.version)

    def _renew_prompt_ids(self, seat: Seat) -> None:
        """A seat that has acted gets new ids, so that a second tap on the same prompt is refused."""
        for prompt in self.prompts.get(seat, ()):
            self.table.opened.pop(f"{seat}.{prompt.key}", None)

    def _refresh_prompts(self) -> None:
        if self.in_lobby:
            self.prompts = self._lobby_prompts()
        else:
            self._refresh_game_prompts()
        self.timed = [
            (seat, each) for seat, prompts in self.prompts.items() for each in prompts if each.seconds
        ]

    def _refresh_game_prompts(self) -> None:
        self.prompts = {chair.seat: self.game.prompts(self.play, chair.seat) for chair in self.table.chairs}
        if pending := self.table.pending:
            for seat, prompts in self.prompts.items():
                self.prompts[seat] = [prompt for prompt in prompts if prompt.fallback is None]
            self.prompts.setdefault(pending.roll.roller, []).insert(0, pending.roll.prompt())

    def _lobby_prompts(self) -> dict[Seat, list[Prompt]]:
        cards = self.game.lobby(self.setup()).characters
        choices = [Choice(card.name, Pick(card.pick), card.blurb) for card in cards if card.free]
        players = [chair.seat for chair in self.table.chairs if chair.role == "player" and choices]
        return {seat: [Prompt("pick", 0, say("Pick a character"), choices)] for seat in players}
