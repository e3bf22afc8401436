"""Open Trivia DB's JSON. A file never names its encoding, so that is worked out once for all of it."""

import base64
import json
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote, unquote_plus

from skullery.library.files import Unreadable
from skullery.library.formats.drafts import Draft, Found, Unusable, choices_of, limit
from skullery.library.formats.markup import without_entities

EXPECTED = (
    "Skullery does not know this JSON. It expected a Watabou One Page Dungeon map, which has “rects”, "
    "a donjon map, which has “cells”, or questions from Open Trivia DB, which has a “results” list."
)

_QUESTION_KEY = re.compile(r'(?<!\\)"question"\s*:', re.IGNORECASE)


def recognises(text: str) -> bool:
    return bool(re.match(r'\s*(\[\s*)?\{\s*"', text))


def read(text: str) -> Found:
    starts = [key.start() for key in _QUESTION_KEY.finditer(text)]
    limit(len(starts))
    items = _items(text)
    encoding, decode = _encoding([item for item in items if isinstance(item, dict)])
    found = Found(f"Open Trivia DB JSON ({encoding})")
    lines, line = [], 1
    for before, start in zip([0, *starts], starts, strict=False):
        lines.append(line := line + text.count("\n", before, start))
    next_line = iter(lines)
    for number, item in enumerate(items, 1):
        at = next(next_line, None) if isinstance(item, dict) and "question" in item else None
        with found.question_at(at):
            try:
                found.drafts.append(_draft(at, item, decode))
            except Unusable as error:
                raise Unusable(f"Question {number}: {error}") from None
            except ValueError:
                raise Unusable(f"Question {number} is not in {encoding}, as the others are.") from None
    return found


def _items(text: str) -> list[Any]:
    try:
        data = json.loads(
            text,
            parse_int=str,
            parse_float=str,
            strict=False,
            object_pairs_hook=lambda pairs: {key.lower(): value for key, value in pairs},
        )
    except json.JSONDecodeError as error:
        raise Unreadable(f"This is not valid JSON: {error.msg}.", error.lineno) from None
    except RecursionError:
        raise Unreadable("The file is nested too deep.") from None
    items = data.get("results") if isinstance(data, dict) else data
    if not isinstance(items, list):
        raise Unreadable(EXPECTED)
    limit(len(items))
    return items


def _from_base64(text: str) -> str:
    return base64.b64decode(text, validate=True).decode()


def _encoding(items: list[dict[str, Any]]) -> tuple[str, Callable[[str], str]]:
    if any(item.get("type") in ("bXVsdGlwbGU=", "Ym9vbGVhbg==") for item in items):
        return "base64", _from_base64
    questions = "".join(text for item in items if isinstance(text := item.get("question"), str))
    if " " not in questions and "%20" in questions:
        return "URL encoding", unquote
    if " " not in questions and "?" not in questions and "+" in questions:
        return "legacy URL encoding", unquote_plus
    return "HTML entities", without_entities


def _draft(line: int | None, item: Any, decode: Callable[[str], str]) -> Draft:
    if not isinstance(item, dict):
        raise Unusable("It must be a set of named fields.")

    def text(value: Any, name: str) -> str:
        if isinstance(value, list | dict):
            raise Unusable(f"“{name}” must be text.")
        return decode(value).strip() if isinstance(value, str) else "" if value is None else str(value)

    names = ("question", "correct_answer", "difficulty", "category")
    question, right, difficulty, category = (text(item.get(name), name) for name in names)
    if not question or not right:
        raise Unusable("It needs a “question” and a “correct_answer”.")
    wrong = item.get("incorrect_answers", [])
    if not isinstance(wrong, list):
        raise Unusable("“incorrect_answers” must be a list.")
    choices = choices_of(right, [text(value, "incorrect_answers") for value in wrong])
    return Draft(line, question, [right], choices, difficulty, category)
