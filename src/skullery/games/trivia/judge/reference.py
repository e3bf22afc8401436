"""What the judge reads from disk: our word lists, and its dependencies' data.

Nothing is read or imported until it is needed.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skullery.games.english.sorted_lines import SortedLines, sorted_lines
from skullery.games.english.table import ENGLISH_TABLE

from .text import fold

if TYPE_CHECKING:
    from babel import Locale

_OUR_DATA = Path(__file__).parent / "data"
_ACCENTED = {"a": "áàâäã", "e": "éèêë", "i": "íìîï", "o": "óòôöõ", "u": "úùûü"}
_ACCENTED |= {"c": "ç", "n": "ñ", "ss": "ß", "oe": "œ"}
_HUNDREDS = range(200, 1000, 100)


@cache
def our_lists(name: str) -> dict[str, Any]:
    """Empty for a language that we have written nothing for."""
    import tomllib

    path = _OUR_DATA / f"{name}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


@cache
def listed(name: str) -> frozenset[str]:
    """One of the lists in names.toml."""
    return frozenset(our_lists("names")[name].split())


@cache
def _spelling_dictionary(code: str) -> SortedLines:
    """Empty for a language that has none."""
    spec = find_spec("spellchecker")  # which runs none of the package's code
    if not spec or not spec.origin:
        raise ModuleNotFoundError("The judge needs the package pyspellchecker.")
    path = Path(spec.origin).parent / "resources" / f"{code}.json.gz"
    return sorted_lines(path) if path.exists() else SortedLines(BytesIO())


def is_in_dictionary(folded: str, code: str) -> bool:
    """Whether pyspellchecker lists the word for that language, with whatever accents."""
    lines = _spelling_dictionary(code)

    def goes_on(so_far: str, rest: str) -> bool:
        if so_far and lines.rest_of_line(f'"{so_far}' if rest else f'"{so_far}"') is None:
            return False
        steps = [(rest[:1], 1)]
        steps += [(each, len(plain)) for plain in {rest[:1], rest[:2]} for each in _ACCENTED.get(plain, "")]
        return not rest or any(goes_on(so_far + letter, rest[length:]) for letter, length in steps)

    return lines.rest_of_line(f'"{folded}"') is not None or (code != "en" and goes_on("", folded))


def read_dictionaries(code: str) -> None:
    sorted_lines(ENGLISH_TABLE)
    for each in (code, "en"):
        _spelling_dictionary(each)


def locale_for(tag: str) -> "Locale":
    """CLDR's data for the tag, or for its language alone, or else for English."""
    from babel import Locale, localedata

    code, *others = tag.replace("_", "-").lower().split("-")
    names = [f"{code}_{region.upper()}" for region in others if region.isalnum()] + [code]
    return Locale.parse(next((name for name in names if code.isalpha() and localedata.exists(name)), "en"))


def unit_names(locale: "Locale", unit: str) -> Iterable[str]:
    from babel.units import format_unit

    for amount in (1, 2):
        yield fold(format_unit(amount, unit, "long", locale=locale)).replace(str(amount), "")


def number_names(code: str, *, ordinal: bool) -> Iterable[tuple[str, int]]:
    """CLDR's spellings, in every gender and case, of 0 to 99 and of the hundreds."""
    from unicode_rbnf import FormatPurpose, RbnfEngine
    from unicode_rbnf.engine import NoRuleForNumberError

    if code not in RbnfEngine.get_supported_languages():
        return
    engine = RbnfEngine.for_language(code)
    purpose = FormatPurpose.ORDINAL if ordinal else FormatPurpose.CARDINAL
    if any(FormatPurpose.from_ruleset_name(name) == purpose for name in engine.rulesets):
        for value in range(1, 101) if ordinal else [*range(100), *_HUNDREDS]:
            with suppress(NoRuleForNumberError):  # Tamil's ordinals have gaps.
                for name in sorted(engine.format_number(value, purpose).text_by_ruleset.values()):
                    yield fold(name), value
