"""D46 to D48. A monster keeps its word."""

from skullery.engine import NOTHING, Message, Seat, capital, say, written
from skullery.games.dungeon.content.squares import Square, apart
from skullery.games.dungeon.content.tactics import PLAIN, Move
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import Acted, Swung, Walked
from skullery.games.dungeon.rules import fighting, harm, monster_attack, moving
from skullery.games.dungeon.rules.intents import repertoire, traits
from skullery.games.dungeon.rules.intents.forecast import Course, Field, Path
from skullery.games.dungeon.rules.odds import SKULL
from skullery.games.dungeon.rules.powers import floor, pushing, statuses
from skullery.games.dungeon.state import Face, HeldAttack, Hero, Monster, Stroke


def play(context: Context, monster: Monster, roller: Seat | None) -> None:
    """The `roller` is the game master, if that is a person who throws for the monster."""
    intent, monster.intent = monster.intent, None
    if intent is None:
        return
    word = intent.word
    course = _field(context).course(monster, word)
    if course is None:
        if statuses.can_act(monster) and repertoire.move_of(context.box, monster, word.move).falters:
            context.say("{monster} is hit too hard to go through with it.", monster=monster.name)
            repertoire.go_past(context.box, monster, word.move)
        else:
            context.say("{monster} can do nothing.", monster=monster.name, beat=0.5)
        return
    if course.is_made:
        repertoire.go_past(context.box, monster, course.name)
    if course.name == PLAIN or not course.is_made:
        _attack(context, monster, course, roller)
    elif walk(
        context, monster, course.walk, _going(monster, course), course.move.leaps and bool(course.target)
    ):
        victims = tuple(each.id for each in (*course.victims, *course.friends))
        stroke = Stroke(
            course.name, victims, course.squares, word.step, course.steps, word.prey, course.crashes
        )
        _begin(context, monster, course, stroke, roller)


def _field(context: Context) -> Field:
    return Field(context.crawl, context.ground, context.box)


def _going(monster: Monster, course: Course) -> Message:
    if course.target:
        return say("{monster} goes for {hero}.", monster=monster.name, hero=course.target.name)
    if course.is_made:
        return say("{monster} gets into place.", monster=monster.name)
    return say("{monster} comes closer, but can reach nobody.", monster=monster.name)


def walk(context: Context, monster: Monster, path: Path, text: Message, leaps: bool = False) -> bool:
    """Whether it is still on its feet."""
    if not path:
        return True
    was_collapsed = monster.collapsed
    if leaps:
        pushing.place(context, monster, path := path[-1:], "leapt", text)
    else:
        beat = round(0.5 + len(path) * moving.SECONDS_A_STEP, 2)
        context.events.append(Walked(monster.id, [monster.square, *path], text=capital(text), beat=beat))
        monster.square = path[-1]
    return floor.enter(context, monster, path) and monster.collapsed == was_collapsed


def _attack(context: Context, monster: Monster, course: Course, roller: Seat | None) -> None:
    if not (course.walk or course.is_made):
        context.say("{monster} can reach nobody.", monster=monster.name, beat=0.3)
    is_up = walk(
        context, monster, course.walk, _going(monster, course), course.move.leaps and bool(course.target)
    )
    if is_up and course.is_made and course.target:
        blow = fighting.monster_blow(context.crawl, context.ground, context.box, monster, course.target)
        assert isinstance(blow, fighting.Blow), blow
        monster_attack.monster_attacks(context, monster, course.target, blow, roller)


def _begin(context: Context, monster: Monster, course: Course, stroke: Stroke, roller: Seat | None) -> None:
    crawl, move = context.crawl, course.move
    text = capital(_announcement(monster, move.name))
    context.events.append(Acted(monster.id, course.name, list(course.squares), text=text, beat=1.4))
    if not walk(context, monster, course.rush, NOTHING, move.leaps):
        return
    dice: list[Face] = []
    if course.dice and course.victims:
        dice = fighting.throw(context, "monster attack", course.dice, roller, text)
        statuses.spend(context, monster, "bold")
    elif course.squares and not (course.victims or move.lays or course.crashes):
        context.say("It hits nobody.", beat=0.5)
    person = next((each for each in course.victims if isinstance(each, Hero) and each.is_person), None)
    if crawl.options.real_dice and roller is None and person and SKULL in dice and not move.pierces:
        crawl.held = HeldAttack(monster.id, person.id, dice, stroke=stroke)
        text = monster_attack.swing_text(monster, person, dice)
        far = _is_far(context, monster, move, person)
        context.events.append(Swung(monster.id, person.id, far, dice, dice.count(SKULL), text=text, beat=1.6))
    else:
        finish(context, monster, stroke, dice, roller)


def finish(context: Context, monster: Monster, stroke: Stroke, dice: list[Face], roller: Seat | None) -> None:
    """The rest of a move, once its dice are thrown."""
    move = repertoire.move_of(context.box, monster, stroke.move)
    reached = [each for each in fighting.figures(context.crawl) if each.id in stroke.figures]
    if move.aim == "friends":
        for friend in (each for each in reached if isinstance(each, Monster)):
            traits.heal(context, friend, move.heal)
            traits.grant(context, friend, move.grants)
    else:
        _hit(context, monster, move, stroke, reached, dice)
    if move.lays:
        floor.lay(context, move.lays, [square for square in stroke.squares if square != monster.square])
    if stroke.crashes:
        fighting.wound(
            context, monster, pushing.BUMP, say("{name} crashes into the wall.", name=monster.name)
        )
    if move.explodes:
        fighting.wound(context, monster, statuses.toughness(monster))
    if not monster.life or (monster.collapsed and move.when != "collapsed"):
        return
    if move.aim == "self":
        monster.collapsed = False
        traits.heal(context, monster, move.heal)
        traits.bring_company(context, monster, move)
    traits.grant(context, monster, move.gains)
    field = _field(context)
    del field.at[monster.square]
    if move.strikes and field.heroes:
        course = field.plain(monster, monster.square, stroke.steps * statuses.can_walk(monster), stroke.prey)
        if course.walk or course.is_made:
            _attack(context, monster, course, roller)
        return
    if move.when == "laden":
        monster.loot = None
        context.say("What {monster} took is gone for good.", monster=monster.name)
    away = field.retreat(monster, monster.square, move)
    walk(context, monster, away, say("{monster} makes off.", monster=monster.name), move.leaps)


def _is_far(context: Context, monster: Monster, move: Move, victim: Hero | Monster) -> bool:
    is_thrown = move.aim in ("far", "line", "spot") and not (move.dashes or move.leaps)
    return is_thrown and not context.ground.adjacent(monster.square, victim.square)


def _hit(
    context: Context,
    monster: Monster,
    move: Move,
    stroke: Stroke,
    victims: list[Hero | Monster],
    dice: list[Face],
) -> None:
    """One roll, against which each defends. All else happens whatever the dice say, but to one who dodges."""
    origin: Square = monster.square
    victims.sort(key=lambda each: apart(origin, each.square), reverse=bool(move.push))
    struck = [each for each in victims if not (dice and "nimble" in each.statuses)]
    prickly = [each for each in victims if dice and isinstance(each, Hero) and "prickly" in each.statuses]
    prickly = [each for each in prickly if context.ground.adjacent(origin, each.square)]
    for victim in victims if dice else ():
        _wound(context, monster, move, victim, dice)
    for victim in struck:
        if victim.life and move.push:
            pushing.push(context, victim, stroke.step or pushing.away(origin, victim.square), move.push)
        elif victim.life and move.pull:
            pushing.pull(context, victim, origin, move.pull)
        if isinstance(victim, Hero) and victim.status == "standing":
            for status, amount in move.inflicts.items():
                statuses.give(context, victim, status, amount)
            if move.steals:
                traits.steal(context, monster, victim, move)
    for hero in prickly:
        if isinstance(hero, Hero) and hero.life:
            fighting.wound(context, monster, fighting.PRICKLE, say("{hero} hits back.", hero=hero.name), hero)


def _wound(context: Context, monster: Monster, move: Move, victim: Hero | Monster, dice: list[Face]) -> None:
    crawl, far = context.crawl, _is_far(context, monster, move, victim)
    if isinstance(victim, Hero):
        defence = fighting.defence_of(crawl, context.ground, context.box, victim, far)
    else:
        kind = context.box.monsters[victim.kind]
        defence, victim.awake = kind.far_defence if far else kind.defence, True
    lost = fighting.resolve(
        context, monster, victim, fighting.Blow(len(dice), defence * (not move.pierces), far), dice
    )
    if isinstance(victim, Hero):
        harm.fall_if_spent(context, victim)
    elif not victim.life:
        heroes = crawl.standing() or crawl.heroes
        fighting.slay(context, victim, min(heroes, key=lambda hero: apart(hero.square, victim.square)))
    if move.drains:
        traits.heal(context, monster, lost)


def _announcement(monster: Monster, move: str) -> Message:
    if move.endswith("!"):
        # Translators: the move’s name ends in its own exclamation mark.
        return say("{monster} uses {move}", monster=monster.name, move=written(move))
    return say("{monster} uses {move}!", monster=monster.name, move=written(move))
