"""S23, S27 to S29. Spells, potions and the abilities of pets."""

from typing import Literal

from skullery.engine import Message, Refused, capital, listed, refuse_if, say, written
from skullery.games.story.actions import Layer
from skullery.games.story.content.pieces import Ability, Bonus, Magic, Token
from skullery.games.story.context import Anyone, Context, Situation
from skullery.games.story.events import Enchanted
from skullery.games.story.rules.fighting import combat, distances, harm, phases, turns
from skullery.games.story.rules.items import loot, slots
from skullery.games.story.state import UNTIL_A_CHECK, Charm, Creature, FigureId, Hero, Slot

PET = "pet"  # its ability is spent as a spell is
DANGLES_FOR = 2  # turns


def _occasion(situation: Situation) -> str:
    fight = situation.tale.fight
    return f"fight {fight.number}" if fight else f"tile {situation.tale.tile}"


def is_spent(situation: Situation, hero: Hero, name: str) -> bool:
    return f"{name}/{_occasion(situation)}" in hero.spent


def use_up(situation: Situation, hero: Hero, name: str) -> None:
    hero.spent.append(f"{name}/{_occasion(situation)}")


def _why_no_effect(situation: Situation, magic: Magic, figure: Anyone) -> Message | None:
    name = figure.name
    if figure.down:
        reason = say("{name} is unconscious, and needs something that wakes.", name=name)
        return None if magic.revive else reason
    if magic.lift:
        pounds = figure.folio.pounds if isinstance(figure, Hero) else situation.card(figure).pounds
        if pounds > magic.lift:
            return say("{name} weighs {pounds} pounds, which is too heavy.", name=name, pounds=pounds)
    if magic.lift or magic.damage or magic.calm or magic.stun or magic.bonus:
        return None
    if not magic.heal:
        return say("{name} is awake already.", name=name)
    return say("{name} is not hurt.", name=name) if situation.hp(figure) == situation.max_hp(figure) else None


def targets_of(
    situation: Situation, hero: Hero, magic: Magic, target: Anyone | None
) -> list[Anyone] | Message:
    """Those whom it would affect, or why there are none."""

    def why_not(figure: Anyone) -> Message | None:
        if magic.target != "anyone" and combat.is_foe(figure) != (magic.target in ("foe", "foes")):
            return say("That is not meant for {name}.", name=figure.name)
        reason = _why_no_effect(situation, magic, figure)
        return reason or distances.why_out_of_reach(situation, hero, figure.at, magic.range)

    if magic.target in ("party", "foes"):
        affected = [each for each in situation.tale.figures() if not why_not(each)]
        return affected or say("That would affect nobody.")
    if (figure := hero if magic.target == "self" else target) is None:
        return say("Pick someone to use it on.")
    return why_not(figure) or [figure]


def _take_effect(
    context: Context, user: Anyone, title: str, icon: str, magic: Magic, targets: list[Anyone]
) -> None:
    def throw(dice: str, purpose: Literal["damage", "heal", "time"]) -> int:
        reason = say(
            "{title} works, and {name} rolls {dice} {purpose, select, damage {for damage to {names}} "
            "heal {to heal {names}} other {for how long it lasts on {names}}}",
            title=written(title),
            name=user.name,
            dice=dice,
            purpose=purpose,
            names=listed(each.name for each in targets),
        )
        return context.throw(user, dice, reason)

    damage = throw(magic.damage, "damage") if magic.damage else 0
    healing = 0
    if magic.heal and any(context.hp(each) < context.max_hp(each) for each in targets):
        healing = throw(magic.heal, "heal")
    lasts = bool(magic.bonus) or (magic.lift and not all(map(combat.is_foe, targets)))
    rounds = int(magic.turns) if magic.turns.isdigit() else 0
    if lasts and not rounds:
        rounds = max(1, throw(magic.turns, "time"))
    for figure in targets:
        context.events.append(Enchanted(figure.id, icon, beat=0.5))
        if isinstance(figure, Creature) and isinstance(user, Hero):
            phases.foil(context, figure, user, ("magic",))
        if figure.down:
            harm.wake(context, figure)
        harm.heal(context, figure, healing)
        if magic.bonus:
            enchant(context, figure, Charm(written(title), magic.bonus, rounds))
        if magic.lift and not combat.is_foe(figure):
            enchant(context, figure, Charm(written(title), Bonus(flies=True), rounds))
        if lost := magic.stun or DANGLES_FOR * bool(magic.lift and combat.is_foe(figure)):
            figure.stunned = max(figure.stunned, lost)
            context.say(
                "{name} will lose {turns, plural, one {# turn} other {# turns}}.",
                name=figure.name,
                turns=lost,
            )
        if magic.damage and combat.is_foe(figure):
            combat.deal(context, figure, damage, by="spell")
        elif magic.damage:
            harm.hurt(context, figure, damage)
        if magic.calm and isinstance(figure, Creature) and combat.is_foe(figure) and not figure.down:
            harm.persuade(context, figure, magic.calm, "spell")


def put_on(figure: Anyone, charm: Charm) -> None:
    """The same charm again starts afresh, and does not add up."""
    figure.charms = [*(each for each in figure.charms if each.name != charm.name), charm]


def enchant(context: Context, figure: Anyone, charm: Charm) -> None:
    put_on(figure, charm)
    context.say(
        "{name} has {bonus} for {turns, plural, one {# turn} other {# turns}}.",
        name=figure.name,
        bonus=charm.bonus.words(),
        turns=charm.turns,
    )


def let_a_turn_pass(context: Context) -> None:
    for figure in context.tale.figures():
        for charm in [each for each in figure.charms if each.turns != UNTIL_A_CHECK]:
            charm.turns -= 1
            if charm.turns == 0:
                figure.charms.remove(charm)
                context.say("{charm} wears off {name}.", charm=charm.name, name=figure.name, beat=0)


def _take_aim(context: Context, hero: Hero, name: str, magic: Magic, target: FigureId | None) -> list[Anyone]:
    turns.require_turn(context.tale, hero)
    if is_spent(context, hero, name):
        if context.tale.fight:
            raise Refused(say("That works only once in a fight."))
        raise Refused(say("That works only once on each tile of the map."))
    targets = targets_of(context, hero, magic, None if target is None else context.figure(target))
    if isinstance(targets, Message):
        raise Refused(capital(targets))
    turns.spend(context.tale, hero)
    return targets


def cast(context: Context, hero: Hero, name: str, target: FigureId | None) -> None:
    if name not in hero.folio.spells:
        raise Refused(say("{name} does not know that spell.", name=hero.name))
    spell = context.box.spells[name]
    targets = _take_aim(context, hero, name, spell.magic, target)
    context.say("{name} casts {spell}.", name=hero.name, spell=written(spell.name), beat=0.6)
    names = listed(each.name for each in targets)
    if context.passes(hero, ("WIS",), say("cast {spell} on {names}", spell=written(spell.name), names=names)):
        use_up(context, hero, name)
        _take_effect(context, hero, spell.name, spell.icon, spell.magic, targets)
    else:
        context.say("The spell fizzles, and can be tried again.")


def pet_of(situation: Situation, hero: Hero) -> Token | None:
    held = hero.folio.slots.get("pet")
    return situation.box.loot[held.token] if held else None


def command_pet(context: Context, hero: Hero, target: FigureId | None) -> None:
    if (pet := pet_of(context, hero)) is None or pet.magic is None:
        raise Refused(say("{name} has no pet with a trick to do.", name=hero.name))
    targets = _take_aim(context, hero, PET, pet.magic, target)
    use_up(context, hero, PET)
    context.say("{name} gives the word, and {pet} does its trick.", name=hero.name, pet=written(pet.name))
    _take_effect(context, hero, pet.name, pet.icon, pet.magic, targets)


def why_not_potion(situation: Situation, hero: Hero, potion: Token, drinker: Anyone) -> Message | None:
    if potion.kind != "potion" or potion.magic is None:
        return say("That is not a potion.")
    if drinker is not hero and (not drinker.down or combat.is_foe(drinker)):
        return say("Only an unconscious friend is fed a potion. Hand it over instead.")
    reason = _why_no_effect(situation, potion.magic, drinker)
    return reason or distances.why_out_of_reach(situation, hero, drinker.at)


def _potion_layer(slot: Slot) -> Layer:
    return "carries" if slot == "pet" else "token"


def potions_of(situation: Situation, hero: Hero) -> dict[Slot, Token]:
    """With the one that the pet carries."""
    held = ((slot, slots.peek(hero.folio, slot, _potion_layer(slot))) for slot in hero.folio.slots)
    tokens = {slot: situation.box.loot[each.token] for slot, each in held if each}
    return {slot: token for slot, token in tokens.items() if token.kind == "potion"}


def feeding_check(situation: Situation, hero: Hero, drinker: Anyone) -> tuple[Ability, ...]:
    return ("WIS", "DEX") if drinker is not hero and situation.tale.rules.feeding_check else ()


def use_potion(context: Context, hero: Hero, slot: Slot, target: FigureId | None) -> None:
    tale, potion = context.tale, context.box.loot[loot.held_in(hero, slot, _potion_layer(slot)).token]
    drinker = hero if target is None else context.figure(target)
    turns.require_chore(tale, hero)
    refuse_if(why_not_potion(context, hero, potion, drinker))
    turns.spend_on_chore(tale, hero)
    tested = feeding_check(context, hero, drinker)
    if tested and not context.passes(hero, tested, say("feed {name} a potion", name=drinker.name)):
        context.say("It will not go down. {name} still has the potion.", name=hero.name)
        return
    drink(context, hero, take_potion(context, hero, slot), drinker)


def take_potion(situation: Situation, hero: Hero, slot: Slot) -> Token:
    potion = potions_of(situation, hero)[slot]
    slots.lift(hero.folio, slot, _potion_layer(slot))
    return potion


def drink(context: Context, giver: Anyone, potion: Token, drinker: Anyone) -> None:
    assert potion.magic is not None
    context.say("{name} drinks: {potion}.", name=drinker.name, potion=written(potion.name))
    _take_effect(context, giver, potion.name, potion.icon, potion.magic, [drinker])


def can_revive(situation: Situation, hero: Hero) -> bool:
    box, pet = situation.box, pet_of(situation, hero)
    means = [box.spells[name].magic for name in hero.folio.spells if not is_spent(situation, hero, name)]
    means += [pet.magic] if pet and pet.magic and not is_spent(situation, hero, PET) else []
    means += [each.magic for each in potions_of(situation, hero).values() if each.magic]
    return any(each.revive for each in means)


def can_fetch_a_waking_potion(situation: Situation, hero: Hero) -> bool:
    """From the ground. A person can make room for it, but a bot would not."""
    return any(
        situation.is_person(hero) or not loot.why_not_pick_up(situation, hero, dropped)
        for dropped in loot.lying_about(situation)
        if situation.box.loot[dropped.held.token].wakes and distances.here(situation).holds(dropped.at)
    )
