"""What triggers ask of a bot: plates to hold, a monster to lure, a place to guard, an ally to walk with."""

from typing import NamedTuple

from skullery.engine import Action, Chance, Prompt
from skullery.games.dungeon import actions
from skullery.games.dungeon.bots import combat, objectives, travel
from skullery.games.dungeon.bots.pathfinding import BARRED
from skullery.games.dungeon.bots.situation import Situation
from skullery.games.dungeon.content.squares import START, Square, apart
from skullery.games.dungeon.rules.board import path_to
from skullery.games.dungeon.rules.intents import danger
from skullery.games.dungeon.rules.triggers.allies import COMPANY
from skullery.games.dungeon.state import DEEP, Monster
from skullery.games.dungeon.view.plot import ParleyView, PlateView, PlotView

_NEAR = 12  # steps


class Plan(NamedTuple):
    move: Action | None  # None is to stay put


def answer(parley: ParleyView, prompt: Prompt, chance: Chance) -> Action:
    """With something that the party has found, if that is an answer, and otherwise by lot."""
    offered: list[actions.Answer] = [choice.action for choice in prompt.choices]
    with_a_find = [each for each in offered if each.choice is not None and parley.replies[each.choice].needs]
    return chance.pick("parley", with_a_find or offered)


def plan(situation: Situation) -> Plan | None:
    """None leaves the bot to fight and explore as usual."""
    if (plot := situation.view.plot) is None:
        return None
    first = (
        _keep_holding(situation, plot)
        or _use_in_a_hurry(situation, plot)
        or _push_on_to_a_plate(situation, plot)
        or _lure(situation, plot)
        or _chase(situation)
    )
    if first or (situation.foes and not _can_win_by_running(situation, plot)):
        return first
    return (
        _rally(situation, plot)
        or _hold(situation, plot)
        or _escort(situation, plot)
        or _guard(situation, plot)
    )


def _go(situation: Situation, squares: tuple[Square, ...], short: int = 0) -> Plan | None:
    """None if there is no way."""
    distances = situation.distances(squares)
    if not squares or distances.at(situation.here) >= BARRED:
        return None
    if not short and (end := next((each for each in situation.ends if each in squares), None)):
        return Plan(None if end == situation.here else situation.go(end))
    return Plan(travel.towards(situation, distances, short))


def _use_in_a_hurry(situation: Situation, plot: PlotView) -> Plan | None:
    """In a fight, what is in reach. Against a clock, whoever is nearest goes."""
    if not (situation.foes or plot.countdowns) or not situation.may_act:
        return None
    jobs = [job for job in objectives.to_use(situation, plot.used) if job.spots]
    for job in jobs:
        if situation.here in job.spots and job.task == "use":
            return Plan(actions.Use(job.subject))
    for job in sorted(jobs, key=lambda job: situation.distances(job.spots).at(situation.here)):
        distances = situation.distances(job.spots)
        mine = distances.at(situation.here), situation.me.id
        is_nearest = all(
            mine < (distances.at(hero.square), hero.id) for hero in situation.friends if not hero.is_person
        )
        if is_nearest and (plot.countdowns or not situation.ends.keys().isdisjoint(job.spots)):
            return _go(situation, job.spots)
    return None


def _chase(situation: Situation) -> Plan | None:
    """A boss that is running comes before whatever guards it."""
    runners = [each for each in situation.foes if each.seeking and each.goal]
    if not (runners and situation.may_act):
        return None
    if deed := combat.best_deed(situation, situation.ends, runners):
        return Plan(travel.do(situation, deed))
    return _go(situation, tuple(each.square for each in runners), short=1)


def _can_win_by_running(situation: Situation, plot: PlotView) -> bool:
    return bool(plot.countdowns) and any(area in situation.pathfinder.floor for area in plot.rally)


def _rally(situation: Situation, plot: PlotView) -> Plan | None:
    for square in plot.rally:
        area, doors = situation.ground.area_at[square], situation.ground.door_squares
        inside = tuple(each for each in area.squares if each in situation.pathfinder.floor)
        clear = tuple(each for each in inside if each not in doors)
        if found := _go(situation, clear if len(clear) > len(situation.friends) else inside):
            return found
    return None


def _hold(situation: Situation, plot: PlotView) -> Plan | None:
    groups: dict[Square, list[PlateView]] = {}
    for plate in plot.plates:
        if plate.holds and plate.waits_for is None and not plate.is_dead:
            groups.setdefault(plate.group, []).append(plate)
    for plates in groups.values():
        squares, first = [plate.square for plate in plates], plates[0]
        if len(plates) < first.holds or first.holds > 1 + len(situation.friends):
            continue
        is_held = all(any(hero.square == each for hero in situation.view.heroes) for each in squares)
        is_wanted = first.square not in plot.used or (
            (first.square not in plot.tried or first.springs_back)
            and objectives.is_at_a_loss(situation, plot)
        )
        people_come = not situation.people or any(
            apart(each.square, first.square) <= _NEAR for each in situation.people
        )
        if is_wanted and people_come and not is_held and set(squares) <= situation.pathfinder.floor:
            mine = _share_out(situation, squares)
            return _go(situation, (mine,)) if mine else _go(situation, tuple(squares), short=2)
    return None


def _share_out(situation: Situation, plates: list[Square]) -> Square | None:
    """This bot's plate. All reckon alike: the shortest walks first, and people only where they stand."""
    walks = sorted(
        (situation.distances((plate,)).at(hero.square), hero.id, plate)
        for hero in (situation.me, *situation.friends)
        for plate in plates
        if not hero.is_person or hero is situation.me or hero.square == plate
    )
    shares: dict[int, Square] = {}
    for _, hero, plate in walks:
        if hero not in shares and plate not in shares.values():
            shares[hero] = plate
    return shares.get(situation.me.id)


def _keep_holding(situation: Situation, plot: PlotView) -> Plan | None:
    """A plate that springs back is held for as long as it is of use to the others."""
    mine = next((each for each in plot.plates if each.square == situation.here and each.springs_back), None)
    if mine is None:
        return None
    gates = [door for door in situation.view.board.doors if door.doorway in mine.moves and door.open]
    if not mine.moves:
        return Plan(None) if any(not each.repeats for each in plot.countdowns) else None
    if not (gates and situation.friends):
        return None
    ways = situation.pathfinder.ways
    this_side = ways.spread(situation.here, BARRED, (), {s for g in gates for s in (g.doorway, g.beyond)})
    beyond = situation.pathfinder.floor - this_side.keys()
    has_work = not beyond.isdisjoint(objectives.whatever_is_left(situation, plot))
    has_work |= any(monster.square in beyond for monster in situation.view.monsters)
    friends = {hero.square for hero in situation.friends} & beyond
    is_relieved = any(each.square in friends and set(each.moves) & set(mine.moves) for each in plot.plates)
    if is_relieved and START in this_side:
        return _go(situation, tuple(sorted(friends)), short=1)
    return Plan(None) if friends or has_work else None


def _push_on_to_a_plate(situation: Situation, plot: PlotView) -> Plan | None:
    wanted = {(figure, plate.square) for plate in plot.plates for figure in plate.waits_for or ()}
    for aim in situation.view.aims if wanted else ():
        if any((hit.figure, square) in wanted for hit in aim.hits for square in hit.path):
            return Plan(aim.action)
    return None


def take_up_bait(situation: Situation) -> Plan | None:
    """With the steps that are left after a blow at something else."""
    return _lure(situation, situation.view.plot) if situation.view.plot else None


def _lure(situation: Situation, plot: PlotView) -> Plan | None:
    """To a square that the monster would cross the plate to get at. Whatever else is near is hit first."""
    if situation.may_act and any(apart(foe.square, situation.here) <= 2 for foe in situation.foes):
        return None
    for plate in plot.plates if situation.spared else ():
        monster = next((each for each in situation.spared if each.id in (plate.waits_for or ())), None)
        if monster is None or plate.square not in situation.pathfinder.floor:
            continue
        baits = _baits(situation, monster, plate)
        return _go(situation, baits) or _go(situation, (plate.square,), short=3)
    return None


def _baits(situation: Situation, monster: Monster, plate: PlateView) -> tuple[Square, ...]:
    ground, others = situation.ground, {hero.square for hero in situation.friends}
    came_from = ground.spread(monster.square, BARRED, others)
    order = {square: rank for rank, square in enumerate(came_from)}
    baits, unfit = [], {*others, plate.square, monster.square, *danger.squares(situation.view.monsters)}
    for square in ground.spread(plate.square, 1 if plate.holds else 4, ()):
        sides = [each for each in ground.links[square] if each in order]
        is_free = sides and square not in unfit
        if is_free and plate.square in path_to(min(sides, key=order.__getitem__), came_from):
            baits.append(square)
    return tuple(baits)


def _escort(situation: Situation, plot: PlotView) -> Plan | None:
    for errand in plot.errands:
        ally = next((each for each in plot.allies if each.id == errand.figure), None)
        if ally is None or ally.square not in situation.pathfinder.floor:
            continue
        onward = situation.distances(situation.pathfinder.beside(errand.square) if errand.square else ())
        if onward.at(ally.square) < BARRED:
            near = situation.pathfinder.ways.spread(ally.square, COMPANY - 1, ())
            free = [
                each
                for each in near
                if each not in (ally.square, errand.square)
                and all(f.square != each for f in situation.friends)
            ]
            return _go(situation, tuple(sorted(free, key=onward.at)[:3]))
        if (
            objectives.is_at_a_loss(situation, plot)
            and apart(ally.square, situation.here) > COMPANY
            and errand.square
        ):
            return _go(situation, (ally.square,), short=2)
    return None


def _guard(situation: Situation, plot: PlotView) -> Plan | None:
    """Until the countdown runs out, the party stays by whatever the monsters are after."""
    allies = {ally.square for ally in plot.allies if any(each.figure == ally.id for each in plot.errands)}
    posts = [square for square in plot.guarded if square not in allies]
    is_worth_it = any(
        each.ends_in == "victory" or not (each.ends_in or each.repeats or situation.pathfinder.doors)
        for each in plot.countdowns
    )
    if not (posts and is_worth_it) or objectives.to_use(situation, plot.used):
        return None
    return _go(situation, situation.pathfinder.beside(posts[0]), short=1)


def must_stay(situation: Situation) -> bool:
    """On a plate, or as bait."""
    plot = situation.view.plot
    return plot is not None and (_keep_holding(situation, plot) or _lure(situation, plot)) == Plan(None)


def out_of_the_water(situation: Situation) -> Action | None:
    """With whatever steps are left when the turn's work is done."""
    plot, area_at = situation.view.plot, situation.ground.area_at
    if plot is None or plot.water.get(area_at[situation.here].id) != DEEP or must_stay(situation):
        return None
    dry = next((each for each in situation.ends if plot.water.get(area_at[each].id) != DEEP), None)
    return situation.go(dry) if dry else None
