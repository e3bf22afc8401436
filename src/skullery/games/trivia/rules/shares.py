"""T31: how a tournament's tables divide one deck, so that the final's cards are new to everyone.

All tables shuffle alike. Each level is dealt into a share for the final and one for each group.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, takewhile
from typing import TypeAlias

import msgspec

from skullery.engine.seats import Heat
from skullery.games.trivia.content.card import LEVELS
from skullery.games.trivia.content.piles import DeckOrder, Piles, Share, nearest_first

LastAsked: TypeAlias = Callable[[int], int]  # a card's stamp in `AskedCards`


def deal(heat: Heat, kept: DeckOrder | None) -> DeckOrder:
    """`kept` is from a game that this table has already played."""
    orders = [msgspec.convert(order, DeckOrder) for order in (*heat.earlier, kept) if order is not None]
    heard = dict.fromkeys(card for order in orders for card in order.heard)
    return DeckOrder(heat.secret, [0] * len(LEVELS), Share(heat.groups, heat.group), list(heard))


def take(
    piles: Piles,
    order: DeckOrder,
    level: int,
    wanted: Callable[[int], bool],
    preferred: Callable[[int], bool],
    last_asked: LastAsked,
) -> tuple[int, bool]:
    """The next wanted card, and whether it spoils the final by having been heard before.

    T36: a preferred one comes first, but not from another level, and not as a repeat.
    """
    assert order.share is not None
    rings = [piles.ring(order.shuffle, nearest) for nearest in nearest_first(level)]
    groups, group = order.share.groups, order.share.group

    def in_turn(among: list[Sequence[int]]) -> Iterator[int]:
        if group is None:
            return filter(wanted, _for_final(among, order.heard, last_asked, groups))
        return filter(wanted, _for_group(among, order.heard, last_asked, groups, group))

    unheard = takewhile(lambda card: card not in order.heard, in_turn(rings[:1] if order.languages else []))
    card = next(chain(filter(preferred, unheard), in_turn(rings)))
    if repeated := card in order.heard:
        order.heard.remove(card)
    order.heard.append(card)
    return card, repeated and group is None


def _for_final(
    rings: list[Sequence[int]], heard: list[int], last_asked: LastAsked, groups: int
) -> Iterator[int]:
    for ring in rings:
        yield from _unheard(chain(ring[:: groups + 1], reversed(ring)), heard, last_asked)
    for ring in rings:
        yield from _longest_ago_first([ring], heard)


def _for_group(
    rings: list[Sequence[int]], heard: list[int], last_asked: LastAsked, groups: int, group: int
) -> Iterator[int]:
    hands = groups + 1
    for ring in rings:
        # The other groups start at the front of their shares, so their last cards are the safest to take.
        others = (ring[(group + step) % groups + 1 :: hands][::-1] for step in range(1, groups))
        yield from _in_rotation([ring[group + 1 :: hands], *others], heard, last_asked)
    for ring in rings:  # a deck so small that only the final's share is left
        yield from _in_rotation([ring[::hands]], heard, last_asked)


def _in_rotation(shares: list[Sequence[int]], heard: list[int], last_asked: LastAsked) -> Iterator[int]:
    """T5: a used card has gone to the back."""
    for share in shares:
        yield from _unheard(share, heard, last_asked)
    yield from _longest_ago_first(shares, heard)


def _unheard(cards: Iterable[int], heard: list[int], last_asked: LastAsked) -> Iterator[int]:
    """T32: of those that this tournament has not heard, any that the laptop has asked come last."""
    known, seen = set(heard), []
    for card in cards:
        if card not in known and last_asked(card):
            seen.append(card)
        elif card not in known:
            yield card
    yield from sorted(seen, key=last_asked)


def _longest_ago_first(shares: list[Sequence[int]], heard: list[int]) -> list[int]:
    among = set(chain(*shares))
    return [card for card in heard if card in among]
