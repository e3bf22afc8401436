"""The built-in content and the user's, by name."""

import threading
from collections.abc import Callable, Collection, Hashable
from functools import lru_cache
from itertools import accumulate, chain, count
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from skullery.engine import NOTHING, Message, Refused, say, written
from skullery.engine.capabilities import MixesContent, WarmsUp
from skullery.engine.words import shortened, with_suggestion
from skullery.games.registry import GAMES, AnyGame, game_named
from skullery.library import built_in, labels, saving, series, translations
from skullery.library.checking import (
    NO_CORRECTIONS,
    Checked,
    Checker,
    Corrections,
    check_own_format,
    refusal_of,
)
from skullery.library.errors import Missing, Stale
from skullery.library.file_store import UNREADABLE, FileStore, FolderStore, revision_of
from skullery.library.files import MOST_BYTES, Unreadable, read_bytes, refuse_if_large
from skullery.library.media import bundles
from skullery.library.media.finder import MediaFinder
from skullery.library.media.originals import Beside, Originals

MOST_IN_A_MIX = 50

# A list for choosing from checks every small file, and as many of the others as fit in a tenth of a second.
_SMALL_BYTES = 64 * 1024
_MOST_BYTES_CHECKED = 300 * 1024


class Entry(Struct):
    kind: str
    name: str
    title: Message
    game: str
    built_in: bool
    summary: Message
    series: Message = NOTHING  # such as a quest's campaign
    starts_series: bool = False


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
    size: int
    stamp: Hashable


class _Known(NamedTuple):
    revision: str
    checked: Checked
    stamp: Hashable = None  # that the file had when it was last found at this revision


@lru_cache(maxsize=4)
def _mixed(games: tuple[AnyGame, ...]) -> AnyGame:
    game = type(games[0])
    assert issubclass(game, MixesContent)
    mixed = game(game.mix([each.content for each in games]))
    mixed.translations = translations.together(each.translations for each in games)
    return mixed


class Library:
    """A name is looked up among the files that are there, so no name can reach outside."""

    def __init__(
        self,
        data_folder: Path,
        store: FileStore | None = None,
        check: Checker = check_own_format,
        extend: Callable[[Checked], Checked] = lambda checked: checked,
    ) -> None:
        """`extend` gives a built-in file whatever `check` adds to others, for their editors."""
        self._check = check
        self._built_in = lru_cache(64)(lambda path, revision: extend(built_in.check_once(path, revision)))
        self.keeps_media = True  # or else reading a file writes nothing
        self.folder = data_folder / "library"  # for telling the user; only the default store reads it
        self._is_in_folder = store is None
        self.store = store or FolderStore(self.folder)
        self._checked: dict[str, _Known] = {}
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
        own = self.store.listed()
        files: dict[str, Path | _Own] = dict(built_in.paths())
        for stored_as, stored in own.items():
            name = stored_as
            while name in files or (name != stored_as and name in own):
                name = f"my-{name}"
            files[name] = _Own(stored_as, *stored)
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
            revision = built_in.revision(file)
            return LibraryFile(name, revision, True, self._built_in(file, revision))
        # A large deck takes seconds to read, so whoever asks second waits for the first.
        with self._checking.setdefault(file.stored_as, threading.Lock()):
            known = self._known(file)
            if known is None or known.stamp != file.stamp:
                try:
                    data = self.store.read(file.stored_as) or b""
                except Unreadable as error:
                    return LibraryFile(name, UNREADABLE, False, refusal_of(error))
                revision = revision_of(data)
                if known is None or known.revision != revision:
                    known = _Known(revision, self.check_bytes(data, f"{file.stored_as}.yaml"))
                self._checked[file.stored_as] = known._replace(stamp=file.stamp)
        return LibraryFile(name, known.revision, False, known.checked)

    def _known(self, file: _Own) -> _Known | None:
        known = self._checked.get(file.stored_as)
        return None if known is None or known.checked.media.is_stale else known

    def everything(self) -> list[LibraryFile]:
        """Every file, those that cannot be played included."""
        return [self._hold(name, file) for name, file in self._files().items()]

    def own_names(self) -> list[str]:
        return [name for name, file in self._files().items() if isinstance(file, _Own)]

    def held(self, name: str) -> LibraryFile:
        return self._hold(name, self._file(name))

    def entries(self, *, built_in_only: bool = False, may_skim: bool = False) -> list[Entry]:
        """What can be played. With `may_skim`, a large file that is yet to be checked is taken to be."""
        files = built_in.paths() if built_in_only else self._files()
        large = _too_large_to_check(files.values()) if may_skim else ()
        found = {name: label for name, file in files.items() if (label := self._label(file, file in large))}
        firsts = series.first_of_each({name: label.chapter for name, label in found.items()})
        games = GAMES.names_by_kind()
        return [
            Entry(
                label.kind,
                name,
                written(label.title),
                games[label.kind],
                isinstance(files[name], Path),
                label.summary,
                written(label.chapter.series),
                name in firsts,
            )
            for name, label in found.items()
        ]

    def _label(self, file: Path | _Own, is_large: bool) -> labels.Label | None:
        if isinstance(file, Path):
            return built_in.label(file)
        if is_large and not ((known := self._known(file)) and known.stamp in (file.stamp, None)):
            ends = self.store.ends(file.stored_as, labels.END_BYTES) if file.size <= MOST_BYTES else None
            return labels.skimmed(file.stored_as, *ends) if ends else None
        return labels.label_of(self._hold(file.stored_as, file).checked)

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
        files: dict[str, Path | _Own] = dict(built_in.paths()) if built_in_only else self._files()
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
            self._checked[name] = _Known(revision_of(data), checked)
        return name

    def replace(self, name: str, data: bytes, revision: str, checked: Checked | None = None) -> None:
        stored_as = self._stored_as(name)
        with self._checking.setdefault(stored_as, threading.Lock()):
            if not self.store.replace(stored_as, data, revision):
                raise Stale
            if checked:
                self._checked[stored_as] = _Known(revision_of(data), checked)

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


def _too_large_to_check(files: Collection[Path | _Own]) -> set[_Own]:
    large = [file for file in files if isinstance(file, _Own) and file.size > _SMALL_BYTES]
    large.sort(key=lambda file: file.size)
    totals = accumulate(file.size for file in large)
    return {file for file, total in zip(large, totals, strict=True) if total > _MOST_BYTES_CHECKED}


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
