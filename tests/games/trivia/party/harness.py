"""A party that tests play by the players' names."""

from msgspec.structs import replace

from skullery.engine import Chance, Player, Setup
from skullery.games.trivia.actions import Answer, GoOn, NameLevel, Pass
from skullery.games.trivia.game import Trivia
from skullery.games.trivia.party import answering
from skullery.games.trivia.party.actions import Aim, Bet, Laugh, TimeUp
from skullery.games.trivia.party.state import Party
from skullery.games.trivia.state import Options
from skullery.tables.saves.codec import decode, encode
from tests.games.trivia.harness import DECK, WRONG, Table


class _FirstSeatStarts(Chance):
    def below(self, purpose, limit):
        return 0 if purpose == "starter" else super().below(purpose, limit)


class PartyTable:
    """`PartyTable("Ann Bob Cy:easy")` seats Ann, Bob and an easy bot. Ann chooses first."""

    seat, view, refusal, outcome, said = Table.seat, Table.view, Table.refusal, Table.outcome, Table.said

    def __init__(self, seats, *, deck=DECK, translations=None, languages=(), **options):
        self.players = {}
        for seat, words in enumerate(seats.split(), 1):
            name, _, strength = words.partition(":")
            self.players[name] = Player(seat, name, bot=strength or None)
        self.setup = Setup(Options(style="party", **options), list(self.players.values()))
        self.game, self.chance, self._saved = Trivia(deck), _FirstSeatStarts("test"), []
        self.game.translations, self.setup.languages = translations or {}, tuple(languages)
        self.state, self.events = self.game.start(self.setup, self.chance)

    # Doing.

    def act(self, name, action):
        before = encode(self.state), dict(self.chance.counters)
        self.events = self.game.act(self.state, self.seat(name), action, self.chance)
        self._saved += [before] * bool(self.events)

    def ask(self, level=2):
        self.act(self.chooser, NameLevel(level))
        return self

    def answer(self, name, text, aim=None):
        """`text` may be True for the right answer, or None for a pass. The usual aim is the last rival."""
        right = answering.card_of(self.state, self.game.piles, self.seat(name)).solution[0]
        self.act(name, Pass() if text is None else Answer(right if text is True else text))
        if self.state.stage == "answer" and name in self.awaited:
            self.act(name, Aim(self.index(aim)) if aim else self.prompt(name).choices[-1].action)

    def answer_all(self, script="", **texts):
        """In "Ann>Bob Cy", Ann is right and aims at Bob, Cy is right, and the rest are wrong."""
        aims = dict(words.partition(">")[::2] for words in script.split())
        for name in list(self.awaited):
            if self.players[name].is_person:
                self.answer(name, texts.get(name, name in aims or WRONG), aims.get(name))
        self.bots_move()
        return self

    def go_on(self):
        for name in list(self.awaited):
            self.act(name, GoOn())

    def card(self, script="", level=2):
        self.ask(level).answer_all(script).go_on()
        return self

    def laugh(self, names, at):
        (group,) = [index for index, each in enumerate(self.view().groups) if self.seat(at) in each.seats]
        for name in names.split():
            self.act(name, Laugh(group))

    def bet_all(self, **bets):
        for name in list(self.awaited):
            self.act(name, Bet(bets.get(name, 1)))
        return self

    def time_up(self, name):
        assert self.prompt(name).fallback == TimeUp()
        self.act(name, TimeUp())

    def bots_move(self):
        stage = self.state.stage
        while self.state.stage == stage and (
            bots := [name for name in self.awaited if self.players[name].bot]
        ):
            self.act(bots[0], self.game.bot(self.view(bots[0]), self.prompt(bots[0]), self.chance))

    def skip_to(self, turn, **lives):
        self.state.turn = turn
        for name, life in lives.items():
            self.state.characters[self.index(name)].life = life
        return self

    def to_the_finale(self, **lives):
        """Nobody knows the last ordinary card."""
        return self.skip_to(self.state.cards).card().skip_to(self.state.turn, **lives)

    def reseat(self, name, **changes):
        self.players[name] = replace(self.players.get(name, Player(len(self.players) + 1, name)), **changes)
        self.events = self.game.reseat(self.state, list(self.players.values()), self.chance)

    def undo(self):
        saved, self.chance.counters = self._saved.pop()
        later, self.state = self.state, decode(saved, Party)
        self.events = self.game.rewind(self.state, later, self.chance)

    # Looking.

    def index(self, name):
        return self.state.character_of(self.seat(name))

    def prompts(self, name):
        return self.game.prompts(self.state, self.seat(name))

    def prompt(self, name):
        return self.prompts(name)[0]

    def labels(self, name):
        return [str(choice.label) for choice in self.prompt(name).choices]

    def sent_to(self, name):
        return encode((self.view(name), name and self.prompts(name), self.events)).decode()

    @property
    def awaited(self):
        return [name for name in self.players if any(prompt.fallback for prompt in self.prompts(name))]

    @property
    def chooser(self):
        return self.state.name(self.view().speaker)

    @property
    def lives(self):
        return {str(each.name): each.life for each in self.view().characters}

    @property
    def groups(self):
        """Each as who said it, what they said, and the ruling."""
        return [
            (" ".join(map(self.state.name, each.seats)), str(each.text), each.right)
            for each in self.view().groups
        ]
