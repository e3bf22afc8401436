"""Makes a quest of another tool's map. The same map always gives the same quest."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, repeat

from skullery.engine import Chance, Refused, refuse_unless, say
from skullery.engine.words import shortened, stopped
from skullery.games.dungeon.content.map_text import flood
from skullery.games.dungeon.content.model import Treasure
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.squares import Square, around, direction
from skullery.tools.dungeon.building.calibration import TableRules, calibration_for, features_of
from skullery.tools.dungeon.building.floor_map import FloorMap, MapArea, at, middle_of, nearest_first, post
from skullery.tools.dungeon.building.from_seed import USUAL_ROOMS, Design, reward_at
from skullery.tools.dungeon.building.furnishing import HEALING, Furnisher, keep_start_clear
from skullery.tools.dungeon.building.imported_map import DoorKind, ImportedMap, MapNote
from skullery.tools.dungeon.building.map_fitting import fit_map
from skullery.tools.dungeon.building.monster_budget import (
    MonsterBudget,
    box_under,
    monster_kinds,
)
from skullery.tools.dungeon.building.themes import Theme, Themes
from skullery.tools.dungeon.drafts.model import Draft, DraftGoal

_LONGEST_NAME, _LONGEST_TEXT = 60, 3500  # the second leaves room for our own sentences
_KEYS = ("iron key", "brass key", "silver key", "bone key", "copper key", "golden key")
_KEY_NAME = re.compile(r"\b[Aa]n? ([a-z-]{3,30} key)\b")
_LAIR_DANGER = 2.6
_ROOMS_FOR_A_FIND = 2
_MOST_DOOR_TRAPS = 5
_ENOUGH_ROOMS = 8  # for a quest, without going through a secret door
_STOCKED_FOR = 4  # any party would do: each gets its own share


def draft_from_map(imported: ImportedMap, spare_title: str, all_themes: Themes, box: Box) -> Draft:
    """Stocked by rule of thumb, with no bot's trial."""
    design = design_from_map(imported, spare_title, _STOCKED_FOR, "basic", all_themes, box)
    budget, threats = design.monster_budget, list(design.usual_threats)
    threats[_STOCKED_FOR - 1] = budget.whole_threat(threats[_STOCKED_FOR - 1])
    return design.draft(budget.stock(threats))


def design_from_map(
    imported: ImportedMap, spare_title: str, heroes: int, rules: TableRules, all_themes: Themes, box: Box
) -> Design:
    """Adds to the map's notes whatever the user should know."""
    chance, box = Chance(f"map/{imported.title}/{len(imported.floor)}"), box_under(rules, box)
    floor_map, doors = fit_map(imported)
    theme = _theme_for(imported, all_themes, chance)
    plot = theme.plots_for(imported.level, slay_only=True)[0]
    filler = _MapFiller(imported, floor_map, theme, Furnisher(floor_map, box, imported.level, chance))
    filler.hang(doors)
    lair = filler.choose_lair()
    floor_map.put(post(floor_map, lair), monster=plot.boss, name=plot.boss_name, goal=True)
    filler.take_remarks()
    filler.hide_keys(lair)
    filler.scatter_finds()
    filler.hint_at_secrets(all_themes.common.hints)
    for room in floor_map.map_areas if rules == "advanced" else ():
        if room.danger:
            filler.furnisher.show_traps(room, chance.pick("shown trap", theme.traps))
    lair.describe(f"{plot.boss_name} has made a home here, and was not expecting visitors.")  # not a message
    kinds = monster_kinds(theme.monsters, box, imported.level, rules)
    heading = Draft(  # not a message
        title=shortened(imported.title or spare_title, _LONGEST_NAME) or "An Old Map",
        level=imported.level,
        rules="advanced" if rules == "advanced" else None,
        goal=DraftGoal("slay", f"Find and defeat {re.sub('^The ', 'the ', plot.boss_name)}."),
        reward=reward_at(imported.level),
        roamers=tuple(kinds[:3]),
        intro=filler.fitted(imported.story),
        victory=f"{plot.boss_name} is beaten. You fold the map up, wrongly, and go home.",
        defeat="You crawl back to the daylight, and write “Here be monsters” on the map, with feeling.",
        cells=floor_map.cells(),
    )
    # The walk across a large map wears heroes down by itself, so its monsters are spread thinly.
    rooms = math.sqrt(USUAL_ROOMS * (1 + sum(each.danger > 0 for each in floor_map.map_areas)))
    features = features_of(imported.level, rooms, "slay", plot.boss, kinds)
    threats = calibration_for(rules).usual_threats(features)
    monster_budget = MonsterBudget(floor_map, box, kinds, imported.level, heroes, rules, threats, chance)
    if filler.texts_cut:
        imported.notes.append(
            say("{count, plural, one {# text} other {# texts}} had to be shortened.", count=filler.texts_cut)
        )
    imported.notes.append(say("Its monsters, keys and treasure are Skullery’s own, for any party of 1 to 5."))
    return Design(heading, floor_map, monster_budget, features, threats)


def _theme_for(imported: ImportedMap, all_themes: Themes, chance: Chance) -> Theme:
    text = f"{imported.title} {imported.story}".lower()
    themes = chance.shuffled("theme", list(all_themes.themes.values()))
    return max(themes, key=lambda theme: sum(bool(re.search(rf"\b{word}", text)) for word in theme.words))


class _MapFiller:
    def __init__(
        self, imported: ImportedMap, floor_map: FloorMap, theme: Theme, furnisher: Furnisher
    ) -> None:
        self.imported, self.floor_map, self.theme = imported, floor_map, theme
        self.furnisher, self.chance = furnisher, furnisher.chance
        self.area_at = {square: map_area for map_area in floor_map.map_areas for square in map_area.squares}
        self.first = self.area_at[floor_map.start]
        self.texts_cut = 0
        self._key_rooms: list[MapArea] = []  # whose notes speak of a key
        self._rich: set[MapArea] = set()
        self._waves: list[tuple[str | None, list[MapArea]]] = []
        keep_start_clear(floor_map, self.first, 3)

    def fitted(self, text: str) -> str:
        self.texts_cut += len(text) > _LONGEST_TEXT
        return shortened(text, _LONGEST_TEXT)

    def hang(self, doors: dict[Square, DoorKind]) -> None:
        """Walks the map as heroes would. The locks that are met together share a key, found before them."""
        shut = {square: kind for square, kind in doors.items() if kind != "plain"}
        unseen, onward, met = self.floor_map.floor - shut.keys(), [self.floor_map.start], list[Square]()
        spoken_of = (name for remark in self.imported.remarks for name in _KEY_NAME.findall(remark.text))
        keys, key_of = chain(dict.fromkeys((*spoken_of, *_KEYS)), repeat(_KEYS[-1])), dict[Square, str]()
        while onward:
            reached = flood(onward, unseen)
            met += [side for square in reached for side in around(square) if side in shut]
            met = [square for square in dict.fromkeys(met) if square in shut]
            locks = [square for square in met if shut[square] == "locked"]
            key = next(keys) if locks else None
            key_of |= dict.fromkeys(locks, key or "")
            map_areas = dict.fromkeys(self.area_at[s] for s in reached if s in self.area_at)
            self._waves.append((key, list(map_areas)))
            onward = locks or met
            for square in onward:
                del shut[square]
        for square, kind in doors.items():
            needs = key_of.get(square)
            self.floor_map.put(square, door="plain" if kind == "locked" and not needs else kind, key=needs)

    def choose_lair(self) -> MapArea:
        """The last room that heroes come to, on this side of the secret doors if enough of the map is."""
        everywhere = [each for _, wave in self._waves for each in wave]
        rooms = [each for each in everywhere if not each.corridor and each is not self.first]
        in_plain_sight = next(place for place, (key, _) in enumerate(self._waves) if key is None) + 1
        plain = {each for _, wave in self._waves[:in_plain_sight] for each in wave}
        open_rooms = [each for each in rooms if each in plain]
        route = open_rooms if len(open_rooms) >= min(_ENOUGH_ROOMS, len(rooms) / 2) else rooms
        if route is rooms and len(open_rooms) < len(rooms):
            note = say("Most of it lies behind secret doors, so the heroes must find some to win.")
            self.imported.notes.append(note)
        # Rooms with only arches between them wake together, so they share one room's monsters.
        doors = {square for square, thing in self.floor_map.things.items() if thing.door}
        unseen, suite_of = self.floor_map.floor - doors, dict[Square, Square]()
        for each in everywhere:
            if each.squares[0] in unseen:
                suite_of |= dict.fromkeys(flood(each.squares[:1], unseen), each.squares[0])
        sizes = Counter(suite_of[each.squares[0]] for each in rooms)
        for place, each in enumerate(rooms):
            each.danger = (1 + place / len(rooms)) / sizes[suite_of[each.squares[0]]] ** 0.5
        places = route or [each for each in everywhere if any(map(self.floor_map.is_free, each.squares))]
        refuse_unless(places, say("The map is too small to play: it has no room for a monster."))
        last = places[-max(1, len(places) // 4) :]
        meant = [each for each in places if self.imported.ending in each.squares]
        lair = meant[0] if meant else max(reversed(last), key=lambda each: len(each.squares))
        lair.danger = _LAIR_DANGER
        return lair

    def _area_near(self, square: Square) -> MapArea:
        near = (side for side in (square, *around(square)) if side in self.area_at)
        return self.area_at[next(near, None) or nearest_first(self.area_at, *at(square))[0]]

    def take_remarks(self) -> None:
        about: dict[MapArea, list[MapNote]] = {}
        for remark in self.imported.remarks:
            about.setdefault(self._area_near(remark.square), []).append(remark)
        for map_area, remarks in about.items():
            map_area.name = shortened(next((each.name for each in remarks if each.name), ""), _LONGEST_NAME)
            map_area.text = self.fitted(" ".join(stopped(each.text) for each in remarks if each.text))
            map_area.note = self.fitted(" ".join(stopped(each.note) for each in remarks if each.note))
            if not map_area.sealed:
                self._furnish(map_area, remarks)
        trapped = self.chance.shuffled("trapped", self.imported.trapped)
        if len(trapped) > _MOST_DOOR_TRAPS:
            note = say(
                "Of its {doors} trapped doors, {kept} keep their traps.",
                doors=len(trapped),
                kept=_MOST_DOOR_TRAPS,
            )
            self.imported.notes.append(note)
        for door in trapped[:_MOST_DOOR_TRAPS]:
            if not self._area_near(door).sealed:
                self._trap(side for side in around(door) if side in self.area_at)

    def _trap(self, squares: Iterable[Square]) -> None:
        self.furnisher.lay_trap(self.chance.pick("trap", self.theme.traps), squares)

    def _furnish(self, map_area: MapArea, remarks: list[MapNote]) -> None:
        """Adds the furniture that a room's text names, if the game has it."""
        furnisher, words = self.furnisher, set(re.findall(r"\w+", map_area.text.lower()))
        if "key" in words:
            self._key_rooms.append(map_area)
        named = [kind for kind in furnisher.box.furniture if {kind, f"{kind}s"} & words]  # not a message
        holder = next((kind for kind in named if furnisher.box.furniture[kind].searchable), None)
        if holder or any(each.has_treasure for each in remarks):
            furnisher.hide(map_area, holder or "chest", furnisher.gold())
            self._rich.add(map_area)
        for kind in (kind for kind in named if kind != holder):
            furnisher.stand(kind, furnisher.along_walls(map_area))
        for remark in (each for each in remarks if each.has_trap):
            aim = at(remark.square) if map_area.corridor else middle_of(map_area.squares)
            self._trap(nearest_first(map_area.squares, *aim))

    def hide_keys(self, lair: MapArea) -> None:
        """In a room whose note speaks of a key if there is one, and else in the last that was reached."""
        reached, hidden = list[MapArea](), set[str]()
        locks = Counter(thing.key for thing in self.floor_map.things.values())
        for key, wave in self._waves:
            reached += wave
            if key is None or key in hidden:
                continue
            hidden.add(key)
            order = sorted(reached, key=lambda it: (it in self._key_rooms, not it.corridor, it is not lair))
            order.reverse()
            self._key_rooms = [each for each in self._key_rooms if each is not order[0]]
            self._hide_key(key, order, locks[key])

    def _hide_key(self, key: str, map_areas: list[MapArea], locks: int) -> None:
        for map_area in map_areas:
            walls = self.furnisher.along_walls(map_area)
            if self.furnisher.stand("chest/Key chest", walls, Treasure(key=key)):
                doors = "1 door" if locks == 1 else f"{locks} doors"
                map_area.add_note(f"The chest holds the {key}, which opens {doors}.")  # not a message
                return
        bare = next((each for each in map_areas if not (each.treasure and each.treasure.key)), None)
        if bare is None:
            raise Refused(say("The map has nowhere to hide the {key} before its lock.", key=key))
        bare.treasure = Treasure(key=key)
        bare.add_note(f"A search for treasure finds the {key}.")  # not a message

    def scatter_finds(self) -> None:
        """Adds treasure: mostly potions, since a large map is a long walk."""
        furnisher = self.furnisher
        rooms = [each for each in self.floor_map.map_areas if each.danger and each not in self._rich]
        for number, room in enumerate(self.chance.shuffled("finds", rooms)):
            if number % _ROOMS_FOR_A_FIND == 0:
                find = furnisher.gear() if number == _ROOMS_FOR_A_FIND else Treasure(items=(HEALING,))
                furnisher.hide(room, self.chance.pick("holder", ("chest", "barrel", "crate")), find)

    def hint_at_secrets(self, common: tuple[str, ...]) -> None:
        """Hints at each secret door, on the side that heroes come to first."""
        hints = self.chance.shuffled("hints", common)
        order = {each: place for place, each in enumerate(it for _, wave in self._waves for it in wave)}
        secret = sorted(square for square, thing in self.floor_map.things.items() if thing.door == "secret")
        for number, door in enumerate(secret):
            sides = [side for side in around(door) if self.area_at.get(side) in order]
            if sides:
                side = min(sides, key=lambda each: order[self.area_at[each]])
                if len((map_area := self.area_at[side]).text) < _LONGEST_TEXT + 200:
                    map_area.describe(hints[number % len(hints)].format(side=direction(side, door)))
