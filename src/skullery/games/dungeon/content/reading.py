"""Turns a quest file's data into a quest, and reports every mistake in it."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict, replace

from skullery.engine import Message, joined, say
from skullery.engine.reading import Place, Reader, T
from skullery.engine.words import listed, shortened, with_suggestion
from skullery.games.dungeon.content import file, reachability, trigger_checks
from skullery.games.dungeon.content import map_text as marks
from skullery.games.dungeon.content.map_text import MapText, divide, flood, read_map_text, way_in, worded
from skullery.games.dungeon.content.model import (
    Area,
    Captive,
    Door,
    Find,
    Fixture,
    Helper,
    Lurker,
    Plate,
    Quest,
    Trap,
    Treasure,
    Trigger,
)
from skullery.games.dungeon.content.names import is_known
from skullery.games.dungeon.content.pieces import MOST_HEROES, Box
from skullery.games.dungeon.content.proof import search
from skullery.games.dungeon.content.proof.facts import TooLarge
from skullery.games.dungeon.content.squares import ROW, START, Square
from skullery.games.dungeon.content.variants import under_advanced_rules

_SUBJECTS = {
    "monster": say("this monster"),
    "furniture": say("this furniture"),
    "trap": say("this trap"),
    "door": say("this door"),
    "captive": say("this captive"),
    "plate": say("this plate"),
    "ally": say("this ally"),
}


def read_quest(document: dict[str, Any], box: Box, reader: Reader) -> Quest | None:
    """None if a mistake would spoil play. A mere oddity, such as an unused mark, is only reported."""
    heading = _read_heading(document, box, reader)
    drawing = None if heading.map is None else read_map_text(heading.map, reader)
    if drawing is None:
        return None
    builder = _Builder(heading, drawing, box, reader)
    quest = builder.build()
    if quest is not None and builder.is_whole:
        trigger_checks.check(quest, drawing)
        reachability.check(quest, drawing)
        if quest.triggers and not (reader.mistakes or reader.is_built_in):
            _prove(quest, drawing, builder.oddities)
    if quest is None or reader.mistakes:
        quest = None
    elif len(quest.starts) < MOST_HEROES:
        drawing.say(
            "The start {where} has room for only {count} of 5 heroes.", where=START, count=len(quest.starts)
        )
    for place, oddity in builder.oddities:
        reader.report(place, oddity)
    return quest


def _prove(quest: Quest, drawing: MapText, oddities: list[tuple[Place, Message]]) -> None:
    try:
        if found := search.prove(under_advanced_rules(quest)):
            mistake, square = found
            drawing.reader.report(*mistake)
            if square and isinstance(drawing.reader, marks.MapReader):
                drawing.reader.positions[mistake] = drawing.position(square)
    except TooLarge:
        message = say(
            "The triggers can be combined in too many ways to prove that the goal can always be reached. "
            "It can be played, at your own risk."
        )
        oddities.append((("triggers",), message))


def _read_heading(document: dict[str, Any], box: Box, reader: Reader) -> file.Heading:
    heading = file.Heading()
    for key, value in document.items():
        if key not in file.Heading.__struct_fields__:
            sentence = say("There is no quest field called “{name}”.", name=shortened(key))
            reader.report((key,), with_suggestion(sentence, key, file.Heading.__struct_fields__))
        elif one := reader.one({key: value}, file.Heading, (), say("the quest")):
            heading = replace(heading, **{key: getattr(one, key)})
    for key in ("title", "goal", "map"):
        if key not in document:
            reader.report((), say("The quest has no “{key}”.", key=key))
    for index, kind in enumerate(heading.roamers):
        is_known("monster", kind, box.monsters, ("roamers", index), reader)
    if not heading.roamers:
        in_a_file = say("Name at least one roaming monster, or leave “roamers” out.")
        reader.report(("roamers",), worded(reader, in_a_file, say("Name at least one roaming monster.")))
    if heading.pursuit:
        is_known("monster", heading.pursuit.monster, box.monsters, ("pursuit", "monster"), reader)
    return heading


class _Builder:
    def __init__(self, heading: file.Heading, drawing: MapText, box: Box, reader: Reader) -> None:
        self.heading, self.drawing, self.box, self.reader = heading, drawing, box, reader
        self.oddities: list[tuple[Place, Message]] = []
        self.is_whole = True  # no part is missing, so what cannot be reached is really out of reach
        self._things: dict[Square, file.Entry] = {}

    def build(self) -> Quest | None:
        heading, drawing = self.heading, self.drawing
        rooms = list(self.reader.each(list(heading.rooms), file.RoomEntry, ("rooms",), say("this room")))
        self.is_whole = len(rooms) == len(heading.rooms)
        self._place_things({room.mark for _, room in rooms if room.mark})
        floor = set(drawing.marks)
        doorways = self._doorways(floor)
        secret = {square for square, entry in doorways.items() if entry.door == "secret"}
        came_from = way_in(floor, set(doorways), secret)
        number_of = divide(floor, doorways.keys() | drawing.marked(marks.ARCH), came_from)
        areas = self._areas(rooms, {square: n for square, n in number_of.items() if square not in secret})
        if heading.goal is None or not drawing.marked(marks.START_MARK):
            return None
        lurkers = [
            Lurker(square, e.monster, **_rest(e, "monster")) for square, e in self._all(file.MonsterEntry)
        ]
        finds = self._each("finds", Find, say("this find"))
        triggers = self._each("triggers", Trigger, say("this trigger"))
        if heading.goal.kind == "slay" and not any(lurker.goal for lurker in lurkers):
            lurkers = [replace(lurker, goal=not (lurker.alarm or lurker.later)) for lurker in lurkers]
        return Quest(
            title=heading.title,
            language=heading.language,
            blurb=heading.blurb,
            level=heading.level,
            next=heading.next,
            intro=heading.intro.strip(),
            victory=heading.victory.strip(),
            defeat=heading.defeat.strip(),
            alarm=heading.alarm.strip(),
            goal=heading.goal,
            reward=heading.reward,
            promotes=heading.promotes,
            roamers=heading.roamers,
            pursuit=heading.pursuit,
            corner=drawing.corner,
            starts=self._starts(floor - doorways.keys() - set(drawing.marked(marks.ARCH))),
            exits=tuple(drawing.marked(marks.EXIT)),
            areas=areas,
            doors=tuple(
                Door(
                    square,
                    2 * square - came_from[square],
                    e.key,
                    e.door == "secret",
                    e.door == "gate",
                    e.open,
                    e.tag,
                )
                for square, e in doorways.items()
            ),
            lurkers=tuple(lurkers),
            fixtures=tuple(
                Fixture(square, e.furniture, **_rest(e, "furniture"))
                for square, e in self._all(file.FurnitureEntry)
            ),
            traps=tuple(
                Trap(square, e.trap, e.damage or heading.trap_damage, e.rules, e.known)
                for square, e in self._all(file.TrapEntry)
            ),
            captives=tuple(Captive(square, e.captive, e.text) for square, e in self._all(file.CaptiveEntry)),
            box=self.box,
            campaign=heading.campaign.strip(),
            scenery=heading.scenery,
            rules=heading.rules or ("advanced" if heading.triggers else "either"),
            tuning=heading.tuning,
            finds=finds,
            triggers=triggers,
            plates=tuple(Plate(square, e.plate, e.party) for square, e in self._all(file.PlateEntry)),
            helpers=tuple(
                Helper(square, e.ally, **_rest(e, "ally")) for square, e in self._all(file.AllyEntry)
            ),
        )

    def _each(self, key: str, shape: type[T], subject: Message) -> tuple[T, ...]:
        values = list(getattr(self.heading, key))
        read = tuple(each for _, each in self.reader.each(values, shape, (key,), subject))
        self.is_whole &= len(read) == len(values)
        return read

    def _all(self, shape: type[file.EntryT]) -> Iterator[tuple[Square, file.EntryT]]:
        return ((square, e) for square, e in sorted(self._things.items()) if isinstance(e, shape))

    def _spoil(self, place: Place, message: Message) -> None:
        self.reader.report(place, message)
        self.is_whole = False

    # Things.

    def _place_things(self, room_marks: set[str]) -> None:
        drawing, legend = self.drawing, self.heading.legend
        self._things = dict.fromkeys(drawing.marked(marks.DOOR), file.DoorEntry("plain"))
        self._things |= dict.fromkeys(drawing.marked(marks.SECRET_DOOR), file.DoorEntry("secret"))
        for mark, value in legend.items():
            place: Place = ("legend", mark)
            entry = self._read_entry(value, place)
            if len(mark) != 1 or mark in marks.BUILT_IN:
                message = say("“{mark}” cannot be a mark. Use one letter or digit.", mark=shortened(mark))
                self._spoil(place, message)
            elif mark in room_marks:
                self._spoil(place, say("“{mark}” already marks a room.", mark=mark))
            elif not drawing.marked(mark):
                self.oddities.append(
                    (place, say("“{mark}” is in the legend, but not on the map.", mark=mark))
                )
            elif entry and entry.at:
                self._spoil((*place, "at"), say("A mark in the legend needs no “at”: the map places it."))
            elif entry:
                self._things |= dict.fromkeys(drawing.marked(mark), entry)
        for index, value in enumerate(self.heading.things):
            self._place_thing(value, ("things", index))
        for mark in dict.fromkeys(drawing.marks.values()):
            if mark not in marks.BUILT_IN and mark not in legend and mark not in room_marks:
                square = drawing.marked(mark)[0]
                if mark.isprintable():
                    drawing.say(
                        "The “{mark}” {where} is in neither legend nor rooms.", mark=mark, where=square
                    )
                else:
                    drawing.say(
                        "The tab or invisible character {where} is in neither legend nor rooms.", where=square
                    )
                self.is_whole = False

    def _place_thing(self, value: Any, place: Place) -> None:
        if (entry := self._read_entry(value, place)) is None:
            return
        if entry.at is None:
            self._spoil(place, say("This thing has no “at: [column, row]”."))
        elif (square := self._floor_at(entry.at, place)) is None:
            return
        elif (
            square in self._things or self.drawing.marks[square] in marks.START_MARK + marks.EXIT + marks.ARCH
        ):
            message = say("The square {where} already holds something.", where=self.drawing.where(square))
            self._spoil(place, message)
        else:
            self._things[square] = entry

    def _floor_at(self, at: tuple[int, ...], place: Place) -> Square | None:
        if (square := self.drawing.at(*at)) is None:
            message = say("There is no floor {where}.", where=marks.where(self.reader, *at))
            self._spoil((*place, "at"), message)
        return square

    def _read_entry(self, value: Any, place: Place) -> file.Entry | None:
        kinds = [kind for kind in file.ENTRIES if isinstance(value, dict) and kind in value]
        if len(kinds) != 1:
            names = listed(file.ENTRIES, "or")
            message = say("Say what this is with one of {names}, as in “monster: orc”.", names=names)
            self._spoil(place, message)
            return None
        entry = self.reader.one(value, file.ENTRIES[kinds[0]], place, _SUBJECTS[kinds[0]])
        box, here = self.box, (*place, kinds[0])
        match entry:
            case None:
                self.is_whole = False
            case file.MonsterEntry():
                is_known("monster", entry.monster, box.monsters, here, self.reader)
                self._check_treasure(entry.treasure, place)
            case file.FurnitureEntry():
                known = is_known("furniture", entry.furniture, box.furniture, here, self.reader)
                if known and entry.treasure and not box.furniture[entry.furniture].searchable:
                    message = say(
                        "“{furniture}” cannot be searched, so it holds no treasure.",
                        furniture=entry.furniture,
                    )
                    self.reader.report(here, message)
                self._check_treasure(entry.treasure, place)
            case file.AllyEntry():
                is_known("ally", entry.ally, box.allies | box.monsters, here, self.reader)
            case file.TrapEntry():
                is_known("trap", entry.trap, box.traps, here, self.reader)
            case file.DoorEntry() if entry.door == "locked" and not entry.key:
                in_a_file = say("A locked door needs a “key”, such as “key: brass key”.")
                on_the_map = say("A locked door needs a key. Give it a name.")
                self.reader.report(here, worded(self.reader, in_a_file, on_the_map))
        return entry

    def _check_treasure(self, treasure: Treasure | None, place: Place) -> None:
        for index, item in enumerate(treasure.items if treasure else ()):
            is_known("item", item, self.box.items, (*place, "treasure", "items", index), self.reader)

    # The floor.

    def _doorways(self, floor: set[Square]) -> dict[Square, file.DoorEntry]:
        doors = dict(self._all(file.DoorEntry))
        gaps = doors.keys() | self.drawing.marked(marks.ARCH)
        sound = {}
        for square, entry in doors.items():
            sides = [square + step for step in (-1, 1, -ROW, ROW) if square + step in floor]
            if len(sides) != 2 or sum(sides) != 2 * square:
                self.drawing.say(
                    "The door {where} is in no wall. "
                    "A door needs floor on two opposite sides and wall on the other two.",
                    where=square,
                )
            elif gaps.intersection(sides):
                self.drawing.say(
                    "The door {where} touches a door or an arch. Put floor between them.", where=square
                )
            else:
                sound[square] = entry
        return sound

    def _areas(
        self, rooms: list[tuple[Place, file.RoomEntry]], number_of: dict[Square, int]
    ) -> tuple[Area, ...]:
        described: dict[int, file.RoomEntry] = {}
        for place, room in rooms:
            self._check_treasure(room.treasure, place)
            if (square := self._square_of(room, place)) is None or square not in number_of:
                continue
            if other := described.get(number_of[square]):
                same = say("This is the same area as another entry.")
                if other.name:
                    same = say("This is the same area as “{name}”.", name=other.name)
                in_a_file = say("Part them with a door (+) or an arch (:).")
                advice = worded(self.reader, in_a_file, say("Part them with a door or an arch."))
                self._spoil(place, joined([same, advice]))
            described.setdefault(number_of[square], room)
        squares: dict[int, list[Square]] = {}
        for square in sorted(number_of):
            squares.setdefault(number_of[square], []).append(square)
        return tuple(_area(each, described.get(number, file.RoomEntry())) for number, each in squares.items())

    def _square_of(self, room: file.RoomEntry, place: Place) -> Square | None:
        if room.at is not None and room.mark is None:
            square = self._floor_at(room.at, place)
            if square is None or not isinstance(self._things.get(square), file.DoorEntry):
                return square
            self._spoil(place, say("That square is a door. Point at the room’s floor."))
        elif room.mark is None or room.at is not None:
            message = say("A room needs either a “mark” that is on the map, or “at: [column, row]”.")
            self._spoil(place, message)
        elif room.mark in marks.BUILT_IN and room.mark not in marks.START_MARK + marks.EXIT:
            self._spoil(place, say("“{mark}” cannot mark a room. Use a letter or digit.", mark=room.mark))
        elif not (found := self.drawing.marked(room.mark)):
            self._spoil(place, say("The room’s mark “{mark}” is not on the map.", mark=room.mark))
        elif len(found) > 1 and room.mark not in marks.BUILT_IN:
            message = say(
                "The room’s mark “{mark}” is on the map {count, plural, one {# time} other {# times}}. "
                "Use it once.",
                mark=room.mark,
                count=len(found),
            )
            self._spoil(place, message)
        else:
            return found[0]
        return None

    def _starts(self, open_floor: set[Square]) -> tuple[Square, ...]:
        """The marked squares, and then the free ones nearest to them."""
        marked = self.drawing.marked(marks.START_MARK)
        near = flood([START], open_floor - self._things.keys() - set(self.drawing.marked(marks.EXIT)))
        for stray in sorted(set(marked) - set(near)):
            self.drawing.say(
                "The start {where} is cut off from the first one. Keep them together.", where=stray
            )
        return tuple(dict.fromkeys(marked + near))[:MOST_HEROES]


def _area(squares: list[Square], room: file.RoomEntry) -> Area:
    inside = set(squares)
    is_wide = any({square + 1, square + ROW, square + ROW + 1} <= inside for square in squares)
    corridor = not is_wide if room.corridor is None else room.corridor
    texts = room.name or "", room.text.strip(), room.note.strip()
    advanced = room.advanced_text.strip(), room.advanced_note.strip()
    return Area(tuple(squares), corridor, *texts, room.treasure, room.sealed, room.tag, *advanced)


def _rest(entry: file.Entry, word: str) -> dict[str, Any]:
    return {name: value for name, value in asdict(entry).items() if name not in ("at", word)}
