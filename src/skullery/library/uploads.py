"""Brings a file into the library."""

from itertools import chain, count

from skullery.engine import Refused, say
from skullery.library import saving, translations
from skullery.library.checking import NO_CORRECTIONS, Checked, Corrections
from skullery.library.file_store import revision_of
from skullery.library.files import decode
from skullery.library.library import Library, LibraryFile
from skullery.library.text import tidy

_LONGEST_TITLE_OF_ANY_KIND = 60


def earlier_version(library: Library, file_name: str, checked: Checked) -> LibraryFile | None:
    """The owner's file that an upload seems to be a new version of: by its name, or else by its title."""
    own = [held for held in library.everything() if not held.built_in and held.checked.kind == checked.kind]
    named = (held for held in own if held.name == saving.name_for(file_name))
    titled = (held for held in own if held.checked.title == checked.title)
    return next(named, None) or next(titled, None)


def free_title(library: Library, checked: Checked, note: str = "new") -> str:
    """Its own title, with the note if that is taken. Two of one title could not be told apart in a lobby."""
    taken = {held.checked.title for held in library.everything() if held.checked.kind == checked.kind}
    title, most = checked.title, max(len(checked.title), _LONGEST_TITLE_OF_ANY_KIND)
    endings = chain([f" ({note})"], (f" ({note} {number})" for number in count(2)))
    titles = chain([title], (title[: most - len(ending)].rstrip() + ending for ending in endings))
    return next(each for each in titles if each not in taken)


def import_file(
    library: Library,
    data: bytes,
    file_name: str,
    title: str | None,
    corrections: Corrections = NO_CORRECTIONS,
    over: tuple[str, str] | None = None,
) -> LibraryFile:
    """Saves a playable file in any format that we read.

    `over` is the name and revision that it replaces, of which a copy is kept.
    """
    data, file_name, checked = library.check_upload(data, file_name, corrections)
    if checked.game is None:
        raise Refused(checked.summary)
    title = checked.title if title in (None, checked.title) else saving.checked_title(tidy(title or ""))
    data, checked = checked.with_title(title, data, lambda saved: library.check_bytes(saved, file_name))
    if over is None:
        return LibraryFile(library.add(data, file_name, checked), revision_of(data), False, checked)
    name, revision = over
    earlier = library.held(name).checked
    if earlier.kind != checked.kind:
        why = say(
            "“{name}” is no {kind, select, deck {deck} quest {quest} adventure {adventure} "
            "other {{kind}}}, so this file cannot replace it.",
            name=name,
            kind=str(checked.kind),
        )
        raise Refused(why)
    if earlier.translations and checked.translations == {}:  # a spreadsheet has no place for them
        data = translations.with_translations(decode(data), earlier.translations).encode()
        checked = library.check_bytes(data, file_name)
    library.keep_copy(name, revision)
    library.replace(name, data, revision, checked)
    return LibraryFile(name, revision_of(data), False, checked)
