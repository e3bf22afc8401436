"""D2, D25. A hero's turn: move, fight and search, or under the advanced rules, steps round one action."""

from copy import deepcopy

from skullery.engine import Chance, Message, Refused, joined, refuse_if, refuse_unless, say, written
from skullery.games.dungeon import actions
from skullery.games.dungeon.actions import TurnAction
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.rules import cards, fallen, fighting, goals, harm, moving, revealing, searching
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.rules.powers import using
from skullery.games.dungeon.rules.triggers import firing
from skullery.games.dungeon.state import Crawl, FigureId, Hero, Plan, Turn, TurnStage

_TOO_LATE: dict[TurnStage, Message] = {
    "move": say("There is no card to draw."),
    "fought": say("You have fought, so you can only search now. A turn runs move, fight, search."),
    "draw": say("You have searched. Draw the card, or end your turn."),
    "strike": say("You have searched. Strike back at the roaming monster, or end your turn."),
}
_DOWN = say("You are down. You can crawl, and then cheer a friend or jeer at a monster.")
_FREE = (actions.Open, actions.Take)  # errands that are not the turn's action


def has_acted(turn: Turn) -> bool:
    return turn.stage == "fought"


def act(context: Context, hero: Hero, action: TurnAction) -> bool:
    """Whether the turn goes on."""
    crawl, turn = context.crawl, context.turn
    if crawl.exploring and hero.is_person and has_acted(turn) and isinstance(action, actions.Errand):
        action = actions.Go((), action)
    if turn.stage == "down":
        return _act_fallen(context, hero, action)
    if not crawl.is_advanced:
        return _go(context, hero, action) if isinstance(action, actions.Go) else _do(context, hero, action)
    had_acted, walked, plan = has_acted(turn), len(turn.entered), crawl.plans.get(hero.id)
    goes_on = _go(context, hero, action) if isinstance(action, actions.Go) else _do(context, hero, action)
    if plan is not None and crawl.plans.get(hero.id) is plan:
        del crawl.plans[hero.id]
    has_walked = len(turn.entered) > walked
    if crawl.exploring and hero.is_person:
        crawl.bots_lead = isinstance(action, actions.EndTurn)
        if not crawl.pressed:
            # The bots get a new turn, and so keep up.
            return goes_on and not (has_walked or has_acted(turn))
    is_spent = has_acted(turn) and (not turn.left or (had_acted and has_walked and not crawl.exploring))
    return goes_on and not (is_spent and not _has_something_free(context, hero))


def _has_something_free(context: Context, hero: Hero) -> bool:
    crawl, ground = context.crawl, context.ground
    return (
        (hero.may_draw and crawl.exploring)
        or any(revealing.why_not_open(crawl, door) is None for door in ground.closed_at.get(hero.square, ()))
        or any(goals.why_not_take(crawl, ground, hero, charge) is None for charge in crawl.charges)
    )


def _do(context: Context, hero: Hero, action: TurnAction) -> bool:
    crawl, ground, turn = context.crawl, context.ground, context.turn

    def only_in(*stages: TurnStage) -> None:
        if not crawl.is_advanced and turn.stage not in stages:
            raise Refused(_TOO_LATE[turn.stage])

    def as_the_action(*stages: TurnStage) -> None:
        only_in(*stages)
        if crawl.is_advanced and has_acted(turn):
            raise Refused(say("You have taken this turn’s action. You can still use your steps."))

    match action:
        case actions.RollMove():
            only_in("move")
            moving.roll(context, hero)
        case actions.Walk(path):
            only_in("move")
            moving.walk(context, hero, path)
        case actions.Open(doorway):
            only_in("move")
            doors = {each.doorway: each for each in ground.closed_at.get(hero.square, ())}
            if (door := doors.get(doorway)) is None:
                raise Refused(say("Stand at a closed door to open it."))
            refuse_if(revealing.why_not_open(crawl, door))
            revealing.open_door(context, hero, door)
        case actions.Attack() | actions.Hurl() | actions.Mend():
            as_the_action("move", "strike")
            _fight(context, hero, action)
            if turn.stage == "strike":
                return False
            turn.stage = "fought"
            if not crawl.is_advanced:
                turn.left = 0
                return _has_more_to_do(crawl, context.ground, context.box, hero)
        case actions.UsePower(path=path):
            as_the_action("move")
            using.check(context, hero, action)
            if path:
                moving.walk(context, hero, path)
            if using.use(context, hero, action):
                turn.stage = "fought"
        case actions.HelpUp(figure):
            refuse_unless(crawl.is_advanced, say("Only under the advanced rules can a hero be helped up."))
            as_the_action()
            refuse_if(fallen.why_not_help(ground, hero, friend := _hero(crawl, figure)))
            fallen.help_up(context, hero, friend)
            turn.stage = "fought"
        case actions.Cheer() | actions.Jeer():
            raise Refused(say("Only a hero who is down does that."))
        case actions.Search() | actions.SearchObject() | actions.Disarm():
            as_the_action("move", "fought")
            refuse_if(searching.why_no_search(crawl, ground, hero))
            goes_on = _search(context, hero, action)
            if not crawl.is_advanced:
                return goes_on
            turn.stage = "fought"
        case actions.Use(square):
            as_the_action("move")
            refuse_if(firing.why_not_use(crawl, ground, hero, square))
            firing.use(context, hero, square)
            turn.stage = "fought"
        case actions.DrawCard():
            only_in("draw")
            if not crawl.is_advanced:
                return _draw(context, hero)
            refuse_unless(hero.may_draw and crawl.exploring, _TOO_LATE["move"])
            hero.may_draw = False
            _draw(context, hero)
        case actions.Take(number):
            refuse_unless(0 <= number < len(crawl.charges), say("There is nothing like that to take."))
            refuse_if(goals.why_not_take(crawl, ground, hero, crawl.charges[number]))
            goals.take(context, hero, crawl.charges[number])
        case actions.Drink(item):
            _drink(context, hero, item)
        case actions.Give(item, other):
            _give(context, hero, item, context.standing_hero(other))
        case actions.EndTurn():
            return False
    return True


def _hero(crawl: Crawl, figure: FigureId) -> Hero:
    refuse_unless(0 <= figure < len(crawl.heroes), say("There is no such figure."))
    return crawl.heroes[figure]


def _act_fallen(context: Context, hero: Hero, action: TurnAction) -> bool:
    match action:
        case actions.Walk(path):
            moving.walk(context, hero, path)
            goes_on = True
        case actions.Go(path, then):
            refuse_if(why_not(context, hero, context.turn, action))
            if path:
                moving.walk(context, hero, path)
            goes_on = then is None or _act_fallen(context, hero, then)
        case actions.Cheer(figure):
            fallen.cheer(context, hero, context.standing_hero(figure))
            goes_on = False
        case actions.Jeer(figure):
            refuse_if(fallen.why_not_jeer(hero, context.monster(figure)))
            fallen.jeer(context, hero, context.monster(figure))
            goes_on = False
        case _:
            refuse_unless(isinstance(action, actions.EndTurn), _DOWN)
            goes_on = False
    context.crawl.plans.pop(hero.id, None)
    return goes_on


def why_not(
    context: Context, hero: Hero, turn: Turn, action: actions.Go | actions.UsePower
) -> Message | None:
    """Whether the walk can be made in that turn, and the deed at its end, which is tried on a copy."""
    crawl, path = context.crawl, action.path
    deed = action.then if isinstance(action, actions.Go) else actions.UsePower(action.power, action.target)
    if path and not crawl.is_advanced and turn.stage != "move":
        return _TOO_LATE[turn.stage]
    if path or deed is None:
        steps = moving.LONGEST_WALK if crawl.exploring else turn.left
        if (reason := moving.why_not_walk(crawl, context.ground, hero, path, steps)) or deed is None:
            return reason
    trial = Context(context.quest_index, deepcopy(crawl), Chance("trial"))
    trial.crawl.turn, stand_in = deepcopy(turn), trial.crawl.heroes[hero.id]
    if crawl.exploring:
        trial.turn.stage = "move"
    if path and isinstance(action, actions.UsePower) and path[-1] in crawl.occupied():
        return say("Use that from a free square.")
    if path:
        moving.place(trial.crawl, stand_in, path)
    try:
        (_act_fallen if turn.stage == "down" else _do)(trial, stand_in, deed)
    except Refused as refusal:
        return refusal.message
    return None


def _go(context: Context, hero: Hero, action: actions.Go) -> bool:
    """D32. While exploring, what does not fit into this turn is lined up for the next."""
    crawl, turn, then = context.crawl, context.turn, action.then
    refuse_if(why_not(context, hero, turn, action))
    now, taken = action.path[: turn.left], crawl.occupied()
    while now and now != action.path and now[-1] in taken:
        now = now[:-1]
    if now and not moving.walk(context, hero, now):
        return True
    firing.settle(context, hero)
    if crawl.plot.parley or crawl.plot.ending or hero.status != "standing":
        return True
    if crawl.exploring and crawl.is_any_awake():
        return True
    # A door is not opened until the bots have had the chance to catch up.
    waits_for_bots = bool(now) and isinstance(then, actions.Open) and not crawl.pressed
    is_too_late = has_acted(turn) and then is not None and not isinstance(then, _FREE)
    if crawl.exploring and (now != action.path or waits_for_bots or is_too_late):
        if now or turn.left < moving.steps_of(crawl, hero) or has_acted(turn):
            crawl.plans[hero.id] = Plan(actions.Go(action.path[len(now) :], then))
        return False
    try:
        return then is None or _do(context, hero, then)
    except Refused as refusal:
        # Something on the way, such as fire, has changed matters.
        context.notify(refusal.message, beat=0, only_to=hero.seat)
        return True


def _has_more_to_do(crawl: Crawl, ground: Ground, box: Box, hero: Hero) -> bool:
    """Spares a tap on "End turn" when nothing else is left."""
    return (
        searching.why_no_search(crawl, ground, hero) is None
        or any(why_not_drink(box, hero, item) is None for item in hero.gear)
        or any(ground.adjacent(hero.square, other.square) for other in crawl.standing())
        or any(goals.why_not_take(crawl, ground, hero, charge) is None for charge in crawl.charges)
    )


def _fight(context: Context, hero: Hero, action: actions.Attack | actions.Hurl | actions.Mend) -> None:
    crawl, ground, turn = context.crawl, context.ground, context.turn
    if turn.stage == "strike" and (isinstance(action, actions.Mend) or action.monster != turn.foe):
        raise Refused(_TOO_LATE["strike"])
    if isinstance(action, actions.Mend):
        patient = context.standing_hero(action.hero)
        refuse_if(fighting.why_not_mend(ground, context.box, hero, patient))
        fighting.mend(context, hero, patient)
        return
    monster, is_flask = context.monster(action.monster), isinstance(action, actions.Hurl)
    blow_at = fighting.flask_blow if is_flask else fighting.hero_blow
    blow = blow_at(crawl, ground, context.box, hero, monster)
    if isinstance(blow, Message):
        raise Refused(blow)
    if is_flask:
        hero.uses -= 1
        context.say("{hero} hurls a fizzing flask!", hero=hero.name, beat=0.8)
        reason = say("Hurl a flask at {monster}", monster=monster.name)
        fighting.hero_attacks(context, hero, fighting.splashed(crawl, ground, monster), blow, reason)
    else:
        fighting.hero_attacks(context, hero, [monster], blow, say("Attack {monster}", monster=monster.name))


def _search(
    context: Context, hero: Hero, action: actions.Search | actions.SearchObject | actions.Disarm
) -> bool:
    crawl, ground = context.crawl, context.ground
    match action:
        case actions.SearchObject(square):
            refuse_if(searching.why_not_search_object(crawl, ground, hero, square))
            searching.in_object(context, hero, square)
        case actions.Disarm(square):
            refuse_if(searching.why_not_disarm(crawl, ground, hero, square))
            searching.disarm(context, hero, square)
        case actions.Search(kind):
            refuse_if(searching.why_not_search_area(crawl, ground, hero, kind))
            if kind == "treasure":
                return not searching.for_treasure(context, hero) and _draw(context, hero)
            has_earned_a_card = searching.for_hidden_things(context, hero, kind)
            if crawl.is_advanced:
                hero.may_draw |= has_earned_a_card
            else:
                context.turn.stage, context.turn.left = "draw", 0
            return has_earned_a_card
    return False


def _draw(context: Context, hero: Hero) -> bool:
    if (roamer := cards.draw(context, hero)) is None or context.crawl.is_advanced:
        return False
    context.turn.stage, context.turn.left, context.turn.foe = "strike", 0, roamer.id
    return True


def why_not_drink(box: Box, hero: Hero, item: str) -> Message | None:
    if item not in hero.gear or box.items[item].slot != "potion":
        return say("You have no such potion.")
    if box.items[item].boost is None and hero.life == hero.sheet.life:
        return say("You are not hurt. Save it for later.")
    return None


def _drink(context: Context, hero: Hero, item: str) -> None:
    refuse_if(why_not_drink(context.box, hero, item))
    potion, turn = context.box.items[item], context.turn
    context.take_gear(hero, item)
    effect = say("That is {boost}.", boost=potion.boost.described()) if potion.boost else None
    context.notify(
        joined([say("{hero} drinks: {potion}.", hero=hero.name, potion=written(potion.name)), effect])
    )
    harm.heal(context, hero, potion.heal)
    if potion.boost and potion.boost.stat == "move" and turn.left and not context.crawl.exploring:
        turn.left = max(0, turn.left + potion.boost.amount)
    elif potion.boost:
        hero.boosts.append(potion.boost)


def _give(context: Context, hero: Hero, item: str, other: Hero) -> None:
    refuse_unless(item in hero.gear, say("You have no such item."))
    if not context.ground.adjacent(hero.square, other.square):
        raise Refused(say("You can only hand things to a hero who is next to you."))
    context.take_gear(hero, item)
    context.set_gear(other, [*other.gear, item])
    name = written(context.box.items[item].name)
    context.say("{hero} hands {friend} an item: {item}.", hero=hero.name, friend=other.name, item=name)
