"""The board as the players know it. Moves and lines come from this alone, so they tell no secret."""

from collections.abc import Collection
from functools import cached_property, lru_cache

from msgspec import Struct

from skullery.engine import NOTHING, Message
from skullery.games.dungeon.content.squares import ROW, STEPS, Square, around

NEAREST_SHOT, FARTHEST_SHOT = 2, 10

_AREAS_KEPT = 2048


class AreaView(Struct, frozen=True):
    id: Square
    squares: tuple[Square, ...]
    corridor: bool
    shown: bool  # or else only its outline is known
    name: Message
    text: Message

    @property
    def kind(self) -> str:
        return "corridor" if self.corridor else "room"


class DoorView(Struct, frozen=True, omit_defaults=True):
    """It lies on the edge between its two squares."""

    doorway: Square
    beyond: Square
    open: bool
    key: str | None  # known once a hero can see the lock
    secret: bool
    gate: bool = False
    key_name: Message = NOTHING


class FixtureView(Struct, frozen=True, omit_defaults=True):
    square: Square
    kind: str
    name: Message
    tall: bool
    searchable: bool
    use: Message | None = None  # the words on its button


class Board(Struct, frozen=True, dict=True):
    areas: tuple[AreaView, ...]
    doors: tuple[DoorView, ...]
    fixtures: tuple[FixtureView, ...]
    exits: tuple[Square, ...]

    @cached_property
    def ground(self) -> "Ground":
        return Ground(self)


@lru_cache(_AREAS_KEPT)
def _laid_out(
    squares: tuple[Square, ...], furniture: frozenset[Square]
) -> tuple[dict[Square, list[Square]], set[Square]]:
    """An area's own links, and the squares that border on it. So opening a door lays out only one room."""
    # One object for each number, which a dictionary then finds without comparing.
    floor = {square: square for square in squares if square not in furniture}
    links = {square: [floor[step] for step in around(square) if step in floor] for square in floor}
    return links, {step for square in floor for step in around(square)}.difference(squares)


class Ground:
    """The shown part of a board, indexed for the rules and the bots."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.area_at: dict[Square, AreaView] = {}
        self.fixture_at = {fixture.square: fixture for fixture in board.fixtures}
        self.door_squares = {square for door in board.doors for square in (door.doorway, door.beyond)}
        self.closed_at: dict[Square, list[DoorView]] = {}
        self._shut: set[tuple[Square, Square]] = set()
        self._rays: dict[int, dict[Square, tuple[Square, ...]]] = {step: {} for step in STEPS}
        # D4: where one step leads from each square, figures aside. Boards share these lists.
        self.links: dict[Square, list[Square]] = {}
        links, furniture, outside = self.links, frozenset(self.fixture_at), set[Square]()
        for area in board.areas:
            if area.shown:
                self.area_at.update(dict.fromkeys(area.squares, area))
                inner, rim = _laid_out(area.squares, furniture.intersection(area.squares))
                links.update(inner)
                outside |= rim
        for square in links.keys() & outside:
            links[square] = [step for step in around(square) if step in links]
        for door in board.doors:
            if not door.open:
                self._close(door, door.doorway, door.beyond)
                self._close(door, door.beyond, door.doorway)

    def _close(self, door: DoorView, here: Square, there: Square) -> None:
        self.closed_at.setdefault(here, []).append(door)
        self._shut.add((here, there))
        if there in self.links.get(here, ()):
            self.links[here] = [step for step in self.links[here] if step != there]

    def adjacent(self, first: Square, second: Square) -> bool:
        return second - first in STEPS and (first, second) not in self._shut

    def by_wall(self, square: Square) -> bool:
        return not all(map(self.area_at.__contains__, around(square)))

    def along(self, origin: Square, step: int, figures: Collection[Square]) -> tuple[Square, ...]:
        """D19. The squares in plain sight in one direction, up to and with the first figure."""
        if (ray := self._rays[step].get(origin)) is None:
            ray = self._rays[step][origin] = self._ray(origin, step)
        for square in ray:
            if square in figures:
                return ray[: (square - origin) // step]
        return ray

    def _ray(self, square: Square, step: int) -> tuple[Square, ...]:
        ray = []
        while (square, square + step) not in self._shut and (square := square + step) in self.area_at:
            if square in self.fixture_at and self.fixture_at[square].tall:
                break
            ray.append(square)
        return tuple(ray)

    def line(self, origin: Square, target: Square, figures: Collection[Square]) -> int | None:
        """How many squares off the target is, if it is in a clear straight line."""
        gap = target - origin
        if gap % ROW == 0 and gap:
            step = ROW if gap > 0 else -ROW
        elif origin // ROW == target // ROW:
            step = 1 if gap > 0 else -1
        else:
            return None
        return gap // step if target in self.along(origin, step, figures) else None

    def can_shoot(self, origin: Square, target: Square, figures: Collection[Square]) -> bool:
        return NEAREST_SHOT <= (self.line(origin, target, figures) or 0) <= FARTHEST_SHOT

    def spread(
        self,
        origin: Square,
        steps: int,
        blocked: Collection[Square],
        stops: Collection[Square] = (),
        until: set[Square] | None = None,
    ) -> dict[Square, Square]:
        """Each square within `steps`, nearest first, with the one before it. No way leads on from `stops`.

        It spreads no further than the nearest square of `until`.
        """
        came_from, edge, links = {origin: origin}, [origin], self.links
        for _ in range(steps):
            onward = []
            for square in edge:
                for step in links[square]:
                    if step not in came_from and step not in blocked:
                        came_from[step] = square
                        if step not in stops:
                            onward.append(step)
            if not (edge := onward) or (until and not until.isdisjoint(edge)):
                break
        return came_from

    def nearest(
        self, origin: Square, wanted: Collection[Square], blocked: Collection[Square]
    ) -> tuple[Square, ...] | None:
        """The shortest path to any wanted square."""
        came_from, queue = {origin: origin}, [origin]
        for square in queue:
            if square in wanted:
                return path_to(square, came_from)
            for step in self.links[square]:
                if step not in came_from and step not in blocked:
                    came_from[step] = square
                    queue.append(step)
        return None

    def free_near(self, origin: Square, taken: Collection[Square]) -> Square | None:
        """The nearest square that is not taken, and from which a figure could walk to `origin`."""
        seen, queue = {origin}, [origin]
        for square in queue:
            if square not in taken:
                return square
            queue += [step for step in self.links[square] if step not in seen]
            seen.update(self.links[square])
        return None


def path_to(square: Square, came_from: dict[Square, Square]) -> tuple[Square, ...]:
    path = []
    while came_from[square] != square:
        path.append(square)
        square = came_from[square]
    return tuple(reversed(path))
