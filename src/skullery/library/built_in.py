"""The content that comes with Skullery."""

from functools import lru_cache
from pathlib import Path

from skullery.games.registry import GAMES, AnyGame
from skullery.library import labels, yaml_document
from skullery.library.checking import Checked, check_document, refusal_of
from skullery.library.file_store import revision_of
from skullery.library.files import Unreadable


def paths() -> dict[str, Path]:
    return {path.stem: path for folder in GAMES.folders() for path in sorted(folder.glob("content/*.yaml"))}


@lru_cache(maxsize=256)
def _revision(path: Path, *stamp: int) -> str:
    return revision_of(path.read_bytes())


def revision(path: Path) -> str:
    status = path.stat()
    return _revision(path, status.st_mtime_ns, status.st_ctime_ns, status.st_size)


@lru_cache(maxsize=64)
def check_once(path: Path, revision: str) -> Checked:
    """It is known to be UTF-8, which spares the 35 MB that telling encodings apart takes."""
    try:
        return check_document(yaml_document.parse(path.read_text("utf-8")), is_built_in=True)
    except Unreadable as error:
        return refusal_of(error)


def label(path: Path) -> labels.Label | None:
    now = revision(path)
    return labels.written_down().get(now) or labels.label_of(check_once(path, now))


def labels_file() -> bytes:
    """What `built_in.json` should hold."""
    found = {revision(path): check_once(path, revision(path)) for path in paths().values()}
    return labels.as_json({key: label for key, each in found.items() if (label := labels.label_of(each))})


def built_in_games() -> dict[str, AnyGame]:
    checked = {name: check_once(path, revision(path)) for name, path in paths().items()}
    return {name: each.game for name, each in checked.items() if each.game}
