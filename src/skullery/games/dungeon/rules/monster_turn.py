"""D1. After the last hero, each awake monster moves and then attacks once."""

from skullery.engine import Message, Refused, Seat, refuse_if, refuse_unless, say, written
from skullery.engine.words import capital, with_article
from skullery.games.dungeon import actions
from skullery.games.dungeon.actions import MonsterAction
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.squares import START, Square
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.rules import fighting, monster_attack, monster_choices, moving
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.rules.intents import planning, playing, repertoire
from skullery.games.dungeon.rules.powers import floor, statuses
from skullery.games.dungeon.state import Crawl, Hero, Monster

SUMMONS_EVERY = 2  # rounds
MOST_MINIONS = 2
MOST_PURSUERS = 4


def start_round(context: Context) -> None:
    """Tricks and pursuit, before the monsters act. A newcomer waits for the next round."""
    crawl = context.crawl
    for monster in [each for each in crawl.monsters if each.awake]:
        kind = context.box.monsters[monster.kind]
        if kind.trick == "regenerate":
            monster_attack.recover(context, monster, 1)
        elif kind.trick == "summon" and kind.minion and crawl.round % SUMMONS_EVERY == 0:
            name = with_article(context.box.monsters[kind.minion].name)
            text = say("{monster} calls up {minion}!", monster=monster.name, minion=name)
            _call(context, kind.minion, monster.square, MOST_MINIONS, text)
    pursuit = context.quest.pursuit
    since = 0 if context.quest.goal.kind == "escape" else crawl.alarm_round
    if pursuit and since is not None and crawl.round > since and (crawl.round - since) % pursuit.every == 0:
        name = with_article(context.box.monsters[pursuit.monster].name)
        text = written(pursuit.text.strip()) or say("{monster} is on your trail!", monster=name)
        _call(context, pursuit.monster, START, MOST_PURSUERS, text)
    if crawl.waiting:
        planning.settle(context, may_choose=True)  # for any that woke at the last moment


def _call(context: Context, kind: str, near: Square, most: int, text: Message) -> None:
    crawl = context.crawl
    square = context.ground.free_near(near, crawl.occupied())
    if square is not None and sum(each.called and each.kind == kind for each in crawl.monsters) < most:
        monster = context.new_monster(kind, square)
        monster.called = True
        context.introduce(monster, text)


def steps_left(crawl: Crawl, box: Box, monster: Monster) -> int:
    return 0 if monster.collapsed else repertoire.steps_of(crawl, box, monster)


def reach(crawl: Crawl, ground: Ground, box: Box, monster: Monster) -> dict[Square, Square]:
    return ground.spread(monster.square, steps_left(crawl, box, monster), crawl.occupied())


def targets(crawl: Crawl, ground: Ground, box: Box, monster: Monster) -> list[tuple[Hero, fighting.Blow]]:
    if monster.collapsed or not statuses.can_act(monster):
        return []
    blows = ((hero, fighting.monster_blow(crawl, ground, box, monster, hero)) for hero in crawl.standing())
    return [(hero, blow) for hero, blow in blows if isinstance(blow, fighting.Blow)]


def act(context: Context, action: MonsterAction) -> None:
    crawl = context.crawl
    if action.monster is None:
        _play_them_all(context)
        return
    monster = context.monster(action.monster)
    if monster.id not in crawl.waiting:
        refuse_unless(monster.awake, say("{monster} is asleep.", monster=monster.name))
        refuse_if(say("{monster} has had its turn.", monster=monster.name))
    match action:
        case actions.Automate():
            _play(context, monster, crawl.gm if crawl.gm_is_person else None)
        case actions.MoveMonster(path=path):
            refuse_if(_why_not_move(context, monster, path))
            path = floor.cut_short(crawl, monster, path)
            is_up = playing.walk(context, monster, path, say("{monster} moves.", monster=monster.name))
            crawl.moved.append(monster.id)
            if is_up and (crawl.is_advanced or targets(crawl, context.ground, context.box, monster)):
                return
        case actions.Strike(hero=figure):
            hero = context.standing_hero(figure)
            can_strike = statuses.can_act(monster) and not monster.collapsed
            refuse_unless(can_strike, say("{monster} is in no state to attack.", monster=monster.name))
            blow = fighting.monster_blow(crawl, context.ground, context.box, monster, hero)
            if isinstance(blow, Message):
                raise Refused(capital(blow))
            monster_attack.monster_attacks(context, monster, hero, blow, crawl.gm)
        case actions.Rest():
            context.say("{monster} bides its time.", monster=monster.name, beat=0.4)
    if monster.id in crawl.waiting:  # or else it has been slain in its own turn
        crawl.waiting.remove(monster.id)


def _play_them_all(context: Context) -> None:
    crawl = context.crawl
    while crawl.waiting and crawl.standing() and crawl.held is None:
        _play(context, context.monster(crawl.waiting.pop(0)), None)
    if crawl.held:
        crawl.held.others_follow = True


def proceed(context: Context) -> None:
    if (held := context.crawl.held) is None:
        raise Refused(say("No attack is waiting."))
    if held.stroke:
        context.crawl.held = None
        playing.finish(context, context.monster(held.monster), held.stroke, held.dice or [], None)
    else:
        monster_attack.finish_attack(context, held)
    if held.others_follow:
        _play_them_all(context)


def drop_stale_attack(context: Context) -> None:
    """The game master may have removed either side of a held attack."""
    crawl = context.crawl
    if held := crawl.held:
        are_there = crawl.monster(held.monster) and crawl.heroes[held.hero].status == "standing"
        if not (are_there and (held.stroke or monster_attack.held_blow(context, held))):
            crawl.held = None


def _why_not_move(context: Context, monster: Monster, path: tuple[Square, ...]) -> Message | None:
    steps = steps_left(context.crawl, context.box, monster)
    if not path:
        return say("Pick a square to go to.")
    if not steps and monster.id not in context.crawl.moved:
        return say("{monster} cannot walk just now.", monster=monster.name)
    if not steps:
        return say("{monster} has already moved.", monster=monster.name)
    if len(path) > steps:
        return say(
            "{monster} moves at most {steps, plural, one {# square} other {# squares}}.",
            monster=monster.name,
            steps=steps,
        )
    ground, taken, here = context.ground, context.crawl.occupied(), monster.square
    for there in path:
        if reason := moving.why_not_step(ground, here, there):
            return reason
        if there in taken:
            return say("A monster passes no figure, and enters no square twice.")
        taken.add(here := there)
    return None


def _play(context: Context, monster: Monster, roller: Seat | None) -> None:
    if context.crawl.is_advanced:
        playing.play(context, monster, roller)
    else:
        _follow_habit(context, monster)


def _follow_habit(context: Context, monster: Monster) -> None:
    crawl, ground, box = context.crawl, context.ground, context.box
    steps = steps_left(crawl, box, monster)
    plan = monster_choices.plan(crawl, ground, box.monsters[monster.kind], monster, steps)
    monster.has_fled |= plan.flees
    reason = capital(plan.reason)
    if plan.path:
        playing.walk(context, monster, plan.path, reason)
    else:
        context.notify(reason, beat=0.7 if plan.target else 0.3)
    if plan.target:
        blow = fighting.monster_blow(crawl, ground, box, monster, plan.target)
        assert isinstance(blow, fighting.Blow), blow
        monster_attack.monster_attacks(context, monster, plan.target, blow, None)
