"""What each viewer is shown and asked of the players' own ideas."""

from collections.abc import Iterator

from skullery.engine import NOTHING, Choice, Form, Prompt, say
from skullery.games.story import actions
from skullery.games.story.content.approaches import SIGNS
from skullery.games.story.content.model import Reaction, approaches, names
from skullery.games.story.content.shown import shown
from skullery.games.story.context import Situation
from skullery.games.story.idea_reader.shapes import Meaning
from skullery.games.story.rules.plot.ideas import (
    answering,
    fitting,
    hearing,
    plans,
    subjects,
    suggestions,
    way_on,
    written,
)
from skullery.games.story.state import Hero
from skullery.games.story.view import idea_shapes as shapes
from skullery.games.story.view import offers


def public(situation: Situation) -> shapes.IdeasView:
    tale, own = situation.tale, situation.tale.own_ideas
    if tale.stage != "play":
        return shapes.IdeasView()
    waiting = [
        shapes.Plan(
            plans.fit_of(situation, author).attempt,
            [hero.id for hero in tale.awake() if plans.backed_by(tale, hero) == author],
        )
        for author in own.plans
    ]
    hands = [
        suggestions.as_told(situation, situation.hero(who), notion)
        for who, notion in own.heard.items()
        if who in tale.ideas
    ]
    marks = {
        name: SIGNS[approach].icon
        for name in situation.scene.things
        if (approach := own.marks.get(subjects.thing_key(situation.scene, name)))
    }
    bulbs = 0 if tale.gm_is_person or tale.fight else way_on.bulbs_needed(situation)
    return shapes.IdeasView(waiting, hands, marks, bulbs, own.sparks / way_on.WORKED, own.latest)


def _guesses(situation: Situation, hero: Hero) -> Iterator[shapes.Guess]:
    question, seen = situation.tale.own_ideas.asked.get(hero.id), []
    for meaning in question.meanings if question and not situation.tale.gm_is_person else ():
        assert question is not None
        found = fitting.fit(situation, hero, question.text, meaning)
        if found.attempt not in seen:
            seen.append(found.attempt)
            hint = offers.terms_of(situation, hero, found.tested(), found.price)
            yield shapes.Guess(found.attempt, meaning, hint)


def sheet(situation: Situation, hero: Hero) -> shapes.IdeaSheet:
    question = situation.tale.own_ideas.asked.get(hero.id)
    return shapes.IdeaSheet(
        [shapes.Pick(name, means.name, means.icon) for name, means in SIGNS.items()],
        [shapes.Pick(each.key, each.name, each.icon) for each in subjects.subjects(situation, hero)],
        [shapes.Pick(each.key, each.called, each.icon) for each in subjects.items(situation, [hero])],
        hearing.why_no_idea(situation, hero),
        shapes.Question(question.text, question.reply, list(_guesses(situation, hero))) if question else None,
    )


def backstage(situation: Situation) -> shapes.IdeasBackstage:
    tale = situation.tale
    if tale.stage != "play":
        return shapes.IdeasBackstage()
    offered: list[shapes.Suggestion] = []
    for hero in tale.awake():
        for number, found in enumerate(suggestions.readings(situation, hero)):
            if any(each.attempt == found.attempt for each in offered):
                continue
            hint = offers.terms_of(situation, hero, found.tested(), found.price) or say("No roll")
            offered.append(shapes.Suggestion(found.attempt, number, hint, found.entry is not None))
    onward = shown(situation.scene.onward) if way_on.has_onward(situation) else ()
    rolled, proposed = suggestions.rolled_for(situation), None
    if rolled and tale.tried:
        line, steps = answering.answer_to(situation, rolled, passed=tale.tried.passed)
        foe = rolled.foe.id if rolled.foe and tale.tried.passed else None
        then = onward if rolled.exit and tale.tried.passed else ()
        proposed = shapes.Proposed(line.text if line else NOTHING, shown(steps) + then, foe)
    return shapes.IdeasBackstage(offered, proposed, onward)


def prompts(situation: Situation, hero: Hero) -> Iterator[Prompt]:
    if hearing.why_no_idea(situation, hero):
        return
    guesses = [
        Choice(
            each.attempt.summary, actions.Idea(hero.id, each.attempt.text, meaning=each.meaning), each.hint
        )
        for each in _guesses(situation, hero)
    ]
    if guesses:
        choices = [*guesses, Choice(say("None of these"), actions.Rethink(hero.id))]
        yield Prompt("reading", hero.id, say("Which is most like your idea?"), choices)
    form = Form("text", say("What do you try?"), {"type": "idea", "who": hero.id}, "text")
    yield Prompt("idea", hero.id, say("I have an idea!"), [], form)


def votes(situation: Situation, hero: Hero) -> Iterator[Choice]:
    for author in situation.tale.own_ideas.plans:
        found = plans.fit_of(situation, author)
        hint = say("{name}’s plan", name=found.hero.name)
        yield Choice(found.title, actions.Vote(hero.id, None, author), hint, icon="light-bulb")


def _meanings_to_try(situation: Situation, hero: Hero) -> Iterator[Meaning]:
    """One written reaction and one general idea, which change from turn to turn."""
    tale, foes = situation.tale, subjects.foes_of(situation, hero)
    entries = written.against(situation, foes[0]) if foes else written.in_scene(situation)
    carried = {each.id for each in subjects.items(situation, [hero])}
    reactions = [
        (entry.key, part)
        for entry in entries
        if isinstance(part := entry.part, Reaction) and (not part.using or carried & set(names(part.using)))
    ]
    turn, usual = tale.turns + hero.id + hero.folio.first_hp, list(SIGNS)
    if reactions:
        key, part = reactions[turn % len(reactions)]
        yield Meaning((approaches(part.approach) or usual)[0], written=key)
    around = subjects.subjects(situation, hero)[: len(foes) or None]
    yield Meaning(usual[turn % len(usual)], around[turn % len(around)].key if around else None)


def for_bots(situation: Situation, hero: Hero) -> Iterator[Choice]:
    """Only where no person plays, since these would tell of the written reactions."""
    if any(map(situation.is_person, situation.tale.party())) or hearing.why_no_idea(situation, hero):
        return
    for meaning in _meanings_to_try(situation, hero):
        found = fitting.fit(situation, hero, "", meaning)
        if not (fitting.is_worn(situation, found) or found.price):
            yield Choice(found.title, actions.Idea(hero.id, meaning=meaning), icon="light-bulb")
