"""Turns texts and single words into what they are compared by, and remembers them."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from cachetools import LRUCache

from skullery.games.story.idea_reader.approaches import Classifier
from skullery.games.story.idea_reader.arrays import Floats, unit
from skullery.games.story.idea_reader.features import features_of
from skullery.games.story.idea_reader.language import SYNONYM, Language

Words: TypeAlias = tuple[str, ...]
K = TypeVar("K")
V = TypeVar("V")

_REMEMBERED = 6000  # phrases, and as many words: about four adventures
_UNRELATED_TO_SYNONYM = (0.12, 0.6)  # the cosines of two words


class Phrase(NamedTuple):
    words: Words
    telling: Words  # without the small words
    chances: Floats  # of each approach
    vectors: Floats  # of the whole and of the verb; zeros with no encoder


class Phrases:
    def __init__(self, language: Language, trained: Mapping[str, Any], model_folder: Path | None) -> None:
        self._language, self._encoder = language, None
        if model_folder is not None:
            from skullery.games.story.idea_reader.encoder import Encoder

            self._encoder = Encoder(model_folder, language.lists["opening"])
            # All of a model's vectors lean one way, and differ only around that.
            self._centre, self._word_centre = trained["centre"], trained["word_centre"]
        self._classifier = Classifier(trained, self._encoder is not None)
        self._phrases: LRUCache[Words, Phrase] = LRUCache(_REMEMBERED)
        self._words: LRUCache[str, Floats] = LRUCache(_REMEMBERED)
        self._lock = threading.Lock()

    def typed(self, words: Words, unknown: int) -> Phrase:
        return self._analysed([words], unknown)[0] if unknown else self.written([words])[words]

    def written(self, texts: Iterable[Words]) -> dict[Words, Phrase]:
        return self._remembered(self._phrases, texts, self._analysed)

    def word_likeness(self, words: Sequence[str], others: Sequence[str]) -> Floats:
        """A row for each of `words`: 1 for the same word, and about 0 for an unrelated one."""
        listed = np.array([[self._language.likeness(word, other) for other in others] for word in words], "f")
        if not (self._encoder and words and others):
            return listed.reshape(len(words), len(others))
        known = self._remembered(self._words, (*words, *others), self._word_vectors)
        cosines = np.stack([known[word] for word in words]) @ np.stack([known[word] for word in others]).T
        likeness: Floats = np.maximum(listed, np.interp(cosines, _UNRELATED_TO_SYNONYM, (0, SYNONYM)))
        return likeness

    def _word_vectors(self, words: list[str]) -> list[Floats]:
        return self._encoded([], words)[1]

    def _encoded(self, texts: list[Words], words: list[str]) -> tuple[Floats, list[Floats]]:
        assert self._encoder
        every = [*texts, *((word,) for word in words)]
        vectors = self._encoder.encode(every, [self._language.verb_at(each) for each in every])
        of_texts, of_words = vectors[: len(texts)], vectors[len(texts) :, 0]
        return unit(of_texts - self._centre), list(unit(of_words - self._word_centre))

    def _analysed(self, texts: list[Words], unknown: int = 0) -> list[Phrase]:
        language = self._language
        vectors = np.zeros((len(texts), 2, 1), np.float32)
        if self._encoder:  # their words will be wanted next, and cost little in the same pass
            words = {word: None for each in texts for word in each if word not in language.small_words}
            new = [word for word in words if word not in self._words]
            vectors, of_words = self._encoded(texts, new)
            with self._lock:
                self._words.update(zip(new, of_words, strict=True))
        features = [features_of(each, unknown, language) for each in texts]
        chances = self._classifier.chances(features, vectors if self._encoder else None)
        return [
            Phrase(each, language.telling(each), *rest)
            for each, *rest in zip(texts, chances, vectors, strict=True)
        ]

    def _remembered(
        self, kept: LRUCache[K, V], keys: Iterable[K], make: Callable[[list[K]], list[V]]
    ) -> dict[K, V]:
        wanted = dict.fromkeys(keys)
        with self._lock:
            found = {key: kept[key] for key in wanted if key in kept}
        if missing := [key for key in wanted if key not in found]:
            made = dict(zip(missing, make(missing), strict=True))
            with self._lock:
                kept.update(made)
            found |= made
        return found
