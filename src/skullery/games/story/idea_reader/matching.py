"""The signs that an idea means a written choice, way or reaction. Training says what each is worth."""

from typing import Any

import numpy as np

from skullery.games.story.idea_reader.approaches import KINDS
from skullery.games.story.idea_reader.arrays import Floats
from skullery.games.story.idea_reader.language import Language, words_in
from skullery.games.story.idea_reader.naming import Named, name_words
from skullery.games.story.idea_reader.phrases import Phrase, Phrases
from skullery.games.story.idea_reader.shapes import Surroundings, Written


def signs(idea: Phrase, named: Named, around: Surroundings, language: Language, phrases: Phrases) -> Floats:
    """A row for each of `around.written`."""
    texts = [[tuple(words_in(text)) for text in each.phrases] for each in around.written]
    analysed = phrases.written(text for each in texts for text in each)
    names = {each.key: {w for name in name_words(each, language) for w in name} for each in around.subjects}
    every_word = sorted({w for each in analysed.values() for w in each.telling}.union(*names.values()))
    likeness = phrases.word_likeness(idea.telling, every_word)
    columns = dict(zip(every_word, likeness.T, strict=True))
    subject = names.get(named.about or "", set()) if named.is_by_name else set()
    for word in subject:  # a cupboard is the dresser, if the scene says so
        columns[word] = np.maximum(columns[word], [each in subject for each in idea.telling])

    def row(written: Written, own: list[Phrase]) -> list[float]:
        words = {word for each in own for word in each.telling}
        words = words.union(*(names.get(key, ()) for key in written.about))
        explained = np.max([np.zeros(len(idea.telling)), *(columns[word] for word in words)], axis=0)
        verb, *rest = explained if idea.telling else [0.0]
        said = max(float(np.mean([columns[w].max(initial=0) for w in each.telling] or 0)) for each in own)
        alike = np.array([(each.vectors * idea.vectors).sum(-1) for each in own])
        agreement = max(float(np.sqrt(each.chances * idea.chances).sum()) for each in own)
        stated = sum(idea.chances[KINDS.index(each)] for each in written.approaches)
        is_same_subject = named.about in written.about or not words.isdisjoint(subject)
        found: list[Any] = [
            1.0,
            *alike.max(0),
            alike[:, 0].mean(),
            agreement,
            float(np.sqrt(stated)) if written.approaches else agreement,
            verb,
            np.mean(rest or verb),
            max(rest or [verb]),
            min([verb, *rest]),
            said,
            named.is_by_name and is_same_subject,
            named.is_by_name and not is_same_subject,
            agreement * max(rest or [verb]),
        ]
        # A label that has no examples is weighed differently.
        return [*found, *(each * (len(own) == 1) for each in found)]

    rows = [
        row(written, [analysed[t] for t in own]) for written, own in zip(around.written, texts, strict=True)
    ]
    return np.array(rows, np.float32)
