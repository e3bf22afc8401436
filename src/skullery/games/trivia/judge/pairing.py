"""Pairs the terms that a player typed with the terms of an accepted answer."""

import re
from functools import partial
from typing import NamedTuple

from .dictionary import is_famous, is_inflection, is_real_word, is_same_word
from .language import Language
from .numbers import Dice
from .question import Question
from .reference import listed
from .sounds import are_homophones, is_spelt_by_ear
from .spelling import is_slip, look_alike
from .terms import Phrase, Term
from .vocabulary import CHANGERS

_MOST_JOINED = 5
_FEW_TERMS = 4  # With more, it saves time to join only words that begin alike.
_SHORTENED = {"and": "n", "le": "l", "de": "d"}
_ZERO_AFTER_LETTERS = re.compile(r"(?<=[a-z]{3})0")


class Pair(NamedTuple):
    """Positions in the given phrase and in the accepted one that say the same thing."""

    given: range
    accepted: range


def pair_up(given: Phrase, accepted: Phrase, question: Question) -> list[Pair]:
    """The pairs in the order of the accepted answer. No term is in two of them."""
    pairs: list[Pair] = []
    free = set(range(len(given)))
    position = 0
    while position < len(accepted):
        pair = _find(given, free, accepted, position, question)
        if pair:
            pairs.append(pair)
            free -= set(pair.given)
        position = pair.accepted.stop if pair else position + 1
    return pairs


def _find(given: Phrase, free: set[int], accepted: Phrase, position: int, question: Question) -> Pair | None:
    wanted, language = accepted[position], question.language
    starts = sorted(free)
    is_long = len(given) + len(accepted) > _FEW_TERMS
    for start in [] if question.is_about_spelling else starts:
        if given[start].text == wanted.text or (is_long and given[start].text[0] != wanted.text[0]):
            continue
        for count in range(2, min(_MOST_JOINED, max(len(given) - start, len(accepted) - position)) + 1):
            typed, meant = range(start, start + count), range(position, position + count)
            if meant.stop <= len(accepted) and _is_joined(
                given[start], accepted[position : meant.stop], language
            ):
                return Pair(range(start, start + 1), meant)
            if free.issuperset(typed) and _is_split(given[start : typed.stop], wanted, language):
                return Pair(typed, range(position, position + 1))
    if wanted.is_glue:
        return None
    for is_match in (_is_same, _is_misspelt, partial(_is_homophone, is_alone=len(given) == 1)):
        for start in starts:
            if not given[start].is_glue and is_match(given[start], wanted, question):
                return Pair(range(start, start + 1), range(position, position + 1))
    return None


def _is_same(typed: Term, meant: Term, question: Question) -> bool:
    if typed.value is None or meant.value is None:
        return typed.text == meant.text or (typed.is_among(meant.forms) and not question.is_about_spelling)
    if isinstance(typed.value, Dice) != isinstance(meant.value, Dice):
        names_one_die = (1, typed.value) == meant.value or (1, meant.value) == typed.value
        return names_one_die and not question.asked.isdisjoint({"die", "side"})
    # Such a question has given the value, and asks for it in another form.
    if question.has_any({"numeral"}) and question.says(typed):
        return typed.text == meant.text
    if (
        question.has_any({"decimal", "fraction"})
        and question.says(typed)
        and _is_decimal(typed) != _is_decimal(meant)
    ):
        return False
    return typed.value == meant.value


def _is_decimal(number: Term) -> bool:
    return "." in number.text or "point" in number.text


def _may_be_slip(typed: Term, question: Question) -> bool:
    """A word that the question spells out is that word, not a slip for another."""
    return typed.value is None and not question.says(typed) and not question.is_about_spelling


def _is_misspelt(typed: Term, meant: Term, question: Question) -> bool:
    language = question.language
    if typed.is_unit or not _may_be_slip(typed, question):
        return False
    if meant.value is not None:
        names = language.names_of_number.get(meant.value, [])
    elif meant.is_unit:
        names = [name for name, unit in language.units.items() if unit == meant.key]
    elif is_inflection(typed.key, meant.key, language) or (
        question.has_any({"nationality"}) and typed.text in (f"{meant.text}n", f"{meant.text[:-1]}ian")
    ):
        return True
    else:
        names = [meant.text, meant.key] if language.code == "en" else [meant.text]
    return any(is_slip(typed.text, name, language) for name in names)


def _is_homophone(typed: Term, meant: Term, question: Question, *, is_alone: bool) -> bool:
    if meant.value is not None or not _may_be_slip(typed, question):
        return False
    if len(typed.text) < 3 or not look_alike(typed.text, meant.text) or meant.is_among(listed("rivals")):
        return False
    # "Jane Austin" can only mean one person, but "Lennon" is no way to spell Lenin.
    return are_homophones(typed.text, meant.text, question.language) and not (
        is_alone and is_famous(typed.text) and is_famous(meant.text)
    )


def _spell(parts: Phrase, word: str, language: Language) -> bool:
    """Whether the parts make the word with no slip. After letters a zero reads as O, as in THAC0."""
    whole = "".join(part.text for part in parts)
    if not whole.isalpha():
        return (
            parts[0].value is None
            and word.isalpha()
            and word in (_ZERO_AFTER_LETTERS.sub("o", whole), whole.replace("/", ""))
        )
    return is_same_word(whole, word, language) or word == "".join(
        part.text if part.is_unit else part.key for part in parts
    )


def _is_joined(typed: Term, parts: Phrase, language: Language) -> bool:
    """Whether one typed word runs several together, with a slip in at most one of them."""
    texts = [part.text for part in parts]
    whole = "".join(texts)
    if abs(len(typed.text) - len(whole)) > 2:
        return False
    if _spell(parts, typed.text, language):
        return True
    if not whole.isalpha():
        return False
    if typed.text == "".join(_SHORTENED.get(text, text) for text in texts):
        return True
    if is_real_word(typed.text, language):
        return False
    for index, part in enumerate(parts):
        before, after = "".join(texts[:index]), "".join(texts[index + 1 :])
        if part.value is None and typed.text.startswith(before) and typed.text.endswith(after):
            rest = typed.text[len(before) : len(typed.text) - len(after)]
            if is_same_word(rest, part.text, language) or is_slip(rest, part.text, language):
                return True
    return False


def _is_split(parts: Phrase, meant: Term, language: Language) -> bool:
    """Whether several typed words spell one."""
    whole = "".join(part.text for part in parts)
    if abs(len(whole) - len(meant.text)) > 2:
        return False
    if _spell(parts, meant.text, language):
        return True
    if any(part.is_glue or part.key in CHANGERS or len(part.text) < 3 for part in parts):
        return False
    are_words = all(is_real_word(part.text, language) for part in parts)
    return (not are_words or is_spelt_by_ear(whole, meant.text, language)) and is_slip(
        whole, meant.text, language
    )
