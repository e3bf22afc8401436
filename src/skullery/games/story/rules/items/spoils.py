"""S24, S25. What a fight yields, and tokens that fell for lack of room. Neither is left behind."""

from skullery.engine import listed, say
from skullery.games.story.context import Context
from skullery.games.story.events import Looted
from skullery.games.story.rules.fighting import distances
from skullery.games.story.rules.heroes import folio
from skullery.games.story.rules.items import slots
from skullery.games.story.state import Dropped, Held, Hero, Tale


def share_out(context: Context, gold: int) -> None:
    """Odd coins go to those who have least."""
    party = sorted(context.tale.party(), key=lambda hero: folio.purse(hero.folio))
    each, odd = divmod(gold, len(party))
    if not odd:
        slots.change_gold(context, party, each)
        return
    shares = [(hero, share) for place, hero in enumerate(party) if (share := each + (place < odd))]
    parts = listed(say("{gold} for {name}", gold=share, name=hero.name) for hero, share in shares)
    text = say("The party shares {gold} gold: {shares}.", gold=gold, shares=parts)
    context.events.append(Looted(party[0].id, gold=each + 1, text=text, beat=1.4))
    for hero, share in shares:
        slots.add_gold(context, hero, share)


def _has_room(context: Context, hero: Hero, held: Held) -> bool:
    return slots.free_slot(hero.folio, context.box.loot[held.token]) is not None


def _hand_to(context: Context, hero: Hero, held: Held) -> None:
    text = say("{name} picks up: {token}.", name=hero.name, token=slots.name_of(context.box, held))
    context.events.append(Looted(hero.id, held.token, text=text, beat=1.0))
    slots.receive(context, hero, held)


def gather_up(context: Context) -> None:
    """The story may sweep the party on from a fight, so its spoils and lost weapons are not left lying."""
    tale = context.tale
    for dropped in [each for each in tale.ground if each.in_the_fray]:
        tale.ground.remove(dropped)
        able = [each for each in tale.party() if each.id == dropped.owner]
        able = able or [each for each in tale.party() if _has_room(context, each, dropped.held)]
        _hand_to(context, min(able or tale.party(), key=lambda each: len(each.folio.slots)), dropped.held)


def overflow(tale: Tale) -> list[Dropped]:
    """What lies on the ground only because its owner has no room."""
    return [each for each in tale.ground if each.owner is not None and not each.in_the_fray]


def _owner(context: Context, dropped: Dropped) -> Hero:
    return next((hero for hero in context.tale.heroes if hero.id == dropped.owner), context.actor)


def bring_along(context: Context) -> None:
    """To the party's new tile, where it lies on the ground again unless its owner has made room."""
    tale = context.tale
    for dropped in overflow(tale):
        hero = _owner(context, dropped)
        if _has_room(context, hero, dropped.held):
            tale.ground.remove(dropped)
            _hand_to(context, hero, dropped.held)
        else:
            dropped.map = distances.here(context).map
            dropped.at = (hero if hero.status == "playing" else context.actor).at
            token = slots.name_of(context.box, dropped.held)
            context.say(
                "{name} still has no room, and drags it along: {token}.",
                name=hero.name,
                token=token,
                beat=0.5,
            )


def take_home(context: Context) -> None:
    """Only folios outlive the story, so the dearest tokens go in them."""
    tale, loot = context.tale, context.box.loot
    for dropped in sorted(overflow(tale), key=lambda each: -loot[each.held.token].price):
        tale.ground.remove(dropped)
        hero, spare = _owner(context, dropped), dropped.held
        if not _has_room(context, hero, spare):
            spare = _trade_up(context, hero, spare)
        if carrier := next((each for each in (hero, *tale.party()) if _has_room(context, each, spare)), None):
            _hand_to(context, carrier, spare)
        else:
            context.say("Nobody has room to take it home: {token}.", token=slots.name_of(context.box, spare))


def _trade_up(context: Context, hero: Hero, held: Held) -> Held:
    """Stows it in place of the cheapest stowed token, if that is cheaper. Returns the one left over."""
    loot, own = context.box.loot, hero.folio.slots
    token = loot[held.token]
    plain = [slot for slot in slots.STORAGE if slot in own and not own[slot].buff and slots.fits(token, slot)]
    slot = min(plain, key=lambda each: loot[own[each].token].price, default=None)
    if slot is None or loot[own[slot].token].price >= token.price:
        return held
    spare, own[slot] = own[slot], held
    packed, left = slots.name_of(context.box, held), slots.name_of(context.box, spare)
    context.say("{name} packs {token} in place of {spare}.", name=hero.name, token=packed, spare=left)
    return spare
