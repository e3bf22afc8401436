"""Dealing a card to everyone, and sealing their answers (P3 to P5, P17)."""

from skullery.engine import Chance, Event, Refused, Seat, say
from skullery.games.trivia.content.card import Card, shuffled_choices
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.events import Asked, TurnBegan
from skullery.games.trivia.party.state import CardInPlay, Party, Round
from skullery.games.trivia.rules import answers, dealing
from skullery.games.trivia.rules.questions import reading_seconds

UNCHOSEN_LEVEL = 2  # when the chooser's time runs out


def begin_turn(party: Party, first: int) -> TurnBegan:
    """P3: the chooser is the first character from `first` on that play waits for."""
    count = len(party.characters)
    for index in (step % count for step in range(first, first + count)):
        character = party.characters[index]
        if present := [seat for seat in character.members if party.waits_for(seat)]:
            party.active, party.speaker = index, present[character.turns % len(present)]
            break
    party.stage, party.urges, party.repeats = "level", {}, {}
    return TurnBegan(
        character=party.active, text=say("{name} picks the level.", name=party.name(party.speaker))
    )


def seats_dealt_for(party: Party) -> list[Seat]:
    """P17: one seat for each deck that is in play, the children's last. The chooser stands for their own."""
    seats = {party.options.audience_of(seat): seat for seat in (*party.seats, party.speaker)}
    return [seats[audience] for audience in sorted(seats, key=lambda each: each == "children")]


def deal(party: Party, piles: Piles, level: int, category: str | None, chance: Chance) -> list[Event]:
    seats, offers, dealt = seats_dealt_for(party), party.order.offers, {}
    # The chooser's comes first, so that a category that is refused has used no card.
    for seat in sorted(seats, key=lambda seat: seat != party.speaker):
        party.order.offers = offers  # a deal makes new ones, and bets were placed on these
        chosen = category if seat == party.speaker else None
        dealt[seat] = dealing.next_card(piles, party.order, party.options, seat, level, chosen, chance)
    notices = [notice for seat in seats for notice in dealt[seat].notices]
    return [*notices, *show_cards(party, piles, level, {seat: dealt[seat].card for seat in seats}, chance)]


def show_cards(party: Party, piles: Piles, level: int, cards: dict[Seat, int], chance: Chance) -> list[Event]:
    in_play = [
        CardInPlay(card, shuffled_choices(piles.cards[card], chance), party.options.audience_of(seat))
        for seat, card in cards.items()
    ]
    party.stage, party.round = "answer", Round(level, in_play, unread=party.reader is not None)
    party.repeats = {}
    first, *childrens = map(piles.wording, cards.values())
    text = say("Level {level}: {question}", level=level, question=first.question)
    for card in childrens:
        text = say("{first} For the children: {question}", first=text, question=card.question)
    return [Asked(level=level, text=text, beat=round(reading_seconds(first.card), 1))]


def card_of(party: Party, piles: Piles, seat: Seat) -> Card:
    return piles.cards[party.asked.cards[party.card_for(seat)].card]


def seal(party: Party, piles: Piles, seat: Seat, text: str | None, language: str = "") -> None:
    """P4. It tells nobody, so that it is no step for undo, and it may be changed until the reveal."""
    card = party.asked.cards[party.card_for(seat)].card
    party.asked.sealed[seat] = None if text is None else answers.tidy(piles, card, text, language)
    if language:
        party.asked.languages[seat] = language
        dealing.note_language(piles, party.order, language)


def targets(party: Party, thrower: int) -> list[int]:
    """P5: the living rivals. The finale has no skulls."""
    if party.in_finale:
        return []
    return [index for index, each in enumerate(party.characters) if each.life and index != thrower]


def aim(party: Party, thrower: int, target: int) -> None:
    if target not in targets(party, thrower):
        raise Refused(say("Aim at a rival who is alive."))
    party.asked.aims[thrower] = target


def has_to_aim(party: Party, thrower: int) -> bool:
    """Even after a pass, or else the others could tell."""
    return thrower not in party.asked.aims and len(targets(party, thrower)) > 1


def is_done(party: Party, seat: Seat, character: int) -> bool:
    return seat in party.asked.sealed and not has_to_aim(party, character)


def all_are_in(party: Party) -> bool:
    return all(
        is_done(party, seat, index) or not party.waits_for(seat)
        for index, each in enumerate(party.characters)
        for seat in each.members
    )
