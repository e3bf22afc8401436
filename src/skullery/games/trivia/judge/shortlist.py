"""Passes over the accepted answers that share no word with the typed one, before the costly comparison.

It only saves time, so it must let through every answer in which `pairing` could find a pair.
"""

from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .numbers import NUMBER_NAMES, may_begin_number
from .spelling import is_slip, other_spellings
from .terms import split_words
from .text import without_brackets
from .vocabulary import SAME_WORDS, UNITS

_MOST_SPLIT = 3
_QUANTITY_NAMES = [*NUMBER_NAMES, *UNITS]


class Shortlist:
    def __init__(self, typed: str) -> None:
        words = split_words(typed)
        runs = (words[i : i + count] for i in range(len(words)) for count in range(1, _MOST_SPLIT + 1))
        self._words = set(words)
        self._runs = set(map("".join, runs))
        self._openings = tuple({each for run in self._runs for each in _openings(run)})
        self._unrelated: set[str] = set()

    def admits(self, folded: str) -> bool:
        words = split_words(folded)
        if (run_on := without_brackets(folded)) != folded:
            words += split_words(run_on)
        for word in words:
            if word not in self._unrelated:
                if self._may_pair(word) or (word in SAME_WORDS and self._may_pair(SAME_WORDS[word])):
                    return True
                self._unrelated.add(word)
        return False

    def _may_pair(self, word: str) -> bool:
        if word.startswith(self._openings):
            return True
        for typed in self._words:
            if typed.startswith(word) or typed.endswith(word):
                return True
        for run in self._runs:
            if is_slip(run, word):
                return True
        return _is_quantity(word) and self._may_hold_quantity

    @cached_property
    def _may_hold_quantity(self) -> bool:
        return any(map(_may_be_quantity, self._words))


@lru_cache(maxsize=4096)
def _openings(word: str) -> tuple[str, ...]:
    """A plural or a verb keeps its first three letters, or two if it is as short as "wife"."""
    return tuple({each[: 3 if len(each) > 4 else 2] for each in other_spellings(word) if each[1:]})


@lru_cache(maxsize=4096)
def _may_be_quantity(word: str) -> bool:
    if _is_quantity(word):
        return True
    near = process.extract(
        word, _QUANTITY_NAMES, scorer=OSA.normalized_similarity, score_cutoff=0.4, limit=None
    )
    return any(is_slip(word, name) for name, _, _ in near)


def _is_quantity(word: str) -> bool:
    return word in UNITS or may_begin_number(word)
