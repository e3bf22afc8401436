"""A quest, indexed, and what of its board the players have come to know (D7)."""

from functools import cached_property, lru_cache, partial

from skullery.engine import NOTHING, written
from skullery.games.dungeon.content.model import Area, Door, Lurker, Quest, Trap
from skullery.games.dungeon.content.pieces import MOST_HEROES
from skullery.games.dungeon.content.script import Script
from skullery.games.dungeon.content.squares import START, Square, around
from skullery.games.dungeon.rules.board import AreaView, Board, DoorView, FixtureView
from skullery.games.dungeon.state import Crawl

_Squares = tuple[Square, ...]
_BOARDS_KEPT = 64


class QuestIndex:
    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        self.area_at = {square: area for area in quest.areas for square in area.squares}
        self.door_at = {door.doorway: door for door in quest.doors}
        self.trap_at = {trap.square: trap for trap in quest.traps}
        self.fixture_at = {fixture.square: fixture for fixture in quest.fixtures}
        self.lurker_at = {lurker.square: lurker for lurker in quest.lurkers}
        self.doors_of: dict[Square, list[Door]] = {area.id: [] for area in quest.areas}
        self.traps_of: dict[Square, list[Trap]] = {area.id: [] for area in quest.areas}
        self.lurkers_of: dict[Square, list[Lurker]] = {area.id: [] for area in quest.areas}
        self._sides = {
            door.doorway: sorted({self.area_at[door.behind].id, self.area_at[door.beyond].id})
            for door in quest.doors
        }
        for door in quest.doors:
            for area in self.sides(door):
                self.doors_of[area].append(door)
        for trap in quest.traps:
            self.traps_of[self.area_at[trap.square].id].append(trap)
        for lurker in quest.lurkers:
            self.lurkers_of[self.area_at[lurker.square].id].append(lurker)
        self._open_to = {area.id: self._touching(area) for area in quest.areas}
        self.tagged_doors = [door for door in quest.doors if door.tag or door.open]
        self.areas_tagged: dict[str | None, set[Square]] = {}
        for each in quest.areas:
            self.areas_tagged.setdefault(each.tag, set()).add(each.id)
        seekers = any(lurker.seeks for lurker in quest.lurkers)
        self.has_plot = bool(
            quest.triggers or quest.finds or quest.helpers or seekers or any(d.open for d in quest.doors)
        )
        self.script = lru_cache(MOST_HEROES)(partial(Script, quest))
        self._board = lru_cache(_BOARDS_KEPT)(self._draw)
        self._latest: tuple[object, Board] | None = None
        self.in_plain_sight = lru_cache(_BOARDS_KEPT)(partial(self._outlined_from, self.area_at[START].id))

    def sides(self, door: Door) -> list[Square]:
        return self._sides[door.doorway]

    def _touching(self, area: Area) -> list[Square]:
        """The areas that it joins with no door between."""
        doors = {(door.doorway, door.beyond) for door in self.doors_of[area.id]}
        return sorted(
            {
                self.area_at[step].id
                for square in area.squares
                for step in around(square)
                if step in self.area_at and (square, step) not in doors and (step, square) not in doors
            }
        )

    def joined_to(self, area: Square) -> list[Square]:
        """The area, and all that a hero can walk to from it with no door between."""
        joined = [area]
        for each in joined:
            joined += [other for other in self._open_to[each] if other not in joined]
        return joined

    def board(self, crawl: Crawl) -> Board:
        """The same object for as long as nothing on it changes."""
        shown, opened, found = crawl.shown, crawl.opened, crawl.found
        latest, hides = self._latest, crawl.options.hide_outlines
        # It is asked for several times an action, and comparing is quicker than hashing.
        if latest is None or latest[0] != (shown, opened, found, hides):
            board = self._board(tuple(shown), tuple(opened), tuple(found), hides)
            latest = self._latest = (shown[:], opened[:], found[:], hides), board
        return latest[1]

    @cached_property
    def whole_board(self) -> Board:
        areas = tuple(area.id for area in self.quest.areas)
        return self._draw(areas, (), tuple(door.doorway for door in self.quest.doors if door.secret), True)

    @cached_property
    def links(self) -> dict[Square, list[Square]]:
        """Where one step leads from each square, if every door were open."""
        floor = (self.area_at.keys() | self.door_at.keys()) - self.fixture_at.keys()
        return {square: [step for step in around(square) if step in floor] for square in floor}

    @cached_property
    def bare_board(self) -> Board:
        """The outlines and doors that show before any room is opened."""
        return self._draw((), (), (), False)

    def hidden_wings(self) -> list[list[Square]]:
        """The areas that only a secret door leads to, grouped by what one such door would uncover."""
        seen, wings = set(self.in_plain_sight(())), []
        for area in self.quest.areas:
            if area.id not in seen:
                wings.append(sorted(self._outlined_from(area.id, ())))
                seen.update(wings[-1])
        return wings

    def _outlined(self, shown: set[Square], found: _Squares) -> set[Square]:
        outlined = self.in_plain_sight(found)
        for area in shown - outlined:  # a game master can reveal what no known way leads to
            outlined = outlined | self._outlined_from(area, found)
        return outlined

    def _outlined_from(self, first: Square, found: _Squares) -> set[Square]:
        outlined, queue = {first}, [first]
        for area in queue:
            doors = (door for door in self.doors_of[area] if not door.secret or door.doorway in found)
            onward = {side for door in doors for side in self.sides(door)}.union(self._open_to[area])
            queue += onward - outlined
            outlined |= onward
        return outlined

    def _draw(self, lit: _Squares, opened: _Squares, found: _Squares, no_outlines: bool) -> Board:
        quest, shown, is_open = self.quest, set(lit), set(opened)
        drawn = shown if no_outlines else self._outlined(shown, found)
        alcoves: dict[Square, tuple[Square, ...]] = {}
        for doorway in found:
            area = self.area_at[self.door_at[doorway].behind].id
            alcoves[area] = (*alcoves.get(area, ()), doorway)
        return Board(
            areas=tuple(
                AreaView(
                    area.id,
                    area.squares + alcoves.get(area.id, ()),
                    area.corridor,
                    area.id in shown,
                    written(area.name) if area.id in shown else NOTHING,
                    written(area.text) if area.id in shown else NOTHING,
                )
                for area in quest.areas
                if area.id in drawn
            ),
            doors=tuple(
                DoorView(
                    door.doorway,
                    door.beyond,
                    is_seen and door.doorway in is_open,
                    door.key if is_seen else None,
                    door.secret,
                    is_seen and door.gate,
                    written(door.key) if is_seen and door.key else NOTHING,
                )
                for door in quest.doors
                if (not door.secret or door.doorway in found) and not drawn.isdisjoint(self.sides(door))
                for is_seen in [not shown.isdisjoint(self.sides(door))]
            ),
            fixtures=tuple(
                FixtureView(
                    each.square,
                    each.kind,
                    written(each.name or kind.name),
                    kind.tall,
                    kind.searchable,
                    written(each.use) if each.use else None,
                )
                for each in quest.fixtures
                if self.area_at[each.square].id in shown and (kind := quest.box.furniture[each.kind])
            ),
            exits=tuple(square for square in quest.exits if self.area_at[square].id in shown),
        )
