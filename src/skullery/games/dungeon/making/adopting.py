"""Makes a quest of another tool's map. Nothing is tuned, and the same map always gives the same quest."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, repeat

from skullery.engine import Chance, Refused
from skullery.engine.words import counted, shortened, stopped
from skullery.games.dungeon.making.design import USUAL_ROOMS, Design, post, reward_at
from skullery.games.dungeon.making.furnishing import HEALING, Furnisher, keep_start_clear
from skullery.games.dungeon.making.garrison import Garrison, roster, usual_threat
from skullery.games.dungeon.making.lore import Lore, Theme
from skullery.games.dungeon.making.site import Chamber, Site, at, middle_of, nearest_first
from skullery.games.dungeon.making.sketch import DoorKind, Remark, Sketch
from skullery.games.dungeon.making.surveying import survey
from skullery.games.dungeon.pieces import Box
from skullery.games.dungeon.quest.draft import Draft, DraftGoal
from skullery.games.dungeon.quest.drawing import flood
from skullery.games.dungeon.quest.model import Treasure
from skullery.games.dungeon.squares import Square, around, direction

_LONGEST_NAME, _LONGEST_TEXT = 60, 3500  # the second leaves room for our own sentences
_KEYS = ("iron key", "brass key", "silver key", "bone key", "copper key", "golden key")
_KEY_NAME = re.compile(r"\b[Aa]n? ([a-z-]{3,30} key)\b")
_CAUTION = 0.95  # of the usual threat, since no bot has tried the map
_LAIR_DANGER = 2.6
_ROOMS_FOR_A_FIND = 2
_MOST_DOOR_TRAPS = 5
_ENOUGH_ROOMS = 8  # for a quest, without going through a secret door
_TUNED_FOR = 4  # any party would do: each gets its own share


def adopt(sketch: Sketch, spare_title: str, lore: Lore, box: Box) -> Draft:
    """Adds to the sketch's notes whatever the user should know."""
    chance = Chance(f"map/{sketch.title}/{len(sketch.floor)}")
    site, doors = survey(sketch)
    theme = _theme_for(sketch, lore, chance)
    plot = theme.plots_for(sketch.level, slay_only=True)[0]
    stocker = _Stocker(sketch, site, theme, Furnisher(site, box, sketch.level, chance))
    stocker.hang(doors)
    lair = stocker.choose_lair()
    site.put(post(site, lair), monster=plot.boss, name=plot.boss_name, goal=True)
    stocker.take_remarks()
    stocker.hide_keys(lair)
    stocker.scatter_finds()
    stocker.hint_at_secrets(lore.common.hints)
    lair.say(f"{plot.boss_name} has made a home here, and was not expecting visitors.")
    kinds = roster(theme.monsters, box, sketch.level)
    heading = Draft(
        title=shortened(sketch.title or spare_title, _LONGEST_NAME) or "An Old Map",
        level=sketch.level,
        goal=DraftGoal("slay", f"Find and defeat {re.sub('^The ', 'the ', plot.boss_name)}."),
        reward=reward_at(sketch.level),
        roamers=tuple(kinds[:3]),
        intro=stocker.fitted(sketch.story),
        victory=f"{plot.boss_name} is beaten. You fold the map up, wrongly, and go home.",
        defeat="You crawl back to the daylight, and write “Here be monsters” on the map, with feeling.",
        cells=site.cells(),
    )
    garrison = Garrison(site, box, kinds, sketch.level, _TUNED_FOR, chance)
    # The walk across a large map wears heroes down by itself, so its monsters are spread thinly.
    rooms = round(math.sqrt(USUAL_ROOMS * (1 + sum(each.danger > 0 for each in site.chambers))))
    threat = _CAUTION * usual_threat(sketch.level, _TUNED_FOR, rooms)
    if stocker.texts_cut:
        sketch.notes.append(f"{counted(stocker.texts_cut, 'text')} had to be shortened.")
    sketch.notes.append("Its monsters, keys and treasure are Skullery’s own, for any party of 1 to 5.")
    return Design(heading, site, garrison).draft(garrison.whole_dial_for(threat), _TUNED_FOR)


def _theme_for(sketch: Sketch, lore: Lore, chance: Chance) -> Theme:
    text = f"{sketch.title} {sketch.story}".lower()
    themes = chance.shuffled("theme", list(lore.themes.values()))
    return max(themes, key=lambda theme: sum(bool(re.search(rf"\b{word}", text)) for word in theme.words))


class _Stocker:
    def __init__(self, sketch: Sketch, site: Site, theme: Theme, furnisher: Furnisher) -> None:
        self.sketch, self.site, self.theme = sketch, site, theme
        self.furnisher, self.chance = furnisher, furnisher.chance
        self.chamber_at = {square: chamber for chamber in site.chambers for square in chamber.squares}
        self.first = self.chamber_at[site.start]
        self.texts_cut = 0
        self._key_rooms: list[Chamber] = []  # whose notes speak of a key
        self._rich: set[Chamber] = set()
        self._waves: list[tuple[str | None, list[Chamber]]] = []
        keep_start_clear(site, self.first, 3)

    def fitted(self, text: str) -> str:
        self.texts_cut += len(text) > _LONGEST_TEXT
        return shortened(text, _LONGEST_TEXT)

    def hang(self, doors: dict[Square, DoorKind]) -> None:
        """Walks the map as heroes would. The locks that are met together share a key, found before them."""
        shut = {square: kind for square, kind in doors.items() if kind != "plain"}
        unseen, onward, met = self.site.floor - shut.keys(), [self.site.start], list[Square]()
        spoken_of = (name for remark in self.sketch.remarks for name in _KEY_NAME.findall(remark.text))
        keys, key_of = chain(dict.fromkeys((*spoken_of, *_KEYS)), repeat(_KEYS[-1])), dict[Square, str]()
        while onward:
            reached = flood(onward, unseen)
            met += [side for square in reached for side in around(square) if side in shut]
            met = [square for square in dict.fromkeys(met) if square in shut]
            locks = [square for square in met if shut[square] == "locked"]
            key = next(keys) if locks else None
            key_of |= dict.fromkeys(locks, key or "")
            chambers = dict.fromkeys(self.chamber_at[s] for s in reached if s in self.chamber_at)
            self._waves.append((key, list(chambers)))
            onward = locks or met
            for square in onward:
                del shut[square]
        for square, kind in doors.items():
            needs = key_of.get(square)
            self.site.put(square, door="plain" if kind == "locked" and not needs else kind, key=needs)

    def choose_lair(self) -> Chamber:
        """The last room that heroes come to, on this side of the secret doors if enough of the map is."""
        everywhere = [each for _, wave in self._waves for each in wave]
        rooms = [each for each in everywhere if not each.corridor and each is not self.first]
        in_plain_sight = next(place for place, (key, _) in enumerate(self._waves) if key is None) + 1
        plain = {each for _, wave in self._waves[:in_plain_sight] for each in wave}
        open_rooms = [each for each in rooms if each in plain]
        route = open_rooms if len(open_rooms) >= min(_ENOUGH_ROOMS, len(rooms) / 2) else rooms
        if route is rooms and len(open_rooms) < len(rooms):
            self.sketch.notes.append(
                "Most of it lies behind secret doors, so the heroes must find some to win."
            )
        # Rooms with only arches between them wake together, so they share one room's monsters.
        doors = {square for square, thing in self.site.things.items() if thing.door}
        unseen, suite_of = self.site.floor - doors, dict[Square, Square]()
        for each in everywhere:
            if each.squares[0] in unseen:
                suite_of |= dict.fromkeys(flood(each.squares[:1], unseen), each.squares[0])
        sizes = Counter(suite_of[each.squares[0]] for each in rooms)
        for place, each in enumerate(rooms):
            each.danger = (1 + place / len(rooms)) / sizes[suite_of[each.squares[0]]] ** 0.5
        places = route or [each for each in everywhere if any(map(self.site.is_free, each.squares))]
        if not places:
            raise Refused("The map is too small to play: it has no room for a monster.")
        last = places[-max(1, len(places) // 4) :]
        meant = [each for each in places if self.sketch.ending in each.squares]
        lair = meant[0] if meant else max(reversed(last), key=lambda each: len(each.squares))
        lair.danger = _LAIR_DANGER
        return lair

    def _chamber_near(self, square: Square) -> Chamber:
        near = (side for side in (square, *around(square)) if side in self.chamber_at)
        return self.chamber_at[next(near, None) or nearest_first(self.chamber_at, *at(square))[0]]

    def take_remarks(self) -> None:
        about: dict[Chamber, list[Remark]] = {}
        for remark in self.sketch.remarks:
            about.setdefault(self._chamber_near(remark.square), []).append(remark)
        for chamber, remarks in about.items():
            chamber.name = shortened(next((each.name for each in remarks if each.name), ""), _LONGEST_NAME)
            chamber.text = self.fitted(" ".join(stopped(each.text) for each in remarks if each.text))
            chamber.note = self.fitted(" ".join(stopped(each.note) for each in remarks if each.note))
            if not chamber.sealed:
                self._furnish(chamber, remarks)
        trapped = self.chance.shuffled("trapped", self.sketch.trapped)
        if len(trapped) > _MOST_DOOR_TRAPS:
            self.sketch.notes.append(
                f"Of its {len(trapped)} trapped doors, {_MOST_DOOR_TRAPS} keep their traps."
            )
        for door in trapped[:_MOST_DOOR_TRAPS]:
            if not self._chamber_near(door).sealed:
                self._trap(side for side in around(door) if side in self.chamber_at)

    def _trap(self, squares: Iterable[Square]) -> None:
        self.furnisher.lay_trap(self.chance.pick("trap", self.theme.traps), squares)

    def _furnish(self, chamber: Chamber, remarks: list[Remark]) -> None:
        """With whatever its text names that is in our box."""
        furnisher, words = self.furnisher, set(re.findall(r"\w+", chamber.text.lower()))
        if "key" in words:
            self._key_rooms.append(chamber)
        named = [kind for kind in furnisher.box.furniture if not words.isdisjoint((kind, f"{kind}s"))]
        holder = next((kind for kind in named if furnisher.box.furniture[kind].searchable), None)
        if holder or any(each.has_treasure for each in remarks):
            furnisher.hide(chamber, holder or "chest", furnisher.gold())
            self._rich.add(chamber)
        for kind in (kind for kind in named if kind != holder):
            furnisher.stand(kind, furnisher.along_walls(chamber))
        for remark in (each for each in remarks if each.has_trap):
            aim = at(remark.square) if chamber.corridor else middle_of(chamber.squares)
            self._trap(nearest_first(chamber.squares, *aim))

    def hide_keys(self, lair: Chamber) -> None:
        """In a room whose note speaks of a key if there is one, and else in the last that was reached."""
        reached, hidden, locks = (
            list[Chamber](),
            set[str](),
            Counter(t.key for t in self.site.things.values()),
        )
        for key, wave in self._waves:
            reached += wave
            if key is None or key in hidden:
                continue
            hidden.add(key)
            order = sorted(reached, key=lambda it: (it in self._key_rooms, not it.corridor, it is not lair))[
                ::-1
            ]
            self._key_rooms = [each for each in self._key_rooms if each is not order[0]]
            self._hide_key(key, order, locks[key])

    def _hide_key(self, key: str, chambers: list[Chamber], locks: int) -> None:
        for chamber in chambers:
            if self.furnisher.stand(
                "chest/Key chest", self.furnisher.along_walls(chamber), Treasure(key=key)
            ):
                chamber.confide(f"The chest holds the {key}, which opens {counted(locks, 'door')}.")
                return
        if (
            bare := next((each for each in chambers if not (each.treasure and each.treasure.key)), None)
        ) is None:
            raise Refused(f"The map has nowhere to hide the {key} before its lock.")
        bare.treasure = Treasure(key=key)
        bare.confide(f"A search for treasure finds the {key}.")

    def scatter_finds(self) -> None:
        """Mostly something to drink, since a large map is a long walk."""
        furnisher = self.furnisher
        rooms = [each for each in self.site.chambers if each.danger and each not in self._rich]
        for number, room in enumerate(self.chance.shuffled("finds", rooms)):
            if number % _ROOMS_FOR_A_FIND == 0:
                find = furnisher.gear() if number == _ROOMS_FOR_A_FIND else Treasure(items=(HEALING,))
                furnisher.hide(room, self.chance.pick("holder", ("chest", "barrel", "crate")), find)

    def hint_at_secrets(self, common: tuple[str, ...]) -> None:
        """On the side that heroes come to first."""
        hints = self.chance.shuffled("hints", common)
        order = {each: place for place, each in enumerate(it for _, wave in self._waves for it in wave)}
        secret = sorted(square for square, thing in self.site.things.items() if thing.door == "secret")
        for number, door in enumerate(secret):
            sides = [side for side in around(door) if self.chamber_at.get(side) in order]
            if sides:
                side = min(sides, key=lambda each: order[self.chamber_at[each]])
                if len((chamber := self.chamber_at[side]).text) < _LONGEST_TEXT + 200:
                    chamber.say(hints[number % len(hints)].format(side=direction(side, door)))
