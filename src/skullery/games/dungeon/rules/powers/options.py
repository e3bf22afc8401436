"""The ways in which a hero could use a power in this turn, each from the nearest square that serves."""

from collections.abc import Iterator

from skullery.engine import Message
from skullery.games.dungeon.content.powers import Power
from skullery.games.dungeon.content.squares import STEPS, Square
from skullery.games.dungeon.rules.powers import aiming, floor
from skullery.games.dungeon.rules.powers.aiming import Scene, Shot

MOST_PLACES = 4  # for a power that is aimed at no figure

Spots = dict[Square, int]  # where the hero could stand, each with its rank by nearness
_Aimed = tuple[Square, Square]  # origin and target


def spots_in(scene: Scene, reach: dict[Square, Square]) -> Spots:
    crawl, here = scene.crawl, scene.hero.square
    barred = scene.taken.union(floor.hazards(crawl, scene.hero), (trap.square for trap in crawl.traps))
    return {square: rank for rank, square in enumerate(reach) if square not in barred} | {here: 0}


def shots(scene: Scene, power: Power, spots: Spots) -> Iterator[tuple[Square, Square, Shot]]:
    """Origin, target and what is reached. A push or a beam is offered from each side of its target."""
    for origin, target in _candidates(scene, power, spots):
        if not isinstance(shot := scene.shot(power, origin, target), Message):
            yield origin, target, shot


def _candidates(scene: Scene, power: Power, spots: Spots) -> Iterator[_Aimed]:
    ground, here = scene.ground, scene.hero.square

    def nearest_to(target: Square) -> list[_Aimed]:
        near = aiming.within(ground, target, power.range)
        origin = here if here in near else next(filter(near.__contains__, spots), None)
        return [] if origin is None else [(origin, target)]

    if power.aim == "self":
        crowd = scene.monster_at if power.is_hostile else [other.square for other in scene.others]
        places = _crowded(scene, power, list(crowd), spots)
        yield from ((spot, spot) for spot in dict.fromkeys([*places, here]))
    elif power.aim == "landing":
        free = [each for each in aiming.within(ground, here, power.range) if each not in scene.taken]
        landings = spots_in(scene, dict(zip(free, free, strict=True)))
        del landings[here]
        yield from ((here, spot) for spot in _crowded(scene, power, list(scene.monster_at), landings))
    elif power.aim in ("friend", "hero"):
        if power.aim == "hero":
            yield here, here
        for friend in scene.patients(power):
            yield from nearest_to(friend.square)
    elif power.aim == "near":
        for target in scene.monster_at:
            yield from nearest_to(target)
    else:
        is_sided = power.push or power.pull or power.beam or power.move
        for target in scene.monster_at:
            origins = sorted(_sides(scene, power, target, spots), key=spots.__getitem__)
            yield from ((origin, target) for origin in (origins if is_sided else origins[:1]))


def _sides(scene: Scene, power: Power, target: Square, spots: Spots) -> Iterator[Square]:
    """The nearest spot on each side of the target."""
    for step in STEPS:
        line = scene.ground.along(target, step, scene.taken)[: power.range]
        if power.move == "charge":
            line = line[1:]
        elif power.beam and (close := next((each for each in line if each in spots), None)) is not None:
            yield close  # from here, more of the beam lies behind the target
        if free := [square for square in line if square in spots]:
            yield min(free, key=spots.__getitem__)


def _crowded(scene: Scene, power: Power, crowd: list[Square], spots: Spots) -> list[Square]:
    """The nearest spot for each different part of the crowd that can be reached, the largest parts first."""
    reached: dict[Square, tuple[Square, ...]] = {}
    for member in crowd:
        for square in aiming.round_about(scene.ground, member, power.radius):
            if square in spots:
                reached[square] = (*reached.get(square, ()), member)
    nearest: dict[tuple[Square, ...], Square] = {}
    for square in sorted(reached, key=spots.__getitem__):
        nearest.setdefault(reached[square], square)
    return [nearest[part] for part in sorted(nearest, key=len, reverse=True)[:MOST_PLACES]]
