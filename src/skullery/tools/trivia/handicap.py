"""Wound limits (T18) that even out a duel between players of different skill."""

from collections.abc import Hashable, Iterator
from itertools import chain, combinations, pairwise
from statistics import fmean
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from skullery.engine import Player, Setup, Strength
from skullery.engine.message import Message, say
from skullery.engine.words import percent
from skullery.games.registry import AnyGame
from skullery.games.trivia.info import ACCURACY
from skullery.games.trivia.state import (
    CLASSES,
    MOST_CHARACTERS,
    USUAL_WOUNDS,
    ClassName,
    Options,
    WoundLimit,
)
from skullery.tools.common import simulator
from skullery.tools.common.process_pool import ProcessPool, Progress, ignore_progress
from skullery.tools.common.rates import wilson
from skullery.tools.common.report_shapes import Rate, Verdict
from skullery.tools.common.simulator import Result
from skullery.tools.trivia.handicap_search import Limits, Trial, games_to_search, search

USUAL_GAMES = 1000  # for each of before and after

_NEAR_ENOUGH = 0.25  # of a fair share, either way
_LEAST_MARGIN = 0.03  # among many players, luck alone moves a chance by nearly this much

_CAVEAT = say(
    "Bots are not people, so take this as a guide. They know a set share of each level, whatever the"
    " deck asks, and they go for whoever is weakest. People gang up on whoever is winning."
)


class Contender(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=24)]
    skill: Strength
    wounds: WoundLimit = USUAL_WOUNDS


Contenders = Annotated[list[Contender], Meta(min_length=2, max_length=MOST_CHARACTERS)]


class WinChances(Struct, frozen=True):
    wounds: Limits
    chances: list[Rate]
    length: Message  # as the lobby would put it


class Handicap(Struct, frozen=True):
    verdict: Verdict
    caveat: Message
    games: int
    unfinished: int
    players: list[Contender]
    classes: list[ClassName]  # to pick; empty if nobody shares one, since it then makes no difference
    before: WinChances
    after: WinChances


def classes_for(players: list[Contender]) -> list[ClassName]:
    """If anyone must share a class, equals do, or else the nearest in skill."""
    skills = list(ACCURACY)
    ranked = sorted(range(len(players)), key=lambda at: skills.index(players[at].skill))
    pairings = combinations(pairwise(ranked), max(0, len(players) - len(CLASSES)))
    pairs = min(
        (each for each in pairings if len(set(chain(*each))) == 2 * len(each)),
        key=lambda each: sum(players[one].skill != players[other].skill for one, other in each),
    )
    holders = sorted([*map(sorted, pairs), *([at] for at in ranked if at not in chain(*pairs))])
    classes = {at: kind for kind, sharers in zip(CLASSES, holders, strict=False) for at in sharers}
    return [classes[at] for at in range(len(players))]


def _groups(players: list[Contender]) -> list[Hashable]:
    """Those who share a class get one limit, since the lower of two would always be finished off first."""
    seats = list(zip(players, classes_for(players), strict=True))
    return [tuple(sorted(other.skill for other, its in seats if its == kind)) for _, kind in seats]


def _setup(players: list[Contender], limits: Limits, options: Options) -> Setup[Options]:
    seats = [Player(seat, each.name, bot=each.skill) for seat, each in enumerate(players, 1)]
    picks = dict(enumerate(classes_for(players), 1))
    return Setup(replace(options, limits=dict(enumerate(limits, 1))), seats, picks)


def _both_ways_round(
    pool: ProcessPool, game: AnyGame, setup: Setup[Options], seeds: list[str]
) -> Iterator[Result]:
    """Between equal targets a bot takes the first, which would always be the same player."""
    backwards = Setup(setup.options, setup.players[::-1], setup.picks)
    return chain(
        simulator.results(pool, game, setup, seeds[::2], observed=True),
        simulator.results(pool, game, backwards, seeds[1::2], observed=True),
    )


def _trial_of(played: list[Result], seats: int) -> Trial:
    winners = [seat for result in played if result.outcome for seat in result.outcome.winners]
    return Trial(tuple(winners.count(seat) for seat in range(1, seats + 1)), len(winners))


def _verdict(before: WinChances, after: WinChances) -> Verdict:
    def spread(odds: WinChances) -> tuple[float, float]:
        rates = [chance.rate for chance in odds.chances]
        return min(rates), max(rates)

    def is_fair(odds: WinChances) -> bool:
        fair = 1 / len(odds.chances)
        margin = max(_NEAR_ENOUGH * fair, _LEAST_MARGIN)
        return all(abs(each.rate - fair) <= margin for each in odds.chances)

    (old_low, old_high), (low, high) = spread(before), spread(after)
    now = say("from {low} to {high}", low=percent(low), high=percent(high))
    then = say("from {low} to {high}", low=percent(old_low), high=percent(old_high))
    if after.wounds == before.wounds:
        judgement = say("No handicap is needed:") if is_fair(before) else say("No better limits were found:")
        return Verdict(judgement, say("the chances run {range}.", range=now))
    if is_fair(after) or high - low < old_high - old_low:
        return Verdict(
            say("An even match:") if is_fair(after) else say("Fairer, but not yet even:"),
            say("with these limits the chances run {new}, not {old}.", new=now, old=then),
        )
    return Verdict(
        say("Keep the limits that you have:"),
        say("the chances run {old}, and the best others gave {new}.", old=then, new=now),
    )


def even_out(
    pool: ProcessPool,
    game: AnyGame,
    players: list[Contender],
    options: Options,
    games: int,
    seed: str,
    progress: Progress = ignore_progress,
) -> tuple[Handicap, list[Result]]:
    """Also returns the games before the handicap. Before and after use seeds that the search never saw."""
    searched = games_to_search(games)
    done = 0

    def run(limits: Limits, seeds: str, count: int, doing: Message) -> list[Result]:
        nonlocal done
        setup, played = _setup(players, limits, options), []
        for result in _both_ways_round(pool, game, setup, simulator.seeds_for(seeds, count)):
            played.append(result)
            if (done := done + 1) % 10 == 0:
                progress(done / (searched + 2 * games), doing)
        return played

    def try_out(limits: Limits, purpose: str, count: int) -> Trial:
        doing = say("Trying limits of {limits}", limits=", ".join(map(str, limits)))
        return _trial_of(run(limits, f"{seed}/{purpose}", count, doing), len(players))

    def win_chances(limits: Limits, played: list[Result]) -> WinChances:
        trial, setup = _trial_of(played, len(players)), _setup(players, limits, options)
        people = Setup(setup.options, [replace(player, bot=None) for player in setup.players])
        chances = [wilson(wins, trial.games) if trial.games else Rate(0, 0, 1) for wins in trial.wins]
        return WinChances(limits, chances, game.lobby(people).summary)

    given = tuple(player.wounds for player in players)
    found = search(_groups(players), fmean(given), games, try_out)
    done = searched
    played = {
        limits: run(limits, seed, games, say("Checking on fresh games"))
        for limits in dict.fromkeys((given, found))
    }
    before, after = win_chances(given, played[given]), win_chances(found, played[found])
    unfinished = sum(result.outcome is None for each in played.values() for result in each)
    classes = classes_for(players) if len(players) > len(CLASSES) else []
    handicap = Handicap(_verdict(before, after), _CAVEAT, games, unfinished, players, classes, before, after)
    return handicap, played[given]
