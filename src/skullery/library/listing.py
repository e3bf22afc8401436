"""How the library's calls describe a file."""

from msgspec import Struct

from skullery.engine import Message, verbatim, written
from skullery.engine.capabilities import chapter_of
from skullery.games.registry import GAMES
from skullery.library import Problem
from skullery.library.library import LibraryFile
from skullery.library.old_versions import CheckedOldVersion


class FileSummary(Struct):
    name: str
    revision: str
    built_in: bool
    kind: str | None  # none if the file cannot be read at all
    game: str | None
    title: Message
    playable: bool
    summary: Message  # or why it cannot be played
    problems: int
    levels: list[int] | None  # a deck's cards at each
    has_media: bool
    series: Message  # such as a quest's campaign


class FileText(Struct):
    file: FileSummary
    text: str
    problems: list[Problem]


class KeptCopy(Struct):
    revision: str
    kept_at: float
    kind: str | None
    title: str
    summary: Message


def summary_of(held: LibraryFile) -> FileSummary:
    checked = held.checked
    return FileSummary(
        name=held.name,
        revision=held.revision,
        built_in=held.built_in,
        kind=checked.kind,
        game=GAMES.names_by_kind().get(checked.kind or ""),
        title=(written if held.built_in else verbatim)(checked.title or held.name),
        playable=checked.game is not None,
        summary=checked.summary,
        problems=len(checked.problems),
        levels=checked.levels,
        has_media=checked.has_media,
        series=written(chapter_of(checked.game).series),
    )


def kept_copy(file: CheckedOldVersion) -> KeptCopy:
    copy, checked = file
    return KeptCopy(copy.revision, copy.kept_at, checked.kind, checked.title or copy.name, checked.summary)
