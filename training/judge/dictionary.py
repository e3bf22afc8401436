"""Derives games/english/english.tsv.gz, from WordNet, SCOWL and the CMU dictionary.

A row has the columns of `table.Entry`, after its word.

The sources are Debian's wordnet-base 3.0 and scowl 2020.12.07, and cmudict.dict at commit 0f8072f of
cmusphinx/cmudict:

  python training/judge/dictionary.py /usr/share/wordnet /usr/share/dict/scowl cmudict.dict
"""

import argparse
import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from skullery.games.english.table import ENGLISH_TABLE
from skullery.games.trivia.judge.language import language_for
from skullery.games.trivia.judge.reference import is_in_dictionary
from skullery.games.trivia.judge.text import fold

BANDS = (60, 55, 50, 40, 35, 20, 10)  # Above 60, SCOWL may hold misspellings.
# WordNet's files: animals, artifacts, the body, food, groups, places, objects, people, plants, substances.
CONCRETE = {5, 6, 8, 13, 14, 15, 17, 18, 20, 27}
# In fantasy, a sorcerer is no wizard and a wraith no ghost, whatever a dictionary says.
FINELY_DIVIDED = re.compile("magic|sorcer|spirit|supernatural|ghost|demon|evil|imaginary|monster|folklore")
# "The capital of France" repeats a question, and does not answer it.
DESCRIPTION = re.compile(r"\bcapital\b|^atomic number|^(?:genus|family|order|class) ")


class Sense(NamedTuple):
    names: list[str]
    parents: list[str]
    is_individual: bool
    is_concrete: bool
    gloss: str


def rows_of(path: Path) -> Iterator[str]:
    """Without the licence, whose lines are indented."""
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def plain(name: str) -> str:
    return fold(name.replace("_", " "))


def key_of(name: str) -> str:
    return language_for("en").bare(plain(name))


class WordNet:
    def __init__(self, folder: Path, everyday: set[str]) -> None:
        self._everyday = everyday
        self.senses: dict[str, Sense] = {}
        for row in rows_of(folder / "data.noun"):
            head, _, gloss = row.partition(" | ")
            number, file, _, count, *rest = head.split()
            self.senses[number] = Sense(
                names=[plain(name) for name in rest[: 2 * int(count, 16) : 2]],
                parents=re.findall(r"@i? (\d+)", head),
                is_individual="@i" in rest,
                is_concrete=int(file) in CONCRETE,
                gloss=gloss.partition('"')[0],
            )
        self.meanings: dict[str, list[str]] = defaultdict(list)  # the commonest first
        for name, _, count, *rest in map(str.split, rows_of(folder / "index.noun")):
            known = self.meanings[key_of(name)]
            known += [number for number in rest[-int(count) :] if number not in known]

    def other_names(self, key: str) -> set[str]:
        return {
            name
            for number in self.meanings[key]
            if not FINELY_DIVIDED.search(self.senses[number].gloss)
            for name in self.senses[number].names
            if key_of(name) != key and not DESCRIPTION.search(name) and self._both_mean(number, key, name)
        }

    def _both_mean(self, number: str, key: str, name: str) -> bool:
        """Nothing tells which sense a card means, so the shared one must be the commonest of both."""
        sense, other = self.senses[number], key_of(name)
        ours, theirs = self.meanings[key], self.meanings[other]
        if not number == ours[0] == theirs[0]:
            return False
        if sense.is_individual:  # One of Russia's senses is the Soviet Union.
            return self.individuals(key) == self.individuals(other) == [number]
        is_clipped = {key, other} <= set(sense.names) and (key.startswith(other) or other.startswith(key))
        # WordNet lumps everyday words together, such as "frog" and "toad", where a quiz tells them apart.
        is_exact = sense.is_concrete and not {key, other} <= self._everyday
        return is_clipped or is_exact or len({*ours, *theirs}) <= 2

    def kinds(self, key: str) -> set[str]:
        """The last word of each name of the two classes above it."""
        parents = [parent for number in self.meanings[key] for parent in self.senses[number].parents]
        above = parents + [each for parent in parents for each in self.senses[parent].parents]
        return {self.senses[number].names[0].split()[-1] for number in above}

    def individuals(self, key: str) -> list[str]:
        return [number for number in self.meanings[key] if self.senses[number].is_individual]


def read_bands(folder: Path) -> dict[str, int]:
    return {
        fold(word): band
        for band in BANDS
        for spelling in ("english", "american", "british")
        for word in (folder / f"{spelling}-words.{band}").read_text("utf-8").split()
        if word.isalpha()
    }


def read_sounds(path: Path) -> dict[str, list[str]]:
    sounds = defaultdict(list)
    for row in rows_of(path):
        word, _, said = row.partition("#")[0].strip().partition(" ")
        sounds[word.partition("(")[0]].append(said)
    return sounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for source in ("wordnet", "scowl", "cmudict"):
        parser.add_argument(source, type=Path)
    paths = parser.parse_args()
    bands, sounds = read_bands(paths.scowl), read_sounds(paths.cmudict)
    nouns = WordNet(paths.wordnet, everyday=set(bands))
    single_words = {word for each in nouns.senses.values() for name in each.names for word in name.split()}
    single_words |= {*bands, *(word for word in sounds if is_in_dictionary(word, "en"))}
    rows = []
    for word in sorted(filter(str.isalnum, single_words | set(nouns.meanings))):
        is_single = word in single_words
        columns = [
            str(bands.get(word, "")),
            ",".join(nouns.individuals(word)),
            ",".join(sounds[word] if is_single else []),
            ",".join(sorted(nouns.kinds(word) if is_single else [])),
            ",".join(sorted(nouns.other_names(word))),
        ]
        if any(columns):
            rows.append("\t".join([word, *columns]) + "\n")
    ENGLISH_TABLE.write_bytes(gzip.compress("".join(rows).encode(), mtime=0))
    print(f"{len(rows):,} words, {ENGLISH_TABLE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
