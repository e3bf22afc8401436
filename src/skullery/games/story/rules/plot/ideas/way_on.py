"""S52. How ideas get the party out of a scene, even one that was written with no thought of them."""

from msgspec.structs import replace

from skullery.engine import say
from skullery.games.story.content.checks.relevance import moves_the_story
from skullery.games.story.content.model import Option, Step, Steps
from skullery.games.story.content.shown import as_sentence
from skullery.games.story.context import Context, Situation
from skullery.games.story.rules.plot import deciding, script
from skullery.games.story.state import Hero

WORKED, TRIED = 2, 1  # sparks; two light a bulb
_BULBS_AT_A_PUZZLE = 2


def bulbs_needed(situation: Situation) -> int:
    """Enough for everyone to have a go or two."""
    people = sum(map(situation.is_person, situation.tale.awake()))
    return _BULBS_AT_A_PUZZLE if situation.tale.puzzle == "open" else 2 + max(1, people)


def would_light_the_last(situation: Situation, sparks: int) -> bool:
    return situation.tale.own_ideas.sparks + sparks >= WORKED * bulbs_needed(situation)


def _that_would_run(situation: Situation, steps: Steps) -> Steps:
    found: list[Step] = []
    for step in steps:
        if script.holds(situation, step.when):
            found.append(step)
            if step.go or step.end:
                break
    return tuple(found)


def _onward_key(situation: Situation) -> str | None:
    """Each way through `onward` is good once, so that going round in circles earns nothing."""
    steps = _that_would_run(situation, situation.scene.onward)
    return f"onward/{situation.tale.scene}/{situation.scene.onward.index(steps[-1])}" if steps else None


def has_onward(situation: Situation) -> bool:
    tale, key = situation.tale, _onward_key(situation)
    return not tale.fight and tale.puzzle != "open" and key is not None and key not in tale.own_ideas.spent


def run_onward(context: Context) -> None:
    key = _onward_key(context)
    assert key is not None
    context.tale.own_ideas.spent.append(key)
    context.tale.own_ideas.sparks = 0
    script.run(context, context.scene.onward)


def _result(situation: Situation, option: Option) -> Steps:
    return _that_would_run(situation, option.passed if option.check else option.do)


def _only_leaves(steps: Steps) -> bool:
    """Nothing later hangs on its words, and the next scene tells where the party is."""
    plain = (Step(when=each.when, say=each.say, by=each.by, secret=each.secret) for each in steps)
    return bool(steps and steps[-1].go) and all(
        replace(each, go=None, give=()) == words for each, words in zip(steps, plain, strict=True)
    )


def _likeliest_choice(context: Context) -> Option | None:
    def promise(option: Option) -> tuple[bool, ...]:
        steps = _result(context, option)
        is_new = moves_the_story(steps) and not any(step.go in context.tale.visited for step in steps)
        return not option.pay, is_new, not option.repeat, _only_leaves(steps)

    options = script.open_choices(context)
    best = max(map(promise, options), default=None)
    leading = [option for option in options if promise(option) == best]
    if len({_result(context, option)[-1:] and _result(context, option)[-1].go for option in leading}) > 1:
        return context.chance.pick("tie", leading)
    return next(iter(leading), None)


def open_up(context: Context, hero: Hero, *, worked: bool) -> None:
    """A written choice's words are told only as a further idea, and never as what the player did."""
    context.tale.own_ideas.sparks = 0
    if has_onward(context):
        if not worked:
            context.tell(say("But in all the muddle, one thing leads to another…"))
        run_onward(context)
        return
    option = _likeliest_choice(context)
    if option is None:
        deciding.skip_ahead(context)
    elif worked and _only_leaves(_result(context, option)) and not option.pay:
        context.tell(say("And would you believe it? That does the trick, and on you all go."))
        deciding.carry_out(context, option, hero, passed=True, aloud=False, fresh_page=False)
    else:
        doer = deciding.best_for(context, option, [hero])
        label = as_sentence(option.label)
        context.tell(say("That gives {name} another idea: {label}", name=doer.name, label=label))
        deciding.carry_out(context, option, doer, passed=True, fresh_page=False)
