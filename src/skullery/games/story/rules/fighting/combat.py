"""S13 to S17. Attacks and mishaps."""

from typing import NamedTuple

from msgspec.structs import replace

from skullery.engine import NOTHING, Message, capital, joined, refuse_if, say, verbatim
from skullery.engine.dice import parse_dice
from skullery.games.story.content.pieces import REACH
from skullery.games.story.content.shown import filled_in
from skullery.games.story.context import Anyone, Context, Situation
from skullery.games.story.events import Rolled
from skullery.games.story.rules.fighting import distances, harm, turns
from skullery.games.story.rules.heroes import folio
from skullery.games.story.rules.heroes.folio import CRITICAL, EPIC_FAIL, is_hit
from skullery.games.story.rules.items import slots
from skullery.games.story.state import Charm, Creature, Fill, Hero, PendingMishap

MISHAP = say("Mishap")
_EXTREMES = {CRITICAL: say("a critical hit!"), EPIC_FAIL: say("an epic fail!")}
_HIT, _MISS = say("hit."), say("miss.")
_FLUNG = 9  # feet, for a weapon that gets away


class Arms(NamedTuple):
    needed: int  # the least roll that hits
    damage: str  # with the bonus in it
    bonus: int
    range: int


def arms(situation: Situation, figure: Anyone) -> Arms:
    box = situation.box
    bonus = sum(each.damage for _, each in folio.bonuses(box, figure))
    if isinstance(figure, Hero):
        _, damage, reach = folio.weapon(box, figure.folio)
        to_hit = folio.to_hit(box, figure).total
    else:
        card = situation.card(figure)
        damage, reach = card.damage, card.range
        to_hit = folio.summed(box, figure, "att", (folio.CARD, card.to_hit), sign=-1).total
    if bonus:
        dice = parse_dice(damage)
        damage = str(replace(dice, bonus=dice.bonus + bonus))
    return Arms(max(EPIC_FAIL + 1, min(to_hit, CRITICAL)), damage, bonus, reach)


def needed_against(situation: Situation, attacker: Anyone, target: Anyone) -> int:
    """S41. Only an epic fail misses a monster that is off guard."""
    is_off_guard = isinstance(target, Creature) and target.off_guard
    return EPIC_FAIL + 1 if is_off_guard else arms(situation, attacker).needed


def armour(situation: Situation, figure: Anyone) -> int:
    own = situation.card(figure).arm if isinstance(figure, Creature) else 0
    return folio.summed(situation.box, figure, "arm", (folio.CARD, own)).total


def through_armour(rolled: int, arm: int, *, doubled: bool) -> int:
    return max(0, max(0, rolled) * (1 + doubled) - arm)


def is_foe(figure: Anyone) -> bool:
    return isinstance(figure, Creature) and not figure.is_ally


def opponents(situation: Situation, figure: Anyone) -> list[Anyone]:
    return [each for each in situation.tale.figures() if is_foe(each) != is_foe(figure) and not each.down]


def is_too_high(situation: Situation, attacker: Anyone, target: Anyone) -> bool:
    is_grounded = arms(situation, attacker).range <= REACH and not folio.is_flying(situation.box, attacker)
    return is_grounded and folio.is_flying(situation.box, target)


def why_not_attack(
    situation: Situation, attacker: Anyone, target: Anyone, *, charging: bool = False
) -> Message | None:
    if is_foe(attacker) == is_foe(target):
        return say("{target} is on the same side.", target=target.name)
    if target.down:
        return say("{target} is already down.", target=target.name)
    if is_too_high(situation, attacker, target):
        return say("{target} is flying, out of reach.", target=target.name)
    feet = arms(situation, attacker).range
    feet = distances.charge_reach(situation, attacker, feet) if charging else feet
    return distances.why_out_of_reach(situation, attacker, target.at, feet)


def why_not_charge(situation: Situation, attacker: Anyone, target: Anyone) -> Message | None:
    return why_not_attack(situation, attacker, target, charging=True)


def charge(context: Context, attacker: Anyone, target: Anyone) -> None:
    """S43."""
    turns.require_turn(context.tale, attacker)
    refuse_if(why_not_charge(context, attacker, target))
    context.announce(capital(say("{name} charges!", name=attacker.name)), beat=0.3)
    feet = distances.charge_feet(context, attacker)
    distances.close_in(context, attacker, target.at, feet, arms(context, attacker).range)
    _strike(context, attacker, target)


def attack(context: Context, attacker: Anyone, target: Anyone) -> None:
    turns.require_turn(context.tale, attacker)
    refuse_if(why_not_attack(context, attacker, target))
    _strike(context, attacker, target)


def _strike(context: Context, attacker: Anyone, target: Anyone) -> None:
    turns.spend(context.tale, attacker)
    attacker.facing = distances.bearing(attacker.at, target.at)
    to_hit, damage = needed_against(context, attacker, target), arms(context, attacker).damage
    if isinstance(target, Creature):
        target.off_guard = False
    name, foe = attacker.name, target.name
    reason = say("{name} attacks {target} ({needed} or more)", name=name, target=foe, needed=to_hit)
    roll = context.d20(attacker, reason)
    hits = is_hit(roll, to_hit)
    text = say(
        "{name} attacks {target}. Rolled {roll}, needed {needed}: {verdict}",
        name=name,
        target=foe,
        roll=roll,
        needed=to_hit,
        verdict=_EXTREMES.get(roll) or (_HIT if hits else _MISS),
    ).capitalised()
    context.events.append(Rolled(attacker.id, "attack", roll, to_hit, hits, target.id, text=text, beat=1.8))
    if hits:
        reason = say(
            "{name} hits {target}, and rolls {damage} for damage", name=name, target=foe, damage=damage
        )
        if roll == CRITICAL:
            reason = say(
                "{name} lands a critical hit on {target}, and rolls {damage} for damage, to be doubled",
                name=name,
                target=foe,
                damage=damage,
            )
        deal(context, target, context.throw(attacker, damage, reason), doubled=roll == CRITICAL)
    elif roll == EPIC_FAIL:
        draw_mishap(context, attacker)
        if not (context.tale.gm_is_person and context.by_hand):
            accept_mishap(context)


def deal(context: Context, target: Anyone, rolled: int, *, doubled: bool = False, by: Fill = "hit") -> None:
    arm = armour(context, target)
    damage = through_armour(rolled, arm, doubled=doubled)
    working = verbatim(f"{rolled}{' × 2' * doubled}")
    if arm:
        working = say("{damage} − {arm} armour", damage=working, arm=arm)
    text = say("{damage} damage to {target}.", damage=damage, target=target.name)
    harm.hurt(context, target, damage, joined([working, text], " = ") if doubled or arm else text, by=by)


def draw_mishap(context: Context, figure: Anyone) -> None:
    """It waits, so that a person who is game master can replace it."""
    is_armed = isinstance(figure, Hero) and "main_hand" in figure.folio.slots
    last = context.tale.mishap and context.tale.mishap.number
    fitting = [
        n for n, each in enumerate(context.box.mishaps) if (is_armed or not each.drops_weapon) and n != last
    ]
    context.tale.mishap = PendingMishap(figure.id, context.chance.pick("mishap", fitting))


def mishap_text(situation: Situation) -> Message | None:
    pending = situation.tale.mishap
    if pending is None or (figure := situation.find(pending.who)) is None:
        return None
    return capital(filled_in(situation.box.mishaps[pending.number].text, figure.name))


def accept_mishap(context: Context) -> None:
    tale = context.tale
    assert tale.mishap is not None
    figure, mishap = context.figure(tale.mishap.who), context.box.mishaps[tale.mishap.number]
    context.announce(mishap_text(context) or NOTHING, beat=3.0)
    tale.mishap, tile = None, distances.here(context)
    if mishap.drops_weapon and isinstance(figure, Hero) and "main_hand" in figure.folio.slots:
        spot = distances.inside(tile, distances.ahead(figure.at, figure.facing + 40, _FLUNG))
        dropped = slots.put_down(context, figure.folio.slots.pop("main_hand"), spot)
        dropped.in_the_fray, dropped.owner = True, figure.id
    if bruise := min(mishap.hurt, max(0, context.hp(figure) - 1)):
        harm.hurt(context, figure, bruise)
    if mishap.slides:
        spot = distances.inside(tile, distances.ahead(figure.at, figure.facing, -mishap.slides))
        distances.move(context, figure, spot)
    if mishap.bonus:
        figure.charms.append(Charm(MISHAP, mishap.bonus, mishap.turns + 1))  # this turn is already over
    figure.stunned += mishap.stun
