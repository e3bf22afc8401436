"""Cuts folded text into terms: words, numbers and the punctuation that separates guesses."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .dictionary import forms, is_real_word
from .language import Language
from .numbers import DIGITS, Dice, NumberReader, roman_value, with_plain_digits
from .text import word_set
from .vocabulary import GLUE


class Term(NamedTuple):
    text: str
    """As written, which is what joins with its neighbours."""
    key: str
    """The standard form: "foot" for "ft", "grey" for "gray", "river" for "fleuve"."""
    forms: frozenset[str]
    """The key, and every singular of which the word could be the plural."""
    value: Fraction | Dice | None = None
    is_glue: bool = False
    is_unit: bool = False

    def is_among(self, keys: frozenset[str]) -> bool:
        return not self.forms.isdisjoint(keys)


Phrase = tuple[Term, ...]

_MARKS = "".join(c for c in map(chr, range(0x300, 0x3100)) if unicodedata.category(c).startswith("M"))
_LETTER = rf"(?:[^\W\d_]|[{_MARKS}])"
_WORD = re.compile(rf"\d{{1,30}}(?:st|nd|rd|th|s)\b|{DIGITS}|{_LETTER}+|[,/]")
_SYMBOLS = str.maketrans(
    {"&": " and ", "+": " plus ", "%": " percent ", "°": " degrees ", "#": " sharp ", ";": ",", "|": "/"}
    | {"<": " under ", ">": " over ", "≤": " under ", "≥": " over ", "\\": "/", "'": ""}
    | {"♭": " flat ", "♯": " sharp ", "∞": " infinity ", "@": " at sign "}
)
_GREEK_LETTER = re.compile(r"(?<![^\W\d])[α-ω](?![^\W\d])")
_LETTER_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"'n'|(?<=\w\w) '?n'? (?=\w\w)", " and "),
        (r"\b([abo0]|ab) ?-$", r"\1 minus"),
        (r"\b([a-g])b(?= m(?:aj|in))", r"\1 flat"),
    )
]
_NUMBER_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<![\d.])(\d{1,4})([./-])(\d\d?)\2(\d{2,4})(?![.,]?\d)", r"\1 \3 \4"),
        (r"\b(\d\d?):(\d\d)\b(?! ?(?:o'? ?clock|uhr|h))", r"\1 \2 oclock "),
        (r"([$£€]) ?([\d.]+) ?(?:m|million)\b", r"\2 million \1"),
        (r"([$£€]) ?([\d.]+) ?(?:bn?|billion)\b", r"\2 billion \1"),
        (r"([$£€]) ?([\d.]+k?)", r"\2 \1"),
        (r"(?<![a-z])\$", " dollars "),
        (r"(?<![a-z])£", " pounds "),
        (r"(?<![a-z])€", " euros "),
        (r"(?<![a-z])(d ?\d+)'?s\b", r"\1"),
        (r"(d\d+) ?- ?(?=\d)", r"\1 minus "),
        (r"^- ?(?=\.?\d)|(?<=[^\d] )-(?=\.?\d)|(?<=\()-(?=\d)", " minus "),
        (r"^([^']*\d)'(?!s)", r"\1 feet "),
        (r'^([^"]*\d)"', r"\1 inches "),
        (r"(?<=\d)k\b", " thousand"),
        (r"(?:#|\bno\. ?)(?=\d)", ""),
        (r"\b(k?m)/([hs])\b", r"\1p\2"),
        (r"(\d ?h ?\d+) ?m\b", r"\1 min"),
        (r"(?<=\d) ?m(?= (?:dollars|pounds|euros|people|years))", " million"),
        (r"\bh20\b", "h2o"),
        (r"\bc02\b", "co2"),
    )
]
_SCIENTIFIC = re.compile(r"\b(\d(?:\.\d{1,9})?) ?[x*] ?10 ?\^ ?(-?[12]?\d)\b")
_POWER = re.compile(r"\b(\d\d?) ?\^ ?(\d\d?)\b")
_AFTER_A_LETTER = word_set("plus minus major minor sharp flat")
_LONGEST_UNIT = 3  # words
_SHORTEST_MISSPELT_UNIT = 7  # letters
_DIGIT = re.compile(r"\d")


def split_words(folded: str, language: Language) -> list[str]:
    has_digits = _DIGIT.search(folded)
    if has_digits:
        folded = with_plain_digits(folded, language)
        folded = _SCIENTIFIC.sub(lambda found: f"{Decimal(f'{found[1]}e{found[2]}'):f}", folded)
        folded = _POWER.sub(lambda power: str(int(power[1]) ** int(power[2])), folded)
    for pattern, replacement in (
        language.rewrites + _LETTER_REWRITES + (_NUMBER_REWRITES if has_digits else [])
    ):
        folded = pattern.sub(replacement, folded)
    if not folded.isascii() and language.code != "el":
        folded = _GREEK_LETTER.sub(lambda letter: f" {_greek_name(letter[0])} ", folded)
    return _WORD.findall(folded.translate(_SYMBOLS))


def _greek_name(letter: str) -> str:
    return unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")


@lru_cache(maxsize=4096)
def read_phrase(folded: str, language: Language) -> Phrase:
    words = split_words(folded, language)
    numbers = NumberReader(words, language)
    terms: list[Term] = []
    index = 0
    while index < len(words):
        after_amount = bool(terms) and (terms[-1].value is not None or terms[-1].key == "oclock")
        if after_amount and (unit := _unit(words, index, language)):
            term, index = unit
        elif quantity := numbers.quantity(index):
            text = "".join(words[index : quantity[1]])
            term, index = Term(text, text, frozenset([text]), quantity[0]), quantity[1]
        else:
            term, index = _word(words, index, language), index + 1
        terms.append(term)
    if all(term.is_glue for term in terms):
        return tuple(Term(t.text, t.text, frozenset([t.text])) for t in terms if t.text.isalpha())
    return _with_whole_last_year(terms)


def _word(words: list[str], index: int, language: Language) -> Term:
    word, after = words[index], [language.keys.get(each, each) for each in words[index + 1 : index + 3]]
    key = language.keys.get(word, word)
    if word == "o" == key and index and after and len(after[0]) > 2 and after[0] not in _AFTER_A_LETTER:
        key = "of"
    # The letter in "vitamin A" and "A minor", and the note in "la majeur", are no articles.
    if key in GLUE and word in ("a", "la", "y") and (not after or after[0] in _AFTER_A_LETTER):
        return Term(word, word, frozenset([word]))
    if key in ("at", "and", "equals") and after[:1] in (["sign"], ["symbol"]):
        return Term(word, key, frozenset([key]))
    return Term(word, key, forms(word, language), roman_value(word), key in GLUE)


def _unit(words: list[str], index: int, language: Language) -> tuple[Term, int] | None:
    for end in range(min(index + _LONGEST_UNIT, len(words)), index, -1):
        name = "".join(words[index:end])
        if unit := language.units.get(name) or _misspelt_unit(name, words[end - 1], language):
            return Term(name, unit, forms(name, language) | {unit}, is_unit=True), end
    return None


def _misspelt_unit(name: str, last_word: str, language: Language) -> str | None:
    """One slip in a long name, as in "degrees celcius"."""
    if len(name) < _SHORTEST_MISSPELT_UNIT or len(last_word) < 3:
        return None
    nearest = process.extractOne(name, language.units.keys(), scorer=OSA.distance, score_cutoff=1)
    return language.units[nearest[0]] if nearest and not is_real_word(last_word, language) else None


def _with_whole_last_year(terms: list[Term]) -> Phrase:
    """Reads "1939-45" as 1939 to 1945."""
    places = [index for index, term in enumerate(terms) if term.value is not None]
    if len(places) == 2 and all(term.is_glue for term in terms[places[0] + 1 : places[1]]):
        first, last = (terms[index].value for index in places)
        if (
            isinstance(first, Fraction)
            and isinstance(last, Fraction)
            and 1000 < first < 2100
            and first % 100 < last < 100
        ):
            terms[places[1]] = terms[places[1]]._replace(value=first // 100 * 100 + last)
    return tuple(terms)
