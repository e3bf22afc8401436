"""Small helpers for sentences."""

import re
from collections.abc import Iterable
from difflib import get_close_matches


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def percent(share: float) -> str:
    """Only never is 0%, and only always is 100%. The client rounds in the same way."""
    whole = int(share * 100 + 0.5)
    return f"{min(99, max(1, whole)) if 0 < share < 1 else whole}%"


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def shortened(text: str, limit: int = 60) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Says that there is no such thing, and what was probably meant."""
    names = sorted(known)
    sentence = f"There is no {what} called “{shortened(name)}”."
    if close := get_close_matches(name[:100].lower(), names, n=1):
        return f"{sentence} Did you mean “{close[0]}”?"
    if 0 < len(names) <= 12:
        return f"{sentence} Use {listed(names, 'or')}."
    return sentence


def with_article(name: str) -> str:
    return f"{'an' if name[:1].lower() in 'aeiou' else 'a'} {name}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def some(count: int, name: str) -> str:
    """As in “an Orc” and “3 Wolves”. It knows only the regular plurals."""
    if count == 1:
        return with_article(name)
    for ending, plural in ((r"(?<=l)f$", "ves"), (r"(?<![aeiou])y$", "ies"), (r"(s|x|ch|sh)$", r"\1es")):
        if re.search(ending, name):
            return f"{count} {re.sub(ending, plural, name)}"
    return f"{count} {name}s"


def stopped(text: str) -> str:
    """With a full stop, unless it already ends as a sentence does."""
    return text if text.rstrip("”’\"'").endswith((".", "!", "?", "…")) else f"{text}."
