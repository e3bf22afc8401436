"""A dungeon's monsters, as a dial: each step adds one life point, to a new monster or to one that is there.

A step never takes anything away, so a higher setting is never meant to be easier.
"""

import heapq
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from skullery.engine import Chance
from skullery.games.dungeon.content.file import MOST_LIFE
from skullery.games.dungeon.content.pieces import MOST_HEROES, Box, MonsterKind
from skullery.games.dungeon.content.squares import Square, apart, around
from skullery.games.dungeon.content.variants import with_advanced_monsters
from skullery.tools.dungeon.building.calibration import TableRules
from skullery.tools.dungeon.building.floor_map import FloorMap, MapArea, at
from skullery.tools.dungeon.drafts.model import Thing

_HEADROOM = 4  # the dial's top, in the largest party's usual threats
_LIFE_TAKEN, _LIFE_GIVEN = 0.25, 1.0  # the most, as shares of a hero's own
_FLOOR_EACH = 4  # squares of a room for each monster in it
_KINDS_IN_A_QUEST = 4
_LEVELS_ABOVE = 2  # how far a monster may outrank the heroes


def box_under(rules: TableRules, box: Box) -> Box:
    return with_advanced_monsters(box) if rules == "advanced" else box


def monster_kinds(kinds: tuple[str, ...], box: Box, level: int, rules: TableRules) -> list[str]:
    """Those of a theme's monsters that suit the level best, weakest first."""
    level += rules == "advanced"  # heroes with powers would need a dull crowd of their equals
    fit = [kind for kind in kinds if box.monsters[kind].level <= level + _LEVELS_ABOVE]
    fit.sort(key=lambda kind: abs(box.monsters[kind].level - level))
    return sorted(
        fit[:_KINDS_IN_A_QUEST], key=lambda kind: _menace(box.monsters[kind], 1) * box.monsters[kind].life
    )


def _menace(kind: MonsterKind, heroes: int) -> float:
    """The threat in one of its life points."""
    far = kind.dice_against(heroes, is_far=True) + 1 if kind.far_attack else 0
    return max(kind.dice_against(heroes, is_far=False), far) * (4 + kind.defence) / 6


class _DialStep(NamedTuple):
    square: Square
    life: int
    threat: float  # of all the monsters, at this step


@dataclass
class _RoomMonsters:
    """A room, as it fills."""

    danger: float
    free: list[Square]
    kinds: list[str]
    room_for: int
    held: list[Square] = field(default_factory=list)
    threat: float = 0


class Stock(NamedTuple):
    monsters: list[Thing]
    hero_life: tuple[int, ...]  # added for a party of 1 to 5
    threats: list[float]  # that each party then faces


class MonsterBudget:
    """The map's own monsters, such as a boss and the keepers of keys, are there at every setting.

    The `box` has the figures of those `rules`, and the dial counts life points against that many `heroes`.
    """

    def __init__(
        self,
        floor_map: FloorMap,
        box: Box,
        kinds: list[str],
        level: int,
        heroes: int,
        rules: TableRules,
        usual_threats: list[float],
        chance: Chance,
    ) -> None:
        self._box, self._chance, self._level, self._rules = box, chance, level, rules
        self.heroes = heroes
        self._monsters = {s: it for s, it in floor_map.things.items() if it.monster and not it.later}
        self._fewest = len(self._monsters)
        self._life: dict[Square, int] = {}
        self._steps: list[_DialStep] = []
        rooms = [
            self._room_in(floor_map, map_area, kinds) for map_area in floor_map.map_areas if map_area.danger
        ]
        for room in rooms:
            for square in room.held:
                self._raise(room, square)
        self.lowest = len(self._steps)
        self._fill(rooms, _HEADROOM * usual_threats[-1])
        self.highest = len(self._steps)
        self._arrivals = [step.square for step in self._steps if step.life == 1]
        if rules == "advanced":
            # Hardier heroes are more fun than empty rooms and a boss who dies before its last phase.
            self._fewest = min(len(self._arrivals), self._fewest + len(rooms) // 2)
            first = set(self._arrivals[: self._fewest])
            self.lowest = sum(map(self._whole_life, first))

    def _room_in(self, floor_map: FloorMap, map_area: MapArea, kinds: list[str]) -> _RoomMonsters:
        held = [square for square in map_area.squares if square in self._monsters]
        free = self._chance.shuffled("posts", list(filter(floor_map.is_free, map_area.squares)))
        # Nobody stands just inside a door.
        free.sort(key=lambda square: any(map(floor_map.is_gap, around(square))))
        room_for = min(len(free) // _FLOOR_EACH + 1, MOST_HEROES + 2)
        pair = sorted(self._chance.shuffled("kinds", kinds)[:2], key=kinds.index)
        return _RoomMonsters(map_area.danger, free[: 3 * room_for], [*pair, pair[0]], room_for, held)

    def _kind(self, square: Square) -> MonsterKind:
        return self._box.monsters[self._monsters[square].monster or ""]

    def _whole_life(self, square: Square) -> int:
        return self._monsters[square].life or self._usual_life(square)

    def _usual_life(self, square: Square) -> int:
        """Without what a boss gains from the party."""
        kind = self._kind(square)
        return kind.life if kind.life_per_hero else kind.life_against(self.heroes)

    def _raise(self, room: _RoomMonsters, square: Square) -> None:
        kind, life = self._kind(square), self._life.get(square, 0) + 1
        threat = _menace(kind, self.heroes) * (1 + kind.life_per_hero * (self.heroes - 1) * (life == 1))
        self._life[square] = life
        room.threat += threat
        before = self._steps[-1].threat if self._steps else 0
        self._steps.append(_DialStep(square, life, threat + before))

    def _fill(self, rooms: list[_RoomMonsters], most: float) -> None:
        """The room that is furthest behind its share gets a whole monster, or else a tougher one."""
        for room in rooms:
            for square in room.held:
                self._make_whole(room, square)
        queue = [(self._fullness(room), place) for place, room in enumerate(rooms)]
        heapq.heapify(queue)
        while queue and self._steps[-1].threat < most:
            room = rooms[place := heapq.heappop(queue)[1]]
            if room.free and len(room.held) < room.room_for:
                self._make_whole(room, self._recruit(room))
            elif growing := [square for square in room.held if self._life[square] < MOST_LIFE]:
                self._raise(room, min(growing, key=lambda s: self._life[s] / self._whole_life(s)))
            else:
                continue
            heapq.heappush(queue, (self._fullness(room), place))

    def _fullness(self, room: _RoomMonsters) -> float:
        return (room.threat + 2) / room.danger

    def _make_whole(self, room: _RoomMonsters, square: Square) -> None:
        while self._life.get(square, 0) < self._whole_life(square):
            self._raise(room, square)

    def _recruit(self, room: _RoomMonsters) -> Square:
        square = next((s for s in room.free if all(apart(s, other) > 1 for other in room.held)), room.free[0])
        self._monsters[square] = Thing(at(square), monster=room.kinds[len(room.held) % len(room.kinds)])
        room.free.remove(square)
        room.held.append(square)
        return square

    def threat_at(self, dial: int) -> float:
        return self._steps[dial - 1].threat

    def dial_for(self, threat: float) -> int:
        dial = bisect_left(self._steps, threat, key=lambda step: step.threat) + 1
        return max(self.lowest, min(dial, self.highest))

    def whole_threat(self, threat: float) -> float:
        """That of the next setting at which no monster is short of its usual life."""
        dial = self.dial_for(threat)
        while dial < self.highest and 1 < self._steps[dial].life <= self._whole_life(
            self._steps[dial].square
        ):
            dial += 1
        return self.threat_at(dial)

    def stock(self, wanted: Sequence[float]) -> Stock:
        """As near as can be to the threats that are wanted for a party of 1 to 5.

        The dial serves its own party. A smaller one meets fewer of those monsters, and a larger one more.
        """
        life = {step.square: step.life for step in self._steps[: self.dial_for(wanted[self.heroes - 1])]}
        own_life = {square: each for square, each in life.items() if each != self._usual_life(square)}
        counts, faced = {self.heroes: len(life)}, [0.0] * MOST_HEROES
        for size in sorted(range(1, MOST_HEROES + 1), key=lambda size: abs(size - self.heroes)):
            kinds = ((self._kind(square), own_life.get(square)) for square in self._arrivals)
            totals = [
                0.0,
                *accumulate(_menace(kind, size) * kind.life_against(size, own) for kind, own in kinds),
            ]
            if size != self.heroes:
                least, most = counts.get(size - 1, self._fewest), counts.get(size + 1, len(self._arrivals))
                misses = ((abs(totals[count] - wanted[size - 1]), count) for count in range(least, most + 1))
                counts[size] = min(misses)[1]
            faced[size - 1] = totals[counts[size]]
        monsters = [
            replace(
                self._monsters[square],
                party=min(size for size, count in counts.items() if place < count),
                life=own_life.get(square),
            )
            for place, square in enumerate(self._arrivals[: counts[MOST_HEROES]])
        ]
        if self._rules == "basic":
            return Stock(monsters, (0,) * MOST_HEROES, faced)
        return Stock(monsters, *self._evened_out(faced, wanted))

    def _evened_out(self, faced: list[float], wanted: Sequence[float]) -> tuple[tuple[int, ...], list[float]]:
        """The heroes' life points make up for what whole monsters cannot."""
        usual = fmean(hero.levels[self._level - 1].life for hero in self._box.heroes.values())
        added, threats = [], []
        for threat, aim, extra in zip(faced, wanted, self._box.party.extra_life, strict=True):
            life = usual + extra
            added.append(round(life * max(-_LIFE_TAKEN, min(threat / aim - 1, _LIFE_GIVEN))))
            threats.append(threat * life / (life + added[-1]))
        return tuple(added), threats
