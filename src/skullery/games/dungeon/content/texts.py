"""The texts of a quest and of the box, as translators are offered them."""

from collections.abc import Iterator

from skullery.engine.texts import Text, TextKind
from skullery.games.dungeon.content.model import Effect, Quest, Treasure, Trigger
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.squares import Square

_Texts = Iterator[Text]


def has_article(name: str) -> bool:
    return name.lower().startswith("the ")


def _text(source: str | None, *place: str, kind: TextKind = "text") -> _Texts:
    if source:
        yield Text(source, " › ".join(place), kind)


def of_box(box: Box) -> _Texts:
    for name, hero in box.heroes.items():
        yield from _text(hero.name, "hero", name, kind="noun")
        yield from _text(hero.blurb, "hero", name, "blurb")
        yield from _text(hero.knack_text, "hero", name, "knack")
    for name, power in box.powers.items():
        yield from _text(power.name, "power", power.hero, name, "button", kind="name")
        yield from _text(power.text, "power", power.hero, name, "text")
    for name, monster in box.monsters.items():
        yield from _text(monster.name, "monster", name, kind="noun")
        yield from _text(monster.blurb, "monster", name, "blurb")
        if tactics := box.tactics.get(name):
            yield from _text(tactics.tip, "monster", name, "tip")
            for key, move in tactics.moves.items():
                yield from _text(move.name, "monster", name, "move", key, kind="name")
                yield from _text(move.text, "monster", name, "move", key, "text")
            for phase in tactics.phases:
                yield from _text(phase.name, "monster", name, "phase", kind="name")
                yield from _text(phase.says, "monster", name, "phase", "says")
    for name, item in box.items.items():
        yield from _text(item.name, "item", item.slot, name, kind="noun")
        yield from _text(item.text, "item", item.slot, name, "text")
    for card in box.cards:
        yield from _text(card.title, "card", "title")
        yield from _text(card.text, "card", card.title, "text")
    for name, trap in box.traps.items():
        yield from _text(trap.name, "trap", name, kind="noun")
        yield from _text(trap.text, "trap", name, "text")
    for name, furniture in box.furniture.items():
        yield from _text(furniture.name, "furniture", name, kind="noun")
    for name, ally in box.allies.items():
        yield from _text(ally.name, "ally", name, kind="name")


def of_quest(quest: Quest) -> _Texts:
    yield from _text(quest.title, "title")
    yield from _text(quest.campaign, "campaign")
    yield from _text(quest.blurb, "blurb")
    yield from _text(quest.intro, "intro")
    yield from _text(quest.goal.text, "goal")
    yield from _of_map(quest)
    for door in quest.doors:
        yield from _key(door.key, "door")
    yield from _text(quest.alarm, "alarm")
    yield from _text(quest.pursuit.text if quest.pursuit else None, "pursuit")
    for find in quest.finds:
        yield from _text(find.name, "find", kind="name")
        yield from _text(find.text, "find", find.name, "text")
    for number, trigger in enumerate(quest.triggers, 1):
        yield from _of_trigger(trigger, f"trigger {number}")
    yield from _text(quest.victory, "victory")
    yield from _text(quest.defeat, "defeat")
    for tag in tags_in(quest):
        yield from _text(tag, "the game master’s label for a thing, place or flag")  # not a message


def tags_in(quest: Quest) -> list[str]:
    """Its tags, and its flags too."""
    return [tag for tag in dict.fromkeys(_tags(quest)) if tag]


def _tags(quest: Quest) -> Iterator[str | None]:
    for things in (quest.areas, quest.doors, quest.lurkers, quest.helpers, quest.plates, quest.fixtures):
        yield from (each.tag for each in things)
    for trigger in quest.triggers:
        yield from (*trigger.if_, *trigger.unless)
        yield from (each.set or each.clear for each in trigger.effects())


def _of_map(quest: Quest) -> _Texts:
    """Room by room, each with what stands in it."""
    area_at = {square: area.id for area in quest.areas for square in area.squares}
    inside: dict[Square | None, list[Text]] = {area.id: [] for area in quest.areas}
    for square, text in _of_things(quest):
        inside.setdefault(area_at.get(square), []).append(text)
    for area in quest.areas:
        place = area.name or ("corridor" if area.corridor else "room")
        yield from _text(area.name, "room", kind="name")
        for field in ("text", "advanced_text", "note", "advanced_note"):
            yield from _text(getattr(area, field), place, field)
        yield from _of_treasure(area.treasure, place)
        yield from (text._replace(place=f"{place} › {text.place}") for text in inside[area.id])
    yield from inside.get(None, ())


def _of_things(quest: Quest) -> Iterator[tuple[Square, Text]]:
    def at(square: Square, *groups: _Texts) -> Iterator[tuple[Square, Text]]:
        return ((square, text) for group in groups for text in group)

    for lurker in quest.lurkers:
        name = _text(lurker.name, "monster", lurker.kind, kind="name")
        yield from at(lurker.square, name, _of_treasure(lurker.treasure, lurker.kind))
    for helper in quest.helpers:
        yield from at(helper.square, _text(helper.name, "ally", helper.kind, kind="name"))
    for captive in quest.captives:
        name = _text(captive.name, "captive", kind="name")
        yield from at(captive.square, name, _text(captive.text, captive.name, "text"))
    for each in quest.fixtures:
        name, place = _text(each.name, "furniture", each.kind, "label"), each.name or each.kind
        yield from at(each.square, name, _text(each.use, place, "button"), _of_treasure(each.treasure, place))


def _key(key: str | None, *place: str) -> _Texts:
    return _text(key, *place, "key", kind="name" if has_article(key or "") else "noun")


def _of_treasure(treasure: Treasure | None, *place: str) -> _Texts:
    if treasure:
        yield from _text(treasure.text, *place, "treasure")
        yield from _key(treasure.key, *place)
        yield from _text(treasure.prize, *place, "prize", kind="name")


def _of_trigger(trigger: Trigger, place: str) -> _Texts:
    yield from _text(trigger.name, place, "name")
    yield from _text(trigger.when.countdown if trigger.when else None, place, "countdown")
    yield from _of_effects(trigger.do, place)
    if parley := trigger.parley:
        yield from _text(parley.who, place, "parley", "who", kind="name")
        yield from _text(parley.text, place, "parley", parley.who)
        for reply in parley.choices:
            yield from _text(reply.label, place, "parley", "choice")
            yield from _of_effects(reply.do, place, "parley", "choice")


def _of_effects(effects: tuple[Effect, ...], *place: str) -> _Texts:
    for effect in effects:
        for field in ("say", "goal", "win", "lose"):
            yield from _text(getattr(effect, field), *place, field)
        yield from _of_treasure(effect.give, *place, "give")
