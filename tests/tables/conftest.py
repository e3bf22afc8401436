import random
import secrets

import pytest

from skullery.games.registry import GAMES
from skullery.library import built_in
from tests.support.client import Table
from tests.support.climb import Climbing


@pytest.fixture
def install(monkeypatch):
    """Registers a version of the tiny game. Its tables are seeded, since one lucky climb would win."""
    luck = random.Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: luck.randbytes(size).hex())

    def install(game):
        monkeypatch.setitem(GAMES, "climb", game)
        built_in.check_once.cache_clear()

    install(Climbing)
    yield install
    built_in.check_once.cache_clear()


@pytest.fixture
def climb(server, install):
    """Makes a table of the tiny game."""
    return lambda *names, **options: Table(server, *names, game="climb", content=None, **options)
