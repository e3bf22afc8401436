"""What the judge knows of one language.

The rules are written for English. Another language's articles, negations, units and the like are given their
English keys as they are read, so that the same rules serve.
"""

import re
from functools import lru_cache
from typing import TypeAlias

from . import reference
from .text import fold, groups_in, synonyms
from .vocabulary import GLUE, MEASURES

Rewrites: TypeAlias = list[tuple[re.Pattern[str], str]]

_NOT_LETTERS = re.compile(r"[\W_]+")


class Language:
    def __init__(self, tag: str) -> None:
        locale = reference.locale_for(tag)
        self.code: str = locale.language
        english, own = reference.our_lists("en"), reference.our_lists(self.code)
        # A card in any language may hold an English name or abbreviation.
        both = [english] if own is english or not own else [english, own]
        nearest = both[-1]

        self.keys = synonyms(nearest["words"])
        self.links = {
            link: [link, *(word for word, key in self.keys.items() if key == link != word)]
            for link in ("or", "and")
        }
        links = "|".join(self.links["or"] + self.links["and"])
        self.between_guesses = re.compile(rf", |[;/()]|\b(?:{links}|aka|also known as)\b")
        self.singulars = synonyms(nearest["irregular_plurals"])
        self.rewrites, self.plurals, self.sounds = (
            [(re.compile(old), new) for old, new in nearest[name]]
            for name in ("rewrites", "plurals", "sounds")
        )
        self.lead_in = re.compile(
            rf"\W*(?:{_any_of(both, 'interjections', 'lead_ins')})(?![\w'-])[\s,.:!?]*(?:- )?"
        )
        self.sign_off = re.compile(rf"[\s,.!?(¿-]+(?:{_any_of(both, 'interjections', 'sign_offs')})\W*$")
        self.asks_for_spelling = re.compile(nearest["asks_for_spelling"])

        self._adjective_ending: re.Pattern[str] = re.compile(own.get("adjective_ending", "$^"))

        self.decimal_mark: str = locale.number_symbols["latn"]["decimal"]
        self.ordinals, cardinals = (
            {
                _joined(name): value
                for name, value in reference.number_names(self.code, ordinal=ordinal)
                if ordinal or value < 100 or " " not in name
            }
            for ordinal in (True, False)
        )
        self.numbers: dict[str, int] = self.ordinals | cardinals | own.get("numbers", {})
        self.names_of_number: dict[object, list[str]] = {}
        for name, value in self.numbers.items():
            self.names_of_number.setdefault(value, []).append(name)
        self.number_openings = tuple({name[:3] for name in self.numbers})
        self.units = {
            _joined(name): unit
            for unit, measure in MEASURES.items()
            for name in reference.unit_names(locale, measure.cldr_name)
        }
        for lists in both:
            self.units |= synonyms(lists["units"])
        self.months = {
            _joined(fold(name)): month
            for width in ("abbreviated", "wide")
            for month, name in locale.months["format"][width].items()
        } | own.get("months", {})
        # Plain "en" does not say which side of the Atlantic a card is from.
        short_date = locale.date_formats["short"].pattern
        month_first = short_date.index("M") < short_date.index("d")
        self.date_orders = ["dm", "md"] if str(locale) == "en" else ["md" if month_first else "dm"]

        in_english = reference.locale_for("en").territories
        countries = [
            [fold(name), fold(in_english[code])]
            for code, name in sorted(locale.territories.items())
            if code in in_english
        ]
        self.regions = reference.listed("regions") | {self.bare(name) for each in countries for name in each}
        self.other_names: dict[str, list[str]] = {}
        for group in countries + [group for lists in both for group in groups_in(lists["other_names"])]:
            for name in group:
                self.other_names.setdefault(self.bare(name), []).extend(group)
        self.namesakes = [
            set(map(self.bare, group)) for group in groups_in(reference.our_lists("names")["namesakes"])
        ]

    def noun_in(self, folded: str) -> str:
        """Without its article. « Le thé » and « un dé » would otherwise be read as only small words."""
        first, _, rest = folded.partition(" ")
        has_article = self.code != "en" and self.keys.get(first) in ("the", "a", "of")
        return rest if has_article and self.keys.get(rest, rest) in GLUE else folded

    def bare(self, folded: str) -> str:
        """A name as it is looked up: run together, without articles or linking words."""
        words = _NOT_LETTERS.split(folded.replace("'", ""))
        kept = [word for word in words if self.keys.get(word, word) not in GLUE or len(word) == 1]
        return self._adjective_ending.sub("", " ".join(kept or words)).replace(" ", "")


@lru_cache(maxsize=32)
def language_for(tag: str) -> Language:
    return Language(tag)


def _joined(name: str) -> str:
    return _NOT_LETTERS.sub("", name)


def _any_of(lists: list[dict[str, str]], *names: str) -> str:
    """Each line of such a list is a regular expression."""
    return "|".join(
        line for each in reversed(lists) for name in names for line in each[name].strip().splitlines()
    )
