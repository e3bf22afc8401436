"""S50. Tells a written answer that has the character do something other than what the player typed."""

import re

from skullery.engine.texts import code_of
from skullery.games.story.content.model import Result, Step, steps_of
from skullery.games.story.idea_reader.language import Language, language_of, words_in
from skullery.games.story.idea_reader.models import model_for
from skullery.games.story.idea_reader.shapes import Meaning

# Further into a passage, what the character does is a result of the idea.
_OPENING_DEED = re.compile(r"(?:.{0,40}?[.!?”] )?\{name\} (\w+)")


def _is_only_words(result: Result) -> bool:
    return all(each == Step(when=each.when, say=each.say, by=each.by) for each in steps_of(result))


def _tells_of(passage: str, verbs: tuple[str | None, ...], language: Language) -> bool:
    return any(language.likeness(word, verb) for word in words_in(passage) for verb in verbs if verb)


def contradicts(result: Result, meaning: Meaning, language_tag: str) -> bool:
    """It opens with the character doing something, and nowhere has the idea's verb."""
    passage = next((each.say for each in steps_of(result) if each.say), "")
    if not (passage and meaning.verb and model_for(language_tag)):
        return False
    language, opening = language_of(code_of(language_tag)), _OPENING_DEED.match(passage)
    has_a_method = opening is not None and opening[1] not in language.listed("outcomes")
    return has_a_method and not _tells_of(passage, (meaning.verb, meaning.deed), language)


def overlooks(result: Result, meaning: Meaning, language_tag: str) -> bool:
    """The idea is a deed with answers of its own, and these words say nothing of it."""
    if not (meaning.deed and model_for(language_tag)):
        return False
    passage = " ".join(each.say for each in steps_of(result))
    return not _tells_of(passage, (meaning.verb, meaning.deed), language_of(code_of(language_tag)))


def is_better_left_out(result: Result, meaning: Meaning, language_tag: str) -> bool:
    """A general answer would fit better, and only words would be lost."""
    return _is_only_words(result) and (
        contradicts(result, meaning, language_tag) or overlooks(result, meaning, language_tag)
    )
