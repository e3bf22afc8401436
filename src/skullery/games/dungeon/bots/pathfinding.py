"""What bots work out from a board: the ways across it, and how far things are. It is kept between turns."""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from skullery.games.dungeon.content.squares import ROW, START, Square, around
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.view.views import CrawlView

TRAP_TOLL = 40  # the longest way round that is better than a known trap
BARRED = 10_000  # the toll of a person who cannot be passed
NO_WAY = 1_000_000

_PATHFINDERS_KEPT = 64
_DISTANCES_KEPT = 64

Task: TypeAlias = Literal["open", "object", "treasure", "doors", "take", "slay", "leave", "use", "plate"]


class Objective(NamedTuple):
    task: Task
    subject: int  # the door, object, area, charge or monster
    spots: tuple[Square, ...]  # where to stand for it
    bounds: tuple[int, int, int, int]  # of the spots: west, east, north, south


def objective(task: Task, subject: int, spots: Iterable[Square]) -> Objective:
    squares = tuple(spots)
    columns = [square % ROW for square in squares] or [0]
    rows = min(squares, default=0) // ROW, max(squares, default=0) // ROW
    return Objective(task, subject, squares, (min(columns), max(columns), *rows))


class Distances:
    """Steps and tolls to the nearest of some squares. It spreads only as far as it is asked about."""

    def __init__(self, links: dict[Square, list[Square]], tolls: dict[Square, int], to: Iterable[Square]):
        self.known = dict.fromkeys(to, 0)
        self._links, self._tolls = links, tolls
        self._edge, self._depth = list(self.known), 0
        self._held_up: dict[int, list[Square]] = {}

    def at(self, square: Square, limit: int = NO_WAY) -> int:
        """It may answer NO_WAY for a square that is beyond the limit."""
        known = self.known
        while square not in known and self._depth < limit and self._spread():
            pass
        return known.get(square, NO_WAY)

    def cover(self, depth: int) -> None:
        while self._depth < depth and self._spread():
            pass

    def _spread(self) -> bool:
        edge, known, links, tolls = self._edge, self.known, self._links, self._tolls
        if tolls:
            for square in tolls.keys() & edge:
                edge.remove(square)
                self._held_up.setdefault(self._depth + tolls[square], []).append(square)
            if self._held_up and not edge:
                self._depth = min(self._held_up)
            edge += self._held_up.pop(self._depth, ())
        if not edge:
            return False
        self._depth = depth = self._depth + 1
        self._edge = onward = []
        for square in edge:
            for step in links[square]:
                if step not in known:
                    known[step] = depth
                    onward.append(step)
        return True


class Pathfinder:
    def __init__(self, ground: Ground, keys: tuple[str, ...], origin: Square) -> None:
        board = ground.board
        doors = [
            door
            for door in board.doors
            if not (door.open or door.gate) and (door.key is None or door.key in keys)
        ]
        # A door with nothing new behind it is as good as open.
        self.ways = ways = copy(ground)
        ways.links = links = dict(ground.links)
        for door in doors:
            if door.doorway in links and door.beyond in links:
                links[door.doorway] = [*links[door.doorway], door.beyond]
                links[door.beyond] = [*links[door.beyond], door.doorway]
        self.floor = floor = {origin}  # all that the party can walk to
        edge = {origin}
        while edge := set().union(*map(links.__getitem__, edge)) - floor:
            floor |= edge
        self.doors = [
            objective("open", door.doorway, [door.doorway if door.doorway in floor else door.beyond])
            for door in doors
            if (door.doorway in floor) != (door.beyond in floor)
        ]
        self._objects: dict[Square, Objective] = {}
        self.objects = [each.square for each in board.fixtures if each.searchable]
        self.areas = [area for area in board.areas if area.shown]
        self.exit = objective("leave", 0, (square for square in board.exits if square in floor))
        self._searches: dict[tuple[Task, Square], Objective] = {}
        self.distances = lru_cache(_DISTANCES_KEPT)(lambda to, tolls: Distances(links, dict(tolls), to))

    def beside(self, square: Square) -> tuple[Square, ...]:
        """The square itself, or those next to it if it is furniture."""
        return (square,) if square in self.floor else self.search_in(square).spots

    def search_in(self, fixture: Square) -> Objective:
        if fixture not in self._objects:
            spots = (s for s in around(fixture) if s in self.floor and self.ways.adjacent(s, fixture))
            self._objects[fixture] = objective("object", fixture, spots)
        return self._objects[fixture]

    def search_of(self, area: Square, task: Task) -> Objective:
        if (task, area) not in self._searches:
            spots = [square for square in self.ways.area_at[area].squares if square in self.floor]
            self._searches[task, area] = objective(
                task, area, filter(self.ways.by_wall, spots) if task == "doors" else spots
            )
        return self._searches[task, area]


_pathfinder = lru_cache(_PATHFINDERS_KEPT)(Pathfinder)


def pathfinder_for(view: CrawlView, here: Square) -> Pathfinder:
    """A gate may have shut between the hero and the start."""
    ground, keys = view.board.ground, tuple(view.keys)
    usual = _pathfinder(ground, keys, START)
    return usual if here in usual.floor else _pathfinder(ground, keys, here)
