"""What each seat is asked."""

from skullery.engine import Choice, Message, Prompt, Seat, joined, say
from skullery.engine.message import written
from skullery.games.trivia import actions
from skullery.games.trivia.content.card import LEVELS
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.content.wording import Wording
from skullery.games.trivia.rules import dealing, markers, questions
from skullery.games.trivia.state import CLASS_NAMES, Duel
from skullery.games.trivia.view.face import ways_to_answer

_LEVEL_CHOICES = [Choice(say("Level {level}", level=level), actions.NameLevel(level)) for level in LEVELS]


def level_prompt(offer: list[list[str]], about: int) -> Prompt:
    """`offer` has each level's categories."""
    choices = _choices_from(offer) if any(offer) else _LEVEL_CHOICES
    return Prompt("level", about, say("Pick a level"), choices, fallback=_LEVEL_CHOICES[0].action)


def _choices_from(offer: list[list[str]]) -> list[Choice]:
    choices = []
    for level, names in zip(LEVELS, offer, strict=True):
        choices += [
            Choice(
                say("Level {level}: {category}", level=level, category=written(name)),
                actions.NameLevel(level, name),
            )
            for name in names
        ] or [_LEVEL_CHOICES[level - 1]]
    return choices


def prompt_for(duel: Duel, piles: Piles, seat: Seat) -> Prompt | None:
    match duel.stage:
        case "level" if seat == duel.speaker:
            return level_prompt(dealing.categories_on_offer(piles, duel.order, duel.options, seat), duel.turn)
        case "question":
            return _during_question(duel, piles.wording(duel.asked.card), seat)
        case "dispute" if seat == duel.speaker:
            dispute = say("Dispute it") if duel.voters() else say("I was right: count it")
            if (qm := duel.tournament_qm()) is not None:
                dispute = say("Appeal to {name}", name=duel.name(qm))
            choices = [Choice(say("Go on"), actions.GoOn()), Choice(dispute, actions.CallVote())]
            return Prompt("dispute", duel.turn, say("Fair ruling?"), choices, fallback=actions.GoOn())
        case "vote" if seat in duel.voters() and seat not in duel.asked.votes:
            choices = [
                Choice(say("Thumbs up"), actions.Vote(True)),
                Choice(say("Thumbs down"), actions.Vote(False)),
            ]
            title = say("Should {name}’s answer count?", name=duel.name(duel.speaker))
            return Prompt(
                "vote", duel.turn, title, choices, fallback=actions.Vote(None), seconds=questions.VOTE_SECONDS
            )
        case "place" if seat == duel.drawer:
            choices = [_placement(duel, placement) for placement in markers.placements(duel)]
            if markers.may_use_all(duel):
                hint = say("Every marker that can wound, does")
                choices.insert(0, Choice(say("Use them all"), actions.UseAll(), hint))
            title = say("Place the {marker} marker", marker=CLASS_NAMES[duel.hand[0]])
            return Prompt("place", duel.turn, title, choices, fallback=choices[0].action)
    return None


def _during_question(duel: Duel, wording: Wording, seat: Seat) -> Prompt | None:
    question = duel.asked
    if seat == question.answerer:
        return _answer(duel, wording)
    if seat == question.qm:
        return _qm(duel)
    if duel.answer_is_out or not duel.players[seat].is_person:
        return None
    if seat in duel.conferring():
        title = say("Suggest an answer to {name}", name=duel.name(duel.speaker))
        return _text_prompt(duel, wording, actions.Suggest, title)
    if questions.may_guess(duel, seat):
        return _text_prompt(duel, wording, actions.Guess, say("Guess along for a side score"))
    return None


def _text_prompt(
    duel: Duel,
    wording: Wording,
    action: type[actions.Answer | actions.Suggest | actions.Guess],
    title: Message,
) -> Prompt:
    kind = str(action.__struct_config__.tag)
    return Prompt(kind, duel.turn, title, *ways_to_answer(wording, duel.asked.choice_order, action))


def _adoptions(duel: Duel, wording: Wording) -> list[Choice]:
    """The teammates' suggestions, each as an answer that takes one tap."""
    texts = dict.fromkeys(
        text for text in duel.asked.suggestions.values() if text not in wording.card.choices
    )
    return [Choice(wording.shown(text), actions.Answer(text), say("Suggested")) for text in texts]


def _answer(duel: Duel, wording: Wording) -> Prompt | None:
    question = duel.asked
    if not duel.players[question.answerer].is_person:
        label = say("Answer")
        return Prompt(
            "attempt", duel.turn, label, [Choice(label, actions.Attempt())], fallback=actions.Attempt()
        )
    if question.qm is None:
        prompt = _text_prompt(duel, wording, actions.Answer, say("Your answer"))
        prompt.choices += _adoptions(duel, wording)
    elif question.by_qm:
        return None
    else:
        done = [Choice(say("I have answered"), actions.StopClock())] if question.timed else []
        choices, _ = ways_to_answer(wording, question.choice_order, actions.Answer)
        taps = choices + _adoptions(duel, wording) if duel.teams else []
        title = say("Say your answer to {name}", name=duel.name(question.qm))
        prompt = Prompt("aloud", duel.turn, title, taps + done)
    prompt.choices.append(Choice(say("Pass"), actions.Pass()))
    prompt.fallback = actions.Pass(out_of_time=question.timed)
    if question.timed:
        prompt.seconds = questions.SECONDS_A_LEVEL * question.level
    return prompt


def _qm(duel: Duel) -> Prompt:
    question = duel.asked
    name = duel.name(question.answerer)
    if question.unread:
        choices = [Choice(say("I have read it: start the clock"), actions.StartClock())]
        title = say("Read the question to {name}", name=name)
        return Prompt("read", duel.turn, title, choices, fallback=actions.StepDown())
    # Translators: a ruling on an answer.
    choices = [Choice(say("Right"), actions.Rule(True)), Choice(say("Wrong"), actions.Rule(False))]
    if questions.qm_may_call_vote(duel):
        choices.append(Choice(say("Let the table vote"), actions.CallVote()))
    return Prompt("rule", duel.turn, say("Is {name} right?", name=name), choices, fallback=actions.StepDown())


def _placement(duel: Duel, placement: actions.Placement) -> Choice:
    if isinstance(placement, actions.Wound):
        victim = duel.characters[placement.character]
        hint = say("{n, plural, =1 {The last wound!} other {# wounds from the end}}", n=victim.life)
        if victim.team is not None and len(victim.members) == 1:
            hint = joined([duel.teams[victim.team].name, hint], " · ")
        return Choice(say("Wound {name}", name=duel.title(victim)), placement, hint)
    if isinstance(placement, actions.Heal):
        hint = say("You have {n, plural, one {# wound} other {# wounds}}", n=duel.current.wounds)
        return Choice(say("Heal yourself"), placement, hint)
    return Choice(say("Put it back"), placement)
