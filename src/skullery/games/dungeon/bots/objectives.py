"""What is left to do, and which of it the party heads for. Every bot reckons alike, so they keep together."""

from collections.abc import Iterator
from zlib import crc32

from skullery.engine import Action
from skullery.games.dungeon import actions
from skullery.games.dungeon.bots.pathfinding import BARRED, NO_WAY, Objective, objective
from skullery.games.dungeon.bots.situation import Situation, is_frail
from skullery.games.dungeon.content.squares import ROW, Square, apart
from skullery.games.dungeon.state import Monster
from skullery.games.dungeon.view.plot import PlotView

_DOOR_DELAY = 8  # steps: what is in sight comes before a new door
_PERSON_WEIGHT = 4  # bots go where the people are
_NEAR = 9  # steps
_PATIENCE = 3  # rounds
_SPELL = 6  # rounds


def action_for(job: Objective) -> Action | None:
    match job.task:
        case "open":
            return actions.Open(job.subject)
        case "object":
            return actions.SearchObject(job.subject)
        case "treasure" | "doors":
            return actions.Search(job.task)
        case "use":
            return actions.Use(job.subject)
        case "take":
            return actions.Take(job.subject)
    return None


def is_leaving(situation: Situation) -> bool:
    view = situation.view
    if not situation.pathfinder.exit.spots:
        return False
    return view.brief.goal.kind == "escape" or (
        len(view.charges) >= view.brief.charges
        and any(charge.carrier is not None for charge in view.charges)
        and not _charges(situation)
    )


def _charges(situation: Situation) -> list[Objective]:
    links, floor = situation.ground.links, situation.pathfinder.floor
    return [
        objective("take", charge.id, [charge.square, *links[charge.square]])
        for charge in situation.view.charges
        if charge.square is not None and charge.square in floor
    ]


def _hunts(situation: Situation, monsters: list[Monster]) -> list[Objective]:
    links, floor = situation.pathfinder.ways.links, situation.pathfinder.floor
    return [objective("slay", each.id, links[each.square]) for each in monsters if each.square in floor]


def _is_unlikely(situation: Situation, square: Square) -> bool:
    return situation.box.furniture[situation.ground.fixture_at[square].kind].seldom


def _loot(situation: Situation) -> list[Objective]:
    view, pathfinder = situation.view, situation.pathfinder
    emptied, searched = set(view.emptied), set(view.searched.get("treasure", ()))
    jobs = [
        pathfinder.search_in(each)
        for each in pathfinder.objects
        if each not in emptied and not _is_unlikely(situation, each)
    ] + [
        pathfinder.search_of(area.id, "treasure")
        for area in pathfinder.areas
        if not area.corridor and area.id not in searched
    ]
    if view.plot and view.plot.countdowns:
        jobs = [job for job in jobs if job.task == "object"]
    if view.plot and view.plot.water:
        area_at, water = situation.ground.area_at, view.plot.water
        return [job for job in jobs if job.spots and area_at[job.spots[0]].id not in water]
    return jobs


def to_use(situation: Situation, but: list[Square]) -> list[Objective]:
    """Levers and the like, and the plates for which a step will do."""
    plot, pathfinder = situation.view.plot, situation.pathfinder
    if plot is None:
        return []
    done = {*but, *plot.spent}
    levers = (each.square for each in situation.view.board.fixtures if each.use and each.square not in done)
    plates = (each for each in plot.plates if not (each.holds or each.is_dead) and each.waits_for is None)
    jobs = [pathfinder.search_in(square)._replace(task="use") for square in levers] + [
        objective("plate", each.square, [each.square])
        for each in plates
        if each.square not in done and each.square in pathfinder.floor and each.square != situation.here
    ]
    return [job for job in jobs if job.spots]


def whatever_is_left(situation: Situation, plot: PlotView) -> list[Square]:
    """Where there is something to do, short of the last resorts."""
    jobs = situation.pathfinder.doors + _charges(situation) + _loot(situation) + to_use(situation, plot.tried)
    plates = [each.square for each in plot.plates if each.square not in plot.used]
    return [job.spots[0] for job in jobs if job.spots] + plates + plot.rally


def is_at_a_loss(situation: Situation, plot: PlotView) -> bool:
    loot = [] if plot.countdowns else _loot(situation)
    return not _possible(situation, situation.pathfinder.doors + loot + to_use(situation, plot.used))


def _one_more_try(situation: Situation, plot: PlotView) -> list[Objective]:
    """One of the things that may work again, by a lot that every bot draws alike."""
    jobs = to_use(situation, [])
    return _possible(situation, [jobs[crc32(str(plot.uses).encode()) % len(jobs)]]) if jobs else []


def _last_resorts(situation: Situation) -> list[Objective]:
    """Whatever else could hold a key, a prize or a way on."""
    view, pathfinder = situation.view, situation.pathfinder
    jobs = _hunts(situation, [monster for monster in view.monsters if not monster.called])
    jobs += [pathfinder.search_in(each) for each in pathfinder.objects if each not in view.emptied]
    for kind in ("treasure", "doors"):
        searched = set(view.searched.get(kind, ()))
        jobs += [pathfinder.search_of(area.id, kind) for area in pathfinder.areas if area.id not in searched]
    return jobs


def by_urgency(situation: Situation) -> Iterator[list[Objective]]:
    if situation.view.charges:
        yield _possible(situation, _charges(situation))
    goals = _hunts(situation, [monster for monster in situation.view.monsters if monster.goal])
    plot = situation.view.plot
    onward = situation.pathfinder.doors + (to_use(situation, plot.used) if plot else [])
    # Between two pursuers too, or a bot would turn back for treasure each time that it had slain one.
    is_chased = situation.pursuers or situation.view.alarm
    is_urgent = situation.view.brief.goal.kind == "escape" or is_chased or (plot and plot.countdowns)
    if onward and is_urgent:
        yield _possible(situation, onward + _worth_stopping_for(situation))
    yield _possible(situation, goals + onward + _loot(situation))
    if plot:
        yield _possible(situation, to_use(situation, plot.tried))
        if situation.view.round // _SPELL % 2:  # by turns, since either may be all that is wanted
            yield _one_more_try(situation, plot)
    yield _possible(situation, _last_resorts(situation))
    if plot:
        yield _one_more_try(situation, plot)


def _worth_stopping_for(situation: Situation) -> list[Objective]:
    """In a hurry. Furniture is where a prize is likely to be, so a fetch never runs past it."""
    if situation.view.brief.goal.kind == "fetch":
        return [job for job in _loot(situation) if job.task == "object"]
    return [] if situation.pursuers else [job for job in _loot(situation) if situation.here in job.spots]


def _possible(situation: Situation, jobs: list[Objective]) -> list[Objective]:
    """Leaves out searches that an unreachable monster forbids, and the squares that people stand on."""
    area_at, floor = situation.ground.area_at, situation.pathfinder.floor
    haunted = {area_at[each.square].id for each in situation.view.monsters if each.square not in floor}
    if haunted or situation.people:
        taken = {person.square for person in situation.people}
        jobs = [
            job._replace(spots=tuple(spot for spot in job.spots if spot not in taken))
            if job.task != "open" and not taken.isdisjoint(job.spots)
            else job
            for job in jobs
            if job.task in ("open", "slay", "use", "plate")
            or not job.spots
            or area_at[job.spots[0]].id not in haunted
        ]
    return [job for job in jobs if job.spots]


def nearest(situation: Situation, jobs: list[Objective]) -> Objective | None:
    """The one with the least walking for the whole party, of those that this hero can get to."""
    party = [(situation.here, 1)]
    party += [(hero.square, _PERSON_WEIGHT if hero.is_person else 1) for hero in situation.friends]
    places = [(square % ROW, square // ROW, weight) for square, weight in party]
    delay = _DOOR_DELAY * sum(weight for _, weight in party)
    hopes = []
    for job in jobs:
        west, east, north, south = job.bounds
        least = delay if job.task == "open" else 0
        for x, y, weight in places:
            across = west - x if x < west else x - east if x > east else 0
            least += weight * (across + (north - y if y < north else y - south if y > south else 0))
        hopes.append((least, job))
    best, shortest = None, NO_WAY
    for least, job in sorted(hopes):
        if least >= shortest:
            break
        distances, walking = situation.distances(job.spots), delay if job.task == "open" else 0
        if distances.at(situation.here, shortest) >= BARRED:
            continue
        for square, weight in party:
            walking += weight * distances.at(square, shortest - walking)
        if walking < shortest:
            best, shortest = job, walking
    return best


def is_mine(situation: Situation, job: Objective) -> bool:
    """Whether to do it now, rather than wait a little for someone else."""
    if job.task == "open":
        return _may_open(situation, job)
    if job.task == "doors" or situation.has_waited(_PATIENCE):
        return True
    if job.task == "treasure" and is_frail(situation.me) and not all(map(is_frail, situation.friends)):
        return False
    # People get first go at whatever is near them.
    return all(apart(person.square, job.spots[0]) > _NEAR for person in situation.people)


def _may_open(situation: Situation, job: Objective) -> bool:
    distances = situation.distances(job.spots)
    is_chased = situation.pursuers > 0
    for hero in situation.friends:
        # A bot that lags is on its way, but a person may never come.
        is_behind = distances.at(hero.square, 2 * _NEAR) > _NEAR * (1 + is_chased)
        if is_behind and not situation.has_waited(_PATIENCE * (2 if hero.is_person else 6)):
            return False
    if situation.has_waited(_PATIENCE):
        return True
    if situation.people and not is_chased:
        return False
    party = (situation.me, *situation.friends)
    can_mend = (situation.box.heroes[hero.kind].knack == "mend" and hero.uses for hero in party)
    if any(map(is_frail, party)) and any(can_mend):
        return False
    return not is_frail(situation.me) or all(map(is_frail, situation.friends))
