"""Who may do what, and when. What then follows is in `questions` and `markers`."""

from skullery.engine import Action, Chance, Event, Notice, Player, Refused, Seat, say
from skullery.games.trivia import actions
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.rules import dealing, markers, questions
from skullery.games.trivia.state import Duel


def act(duel: Duel, piles: Piles, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    match duel.stage, action:
        case "level", actions.NameLevel(level, category) if seat == duel.speaker:
            dealt = dealing.next_card(piles, duel.order, duel.options, seat, level, category, chance)
            return questions.ask(duel, piles, level, dealt, chance)
        case "question", _:
            return _during_question(duel, piles, seat, action, chance)
        case "dispute", actions.GoOn() if seat == duel.speaker:
            accepted = Notice(text=say("{name} accepts the ruling.", name=duel.name(seat)))
            return [accepted, *questions.settle(duel, chance)]
        case "dispute", actions.CallVote() if seat == duel.speaker:
            return questions.call_vote(duel, seat, chance)
        case "vote", actions.Vote(right):
            return _vote(duel, piles, seat, right, chance)
        case "place", actions.Wound() | actions.Heal() | actions.PutBack() if seat == duel.drawer:
            assert isinstance(action, actions.Wound | actions.Heal | actions.PutBack)
            return markers.place(duel, action)
        case "place", actions.UseAll() if seat == duel.drawer:
            return markers.use_all(duel)
    raise _not_now(duel)


def _not_now(duel: Duel) -> Refused:
    speaker = duel.name(duel.speaker)
    return Refused(
        {
            "level": say("Not now: {speaker} has to pick a level.", speaker=speaker),
            "question": say("Not now: this question is for {speaker} to answer.", speaker=speaker),
            "dispute": say("Not now: {speaker} has to accept or dispute the ruling.", speaker=speaker),
            "vote": say("Not now: the table is voting."),
            "place": say("Not now: {name} has to place a marker.", name=duel.name(duel.drawer)),
            "over": say("The duel is over."),
        }[duel.stage]
    )


def _during_question(duel: Duel, piles: Piles, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    question = duel.asked
    if seat == question.answerer:
        return _as_answerer(duel, piles, action, chance)
    if seat == question.qm:
        return _as_qm(duel, piles, seat, action, chance)
    match action:
        case actions.Suggest(text, language) if seat in duel.conferring() and not duel.answer_is_out:
            text = questions.take_down(duel, piles, seat, text, language)
            if question.suggestions.get(seat) == text:
                return []
            question.suggestions[seat] = text
            shown = piles.wording(question.card).shown(text)
            said = say("{name} suggests “{answer}”.", name=duel.name(seat), answer=shown)
            return [Notice(text=said, audience=tuple(duel.conferring()))]
        case actions.Guess(text, language) if questions.may_guess(duel, seat) and not duel.answer_is_out:
            question.guesses[seat] = questions.take_down(duel, piles, seat, text, language)
            return []
    raise _not_now(duel)


def _as_answerer(duel: Duel, piles: Piles, action: Action, chance: Chance) -> list[Event]:
    question = duel.asked
    is_person = duel.players[question.answerer].is_person
    qm = "" if question.qm is None else duel.name(question.qm)
    if question.qm is not None and question.by_qm:
        raise Refused(say("You have answered. Now {name} rules.", name=qm))
    match action:
        case actions.Attempt() if is_person:
            raise Refused(say("Only a bot can roll for its answer."))
        case actions.Attempt():
            return questions.attempt(duel, piles, chance)
        case actions.Answer(text, language) if question.qm is not None and duel.teams:
            question.given = questions.take_down(duel, piles, question.answerer, text, language)
            question.timed, question.unread, question.by_qm = False, False, True
            return [Notice(text=say("{name} has answered.", name=duel.name(question.answerer)))]
        case actions.Answer() if question.qm is not None:
            raise Refused(say("Say your answer aloud. {name} is the Question Master.", name=qm))
        case actions.Answer(text, language):
            question.given = questions.take_down(duel, piles, question.answerer, text, language)
            return questions.judge(duel, piles, chance)
        case actions.Pass(out_of_time):
            return questions.rule(duel, piles, False, chance, out_of_time=out_of_time and question.timed)
        case actions.StopClock() if question.qm is not None and question.timed:
            question.timed, question.by_qm = False, True
            return [Notice(text=say("{name} has answered.", name=duel.name(question.answerer)))]
    raise Refused(say("Not now: answer the question, or pass."))


def _as_qm(duel: Duel, piles: Piles, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    question = duel.asked
    match action:
        case actions.StartClock() if question.unread:
            question.unread, question.timed = False, True
            return [Notice(text=say("The clock is running."))]
        case actions.Rule(right):
            _note_heard(duel)
            return questions.rule(duel, piles, right, chance)
        case actions.CallVote() if questions.qm_may_call_vote(duel):
            _note_heard(duel)
            return questions.call_vote(duel, seat, chance)
        case actions.StepDown():
            return _replace_qm(duel, piles, chance)
    raise Refused(say("Not now: you are the Question Master. Rule right or wrong."))


def _note_heard(duel: Duel) -> None:
    duel.asked.by_qm = True
    duel.last_heard = (duel.turn, duel.asked.card)


def _replace_qm(duel: Duel, piles: Piles, chance: Chance) -> list[Event]:
    if duel.answer_is_out:
        # The answer is out, so it cannot be typed in. As in a tied vote, the answerer has the benefit.
        return questions.rule(duel, piles, True, chance)
    duel.asked.by_qm = False
    events = questions.hand_to_computer(duel)
    if duel.asked.given is not None:
        events += questions.judge(duel, piles, chance)
    return events


def _vote(duel: Duel, piles: Piles, seat: Seat, right: bool | None, chance: Chance) -> list[Event]:
    if seat not in duel.voters():
        if duel.tournament_qm() is not None:
            raise Refused(say("The Question Master settles this dispute."))
        raise Refused(say("Only the answerer’s opponents vote."))
    if seat in duel.asked.votes:
        raise Refused(say("You have already voted."))
    duel.asked.votes[seat] = right
    name = duel.name(seat)
    text = say("{name} does not vote.", name=name) if right is None else say("{name} has voted.", name=name)
    return [Notice(text=text), *questions.close_vote_when_done(duel, piles, chance)]


def reseat(duel: Duel, piles: Piles, players: list[Player], chance: Chance) -> list[Event]:
    duel.players.update((player.seat, player) for player in players)
    events: list[Event] = []
    if duel.stage == "vote":
        events += questions.close_vote_when_done(duel, piles, chance)
    qm = duel.asked.qm if duel.stage == "question" else None
    if qm is not None and not (duel.is_present(qm) and duel.players[duel.speaker].is_person):
        events += _replace_qm(duel, piles, chance)
    return events


def rewind(earlier: Duel, later: Duel, piles: Piles, chance: Chance) -> list[Event]:
    """A card that was shown is not asked again, though a human QM may mend a slip of the thumb."""
    earlier.order = dealing.after_undo(earlier.order, later.order)
    if earlier.stage not in ("question", "vote"):
        return []
    question = earlier.asked
    this_asking = (earlier.turn, question.card)
    if later.question and (later.turn, later.asked.card) == this_asking and not later.asked.shown:
        if later.answer_is_out:  # to the voters
            _note_heard(earlier)
            question.timed = question.unread = False
        return []
    if earlier.stage == "vote":
        return questions.show_answer(earlier, piles)
    if question.qm is not None and (question.by_qm or later.last_heard == this_asking):
        _note_heard(earlier)
        return questions.show_answer(earlier, piles)
    seat, level = question.answerer, question.level
    dealt = dealing.another_card(piles, earlier.order, earlier.options, seat, level, question.card, chance)
    return questions.ask(earlier, piles, level, dealt, chance)
