"""How long a simulated game would take with people in the bots' seats, and how much they would wait.

Watching, listening, waiting for slower players and pressing the only button are idle. So is whatever cannot
change the game, such as a guess for a side score.
"""

from collections import defaultdict
from random import Random
from typing import Any, NamedTuple

from skullery.engine import Event, Player, Prompt, Seat, pace
from skullery.engine.capabilities import HasPace
from skullery.games.registry import AnyGame


class Timing(NamedTuple):
    minutes: float
    idle_minutes: float  # of the average player


class Timeline:
    """People who are asked at the same moment think at the same time. The computer GM takes no time.

    A player is busy only while making a decision that play waits for. Watching, listening, waiting for
    slower players and pressing the only button there is are all idle.
    """

    def __init__(self, game: AnyGame, players: list[Player], seed: str) -> None:
        self._game, self._luck = game, Random(seed)
        self._pace = game if isinstance(game, HasPace) else None
        self._seats = [player.seat for player in players]
        self._busy = {player.seat: 0.0 for player in players if player.role == "player"}
        self._now = 0.0  # when all that has been done so far is over
        self._asked_at: dict[tuple[Seat, str], float] = {}
        self._free_at: defaultdict[Seat | None, float] = defaultdict(float)
        self._actor: Seat | None = None

    def decide(self, state: Any, seat: Seat, prompt: Prompt) -> None:
        if (seat, prompt.key) not in self._asked_at:
            self._note_prompts(state)
        began, seconds = max(self._asked_at[seat, prompt.key], self._free_at[seat]), 0.0
        if seat in self._busy:
            effort = self._pace.effort(state, seat, prompt) if self._pace else pace.usual_effort(prompt)
            seconds = effort.seconds * self._luck.uniform(1 - pace.SPREAD, 1 + pace.SPREAD)
            self._busy[seat] += seconds * effort.is_decision
        self._actor, self._free_at[seat] = seat, began + seconds
        self._now = max(self._now, began + seconds)

    def follow(self, events: list[Event]) -> None:
        """There is one big screen, so what it shows comes after all that went before."""
        if seconds := sum(self._pace.seconds_to_follow(each) if self._pace else each.beat for each in events):
            self._now += seconds
            self._free_at[self._actor] += seconds

    def _note_prompts(self, state: Any) -> None:
        asked = [
            (seat, each.key)
            for seat in self._seats
            for each in self._game.prompts(state, seat)
            if each.fallback
        ]
        self._asked_at = {key: self._asked_at.get(key, self._now) for key in asked}

    @property
    def timing(self) -> Timing:
        return Timing(self._now / 60, (self._now - sum(self._busy.values()) / len(self._busy)) / 60)
