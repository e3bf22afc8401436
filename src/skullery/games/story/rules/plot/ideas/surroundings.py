"""What the reader is given to read an idea against."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from skullery.engine import Message, say
from skullery.engine import written as as_written
from skullery.games.story.content.model import Adventure, Reaction, Scene, Way, approaches, names
from skullery.games.story.context import Situation
from skullery.games.story.idea_reader.shapes import Key, Nameable, Surroundings, Written
from skullery.games.story.rules.plot.ideas import own_magic, subjects, written
from skullery.games.story.rules.plot.ideas.wording import Wording
from skullery.games.story.state import Hero, Tale


def people(tale: Tale) -> tuple[str, ...]:
    return (*(tale.names[seat] for seat in tale.people), *(hero.folio.name for hero in tale.heroes))


def _going_on(wording: Wording) -> Written:
    return Written(written.GO_ON, wording.phrases(written.GO_ON), ("move",))


def _written(wording: Wording, scene: Scene, entry: written.Entry, foes: tuple[Key, ...] = ()) -> Written:
    part = entry.part
    about = () if isinstance(part, Way) else names(part.about)
    keys = foes or tuple(subjects.thing_key(scene, thing) for thing in about)
    found = Written(entry.key, wording.listed(part.examples), approaches(part.approach), keys)
    if isinstance(part, Reaction):
        words = wording.listed(part.words)
        return replace(found, words=words, originals=_originals(wording, part.words, words))
    phrases = (wording.text(part.label), *found.phrases)
    originals = _originals(wording, (part.label,), phrases)
    return replace(found, phrases=phrases, label=wording.shown(part.label), originals=originals)


def _originals(wording: Wording, sources: Iterable[str], given: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for each in dict.fromkeys(map(wording.original, sources)) if each not in given)


def _named(
    wording: Wording, key: Key, name: Message, also: tuple[str, ...], others: tuple[str, ...] = ()
) -> Nameable:
    called = tuple(dict.fromkeys((wording.name(name), *wording.listed(also), *map(wording.text, others))))
    return Nameable(key, called, originals=_originals(wording, (str(name), *also, *others), called))


def _nameable(wording: Wording, subject: subjects.Subject) -> Nameable:
    named, kind = _named(wording, subject.key, subject.name, subject.also, subject.other_names), subject.kind
    return replace(named, is_alive=kind != "thing", side=kind if kind in ("foe", "friend") else None)


def _put_together(
    wording: Wording,
    found: Iterable[subjects.Subject],
    items: Iterable[subjects.Item],
    entries: Iterable[Written],
    names_of_people: tuple[str, ...] = (),
) -> Surroundings:
    return Surroundings(
        tuple(_nameable(wording, each) for each in found),
        tuple(_named(wording, each.key, each.called, each.also) for each in items),
        tuple(each for each in entries if each.phrases or each.words),
        names_of_people,
    )


def surroundings(situation: Situation, hero: Hero, wording: Wording) -> Surroundings:
    tale = situation.tale
    if tale.stage != "play":
        return Surroundings(people=people(tale))
    scene, foes = situation.scene, subjects.foes_of(situation, hero)
    entries = [_written(wording, scene, entry) for entry in written.in_scene(situation)]
    open_on: dict[Key, tuple[written.Entry, list[Key]]] = {}
    for foe in foes:
        for entry in written.against(situation, foe):
            open_on.setdefault(entry.key, (entry, []))[1].append(subjects.figure_key(foe.id))
    entries += (_written(wording, scene, entry, tuple(keys)) for entry, keys in open_on.values())
    if not foes and tale.puzzle != "open":
        entries.append(_going_on(wording))
    if tale.vendor_open and not tale.gm_is_person:
        entries.append(Written(written.SHOP, wording.phrases(written.SHOP), ("give",)))
    entries += own_magic.phrases(situation, hero, wording)
    items = subjects.items(situation, [hero, *tale.awake()])
    bosses = {foe.id for foe in foes if situation.card(foe).label == "boss"}  # "him" is not a henchman
    around = sorted(subjects.subjects(situation, hero), key=lambda each: each.figure not in bosses)
    return _put_together(wording, around, items, entries, people(tale))


class Cast(NamedTuple):
    subjects: list[subjects.Subject]
    items: list[subjects.Item]
    entries: list[written.Entry]


def cast_of(adventure: Adventure, scene: Scene) -> Cast:
    """For authors: all that the scene and its fights can hold, whatever the conditions."""
    steps = [step for each in scene.step_lists() for step in each]
    found, entries = list(subjects.of_scene(adventure, scene, scene.things)), list(written.of_scene(scene))
    for name in dict.fromkeys(card for step in steps for card in names(step.monsters)):
        card = adventure.monsters[name]
        shown = as_written(card.name) if card.named else say("the {monster}", monster=as_written(card.name))
        found.append(subjects.of_card(subjects.card_key(name), shown, card, "foe"))
        entries += written.of_card(adventure, name)
    if adventure.puzzle and any(step.puzzle for step in steps):
        found.append(subjects.of_puzzle(adventure.puzzle))
    box = adventure.box
    used = (name for each in entries if isinstance(each.part, Reaction) for name in names(each.part.using))
    tokens = dict.fromkeys((*used, *box.outfit.weapons, *box.outfit.kit))
    items = [
        *(subjects.of_find(*each) for each in adventure.finds.items()),
        *(subjects.of_token(name, box.loot[name]) for name in tokens if name in box.loot),
    ]
    return Cast(found, items, entries)


def surroundings_of_scene(adventure: Adventure, scene: Scene, wording: Wording | None = None) -> Surroundings:
    cast, wording = cast_of(adventure, scene), wording or Wording.untranslated(adventure.language)
    entries = (
        _written(wording, scene, each, (subjects.card_key(each.card),) if each.card else ())
        for each in cast.entries
    )
    return _put_together(wording, cast.subjects, cast.items, (*entries, _going_on(wording)))
