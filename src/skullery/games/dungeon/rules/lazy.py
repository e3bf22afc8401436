"""`functools.cached_property` takes a lock in Python 3.11, which short-lived objects cannot afford."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):  # noqa: N801 - a decorator
    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name = work_out, work_out.__name__

    def __get__(self, owner: object, _: type | None = None) -> T:
        value = self._work_out(owner)
        setattr(owner, self._name, value)
        return value
