"""An adventure, indexed."""

from collections.abc import Callable
from functools import cached_property, lru_cache

from msgspec.structs import replace

from skullery.engine import written
from skullery.games.story.content.condition_words import in_words
from skullery.games.story.content.layout import Point, lay_out
from skullery.games.story.content.model import Adventure
from skullery.games.story.content.placing import places_in
from skullery.games.story.content.shown import shown
from skullery.games.story.view.numbers import numbers
from skullery.games.story.view.shapes import Brief, Script, TileView
from skullery.i18n.language import ENGLISH, Language


class AdventureIndex:
    def __init__(self, adventure: Adventure, language: Callable[[str], Language] = lambda _: ENGLISH) -> None:
        self.adventure, self.language = adventure, language
        self.scenes = {scene.id: scene for scene in adventure.scenes()}
        self.act_of = {scene.id: number for number, act in enumerate(adventure.acts) for scene in act.scenes}
        self.placed = lay_out(adventure.tiles)
        self.finds, self.vendor = shown(adventure.finds), shown(adventure.vendor)
        self.tiles = lru_cache(64)(self._tiles)
        self.places = lru_cache(256)(self._places)
        self.has_things = any(scene.things for scene in self.scenes.values())
        everything = tuple(adventure.tiles)
        self.script = Script(
            adventure.guide,
            adventure.acts,
            dict(zip(everything, self._tiles(everything), strict=True)),
            {name: placed.map for name, placed in self.placed.items()},
            adventure.monsters,
            adventure.finds,
            adventure.vendor,
            adventure.puzzle,
            next((scene.id for scene in adventure.scenes() if scene.solved), None),
        )

    @cached_property
    def brief(self) -> Brief:
        adventure, box = self.adventure, self.adventure.box
        title, blurb, acts = written(adventure.title), written(adventure.blurb), len(adventure.acts)
        return Brief(title, blurb, adventure.levels, acts, shown(box), numbers(box), adventure.language)

    @cached_property
    def shown_script(self) -> Script:
        """An editor is sent `script`, which is as the file has it."""
        return replace(shown(self.script), conditions=in_words(self.adventure))

    def _places(self, name: str) -> dict[str, Point]:
        scene = self.scenes[name]
        tile, at = self.script.tiles[scene.tile], self.placed[scene.tile]
        doorways = tile.doorways if at.doorway else (*tile.doorways, (at.left, at.middle[1]))
        entrances = [(x - at.left, y - at.top) for x, y in doorways]
        return places_in(scene, self.adventure.tiles[scene.tile], entrances)

    def _tiles(self, laid: tuple[str, ...]) -> tuple[TileView, ...]:
        views = []
        for name in laid:
            tile, at = self.adventure.tiles[name], self.placed[name]
            doorways = tuple(
                doorway
                for other, each in self.adventure.tiles.items()
                if other == name or (each.next_to == name and (other in laid or not each.hidden))
                if (doorway := self.placed[other].doorway)
            )
            title, props = written(tile.name), shown(tile.props)
            views.append(TileView(title, tile.look, at.left, at.top, at.width, at.height, props, doorways))
        return tuple(views)
