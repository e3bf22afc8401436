import random
import secrets
from functools import partial

import pytest

from tests.support.client import Table
from tests.support.climb import Climbing
from tests.support.registering import register


@pytest.fixture
def install(monkeypatch):
    """Registers a version of the tiny game. Its tables are seeded, since one lucky climb would win."""
    luck = random.Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: luck.randbytes(size).hex())

    install = partial(register, monkeypatch, "climb")
    install(Climbing)
    return install


@pytest.fixture
def climb(server, install):
    """Makes a table of the tiny game."""
    return lambda *names, **options: Table(server, *names, game="climb", content=None, **options)
