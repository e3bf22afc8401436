"""Readies a game for its players' languages as they arrive, so that no answer waits for a dictionary."""

import threading
from weakref import WeakKeyDictionary

from skullery.engine.capabilities import WarmsUp

_begun: WeakKeyDictionary[WarmsUp, set[str]] = WeakKeyDictionary()


def warm_up_for(game: object, languages: tuple[str, ...]) -> None:
    if isinstance(game, WarmsUp) and (new := set(languages) - _begun.setdefault(game, set())):
        _begun[game] |= new
        threading.Thread(target=game.warm_up, args=(new,), name="warm-up").start()
