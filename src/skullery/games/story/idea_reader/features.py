"""The words and letters by which an approach is told, beside the encoder's vectors or without them."""

import math
from collections.abc import Sequence
from itertools import pairwise

from skullery.games.story.idea_reader.language import Language


def _weighted(names: list[str], weight: float) -> dict[str, float]:
    """Each group counts for the same in a short idea as in a long one."""
    return dict.fromkeys(names, weight / math.sqrt(len(set(names)) or 1))


def _runs(word: str) -> list[str]:
    marked = f"<{word}>"
    return [marked[at : at + length] for length in (3, 4) for at in range(len(marked) - length + 1)]


def features_of(words: Sequence[str], unknown: int, language: Language) -> dict[str, float]:
    """`unknown` of the words are in no dictionary."""
    stems, ordered = [language.stem(word) for word in words], language.from_the_verb(words)
    telling = [stem for word, stem in zip(words, stems, strict=True) if word not in language.small_words]
    verb, *after = [language.stem(word) for word in ordered] or [""]
    its_family, *families = [language.family(word) for word in ordered] or [None]
    letters = language.lists.get("weight_of_letters", 0.6)
    return {
        **_weighted([f"word:{stem}" for stem in stems], 0.5),
        **_weighted([f"telling:{stem}" for stem in telling], 0.6),
        **_weighted([f"pair:{one}:{other}" for one, other in pairwise(["", *stems, ""])], 0.6),
        **_weighted([f"run:{run}" for word in words for run in _runs(word)], letters),
        **_weighted([f"with-verb:{verb}:{stem}" for stem in after], 0.4),
        **_weighted([f"family:{each}" for each in (its_family, *families) if each], 0.6),
        **_weighted([f"verb-family:{its_family}"] if its_family else [], 0.4),
        **_weighted([f"family-with-verb:{verb}:{each}" for each in families if each], 0.3),
        f"verb:{verb}": 0.5,
        f"length:{min(len(words), 4)}": 0.15,
        "unknown": 0.6 * unknown / max(len(words), 1),
        "always": 0.3,
    }
