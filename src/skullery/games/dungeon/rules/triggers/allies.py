"""D60. Allies follow the heroes and fight. They are never in the way."""

from skullery.engine import NOTHING, capital, say, written
from skullery.games.dungeon.content.model import Helper
from skullery.games.dungeon.content.pieces import AllyKind, Box, MonsterKind
from skullery.games.dungeon.content.squares import Square, apart
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import Fought, Walked
from skullery.games.dungeon.rules import fighting
from skullery.games.dungeon.rules.board import path_to
from skullery.games.dungeon.rules.odds import BATTLE_DIE, FACES, HERO_SHIELD, MONSTER_SHIELD, SKULL
from skullery.games.dungeon.rules.powers import statuses
from skullery.games.dungeon.rules.triggers import effects, seekers
from skullery.games.dungeon.state import Ally, Face, Monster

COMPANY = 4  # squares: an ally who seeks walks only with a hero this near
LEAST_LIFE = 3  # of a monster that has changed sides
_AT_HEEL = 2  # squares
_SECONDS_A_FIGHT = 1.2


def kind_of(box: Box, kind: str) -> AllyKind | MonsterKind:
    return box.allies.get(kind) or box.monsters[kind]


def life_of(box: Box, helper: Helper) -> int:
    return helper.life or max(LEAST_LIFE, kind_of(box, helper.kind).life)


def _taken(context: Context, but: Ally | None = None) -> set[Square]:
    taken = context.crawl.occupied()
    taken.update([each.square for each in context.crawl.plot.allies if each is not but])
    return taken


def join(context: Context) -> None:
    crawl, plot = context.crawl, context.crawl.plot
    for helper in context.script.helpers:
        is_due = plot.is_about(helper.square, helper.later) and plot.fates.get(helper.square) != "here"
        if is_due and context.quest_index.area_at[helper.square].id in crawl.shown:
            square = context.ground.free_near(helper.square, _taken(context)) or helper.square
            life, name = life_of(context.box, helper), written(helper.name)
            plot.allies.append(Ally(crawl.next_id, helper.kind, name, square, life, life, helper.square))
            crawl.next_id, plot.fates[helper.square] = crawl.next_id + 1, "here"
            effects.announce(context, "ally", say("{name} joins you.", name=name), square)


def step_aside(context: Context) -> None:
    for ally in context.crawl.plot.allies:
        taken = _taken(context, but=ally)
        if ally.square in taken and (square := context.ground.free_near(ally.square, taken)):
            context.events.append(Walked(ally.id, [ally.square, square], beat=0))
            ally.square = square


def play(context: Context, ally: Ally) -> str | None:
    """Gives the tag of what it uses."""
    helper, kind = context.script.figure_at[ally.origin], kind_of(context.box, ally.kind)
    assert isinstance(helper, Helper)
    steps = kind.move if helper.move is None else helper.move
    wanted = seekers.places(context.crawl, context.quest_index, helper) if helper.seeks else set()
    if helper.seeks and not _neighbour(context, ally):
        taken = _taken(context, but=ally)
        onward = () if ally.square in wanted else _onward(context, ally, wanted - taken or wanted)
        while 0 < steps < len(onward) and onward[steps - 1] in taken:
            steps += 1  # it squeezes past, or its own escort would hold it up
        _walk(context, ally, onward[:steps])
    elif not helper.seeks:
        path = _to_a_foe(context, ally, steps) if kind.attack else None
        # It runs to catch up, so that it is never left behind for long.
        _walk(context, ally, _to_the_heroes(context, ally)[: 2 * steps] if path is None else path)
    if kind.attack and (foe := _neighbour(context, ally)):
        _strike(context, ally, foe, kind.attack, context.box.monsters[foe.kind].defence)
    return seekers.used_by(context, helper, ally.square) if helper.seeks else None


def _neighbour(context: Context, ally: Ally) -> Monster | None:
    """The weakest that is awake. An ally spares one that the heroes are to lure."""
    ground = context.ground
    beside = (each for each in _foes(context) if ground.adjacent(ally.square, each.square))
    return min(beside, key=lambda each: each.life, default=None)


def _foes(context: Context) -> list[Monster]:
    return [each for each in context.crawl.monsters if each.awake and each.id not in context.crawl.plot.lures]


def _to_a_foe(context: Context, ally: Ally, steps: int) -> tuple[Square, ...] | None:
    ground, foes = context.ground, _foes(context)
    if not foes:
        return None
    free = {square for foe in foes for square in ground.links[foe.square]} - _taken(context, but=ally)
    reach = ground.spread(ally.square, steps, {each.square for each in context.crawl.monsters})
    return next((path_to(square, reach) for square in reach if square in free), None)


def _onward(context: Context, ally: Ally, wanted: set[Square]) -> tuple[Square, ...]:
    """It opens no door, and waits for the heroes."""
    crawl, links = context.crawl, context.ground.links
    if all(apart(hero.square, ally.square) > COMPANY for hero in crawl.standing()):
        return ()
    here = ally.square
    path = context.ground.nearest(here, wanted, ()) or seekers.way(context, here, wanted, ())
    if not path:
        return _to_the_heroes(context, ally)
    monsters = {each.square for each in crawl.monsters}
    for count, square in enumerate(path):
        if square not in links[here] or square in monsters:
            return path[:count]
        here = square
    return path


def _to_the_heroes(context: Context, ally: Ally) -> tuple[Square, ...]:
    crawl = context.crawl
    heroes, monsters = {hero.square for hero in crawl.standing()}, {each.square for each in crawl.monsters}
    return (context.ground.nearest(ally.square, heroes, monsters) or ())[:-_AT_HEEL]


def _walk(context: Context, ally: Ally, path: tuple[Square, ...]) -> None:
    taken = _taken(context, but=ally)
    while path and path[-1] in taken:
        path = path[:-1]
    if path:
        beat = round(len(path) * seekers.SECONDS_A_STEP, 2)
        context.events.append(Walked(ally.id, [ally.square, *path], text=NOTHING, beat=beat))
        ally.square = path[-1]


def suffer_blows(context: Context) -> None:
    """From each monster next to an ally that seeks it, or that has no hero next to it."""
    crawl, ground, figure_at = context.crawl, context.ground, context.script.figure_at
    for monster in crawl.monsters if crawl.plot.allies else ():
        if not (monster.awake and statuses.can_act(monster)) or statuses.taunter(crawl, monster):
            continue
        lurker = figure_at.get(monster.origin or 0)
        is_idle = not any(ground.adjacent(monster.square, hero.square) for hero in crawl.standing())
        for ally in crawl.plot.allies:
            is_sought = lurker and lurker.seeks and lurker.seeks == figure_at[ally.origin].tag
            if ground.adjacent(monster.square, ally.square) and (is_idle or is_sought):
                dice = context.box.monsters[monster.kind].dice_against(len(crawl.heroes), is_far=False)
                dice = statuses.attack_dice(crawl, monster, dice)
                _strike(context, monster, ally, dice, kind_of(context.box, ally.kind).defence)
                break


def _throw(context: Context, count: int) -> list[Face]:
    sides = context.chance.roll("ally fight", BATTLE_DIE, count, None, NOTHING) if count else []
    return [FACES[side - 1] for side in sides]


def _strike(
    context: Context, attacker: Ally | Monster, defender: Ally | Monster, dice: int, guard: int
) -> None:
    """The computer rolls for both, even with real dice."""
    attack = _throw(context, dice)
    skulls = attack.count(SKULL)
    defence = _throw(context, guard if skulls else 0)
    blocked = min(skulls, defence.count(HERO_SHIELD if isinstance(defender, Ally) else MONSTER_SHIELD))
    damage = skulls - blocked
    soaked = min(damage, defender.statuses.get("shield", 0)) if isinstance(defender, Monster) else 0
    defender.life = max(0, defender.life - damage + soaked)
    text = say(
        "{attacker} attacks {defender}: {damage, plural, =0 {no damage} other {# damage}}.",
        attacker=attacker.name,
        defender=defender.name,
        damage=damage,
    )
    sums = (False, attack, defence, skulls, blocked, damage, defender.life, soaked)
    context.events.append(Fought(attacker.id, defender.id, *sums, text=capital(text), beat=_SECONDS_A_FIGHT))
    if isinstance(defender, Monster):
        statuses.soak(context, defender, soaked)
        if not defender.life:
            heroes = context.crawl.standing() or context.crawl.heroes
            fighting.slay(
                context, defender, min(heroes, key=lambda hero: apart(hero.square, defender.square))
            )
    elif not defender.life:
        context.crawl.plot.allies.remove(defender)
        effects.announce(
            context, "leaves", say("{name} is beaten, and limps away.", name=defender.name), defender.square
        )
