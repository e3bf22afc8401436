"""What each viewer sees of a party. A seat sees what the big screen does, and its own secrets."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from skullery.engine import NOTHING, Message, Seat, Viewer
from skullery.engine.message import written
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.party import answering, finale, lineup, reveal, volley
from skullery.games.trivia.party.state import FINALE_LEVELS, Party, Stage
from skullery.games.trivia.rules import dealing
from skullery.games.trivia.state import ClassName
from skullery.games.trivia.view.face import CardFace, Solution, face_of, solution_of
from skullery.games.trivia.view.views import BotStyle, SideScore, bot_style, shown_offer

_MOST_SCORES_SHOWN = 5


class ContestantView(Struct):
    name: Message
    kind: ClassName
    colour: str  # the name of a design token
    members: list[Seat]
    life: int
    limit: int
    ghost: bool
    candles: int
    sealed: bool  # their answer or their bet is in
    dozing: bool


class CardView(Struct):
    face: CardFace
    children: list[Seat]  # whom it is for, if it is the children's card
    solution: Solution | None


class GroupView(Struct):
    card: int
    text: Message
    seats: list[Seat]
    right: bool | None  # None until a human QM has ruled
    nearest: bool
    laughs: int
    spared: bool


class Own(Struct):
    """What only one seat knows."""

    character: int | None  # None in the gallery
    card: int = 0
    sealed: bool = False
    answer: Message = NOTHING
    value: str = ""  # the `text` of an answer that would seal the same
    right: bool | None = None
    aim: int | None = None
    bet: int | None = None
    laugh: int | None = None
    points: int = 0
    bot: BotStyle | None = None


class PartyView(Struct, tag_field="style", tag="party"):
    stage: Stage
    turn: int
    cards: int  # before the finale
    last_turn: int
    characters: list[ContestantView]
    active: int | None  # the chooser; the finale has none
    speaker: Seat
    qm: Seat | None
    is_safe: bool  # nobody can die on this card
    candles_needed: int
    level: int | None  # of the card in play, or of the one that is bet on
    categories: list[list[Message]]  # on offer at each level
    category: Message  # of the card that is bet on
    urges: dict[Seat, int]
    unread: bool
    in_play: list[CardView]
    groups: list[GroupView]
    laughs_needed: int | None
    disputed: int | None  # the group that is being voted on
    gallery: list[SideScore]  # the best
    plays_along: bool  # whoever sits down next gets no character, only a score
    own: Own | None = None


def _card_is_out(party: Party) -> bool:
    return party.stage not in ("level", "bet")


def public_view(party: Party, piles: Piles) -> PartyView:
    stage, is_out = party.stage, _card_is_out(party)
    is_revealed = is_out and stage != "answer"
    looks = lineup.looks([each.kind for each in party.characters])
    return PartyView(
        stage=stage,
        turn=party.turn,
        cards=party.cards,
        last_turn=party.cards + len(FINALE_LEVELS),
        characters=[_contestant(party, index, look.colour) for index, look in enumerate(looks)],
        active=None if party.in_finale else party.active,
        speaker=party.speaker,
        qm=party.reader,
        is_safe=party.turn <= volley.SAFE_CARDS and not party.in_finale,
        candles_needed=volley.CANDLES_TO_RETURN,
        level=party.asked.level if is_out else finale.level(party) if stage == "bet" else None,
        categories=shown_offer(dealing.categories_on_offer(piles, party.order, party.options, party.speaker))
        if stage == "level"
        else [],
        category=_category_to_come(party, piles) if stage == "bet" else NOTHING,
        urges=dict(party.urges) if stage == "level" else {},
        unread=is_out and party.asked.unread,
        in_play=_cards(party, piles, is_revealed and stage != "ruling") if is_out else [],
        groups=_groups(party) if is_revealed else [],
        laughs_needed=reveal.laughs_needed(party) if is_revealed else None,
        disputed=party.asked.disputes[0] if stage == "vote" else None,
        gallery=_gallery(party),
        plays_along=lineup.is_full(party.options, len(party.seats)),
    )


def seat_view(party: Party, piles: Piles, viewer: Viewer, public: PartyView) -> PartyView:
    if viewer is None or viewer not in party.players:
        return public
    seen = replace(public, own=_own(party, piles, viewer))
    if party.stage == "ruling" and viewer == party.reader:
        seen.in_play = _cards(party, piles, True)
    elif party.stage == "bet" and party.options.audience_of(viewer) == "children":
        seen.category = _category_to_come(party, piles, place=-1)
    return seen


def replay_view(party: Party, piles: Piles) -> PartyView:
    seen = public_view(party, piles)
    return replace(seen, in_play=_cards(party, piles, True)) if seen.in_play else seen


def _category_to_come(party: Party, piles: Piles, place: int = 0) -> Message:
    """Of the round's cards, the children's is the last."""
    seat = answering.seats_dealt_for(party)[place]
    offer = dealing.categories_on_offer(piles, party.order, party.options, seat)
    return written(next(iter(offer[finale.level(party) - 1]), ""))


def _contestant(party: Party, index: int, colour: str) -> ContestantView:
    each = party.characters[index]
    if party.stage == "answer":
        sealed = all(answering.is_done(party, seat, index) for seat in each.members)
    else:
        sealed = party.stage == "bet" and index in party.bets
    dozing = not any(map(party.waits_for, each.members))
    name, members = party.title(index), list(each.members)
    return ContestantView(
        name, each.kind, colour, members, each.life, each.limit, not each.life, each.candles, sealed, dozing
    )


def _cards(party: Party, piles: Piles, solved: bool) -> list[CardView]:
    return [
        CardView(
            face_of(piles.wording(each.card), each.shuffle),
            [seat for seat in party.seats if party.card_for(seat) == place] if place else [],
            solution_of(piles.wording(each.card)) if solved else None,
        )
        for place, each in enumerate(party.asked.cards)
    ]


def _groups(party: Party) -> list[GroupView]:
    groups, laughs, spared = party.asked.groups, Counter(party.asked.laughs.values()), reveal.spared(party)
    if party.stage == "ruling":
        return [
            GroupView(each.card, each.text, each.seats, None, False, laughs[index], False)
            for index, each in enumerate(groups)
        ]
    return [
        GroupView(each.card, each.text, each.seats, each.right, each.nearest, laughs[index], index in spared)
        for index, each in enumerate(groups)
    ]


def _gallery(party: Party) -> list[SideScore]:
    seated = party.seats
    scores = [
        SideScore(party.name(seat), tally.points)
        for seat, tally in party.tallies.items()
        if tally.points and seat not in seated
    ]
    return sorted(scores, key=lambda score: -score.points)[:_MOST_SCORES_SHOWN]


def _own(party: Party, piles: Piles, seat: Seat) -> Own:
    own = Own(character := party.character_of(seat))
    if character is None and seat in party.tallies:
        own.points = party.tallies[seat].points
    if character is not None:
        own.bet = party.bets.get(character)
    own.bot = bot_style(party.options, party.players[seat])
    if not _card_is_out(party):
        return own
    asked = party.asked
    own.card, own.sealed, own.laugh = party.card_for(seat), seat in asked.sealed, asked.laughs.get(seat)
    if text := asked.sealed.get(seat):
        own.answer, own.value = piles.wording(asked.cards[own.card].card).shown(text), text
    own.aim = None if character is None else asked.aims.get(character)
    if party.stage not in ("answer", "ruling") and (own.sealed or character is not None):
        own.right = reveal.is_right(party, seat)
    return own
