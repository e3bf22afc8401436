"""Joining the party, and changing a character's folio. None of these is a turn."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from skullery.engine import Action
from skullery.games.story.content.pieces import Ability, Draft, Id
from skullery.games.story.state import FigureId, Notes


class Create(Action, frozen=True):
    may_be_cancelled = True

    draft: Draft


class TakeReadyMade(Action, frozen=True):
    name: Id


class TakeSaved(Action, frozen=True):
    record: Id


class KeepHp(Action, frozen=True):
    who: FigureId


class RerollHp(Action, frozen=True):
    may_be_cancelled = True

    who: FigureId


class Raise(Action, frozen=True):
    who: FigureId
    ability: Ability


class Learn(Action, frozen=True):
    who: FigureId
    spell: Id


class SetNotes(Action, frozen=True):
    who: FigureId
    text: Notes


class SetDrawing(Action, frozen=True):
    who: FigureId
    drawing: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")] | None


class SitOut(Action, frozen=True):
    who: FigureId
    out: bool


class PutBack(Action, frozen=True):
    """Before the story begins, to pick another character instead."""

    who: FigureId


class Ready(Action, frozen=True):
    who: FigureId


Joining: TypeAlias = Create | TakeReadyMade | TakeSaved
FolioAction: TypeAlias = KeepHp | RerollHp | Raise | Learn | SetNotes | SetDrawing | SitOut | PutBack | Ready
