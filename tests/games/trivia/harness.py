"""A duel that tests play by the players' names, on scripted luck."""

from collections import Counter

import pytest
from msgspec.structs import replace

from skullery.engine import Player, Refused, Setup
from skullery.engine.seats import Heat
from skullery.games.trivia.actions import Answer, GoOn, NameLevel, Pass, Rule
from skullery.games.trivia.content.card import LEVELS, Card
from skullery.games.trivia.content.deck import Deck
from skullery.games.trivia.game import Trivia
from skullery.games.trivia.state import Duel, Options
from skullery.tables.saves.codec import decode, encode
from tests.support.chance import ScriptedChance

WRONG = "Turnip"
_ANSWERS = ("Basilisk", "Gargoyle", "Manticore", "Wyvern")
_CHOICES = (*_ANSWERS, WRONG)

# Four cards a level. Level 1 is multiple choice.
DECK = Deck(
    "Test deck",
    tuple(
        Card(
            level,
            f"Riddle {level}{letter}?",
            (answer,),
            _CHOICES if level == 1 else (),
            category="Stone" if letter in "ab" else "Flesh",
            explanation=f"Because of {level}{letter}.",
        )
        for level in LEVELS
        for letter, answer in zip("abcd", _ANSWERS, strict=True)
    ),
)


class Table:
    """`Table("Ann:wizard Bob:rogue:easy")` seats Ann, and an easy bot to her left. Ann starts.

    In teams, a partner is written without a class: "Ann:wizard Amy Bob:rogue Ben::easy".
    In a tournament, a team comes before the name and the QM has a star: "Red/Ann:wizard Blue/Bob *Quin".
    """

    def __init__(
        self,
        seats,
        *,
        deck=DECK,
        luck=None,
        memory=None,
        seed="test",
        limits=None,
        heat=None,
        asked=None,
        translations=None,
        languages=(),
        **options,
    ):
        self.players, picks = {}, {}
        for seat, words in enumerate(seats.split(), 1):
            name, kind, strength = [*words.split(":"), "", ""][:3]
            team, _, name = name.rpartition("/")
            role, name = "gm" if name.startswith("*") else "player", name.lstrip("*")
            self.players[name] = Player(seat, name, role, bot=strength or None, team=team or None)
            if kind:
                picks[seat] = kind
        if luck is None:
            luck = {"marker": [picks[1]], "coin": [0] * (list(picks.values()).count(picks[1]) - 1)}
        limits = {self.seat(name): limit for name, limit in (limits or {}).items()}
        self.setup = Setup(Options(limits=limits, **options), list(self.players.values()), picks, memory)
        if teams := Counter(player.team for player in self.players.values() if player.team):
            place = {"secret": "shared", "groups": 0, "group": None, **(heat or {})}
            self.setup.heat = Heat(list(teams), max(teams.values()), **place)
        self.game = Trivia(deck)
        self.game.translations, self.setup.languages = translations or {}, tuple(languages)
        self.chance = ScriptedChance(luck, seeded=("shuffle", "choices", "bot blunder"), seed=seed)
        self.chance.asked = asked
        self.state, self.events = self.game.start(self.setup, self.chance)
        self.chance.finish()
        self._saved = []

    # Doing.

    def act(self, name, action, draws=""):
        """`draws` names every marker that the action takes from the pool."""
        self._saved.append((encode(self.state), dict(self.chance.counters)))
        self.chance.add("marker", *draws.split())
        self.events = self.game.act(self.state, self.seat(name), action, self.chance)
        self.chance.finish()
        return self.events

    def refusal(self, name, action):
        before = encode((self.state, self.chance.counters))
        with pytest.raises(Refused) as refusal:
            self.game.act(self.state, self.seat(name), action, self.chance)
        assert encode((self.state, self.chance.counters)) == before, "a refusal changed the game"
        return str(refusal.value)

    def ask(self, level):
        return self.act(self.speaker, NameLevel(level))

    def right(self, draws, level=None):
        """A whole right answer, by default at the level that draws these markers."""
        self.ask(level or len(draws.split()))
        if self.qm:
            return self.act(self.qm, Rule(True), draws)
        return self.act(self.speaker, Answer(self.answer), draws)

    def wrong(self, level, draws=""):
        """A wrong answer that is not disputed."""
        self.ask(level)
        name, action = (self.qm, Rule(False)) if self.qm else (self.speaker, Answer(WRONG))
        if not self.setup.options.voting or (self.qm and self.setup.heat):
            return self.act(name, action, draws)
        self.act(name, action)
        return self.act(self.speaker, GoOn(), draws)

    def passes(self, level=1, draws=""):
        self.ask(level)
        return self.act(self.speaker, Pass(), draws)

    def hurt(self, **wounds):
        """Moves markers from the pool to cards, as earlier turns would have."""
        for name, count in wounds.items():
            character = self.state.character_of(self.seat(name))
            character.wounds += count
            self.state.pool[character.kind] -= count
        return self

    def reseat(self, name, draws="", **changes):
        """Changes a player, or seats a latecomer."""
        player = self.players.get(name, Player(len(self.players) + 1, name))
        self.players[name] = replace(player, **changes)
        self.chance.add("marker", *draws.split())
        self.events = self.game.reseat(self.state, list(self.players.values()), self.chance)
        self.chance.finish()

    def undo(self, actions=1):
        """Goes back as a table does."""
        saved, self.chance.counters = self._saved[-actions]
        del self._saved[-actions:]
        later, self.state = self.state, decode(saved, Duel)
        self.events = self.game.rewind(self.state, later, self.chance)
        self.events += self.game.reseat(self.state, list(self.players.values()), self.chance)

    # Looking.

    def seat(self, name):
        return None if name is None else self.players[name].seat

    def view(self, name=None):
        return self.game.view(self.state, self.seat(name))

    def prompt(self, name):
        return next(iter(self.game.prompts(self.state, self.seat(name))), None)

    def labels(self, name):
        return [choice.label for choice in self.prompt(name).choices]

    def sent_to(self, name):
        """Every byte that the last action sends to this viewer."""
        events = [event for event in self.events if event.is_for(self.seat(name))]
        return encode((self.view(name), name and self.prompt(name), events)).decode()

    @property
    def awaited(self):
        """Who holds up play, and with which kind of prompt."""
        prompts = {name: self.prompt(name) for name in self.players}
        return {name: prompt.kind for name, prompt in prompts.items() if prompt and prompt.fallback}

    @property
    def speaker(self):
        return self.state.name(self.view().speaker)

    @property
    def qm(self):
        seat = self.view().question.qm
        return seat and self.state.name(seat)

    @property
    def question(self):
        return str(self.view().question.text)

    @property
    def answer(self):
        return next(card for card in self.game.content.questions if card.question == self.question).answers[0]

    @property
    def wounds(self):
        return {each.name: each.wounds for each in self.view().characters if each.wounds}

    @property
    def pool(self):
        return dict(+Counter(self.view().pool))

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    @property
    def said(self):
        return " ".join(str(event.text) for event in self.events if event.text)
