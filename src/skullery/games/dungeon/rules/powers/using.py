"""D35, D36, D42 to D44. A hero uses a power."""

from skullery.engine import Message, Refused, refuse_if, say, written
from skullery.games.dungeon.actions import UsePower
from skullery.games.dungeon.content.powers import Power
from skullery.games.dungeon.content.squares import Square
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import PowerUsed
from skullery.games.dungeon.rules import fallen, fighting, harm
from skullery.games.dungeon.rules.powers import aiming, floor, pushing, statuses
from skullery.games.dungeon.rules.powers.aiming import Scene, Shot
from skullery.games.dungeon.state import Crawl, Hero, Monster

_SECONDS = 1.3


def why_not_ready(crawl: Crawl, hero: Hero, name: str) -> Message | None:
    if name not in hero.powers:
        return say("You have no such power.")
    if not crawl.is_any_awake():
        return say("Save your powers for a fight.")
    if name not in hero.resting:
        return None
    if rounds := hero.resting[name]:
        return say("That power is back in {rounds, plural, one {# round} other {# rounds}}.", rounds=rounds)
    return say("That power is back when this fight is over.")


def _origin(hero: Hero, action: UsePower) -> Square:
    return action.path[-1] if action.path else hero.square


def check(context: Context, hero: Hero, action: UsePower) -> None:
    """Refuses a power that could not be used from the end of its walk. The walk itself is not checked."""
    refuse_if(why_not_ready(context.crawl, hero, action.power))
    scene, origin = Scene(context.crawl, context.ground, context.box, hero), _origin(hero, action)
    if origin not in context.ground.links or origin in scene.taken:
        raise Refused(say("Use that from a free square."))
    if isinstance(shot := scene.shot(context.box.powers[action.power], origin, action.target), Message):
        raise Refused(shot)


def use(context: Context, hero: Hero, action: UsePower) -> bool:
    """After the walk. False, with nothing spent, if something on the way has spoilt it."""
    power, origin = context.box.powers[action.power], hero.square
    if hero.status != "standing" or origin != _origin(hero, action):
        return False
    scene = Scene(context.crawl, context.ground, context.box, hero)
    if isinstance(shot := scene.shot(power, origin, action.target), Message):
        return False
    blows = [(foe, blow) for foe in shot.foes if (blow := scene.blow(power, foe))]
    text = say("{hero} uses {power}.", hero=hero.name, power=written(power.name))
    squares = list(shot.squares)
    context.events.append(
        PowerUsed(hero.id, action.power, origin, action.target, squares, text=text, beat=_SECONDS)
    )
    moves = _move(context, hero, power, shot)
    stung = (
        fighting.hero_hits(context, hero, blows, say("Use {power}", power=written(power.name)))
        if blows
        else []
    )
    for foe in shot.foes:
        _afflict(context, hero, power, shot, foe)
    if power.lays:
        floor.lay(context, power.lays, aiming.covered(power, shot, scene.taken), hero)
    for friend in shot.friends:
        _help(context, hero, power, friend)
    for figure, path in moves:
        if figure.life:
            pushing.land(context, figure, path, hero)
    for foe in stung:
        if foe.life:
            fighting.blink(context, foe)
    if statuses.can_walk(hero):
        context.turn.left += power.steps
    if not (power.again and any(foe.life == 0 for foe in shot.foes)):
        hero.resting = {**hero.resting, action.power: power.rest}
    return True


def _move(
    context: Context, hero: Hero, power: Power, shot: Shot
) -> list[tuple[Hero | Monster, tuple[Square, ...]]]:
    """Who has moved, and over what. They meet the floor last, so that a trap cannot undo the blow."""
    origin = hero.square
    if shot.end == origin:
        return []
    moves: list[tuple[Hero | Monster, tuple[Square, ...]]] = [(hero, (shot.end,))]
    if power.move == "charge":
        step = pushing.away(origin, shot.end)
        moves = [(hero, tuple(range(origin + step, shot.end + step, step)))]
    if shot.swapped:
        moves.append((shot.swapped, (origin,)))
    for figure, path in moves:
        pushing.place(context, figure, path, "pushed" if power.move == "charge" else "leapt")
    return moves


def _afflict(context: Context, hero: Hero, power: Power, shot: Shot, foe: Monster) -> None:
    foe.awake = True
    if not fighting.wound(context, foe, power.wound, by=hero):
        return
    if power.push:
        pushing.push(context, foe, aiming.push_step(shot, foe.square), power.push, hero)
    elif power.pull:
        pushing.pull(context, foe, shot.centre, power.pull, hero)
    for status, amount in power.inflicts.items() if foe.life else ():
        statuses.give(context, foe, status, hero.id if status == "taunted" else amount)


def _help(context: Context, hero: Hero, power: Power, friend: Hero) -> None:
    if friend.status == "fallen" and power.raises:
        text = say("{hero} is back on their feet.", hero=friend.name)
        fallen.get_up(context, friend, min(friend.sheet.life, max(1, power.heal)), text)
    elif friend.status == "standing":
        harm.heal(context, friend, power.heal)
    if friend.status != "standing":
        return
    for status, amount in power.grants.items():
        statuses.give(context, friend, status, amount)
    if power.refreshes and friend.resting:
        friend.resting = {}
        context.say("{hero} has every power back.", hero=friend.name, beat=0.7)
