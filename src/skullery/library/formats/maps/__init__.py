"""Reads other tools' dungeon maps, which are told apart by their fields."""

import json
import re
from typing import Any

import msgspec

from skullery.engine.reading import explain
from skullery.games.dungeon.making.sketch import Sketch
from skullery.library.files import Unreadable
from skullery.library.formats.maps import donjon, watabou

_MAP_FIELD = re.compile(r'(?<!\\)"(rects|cells|cell_bit)"\s*:')
_DECK_FIELD = re.compile(r'(?<!\\)"(results|question)"\s*:', re.IGNORECASE)


def recognises(text: str) -> bool:
    return bool(re.match(r"\s*\{", text) and _MAP_FIELD.search(text))


def read(text: str) -> Sketch | None:
    """None if it is some other JSON after all."""
    data = _parsed(text)
    is_watabou = "rects" in data
    if not is_watabou and "cell_bit" not in data and not {"cells", "rooms"} <= data.keys():
        return None
    try:
        if is_watabou:
            return watabou.sketch_of(msgspec.convert(data, watabou.Export, strict=False))
        return donjon.sketch_of(msgspec.convert(data, donjon.Export, strict=False))
    except msgspec.ValidationError as error:
        tool, mistake = "Watabou" if is_watabou else "donjon", explain(error, "the file").message
        raise Unreadable(f"This looks like a {tool} map, but it is damaged. {mistake}") from None


def _parsed(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Unreadable(f"This is not valid JSON: {error.msg}.", error.lineno) from None
    except RecursionError:
        raise Unreadable("The file is nested too deep.") from None
    except ValueError:
        raise Unreadable("The file holds a number that is too long to read.") from None


def is_other_json(text: str) -> bool:
    """JSON that holds no deck. A map or one of our own files has been ruled out already."""
    if not re.match(r"\s*[\[{]", text) or _DECK_FIELD.search(text):
        return False
    try:
        _parsed(text)
    except Unreadable:
        return False
    return True
