"""S50 to S52. Rolls for an idea, and tells what comes of it."""

from typing import NamedTuple

from skullery.engine import say
from skullery.engine.events import reading_time
from skullery.games.story.content.model import Option, Reaction, Steps, Way, steps_of
from skullery.games.story.content.pieces import Ability
from skullery.games.story.context import Context, Situation
from skullery.games.story.events import Imagined, Told
from skullery.games.story.rules.fighting import harm, talking, turns
from skullery.games.story.rules.plot import deciding, puzzle, script
from skullery.games.story.rules.plot.ideas import fitting, lines, mismatch, rewards, subjects, way_on, written
from skullery.games.story.rules.plot.ideas.fitting import Fit
from skullery.games.story.state import Attempt, Hero, Latest

_SAYINGS_KEPT = 12
_LETTERS_LEFT_ON_THE_PAGE = 480


class Answer(NamedTuple):
    line: lines.Line | None  # from the general stock
    steps: Steps


def _flop_key(situation: Situation, entry: written.Entry) -> str:
    return f"{written.spent_as(situation, entry)}/failed"


def _general_line(situation: Situation, found: Fit, *, passed: bool) -> lines.Line:
    box, about, item = situation.box, found.about, found.item
    if found.exit == "leaving":
        return lines.aside(situation.tale, f"leaving.{'pass' if passed else 'fail'}", found.hero.name)
    shelf = lines.shelf_for(box, about, item, is_obstacle=found.exit == "obstacle")
    tale, name = situation.tale, found.hero.name
    return lines.general(
        box, found.approach, shelf, name, about, item, passed=passed, tale=tale, deed=found.meaning.deed
    )


def answer_to(situation: Situation, found: Fit, *, passed: bool) -> Answer:
    part, steps = found.part, Steps()
    if isinstance(part, Option):
        return Answer(None, part.do if not part.check else part.passed if passed else part.failed)
    if isinstance(part, Way):
        assert found.foe is not None
        is_last = harm.bubbles_for(situation, found.foe, 1) >= found.foe.hp
        return Answer(None, steps_of(part.fail if not passed else part.say if is_last else part.reply))
    if found.entry and part and passed:
        steps = steps_of(part.do or part.passed)
    elif found.entry and part and _flop_key(situation, found.entry) not in situation.tale.own_ideas.spent:
        steps = steps_of(part.failed)
    general, language = _general_line(situation, found, passed=passed), situation.adventure.language
    if not (steps and found.entry):
        return Answer(general, ())
    if not fitting.is_loose(found.entry, found.meaning):
        return Answer(None, steps)
    if not passed and mismatch.is_better_left_out(steps, found.meaning, language):
        return Answer(general, ())
    if mismatch.contradicts(steps, found.meaning, language):
        return Answer(lines.aside(situation.tale, "next", found.hero.name), steps)
    return Answer(general if mismatch.overlooks(steps, found.meaning, language) else None, steps)


def announce(context: Context, hero: Hero, attempt: Attempt, *, is_news: bool = True) -> None:
    context.tale.own_ideas.latest = Latest(attempt)
    if not is_news:
        context.events.append(Imagined(attempt, beat=0.5))
        return
    if attempt.text:
        text = say("{name} has an idea: “{idea}”", name=hero.name, idea=attempt.text)
    else:
        text = say("{name} has an idea: {idea}.", name=hero.name, idea=attempt.summary)
    context.events.append(Imagined(attempt, text=text, beat=reading_time(text)))


def _make_room(context: Context) -> None:
    """The scene's own words stay for its first idea. After that the last do, for whoever is still reading."""
    told, kept = context.tale.told, 0
    is_crowded = sum(len(str(each.text)) for each in told if not each.secret) > _LETTERS_LEFT_ON_THE_PAGE
    if is_crowded and not context.tale.fight and not any(each.idea for each in told):
        opening = [each for each in told if str(each.text) == context.scene.aloud]
        if opening:
            context.tale.told = opening
            return
    for place in reversed(range(len(told))):
        kept += 0 if told[place].secret else len(str(told[place].text))
        if kept > _LETTERS_LEFT_ON_THE_PAGE:
            context.tale.told = [each for each in told[place + 1 :] if not each.secret]
            return


def try_out(context: Context, found: Fit, ability: Ability | None = None) -> None:
    """Plays an idea out, when the computer is game master."""
    hero, tested, title = found.hero, found.tested(ability), found.title
    announce(context, hero, found.attempt)
    turns.spend(context.tale, hero)
    if isinstance(found.part, Option):
        hero = deciding.best_for(context, found.part, [hero])
    if found.foe and found.text:
        title = say("{attempt}, against {foe}", attempt=title, foe=found.foe.name)
    passed = not tested or context.passes(hero, tested, title)
    context.tale.own_ideas.latest = Latest(found.attempt, passed)
    _make_room(context)
    scene, first = context.tale.scene, len(context.events)
    carry_out(context, found, passed=passed)
    told = (each.passage for each in context.events[first:] if isinstance(each, Told))
    if answer := next((each for each in told if not each.secret), None):
        words = say("“{words}”", words=found.text) if found.text else found.title
        answer.idea = say("{name}: {attempt}", name=found.hero.name, attempt=words)
    if found.entry is None and not found.foe and scene == context.tale.scene:
        _add_sparks(context, found, passed=passed)


def carry_out(context: Context, found: Fit, *, passed: bool, aloud: bool = True) -> None:
    tale, hero, part = context.tale, found.hero, found.part
    tale.actor = hero.id
    if passed and found.about and found.about.thing:
        tale.own_ideas.marks[found.about.key] = found.approach
    if isinstance(part, Option):
        doer = deciding.best_for(context, part, [hero])
        deciding.carry_out(context, part, doer, passed=passed, aloud=aloud)
        return
    if isinstance(part, Way):
        assert found.foe is not None
        talking.settle(context, hero, found.foe, part, passed=passed, aloud=aloud)
        return
    line, steps = answer_to(context, found, passed=passed)
    _use_up(context, found, passed=passed)
    if passed and found.exit and not tale.gm_is_person:
        tale.told = []
    if line and aloud:
        context.tell(lines.use(tale, line))
    if steps:
        _run(context, steps, aloud=aloud)
    if passed:
        _succeed(context, found, aloud=aloud)


def _run(context: Context, steps: Steps, *, aloud: bool) -> None:
    """Runs the steps. In a fight it keeps the moment, so that the others' open prompts stay valid."""
    moment, is_fighting = context.tale.moment, context.tale.fight is not None
    script.run(context, steps, aloud=aloud)
    if is_fighting:
        context.tale.moment = moment


def _use_up(context: Context, found: Fit, *, passed: bool) -> None:
    own = context.tale.own_ideas
    if found.entry:
        key = written.spent_as(context, found.entry) if passed else _flop_key(context, found.entry)
        own.spent += [key] * (key not in own.spent)
    elif passed:
        own.tricks.append(fitting.trick_of(context, found))
    if passed and found.is_general and (saying := fitting.saying_of(found)):
        own.tricks.append(saying)
        own.sayings = [*own.sayings, saying][-_SAYINGS_KEPT:]


def _succeed(context: Context, found: Fit, *, aloud: bool) -> None:
    if foe := found.foe:
        is_weakness = isinstance(found.part, Reaction) and found.part.weakness
        harm.wear_down(context, foe, found.hero, found.approach, strong=is_weakness)
        rewards.win_over(context, found, foe)
    elif found.exit and way_on.has_onward(context):
        way_on.run_onward(context)
    elif found.exit and not context.tale.gm_is_person:
        way_on.open_up(context, found.hero, worked=True)
    elif context.tale.stage == "play":
        rewards.inspire(context)
        if found.is_general and aloud:
            rewards.give(context, found)


def _add_sparks(context: Context, found: Fit, *, passed: bool) -> None:
    """S52. Even ideas that go wrong get somewhere in the end."""
    tale, sparks = context.tale, way_on.WORKED if passed else way_on.TRIED
    if tale.fight or tale.stage != "play" or (passed and found.exit):
        return
    is_studying = found.about.key == subjects.PUZZLE if found.about else found.approach in ("look", "ask")
    if tale.puzzle == "open" and (way_on.would_light_the_last(context, sparks) or (passed and is_studying)):
        tale.own_ideas.sparks = 0
        context.say("That sheds some light on the puzzle!")
        puzzle.hint(context)
    elif way_on.would_light_the_last(context, sparks):
        way_on.open_up(context, found.hero, worked=passed)
    else:
        if passed and tale.own_ideas.sparks < way_on.WORKED:
            context.say("That lights a bulb, and makes the next roll easier!")
        tale.own_ideas.sparks += sparks
