"""A quick estimate of a deed's worth, in ordinary monsters slain. It guides bots and orders offers."""

from functools import lru_cache

from skullery.games.dungeon.content.pieces import MOST_HEROES, Box
from skullery.games.dungeon.content.powers import Power, Status
from skullery.games.dungeon.content.squares import Square, apart
from skullery.games.dungeon.content.tactics import Trick
from skullery.games.dungeon.rules.intents import danger
from skullery.games.dungeon.rules.lazy import lazy
from skullery.games.dungeon.rules.odds import MONSTER_SHIELD, chance_of_damage
from skullery.games.dungeon.rules.powers import floor, statuses
from skullery.games.dungeon.rules.powers.aiming import Scene, Shot
from skullery.games.dungeon.rules.powers.forecast import Hit
from skullery.games.dungeon.state import FigureId, Hero, Intent, Monster

LIFE = 0.25  # a healthy hero's life point
_ORDINARY_ATTACK = 3  # dice
_URGENCY: dict[Trick | None, float] = {"summon": 2.0, "regenerate": 0.5, "drain": 0.5}
_CAUGHT = 0.3
_A_BIG_MOVE = 0.6
WOUNDS_A_DIE = 0.3  # that a monster's die costs a hero, after defence
_PRICE, _PRICE_ONCE = 0.03, 0.08  # of not having the power for a while
_STEP = 0.003


@lru_cache(maxsize=4096)
def harm(attack: int, defence: int, life: int, sure: int = 0) -> float:
    """A kill counts 1. A wound counts for less than its share, since the monster still strikes back."""
    odds = [
        1 if lost <= sure else chance_of_damage(attack, defence, MONSTER_SHIELD, lost - sure)
        for lost in range(1, life + 1)
    ]
    return 0.3 * odds[-1] + 0.7 * sum(odds) / life


def threat(box: Box, monster: Monster) -> float:
    kind = box.monsters[monster.kind]
    worth = max(1, kind.attack, kind.far_attack) / _ORDINARY_ATTACK + 0.5 * monster.goal + 3 * monster.seeking
    worth += _URGENCY.get(kind.trick, 0)
    return worth / 2 if monster.called else worth  # another takes its place


def of_blow(box: Box, monster: Monster, dice: int, defence: int, sure: int = 0) -> float:
    """The harm, and the chance that it stops what the monster means to do."""
    life = statuses.toughness(monster)
    worth = threat(box, monster) * harm(dice, defence, life, sure)
    if intent := monster.intent:
        needed = min(life, intent.to_stop or life) - sure
        stopped = chance_of_damage(dice, defence, MONSTER_SHIELD, needed) if needed > 0 else 1
        coming = sum(count for figure, count in intent.hits.items() if figure < MOST_HEROES)
        worth += stopped * (_A_BIG_MOVE if intent.to_stop else LIFE * WOUNDS_A_DIE * coming)
    return worth


def life_of(hero: Hero) -> float:
    """The last few points are the dearest."""
    return LIFE * (0.6 + 2.5 / max(1, hero.life))


class Judge:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.box, self.me = scene, scene.box, scene.hero

    @lazy
    def _blows(self) -> dict[FigureId, list[tuple[Hero, float]]]:
        """By monster: whom it is about to hit, and for about how much."""
        standing, blows = self.scene.crawl.standing(), {}
        for monster in self.scene.crawl.monsters:
            if intent := monster.intent:
                blows[monster.id] = [
                    (hero, WOUNDS_A_DIE * intent.hits[hero.id] * self._will_land(intent, hero))
                    for hero in standing
                    if hero.id in intent.hits
                ]
        return blows

    def _will_land(self, intent: Intent, hero: Hero) -> float:
        """A hero whose turn is still to come will probably step off a square."""
        return (
            1 if intent.target == hero.id or hero.id not in (self.me.id, *self.scene.crawl.due) else _CAUGHT
        )

    @lazy
    def _falling(self) -> dict[Square, int]:
        return danger.squares(self.scene.crawl.monsters)

    def _turn_of(self, monster: Monster) -> float:
        """What it is worth to stop the monster's next turn."""
        intent = monster.intent
        other = 0.05 + (0.15 * len(intent.friends) + 0.05 * bool(intent.squares) if intent else 0)
        return other + sum(life_of(hero) * lost for hero, lost in self._blows.get(monster.id, ()))

    def _coming_at(self, hero: Hero) -> list[float]:
        return [lost for blows in self._blows.values() for victim, lost in blows if victim is hero]

    def of(self, power: Power, shot: Shot, hits: list[tuple[Hero | Monster, Hit]], steps: int) -> float:
        worth = -_STEP * steps - (_PRICE if power.rest else _PRICE_ONCE)
        for figure, hit in hits:
            if isinstance(figure, Hero):
                worth -= 1.5 * hit.sure * life_of(figure)
                continue
            worth += of_blow(self.box, figure, hit.dice, hit.defence, hit.sure)
            if hit.slain < 1 and any(figure is foe for foe in shot.foes):
                worth += (1 - hit.slain) * self._hindrance(power, figure, hit)
        for friend in shot.friends:
            worth += self._help(power, friend, len(shot.foes))
        if power.lays == "snare":
            worth += self._ambush(shot)
        if isinstance(shot.swapped, Hero):
            coming = sum(self._coming_at(shot.swapped)) - sum(self._coming_at(self.me))
            worth += coming * (life_of(shot.swapped) - life_of(self.me))
        return worth

    def _hindrance(self, power: Power, monster: Monster, hit: Hit) -> float:
        worth = 0.03 * bool(power.lays)
        if hit.path:
            worth += self._shift(monster, hit.path[-1])
        for status, amount in power.inflicts.items():
            if (status := statuses.as_taken(self.box, monster, status)) not in monster.statuses:
                worth += self._status(status, amount, monster)
        return worth + self._turn_of(monster) / 4 * (power.lays == "oil")

    def _shift(self, monster: Monster, square: Square) -> float:
        """A moved monster may miss with its own blow, or be under another's."""
        intent, life = monster.intent, statuses.toughness(monster)
        own = max(1, intent.dice) if intent and square in intent.squares else 0
        falling = self._falling.get(square, 0) - own
        spoilt = 0.6 if intent and intent.squares else 0.1
        return spoilt * self._turn_of(monster) + 0.7 * threat(self.box, monster) * harm(falling, 2, life)

    def _status(self, status: Status, amount: int, monster: Monster) -> float:
        turn, kind = self._turn_of(monster), self.box.monsters[monster.kind]
        wound = threat(self.box, monster) / monster.life
        # What one more die for each friend will do, before the monster is dead.
        opening = 0.35 * wound * min(len(self.scene.others) + 0.5, monster.life / 2)
        match status:
            case "stunned":
                return turn * (1 + 0.6 * (amount - 1)) + opening / 2
            case "dizzy":
                return turn * min(0.7, 2.5 / max(1, kind.attack, kind.far_attack))
            case "snared":
                is_beside = any(apart(hero.square, monster.square) == 1 for hero in self.scene.others)
                return opening / 2 + turn * (0 if kind.far_attack else 0.3 if is_beside else 0.8)
            case "marked":
                return opening * amount
            case "poisoned":
                return 0.55 * wound * min(amount, monster.life)
            case "taunted":
                spared = self._blows.get(monster.id, ())
                return sum(lost * (life_of(hero) - life_of(self.me)) for hero, lost in spared)
        return 0

    def _help(self, power: Power, hero: Hero, foes: int) -> float:
        if hero.status == "fallen":
            return 2.0
        coming, life, has = self._coming_at(hero), life_of(hero), hero.statuses
        if "taunted" in power.inflicts:
            coming = [WOUNDS_A_DIE * _ORDINARY_ATTACK] * foes
        worth = life * min(power.heal, hero.sheet.life - hero.life) + 0.2 * power.refreshes * len(
            hero.resting
        )
        lasts = sum(monster.life for monster in self.scene.crawl.monsters if monster.awake) > 2
        for status, amount in power.grants.items():
            if status == "shield":
                worth += 0.8 * life * min(amount, max(0, sum(coming) + 0.4 * lasts - has.get(status, 0)))
            elif status in has:
                continue
            elif status == "nimble":
                worth += life * (sum(coming[:amount]) + 0.2 * lasts)
            elif status == "bold":
                worth += 0.08 * amount * lasts
            elif status == "prickly":
                worth += 0.2 * len(coming)
        return worth

    def _ambush(self, shot: Shot) -> float:
        """Snares catch the monsters that are about to walk up to whoever is in the middle."""
        worth = 0.0
        for monster in self.scene.crawl.monsters:
            walks_up = not self.box.monsters[monster.kind].far_attack and monster.square not in shot.squares
            if walks_up and any(hero.square in shot.squares for hero, _ in self._blows.get(monster.id, ())):
                worth += (
                    0.7 * threat(self.box, monster) * harm(0, 0, statuses.toughness(monster), floor.SNAP)
                    + 0.05
                )
        return worth
