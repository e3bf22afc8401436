"""For the simulator, under the advanced rules: what turns offer, what heroes do, and how long they lie."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from skullery.engine import Event
from skullery.engine.measures import Measure, Ratio, Total
from skullery.games.dungeon import actions
from skullery.games.dungeon.content.index import QuestIndex
from skullery.games.dungeon.events import GotUp, Left, PowerUsed
from skullery.games.dungeon.rules import moving
from skullery.games.dungeon.state import Crawl, FigureId, Turn
from skullery.games.dungeon.view import deeds, errands
from skullery.games.dungeon.view.aims import aims_of

MOST_ROUNDS_OUT = 3
_DEEDS = (
    *(actions.Attack, actions.Hurl, actions.Mend, actions.Use),
    *(actions.HelpUp, actions.Cheer, actions.Jeer),
)


def _on_offer(crawl: Crawl, quest_index: QuestIndex, turn: Turn) -> Iterator[object]:
    """What the hero could do, the quickest to work out first. It may repeat itself."""
    hero, board, box = crawl.heroes[turn.hero], quest_index.board(crawl), quest_index.quest.box
    yield from (type(each.action) for each in deeds.at_hand(crawl, board.ground, box, hero, turn))
    reach = moving.reach_of(crawl, board.ground, turn)
    for power in hero.powers:
        if any(
            aim.worth > 0 for aim in aims_of(crawl, board.ground, box, replace(hero, powers=[power]), reach)
        ):
            yield actions.UsePower, power
    yield from (type(each.action.then) for each in errands.in_reach(crawl, board, box, hero, turn))


def has_a_choice(crawl: Crawl, quest_index: QuestIndex, turn: Turn) -> bool:
    """All targets of an attack count as one action. A walk, or a power that does no good, counts as none."""
    found = set()
    for each in _on_offer(crawl, quest_index, turn):
        if isinstance(each, tuple) or each in _DEEDS:
            found.add(each)
        if len(found) > 1:
            return True
    return False


class Decisions:
    def __init__(self, quest_index: QuestIndex) -> None:
        self._index = quest_index
        self._turns = self._choices = self._last_turn = 0
        self._unspent: Turn | None = None
        self._actions, self._uses = Counter[FigureId](), Counter[str]()
        self._fell_in: dict[FigureId, int] = {}
        self._rounds_out: list[int] = []

    def note(self, crawl: Crawl, events: list[Event]) -> None:
        for event in events:
            if type(event) is PowerUsed:
                self._uses[event.power] += 1
            elif type(event) is Left and event.how == "fallen":
                self._fell_in[event.figure] = crawl.round
            elif type(event) is GotUp and event.hero in self._fell_in:
                self._rounds_out.append(crawl.round - self._fell_in.pop(event.hero))
        if self._unspent and self._unspent.stage == "fought":
            self._actions[self._unspent.hero] += 1
            self._unspent = None
        turn = crawl.turn
        if crawl.stage != "heroes" or turn is None or not crawl.is_any_awake():
            self._unspent = None
        elif turn.number != self._last_turn:
            self._last_turn, self._unspent = turn.number, turn
            self._turns += 1
            self._choices += has_a_choice(crawl, self._index, turn)

    def measures(self, crawl: Crawl) -> dict[str, Measure]:
        out = [*self._rounds_out, *(crawl.round - since for since in self._fell_in.values())]
        measures: dict[str, Measure] = {
            "choice_share": Ratio(self._choices, self._turns),
            "mean_falls": len(out),
            "long_fall_share": Ratio(sum(rounds > MOST_ROUNDS_OUT for rounds in out), len(out)),
        }
        for hero in crawl.heroes:
            for power in hero.powers:
                measures[f"powers.{power}.uses"] = Total(self._uses[power])
                measures[f"powers.{power}.share"] = Ratio(self._uses[power], self._actions[hero.id])
        return measures
