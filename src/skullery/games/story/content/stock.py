"""The general answers to ideas. They are no part of an adventure, so no save or view carries them."""

from functools import cache
from importlib.resources import files
from typing import Literal, TypeAlias

import msgspec
from ruamel.yaml import YAML

from skullery.games.story.content.pieces import Approach, Piece

Shelf: TypeAlias = Literal["place", "thing", "person", "animal", "foe", "friend", "obstacle", "item"]


class _Stock(Piece, frozen=True):
    approaches: dict[Approach, dict[Shelf, dict[Literal["pass", "fail"], tuple[str, ...]]]]
    deeds: dict[str, dict[Literal[Shelf, "somebody", "any"], dict[Literal["pass", "fail"], tuple[str, ...]]]]
    next: tuple[str, ...]
    leaving: dict[Literal["pass", "fail"], tuple[str, ...]]
    remarks: dict[Literal["yes", "no", "chat"], tuple[str, ...]]
    shop: tuple[str, ...]
    again: tuple[str, ...]
    nonsense: tuple[str, ...]
    unkind: tuple[str, ...]


@cache
def piles() -> dict[str, tuple[str, ...]]:
    """By their paths in the file, such as "force.thing.pass". A line's address adds its number."""
    text = files("skullery.games.story").joinpath("data/stock/lines.yaml").read_text("utf-8")
    stock = msgspec.convert(YAML(typ="safe").load(text), _Stock)
    found = {"again": stock.again, "nonsense": stock.nonsense, "unkind": stock.unkind, "shop": stock.shop}
    found |= {str(remark): lines for remark, lines in stock.remarks.items()}
    found |= {f"leaving.{outcome}": lines for outcome, lines in stock.leaving.items()}
    for approach, shelves in stock.approaches.items():
        for shelf, outcomes in shelves.items():
            found |= {f"{approach}.{shelf}.{outcome}": lines for outcome, lines in outcomes.items()}
    for deed, kinds in stock.deeds.items():
        for kind, outcomes in kinds.items():
            found |= {f"deeds.{deed}.{kind}.{outcome}": lines for outcome, lines in outcomes.items()}
    return found | {"next": stock.next}
