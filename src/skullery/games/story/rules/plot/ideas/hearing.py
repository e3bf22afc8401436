"""S50. Takes a player's idea, and sees whether it is clear enough to try."""

from msgspec.structs import replace

from skullery.engine import Message, Refused, refuse_if, say
from skullery.games.story import actions
from skullery.games.story.context import Context, Situation
from skullery.games.story.idea_reader.shapes import Meaning
from skullery.games.story.idea_reader.unkind import is_unkind
from skullery.games.story.rules.fighting import turns
from skullery.games.story.rules.plot import puzzle, typed_answers
from skullery.games.story.rules.plot.ideas import fitting, lines, own_magic, plans, suggestions, written
from skullery.games.story.rules.plot.ideas.approaches import BY_ABILITY
from skullery.games.story.rules.plot.ideas.surroundings import people
from skullery.games.story.state import Hero, Notion


def why_no_idea(situation: Situation, hero: Hero) -> Message | None:
    tale = situation.tale
    if tale.gm_is_person:
        return say("{name} is unconscious.", name=hero.name) if hero.down else None
    if tale.check:
        return say("Wait for {name}’s roll.", name=situation.hero(tale.check.who).name)
    return turns.why_not_act(tale, hero)


def _is_unkind(situation: Situation, text: str, language: str) -> bool:
    tale = situation.tale
    return is_unkind(text, people(tale), language or situation.adventure.language, tale.languages)


def refuse_unkind(context: Context, text: str, language: str) -> None:
    if _is_unkind(context, text, language):
        raise Refused(say("Let’s leave those words out of the story. What else could it be?"))


def _ask_again(context: Context, hero: Hero, question: Notion) -> None:
    """Only that player is told. Their vote waits, so that nobody moves on while they think."""
    context.tale.own_ideas.asked[hero.id] = question
    context.tale.votes.pop(hero.id, None)
    context.announce(question.reply, beat=0, only_to=hero.seat)


def _turn_down(context: Context, hero: Hero, pile: str, text: str = "") -> None:
    reply = lines.use(context.tale, lines.aside(context.tale, pile, hero.name))
    _ask_again(context, hero, Notion(text, reply=reply))


def _solves_the_puzzle(situation: Situation, text: str, language: str) -> bool:
    tale, card = situation.tale, situation.adventure.puzzle
    if card is None or not text or tale.puzzle != "open" or tale.fight:
        return False
    # To mention a piece is not to pick it.
    return card.kind != "pick" and typed_answers.judged(situation, card, text, language).is_right


def have_idea(context: Context, hero: Hero, idea: actions.Idea) -> None:
    tale, text, reading = context.tale, " ".join(idea.text.split()), idea.reading
    refuse_if(why_no_idea(context, hero))
    if not (text or idea.meaning or idea.ability or tale.gm_is_person):
        raise Refused(say("Write your idea down, or tap its pictures."))
    verdict = reading.verdict if reading and text else None
    meanings = (idea.meaning,) if idea.meaning else reading.meanings if reading and text else ()
    is_rude = verdict == "unkind" or _is_unkind(context, text, idea.language)
    is_sure = verdict == "sure" and bool(meanings) and not (is_rude or idea.meaning or tale.gm_is_person)
    tale.own_ideas.asked.pop(hero.id, None)
    if is_sure and own_magic.carry_out(context, hero, meanings[0]):
        return
    if is_rude:
        _turn_down(context, hero, "unkind")
    elif tale.gm_is_person:
        suggestions.raise_hand(context, hero, Notion(text, meanings, is_tapped=idea.meaning is not None))
    elif _solves_the_puzzle(context, text, idea.language):
        puzzle.answer(context, hero, text, idea.language)
    elif verdict == "nonsense" and not idea.meaning:
        remark = reading and reading.remark
        _turn_down(context, hero, remark or "nonsense", text)  # it stays in the box, to be mended
    elif meanings and meanings[0].written == written.SHOP and verdict == "sure" and tale.vendor_open:
        _turn_down(context, hero, "shop")
    elif idea.ability:  # a program that names one cannot be expected to answer a question
        _attempt(
            context, hero, Notion(text, meanings[:1] or (Meaning(BY_ABILITY[idea.ability]),), idea.ability)
        )
    elif idea.meaning or (is_sure and not _costs(context, hero, text, meanings[0])):
        _attempt(context, hero, Notion(text, meanings[:1]))
    else:
        reply = say("Which is most like your idea?") if meanings else say("Show me with the pictures!")
        _ask_again(context, hero, Notion(text, meanings, reply=reply))


def _costs(situation: Situation, hero: Hero, text: str, meaning: Meaning) -> bool:
    """Whether that reading would spend gold, which is never done on a guess."""
    return fitting.fit(situation, hero, text, meaning).price > 0


def _attempt(context: Context, hero: Hero, notion: Notion) -> None:
    found = fitting.fit(context, hero, notion.text, notion.meanings[0])
    if fitting.is_worn(context, found):
        _turn_down(context, hero, "again")
        if not context.is_person(hero):  # which might otherwise try it for ever
            turns.spend(context.tale, hero)
    elif plans.must_wait(context, found):
        plans.propose(context, found, notion)
    else:
        plans.try_at_once(context, found, notion)


def rethink(context: Context, hero: Hero) -> None:
    """None of the readings will do, or the player wants time for an idea after all."""
    tale = context.tale
    if question := tale.own_ideas.asked.get(hero.id):
        tale.own_ideas.asked[hero.id] = replace(
            question, meanings=(), reply=say("Show me with the pictures!")
        )
    if not tale.gm_is_person and plans.has_decided(tale, hero):
        plans.withdraw(tale, hero)
        context.say("{name} is thinking up an idea…", name=hero.name, beat=0)
