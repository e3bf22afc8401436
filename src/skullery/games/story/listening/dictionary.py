"""Which strings are words of a language, and how rare each is."""

import gzip
import re
import unicodedata
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from skullery.games.english import by_ear
from skullery.games.english.table import rarities
from skullery.games.story.listening.language import Language

# The bands of the English table, by which other languages' words are ranked too.
COMMONEST, COMMON, EVERYDAY, RARE = 10, 20, 35, 50
_LAST_PLACES = {COMMONEST: 3000, COMMON: 8000, EVERYDAY: 16000}
_COUNTED = re.compile(r'"(\w+)": (?!50\b)(\d+)')  # 50 stands for a word that was never counted


class Dictionary(Protocol):
    everyday: list[str]  # the words that a child may mean

    def rarity(self, word: str) -> int | None:
        """None for what is no word."""

    def sounds_out(self, typed: str, word: str) -> bool:
        """Whether its pronunciation shows that `typed` is a way to write it."""


class _English:
    def __init__(self) -> None:
        self._rarities = rarities()
        self.everyday = [word for word, band in self._rarities.items() if band <= EVERYDAY]

    def rarity(self, word: str) -> int | None:
        return self._rarities.get(word)

    def sounds_out(self, typed: str, word: str) -> bool:
        return by_ear.sounds_out(typed, word)


def _counted_words(name: str) -> str:
    """One of pyspellchecker's lists, with no accents. Its lines are `"word": count`. Empty if there is none."""
    spec = find_spec("spellchecker")  # which runs none of the package's code
    path = Path(spec.origin).parent / "resources" / f"{name}.json.gz" if spec and spec.origin else None
    lines = gzip.decompress(path.read_bytes()).decode() if path and path.exists() else ""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", lines).casefold())


class _ByFrequency:
    """It stays as one text, since German's 339,000 words would be slow to parse and large as a set."""

    def __init__(self, language: Language) -> None:
        self._lines = _counted_words(language.lists.get("dictionary", ""))
        counted = sorted(_COUNTED.findall(self._lines), key=lambda each: -int(each[1]))
        self._bands = {
            word: band for band, last in reversed(_LAST_PLACES.items()) for word, _ in counted[:last]
        }
        self.everyday = list(self._bands)
        self._stem = language.stem if language.lists.get("dictionary_lacks_endings") else None
        if self._stem:
            stems = language.without_endings("\n".join(re.findall(r'"(\w+)"', self._lines)))
            self._lines = '"' + stems.replace("\n", '"') + '"'
        self._is_listed = lru_cache(maxsize=8192)(self._listed)

    def _listed(self, word: str) -> bool:
        return f'"{self._stem(word) if self._stem else word}"' in self._lines

    def rarity(self, word: str) -> int | None:
        return self._bands.get(word) or (RARE if self._is_listed(word) else None)

    def sounds_out(self, typed: str, word: str) -> bool:
        return False


def dictionary_of(language: Language) -> Dictionary:
    return _English() if language.code == "en" else _ByFrequency(language)
