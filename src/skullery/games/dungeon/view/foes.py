"""What screens need to know of the monsters under the advanced rules, besides their intents."""

from msgspec import Struct

from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.powers import Status
from skullery.games.dungeon.rules import gm_tools
from skullery.games.dungeon.rules.intents import phases, planning
from skullery.games.dungeon.state import Crawl, FigureId


class Controls(Struct):
    """What a person who is game master may give each figure."""

    moves: dict[FigureId, list[str]]
    statuses: dict[FigureId, tuple[Status, ...]]


class Foes(Struct):
    phase_marks: dict[FigureId, list[int]]  # for each boss in the fight, the life at which each phase begins
    controls: Controls | None


def foes_of(crawl: Crawl, box: Box, is_gm: bool) -> Foes | None:
    if not (crawl.is_advanced and crawl.monsters):
        return None
    marks = {each.id: lives for each in crawl.monsters if each.phase and (lives := phases.marks(box, each))}
    if not (is_gm and crawl.is_any_awake()):
        return Foes(marks, None)
    moves = {each.id: planning.choices_of(box, each) for each in crawl.monsters if each.intent}
    statuses = {hero.id: gm_tools.FOR_HEROES for hero in crawl.standing()}
    statuses.update((each.id, gm_tools.FOR_MONSTERS) for each in crawl.monsters)
    return Foes(marks, Controls(moves, statuses))
