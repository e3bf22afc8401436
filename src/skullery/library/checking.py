"""Turns a file into a playable game, or into a list of problems with their lines."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

import msgspec

from skullery.engine import Message, Refused, say
from skullery.engine.reading import Reader
from skullery.engine.texts import OwnTranslations
from skullery.engine.upgrades import newest, upgraded
from skullery.engine.words import listed, shortened
from skullery.games.registry import GAMES, AnyGame, folder_of
from skullery.library import saving, translations, yaml_document
from skullery.library.files import Problem, Unreadable, decode, read_bytes, refuse_if_large
from skullery.library.media.finder import MediaFinder


class Corrections(NamedTuple):
    """What a file's owner says of it, where our reading was wrong or in doubt."""

    roles: Sequence[str] = ()  # of a table's columns
    readings: Mapping[str, int] = MappingProxyType({})  # by the name of each doubt
    language: str = ""


NO_CORRECTIONS = Corrections()


@dataclass
class Checked:
    kind: str | None
    game: AnyGame | None  # bound to the file's content, unless that cannot be played
    problems: list[Problem]
    format: Message | None = None  # another tool's, if the file is not one of ours
    notes: list[Message] = field(default_factory=list)  # how such a file was understood
    given_title: str = ""  # known even if the content cannot be played
    media: MediaFinder = field(default_factory=MediaFinder, compare=False, kw_only=True)
    translations: OwnTranslations | None = field(
        default_factory=dict, kw_only=True
    )  # None if they are faulty

    def __post_init__(self) -> None:
        if self.game is not None and self.translations:
            self.game.translations = self.translations

    @property
    def levels(self) -> list[int] | None:
        """How much it holds at each level, if its kind has levels."""
        return None

    @property
    def has_media(self) -> bool:
        return False

    @property
    def title(self) -> str:
        return str(self.game.content.title) if self.game else self.given_title

    @cached_property
    def summary(self) -> Message:
        """What the file holds, or else why it cannot be played."""
        return self.game.describe_content()[0] if self.game else self.problems[0].with_line()

    def to_save(self, original: bytes) -> bytes:
        """One of our own files is kept with its comments. Only the names of its media change."""
        return self.media.with_new_names(original)

    def with_title(
        self, title: str, original: bytes, check: Callable[[bytes], "Checked"]
    ) -> tuple[bytes, "Checked"]:
        """The file to save under that title, and what checking it finds."""
        data = self.media.with_new_names(original)
        if title != self.title:
            data = yaml_document.with_field(decode(data), "title", saving.quoted(title)).encode()
        if data is original:
            return original, self
        if (checked := check(data)).game is None:
            raise Refused(
                say("The file cannot take that title. {problem}", problem=checked.problems[0].message)
            )
        return data, checked


class Checker(Protocol):
    """Checks a file. Its name gives a title to content that has none."""

    def __call__(
        self,
        data: bytes,
        file_name: str,
        corrections: Corrections = NO_CORRECTIONS,
        media: MediaFinder | None = None,
    ) -> Checked: ...


@cache
def data_of(game: type[AnyGame]) -> dict[str, Any]:
    """The data files that all of a game's content shares, such as its monsters."""
    return read_data_files(folder_of(game) / "data")


def read_data_files(folder: Path) -> dict[str, Any]:
    paths = sorted(folder.glob("*.yaml"))
    return {path.stem: yaml_document.parse(path.read_text("utf-8")).data for path in paths}


def check_own_format(
    data: bytes,
    file_name: str,
    corrections: Corrections = NO_CORRECTIONS,
    media: MediaFinder | None = None,
) -> Checked:
    try:
        refuse_if_large(data)
        return check_document(yaml_document.parse(decode(data)), media)
    except Unreadable as error:
        return refusal_of(error)


def check_file(path: Path, check: Checker = check_own_format) -> Checked:
    try:
        return check(read_bytes(path), path.name)
    except Unreadable as error:
        return refusal_of(error)


def refusal_of(error: Unreadable) -> Checked:
    return Checked(None, None, [Problem(error.line, error.message)])


def fields_of(document: yaml_document.Document) -> tuple[type[AnyGame], dict[str, Any]]:
    """The game that one of our files is for, and its content in today's format."""
    if document.data is None:
        raise Unreadable(say("The file is empty."))
    by_kind = GAMES.names_by_kind()
    data = dict(document.data) if isinstance(document.data, dict) else {}
    kind = str(data.pop("kind", "")).lower()
    data.pop(translations.FIELD, None)
    if kind not in by_kind:
        expected = listed((f"“kind: {known}”" for known in by_kind), "or")
        message = say(
            "A Skullery file starts with the line {expected}.",
            expected=expected,
        )
        raise Unreadable(message, document.line_of(("kind",)))
    game = GAMES[by_kind[kind]]
    steps, line = game.types.file_upgrades, document.line_of(("format",))
    version, today = str(data.pop("format", 1)), newest(steps)
    if version not in map(str, range(1, today + 1)):
        message = say(
            "The file is in format {version}, and this Skullery reads format {today}.",
            version=shortened(version),
            today=today,
        )
        raise Unreadable(message, line)
    try:
        return game, upgraded(steps, "file", data, int(version))
    except msgspec.ValidationError:
        raise Unreadable(
            say("The file does not follow format {version}, so it cannot be upgraded.", version=version), line
        ) from None


def check_document(
    document: yaml_document.Document, media: MediaFinder | None = None, *, is_built_in: bool = False
) -> Checked:
    game, data = fields_of(document)
    media = media or MediaFinder()
    reader = Reader(media.find, is_built_in=is_built_in)
    content = game.read_content(data, data_of(game), reader)
    own = translations.read(document.data.get(translations.FIELD), reader, game)
    problems = [Problem(document.line_of(place), text) for place, text in document.mistakes + reader.mistakes]
    problems.sort(key=lambda problem: problem.line or 0)
    title = given if isinstance(given := data.get("title"), str) else ""
    return Checked(
        game.info.content_kind,
        None if content is None else game(content),
        problems,
        given_title=title,
        media=media,
        translations=own,
    )
