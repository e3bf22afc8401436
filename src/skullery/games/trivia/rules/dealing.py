"""Which card comes next, in either style (T5, and T32 to T36)."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from skullery.engine import Chance, Event, Notice, Refused, Seat, Setup, say
from skullery.engine.asked_cards import AskedCards
from skullery.engine.chance import long_shuffle
from skullery.engine.words import shortened
from skullery.games.trivia.content.card import LEVELS
from skullery.games.trivia.content.deck import Audience
from skullery.games.trivia.content.piles import DeckInPlay, DeckOrder, Pile, Piles, nearest_first
from skullery.games.trivia.rules import shares
from skullery.games.trivia.state import Options

CATEGORIES_ON_OFFER = 3
NO_OFFER: list[list[str]] = [[] for _ in LEVELS]
_CATEGORIES_TRIED = 8  # of each deck, for one offer: a deck may have thousands


class Dealt(NamedTuple):
    card: int
    notices: list[Event]


def new_order(piles: Piles, setup: Setup[Options], chance: Chance) -> DeckOrder:
    kept: DeckOrder | None = setup.memory
    if kept is not None:
        kept = replace(kept, used=list(kept.used), places=dict(kept.places))
        _note_older_games(piles, kept, chance.asked)
    if setup.heat and setup.heat.groups:
        order = shares.deal(setup.heat, kept)
    # Places in the categories' piles would mount up from game to game, and T32 does their job.
    elif kept is None or kept.offers or setup.options.picks_category:
        order = DeckOrder(chance.secret("shuffle"), [0] * len(LEVELS))
    else:
        order = DeckOrder(kept.shuffle, kept.used, places=kept.places)
    for language in setup.languages:
        note_language(piles, order, language)
    _Dealer(piles, order, setup.options, chance.asked).make_offers()
    return order


def note_language(piles: Piles, order: DeckOrder, language: str) -> None:
    """T36. Each answer tells its language too, for someone who came late or has changed theirs."""
    if language and piles.is_foreign(tag := piles.language_for(language).tag):
        order.languages = tuple(sorted({*order.languages, tag}))


def categories_on_offer(piles: Piles, order: DeckOrder, options: Options, seat: Seat) -> list[list[str]]:
    """T34. For each level, two or three; or none where there is no choice to make."""
    if not order.offers:
        return NO_OFFER
    offer = order.offers[options.audience_of(seat)]
    return [[piles.category_name(card) for card in cards] if len(cards) > 1 else [] for cards in offer]


def next_card(
    piles: Piles,
    order: DeckOrder,
    options: Options,
    seat: Seat,
    level: int,
    category: str | None,
    chance: Chance,
) -> Dealt:
    """Changes `order`. Refuses, before that, a category that is not on offer."""
    offer = order.offers[options.audience_of(seat)][level - 1] if order.offers else []
    if category is not None and not (
        offer := [card for card in offer if piles.category_name(card) == category]
    ):
        raise Refused(say("“{category}” is not on offer at that level.", category=shortened(category)))
    example = offer[0] if offer else None
    return _Dealer(piles, order, options, chance.asked).deal(seat, level, example)


def another_card(
    piles: Piles, order: DeckOrder, options: Options, seat: Seat, level: int, card: int, chance: Chance
) -> Dealt:
    """In place of one that an undo has spoilt, and of its category if that was chosen."""
    return _Dealer(piles, order, options, chance.asked).deal(seat, level, card if order.offers else None)


def after_undo(earlier: DeckOrder, later: DeckOrder) -> DeckOrder:
    """Cards that were shown stay at the back, and the same categories are on offer again."""
    return replace(later, offers=earlier.offers)


def _decks_for(piles: Piles, options: Options, audience: Audience) -> list[DeckInPlay]:
    """T35. Only a table with a child at it keeps the children's cards apart."""
    if len(decks := piles.in_play(*options.leave_out)) == 1:
        return decks
    decks = [deck for deck in decks if deck.categories]
    return [deck for deck in decks if options.has_children and deck.audience == audience] or decks


def _note_older_games(piles: Piles, order: DeckOrder, asked: AskedCards | None) -> None:
    if asked is not None and not order.is_noted:
        order.is_noted = True
        used = (piles.ring(order.shuffle, level)[: order.used[level - 1]] for level in LEVELS)
        for identity in [piles.identity(card) for cards in (*used, order.heard) for card in cards]:
            if not asked.when(identity):
                asked.note(identity)


@dataclass(slots=True)
class _Dealer:
    piles: Piles
    order: DeckOrder
    options: Options
    asked: AskedCards | None  # None where no person plays, and then `order` alone decides

    def deal(self, seat: Seat, level: int, example: int | None) -> Dealt:
        """`example` is a card of the category that was chosen."""
        _note_older_games(self.piles, self.order, self.asked)
        decks = _decks_for(self.piles, self.options, self.options.audience_of(seat))
        if self.order.share is not None:
            dealt = self._from_share(decks, level)
        elif example is None:
            dealt = Dealt(self._take(self._any_pile(decks, level)), [])
        else:
            dealt = Dealt(self._take(self._chosen_pile(decks, level, example)), [])
        if self.asked is not None:
            self.asked.note(self.piles.identity(dealt.card))
        if self.order.languages:
            self.order.shown = [*self.order.shown, dealt.card]
        self.make_offers()
        return dealt

    def _readable(self, deck: DeckInPlay, level: int) -> Pile | None:
        """T36: the level's cards that everyone can read, until this game has shown them all."""
        pile = deck.readable(deck.pile(level), self.order.languages) if self.order.languages else None
        is_spent = pile and len(pile.cards) <= len(self.order.shown) and {*pile.cards} <= {*self.order.shown}
        return None if is_spent else pile

    def _pile(self, deck: DeckInPlay, level: int, category: str | None = None) -> Pile | None:
        pile = deck.pile(level, category)
        if self.order.languages and self._readable(deck, level):
            return deck.readable(pile, self.order.languages)
        return pile

    def _last_asked(self, card: int) -> int:
        return 0 if self.asked is None else self.asked.when(self.piles.identity(card))

    def _recency(self, pile: Pile) -> int:
        """0 while it has an unseen card. After that, the lower, the longer ago its next card was asked."""
        if self.asked is None:
            return self.order.place_in(pile) // len(pile.cards)
        return pile.longest_ago(self.asked)[0]

    def _take(self, pile: Pile) -> int:
        """T5 and T32."""
        place = self.order.place_in(pile)
        if self.asked is not None and self._recency(pile):
            card = pile.longest_ago(self.asked)[1]
        else:
            while self._last_asked(card := pile.card_at(self.order.shuffle, place)):
                place += 1
        self.order.move_to(pile, place + 1)
        return card

    def _deal_seed(self) -> str:
        """A secret that changes with each card."""
        return f"{self.order.shuffle}/card {sum(self.order.used) + sum(self.order.places.values())}"

    def _level_piles(self, decks: list[DeckInPlay], level: int) -> list[Pile]:
        """Each deck's, in a random order. A level that has no card borrows from the nearest."""
        levels = (
            [pile for deck in decks if (pile := self._pile(deck, near))] for near in nearest_first(level)
        )
        found = next(filter(None, levels))
        return [found[at] for at in long_shuffle(self._deal_seed(), len(found))] if len(found) > 1 else found

    def _any_pile(self, decks: list[DeckInPlay], level: int) -> Pile:
        """T33."""
        if len(decks) == 1 and (pile := self._pile(decks[0], level)):
            return pile
        return min(self._level_piles(decks, level), key=self._recency)

    def _deck_of(self, card: int) -> DeckInPlay:
        return self.piles.in_play(*self.options.leave_out)[self.piles.deck_of(card)]

    def _pile_of(self, card: int) -> Pile:
        """Its category's, unless a language has come in which none of those can be read."""
        deck, face = self._deck_of(card), self.piles.cards[card]
        pile = self._pile(deck, face.level, face.category) or self._pile(deck, face.level)
        assert pile is not None
        return pile

    def _chosen_pile(self, decks: list[DeckInPlay], level: int, example: int) -> Pile:
        """Another table, or an undo, may since have used the last unseen card of the category."""
        chosen = self._pile_of(example)
        if self._recency(chosen) and not self._recency(other := self._offer(decks, [level])[0][0]):
            return other
        return chosen

    def make_offers(self) -> None:
        if self.options.picks_category and self.order.share is None:
            audiences: list[Audience] = (
                ["everyone", "children"] if self.options.has_children else ["everyone"]
            )
            self.order.offers = {
                audience: [
                    [pile.cards[0] for pile in offer]
                    for offer in self._offer(_decks_for(self.piles, self.options, audience), list(LEVELS))
                ]
                for audience in audiences
            }

    def _offer(self, decks: list[DeckInPlay], levels: list[int]) -> list[list[Pile]]:
        """T34. The levels try the same categories, so that their offers are mostly the same."""
        luck = Chance(self._deal_seed())
        tried = {deck.number: _sample(deck.categories, luck) for deck in decks}
        return [self._offer_at(self._level_piles(decks, level), tried) for level in levels]

    def _offer_at(self, level_piles: list[Pile], tried: dict[int, list[str]]) -> list[Pile]:
        ranked: list[tuple[int, int, Pile]] = []
        for whole in level_piles:
            deck = self._deck_of(whole.cards[0])
            found = [pile for name in tried[deck.number] if (pile := self._pile(deck, whole.level, name))]
            due = whole.cards[0] if self.asked is None else whole.longest_ago(self.asked)[1]
            recency = {pile: self._recency(pile) for pile in (*found, self._pile_of(due))}
            ranked += [
                (recency[pile], rank, pile)
                for rank, pile in enumerate(sorted(recency, key=recency.__getitem__))
            ]
        ranked.sort(key=lambda each: each[:2])  # so the decks take turns, by T33
        named: dict[str, Pile] = {}
        for last_used, _, pile in ranked:
            if len(named) < CATEGORIES_ON_OFFER and (not last_used or ranked[0][0]):
                named.setdefault(self.piles.category_name(pile.cards[0]), pile)
        return list(named.values())

    def _from_share(self, decks: list[DeckInPlay], level: int) -> Dealt:
        def wanted(card: int) -> bool:
            deck, face = self._deck_of(card), self.piles.cards[card]
            return deck in decks and deck.pile(face.level, face.category) is not None

        def preferred(card: int) -> bool:
            has_others = self._readable(self._deck_of(card), self.piles.cards[card].level)
            return not has_others or self.piles.is_readable(card, self.order.languages)

        card, spoilt = shares.take(self.piles, self.order, level, wanted, preferred, self._last_asked)
        repeat = Notice(text=say("The tournament has heard every card, so this one is a repeat."))
        return Dealt(card, [repeat] if spoilt else [])


def _sample(categories: list[str], luck: Chance) -> list[str]:
    count, first = len(categories), luck.below("first", len(categories))
    places = long_shuffle(luck.secret("categories"), min(count, 2 * _CATEGORIES_TRIED))
    return [categories[(first + place) % count] for place in places[:_CATEGORIES_TRIED]]
