"""S20 to S25. Where tokens may lie, and gold."""

from skullery.engine import Message, say, written
from skullery.games.story.actions import Layer
from skullery.games.story.content.layout import Point
from skullery.games.story.content.pieces import GOLD_TOKEN, Box, Token
from skullery.games.story.context import Context
from skullery.games.story.events import Looted
from skullery.games.story.rules.fighting import distances
from skullery.games.story.rules.heroes import folio
from skullery.games.story.state import Dropped, Folio, Held, Hero, Slot

STORAGE: tuple[Slot, ...] = ("pack_1", "pack_2", "pack_3", "pack_4", "pocket_1", "pocket_2")
HANDS: tuple[Slot, ...] = ("off_hand", "main_hand")
_LAYERS: tuple[Layer, ...] = ("token", "buff", "carries")


def fits(token: Token, slot: Slot) -> bool:
    return token.wear == slot or (token.kind != "pet" and slot in STORAGE + HANDS)


def can_stack(buff: Token, base: Token) -> bool:
    return buff.kind == "buff" and base.wear in buff.fits


def free_slot(sheet: Folio, token: Token) -> Slot | None:
    """Where a new token goes. A cursed one is never put on unasked."""
    worn = (token.wear,) if token.wear and (token.kind == "pet" or not token.cursed) else ()
    hands = (slot for slot in HANDS if slot != token.wear)
    places = (*worn, *STORAGE, *hands)
    return next((slot for slot in places if slot not in sheet.slots and fits(token, slot)), None)


def why_no_room(hero: Hero, token: Token) -> Message | None:
    if free_slot(hero.folio, token):
        return None
    if token.kind == "pet":
        return say("{name} already has a pet.", name=hero.name)
    return say("{name} has no free slot for it.", name=hero.name)


def peek(sheet: Folio, slot: Slot, layer: Layer) -> Held | None:
    held = sheet.slots.get(slot)
    if held is None or layer == "token":
        return held
    name = held.buff if layer == "buff" else held.carries
    return Held(name) if name else None


def lift(sheet: Folio, slot: Slot, layer: Layer = "token") -> None:
    if layer == "token":
        del sheet.slots[slot]
    else:
        setattr(sheet.slots[slot], layer, None)


def whereabouts(sheet: Folio, token: str) -> tuple[Slot, Layer] | None:
    for slot, held in sheet.slots.items():
        for layer in _LAYERS:
            if getattr(held, layer) == token:
                return slot, layer
    return None


def name_of(box: Box, held: Held) -> Message:
    return written(box.loot[held.token].name)


def put_down(context: Context, held: Held, at: Point) -> Dropped:
    tale = context.tale
    tale.ground.append(Dropped(tale.take_id(), held, distances.here(context).map if tale.tile else "", at))
    return tale.ground[-1]


def receive(context: Context, hero: Hero, held: Held) -> None:
    if slot := free_slot(hero.folio, context.box.loot[held.token]):
        hero.folio.slots[slot] = held
    else:
        put_down(context, held, hero.at).owner = hero.id
        token = name_of(context.box, held)
        context.say("{name} has no room, so it is on the ground: {token}.", name=hero.name, token=token)


def grant(context: Context, hero: Hero, token: str) -> None:
    text = say("{name} gets: {token}.", name=hero.name, token=name_of(context.box, Held(token)))
    context.events.append(Looted(hero.id, token, text=text, beat=1.2))
    receive(context, hero, Held(token))


def add_gold(context: Context, hero: Hero, gold: int) -> None:
    tokens, hero.folio.gold = divmod(hero.folio.gold + gold, folio.GOLD_A_TOKEN)
    for _ in range(tokens):
        receive(context, hero, Held(GOLD_TOKEN))


def take_gold(sheet: Folio, gold: int) -> int:
    """As much of it as there is, breaking tokens into change."""
    gold = min(gold, folio.purse(sheet))
    while sheet.gold < gold and (place := whereabouts(sheet, GOLD_TOKEN)):
        lift(sheet, *place)
        sheet.gold += folio.GOLD_A_TOKEN
    sheet.gold -= gold
    return gold


def change_gold(context: Context, heroes: list[Hero], gold: int) -> None:
    """Each of them gains it, or loses it."""
    if not (gold and heroes):
        return
    if len(heroes) == 1 and gold > 0:
        text = say("{name} gets {gold} gold.", name=heroes[0].name, gold=gold)
    elif len(heroes) == 1:
        text = say("{name} loses up to {gold} gold.", name=heroes[0].name, gold=-gold)
    elif gold > 0:
        text = say("Everyone gets {gold} gold.", gold=gold)
    else:
        text = say("Everyone loses up to {gold} gold.", gold=-gold)
    context.events.append(Looted(heroes[0].id, gold=gold, text=text, beat=1.0))
    for hero in heroes:
        if gold > 0:
            add_gold(context, hero, gold)
        else:
            take_gold(hero.folio, -gold)


def party_pays(context: Context, first: Hero, gold: int) -> None:
    if gold:
        context.say("The party pays {gold} gold.", gold=gold)
    for hero in sorted(context.tale.party(), key=lambda each: (each is not first, -folio.purse(each.folio))):
        gold -= take_gold(hero.folio, gold)


def part_with(context: Context, hero: Hero, slot: Slot, layer: Layer = "token") -> None:
    """The token goes, and whatever was stacked on it stays."""
    held = peek(hero.folio, slot, layer)
    lift(hero.folio, slot, layer)
    for kept in filter(None, (held.buff, held.carries) if held else ()):
        receive(context, hero, Held(kept))
