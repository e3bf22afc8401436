"""Asking, answering and ruling (T6 to T8, T16, T19, T21, T23)."""

from skullery.engine import NOTHING, Chance, Event, Notice, Seat, say
from skullery.games.trivia.bots import accuracy
from skullery.games.trivia.content.card import Card, shuffled_choices
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.content.wording import cut_short
from skullery.games.trivia.events import Asked, Ruled, VoteCalled
from skullery.games.trivia.rules import answers, dealing, markers
from skullery.games.trivia.rules.dealing import Dealt
from skullery.games.trivia.rules.grading import bot_answer
from skullery.games.trivia.state import Duel, Question
from skullery.games.trivia.view.face import shown_answer

SECONDS_A_LEVEL = 10
VOTE_SECONDS = 20

# How long a bot leaves its question up, so that people can read it, a partner suggest and the dead guess.
_READING_SECONDS = 2.0
_LETTERS_A_SECOND = 22
_LOOKING_SECONDS = 2.0
_LISTENING_SECONDS = 6.0
_GUESSING_SECONDS = 7.0


def ask(duel: Duel, piles: Piles, level: int, dealt: Dealt, chance: Chance) -> list[Event]:
    index, notices = dealt
    card = piles.cards[index]
    qm = _next_qm(duel)
    stopwatch = duel.options.stopwatch
    duel.stage = "question"
    duel.question = Question(
        level=level,
        card=index,
        choice_order=shuffled_choices(card, chance),
        answerer=duel.speaker,
        qm=qm,
        timed=stopwatch and qm is None,
        unread=stopwatch and qm is not None,
    )
    beat = reading_seconds(card)
    if _anyone_may_chip_in(duel):
        beat += _GUESSING_SECONDS
    if stopwatch:
        beat = min(beat, SECONDS_A_LEVEL * level * 0.8)
    text = say("Level {level}: {question}", level=level, question=piles.wording(index).question)
    return [*notices, Asked(level=level, text=text, beat=round(beat, 1))]


def reading_seconds(card: Card) -> float:
    letters = len(card.question) + sum(map(len, card.choices + card.order))
    media = _LISTENING_SECONDS if card.sound else _LOOKING_SECONDS if card.picture else 0
    return _READING_SECONDS + letters / _LETTERS_A_SECOND + media


def _next_qm(duel: Duel) -> Seat | None:
    """T6 and T23. A bot cannot answer aloud, so the computer reads for it too."""
    if not duel.players[duel.speaker].is_person:
        return None
    if duel.options.qm == "computer":
        return duel.tournament_qm()
    neighbour = duel.characters[duel.opponents()[-1]]
    seat = duel.in_turn(neighbour, neighbour.read)
    neighbour.read += 1
    return seat if duel.is_present(seat) else None


def hand_to_computer(duel: Duel) -> list[Event]:
    question = duel.asked
    question.qm = None
    question.timed, question.unread = duel.options.stopwatch, False
    return [Notice(text=say("The computer takes over as Question Master."))]


def may_guess(duel: Duel, seat: Seat) -> bool:
    """The dead play along, and so does anyone who joined after the start."""
    player, character = duel.players[seat], duel.character_of(seat)
    return player.is_person and (not character.alive if character else player.role != "gm")


def _anyone_may_chip_in(duel: Duel) -> bool:
    conferring = duel.conferring()
    standing = [seat for each in duel.characters if each.wounds < each.limit for seat in each.members]
    if len(conferring) == 1 and len(standing) == len(duel.players):
        return False
    for seat in duel.players:
        may = seat in conferring or (seat not in standing and may_guess(duel, seat))
        if may and seat != duel.speaker and duel.is_present(seat):
            return True
    return False


def take_down(duel: Duel, piles: Piles, seat: Seat, text: str, language: str) -> str:
    """A seat's answer, suggestion or guess, made tidy. A suggestion that is taken up is tidy already."""
    question = duel.asked
    if seat != question.answerer or text not in question.suggestions.values():
        text = answers.tidy(piles, question.card, text, language)
    if language:
        question.languages[seat] = language
        dealing.note_language(piles, duel.order, language)
    return text


def judge(duel: Duel, piles: Piles, chance: Chance) -> list[Event]:
    """T37. A suggestion that is taken up also counts in the language of whoever made it."""
    question, given = duel.asked, duel.asked.given
    assert given is not None
    authors = [question.answerer, *(seat for seat, text in question.suggestions.items() if text == given)]
    languages = {question.languages.get(seat, "") for seat in authors}
    right = any(answers.is_right(piles, question.card, given, language) for language in languages)
    return rule(duel, piles, right, chance)


def attempt(duel: Duel, piles: Piles, chance: Chance) -> list[Event]:
    question = duel.asked
    strength = duel.players[question.answerer].bot
    assert strength is not None
    knows = chance.happens(
        "bot knows", accuracy(strength, duel.options.accuracy_of(question.answerer))[question.level - 1]
    )
    question.given = bot_answer(piles.cards[question.card], knows, chance)
    return rule(duel, piles, knows, chance)


def rule(duel: Duel, piles: Piles, right: bool, chance: Chance, *, out_of_time: bool = False) -> list[Event]:
    question = duel.asked
    question.right = right
    name, wording = duel.name(question.answerer), piles.wording(question.card)
    given = cut_short(shown_answer(duel, wording) or NOTHING)
    if question.given is not None and right:
        said = say("{name} says “{answer}”. Right!", name=name, answer=given)
    elif question.given is not None:
        said = say("{name} says “{answer}”. Wrong.", name=name, answer=given)
    elif question.by_qm:
        said = say("{name} is right!", name=name) if right else say("{name} is wrong.", name=name)
    else:
        said = say("{name} runs out of time.", name=name) if out_of_time else say("{name} passes.", name=name)
    if question.given not in wording.as_good_as_shown:
        said = say("{ruling} The answer: {answer}", ruling=said, answer=wording.solution[0])
    events: list[Event] = [Ruled(right=right, text=said), *show_answer(duel, piles)]
    if not right and _may_dispute(duel):
        duel.stage = "dispute"
        return events
    return events + settle(duel, chance)


def show_answer(duel: Duel, piles: Piles) -> list[Event]:
    question = duel.asked
    question.timed = question.unread = False
    if question.shown:
        return []
    question.shown = True
    events: list[Event] = []
    for seat, guess in question.guesses.items():
        if answers.is_right(piles, question.card, guess, question.languages.get(seat, "")):
            duel.side_scores[seat] = duel.side_scores.get(seat, 0) + question.level
            text = say(
                "{name} knew it too: +{points} on the side.", name=duel.name(seat), points=question.level
            )
            events.append(Notice(text=text))
    return events


def _may_dispute(duel: Duel) -> bool:
    question = duel.asked
    answered = question.given is not None or question.by_qm
    if not answered or question.voted or not duel.players[question.answerer].is_person:
        return False
    if duel.teams and question.qm is not None:
        return False  # T23: the QM's word is final
    return duel.options.voting or duel.tournament_qm() is not None


def qm_may_call_vote(duel: Duel) -> bool:
    return duel.options.voting and not duel.asked.voted and not duel.teams


def settle(duel: Duel, chance: Chance) -> list[Event]:
    question = duel.asked
    duel.deeds_of(question.answerer).answer(question.level, bool(question.right), question.voted)
    if question.qm is not None:
        duel.deeds_of(question.qm).read += 1
    return markers.reward(duel, chance) if question.right else markers.punish(duel, chance)


def call_vote(duel: Duel, caller: Seat, chance: Chance) -> list[Event]:
    duel.asked.voted = True
    if not duel.voters():
        duel.asked.right = True
        text = say("With only bots to ask, {name} decides: it counts.", name=duel.name(caller))
        return [Ruled(right=True, text=text, beat=1.5), *settle(duel, chance)]
    duel.stage = "vote"
    duel.asked.timed = duel.asked.unread = False
    if (qm := duel.tournament_qm()) is None:
        return [VoteCalled(text=say("{name} calls a vote. Thumbs up or down?", name=duel.name(caller)))]
    return [VoteCalled(text=say("{name} appeals to {qm}.", name=duel.name(caller), qm=duel.name(qm)))]


def close_vote_when_done(duel: Duel, piles: Piles, chance: Chance) -> list[Event]:
    question = duel.asked
    if any(seat not in question.votes for seat in duel.voters()):
        return []
    qm = duel.tournament_qm()
    cast = list(question.votes.values()) if qm is None else [question.votes[qm]]
    up, down = cast.count(True), cast.count(False)
    if up or down:
        question.right = up >= down
        verdict = say("it counts!") if question.right else say("it does not count.")
        if qm is None:
            # Translators: thumbs up and down. The verdict is “it counts!” or “it does not count.”
            text = say("{up} up, {down} down: {verdict}", up=up, down=down, verdict=verdict)
        else:
            text = say("{qm} rules: {verdict}", qm=duel.name(qm), verdict=verdict)
    elif question.right is None:
        duel.stage = "question"
        return [Notice(text=say("Nobody voted, so the Question Master rules."))]
    else:
        text = say("Nobody voted, so the ruling stands.")
    return [Ruled(right=question.right, text=text), *show_answer(duel, piles), *settle(duel, chance)]
