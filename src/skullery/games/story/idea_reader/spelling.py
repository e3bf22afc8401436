"""Guesses the words that a child meant: the likeliest that look or sound like those typed."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from skullery.games.story.idea_reader.dictionary import COMMON, COMMONEST, EVERYDAY, RARE, dictionary_of
from skullery.games.story.idea_reader.language import Language, Rewrites

_LONGEST_WORD = 16
# Costs and likelihoods are on one scale, where a wrong letter is about 1.
_BY_RARITY = {COMMONEST: 0.0, COMMON: -0.25, EVERYDAY: -0.5}
_RARE, _UNKNOWN = -0.6, -1.9  # what a guess has to beat
_TAUGHT, _IN_THE_SCENE, _AS_THE_VERB = 0.3, 0.7, 0.35
_BY_EAR, _VOWEL, _SOUND, _EACH_LETTER, _FIRST_SOUND, _MISSING_SPACE = 0.35, 0.65, 1.2, 0.15, 0.7, 1.4


def _slips(groups: list[list[str]]) -> dict[str, str]:
    return {typed: " ".join(meant) for typed, *meant in groups}


class Speller:
    def __init__(self, language: Language, taught: Iterable[str]) -> None:
        """`taught` are the training ideas, which show the words that children use."""
        ideas = [words for each in taught if (words := language.words(each))]
        counts = Counter(word for words in ideas for word in words)
        self._language, self._verbs = language, {words[language.verb_at(words)] for words in ideas}
        self._dictionary = dictionary_of(language)
        self._own_words = language.lead_ins.union(*map(language.listed, ("more_words", "forms", "families")))
        self._own_stems = set(map(language.stem, language.listed("families")))
        counts.update(language.listed("families"))
        self._counts = {word: count for word, count in counts.items() if self.is_word(word)}
        self._everyday = sorted(self._own_words.union(self._dictionary.everyday))
        self._slips, self._verb_slips = (
            _slips(language.groups("slips")),
            _slips(language.groups("verb_slips")),
        )
        self._joined = Rewrites(language.lists.get("joined", ())).steps
        self._sound = lru_cache(maxsize=16384)(Rewrites(language.lists["sounds"]))
        self._sounds_taught = {word: self._sound(word) for word in self._counts}

    def is_word(self, word: str) -> bool:
        return self._rarity(word) is not None

    def is_everyday(self, word: str) -> bool:
        return word in self._counts or (self._rarity(word) or RARE) <= COMMON

    def _rarity(self, word: str) -> int | None:
        if word in self._own_words:
            return COMMON
        rarity = self._dictionary.rarity(word)
        return rarity or (EVERYDAY if self._language.stem(word) in self._own_stems else None)

    def parted(self, words: Iterable[str], nearby: frozenset[str] = frozenset()) -> list[str]:
        """ "Jouvre" and "pégale" are two words each."""
        return [part for word in words for part in ([word] if word in nearby else self._parts(word))]

    def _parts(self, typed: str) -> list[str]:
        if self._joined and typed not in self._slips and not self._is_familiar(typed):
            for pattern, replacement in self._joined:
                parts = pattern.sub(replacement, typed).split()
                if len(parts) > 1 and len(main := max(parts, key=len)) > 2 and self._is_familiar(main):
                    return parts
        return [typed]

    def _is_familiar(self, word: str) -> bool:
        return self.is_word(word) or self._sound(word) in self._sounds_taught.values()

    def mended(self, words: list[str], nearby: frozenset[str] = frozenset()) -> list[str]:
        """`nearby` are the words of the scene, names among them."""
        mended: list[str] = []
        for word in self.parted(words, nearby):
            is_verb = self._language.lead_ins.issuperset(mended)
            is_noun = bool(mended) and mended[-1] in self._language.articles
            meant = is_noun and self._sounding_like(word, nearby)
            mended += (meant or self._meant(word, nearby, is_verb)).split()
        return mended

    def _sounding_like(self, typed: str, nearby: frozenset[str]) -> str | None:
        """ "The peer" is a word, but beside a pier it is the pier."""
        if typed in nearby or typed in self._counts or len(typed) < 3:
            return None
        here = sorted(nearby - self._language.small_words)
        close = process.extract(typed, here, scorer=OSA.distance, score_cutoff=1)
        return next(
            (
                word
                for word, _, _ in close
                if self._sound(word) == self._sound(typed) or self._dictionary.sounds_out(typed, word)
            ),
            None,
        )

    def _meant(self, typed: str, nearby: frozenset[str], is_verb: bool) -> str:
        if is_verb and typed in self._verb_slips:
            return self._verb_slips[typed]
        if typed in self._slips and typed not in nearby:
            return self._slips[typed]
        rarity = self._rarity(typed)
        if typed in nearby or typed in self._counts or (rarity or 100) <= EVERYDAY:
            return typed
        if re.search(r"(.)\1\1", typed):  # "gooooo"
            shorter = [re.sub(r"(.)\1{2,}", run, typed) for run in (r"\1\1", r"\1")]
            return next((each for each in shorter if len(each) > 1 and self.is_word(each)), shorter[0])
        if not (typed.isalpha() and 1 < len(typed) <= _LONGEST_WORD and re.search("[aeiouy]", typed)):
            return typed
        scores = {typed: _UNKNOWN if rarity is None else _RARE}
        for word in sorted(self._candidates(typed, nearby) - {typed}):
            # Any short string is a letter or two from some word.
            if (cost := self._cost(typed, word)) <= 0.35 * len(typed) + 0.15:
                fit = _IN_THE_SCENE * (word in nearby) + _AS_THE_VERB * (is_verb and word in self._verbs)
                scores[word] = self._likelihood(word) + fit - cost
        for cut in range(1, len(typed) - 1):
            halves = typed[:cut], typed[cut:]
            if all(self._counts.get(half, 0) > 2 for half in halves):
                scores[" ".join(halves)] = -_MISSING_SPACE
        return max(scores, key=lambda word: scores[word])

    def _candidates(self, typed: str, nearby: frozenset[str]) -> set[str]:
        sound, most = self._sound(typed), 1 if len(typed) < 5 else 2
        by_letter = process.extract(typed, self._everyday, scorer=OSA.distance, score_cutoff=most, limit=40)
        by_ear = process.extract(sound, self._sounds_taught, scorer=OSA.distance, score_cutoff=most, limit=40)
        here = {word for word in nearby if OSA.distance(sound, self._sound(word)) <= most}
        return {word for word, _, _ in by_letter} | {word for _, _, word in by_ear} | here

    def _likelihood(self, word: str) -> float:
        taught = _TAUGHT + 0.08 * math.log(min(self._counts[word], 20)) if word in self._counts else 0.0
        return _BY_RARITY.get(self._rarity(word) or EVERYDAY, _RARE) + taught

    def _cost(self, typed: str, meant: str) -> float:
        letters, heard, said = OSA.distance(typed, meant), self._sound(typed), self._sound(meant)
        sounds = 0 if self._dictionary.sounds_out(typed, meant) else OSA.distance(heard, said)
        is_in_vowels = re.sub("[aeiou]", "", heard) == re.sub("[aeiou]", "", said)
        by_ear = _BY_EAR + sounds * (_VOWEL if is_in_vowels else _SOUND)
        starts_otherwise = sounds > 0 and heard[:1] != said[:1] and typed[0] != meant[0]
        return min(letters * 1.1, by_ear) + _EACH_LETTER * letters + _FIRST_SOUND * starts_otherwise
