"""D22. Every key and goal must be reachable, for a party of any size."""

from skullery.games.dungeon.quest.drawing import EXIT, Drawing, flood
from skullery.games.dungeon.quest.model import Quest, Treasure
from skullery.games.dungeon.squares import START, Square, around


class _Walk:
    """Goes wherever a lone hero can, opening each lock whose key has been found on the way."""

    def __init__(self, quest: Quest, floor: set[Square]) -> None:
        self.keys: set[str] = set()
        self.reached: set[Square] = set()
        self.hoards = _hoards(quest)
        locked = {door.doorway: door for door in quest.doors if door.key or door.secret}
        unseen = floor - {fixture.square for fixture in quest.fixtures} - locked.keys()
        area_at = {square: area.id for area in quest.areas for square in area.squares}
        lurking = {lurker.square for lurker in quest.lurkers}
        waiting, onward = list(self.hoards), [START]
        while onward:
            self.reached.update(flood(onward, unseen))
            # D8: there is no searching an area until each of its monsters can be got at.
            barred = {area_at.get(at) for at in lurking - self.reached}
            calm = {square for square in self.reached if area_at.get(square) not in barred}
            self.keys.update(
                treasure.key
                for square, near, treasure in waiting
                if treasure.key and not (self.reached if near == (square,) else calm).isdisjoint(near)
            )
            waiting = [hoard for hoard in waiting if hoard[2].key and hoard[2].key not in self.keys]
            onward = [
                at
                for at, door in locked.items()
                if (door.key is None or door.key in self.keys)
                and not (calm if door.secret else self.reached).isdisjoint(around(at))
            ]
            locked = {at: door for at, door in locked.items() if at not in onward}
        self.locked = [door for door in locked.values() if door.key]


def _hoards(quest: Quest) -> list[tuple[Square, tuple[Square, ...], Treasure]]:
    """Each treasure, with its square and the squares from which it can be had."""
    return [
        *((area.id, area.squares, area.treasure) for area in quest.areas if area.treasure),
        *((each.square, around(each.square), each.treasure) for each in quest.fixtures if each.treasure),
        *((each.square, (each.square,), each.treasure) for each in quest.lurkers if each.treasure),
    ]


def check(quest: Quest, drawing: Drawing) -> None:
    walk = _Walk(quest, set(drawing.marks))
    _check_locks(quest, walk, drawing)
    _check_goal(quest, walk, drawing)
    if walk.locked:
        return  # the locks explain whatever else is out of reach
    for area in quest.areas:
        if walk.reached.isdisjoint(area.squares) and not area.sealed:
            drawing.report(area.id, "No way leads to the area at {}.")
    in_reach = {
        square for area in quest.areas if not walk.reached.isdisjoint(area.squares) for square in area.squares
    }
    for lurker in quest.lurkers:
        if lurker.square in in_reach and lurker.square not in walk.reached and not lurker.goal:
            drawing.report(lurker.square, "Furniture shuts in the monster at {}.")
    for square, near, treasure in walk.hoards:
        if square in in_reach and walk.reached.isdisjoint(near) and not treasure.prize:
            drawing.report(square, "No hero can get to the treasure at {}.")


def _check_locks(quest: Quest, walk: _Walk, drawing: Drawing) -> None:
    hidden = {treasure.key for treasure in quest.treasures()}
    for door in walk.locked:
        if door.key not in hidden:
            drawing.report(door.doorway, f"The door at {{}} needs “{door.key}”, which is in no treasure.")
        elif door.key not in walk.keys:
            why = "it lies behind this lock, or somewhere else that cannot be reached"
            drawing.report(door.doorway, f"The door at {{}} needs “{door.key}”, but {why}.")
        elif len(walk.locked) == sum(each.key in walk.keys for each in walk.locked):
            drawing.report(door.doorway, "No way leads to the door at {}.")
    for lurker in quest.lurkers:
        needed = lurker.treasure and (lurker.treasure.key or lurker.treasure.prize)
        if needed and (lurker.party > 1 or lurker.alarm):
            drawing.report(lurker.square, f"The monster at {{}} has “{needed}”, but is not always there.")


def _check_goal(quest: Quest, walk: _Walk, drawing: Drawing) -> None:
    kind, report = quest.goal.kind, drawing.reader.report
    prizes = [(square, near) for square, near, treasure in walk.hoards if treasure.prize]
    targets = [lurker for lurker in quest.lurkers if lurker.goal]
    wanted: dict[str, list[tuple[Square, tuple[Square, ...]]]] = {
        "slay": [(lurker.square, (lurker.square,)) for lurker in targets],
        "fetch": prizes,
        "rescue": [(captive.square, (captive.square,)) for captive in quest.captives],
    }
    names = {"slay": "monster with “goal: true”", "fetch": "“prize”", "rescue": "captive"}
    for other, found in wanted.items():
        if other == kind and not found:
            report(("goal",), f"A {kind} quest needs at least one {names[kind]}.")
        elif other != kind and found:
            drawing.report(found[0][0], f"Only a {other} quest can have the {names[other]} at {{}}.")
    for square, near in wanted.get(kind, ()):
        if walk.reached.isdisjoint(near):
            drawing.report(square, "The goal at {} cannot be reached.")
    if kind == "slay" and targets and all(lurker.party > 1 for lurker in targets):
        report(("goal",), "A lone hero has nothing to slay: one goal monster must have no “party”.")
    if kind in ("rescue", "escape") and not quest.exits:
        report(("goal",), f"The goal is to {kind}, but the map has no way out ({EXIT}).")
    elif quest.exits and walk.reached.isdisjoint(quest.exits):
        drawing.report(quest.exits[0], "The way out at {} cannot be reached.")
    if kind in ("slay", "escape"):
        for lurker in quest.lurkers:
            if lurker.alarm:
                drawing.report(
                    lurker.square, f"The monster at {{}} waits for an alarm, and a {kind} quest has none."
                )
    if kind == "slay" and quest.pursuit:
        report(("pursuit",), "A slay quest has no pursuit, since it has no alarm and no escape.")
