"""The files that were replaced or deleted, and the way to get one back."""

from collections.abc import Iterator
from typing import NamedTuple

from skullery.engine import say
from skullery.library import uploads
from skullery.library.checking import Checked
from skullery.library.errors import Missing
from skullery.library.file_store import OldVersion
from skullery.library.library import Library, LibraryFile


class CheckedOldVersion(NamedTuple):
    copy: OldVersion
    checked: Checked


def everything(library: Library) -> Iterator[CheckedOldVersion]:
    """The newest first. Each version comes once, and not at all if it is back in the library."""
    seen = {held.revision for held in library.everything() if not held.built_in}
    for copy in library.store.kept():
        if copy.revision not in seen and (data := library.store.read_kept(copy)) is not None:
            seen.add(copy.revision)
            yield CheckedOldVersion(copy, library.check_bytes(data, f"{copy.name}.yaml"))


def bring_back(library: Library, revision: str) -> LibraryFile:
    """It replaces nothing: it gets a free name, and a free title if it can be played."""
    copy = next((each for each in library.store.kept() if each.revision == revision), None)
    if copy is None or (data := library.store.read_kept(copy)) is None:
        raise Missing(say("That copy is no longer kept."))
    if held := next(
        (each for each in library.everything() if each.revision == revision and not each.built_in), None
    ):
        return held
    file_name = f"{copy.name}.yaml"
    checked = library.check_bytes(data, file_name)
    if checked.game and (title := uploads.free_title(library, checked, "earlier")) != checked.title:
        return uploads.import_file(library, data, file_name, title)
    return library.held(library.add(data, file_name, checked))
