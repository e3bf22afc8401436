"""The part of a quest that bears on its goal. Leaving the rest out is what keeps the proof quick."""

from typing import NamedTuple

from skullery.games.dungeon.content.model import Effect, Helper, Lurker, Plate, Quest, Reply, Treasure
from skullery.games.dungeon.content.script import Cue, Script

SPARE_HEROES = 2  # beyond one for each plate. Any more keep with these.


class Part(NamedTuple):
    """Parties of different sizes with the same part are proved once."""

    heroes: int
    cues: tuple[Cue, ...]
    flags: frozenset[str]
    figures: tuple[Lurker | Helper, ...]
    plates: tuple[Plate, ...]


def flags_in(treasure: Treasure | None) -> set[str]:
    return {name for name in (treasure.key, treasure.prize, treasure.find) if name} if treasure else set()


def part_for(quest: Quest, heroes: int) -> Part:
    script = Script(quest, heroes)
    flags = {door.key for door in quest.doors if door.key}
    flags |= {each.prize for each in quest.treasures() if each.prize} | {each.name for each in quest.captives}
    tags: set[str | None] = set()
    cues: list[Cue] = []

    def counts(figure: Lurker | Helper) -> bool:
        if figure.tag and figure.tag in tags:
            return True
        return isinstance(figure, Lurker) and (
            (figure.goal and quest.goal.kind == "slay") or not flags.isdisjoint(flags_in(figure.treasure))
        )

    def matters(effect: Effect) -> bool:
        if effect.win is not None or effect.lose is not None or effect.open or effect.shut:
            return True
        moved = effect.arrive or effect.leave or effect.weaken
        touched = flags_in(effect.give) | {effect.set or effect.clear or ""}
        return any(map(counts, script.figures(moved))) if moved else not flags.isdisjoint(touched)

    def needs(replies: tuple[Reply, ...]) -> list[str]:
        """The finds that answers need, leaving out an answer that does the same as a free one."""
        free = [list(filter(matters, each.do)) for each in replies if not (each.needs or each.gold)]
        return [each.needs for each in replies if each.needs and list(filter(matters, each.do)) not in free]

    size = None
    while size != (size := (len(flags), len(tags), len(cues))):
        cues = [cue for cue in script.cues if any(map(matters, cue.trigger.effects()))]
        for cue in cues:
            replies = cue.trigger.parley.choices if cue.trigger.parley else ()
            flags.update(cue.trigger.if_, cue.trigger.unless, needs(replies))
            flags.update([cue.tag] * (cue.cause == "found"))
            tags.update([cue.by], [cue.tag] * (cue.cause in ("slain", "hurt")))
    trodden = {cue.tag for cue in cues if cue.cause in ("step", "hold", "release")}
    held = {cue.tag for cue in cues if cue.cause in ("hold", "release") and not cue.by}
    plates = tuple(plate for plate in script.plates if plate.tag in trodden)
    return Part(
        min(heroes, SPARE_HEROES + sum(plate.tag in held for plate in plates)),
        tuple(cues),
        frozenset(flags),
        tuple(filter(counts, script.figure_at.values())),
        plates,
    )
