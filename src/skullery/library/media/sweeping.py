"""Deletes the pictures and sounds that no deck, kept copy or table uses."""

import re
import time

from skullery.engine.media import named_in
from skullery.library.library import Library

# Time for an upload to be imported or saved on a card, and for an edit to be undone.
GRACE_SECONDS = 24 * 3600

_MEDIA_FIELD = re.compile(rb"""(picture|sound)["']?\s*:""")


def unused_by_files(library: Library) -> set[str]:
    """Those past their grace. It raises `Refused` if a file cannot be read, since that may name any."""
    since = time.time() - GRACE_SECONDS
    unused = {name for name, touched_at in library.store.media.listed().items() if touched_at < since}
    for name in library.own_names() if unused else ():
        unused -= named_in(data := library.read(name))
        # Only checking a file tells which copies were made of what lies beside it, and that can take seconds.
        if unused and (not data.startswith(b"kind:") or _MEDIA_FIELD.search(data)):
            media = library.held(name).checked.media
            unused -= {*media.renamed.values(), *media.pointers}
    for copy in library.store.kept() if unused else ():
        unused -= named_in(library.store.read_kept(copy) or b"")
    return unused


def delete(library: Library, names: set[str]) -> None:
    for name in names:
        library.store.media.delete(name, time.time() - GRACE_SECONDS)
