"""Fills in a template in ICU MessageFormat: `{name}`, `{gold, number}`, `plural` and `select`."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from pyicumessageformat import Parser

Values: TypeAlias = Mapping[str, Any]

# In a translation, one of these marks where each argument starts, until i18n/grammar.py is done.
AS_TYPED, AS_WRITTEN = "\ufdd0", "\ufdd1"


class Numbers(NamedTuple):
    """How a language counts."""

    plural_form: Callable[[float], str]
    written: Callable[[float], str]


ENGLISH_NUMBERS = Numbers(lambda count: "one" if count == 1 else "other", "{:,}".format)

Filler: TypeAlias = Callable[[Values], str]


@cache
def filler(template: str, numbers: Numbers = ENGLISH_NUMBERS) -> Filler:
    return _filler(Parser().parse(template), numbers)


def placeholders(template: str) -> set[str]:
    """Raises `SyntaxError` if it is no template."""
    names, parts = set(), Parser().parse(template)
    for part in parts:
        if not isinstance(part, str):
            names.add(part["name"])
            parts += [each for option in part.get("options", {}).values() for each in option]
    return names


def _filler(parts: list[Any], numbers: Numbers) -> Filler:
    if all(isinstance(part, str) or "type" not in part for part in parts):
        return "".join(map(_for_str_format, parts)).format_map  # most are this simple, and it is quick
    fillers = [_part_filler(part, numbers) for part in parts]
    return lambda values: "".join([fill(values) for fill in fillers])


def _for_str_format(part: Any) -> str:
    return part.replace("{", "{{").replace("}", "}}") if isinstance(part, str) else f"{{{part['name']}}}"


def _part_filler(part: Any, numbers: Numbers) -> Filler:
    if isinstance(part, str) or "type" not in part:
        return _filler([part], numbers)
    name = part["name"]
    if part["type"] == "number":
        return lambda values: numbers.written(values[name])
    if part["type"] not in ("plural", "select"):
        raise SyntaxError(f"“{part['type']}” is not number, plural or select.")
    options = {key: _filler(option, numbers) for key, option in part["options"].items()}

    def fill(values: Values) -> str:
        value = values[name]
        form = (
            str(value).lstrip(AS_TYPED + AS_WRITTEN)
            if part["type"] == "select"
            else numbers.plural_form(value)
        )
        return (options.get(f"={value}") or options.get(form) or options["other"])(values)

    return fill
