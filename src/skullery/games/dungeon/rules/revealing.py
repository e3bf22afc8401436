"""D5, D7. Doors open, areas are laid out, and monsters wake."""

from collections import Counter

from skullery.engine import NOTHING, Message, say, written
from skullery.engine.words import listed, some
from skullery.games.dungeon.content.model import Lurker
from skullery.games.dungeon.content.squares import Square
from skullery.games.dungeon.content.texts import has_article
from skullery.games.dungeon.context import Context, as_now
from skullery.games.dungeon.events import Opened, Shown
from skullery.games.dungeon.rules.board import DoorView
from skullery.games.dungeon.state import Charge, Crawl, Hero, KnownTrap, Monster, Plot


def key_name(key: str) -> Message:
    # Translators: a key that the quest names, such as “brass key”.
    return written(key) if has_article(key) else say("the {key}", key=written(key))


def why_not_open(crawl: Crawl, door: DoorView) -> Message | None:
    if door.gate:
        return say("This gate has no handle. Something else must open it.")
    if door.key is not None and door.key not in crawl.keys:
        return say("This door is locked. It needs {key}.", key=key_name(door.key))
    return None


def open_door(context: Context, hero: Hero, door: DoorView) -> None:
    context.crawl.opened.append(door.doorway)
    if door.key:
        text = say("{hero} unlocks the door with {key}.", hero=hero.name, key=key_name(door.key))
    else:
        text = say("{hero} opens the door.", hero=hero.name)
    context.events.append(Opened(door.doorway, text=text, beat=0.6))
    area_at, whole = context.quest_index.area_at, context.quest_index.door_at[door.doorway]
    other_side = area_at[whole.behind if hero.square == door.beyond else whole.beyond].id
    show(context, other_side)
    read_aloud(context, other_side)
    wake_those_in_sight(context, hero.square)


def show(context: Context, area: Square) -> None:
    crawl, quest_index = context.crawl, context.quest_index
    new = [each for each in quest_index.joined_to(area) if each not in crawl.shown]
    if not new:
        return
    crawl.shown += new
    alarm = crawl.alarm_round is not None
    lurkers = [lurker for each in new for lurker in quest_index.lurkers_of[each] if alarm or not lurker.alarm]
    monsters = set_on_board(context, lurkers)
    for trap in (trap for each in new for trap in quest_index.traps_of[each] if crawl.is_advanced):
        if trap.known and all(known.square != trap.square for known in crawl.traps):
            crawl.traps.append(KnownTrap(trap.square, trap.kind))
    for captive in context.quest.captives:
        if quest_index.area_at[captive.square].id in new:
            crawl.charges.append(Charge(len(crawl.charges), written(captive.name), True, captive.square))
    text = say("You see {monsters}.", monsters=names_of(context, monsters)) if monsters else NOTHING
    context.events.append(Shown(new, [as_now(each) for each in monsters], text=text, beat=1.2))


def set_on_board(context: Context, lurkers: list[Lurker]) -> list[Monster]:
    crawl, plot, monsters = context.crawl, context.crawl.plot, []
    for lurker in lurkers:
        if lurker.party > len(crawl.heroes) or not plot.is_about(lurker.square, lurker.later):
            continue
        if (square := context.ground.free_near(lurker.square, crawl.occupied())) is not None:
            monster = context.new_monster(lurker.kind, square, lurker.name, lurker.life)
            monster.origin, monster.goal = lurker.square, lurker.goal
            monster.awake = lurker.alarm or not context.quest_index.area_at[lurker.square].corridor
            if context.quest_index.has_plot:
                _join_the_plot(plot, lurker, monster)
            monsters.append(monster)
    return monsters


def _join_the_plot(plot: Plot, lurker: Lurker, monster: Monster) -> None:
    plot.fates[lurker.square] = "here"
    monster.seeking = lurker.seeks is not None
    monster.awake |= lurker.later or monster.seeking
    monster.life = max(1, monster.life >> plot.weakened.count(lurker.square))
    if lurker.square in plot.beaten:  # it has come again, with empty pockets
        monster.called, monster.goal = True, False


def names_of(context: Context, monsters: list[Monster]) -> Message:
    """Of monsters that the quest has placed."""
    kinds, lurker_at = context.box.monsters, context.quest_index.lurker_at
    own_names = [each.origin is not None and lurker_at[each.origin].name for each in monsters]
    named = [written(name) for name in own_names if name]
    others = Counter(kinds[m.kind].name for m, name in zip(monsters, own_names, strict=True) if not name)
    return listed(named + [some(n, name) for name, n in others.items()])


def read_aloud(context: Context, area_id: Square) -> None:
    if area_id not in context.crawl.heard:
        context.crawl.heard.append(area_id)
        area = context.quest_index.area_at[area_id]
        context.tell(written(area.name), written(area.text))


def wake_those_in_sight(context: Context, square: Square) -> None:
    """A corridor's monsters sleep until a hero on `square` is in their stretch, or has them in a line."""
    crawl = context.crawl
    for monster in crawl.monsters:
        if not monster.awake:
            ground = context.ground
            is_near = ground.area_at[monster.square] is ground.area_at[square]
            if is_near or ground.line(square, monster.square, crawl.occupied()):
                monster.awake = True
                context.say("{monster} wakes.", monster=monster.name, beat=0.6)
