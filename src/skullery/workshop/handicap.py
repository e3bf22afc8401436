"""Wound limits (T18) that even out a duel between players of different skill."""

from collections.abc import Callable
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from skullery.engine import Player, Setup, Strength
from skullery.games.registry import AnyGame
from skullery.games.trivia.state import MOST_CHARACTERS, MOST_WOUNDS, USUAL_WOUNDS, Options, WoundLimit
from skullery.workshop import simulator
from skullery.workshop.crew import Crew, Progress, quietly
from skullery.workshop.rates import percent, wilson
from skullery.workshop.report_shapes import Rate
from skullery.workshop.simulator import Result

USUAL_GAMES = 1000  # for each of before and after

_MOST_STEPS = 12
_FINALISTS = 3
_STEP_SHARE = 4  # a step of the search plays a quarter as many games, and a finalist as many again twice
_NEAR_ENOUGH = 0.25  # of a fair share, either way

_CAVEAT = (
    "Bots are not people, so take this as a guide. They know a set share of each level, whatever the deck "
    "asks, and they go for whoever is weakest. People gang up on whoever is winning."
)

Limits: TypeAlias = tuple[int, ...]  # in seating order


class Contender(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=24)]
    skill: Strength
    wounds: WoundLimit = USUAL_WOUNDS


Contenders = Annotated[list[Contender], Meta(min_length=2, max_length=MOST_CHARACTERS)]


class Prospects(Struct, frozen=True):
    wounds: Limits
    chances: list[Rate]
    length: str  # as the lobby would put it


class Handicap(Struct, frozen=True):
    verdict: str
    caveat: str
    games: int
    unfinished: int
    players: list[Contender]
    before: Prospects
    after: Prospects


class _Trial(NamedTuple):
    wins: tuple[int, ...]
    games: int

    def joined(self, other: "_Trial") -> "_Trial":
        return _Trial(tuple(map(sum, zip(self.wins, other.wins, strict=True))), self.games + other.games)


def setup_for(players: list[Contender], limits: Limits, options: Options) -> Setup[Options]:
    seats = [Player(seat, each.name, bot=each.skill) for seat, each in enumerate(players, 1)]
    return Setup(replace(options, limits=dict(enumerate(limits, 1))), seats)


def _trial_of(played: list[Result], seats: int) -> _Trial:
    winners = [seat for result in played if result.outcome for seat in result.outcome.winners]
    return _Trial(tuple(winners.count(seat) for seat in range(1, seats + 1)), len(winners))


def _shares(players: list[Contender], trial: _Trial) -> dict[Strength, float]:
    """For each skill, its players' chance as a multiple of a fair one. Pooling them halves the noise."""
    wins: dict[Strength, list[int]] = {}
    for player, won in zip(players, trial.wins, strict=True):
        wins.setdefault(player.skill, []).append(won)
    return {skill: sum(won) / len(won) * len(players) / max(1, trial.games) for skill, won in wins.items()}


def _unfairness(players: list[Contender], trial: _Trial) -> float:
    shares = _shares(players, trial)
    return sum((shares[player.skill] - 1) ** 2 for player in players)


def _next_steps(players: list[Contender], limits: Limits, trial: _Trial, total: int) -> list[Limits]:
    """The likeliest first. They keep near the `total` of wounds, and so near the game's length."""
    shares = _shares(players, trial)

    def moved(start: Limits, change: int) -> Limits:
        # Of those on the wrong side of fair, the furthest that still has room to move.
        able = [
            player.skill
            for player, limit in zip(players, start, strict=True)
            if 1 <= limit + change <= MOST_WOUNDS and (1 - shares[player.skill]) * change > 0
        ]
        skill = min(able, key=lambda each: shares[each] * change, default=None)
        return tuple(limit + change * (p.skill == skill) for p, limit in zip(players, start, strict=True))

    raised, lowered = moved(limits, 1), moved(limits, -1)
    steps = sorted((raised, lowered), key=lambda step: abs(sum(step) - total))
    is_far = min(shares.values()) < 0.5 * (1 - _NEAR_ENOUGH)
    return [moved(raised, -1), *steps] if is_far else steps


def search(players: list[Contender], games: int, try_out: Callable[[Limits, str, int], _Trial]) -> Limits:
    """Walks towards fairness a wound at a time, then plays off the best few. One skill has one limit."""
    total = sum(player.wounds for player in players)
    limits: Limits | None = (round(total / len(players)),) * len(players)
    assert limits is not None
    if len({player.skill for player in players}) == 1:
        return limits
    tried: dict[Limits, _Trial] = {}
    step_games = games // _STEP_SHARE + 1
    while limits and len(tried) < _MOST_STEPS:
        tried[limits] = trial = try_out(limits, "search", step_games)
        limits = next(
            (step for step in _next_steps(players, limits, trial, total) if step not in tried), None
        )
    best = sorted(tried, key=lambda each: _unfairness(players, tried[each]))[:_FINALISTS]
    final = {each: tried[each].joined(try_out(each, "play-off", 2 * step_games)) for each in best}
    return min(final, key=lambda each: _unfairness(players, final[each]))


def _verdict(before: Prospects, after: Prospects) -> str:
    def spread(prospects: Prospects) -> tuple[float, float]:
        rates = [chance.rate for chance in prospects.chances]
        return min(rates), max(rates)

    def is_fair(prospects: Prospects) -> bool:
        fair = 1 / len(prospects.chances)
        # Among many players, luck alone puts someone outside the margin.
        return all(
            abs(each.rate - fair) <= _NEAR_ENOUGH * fair or each.low <= fair <= each.high
            for each in prospects.chances
        )

    (old_low, old_high), (low, high) = spread(before), spread(after)
    now, then = f"from {percent(low)} to {percent(high)}", f"from {percent(old_low)} to {percent(old_high)}"
    if after.wounds == before.wounds:
        judgement = "No handicap is needed" if is_fair(before) else "No better limits were found"
        return f"{judgement}: the chances run {now}."
    if is_fair(after):
        return f"These limits even it out: the chances run {now}, instead of {then}."
    if high - low < old_high - old_low:
        return f"These limits narrow the gap, but do not close it: the chances run {now}, instead of {then}."
    return f"Keep the limits that you have: the chances run {then}, and the best others gave {now}."


def even_out(
    crew: Crew,
    game: AnyGame,
    players: list[Contender],
    options: Options,
    games: int,
    seed: str,
    progress: Progress = quietly,
) -> tuple[Handicap, list[Result]]:
    """Also returns the games before the handicap. Before and after use seeds that the search never saw."""
    searched = (_MOST_STEPS + 2 * _FINALISTS) * (games // _STEP_SHARE + 1)
    done = 0

    def run(limits: Limits, seeds: str, count: int, doing: str) -> list[Result]:
        nonlocal done
        setup, played = setup_for(players, limits, options), []
        for result in simulator.results(crew, game, setup, simulator.seeds_for(seeds, count)):
            played.append(result)
            if (done := done + 1) % 10 == 0:
                progress(done / (searched + 2 * games), doing)
        return played

    def try_out(limits: Limits, purpose: str, count: int) -> _Trial:
        doing = f"Trying limits of {', '.join(map(str, limits))}"
        return _trial_of(run(limits, f"{seed}/{purpose}", count, doing), len(players))

    def prospects(limits: Limits, played: list[Result]) -> Prospects:
        trial, setup = _trial_of(played, len(players)), setup_for(players, limits, options)
        people = Setup(setup.options, [replace(player, bot=None) for player in setup.players])
        chances = [wilson(wins, trial.games) if trial.games else Rate(0, 0, 1) for wins in trial.wins]
        return Prospects(limits, chances, game.lobby(people).summary)

    given, found = tuple(player.wounds for player in players), search(players, games, try_out)
    done = searched
    played = {
        limits: run(limits, seed, games, "Checking on fresh games")
        for limits in dict.fromkeys((given, found))
    }
    before, after = prospects(given, played[given]), prospects(found, played[found])
    unfinished = sum(result.outcome is None for each in played.values() for result in each)
    handicap = Handicap(_verdict(before, after), _CAVEAT, games, unfinished, players, before, after)
    return handicap, played[given]
