"""The computer QM's judge of typed answers: fixed rules and fixed data, with no clock or chance.

Its modules are imported on first use, so that they add nothing to start-up.
"""

import re
from collections.abc import Sequence


def judge_answer(given: str, accepted: str | Sequence[str], question: str = "", language: str = "en") -> bool:
    """Whether `given` says the same as any accepted answer. A lone string is one accepted answer.

    The question, if there is one, tells which words a player may leave out or add. `language` is the
    card's, as a BCP 47 tag; one that is not known is read as English.
    """
    from .ruling import is_accepted

    return is_accepted(given, [accepted] if isinstance(accepted, str) else list(accepted), question, language)


def prepare(language: str) -> None:
    """Reads all that a ruling in the language may need, so that none has to wait for the disk."""
    from .ruling import read_data

    read_data(language)


def decimal_mark(language: str) -> str:
    from .reference import locale_for

    return str(locale_for(language).number_symbols["latn"]["decimal"])


def is_made_of_words(text: str, language: str) -> bool:
    """Whether each of them is a real one in that language."""
    from .dictionary import is_real_word
    from .language import language_for
    from .text import fold

    return all(is_real_word(word, language_for(language)) for word in re.findall(r"\w+", fold(text)))
