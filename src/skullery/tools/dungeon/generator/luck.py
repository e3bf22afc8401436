"""How kind the dice and cards were in a game. Each kind of luck is 0 on average, however hard the quest is.

That holds because a roll is compared with its own mean, and weighted only by what was known before it.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import comb

from skullery.engine import Event
from skullery.games.dungeon.content.pieces import Box, Card
from skullery.games.dungeon.events import Affected, Drew, Fought, LifeChanged
from skullery.games.dungeon.rules.odds import FACES, HERO_SHIELD, MONSTER_SHIELD, SKULL
from skullery.games.dungeon.state import Crawl, Face, FigureId, Hero, Monster

Lucks = dict[str, float]


def _counts(face: Face, dice: int) -> list[tuple[int, float]]:
    odds = FACES.count(face) / len(FACES)
    return [(n, comb(dice, n) * odds**n * (1 - odds) ** (dice - n)) for n in range(dice + 1)]


@cache
def _after_skulls(skulls: int, defence: int, shield: Face, life: int) -> tuple[float, float]:
    """The life that the defender loses on average, and the chance that it is all."""
    losses = [(min(life, max(0, skulls - blocks)), odds) for blocks, odds in _counts(shield, defence)]
    return sum(lost * odds for lost, odds in losses), sum(odds for lost, odds in losses if lost == life)


@cache
def _before_skulls(attack: int, defence: int, shield: Face, life: int) -> tuple[float, float]:
    means = [(_after_skulls(skulls, defence, shield, life), odds) for skulls, odds in _counts(SKULL, attack)]
    return sum(lost * odds for (lost, _), odds in means), sum(down * odds for (_, down), odds in means)


def surprise(fight: Fought, usual_defence: int, shield: Face, life: int) -> tuple[float, float]:
    """The wounds and the finishing blow, above their means. A miss hides the true defence."""
    hoped = _before_skulls(len(fight.attack), usual_defence, shield, life)
    rolled = _after_skulls(fight.skulls, usual_defence, shield, life)
    due = _after_skulls(fight.skulls, len(fight.defence), shield, life)
    return (
        rolled[0] - hoped[0] + min(life, fight.damage) - due[0],
        rolled[1] - hoped[1] + (fight.damage >= life) - due[1],
    )


class LuckWatcher:
    def __init__(self, box: Box) -> None:
        self._box = box
        self.lucks: Lucks = defaultdict(float)
        self._nimble: dict[FigureId, bool] = {}
        # As they were before the action.
        self._life: dict[FigureId, int] = {}
        self._monsters: dict[FigureId, Monster] = {}
        self._awake = 0

    def note(self, crawl: Crawl, events: list[Event], weariness: float) -> None:
        """`weariness` is the share of its life that the party had lost before these events."""
        for event in events:
            if type(event) is Fought:
                if not self._nimble.get(event.defender):  # or only the misses would be seen
                    self._note_dice(crawl, event, weariness)
                self._life[event.defender] = event.life
            elif type(event) is LifeChanged:
                self._life[event.figure] = event.life
            elif type(event) is Affected:
                self._nimble[event.figure] = "nimble" in event.statuses
            elif type(event) is Drew:
                self._note_card(crawl)
        self._monsters = {monster.id: monster for monster in crawl.monsters}
        figures: list[Hero | Monster] = [*crawl.heroes, *crawl.monsters]
        self._life = {each.id: each.life for each in figures}
        self._awake = [monster.awake for monster in crawl.monsters].count(True)

    def _note_dice(self, crawl: Crawl, fight: Fought, weariness: float) -> None:  # not a message
        heroes, lucks, life = crawl.heroes, self.lucks, max(1, self._life.get(fight.defender, 1))
        if fight.defender < len(heroes):
            wounds, falls = surprise(fight, heroes[fight.defender].sheet.defence, HERO_SHIELD, life)
            lucks["spared"] -= wounds
            lucks["spared when weary"] -= wounds * weariness
            lucks["not felled"] -= falls
        elif fight.attacker < len(heroes) and (monster := self._monsters.get(fight.defender)):
            kind = self._box.monsters[monster.kind]
            wounds, kills = surprise(
                fight, kind.far_defence if fight.far else kind.defence, MONSTER_SHIELD, life
            )
            lucks["wounds in a crowd"] += wounds * self._awake / len(heroes)
            lucks["wounds to a boss"] += wounds * (kind.life_per_hero > 0)
            lucks["dice slain"] += kills * max(kind.attack, kind.far_attack)

    def _note_card(self, crawl: Crawl) -> None:  # not a message
        cards, items, (*earlier, drawn) = self._box.cards, self._box.items, crawl.drawn
        left = [card for place, card in enumerate(cards) if place not in earlier]
        worths: dict[str, Callable[[Card], float]] = {
            "harmless cards": lambda card: -card.damage,
            "healing cards": lambda card: card.heal + (items[card.item].heal if card.item else 0),
            "no roamers": lambda card: -card.roamer,
        }
        for name, worth in worths.items():
            self.lucks[name] += worth(cards[drawn]) - sum(map(worth, left)) / len(left)
