"""S37, S38. Reads a typed answer to the puzzle, and forgives a slip of spelling."""

import re
import unicodedata
from typing import NamedTuple

from rapidfuzz.distance import DamerauLevenshtein

from skullery.engine import Message, say, written
from skullery.engine.texts import forms_in, items_in
from skullery.games.story.content.model import Puzzle
from skullery.games.story.content.puzzles import is_solved_by
from skullery.games.story.content.shown import answers_of, numbered_words
from skullery.games.story.context import Situation
from skullery.i18n.language import ENGLISH, Language

# Translators: nobody is shown this. List your language's articles (with l for l’), and its "and" and "then".
# A typed answer to a puzzle is right with or without them.
_FILLER = say("a, an, the, and, then")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})  # not a message
_SHORTEST_FORGIVEN = 5  # letters, in a word with one slip


class Verdict(NamedTuple):
    is_right: bool
    pieces: list[str]  # that it names, in order


def words_in(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


class Judge:
    """Of the puzzle as it reads in one language, or else as it was written."""

    def __init__(self, puzzle: Puzzle, language: Language = ENGLISH, *, as_written: bool = False) -> None:
        text_of = (ENGLISH if as_written else language).text
        self._puzzle, self._filler = puzzle, set(words_in(language.text(_FILLER)))
        self._answers = puzzle.answers if as_written else items_in(text_of(answers_of(puzzle)))
        self._pieces, self._places = (
            {key: self._words(text_of(written(each.name))) for key, each in pieces.items()}
            for pieces in (puzzle.pieces, puzzle.places)
        )
        keys = (self._words(text_of(key)) for key in numbered_words(puzzle, "key", puzzle.keys))
        self._offered = {word for words in (*keys, *self._pieces.values()) for word in words}

    def _words(self, text: str) -> list[str]:
        words = words_in(text)
        return [word for word in words if word not in self._filler] or words

    def _says(self, words: list[str], wanted: list[str]) -> bool:
        """A word that the puzzle itself offers is no misspelling of another."""

        def is_near(word: str, wanted: str) -> bool:
            is_forgiven = len(wanted) >= _SHORTEST_FORGIVEN and wanted.isalpha() and word not in self._offered
            return DamerauLevenshtein.distance(word, wanted) <= (1 if is_forgiven else 0)

        return len(words) == len(wanted) and all(map(is_near, words, wanted))

    def _pieces_named(self, given: str) -> list[str]:
        """A piece goes by its name, or by a word of it that no other piece or place has."""
        every_name = [*self._pieces.values(), *self._places.values()]
        whole = sorted((each for each in self._pieces.items() if each[1]), key=lambda each: -len(each[1]))
        short = [
            (key, [word])
            for key, name in whole
            for word in name
            if sum(word in each for each in every_name) == 1
        ]
        words, found, at = self._words(given), [], 0
        while at < len(words):
            ahead = words[at:]
            fits = ((key, name) for key, name in whole + short if self._says(ahead[: len(name)], name))
            key, name = next(fits, (None, ahead[:1]))
            if key is not None:
                found.append(key)
            at += len(name)
        return found

    def _is_answer(self, given: str, answer: str) -> bool:
        words, wanted = self._words(given), self._words(answer)
        return (
            "".join(words_in(given)) == "".join(words_in(answer))
            or "".join(words) == "".join(wanted)
            or self._says(words, wanted)
        )

    def verdict(self, given: str) -> Verdict:
        puzzle, pieces = self._puzzle, self._pieces_named(given)
        is_answer = any(self._is_answer(given, answer) for answer in self._answers)
        return Verdict(is_answer or (puzzle.kind != "words" and is_solved_by(puzzle, pieces)), pieces)


def judged(situation: Situation, puzzle: Puzzle, given: str, language: str) -> Verdict:
    """In the sender's language. The original answer is right too."""
    judges = (
        Judge(puzzle, situation.language(language)),
        Judge(puzzle, situation.language(""), as_written=True),
    )
    return max((each.verdict(given) for each in judges), key=lambda each: (each.is_right, len(each.pieces)))


def fault_in_riddle(source: str, translation: str) -> Message | None:
    """A child who does not type must still be able to answer a retold one."""

    def can_be_tapped(riddle: str) -> bool:
        parts = forms_in(riddle)
        keys = {word for part, text in parts.items() if part.startswith("key") for word in words_in(text)}
        return any(keys.issuperset(words_in(each)) for each in items_in(parts.get("answers", "")))

    if can_be_tapped(source) and not can_be_tapped(translation):
        return say("Its keys do not make any of its answers.")
    return None
