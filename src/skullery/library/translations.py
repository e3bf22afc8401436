"""The translations that a file carries under its `translations`. See docs/translating.md."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from skullery.engine import Reader, say
from skullery.engine.texts import OwnTranslations
from skullery.games.registry import AnyGame
from skullery.i18n.faults import fault_in_content
from skullery.library.saving import quoted
from skullery.library.yaml_events import events, events_in

FIELD = "translations"
MOST_LANGUAGES = 20

Words = Annotated[str, Meta(min_length=1, max_length=40_000)]

_TAG = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2}))?", re.IGNORECASE)


class _Pair(Struct, forbid_unknown_fields=True):
    source: Words = field(name="from")
    translation: Words = field(name="to")


def tag_of(text: str) -> str | None:
    found = _TAG.fullmatch(text.strip())
    return found and found[1].lower() + (f"-{found[2].upper()}" if found[2] else "")


def read(written: Any, reader: Reader, game: type[AnyGame]) -> OwnTranslations | None:
    """None if any could not be read, since writing the rest back would lose it."""
    before, place = len(reader.mistakes), (FIELD,)
    shape: Any = Annotated[dict[str, list[Any]], Meta(max_length=MOST_LANGUAGES)]
    found: dict[str, dict[str, str]] = {}
    faults = []
    for name, pairs in (reader.one(written or {}, shape, place, say("the translations")) or {}).items():
        if (tag := tag_of(name)) is None:
            reader.report((FIELD, name), say("Name a language by its code, such as es, de or pt-BR."))
            continue
        for at, pair in reader.each(pairs, _Pair, (FIELD, name), say("this translation")):
            found.setdefault(tag, {})[pair.source] = pair.translation
            texts = pair.source, pair.translation
            faults.append((at, fault_in_content(*texts) or game.fault_in_translation(*texts)))
    is_whole = len(reader.mistakes) == before
    for at, fault in faults:
        if fault:
            reader.report(at, say("This translation is not used. {why}", why=fault))
    return found if is_whole else None


def together(several: Iterable[OwnTranslations]) -> OwnTranslations:
    found: dict[str, dict[str, str]] = {}
    for each in several:
        for tag, pairs in each.items():
            found[tag] = {**pairs, **found.get(tag, {})}
    return found


def as_yaml(translations: OwnTranslations) -> str:
    """To put at the end of a file that we write."""
    lines = []
    for tag, pairs in translations.items():
        lines += [f"  {quoted(tag)}:\n"] if pairs else []
        lines += [f"    - from: {quoted(source)}\n      to: {quoted(to)}\n" for source, to in pairs.items()]
    return "".join([f"{FIELD}:\n", *lines]) if lines else ""


def with_translations(text: str, translations: OwnTranslations) -> str:
    """Valid YAML with these in place of its own, and all else, comments too, as it was."""
    if not translations and FIELD not in text:
        return text
    top, keys = _top_keys(text)
    names = [name for name, _ in keys]
    start = end = keys[-1][1]
    if FIELD in names:
        start, end = (keys[names.index(FIELD) + each][1] for each in (0, 1))
    before, after = text[:start], text[end:]
    if top.flow_style:
        pairs = {tag: [{"from": a, "to": b} for a, b in each.items()] for tag, each in translations.items()}
        comma = "" if before.rstrip().endswith((",", "{")) else ","
        return f"{before}{comma}{quoted(FIELD)}: {quoted(pairs)}{'' if after.startswith('}') else ','}{after}"
    margin, before = " " * top.start_mark.column, before.rstrip(" ")
    block = "".join(margin + line for line in as_yaml(translations).splitlines(keepends=True))
    is_last = end == keys[-1][1]
    return before + ("" if before[-1:] in ("", "\n") else "\n") + block + ("" if is_last else margin) + after


def _top_keys(text: str) -> tuple[Any, list[tuple[str | None, int]]]:
    """The outer mapping, and where each of its keys starts. Last is where it ends."""
    top, keys, depth, nodes = None, list[tuple[str | None, int]](), 0, 0
    for event in events_in(text):
        if isinstance(event, events.NodeEvent) and depth == 1:
            keys += [] if nodes % 2 else [(getattr(event, "value", None), event.start_mark.index)]
            nodes += 1
        if isinstance(event, events.CollectionStartEvent):
            top, depth = top or event, depth + 1
        elif isinstance(event, events.CollectionEndEvent) and not (depth := depth - 1):
            keys.append((None, event.start_mark.index))
    return top, keys
