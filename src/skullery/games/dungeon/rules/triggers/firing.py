"""D53, D55, D56, D58. When a trigger fires. `settle` reads what has happened from the state and events."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from skullery.engine import Message, Refused, say, written
from skullery.engine.events import reading_time
from skullery.engine.words import stopped
from skullery.games.dungeon.content.script import DEEDS, MOST_WAVES, Cue, Deed, Script
from skullery.games.dungeon.content.squares import Square
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import Flung, Walked
from skullery.games.dungeon.rules import fighting, revealing
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.rules.triggers import allies, effects, memory, parleys, seekers
from skullery.games.dungeon.state import DEEP, Ally, Crawl, Hero, Monster, OpenParley

DROWNING = 1  # life points a round
_MOVES = (Walked, Flung)


class _Done(NamedTuple):
    deed: Deed
    tag: str | None
    by: str | None  # None is a hero
    hero: Hero | None


def begin(context: Context) -> None:
    crawl, quest = context.crawl, context.quest
    crawl.plot.flags = memory.finds_at_the_start(quest, crawl.campaign)
    crawl.plot.met = [cue.number for cue in context.script.cues if cue.cause == "release"]
    crawl.opened += [door.doorway for door in quest.doors if door.open]


def flags_of(crawl: Crawl) -> set[str]:
    flags = {*crawl.plot.flags, *crawl.keys}
    if crawl.plot.taken:
        flags.update([str(charge.name) for charge in crawl.charges if charge.id in crawl.plot.taken])
    return flags


def live(script: Script, crawl: Crawl) -> list[Cue]:
    return _to_come(script.cues, crawl)


def _to_come(cues: list[Cue], crawl: Crawl) -> list[Cue]:
    fired = crawl.plot.fired
    return [cue for cue in cues if cue.number not in fired or cue.trigger.repeat]


def armed(cues: list[Cue], crawl: Crawl, flags: set[str]) -> list[Cue]:
    """Those of the cues that would fire now, if what they wait for came about."""
    return [cue for cue in _to_come(cues, crawl) if cue.is_allowed(flags)] if cues else []


def settle(context: Context, hero: Hero | None = None) -> None:
    """Called after every action, with the hero who took it."""
    crawl = context.crawl
    if not context.quest_index.has_plot or crawl.stage not in ("heroes", "monsters") or crawl.held:
        return
    if deeds := list(_deeds(context)):
        wanted = {(cue.cause, cue.tag, cue.by) for cue in live(context.script, crawl)}
        deeds = [done for done in deeds if done[:3] in wanted]
    for done in deeds:
        _cascade(context, done, done.hero)
    if not deeds:
        _cascade(context, None, hero)
    allies.step_aside(context)
    _time_lures(context)
    _announce_parley(context)
    context.settled = len(context.events)


def _time_lures(context: Context) -> None:
    crawl, script, area_at = context.crawl, context.script, context.quest_index.area_at
    lures = {}
    for cue in script.lures(crawl.plot.fired, flags_of(crawl)) if crawl.monsters else ():
        if any(area_at[plate.square].id in crawl.shown for plate in script.plates_of(cue.tag)):
            origins = {each.square for each in script.figures(cue.by or "") if not each.seeks}
            for monster in crawl.monsters:
                if monster.awake and monster.origin in origins:
                    lures[monster.id] = crawl.plot.lures.get(monster.id, crawl.round)
    crawl.plot.lures = lures


def _deeds(context: Context) -> Iterator[_Done]:
    crawl, script, area_at = context.crawl, context.script, context.quest_index.area_at
    events, context.settled = context.events[context.settled :], len(context.events)
    for event in events:
        if not isinstance(event, _MOVES) or len(event.path) < 2:
            continue
        hero = crawl.heroes[event.figure] if event.figure < len(crawl.heroes) else None
        by = None if hero else _tag_of(context, crawl.monster(event.figure) or crawl.plot.ally(event.figure))
        if not (hero or by):
            continue
        rooms = [area_at[square].tag for square in event.path if square in area_at]
        if any(rooms):
            yield from (_Done("enter", b, by, hero) for a, b in pairwise(rooms) if b and a != b)
        # A hero can stride over a plate. Whoever is lured over one does not know to.
        trodden = event.path[-1:] if hero else event.path[1:]
        for plate in script.plates:
            if plate.square in trodden:
                if hero and not any(cue.cause == "hold" and cue.tag == plate.tag for cue in script.cues):
                    _note_use(crawl, plate.square)
                yield _Done("step", plate.tag, by, hero)


def _tag_of(context: Context, figure: Monster | Ally | None) -> str | None:
    placed = context.script.figure_at.get(figure.origin) if figure and figure.origin else None
    return placed.tag if placed else None


def _cascade(context: Context, done: _Done | None, hero: Hero | None) -> None:
    plot = context.crawl.plot
    for _ in range(MOST_WAVES):
        _take_stock(context)
        flags, due = flags_of(context.crawl), []
        for cue in live(context.script, context.crawl):
            if cue.cause == "rounds":
                if cue.number in plot.clocks and not cue.is_allowed(flags):
                    del plot.clocks[cue.number]
            elif cue.cause in DEEDS:
                if done and done[:3] == (cue.cause, cue.tag, cue.by) and cue.is_allowed(flags):
                    due.append(cue)
            elif _is_so(context, cue, flags) == (cue.number in plot.met):
                continue
            elif cue.number in plot.met:
                plot.met.remove(cue.number)
            else:
                plot.met.append(cue.number)
                due += [cue] * cue.is_allowed(flags)
                for plate in context.script.plates_of(cue.tag) if cue.cause == "hold" else ():
                    _note_use(context.crawl, plate.square)
        if not due or plot.ending:
            return
        for cue in due:
            fire(context, cue, hero)
        done = None


def _take_stock(context: Context) -> None:
    crawl, plot = context.crawl, context.crawl.plot
    for door in context.quest_index.tagged_doors:
        sides = context.quest_index.sides(door) if door.doorway in crawl.opened else ()
        if sides and any(side in crawl.shown for side in sides):
            for side in sides:
                revealing.show(context, side)
    allies.join(context)
    on_board = [monster.origin for monster in crawl.monsters] + [ally.origin for ally in plot.allies]
    for origin, fate in plot.fates.items():
        if fate == "here" and origin not in on_board:
            plot.fates[origin] = "slain"
            plot.beaten += [origin] * (origin not in plot.beaten)
    for charge in crawl.charges:
        if charge.square is None and charge.id not in plot.taken:
            plot.taken.append(charge.id)


def figures_with(script: Script, crawl: Crawl, tag: str) -> list[Monster | Ally]:
    origins = {figure.square for figure in script.figures(tag)}
    figures: list[Monster | Ally] = [*crawl.monsters, *crawl.plot.allies]
    return [figure for figure in figures if figure.origin in origins]


def is_held(script: Script, crawl: Crawl, tag: str, by: str | None = None) -> bool:
    weights = {figure.square for figure in figures_with(script, crawl, by)} if by else crawl.occupied()
    plates = script.plates_of(tag)
    return bool(plates) and weights.issuperset([plate.square for plate in plates])


def _is_so(context: Context, cue: Cue, flags: set[str]) -> bool:
    crawl, script, area_at = context.crawl, context.script, context.quest_index.area_at
    match cue.cause:
        case "hold":
            return is_held(script, crawl, cue.tag, cue.by)
        case "release":
            return not is_held(script, crawl, cue.tag)
        case "see":
            return not context.quest_index.areas_tagged.get(cue.tag, set()).isdisjoint(crawl.shown)
        case "gather":
            areas = [area_at.get(hero.square) for hero in crawl.standing()]
            return bool(areas) and all(area and area.tag == cue.tag for area in areas)
        case "slain":
            figures, plot = script.figures(cue.tag), crawl.plot
            is_any_slain = "slain" in [plot.fates.get(each.square) for each in figures]
            return is_any_slain and not any(plot.is_about(each.square, each.later) for each in figures)
        case "hurt":
            return any(2 * each.life <= each.most_life for each in figures_with(script, crawl, cue.tag))
        case "found":
            return cue.tag in flags
    return cue.is_allowed(flags)


def fire(context: Context, cue: Cue, hero: Hero | None) -> None:
    plot = context.crawl.plot
    if plot.ending:
        return
    is_new, told = cue.number not in plot.fired, len(context.events)
    plot.fired += [cue.number] * is_new
    plot.clocks.pop(cue.number, None)
    if cue.by:
        plot.lures = {}  # a lure that has worked is worth trying afresh
    effects.carry_out(context, cue.trigger.do, hero)
    if is_new and len(context.events) > told:
        plot.tried = [each.square for each in context.script.plates_of(cue.tag)]
    if cue.trigger.parley and not plot.ending and all(each.trigger != cue.number for each in plot.parleys):
        plot.parleys.append(OpenParley(cue.number, hero.id if hero else None))


def _announce_parley(context: Context) -> None:
    """Only the first of those that have opened together."""
    crawl = context.crawl
    if (asked := crawl.plot.parley) and not asked.is_told:
        parley, asked.is_told = parleys.parley_of(context.quest, asked), True
        text = say("{who}: {words}", who=written(parley.who), words=written(parley.text.strip()))
        # People read it while they choose. A bot would answer before a watcher could.
        beat = 0.3 if any(each.is_person for each in crawl.heroes) else reading_time(text)
        effects.announce(context, "parley", text, beat=beat)


def fire_by_hand(context: Context, number: int) -> None:
    """D64. The game master's, whatever its flags say."""
    cue = next((each for each in live(context.script, context.crawl) if each.number == number), None)
    if cue is None:
        raise Refused(say("That trigger has fired already, or is not for this party."))
    context.say("The game master makes something happen.", beat=0)
    fire(context, cue, None)


def cut_short(context: Context, path: tuple[Square, ...], start: Square) -> tuple[Square, ...]:
    """As much of a hero's walk as there is before something happens."""
    if not context.script.arrivals:
        return path
    crawl, area_at = context.crawl, context.quest_index.area_at
    cues, taken = armed(context.script.arrivals, crawl, flags_of(crawl)), crawl.occupied()
    rooms = {cue.tag for cue in cues if cue.cause == "enter"}
    before, has_entered = area_at[start].tag if start in area_at else None, False
    for steps, square in enumerate(path if rooms else (), 1):
        room = area_at[square].tag if square in area_at else before
        has_entered |= room != before and room in rooms
        if has_entered and square not in taken:
            return path[:steps]
        before = room
    return path


def why_not_use(crawl: Crawl, ground: Ground, hero: Hero, square: Square) -> Message | None:
    if (fixture := ground.fixture_at.get(square)) is None or not fixture.use:
        return say("There is nothing to use there.")
    if square in crawl.plot.spent:
        return say("That has done all that it will do.")
    return None if ground.adjacent(hero.square, square) else say("Stand next to it, in its row or column.")


def use(context: Context, hero: Hero, square: Square) -> None:
    crawl, script, fixture = context.crawl, context.script, context.quest_index.fixture_at[square]
    settle(context, hero)
    deed = written(fixture.use or "")
    text = say("{hero}: {deed}.", hero=hero.name, deed=deed)
    if stopped(str(deed)) == str(deed):
        text = say("{who}: {words}", who=hero.name, words=deed)
    effects.announce(context, "used", text, square, beat=0.9)
    told = len(context.events)
    _cascade(context, _Done("use", fixture.tag, None, hero), hero)
    _note_use(crawl, square)
    if len(context.events) == told and not (crawl.plot.ending or crawl.plot.parleys):
        context.say("Nothing seems to happen.")
    flags, cues = flags_of(crawl), (cue for cue in script.cues if cue.cause == "use" and not cue.by)
    if all(script.is_over(cue, crawl.plot.fired, flags) for cue in cues if cue.tag == fixture.tag):
        crawl.plot.spent.append(square)


def _note_use(crawl: Crawl, square: Square) -> None:
    plot = crawl.plot
    plot.uses += 1
    plot.used += [square] * (square not in plot.used)
    plot.tried += [square] * (square not in plot.tried)


def play_figures(context: Context) -> None:
    """D60, D61. When the monsters' turn is over, and before anything wears off."""
    crawl = context.crawl
    if not context.quest_index.has_plot:
        return
    for monster in [each for each in crawl.monsters if each.origin and each.awake]:
        if monster.life and monster in crawl.monsters and not crawl.plot.ending:
            if tag := seekers.play(context, monster):
                _cascade(context, _Done("use", tag, _tag_of(context, monster), None), None)
            if tag or len(context.events) > context.settled:
                settle(context)
    for ally in list(crawl.plot.allies):
        if ally in crawl.plot.allies and not crawl.plot.ending:
            if tag := allies.play(context, ally):
                _cascade(context, _Done("use", tag, _tag_of(context, ally), None), None)
            settle(context)
    if not crawl.plot.ending:
        allies.suffer_blows(context)
    settle(context)


def end_round(context: Context) -> None:
    """D56, D58. The water, and then the clocks."""
    crawl, plot = context.crawl, context.crawl.plot
    if not context.script.cues or plot.ending:
        return
    for hero in crawl.standing() if plot.water else ():
        if plot.water.get(context.ground.area_at[hero.square].id) == DEEP:
            fighting.wound(context, hero, DROWNING, say("{hero} flounders in deep water.", hero=hero.name))
    settle(context)
    running = armed(context.script.clocks, crawl, flags_of(crawl))
    if len(crawl.lap) > 1:  # D57: a secret clock runs no faster for there being more people to tap
        running = [cue for cue in running if cue.countdown]
    for cue in running:
        plot.clocks[cue.number] = plot.clocks.get(cue.number, 0) + 1
    for cue in running:
        if plot.clocks[cue.number] >= cue.rounds:
            fire(context, cue, None)
    if running:
        settle(context)
