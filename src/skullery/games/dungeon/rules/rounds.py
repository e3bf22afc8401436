"""D1, D28 to D30. Whose turn it is: one hero after another, or all at once while no monster is awake."""

from skullery.engine import say
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import TurnBegan
from skullery.games.dungeon.rules import fallen, hero_stats, monster_turn, moving, revealing
from skullery.games.dungeon.rules.triggers import firing
from skullery.games.dungeon.state import DEEP, Crawl, FigureId, Hero, Turn, TurnStage


def begin(context: Context) -> None:
    crawl = context.crawl
    crawl.round += 1
    crawl.stage, crawl.moved = "heroes", []
    crawl.due = [hero.id for hero in crawl.heroes] if crawl.is_advanced else []
    _open(crawl, [])


def hand_on(context: Context, turn_goes_on: bool) -> bool:
    """After each action in the heroes' part of a round. False once that part is over."""
    crawl, turn = context.crawl, context.crawl.turn
    if turn and crawl.heroes[turn.hero].status != ("fallen" if turn.stage == "down" else "standing"):
        turn_goes_on = False
    if turn is None or not turn_goes_on:
        _look_round(context)
    if not crawl.is_advanced:
        first = turn.hero + 1 if turn else 0
        return (turn is not None and turn_goes_on) or _next_in_order(context, first)
    if not crawl.is_any_awake():
        return _explore(context, turn_goes_on)
    if crawl.exploring:
        _take_up_arms(context)
    elif turn and turn_goes_on:
        return True
    return _next_in_the_fight(context)


def to_the_monsters(context: Context) -> None:
    crawl = context.crawl
    _open(crawl, [])
    crawl.waiting = [monster.id for monster in crawl.monsters if monster.awake and not monster.seeking]
    if crawl.waiting:
        crawl.stage = "monsters"
        context.events.append(TurnBegan(None, text=say("The monsters’ turn."), beat=0.5))
    monster_turn.start_round(context)


def put_first(crawl: Crawl, turn: Turn) -> None:
    """The rules act on `crawl.turn`."""
    if crawl.turn is not turn:
        _open(crawl, [turn, *(each for each in crawl.open_turns() if each is not turn)])


def _open(crawl: Crawl, turns: list[Turn]) -> None:
    crawl.turn, crawl.other_turns = turns[0] if turns else None, turns[1:]


def _look_round(context: Context) -> None:
    """A line can open without a step: a door swings, or a figure that was in the way is gone."""
    if not all(monster.awake for monster in context.crawl.monsters):
        for hero in context.crawl.standing():
            revealing.wake_those_in_sight(context, hero.square)


def _announce(context: Context, hero: Hero) -> None:
    context.events.append(TurnBegan(hero.id, text=say("{hero}’s turn.", hero=hero.name), beat=0.3))


def _next_in_order(context: Context, first: FigureId) -> bool:
    crawl = context.crawl
    for hero in crawl.heroes[first:]:
        if hero.status == "standing":
            crawl.turn, crawl.turns = Turn(hero.id, [hero.square]), crawl.turns + 1
            _announce(context, hero)
            return True
    return False


def whole_turn(crawl: Crawl, hero: Hero) -> Turn:
    """D25. The turn that the hero would begin now."""
    stage: TurnStage = "down" if hero.status == "fallen" else "move"
    return Turn(hero.id, [hero.square], stage, left=moving.steps_of(crawl, hero), number=crawl.turns + 1)


def _start(crawl: Crawl, hero: Hero) -> Turn:
    turn, crawl.turns = whole_turn(crawl, hero), crawl.turns + 1
    return turn


def _next_in_the_fight(context: Context) -> bool:
    crawl = context.crawl
    while crawl.due:
        hero = crawl.heroes[crawl.due.pop(0)]
        if hero.status != "escaped":
            _announce(context, hero)
            fallen.begin_turn(context, hero)
            _open(crawl, [_start(crawl, hero)])
            hero_stats.spend_boosts(hero, "move")
            return True
    return False


def _take_up_arms(context: Context) -> None:
    """D29. Everybody gets a whole turn, so it does not matter who was quick."""
    crawl = context.crawl
    first, count = crawl.turn.hero if crawl.turn else 0, len(crawl.heroes)
    crawl.due = [(first + place) % count for place in range(count)]
    crawl.exploring, crawl.bots_lead, crawl.plans = False, False, {}
    crawl.lap = []
    context.say("To arms! Every hero has a turn before the monsters do.", beat=0.5)


def _explore(context: Context, turn_goes_on: bool) -> bool:
    crawl = context.crawl
    actor = crawl.heroes[crawl.turn.hero] if crawl.turn else None
    was_free, was_exploring = crawl.exploring and not crawl.pressed, crawl.exploring
    crawl.pressed = is_pressed(context)
    if was_free and crawl.pressed and actor and actor.is_person and actor.id not in crawl.plans:
        turn_goes_on |= context.turn.left > 0  # whoever starts a countdown keeps the rest of their turn
    turns = crawl.open_turns()[0 if turn_goes_on else 1 :]
    if not was_exploring:
        crawl.exploring, crawl.plans = True, {}
        if len(crawl.heroes) > 1:
            context.say("No monster is awake, so you all move at once.", beat=0)
    for hero in crawl.heroes:
        if hero.status == "fallen":
            fallen.get_up_alone(context, hero)
    if not crawl.pressed and actor and actor.is_person and not turn_goes_on and was_exploring:
        crawl.free_rounds += 1
        crawl.lap = [actor.id] if actor.id in crawl.lap else [*crawl.lap, actor.id]
        return False
    turns = [turn for turn in turns if crawl.heroes[turn.hero].status == "standing" and turn.stage != "down"]
    if not (crawl.pressed or was_exploring):
        turns = [turn for turn in turns if not crawl.heroes[turn.hero].is_person]
    busy = {turn.hero for turn in turns}
    for hero in crawl.standing():
        if hero.id not in busy and (hero.id in crawl.due or (hero.is_person and not crawl.pressed)):
            turns.append(_start(crawl, hero))
    crawl.due = []
    _open(crawl, turns)
    if not turns:
        crawl.lap = []
    return bool(turns)


def is_pressed(context: Context) -> bool:
    """D30. Whether rounds are seen to count against the party, so that each must wait for everyone."""
    crawl, quest = context.crawl, context.quest
    is_pursued = quest.pursuit is not None and (quest.goal.kind == "escape" or crawl.alarm_round is not None)
    if is_pursued or not quest.triggers:
        return is_pursued
    if any(cue.countdown for cue in firing.armed(context.script.clocks, crawl, firing.flags_of(crawl))):
        return True
    water = crawl.plot.water
    return bool(water) and DEEP in (water.get(context.ground.area_at[h.square].id) for h in crawl.standing())
