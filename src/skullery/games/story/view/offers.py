"""What a character can do just now, as ready-made choices with their odds."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist

from skullery.engine import NOTHING, Choice, Message, joined, say, written
from skullery.engine.words import capital, percent, with_commas
from skullery.games.story import actions
from skullery.games.story.content.approaches import SIGNS
from skullery.games.story.content.model import abilities, approaches
from skullery.games.story.content.pieces import REACH, Ability, Magic, abilities_named
from skullery.games.story.context import Anyone, Situation
from skullery.games.story.idea_reader.shapes import Meaning
from skullery.games.story.rules.fighting import (
    combat,
    distances,
    first_aid,
    phases,
    signatures,
    specials,
    talking,
    turns,
)
from skullery.games.story.rules.heroes import folio
from skullery.games.story.rules.items import loot, magic, slots
from skullery.games.story.rules.plot import deciding
from skullery.games.story.rules.plot.ideas import fitting, subjects
from skullery.games.story.state import Creature, Hero


@lru_cache(512)  # the same few are in every prompt
def _odds(tested: tuple[Ability, ...], needed: int) -> Message:
    named, chance = abilities_named(tested), percent(folio.chance_to_pass(needed))
    return say("{abilities}: {needed} or less ({chance})", abilities=named, needed=needed, chance=chance)


def odds(situation: Situation, hero: Hero, tested: tuple[Ability, ...]) -> Message:
    return _odds(tested, folio.needed(situation.box, hero, tested)) if tested else NOTHING


def terms_of(situation: Situation, hero: Hero, tested: tuple[Ability, ...], gold: int) -> Message:
    return with_commas(gold and say("{gold} gold", gold=gold), odds(situation, hero, tested))


def attacks(situation: Situation, figure: Anyone) -> Iterator[Choice]:
    """Each opponent can be attacked or charged at, or else walked towards."""
    damage = combat.arms(situation, figure).damage
    rivals = sorted(combat.opponents(situation, figure), key=lambda each: dist(each.at, figure.at))
    near = [each for each in rivals if not combat.why_not_attack(situation, figure, each)]
    others = [] if distances.is_locked(situation, figure) else [each for each in rivals if each not in near]
    dashes = [each for each in others if not combat.why_not_charge(situation, figure, each)]
    for rival in near + dashes:
        needed = combat.needed_against(situation, figure, rival)
        chance = percent(folio.chance_to_hit(needed))
        if arm := combat.armour(situation, rival):
            hint = say(
                "{needed} or more ({chance}), {damage} damage, less {arm} armour",
                needed=needed,
                chance=chance,
                damage=damage,
                arm=arm,
            )
        else:
            hint = say(
                "{needed} or more ({chance}), {damage} damage", needed=needed, chance=chance, damage=damage
            )
        if rival in near:
            yield Choice(say("Attack {name}", name=rival.name), actions.Attack(figure.id, rival.id), hint)
        else:
            yield Choice(say("Charge at {name}", name=rival.name), actions.Charge(figure.id, rival.id), hint)
    for rival in others:
        if rival not in dashes:
            yield from _walk(situation, figure, rival.at, rival.name)


def _walk(
    situation: Situation, figure: Anyone, to: tuple[float, float], name: Message | str
) -> Iterator[Choice]:
    if not distances.is_locked(situation, figure) and (spot := distances.approach(situation, figure, to)):
        is_there = distances.is_within(spot, to, REACH)
        label = say("Move up to {name}", name=name) if is_there else say("Move towards {name}", name=name)
        hint = say("{feet} feet away", feet=round(dist(figure.at, to)))
        yield Choice(label, actions.Move(figure.id, spot), hint)


def _weakest_of_each_kind(foes: list[Creature]) -> list[Creature]:
    return list({foe.card: foe for foe in sorted(foes, key=lambda foe: (-foe.hp, -foe.id))}.values())


def sways(situation: Situation, hero: Hero) -> Iterator[Choice]:
    """Of each kind of monster within earshot, the one that is nearest to giving up."""
    foes = [foe for foe in situation.tale.foes() if not talking.why_out_of_earshot(situation, hero, foe)]
    for foe in _weakest_of_each_kind(foes):
        for way in talking.open_ways(situation, foe):
            hint = joined([capital(foe.name), terms_of(situation, hero, abilities(way.check), way.pay)], ". ")
            yield Choice(
                written(way.label), actions.Sway(hero.id, foe.id, way.label), hint, icon=way.icon or ""
            )


def signature_moves(situation: Situation, hero: Hero) -> Iterator[Choice]:
    move, hint = signatures.of(hero), signatures.effect(hero)
    foes = [foe for foe in situation.tale.foes() if not signatures.why_not_use(situation, hero, foe)]
    is_for_all = signatures.is_for_all(hero)
    for foe in foes[:1] if is_for_all else foes:
        label = move.name if is_for_all else say("{move}: {name}", move=move.name, name=foe.name)
        yield Choice(label, actions.UseSignature(hero.id, foe.id), hint, icon=move.icon)


def bots_ideas(situation: Situation, hero: Hero) -> Iterator[Choice]:
    """Every picture that is still worth tapping, on each kind of monster, where no person plays."""
    tale = situation.tale
    if tale.gm_is_person or any(map(situation.is_person, tale.party())):
        return
    for foe in _weakest_of_each_kind(tale.foes()):
        # These would only be an argument by another name.
        argued = {each for way in talking.open_ways(situation, foe) for each in approaches(way.approach)}
        for approach, means in SIGNS.items():
            general = fitting.Fit(hero, "", approach, None, None, foe, None, None, Meaning(approach))
            if approach not in argued and not fitting.is_worn(situation, general):
                meaning = Meaning(approach, subjects.figure_key(foe.id))
                yield Choice(means.name, actions.Idea(hero.id, meaning=meaning), icon=means.icon)


def for_creature(situation: Situation, creature: Creature) -> Iterator[Choice]:
    """What a person who is game master can have a monster or an ally do, the likeliest first."""
    threat = phases.threat_of(situation, creature)
    move = threat and phases.big_move(situation, creature, threat.phase)
    if move and not specials.why_not_unleash(situation, creature):
        yield Choice(move.name, actions.Unleash(creature.id), say("Its special move"), icon=move.icon)
    for friend in first_aid.patients(situation, creature):
        label = say("Wake {name} with a potion", name=friend.name)
        yield Choice(label, actions.Revive(creature.id, friend.id), icon="round-potion")
    yield from attacks(situation, creature)
    yield Choice(say("Wait"), actions.Pass(creature.id))


def _aims(situation: Situation, hero: Hero, effect: Magic) -> Iterator[Anyone | None]:
    for figure in (None,) if effect.target in ("self", "party", "foes") else situation.tale.figures():
        if not isinstance(magic.targets_of(situation, hero, effect, figure), Message):
            yield figure


def magics(situation: Situation, hero: Hero) -> Iterator[Choice]:
    box, pet = situation.box, magic.pet_of(situation, hero)
    for name in hero.folio.spells:
        spell = box.spells[name]
        for target in () if magic.is_spent(situation, hero, name) else _aims(situation, hero, spell.magic):
            hint = joined([capital(spell.magic.words()), odds(situation, hero, ("WIS",))], ". ")
            if target:
                label = say("Cast {spell} on {target}", spell=written(spell.name), target=target.name)
            else:
                label = say("Cast {spell}", spell=written(spell.name))
            yield Choice(label, actions.Cast(hero.id, name, target.id if target else None), hint)
    if pet and pet.magic and not magic.is_spent(situation, hero, magic.PET):
        for target in _aims(situation, hero, pet.magic):
            if target:
                label = say("{pet}: do your trick on {target}", pet=written(pet.name), target=target.name)
            else:
                label = say("{pet}: do your trick", pet=written(pet.name))
            command = actions.CommandPet(hero.id, target.id if target else None)
            yield Choice(label, command, capital(pet.magic.words()))
    fallen = [each for each in situation.tale.figures() if each.down]
    for potion, slot in {potion: slot for slot, potion in magic.potions_of(situation, hero).items()}.items():
        for drinker in (hero, *fallen):
            if not magic.why_not_potion(situation, hero, potion, drinker):
                if drinker is hero:
                    label = say("Drink {potion}", potion=written(potion.name))
                else:
                    label = say(
                        "Feed {potion} to {drinker}", potion=written(potion.name), drinker=drinker.name
                    )
                tested = magic.feeding_check(situation, hero, drinker)
                hint = joined([potion.effect, odds(situation, hero, tested)], ". ")
                yield Choice(
                    label, actions.UsePotion(hero.id, slot, None if drinker is hero else drinker.id), hint
                )
    if situation.tale.fight and magic.can_revive(situation, hero):
        for friend in fallen:
            if distances.why_out_of_reach(situation, hero, friend.at):
                yield from _walk(situation, hero, friend.at, friend.name)


def pick_ups(situation: Situation, hero: Hero) -> Iterator[Choice]:
    for dropped in loot.lying_about(situation):
        if distances.here(situation).holds(dropped.at):
            token = situation.box.loot[dropped.held.token]
            if not loot.why_not_pick_up(situation, hero, dropped):
                label = say("Pick up {token}", token=written(token.name))
                yield Choice(label, actions.PickUp(hero.id, dropped.id), token.effect)
            elif not loot.why_not_pick_up(situation, hero, dropped, by_pet=True):
                label = say("Have your pet fetch {token}", token=written(token.name))
                yield Choice(label, actions.PickUp(hero.id, dropped.id, by_pet=True))
            elif situation.tale.fight and not slots.why_no_room(hero, token):
                yield from _walk(situation, hero, dropped.at, written(token.name))


def in_a_fight(situation: Situation, hero: Hero) -> list[Choice]:
    choices = [
        choice
        for offer in (attacks, sways, signature_moves, magics, pick_ups, bots_ideas)
        for choice in offer(situation, hero)
    ]
    return [*choices, Choice(say("Wait"), actions.Pass(hero.id))]


def at_leisure(situation: Situation, hero: Hero) -> list[Choice]:
    if turns.why_not_act(situation.tale, hero):
        return []
    choices = [*pick_ups(situation, hero), *magics(situation, hero)]
    if deciding.why_no_search(situation):
        return choices
    return [Choice(say("Search"), actions.Search(hero.id), say("Look around")), *choices]
