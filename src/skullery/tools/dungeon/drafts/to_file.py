"""Writes a draft as a quest file that a person would like to read."""

import json
import re
import string
import textwrap
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from skullery.engine.upgrades import format_lines
from skullery.games.dungeon import upgrades
from skullery.games.dungeon.content import map_text as marks
from skullery.library.translations import as_yaml
from skullery.tools.dungeon.drafts.model import At, Draft, Room, Thing, heading_of, rows_of

WIDTH = 110
READ_ALOUD = ("intro", "alarm", "victory", "defeat")

_DOOR_MARKS = {Thing((0, 0), door="plain"): marks.DOOR, Thing((0, 0), door="secret"): marks.SECRET_DOOR}
_SPARE_MARKS = string.ascii_letters + "^*%&=~!?"
_OTHER_VALUES = {"true", "false", "yes", "no", "on", "off", "null", "y", "n"}  # to other YAML readers


def quest_as_yaml(draft: Draft) -> str:
    """The same draft always gives the same text. Whatever cannot have a mark on the map gets an `at`."""
    draft = trimmed(draft)
    marked_map = _MarkedMap(rows_of(draft))
    legend, unmarked = marked_map.mark_things(draft.things)
    rooms = [marked_map.mark_room(room) for room in draft.rooms]
    heading = heading_of(draft)
    spoken = {name: heading.pop(name) for name in READ_ALOUD if name in heading}
    finds, triggers = heading.pop("finds", []), heading.pop("triggers", [])
    sections = [
        ["kind: quest", *format_lines(upgrades.FILES), *_fields(heading, "")],
        list(_fields(spoken, "")),
        ["map: |", *(f"  {''.join(row)}" for row in marked_map.rows)],
        _list("rooms", rooms, in_braces=False),
        ["legend:", *_fields(legend, "  ")] if legend else [],
        _list("things", [msgspec.to_builtins(thing) for thing in unmarked], in_braces=True),
        _list("finds", finds, in_braces=True),
        _list("triggers", triggers, in_braces=True),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n" + as_yaml(draft.translations)


def trimmed(draft: Draft) -> Draft:
    """Without the space round those texts from which the reader drops it."""
    texts = ("text", "note", "advanced_text", "advanced_note")
    rooms = tuple(
        replace(room, **{name: getattr(room, name).strip() for name in texts}) for room in draft.rooms
    )
    return replace(draft, rooms=rooms, **{name: getattr(draft, name).strip() for name in READ_ALOUD})


class _MarkedMap:
    """The map, as marks are put on it."""

    def __init__(self, rows: list[str]) -> None:
        self.rows = [list(row) for row in rows]
        self._used: set[str] = set()

    def _cell(self, at: At) -> str:
        column, row = at
        on_map = 1 <= row <= len(self.rows) and 1 <= column <= len(self.rows[0])
        return self.rows[row - 1][column - 1] if on_map else "#"

    def _put(self, at: At, mark: str) -> None:
        self.rows[at[1] - 1][at[0] - 1] = mark

    def _take(self, liked: str) -> str | None:
        mark = next((mark for mark in liked + _SPARE_MARKS if mark not in self._used), None)
        self._used.update(mark or "")
        return mark

    def mark_things(self, things: tuple[Thing, ...]) -> tuple[dict[str, Any], list[Thing]]:
        """The legend, and the things that are left over."""
        known, legend, unmarked = dict(_DOOR_MARKS), {}, []
        for thing in sorted(things, key=lambda thing: thing.at[::-1]):
            entry, is_free = replace(thing, at=(0, 0)), self._cell(thing.at) == marks.FLOOR
            if is_free and entry not in known and (mark := self._take(_liked_marks(thing))):
                known[entry], legend[mark] = mark, _without_at(entry)
            if is_free and entry in known:
                self._put(thing.at, known[entry])
            else:
                unmarked.append(thing)
        return dict(sorted(legend.items(), key=lambda pair: next(iter(pair[1]), ""))), unmarked

    def mark_room(self, room: Room) -> dict[str, Any]:
        cell = self._cell(room.at)
        if cell in (marks.START_MARK, marks.EXIT) and sum(row.count(cell) for row in self.rows) == 1:
            return {"mark": cell, **_without_at(room)}
        if cell == marks.FLOOR and (mark := self._take("1234567890")):
            self._put(room.at, mark)
            return {"mark": mark, **_without_at(room)}
        return {"at": room.at, **_without_at(room)}


def _liked_marks(thing: Thing) -> str:
    """Letters of its name, and capitals first for whatever stands out."""
    word = (
        thing.name
        or thing.monster
        or thing.furniture
        or thing.trap
        or thing.door
        or thing.captive
        or thing.ally
        or thing.plate
        or ""
    )
    letters = "".join(letter for letter in word if letter in string.ascii_letters).lower()
    stands_out = thing.name or thing.goal or thing.door or thing.captive
    both = "".join(each.upper() + each if stands_out else each + each.upper() for each in letters)
    return "^" + both if thing.trap else both


def _without_at(entry: Room | Thing) -> dict[str, Any]:
    return {name: value for name, value in msgspec.to_builtins(entry).items() if name != "at"}


# YAML. The library's own writer cannot choose braces by length, and does not fold all text safely.


def _list(name: str, entries: list[dict[str, Any]], *, in_braces: bool, indent: str = "") -> list[str]:
    lines = [f"{indent}{name}:"] if entries else []
    for entry in entries:
        if len(line := f"{indent}  - {_inline(entry)}") <= WIDTH and (in_braces or not entry):
            lines.append(line)
        else:
            first, *rest = _fields(entry, indent + "    ")
            lines += [f"{indent}  - {first.lstrip()}", *rest]
    return lines


def _fields(fields: dict[str, Any], indent: str) -> Iterator[str]:
    for name, value in fields.items():
        start = f"{indent}{name if name.isidentifier() else _quoted(name)}:"
        line = f"{start} {_scalar(value, '') if isinstance(value, str) else _inline(value)}"
        if isinstance(value, dict) and len(line) > WIDTH:
            yield from (start, *_fields(value, indent + "  "))
        elif isinstance(value, list | tuple) and len(line) > WIDTH and isinstance(value[0], dict):
            yield from _list(name, list(value), in_braces=True, indent=indent)
        elif isinstance(value, str) and (len(line) > WIDTH or "\n" in value) and _can_fold(value):
            yield f"{start} {'>' if value.endswith(chr(10)) else '>-'}"
            yield from _folded(value.removesuffix("\n"), indent + "  ")
        else:
            yield line


def _can_fold(text: str) -> bool:
    lines = text.removesuffix("\n").split("\n")
    return bool(lines[0] and lines[-1]) and all(
        line.isprintable() and line == " ".join(line.split()) for line in lines
    )


def _folded(text: str, indent: str) -> Iterator[str]:
    for number, paragraph in enumerate(text.split("\n")):
        if number:
            yield ""
        lines = textwrap.wrap(paragraph, WIDTH - len(indent), break_long_words=False, break_on_hyphens=False)
        yield from (indent + line for line in lines)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{name}: {_inline(each)}' for name, each in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return _scalar(value, ",[]{}?") if isinstance(value, str) else json.dumps(value)


def _scalar(text: str, also_unsafe: str) -> str:
    is_plain = (
        (text[:1].isalpha() or text.startswith("“"))
        and text.isprintable()
        and text == text.strip()
        and text.lower() not in _OTHER_VALUES
        and set(":#" + also_unsafe).isdisjoint(text)
    )
    return text if is_plain else _quoted(text)


def _quoted(text: str) -> str:
    """JSON leaves some characters as they are that YAML refuses, or takes for line breaks."""
    unsafe = r"[\x7f-\xa0\u2028\u2029\ufeff\ufffd-\uffff]"
    return re.sub(unsafe, lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))
