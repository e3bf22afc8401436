"""Loads each reader once. Nothing heavy is imported before that."""

import threading
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from skullery.engine.texts import code_of
from skullery.games.story.idea_reader.models import is_read, model_for

if TYPE_CHECKING:
    from skullery.games.story.idea_reader.reader import Reader

_loading = threading.Lock()


@cache
def _load(code: str, model_folder: Path | None) -> "Reader":
    from skullery.games.story.idea_reader.reader import Reader

    return Reader.load(code, model_folder)


def reader_for(language: str, model_folder: Path | None) -> "Reader | None":
    """With no folder it goes by words alone. There is none for a language that has no weights."""
    if not is_read(language):
        return None
    with _loading:
        return _load(code_of(language), model_folder if model_for(language) else None)
