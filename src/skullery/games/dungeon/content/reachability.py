"""D22. Every key and goal must be reachable, for a party of any size."""

from msgspec.structs import replace

from skullery.engine import Message, Reader, say
from skullery.games.dungeon.content.map_text import MapText, flood, worded
from skullery.games.dungeon.content.model import Quest, Treasure
from skullery.games.dungeon.content.squares import START, Square, around
from skullery.games.dungeon.content.variants import under_advanced_rules, under_basic_rules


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


def check(quest: Quest, drawing: MapText) -> None:
    """Reports what cannot be reached even with every gate open. `proof` checks the triggers."""
    basic, advanced = under_basic_rules(quest), _with_open_gates(under_advanced_rules(quest))
    mistakes = len(drawing.reader.mistakes)
    if quest.rules == "either":
        _check(basic, drawing)
    if quest.rules == "advanced" or (len(drawing.reader.mistakes) == mistakes and advanced != basic):
        _check(advanced, drawing)


def _with_open_gates(quest: Quest) -> Quest:
    effects = [effect for trigger in quest.triggers for effect in trigger.effects()]
    tags = {effect.open for effect in effects if effect.open}
    keys = {effect.give.key for effect in effects if effect.give and effect.give.key}
    doors = (
        replace(door, key=None, secret=door.secret and door.tag not in tags)
        if door.tag in tags or door.key in keys
        else door
        for door in quest.doors
    )
    return replace(quest, doors=tuple(doors))


def _check(quest: Quest, drawing: MapText) -> None:
    walk = _Walk(quest, set(drawing.marks))
    _check_locks(quest, walk, drawing)
    _check_goal(quest, walk, drawing)
    if walk.locked:
        return  # the locks explain whatever else is out of reach
    for area in quest.areas:
        if walk.reached.isdisjoint(area.squares) and not area.sealed:
            drawing.say("No way leads to the area {where}.", where=area.id)
    in_reach = {
        square for area in quest.areas if not walk.reached.isdisjoint(area.squares) for square in area.squares
    }
    for lurker in quest.lurkers:
        if lurker.square in in_reach and lurker.square not in walk.reached and not lurker.goal:
            drawing.say("Furniture shuts in the monster {where}.", where=lurker.square)
    for square, near, treasure in walk.hoards:
        if square in in_reach and walk.reached.isdisjoint(near) and not treasure.prize:
            drawing.say("No hero can get to the treasure {where}.", where=square)


def _check_locks(quest: Quest, walk: _Walk, drawing: MapText) -> None:
    hidden = {treasure.key for treasure in quest.treasures()}
    for door in walk.locked:
        where, key = drawing.where(door.doorway), door.key or ""
        if key not in hidden:
            in_a_file = say("The door {where} needs “{key}”, which is in no treasure.", where=where, key=key)
            on_the_map = say("The door here needs “{key}”, which you have not hidden yet.", key=key)
            drawing.report(door.doorway, worded(drawing.reader, in_a_file, on_the_map))
        elif key not in walk.keys:
            drawing.say(
                "The door {where} needs “{key}”, but it lies behind this lock, or somewhere else that "
                "cannot be reached.",
                where=door.doorway,
                key=key,
            )
        elif len(walk.locked) == sum(each.key in walk.keys for each in walk.locked):
            drawing.say("No way leads to the door {where}.", where=door.doorway)
    for lurker in quest.lurkers:
        needed = lurker.treasure and (lurker.treasure.key or lurker.treasure.prize)
        if needed and (lurker.party > 1 or lurker.alarm):
            drawing.say(
                "The monster {where} has “{needed}”, but is not always there.",
                where=lurker.square,
                needed=needed,
            )


def _lacking(kind: str, reader: Reader) -> Message:
    if kind == "slay":
        in_a_file = say("A slay quest needs at least one monster with “goal: true”.")
        return worded(reader, in_a_file, say("A slay quest needs at least one monster."))
    if kind == "fetch":
        in_a_file = say("A fetch quest needs at least one “prize”.")
        return worded(reader, in_a_file, say("A fetch quest needs at least one prize."))
    return say("A rescue quest needs at least one captive.")


def _of_another_goal(kind: str, where: Message, reader: Reader) -> Message:
    if kind == "slay":
        in_a_file = say("Only a slay quest can have the monster with “goal: true” {where}.", where=where)
        return worded(reader, in_a_file, say("This monster is the boss, but the goal is not to slay."))
    if kind == "fetch":
        in_a_file = say("Only a fetch quest can have the “prize” {where}.", where=where)
        return worded(reader, in_a_file, say("Only a fetch quest can have the prize here."))
    return say("Only a rescue quest can have the captive {where}.", where=where)


def _check_goal(quest: Quest, walk: _Walk, drawing: MapText) -> None:
    kind, reader, report = quest.goal.kind, drawing.reader, drawing.reader.report
    prizes = [(square, near) for square, near, treasure in walk.hoards if treasure.prize]
    targets = [lurker for lurker in quest.lurkers if lurker.goal]
    wanted: dict[str, list[tuple[Square, tuple[Square, ...]]]] = {
        "slay": [(lurker.square, (lurker.square,)) for lurker in targets],
        "fetch": prizes,
        "rescue": [(captive.square, (captive.square,)) for captive in quest.captives],
    }
    for other, found in wanted.items():
        if other == kind and not found:
            report(("goal",), _lacking(kind, reader))
        elif other != kind and found and (other, kind) != ("slay", "special"):
            drawing.report(found[0][0], _of_another_goal(other, drawing.where(found[0][0]), reader))
    for square, near in wanted.get(kind, ()):
        if walk.reached.isdisjoint(near):
            drawing.say("The goal {where} cannot be reached.", where=square)
    if kind == "slay" and targets and all(lurker.party > 1 for lurker in targets):
        in_a_file = say("A lone hero has nothing to slay: one goal monster must have no “party”.")
        on_the_map = say("A lone hero has nothing to slay: a boss must be there for any party.")
        report(("goal",), worded(reader, in_a_file, on_the_map))
    if kind in ("rescue", "escape") and not quest.exits:
        in_a_file = say(
            "The goal is to {kind, select, rescue {rescue} other {escape}}, but the map has no way out (>).",
            kind=kind,
        )
        on_the_map = say(
            "The goal is to {kind, select, rescue {rescue} other {escape}}, but the map has no way out.",
            kind=kind,
        )
        report(("goal",), worded(reader, in_a_file, on_the_map))
    elif quest.exits and walk.reached.isdisjoint(quest.exits):
        drawing.say("The way out {where} cannot be reached.", where=quest.exits[0])
    if kind in ("slay", "escape"):
        for lurker in quest.lurkers:
            if lurker.alarm:
                drawing.say(
                    "The monster {where} waits for an alarm, and "
                    "{kind, select, slay {a slay quest} other {an escape quest}} has none.",
                    where=lurker.square,
                    kind=kind,
                )
    if kind == "special" and (quest.pursuit or any(lurker.alarm for lurker in quest.lurkers)):
        report(("goal",), say("A special goal has no alarm and no pursuit. Bring monsters with a trigger."))
    if kind == "slay" and quest.pursuit:
        report(("pursuit",), say("A slay quest has no pursuit, since it has no alarm and no escape."))
