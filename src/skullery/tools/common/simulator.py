"""Bots play whole games, with no table and no store."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial, reduce
from itertools import chain
from typing import Any, NamedTuple

from skullery.engine import Chance, Event, Outcome, Player, Prompt, Refused, Seat, Setup, say
from skullery.engine.balance import GameSummary
from skullery.engine.capabilities import HasBalanceReport, HasMeasures
from skullery.engine.measures import Measure, Peak, Ratio, Total
from skullery.games.registry import AnyGame
from skullery.tools.common.process_pool import ProcessPool
from skullery.tools.common.timeline import Timeline, Timing

MOST_ACTIONS = 20_000  # a game that needs more is unfinished

_MOST_TASKS = 50  # in a run; each carries the content to a worker


class Result(NamedTuple):
    outcome: Outcome | None  # None if unfinished
    measures: Mapping[str, Measure]
    summary: GameSummary | None
    timing: Timing | None = None


@dataclass
class Played:
    state: Any
    outcome: Outcome | None


def bot(seat: Seat) -> Player:
    return Player(seat, f"Bot {seat}", bot="normal")  # not a message: nobody sees a simulated table


def computer_gm(seat: Seat) -> Player:
    return Player(seat, "The computer", role="gm", bot="normal")  # not a message


def bot_setup(game: AnyGame, players: int, options: Any) -> Setup[Any]:
    if not 1 <= players <= game.info.most_players:
        raise Refused(say("{game} is for {who}.", game=game.info.title, who=game.info.who))
    seats = [bot(seat) for seat in range(1, players + 1)]
    if game.info.has_gm:
        seats.append(computer_gm(players + 1))
    setup = Setup(options, seats)
    if obstacle := game.lobby(setup).obstacle:
        raise Refused(obstacle)
    return setup


def play(
    game: AnyGame,
    setup: Setup[Any],
    seed: str,
    watch: Callable[[Any, list[Event]], None] | None = None,
    timeline: Timeline | None = None,
    most_actions: int | None = None,
) -> Played:
    """One game. As at a table, each bot decides from its own view."""
    chance, luck = Chance(seed), Chance(f"{seed}/bots")
    state, events = game.start(setup, chance)
    seats = [player.seat for player in setup.players]
    # A turn has several actions and then passes to the left, so few seats are asked in vain.
    starting_at = {seat: seats[place:] + seats[:place] for place, seat in enumerate(seats)}
    seat = seats[0]
    for _ in range(most_actions or MOST_ACTIONS):
        if watch is not None:
            watch(state, events)
        if timeline is not None:
            timeline.follow(events)
        if (turn := _awaited(game, state, starting_at[seat])) is None:
            break
        seat, prompt = turn
        if timeline is not None:
            timeline.decide(state, seat, prompt)
        events = game.act(state, seat, game.bot(game.view(state, seat), prompt, luck), chance)
    return Played(state, game.outcome(state))


def _awaited(game: AnyGame, state: Any, seats: list[Seat]) -> tuple[Seat, Prompt] | None:
    for seat in seats:
        for prompt in game.prompts(state, seat):
            if prompt.fallback is not None:
                return seat, prompt
    return None


class _Parcel:
    """A game on its way to a worker, which builds it once and so keeps what the game has cached."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @cached_property
    def _packed(self) -> bytes:
        return pickle.dumps((type(self.game), self.game.content))

    def __reduce__(self) -> tuple[Callable[[bytes], "_Parcel"], tuple[bytes]]:
        return _unpack, (self._packed,)


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> _Parcel:
    kind, content = pickle.loads(packed)
    return _Parcel(kind(content))


def result_of(game: AnyGame, setup: Setup[Any], seed: str, observed: bool) -> Result:
    observer = game.balance_observer() if observed and isinstance(game, HasBalanceReport) else None
    timeline = Timeline(game, setup.players, seed) if observed else None
    played = play(game, setup, seed, observer.note if observer else None, timeline)
    measures = game.measures(played.state) if isinstance(game, HasMeasures) else {}
    summary = observer.summary(played.state) if observer else None
    if observer:
        measures = {**measures, **observer.measures(played.state)}
    return Result(played.outcome, measures, summary, timeline.timing if timeline else None)


def _batch(parcel: _Parcel, setup: Setup[Any], observed: bool, seeds: list[str]) -> list[Result]:
    return [result_of(parcel.game, setup, seed, observed) for seed in seeds]


def seeds_for(seed: str, games: int) -> list[str]:
    return [f"{seed}/{number}" for number in range(games)]


def results(
    pool: ProcessPool, game: AnyGame, setup: Setup[Any], seeds: list[str], *, observed: bool = False
) -> Iterator[Result]:
    """In the order of the seeds, however the work is shared. Workers start on it at once."""
    share = len(seeds) // max(_MOST_TASKS, 4 * pool.workers) + 1
    batches = [seeds[first : first + share] for first in range(0, len(seeds), share)]
    return chain.from_iterable(pool.map(partial(_batch, _Parcel(game), setup, observed), batches))


def _pooled(values: list[Measure]) -> float | None:
    if peaks := [each.value for each in values if isinstance(each, Peak)]:
        return max(peaks)
    if totals := [each.value for each in values if isinstance(each, Total)]:
        return sum(totals)
    ratios = [
        each if isinstance(each, Ratio) else Ratio(each, 1)
        for each in values
        if not isinstance(each, Peak | Total)
    ]
    whole = sum(each.whole for each in ratios)
    return sum(each.part for each in ratios) / whole if whole else None


def figures_of(played: Iterable[Result]) -> dict[str, Any]:
    """Counts, and each of the game's own measures over the finished games."""
    games = 0
    turns: list[int] = []
    values: dict[str, list[Measure]] = {}
    for outcome, measures, *_ in played:
        games += 1
        if outcome is not None:
            turns.append(outcome.turns)
        for name, value in measures.items():
            values.setdefault(name, []).extend([] if outcome is None else [value])
    figures: dict[str, Any] = {
        "games": games,
        "unfinished": games - len(turns),
        "mean_turns": sum(turns) / len(turns) if turns else None,
    }
    for name, each in values.items():
        *groups, last = name.split(".")
        reduce(lambda within, group: within.setdefault(group, {}), groups, figures)[last] = _pooled(each)
    return figures
