"""Our own CSV, which a spreadsheet opens safely and which reads back exactly."""

import csv
import io
import re
from collections.abc import Sequence

from skullery.games.trivia.deck import MOST_CHOICES, Card
from skullery.library.files import decode
from skullery.library.formats.drafts import Draft, Found, Unusable

MARK = "Skullery deck"  # the first cell; the title is beside it

_FIRST = ["Level", "Question", "Answer", *(f"Choice {n + 1}" for n in range(MOST_CHOICES))]
_HEADER = [*_FIRST, "Category", "Explanation", "Source"]
_ALSO = "Also accept"
_START = re.compile(f'(\ufeff)?"?{MARK}"?,'.encode())

_SIGNS = r"=+\-@＝＋－＠﹦﹢﹣﹫−"
_AT_THE_START = rf"""(?=['"]*[{_SIGNS}\s\x00-\x1f\u200b\ufeff])"""
# A spreadsheet that expects another separator starts a new cell there.
_AFTER_A_BREAK = rf"""(?=['" ]*[{_SIGNS}])"""
_RISK = re.compile(rf"^{_AT_THE_START}|(?<=[;\t\r\n]){_AFTER_A_BREAK}")
_GUARD = re.compile(rf"^'{_AT_THE_START}|(?<=[;\t\r\n])'{_AFTER_A_BREAK}")


def guarded(text: str) -> str:
    """An apostrophe makes a spreadsheet take what follows as text."""
    return _RISK.sub("'", text.replace("\0", "")) if text else ""


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell) if "'" in cell else cell


def write(title: str, cards: Sequence[Card]) -> bytes:
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow([MARK, guarded(title)])
    writer.writerow(_HEADER + [_ALSO] * max([1, *(len(card.answers) - 1 for card in cards)]))
    for card in cards:
        answer, *also = card.answers or ("",)
        choices = [*card.choices, *[""] * MOST_CHOICES][:MOST_CHOICES]
        texts = [card.question, answer, *choices, card.category, card.explanation, card.source, *also]
        writer.writerow([card.level, *map(guarded, texts)])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads the accents


def read(data: bytes) -> Found | None:
    """None unless the file is laid out as we wrote it. Any other is for the reader of tables."""
    if not _START.match(data):
        return None
    reader = csv.reader(io.StringIO(decode(data, unix_line_ends=False), newline=""), strict=True)
    try:
        found = Found("Skullery CSV", title=unguarded(next(reader)[1]))
        header = next(reader, [])
        if header[: len(_HEADER)] != _HEADER or set(header[len(_HEADER) :]) - {_ALSO}:
            return None
        line = reader.line_num + 1
        for cells in reader:
            if any(cells):
                with found.question_at(line):
                    found.drafts.append(_draft(line, cells, len(header)))
            line = reader.line_num + 1
    except csv.Error:
        return None
    return found


def _draft(line: int, cells: list[str], width: int) -> Draft:
    if any(cells[width:]):
        raise Unusable(f"The row has {len(cells)} cells, and {width} were expected.")
    cells = [*map(unguarded, cells), *[""] * (len(_HEADER) - len(cells))]
    level, question, answer, *choices = cells[: len(_FIRST)]
    category, explanation, source, *also = cells[len(_FIRST) :]
    answers = [answer, *filter(None, also)]
    choices = list(filter(None, choices))
    return Draft(line, question, answers, choices, level, category, explanation, source, is_exact=True)
