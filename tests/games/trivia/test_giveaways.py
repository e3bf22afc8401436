"""No built-in card gives its answer away, in any way that a program can see."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from statistics import mean

import pytest

from skullery.games.registry import folder_of
from skullery.games.trivia.content.card import LEVELS, Card
from skullery.games.trivia.content.mixing import identity_of
from skullery.games.trivia.game import Trivia
from skullery.library import Library

DECKS = sorted(path.stem for path in (folder_of(Trivia) / "content").glob("*.yaml"))
SMALL_WORDS = {
    "a",
    "an",
    "the",
    "of",
    "in",
    "on",
    "at",
    "to",
    "by",
    "for",
    "with",
    "from",
    "and",
    "or",
    "is",
    "are",
}
SMALL_WORDS |= {
    "it",
    "its",
    "his",
    "her",
    "their",
    "your",
    "you",
    "they",
    "them",
    "he",
    "she",
    "s",
    "that",
    "has",
}
ENDINGS = re.compile(r"(?<=\w{3})(ing|ed|es|ers?|ian|ish|ese|an|al|ic|ly|s|e|y|a)$")
# The joke of each is that the answer is there to be heard.
RIDDLES = (
    "In a race, you run past the person in second place.",
    "Mia’s mum has three children.",
    "Five machines make five toys in five minutes.",
)


@cache
def cards_of(name):
    checked = Library(Path("/no-library")).check(name)
    assert checked.problems == []
    return checked.game.content.questions


def stems(text):
    words = set(re.findall(r"\w+", text.casefold())) - SMALL_WORDS
    return {ENDINGS.sub("", ENDINGS.sub("", word)) for word in words}


def clue_in(card):
    shown = stems(f"{card.question} {card.alt}")
    wrong = [choice for choice in card.choices if choice not in card.answers]
    if card.number is not None:
        numbers = re.findall(r"\d+(?:\.\d+)?", card.question.replace(",", ""))
        return "the number is in the question" if float(card.number) in map(float, numbers) else None
    if card.order:
        places = [card.question.casefold().find(item.casefold()) for item in card.order]
        return "the question lists them in order" if min(places) >= 0 and places == sorted(places) else None
    if not wrong:
        needed = (stems(re.sub(r"\(.*?\)", "", answer)) for answer in card.answers)
        return "an answer is in the question" if any(each and each <= shown for each in needed) else None
    right = card.answers[0]
    if stems(right) & shown and not any(stems(choice) & shown for choice in wrong):
        return "only the right choice echoes the question"
    if len(right) > 1.5 * max(map(len, wrong)) + 5:
        return "the right choice is far longer"
    if article := re.search(r"\b(an?) (what\?|…|\.\.\.|_+)$", card.question):
        fits = [choice for choice in card.choices if (choice[0].lower() in "aeiou") == (article[1] == "an")]
        return "only the right choice fits the article" if fits == [right] else None
    return None


@pytest.mark.parametrize(
    "card",
    [
        Card(1, "Which bird is a peacock’s mate, the peahen?", ("Peahen",)),
        Card(1, "Who painted this painter?", ("(The) paintings",)),
        Card(1, "What stops a fall?", ("Feather Fall",), ("Feather Fall", "Stone Shape")),
        Card(
            1, "Why?", ("Because the moon pulls on the sea",), ("Because the moon pulls on the sea", "Wind")
        ),
        Card(1, "A baby eel is an what?", ("Elver",), ("Elver", "Cub", "Kid")),
        Card(1, "How many legs have 1,000 snakes, less 8?", number=8),
        Card(1, "Order ant, cat and cow by size.", order=("Ant", "Cat", "Cow")),
        Card(1, "Whose flag is this?", ("Peru",), picture="a", alt="The flag of Peru"),
    ],
    ids=lambda card: card.question,
)
def test_each_kind_of_clue_is_found(card):
    assert clue_in(card)


@pytest.mark.parametrize("name", DECKS)
def test_no_card_gives_its_own_answer_away(name):
    cards = (card for card in cards_of(name) if not card.question.startswith(RIDDLES))
    assert {card.question: clue for card in cards if (clue := clue_in(card))} == {}


def chance_by_length(card, rank):
    """Of being right by always picking the choice of that rank in length, with ties picked at random."""
    lengths = sorted(len(choice) for choice in card.choices)
    return (len(card.answers[0]) == lengths[rank]) / lengths.count(lengths[rank])


@pytest.mark.parametrize("name", DECKS)
@pytest.mark.parametrize("levels", [(1,), LEVELS], ids=["level 1", "every level"])
@pytest.mark.parametrize(
    "rank", [0, 1, -2, -1], ids=["shortest", "second shortest", "second longest", "longest"]
)
def test_picking_by_length_is_little_better_than_one_in_four(name, levels, rank):
    with_choices = [card for card in cards_of(name) if card.choices and card.level in levels]
    assert mean(chance_by_length(card, rank) for card in with_choices) <= 1 / 3


def test_no_card_is_in_two_decks_or_twice_in_one():
    places = defaultdict(list)
    for name in DECKS:
        for card in cards_of(name):
            places[identity_of(card)].append(f"{name}: {card.question}")
    assert [each for each in places.values() if len(each) > 1] == []
