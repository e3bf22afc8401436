"""The English table. It is read when first needed."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from skullery.games.english.sorted_lines import sorted_lines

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


@lru_cache(maxsize=4096)
def english(word: str) -> Entry:
    """A name of several words is looked up as `Language.bare` writes it."""
    row = sorted_lines(ENGLISH_TABLE).rest_of_line(f"{word}\t") or "\t" * (len(Entry._fields) - 1)
    band, *lists = row.split("\t")
    return Entry(int(band) if band else None, *(each.split(",") if each else [] for each in lists))


def rarities() -> dict[str, int]:
    """Of every word that is no name."""
    rows = re.finditer(rb"(?m)^([a-z]+)\t(\d+)", b"".join(sorted_lines(ENGLISH_TABLE)))
    return {row[1].decode(): int(row[2]) for row in rows}
