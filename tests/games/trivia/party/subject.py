"""The party style, as the contract suite plays it."""

from msgspec.structs import replace

from skullery.engine import Player, Setup
from skullery.games.trivia.actions import Answer, Attempt, NameLevel
from skullery.games.trivia.content.card import LEVELS, THEN, Card
from skullery.games.trivia.content.mixing import mixed
from skullery.games.trivia.game import Trivia
from skullery.games.trivia.party.actions import Aim, Bet, Laugh, Mark
from skullery.games.trivia.state import Options
from tests.games.contract import Subject
from tests.games.trivia.harness import DECK
from tests.games.trivia.subject import TriviaSubject

_SIZES = (4, 3, 5, 2, 11, 4)
_GUESSES = ("Basilisk", "Gargoyle", "Manticore", "Wyvern", "Merlin")
_OTHER_KINDS = (
    Card(2, "Riddle of the number?", number=12, category="Stone"),
    Card(3, "Riddle of the order?", order=("Imp", "Orc", "Ogre"), category="Flesh"),
)
_FOR_CHILDREN = tuple(Card(level, f"Small riddle {level}?", ("Wyvern",)) for level in LEVELS)
_MIX = mixed(
    [
        replace(DECK, questions=DECK.questions + _OTHER_KINDS),
        replace(DECK, title="Small deck", questions=_FOR_CHILDREN, audience="children"),
    ]
)


class PartySubject(Subject):
    games = len(_SIZES)
    audit_rate = 0.2
    reseat_rate = 0.02
    undo_rate = 0.01

    def __init__(self, rules=Trivia):
        self.rules = rules

    def table(self, number, luck):
        seats = range(1, _SIZES[number % len(_SIZES)] + 1)
        players = [Player(seat, f"P{seat}", bot=luck.pick("bot", [None] * 4 + ["normal"])) for seat in seats]
        options = Options(
            style="party",
            qm=("computer", "human")[number % 2],
            wounds=1 if len(seats) > 4 else 2,
            teams=number % 3 == 2,
            children={2: number % 3 == 0},
        )
        return self.rules(_MIX), Setup(options, players)

    is_id = TriviaSubject.is_id

    def fill_form(self, view, prompt, luck):
        face = view.in_play[view.own.card].face
        texts = {"number": ("12", "40"), "order": (THEN.join(face.values),)}.get(face.kind, _GUESSES)
        return Answer(luck.pick("guess", texts))

    def disguise_content(self, game, state, viewer, luck):
        in_play = [each.card for each in state.round.cards] if state.round else []
        is_secret = state.stage == "answer" or (state.stage == "ruling" and viewer != state.qm)

        def disguised(index, card):
            if index in in_play and not is_secret:
                return card
            card = replace(card, explanation="Otherwise.", source="Elsewhere")
            if card.kind == "number":
                card = replace(card, number=card.number + 1)
            elif card.answers:
                others = [choice for choice in card.choices if choice not in card.answers] or ["Kraken"]
                # The answers have been judged by the time of a ruling, and bots' answers rolled.
                card = (
                    card
                    if index in in_play and state.stage == "ruling"
                    else replace(card, answers=(others[0],))
                )
            return card if index in in_play else replace(card, question="Something else?")

        cards = tuple(disguised(*each) for each in enumerate(game.content.questions))
        return type(game)(replace(game.content, questions=cards))

    def disguise_state(self, game, state, viewer, luck):
        own = state.character_of(viewer)
        state.order = replace(state.order, shuffle=luck.secret("shuffle"))
        state.bets = {index: bet if index == own else bet % 2 + 1 for index, bet in state.bets.items()}
        if (asked := state.round) is None:
            return
        asked.aims = {index: aim if index == own else None for index, aim in asked.aims.items()}
        asked.votes = {seat: vote if seat == viewer else not vote for seat, vote in asked.votes.items()}
        if state.stage == "answer":
            asked.sealed = {seat: text if seat == viewer else None for seat, text in asked.sealed.items()}
        if state.stage == "ruling" and viewer != state.qm:
            for group in asked.groups:
                group.right = not group.right

    def stray_actions(self, game, state, luck):
        return [
            Answer(" "),
            Answer("x" * 500),
            Attempt(),
            NameLevel(2, "Air"),
            Aim(99),
            Bet(9),
            Laugh(99),
            Mark(99, True),
        ]


SUBJECT = PartySubject()
