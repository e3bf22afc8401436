"""Who may do what, and when a stage is over."""

from skullery.engine import Action, Chance, Event, Notice, Player, Refused, Seat, Setup, say
from skullery.games.trivia import actions
from skullery.games.trivia.content.piles import DeckOrder, Piles
from skullery.games.trivia.party import answering, finale, lineup, reveal, volley
from skullery.games.trivia.party.actions import Aim, Bet, Dispute, Laugh, Mark, TimeUp, Urge, Wake
from skullery.games.trivia.party.state import Party, Round, Stage
from skullery.games.trivia.rules import dealing
from skullery.games.trivia.state import Options

_NOT_NOW = {
    "level": say("Not now: the next card is being picked."),
    "bet": say("Not now: bets are being placed."),
    "answer": say("Not now: the card is being answered."),
    "ruling": say("Not now: the Question Master is ruling."),
    "reveal": say("Not now: the answers are out."),
    "vote": say("Not now: the table is voting."),
    "over": say("The duel is over."),
}

_PICKS: dict[Stage, tuple[type[Action], ...]] = {
    "level": (Urge,),
    "bet": (Bet,),
    "answer": (actions.Answer, actions.Pass, Aim),
    "ruling": (Laugh,),
    "reveal": (Laugh,),
    "vote": (Laugh,),
}


def start(setup: Setup[Options], piles: Piles, chance: Chance) -> tuple[Party, list[Event]]:
    party = lineup.seat_party(setup, piles, chance)
    return party, [answering.begin_turn(party, party.starter)]


def act(party: Party, piles: Piles, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    if party.stage == "over":
        raise Refused(_NOT_NOW["over"])
    if isinstance(action, TimeUp):
        events = _time_up(party, piles, seat, chance)
    else:
        picked = _picks(party, seat)
        events = _carry_out(party, piles, seat, action, chance)
        if _picks(party, seat) != picked:
            party.repeats.pop(seat, None)
        elif isinstance(action, _PICKS.get(party.stage, ())) and party.may_reconsider(seat):
            party.repeats[seat] = party.repeats.get(seat, 0) + 1
        if seat in party.dozing:
            party.dozing.remove(seat)
    return events + _advance(party, piles, chance)


def _picks(party: Party, seat: Seat) -> list[object]:
    """P20: all that a seat may change its mind about."""
    own, asked = party.character_of(seat), party.round or Round(0, [])
    shared = [] if own is None else [party.bets.get(own), asked.aims.get(own)]
    return [party.urges.get(seat), asked.sealed.get(seat, ""), asked.laughs.get(seat), *shared]


def _carry_out(party: Party, piles: Piles, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    own, is_person = party.character_of(seat), party.players[seat].is_person
    match party.stage, action:
        case "level", actions.NameLevel(level, category) if seat == party.speaker:
            return answering.deal(party, piles, level, category, chance)
        case "level", Urge(level) if seat != party.speaker:
            party.urges[seat] = level
        case "bet", Bet(lives) if own is not None:
            finale.bet(party, own, lives)
        case "answer", actions.StartClock() if seat == party.qm and party.asked.unread:
            party.asked.unread = False
        case "answer", actions.Answer(text, language) if is_person:
            answering.seal(party, piles, seat, text, language)
        case "answer", actions.Pass() | actions.Attempt() if is_person == isinstance(action, actions.Pass):
            answering.seal(party, piles, seat, None)
        case "answer", Aim(target) if own is not None:
            answering.aim(party, own, target)
        case "ruling", Mark(group, right) if seat == party.qm:
            reveal.mark(party, piles, group, right)
        case "ruling", actions.GoOn() if seat == party.qm:
            return reveal.announce(party, piles)
        case "reveal" | "vote", actions.GoOn():
            return reveal.go_on(party, seat)
        case "ruling" | "reveal" | "vote", Laugh(group):
            return reveal.laugh(party, seat, group)
        case "reveal" | "vote", Dispute():
            return reveal.dispute(party, piles, seat)
        case "vote", actions.Vote(right) if seat in reveal.voters(party):
            party.asked.votes[seat] = right
        case _, Wake() | Urge() | Laugh() | actions.GoOn():
            pass  # many tap these at once, and one that comes late is not worth a complaint
        case _:
            raise Refused(_NOT_NOW[party.stage])
    return []


def _time_up(party: Party, piles: Piles, seat: Seat, chance: Chance) -> list[Event]:
    """P13. Not aiming, laughing or voting is no sign of dozing."""
    own = party.character_of(seat)
    match party.stage:
        case "level" if seat == party.speaker:
            _doze(party, seat)
            return answering.deal(party, piles, answering.UNCHOSEN_LEVEL, None, chance)
        case "bet" if own is not None:
            _doze(party, seat)
            party.bets.setdefault(own, finale.stakes(party)[0])
        case "answer" | "ruling" if seat == party.reader:
            _doze(party, seat)
            return [Notice(text=say("The computer takes over as Question Master."))]
        case "answer" if own is not None and seat in party.asked.sealed:
            party.asked.aims.setdefault(own, None)
        case "answer" if own is not None:
            _doze(party, seat)
            party.asked.sealed[seat] = None
        case "reveal" if own is not None:
            reveal.go_on(party, seat)
        case "vote" if seat in reveal.voters(party):
            party.asked.votes.setdefault(seat, None)
        case _:
            raise Refused(_NOT_NOW[party.stage])
    return []


def _doze(party: Party, seat: Seat) -> None:
    if party.players[seat].is_person and seat not in party.dozing:
        party.dozing.append(seat)


def _advance(party: Party, piles: Piles, chance: Chance) -> list[Event]:
    """Goes on until play waits for someone."""
    events: list[Event] = []
    while step := _next_step(party, piles, chance):
        events += step
    return events


def _next_step(party: Party, piles: Piles, chance: Chance) -> list[Event]:
    if party.stage in ("level", "bet") and (welcomes := lineup.admit_latecomers(party)):
        return welcomes
    if party.stage == "answer" and party.reader is None:
        party.asked.unread = False
    match party.stage:
        case "level" if not party.waits_for(party.speaker):
            return [answering.begin_turn(party, party.active)]
        case "bet" if finale.all_have_bet(party):
            return answering.deal(party, piles, finale.level(party), None, chance)
        case "answer" if answering.all_are_in(party):
            return reveal.open_answers(party, piles, chance)
        case "ruling" if party.reader is None:
            return reveal.announce(party, piles)
        case "vote" if reveal.vote_is_decided(party):
            return reveal.close_vote(party)
        case "reveal" if reveal.all_are_ready(party):
            return _end_card(party, piles, chance)
    return []


def _end_card(party: Party, piles: Piles, chance: Chance) -> list[Event]:
    reveal.record(party, piles)
    events = finale.pay_bets(party) if party.in_finale else volley.throw_skulls(party, chance)
    if finale.is_last_card(party):
        return events + finale.finish(party)
    party.characters[party.active].turns += 1
    party.turn += 1
    if party.in_finale:
        return events + finale.open_bets(party)
    return [*events, answering.begin_turn(party, party.active + 1)]


def reseat(party: Party, piles: Piles, players: list[Player], chance: Chance) -> list[Event]:
    lineup.note_changes(party, players)
    return _advance(party, piles, chance)


def rewind(earlier: Party, later: DeckOrder, piles: Piles, chance: Chance) -> list[Event]:
    """P19. A card whose answer has been shown is not asked again, and a reveal waits for everyone afresh."""
    earlier.order, earlier.repeats = dealing.after_undo(earlier.order, later), {}
    if earlier.stage == "bet":
        earlier.bets = {}
    elif earlier.stage in ("reveal", "vote"):
        earlier.asked.ready = []
    elif earlier.stage == "answer":
        asked = earlier.asked
        spoilt = {
            seat: asked.cards[earlier.card_for(seat)].card for seat in answering.seats_dealt_for(earlier)
        }
        dealt = {
            seat: dealing.another_card(
                piles, earlier.order, earlier.options, seat, asked.level, card, chance
            ).card
            for seat, card in spoilt.items()
        }
        return answering.show_cards(earlier, piles, asked.level, dealt, chance)
    return []
