"""The ruling on a typed answer."""

from functools import lru_cache
from itertools import accumulate

from rapidfuzz import process

from . import amounts, other_names, reference
from .chatter import without_chatter
from .comparison import is_match
from .key import Key, alternatives_in, read_keys
from .language import language_for
from .question import Question, read_question
from .terms import Phrase, read_phrase
from .text import fold

# Nobody types more than this as one answer, and the limit bounds the work.
_LONGEST_ANSWER = 200
_LONGEST_ACCEPTED = 1000
_MOST_TERMS = 30
_MOST_COMPARED = 10  # of a card's accepted answers
_MOST_CHARACTERS_COMPARED = 400


def is_accepted(given: str, answers: list[str], question: str, language: str) -> bool:
    given = given.strip()
    if len(given) > _LONGEST_ANSWER:
        return any(given.casefold() == answer.strip().casefold() for answer in answers)
    typed = fold(given)
    if not typed:
        return False
    answers = [answer for answer in answers if len(answer) <= _LONGEST_ACCEPTED]
    if typed in map(fold, answers):
        return True
    asked = read_question(question, language_for(language))
    if asked.language.noun_in(typed) in (asked.language.noun_in(fold(answer)) for answer in answers):
        return True
    keys = _keys_of(tuple(_likeliest(typed, answers, asked)), asked)
    return _is_right(typed, keys, asked) or _is_right_several_ways(typed, keys, asked)


def read_data(language: str) -> None:
    reference.read_dictionaries(language_for(language).code)


@lru_cache(maxsize=1024)
def _keys_of(answers: tuple[str, ...], question: Question) -> list[Key]:
    texts = [text for answer in answers for text in alternatives_in(answer, question)]
    keys = dict.fromkeys(key for text in texts for key in read_keys(text, question))
    return [key for key in keys if 0 < len(key.phrase) <= _MOST_TERMS]


def _likeliest(typed: str, answers: list[str], question: Question) -> list[str]:
    """Of many, those that look most like what was typed; and numbers, which need not look like it at all."""
    if len(answers) <= _MOST_COMPARED and sum(map(len, answers)) <= _MOST_CHARACTERS_COMPARED:
        return answers
    values = {str(term.value) for term in read_phrase(typed, question.language) if term.value is not None}
    numbers = [each for each in answers if each[:1].isdigit() or each.lower() in question.language.numbers]
    numbers.sort(key=lambda number: number not in values)
    nearest = [each for each, _, _ in process.extract(typed, answers, processor=fold, limit=_MOST_COMPARED)]
    count = sum(so_far <= _MOST_CHARACTERS_COMPARED for so_far in accumulate(map(len, nearest)))
    return list(dict.fromkeys(numbers[:_MOST_COMPARED] + nearest[: max(count, 1)]))


def _is_right(typed: str, keys: list[Key], question: Question) -> bool:
    phrases = [read_phrase(text, question.language) for text in without_chatter(typed, question.language)]
    if question.has_any({"many"}):  # "Una luna" counts one moon.
        phrases += [
            read_phrase("1", question.language) + each[1:]
            for each in phrases
            if each[1:] and each[0].key == "a" and question.language.code != "en"
        ]
    return any(
        _says_the_same(phrase, key, question)
        for phrase in reversed(phrases)
        if 0 < len(phrase) <= _MOST_TERMS
        for key in keys
    )


def _says_the_same(given: Phrase, key: Key, question: Question) -> bool:
    if other_names.are_namesakes(given, key.phrase, question.language):
        return False
    return (
        is_match(given, key, question)
        or amounts.agree(given, key.phrase, question)
        or other_names.is_another_name(given, key, question)
    )


def _is_right_several_ways(typed: str, keys: list[Key], question: Question) -> bool:
    """ "Odin or Woden" is no hedge when the card accepts both."""
    guesses = [guess for guess in map(str.strip, question.language.between_guesses.split(typed)) if guess]
    return len(guesses) > 1 and all(_is_right(guess, keys, question) for guess in guesses)
