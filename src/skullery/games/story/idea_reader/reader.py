"""Reads an idea: its approach, what it is about, the item it uses, and the choice it means."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

import numpy as np
from msgspec.structs import replace

from skullery.games.story.content.pieces import Approach
from skullery.games.story.idea_reader import matching
from skullery.games.story.idea_reader.approaches import KINDS, Kind
from skullery.games.story.idea_reader.language import Language, language_of, words_in
from skullery.games.story.idea_reader.models import DATA
from skullery.games.story.idea_reader.naming import Named, name_words, named_in
from skullery.games.story.idea_reader.phrases import Phrase, Phrases
from skullery.games.story.idea_reader.shapes import Meaning, Nameable, Reading, Surroundings, Written
from skullery.games.story.idea_reader.spelling import Speller
from skullery.games.story.idea_reader.unkind import is_unkind

_MOST_WORDS = 40
# The chances at which it acts without asking, or offers a written choice among its three pictures.
_SURE_OF_APPROACH, _SURE_OF_NONSENSE, _SURE_OF_WRITTEN, _WORTH_OFFERING = 0.6, 0.6, 0.4, 0.12
# The examples that it learnt from seldom differ from a choice in only one way, as "I look at the stairs"
# does from "Creep up the stairs". So each such difference divides the odds.
_OTHER_SUBJECT, _OTHER_APPROACH, _LEAST_CHANCE_OF_APPROACH = 6, 4, 0.03
# "I splash in the puddle" is much like "I drink the puddle", so with another verb it has to be surer.
_SURE_WITH_OTHER_VERB, _SAME_VERB = 0.85, 0.7
_BEATS_POINTING, _TOO_CLOSE = 0.7, 0.9  # the second is a share of the best one's odds


class Heard(NamedTuple):
    reading: Reading
    approaches: list[Kind]  # all of them, the best first
    choice: str | None = None  # the label of the choice or way that it is sure of


@lru_cache(maxsize=64)
def _words_around(around: Surroundings) -> frozenset[str]:
    names = (name for each in (*around.subjects, *around.items) for name in each.names)
    phrases = (phrase for each in around.written for phrase in (*each.phrases, *each.words))
    return frozenset(words_in(" ".join((*names, *phrases, *around.people))))


class Reader:
    def __init__(self, language: Language, trained: Mapping[str, Any], model_folder: Path | None) -> None:
        self.language = language
        self.phrases = Phrases(language, trained, model_folder)
        self._speller = Speller(language, str(trained["ideas"]).split("\n"))
        self._by_sign = trained["by_sign" if model_folder else "by_sign_alone"]
        self._in_words = lru_cache(maxsize=64)(self._cut_into_words)

    @classmethod
    def load(cls, code: str, model_folder: Path | None) -> Self:
        with np.load(DATA / f"{code}.npz") as trained:
            return cls(language_of(code), trained, model_folder)

    def prepare(self, around: Surroundings) -> None:
        """Works out the scene's own words, which takes far longer than an idea's."""
        self.read(self.language.lists["sample"], around)

    def _foreign(self, originals: tuple[str, ...]) -> tuple[str, ...]:
        """Without what means something else here, as "pie" does in Spanish and "hat" in German."""
        return tuple(each for each in originals if not all(map(self._speller.is_everyday, words_in(each))))

    def _cut_into_words(self, around: Surroundings) -> Surroundings:
        """As an idea is cut, so that the two can be compared."""

        def named(each: Nameable) -> Nameable:
            names = (*each.names, *self._foreign(each.originals))
            return replace(each, names=tuple(" ".join(self.language.words(name)) for name in names))

        def cut(texts: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(" ".join(self._speller.parted(self.language.words(each), names)) for each in texts)

        def written(each: Written) -> Written:
            if each.label:
                return replace(each, phrases=cut((*each.phrases, *each.originals)))
            return replace(
                each, phrases=cut(each.phrases), words=cut((*each.words, *self._foreign(each.originals)))
            )

        around = replace(around, subjects=tuple(map(named, around.subjects)))
        around = replace(around, items=tuple(map(named, around.items)))
        names = _words_around(replace(around, written=()))
        return replace(around, written=tuple(map(written, around.written)))

    def analyse(self, text: str, around: Surroundings) -> tuple[Phrase, Named]:
        around = self._in_words(around)
        nearby = _words_around(around)
        words = tuple(self._speller.mended(self.language.words(text)[:_MOST_WORDS], nearby))
        if answer := self.language.yes_or_no(words):
            words = (self.language.groups(answer)[0][0],)
        unknown = sum(not (self._speller.is_word(word) or word in nearby) for word in words)
        return self.phrases.typed(words, unknown), named_in(words, around, self.language, self.phrases)

    def read(self, text: str, around: Surroundings) -> Heard:
        idea, named = self.analyse(text, around)
        around = self._in_words(around)
        chances = dict(zip(KINDS, idea.chances.tolist(), strict=True))
        kinds = sorted(KINDS, key=lambda kind: -chances[kind])
        ranked: list[Approach] = [kind for kind in kinds if kind != "none"]
        if is_unkind(text, around.people, self.language.code):
            return Heard(Reading("unkind"), ["none", *ranked])
        worded = replace(around, written=tuple(each for each in around.written if each.phrases))
        matches = self._matches(idea, named, worded)
        if not any(chance >= _BEATS_POINTING for chance, _ in matches) and (
            pointed := self._pointed_at(idea, around)
        ):
            matches = [(1.0, pointed)]
        if cued := self._cued(idea, named, around):
            matches = [(1.0, cued)]
        # A reaction has no label to put to the player, so a doubtful one gives way to the general answer.
        matches = [
            (chance, written)
            for chance, written in matches
            if chance >= _WORTH_OFFERING
            if written.label or chance >= _SURE_WITH_OTHER_VERB or self._has_its_verb(idea, written)
        ]
        likely = [_meaning(written, ranked, named) for _, written in matches]
        verb = next(iter(idea.telling), None)
        general = [Meaning(approach, named.about, named.item, verb=verb) for approach in ranked]
        chance, best = matches[0] if likely else (0.0, None)
        is_doubtful = (
            best is not None and chance < _SURE_WITH_OTHER_VERB and not self._has_its_verb(idea, best)
        )
        if best and chance >= _SURE_OF_WRITTEN:
            kinds.sort(key=lambda kind: kind != likely[0].approach)
            if len(likely) > 1 and _is_a_tie(*matches[:2]):
                return Heard(Reading("unsure", (*likely[:2], general[0])), kinds)
            if is_doubtful:
                return Heard(Reading("unsure", (likely[0], *general[:2])), kinds)
            return Heard(Reading("sure", (likely[0], *general[:2])), kinds, best.label)
        if greeted := self._greeted(idea, around):
            greetings = tuple(Meaning(approach, greeted) for approach in ("befriend", "ask", "amuse"))
            return Heard(Reading("sure", greetings), kinds)
        is_sure = chances[ranked[0]] >= _SURE_OF_APPROACH
        as_typed = self.language.words(text)[:_MOST_WORDS]
        if deed := self.language.deed_in(idea.words) or self.language.deed_in(as_typed):
            first = general.pop(0 if is_sure else ranked.index(deed.approach))
            kinds.sort(key=lambda kind: kind != first.approach)
            return Heard(Reading("sure", (replace(first, deed=deed.name), *likely[:1], *general)[:3]), kinds)
        if chances["none"] >= _SURE_OF_NONSENSE and named.about and self._asks_somebody(idea):
            asked = general.pop(ranked.index("ask"))
            return Heard(Reading("sure", (asked, *general[:2])), kinds)
        # One who only names something here has the start of an idea.
        if not idea.words or (
            chances["none"] >= _SURE_OF_NONSENSE and not self._names_any(idea, named, around)
        ):
            return Heard(Reading("nonsense", remark=self._remark(idea)), ["none", *ranked])
        three = (general[0], *likely[:1], *general[1:])[:3]
        return Heard(Reading("sure" if is_sure else "unsure", three), kinds)

    def _asks_somebody(self, idea: Phrase) -> bool:
        """ "How old are you?" is chat, unless there is somebody to put it to."""
        listed = self.language.listed
        return not (listed("questions").isdisjoint(idea.words[:1]) or listed("you").isdisjoint(idea.words))

    def _names_any(self, idea: Phrase, named: Named, around: Surroundings) -> bool:
        """In "banana split" the banana stands where a verb would, and is still the one in the room."""
        names = (name for each in around.subjects for name in name_words(each, self.language))
        return (
            named.is_by_name or named.item is not None or any(name[-1:] == idea.words[:1] for name in names)
        )

    def _cued(self, idea: Phrase, named: Named, around: Surroundings) -> Written | None:
        """The reaction that has one of the idea's words, unless the idea is another, word for word."""
        if any(tuple(words_in(text)) == idea.words for each in around.written for text in each.phrases):
            return None
        said = set(map(self.language.stem, idea.words))
        found = [
            each
            for each in around.written
            if any(
                (cue := words_in(text)) and said.issuperset(map(self.language.stem, cue))
                for text in each.words
            )
        ]
        return min(found, key=lambda each: named.about not in each.about, default=None)

    def _greeted(self, idea: Phrase, around: Surroundings) -> str | None:
        is_hello = bool(idea.words) and self.language.listed("hello").issuperset(idea.words)
        return next((each.key for each in around.subjects if is_hello and each.is_alive), None)

    def _remark(self, idea: Phrase) -> Literal["yes", "no", "chat"] | None:
        is_talk = any(len(word) > 1 for word in idea.words) and all(map(self._speller.is_word, idea.words))
        return self.language.yes_or_no(idea.words) or ("chat" if is_talk else None)

    def _pointed_at(self, idea: Phrase, around: Surroundings) -> Written | None:
        """The one choice whose label has all the idea's words, as a child picks by saying "the beasts"."""
        language = self.language
        words = set(idea.words) - language.articles - language.listed("pointing")
        if words <= language.small_words | language.lead_ins or language.yes_or_no(idea.words):
            return None
        said = set(map(language.stem, words))
        labelled = (each for each in around.written if each.label and each.phrases)
        found = [each for each in labelled if said <= set(map(language.stem, words_in(each.phrases[0])))]
        return found[0] if len(found) == 1 else None

    def _has_its_verb(self, idea: Phrase, written: Written) -> bool:
        words = sorted(set(words_in(" ".join(written.phrases))))
        return bool(self.phrases.word_likeness(idea.telling[:1], words).max(initial=0) >= _SAME_VERB)

    def _matches(self, idea: Phrase, named: Named, around: Surroundings) -> list[tuple[float, Written]]:
        """Each with its chance, the best first."""
        if not (around.written and idea.words):
            return []
        odds = np.exp(matching.signs(idea, named, around, self.language, self.phrases) @ self._by_sign)
        is_named = named.is_by_name or any(
            each.key == named.about and each.side == "foe" for each in around.subjects
        )
        for at, written in enumerate(around.written):
            if any(tuple(words_in(phrase)) == idea.words for phrase in written.phrases):
                odds[at] += 100 * (1 + odds.max())
                continue
            if written.needs_item and named.item is None:
                odds[at] = 0
            if is_named and written.about and {named.about, *named.mentioned}.isdisjoint(written.about):
                odds[at] /= _OTHER_SUBJECT
                if not self._tells_of(written, named, around):
                    odds[at] = min(odds[at], _SURE_OF_WRITTEN)  # as odds, which is below it as a chance
            if idea.chances[self._approaches_of(written)].sum() < _LEAST_CHANCE_OF_APPROACH:
                odds[at] /= _OTHER_APPROACH
        return sorted(
            zip((odds / (1 + odds)).tolist(), around.written, strict=True), key=lambda pair: -pair[0]
        )

    def _tells_of(self, written: Written, named: Named, around: Surroundings) -> bool:
        """As "I ride the duck" does of the duck, though it is written for a fight with the guards."""
        subject = next(each for each in around.subjects if each.key == named.about)
        words = set(words_in(" ".join(written.phrases)))
        return any(name[-1] in words for name in name_words(subject, self.language))

    def _approaches_of(self, written: Written) -> list[int]:
        """Those that its author gave, and those that its own words are read as."""
        own = self.phrases.written(tuple(words_in(phrase)) for phrase in written.phrases).values()
        return list({*map(KINDS.index, written.approaches), *(int(each.chances.argmax()) for each in own)})


def _is_a_tie(best: tuple[float, Written], second: tuple[float, Written]) -> bool:
    """As "door" is between two doors."""
    (chance, one), (rival, other) = best, second
    return bool(one.label and other.label) and rival * (1 - chance) > _TOO_CLOSE * chance * (1 - rival)


def _meaning(written: Written, ranked: list[Approach], named: Named) -> Meaning:
    approach = min(written.approaches or ranked, key=ranked.index)
    about = named.about if named.about in written.about or not written.about else written.about[0]
    return Meaning(approach, about, named.item, written.key)
