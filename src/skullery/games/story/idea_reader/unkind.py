"""Tells text that is kept off the TV: swearing, slurs, sex, and cruelty to real people. It needs no model."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from skullery.engine.texts import code_of
from skullery.games.story.idea_reader.language import language_of, plain, words_in
from skullery.games.story.idea_reader.models import codes_with

_LOOK_ALIKES = {
    "a": "4@",
    "b": "8",
    "c": "(¢",
    "e": "3€",
    "g": "96",
    "i": "1!|",
    "o": "0",
    "s": "5$",
    "t": "7+",
}
_LOOK_ALIKES |= {"l": "1|", "u": "@"}
_OTHER_ALPHABETS = str.maketrans("аеорсухікѕтαειορυκı", "aeopcyxikstaeiopuki")
_STARS = "*#%"
_SPACED_OUT = re.compile(r"(?<![^\W_])(?:[^\s][\s._,/-]+){2,}[^\s](?![^\W_])")
_GAPS = re.compile(r"[\s._,/-]+")
_LONGEST = 400  # characters that are looked at, which is more than any idea has


class _Patterns(NamedTuple):
    rude: re.Pattern[str]
    innocent: re.Pattern[str]
    phrases: str  # with WHO still to fill in
    relation: str
    false_friends: re.Pattern[str]  # everyday words that are rude in another language


def _either(choices: Iterable[str]) -> str:
    return f"(?:{'|'.join(choices)})"


def _disguised(word: str) -> str:
    """A run of one letter is matched in one step, so that no text makes the search slow."""
    pattern = ""
    for run in re.finditer(r"(.)\1*", word):
        alike, count = re.escape(run[1] + _LOOK_ALIKES.get(run[1], "")), len(run[0])
        written = f"[{alike}]{{{count},}}"
        pattern += _either([written, f"[{alike}{_STARS}]{{{count}}}"]) if run.start() else written
    return pattern


@cache
def _patterns(code: str) -> _Patterns:
    lists = language_of(code).lists["unkind"]
    anywhere, words = (_either(map(_disguised, lists[name].split())) for name in ("anywhere", "words"))
    innocent, phrases = (_either(lists[name].strip().splitlines()) for name in ("innocent", "phrases"))
    whose, relations, very, insults = (
        _either(lists[name].split()) for name in ("whose", "relations", "very", "insults")
    )
    relation = rf"{whose} (?:\w+ )?{relations}"
    phrases = phrases.replace("VERY", very).replace("INSULT", insults).replace("REAL", relation)
    return _Patterns(
        re.compile(rf"{anywhere}|(?<![^\W_]){words}(?![^\W_])"),
        re.compile(rf"\b{innocent}\b"),
        rf"\b{phrases}\b",
        _either([relation, _either(lists["parents"].split())]),
        re.compile(rf"\b{_either([innocent, *lists.get('false_friends', '').split()])}\b"),
    )


def _spellings(text: str) -> Iterator[str]:
    """As it stands, and with the letters of "s h i p" and "sh.ip" joined up."""
    yield text
    for run in _SPACED_OUT.finditer(text):
        letters = _GAPS.sub("", run[0])
        yield from (letters, letters[1:])  # the first may be "I" or "a"
    yield re.sub(r"(?<=\w)[._-](?=\w)", "", text) if re.search(r"\b\w{1,2}[._-]\w", text) else ""


def is_unkind(
    text: str, people: Iterable[str] = (), language: str = "en", others: Iterable[str] = ()
) -> bool:
    """In the typist's `language`, the table's `others`, or English, in which children everywhere can swear.

    `people` are the players and their characters.
    """
    listed = [code for code in map(code_of, (language, *others, "en")) if code in codes_with(".toml")]
    text = " ".join(plain(text[:_LONGEST]).translate(_OTHER_ALPHABETS).split())
    text = re.sub(r"(.)\1{3,}", r"\1\1\1", text).rstrip(".!?")
    own = code_of(language)
    foreign = _patterns(own).false_friends.sub("_", text) if own in listed else text
    names = sorted({name for each in people if (name := " ".join(words_in(each)))})
    return any(
        _has(_patterns(code), text if code == own else foreign, names) for code in dict.fromkeys(listed)
    )


def _has(patterns: _Patterns, text: str, names: list[str]) -> bool:
    text = patterns.innocent.sub("_", text)
    found = (match[0] for each in _spellings(text) for match in patterns.rude.finditer(each))
    if any(re.search("[a-z]", each) for each in found):  # 455 is only a number
        return True
    words = " ".join(words_in(text))
    # The pattern is slow to compile, and few ideas name anyone.
    who = _either([patterns.relation, *(name for name in names if name in words)])
    return re.search(patterns.phrases.replace("WHO", who), words) is not None
