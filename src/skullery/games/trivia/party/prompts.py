"""What each seat is asked. All who are asked the same thing share one clock."""

from collections.abc import Iterator

from skullery.engine import Choice, Message, Prompt, Seat, say
from skullery.games.trivia import actions
from skullery.games.trivia.content.card import LEVELS
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.party import answering, finale, reveal
from skullery.games.trivia.party.actions import Aim, Bet, Dispute, Laugh, Mark, TimeUp, Urge, Wake
from skullery.games.trivia.party.state import Party
from skullery.games.trivia.rules import dealing
from skullery.games.trivia.view.face import ways_to_answer
from skullery.games.trivia.view.prompts import level_prompt

# A clock that follows a volley runs while the skulls still fly, and these allow for that.
LEVEL_SECONDS = 25
FIRST_LEVEL_SECONDS = 45  # phones show the rules first
BET_SECONDS = 25
ANSWER_SECONDS = 35
GRACE_SECONDS = 2
REVEAL_SECONDS = 8  # after the last flip
VOTE_SECONDS = 15
QM_SECONDS = 45
# Whoever acts leaves the others at least this long, so that a device can be passed on.
TOP_UP_SECONDS = 15
TAP_SECONDS = 5

_URGES = [Choice(say("Level {level}", level=level), Urge(level)) for level in LEVELS]
_TIME_UP = TimeUp()


def prompts_for(party: Party, piles: Piles, seat: Seat) -> list[Prompt]:
    if party.stage == "over":  # first, since it is not told of whoever sits down now
        return []
    is_person, own = party.players[seat].is_person, party.character_of(seat)
    if not is_person and own is None:
        return []
    prompts = list(_STAGES[party.stage](party, piles, seat, own))
    if seat in party.dozing:
        prompts.append(Prompt("wake", 0, say("Still there?"), [Choice(say("I am here"), Wake())]))
    return prompts if is_person else [prompt for prompt in prompts if prompt.fallback]


def _holding(prompt: Prompt, seconds: int | None, top_up: int = TAP_SECONDS) -> Prompt:
    prompt.fallback, prompt.seconds, prompt.top_up = _TIME_UP, seconds, top_up
    prompt.grace, prompt.is_patient = GRACE_SECONDS, False
    return prompt


def _between_cards(party: Party, seconds: int) -> int | None:
    """P13: a game does not play itself out in an empty room."""
    return seconds if party.anyone_is_awake else None


def _level(party: Party, piles: Piles, seat: Seat, own: int | None) -> Iterator[Prompt]:
    if seat == party.speaker:
        offer = dealing.categories_on_offer(piles, party.order, party.options, seat)
        # A turn that passes from a sleeper gets a new clock.
        prompt = level_prompt(offer, party.turn * 10_000 + seat)
        yield _holding(prompt, _between_cards(party, LEVEL_SECONDS if party.round else FIRST_LEVEL_SECONDS))
    elif party.players[seat].is_person and party.may_reconsider(seat):
        yield Prompt("urge", party.turn, say("Egg {name} on", name=party.name(party.speaker)), _URGES)


def _bet(party: Party, piles: Piles, seat: Seat, own: int | None) -> Iterator[Prompt]:
    if own is not None and party.may_reconsider(seat):
        choices = [
            Choice(say("Bet {n, plural, one {# life} other {# lives}}", n=lives), Bet(lives))
            for lives in finale.stakes(party)
        ]
        prompt = Prompt("bet", party.turn, say("Place your bet"), choices)
        is_awaited = own not in party.bets and party.waits_for(seat)
        yield _holding(prompt, _between_cards(party, BET_SECONDS)) if is_awaited else prompt


def _answer(party: Party, piles: Piles, seat: Seat, own: int | None) -> Iterator[Prompt]:
    """Answering and aiming are one question to the table, so that they share the card's clock."""
    asked = party.asked
    if seat == party.reader and asked.unread:
        choices = [Choice(say("I have read it: start the clock"), actions.StartClock())]
        yield _holding(Prompt("read", party.turn, say("Read the card aloud"), choices), QM_SECONDS)
        return
    if seat not in asked.sealed:
        now, later = _to_answer(party, piles, seat, "answer", say("Your answer")), []
    elif not party.may_reconsider(seat) and (own is None or answering.is_done(party, seat, own)):
        return
    else:
        later = [_to_answer(party, piles, seat, "revise", say("Change your answer"))]
        if own is None or len(rivals := answering.targets(party, own)) < 2:
            yield from later
            return
        choices = [Choice(party.title(rival), Aim(rival)) for rival in rivals]
        now = Prompt("answer", party.turn, say("Who will get it wrong?"), choices)
    if own is not None and party.waits_for(seat) and not answering.is_done(party, seat, own):
        _holding(now, None if asked.unread else ANSWER_SECONDS, TOP_UP_SECONDS)
    yield from (now, *later)


def _to_answer(party: Party, piles: Piles, seat: Seat, kind: str, title: Message) -> Prompt:
    if not party.players[seat].is_person:
        return Prompt(kind, party.turn, title, [Choice(say("Answer"), actions.Attempt())])
    in_play = party.asked.cards[party.card_for(seat)]
    choices, form = ways_to_answer(piles.wording(in_play.card), in_play.shuffle, actions.Answer)
    return Prompt(kind, party.turn, title, [*choices, Choice(say("No idea"), actions.Pass())], form)


def _ruling(party: Party, piles: Piles, seat: Seat, own: int | None) -> Iterator[Prompt]:
    if seat == party.reader:
        choices = [Choice(say("That is my ruling"), actions.GoOn())]
        for index, group in enumerate(party.asked.groups):
            if reveal.is_matter_of_opinion(party, piles, group):
                hint = say("Mark it wrong") if group.right else say("Mark it right")
                choices.append(Choice(group.text, Mark(index, not group.right), hint))
        yield _holding(
            Prompt("rule", party.turn, say("Which are right?"), choices), QM_SECONDS, TOP_UP_SECONDS
        )
    else:
        yield from _reveal(party, piles, seat, own)


def _reveal(party: Party, piles: Piles, seat: Seat, own: int | None) -> Iterator[Prompt]:
    groups = party.asked.groups
    laughable = reveal.laughable(party, seat) if party.may_reconsider(seat) else []
    choices = [Choice(groups[index].text, Laugh(index), say("Ha!")) for index in laughable]
    title = say("Best wrong answer?") if choices else say("The answers are out")
    if party.stage != "ruling" and party.players[seat].is_person and reveal.may_dispute(party, piles, seat):
        choices.append(Choice(say("I was right!"), Dispute()))
    if party.stage == "reveal" and own is not None and seat not in party.asked.ready:
        prompt = Prompt("reveal", party.turn, title, [Choice(say("Go on"), actions.GoOn()), *choices])
        seconds = round(reveal.flipping_seconds(party)) + REVEAL_SECONDS
        yield _holding(prompt, seconds) if party.waits_for(seat) else prompt
    elif choices:
        yield Prompt("reveal", party.turn, title, choices)


def _vote(party: Party, piles: Piles, seat: Seat, own: int | None) -> Iterator[Prompt]:
    asked = party.asked
    if seat in reveal.voters(party) and seat not in asked.votes:
        choices = [
            Choice(say("Thumbs up"), actions.Vote(True)),
            Choice(say("Thumbs down"), actions.Vote(False)),
        ]
        title = say("Should “{answer}” count?", answer=asked.groups[asked.disputes[0]].text)
        prompt = Prompt("vote", party.turn * 100 + asked.disputes[0], title, choices)
        yield _holding(prompt, VOTE_SECONDS) if party.waits_for(seat) else prompt
    yield from _reveal(party, piles, seat, own)


_STAGES = {
    "level": _level,
    "bet": _bet,
    "answer": _answer,
    "ruling": _ruling,
    "reveal": _reveal,
    "vote": _vote,
}
