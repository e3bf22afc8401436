"""Fits a sketch to our doors and areas. It keeps every floor square, and notes all that it changes."""

from collections import Counter
from collections.abc import Iterable, Iterator

from skullery.engine import Refused
from skullery.engine.words import counted, listed
from skullery.games.dungeon.making.site import Chamber, Site, at, fits_a_door, middle_of, nearest_first
from skullery.games.dungeon.making.sketch import DoorKind, Sketch
from skullery.games.dungeon.pieces import MOST_HEROES
from skullery.games.dungeon.quest.drawing import flood
from skullery.games.dungeon.squares import Square, around

_MOST_NAMED = 5
_PRECEDENCE = ("secret", "locked", "plain")


def where(squares: Iterable[Square]) -> str:
    named = ["column {}, row {}".format(*at(square)) for square in sorted(squares)]
    return "; ".join(named[:_MOST_NAMED]) + "; and more" * (len(named) > _MOST_NAMED)


def pieces_of(squares: set[Square]) -> list[list[Square]]:
    left = set(squares)
    return [sorted(flood([square], left)) for square in sorted(squares) if square in left]


def survey(sketch: Sketch) -> tuple[Site, dict[Square, DoorKind]]:
    """A site with its start, arches and areas, and the doors that can be hung in it."""
    doors = _sound_doors(sketch)
    room_of = {square: number for number, room in reversed(list(enumerate(sketch.rooms))) for square in room}
    arches = _arches(sketch.floor, doors, room_of)
    chambers = _chambers(sketch, pieces_of(sketch.floor - doors.keys() - arches), room_of)
    site = Site(sketch.floor, _start(sketch, chambers), chambers, arches)
    cut_off = set(sketch.floor)
    flood([site.start], cut_off)
    # An arch belongs to the area before it, and the first square of a part has none.
    firsts = (min(set(piece) - doors.keys()) for piece in pieces_of(cut_off))
    chambers += [Chamber([square], corridor=True) for square in firsts if square in arches]
    for chamber in chambers:
        chamber.sealed = chamber.squares[0] in cut_off
    if cut_off:
        sketch.notes.append(
            f"No way leads to {counted(len(cut_off), 'square')} of floor "
            f"({where(piece[0] for piece in pieces_of(cut_off))}). They are kept, and left empty."
        )
    return site, doors


def _sound_doors(sketch: Sketch) -> dict[Square, DoorKind]:
    """Of two doors that touch, the more special stays. A secret door that cannot stay is moved."""
    doors: dict[Square, DoorKind] = {}
    awkward: dict[Square, DoorKind] = {}
    for square, kind in sorted(sketch.doors.items(), key=lambda door: (_PRECEDENCE.index(door[1]), door[0])):
        is_sound = fits_a_door(square, sketch.floor) and doors.keys().isdisjoint(around(square))
        (doors if is_sound else awkward)[square] = kind
    opened = [square for square, kind in awkward.items() if kind != "secret"]
    places, moves, lost = [s for s in sketch.floor if fits_a_door(s, sketch.floor)], [], []
    for square in (square for square, kind in awkward.items() if kind == "secret"):
        if (place := next(_places_near(square, places, doors), None)) is None:
            lost.append(square)
            continue
        opened += [each for each in (place, *around(place)) if doors.pop(each, None)]
        doors[place] = "secret"
        moves.append(f"from {where([square])} to {where([place])}")
    why = "A door needs rock on two sides and may not touch another, so"
    if moves:
        some = listed(moves[:_MOST_NAMED] + ["so on"] * (len(moves) > _MOST_NAMED))
        sketch.notes.append(f"{why} {counted(len(moves), 'secret door')} moved: {some}.")
    for squares, noun in ((opened, "door"), (lost, "secret door")):
        if squares:
            sketch.notes.append(f"{why} {counted(len(squares), noun)} became open floor ({where(squares)}).")
    return doors


def _places_near(square: Square, places: list[Square], doors: dict[Square, DoorKind]) -> Iterator[Square]:
    for place in nearest_first(places, *at(square)):
        if all(doors.get(each) != "secret" for each in (place, *around(place))):
            yield place


def _arches(floor: set[Square], doors: dict[Square, DoorKind], room_of: dict[Square, int]) -> set[Square]:
    """Wherever a room meets other floor with no door between, so that it is an area of its own."""
    arches: set[Square] = set()
    for square in sorted(room_of.keys() - doors.keys()):
        for side in around(square):
            is_open = side in floor and side not in doors and arches.isdisjoint((square, side))
            is_alcove = sum(each in floor for each in around(side)) == 1
            if is_open and not is_alcove and room_of.get(side) != room_of[square]:
                fit = [each for each in (side, square) if doors.keys().isdisjoint(around(each))]
                arches.update(fit[:1])
    return arches


def _chambers(sketch: Sketch, pieces: list[list[Square]], room_of: dict[Square, int]) -> list[Chamber]:
    """The piece that holds most of one of the source's rooms is a room, and any other is a corridor."""
    shares = Counter((room_of[s], place) for place, piece in enumerate(pieces) for s in piece if s in room_of)
    piece_of: dict[int, int] = {}
    for (room, place), _ in shares.most_common():
        piece_of.setdefault(room, place)
    rooms = set(piece_of.values())
    if len(rooms) < len(sketch.rooms):
        sketch.notes.append(
            f"Some rooms run into each other, so its {len(sketch.rooms)} became {len(rooms)}."
        )
    return [Chamber(piece, corridor=place not in rooms) for place, piece in enumerate(pieces)]


def _start(sketch: Sketch, chambers: list[Chamber]) -> Square:
    """At the entrance, or as near to it as five heroes fit, in the largest part of the map."""
    main = max(pieces_of(sketch.floor), key=len)
    is_main = set(main)
    entrance = sketch.entrance if sketch.entrance in is_main else main[0]
    assert entrance is not None
    roomy = {s: each for each in chambers if len(each.squares) >= MOST_HEROES for s in each.squares}
    start = next((square for square in flood([entrance], is_main) if square in roomy), None)
    if start is None or len(main) < 2 * MOST_HEROES:
        raise Refused("The map is too small to play: five heroes and their foe need more room than it has.")
    if start != sketch.entrance:
        why = "Five heroes cannot set out from its entrance" if sketch.entrance else "It shows no entrance"
        if not roomy[start].corridor:
            start = nearest_first(roomy[start].squares, *middle_of(roomy[start].squares))[0]
        sketch.notes.append(f"{why}, so they start at {where([start])}.")
    return start
