"""S1 to S6, S28. Characters are made, join the party and grow."""

import unicodedata

from msgspec.structs import replace

from skullery.engine import Message, Refused, Seat, refuse_if, refuse_unless, say, written
from skullery.games.story.content.mistakes import unknown
from skullery.games.story.content.model import names
from skullery.games.story.content.pieces import ABILITY_NAMES, MOST_HEROES, TOP_SCORE, Ability, Box, Draft
from skullery.games.story.content.shown import character_name
from skullery.games.story.context import Context, Situation
from skullery.games.story.events import LevelledUp, Threw
from skullery.games.story.rules.fighting import distances
from skullery.games.story.rules.heroes import folio
from skullery.games.story.rules.heroes.folio import HP_DIE
from skullery.games.story.rules.items import slots
from skullery.games.story.state import MOST_XP, Folio, Held, Hero, Tale

_UNPRINTABLE = ("Cc", "Cs")  # not a message: Unicode's categories
_HAS_ONE = say("You already have a character.")  # made once, since every prompt asks
MOST_FOLIOS = 12  # with those who are sitting out


def why_no_room(tale: Tale) -> Message | None:
    if sum(hero.status != "out" for hero in tale.heroes) >= MOST_HEROES:
        return say("A party has at most {most} characters.", most=MOST_HEROES)
    return None


def why_not_join(tale: Tale, seat: Seat) -> Message | None:
    if seat != tale.gm and any(hero.seat == seat for hero in tale.heroes):
        return _HAS_ONE
    if len(tale.heroes) >= MOST_FOLIOS:
        return say("A table has room for {most} folios.", most=MOST_FOLIOS)
    return why_no_room(tale)


def free_ready_mades(situation: Situation) -> list[str]:
    """One that has a saved namesake at the table is the last resort, so that copies do not pile up."""
    tale, saved = situation.tale, {each.name.casefold() for each in situation.tale.bench.values()}
    called = {key: each.draft.name.casefold() for key, each in situation.box.ready_mades.items()}
    taken = {hero.folio.name.casefold() for hero in tale.heroes}
    free = [key for key in called if called[key] not in taken]
    return [key for key in free if called[key] not in saved] or free


def free_saved(tale: Tale) -> dict[str, Folio]:
    return {record: each for record, each in tale.bench.items() if not why_not_named(tale, each.name)}


def why_not_named(tale: Tale, name: str) -> Message | None:
    twin = next((hero for hero in tale.heroes if hero.folio.name.casefold() == name.casefold()), None)
    if twin is None:
        return None
    return say("The party already has someone called {name}.", name=character_name(name, twin.folio.figure))


def _why_not_spells(box: Box, spells: tuple[str, ...] | list[str], wisdom: int, level: int) -> Message | None:
    for name in spells:
        if name not in box.spells:
            return unknown("spell", name, box.spells)
        if level < (needed := folio.LEVEL_FOR_SPELLS[box.spells[name].level]):
            return say(
                "{spell} needs character level {needed}.", spell=written(box.spells[name].name), needed=needed
            )
    if len(set(spells)) < len(spells):
        return say("A spell can be picked only once.")
    most = folio.spell_count(wisdom, level)
    if len(spells) > most:
        return say(
            "With WIS {wisdom}, a character knows {most, plural, one {# spell} other {# spells}}.",
            wisdom=wisdom,
            most=most,
        )
    return None


def _clean(name: str) -> str:
    kept = (c for c in name if c.isspace() or unicodedata.category(c) not in _UNPRINTABLE)
    return " ".join("".join(kept).split())


def _has_figure(box: Box, tribe: str, icon: str) -> bool:
    return tribe in box.tribes and any(each.icon == icon for each in box.tribes[tribe].figures)


def _why_not_draft(situation: Situation, draft: Draft) -> Message | None:
    box, total = situation.box, draft.strength + draft.wisdom + draft.dexterity
    if not draft.name:
        return say("Give your character a name.")
    if reason := why_not_named(situation.tale, draft.name):
        return reason
    if total != folio.POINTS:
        return say(
            "STR, WIS and DEX must add up to {points}, and these make {total}.",
            points=folio.POINTS,
            total=total,
        )
    if draft.tribe not in box.tribes:
        return unknown("tribe", draft.tribe, box.tribes)
    if not _has_figure(box, draft.tribe, draft.figure):
        return say("Pick one of that tribe’s figures.")
    if draft.weapon not in box.outfit.weapons:
        return say("Pick one of the starting weapons.")
    return _why_not_spells(box, draft.spells, draft.wisdom, 0)


def first_folio(box: Box, draft: Draft, player: str = "") -> Folio:
    """With empty slots, and HP still to roll."""
    return Folio(
        name=draft.name,
        player=player,
        tribe=draft.tribe,
        figure=draft.figure,
        pounds=next(each.pounds for each in box.tribes[draft.tribe].figures if each.icon == draft.figure),
        strength=draft.strength,
        wisdom=draft.wisdom,
        dexterity=draft.dexterity,
        first_hp=draft.strength + 1,
        drawing=draft.drawing,
        gold=box.outfit.gold,
        spells=list(draft.spells),
    )


def create(context: Context, seat: Seat, draft: Draft, *, is_ready_made: bool = False) -> None:
    tale, box, draft = context.tale, context.box, replace(draft, name=_clean(draft.name))
    refuse_if(why_not_join(tale, seat) or _why_not_draft(context, draft))
    sheet = first_folio(box, draft, "" if seat == tale.gm else tale.names[seat])
    record = context.chance.secret("character")[:12]
    hero = Hero(
        id=tale.take_id(),
        seat=seat,
        record=record,
        folio=sheet,
        status="rolling",
        kept=seat in tale.people,
        is_ready_made=is_ready_made,
    )
    tale.heroes.append(hero)
    for token in (draft.weapon, *box.outfit.kit):
        slots.receive(context, hero, Held(token))
    roll_hp(context, hero, by_hand=not is_ready_made)
    if is_ready_made or not tale.options.hp_reroll:
        join(context, hero)


def roll_hp(context: Context, hero: Hero, *, by_hand: bool = True) -> None:
    reason = say("{name} rolls a d4 for HP", name=hero.name)
    (roll,) = context.chance.roll(f"hp {hero.id}", HP_DIE, 1, hero.seat if by_hand else None, reason)
    hero.folio.first_hp = hero.folio.strength + roll
    if by_hand:
        text = say(
            "{name} rolls {roll}: STR {strength} + {roll} = {hp} HP.",
            name=hero.name,
            roll=roll,
            strength=hero.folio.strength,
            hp=hero.folio.first_hp,
        )
        context.events.append(Threw(hero.id, HP_DIE.sides, [roll], roll, text=text, beat=1.0))


def take_ready_made(context: Context, seat: Seat, name: str) -> None:
    refuse_unless(name in free_ready_mades(context), say("That character is taken. Pick another."))
    create(context, seat, context.box.ready_mades[name].draft, is_ready_made=True)


def take_saved(context: Context, seat: Seat, record: str) -> None:
    tale = context.tale
    refuse_if(why_not_join(tale, seat))
    refuse_unless(record in tale.bench, say("That character is not free."))
    refuse_if(why_not_named(tale, tale.bench[record].name))
    hero = Hero(id=tale.take_id(), seat=seat, record=record, folio=tale.bench.pop(record))
    hero.folio.wounds, hero.folio.down = 0, False
    if seat != tale.gm and not hero.folio.player:  # someone else's is only borrowed
        hero.folio.player = tale.names[seat]
    tale.heroes.append(hero)
    join(context, hero)


def is_saved(tale: Tale, hero: Hero) -> bool:
    """A ready-made one may yet go back in the box, until the story begins."""
    return hero.kept and not (hero.is_ready_made and tale.stage == "gather")


def put_back(context: Context, hero: Hero) -> None:
    tale = context.tale
    refuse_unless(tale.stage == "gather", say("The story has begun. A character can sit out instead."))
    tale.heroes.remove(hero)
    if is_saved(tale, hero):
        tale.bench[hero.record] = hero.folio
    context.say("{name} stays at home this time.", name=hero.name, beat=0)


def join(context: Context, hero: Hero) -> None:
    """A character below the adventure's first level is raised to it, and given its kit."""
    hero.status = "playing"
    if context.tale.tile:
        distances.set_down(context, hero)
    context.say("{name} joins the party.", name=hero.name, beat=0.5)
    if (behind := folio.xp_for(context.adventure.levels[0]) - hero.folio.xp) > 0:
        gain_xp(context, hero, behind)
        for token in names(context.adventure.kit):
            slots.receive(context, hero, Held(token))


def sit_out(context: Context, hero: Hero, out: bool) -> None:
    tale = context.tale
    if not out:
        if hero.status != "out":
            raise Refused(say("{name} is already in the party.", name=hero.name))
        refuse_if(why_no_room(tale))
        join(context, hero)
        return
    if hero.status != "playing":
        raise Refused(say("{name} is not in the party.", name=hero.name))
    refuse_unless(len(tale.party()) > 1, say("The story needs at least one character."))
    if tale.fight or len(tale.awake()) < len(tale.party()):
        raise Refused(say("Not in the middle of trouble. Wait until all are safe."))
    hero.status = "out"
    context.say("{name} sits out for now.", name=hero.name)


def gain_xp(context: Context, hero: Hero, xp: int) -> None:
    """A level, once reached, is never lost."""
    sheet = hero.folio
    sheet.xp = min(MOST_XP, max(folio.xp_for(sheet.level), sheet.xp + xp))
    if gained := folio.level_at(sheet.xp) - sheet.level:
        sheet.level, sheet.points = sheet.level + gained, sheet.points + gained
        text = say("{name} reaches level {level}!", name=hero.name, level=sheet.level)
        context.events.append(LevelledUp(hero.id, sheet.level, text=text, beat=1.2))


def raise_ability(context: Context, hero: Hero, ability: Ability) -> None:
    sheet, score = hero.folio, folio.score(hero.folio, ability)
    if not sheet.points:
        raise Refused(say("{name} has no ability point to spend. Each new level gives one.", name=hero.name))
    if score >= TOP_SCORE:
        raise Refused(say("{most} is as high as an ability goes.", most=TOP_SCORE))
    sheet.points -= 1
    setattr(sheet, folio.FIELDS[ability], score + 1)
    named = ABILITY_NAMES[ability]
    context.say(
        "{name}’s {ability} rises to {score}.", name=hero.name, ability=named, score=score + 1, beat=0
    )


def learn(context: Context, hero: Hero, spell: str) -> None:
    sheet = hero.folio
    refuse_if(_why_not_spells(context.box, [*sheet.spells, spell], sheet.wisdom, sheet.level))
    sheet.spells.append(spell)
    context.say(
        "{name} learns {spell}.", name=hero.name, spell=written(context.box.spells[spell].name), beat=0
    )


def why_not_folio(box: Box, sheet: Folio) -> Message | None:
    """For one that comes from a file, or from a later box than this table's."""
    if _clean(sheet.name) != sheet.name:
        return say("The character’s name holds characters that cannot be shown.")
    if not _has_figure(box, sheet.tribe, sheet.figure):
        return say("The character’s tribe or figure is not one that this game has.")
    if sheet.level != folio.level_at(sheet.xp):
        return say("{xp} XP does not make level {level}.", xp=sheet.xp, level=sheet.level)
    if sheet.strength + sheet.wisdom + sheet.dexterity + sheet.points != folio.POINTS + sheet.level:
        return say("STR, WIS and DEX do not add up for a level {level} character.", level=sheet.level)
    if sheet.first_hp > sheet.strength + HP_DIE.sides:
        return say("The character has more HP than STR + d4 can give.")
    for slot, held in sheet.slots.items():
        missing = [n for n in (held.token, held.buff, held.carries) if n is not None and n not in box.loot]
        if missing:
            return unknown("token", missing[0], box.loot)
        token = box.loot[held.token]
        is_stacked_well = not held.buff or slots.can_stack(box.loot[held.buff], token)
        is_carried_well = not held.carries or (token.kind == "pet" and box.loot[held.carries].paw)
        if not (slots.fits(token, slot) and is_stacked_well and is_carried_well):
            return say("{token} cannot be where the folio has it.", token=written(token.name))
    return _why_not_spells(box, sheet.spells, sheet.wisdom, sheet.level)
