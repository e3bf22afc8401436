"""Reads a deck from rows and columns, whether they came from CSV or a workbook."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from skullery.engine.words import listed, shortened
from skullery.library.files import Problem, Unreadable
from skullery.library.formats import export, markup
from skullery.library.formats.columns import ROLES, ROWS_ABOVE_A_HEADER, find_header, guess_roles
from skullery.library.formats.delimited import SEPARATORS, Row, rows_in, usual_width
from skullery.library.formats.drafts import MOST_QUESTIONS, Column, Draft, Found, Unusable, choices_of, limit

MOST_ROWS = MOST_QUESTIONS + ROWS_ABOVE_A_HEADER + 1
MOST_COLUMNS = 100
_NEEDED = {"question": ("the question", "Question"), "answer": ("the right answer", "Correct answer")}
_LABEL = re.compile(r"\d+\.?|(round|part|section) \w+\b[^?]*", re.IGNORECASE)
_SHIFTED = "Put quotes around text that holds the separator, and write each quotation mark in it twice."


def _sample(text: str, separator: str) -> list[Row]:
    return [
        row for row in rows_in(text[:100_000].split("\n")[:300], separator) if len(row.cells) <= MOST_COLUMNS
    ]


def separator_of_header(text: str) -> str | None:
    headers = {sign: header[1] for sign in SEPARATORS if (header := find_header(_sample(text, sign)))}
    return max(headers, key=lambda sign: sum(map(bool, headers[sign])), default=None)


def separator_of_rows(text: str) -> str | None:
    """The separator that cuts most rows alike, if any does."""
    shares = {}
    for sign in SEPARATORS:
        rows = _sample(text, sign)
        width = usual_width(rows)
        if width and 2 * sum(len(row.cells) > 1 for row in rows) > len(rows):
            shares[sign] = sum(len(row.cells) == width for row in rows) / len(rows) + (sign == "\t")
    return max(shares, key=lambda sign: shares[sign], default=None)


def read_text(text: str, separator: str, chosen: Sequence[str] = ()) -> Found:
    lines = text.split("\n")
    if re.fullmatch(r'"?sep=."?\s*', lines[0], re.IGNORECASE):
        lines[0] = ""
    rows = list(islice(rows_in(lines, separator), MOST_ROWS + 1))
    return read(rows, "TSV" if separator == "\t" else "CSV", chosen)


def read(rows: list[Row], name: str, chosen: Sequence[str] = ()) -> Found:
    """`chosen` gives each column's role, where the file's owner has corrected our reading."""
    found = Found(name)
    if wide := next((row for row in rows if len(row.cells) > MOST_COLUMNS), None):
        raise Unreadable(f"The table has more than {MOST_COLUMNS} columns.", wide.line)
    if rows and rows[0].at(0) == export.MARK:  # our export, as a spreadsheet has saved it again
        first, *rows = (row._replace(cells=[*map(export.unguarded, row.cells)]) for row in rows)
        found.title = first.at(1) or None
    if headed := find_header(rows):
        at, roles = headed
        header, rows = rows[at], _under_header(rows, at, found)
    else:
        header = Row(0, [])
        rows, roles = _without_header(rows, found)
    if chosen:
        if len(chosen) != len(roles) or not set(chosen) <= set(ROLES):
            raise Unreadable(f"The table has {len(roles)} columns, and each needs a known role.")
        roles = list(chosen)
    found.columns = [
        Column(shortened(header.at(at)), shortened(next((r.at(at) for r in rows if r.at(at)), "")), role)
        for at, role in enumerate(roles)
    ]
    for role, (what, heading) in _NEEDED.items():
        if role not in roles:
            found.obstacle = Problem(header.line or None, f"No column holds {what}. Head one “{heading}”.")
            return found
    if unused := [f"“{each.heading}”" for each in found.columns if each.heading and not each.role]:
        found.notes.append(f"Columns left out: {listed(unused)}.")
    if not headed and not chosen:
        _state_the_guess(roles, found)
    rows = [row for row in rows if not _is_a_label(row, roles)]
    limit(len(rows))
    if any("&quot;" in cell or "&#039;" in cell or "&nbsp;" in cell for row in rows for cell in row.cells):
        rows = [row._replace(cells=[*map(markup.without_entities, row.cells)]) for row in rows]
        found.notes.append("HTML entities such as &quot; are read as the signs that they stand for.")
    table = _Table(header, roles, rows, found)
    for row in rows:
        with found.question_at(row.line):
            found.drafts.append(table.draft(row))
    return found


def _under_header(rows: list[Row], at: int, found: Found) -> list[Row]:
    header = rows[at]
    for row in rows[:at]:
        if len(row.cells) > 1 and any(cell.endswith("?") for cell in row.cells):
            found.report(row.line, "This row is above the header, so it is left out.")
    if at:
        found.notes.append(f"The header is on line {header.line}, and what is above it is left out.")
    return [row for row in rows[at + 1 :] if row.cells != header.cells]


def _is_a_label(row: Row, roles: list[str]) -> bool:
    """“Round 2” in the topic's column, or a number that waits for its question."""
    *before, last = row.cells or [""]
    is_alone = not any(before) and len(row.cells) <= len(roles) and not row.fault
    return is_alone and roles[len(before)] in ("", "category") and bool(_LABEL.fullmatch(last))


def _without_header(rows: list[Row], found: Found) -> tuple[list[Row], list[str]]:
    if not usual_width(rows):
        raise Unreadable("A table needs a column of questions and a column of answers.")
    roles = guess_roles(rows)
    question = roles.index("question")
    first, *rest = (row for row in rows if len(row.cells) > 1)
    cell = first.at(question)
    if (
        len(rest) > 1
        and "?" not in cell
        and len(cell.split()) < 3
        and all("?" in r.at(question) for r in rest[:20])
    ):
        found.report(first.line, "This row is taken for a header with unknown names, and left out.")
        rows = [row for row in rows if row is not first]
        roles = guess_roles(rows)
    return rows, roles


def _state_the_guess(roles: list[str], found: Found) -> None:
    meanings = {"": "left out", "wrong": "wrong choice"}
    said = listed(f"{at} {meanings.get(role, role)}" for at, role in enumerate(roles, 1))
    sentence = f"There is no header, so the columns are read as {said}."
    if {"", "wrong", "choice"} & set(roles[roles.index("question") :]):
        found.report(None, f"{sentence} If that is wrong, add a header row.")
    else:
        found.notes.append(sentence)


def _entries(cell: str, signs: str) -> list[str]:
    """A cell that holds a list."""
    if cell.startswith('["'):
        with suppress(ValueError, RecursionError):
            return [str(entry) for entry in json.loads(cell, parse_int=str, parse_float=str)]
    sign = next((sign for sign in signs if sign in cell), "\n")
    return [entry.strip() for entry in cell.split(sign) if entry.strip()] or [cell]


class _Table:
    def __init__(self, header: Row, roles: list[str], rows: list[Row], found: Found) -> None:
        if roles[-1] == "wrong" and roles.count("wrong") == 1:  # its entries may spill past the header
            spill = max(usual_width(rows) - len(roles), 2)
            roles = roles + ["wrong"] * spill if any(len(row.cells) > len(roles) for row in rows) else roles
        self.width = len(roles)
        written = Counter(row.written for row in [header, *rows] if row.cells)
        self.written = max(self.width, *(count for count, _ in written.most_common(1)))
        self.has_header = bool(header.cells)
        self.columns = {role: [at for at, other in enumerate(roles) if other == role] for role in roles}
        self.first_number = 1
        is_kahoot = any("choose at least one" in cell.lower() for cell in header.cells)
        if is_kahoot:
            found.format = f"Kahoot {found.format}"
        keyed = [(self.one(row, "answer"), options) for row in rows if any(options := self.options(row))]
        by_text = sum(bool(self.matching(key, options)) for key, options in keyed)
        if not is_kahoot and by_text < len(keyed) and any(key == "0" for key, _ in keyed):
            digits = all(
                key.isdecimal() and len(key) == 1 and int(key) < len(options) for key, options in keyed
            )
            if digits:
                self.first_number = 0
                found.report(
                    None, "An answer is choice 0, so all the choices are counted from 0. Check that."
                )
        by_key = sum(bool(self.pointed_at(key, options)) for key, options in keyed)
        self.by_key = is_kahoot or by_key > by_text
        if len(keyed) > 2 and not by_text and not by_key:
            self.columns["wrong"] = self.columns.get("wrong", []) + self.columns.pop("choice")
            found.report(None, "No answer is among its row’s choices, so those are taken as the wrong ones.")

    def cells(self, row: Row, role: str) -> list[str]:
        return [row.at(at) for at in self.columns.get(role, ())]

    def one(self, row: Row, role: str) -> str:
        return " ".join(filter(None, self.cells(row, role)))

    def options(self, row: Row, role: str = "choice") -> list[str]:
        cells = self.cells(row, role)
        return _entries(cells[0], "|;," if role == "choice" else "|;") if len(cells) == 1 else cells

    def matching(self, answer: str, options: list[str]) -> list[str]:
        if answer in options:
            return [answer] if answer else []
        return [option for option in options if option.lower() == answer.lower()][:1]

    def pointed_at(self, key: str, options: list[str]) -> list[str]:
        """The options that a key such as “B”, “Option 2” or “1,3” names."""
        right = []
        for part in re.split(r"[,;]", key.lower()):
            if not (
                named := re.fullmatch(r"(?:option|choice|answer)? ?\(?([a-h0-9])(?:\.0|[.)])?", part.strip())
            ):
                return []
            at = int(named[1]) - self.first_number if named[1].isdigit() else ord(named[1]) - ord("a")
            if not 0 <= at < len(options) or not options[at]:
                return []
            right.append(options[at])
        return right

    def draft(self, row: Row) -> Draft:
        question, answer = self.one(row, "question"), self.one(row, "answer")
        if row.fault:
            raise Unusable(row.fault)
        if len(row.cells) > self.width or (row.written > self.written and row.may_be_split):
            raise Unusable(f"The row has {row.written} cells, and {self.width} were expected. {_SHIFTED}")
        if (
            answer.rstrip('"').endswith("?")
            and "?" not in question
            and (answer[0].islower() or question.count('"') % 2)
        ):
            raise Unusable(f"The question seems to run on into the answer’s cell. {_SHIFTED}")
        if not self.has_header and re.search(
            r"<(img|br|div|b|i)\b[^<>]*>", question + answer
        ):  # Anki's old export
            question, answer = markup.plain_question(question), markup.plain(answer)
        options = self.options(row)
        if any(options) and answer:
            pointed = self.pointed_at(answer, options) if self.by_key or not answer[0].isdigit() else []
            matched = self.matching(answer, options)
            answers = ((pointed or matched) if self.by_key else (matched or pointed)) or _entries(answer, "|")
        else:
            answers = [entry for cell in self.cells(row, "answer") if cell for entry in _entries(cell, "|")]
        choices, wrong = [*filter(None, options)], [*filter(None, self.options(row, "wrong"))]
        if answers and wrong:
            choices = choices + wrong if choices else choices_of(answers[0], wrong)
        answers += (
            [entry for cell in self.cells(row, "also") for entry in _entries(cell, "|;")] if answers else []
        )
        rest = (self.one(row, role) for role in ("level", "category", "explanation", "source"))
        return Draft(row.line, question, answers, choices, *rest)
