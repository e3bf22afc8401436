"""A trial game by bots, which says how nearly it was lost and how kind the dice were."""

from functools import cache
from math import comb
from typing import NamedTuple

from skullery.engine import Event, Reader, Setup
from skullery.games.dungeon.content.model import Quest
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.reading import read_quest
from skullery.games.dungeon.events import Fought
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.rules.odds import FACES, HERO_SHIELD, MONSTER_SHIELD, SKULL
from skullery.games.dungeon.state import Crawl, Face, Options
from skullery.tools.common import simulator
from skullery.tools.dungeon.building.from_seed import Design
from skullery.tools.dungeon.building.monster_budget import Stock
from skullery.tools.dungeon.drafts.model import document_of

# What a point of damage to a monster is worth, beside one that a hero is spared.
_WORTH_OF_A_WOUND = {"basic": 0.9, "advanced": 0.5}


class Trial(NamedTuple):
    margin: float  # the least share of its life that the party ever had, with its potions; 0 for a loss
    luck: float  # in life points; 0 on average, however hard the quest is
    variance: float  # of the luck, with the dice that were rolled


class Batch(NamedTuple):
    quest: Quest
    party: Setup[Options]
    seeds: list[str]


@cache
def _usual_count(face: Face, dice: int, most: int) -> tuple[float, float]:
    """The mean and variance of how many dice show the face, if no more than `most` count."""
    odds = FACES.count(face) / len(FACES)
    counts = [(min(n, most), comb(dice, n) * odds**n * (1 - odds) ** (dice - n)) for n in range(dice + 1)]
    mean = sum(count * chance for count, chance in counts)
    return mean, sum((count - mean) ** 2 * chance for count, chance in counts)


class TrialWatcher:
    def __init__(self, box: Box) -> None:
        self._box, self._margin, self._luck, self._variance = box, 1.0, 0.0, 0.0

    def note(self, crawl: Crawl, events: list[Event]) -> None:
        if not events:
            return
        for event in events:
            if type(event) is Fought:
                self._note_dice(crawl, event)
        items, heroes = self._box.items, crawl.heroes
        life = sum(hero.life + sum(items[it].heal for it in hero.gear) for hero in heroes if hero.life)
        self._margin = min(self._margin, life / sum(hero.sheet.life for hero in heroes))

    def _note_dice(self, crawl: Crawl, fight: Fought) -> None:
        heroes = range(len(crawl.heroes))
        if fight.defender in heroes:
            worth, shield = -1.0, HERO_SHIELD
        elif fight.attacker in heroes:
            worth, shield = _WORTH_OF_A_WOUND[crawl.options.rules], MONSTER_SHIELD
        else:
            return
        skulls, skulls_variance = _usual_count(SKULL, len(fight.attack), len(fight.attack))
        blocked, blocked_variance = _usual_count(shield, len(fight.defence), fight.skulls)
        self._luck += worth * (fight.skulls - skulls - fight.blocked + blocked)
        self._variance += worth**2 * (skulls_variance + blocked_variance)

    def trial(self, crawl: Crawl) -> Trial:
        """A game that never ends is lost."""
        return Trial(self._margin if crawl.stage == "won" else 0, self._luck, self._variance)


def play_batch(batch: Batch) -> list[Trial]:
    game, trials = Dungeon(batch.quest), []
    for seed in batch.seeds:
        watcher = TrialWatcher(batch.quest.box)
        trials.append(watcher.trial(simulator.play(game, batch.party, seed, watcher.note).state))
    return trials


def standard_luck(trials: list[Trial]) -> list[float]:
    """In standard deviations. They share one, since a game's own depends on its luck."""
    deviation = (sum(trial.variance for trial in trials) / len(trials)) ** 0.5
    return [trial.luck / (deviation or 1) for trial in trials]


def trial_quest(design: Design, stock: Stock, box: Box) -> Quest:
    """Read as a built-in quest is, without the proof, on which these monsters have no bearing."""
    quest = read_quest(document_of(design.draft(stock)), box, Reader(is_built_in=True))
    assert quest is not None
    return quest
