"""Numbered steps that bring a saved document to today's shape.

A step holds a function for each kind of document that it changes. The function takes plain data, as JSON
gives it, and returns it in the next shape. Steps import no struct: structs change, and a released step
must not.

- A field at its default may be missing. If a default changes, the step writes the old one.
- A YAML file with no `format` is read as format 1, and people leave it out. So a `file` step must leave the
  new form alone.
- A replay is today's view of the saved states. If a new formula would change what a release showed, the
  step keeps the old result in the state.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, TypedDict

import msgspec

Change: TypeAlias = Callable[[Any], Any]
Steps: TypeAlias = Mapping[int, Mapping[str, Any]]  # by the number that each leads to, from 2


class GameStep(TypedDict, total=False):
    """Where a state holds its own copy of the options or of a record, `state` must change that copy too."""

    content: Change
    options: Change  # only those that the host has set
    pick: Change
    state: Change
    action: Change  # one, saved or waiting for dice. The table's own commands pass through too.
    event: Change  # one
    memory: Change
    record: Change


class TableStep(TypedDict, total=False):
    table: Change  # a `TableState`, in which fields at their default are left out
    summary: Change
    action: Change  # one. The games' actions pass through too.


class FileStep(TypedDict, total=False):
    file: Change  # a whole file or, in a table's file, each line after the heading


def newest(steps: Steps) -> int:
    """The number that is written today."""
    return len(steps) + 1


def upgraded(steps: Steps, part: str, data: Any, number: int) -> Any:
    """Runs the steps after `number`, which may change `data` in place.

    Data that a step cannot follow is damaged, and raises what decoding it would.
    """
    try:
        for later in range(number + 1, newest(steps) + 1):
            if change := steps[later].get(part):
                data = change(data)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        reason = f"The {part} cannot be upgraded from {number}: {error!r}"  # not a message
        raise msgspec.ValidationError(reason) from error
    return data


def format_lines(steps: Steps) -> list[str]:
    """For the top of a library file. One that names no format is read as format 1."""
    return [f"format: {newest(steps)}"] if steps else []
