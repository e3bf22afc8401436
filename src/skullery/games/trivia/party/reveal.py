"""The answers flip, and the table laughs at them, disputes them or has them ruled on (P6 to P8, P15)."""

from collections import Counter

from skullery.engine import NOTHING, Chance, Event, Message, Notice, Refused, Seat, joined, say
from skullery.games.trivia.bots import accuracy
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.content.wording import cut_short
from skullery.games.trivia.party.blunders import blunder
from skullery.games.trivia.party.events import Disputed, Revealed, Settled
from skullery.games.trivia.party.state import Group, Party
from skullery.games.trivia.rules import answers, grading

FEWEST_LAUGHS = 2

_SECONDS_TO_TAKE_IN = 3.0
_SECONDS_A_FLIP = 0.6
_PAST_ANSWERS_KEPT = 12
_LONGEST_PAST_ANSWER = 30


def _plain(text: Message | str) -> str:
    """Answers are equal if they differ only in capitals, spaces or a closing mark."""
    return "".join(str(text).casefold().split()).rstrip(".!?")


def open_answers(party: Party, piles: Piles, chance: Chance) -> list[Event]:
    """P6."""
    asked = party.asked
    asked.unread, party.repeats = False, {}
    for place, in_play in enumerate(asked.cards):
        seats = [seat for seat in party.seats if party.card_for(seat) == place]
        asked.groups += _groups(party, piles, place, seats, chance)
        for seat, text in asked.sealed.items():
            if seat not in seats and party.card_for(seat) == place:
                language = asked.languages.get(seat, "")
                asked.gallery[seat] = text is not None and answers.is_right(
                    piles, in_play.card, text, language
                )
    if party.reader is not None and any(is_matter_of_opinion(party, piles, each) for each in asked.groups):
        party.stage = "ruling"
        asked.groups.sort(key=lambda group: (group.card, group.seats))  # an order that tells no ruling
        said = [_said(party, group) for group in asked.groups if group.text]
        return [Revealed(text=joined(said), beat=flipping_seconds(party))]
    return announce(party, piles)


def _groups(party: Party, piles: Piles, place: int, seats: list[Seat], chance: Chance) -> list[Group]:
    """Blanks first, then wrong answers, and the right ones last."""
    sealed, index = party.asked.sealed, party.asked.cards[place].card
    card, wording = piles.cards[index], piles.wording(index)
    texts = {seat: text for seat in seats if (text := sealed.get(seat)) is not None}
    shown = {seat: wording.shown(text) for seat, text in texts.items()}
    for seat in seats:
        if seat in sealed and seat not in texts and (strength := party.players[seat].bot):
            odds = accuracy(strength, party.options.accuracy_of(seat))[party.asked.level - 1]
            text = grading.bot_answer(card, chance.happens("bot knows", odds), chance)
            if text is None:
                shown[seat] = blunder(card, party.past_answers, chance)
            else:
                texts[seat], shown[seat] = text, wording.shown_for_bot(text)
    grades = answers.grade(piles, index, texts, party.asked.languages)
    groups: dict[tuple[bool, bool, str], Group] = {}
    for seat in seats:
        said = shown.get(seat, NOTHING)
        right, nearest = grades.get(seat, grading.Grade(False))
        key = (right, bool(said), _plain(said))
        groups.setdefault(key, Group(place, said, [], right, nearest)).seats.append(seat)
    return [groups[key] for key in sorted(groups, key=lambda key: key[:2])]


def flipping_seconds(party: Party) -> float:
    return round(_SECONDS_TO_TAKE_IN + _SECONDS_A_FLIP * len(party.asked.groups), 1)


def _said(party: Party, group: Group) -> Message:
    return say(
        "{names} {count, plural, one {says} other {say}} “{answer}”.",
        names=party.names(group.seats),
        count=len(group.seats),
        answer=group.text,
    )


def announce(party: Party, piles: Piles) -> list[Event]:
    """The rulings are made. After a human QM's, the answers have been read out already."""
    was_ruled, party.stage = party.stage == "ruling", "reveal"
    laughs = party.asked.laughs.items()
    party.asked.laughs = {seat: index for seat, index in laughs if not party.asked.groups[index].right}
    said: list[Message] = []
    for place, in_play in enumerate(party.asked.cards):
        groups = [group for group in party.asked.groups if group.card == place]
        said += [_said(party, group) for group in groups if group.text and not (group.right or was_ruled)]
        right = [seat for group in groups if group.right for seat in group.seats]
        answer = cut_short(piles.wording(in_play.card).solution[0], 200)
        if right:
            said.append(say("{names} got it: {answer}.", names=party.names(right), answer=answer))
        else:
            said.append(say("Nobody got it: {answer}.", answer=answer))
    return [Revealed(text=joined(said), beat=flipping_seconds(party))]


def is_matter_of_opinion(party: Party, piles: Piles, group: Group) -> bool:
    """Only typed words can be misjudged."""
    return bool(group.text) and piles.cards[party.asked.cards[group.card].card].kind == "text"


def group_of(party: Party, seat: Seat | None) -> int | None:
    return next((index for index, group in enumerate(party.asked.groups) if seat in group.seats), None)


def is_right(party: Party, seat: Seat) -> bool:
    own = group_of(party, seat)
    return party.asked.gallery.get(seat, False) if own is None else party.asked.groups[own].right


def _overrule(party: Party, group: Group, right: bool) -> None:
    """Those in the gallery who said the same get the same ruling."""
    group.right = right
    for seat in party.asked.gallery:
        if party.card_for(seat) == group.card and _plain(party.asked.sealed[seat] or "") == _plain(
            group.text
        ):
            party.asked.gallery[seat] = right


def mark(party: Party, piles: Piles, index: int, right: bool) -> None:
    """P15."""
    groups = party.asked.groups
    if index >= len(groups) or not is_matter_of_opinion(party, piles, groups[index]):
        raise Refused(say("That answer needs no ruling."))
    _overrule(party, groups[index], right)


def go_on(party: Party, seat: Seat) -> list[Event]:
    """The first person to do so makes an event, so that an undo can come back to the reveal (P19)."""
    ready = party.asked.ready
    if seat in ready:
        return []
    ready.append(seat)
    return [Notice()] if [each for each in ready if party.players[each].is_person] == [seat] else []


def all_are_ready(party: Party) -> bool:
    return all(seat in party.asked.ready or not party.waits_for(seat) for seat in party.seats)


def laughable(party: Party, seat: Seat) -> list[int]:
    """Until a human QM has ruled, any answer may be wrong."""
    return [
        index
        for index, each in enumerate(party.asked.groups)
        if each.text and seat not in each.seats and (party.stage == "ruling" or not each.right)
    ]


def laugh(party: Party, seat: Seat, index: int) -> list[Event]:
    """P7."""
    if index not in laughable(party, seat):
        raise Refused(say("Pick someone else’s wrong answer."))
    party.asked.laughs[seat] = index
    return [] if party.stage == "ruling" else go_on(party, seat)


def laughs_needed(party: Party) -> int | None:
    """P7: half of those who answered. None where no answer can be spared."""
    answered = len(party.asked.sealed)
    return None if answered <= FEWEST_LAUGHS else max(FEWEST_LAUGHS, (answered + 1) // 2)


def spared(party: Party) -> list[int]:
    if (needed := laughs_needed(party)) is None:
        return []
    laughs = Counter(party.asked.laughs.values())
    return [
        index for index, count in laughs.items() if count >= needed and not party.asked.groups[index].right
    ]


def spared_characters(party: Party) -> set[int | None]:
    return {party.character_of(seat) for index in spared(party) for seat in party.asked.groups[index].seats}


def may_dispute(party: Party, piles: Piles, seat: Seat) -> bool:
    own = group_of(party, seat)
    if own is None:
        return False
    group, thumbs = party.asked.groups[own], party.options.thumbs
    is_allowed = party.reader is None if thumbs is None else thumbs
    return is_allowed and not group.right and not group.dispute and is_matter_of_opinion(party, piles, group)


def dispute(party: Party, piles: Piles, seat: Seat) -> list[Event]:
    """P8. A second dispute waits its turn, and a second tap for the same answer changes nothing."""
    own = group_of(party, seat)
    if own in party.asked.disputes:
        return []
    if own is None or not (party.players[seat].is_person and may_dispute(party, piles, seat)):
        raise Refused(say("That ruling cannot be disputed."))
    group = party.asked.groups[own]
    group.dispute, party.stage = "open", "vote"
    party.asked.disputes.append(own)
    go_on(party, seat)
    return [
        Disputed(group=own, text=say("{name} disputes “{answer}”.", name=party.name(seat), answer=group.text))
    ]


def voters(party: Party) -> list[Seat]:
    """The people who have nothing to gain by it."""
    authors = party.asked.groups[party.asked.disputes[0]].seats
    return [
        seat
        for each in party.characters
        if not any(member in authors for member in each.members)
        for seat in each.members
        if party.players[seat].is_person
    ]


def vote_is_decided(party: Party) -> bool:
    cast = list(party.asked.votes.values())
    missing = sum(seat not in party.asked.votes and party.waits_for(seat) for seat in voters(party))
    lead = cast.count(True) - cast.count(False)
    return not missing or lead >= missing or -lead > missing


def close_vote(party: Party) -> list[Event]:
    asked = party.asked
    has_voters, cast = any(map(party.waits_for, voters(party))), list(asked.votes.values())
    index = asked.disputes.pop(0)
    group, up, down = asked.groups[index], cast.count(True), cast.count(False)
    group.dispute, asked.votes = "settled", {}
    party.stage = "vote" if asked.disputes else "reveal"
    if has_voters and not (up or down):
        return [Settled(group=index, right=False, text=say("Nobody voted, so the ruling stands."))]
    if up < down:
        return [Settled(group=index, right=False, text=say("“{answer}” does not count.", answer=group.text))]
    _overrule(party, group, True)
    for seat in group.seats:
        party.tally(seat).disputes_won += 1
    return [Settled(group=index, right=True, text=say("“{answer}” counts!", answer=group.text))]


def record(party: Party, piles: Piles) -> None:
    """The rulings are final, and go into the tallies."""
    asked = party.asked
    rulings = {seat: group.right for group in asked.groups for seat in group.seats}
    is_alone = len(rulings) > 2 and sum(rulings.values()) == 1
    for seat, right in (rulings | asked.gallery).items():
        tally = party.tally(seat)
        tally.cards += 1
        tally.streak = tally.streak + 1 if right else 0
        if right:
            tally.right += 1
            tally.points += asked.level
            tally.best_streak, tally.hardest = (
                max(tally.best_streak, tally.streak),
                max(tally.hardest, asked.level),
            )
            tally.alone += is_alone and seat in rulings
        else:
            tally.guesses += asked.sealed.get(seat) is not None
    for seat, index in asked.laughs.items():
        party.tally(seat).laughs_given += 1
        for author in asked.groups[index].seats:
            party.tally(author).laughs_won += 1
    for character in party.characters:
        character.right += any(rulings[seat] for seat in character.members)
    wordings = [piles.wording(each.card) for each in asked.cards]
    heard = [each.shown_for_bot(each.card.spoken) for each in wordings if each.card.answers]
    party.past_answers = [
        *party.past_answers,
        *(text for text in heard if len(str(text)) <= _LONGEST_PAST_ANSWER),
    ][-_PAST_ANSWERS_KEPT:]


def right_characters(party: Party) -> list[int]:
    """P16: a pair is right if either partner is."""
    right = {seat for group in party.asked.groups if group.right for seat in group.seats}
    return [index for index, each in enumerate(party.characters) if not right.isdisjoint(each.members)]
