"""How older saves and adventure files reach today's shapes. See docs/architecture.md."""

import re
from typing import Any

from skullery.engine.upgrades import FileStep, GameStep


def _facts_from_names(state: Any) -> Any:
    """Format 1 kept a monster's number only in its name, and marked a hint only by its speaker."""
    for creature in state.get("creatures", []):
        if number := re.search(r" ([0-9]{1,2})$", creature["name"]):
            creature["number"] = int(number[1])
    for passage in state.get("told", []):
        if re.fullmatch(r"Hint [0-9]+|The solution", passage.get("by") or ""):
            passage["on_card"] = True
    state.pop("inspired", None)  # it allowed one idea a scene
    return state


SAVES: dict[int, GameStep] = {
    # Also Hero.spared, Hero.pet_offer and Tale.deeds, which have defaults, and the action keep_pet.
    # So have the new fields of Creature and Fight, Tale.fought and Tale.tactics.
    # Also Tale.board and Tale.ending, the puzzle's actions, and the events puzzled and chose.
    # The event staged, and an adventure's language.
    # Tale.own_ideas, Passage.idea, the actions rethink and take_up, and the event imagined.
    # The names in the events entered and staged are messages, and some actions have a language.
    2: {"state": _facts_from_names}
}
FILES: dict[int, FileStep] = {}
