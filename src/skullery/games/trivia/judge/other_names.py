"""One thing under two names: "Holland", "CO2", "JFK", "thigh bone"."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import fuzz

from skullery.games.english.table import english

from .alignment import keys_of
from .comparison import is_match
from .dictionary import forms, is_game_word
from .key import Key
from .language import Language
from .question import Question
from .reference import listed
from .terms import Phrase, read_phrase
from .vocabulary import NAME_CUES, STATE_WORDS

_LONGEST_PART, _LONGEST_REWORDED = 2, 5  # words
_SHORTEST_INITIALISM = 3  # Two letters could stand for anything, so those are listed.
_LEAST_LIKENESS = 75  # percent


def is_another_name(given: Phrase, key: Key, question: Question) -> bool:
    """A name that the question itself uses is never the answer."""
    if question.has_any(NAME_CUES) or question.is_about_spelling or len(given) > 2 * _LONGEST_REWORDED:
        return False
    language = question.language
    typed, meant = _bare(given, language), _bare(key.phrase, language)
    if typed in question.words:
        return False
    country = _without_state_words(given, language)
    is_unlisted_name = key.is_in_capitals and meant not in language.other_names
    return (
        (country in language.regions and country == _without_state_words(key.phrase, language))
        or any(
            is_match(given, other, question) for other in _rewordings(key, language, in_part=len(given) > 1)
        )
        or any(is_match(given, other, question) for other in _synonyms_like(typed, key, question))
        or _abbreviates(given, key.phrase)
        or (is_unlisted_name and _abbreviates(key.phrase, given))
    ) and not question.says_in_a_row(tuple(term for term in given if not term.is_glue))


def are_namesakes(given: Phrase, accepted: Phrase, language: Language) -> bool:
    """Two people, although one name is the other with a word added: John Adams and John Quincy Adams."""
    shorter, longer = sorted((given, accepted), key=len)
    if len(shorter) < 2 or not keys_of(shorter) < keys_of(longer):
        return False
    one, other = _bare(shorter, language), _bare(longer, language)
    first, second = english(one).individuals, english(other).individuals
    return {one, other} in language.namesakes or bool(first and second and set(first).isdisjoint(second))


@lru_cache(maxsize=4096)
def _bare(phrase: Phrase, language: Language) -> str:
    return language.bare(" ".join(term.text for term in phrase))


def _without_state_words(phrase: Phrase, language: Language) -> str:
    return _bare(tuple(term for term in phrase if term.key not in STATE_WORDS), language)


@lru_cache(maxsize=1024)
def _rewordings(key: Key, language: Language, *, in_part: bool) -> list[Key]:
    """The key with all of it, or a few of its words, under a name from our lists."""
    phrase, keys = key.phrase, []
    texts, size = [term.text for term in phrase], len(phrase)
    runs = [
        (start, start + count)
        for count in range(1, min(size, _LONGEST_PART + 1))
        for start in range(size - count + 1)
    ]
    for start, end in [(0, size), *(runs if in_part and size <= _LONGEST_REWORDED else ())]:
        if end - start == size or not (phrase[start].is_glue or phrase[end - 1].is_glue):
            for name in _listed_names(_bare(phrase[start:end], language), language):
                reworded = read_phrase(" ".join([*texts[:start], name, *texts[end:]]), language)
                # The W of "W Virginia" must not pass for an initial, which may be left out.
                keys.append(Key(reworded, key.optional, key.is_capitalised and end - start == size))
    return keys


def _listed_names(bare: str, language: Language) -> list[str]:
    names = [name for form in sorted(forms(bare, language)) for name in language.other_names.get(form, ())]
    # "USA" is the United States, which is "Vereinigte Staaten", which has names of its own.
    for _ in range(2 if bare in language.regions else 0):
        countries = {each for each in map(language.bare, names) if each in language.regions and len(each) > 2}
        names += [name for each in sorted(countries) for name in language.other_names[each]]
    return [name for name in dict.fromkeys(names) if language.bare(name) != bare]


def _synonyms_like(typed: str, key: Key, question: Question) -> Iterator[Key]:
    """WordNet's names for the whole key. They are many, so only those that look like what was typed."""
    for name, bare in _synonyms(key.phrase, question):
        if fuzz.ratio(typed, bare) >= _LEAST_LIKENESS and not _is_ours_to_rule_on(typed):
            phrase = read_phrase(name, question.language)
            # Whether part of a name is enough depends on the question, and has rules of its own.
            if not keys_of(phrase) < keys_of(key.phrase):
                yield Key(phrase, key.optional, is_capitalised=False)


def _is_ours_to_rule_on(word: str) -> bool:
    return is_game_word(word) or word in listed("rivals")


@lru_cache(maxsize=1024)
def _synonyms(phrase: Phrase, question: Question) -> tuple[tuple[str, str], ...]:
    """Each as it is written, and bare."""
    language = question.language
    spellings = forms(_bare(phrase, language), language)
    if language.code != "en" or any(map(_is_ours_to_rule_on, spellings)):
        return ()
    if question.has_any({"word"}) and question.names:  # "Which Hawaiian word…" is not answered by "ciao".
        return ()
    entries = [english(word) for word in spellings]
    # It does not say when a place had which name, as Leningrad had Petrograd.
    if question.has_any({"called", "name", "named", "known"}) and any(each.individuals for each in entries):
        return ()
    names = sorted({name for each in entries for name in each.other_names})
    return tuple((name, language.bare(name)) for name in names)


def _abbreviates(short: Phrase, long: Phrase) -> bool:
    """With its linking words or without them, as in "LOTR", "FBI", "M&S" and "GNR"."""
    letters = "".join("n" if term.key == "and" else term.text for term in short if term.key != "the")
    words = [term for term in long[long[0].is_glue :] if term.text.isalpha()]
    if not _SHORTEST_INITIALISM <= len(letters) <= len(words) or not any(term.text[1:] for term in words):
        return False
    initials = "".join(f"[n{term.text[0]}]?" if term.is_glue else term.text[0] for term in words)
    return re.fullmatch(initials, letters) is not None
