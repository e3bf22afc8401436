"""The English table. It is read when first needed, and stays as sorted text, which is bisected."""

import gzip
import re
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

ENGLISH_TABLE = Path(__file__).parent / "english.tsv.gz"


class Entry(NamedTuple):
    """A row of the English table, which training/judge/dictionary.py derives."""

    rarity: int | None
    """SCOWL's band for a word that is no name: 10 for the commonest, up to 60."""
    individuals: list[str]
    """WordNet's numbers for the people, places and events of this name."""
    pronunciations: list[str]
    """In ARPAbet."""
    kinds: list[str]
    """The aorta is an artery, and a vessel."""
    other_names: list[str]


@cache
def sorted_lines(path: Path) -> bytes:
    return gzip.decompress(path.read_bytes())


def rest_of_line(lines: bytes, opening: str) -> str | None:
    """Of the first line that begins so."""

    def line_at(place: int) -> bytes:
        return lines[lines.rfind(b"\n", 0, place) + 1 : lines.find(b"\n", place)]

    wanted = opening.encode(errors="replace")
    line = line_at(bisect_left(range(len(lines) - 1), wanted, key=line_at))
    return line[len(wanted) :].decode() if line.startswith(wanted) else None


@lru_cache(maxsize=4096)
def english(word: str) -> Entry:
    """A name of several words is looked up as `Language.bare` writes it."""
    row = rest_of_line(sorted_lines(ENGLISH_TABLE), f"{word}\t") or "\t" * (len(Entry._fields) - 1)
    band, *lists = row.split("\t")
    return Entry(int(band) if band else None, *(each.split(",") if each else [] for each in lists))


def rarities() -> dict[str, int]:
    """Of every word that is no name."""
    rows = re.finditer(rb"(?m)^([a-z]+)\t(\d+)", sorted_lines(ENGLISH_TABLE))
    return {row[1].decode(): int(row[2]) for row in rows}
