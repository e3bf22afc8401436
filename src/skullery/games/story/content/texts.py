"""What an adventure and the box offer for translation, each with where it is and what it is for."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from skullery.engine.texts import Group, Text, TextKind, as_list
from skullery.games.story.content import stock
from skullery.games.story.content.model import (
    Act,
    Adventure,
    Card,
    Prop,
    Puzzle,
    Reaction,
    Result,
    Scene,
    Thing,
    names,
    steps_of,
)
from skullery.games.story.content.pieces import Box


def icon_words(icon: str) -> str:
    return re.sub(r"-(alt|[0-9]+)$", "", icon).replace("-", " ")


def flags_of(adventure: Adventure) -> list[str]:
    lists = [steps for scene in adventure.scenes() for steps in scene.step_lists()]
    cards = adventure.monsters.values()
    lists += [steps for card in cards for each in card.reactions for steps in each.step_lists()]
    changed = (names(step.set) + names(step.clear) for steps in lists for step in steps)
    return list(dict.fromkeys(flag for flags in changed for flag in flags))


def mark_of(flag: str) -> str:
    """What a game master ticks on paper."""
    return flag.replace("-", " ").upper()


def riddle_of(puzzle: Puzzle) -> Group:
    """A puzzle of words may have to be retold with another answer, so it is translated whole."""
    lists = (puzzle.hints, puzzle.wrong, puzzle.keys, puzzle.answers)
    return _riddle(puzzle.front, puzzle.back, puzzle.solution, *lists)


@lru_cache(maxsize=32)
def _riddle(front: str, back: str, solution: str, *lists: tuple[str, ...]) -> Group:
    hints, wrong, keys, answers = lists
    numbered = {
        f"{part}{number}": text
        for part, texts in (("hint", hints), ("wrong", wrong), ("key", keys))
        for number, text in enumerate(texts, 1)
    }
    return Group(
        {"front": front, "back": back, **numbered, "solution": solution, "answers": as_list(answers)}
    )


def _at(*parts: str) -> str:
    return " › ".join(filter(None, parts))


def _fields(place: str, part: object, *fields: str) -> Iterator[Text]:
    return (Text(getattr(part, field), _at(place, field)) for field in fields)


def _list(items: Iterable[str], place: str, field: str) -> Text:
    return Text(as_list(items), _at(place, field), "list")


def _steps(result: Result, place: str) -> Iterator[Text]:
    for step in steps_of(result):
        here = _at(place, step.when and f"if: {step.when}")
        yield Text(step.by or "", _at(place, "by"), "name")
        yield Text(step.say, _at(here, f"by: {step.by}" if step.by else ""))
        yield Text(step.secret, _at(here, "secret"))


def _outcomes(place: str, do: Result, passed: Result, failed: Result) -> Iterator[Text]:
    for field, result in (("do", do), ("pass", passed), ("fail", failed)):
        yield from _steps(result, _at(place, field))


def _reactions(reactions: Iterable[Reaction], owner: str) -> Iterator[Text]:
    for each in reactions:
        fits = {"approach": each.approach, "about": each.about, "with": each.using}
        to = ", ".join(f"{field}: {'/'.join(names(value))}" for field, value in fits.items() if value)
        place = _at(owner, f"reaction ({to or next(iter(each.examples + each.words), '')})")
        yield _list(each.examples, place, "examples")
        yield _list(each.words, place, "words")
        yield from _outcomes(place, each.do, each.passed, each.failed)


def _thing(thing: Thing, place: str) -> Iterator[Text]:
    yield Text(thing.name, place, "name")
    yield _list(thing.also, place, "also")
    for change in thing.changes:
        yield Text(change.name or "", _at(place, f"if: {change.when}"), "name")


def _scene(scene: Scene) -> Iterator[Text]:
    yield from _fields(scene.id, scene, "title", "aloud", "secret")
    for name, thing in scene.things.items():
        yield from _thing(thing, _at(scene.id, f"{thing.kind}: {name}"))
    for field in ("enter", "again", "search", "defeated", "solved"):
        yield from _steps(getattr(scene, field), _at(scene.id, field))
    for number, option in enumerate(scene.choices, 1):
        place = _at(scene.id, f"choice {number}")
        yield Text(option.label, _at(place, "label"))
        yield _list(option.examples, place, "examples")
        yield from _outcomes(place, option.do, option.passed, option.failed)
    yield from _reactions(scene.reactions, scene.id)
    yield from _steps(scene.onward, _at(scene.id, "onward"))


def _act(act: Act, place: str) -> Iterator[Text]:
    yield Text(act.title, _at(place, "title"))
    for scene in act.scenes:
        yield from _scene(scene)
    yield from (Text(award.reason, _at(place, "xp", "for")) for award in act.xp)
    yield Text(act.recap, _at(place, "recap"))


def _card(card: Card, place: str) -> Iterator[Text]:
    yield Text(card.name, place, "name" if card.named else "noun")
    yield _list(card.also, place, "also")
    yield from _fields(place, card, "text", "beaten", "gives_up")
    for number, way in enumerate(card.ways, 1):
        here = _at(place, f"way {number}")
        yield from _fields(here, way, "label", "say", "reply", "fail")
        yield _list(way.examples, here, "examples")
    yield from _reactions(card.reactions, place)
    for number, phase in enumerate(card.phases, 1):
        here = _at(place, f"phase {number}")
        yield from _fields(here, phase, "title", "say")
        if phase.special:
            yield Text(phase.special.name, _at(here, "special"), "name")
            yield from _fields(_at(here, "special"), phase.special, "warning", "say", "foiled")


def _prop(prop: Prop, place: str) -> Text:
    kind: TextKind = "name" if prop.name else "noun"
    return Text(prop.name or icon_words(prop.icon), _at(place, f"prop: {prop.icon}"), kind)


def _puzzle(puzzle: Puzzle) -> Iterator[Text]:
    place = f"puzzle ({puzzle.kind})"
    yield Text(puzzle.title, _at(place, "title"))
    if puzzle.kind == "words":
        yield Text(riddle_of(puzzle).source, place, "group")
        return
    yield from _fields(place, puzzle, "front", "back")
    wanted = dict(zip(puzzle.places, names(puzzle.right), strict=False))
    for field, pieces in (("pieces", puzzle.pieces), ("places", puzzle.places)):
        for name, piece in pieces.items():
            here = _at(place, field, f"{name} (icon: {piece.icon})")
            right = f"right: {wanted[name]}" if field == "places" and name in wanted else ""
            yield Text(piece.name, here, "name")
            yield Text(piece.text, _at(here, "text", right))
    for field in ("hints", "wrong", "keys"):
        yield from (Text(each, _at(place, field)) for each in getattr(puzzle, field))
    yield Text(puzzle.solution, _at(place, "solution"))
    yield _list(puzzle.answers, place, "answers")


def _adventure(adventure: Adventure) -> Iterator[Text]:
    yield from _fields("", adventure, "title", "blurb", "guide")
    for number, act in enumerate(adventure.acts, 1):
        yield from _act(act, f"act {number}")
    for name, card in adventure.monsters.items():
        yield from _card(card, _at("monsters", name))
    for name, find in adventure.finds.items():
        yield Text(find.name, _at("finds", name), "name")
        yield _list(find.also, _at("finds", name), "also")
    if adventure.vendor:
        yield Text(adventure.vendor.name, "vendor", "name")
        yield Text(adventure.vendor.text, _at("vendor", "text"))
    if adventure.puzzle:
        yield from _puzzle(adventure.puzzle)
    yield from (Text(each, "rescues") for each in adventure.rescues)
    for number, ending in enumerate(adventure.endings, 1):
        yield from _fields(f"ending {number}", ending, "title", "text")
    yield Text(adventure.ending, "ending")
    for name, tile in adventure.tiles.items():
        yield Text(tile.name, _at("tiles", name))
        yield from (_prop(prop, _at("tiles", name)) for prop in tile.props)
    yield from (Text(mark_of(flag), _at("set", "story mark")) for flag in flags_of(adventure))


def _box(box: Box) -> Iterator[Text]:
    for name, tribe in box.tribes.items():
        yield from _fields(_at("tribes", name), tribe, "name", "text")
        yield from (Text(each.name, _at("tribes", name, f"figure: {each.icon}")) for each in tribe.figures)
    for name, ready in box.ready_mades.items():
        place = _at("ready_mades", f"{name} ({ready.draft.figure})")
        yield Text(ready.draft.name, place, "name")
        yield Text(ready.blurb, _at(place, "blurb"))
    for token in box.loot.values():
        yield Text(token.name, _at("loot", token.kind), "name" if token.kind == "pet" else "noun")
        yield Text(token.text, _at("loot", token.kind, "text"))
    for spell in box.spells.values():
        yield Text(spell.name, _at("spells", str(spell.effect)), "name")
        yield Text(spell.text, _at("spells", "text"))
    yield from (Text(each.text, "mishaps") for each in box.mishaps)
    for pile, lines in stock.piles().items():
        yield from (Text(line, _at("stock", *pile.split("."))) for line in lines)


def of_adventure(adventure: Adventure) -> list[Text]:
    return [each for each in _adventure(adventure) if each.source.strip()]


def of_box(box: Box) -> list[Text]:
    return list(_box(box))
