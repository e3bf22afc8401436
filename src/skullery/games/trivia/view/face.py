"""A card as it lies on the table, and the ways to answer it."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from skullery.engine import NOTHING, Action, Choice, Form, Message, say
from skullery.games.trivia.content.card import CardKind
from skullery.games.trivia.content.wording import Wording, figure
from skullery.games.trivia.state import Duel


class CardFace(Struct):
    """What anyone may see of a card that is being asked."""

    kind: CardKind
    category: Message
    text: Message
    choices: list[Message]
    items: list[Message]  # to put in order
    values: list[str]  # what an answer calls each of those, in any language
    unit: Message
    picture: str  # a name under /api/, or empty
    sound: str
    alt: Message


class Solution(Struct):
    answers: tuple[Message, ...]  # in a translation, the second lists all the others, and the rest are empty
    explanation: Message
    steps: tuple[Message, ...] = ()  # the items, in their right order
    margin: Message = NOTHING  # which numbers are near enough


def face_of(wording: Wording, shuffle: Sequence[int]) -> CardFace:
    """`shuffle` comes from `shuffled_choices`. It is a secret, since it tells the right order."""
    card = wording.card
    values = [card.options[index] for index in shuffle]
    options = [wording.options[value] for value in values]
    return CardFace(
        kind=card.kind,
        category=wording.category,
        text=wording.question,
        choices=options if card.choices else [],
        items=options if card.order else [],
        values=values,
        unit=wording.unit,
        picture=card.picture,
        sound=card.sound,
        alt=wording.alt,
    )


def margin_of(wording: Wording) -> Message:
    card = wording.card
    if card.number is None or not card.margin:
        return NOTHING
    least, most = card.target - card.margin, card.target + card.margin
    return say("Near enough: {least} to {most}", least=figure(least), most=wording.amount(most))


def solution_of(wording: Wording) -> Solution:
    steps = tuple(wording.options[item] for item in wording.card.order)
    return Solution(wording.solution, wording.explanation, steps, margin_of(wording))


def shown_answer(duel: Duel, wording: Wording) -> Message | None:
    if (given := duel.asked.given) is None:
        return None
    is_rolled = not (duel.players[duel.asked.answerer].is_person or duel.asked.by_qm)
    return wording.shown_for_bot(given) if is_rolled else wording.shown(given)


def ways_to_answer(
    wording: Wording, shuffle: Sequence[int], action: Callable[[str], Action]
) -> tuple[list[Choice], Form | None]:
    """A prompt's choices or its form. `action` is a class whose first field is `text`."""
    card = wording.card
    if card.choices:
        return [Choice(wording.options[card.choices[at]], action(card.choices[at])) for at in shuffle], None
    blank: dict[str, Any] = {"type": action("").__struct_config__.tag}
    return [], Form(card.kind, say("Your answer"), blank, "text")
