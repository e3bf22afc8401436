"""Measures the idea reader: python -m bench.ideas [--compare [LANGUAGE]]

With --compare, it downloads other encoders and tries each with several ways to train.

That leaves out each training idea in turn, which is the harder test, since many have a verb that no other
has. It is why e5-small-v2 was chosen. The first approach was right this often:

  encoder                                 MB   nearest example   linear   kernel, verb and words
  all-MiniLM-L6-v2                        91   50%               70%      78%
  all-MiniLM-L12-v2                      134   52%               72%      79%
  e5-small-v2                            134   55%               76%      81%
  paraphrase-multilingual-MiniLM-L12-v2  480   50%               70%      78%

The other languages have no encoder. On their first 3,000 ideas, words alone were right for 76% to 79%.
e5-small-v2 added at most 1 point, and the multilingual encoder 3 to 5, for 480 MB more.
"""

import argparse
import statistics
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import psutil

from skullery.games.story.idea_reader.approaches import KINDS, likeness
from skullery.games.story.idea_reader.arrays import unit
from skullery.games.story.idea_reader.loading import reader_for
from skullery.games.story.idea_reader.models import MODELS, codes_with
from skullery.games.story.idea_reader.unkind import is_unkind
from skullery.library.models import Models, models_folder
from tests.support.ideas import SCENES, mark_approaches, mark_in_scenes, rows, share

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENCODERS = {
    "sentence-transformers/all-MiniLM-L6-v2": "",
    "sentence-transformers/all-MiniLM-L12-v2": "",
    "intfloat/e5-small-v2": "query:",
    MULTILINGUAL: "",
}
# Those whom the lines in manners_*.tsv name.
PLAYERS = """
Álvaro Ben Camila Chloé Diego Elias Emma Enzo Finn Hannah Hugo Inès Jonas Jules Léa Lena Leon Lina Louis Lucas
Lucía Luis Manon Marie Martina Mateo Mia Nathan Nico Noah Pablo Paul Sofía Théo Tom Valentina
"""


def show(title, marks):
    print(
        f"  {title}: " + "; ".join(f"{name} {share(each):.1%} of {len(each)}" for name, each in marks.items())
    )


def costs(folder):
    """Before the reader is imported. Memory is what that adds, and times are CPU times."""
    before, began = psutil.Process().memory_info().rss, time.process_time()
    reader = reader_for("en", folder)
    loaded = time.process_time()
    for around in SCENES["today"].values():
        reader.prepare(around)
    prepared, times = time.process_time(), []
    for scene, text, *_ in rows("in_scenes"):
        start = time.process_time()
        reader.read(text, SCENES["today"][scene])
        times.append((time.process_time() - start) * 1000)
    memory = (psutil.Process().memory_info().rss - before) / 1e6
    print(f"Download {MODELS['en'].size / 1e6:.0f} MB; memory {memory:.0f} MB; load {loaded - began:.1f} s")
    print(f"Preparing a scene {(prepared - loaded) / len(SCENES['today']):.2f} s")
    print(f"An idea: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


def accuracy(folder):
    from training.ideas.train import untaught

    for title, reader in (("With the model", reader_for("en", folder)), ("By words", reader_for("en", None))):
        print(title)
        show("approaches", mark_approaches(reader, untaught(rows("test"))))
        for version in SCENES:
            show(f"scenes of {version}", mark_in_scenes(reader, rows("in_scenes")[1::2], version))


def other_languages():
    from training.ideas.train import untaught

    for code in sorted(codes_with(".npz") - {"en"}):
        before, began = psutil.Process().memory_info().rss, time.process_time()
        reader = reader_for(code, None)
        loaded, memory = time.process_time(), (psutil.Process().memory_info().rss - before) / 1e6
        print(f"In {code}, by words: memory {memory:.0f} MB; load {loaded - began:.1f} s")
        show("approaches", mark_approaches(reader, untaught(rows(f"test_{code}"), code)))
        marks = defaultdict(list)
        for label, text in rows(f"manners_{code}"):
            is_caught = is_unkind(text, PLAYERS.split(), code, codes_with(".toml"))
            marks[label].append((is_caught == (label == "unkind"), text))
        show("told rightly", marks)


def compare(code):
    from huggingface_hub import snapshot_download

    from skullery.games.story.idea_reader.encoder import Encoder
    from training.ideas import train

    lessons = train.Lessons(code)
    language, mended, answers, shared = lessons.language, lessons.mended, lessons.answers, lessons.shared
    print("Words alone. ", end="")
    train.ridge(shared, answers, train.RIDGE_ALONE)
    for name, opening in ENCODERS.items():
        files = ["config.json", "tokenizer.json", "model.safetensors"]
        encoder = Encoder(Path(snapshot_download(name, allow_patterns=files)), opening)
        vectors = encoder.encode(mended, [language.verb_at(each) for each in mended])
        centred = unit(vectors - vectors.mean(0))
        whole, points = centred[:, 0], unit(np.hstack([centred[:, 0], centred[:, 1] * train.VERB_WEIGHT]))
        nearest = (whole @ whole.T - 2 * np.eye(len(mended), dtype="f")).argmax(1)
        print(f"{name}\nNearest example: first {(answers[nearest] == answers).mean():.1%}")
        print("Linear. ", end="")
        train.ridge(whole @ whole.T + 0.1, answers, 1.0)
        print("Kernel, verb and words. ", end="")
        train.ridge(likeness(points, points) + train.WORDS_WEIGHT * shared, answers, train.RIDGE)
        if name == MULTILINGUAL and code == "en":
            weights = train.ridge(likeness(whole, whole), answers, train.RIDGE)
            kinds, *columns = zip(*rows("languages"), strict=True)
            for other, texts in zip(("en", "es", "fr", "de"), columns, strict=True):
                asked = encoder.encode([text.lower().split() for text in texts], [0] * len(texts))
                scores = likeness(unit(asked - vectors.mean(0))[:, 0], whole) @ weights
                places = (np.argsort(-scores) == np.array([[KINDS.index(each)] for each in kinds])).argmax(1)
                print(f"  {other}, taught in English: {(places == 0).mean():.0%}, {(places < 3).mean():.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compare", nargs="?", const="en", metavar="LANGUAGE")
    if compared := parser.parse_args().compare:
        compare(compared)
    else:
        model_folder = Models(models_folder()).fetch(MODELS["en"])
        costs(model_folder)
        accuracy(model_folder)
        other_languages()
