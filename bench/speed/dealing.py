"""What dealing costs with a huge deck, a small deck's share of a mix, and the time to read the decks."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median

from bench.speed.common import Row, built_in
from skullery.engine import Chance, Player, Setup
from skullery.engine.asked_cards import AskedCards
from skullery.games.registry import GAMES, folder_of
from skullery.games.trivia.actions import Pass
from skullery.games.trivia.content.card import LEVELS, Card
from skullery.games.trivia.content.deck import Deck
from skullery.games.trivia.content.mixing import identity_of, mixed
from skullery.games.trivia.game import Trivia
from skullery.games.trivia.state import Options
from skullery.library.checking import check_file

EVENING = 60  # cards
EVENINGS = 200


def _deck(title: str, size: int, categories: int) -> Deck:
    cards = (
        Card(
            LEVELS[n % 5],
            f"{title} {n}?",
            ("Yes",),
            category=f"Kind {n // 5 % categories}" * (categories > 1),
        )
        for n in range(size)
    )
    return Deck(title, tuple(cards))


def _evening(game: Trivia, asked: AskedCards, categories: bool, seed: str) -> list[tuple[float, str]]:
    """Players who take any choice. Gives the seconds that each card took to deal, and its question."""
    chance, whim, dealt = Chance(seed, asked=asked), Chance(f"{seed}/whim"), []
    state, _ = game.start(Setup(Options(categories=categories), [Player(1, "A"), Player(2, "B")]), chance)
    for _ in range(EVENING):
        seat = state.speaker
        action = whim.pick("choice", game.prompts(state, seat)[0].choices).action
        began = time.perf_counter()
        game.act(state, seat, action, chance)
        dealt.append((time.perf_counter() - began, game.content.questions[state.asked.card].question))
        game.act(state, seat, Pass(), chance)
    return dealt


def _seconds_a_card(decks: list[Deck], categories: bool, is_seen: bool) -> list[float]:
    """The decks take turns, and each one's quietest evening counts."""
    tables = []
    for deck in decks:
        seen = enumerate(deck.questions if is_seen else (), 1)
        tables.append((Trivia(deck), AskedCards((identity_of(card), stamp) for stamp, card in seen)))
    rounds = [
        [median(seconds for seconds, _ in _evening(*table, categories, str(seed))) for table in tables]
        for seed in range(8)
    ]
    return [min(each) for each in zip(*rounds, strict=True)]


def dealing(_: Path) -> Iterator[Row]:
    usual, huge = _deck("Usual", 600, 12), _deck("Huge", 60_000, 12)
    for categories in (False, True):
        for is_seen in (False, True):
            small, large = _seconds_a_card([usual, huge], categories, is_seen)
            case = f"{'all' if is_seen else 'none'} seen, {'with' if categories else 'no'} categories"
            found = f"{large * 1e6:.0f} against {small * 1e6:.0f}, {large / small:.2f}×"
            yield Row(f"µs a card with 60,000 and 600, {case}", found, "at most 1.5×", large <= 1.5 * small)

    decks = built_in("trivia")
    for names in (["core-general"], ["core-general", "core"]):
        game = Trivia(mixed([*(decks[name].content for name in names), _deck("Own", 30, 1)]))
        for categories in (False, True):
            evenings = (_evening(game, AskedCards(), categories, str(seed)) for seed in range(EVENINGS))
            own = [sum(question.startswith("Own ") for _, question in each) for each in evenings]
            case = f"{'+'.join(names)}, {'with' if categories else 'no'} categories"
            measure = f"of {EVENING} cards, those from 30 of one's own, with {case}"
            yield Row(measure, f"{mean(own):.1f}, at least {min(own)}", "a quarter", mean(own) >= EVENING / 4)

    seconds = {}
    for path in (path for game in GAMES.values() for path in (folder_of(game) / "content").glob("*.yaml")):
        began = time.process_time()
        check_file(path)
        seconds[path.stem] = time.process_time() - began
    decks_only = seconds["core-general"] + seconds["core-children"]
    yield Row(
        "ms to read general and children, of all built-in files",
        f"{decks_only * 1e3:.0f} of {sum(seconds.values()) * 1e3:.0f}",
    )
