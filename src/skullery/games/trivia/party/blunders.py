"""What a bot says when it has to type an answer, and does not know it. It draws on no unplayed card."""

import re

from skullery.engine import Chance, Message, say, verbatim
from skullery.games.trivia.content.card import Card

_PAST_ANSWERS_SHARE = 0.35
_FIGURE = re.compile(r"[1-9]\d{0,5}")

# Translators: a bot's wrong answers, to any question at all. Retell them so that they are funny.
_QUIPS = (
    say("A very large goose"),
    say("Three owls in a coat"),
    say("My aunt Mildred"),
    say("Soup?"),
    say("The butler"),
    say("Kevin"),
    say("A damp sock"),
    say("Tuesday"),
    say("Cheese, probably"),
    say("The other one"),
    say("Whatever they said"),
    say("I knew this when I had a brain"),
    say("It is on the tip of my jaw"),
    say("A wizard did it"),
    say("Bees"),
    say("An angry turnip"),
    say("Behind the sofa"),
    say("Me. It was me."),
    say("Eleventy"),
    say("A horse, but smaller"),
    say("The power of friendship"),
    say("Custard"),
    say("I was dead that day"),
    say("Nobody knows. Nobody CAN know."),
    say("Gerald the Unwashed"),
    say("A spoon with ambitions"),
    say("Is it a kind of hat?"),
    say("The Moon’s cousin"),
    say("Mostly gravy"),
    say("I object to the question"),
    say("Two ducks and a ladder"),
    say("Dave from the crypt next door"),
)


def blunder(card: Card, past_answers: list[Message], chance: Chance) -> Message:
    """A near miss at a number, something that was said earlier in the game, or nonsense."""
    if _FIGURE.fullmatch(card.answers[0]):
        figure = int(card.answers[0])
        misses = [figure + off for off in (-3, -2, -1, 1, 2, 3, 10) if figure + off > 0]
        options = [verbatim(str(miss)) for miss in misses if str(miss) not in card.answers]
    elif chance.happens("bot echoes", _PAST_ANSWERS_SHARE):
        accepted = " ".join(card.answers).casefold()
        options = [
            answer
            for answer in past_answers
            if not any(word in accepted for word in str(answer).casefold().split() if len(word) > 3)
            and str(answer).casefold() not in accepted
        ]
    else:
        options = []
    return chance.pick("bot blunder", options or _QUIPS)
