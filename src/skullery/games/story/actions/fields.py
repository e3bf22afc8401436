"""The limits on what an action may hold."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from skullery.games.story.content.pieces import Ability

Coordinate = Annotated[float, Meta(ge=-100_000, le=100_000)]
Spot: TypeAlias = tuple[Coordinate, Coordinate]
Words = Annotated[str, Meta(max_length=120)]
Index = Annotated[int, Meta(ge=0, le=99)]
Speech = Annotated[str, Meta(max_length=1000)]
Tag = Annotated[str, Meta(max_length=40)]  # the sender's, which the table fills in, or else the adventure's
Tested = Annotated[tuple[Ability, ...], Meta(min_length=1, max_length=3)]
Layer: TypeAlias = Literal["token", "buff", "carries"]  # the whole stack, or just what is on it
