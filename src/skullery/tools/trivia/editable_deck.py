"""A deck as the editor holds it: every card in its place, the faulty ones too."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, cast, get_args

from skullery.engine import Refused
from skullery.engine.media import MediaKind
from skullery.engine.message import NOTHING, Message, joined, say
from skullery.engine.reading import Reader
from skullery.engine.texts import OwnTranslations
from skullery.games.trivia.content.card import LEVELS, Card, with_media_found
from skullery.games.trivia.content.deck import USUAL_LANGUAGE, Audience, Deck, Groups, is_language_tag
from skullery.games.trivia.game import Trivia
from skullery.library import saving, translations, yaml_document
from skullery.library.checking import Checked, fields_of
from skullery.library.errors import Stale
from skullery.library.file_store import revision_of
from skullery.library.files import Problem, decode
from skullery.library.library import Library, LibraryFile
from skullery.library.media.finder import MediaFinder
from skullery.tools.trivia import deck_files
from skullery.tools.trivia.checking import NO_QUESTIONS, CheckedDeck

NO_LEVEL = 0  # of a faulty card whose level is missing or is not one of ours

_TEXTS = ("question", "category", "explanation", "source", "unit", "alt")
_COMMENT = re.compile(r"(^|\s)#")


@dataclass(frozen=True)
class FaultyCard:
    written: Any  # as the file has it
    fault: Message
    media: dict[str, str] = field(default_factory=dict)  # what was found of its picture and its sound

    @property
    def _fields(self) -> dict[str, tuple[str, ...]]:
        """“answer” is taken for “answers”, and “choice” for “choices”, unless both are there."""
        given = self.written if isinstance(self.written, dict) else {"question": self.written}
        plurals = {many[:-1]: many for many in ("answers", "choices") if many not in given}
        return {plurals.get(name, str(name)): _texts(value) for name, value in given.items()}

    def as_card(self) -> Card:
        """As much of it as can be made out. `left_over` has the rest."""
        fields = self._fields
        texts = {name: " ".join(fields.get(name, ())) for name in ("level", *_TEXTS)}
        level = next((each for each in LEVELS if texts["level"] == str(each)), NO_LEVEL)
        lists = {name: fields.get(name, ()) for name in ("answers", "choices", "order")}
        numbers = {name: _number(fields.get(name, ())) for name in ("number", "within")}
        return Card(**cast(Any, texts | lists | numbers | self.media | {"level": level}))

    def left_over(self) -> dict[str, str]:
        """What a card has no place for, as it is written: a faulty level, and fields of other names."""
        card = self.as_card()
        lost = {
            name for name in ("number", "within", "picture", "sound") if getattr(card, name) in (None, "")
        }
        held = set(Card.__struct_fields__) - lost - ({"level"} if card.level == NO_LEVEL else set())
        return {name: " ".join(texts) for name, texts in self._fields.items() if name not in held}


def _number(texts: tuple[str, ...]) -> float | None:
    number = Reader().one(" ".join(texts), float, (), NOTHING)
    return number if number is not None and math.isfinite(number) else None


def _texts(value: Any) -> tuple[str, ...]:
    values = value if isinstance(value, list) else [value]
    return tuple(
        each if isinstance(each, str) else saving.quoted(each) for each in values if each is not None
    )


@dataclass(frozen=True)
class EditableDeck:
    title: str
    rows: tuple[Card | FaultyCard, ...]
    has_more: bool = False  # the file holds what a rewrite would lose, such as comments
    language: str = USUAL_LANGUAGE
    audience: Audience = "everyone"
    groups: Groups = field(default_factory=dict)
    translations: OwnTranslations = field(default_factory=dict)

    def cards(self) -> list[Card]:
        return [row if isinstance(row, Card) else row.as_card() for row in self.rows]

    def left_over(self) -> dict[int, dict[str, str]]:
        """What each faulty card has left over, by its index."""
        return {at: row.left_over() for at, row in enumerate(self.rows) if isinstance(row, FaultyCard)}

    def written(self) -> tuple[bytes, Checked]:
        """The file, and what checking it would find."""
        cards = tuple(row for row in self.rows if isinstance(row, Card))
        deck = Deck(self.title, cards, self.language, audience=self.audience, groups=self.groups)
        questions_line = len(deck_files.deck_heading(deck)) + 1
        entries, problems, line = [], [], questions_line + 1
        for row in self.rows:
            if isinstance(row, FaultyCard):
                problems.append(Problem(line, row.fault))
            entries.append(deck_files.card_as_yaml(row if isinstance(row, Card) else row.written))
            line += entries[-1].count("\n")
        if not cards:
            problems.insert(0, Problem(questions_line, NO_QUESTIONS))
        game = Trivia(deck) if cards else None
        checked = CheckedDeck(
            "deck", game, problems, given_title=self.title, editable=self, translations=self.translations
        )
        return deck_files.deck_file(deck, entries, translations.as_yaml(self.translations)), checked


def _row(written: Any, media: MediaFinder) -> Card | FaultyCard:
    reader = Reader()
    try:
        if (card := reader.one(written, Card, (), say("this question"))) is not None:
            return with_media_found(card, media.find)
        fault = reader.mistakes[0].message
    except Refused as refusal:
        fault = refusal.message
    found = {}
    for kind in get_args(MediaKind):
        if isinstance(written, dict) and isinstance(name := written.get(kind), str):
            with suppress(Refused):
                found[kind] = media.find(name, kind)
    return FaultyCard(written, fault, found)


def _not_editable(held: LibraryFile) -> Message:
    return joined([say("“{name}” cannot be edited.", name=held.name), held.checked.problems[0].with_line()])


def _read_editable(held: LibraryFile, data: bytes) -> EditableDeck:
    checked = held.checked
    own = checked.translations or {}
    if checked.game and (checked.format or not checked.problems):
        deck = checked.game.content
        is_ours = (
            b"#" not in data or data == deck_files.deck_as_yaml(deck) + translations.as_yaml(own).encode()
        )
        has_more = bool(checked.format or checked.media.renamed) or (
            not is_ours and bool(_COMMENT.search(decode(data)))
        )
        return EditableDeck(
            deck.title, deck.questions, has_more, deck.language, deck.audience, deck.groups, own
        )
    if checked.format:
        raise Refused(_not_editable(held))
    text = decode(data)
    document = yaml_document.parse(text)
    _, fields = fields_of(document)
    written = fields.get("questions", [])
    if not isinstance(written, list):
        raise Refused(say("“{name}” cannot be edited, since its “questions” are not a list.", name=held.name))
    rows = tuple(_row(each, checked.media) for each in written)
    editable = EditableDeck(checked.title or held.name, rows, translations=own)
    extras = fields.keys() - {"title", "questions"} | (
        {translations.FIELD} if checked.translations is None else set()
    )
    if is_language_tag(fields.get("language")):
        editable, extras = replace(editable, language=fields["language"]), extras - {"language"}
    for name, shape in (("audience", Audience), ("groups", Groups)):
        if (value := Reader().one(fields.get(name), cast(Any, shape), (), NOTHING)) is not None:
            editable, extras = replace(editable, **{name: value}), extras - {name}
    if (extras or document.mistakes or checked.media.renamed or _COMMENT.search(text)) and editable.written()[
        0
    ] != data:
        return replace(editable, has_more=True)
    return editable


def open_editable(library: Library, name: str) -> tuple[LibraryFile, EditableDeck]:
    held = library.held(name)
    if held.checked.kind is None:
        raise Refused(_not_editable(held))
    if not isinstance(held.checked, CheckedDeck):
        raise Refused(say("“{name}” is not a deck.", name=name))
    if held.checked.editable is None:
        data = library.read(name)
        if revision_of(data) != held.revision:
            raise Stale
        held.checked.editable = _read_editable(held, data)
    return held, held.checked.editable
