"""D30, D31. Turns that are settled ahead: one lined up in a fight, or the rest of a long walk."""

from msgspec.structs import replace

from skullery.engine import Message, Refused, joined, refuse_if, say
from skullery.games.dungeon import actions
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.rules import hero_turn, moving, rounds
from skullery.games.dungeon.rules.board import path_to
from skullery.games.dungeon.state import Crawl, Hero, Plan

_ROLL_DICE = (actions.Attack, actions.Hurl, actions.Search, actions.Disarm)


def why_not(crawl: Crawl, hero: Hero) -> Message | None:
    if not crawl.is_advanced:
        return say("Turns are lined up only under the advanced rules.")
    if crawl.stage == "shop" or hero.status == "escaped":
        return say("You have no turn to come.")
    return None


def as_plan(action: actions.TurnAction) -> actions.Go | actions.UsePower | None:
    if isinstance(action, actions.Go | actions.UsePower):
        return action
    if isinstance(action, actions.Walk):
        return actions.Go(action.path)
    return actions.Go((), action) if isinstance(action, actions.Errand) else None


def line_up(context: Context, hero: Hero, action: actions.TurnAction | None, ends: bool = False) -> None:
    """The news is private, so that undo passes over it. The view shows the plan to everyone."""
    crawl = context.crawl
    refuse_if(why_not(crawl, hero))
    if action is None:
        crawl.plans.pop(hero.id, None)
        context.notify(say("You have nothing lined up."), beat=0, only_to=hero.seat)
        return
    if (planned := as_plan(action)) is None:
        raise Refused(say("That cannot be lined up. Do it in your turn."))
    refuse_if(
        hero_turn.why_not(context, hero, crawl.turn_of(hero) or rounds.whole_turn(crawl, hero), planned)
    )
    swaps = bool(planned.path) and planned.path[-1] in crawl.occupied()
    crawl.plans[hero.id] = Plan(planned, ends, swaps)
    if not crawl.turn_of(hero):
        context.notify(say("Your next turn is lined up."), beat=0, only_to=hero.seat)


def next_due(crawl: Crawl) -> Hero | None:
    """While exploring, the bots go first, so that they keep up."""
    if not crawl.plans or crawl.held or crawl.plot.parley:
        return None
    heroes = [crawl.heroes[turn.hero] for turn in crawl.open_turns()]
    if not all(hero.is_person for hero in heroes):
        return None
    return next(
        (hero for hero in heroes if hero.id in crawl.plans and not crawl.plans[hero.id].is_held), None
    )


def play(context: Context, hero: Hero, is_own_action: bool) -> bool:
    """Whether the hero's turn goes on."""
    crawl, turn = context.crawl, context.crawl.turn_of(hero)
    assert turn is not None
    rounds.put_first(crawl, turn)
    plan = crawl.plans.pop(hero.id)
    action = _rerouted(context, hero, plan)
    reason = action if isinstance(action, Message) else hero_turn.why_not(context, hero, turn, action)
    if reason is not None or isinstance(action, Message):
        text = joined([say("What you lined up no longer works."), reason and reason.capitalised()])
        context.notify(text, beat=0, only_to=hero.seat)
        turn.setback = text
        return True
    rolls = isinstance(action, actions.UsePower) or isinstance(action.then, _ROLL_DICE)
    if crawl.options.real_dice and rolls and not is_own_action:
        # Asking for dice now would hide what led up to them, so it waits for a tap.
        crawl.plans[hero.id] = replace(plan, action=action, is_held=True)
        return True
    told = len(context.events)
    if not hero_turn.act(context, hero, action):
        return False
    # A turn that is cut short, or that finds something, is handed back.
    is_as_planned = hero_turn.has_acted(turn) and not any(event.reveals for event in context.events[told:])
    return not (plan.ends and is_as_planned)


def _rerouted(context: Context, hero: Hero, plan: Plan) -> actions.Go | actions.UsePower | Message:
    """To the same square, since figures have moved meanwhile."""
    crawl, action = context.crawl, plan.action
    if not action.path:
        return action
    end, reach = action.path[-1], moving.reach_of(crawl, context.ground, context.turn)
    is_taken = end != hero.square and end in crawl.occupied() and not (plan.swaps or crawl.exploring)
    if is_taken or end not in reach:
        return say("You cannot get to that square now.")
    return replace(action, path=path_to(end, reach))
