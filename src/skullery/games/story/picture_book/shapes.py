from typing import Literal

from msgspec import Struct

from skullery.engine import NOTHING, Message
from skullery.engine.results import Honour
from skullery.games.story.events import ThingView
from skullery.games.story.view.shapes import EndingView, TileView


class Sticker(Struct):
    """A character, a monster, a friend or a piece of the puzzle."""

    name: Message
    icon: str
    colour: str | None = None  # the name of a design token
    drawing: str | None = None


class Picture(Struct):
    tile: TileView
    things: list[ThingView]
    party: list[Sticker]  # with its friends
    foes: list[Sticker]


class Moment(Struct):
    kind: Literal["choice", "idea", "fight", "peace", "friend", "find", "puzzle", "rescue"]
    heading: Message
    icon: str
    who: Sticker | None = None
    words: str = ""  # a player's own
    text: Message = NOTHING  # what came of it
    pieces: list[Sticker] = []


class BookPage(Struct):
    key: str  # drawings are kept under it, so it must not depend on the pages before
    title: Message
    icon: str | None
    picture: Picture
    opening: Message = NOTHING
    moments: list[Moment] = []
    paragraphs: int | None = None  # of the opening, if only the first few are shown


class Star(Struct):
    sticker: Sticker
    player: str
    honour: Honour


class PictureBook(Struct):
    title: Message
    written_title: str  # as the file has it
    language: str
    cover: Picture
    stars: list[Star]
    friends: list[Sticker]
    pages: list[BookPage]
    ending: EndingView | None
    last_page: BookPage
    teller: str | None  # a person who was game master
