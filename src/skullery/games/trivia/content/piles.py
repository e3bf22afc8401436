"""A deck sorted into the piles that cards are taken from, and a table's places in them."""

import heapq
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from weakref import WeakKeyDictionary

from msgspec import Struct

from skullery.engine.asked_cards import AskedCards
from skullery.engine.chance import long_shuffle, shuffled_place
from skullery.engine.texts import code_of
from skullery.games.trivia.content.card import LEVELS
from skullery.games.trivia.content.deck import Audience, Deck, Part
from skullery.games.trivia.content.mixing import identity_of
from skullery.games.trivia.content.wording import Translated, Wording
from skullery.i18n.language import Language

_KEPT = 32  # rings for tournaments, and ways to leave categories out
_WORDINGS_KEPT = 1024


class Share(Struct, frozen=True):
    """Which of a tournament's tables this is."""

    groups: int
    group: int | None  # None is the final


class DeckOrder(Struct, omit_defaults=True):
    """T5. A used card goes to the back, so a pile is a ring: a shuffle and a place in it."""

    shuffle: str
    used: list[int]  # for each level of the first deck, how far round its ring play has gone
    # In a tournament with groups, `shares` goes by these instead of `used`.
    share: Share | None = None
    heard: list[int] = []  # the cards shown here and, for the final, in the groups; the latest is last
    places: dict[str, int] = {}  # like `used`, for any other pile, by its name
    offers: dict[Audience, list[list[int]]] = {}  # for each level, the first card of each category on offer
    is_noted: bool = True  # false if it is from before the laptop remembered cards
    languages: tuple[str, ...] = ()  # T36: those that the table reads, and some card is not written in
    shown: list[int] = []  # the cards of this game, once it has such languages

    def place_in(self, pile: "Pile") -> int:
        return self.places.get(pile.name, 0) if pile.name else self.used[pile.level - 1]

    def move_to(self, pile: "Pile", place: int) -> None:
        if pile.name:
            self.places[pile.name] = place
        else:
            self.used[pile.level - 1] = place


@cache
def nearest_first(level: int) -> tuple[int, ...]:
    return tuple(sorted(LEVELS, key=lambda other: abs(other - level)))


@lru_cache(maxsize=2048)
def _ring(secret: str, size: int) -> Sequence[int]:
    return array("I", long_shuffle(secret, size))


class Pile:
    """One deck's cards of one level, in one category or in all."""

    def __init__(self, name: str, level: int, cards: list[int], identity: Callable[[int], str]) -> None:
        self.name, self.level, self.cards, self._identity = name, level, cards, identity
        self._heaps: WeakKeyDictionary[AskedCards, list[tuple[int, int]]] = WeakKeyDictionary()

    def card_at(self, shuffle: str, place: int) -> int:
        size = len(self.cards)
        if self.name:  # a game touches many of these, too briefly to pay for shuffling each one whole
            return self.cards[shuffled_place(f"{shuffle}/{self.name}", size, place % size)]
        return self.cards[_ring(f"{shuffle}/level {self.level}", size)[place % size]]

    def longest_ago(self, asked: AskedCards) -> tuple[int, int]:
        """The lowest stamp, and its card. Stamps only rise, so only the heap's top needs to be up to date."""
        if (heap := self._heaps.get(asked)) is None:
            heap = self._heaps[asked] = [(0, card) for card in self.cards]
        while (stamp := asked.when(self._identity(heap[0][1]))) != heap[0][0]:
            heapq.heapreplace(heap, (stamp, heap[0][1]))
        return heap[0]


class DeckInPlay:
    """One deck of a mix, less the categories that are left out."""

    def __init__(self, piles: "Piles", number: int, leave_out: Collection[str]) -> None:
        self.number, self.audience = number, piles.parts[number].audience
        self.categories = piles.categories_kept(number, leave_out)
        self._identity, self._is_readable, kept = piles.identity, piles.is_readable, set(self.categories)
        self._readable: dict[tuple[Pile, tuple[str, ...]], Pile | None] = {}
        self._cards: defaultdict[tuple[int, str | None], list[int]] = defaultdict(list)
        self._piles: dict[tuple[int, str | None], Pile] = {}
        for index in piles.cards_of(number):
            if (card := piles.cards[index]).category in kept:
                self._cards[card.level, None].append(index)
                self._cards[card.level, card.category].append(index)

    def pile(self, level: int, category: str | None = None) -> Pile | None:
        key = level, category
        if key not in self._piles and (cards := self._cards.get(key)):
            name = f"c{cards[0]}" if category is not None else f"d{cards[0]}" if self.number else ""
            self._piles[key] = Pile(name, level, cards, self._identity)
        return self._piles.get(key)

    def readable(self, pile: Pile | None, languages: tuple[str, ...]) -> Pile | None:
        """T36: those of its cards that can be read in all these languages."""
        if pile is None:
            return None
        if (pile, languages) not in self._readable:
            cards = [card for card in pile.cards if self._is_readable(card, languages)]
            some = Pile(f"t{pile.level}{pile.name}", pile.level, cards, self._identity) if cards else None
            self._readable[pile, languages] = pile if cards == pile.cards else some
        return self._readable[pile, languages]


class Piles:
    """Tables share it. Nothing is sorted until it is needed, since most decks are only listed."""

    def __init__(self, deck: Deck, language_for: Callable[[str], Language]) -> None:
        self.language_for = language_for
        self.written_in = frozenset(map(code_of, deck.card_languages or [deck.language]))
        self.cards = deck.questions
        self.language_of = deck.language_of
        self.parts: tuple[Part, ...] = deck.every_part
        self._ends = list(accumulate(part.size for part in self.parts))
        self._identities: dict[int, str] = {}
        self.ring = lru_cache(_KEPT)(self._ring)
        self.in_play = lru_cache(_KEPT)(self._decks_in_play)
        self.wording = lru_cache(_WORDINGS_KEPT)(self._wording)
        self._has_translation: dict[tuple[int, Language], bool] = {}

    def _wording(self, card: int) -> Wording:
        return Wording(self.cards[card])

    def translated(self, card: int, language: str) -> Translated | None:
        return self.wording(card).translated(self.language_for(language)) if language else None

    def is_foreign(self, language: str) -> bool:
        return self.written_in != {code_of(language)}

    def is_readable(self, card: int, languages: Collection[str]) -> bool:
        own = code_of(self.language_of(card))
        return all(code_of(tag) == own or self._is_translated(card, tag) for tag in languages)

    def _is_translated(self, card: int, tag: str) -> bool:
        key = card, self.language_for(tag)
        if key not in self._has_translation:
            self._has_translation[key] = self.translated(card, tag) is not None
        return self._has_translation[key]

    def identity(self, card: int) -> str:
        if card not in self._identities:
            self._identities[card] = identity_of(self.cards[card])
        return self._identities[card]

    def deck_of(self, card: int) -> int:
        return bisect_right(self._ends, card)

    def cards_of(self, deck: int) -> range:
        return range(self._ends[deck] - self.parts[deck].size, self._ends[deck])

    def category_name(self, card: int) -> str:
        """Cards with no category go by their deck's title."""
        return self.cards[card].category or self.parts[self.deck_of(card)].title

    @cached_property
    def categories(self) -> list[list[str]]:
        """Each deck's, with an empty one if some cards have none."""
        decks = range(len(self.parts))
        return [sorted({self.cards[card].category for card in self.cards_of(deck)}) for deck in decks]

    def categories_kept(self, deck: int, leave_out: Collection[str]) -> list[str]:
        groups = self.parts[deck].groups
        left_out = {category for name in leave_out for category in (name, *groups.get(name, ()))}
        return [category for category in self.categories[deck] if category not in left_out]

    def _decks_in_play(self, *leave_out: str) -> list[DeckInPlay]:
        return [DeckInPlay(self, number, leave_out) for number in range(len(self.parts))]

    def _ring(self, shuffle: str, level: int) -> Sequence[int]:
        """The whole level, whatever the deck or the category."""
        pile = [index for index, card in enumerate(self.cards) if card.level == level]
        return array("I", (pile[place] for place in long_shuffle(f"{shuffle}/level {level}", len(pile))))
