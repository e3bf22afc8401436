from skullery.engine import Refused


class Missing(Refused):
    """Nothing has that name."""


class Stale(Refused):
    """The file has changed since the caller read it."""

    def __init__(self) -> None:
        super().__init__("It has been changed somewhere else since you opened it, so nothing was done.")


class Unwritable(Refused):
    """The write failed, and the file is as it was."""
