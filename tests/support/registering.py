"""Registers a game of the tests' own, until the test ends."""

from functools import cache

from skullery.games.registry import GAMES
from skullery.library import built_in
from skullery.library.checking import folder_of

_CHECK_ONCE = built_in.check_once


def register(monkeypatch, name, game):
    """Its files are read afresh, since another class may have played them. Other games' stay read."""
    afresh = cache(_CHECK_ONCE.__wrapped__)

    def check_once(path, revision):
        return (afresh if folder_of(game) in path.parents else _CHECK_ONCE)(path, revision)

    monkeypatch.setitem(GAMES, name, game)
    monkeypatch.setattr(built_in, "check_once", check_once)
