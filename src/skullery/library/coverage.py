"""How much of a deck, quest or adventure can be read in a language."""

from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from skullery.engine import Message, say, written
from skullery.engine.message import key_of_content
from skullery.engine.texts import Text
from skullery.games.registry import AnyGame
from skullery.i18n.language import Language
from skullery.i18n.languages import for_game
from skullery.library.checking import data_of

_BY_CHANCE = 0.15  # of its texts, such as “the door”, that other content may have had translated

_known: WeakKeyDictionary[AnyGame, dict[Language, "Coverage"]] = WeakKeyDictionary()


class Coverage(NamedTuple):
    done: int
    whole: int
    counts_cards: bool

    @property
    def is_begun(self) -> bool:
        return self.done > (0 if self.counts_cards else self.whole * _BY_CHANCE)


def language_of(game: AnyGame) -> str:
    return str(getattr(game.content, "language", "en"))


def is_written_in(game: AnyGame, tag: str) -> bool:
    return language_of(game).lower().partition("-")[0] == tag.lower().partition("-")[0]


@cache
def box_of(game: type[AnyGame]) -> dict[str, Text]:
    return {key_of_content(text.source): text for text in game.box_texts(data_of(game))}


def own_texts(game: AnyGame) -> dict[str, Text]:
    """By their keys, and without those of the box."""
    found: dict[str, Text] = {}
    for text in game.texts():
        if text.source.strip() and (key := key_of_content(text.source)) not in box_of(type(game)):
            found.setdefault(key, text)
    return found


def coverage(game: AnyGame, language: Language) -> Coverage:
    """Slow the first time, for a large deck."""
    known = _known.setdefault(game, {})
    if language not in known:
        translated, is_deck = for_game(language, game).content, game.info.content_kind == "deck"
        keys = [
            key
            for key, text in own_texts(game).items()
            if (text.kind == "group" if is_deck else text.kind != "list")
        ]
        known[language] = Coverage(sum(key in translated for key in keys), len(keys), is_deck)
    return known[language]


def notice(game: AnyGame, language: Language, reader: Language) -> Message | None:
    """What `reader` is told beforehand, if someone at the table reads `language`."""
    if is_written_in(game, language.tag):
        return None
    found, title = coverage(game, language), written(game.content.title)
    if found.done == found.whole:
        return None
    wanted, own = reader.name_of(language.tag), reader.name_of(language_of(game))
    if not found.is_begun:
        return say(
            "“{title}” is not translated into {wanted}, so it shows in {own}.",
            title=title,
            wanted=wanted,
            own=own,
        )
    if found.counts_cards:
        return say(
            "{done, number} of {whole, number} cards are translated into {wanted}, and come first. "
            "The rest show in {own}.",
            done=found.done,
            whole=found.whole,
            wanted=wanted,
            own=own,
        )
    return say(
        "Part of “{title}” is not translated into {wanted}, and shows in {own}.",
        title=title,
        wanted=wanted,
        own=own,
    )
