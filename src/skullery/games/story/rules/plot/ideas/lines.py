"""Picks a line from the general stock, and fills in its blanks."""

import re
from typing import NamedTuple

from skullery.engine import NOTHING, Message, written_as
from skullery.engine.message import with_capital
from skullery.games.story.content.pieces import Approach, Box
from skullery.games.story.content.stock import Shelf, piles
from skullery.games.story.rules.plot.ideas.subjects import Item, Subject
from skullery.games.story.state import Tale

_REMEMBERED = 48
_ALIVE = ("person", "animal", "friend")
_BLANK = re.compile(r"\{(name|it|item)\}")
_ENDS_A_SENTENCE = re.compile(r"(^|[.!?][”)]?\s+)[“(]?$")


class Line(NamedTuple):
    address: str
    text: Message


def _number_in(pile: str, tale: Tale | None) -> int:
    """The one that has gone unsaid longest. It takes no luck, so a game master can be shown it first."""
    if tale is None:
        return 0
    size, recent = len(piles()[pile]), tale.own_ideas.lines
    in_turn = [(tale.turns + step) % size for step in range(size)]
    return min(in_turn, key=lambda n: recent.index(f"{pile}.{n}") if f"{pile}.{n}" in recent else -1)


def _filled(
    source: str, name: Message | str, it: Message = NOTHING, item: Message = NOTHING, *, is_pet: bool = False
) -> Message:
    fillings: dict[str, Message | str] = {"name": name, "it": it, "item": item}
    text = re.sub(r"\b[Tt]he (?=\{item\})", "", source) if is_pet else source  # "Biscuit the Puppy"

    def filling(blank: re.Match[str]) -> str:
        words = str(fillings[blank[1]])
        is_first = blank[1] == "it" and _ENDS_A_SENTENCE.search(text[: blank.start()])
        return with_capital(words) if is_first else words

    used = {blank: fillings[blank] for blank in _BLANK.findall(source)}
    return written_as(_BLANK.sub(filling, text), source, **used)


def aside(tale: Tale, pile: str, name: Message | str) -> Line:
    number = _number_in(pile, tale)
    return Line(f"{pile}.{number}", _filled(piles()[pile][number], name))


def shelf_for(box: Box, about: Subject | None, item: Item | None, *, is_obstacle: bool) -> Shelf:
    if is_obstacle:
        return "obstacle"
    # A find may be something that the party knows, which no line could call "the {item}".
    if item is not None and item.id in box.loot:
        return "item"
    return about.kind if about else "place"


def general(
    box: Box,
    approach: Approach,
    shelf: Shelf,
    name: Message | str,
    about: Subject | None,
    item: Item | None,
    *,
    passed: bool,
    tale: Tale | None = None,
    deed: str | None = None,
) -> Line:
    outcome = "pass" if passed else "fail"
    # A deed's line for `any` names nobody, and does not get the party past an obstacle.
    wider = () if shelf == "obstacle" else ("somebody", "any") if shelf in _ALIVE else ("any",)
    of_deed = (f"deeds.{deed}.{each}.{outcome}" for each in (shelf, *wider))
    pile = next((each for each in of_deed if each in piles()), f"{approach}.{shelf}.{outcome}")
    number = _number_in(pile, tale)
    is_pet = item is not None and shelf == "item" and box.loot[item.id].kind == "pet"
    it, used = about.name if about else NOTHING, item.called if item else NOTHING
    return Line(f"{pile}.{number}", _filled(piles()[pile][number], name, it, used, is_pet=is_pet))


def use(tale: Tale, line: Line) -> Message:
    own = tale.own_ideas
    own.lines = [*(each for each in own.lines if each != line.address), line.address][-_REMEMBERED:]
    return line.text
