"""The built-in content and the user's, by name."""

import threading
from collections.abc import Collection
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from skullery.engine import NOTHING, Message, Refused, say, written
from skullery.engine.capabilities import MixesContent, WarmsUp, chapter_of
from skullery.engine.words import shortened, with_suggestion
from skullery.games.registry import GAMES, AnyGame, game_named
from skullery.library import saving, series, translations
from skullery.library.checking import (
    NO_CORRECTIONS,
    Checked,
    Checker,
    Corrections,
    check_own_format,
    folder_of,
    refusal_of,
)
from skullery.library.errors import Missing, Stale
from skullery.library.file_store import FileStore, FolderStore, revision_of
from skullery.library.files import Unreadable, read_bytes, refuse_if_large
from skullery.library.media import bundles
from skullery.library.media.finder import MediaFinder
from skullery.library.media.originals import Beside, Originals

MOST_IN_A_MIX = 50


class Entry(Struct):
    kind: str
    name: str
    title: Message
    game: str
    built_in: bool
    summary: Message
    series: Message = NOTHING  # such as a quest's campaign
    starts_series: bool = False
    only_style: str = ""  # the value of a style, if it can be played in no other


class LibraryFile(NamedTuple):
    """A file of the library, as it was at one revision."""

    name: str
    revision: str
    built_in: bool
    checked: Checked


class Upload(NamedTuple):
    """A file from outside or, if that is a zip with pictures and sounds, the deck in it."""

    data: bytes
    file_name: str
    checked: Checked


class _Own(NamedTuple):
    stored_as: str
    revision: str


@lru_cache(maxsize=64)
def _check_once(path: Path, stamp: tuple[int, int], check: Checker) -> tuple[str, Checked]:
    data = path.read_bytes()
    return revision_of(data), check(data, path.name, is_built_in=True)


@lru_cache(maxsize=4)
def _mixed(games: tuple[AnyGame, ...]) -> AnyGame:
    game = type(games[0])
    assert issubclass(game, MixesContent)
    mixed = game(game.mix([each.content for each in games]))
    mixed.translations = translations.together(each.translations for each in games)
    return mixed


def _built_in() -> dict[str, Path]:
    folders = (folder_of(game) / "content" for game in GAMES.values())
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.yaml"))}


def built_in_games() -> dict[str, AnyGame]:
    files = _built_in().items()
    checked = {name: check_own_format(path.read_bytes(), path.name, is_built_in=True) for name, path in files}
    return {name: each.game for name, each in checked.items() if each.game}


class Library:
    """A name is looked up among the files that are there, so no name can reach outside."""

    def __init__(
        self, data_folder: Path, store: FileStore | None = None, check: Checker = check_own_format
    ) -> None:
        self._check = check
        self.keeps_media = True  # or else reading a file writes nothing
        self.folder = data_folder / "library"  # for telling the user; only the default store reads it
        self._is_in_folder = store is None
        self.store = store or FolderStore(self.folder)
        self._checked: dict[str, tuple[str, Checked]] = {}
        self._checking: dict[str, threading.Lock] = {}

    def finder(self, originals: Originals | None = None) -> MediaFinder:
        """By default for a file of the library, whose pictures and sounds may lie beside it."""
        originals = originals or (Beside(self.folder) if self._is_in_folder else None)
        return MediaFinder(self.store.media, originals, keeps=self.keeps_media)

    def check_bytes(
        self,
        data: bytes,
        file_name: str,
        corrections: Corrections = NO_CORRECTIONS,
        media: MediaFinder | None = None,
    ) -> Checked:
        return self._check(data, file_name, corrections, media or self.finder())

    def check_upload(
        self,
        data: bytes,
        file_name: str,
        corrections: Corrections = NO_CORRECTIONS,
        originals: Originals | None = None,
    ) -> Upload:
        try:
            refuse_if_large(data)
            data, file_name, originals = bundles.opened(data) or (data, file_name, originals)
        except Unreadable as error:
            return Upload(data, file_name, refusal_of(error))
        checked = self.check_bytes(data, file_name, corrections, self.finder(originals))
        checked.media.originals = None  # they may be 100 MB
        return Upload(data, file_name, checked)

    def check_path(self, path: Path) -> Upload:
        try:
            return self.check_upload(read_bytes(path), path.name, originals=Beside(path.parent))
        except Unreadable as error:
            return Upload(b"", path.name, refusal_of(error))

    def _files(self) -> dict[str, Path | _Own]:
        built_in, own = _built_in(), self.store.revisions()
        files: dict[str, Path | _Own] = dict(built_in)
        for stored_as, revision in own.items():
            name = stored_as
            while name in files or (name != stored_as and name in own):
                name = f"my-{name}"
            files[name] = _Own(stored_as, revision)
        for gone in self._checked.copy().keys() - own.keys():
            self._checked.pop(gone, None)
        return files

    def _file(self, name: str) -> Path | _Own:
        files = self._files()
        if name not in files:
            raise _missing("any", name, files)
        return files[name]

    def _hold(self, name: str, file: Path | _Own) -> LibraryFile:
        if isinstance(file, Path):
            status = file.stat()
            revision, checked = _check_once(file, (status.st_mtime_ns, status.st_size), self._check)
            return LibraryFile(name, revision, True, checked)
        # A large deck takes seconds to read, so whoever asks second waits for the first.
        with self._checking.setdefault(file.stored_as, threading.Lock()):
            known = self._checked.get(file.stored_as)
            known = None if known and known[1].media.is_stale else known
            if known is None or known[0] != file.revision:
                try:
                    data = self.store.read(file.stored_as) or b""
                except Unreadable as error:
                    return LibraryFile(name, file.revision, False, refusal_of(error))
                if known is None or known[0] != revision_of(data):
                    known = revision_of(data), self.check_bytes(data, f"{file.stored_as}.yaml")
                    self._checked[file.stored_as] = known
        return LibraryFile(name, known[0], False, known[1])

    def everything(self) -> list[LibraryFile]:
        """Every file, those that cannot be played included."""
        return [self._hold(name, file) for name, file in self._files().items()]

    def held(self, name: str) -> LibraryFile:
        return self._hold(name, self._file(name))

    def entries(self, *, built_in_only: bool = False) -> list[Entry]:
        files = _built_in() if built_in_only else self._files()
        held = [self._hold(name, file) for name, file in files.items()]
        firsts = series.first_of_each({each.name: chapter_of(each.checked.game) for each in held})
        return [
            Entry(
                game.info.content_kind,
                name,
                written(checked.title),
                game.info.name,
                built_in,
                checked.summary,
                written(chapter_of(game).series),
                name in firsts,
                chapter_of(game).only_style,
            )
            for name, _, built_in, checked in held
            if (game := checked.game)
        ]

    def unplayable(self) -> dict[str, Checked]:
        """The user's files that cannot be played, by their names in the store."""
        own = (self._hold(file.stored_as, file) for file in self._files().values() if isinstance(file, _Own))
        return {held.name: held.checked for held in own if held.checked.game is None}

    def check(self, file_or_name: str) -> Checked:
        """For the command line, where the user may name any file of theirs."""
        path, files = Path(file_or_name), self._files()
        try:
            is_file = path.is_file() or (path.exists() and file_or_name not in files)
        except OSError:
            is_file = False
        if is_file:
            return self.check_path(path).checked
        names = _names_in(file_or_name, files, "file")
        first = self._hold(names[0], files[names[0]]).checked
        if len(names) == 1:
            return first
        if first.game is None:
            raise _unplayable(names[0], first)
        return Checked(first.kind, self.open(first.game.info.name, file_or_name)[1], [])

    def open(self, game_name: str, name: str | None, *, built_in_only: bool = False) -> tuple[str, AnyGame]:
        """The content's name, and the game bound to it. `a+b` names a mix."""
        info = game_named(game_name).info
        files: dict[str, Path | _Own] = dict(_built_in()) if built_in_only else self._files()
        names = _names_in(name or info.default_content, files, info.content_kind)
        if len(names) > 1 and not issubclass(GAMES[game_name], MixesContent):
            why = say(
                "{game} plays one {kind, select, quest {quest} adventure {adventure} other {{kind}}} "
                "at a time.",
                game=info.title,
                kind=info.content_kind,
            )
            raise Refused(why)
        games = tuple(playable(self._hold(each, files[each]).checked, game_name, each) for each in names)
        game = games[0] if len(games) == 1 else _mixed(games)
        if isinstance(game, WarmsUp):
            game.warm_up()
        return "+".join(names), game

    def completed(self, game: AnyGame, options: object) -> AnyGame:
        """The game, mixed with whatever built-in content its options call for."""
        if isinstance(game, MixesContent) and (name := game.also_needs(options)):
            return _mixed((game, self.open(game.info.name, name, built_in_only=True)[1]))
        return game

    def read(self, name: str) -> bytes:
        file = self._file(name)
        try:
            data = file.read_bytes() if isinstance(file, Path) else self.store.read(file.stored_as)
        except Unreadable as error:
            raise Refused(error.message) from None
        if data is None:
            raise Missing(say("“{name}” has just been deleted.", name=name))
        return data

    def zipped(self, name: str) -> bytes:
        """The file and its pictures and sounds, for another Skullery."""
        data = self.held(name).checked.media.with_new_names(self.read(name))
        return bundles.packed(data, f"{saving.name_for(name)}.yaml", self.store.media)

    def add(self, data: bytes, file_name: str, checked: Checked | None = None) -> str:
        """Saves a file in our format under a name that nothing else has, and returns that name.

        A caller that knows what checking these bytes gives saves the library from reading them again.
        """
        wanted = saving.name_for(file_name)
        taken = {n for n, file in self._files().items() if isinstance(file, Path) or file.stored_as != n}
        names = chain([wanted], (f"{wanted}-{number}" for number in count(2)))
        name = next(name for name in names if name not in taken and self.store.create(name, data))
        if checked:
            self._checked[name] = revision_of(data), checked
        return name

    def replace(self, name: str, data: bytes, revision: str, checked: Checked | None = None) -> None:
        stored_as = self._stored_as(name)
        with self._checking.setdefault(stored_as, threading.Lock()):
            if not self.store.replace(stored_as, data, revision):
                raise Stale
            if checked:
                self._checked[stored_as] = revision_of(data), checked

    def keep_copy(self, name: str, revision: str) -> None:
        if not self.store.keep(self._stored_as(name), revision):
            raise Stale

    def delete(self, name: str, revision: str) -> None:
        if not self.store.delete(self._stored_as(name), revision):
            raise Stale

    def _stored_as(self, name: str) -> str:
        file = self._file(name)
        if isinstance(file, Path):
            raise Refused(say("“{name}” is built in, so it cannot be changed or deleted.", name=name))
        return file.stored_as


def _missing(kind: str, name: str, known: Collection[str]) -> Missing:
    sentence = say(
        "There is no {kind, select, deck {deck} quest {quest} adventure {adventure} any {deck, quest or "
        "adventure} file {file, and nothing in the library,} other {{kind}}} called “{name}”.",
        kind=kind,
        name=shortened(name),
    )
    return Missing(with_suggestion(sentence, name, known))


def _names_in(mix: str, known: Collection[str], kind: str) -> list[str]:
    """The names that `+` joins, each once. A name that itself holds a `+` wins over its parts."""
    if mix in known:
        return [mix]
    parts, names = mix.split("+"), []
    if len(parts) > MOST_IN_A_MIX:
        raise Refused(say("A mix holds at most {most} names.", most=MOST_IN_A_MIX))
    while parts:
        end = next((end for end in range(len(parts), 0, -1) if "+".join(parts[:end]) in known), None)
        if end is None:
            raise _missing(kind, parts[0] or mix, known)
        names.append("+".join(parts[:end]))
        parts = parts[end:]
    return list(dict.fromkeys(names))


def _unplayable(name: str, checked: Checked) -> Refused:
    return Refused(say("“{name}” cannot be played. {why}", name=shortened(name, 200), why=checked.summary))


def playable(checked: Checked, game_name: str, name: str) -> AnyGame:
    info = game_named(game_name).info
    if checked.game is None:
        raise _unplayable(name, checked)
    if checked.kind != info.content_kind:
        kind, wanted = str(checked.kind), info.content_kind
        why = say(
            "“{name}” is not for {game}: its kind is {kind}, not {wanted}.",
            name=name,
            game=info.title,
            kind=kind,
            wanted=wanted,
        )
        raise Refused(why)
    return checked.game
