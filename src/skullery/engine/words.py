"""Small helpers for sentences."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

from skullery.engine.message import Message, joined, say, verbatim, written, written_as

_PLURALS = ((r"(?<=l)f$", "ves"), (r"(?<![aeiou])y$", "ies"), (r"(s|x|ch|sh)$", r"\1es"), (r"$", "s"))


def percent(share: float) -> Message:
    """Rounds to 0% or 100% only when exactly so. The client rounds in the same way."""
    whole = int(share * 100 + 0.5)
    return say("{whole}%", whole=min(99, max(1, whole)) if 0 < share < 1 else whole)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def listed(items: Iterable[Message | str], last: Literal["and", "or"] = "and") -> Message:
    *most, final = list(items) or [""]
    if not most:
        return joined([final])
    if last == "or":
        return say("{others} or {last}", others=joined(most, ", "), last=final)
    return say("{others} and {last}", others=joined(most, ", "), last=final)


def with_commas(*parts: object) -> Message:
    """Only those parts that are messages, so that a part can be written `condition and say(…)`."""
    return joined((part for part in parts if isinstance(part, Message)), ", ")


def shortened(text: str, limit: int = 60) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def with_suggestion(sentence: Message, name: str, known: Iterable[str]) -> Message:
    """After a sentence that says there is no such name, says what was probably meant."""
    names = sorted(known)
    if close := get_close_matches(name[:100].lower(), names, n=1):
        return joined([sentence, say("Did you mean “{name}”?", name=close[0])])
    if 0 < len(names) <= 12:
        return joined([sentence, say("Use {names}.", names=listed(names, "or"))])
    return sentence


def with_article(name: str) -> Message:
    """`name` is a noun of the content."""
    noun = written(name)
    return say("an {name}", name=noun) if name[:1].lower() in "aeiou" else say("a {name}", name=noun)


def capital(text: Message | str) -> Message:
    return (verbatim(text) if isinstance(text, str) else text).capitalised()


def some(count: int, name: str) -> Message:
    """As in “an Orc” and “3 Wolves”. It knows only the regular plurals."""
    if count == 1:
        return with_article(name)
    ending, plural = next(pair for pair in _PLURALS if re.search(pair[0], name))
    return say("{count} {names}", count=count, names=written_as(re.sub(ending, plural, name), name, "plural"))


def stopped(text: str) -> str:
    """With a full stop, unless it already ends as a sentence does."""
    return text if text.rstrip("”’\"'").endswith((".", "!", "?", "…")) else f"{text}."
