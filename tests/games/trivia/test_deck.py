"""The built-in decks' sizes and proportions, and that no card repeats or gives itself away."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import mean

import pytest

from skullery import judge_answer
from skullery.games.trivia.content.card import LEVELS
from skullery.library import Library

ON_DND = {"Classes and rules", "Game history", "Magic items", "Monsters", "Spells"}
ON_OTHER_THINGS = {"Arms and castles", "Classic fantasy", "Myth and legend"}
NUMBER = re.compile(
    r"\d|^(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)ty|(a )?(dozen|hundred|thousand))\b",
    re.IGNORECASE,
)
CATEGORIES = {
    "core": ON_DND | ON_OTHER_THINGS,
    "core-general": {
        "Art and books",
        "Film and TV",
        "Food and drink",
        "Geography",
        "History",
        "Human body",
        "Music",
        "Nature",
        "Science and invention",
        "Space",
        "Sport and games",
        "Words and numbers",
    },
    "core-children": {
        "Animals",
        "Me and my food",
        "Numbers and shapes",
        "Our world",
        "Space and science",
        "Sport and play",
        "Stories and songs",
    },
}


@cache
def cards_of(name):
    checked = Library(Path("/no-library")).check(name)
    assert checked.problems == []
    return checked.game.content.questions


@pytest.fixture(params=CATEGORIES)
def cards(request):
    return cards_of(request.param)


def share(cards, holds):
    return mean(bool(holds(card)) for card in cards)


def test_each_level_of_the_fantasy_deck_has_120_cards():
    assert Counter(card.level for card in cards_of("core")) == dict.fromkeys(LEVELS, 120)


@pytest.mark.parametrize(("name", "fewest"), [("core-general", 240), ("core-children", 80)])
def test_each_level_has_enough_cards_without_the_pictures(name, fewest):
    counts = Counter(card.level for card in cards_of(name) if not card.picture)
    assert min(counts[level] for level in LEVELS) >= fewest


@pytest.mark.parametrize("name", CATEGORIES)
def test_a_deck_has_its_categories_and_no_others(name):
    assert {card.category for card in cards_of(name)} == CATEGORIES[name]


def test_at_least_half_of_the_fantasy_deck_is_about_dungeons_and_dragons():
    assert share(cards_of("core"), lambda card: card.category in ON_DND) >= 0.5


def test_every_card_has_an_explanation_and_a_source(cards):
    assert [card.question for card in cards if not (card.explanation.strip() and card.source.strip())] == []


def test_at_least_80_percent_of_level_one_is_multiple_choice(cards):
    assert share([card for card in cards if card.level == 1], lambda card: card.choices) >= 0.8


@pytest.mark.parametrize("level", [3, 4, 5])
@pytest.mark.parametrize("name", ["core", "core-general"])
def test_most_questions_for_adults_above_level_two_are_open(name, level):
    assert (
        share([card for card in cards_of(name) if card.level == level], lambda card: not card.choices) > 0.5
    )


@pytest.mark.parametrize("name", ["core", "core-general"])
def test_at_most_15_percent_for_adults_have_a_number_for_an_answer(name):
    assert share(cards_of(name), lambda card: NUMBER.search(card.solution[0])) <= 0.15


def test_no_question_is_repeated(cards):
    asked = Counter((*re.findall(r"\w+", card.question.casefold()), card.picture) for card in cards)
    assert [question for question, times in asked.items() if times > 1] == []


def test_players_see_typographic_quotes(cards):
    shown = [
        text for card in cards for text in (card.question, card.explanation, *card.solution, *card.choices)
    ]
    assert [text for text in shown if re.search("['\"]", text)] == []


def test_the_judge_accepts_every_listed_answer_with_and_without_its_bracketed_words(cards):
    refused = [
        (typed, card.question)
        for card in cards
        for answer in card.answers
        for typed in {answer, re.sub(r"[()]", "", answer), re.sub(r"\(.*?\)", "", answer).replace("’", "'")}
        if not judge_answer(typed, card.answers, card.question)
    ]
    assert refused == []


def test_the_judge_refuses_every_wrong_choice(cards):
    accepted = [
        (choice, card.question)
        for card in cards
        for choice in card.choices
        if choice != card.answers[0] and judge_answer(choice, card.answers, card.question)
    ]
    assert accepted == []
