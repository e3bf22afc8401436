"""Writes checked content in our own format, whole or not at all."""

import os
import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from skullery.engine import Refused, say
from skullery.library.errors import Unwritable
from skullery.storage.flushing import flush_file, flush_parent_folder, make_folder, name_if_free

LONGEST_NAME = 50
LONGEST_TITLE = 100

# JSON leaves these as they are, and YAML refuses them or takes them for line breaks.
_NOT_IN_YAML = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def quoted(value: object) -> str:
    """All text is quoted, as JSON does it, so that any YAML reader keeps `07` and `Yes`."""
    data = msgspec.json.encode(value)
    text = (data if isinstance(value, str) else msgspec.json.format(data, indent=0)).decode()
    return _NOT_IN_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def checked_title(title: str) -> str:
    if not 0 < len(title) <= LONGEST_TITLE:
        raise Refused(say("A title needs 1 to {most} characters.", most=LONGEST_TITLE))
    return title


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.lower()))


def name_for(file_name: str) -> str:
    return slug(Path(file_name).stem)[:LONGEST_NAME].rstrip("-") or "imported"


def write_to_first_free(paths: Iterable[Path], data: bytes) -> Path | None:
    """The first of the paths that was free, or that already held exactly this."""
    for path in paths:
        try:
            if _write_new(path, data):
                return path
            if path.is_file() and _holds(path, data):
                flush_parent_folder(path)  # the save that put it there may have been cut short
                return path
        except OSError as error:
            raise Unwritable(
                say("{path} cannot be written: {reason}.", path=str(path), reason=str(error.strerror))
            ) from None
    return None


def _holds(path: Path, data: bytes) -> bool:
    return path.stat().st_size == len(data) and path.read_bytes() == data


def _write_new(path: Path, data: bytes) -> bool:
    # An empty file, as `mktemp` leaves, has nothing to lose.
    is_empty = path.is_file() and not path.is_symlink() and _holds(path, b"")
    if os.path.lexists(path) and not is_empty:
        return False
    if not path.parent.exists():
        make_folder(path.parent)
    if is_empty:
        write_over(path, data)
        return True
    with _written_beside(path, data) as unfinished:
        return name_if_free(unfinished, path)


def write_over(path: Path, data: bytes) -> None:
    with _written_beside(path, data) as unfinished:
        unfinished.replace(path)
    flush_parent_folder(path)


@contextmanager
def _written_beside(path: Path, data: bytes) -> Iterator[Path]:
    unfinished = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with unfinished.open("xb") as file:
            file.write(data)
            flush_file(file)
        yield unfinished
    finally:
        unfinished.unlink(missing_ok=True)
