"""Moves towards a place: round traps, out of doorways, and through whatever bars the way."""

from collections.abc import Collection

from skullery.engine import Action
from skullery.games.dungeon import actions
from skullery.games.dungeon.bots import combat
from skullery.games.dungeon.bots.pathfinding import BARRED, NO_WAY, TRAP_TOLL, Distances
from skullery.games.dungeon.bots.situation import Situation, is_frail
from skullery.games.dungeon.content.squares import Square, apart

_DOORWAY = 6  # steps that are worth giving up to keep one clear
_LOOK_BACK = 4
_PATIENCE = 3  # rounds
_DESPAIR = 12  # rounds; a multiple of those after which a bot runs through fire
_NEAR = 10


def best_end(
    situation: Situation, distances: Distances, squares: Collection[Square], short: int = 0
) -> Square:
    """The one of the squares that is nearest, but `short` steps off, and if possible in no doorway."""
    here = situation.here
    behind = distances.at(here) + _LOOK_BACK
    distances.cover(behind)
    known, doorways = distances.known, situation.doorways
    # Whoever starts in a doorway moves, even backwards, or two heroes could block each other for ever.
    is_stuck = len(situation.turn.entered) == 1
    left_free = (
        () if not situation.traps or _deals_with_traps(situation) else _before_traps(situation, distances)
    )
    best, least = here, 10 * BARRED
    for square in squares:
        cost = known.get(square, behind)
        if cost < short:
            cost = 2 * short - cost + 1
        if square in doorways:
            cost += BARRED if square == here and is_stuck else _DOORWAY
        if square in left_free:
            cost += _LOOK_BACK
        if cost < least:
            best, least = square, cost
    return best


def _before_traps(situation: Situation, distances: Distances) -> dict[Square, Square]:
    """Each square from which the best way on is over a trap, with that trap."""
    known = distances.known
    return {
        square: trap
        for trap in sorted(situation.traps)
        if trap in known
        for square in situation.pathfinder.ways.links[trap]
        if known.get(square, 0) > known[trap] + TRAP_TOLL
    }


def _deals_with_traps(situation: Situation) -> bool:
    """Whether this hero takes on traps. For a while they are left to whoever is better at them."""
    me = situation.me
    return situation.has_waited(_PATIENCE) or not any(
        (not is_frail(hero), hero.sheet.search) > (not is_frail(me), me.sheet.search)
        for hero in situation.friends
        if apart(hero.square, me.square) <= _NEAR
    )


def _past_trap(situation: Situation, trap: Square) -> Action | None:
    if situation.offers(actions.Disarm(trap)):
        return actions.Disarm(trap)
    if situation.turn.stage != "move":
        return None
    is_free = trap in situation.reach and all(hero.square != trap for hero in situation.friends)
    if is_free and not situation.ground.adjacent(situation.here, trap):
        return situation.opening(situation.here, trap)
    # Monsters may yet come over it themselves.
    return situation.go(trap) if is_free and situation.has_waited(_PATIENCE) else None


def do(situation: Situation, deed: combat.Deed) -> Action:
    return deed.action if deed.square == situation.here else situation.go(deed.square)


def towards(
    situation: Situation, distances: Distances, short: int = 0, ends: Collection[Square] | None = None
) -> Action | None:
    """None when this is as far as the hero goes."""
    here, known, ends = situation.here, distances.known, ends or situation.ends
    if distances.at(here) > TRAP_TOLL and situation.traps and _deals_with_traps(situation):
        before = _before_traps(situation, distances)
        if here in before and (action := _past_trap(situation, before[here])):
            return action
        nearest = min(ends, key=lambda square: known.get(square, NO_WAY))
        if nearest in before and nearest != here:
            return situation.go(nearest)
    if ahead := [m for m in situation.view.monsters if known.get(m.square, NO_WAY) < known.get(here, 0)]:
        furthest = min(known.get(square, NO_WAY) for square in ends)
        in_the_way = [monster for monster in ahead if furthest - 2 <= known[monster.square] < furthest]
        if in_the_way and (deed := combat.best_deed(situation, ends, in_the_way)):
            return do(situation, deed)
    end = best_end(situation, distances, ends, short)
    if end == here and situation.view.floor and situation.view.round % _DESPAIR == 0:
        # Fire that is longer than a move can be crossed only by stopping in it.
        burning = situation.dangers - situation.traps - situation.figures
        end = best_end(situation, distances, [here, *(s for s in situation.reach if s in burning)], short)
    return None if end == here else situation.go(end)
