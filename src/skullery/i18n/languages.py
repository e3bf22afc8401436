"""The languages that are installed, and which of them a caller wants."""

import logging
import os
import threading
import tomllib
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import msgspec
from msgspec import Struct

from skullery.engine import Game
from skullery.engine.message import key_of
from skullery.engine.message_format import Numbers
from skullery.engine.texts import code_of
from skullery.i18n.catalogue_files import CATALOGUES, translations_in
from skullery.i18n.grammar import Grammar
from skullery.i18n.language import ENGLISH, Language, by_content_key

T = TypeVar("T")

log = logging.getLogger("skullery")


class Settings(Struct, forbid_unknown_fields=True):
    """A language's `language.toml`, which it may do without."""

    name: str = ""  # in itself, or else its tag
    noun_forms: list[str] = []  # that the translation of every noun gives
    joins: list[tuple[str, str]] = []


def settings_in(folder: Path) -> Settings:
    file = folder / "language.toml"
    return msgspec.convert(tomllib.loads(file.read_text("utf-8-sig")) if file.exists() else {}, Settings)


def _read_or(nothing: T, read: Callable[[Path], T], path: Path) -> T:
    """A translator's slip in one file must not take the pages away."""
    try:
        return read(path)
    except (OSError, LookupError, ValueError) as error:
        log.warning("%s is not used, since it cannot be read: %s", path, error)
        return nothing


def _translations(file: Path) -> dict[str, str]:
    return _read_or({}, translations_in, file)


def _settings(folder: Path) -> Settings:
    return _read_or(Settings(), settings_in, folder)


def _content_catalogues(folder: Path) -> list[dict[str, str]]:
    return [_translations(file) for file in sorted(folder.glob("content/*.po"))]


def _load(folder: Path) -> Language:
    from babel import Locale
    from babel.numbers import format_decimal

    locale, settings = Locale.parse(folder.name, sep="-"), _settings(folder)
    content = {source: to for each in _content_catalogues(folder) for source, to in each.items()}
    return Language(
        tag=folder.name,
        name=settings.name or folder.name,
        server={
            key_of(english): (english, each) for english, each in _translations(folder / "server.po").items()
        },
        client=_translations(folder / "client.po"),
        content=by_content_key(content),
        numbers=Numbers(locale.plural_form, lambda number: format_decimal(number, locale=locale)),
        grammar=Grammar(settings.joins),
    )


def _by_preference(accept_language: str) -> Iterable[str]:
    weights = {}
    for entry in accept_language.lower().replace(" ", "").split(","):
        tag, _, weight = entry.partition(";q=")
        weights[tag] = float(weight) if weight.replace(".", "", 1).isdecimal() else 1.0
    return sorted(filter(weights.get, weights), key=weights.__getitem__, reverse=True)


class Languages:
    """English, and one for each folder that is named by a language's tag and holds its `.po` files."""

    def __init__(self, *folders: Path) -> None:
        found = (file.parent for folder in folders for file in sorted(folder.glob("*/server.po")))
        self._folders = {each.name.lower(): each for each in found}
        self._loaded = {"en": ENGLISH}
        self._loading = threading.Lock()
        self.tag_for = lru_cache(maxsize=64)(self._tag_for)

    def names(self) -> dict[str, str]:
        """Each one's name for itself, by its tag."""
        others = {folder.name: _settings(folder).name or folder.name for folder in self._folders.values()}
        return {ENGLISH.tag: ENGLISH.name} | others

    def content_catalogues(self, tag: str) -> list[dict[str, str]]:
        """With their source texts, which a `Language` does not keep."""
        return _content_catalogues(self._folders[tag.lower()]) if tag.lower() in self._folders else []

    def _tag_for(self, accept_language: str) -> str:
        tags = (tag for wanted in _by_preference(accept_language) for tag in (wanted, code_of(wanted)))
        return next((tag for tag in tags if tag in self._folders or tag == ENGLISH.tag), ENGLISH.tag)

    def if_loaded(self, accept_language: str) -> Language | None:
        return self._loaded.get(self.tag_for(accept_language))

    def best_for(self, accept_language: str) -> Language:
        """The first call for a language reads its files, which is too slow for the event loop."""
        tag = self.tag_for(accept_language)
        if tag not in self._loaded:
            with self._loading:
                self._loaded[tag] = self._loaded.get(tag) or _load(self._folders[tag])
        return self._loaded[tag]


@cache
def installed() -> Languages:
    others = os.environ.get("SKULLERY_CATALOGUES")
    return Languages(CATALOGUES, *([Path(others)] if others else []))


_with_own: WeakKeyDictionary[object, dict[Language, Language]] = WeakKeyDictionary()


def for_game(language: Language, game: Game[Any, Any, Any, Any]) -> Language:
    """With the translations that the game's content carries."""
    language = language.shared or language
    if not game.translations:
        return language
    known = _with_own.setdefault(game, {})
    if language not in known:
        known[language] = language.with_own(
            {
                tag: {source: to for source, to in pairs.items() if not game.fault_in_translation(source, to)}
                for tag, pairs in game.translations.items()
                if code_of(language.tag) == code_of(tag)
            }
        )
    return known[language]


def language_for(tag: str, game: Game[Any, Any, Any, Any]) -> Language:
    """For the rules, where they read what a player typed in that language."""
    return for_game(installed().best_for(tag), game)
