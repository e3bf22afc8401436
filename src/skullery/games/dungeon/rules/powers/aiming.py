"""D36. Where a power can be aimed, and what it then reaches. All of it comes from what is on show."""

from collections.abc import Collection
from functools import lru_cache

from msgspec import Struct

from skullery.engine import Message, say
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.powers import Power
from skullery.games.dungeon.content.squares import ROW, Square, apart
from skullery.games.dungeon.rules import fighting
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.rules.powers import pushing, statuses
from skullery.games.dungeon.state import Crawl, Hero, Monster

CHAIN_GAP = 3  # steps from one monster to the next
_KEPT = 1024


@lru_cache(_KEPT)
def within(ground: Ground, square: Square, steps: int) -> Collection[Square]:
    """By the floor, so round corners and over figures, but not through walls or closed doors."""
    return ground.spread(square, steps, ()).keys()


@lru_cache(_KEPT)
def round_about(ground: Ground, centre: Square, radius: int) -> tuple[Square, ...]:
    return tuple(
        square
        for square in ground.spread(centre, 2 * radius, ())
        if abs(square % ROW - centre % ROW) <= radius and abs(square // ROW - centre // ROW) <= radius
    )


class Shot(Struct, frozen=True):
    """A power as aimed."""

    end: Square  # where it leaves its user
    squares: tuple[Square, ...]
    foes: list[Monster]  # in the order that they are pushed
    friends: list[Hero]
    swapped: Hero | Monster | None
    centre: Square  # what pushes lead from, and pulls to


class Scene:
    """The board as one hero finds it."""

    def __init__(self, crawl: Crawl, ground: Ground, box: Box, hero: Hero) -> None:
        self.crawl, self.ground, self.box, self.hero = crawl, ground, box, hero
        self.taken = crawl.occupied() - {hero.square}
        self.monster_at = {monster.square: monster for monster in crawl.monsters}
        self.others = [other for other in crawl.standing() if other is not hero]

    def patients(self, power: Power) -> list[Hero]:
        """The others at whom the power may be aimed."""
        fallen = [each for each in self.crawl.heroes if each.status == "fallen"] if power.raises else []
        return self.others + fallen

    def shot(self, power: Power, origin: Square, target: Square) -> Shot | Message:
        """From `origin`, which is where the hero will be."""
        aimed_at = self._aimed_at(power, origin, target)
        if isinstance(aimed_at, Message):
            return aimed_at
        if isinstance(end := self._end(power, origin, target), Message):
            return end
        squares = self._squares(power, origin, target)
        foes = [self.monster_at[square] for square in squares if square in self.monster_at] * power.is_hostile
        if power.is_hostile and not foes:
            return say("No monster is near enough for that.")
        centre = target if power.aim == "near" and power.radius else end
        if power.push or power.pull:
            foes.sort(key=lambda foe: apart(centre, foe.square), reverse=bool(power.push))
        if power.helps == "target" and isinstance(aimed_at, Hero):
            friends = [aimed_at]
        elif power.helps == "all":
            friends = [self.hero, *(other for other in self.others if other.square in squares)]
        else:
            friends = [self.hero] if power.heal or power.grants else []
        return Shot(end, squares, foes, friends, aimed_at if power.move == "swap" else None, centre)

    def _aimed_at(self, power: Power, origin: Square, target: Square) -> Hero | Monster | Message:
        ground, found = self.ground, None
        if power.aim == "self" or (power.aim == "hero" and target == origin):
            return self.hero if target == origin else say("That power is used where you stand.")
        if power.aim == "landing":
            if target in self.taken or target == origin or target not in ground.links:
                return say("Pick a free square to land on.")
            found = self.hero
        elif power.aim in ("friend", "hero"):
            found = next((each for each in self.patients(power) if each.square == target), None)
            if found is None:
                return say("Aim that at a friend.")
        if (figure := found or self.monster_at.get(target)) is None:
            return say("Aim that at a monster.")
        if power.aim == "close":
            return (
                figure if ground.adjacent(origin, target) else say("Stand next to it, in its row or column.")
            )
        if power.aim == "line":
            if (distance := ground.line(origin, target, self.taken)) is None:
                return say("There is no clear line along a row or column.")
            is_near = distance <= power.range
        else:
            is_near = origin in within(ground, target, power.range)
        if is_near:
            return figure
        return say(
            "That is too far: it reaches {count, plural, one {# square} other {# squares}}.",
            count=power.range,
        )

    def _end(self, power: Power, origin: Square, target: Square) -> Square | Message:
        if power.aim == "landing" or power.move == "swap":
            return target
        step, links = pushing.away(origin, target), self.ground.links
        if power.move == "vault":
            is_free = target + step in links[target] and target + step not in self.taken
            return target + step if is_free else say("There is no room to land behind it.")
        if power.move == "charge":
            run = range(origin + step, target, step)
            is_clear = len(run) > 0 and all(square in links for square in run)
            return target - step if is_clear else say("You need a clear run-up.")
        return origin

    def _squares(self, power: Power, origin: Square, target: Square) -> tuple[Square, ...]:
        if power.radius:
            return round_about(self.ground, target, power.radius)
        if power.beam:
            return self.ground.along(origin, pushing.away(origin, target), ())[: power.range]
        chain = [target]
        for _ in range(power.chain):
            onward = (each for each in within(self.ground, chain[-1], CHAIN_GAP) if each in self.monster_at)
            if (square := next((each for each in onward if each not in chain), None)) is not None:
                chain.append(square)
        return tuple(chain)

    def blow(self, power: Power, monster: Monster) -> fighting.Blow | None:
        """None for a power that rolls no dice."""
        if not (power.weapon or power.dice):
            return None
        hero, kind, foe = self.hero, self.box.heroes[self.hero.kind], self.box.monsters[monster.kind]
        if power.weapon == "close":
            dice = hero.sheet.attack + (kind.knack == "backstab" and self._is_flanked(monster))
        elif power.weapon == "far":
            dice = max(1, hero.sheet.far_attack)
        else:
            dice = kind.levels[hero.level - 1].attack
        dice += power.dice + power.extra * self._is(power, monster)
        far = power.weapon != "close"
        defence = 0 if power.pierces else foe.far_defence if far else foe.defence
        return fighting.Blow(fighting.dice_against(self.crawl, hero, monster, dice), defence, far)

    def _is_flanked(self, monster: Monster) -> bool:
        return any(self.ground.adjacent(other.square, monster.square) for other in self.others)

    def _is(self, power: Power, monster: Monster) -> bool:
        if power.when == "held":
            return not statuses.can_walk(monster) or "dizzy" in monster.statuses
        return power.when == ("hurt" if monster.life < monster.most_life else "unhurt")


def push_step(shot: Shot, square: Square) -> int:
    """The monster in the middle of a blast flies away from whoever threw it."""
    return pushing.away(shot.end if square == shot.centre else shot.centre, square)


def covered(power: Power, shot: Shot, taken: Collection[Square]) -> list[Square]:
    """The squares on which the power lays its patch. Snares are set only on free ones."""
    if power.lays == "snare":
        return [square for square in shot.squares if square not in taken and square != shot.end]
    return list(shot.squares)
