"""The games, by name. A game's rules are imported when they are first asked for."""

import importlib
import inspect
from collections.abc import Iterator, MutableMapping
from pathlib import Path
from typing import Any, TypeAlias

from skullery.engine import Game, GameInfo, Refused, say
from skullery.engine.words import shortened, with_suggestion
from skullery.games.dungeon.info import INFO as DUNGEON
from skullery.games.story.info import INFO as STORY
from skullery.games.trivia.info import INFO as TRIVIA

AnyGame: TypeAlias = Game[Any, Any, Any, Any]


class _Games(MutableMapping[str, type[AnyGame]]):
    def __init__(self, *infos: GameInfo) -> None:
        self._games: dict[str, GameInfo | type[AnyGame]] = {info.name: info for info in infos}

    def __getitem__(self, name: str) -> type[AnyGame]:
        if isinstance(found := self._games[name], GameInfo):
            in_module = vars(importlib.import_module(f"{__package__}.{name}.game")).values()
            games = (each for each in in_module if isinstance(each, type) and Game in each.__bases__)
            found = self._games[name] = next(games)
        return found

    def __setitem__(self, name: str, game: type[AnyGame]) -> None:
        self._games[name] = game

    def __delitem__(self, name: str) -> None:
        del self._games[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    def infos(self) -> list[GameInfo]:
        return [each if isinstance(each, GameInfo) else each.info for each in self._games.values()]

    def names_by_kind(self) -> dict[str, str]:
        return {info.content_kind: info.name for info in self.infos()}

    def folders(self) -> list[Path]:
        return [
            Path(__file__).with_name(name) if isinstance(each, GameInfo) else folder_of(each)
            for name, each in self._games.items()
        ]


GAMES = _Games(TRIVIA, DUNGEON, STORY)


def folder_of(game: type[AnyGame]) -> Path:
    return Path(inspect.getfile(game)).parent


def game_named(name: str) -> type[AnyGame]:
    if name not in GAMES:
        raise Refused(
            with_suggestion(say("There is no game called “{name}”.", name=shortened(name)), name, GAMES)
        )
    return GAMES[name]
