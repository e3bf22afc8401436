"""The content that comes with Skullery."""

from functools import lru_cache
from pathlib import Path

from skullery.games.registry import GAMES, AnyGame
from skullery.library import labels
from skullery.library.checking import Checked, Checker, check_own_format
from skullery.library.file_store import revision_of


def paths() -> dict[str, Path]:
    return {path.stem: path for folder in GAMES.folders() for path in sorted(folder.glob("content/*.yaml"))}


@lru_cache(maxsize=256)
def _revision(path: Path, *stamp: int) -> str:
    return revision_of(path.read_bytes())


def revision(path: Path) -> str:
    status = path.stat()
    return _revision(path, status.st_mtime_ns, status.st_ctime_ns, status.st_size)


@lru_cache(maxsize=64)
def check_once(path: Path, revision: str, check: Checker) -> Checked:
    return check(path.read_bytes(), path.name, is_built_in=True)


def label(path: Path, check: Checker) -> labels.Label | None:
    now = revision(path)
    return labels.written_down().get(now) or labels.label_of(check_once(path, now, check))


def labels_file(check: Checker = check_own_format) -> bytes:
    """What `built_in.json` should hold."""
    found = {revision(path): check_once(path, revision(path), check) for path in paths().values()}
    return labels.as_json({key: label for key, each in found.items() if (label := labels.label_of(each))})


def built_in_games() -> dict[str, AnyGame]:
    files = paths().items()
    checked = {name: check_own_format(path.read_bytes(), path.name, is_built_in=True) for name, path in files}
    return {name: each.game for name, each in checked.items() if each.game}
