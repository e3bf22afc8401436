"""A trial game by bots, which says how nearly it was lost and how lucky it was."""

from typing import NamedTuple

from skullery.engine import Event, Reader, Setup
from skullery.games.dungeon.content.model import Quest
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.reading import read_quest
from skullery.games.dungeon.events import Rolled, TurnBegan, Walked
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.state import Crawl, Options
from skullery.tools.common import simulator
from skullery.tools.dungeon.building.from_seed import Design
from skullery.tools.dungeon.building.monster_budget import Stock
from skullery.tools.dungeon.drafts.model import document_of
from skullery.tools.dungeon.generator.luck import Lucks, LuckWatcher

_HARMLESS = frozenset((Rolled, TurnBegan, Walked))
_ACTIONS_AN_AREA = 150  # ample, so that a stalemate does not cost as much as all the other games


class Trial(NamedTuple):
    margin: float  # the least share of its life that the party ever had, with its potions; 0 for a loss
    lucks: Lucks  # for each of the party's life points


class Batch(NamedTuple):
    quest: Quest
    party: Setup[Options]
    seeds: list[str]


class TrialWatcher:
    def __init__(self, box: Box) -> None:
        self._items, self._luck = box.items, LuckWatcher(box)
        self._share = self._margin = 1.0

    def note(self, crawl: Crawl, events: list[Event]) -> None:
        if _HARMLESS.issuperset(map(type, events)):
            return
        self._luck.note(crawl, events, max(0, 1 - self._share))
        life = whole = 0
        for hero in crawl.heroes:
            whole += hero.sheet.life
            life += hero.life and hero.life + sum([self._items[name].heal for name in hero.gear])
        self._share = life / whole
        self._margin = min(self._margin, self._share)

    def trial(self, crawl: Crawl) -> Trial:
        """A game that never ends is lost."""
        whole = sum(hero.sheet.life for hero in crawl.heroes)
        lucks = {name: luck / whole for name, luck in self._luck.lucks.items()}
        return Trial(self._margin if crawl.stage == "won" else 0, lucks)


def play_batch(batch: Batch) -> list[Trial]:
    game, trials = Dungeon(batch.quest), []
    most_actions = min(_ACTIONS_AN_AREA * (len(batch.quest.areas) + 10), simulator.MOST_ACTIONS)
    for seed in batch.seeds:
        watcher = TrialWatcher(batch.quest.box)
        played = simulator.play(game, batch.party, seed, watcher.note, most_actions=most_actions)
        trials.append(watcher.trial(played.state))
    return trials


def trial_quest(design: Design, stock: Stock, box: Box) -> Quest:
    """Read as a built-in quest is, without the proof, on which these monsters have no bearing."""
    quest = read_quest(document_of(design.draft(stock)), box, Reader(is_built_in=True))
    assert quest is not None
    return quest
