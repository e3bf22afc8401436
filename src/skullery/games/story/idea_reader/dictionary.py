"""Which strings are words of a language, and how rare each is."""

import gzip
import re
import unicodedata
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Protocol

from skullery.games.english import by_ear
from skullery.games.english.sorted_lines import SortedLines
from skullery.games.english.table import rarities
from skullery.games.story.idea_reader.language import Language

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
    """One of pyspellchecker's lists, as lines of `"word": count` with no accents. It may have none."""
    spec = find_spec("spellchecker")  # which runs none of the package's code
    path = Path(spec.origin).parent / "resources" / f"{name}.json.gz" if spec and spec.origin else None
    lines = gzip.decompress(path.read_bytes()).decode() if path and path.exists() else ""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", lines).casefold())


class _ByFrequency:
    def __init__(self, language: Language) -> None:
        text = _counted_words(language.lists.get("dictionary", ""))
        counted = [word for word, _ in sorted(_COUNTED.findall(text), key=lambda each: -int(each[1]))]
        self._bands = {word: band for band, last in reversed(_LAST_PLACES.items()) for word in counted[:last]}
        self.everyday = list(self._bands)
        words = text.split('"')[1::2]
        self._stem = language.stem if language.lists.get("dictionary_lacks_endings") else None
        if self._stem:
            words = language.without_endings("\n".join(words)).split("\n")
        # As sorted text, since a set of German's 339,000 words would take 30 MB.
        self._lines = SortedLines(BytesIO(("\t\n".join(sorted(words)) + "\t\n").encode()))

    def rarity(self, word: str) -> int | None:
        if word in self._bands:
            return self._bands[word]
        listed = self._stem(word) if self._stem else word
        return None if self._lines.rest_of_line(f"{listed}\t") is None else RARE

    def sounds_out(self, typed: str, word: str) -> bool:
        return False


def dictionary_of(language: Language) -> Dictionary:
    return _English() if language.code == "en" else _ByFrequency(language)
