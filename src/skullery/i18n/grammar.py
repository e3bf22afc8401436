"""What a language does where a name meets the words around it. Its `language.toml` holds the rules."""

import re
from collections.abc import Iterable

from skullery.engine.message import with_capital
from skullery.engine.message_format import AS_TYPED, AS_WRITTEN

_EITHER = f"[{AS_TYPED}{AS_WRITTEN}]"
_UNMARKED = dict.fromkeys(map(ord, AS_TYPED + AS_WRITTEN))
_OPENING = "[¡¿«„“(\\s]*"
_LATER_SENTENCE = re.compile(f"((?:[.!?][»“”\\s]*\\s|\n|[¡¿«„]){_OPENING}){AS_WRITTEN}(\\w)")
_NEEDLESS_STOP = re.compile(r"(?<=[!?…])\.(?!\.)")
_FIRST_WORD = re.compile(f"{_OPENING}")


class Grammar:
    def __init__(self, joins: Iterable[tuple[str, str]] = ()) -> None:
        """In a join's pattern, `‸` is where an argument starts: `de ‸el ` may become `del `."""
        self._joins = [(re.compile(pattern.replace("‸", _EITHER)), result) for pattern, result in joins]

    def finished(self, text: str) -> str:
        """`text` has a mark before each argument."""
        if AS_TYPED not in text and AS_WRITTEN not in text:
            return text
        text = _LATER_SENTENCE.sub(_with_capital_after, text)
        text = _NEEDLESS_STOP.sub("", text)
        for pattern, result in self._joins:
            text = pattern.sub(result, text)
        return text.translate(_UNMARKED)


def _with_capital_after(found: re.Match[str]) -> str:
    before = found.string[: found.start()].rstrip()
    is_inside_a_sentence = found[1][0] in "¡¿«„" and before[-1:] not in ("", ".", "!", "?", ":")
    return found[0] if is_inside_a_sentence or not before else found[1] + AS_WRITTEN + found[2].upper()


def as_a_sentence_starts(text: str) -> str:
    start = found.end() if (found := _FIRST_WORD.match(text)) else 0
    return text[:start] + with_capital(text[start:])
