"""S20 to S26, S36. What characters do with their tokens."""

from skullery.engine import Message, Refused, capital, refuse_if, refuse_unless, say, written
from skullery.games.story import actions
from skullery.games.story.actions import Layer, LootAction
from skullery.games.story.content.pieces import Box, OddUse, Token
from skullery.games.story.context import Anyone, Context, Situation
from skullery.games.story.events import Looted
from skullery.games.story.rules.fighting import distances, turns
from skullery.games.story.rules.heroes import folio
from skullery.games.story.rules.items import pet_swaps, slots
from skullery.games.story.state import Creature, Dropped, FigureId, Held, Hero, Slot

ODD_HANDS: dict[OddUse, Slot] = {"weapon": "main_hand", "shield": "off_hand"}


def act(context: Context, hero: Hero, action: LootAction, *, by_gm: bool) -> None:
    if hero.down and not by_gm:
        raise Refused(say("{name} is unconscious.", name=hero.name))
    match action:
        case actions.Shift():
            _shift(context, hero, action)
        case actions.Drop(_, slot, layer):
            held = held_in(hero, slot, layer)
            slots.lift(hero.folio, slot, layer)
            slots.put_down(context, held, hero.at)
            token = slots.name_of(context.box, held)
            context.say("{name} puts down: {token}.", name=hero.name, token=token, beat=0.5)
        case actions.PickUp(_, dropped, by_pet):
            pick_up(context, hero, dropped, by_pet=by_pet)
        case actions.Give() | actions.Pay():
            _trade(context, hero, action, by_gm=by_gm)
        case actions.KeepPet():
            pet_swaps.decline(context, hero)
        case actions.UseOddly():
            _use_oddly(context, hero, action, by_gm=by_gm)
        case actions.Buy(_, token):
            _buy(context, hero, token)
        case actions.Sell(_, slot, layer):
            _sell(context, hero, slot, layer)


def held_in(hero: Hero, slot: Slot, layer: Layer = "token") -> Held:
    if (held := slots.peek(hero.folio, slot, layer)) is None:
        raise Refused(say("There is nothing there."))
    return held


def _why_misplaced(token: Token, slot: Slot) -> Message | None:
    if slots.fits(token, slot):
        return None
    if token.kind == "pet":
        return say("A pet has a slot of its own, and will not go in a bag.")
    if token.kind == "buff":
        return say("A buff works on top of a token. This one fits: {slots}.", slots=token.places())
    return say("{token} does not belong there.", token=written(token.name))


def how_it_stacks(box: Box, held: Held, base: Held | None) -> Layer | None:
    if base is None:
        return None
    token, under = box.loot[held.token], box.loot[base.token]
    if slots.can_stack(token, under):
        return "buff"
    return "carries" if under.kind == "pet" and token.kind != "pet" else None


def _why_not_carried(box: Box, held: Held, pet: Held) -> Message | None:
    if held.buff or not box.loot[held.token].paw:
        return say("A pet carries only a single token with the paw mark.")
    return say("The pet is already carrying something.") if pet.carries else None


def why_not_shift(
    box: Box, held: Held, slot: Slot, layer: Layer, to: Slot, there: Held | None
) -> Message | None:
    if slot == to:
        return say("It is already there.")
    if there and (stacks_as := how_it_stacks(box, held, there)):
        if stacks_as == "carries":
            return _why_not_carried(box, held, there)
        return say("That already has a buff, and can take only one.") if there.buff else None
    if misplaced := _why_misplaced(box.loot[held.token], to):
        return misplaced
    if there and (layer != "token" or not slots.fits(box.loot[there.token], slot)):
        return say("{token} is in the way. Move it first.", token=slots.name_of(box, there))
    return None


def _shift(context: Context, hero: Hero, action: actions.Shift) -> None:
    box, sheet, tale = context.box, hero.folio, context.tale
    held, there = held_in(hero, action.slot, action.layer), sheet.slots.get(action.to)
    refuse_if(why_not_shift(box, held, action.slot, action.layer, action.to, there))
    stacks_as = how_it_stacks(box, held, there)
    is_tidying = action.slot in slots.STORAGE and action.to in slots.STORAGE
    if not is_tidying:
        turns.require_chore(tale, hero)
        turns.spend_on_chore(tale, hero)
    slots.lift(sheet, action.slot, action.layer)
    if there and stacks_as:
        setattr(there, stacks_as, held.token)
    else:
        sheet.slots[action.to] = held
        if there:
            sheet.slots[action.slot] = there
    if action.to in slots.STORAGE:
        context.say("{name} stows: {token}.", name=hero.name, token=slots.name_of(box, held), beat=0.4)
    else:
        context.say("{name} readies: {token}.", name=hero.name, token=slots.name_of(box, held), beat=0.4)


def lying_about(situation: Situation) -> list[Dropped]:
    tale = situation.tale
    return [each for each in tale.ground if each.map == (distances.here(situation).map if tale.tile else "")]


def why_not_pick_up(
    situation: Situation, figure: Anyone, dropped: Dropped, *, by_pet: bool = False
) -> Message | None:
    token = situation.box.loot[dropped.held.token]
    if not by_pet:
        no_room = slots.why_no_room(figure, token) if isinstance(figure, Hero) else None
        return no_room or distances.why_out_of_reach(situation, figure, dropped.at)
    if not isinstance(figure, Hero) or (pet := figure.folio.slots.get("pet")) is None:
        return say("{name} has no pet.", name=figure.name)
    return _why_not_carried(situation.box, dropped.held, pet)


def pick_up(context: Context, figure: Anyone, number: int, *, by_pet: bool = False) -> None:
    tale = context.tale
    if (dropped := next((each for each in lying_about(context) if each.id == number), None)) is None:
        raise Refused(say("That is no longer there."))
    (turns.require_turn if by_pet else turns.require_chore)(tale, figure)
    refuse_if(why_not_pick_up(context, figure, dropped, by_pet=by_pet))
    (turns.spend if by_pet else turns.spend_on_chore)(tale, figure)
    tale.ground.remove(dropped)
    token = slots.name_of(context.box, dropped.held)
    text = capital(
        say("{name}’s pet fetches: {token}.", name=figure.name, token=token)
        if by_pet
        else say("{name} picks up: {token}.", name=figure.name, token=token)
    )
    context.events.append(Looted(figure.id, dropped.held.token, text=text, beat=0.8))
    if isinstance(figure, Creature):
        figure.carrying.append(dropped.held)
    elif by_pet:
        figure.folio.slots["pet"].carries = dropped.held.token
    else:
        slots.receive(context, figure, dropped.held)


def _friend(context: Context, hero: Hero, other: FigureId) -> Hero:
    friend = context.hero(other)
    if friend is hero or friend.status != "playing":
        raise Refused(say("Pick another character in the party."))
    turns.require_chore(context.tale, hero)
    refuse_if(distances.why_out_of_reach(context, hero, friend.at))
    return friend


def _trade(context: Context, hero: Hero, action: actions.Give | actions.Pay, *, by_gm: bool) -> None:
    friend = _friend(context, hero, action.to)
    if isinstance(action, actions.Pay):
        _require_gold(hero, action.gold)
        context.say(
            "{name} gives {friend} {gold} gold.", name=hero.name, friend=friend.name, gold=action.gold
        )
        slots.add_gold(context, friend, slots.take_gold(hero.folio, action.gold))
    else:
        held = held_in(hero, action.slot, action.layer)
        token = context.box.loot[held.token]
        if token.kind == "pet" and "pet" in friend.folio.slots:
            pet_swaps.propose(context, hero, friend, by_gm=by_gm)
            return
        if token.wakes and friend.down:
            reason = say(
                "{friend} is unconscious, and cannot use it. Feed it to {friend} instead.", friend=friend.name
            )
            raise Refused(reason)
        refuse_if(slots.why_no_room(friend, token))
        slots.lift(hero.folio, action.slot, action.layer)
        context.say(
            "{name} hands over to {friend}: {token}.",
            name=hero.name,
            friend=friend.name,
            token=written(token.name),
        )
        slots.receive(context, friend, held)
    turns.spend_on_chore(context.tale, hero)


def why_not_odd(token: Token, use: OddUse, *, by_gm: bool, gm_is_person: bool) -> Message | None:
    if token.kind == "pet":
        return say("Pets are not for that.")
    if token.wear == ODD_HANDS[use]:
        return say("That is its usual use.")
    if not by_gm and gm_is_person:
        return say("Ask the game master.")
    if not by_gm and token.odd != use:
        if use == "weapon":
            return say("That would make a poor weapon.")
        return say("That would make a poor shield.")
    return None


def _use_oddly(context: Context, hero: Hero, action: actions.UseOddly, *, by_gm: bool) -> None:
    held = held_in(hero, action.slot)
    token = context.box.loot[held.token]
    refuse_if(why_not_odd(token, action.use, by_gm=by_gm, gm_is_person=context.tale.gm_is_person))
    held.odd = action.use
    if action.use == "weapon":
        context.say(
            "{name} may use {token} as a weapon: {dice} damage, in the main hand.",
            name=hero.name,
            token=written(token.name),
            dice=folio.ODD_WEAPON,
        )
    else:
        context.say(
            "{name} may use {token} as a shield: +{arm} ARM, in the off hand.",
            name=hero.name,
            token=written(token.name),
            arm=folio.ODD_SHIELD.arm,
        )


def _require_gold(hero: Hero, gold: int) -> None:
    if gold > (purse := folio.purse(hero.folio)):
        raise Refused(
            say("That takes {gold} gold, and {name} has {purse}.", gold=gold, name=hero.name, purse=purse)
        )


def _stock(context: Context) -> tuple[str, ...]:
    if not context.tale.vendor_open or context.adventure.vendor is None or context.tale.fight:
        raise Refused(say("There is nobody here to trade with just now."))
    return context.adventure.vendor.stock


def why_idle(box: Box, hero: Hero, token: Token) -> Message | None:
    """Why buying it would do the character no good as things stand."""
    in_use = {slot: held for slot, held in hero.folio.slots.items() if box.loot[held.token].wear == slot}
    if token.cursed:
        return say("It is cursed: {effect}.", effect=token.effect)
    if token.kind == "buff" and not any(slot in in_use and not in_use[slot].buff for slot in token.fits):
        return say(
            "It works only on top of a token, and {name} is using none that could take it.", name=hero.name
        )
    there = hero.folio.slots.get(token.wear) if token.wear and token.kind != "pet" else None
    if there is None:
        return None
    if box.loot[there.token] == token:
        return say("{name} is already using one, and a second does nothing.", name=hero.name)
    worn = slots.name_of(box, there)
    return say("It does nothing until {name} uses it in place of {token}.", name=hero.name, token=worn)


def _buy(context: Context, hero: Hero, name: str) -> None:
    refuse_unless(name in _stock(context), say("That is not in the vendor’s book."))
    token = context.box.loot[name]
    _require_gold(hero, token.price)
    if token.kind == "pet" or token.price <= hero.folio.gold:  # or else a 100g token makes way
        refuse_if(slots.why_no_room(hero, token))
    slots.take_gold(hero.folio, token.price)
    text = say(
        "{name} buys: {token}, for {price} gold.",
        name=hero.name,
        token=written(token.name),
        price=token.price,
    )
    context.events.append(Looted(hero.id, name, -token.price, text=text, beat=0.8))
    slots.receive(context, hero, Held(name))


def sale_price(token: Token) -> int | None:
    return None if token.kind == "gold" else token.price // 2


def _sell(context: Context, hero: Hero, slot: Slot, layer: Layer) -> None:
    _stock(context)
    held = held_in(hero, slot, layer)
    token = context.box.loot[held.token]
    if (price := sale_price(token)) is None:
        raise Refused(say("Gold is spent, not sold."))
    text = say(
        "{name} sells: {token}, for {price} gold.", name=hero.name, token=written(token.name), price=price
    )
    context.events.append(Looted(hero.id, None, price, text=text, beat=0.8))
    slots.part_with(context, hero, slot, layer)
    slots.add_gold(context, hero, price)
