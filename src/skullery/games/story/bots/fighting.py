"""A bot's turn in a fight. Each action is worth the share of a monster that it is expected to remove."""

from math import dist

from skullery.engine import Action, Chance
from skullery.engine.dice import parse_dice
from skullery.games.story import actions
from skullery.games.story.content.approaches import SIGNS
from skullery.games.story.content.pieces import Ability, Approach, Magic
from skullery.games.story.idea_reader.shapes import Meaning
from skullery.games.story.rules.fighting.signatures import MOST_STOMPED
from skullery.games.story.rules.heroes.folio import averaged, chance_to_hit, chance_to_pass
from skullery.games.story.rules.plot.ideas.subjects import figure_key
from skullery.games.story.state import Creature, FigureId
from skullery.games.story.view.shapes import HeroView, TaleView

_A_FRIEND_WOKEN = 1.2
_A_FRIEND_SPARED = 0.25
_A_BOSS = 1  # monsters, as well as itself and its helpers
_A_TURN_LOST = 0.15
_A_BONUS = 0.12
_BADLY_HURT = 0.4
_WHIM = 30  # per cent either way, so that a party does not all do the same


def mean(dice: str) -> float:
    parsed = parse_dice(dice)
    return parsed.count * (parsed.sides + 1) / 2 + parsed.bonus


def magic_of(view: TaleView, hero: HeroView, action: Action) -> Magic | None:
    box, slots = view.brief.box, hero.folio.slots
    match action:
        case actions.Cast(_, spell):
            return box.spells[spell].magic
        case actions.UsePotion(_, slot):
            potion = box.loot[slots[slot].carries or slots[slot].token]
            return None if potion.cursed else potion.magic
        case actions.CommandPet():
            return box.loot[slots["pet"].token].magic
    return None


def best(view: TaleView, hero: HeroView, offered: list[Action], chance: Chance) -> Action:
    scorer = _ActionScorer(view, hero, offered)
    # One whim for each kind of action, or a kind with many variants would win by having more throws.
    kinds = dict.fromkeys(map(type, offered))
    whims = {kind: 100 - _WHIM + chance.below("whim", 2 * _WHIM) for kind in kinds}
    return max(
        chance.shuffled("ties", offered), key=lambda action: scorer.worth(action) * whims[type(action)]
    )


class _ActionScorer:
    def __init__(self, view: TaleView, hero: HeroView, offered: list[Action]) -> None:
        self.view, self.hero, self.offered = view, hero, offered
        self.foes = {each.id: each for each in view.creatures if not each.is_ally}
        self.friends = {each.id: each for each in view.heroes if each.status == "playing"}

    def _share_removed(self, foe: Creature, bubbles: float) -> float:
        """The rest give up once the boss has gone, so it is worth nearly all of them."""
        is_boss = self.view.cards[foe.card].label == "boss"
        return min(1, bubbles / foe.hp) * (_A_BOSS + len(self.foes) if is_boss else 1)

    def _blow_worth(self, foe: Creature, dice: str) -> float:
        return self._share_removed(foe, max(0.3, mean(dice) - self.view.cards[foe.card].arm))

    def _attack_worth(self, foe: Creature) -> float:
        sheet = self.hero.sheet
        return chance_to_hit(0 if foe.off_guard else sheet.to_hit.total) * self._blow_worth(foe, sheet.damage)

    def _foil_worth(self, foe: Creature, means: tuple[Approach, ...]) -> float:
        threats = self.view.fight.threats if self.view.fight else []
        return sum(
            _A_FRIEND_SPARED * (1 + len(each.aimed_at))
            for each in threats
            if each.boss == foe.id and set(means) & set(each.foiled_by)
        )

    def _words_worth(self, foe: Creature, check: tuple[Ability, ...], means: tuple[Approach, ...]) -> float:
        needed = averaged([self.hero.sheet.checks[each].total for each in check]) if check else 20
        gain = self._share_removed(foe, self.view.cards[foe.card].sway) + self._foil_worth(foe, means)
        return chance_to_pass(needed) * gain

    def _signature_worth(self, foe: Creature) -> float:
        move = self.hero.signature
        nearest = sorted(self.foes.values(), key=lambda each: dist(each.at, self.hero.at))
        foes = nearest[:MOST_STOMPED] if move.is_for_all else [foe]
        filled = sum(self._share_removed(each, move.bubbles) for each in foes)
        return filled + self._foil_worth(foe, (move.approach,)) + _A_BONUS / 2

    def worth(self, action: Action) -> float:
        hero, checks = self.hero, self.hero.sheet.checks
        match action:
            case actions.Attack(_, target) | actions.Charge(_, target):
                return self._attack_worth(self.foes[target])
            case actions.UseSignature(_, target):
                return self._signature_worth(self.foes[target])
            case actions.Sway(_, target, label):
                foe = self.foes[target]
                way = next(each for each in self.view.cards[foe.card].ways if each.label == label)
                # It is the party's gold, and there may be a better use for it.
                thrift = 1 if not way.pay else 0.4 if way.pay * 3 <= hero.sheet.purse else 0
                return thrift * self._words_worth(foe, way.check, way.approaches)
            case actions.Idea(meaning=Meaning(approach, about)):
                foe = next(each for each in self.foes.values() if figure_key(each.id) == about)
                return self._words_worth(foe, (SIGNS[approach].ability,), (approach,))
            case actions.Move(_, to):
                return self._move_worth(to)
            case actions.PickUp(_, number, False):
                token = next(each.held.token for each in self.view.ground if each.id == number)
                is_wanted = "main_hand" not in hero.folio.slots and self.view.brief.box.loot[token].damage
                return 0.5 if is_wanted else 0
            case actions.Cast(_, _, target) | actions.UsePotion(_, _, target) | actions.CommandPet(_, target):
                magic = magic_of(self.view, hero, action)
                odds = chance_to_pass(checks["WIS"].total) if isinstance(action, actions.Cast) else 1
                return odds * self._magic_worth(magic, target) if magic else 0
        return 0.001

    def _move_worth(self, to: tuple[float, float]) -> float:
        hero = self.hero
        if any(isinstance(each, actions.Attack | actions.Charge) for each in self.offered):
            return 0
        return max(
            self._attack_worth(foe) * (0.6 if dist(to, foe.at) <= hero.sheet.range else 0.4)
            for foe in self.foes.values()
        )

    def _magic_worth(self, magic: Magic, target: FigureId | None) -> float:
        foes = [foe for foe in self.foes.values() if magic.target == "foes" or foe.id == target]
        total = 0.0
        for foe in foes:
            total += self._blow_worth(foe, magic.damage) if magic.damage else 0
            total += self._share_removed(foe, magic.calm * self.view.cards[foe.card].sway)
            total += self._foil_worth(foe, ("magic",)) + _A_BONUS * bool(magic.bonus)
            total += _A_TURN_LOST * (magic.stun + 2 * bool(magic.lift)) * (not foe.stunned)
        if foes:
            return total
        wanted = self.friends.keys() if magic.target == "party" else [target or self.hero.id]
        for friend in (self.friends[each] for each in wanted if each in self.friends):
            hp, most = friend.sheet.hp, friend.sheet.max_hp.total
            if hp == 0:
                total += _A_FRIEND_WOKEN * magic.revive
            elif magic.heal and hp <= _BADLY_HURT * most:
                total += 0.6
            elif magic.bonus and not friend.charms:
                total += _A_BONUS
        return total
