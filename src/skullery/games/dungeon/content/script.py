"""A quest's triggers, as one size of party meets them. The rules and the checker both read them from here."""

from collections.abc import Collection
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from skullery.games.dungeon.content.model import Helper, Lurker, Plate, Quest, Trigger

# A deed happens at a moment. A state comes to be true, and "flags" is the state of a trigger with no "when".
Deed: TypeAlias = Literal["use", "step", "enter"]
Cause: TypeAlias = Literal[
    Deed, "hold", "release", "see", "gather", "slain", "hurt", "found", "rounds", "flags"
]

DEEDS = get_args(Deed)
CAUSES = tuple(cause for cause in get_args(Cause) if cause != "flags")
MOST_WAVES = 50  # of triggers that set each other off


class Cue(Struct, frozen=True):
    number: int
    trigger: Trigger
    cause: Cause
    tag: str
    by: str | None
    rounds: int
    countdown: str | None
    ends_in: Literal["victory", "defeat"] | None

    def is_allowed(self, flags: set[str]) -> bool:
        return flags.issuperset(self.trigger.if_) and flags.isdisjoint(self.trigger.unless)


def _ends_in(trigger: Trigger) -> Literal["victory", "defeat"] | None:
    if any(effect.win is not None for effect in trigger.do):
        return "victory"
    return "defeat" if any(effect.lose is not None for effect in trigger.do) else None


def cue_of(number: int, trigger: Trigger) -> Cue:
    if (when := trigger.when) is None:
        return Cue(number, trigger, "flags", "", None, 0, None, _ends_in(trigger))
    cause = next(cause for cause in CAUSES if getattr(when, cause) is not None)
    tag = "" if when.rounds else getattr(when, cause)
    return Cue(number, trigger, cause, tag, when.by, when.rounds or 0, when.countdown, _ends_in(trigger))


class Script:
    def __init__(self, quest: Quest, heroes: int) -> None:
        self.cues = [
            cue_of(number, each)
            for number, each in enumerate(quest.triggers)
            if each.party <= heroes <= each.up_to
        ]
        self.lurkers = [each for each in quest.lurkers if each.party <= heroes]
        self.helpers = [each for each in quest.helpers if each.party <= heroes <= each.up_to]
        self.plates = [each for each in quest.plates if each.party <= heroes]
        self.figure_at: dict[int, Lurker | Helper] = {each.square: each for each in self.lurkers}
        self.figure_at |= {each.square: each for each in self.helpers}
        self.cleared = {effect.clear for cue in self.cues for effect in cue.trigger.effects()}
        self._figures: dict[str | None, list[Lurker | Helper]] = {}
        for figure in self.figure_at.values():
            self._figures.setdefault(figure.tag, []).append(figure)
        # The rules and the views ask for these after every action.
        self.clocks = [cue for cue in self.cues if cue.rounds]
        self.arrivals = [cue for cue in self.cues if cue.cause in ("enter", "gather") and not cue.by]
        self.seekers = [each for each in self.lurkers if each.seeks]
        self._lures = [cue for cue in self.cues if cue.by and cue.cause in ("step", "hold")]
        self._plates: dict[str, list[Plate]] = {}
        for plate in self.plates:
            self._plates.setdefault(plate.tag, []).append(plate)
        self.cues_of_plates = {
            tag: [cue for cue in self.cues if cue.tag == tag and cue.cause in ("step", "hold", "release")]
            for tag in self._plates
        }

    def figures(self, tag: str) -> list[Lurker | Helper]:
        return self._figures.get(tag, [])

    def plates_of(self, tag: str) -> list[Plate]:
        return self._plates.get(tag, [])

    def lures(self, fired: Collection[int], flags: Collection[str]) -> list[Cue]:
        """The triggers that still wait for a monster or ally on a plate."""
        return [cue for cue in self._lures if cue.number not in fired and not self.is_over(cue, fired, flags)]

    def is_over(self, cue: Cue, fired: Collection[int], flags: Collection[str]) -> bool:
        """Whether it can never fire again."""
        if cue.number in fired and not cue.trigger.repeat:
            return True
        unless = cue.trigger.unless
        return bool(unless) and any(flag in flags and flag not in self.cleared for flag in unless)
