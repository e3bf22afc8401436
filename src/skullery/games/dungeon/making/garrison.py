"""A dungeon's monsters, as a dial: each notch adds one life point, to a new monster or to one that is there.

A notch never takes anything away, so a higher setting is never meant to be easier.
"""

import heapq
from bisect import bisect_left
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from skullery.engine import Chance
from skullery.games.dungeon.making.site import Chamber, Site, at
from skullery.games.dungeon.pieces import MOST_HEROES, Box, MonsterKind
from skullery.games.dungeon.quest.draft import Thing
from skullery.games.dungeon.quest.file import MOST_LIFE
from skullery.games.dungeon.squares import Square, apart, around

# The threat that bots beat three times in four in 10 rooms: for a lone hero of each level, and by party.
_USUAL_THREAT = (62, 74, 100, 155, 215)
_PARTY_STRENGTH = (1.0, 1.55, 2.0, 2.6, 3.2)
_BOSS_GROWTH = 0.85  # at 1, small parties win too seldom
_USUAL_ROOMS = 10
_HEADROOM = 6  # the dial's top, in usual threats
_FLOOR_EACH = 4  # squares of a room for each monster in it
_KINDS_IN_A_QUEST = 4
_LEVELS_ABOVE = 2  # how far a monster may outrank the heroes


def usual_threat(level: int, heroes: int, rooms: int) -> float:
    """Heroes tire, so twice the rooms do not take twice the monsters."""
    return float(_USUAL_THREAT[level - 1] * _PARTY_STRENGTH[heroes - 1] * (rooms / _USUAL_ROOMS) ** 0.5)


def roster(kinds: tuple[str, ...], box: Box, level: int) -> list[str]:
    """Those of a theme's monsters that suit the level best, weakest first."""
    fit = [kind for kind in kinds if box.monsters[kind].level <= level + _LEVELS_ABOVE]
    fit.sort(key=lambda kind: abs(box.monsters[kind].level - level))
    return sorted(
        fit[:_KINDS_IN_A_QUEST], key=lambda kind: _menace(box.monsters[kind]) * box.monsters[kind].life
    )


def _menace(kind: MonsterKind) -> float:
    """The threat in one of its life points."""
    return max(kind.attack, kind.far_attack + 1) * (4 + kind.defence) / 6


class _Notch(NamedTuple):
    square: Square
    life: int
    threat: float  # of the whole garrison, with this notch


@dataclass
class _Post:
    """A room, as it fills."""

    danger: float
    free: list[Square]
    kinds: list[str]
    room_for: int
    held: list[Square] = field(default_factory=list)
    threat: float = 0


class Garrison:
    """The site's own monsters, a boss and the keepers of keys, are there at every setting."""

    def __init__(
        self, site: Site, box: Box, kinds: list[str], level: int, heroes: int, chance: Chance
    ) -> None:
        self._box, self._chance, self._heroes = box, chance, heroes
        self._monsters = {square: thing for square, thing in site.things.items() if thing.monster}
        self._life: dict[Square, int] = {}
        self._notches: list[_Notch] = []
        posts = [self._post(site, chamber, kinds) for chamber in site.chambers if chamber.danger]
        for post in posts:
            for square in post.held:
                self._raise(post, square)
        self.lowest = len(self._notches)
        rooms = sum(not chamber.corridor for chamber in site.chambers)
        self._fill(posts, _HEADROOM * usual_threat(level, heroes, rooms))
        self.highest = len(self._notches)

    def _post(self, site: Site, chamber: Chamber, kinds: list[str]) -> _Post:
        held = [square for square in chamber.squares if square in self._monsters]
        free = self._chance.shuffled("posts", [square for square in chamber.squares if site.is_free(square)])
        free.sort(key=lambda square: any(map(site.is_gap, around(square))))  # nobody waits on the doormat
        room_for = min(len(free) // _FLOOR_EACH + 1, self._heroes + 2)
        pair = sorted(self._chance.shuffled("kinds", kinds)[:2], key=kinds.index)
        return _Post(chamber.danger, free[: 3 * room_for], [*pair, pair[0]], room_for, held)

    def _kind(self, square: Square) -> MonsterKind:
        return self._box.monsters[self._monsters[square].monster or ""]

    def _whole_life(self, square: Square) -> int:
        return self._monsters[square].life or self._kind(square).life

    def _raise(self, post: _Post, square: Square) -> None:
        kind, life = self._kind(square), self._life.get(square, 0) + 1
        threat = _menace(kind) * (1 + kind.life_per_hero * (self._heroes - 1) * (life == 1))
        self._life[square] = life
        post.threat += threat
        self._notches.append(
            _Notch(square, life, threat + (self._notches[-1].threat if self._notches else 0))
        )

    def _fill(self, posts: list[_Post], most: float) -> None:
        """The room that is furthest behind its share gets a whole monster, or else a tougher one."""
        for post in posts:
            for square in post.held:
                self._make_whole(post, square)
        queue = [(self._fullness(post), place) for place, post in enumerate(posts)]
        heapq.heapify(queue)
        while queue and self._notches[-1].threat < most:
            post = posts[place := heapq.heappop(queue)[1]]
            if post.free and len(post.held) < post.room_for:
                self._make_whole(post, self._recruit(post))
            elif growing := [square for square in post.held if self._life[square] < MOST_LIFE]:
                self._raise(post, min(growing, key=lambda s: self._life[s] / self._whole_life(s)))
            else:
                continue
            heapq.heappush(queue, (self._fullness(post), place))

    def _fullness(self, post: _Post) -> float:
        return (post.threat + 2) / post.danger

    def _make_whole(self, post: _Post, square: Square) -> None:
        while self._life.get(square, 0) < self._whole_life(square):
            self._raise(post, square)

    def _recruit(self, post: _Post) -> Square:
        square = next((s for s in post.free if all(apart(s, other) > 1 for other in post.held)), post.free[0])
        self._monsters[square] = Thing(at(square), monster=post.kinds[len(post.held) % len(post.kinds)])
        post.free.remove(square)
        post.held.append(square)
        return square

    def threat_at(self, dial: int) -> float:
        return self._notches[dial - 1].threat

    def dial_for(self, threat: float) -> int:
        dial = bisect_left(self._notches, threat, key=lambda notch: notch.threat) + 1
        return max(self.lowest, min(dial, self.highest))

    def whole_dial_for(self, threat: float) -> int:
        """The next setting at which no monster is short of its usual life."""
        dial = self.dial_for(threat)
        while dial < self.highest and 1 < (notch := self._notches[dial]).life <= self._whole_life(
            notch.square
        ):
            dial += 1
        return dial

    def muster(self, dial: int, heroes: int) -> list[Thing]:
        """Exactly the dial's monsters for that party. Smaller parties meet fewer, and larger ones more."""
        each_hero = self.threat_at(dial) / _PARTY_STRENGTH[heroes - 1]
        # A boss grows with the party by itself, which is that much less for the other monsters to do.
        kinds = [self._kind(notch.square) for notch in self._notches[: self.lowest]]
        growth = _BOSS_GROWTH * sum(_menace(kind) * kind.life_per_hero for kind in kinds)
        dials = [
            self.dial_for(each_hero * strength - growth * (size - heroes))
            for size, strength in enumerate(_PARTY_STRENGTH, 1)
        ]
        dials = [min(d, dial) for d in dials[: heroes - 1]] + [dial] + [max(d, dial) for d in dials[heroes:]]
        life = {notch.square: notch.life for notch in self._notches[:dial]}
        monsters = []
        for index, notch in enumerate(self._notches[: dials[MOST_HEROES - 1]]):
            if notch.life == 1:
                party = next(size for size, top in enumerate(dials, 1) if index < top)
                usual = self._kind(notch.square).life
                own = None if life.get(notch.square, usual) == usual else life[notch.square]
                monsters.append(replace(self._monsters[notch.square], party=party, life=own))
        return monsters
