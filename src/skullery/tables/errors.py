"""Refusals that are not about a game's rules."""

from skullery.engine import Refused


class NotFound(Refused):
    pass


class UnknownToken(Refused):
    pass


class Forbidden(Refused):
    pass


class Malformed(Refused):
    pass


class TooLarge(Refused):
    pass
