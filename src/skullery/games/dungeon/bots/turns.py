"""A bot's turn: leave if the goal says so, or else fight, or else explore; then use what is left of it."""

from skullery.engine import Action
from skullery.games.dungeon import actions
from skullery.games.dungeon.bots import combat, comrades, errands, escaping, inventory, objectives, travel
from skullery.games.dungeon.bots.pathfinding import BARRED, Objective
from skullery.games.dungeon.bots.situation import Situation, is_frail
from skullery.games.dungeon.content.squares import Square, apart
from skullery.games.dungeon.rules.board import path_to
from skullery.games.dungeon.rules.odds import chance_to_pass
from skullery.games.dungeon.rules.searching import score_of

_STEPS_THROUGH = 2  # from a door just opened to the first square that is not its doorway
_WAITING_ROOM = 2  # steps left free before an objective that is someone else's
_NEAR = 8
_COMPANY = 5  # squares from a person
_PATIENCE = 4  # rounds
_FAIR_ODDS = 0.3


def decide(situation: Situation) -> Action:
    if situation.turn.stage == "down":
        return comrades.heckle(situation)
    action = inventory.before_anything(situation) or _take(situation)
    if action is None and situation.view.is_advanced and situation.turn.stage == "fought":
        action = _after_acting(situation)
    elif action is None and situation.turn.stage == "move":
        action = _move(situation)
        # A high roll may do what an ordinary one would not.
        if action is None and situation.must_roll and situation.has_waited(_PATIENCE):
            return actions.RollMove()
    action = action or _attack(situation) or _search(situation)
    action = action or errands.out_of_the_water(situation) or actions.EndTurn()
    return inventory.before(situation, action) or action


def _after_acting(situation: Situation) -> Action | None:
    """The steps that are left: out of harm's way in a fight, or else onwards."""
    # A card can bring a monster, which is not for a bot to spring on people who are exploring.
    may_draw = situation.me.may_draw and not situation.people and _is_calm(situation)
    if may_draw and situation.offers(actions.DrawCard()):
        return actions.DrawCard()
    if not situation.steps or errands.must_stay(situation):
        return None
    if plan := errands.take_up_bait(situation):
        return plan.move if isinstance(plan.move, actions.Walk | actions.Open) else None
    if situation.foes and not objectives.is_leaving(situation):
        return comrades.step_aside(situation)
    action = _move(situation)
    return action if isinstance(action, actions.Walk | actions.Open) else None


def _take(situation: Situation) -> Action | None:
    if situation.view.charges:
        for choice in situation.prompt.choices:
            if isinstance(choice.action, actions.Take):
                return choice.action
    return None


def _move(situation: Situation) -> Action | None:
    # Thinking before the roll only spares people a needless one.
    if situation.must_roll and not situation.people and not situation.view.monsters:
        return actions.RollMove()
    if plan := errands.plan(situation):
        return plan.move
    if objectives.is_leaving(situation):
        return escaping.move(situation)
    if situation.foes:
        deed = combat.best_deed(situation, situation.ends, situation.foes)
        if situation.view.is_advanced:
            deed = comrades.better_deed(situation, deed)
        if deed:
            return travel.do(situation, deed)
        distances = situation.distances(tuple(foe.square for foe in situation.foes))
        if distances.at(situation.here) < BARRED or _is_anyone_beset(situation):
            return travel.towards(situation, distances)
    elif _has_time_to_mend(situation) and (deed := combat.best_deed(situation, situation.ends, [])):
        return travel.do(situation, deed)
    return _explore(situation)


def _has_time_to_mend(situation: Situation) -> bool:
    """Against a clock that loses the quest, scratches can wait."""
    if situation.knack != "mend":
        return False
    plot, party = situation.view.plot, (situation.me, *situation.friends)
    is_timed = plot and any(each.ends_in == "defeat" for each in plot.countdowns)
    return not is_timed or any(2 * hero.life <= hero.sheet.life for hero in party)


def _is_anyone_beset(situation: Situation) -> bool:
    return any(apart(foe.square, hero.square) <= 2 for foe in situation.foes for hero in situation.friends)


def _explore(situation: Situation) -> Action | None:
    for all_jobs in objectives.by_urgency(situation):
        jobs = [job for job in all_jobs if _keeps_company(situation, job)]
        at_hand = _at_hand(situation, jobs)
        heading = objectives.nearest(situation, [job for job in jobs if job not in at_hand.values()])
        if at_hand:
            return _on_the_way(situation, at_hand, heading)
        if heading:
            return _head_for(situation, heading)
    leaders = situation.people or situation.friends
    if leaders:
        return travel.towards(situation, situation.distances((leaders[0].square,)), _WAITING_ROOM)
    return None


def _keeps_company(situation: Situation, job: Objective) -> bool:
    """While people lead, a bot goes back for nothing, or the next fight would start without it."""
    view = situation.view
    if not (view.exploring and situation.people) or view.pressed or view.bots_lead:
        return True
    return any(apart(person.square, job.spots[0]) <= _COMPANY for person in situation.people)


def _at_hand(situation: Situation, jobs: list[Objective]) -> dict[Square, Objective]:
    """The squares in reach from which a search can be made, or something taken, in this turn."""
    found: dict[Square, Objective] = {}
    ends, monsters = situation.ends, situation.view.monsters
    for job in jobs:
        if job.task in ("open", "slay") or ends.keys().isdisjoint(job.spots):
            continue
        if objectives.is_mine(situation, job):
            spots = [s for s in job.spots if s in ends and not (monsters and situation.has_monster(s))]
            if job.task in ("use", "plate"):
                spots = [s for s in job.spots if s in ends]
            if job.task == "take":
                spots = [s for s in job.spots if s in ends and s != situation.here]
            found = dict.fromkeys(spots, job) | found
    return {square: job for square, job in found.items() if job.task == "object"} or found


def _on_the_way(
    situation: Situation, at_hand: dict[Square, Objective], heading: Objective | None
) -> Action | None:
    squares = [square for square in situation.ends if square in at_hand]
    squares = [
        square
        for square in squares
        if situation.view.is_advanced or square not in situation.ground.door_squares
    ] or squares
    square = squares[0]
    if heading and len(squares) > 1 and at_hand[square].task != "take":
        # The best square of the nearest objective, for what comes next.
        squares = [each for each in squares if at_hand[each] is at_hand[square]]
        square = travel.best_end(situation, situation.distances(heading.spots), squares, short=1)
    if square != situation.here:
        return situation.go(square)
    action = objectives.action_for(at_hand[square]) if square in at_hand else None
    return action if action and situation.offers(action) else None


def _head_for(situation: Situation, job: Objective) -> Action | None:
    distances = situation.distances(job.spots)
    if job.task != "open":
        area_at = situation.ground.area_at
        sleepers = (each for each in situation.view.monsters if not each.awake)
        if job.task == "slay":
            quarry = [monster for monster in situation.view.monsters if monster.id == job.subject]
        else:
            quarry = [monster for monster in sleepers if area_at[monster.square] is area_at[job.spots[0]]]
        if quarry and (deed := combat.best_deed(situation, situation.ends, quarry)):
            return travel.do(situation, deed)
        is_left = job.task in ("object", "take") and not objectives.is_mine(situation, job)
        return travel.towards(situation, distances, _WAITING_ROOM if is_left else 0)
    spot = job.spots[0]
    if spot in situation.ends and objectives.is_mine(situation, job):
        spare = situation.steps - len(path_to(spot, situation.reach))
        has_arrived = spot == situation.here and not situation.must_roll
        if spare >= _STEPS_THROUGH or situation.view.is_advanced or not situation.friends or has_arrived:
            if spot != situation.here:
                return situation.go(spot)
            return actions.RollMove() if situation.must_roll else actions.Open(job.subject)
    return travel.towards(situation, distances, _WAITING_ROOM if situation.people else 1)


def _attack(situation: Situation) -> Action | None:
    if situation.turn.stage not in ("move", "strike") or not situation.view.monsters:
        return None
    targets = [each for each in situation.view.monsters if each not in situation.spared]
    deed = combat.best_deed(situation, (situation.here,), targets) if targets else None
    return deed.action if deed else None


def _is_calm(situation: Situation) -> bool:
    is_urgent = situation.foes or situation.view.alarm or objectives.is_leaving(situation)
    is_timed = situation.view.plot and situation.view.plot.countdowns
    return not (is_urgent or is_timed or is_frail(situation.me))


def _search(situation: Situation) -> Action | None:
    """A search that costs nothing, since the turn is over anyway."""
    me, is_calm = situation.me, _is_calm(situation)
    area = situation.ground.area_at[situation.here]
    offered = [choice.action for choice in situation.prompt.choices]
    if situation.turn.stage == "draw":
        return actions.DrawCard() if is_calm else None
    if not any(apart(person.square, situation.here) <= _NEAR for person in situation.people):
        for action in offered:
            if isinstance(action, actions.SearchObject):
                return action
        if is_calm and not area.corridor and actions.Search("treasure") in offered:
            return actions.Search("treasure")
    # People have to sit through every test, so long shots are kept for when they are needed.
    is_handy = chance_to_pass(score_of(me)) >= _FAIR_ODDS
    wishes = [actions.Search("doors")] if is_handy or not situation.people else []
    wishes += [actions.Search("traps")] * is_handy
    return next((action for action in wishes if action in offered), None)
