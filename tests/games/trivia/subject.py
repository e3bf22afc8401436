"""Skull Duel, as the contract suite plays it."""

from msgspec.structs import replace

from skullery.engine import Player, Setup
from skullery.engine.seats import Heat
from skullery.games.trivia.actions import Answer, Guess, Heal, PutBack, Suggest, UseAll, Wound
from skullery.games.trivia.content.card import THEN, Card
from skullery.games.trivia.content.piles import DeckOrder
from skullery.games.trivia.game import Trivia
from skullery.games.trivia.state import Options
from tests.games.contract import Subject
from tests.games.trivia.harness import DECK

_OTHER_KINDS = (
    Card(2, "Riddle of the number?", number=12, category="Stone"),
    Card(3, "Riddle of the order?", order=("Imp", "Orc", "Ogre"), category="Flesh"),
    Card(4, "Riddle of the picture?", ("Roc",), picture="one", sound="two", alt="Wings", category="Flesh"),
)
_DECK = replace(DECK, questions=DECK.questions + _OTHER_KINDS)
_SIZES = (2, 3, 6, 4, 2, 7, 3, 10, 5)
_TEXT_ACTIONS = {"answer": Answer, "suggest": Suggest, "guess": Guess}
_WILD_GUESSES = ("Dragon", "Merlin", "Fireball", "Odin", "Seven")
_DUELS = 27
_HEATS = (
    (2, 3),
    (3, 4),
    (2, 5),
    (4, 1),
    (2, 2),
    (2, 6),
    (3, 3),
    (6, 2),
    (5, 2),
    (2, 2),
)  # teams, and their size


class TriviaSubject(Subject):
    games = _DUELS + 2 * len(_HEATS)
    audit_rate = 0.4

    def __init__(self, rules=Trivia):
        self.rules = rules

    def table(self, number, luck):
        if number >= _DUELS:
            return self.rules(_DECK), self._heat(number - _DUELS, luck)
        size, teams = _SIZES[number % len(_SIZES)], luck.happens("teams", 0.4)
        seats = range(1, (size * 2 - luck.below("odd one out", 2) if teams else size) + 1)
        players = [
            Player(seat, f"P{seat}", bot=luck.pick("bot", [None] * 4 + ["normal", "hard"])) for seat in seats
        ]
        options = Options(
            qm=("computer", "human")[number % 2],
            wounds=2 if size > 4 else 4,
            limits={luck.pick("balanced", seats): 1 + luck.below("limit", 6)},
            stopwatch=luck.happens("stopwatch", 0.5),
            cutthroat=luck.happens("cutthroat", 0.5),
            thumbs=luck.pick("thumbs", [None, True, True, False]),
            teams=teams,
            leave_out=luck.pick("categories", [[], [], ["Stone"]]),
            categories=number % 3 == 1,
        )
        return self.rules(_DECK), Setup(options, players, {luck.pick("picker", seats): "priest"})

    def _heat(self, number, luck):
        count, size = _HEATS[number % len(_HEATS)]
        teams = [f"Team {letter}" for letter in "ABCDEF"[:count]]
        players = [
            Player(seat, f"P{seat}", bot=luck.pick("bot", [None] * 5 + ["hard"]), team=team)
            for seat, team in enumerate(luck.shuffled("seats", teams * size), 1)
        ]
        if number < len(_HEATS) / 2 or number >= len(_HEATS) * 1.5:
            players.append(Player(len(players) + 1, "Quin", "gm"))
        options = Options(
            wounds=2,
            stopwatch=luck.happens("stopwatch", 0.5),
            cutthroat=luck.happens("cutthroat", 0.5),
            leave_out=luck.pick("categories", [[], ["Stone"]]),
        )
        group = (0, None, 1)[number % 3]
        earlier = [DeckOrder("shared", [0] * 5, heard=[1, 2, 7, 11])] if group is None else []
        return Setup(options, players, heat=Heat(teams, size, "shared", 2, group, earlier))

    def is_id(self, holder, key):
        """An action names a choice or a category as the deck has it."""
        if key == "category":
            return holder.get("type") == "name_level"
        return key in ("action", "value") or (key == "values" and "items" in holder)

    def fill_form(self, view, prompt, luck):
        texts = {"number": ("12", "40"), "order": (THEN.join(view.question.values),)}
        return _TEXT_ACTIONS[prompt.kind](luck.pick("guess", texts.get(prompt.form.kind, _WILD_GUESSES)))

    def disguise_content(self, game, state, viewer, luck):
        question = state.question
        told_early = [question and question.qm, *(state.voters() if state.stage == "vote" else ())]

        def disguised(index, card):
            on_show = question is not None and index == question.card
            if on_show and (question.shown or (viewer is not None and viewer in told_early)):
                return card
            others = [choice for choice in card.choices if choice not in card.answers] or ["Kraken"]
            hidden = {"number": {"number": 99, "within": 3}, "order": {}}
            card = replace(card, explanation="Otherwise.", source="Elsewhere")
            card = replace(card, **hidden.get(card.kind, {"answers": (others[0], "Roc")}))
            unasked = {"question": "Something else?", "picture": "three", "sound": "four", "alt": "Claws"}
            return card if on_show else replace(card, choices=card.choices[::-1], **unasked)

        cards = tuple(disguised(*each) for each in enumerate(game.content.questions))
        return type(game)(replace(game.content, questions=cards))

    def disguise_state(self, game, state, viewer, luck):
        used = [luck.below("used", 9) for _ in state.order.used]
        state.order = replace(state.order, shuffle=luck.secret("shuffle"), used=used)
        if (question := state.question) is None:
            return
        question.guesses = {
            seat: text if seat == viewer else "Another guess" for seat, text in question.guesses.items()
        }
        question.votes = {
            seat: vote if seat == viewer or vote is None else not vote
            for seat, vote in question.votes.items()
        }
        own, asked = state.character_of(viewer), state.character_of(question.answerer)
        teammate = own is not None and own.alive and own.team is not None and own.team == asked.team
        if own is not asked and not teammate:
            question.suggestions = dict.fromkeys(question.suggestions, "Another suggestion")

    def stray_actions(self, game, state, luck):
        return [
            Answer(" "),
            Guess("x" * 500),
            Suggest(" "),
            Heal(),
            PutBack(),
            UseAll(),
            Wound(-1),
            Wound(99),
        ]


SUBJECT = TriviaSubject()
