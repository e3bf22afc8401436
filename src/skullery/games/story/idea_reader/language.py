"""The small words of a language, from data/, and how a text is cut into words.

Start a new language's file from the nearest one. Its patterns are regular expressions over lower-case text
with no accents. These are the keys that English lacks:

- `dictionary`, `dictionary_lacks_endings`: pyspellchecker's list for the language, and whether that has
  only the plain form of each word.
- `respellings`, `joined`: patterns and replacements that part words, in any text (“j’ouvre”) and in a word
  that is unknown (“jouvre”).
- `forms`: irregular forms, after the word that they belong to.
- `families`: words that mean much the same deed, so that one teaches the rest.
- `before_the_verb`: the pronouns that come there. `late_verb` and `doers` find a verb that comes last.
- `names_start_with_their_kind`, `joins_nouns`: whether a “tarte aux pommes” is a tarte, and a
  “Küchenschrank” a Schrank.
- `weight_of_letters`: how much runs of letters count, beside whole words. It is 0.6 if left out.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from skullery.games.story.content.pieces import Approach
from skullery.games.story.idea_reader.models import DATA

SYNONYM = 0.8  # how alike two words can be, where one word is like itself by 1
_SHORTEST_PART = 4  # letters of a stem, for "Schrank" to be found in "Küchenschrank"
_APOSTROPHES = re.compile("['’‘`´]")
_UNSEEN, _SYMBOL = ("Mn", "Cf"), "So"  # not a message: Unicode's categories


class Deed(NamedTuple):
    name: str
    approach: Approach


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(each for each in letters if unicodedata.category(each) not in _UNSEEN)


def plain(text: str) -> str:
    """In lower case, with no accents, apostrophes or invisible characters."""
    return _folded(_APOSTROPHES.sub("", text))


def words_in(text: str) -> list[str]:
    """An emoji counts as its name."""
    named = (
        f" {unicodedata.name(each, '')} " if unicodedata.category(each) == _SYMBOL else each for each in text
    )
    return re.findall(r"[^\W_]+", plain("".join(named)))


class Rewrites:
    """Patterns, each with what replaces it. One that stands alone is removed."""

    def __init__(self, listed: Iterable[str | list[str]]) -> None:
        pairs = ((each, "") if isinstance(each, str) else each for each in listed)
        self.steps = [(re.compile(old, re.MULTILINE), new) for old, new in pairs]

    def __call__(self, text: str) -> str:
        for old, new in self.steps:
            text = old.sub(new, text)
        return text


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.lists: dict[str, Any] = tomllib.loads((DATA / f"{code}.toml").read_text("utf-8"))
        self.listed = cache(self._listed)
        self.lead_ins, self.articles = self.listed("lead_ins"), self.listed("articles")
        self.small_words = self.listed("small_words") | self.articles
        self.without_endings = Rewrites(self.lists["endings"])
        self._respelt = Rewrites(self.lists.get("respellings", ()))
        self._forms = {form: forms[0] for forms in self.groups("forms") for form in forms}
        lead_in = "|".join(sorted(self.lead_ins))
        self._deeds = {
            name: (approach, re.compile(rf"(?:(?:{lead_in}) )*(?:{pattern})(?!\w)"))
            for name, (approach, pattern) in self.lists["deeds"].items()
        }
        self.stem = lru_cache(maxsize=8192)(self._stem)
        self._synonyms: dict[str, set[str]] = {}
        for group in (*self.groups("synonyms"), *self.groups("families")):
            stems = set(map(self.stem, group))
            for stem in stems:
                self._synonyms.setdefault(stem, set()).update(stems)
        self._families = {self.stem(word): group[0] for group in self.groups("families") for word in group}

    def _listed(self, name: str) -> frozenset[str]:
        return frozenset(word for group in self.groups(name) for word in group)

    def groups(self, name: str) -> list[list[str]]:
        """Of a list that has commas between them."""
        return [words for group in self.lists.get(name, "").split(",") if (words := words_in(group))]

    def words(self, text: str) -> list[str]:
        """As `words_in`, but "j’ouvre" and "darle" are two words each."""
        if not self._respelt.steps:
            return words_in(text)
        return words_in(self._respelt(" ".join(_folded(_APOSTROPHES.sub("'", text)).split())))

    def telling(self, words: Sequence[str]) -> tuple[str, ...]:
        """The verb first, and no small words."""
        return tuple(word for word in self.from_the_verb(words) if word not in self.small_words)

    def from_the_verb(self, words: Sequence[str]) -> list[str]:
        """The verb, and then all but the lead-ins before it."""
        at = self.verb_at(words)
        return [*words[at : at + 1], *(w for w in words[:at] if w not in self.lead_ins), *words[at + 1 :]]

    def name(self, words: Sequence[str]) -> tuple[str, ...]:
        """A name's telling words, of which the last says what kind of thing it is."""
        telling = tuple(word for word in words[self._start(words) :] if word not in self.small_words)
        return telling[::-1] if self.lists.get("names_start_with_their_kind") else telling

    def yes_or_no(self, words: Sequence[str]) -> Literal["yes", "no"] | None:
        said = set(words) - self.listed("manners")
        if said and said <= self.listed("yes"):
            return "yes"
        return "no" if said and said <= self.listed("no") else None

    def deed_in(self, words: Sequence[str]) -> Deed | None:
        said = " ".join(words)
        found = (Deed(name, approach) for name, (approach, it) in self._deeds.items() if it.match(said))
        return next(found, None)

    def likeness(self, word: str, other: str) -> float:
        one, another = self.stem(word), self.stem(other)
        if one == another:
            return 1.0
        return SYNONYM if another in self._synonyms.get(one, ()) or self._is_a_kind(one, another) else 0.0

    def _is_a_kind(self, one: str, another: str) -> bool:
        part, whole = sorted((one, another), key=len)
        return "joins_nouns" in self.lists and len(part) >= _SHORTEST_PART and whole.endswith(part)

    def family(self, word: str) -> str | None:
        """ "Schleichmodus" is of the family of "schleichen", and "Feuerzauber" of "zaubern"."""
        stem = self.stem(word)
        lengths = range(len(stem) - 1, _SHORTEST_PART, -1) if "joins_nouns" in self.lists else ()
        parts = (part for length in lengths for part in (stem[-length:], stem[:length]))
        return next((self._families[each] for each in (stem, *parts) if each in self._families), None)

    def _stem(self, word: str) -> str:
        return self.without_endings(self._forms.get(word, word))

    def _start(self, words: Sequence[str]) -> int:
        return next((at for at, word in enumerate(words) if word not in self.lead_ins), 0)

    def verb_at(self, words: Sequence[str]) -> int:
        """Where the idea's verb most likely is."""
        start = self._start(words)
        beside = (*words[:start][-1:], *words[start + 1 : start + 2])
        if "late_verb" not in self.lists or not words or not self.listed("doers").isdisjoint(beside):
            return start
        late = (
            at
            for at in range(start + 1, len(words))
            if re.fullmatch(self.lists["late_verb"], words[at])
            if words[at] not in self.small_words | self.lead_ins and words[at - 1] not in self.articles
        )
        # A plural noun looks the same, so a verb that is known comes first.
        return max((start, *late), key=lambda at: (self.stem(words[at]) in self._families, at))


@cache
def language_of(code: str) -> Language:
    return Language(code)
