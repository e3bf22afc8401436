"""D54, D57 to D59. The steps of a trigger."""

from collections.abc import Iterable

from skullery.engine import Message, capital, say, written
from skullery.games.dungeon.content.model import Door, Effect, Helper, Lurker
from skullery.games.dungeon.content.squares import Square
from skullery.games.dungeon.context import Context, as_now
from skullery.games.dungeon.events import Happened, Happening, LifeChanged, Shown
from skullery.games.dungeon.rules import fighting, goals, harm, revealing
from skullery.games.dungeon.rules.intents import traits
from skullery.games.dungeon.state import DEEP, Ending, Hero


def carry_out(context: Context, effects: Iterable[Effect], hero: Hero | None) -> None:
    """`hero` is whoever set it off."""
    for effect in effects:
        if context.crawl.plot.ending is None:
            _carry_out(context, effect, hero)


def _carry_out(context: Context, effect: Effect, hero: Hero | None) -> None:
    crawl, plot, quest = context.crawl, context.crawl.plot, context.quest
    if effect.say:
        context.tell_more(written(effect.say.strip()))
    elif effect.set:
        _set(context, effect.set)
    elif effect.clear:
        _clear(context, effect.clear)
    elif effect.open or effect.shut:
        for door in quest.doors:
            if door.tag == (effect.open or effect.shut) and (effect.open or door.gate):
                _move_door(context, door, opens=bool(effect.open))
    elif effect.flood or effect.drain:
        _change_water(context, effect.flood or effect.drain, rises=bool(effect.flood))
    elif effect.arrive:
        _arrive(context, effect.arrive)
    elif effect.leave:
        for figure in context.script.figures(effect.leave):
            _leave(context, figure, _receiver(context, hero))
    elif effect.weaken:
        _weaken(context, effect.weaken)
    elif effect.give:
        goals.gain(context, _receiver(context, hero), effect.give)
    elif effect.harm:
        for each in [hero] if hero else crawl.standing():
            fighting.wound(context, each, effect.harm)
    elif effect.heal:
        for each in crawl.standing():
            harm.heal(context, each, effect.heal)
    elif effect.goal:
        plot.goal = effect.goal
        announce(context, "goal", say("A new goal: {goal}", goal=written(effect.goal)), beat=2.5)
    elif effect.next:
        plot.next = effect.next
    elif effect.win is not None:
        plot.ending = Ending(True, effect.win.strip() or quest.victory)
    elif effect.lose is not None:
        plot.ending = Ending(False, effect.lose.strip() or quest.defeat)


def announce(
    context: Context, what: Happening, text: Message, square: Square | None = None, beat: float = 1.3
) -> None:
    context.events.append(Happened(what, square, text=capital(text), beat=beat))


def _receiver(context: Context, hero: Hero | None) -> Hero:
    return hero or (context.crawl.standing() or context.crawl.heroes)[0]


def _is_find(context: Context, flag: str) -> bool:
    return any(find.name == flag for find in context.quest.finds)


def _set(context: Context, flag: str) -> None:
    plot = context.crawl.plot
    if flag not in plot.flags:
        plot.flags.append(flag)
        if _is_find(context, flag):
            announce(context, "find", say("The party now has: {find}.", find=written(flag)))


def _clear(context: Context, flag: str) -> None:
    if flag in context.crawl.plot.flags:
        context.crawl.plot.flags.remove(flag)
        if _is_find(context, flag):
            announce(context, "find", say("The party no longer has: {find}.", find=written(flag)))


def _move_door(context: Context, door: Door, opens: bool) -> None:
    crawl = context.crawl
    if (door.doorway in crawl.opened) == opens:
        return
    if not opens:
        crawl.opened.remove(door.doorway)
    else:
        crawl.opened.append(door.doorway)
        if door.secret and door.doorway not in crawl.found:
            crawl.found.append(door.doorway)
    sides = context.quest_index.sides(door)
    if not any(side in crawl.shown for side in sides):
        text = say("Somewhere, something grinds open.") if opens else say("Somewhere, a gate clangs shut.")
        announce(context, "gate", text)
        return
    if not opens:
        text = say("A gate clangs shut.")
    else:
        text = say("A gate rattles open.") if door.gate else say("A door swings open.")
    announce(context, "gate", text, door.doorway)
    for side in sides if opens else ():
        if side not in crawl.shown:
            revealing.show(context, side)
            revealing.read_aloud(context, side)


def _change_water(context: Context, tag: str | None, rises: bool) -> None:
    crawl, water = context.crawl, context.crawl.plot.water
    for area in context.quest.areas:
        before = water.get(area.id, 0)
        if area.tag != tag or before == (after := min(DEEP, before + 1) * rises):
            continue
        water[area.id] = after
        if area.id in crawl.shown:
            place = written(area.name) if area.name else say("The floor")
            text = [
                say("{place}: the water drains away.", place=place),
                say("{place}: water creeps in, ankle deep.", place=place),
                say("{place}: the water is deep now. Keep out!", place=place),
            ][after]
            announce(context, "water", text, area.squares[len(area.squares) // 2])


def _arrive(context: Context, tag: str) -> None:
    crawl, plot, lurkers = context.crawl, context.crawl.plot, []
    for figure in context.script.figures(tag):
        if figure.later and plot.fates.get(figure.square) not in ("due", "here"):
            plot.fates[figure.square] = "due"
            if isinstance(figure, Lurker) and context.quest_index.area_at[figure.square].id in crawl.shown:
                lurkers.append(figure)
    if monsters := revealing.set_on_board(context, lurkers):
        text = say("In come your foes: {monsters}.", monsters=revealing.names_of(context, monsters))
        context.events.append(Shown([], [as_now(each) for each in monsters], text=text, beat=1.6))


def _leave(context: Context, figure: Lurker | Helper, hero: Hero) -> None:
    crawl, plot = context.crawl, context.crawl.plot
    if not plot.is_about(figure.square, figure.later):
        return
    plot.fates[figure.square] = "left"
    for ally in [each for each in plot.allies if each.origin == figure.square]:
        plot.allies.remove(ally)
        announce(context, "leaves", say("{name} leaves.", name=ally.name), ally.square)
    for monster in [each for each in crawl.monsters if each.origin == figure.square]:
        crawl.monsters.remove(monster)
        crawl.waiting = [each for each in crawl.waiting if each != monster.id]
        announce(context, "leaves", say("{name} leaves.", name=monster.name), monster.square)
        traits.drop_loot(context, monster)
    if isinstance(figure, Lurker) and figure.square not in plot.beaten:
        plot.beaten.append(figure.square)
        crawl.goals_slain += figure.goal
        if figure.treasure:
            goals.gain(context, hero, figure.treasure)


def _weaken(context: Context, tag: str) -> None:
    crawl = context.crawl
    for figure in context.script.figures(tag):
        monster = next((each for each in crawl.monsters if each.origin == figure.square), None)
        if monster is None:
            crawl.plot.weakened.append(figure.square)
        elif lost := monster.life - max(1, monster.life // 2):
            monster.life -= lost
            text = capital(say("{monster} is weakened.", monster=monster.name))
            context.events.append(LifeChanged(monster.id, -lost, monster.life, text=text, beat=1.2))
