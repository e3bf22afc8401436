"""S50, S51. Which answer an idea gets. Nothing here changes anything."""

import re
from dataclasses import dataclass
from typing import Literal
from zlib import crc32

from skullery.engine import Message, say, verbatim
from skullery.engine import written as as_written
from skullery.games.story.content.approaches import SIGNS
from skullery.games.story.content.checks.relevance import moves_the_story
from skullery.games.story.content.model import Option, Reaction, Scene, Way, abilities, approaches, names
from skullery.games.story.content.pieces import Ability, Approach
from skullery.games.story.context import Situation
from skullery.games.story.idea_reader.shapes import Meaning
from skullery.games.story.rules.plot.ideas import mismatch, subjects, way_on, written
from skullery.games.story.rules.plot.ideas.approaches import summary
from skullery.games.story.rules.plot.ideas.subjects import Item, Subject
from skullery.games.story.rules.plot.ideas.written import Entry
from skullery.games.story.state import Attempt, Creature, Hero, Pictured

_TIMES_A_TRICK_WORKS = 2  # in one scene, or on one kind of monster
_TIMES_A_SAYING_WORKS = 3  # wherever they are


@dataclass(frozen=True)
class Fit:
    hero: Hero
    text: str
    approach: Approach
    about: Subject | None
    item: Item | None
    foe: Creature | None  # whom it wears down
    entry: Entry | None
    exit: Literal["obstacle", "leaving"] | None  # with no written answer, it still gets the party on
    meaning: Meaning

    @property
    def part(self) -> Option | Way | Reaction | None:
        return self.entry and self.entry.part

    @property
    def is_general(self) -> bool:
        return self.entry is None and self.exit is None

    @property
    def price(self) -> int:
        return self.part.pay if isinstance(self.part, Option | Way) else 0

    def tested(self, named: Ability | None = None) -> tuple[Ability, ...]:
        """S8. Nothing, if it takes no roll."""
        part = self.part
        if part and (part.check or not isinstance(part, Reaction) or part.do):
            return abilities(part.check)
        return (named or SIGNS[self.approach].ability,)

    @property
    def attempt(self) -> Attempt:
        about = self.about and Pictured(self.about.name, self.about.icon)
        item = self.item and Pictured(self.item.called, self.item.icon)
        words, icon = summary(self.approach, about.name if about else None), SIGNS[self.approach].icon
        if isinstance(self.part, Option | Way):
            words = as_written(self.part.label)
        elif self.exit == "leaving":
            words = say("Go on")
        elif item:
            words = say("{idea}, using: {item}", idea=words, item=item.name)
        return Attempt(self.hero.id, self.text, words, icon, self.approach, about, item)

    @property
    def title(self) -> Message:
        return verbatim(self.text) or self.attempt.summary


def _specificity(entry: Entry) -> tuple[int, bool, bool, int]:
    part = entry.part
    assert isinstance(part, Reaction)
    named = 4 * bool(part.using) + 2 * bool(part.about or entry.card) + bool(part.approach)
    breadth = len(approaches(part.approach)) + len(names(part.about))
    return named, part.weakness, bool(part.when), -breadth


def _fits(part: Reaction, approach: Approach, about: Subject | None, item: Item | None) -> bool:
    return (
        not part.examples
        and (not part.words or bool(part.approach))
        and (not part.approach or approach in approaches(part.approach))
        and (not part.about or (about is not None and about.thing in names(part.about)))
        and (not part.using or (item is not None and item.id in names(part.using)))
    )


def _is_pictured_by(part: Option | Way, approach: Approach, about: Subject | None) -> bool:
    """Pictures say no more than this, so the written words cannot contradict them."""
    if approach not in approaches(part.approach):
        return False
    return isinstance(part, Way) or (about.thing in names(part.about) if about else not part.about)


def best_entry(
    entries: list[Entry], meaning: Meaning, about: Subject | None, item: Item | None, *, is_typed: bool
) -> Entry | None:
    if meant := next((each for each in entries if each.key == meaning.written), None):
        return meant
    for entry in () if is_typed or item else entries:
        if not isinstance(entry.part, Reaction) and _is_pictured_by(entry.part, meaning.approach, about):
            return entry
    is_about_scenery = about is not None and about.thing is not None
    has_foes = any(each.card for each in entries) or (about is not None and about.kind == "foe")
    fitting = [
        each
        for each in entries
        if isinstance(each.part, Reaction) and _fits(each.part, meaning.approach, about, item)
        # A scene's answer to any song is not for one that is sung at a monster, or to a friend.
        if each.card or each.part.about or each.part.using or not (has_foes or (about and about.figure))
        if not (each.card and is_about_scenery and not each.part.using)
    ]
    return max(fitting, key=_specificity, default=None)


def _foe(situation: Situation, hero: Hero, meaning: Meaning, about: Subject | None) -> Creature | None:
    foes = subjects.foes_of(situation, hero)
    foes.sort(key=lambda foe: about is None or foe.id != about.figure)
    for foe in foes if meaning.written else ():
        if any(entry.key == meaning.written for entry in written.against(situation, foe)):
            return foe
    return None if about and about.kind == "friend" else next(iter(foes), None)


def blocks(scene: Scene, subject: Subject, approach: Approach) -> bool:
    return subject.thing is not None and approach in approaches(scene.things[subject.thing].way_past)


def is_loose(entry: Entry, meaning: Meaning) -> bool:
    """A reaction that fits by its approach and subject alone, so was written without knowing the idea."""
    part = entry.part
    return isinstance(part, Reaction) and not (part.weakness or part.using or entry.key == meaning.written)


def _gives_way(situation: Situation, entry: Entry, meaning: Meaning) -> bool:
    part = entry.part
    if not (isinstance(part, Reaction) and is_loose(entry, meaning)):
        return False
    return mismatch.is_better_left_out(part.do or part.passed, meaning, situation.adventure.language)


def fit(situation: Situation, hero: Hero, text: str, meaning: Meaning) -> Fit:
    """Whatever the meaning names that is not here just now is ignored."""
    tale, around = situation.tale, subjects.subjects(situation, hero)
    by_key = {each.key: each for each in around}
    about = by_key.get(meaning.about or "")
    item = next((each for each in subjects.items(situation, tale.awake()) if each.key == meaning.item), None)
    foe = _foe(situation, hero, meaning, about)
    entries = [*(written.against(situation, foe) if foe else ()), *written.in_scene(situation)]
    entries = [each for each in entries if not _gives_way(situation, each, meaning)]
    entry = best_entry(entries, meaning, about, item, is_typed=bool(text))
    if foe and entry is None and about and about.kind == "thing":  # it is only the means: "I dunk him in tea"
        about = by_key[subjects.figure_key(foe.id)]
        entry = best_entry(entries, meaning, about, item, is_typed=True)
    elif foe and (about is None or about.kind == "foe"):
        about = by_key[subjects.figure_key(foe.id)]
    if entry and not isinstance(entry.part, Way) and (named := names(entry.part.about)):
        about = (
            about if about and about.thing in named else next((s for s in around if s.thing in named), None)
        )
    approach = meaning.approach
    if entry is None and not tale.fight and tale.puzzle != "open":
        # Where a scene names no things, "I swim across" has no river to be about.
        is_bare = not (situation.scene.things or situation.scene.onward)
        only_moves = approach == "move" and about is None and (is_bare or not (text or item))
        is_leaving = meaning.written == written.GO_ON or only_moves
        # "Let's go" names nothing to get past, and the way on may be a boat.
        is_past_anything = only_moves and meaning.written != written.GO_ON
        barriers = (each for each in around if each is about or is_past_anything)
        barrier = next((each for each in barriers if blocks(situation.scene, each, approach)), None)
        if barrier and way_on.has_onward(situation):
            return Fit(hero, text, approach, barrier, item, None, None, "obstacle", meaning)
        if is_leaving:
            return Fit(hero, text, "move", None, item, None, None, "leaving", meaning)
    return Fit(hero, text, approach, about, item, foe, entry, None, meaning)


def is_for_the_party(situation: Situation, found: Fit) -> bool:
    """S53. It may take everyone somewhere else, or spend their gold."""
    part, tale = found.part, situation.tale
    if tale.fight or tale.puzzle == "open":
        return False
    if isinstance(part, Option):
        return bool(part.pay) or moves_the_story(part.do, part.passed, part.failed)
    if isinstance(part, Reaction):
        return moves_the_story(*part.step_lists())
    return found.exit is not None or way_on.would_light_the_last(situation, way_on.WORKED)


def trick_of(situation: Situation, found: Fit) -> str:
    if found.foe:
        return f"{found.approach}/{situation.tale.fights}/{found.foe.card}"
    target = found.about or found.item
    return f"{found.approach}/{target.key if target else ''}"


def saying_of(found: Fit) -> str | None:
    words = re.findall(r"\w+", found.text.casefold())
    return f"{crc32(' '.join(words).encode()):x}" if words else None


def is_worn(situation: Situation, found: Fit) -> bool:
    own, saying = situation.tale.own_ideas, saying_of(found)
    return found.is_general and (
        own.tricks.count(trick_of(situation, found)) >= _TIMES_A_TRICK_WORKS
        or saying in own.tricks
        or (saying is not None and own.sayings.count(saying) >= _TIMES_A_SAYING_WORKS)
    )
