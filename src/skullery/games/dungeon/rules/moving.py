"""D3, D4, D6, D25, D26. A hero's move."""

from skullery.engine import Message, Refused, refuse_if, say
from skullery.games.dungeon.content.squares import STEPS, Square, direction_name
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import Rolled, Walked
from skullery.games.dungeon.rules import goals, harm, hero_stats, revealing
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.rules.odds import MOVE_DIE
from skullery.games.dungeon.rules.powers import floor, statuses
from skullery.games.dungeon.rules.triggers import firing
from skullery.games.dungeon.state import Crawl, Hero, Turn

SECONDS_A_STEP = 0.16
STEPS_A_TURN = 5  # under the advanced rules, before the sheet's bonus
EXPLORING = 2  # times as many
CRAWLING = 2  # steps
LONGEST_WALK = 200
_LONGEST_SECONDS = 1.6  # of a walk under the advanced rules


def usual_steps(hero: Hero) -> int:
    return max(1, STEPS_A_TURN + hero.sheet.move_bonus)


def steps_of(crawl: Crawl, hero: Hero) -> int:
    if hero.status == "fallen":
        return CRAWLING
    steps = usual_steps(hero)
    if crawl.exploring:
        return EXPLORING * steps
    return max(1, steps + hero_stats.boosted(hero, "move")) if statuses.can_walk(hero) else 0


def roll(context: Context, hero: Hero) -> None:
    turn = context.turn
    if context.crawl.is_advanced:
        raise Refused(say("Under the advanced rules, nobody rolls to move."))
    if turn.roll is not None:
        raise Refused(say("You have already rolled for this move."))
    bonus = hero.sheet.move_bonus + hero_stats.boosted(hero, "move")
    reason = say("Roll to move")
    turn.dice = context.chance.roll(f"move {hero.id}", MOVE_DIE, hero.sheet.move_dice, hero.seat, reason)
    hero_stats.spend_boosts(hero, "move")
    turn.roll = turn.left = max(1, sum(turn.dice) + bonus)
    added = f" {'+' if bonus > 0 else '−'} {abs(bonus)}" if bonus else ""
    rolled = f"{sum(turn.dice)}{added}"
    text = say("{hero} rolls {roll}, and may move {squares}.", hero=hero.name, roll=rolled, squares=turn.roll)
    context.events.append(Rolled(hero.id, turn.dice, bonus, turn.roll, text=text, beat=0.9))


def bars_the_way(ground: Ground, other: Hero) -> bool:
    return other.square in ground.door_squares or (other.is_person and not other.lets_pass)


def why_not_pass(ground: Ground, other: Hero) -> Message | None:
    if not bars_the_way(ground, other):
        return None
    if other.square in ground.door_squares:
        return say("{friend} is standing in the doorway, and nobody can pass there.", friend=other.name)
    return say("{friend} is not letting anyone pass.", friend=other.name)


def reach_of(crawl: Crawl, ground: Ground, turn: Turn) -> dict[Square, Square]:
    """The squares that the rest of the move can enter, each with the one before it, round known dangers.

    While exploring, the move may go on for as many turns as it takes.
    """
    hero = crawl.heroes[turn.hero]
    blocked, stops = {monster.square for monster in crawl.monsters}, {trap.square for trap in crawl.traps}
    if crawl.is_advanced:
        stops |= floor.hazards(crawl, hero)
    else:
        blocked.update(turn.entered, (each.square for each in crawl.standing() if bars_the_way(ground, each)))
    return ground.spread(hero.square, LONGEST_WALK if crawl.exploring else turn.left, blocked, stops)


def may_swap(crawl: Crawl, hero: Hero, friend: Hero) -> bool:
    return crawl.is_advanced and hero.status == "standing" and statuses.can_walk(friend)


def ends_in(crawl: Crawl, hero: Hero, reach: dict[Square, Square]) -> list[Square]:
    """Where the move may stop."""
    taken = {each.square for each in crawl.standing() if not may_swap(crawl, hero, each)}
    return [square for square in reach if square not in taken and square != hero.square]


def why_not_step(ground: Ground, here: Square, there: Square) -> Message | None:
    if there in ground.links[here]:
        return None
    if there - here not in STEPS:
        return say("Each step goes to the next square in a row or column.")
    if not ground.adjacent(here, there):
        return say("That door is closed.")
    if there in ground.fixture_at:
        return say("There is furniture in the way.")
    return say("There is a wall in the way.")


def why_not_walk(
    crawl: Crawl, ground: Ground, hero: Hero, path: tuple[Square, ...], steps: int
) -> Message | None:
    turn = crawl.turn
    if not crawl.is_advanced and (turn is None or turn.roll is None):
        return say("Roll before you move.")
    if not path:
        return say("Pick a square to go to.")
    if len(path) > steps:
        return say(
            "That is {count, plural, one {# square} other {# squares}}, and you have {left} left.",
            count=len(path),
            left=steps,
        )
    monsters = {monster.square: monster for monster in crawl.monsters}
    others = {other.square: other for other in crawl.standing()}
    entered, here = set(turn.entered if turn and not crawl.is_advanced else [hero.square]), hero.square
    for there in path:
        if there not in ground.links[here]:
            return why_not_step(ground, here, there)
        if there in entered and crawl.is_advanced:
            return say("One walk cannot cross itself.")
        if there in entered:
            return say("No square can be entered twice in one turn.")
        if there in monsters:
            return say("{monster} is in the way.", monster=monsters[there].name)
        if there in others and not crawl.is_advanced and (reason := why_not_pass(ground, others[there])):
            return reason
        entered.add(here := there)
    if here in others and not may_swap(crawl, hero, others[here]):
        return say("{friend} is already on that square.", friend=others[here].name)
    return None


def walk(context: Context, hero: Hero, path: tuple[Square, ...]) -> bool:
    """Whether the hero got to its end, with nothing sprung or woken on the way."""
    crawl, turn, trap_at = context.crawl, context.turn, context.quest_index.trap_at
    refuse_if(why_not_walk(crawl, context.ground, hero, path, turn.left))
    start, end, taken, trap, first = hero.square, path[-1], crawl.occupied(), None, len(context.events)
    if hero.status == "fallen":
        hero.square, turn.left = end, turn.left - len(path)
        text = say("{hero} crawls {direction}.", hero=hero.name, direction=direction_name(start, end))
        context.events.append(Walked(hero.id, [start, *path], text=text, beat=0.6))
        return True
    hero.may_draw &= not crawl.exploring
    path, is_roused = floor.cut_short(crawl, hero, firing.cut_short(context, path, start)), False
    area_at = context.ground.area_at
    for steps, square in enumerate(path, 1):
        hero.square = square
        if (area := area_at[square].id) not in crawl.heard:
            revealing.read_aloud(context, area)
        if crawl.monsters:
            revealing.wake_those_in_sight(context, square)
            is_roused = crawl.exploring and crawl.is_any_awake()
        # A game master can revive a hero on a live trap, and a move must not end on that hero.
        if square in trap_at and square not in crawl.gone_traps and square not in taken:
            trap = trap_at[square]
        if trap or (is_roused and square not in taken):
            path = path[:steps]
            break
    walked = _walked(context, hero, [start, *path])
    swap = _make_way(crawl, hero, walked, taken)
    context.events[first:first] = [swap, walked] if swap else [walked]
    turn.entered += path
    turn.left = 0 if trap else turn.left - len(path)
    if trap:
        harm.spring(context, hero, trap)
    if swap:
        floor.enter(context, crawl.heroes[swap.figure], swap.path[-1:])
    if hero.status == "standing" and floor.enter(context, hero, path) and not trap:
        goals.arrive(context, hero)
    if not statuses.can_walk(hero):
        turn.left = 0
    return hero.square == end and hero.status == "standing" and not (trap or is_roused)


def place(crawl: Crawl, hero: Hero, path: tuple[Square, ...]) -> None:
    """Only where the walk would leave the figures, for trying things out on a copy."""
    walked, taken = Walked(hero.id, [hero.square, *path]), crawl.occupied()
    hero.square = path[-1]
    if hero.status == "standing":
        _make_way(crawl, hero, walked, taken)


def _walked(context: Context, hero: Hero, path: list[Square]) -> Walked:
    text = say(
        "{hero} goes {count, plural, one {# square} other {# squares}} "
        "{end, select, door {{direction}, to a door} other {{direction}}}.",
        hero=hero.name,
        count=len(path) - 1,
        direction=direction_name(path[0], path[-1]),
        end="door" if path[-1] in context.ground.closed_at else "floor",
    )
    beat = round((len(path) - 1) * SECONDS_A_STEP, 2)
    return Walked(
        hero.id, path, text=text, beat=min(beat, _LONGEST_SECONDS) if context.crawl.is_advanced else beat
    )


def _make_way(crawl: Crawl, hero: Hero, walked: Walked, taken: set[Square]) -> Walked | None:
    """D26. A friend on the walk's last square goes back along it, to the first square that is free."""
    friend = next(
        (each for each in crawl.standing() if each is not hero and each.square == hero.square), None
    )
    if friend is None:
        return None
    back = walked.path[::-1]
    free = next(place for place, square in enumerate(back) if square not in taken or square == back[-1])
    friend.square, walked.alongside = back[free], {friend.id: back[: free + 1]}
    text = say("{hero} swaps places with {friend}.", hero=hero.name, friend=friend.name)
    return Walked(friend.id, back[: free + 1], text=text)
