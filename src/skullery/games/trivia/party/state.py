"""All that a party remembers, secrets included."""

from typing import Literal, TypeAlias

from msgspec import Struct

from skullery.engine import Message, Player, Seat, verbatim
from skullery.engine.words import listed
from skullery.games.trivia.content.piles import DeckOrder
from skullery.games.trivia.state import ClassName, Options

Stage: TypeAlias = Literal["level", "bet", "answer", "ruling", "reveal", "vote", "over"]

FINALE_LEVELS = (2, 3, 4)
MOST_REPEATS = 2


class Contestant(Struct, omit_defaults=True):
    """A character."""

    kind: ClassName
    members: list[Seat]
    limit: int
    life: int  # a ghost has none
    candles: int = 0  # a ghost's right answers
    turns: int = 0  # as chooser
    # For the places and the honours.
    right: int = 0
    hits: int = 0
    blocks: int = 0
    hauntings: int = 0
    returns: int = 0
    wounds: int = 0
    winnings: int = 0
    before_finale: int = 0  # lives


class Tally(Struct, omit_defaults=True):
    """One seat's answers."""

    cards: int = 0
    right: int = 0
    points: int = 0  # the levels of the right ones
    streak: int = 0
    best_streak: int = 0
    hardest: int = 0
    alone: int = 0  # right when nobody else was
    guesses: int = 0  # wrong, but not blank
    laughs_won: int = 0
    laughs_given: int = 0
    disputes_won: int = 0


class CardInPlay(Struct):
    card: int
    shuffle: list[int]
    audience: str


class Group(Struct, omit_defaults=True):
    """Equal answers to one card."""

    card: int  # among the round's
    text: Message  # empty for those who gave none
    seats: list[Seat]
    right: bool
    nearest: bool = False
    dispute: Literal["open", "settled"] | None = None


class Round(Struct, omit_defaults=True):
    """One card for everyone, and all that is done about it."""

    level: int
    cards: list[CardInPlay]  # a second is the children's
    unread: bool = False  # the clock waits for a human QM
    sealed: dict[Seat, str | None] = {}  # None is a pass, or a bot that is rolled for at the reveal
    languages: dict[Seat, str] = {}  # in which those were given
    aims: dict[int, int | None] = {}  # by character. None leaves it to the rules.
    groups: list[Group] = []  # from the reveal on
    gallery: dict[Seat, bool] = {}  # the rulings on those who have no character
    laughs: dict[Seat, int] = {}  # at which group
    ready: list[Seat] = []
    disputes: list[int] = []  # groups; the first is being voted on
    votes: dict[Seat, bool | None] = {}


class Party(Struct, tag_field="style", tag="party"):
    options: Options
    players: dict[Seat, Player]
    characters: list[Contestant]
    order: DeckOrder
    qm: Seat | None  # None is the computer
    cards: int  # before the finale
    starter: int
    active: int  # the chooser
    speaker: Seat
    turn: int = 1
    stage: Stage = "level"
    round: Round | None = None  # stays until the next card is dealt
    urges: dict[Seat, int] = {}  # the levels that the others call for
    bets: dict[int, int] = {}  # by character
    repeats: dict[Seat, int] = {}  # how often in a row each has picked what they had picked already
    dozing: list[Seat] = []
    tallies: dict[Seat, Tally] = {}
    past_answers: list[Message] = []  # for bots to blurt out

    @property
    def asked(self) -> Round:
        assert self.round is not None
        return self.round

    @property
    def in_finale(self) -> bool:
        return self.turn > self.cards

    @property
    def seats(self) -> list[Seat]:
        """All who have a character."""
        return [seat for each in self.characters for seat in each.members]

    def character_of(self, seat: Seat | None) -> int | None:
        for index, each in enumerate(self.characters):
            if seat in each.members:
                return index
        return None

    def is_awake(self, seat: Seat) -> bool:
        player = self.players[seat]
        return player.is_person and not player.away and seat not in self.dozing

    @property
    def anyone_is_awake(self) -> bool:
        return any(map(self.is_awake, self.seats))

    def waits_for(self, seat: Seat) -> bool:
        """P13. When everyone has dozed off, play waits for them all."""
        return not self.players[seat].is_person or self.is_awake(seat) or not self.anyone_is_awake

    @property
    def reader(self) -> Seat | None:
        """P15: the human QM, while they are there."""
        return self.qm if self.qm is not None and self.is_awake(self.qm) else None

    def may_reconsider(self, seat: Seat) -> bool:
        """P20. Without it, a client that answers whatever it is asked would never be done."""
        return self.repeats.get(seat, 0) < MOST_REPEATS

    def card_for(self, seat: Seat) -> int:
        """P17: which of the round's cards a seat answers."""
        cards = self.asked.cards
        return int(len(cards) > 1 and cards[1].audience == self.options.audience_of(seat))

    def tally(self, seat: Seat) -> Tally:
        return self.tallies.setdefault(seat, Tally())

    def name(self, seat: Seat) -> str:
        return self.players[seat].name

    def names(self, seats: list[Seat]) -> Message:
        return verbatim(self.name(seats[0])) if len(seats) == 1 else listed(map(self.name, seats))

    def title(self, character: int) -> Message:
        return self.names(self.characters[character].members)
