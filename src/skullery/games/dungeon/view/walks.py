"""Ready-made moves to the places that matter, for a quick tap and for play without the board."""

from collections.abc import Iterator
from typing import NamedTuple

from skullery.engine import Choice, Message, capital, say, verbatim
from skullery.games.dungeon import actions
from skullery.games.dungeon.content.model import Goal
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.squares import Square, apart, around, direction_name
from skullery.games.dungeon.rules import monster_turn, moving, revealing
from skullery.games.dungeon.rules.board import Board, Ground, path_to
from skullery.games.dungeon.state import Crawl, Hero, Monster, Turn

MOST_WALKS = 6
_TOGETHER = 4  # squares
_URGENT, _AT_HAND, _ONWARD, _ASIDE = range(4)


class _Place(NamedTuple):
    rank: int
    name: Message
    square: Square
    beside: list[Square]  # from where a hero can deal with it
    is_errand: bool = True  # getting there is offered with the deed


def _places(crawl: Crawl, board: Board, goal: Goal, hero: Hero) -> Iterator[_Place]:
    ground = board.ground
    for monster in crawl.monsters:
        yield _Place(_URGENT, monster.name, monster.square, ground.links[monster.square])
    for charge in crawl.charges:
        if charge.square is not None:
            beside = [charge.square, *ground.links[charge.square]]
            yield _Place(_URGENT, charge.name, charge.square, beside)
    for door in board.doors:
        if not door.open and revealing.why_not_open(crawl, door) is None:
            yield _Place(_ONWARD, say("the door"), door.beyond, [door.doorway, door.beyond])
    is_leaving = goal.kind == "escape" or any(charge.carrier == hero.id for charge in crawl.charges)
    is_fighting = crawl.is_advanced and crawl.is_any_awake()
    for fixture in board.fixtures:
        if fixture.use and fixture.square not in crawl.plot.spent:
            beside = [each for each in around(fixture.square) if ground.adjacent(each, fixture.square)]
            yield _Place(_AT_HAND, say("“{name}”", name=fixture.name), fixture.square, beside)
        elif fixture.searchable and fixture.square not in crawl.emptied and not is_fighting:
            beside = [each for each in around(fixture.square) if ground.adjacent(each, fixture.square)]
            is_at_hand = not is_leaving and ground.area_at[fixture.square] is ground.area_at[hero.square]
            rank = _AT_HAND if is_at_hand else _ASIDE
            yield _Place(rank, say("“{name}”", name=fixture.name), fixture.square, beside)
    for trap in () if is_fighting else crawl.traps:
        yield _Place(_ASIDE, say("the trap"), trap.square, ground.links[trap.square])
    for square in board.exits[:1]:
        yield _Place(_URGENT if is_leaving else _ASIDE, say("the way out"), square, list(board.exits), False)
    for area in board.areas:
        if area.shown and area.id not in crawl.heard:
            name = say("the corridor") if area.corridor else say("the room")
            yield _Place(_ONWARD, name, area.id, list(area.squares), False)
    for friend in crawl.standing() if crawl.exploring else ():
        if friend.is_person and apart(friend.square, hero.square) > _TOGETHER:
            yield _Place(_ONWARD, verbatim(friend.name), friend.square, ground.links[friend.square], False)


def _length(path: tuple[Square, ...]) -> Message:
    return say("{count, plural, one {# square} other {# squares}}", count=len(path))


def ready_made(crawl: Crawl, board: Board, goal: Goal, hero: Hero, turn: Turn) -> list[Choice] | None:
    """The likeliest first. None if the hero cannot move at all."""
    ground, taken = board.ground, crawl.occupied()
    reach = moving.reach_of(crawl, ground, turn)
    if turn.stage == "down" or all(square in taken for square in reach):
        return None
    traps = {trap.square for trap in crawl.traps}
    everywhere = ground.spread(hero.square, len(ground.links), (), traps)
    nearness = {square: rank for rank, square in enumerate(everywhere)}
    walks: dict[Message, tuple[tuple[int, int], Choice]] = {}
    for rank, name, square, beside, is_errand in _places(crawl, board, goal, hero):
        goals = [each for each in beside if each in nearness and each not in traps]
        if not goals or hero.square in goals:
            continue
        goals.sort(key=lambda each: (each not in reach or each in taken, nearness[each]))
        way = [step for step in path_to(goals[0], everywhere) if step in reach and step not in taken]
        if crawl.is_advanced and way and way[-1] in beside and is_errand:
            continue
        if way and way[-1] not in beside and len(crawl.heroes) > 1 and not crawl.is_advanced:
            # D6. A move that falls short stops clear of the doorways, unless the hero blocks one already.
            clear = [step for step in way if step not in ground.door_squares]
            way = clear or way * (hero.square in ground.door_squares)
        if not way:
            continue
        path = path_to(way[-1], reach)
        heading = direction_name(hero.square, square)
        if way[-1] in beside:
            label = say("Go to {place}, {direction}", place=name, direction=heading)
        else:
            label = say("Go towards {place}, {direction}", place=name, direction=heading)
        hint = _length(path)
        if way[-1] in ground.door_squares and not crawl.is_advanced:
            hint = say(
                "{count, plural, one {# square} other {# squares}}, ending in a doorway", count=len(path)
            )
        order = rank, nearness[goals[0]]
        if label not in walks or order < walks[label][0]:
            walks[label] = (
                order,
                Choice(label, actions.Go(path) if crawl.is_advanced else actions.Walk(path), hint),
            )
    return [choice for _, choice in sorted(walks.values(), key=lambda walk: walk[0])[:MOST_WALKS]]


def for_monster(crawl: Crawl, ground: Ground, box: Box, monster: Monster) -> Iterator[Choice]:
    reach = monster_turn.reach(crawl, ground, box, monster)
    for hero in crawl.standing():
        square = next((each for each in reach if ground.adjacent(each, hero.square)), monster.square)
        if path := path_to(square, reach):
            label = capital(say("{monster} goes next to {hero}", monster=monster.name, hero=hero.name))
            yield Choice(label, actions.MoveMonster(monster.id, path), _length(path))
