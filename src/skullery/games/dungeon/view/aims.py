"""A hero's powers as offers: each way to use one in this turn, with what it will do."""

from collections.abc import Iterator

from msgspec import Struct

from skullery.engine import NOTHING, Choice, Message, capital, joined, listed, say, written
from skullery.engine.words import percent
from skullery.games.dungeon.actions import UsePower
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.powers import Power
from skullery.games.dungeon.content.squares import Square, direction_name
from skullery.games.dungeon.rules.board import Ground, path_to
from skullery.games.dungeon.rules.intents import traits
from skullery.games.dungeon.rules.powers import forecast, options, pushing
from skullery.games.dungeon.rules.powers.aiming import Scene, Shot
from skullery.games.dungeon.rules.powers.forecast import Hit
from skullery.games.dungeon.rules.powers.worth import Judge
from skullery.games.dungeon.state import Crawl, FigureId, Hero, Monster

MOST_AIMS = 12  # for each power
_WORTH_SUGGESTING = 0.1  # in monsters slain
_WORTH_TELLING = 0.05  # a chance to slay

_Hits = list[tuple[Hero | Monster, Hit]]


class Aim(Struct):
    action: UsePower
    end: Square  # where it leaves the hero
    squares: tuple[Square, ...]  # all that it reaches
    hits: list[Hit]
    helped: list[FigureId]
    worth: float  # in ordinary monsters slain
    label: Message = NOTHING  # for a person only
    hint: Message = NOTHING
    warning: Message = NOTHING
    is_suggested: bool = False  # in place of a plain attack, for a child who taps the first offer


def aims_of(crawl: Crawl, ground: Ground, box: Box, hero: Hero, reach: dict[Square, Square]) -> list[Aim]:
    """The best first. `reach` is each square that the hero can walk to, with the one before it."""
    ready = [name for name in hero.powers if name not in hero.resting]
    if not ready or hero.status != "standing" or not crawl.is_any_awake():
        return []
    if crawl.options.bots_only_strike and not hero.is_person:
        return []
    scene = Scene(crawl, ground, box, hero)
    judge, spots, aims = Judge(scene), options.spots_in(scene, reach), list[Aim]()
    for name in ready:
        power, found = box.powers[name], dict[object, Aim]()
        for origin, target, shot in options.shots(scene, power, spots):
            path = () if origin == hero.square else path_to(origin, reach)
            hits = forecast.hits_of(scene, power, shot, origin)
            worth = round(judge.of(power, shot, hits, len(path)), 3)
            outcome = (target, power.move and shot.end, *((h.figure, h.path, h.bump) for _, h in hits))
            if outcome in found and len(found[outcome].action.path) <= len(path):
                continue
            helped = [friend.id for friend in shot.friends]
            action = UsePower(name, target, path)
            found[outcome] = aim = Aim(
                action, shot.end, shot.squares, [hit for _, hit in hits], helped, worth
            )
            if hero.is_person:
                aim.label = _label(scene, power, shot, target)
                aim.hint, aim.warning = joined(_hint(scene, power, shot, hits, path)), _warning(hits)
        aims += sorted(found.values(), key=lambda aim: -aim.worth)[:MOST_AIMS]
    aims.sort(key=lambda aim: -aim.worth)
    if aims and aims[0].worth >= _WORTH_SUGGESTING and not aims[0].warning:
        aims[0].is_suggested = True
    return aims


def choices(box: Box, aims: list[Aim]) -> list[Choice]:
    return [
        Choice(aim.label, aim.action, joined([aim.hint, aim.warning]), box.powers[aim.action.power].icon)
        for aim in aims
    ]


def _label(scene: Scene, power: Power, shot: Shot, target: Square) -> Message:
    if power.is_hostile and (monster := scene.monster_at.get(target)):
        way = direction_name(scene.hero.square, target)
        return say(
            "{power}: {monster} to the {direction}",
            power=written(power.name),
            monster=monster.name,
            direction=way,
        )
    if power.aim in ("friend", "hero"):
        friend = next((each for each in scene.patients(power) if each.square == target), scene.hero)
        return say("{power}: {who}", power=written(power.name), who=friend.name)
    if len(shot.foes) > 1:
        return say(
            "{power}: {count, plural, one {# monster} other {# monsters}}",
            power=written(power.name),
            count=len(shot.foes),
        )
    return say(
        "{power}: {who}",
        power=written(power.name),
        who=listed([each.name for each in shot.foes or shot.friends]),
    )


def _hint(scene: Scene, power: Power, shot: Shot, hits: _Hits, path: tuple[Square, ...]) -> Iterator[Message]:
    if path:
        yield say("Walk {count, plural, one {# square} other {# squares}} first.", count=len(path))
    hurt = [(figure, hit) for figure, hit in hits if isinstance(figure, Monster) and (hit.dice or hit.sure)]
    if len(hurt) > 1:
        yield say("Hits {count, plural, one {# monster} other {# monsters}}.", count=len(hurt))
    if hurt:
        monster, hit = max(hurt, key=lambda each: each[1].slain)
        if hit.slain < _WORTH_TELLING:
            monster, hit = hurt[0]
        end = "down" if traits.will_get_up(scene.box, monster) else "slay"
        shield = monster.statuses.get("shield", 0)
        if hit.slain == 1 and len(hurt) > 1:
            yield say("Sure to {end, select, down {knock down} other {slay}} one.", end=end)
        elif hit.slain >= _WORTH_TELLING and len(hurt) > 1:
            yield say(
                "Up to {odds} to {end, select, down {knock down} other {slay}}.",
                odds=percent(hit.slain),
                end=end,
            )
        elif hit.slain == 1:
            yield say("Sure to {end, select, down {knock down} other {slay}}.", end=end)
        elif hit.slain >= _WORTH_TELLING:
            yield say(
                "{odds} to {end, select, down {knock down} other {slay}}.", odds=percent(hit.slain), end=end
            )
        elif hit.sure > shield:
            yield say("At least {damage} damage.", damage=hit.sure - shield)
        else:
            yield say("{odds} to wound.", odds=percent(hit.chance_of(1 + shield)))
    if len(shot.foes) == 1 and (power.push or power.pull):
        moved, hit = hits[0]
        if hit.path:
            stop = "none" if hit.bump is None else "crash"
            if pushing.is_trap(scene.crawl, hit.path[-1]):
                stop = "trap"
            yield say(
                "It skids {count, plural, one {# square} other {# squares}} {direction}"
                "{stop, select, trap {, into the trap!} crash {, and crashes.} other {.}}",
                count=len(hit.path),
                direction=direction_name(moved.square, hit.path[-1]),
                stop=stop,
            )
        elif hit.bump is not None:
            yield say("It crashes.")


def _warning(hits: _Hits) -> Message:
    friends = [figure.name for figure, hit in hits if isinstance(figure, Hero) and hit.sure]
    return capital(say("This hurts {friends} too!", friends=listed(friends))) if friends else NOTHING
