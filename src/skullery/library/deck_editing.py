"""Looks through a deck's cards and changes them. Faulty cards are kept, so that they can be mended."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from msgspec import Struct

from skullery.engine import Refused
from skullery.engine.reading import Reader
from skullery.games.registry import GAMES
from skullery.games.trivia.deck import LEVELS, Card, Deck, fault_in
from skullery.library import saving, yaml_document
from skullery.library.checking import NO_QUESTIONS, Checked
from skullery.library.errors import Stale
from skullery.library.file_store import revision_of
from skullery.library.files import Problem, decode
from skullery.library.formats import export
from skullery.library.formats.drafts import MOST_QUESTIONS, Draft, Unusable, card_of, tidy
from skullery.library.shelves import Held, Library

PAGE_SIZE = 24
MOST_CATEGORIES = 500  # in the filter's menu

_COMMENT = re.compile(r"(^|\s)#")


@dataclass(frozen=True)
class Faulty:
    written: Any  # as the file has it
    fault: str

    def as_card(self) -> Card:
        """As much of it as can be made out."""
        fields = self.written if isinstance(self.written, dict) else {"question": self.written}

        def texts(name: str) -> tuple[str, ...]:
            value = fields.get(name, fields.get(name.removesuffix("s"), []))
            return tuple(map(str, value if isinstance(value, list) else [value]))

        level = next((level for level in LEVELS if texts("level") == (str(level),)), LEVELS[0])
        question, *rest = (" ".join(texts(n)) for n in ("question", "category", "explanation", "source"))
        return Card(level, question, texts("answers"), texts("choices"), *rest)


@dataclass(frozen=True)
class Sheet:
    title: str
    rows: tuple[Card | Faulty, ...]
    has_more: bool = False  # the file holds what a rewrite would lose, such as comments

    def cards(self) -> list[Card]:
        return [row if isinstance(row, Card) else row.as_card() for row in self.rows]

    def written(self) -> tuple[bytes, Checked]:
        """The file, and what checking it would find."""
        entries, problems, line = [], [], saving.FIRST_CARD_LINE
        for row in self.rows:
            if isinstance(row, Faulty):
                problems.append(Problem(line, row.fault))
            entries.append(saving.card_as_yaml(row if isinstance(row, Card) else row.written))
            line += entries[-1].count("\n")
        cards = tuple(row for row in self.rows if isinstance(row, Card))
        if not cards:
            problems.insert(0, Problem(saving.FIRST_CARD_LINE - 1, NO_QUESTIONS))
        game = GAMES["trivia"](Deck(self.title, cards)) if cards else None
        checked = Checked("deck", game, problems, given_title=self.title, sheet=self)
        return saving.deck_file(self.title, entries), checked


class NumberedCard(Struct):
    index: int
    card: Card
    fault: str | None


class DeckPage(Struct):
    name: str
    title: str
    revision: str
    built_in: bool
    copies: bool  # the first edit makes a copy
    levels: list[int]  # how many playable cards each has
    faulty: int
    categories: list[str]
    matches: int
    page: int
    pages: int
    cards: list[NumberedCard]


class PutCard(Struct, tag="put_card", forbid_unknown_fields=True):
    card: Card
    index: int | None = None  # the card that it replaces; with none it goes last
    insert: bool = False  # it goes before that card instead


class DeleteCard(Struct, tag="delete_card", forbid_unknown_fields=True):
    index: int


class Rename(Struct, tag="rename", forbid_unknown_fields=True):
    title: str


DeckEdit = PutCard | DeleteCard | Rename


def spread(cards: list[Card] | tuple[Card, ...]) -> list[int]:
    counts = Counter(card.level for card in cards)
    return [counts[level] for level in LEVELS]


def _row(written: Any) -> Card | Faulty:
    reader = Reader()
    card = reader.one(written, Card, (), "this question")
    if card is None:
        return Faulty(written, reader.mistakes[0].message)
    return Faulty(written, fault) if (fault := fault_in(card)) else card


def _read_sheet(held: Held, data: bytes) -> Sheet:
    checked = held.checked
    if checked.game and (checked.format or not checked.problems):
        deck = checked.game.content
        is_ours = b"#" not in data or data == saving.deck_as_yaml(deck)
        has_more = bool(checked.format) or (not is_ours and bool(_COMMENT.search(decode(data))))
        return Sheet(deck.title, deck.questions, has_more)
    if checked.format:
        raise Refused(f"“{held.name}” cannot be edited. {checked.problems[0]}")
    text = decode(data)
    document = yaml_document.parse(text)
    written = document.data.get("questions", [])
    if not isinstance(written, list):
        raise Refused(f"“{held.name}” cannot be edited, since its “questions” are not a list.")
    sheet = Sheet(checked.title or held.name, tuple(map(_row, written)))
    extras = document.data.keys() - {"kind", "format", "title", "questions"}
    if (extras or document.mistakes or _COMMENT.search(text)) and sheet.written()[0] != data:
        return replace(sheet, has_more=True)
    return sheet


def _open(library: Library, name: str) -> tuple[Held, Sheet]:
    held = library.held(name)
    if held.checked.kind is None:
        raise Refused(f"“{name}” cannot be edited. {held.checked.problems[0]}")
    if held.checked.kind != "deck":
        raise Refused(f"“{name}” is not a deck.")
    if held.checked.sheet is None:
        data = library.read(name)
        if revision_of(data) != held.revision:
            raise Stale
        held.checked.sheet = _read_sheet(held, data)
    return held, held.checked.sheet


def _holds(card: Card, words: list[str]) -> bool:
    texts = (card.question, *card.answers, *card.choices, card.category, card.explanation, card.source)
    text = _for_search(" ".join(texts))
    return all(word in text for word in words)


def _for_search(text: str) -> str:
    return text.casefold().replace("’", "'")


def page_of(
    library: Library,
    name: str,
    *,
    page: int = 1,
    search: str = "",
    level: int | None = None,
    category: str | None = None,
    only_faulty: bool = False,
) -> DeckPage:
    """A page past the end gives the last."""
    held, sheet = _open(library, name)
    cards, words = sheet.cards(), _for_search(search).split()
    faults = {index: row.fault for index, row in enumerate(sheet.rows) if isinstance(row, Faulty)}
    found = [
        index
        for index, card in enumerate(cards)
        if level in (None, card.level)
        and category in (None, card.category)
        and (not only_faulty or index in faults)
        and (not words or _holds(card, words))
    ]
    pages = max(1, -(-len(found) // PAGE_SIZE))
    page = min(max(page, 1), pages)
    categories = Counter(card.category for card in cards if card.category).most_common(MOST_CATEGORIES)
    return DeckPage(
        name=name,
        title=sheet.title,
        revision=held.revision,
        built_in=held.built_in,
        copies=held.built_in or sheet.has_more,
        levels=spread([row for row in sheet.rows if isinstance(row, Card)]),
        faulty=len(faults),
        categories=sorted((category for category, _ in categories), key=str.casefold),
        matches=len(found),
        page=page,
        pages=pages,
        cards=[
            NumberedCard(index, cards[index], faults.get(index))
            for index in found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
        ],
    )


def _tidied(card: Card) -> Card:
    texts = (card.category, card.explanation, card.source)
    try:
        return card_of(Draft(None, card.question, card.answers, card.choices, "", *texts), card.level)
    except Unusable as error:
        raise Refused(str(error)) from None


def _changed(sheet: Sheet, edit: DeckEdit) -> Sheet:
    if isinstance(edit, Rename):
        return Sheet(saving.checked_title(tidy(edit.title)), sheet.rows)
    rows = list(sheet.rows)
    index = len(rows) if edit.index is None else edit.index
    adds = isinstance(edit, PutCard) and (edit.insert or edit.index is None)
    if not 0 <= index < len(rows) + adds:
        raise Refused("The deck has no such card.")
    rows[index : index + (not adds)] = [_tidied(edit.card)] if isinstance(edit, PutCard) else []
    if len(rows) > MOST_QUESTIONS:
        raise Refused(f"A deck holds at most {MOST_QUESTIONS:,} questions. Start another.")
    return Sheet(sheet.title, tuple(rows))


def apply(library: Library, name: str, revision: str, edit: DeckEdit) -> Held:
    """The deck after the edit. It has a new name if it had to be copied."""
    held, sheet = _open(library, name)
    if held.revision != revision:
        raise Stale
    changed = _changed(sheet, edit)
    copies = held.built_in or sheet.has_more
    if copies and changed.title == sheet.title:
        changed = replace(changed, title=f"{sheet.title} (my copy)")
    data, checked = changed.written()
    if copies:
        name = library.add(data, f"{name}-copy.yaml", checked)
    else:
        library.replace(name, data, revision, checked)
    return Held(name, revision_of(data), False, checked)


def new_deck(library: Library, title: str) -> Held:
    title = saving.checked_title(tidy(title))
    data, checked = Sheet(title, ()).written()
    return Held(
        library.add(data, f"{saving.slug(title) or 'deck'}.yaml", checked), revision_of(data), False, checked
    )


def as_csv(library: Library, name: str) -> bytes:
    _, sheet = _open(library, name)
    return export.write(sheet.title, sheet.cards())
