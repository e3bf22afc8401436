"""Works out what each column of a table holds, from its heading or else from its cells."""

import re
from collections.abc import Callable

from skullery.library.formats.delimited import Row, usual_width
from skullery.library.formats.drafts import difficulty_in

ROWS_ABOVE_A_HEADER = 30
ROLES = ("", "question", "answer", "also", "choice", "wrong", "level", "category", "explanation", "source")

_NTH = r"( ?\d{1,2}| [a-h])"
_HEADINGS = {
    "question": r"(quiz |trivia |the )?questions?( text| title)?|q|prompt|front|term|clue|riddle"
    r"|frage|pregunta|pergunta|domanda|vraag",
    "right": r"(the )?(correct|right|true)( ?(answers?|ans|option|choice|letter|response|index))?"
    r"( text| number)?|answer (key|letter|index)|richtige antwort|respuesta correcta|bonne réponse",
    "answer": r"(the )?answers?( text)?|ans|solution|back|definition|response"
    r"|antwort|lösung|réponse|respuesta|resposta|risposta|antwoord",
    "also": r"(also )?accept(ed|able|s)?( answers?)?|alias(es)?|variants?|synonyms?"
    rf"|(alt|alternat(e|ive)|other) answers?{_NTH}?|alternat(e|ive)s?",
    "wrong": rf"(wrong|incorrect|false|fake|distractor|decoy)s?( ?(answer|option|choice)s?)?{_NTH}?",
    "choice": rf"(answer )?(option|choice|opt)s?{_NTH}?|answer{_NTH}|(option|choice|answer)[a-h]|[a-h]",
    "level": r"(difficulty )?level|difficulty|lvl|tier|schwierigkeit|niveau|nivel",
    "category": r"cat[ae]gor(y|ies)( name)?|topic|subject|theme|kategorie|catégorie|categoría",
    "explanation": r"explanations?|feedback|notes?|comments?|fun fact|rationale",
    "source": r"sources?|reference|citation",
}
# Words that give away a heading of someone's own, such as “How hard?”, if no other column has that role.
_HINTS = {
    "answer": r"answers?|ans|solutions?",
    "question": r"questions?|qn",
    "level": r"how (hard|difficult|easy)|hardness|difficulty|diff|level",
    "category": r"category|cat|topic|subject|theme|round",
}
_NOT_A_HINT = r"\d+|no|nr|num|number|id|type|time|count|date|by|given|wrong|notes?|image|picture|checked"


def _name(heading: str) -> str:
    # Kahoot adds advice: “Answer 1 - max 75 characters”.
    name = re.split(r" [-–] (?=\w\w)|\(", heading[:200].lower())[0].replace("#", " number").strip()
    return re.sub(r"[\W_]+", " ", re.sub(r" number ?(?=\d)", " ", name)).strip()


def _role(heading: str) -> str:
    name = _name(heading)
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, name)), "")


def _roles(header: Row) -> list[str]:
    roles = [_role(cell) for cell in header.cells]
    asks = any(cell.endswith("?") and cell.count(" ") > 3 for cell in header.cells)
    if asks or not set(roles) - {"", "choice"}:
        return roles
    for role, hint in _HINTS.items():
        if role in roles or (role == "answer" and "right" in roles):
            continue
        names = {at: _name(cell) for at, cell in enumerate(header.cells) if not roles[at]}
        hinted = [
            at
            for at, name in names.items()
            if name.count(" ") < 4
            and re.search(rf"\b({hint})\b", name)
            and not re.search(rf"\b({_NOT_A_HINT})\b", name)
        ]
        if len(hinted) == 1:
            roles[hinted[0]] = role
    return roles


def roles_under(header: Row, is_first: bool) -> list[str] | None:
    """Each column's role, if this row is a header. An unused column's is empty."""
    roles = _roles(header)
    if "question" not in roles:
        named = len(set(roles) - {"", "choice"})
        if not is_first or any(
            "?" in cell for cell, role in zip(header.cells, roles, strict=True) if not role
        ):
            return None
        if named < 2 and "answer" not in (cell.lower() for cell in header.cells):
            return None
        # As in “Country, Answer”, but not “No., Answer”.
        if roles.count("") == 1 and _name(header.at(roles.index(""))) not in ("no", "nr", "number", "id"):
            roles[roles.index("")] = "question"
    if roles.count("question") > 1:  # “Q” numbers the rows, beside “Question”
        kept = max(
            (at for at, role in enumerate(roles) if role == "question"), key=lambda at: len(header.at(at))
        )
        roles = ["" if role == "question" and at != kept else role for at, role in enumerate(roles)]
    if "right" in roles:
        return [{"right": "answer", "answer": "choice"}.get(role, role) for role in roles]
    if "answer" not in roles:
        if roles.count("choice") == 1:  # “Q” and “A”
            roles[roles.index("choice")] = "answer"
        elif "also" in roles:
            roles[roles.index("also")] = "answer"
        elif "choice" not in roles and roles.count("") == 1 and header.cells[roles.index("")]:
            roles[roles.index("")] = "answer"
    return roles


def find_header(rows: list[Row]) -> tuple[int, list[str]] | None:
    """The row with the most known headings. A single one counts only in the table's first row."""
    best, most, is_first = None, (0, 0), True
    for at, row in enumerate(rows[:ROWS_ABOVE_A_HEADER]):
        if sum(map(bool, row.cells)) < 2:
            continue
        known, with_hints = sum(bool(_role(cell)) for cell in row.cells), sum(map(bool, _roles(row)))
        is_better = (known, with_hints) > most and (is_first or with_hints > 1)
        if is_better and (roles := roles_under(row, is_first)):
            best, most = (at, roles), (known, with_hints)
        is_first = False
    return best


def guess_roles(rows: list[Row]) -> list[str]:
    width = usual_width(rows)
    sample = [row for row in rows if len(row.cells) == width][:200]

    def mostly(test: Callable[[Row], object]) -> bool:
        return sum(bool(test(row)) for row in sample) > 0.7 * len(sample)

    def likeness(at: int) -> tuple[int, int]:
        return sum("?" in row.at(at) for row in sample), sum(len(row.at(at)) for row in sample)

    def holds_levels(at: int) -> bool:
        return mostly(lambda row: difficulty_in(row.at(at)))

    def holds_numbers(at: int) -> bool:
        return mostly(lambda row: row.at(at).rstrip(".").isdigit())

    question = max(range(width - 1), key=likeness)
    if likeness(width - 1)[0] > max(likeness(question)[0], len(sample) / 2):
        question = width - 1
    roles = [""] * width
    roles[question] = "question"
    after = list(range(question + 1, width)) or [question - 1]
    for at in range(width):
        counts_rows = [row.at(at) for row in sample] == [str(n + 1) for n in range(len(sample))]
        if at == question or at == after[0] or (at < question and counts_rows):
            continue
        if (
            "level" not in roles
            and holds_levels(at)
            and (at < question or len(after) == 2 or not holds_numbers(at))
        ):
            roles[at] = "level"
        elif at < question and "category" not in roles and not holds_numbers(at) and likeness(at)[1]:
            roles[at] = "category"
    first, *rest = (at for at in after if not roles[at])
    answer, others = first, "wrong" if len(rest) > 1 else ""
    if len(rest) > 1:
        keys = set("abcdefgh12345678")
        if (
            mostly(lambda row: row.at(first) in map(row.at, rest))
            and len(rest) > 2
            and not mostly(lambda row: row.at(first) == row.at(rest[-1]))
        ):
            others = "choice"
        elif mostly(lambda row: row.at(rest[-1]) in map(row.at, [first, *rest[:-1]])) or (
            mostly(lambda row: row.at(rest[-1]).lower() in keys) and not holds_numbers(first)
        ):
            answer, others = rest[-1], "choice"
    for at in (first, *rest):
        roles[at] = "answer" if at == answer else others
    return roles
