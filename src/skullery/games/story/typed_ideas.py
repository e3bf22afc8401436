"""Joins the rules, which know what is around a character, to the reader, which runs outside them."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from skullery.engine import Action
from skullery.engine.texts import code_of
from skullery.games.story.actions import Idea
from skullery.games.story.content.model import Adventure
from skullery.games.story.context import Situation
from skullery.games.story.idea_reader.loading import reader_for
from skullery.games.story.idea_reader.models import is_read
from skullery.games.story.idea_reader.shapes import Surroundings
from skullery.games.story.rules.plot.ideas.surroundings import surroundings, surroundings_of_scene
from skullery.games.story.rules.plot.ideas.wording import Wording
from skullery.i18n.language import ENGLISH


class TypedIdea(Struct, frozen=True):
    idea: Idea
    around: Surroundings
    language: str
    is_the_adventures: bool  # the language

    def action(self, model_folder: Path | None) -> Idea:
        # The folder is that of the adventure's own model.
        reader = reader_for(self.language, model_folder if self.is_the_adventures else None)
        reading = reader.read(self.idea.text, self.around).reading if reader else None
        if reading and not self.is_the_adventures:
            # The rules would look for the verb in the adventure's passages, and never find it.
            reading = replace(reading, meanings=tuple(replace(each, verb=None) for each in reading.meanings))
        return replace(self.idea, reading=reading)


def _language_of(situation: Situation, idea: Idea) -> str:
    own = situation.adventure.language
    # A device shows English for want of its own language, which is then most likely the adventure's.
    is_a_stand_in = idea.language == ENGLISH.tag and not (
        is_read(own) or situation.language(ENGLISH.tag).content
    )
    return own if is_a_stand_in else idea.language or own


def to_read(situation: Situation, action: Action) -> TypedIdea | None:
    if not isinstance(action, Idea) or action.meaning is not None or not action.text.strip():
        return None
    hero = next((each for each in situation.tale.heroes if each.id == action.who), None)
    if hero is None:  # the rules refuse it
        return None
    tag, own = _language_of(situation, action), situation.adventure.language
    around = surroundings(situation, hero, Wording(situation.language(tag), tag, own))
    return TypedIdea(action, around, tag, code_of(tag) == code_of(own))


def warm_up(
    adventure: Adventure, model_folder: Path | None, languages: tuple[str, ...] = ()
) -> Iterator[bool]:
    for tag in languages:
        if code_of(tag) != code_of(adventure.language):
            reader_for(tag, None)
            yield True
    if reader := reader_for(adventure.language, model_folder):
        for scene in adventure.scenes():
            reader.prepare(surroundings_of_scene(adventure, scene))
            yield True
