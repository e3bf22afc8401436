"""Turns an adventure file's data into an adventure, and reports every mistake in it."""

from typing import Any

from skullery.engine.reading import Reader
from skullery.games.story.adventure import proofing, soundness, tiling
from skullery.games.story.adventure.fields import read_fields
from skullery.games.story.adventure.findings import MOST_MISTAKES, Findings, TooManyMistakes
from skullery.games.story.adventure.model import Adventure
from skullery.games.story.pieces import Box

MOST_OF_EACH = 200  # scenes, tiles and cards

# The story takes the same turns whatever is in these fields.
_DRESSING = {"title", "tile", "aloud", "secret", "say", "by", "label", "give", "take", "heal", "hurt"}


def read_adventure(document: dict[str, Any], box: Box, reader: Reader) -> Adventure | None:
    """None if a mistake would crash or hang play. A mere oddity, such as a stray prop, is only reported."""
    findings = Findings(reader)
    try:
        adventure = read_fields(document, box, findings)
        if fits(adventure, findings):
            proofing.check(adventure, findings)
            tiling.check(adventure.tiles, findings)
            if has_whole_plot(adventure, findings):
                soundness.check(adventure, findings)
    except TooManyMistakes:
        reader.report((), f"The check gave up after {MOST_MISTAKES} mistakes. Mend these, and check again.")
        return None
    return adventure if findings.is_playable else None


def fits(adventure: Adventure, findings: Findings) -> bool:
    counts = {
        ("acts", "scenes"): sum(len(act.scenes) for act in adventure.acts),
        ("tiles", "tiles"): len(adventure.tiles),
        ("monsters", "cards"): len(adventure.monsters),
    }
    for (key, what), count in counts.items():
        if count > MOST_OF_EACH:
            findings.spoil((key,), f"An adventure has at most {MOST_OF_EACH} {what}, and this has {count}.")
    return max(counts.values()) <= MOST_OF_EACH


def has_whole_plot(adventure: Adventure, findings: Findings) -> bool:
    """With a piece of the plot missing, a dead end may not be a real one."""
    ids = [scene.id for scene in adventure.scenes()]
    has_holes = any(
        gap[0] == "acts" and "xp" not in gap and gap[-1] not in _DRESSING for gap in findings.gaps
    )
    has_scenes = bool(ids) and all(act.scenes for act in adventure.acts)
    return has_scenes and not has_holes and len(set(ids)) == len(ids)
