"""D8, D9, D12 to D17. Searches."""

from functools import cache

from skullery.engine import Message, say
from skullery.games.dungeon.content.squares import Square
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import Found, Tested
from skullery.games.dungeon.rules import goals, harm, hero_stats
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.rules.odds import TENS_DIE, TO_PASS
from skullery.games.dungeon.state import Crawl, Hero, KnownTrap, SearchKind


def why_no_search(crawl: Crawl, ground: Ground, hero: Hero) -> Message | None:
    area = ground.area_at[hero.square]
    for monster in crawl.monsters:
        if ground.area_at[monster.square] is area:
            return say(
                "You cannot search while {monster} is in "
                "{area, select, corridor {this corridor} other {this room}}.",
                monster=monster.name,
                area=area.kind,
            )
    return None


@cache
def _searched_already(area: str, kind: SearchKind) -> Message:
    return say(
        "{area, select, corridor {This corridor} other {This room}} has already been searched "
        "{kind, select, treasure {for treasure} doors {for secret doors} other {for traps}}.",
        area=area,
        kind=kind,
    )


def why_not_search_area(crawl: Crawl, ground: Ground, hero: Hero, kind: SearchKind) -> Message | None:
    area = ground.area_at[hero.square]
    if area.id in crawl.searched.get(kind, ()):
        return _searched_already(area.kind, kind)
    if kind == "doors" and not ground.by_wall(hero.square):
        return say("Stand next to a wall to look for secret doors.")
    return None


def why_not_search_object(crawl: Crawl, ground: Ground, hero: Hero, square: Square) -> Message | None:
    if (fixture := ground.fixture_at.get(square)) is None or not fixture.searchable:
        return say("There is nothing to search there.")
    if square in crawl.emptied:
        return say("That has already been searched.")
    return None if ground.adjacent(hero.square, square) else say("Stand next to it, in its row or column.")


def why_not_disarm(crawl: Crawl, ground: Ground, hero: Hero, square: Square) -> Message | None:
    if all(trap.square != square for trap in crawl.traps):
        return say("You know of no trap there.")
    return (
        None if ground.adjacent(hero.square, square) else say("Stand next to the trap, in its row or column.")
    )


def score_of(hero: Hero) -> int:
    return hero.sheet.search + hero_stats.boosted(hero, "search")


def _passes_test(context: Context, hero: Hero, deed: Message) -> bool:
    """`deed` is a whole sentence without its stop, which the figures follow."""
    score = score_of(hero)
    # Translators: {deed} is a sentence without its stop, such as “Ann looks for traps”.
    reason = say("{deed}: roll {least} or more", deed=deed, least=max(10, TO_PASS - score // 10 * 10))
    roll = context.chance.roll(f"test {hero.id}", TENS_DIE, 1, hero.seat, reason)[0] * 10
    hero_stats.spend_boosts(hero, "search")
    passed = roll + score >= TO_PASS
    text = say(
        "{deed}: {roll} + {score} = {total}, needing {needed}.",
        deed=deed,
        roll=roll,
        score=score,
        total=roll + score,
        needed=TO_PASS,
    )
    context.events.append(Tested(hero.id, roll, score, passed, text=text, beat=1.8))
    return passed


def _nothing(context: Context, text: Message) -> None:
    context.events.append(Found("nothing", text=text, beat=1.3))


def for_treasure(context: Context, hero: Hero) -> bool:
    """Whether the area held any."""
    area = context.ground.area_at[hero.square].id
    context.crawl.searched.setdefault("treasure", []).append(area)
    context.say("{hero} searches for treasure.", hero=hero.name, beat=0.6)
    if treasure := context.quest_index.area_at[area].treasure:
        goals.gain(context, hero, treasure)
    return treasure is not None


def for_hidden_things(context: Context, hero: Hero, kind: SearchKind) -> bool:
    """Whether the hero has earned the card of D16."""
    crawl, quest_index, area = context.crawl, context.quest_index, context.ground.area_at[hero.square].id
    if kind == "doors":
        deed = say("{hero} looks for secret doors", hero=hero.name)
    else:
        deed = say("{hero} looks for traps", hero=hero.name)
    if not _passes_test(context, hero, deed):
        _nothing(context, say("{hero} finds nothing, but cannot be sure.", hero=hero.name))
        return False
    crawl.searched.setdefault(kind, []).append(area)
    if kind == "doors":
        held = [door.doorway for door in quest_index.doors_of[area] if door.secret]
        new = [square for square in held if reveal_door(context, square)]
        text = say(
            "{hero} finds {count, plural, one {# secret door} other {# secret doors}}!",
            hero=hero.name,
            count=len(new),
        )
        none = say("There are no more secret doors here.") if held else say("There are no secret doors here.")
    else:
        held = [trap.square for trap in quest_index.traps_of[area]]
        new = [square for square in held if reveal_trap(context, square)]
        text = say(
            "{hero} finds {count, plural, one {# trap} other {# traps}}!", hero=hero.name, count=len(new)
        )
        none = say("There are no more traps here.") if held else say("There are no traps here.")
    if new:
        context.events.append(Found(kind, tuple(new), text=text, beat=1.8))
    else:
        _nothing(context, none)
    return not held


def reveal_door(context: Context, doorway: Square) -> bool:
    if is_new := doorway not in context.crawl.found:
        context.crawl.found.append(doorway)
    return is_new


def reveal_trap(context: Context, square: Square) -> bool:
    crawl = context.crawl
    if is_new := square not in crawl.gone_traps and all(trap.square != square for trap in crawl.traps):
        crawl.traps.append(KnownTrap(square, context.quest_index.trap_at[square].kind))
    return is_new


def in_object(context: Context, hero: Hero, square: Square) -> None:
    context.crawl.emptied.append(square)
    context.say(
        "{hero} searches: {name}.", hero=hero.name, name=context.ground.fixture_at[square].name, beat=0.6
    )
    if treasure := context.quest_index.fixture_at[square].treasure:
        goals.gain(context, hero, treasure)
    else:
        _nothing(context, say("It is empty."))


def disarm(context: Context, hero: Hero, square: Square) -> None:
    trap = context.quest_index.trap_at[square]
    if _passes_test(context, hero, say("{hero} works on the trap", hero=hero.name)):
        harm.remove_trap(context, trap)
        context.say("The trap is disarmed.")
    else:
        harm.spring(context, hero, trap)
