"""S5, S30. An act begins, ends with XP, and is followed by a break."""

from skullery.engine import say, written
from skullery.games.story.content.shown import as_sentence
from skullery.games.story.context import Context, Situation
from skullery.games.story.events import Turned
from skullery.games.story.rules.fighting import harm
from skullery.games.story.rules.heroes import characters
from skullery.games.story.rules.items import spoils
from skullery.games.story.rules.plot import script
from skullery.games.story.view.shapes import ChartLine, EndingView


def chart(situation: Situation) -> list[ChartLine]:
    awards = situation.adventure.acts[situation.tale.act].xp
    return [
        ChartLine(written(award.reason), award.xp, script.holds(situation, award.when)) for award in awards
    ]


def earned(situation: Situation) -> int:
    return sum(line.xp for line in chart(situation) if line.earned)


def is_last(situation: Situation) -> bool:
    return situation.tale.act == len(situation.adventure.acts) - 1


def ending_view(situation: Situation) -> EndingView | None:
    """S39."""
    endings, index = situation.adventure.endings, situation.tale.ending
    if index is None:
        return None
    return EndingView(written(endings[index].title), endings[index].icon, index + 1, len(endings))


def begin(context: Context, number: int) -> None:
    tale, act = context.tale, context.adventure.acts[number]
    tale.stage, tale.told, tale.ready, tale.awarded = "play", [], [], 0
    text = say("Act {number}: {title}", number=number + 1, title=as_sentence(act.title))
    context.events.append(Turned("act", text=text, beat=2.0))
    script.go(context, act.scenes[0].id)


def award(context: Context, xp: int) -> None:
    tale = context.tale
    tale.stage, tale.awarded = "break", xp
    context.new_moment()
    context.say("Everyone earns {xp} XP.", xp=xp, beat=1.5)
    for hero in tale.heroes:
        hero.spent = []
        harm.rest(context, hero)
    for ally in tale.allies():
        harm.rest(context, ally)
    for hero in tale.party():
        characters.gain_xp(context, hero, xp)


def go_on(context: Context) -> None:
    tale, title = context.tale, context.adventure.title
    if not is_last(context):
        begin(context, tale.act + 1)
        return
    endings = context.adventure.endings
    holding = (number for number, each in enumerate(endings) if script.holds(context, each.when))
    tale.ending = next(holding, len(endings) - 1) if endings else None
    spoils.take_home(context)
    tale.stage, tale.told = "over", []
    for hero in tale.party():
        hero.folio.adventures = [*(each for each in hero.folio.adventures if each != title), title][-200:]
    if ending := ending_view(context):
        text = say(
            "Ending {number} of {of}: {title}",
            number=ending.number,
            of=ending.of,
            title=as_sentence(endings[ending.number - 1].title),
        )
        context.events.append(Turned("ending", text=text, beat=2.5))
        context.narrate(endings[ending.number - 1].text)
    context.narrate(context.adventure.ending)
    context.events.append(Turned("end", text=say("The end."), beat=2.0))
