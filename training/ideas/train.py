"""Fits a language's weights, such as games/story/idea_reader/data/en.npz: python -m training.ideas.train en

The approaches are learnt from en/, which has a file of model-written ideas for each. What shows that an idea
means a written choice is learnt from the English examples in the first three built-in adventures.

The approaches are fitted by kernel ridge regression, in a few minutes. The encoder is not fine-tuned.
"""

import argparse
import random
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from skullery.games.story.idea_reader import matching
from skullery.games.story.idea_reader.approaches import KINDS, likeness, points_of
from skullery.games.story.idea_reader.arrays import softmax, unit
from skullery.games.story.idea_reader.encoder import Encoder
from skullery.games.story.idea_reader.features import features_of
from skullery.games.story.idea_reader.language import language_of, words_in
from skullery.games.story.idea_reader.models import DATA, MODELS
from skullery.games.story.idea_reader.reader import Reader
from skullery.games.story.idea_reader.spelling import Speller
from skullery.games.story.rules.plot.ideas.surroundings import surroundings_of_scene
from skullery.library.models import Models, models_folder
from skullery.tools.registry.formats import open_library

ADVENTURES = ("1-the-runaway-pudding", "2-the-moon-thief", "3-the-clockwork-sea")
DIMENSIONS = 256
VERB_WEIGHT, WORDS_WEIGHT = 0.65, 0.25  # beside the whole idea's vector
RIDGE, RIDGE_ALONE = 0.15, 0.5
STRAY_IDEAS_A_SCENE, PENALTY = 8, 1.0


def training_ideas(code):
    folder = Path(__file__).parent / code
    return [
        (kind, text) for kind in KINDS for text in (folder / f"{kind}.txt").read_text("utf-8").splitlines()
    ]


def untaught(ideas, code="en"):
    """Those that are not, word for word, among the training ideas."""
    taught = {tuple(words_in(text)) for _, text in training_ideas(code)}
    return [(kind, text) for kind, text in ideas if tuple(words_in(text)) not in taught]


def ridge(kernel, answers, strength):
    """Each idea's weights, scaled so that the softmax of the scores is the chance of being right."""
    inverse = np.linalg.inv(kernel + strength * np.eye(len(kernel), dtype="f"))
    targets = np.eye(len(KINDS))[answers]
    weights = inverse @ targets
    left_out = targets - weights / np.diag(inverse)[:, None]  # each idea's scores, had it not been taught
    scale = max(np.arange(2, 20, 0.25), key=lambda s: (np.log(softmax(left_out * s)) * targets).sum())
    places = (np.argsort(-left_out) == answers[:, None]).argmax(1)
    print(f"Leaving each idea out: first {(places == 0).mean():.1%}, top three {(places < 3).mean():.1%}")
    return weights * scale


def feature_columns(mended, speller, language):
    """For each feature, the ideas that have it and how much of it."""
    found = defaultdict(dict)
    for row, words in enumerate(mended):
        for name, value in features_of(words, sum(not speller.is_word(w) for w in words), language).items():
            found[name][row] = value
    return {name: (list(each), np.array(list(each.values()))) for name, each in found.items()}


def shared_features(columns, count):
    shared = np.zeros((count, count), "f")
    for rows, values in columns.values():
        shared[np.ix_(rows, rows)] += np.outer(values, values)
    return shared


class Lessons:
    """A language's training ideas, as its reader sees them."""

    def __init__(self, code):
        self.language, self.ideas = language_of(code), training_ideas(code)
        self.texts = [text for _, text in self.ideas]
        self.answers = np.array([KINDS.index(kind) for kind, _ in self.ideas])
        speller = Speller(self.language, self.texts)
        self.mended = [speller.mended(self.language.words(text)) for text in self.texts]
        self.columns = feature_columns(self.mended, speller, self.language)
        self.shared = shared_features(self.columns, len(self.texts))

    def by_feature(self, weights):
        """In steps of 1/64, which halves the file."""
        sums = np.array([values @ weights[rows] for rows, values in self.columns.values()])
        return (sums * 64).round().astype("f2") / 64


def fit_words(lessons):
    return {
        "ideas": "\n".join(lessons.texts),
        "features": "\n".join(lessons.columns),
        "by_feature_alone": lessons.by_feature(ridge(lessons.shared, lessons.answers, RIDGE_ALONE)),
    }


def fit_meanings(lessons, encoder):
    language, mended = lessons.language, lessons.mended
    vectors = encoder.encode(mended, [language.verb_at(each) for each in mended])
    centre = vectors.mean(0)
    vectors = unit(vectors - centre)
    weighting = np.repeat(np.array([1, VERB_WEIGHT], "f"), vectors.shape[-1])
    directions = np.linalg.svd(vectors.reshape(len(mended), -1) * weighting, full_matrices=False)[2]
    projection = directions[:DIMENSIONS].T * weighting[:, None]
    points = points_of(vectors, projection)
    examples = (points * 127 / abs(points).max(1, keepdims=True)).round().astype(np.int8)
    by_example = ridge(likeness(points, points) + WORDS_WEIGHT * lessons.shared, lessons.answers, RIDGE)
    some_words = sorted({word for each in mended for word in language.telling(each)})[::4]
    return {
        "centre": centre,
        "word_centre": encoder.encode([[word] for word in some_words], [0] * len(some_words))[:, 0].mean(0),
        "projection": projection.astype("f2"),
        "examples": examples,
        "by_example": by_example.astype("f"),
        "by_feature": lessons.by_feature(by_example * WORDS_WEIGHT),
    }


def scenes_of(names):
    with tempfile.TemporaryDirectory() as folder:
        library = open_library(Path(folder))
        adventures = [library.open("story", name)[1].content for name in names]
    return [surroundings_of_scene(each, scene) for each in adventures for scene in each.scenes()]


def labels_only(around):
    """As an adventure of format 1 would have it."""
    labelled = (each for each in around.written if each.label)
    written = tuple(replace(each, phrases=(each.label,), approaches=(), about=()) for each in labelled)
    return replace(around, subjects=(), written=written)


def matching_cases(scenes, ideas):
    """An idea, its surroundings and the key that it means. Each example is taken out of its own scene."""
    chance = random.Random(1)
    for around in scenes:
        bare = labels_only(around)
        for written in around.written:
            for example in written.phrases[1:]:
                rest = replace(written, phrases=tuple(each for each in written.phrases if each != example))
                others = tuple(each for each in around.written if each is not written)
                if written.key != "go on":
                    yield example, replace(around, written=(*others, rest)), written.key
                    yield example, bare, written.key if written.label else None
            yield (
                written.phrases[-1],
                replace(around, written=tuple(e for e in around.written if e is not written)),
                None,
            )
        for _, text in chance.sample(ideas, STRAY_IDEAS_A_SCENE):
            yield text, chance.choice((around, bare)), None


def fit_matching(reader, cases):
    """Logistic regression, by Newton's method."""
    texts = [tuple(words_in(text)) for text, _, _ in cases]
    reader.phrases.written(texts)  # together, which is many times quicker than one by one
    rows, answers = [], []
    for text, around, key in cases:
        if around.written:
            rows.append(
                matching.signs(*reader.analyse(text, around), around, reader.language, reader.phrases)
            )
            answers += [each.key == key for each in around.written]
    signs, answers = np.concatenate(rows).astype(float), np.array(answers)
    weights, penalty = np.zeros(signs.shape[1]), np.diag((np.arange(signs.shape[1]) > 0) * PENALTY)
    for _ in range(20):
        chances = 1 / (1 + np.exp(-signs @ weights))
        slope = signs.T @ (chances - answers) + penalty @ weights
        weights -= np.linalg.solve((signs.T * chances * (1 - chances)) @ signs + penalty, slope)
    print(
        f"Matching: {answers.sum()} of {len(answers)} pairs are right. Weights: {weights.round(1).tolist()}"
    )
    return weights.astype("f")


def train(code):
    lessons = Lessons(code)
    language, trained = lessons.language, fit_words(lessons)
    if code not in MODELS:
        with np.load(DATA / "en.npz") as english:  # the signs of a match are worth the same in any language
            return trained | {"by_sign_alone": english["by_sign_alone"]}
    model_folder = Models(models_folder()).fetch(MODELS[code])
    trained |= fit_meanings(lessons, Encoder(model_folder, language.lists["opening"]))
    cases = list(matching_cases(scenes_of(ADVENTURES), lessons.ideas))
    for name, folder in (("by_sign", model_folder), ("by_sign_alone", None)):
        trained[name] = fit_matching(Reader(language, trained | {name: None}, folder), cases)
    return trained


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="+", metavar="LANGUAGE")
    for each in parser.parse_args().languages:
        np.savez_compressed(DATA / f"{each}.npz", **train(each))
