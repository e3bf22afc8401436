"""The language of the request that is being answered."""

from contextvars import ContextVar
from typing import Any

from skullery.engine import Game
from skullery.i18n.language import ENGLISH, Language
from skullery.i18n.languages import for_game

caller_language: ContextVar[Language] = ContextVar("caller_language", default=ENGLISH)


def read_content_of(game: Game[Any, Any, Any, Any]) -> None:
    """The reply may hold this game's content, so it needs the translations that the content carries."""
    caller_language.set(for_game(caller_language.get(), game))
