"""The people and things that stand on the map, and how the screens keep them in time with the words."""

from msgspec.structs import replace

from skullery.engine import Event, written
from skullery.games.story.content.model import Scene
from skullery.games.story.context import Context, Situation
from skullery.games.story.events import Entered, Staged, ThingView
from skullery.games.story.rules.fighting import distances
from skullery.games.story.rules.plot.things import things_of


def things_in(situation: Situation, scene: Scene) -> list[ThingView]:
    index = situation.adventure_index
    tile, shown = index.placed[scene.tile], []
    for name, thing in things_of(situation, scene).items():
        x, y = thing.at or index.places(scene.id)[name]
        at = tile.left + x, tile.top + y
        is_here = scene.tile == situation.tale.tile
        looks = thing.icon, at, thing.size, thing.kind, thing.turned
        shown.append(ThingView(name, scene.tile, written(thing.name), *looks, is_here))
    return shown


def on_the_map(situation: Situation) -> list[ThingView]:
    """Each tile shows those of the last scene that was played on it."""
    tale, scenes = situation.tale, situation.adventure_index.scenes
    if not tale.scene:
        return []
    latest = {scenes[name].tile: scenes[name] for name in (*tale.visited, tale.scene)}
    here = things_in(situation, situation.scene)
    # Whoever has come along is no longer where they were.
    come_along = {thing.name for thing in here if thing.kind != "thing"}
    behind = [tile for tile in distances.on_show(situation) if tile in latest and tile != tale.tile]
    left = [thing for tile in behind for thing in things_in(situation, latest[tile])]
    return [thing for thing in left if thing.name not in come_along] + here


def staged(context: Context) -> list[Event]:
    """The action's events, with the things changing as the passage that tells of it begins.

    A step says its words before it sets its flags, so a passage is shown with the flags of the next one.
    What leaves stays until its passage is over.
    """
    if not (context.pages and context.adventure_index.has_things):
        return context.events
    tales = [tale for _, tale in context.pages]
    flags_after = [tale.flags for tale in (*tales[1:], context.tale)]
    pages = {id(event): place for place, (event, _) in enumerate(context.pages)}

    def as_of(place: int, flags: list[str]) -> list[ThingView]:
        return on_the_map(Situation(context.adventure_index, replace(tales[place], flags=flags)))

    events: list[Event] = []
    shown: list[ThingView] | None = None
    for event in context.events:
        if (place := pages.get(id(event))) is not None:
            things = as_of(place, tales[place].flags)
            if not isinstance(event, Entered):
                both = (*things, *as_of(place, flags_after[place]))
                things = list({(each.tile, each.id): each for each in both}.values())
            if things != shown:
                events.append(Staged(shown := things))
        events.append(event)
    return events
