"""Reads a user's file as text, however it was saved."""

import codecs
from pathlib import Path

from msgspec import Struct

from skullery.engine.message import Explained, Message, say
from skullery.library import saved_game_files

MOST_BYTES = 20 * 1024 * 1024
TOO_LARGE = say("The file is larger than {size} MB.", size=MOST_BYTES // 1024**2)
ZIP = b"PK\x03\x04"
MOST_ZIP_BYTES = 100 * 1024 * 1024  # since it may hold pictures and sounds
ZIP_TOO_LARGE = say(
    "A file can be at most {size} MB, or {zipped} MB if it is a zip, a workbook or an Anki package.",
    size=MOST_BYTES // 1024**2,
    zipped=MOST_ZIP_BYTES // 1024**2,
)

# What computers save text in. Others, such as UTF-7 and the mainframes', would only be found by mistake.
# So would the Baltic Windows-1257: in a short file, it makes Brontë “Brontė”.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("mac-roman", "iso-8859-2", "iso-8859-9", "koi8-r", "gb18030", "big5"),
    *(f"cp{page}" for page in (*range(1250, 1257), 1258, 874, 932, 949)),
)


class Problem(Struct, frozen=True):
    line: int | None
    message: Message

    def with_line(self) -> Message:
        if self.line is None:
            return self.message
        return say("Line {line}: {problem}", line=self.line, problem=self.message)

    def __str__(self) -> str:
        return str(self.with_line())


class Unreadable(Explained):
    """The whole file is unusable."""

    def __init__(self, message: Message, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
            data += file.read(MOST_ZIP_BYTES - MOST_BYTES) if data.startswith(ZIP) else b""
    except OSError as error:
        raise Unreadable(
            say("{path} cannot be read: {reason}.", path=str(path), reason=str(error.strerror))
        ) from None
    refuse_if_large(data)
    return data


def refuse_if_large(data: bytes) -> None:
    is_zip = data.startswith(ZIP)
    if len(data) > (MOST_ZIP_BYTES if is_zip else MOST_BYTES):
        refuse_if_saved_games(data)
        raise Unreadable(ZIP_TOO_LARGE if is_zip else TOO_LARGE)


def refuse_if_saved_games(data: bytes) -> None:
    if kind := saved_game_files.kind_of(data):
        raise Unreadable(saved_game_files.ADVICE[kind])


def _is_nearly_western(data: bytes, encoding: str) -> bool:
    """One character is too little to go on: “£5” in Windows-1252 is “Ł5” in Windows-1250."""
    if not codecs.lookup(encoding).name.startswith(("cp125", "iso8859", "koi8")):
        return False
    used = bytes(set(data))
    readings = zip(used.decode(encoding, "replace"), used.decode("cp1252", "replace"), strict=True)
    return sum(guessed != western for guessed, western in readings) <= 1


def decode(data: bytes, *, unix_line_ends: bool = True) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS, prefer_superset=True)
    if (encoding := found["encoding"]) is None:
        raise Unreadable(say("This is not a text file. If it is, save it again as UTF-8."))
    text = data.decode("cp1252" if _is_nearly_western(data, encoding) else encoding, errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n") if unix_line_ends else text
