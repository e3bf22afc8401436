"""A dictionary as sorted lines of text. Parsed, it would be slow to load and ten times the size."""

import gzip
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from io import BufferedIOBase
from pathlib import Path

from skullery.zstd import zstd

_BLOCK_BYTES = 4096


class SortedLines:
    """Keeps them in compressed blocks, of which a search opens one."""

    def __init__(self, file: BufferedIOBase) -> None:
        self._first_lines: list[bytes] = []
        self._blocks: list[bytes] = []
        packer = zstd.ZstdCompressor(level=1)
        while block := file.read(_BLOCK_BYTES) + file.readline():
            self._first_lines.append(block.partition(b"\n")[0] if self._blocks else b"")
            self._blocks.append(packer.compress(b"\n" + block, packer.FLUSH_FRAME))

    def __iter__(self) -> Iterator[bytes]:
        """Each block, which holds whole lines."""
        return map(zstd.decompress, self._blocks)

    def rest_of_line(self, opening: str) -> str | None:
        """Of the first line that begins so."""
        wanted = opening.encode(errors="replace")
        if not (after := bisect_right(self._first_lines, wanted)):
            return None
        block = zstd.decompress(self._blocks[after - 1]) + b"".join(self._first_lines[after : after + 1])
        _, found, rest = block.partition(b"\n" + wanted)
        return rest.partition(b"\n")[0].decode() if found else None


@cache
def sorted_lines(path: Path) -> SortedLines:
    with path.open("rb") as packed, gzip.open(packed) as file:
        return SortedLines(file)
