"""What a page shows: the scene's tile and things, and who was there."""

from collections.abc import Iterable
from itertools import cycle

from skullery.engine import joined, written
from skullery.games.story.content.model import Card, Scene
from skullery.games.story.context import Situation
from skullery.games.story.picture_book.shapes import Picture, Sticker
from skullery.games.story.state import COLOURS, Creature, FigureId, Tale
from skullery.games.story.view.things import things_in

_MOST_FOES = 4


def cast_of(last: Tale) -> dict[FigureId, Sticker]:
    """As they looked at the end, so that a drawing made half way through is on every page."""
    return {
        hero.id: Sticker(joined([hero.name]), hero.folio.figure, colour, hero.folio.drawing)
        for hero, colour in zip(last.heroes, cycle(COLOURS))
    }


def sticker_of(card: Card) -> Sticker:
    return Sticker(written(card.name), card.icon, "good" if card.label == "ally" else "warrior")


def stickers_of(situation: Situation, creatures: Iterable[Creature]) -> list[Sticker]:
    return [sticker_of(situation.card(each)) for each in creatures]


def foes_of(situation: Situation) -> list[Sticker]:
    return stickers_of(situation, situation.tale.foes())[:_MOST_FOES]


def picture_of(situation: Situation, scene: Scene, cast: dict[FigureId, Sticker]) -> Picture:
    tale, (tile,) = situation.tale, situation.adventure_index.tiles((scene.tile,))
    party = [cast[hero.id] for hero in tale.party() if hero.id in cast] + stickers_of(
        situation, tale.allies()
    )
    foes = foes_of(situation) if tale.scene == scene.id else []
    return Picture(tile, things_in(situation, scene), party, foes)
