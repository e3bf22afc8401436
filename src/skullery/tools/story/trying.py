"""What the computer game master would make of an idea, for an author. Every condition is taken to hold."""

from functools import partial
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from skullery.engine import NOTHING, Message, Refused, joined, say, verbatim
from skullery.engine.reading import Place
from skullery.games.story.content.approaches import SIGNS
from skullery.games.story.content.model import (
    Adventure,
    Option,
    Reaction,
    Result,
    Scene,
    Step,
    Tile,
    Way,
    approaches,
    steps_of,
)
from skullery.games.story.content.outline import spots
from skullery.games.story.content.pieces import NAME_BLANK, Approach
from skullery.games.story.idea_reader.loading import reader_for
from skullery.games.story.idea_reader.models import model_for
from skullery.games.story.idea_reader.shapes import Meaning
from skullery.games.story.rules.plot.ideas import fitting, lines, subjects, written
from skullery.games.story.rules.plot.ideas.approaches import summary
from skullery.games.story.rules.plot.ideas.surroundings import surroundings_of_scene
from skullery.library.models import Models

Source: TypeAlias = Literal["choice", "reaction", "way past", "leaving", "stock"]


class TriedMeaning(Struct):
    summary: Message
    icon: str
    approach: Approach
    about: str | None  # a thing's id
    item: str | None  # a token's or a find's
    source: Source
    place: Place | None  # of the written answer
    passed: Message
    failed: Message


class TriedIdea(Struct):
    verdict: Literal["sure", "unsure", "nonsense", "unkind"]
    meanings: list[TriedMeaning]
    is_rough: bool  # it was read by its words alone, since the model is not here


def _said(result: Result) -> Message:
    return joined(step.say for step in steps_of(result) if not step.when)


def _written_words(part: Option | Way | Reaction | None) -> tuple[Message, Message]:
    if part is None:
        return NOTHING, NOTHING
    if isinstance(part, Way):
        return verbatim(part.reply or part.say), verbatim(part.fail)
    return _said(part.do or part.passed), _said(part.failed)


class _Setting:
    """A scene before any fight, or a fight with one monster in an empty place."""

    def __init__(self, adventure: Adventure, place: Place, scene: Scene, card: str | None) -> None:
        self.adventure, self.scene, self.card = adventure, scene, card
        self.surroundings = surroundings_of_scene(adventure, scene)
        keyed = {
            "choices": scene.choices,
            "reactions": adventure.monsters[card].reactions if card else scene.reactions,
            "ways": adventure.monsters[card].ways if card else (),
        }
        self.places = {
            id(part): (*place, key, at) for key, parts in keyed.items() for at, part in enumerate(parts)
        }
        self.entries = list(written.of_card(adventure, card) if card else written.of_scene(scene))
        self.subjects = {each.key: each for each in subjects.of_scene(adventure, scene, scene.things)}
        items = [subjects.of_find(*each) for each in adventure.finds.items()]
        items += (subjects.of_token(*each) for each in adventure.box.loot.items())
        self.items = {each.key: each for each in items}
        if card:
            foe = self.surroundings.subjects[0]
            self.subjects = {
                foe.key: subjects.of_card(foe.key, verbatim(foe.names[0]), adventure.monsters[card], "foe")
            }
        known = {each.key for each in self.entries} | (set() if card else {written.GO_ON})
        self.surroundings = replace(
            self.surroundings,
            subjects=tuple(each for each in self.surroundings.subjects if each.key in self.subjects),
            written=tuple(each for each in self.surroundings.written if each.key in known),
        )

    def answer(self, meaning: Meaning) -> TriedMeaning:
        approach, item = meaning.approach, self.items.get(meaning.item or "")
        about = next(iter(self.subjects.values())) if self.card else self.subjects.get(meaning.about or "")
        entry = fitting.best_entry(self.entries, meaning, about, item, is_typed=True)
        part, thing = entry and entry.part, about and about.thing
        title = summary(approach, about and about.name)
        source: Source = "stock"
        if part:
            source = "reaction" if isinstance(part, Reaction) else "choice"
            title = title if isinstance(part, Reaction) else verbatim(part.label)
        elif thing and self.scene.onward and approach in approaches(self.scene.things[thing].way_past):
            source = "way past"
        elif meaning.written == written.GO_ON:
            source = "leaving"
        passed, failed = _written_words(part)
        box = self.adventure.box
        shelf = lines.shelf_for(box, about, item, is_obstacle=source == "way past")
        general = partial(lines.general, box, approach, shelf, NAME_BLANK, about, item)
        if source != "choice":
            passed = passed or general(passed=True).text
        if source != "choice" and not (isinstance(part, Reaction) and part.do):
            failed = failed or general(passed=False).text
        if source in ("way past", "leaving"):
            passed = joined([passed, _said(self.scene.onward)])
        place = self.places.get(id(part))
        return TriedMeaning(
            title, SIGNS[approach].icon, approach, thing, item and item.id, source, place, passed, failed
        )


def _setting(adventure: Adventure, scene: str | None, card: str | None) -> _Setting:
    if card is not None and card in adventure.monsters:
        arena = Scene(card, card, "arena", enter=(Step(monsters=card),))
        bare = replace(adventure, tiles={"arena": Tile(card, "meadow")})
        return _Setting(bare, ("monsters", card), arena, card)
    for spot in spots(adventure):
        if spot.scene.id == scene:
            return _Setting(adventure, spot.place, spot.scene, None)
    raise Refused(say("The story has no such scene or monster."))


def try_idea(
    adventure: Adventure, idea: str, scene: str | None, card: str | None, models: Models
) -> TriedIdea:
    setting = _setting(adventure, scene, card)
    model = model_for(adventure.language)
    folder = models.find(model)
    if (reader := reader_for(adventure.language, folder)) is None:
        raise Refused(
            say("Typed ideas cannot be read in this story’s language. Children can still tap the pictures.")
        )
    reading = reader.read(idea, setting.surroundings).reading
    shown = reading.meanings[: 1 if reading.verdict == "sure" else None]
    return TriedIdea(
        reading.verdict,
        [setting.answer(each) for each in shown],
        is_rough=model is not None and folder is None,
    )
