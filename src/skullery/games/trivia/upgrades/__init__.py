"""How older saves and deck files reach today's shapes. See docs/architecture.md."""

from typing import Any

from skullery.engine.upgrades import FileStep, GameStep


def _order_is_not_noted(order: Any) -> Any:
    return order | {"is_noted": False}


def _state(state: Any) -> Any:
    state["order"] = _order_is_not_noted(state["order"])
    return state | {"style": "classic"}


SAVES: dict[int, GameStep] = {
    # These have defaults: Deck.language, Deck.card_languages and Question.languages;
    # a card's number, order and media; a deck's audience, groups and parts; categories on offer;
    # deeds, and when a character went out.
    2: {"state": _state, "memory": _order_is_not_noted},
}

FILES: dict[int, FileStep] = {}
