"""Brings a language's catalogues in line with today's words, and finds what is wrong with them."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from skullery.engine import Message, say
from skullery.engine.message import key_of_content
from skullery.engine.texts import Text, forms_in
from skullery.games.registry import GAMES
from skullery.i18n.catalogue_files import CATALOGUES, Entry, entries_in, write_entries
from skullery.i18n.faults import fault_in_content, fault_in_message
from skullery.i18n.languages import settings_in
from skullery.library.built_in import built_in_games
from skullery.library.checking import data_of

MESSAGES = ("server", "client")


class Fault(NamedTuple):
    file: Path
    source: str
    why: Message


def sources() -> dict[str, list[Text]]:
    """What each catalogue translates, by its file's name. A shared text is in the first alone."""
    offered: dict[str, Iterable[Text]] = {
        f"{name}-box": game.box_texts(data_of(game)) for name, game in GAMES.items()
    }
    offered |= {name: game.texts() for name, game in built_in_games().items()}
    homes: dict[str, tuple[str, Text]] = {}
    for name, texts in offered.items():
        for text in texts:
            home, first = homes.setdefault(key_of_content(text.source), (name, text))
            if text.kind != first.kind and (first.kind == "text" or text.kind == "noun"):
                homes[key_of_content(text.source)] = home, first._replace(kind=text.kind)
    found = {
        side: [Text(each.source, "; ".join(each.notes)) for each in entries_in(CATALOGUES / f"{side}.pot")]
        for side in MESSAGES
    }
    for home, text in homes.values():
        if text.source.strip():
            found.setdefault(f"content/{home}", []).append(text)
    return found


def updated(texts: list[Text], entries: list[Entry]) -> list[Entry]:
    """A text that has been mended gets the translation of its old words, marked as stale."""
    known = {each.source: each for each in entries if each.translation}
    outdated = list(known.keys() - {text.source for text in texts})

    def entry_for(text: Text) -> Entry:
        notes = (text.place if text.kind == "text" else f"{text.place} ({text.kind})",)
        if text.source in known:
            return known[text.source]._replace(notes=notes)
        close = get_close_matches(text.source, outdated, n=1, cutoff=0.7)
        return Entry(text.source, known[close[0]].translation if close else "", notes, is_stale=bool(close))

    return [entry_for(text) for text in texts]


def update(folder: Path, wanted: dict[str, list[Text]]) -> None:
    for name, texts in wanted.items():
        file = folder / f"{name}.po"
        write_entries(file, updated(texts, entries_in(file)))


def faults(folder: Path, wanted: dict[str, list[Text]]) -> Iterator[Fault]:
    """Every message needs a translation. Content may do without, but what it has must be sound and fresh."""
    noun_forms = settings_in(folder).noun_forms
    for name, texts in wanted.items():
        file = folder / f"{name}.po"
        entries = {each.source: each for each in entries_in(file) if each.translation}
        for text in texts:
            if why := _fault(text, entries.pop(text.source, None), name in MESSAGES, noun_forms):
                yield Fault(file, text.source, why)
        for source in entries:
            yield Fault(file, source, say("The original has changed or gone since this was translated."))


def _fault(text: Text, entry: Entry | None, is_message: bool, noun_forms: list[str]) -> Message | None:
    if entry is None:
        return say("It has no translation.") if is_message else None
    if entry.is_stale:
        return say("The original has changed or gone since this was translated.")
    if is_message:
        return fault_in_message(text.source, entry.translation)
    forms = forms_in(entry.translation)
    if text.kind == "noun" and (missing := [form for form in noun_forms if form not in forms]):
        return say("It has no line that starts with “{start}”.", start="@" + missing[0])
    spoils = (game.fault_in_translation(text.source, entry.translation) for game in GAMES.values())
    return fault_in_content(text.source, entry.translation) or next(filter(None, spoils), None)
