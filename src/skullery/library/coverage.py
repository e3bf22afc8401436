"""How much of a deck, quest or adventure can be read in a language."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from skullery.engine import Message, say, written
from skullery.engine.message import key_of_content
from skullery.engine.texts import Text, code_of
from skullery.engine.words import listed
from skullery.games.registry import AnyGame
from skullery.i18n.language import Language
from skullery.i18n.languages import for_game
from skullery.library.checking import data_of

_BY_CHANCE = 0.15  # of its texts, such as “the door”, that other content may have had translated

_known: WeakKeyDictionary[AnyGame, dict[Language, "Coverage"]] = WeakKeyDictionary()


class Coverage(NamedTuple):
    done: frozenset[str]  # the keys of the texts that are translated
    whole: int
    counts_cards: bool

    @property
    def is_begun(self) -> bool:
        return len(self.done) > (0 if self.counts_cards else self.whole * _BY_CHANCE)


def language_of(game: AnyGame) -> str:
    return str(getattr(game.content, "language", "en"))


def is_written_in(game: AnyGame, tag: str) -> bool:
    return code_of(language_of(game)) == code_of(tag)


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


def own_translations(game: AnyGame) -> dict[str, dict[str, int]]:
    """For each language in the file itself, how many translations are fresh and how many stale."""
    keys = own_texts(game).keys() | box_of(type(game)).keys() if game.translations else set()
    fresh = {
        tag: [key_of_content(source) in keys for source in pairs] for tag, pairs in game.translations.items()
    }
    return {tag: {"fresh": sum(each), "stale": each.count(False)} for tag, each in fresh.items()}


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
        known[language] = Coverage(frozenset(key for key in keys if key in translated), len(keys), is_deck)
    return known[language]


def notices(game: AnyGame, languages: Iterable[Language], reader: Language) -> Iterator[Message]:
    """What `reader` is told beforehand about a table's languages. Those that fare alike share a sentence."""
    found = {each.tag: coverage(game, each) for each in languages if not is_written_in(game, each.tag)}
    absent = [tag for tag, each in found.items() if each.whole and not each.is_begun]
    partial = {tag: each for tag, each in found.items() if each.is_begun and len(each.done) < each.whole}
    title, own = written(game.content.title), reader.name_of(language_of(game))
    if absent:
        yield say(
            "“{title}” is not translated into {wanted}, so it shows in {own}.",
            title=title,
            wanted=listed(map(reader.name_of, absent), "or"),
            own=own,
        )
    if not partial:
        return
    first, *others = partial.values()
    if first.counts_cards:
        yield say(
            "{done, number} of {whole, number} cards are translated into {wanted}, and come first. "
            "The rest show in {own}.",
            done=len(first.done.intersection(*(each.done for each in others))),
            whole=first.whole,
            wanted=listed(map(reader.name_of, partial)),
            own=own,
        )
    else:
        yield say(
            "Part of “{title}” is not translated into {wanted}, and shows in {own}.",
            title=title,
            wanted=listed(map(reader.name_of, partial), "or"),
            own=own,
        )
