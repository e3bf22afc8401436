"""Excel workbooks, Kahoot's among them. With defusedxml installed, openpyxl expands no XML entities."""

import io
import re
import warnings
import zipfile
from collections.abc import Sequence
from datetime import datetime, time
from typing import Any

from skullery.engine.words import shortened
from skullery.library.files import Unreadable
from skullery.library.formats import table
from skullery.library.formats.columns import ROWS_ABOVE_A_HEADER, find_header
from skullery.library.formats.delimited import Row, row_of
from skullery.library.formats.drafts import Found, limit

MOST_UNPACKED_BYTES = 100 * 1024**2
MOST_PACKING = 100  # real sheets shrink 10 to 20 times
LAST_ROW = 1_048_576  # of any sheet

_FILLED_ROW_END = re.compile(rb"</c>(?:<c [^<>]*/>)*</row>")


def recognises(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read(data: bytes, roles: Sequence[str] = ()) -> Found:
    try:
        _refuse_if_huge(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
            sheets = _sheets(data)
    except Unreadable:
        raise
    except Exception:  # a damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl
        raise Unreadable(
            "This is not a text file or a readable Excel workbook. Save it again as .xlsx or CSV."
        ) from None
    if not sheets:
        raise Unreadable("The workbook is empty.")
    chosen = next((name for name, rows in sheets.items() if find_header(rows)), next(iter(sheets)))
    found = table.read(sheets.pop(chosen), "xlsx", roles)
    for name in sheets:
        found.report(None, f"The sheet “{shortened(name)}” is left out: only “{shortened(chosen)}” is read.")
    return found


def _refuse_if_huge(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        size = sum(part.file_size for part in parts)
        if size > min(MOST_UNPACKED_BYTES, max(MOST_PACKING * len(data), 5 * 1024**2)):
            raise Unreadable(f"The workbook unpacks to {size // 1024**2:,} MB, which is too much to read.")
        for part in parts:
            with archive.open(part) as file:
                # In small reads, a part that lies about its size fails before it fills the memory.
                xml = b"".join(iter(lambda: file.read(1024**2), b""))
            limit(len(_FILLED_ROW_END.findall(xml)) - ROWS_ABOVE_A_HEADER)


def _sheets(data: bytes) -> dict[str, list[Row]]:
    import openpyxl  # slow to import, and seldom needed

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    try:
        shown_first = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
        return {sheet.title: rows for sheet in shown_first if (rows := _rows(sheet))}
    finally:
        book.close()


def _rows(sheet: Any) -> list[Row]:
    rows: list[Row] = []
    previous = None
    for line, cells in enumerate(sheet.iter_rows(max_row=LAST_ROW, max_col=table.MOST_COLUMNS + 1), 1):
        if cells is previous:  # openpyxl fills a gap with one empty row, over and over
            continue
        previous = cells
        filled = {at: cell for at, cell in enumerate(cells) if cell.value is not None}
        errors = [cell.value for cell in filled.values() if cell.data_type == "e"]
        texts = [_text(filled[at]) if at in filled else "" for at in range(max(filled, default=-1) + 1)]
        row = row_of(line, texts, f"A cell holds the error {errors[0]}." if errors else "")
        if row.cells and not (len(row.cells) == 1 and row.cells[0].isdigit()):
            rows.append(row)  # templates number their empty rows
        limit(len(rows) - ROWS_ABOVE_A_HEADER)
    return rows


def _text(cell: Any) -> str:
    """The cell much as Excel shows it."""
    value, shape = cell.value, cell.number_format or ""
    if isinstance(value, datetime):
        day = f"{value.day} {value:%B} {value.year}"
        return day if value.time() == time() else f"{day} {value:%H:%M}"
    if isinstance(value, time):
        return f"{value.hour}:{value:%M:%S}" if value.second else f"{value.hour}:{value:%M}"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if shape.endswith("%"):
        return f"{value * 100:.15g}%"
    return f"{value:.15g}".zfill(len(shape) if set(shape) == {"0"} else 0)
