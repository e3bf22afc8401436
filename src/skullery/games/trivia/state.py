"""All that a duel remembers, secrets included."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from skullery.engine import Message, Player, Seat, say, verbatim
from skullery.engine.message import player_name
from skullery.engine.results import Look
from skullery.engine.words import listed
from skullery.games.trivia.content.card import Level
from skullery.games.trivia.content.deck import Audience
from skullery.games.trivia.content.piles import DeckOrder

ClassName: TypeAlias = Literal["wizard", "rogue", "warrior", "monster", "priest"]
Stage: TypeAlias = Literal["level", "question", "dispute", "vote", "place", "over"]

CLASS_NAMES: dict[ClassName, Message] = {
    "wizard": say("Wizard"),
    "rogue": say("Rogue"),
    "warrior": say("Warrior"),
    "monster": say("Monster"),
    "priest": say("Priest"),
}
CLASS_LOOKS: dict[ClassName, Look] = {
    "wizard": Look(icon="wizard-face", colour="wizard"),
    "rogue": Look(icon="hooded-assassin", colour="rogue"),
    "warrior": Look(icon="visored-helm", colour="warrior"),
    "monster": Look(icon="ogre", colour="monster"),
    "priest": Look(icon="pope-crown", colour="priest"),
}
CLASSES = tuple(CLASS_NAMES)
CARDS_A_CLASS = 2
MOST_CHARACTERS = len(CLASSES) * CARDS_A_CLASS
USUAL_WOUNDS = 6
MOST_WOUNDS = 12

WoundLimit = Annotated[int, Meta(ge=1, le=MOST_WOUNDS)]
Share = Annotated[float, Meta(ge=0, le=1)]


class Options(Struct, forbid_unknown_fields=True, omit_defaults=True):
    style: Literal["classic", "party"] = "classic"
    qm: Literal["computer", "human"] = "computer"
    reader: Seat | None = None  # P15: who is the human QM
    wounds: WoundLimit = USUAL_WOUNDS
    limits: dict[Seat, WoundLimit] = {}  # T18
    stopwatch: bool = False  # T19
    cutthroat: bool = False  # T20
    thumbs: bool | None = None  # T21; None follows the QM
    teams: bool = False  # T22
    leave_out: list[str] = []  # categories, or a deck's groups of them
    categories: bool = False  # T34
    children: dict[Seat, bool] = {}  # T35
    # For simulations: bots that always ask this level, are right this often and heal when they can.
    bot_level: Level | None = None
    bot_accuracy: Share | None = None
    bot_accuracies: dict[Seat, Share] = {}

    def accuracy_of(self, seat: Seat) -> float | None:
        return self.bot_accuracies.get(seat, self.bot_accuracy)

    @property
    def picks_category(self) -> bool:
        return self.categories or self.style == "party"

    @property
    def has_children(self) -> bool:
        return any(self.children.values())

    def audience_of(self, seat: Seat) -> Audience:
        return "children" if self.children.get(seat) else "everyone"

    @property
    def voting(self) -> bool:
        return self.qm == "computer" if self.thumbs is None else self.thumbs


class Character(Struct, omit_defaults=True):
    kind: ClassName
    members: list[Seat]
    limit: int
    wounds: int = 0
    # T22: members take turns to speak, to draw and to read.
    spoken: int = 0
    drawn: int = 0
    read: int = 0
    team: int | None = None  # in a tournament
    # For the honours.
    right_answers: int = 0
    wounds_dealt: int = 0
    backfires: int = 0
    out_on: int = 0  # the turn
    out_by: Seat | None = None

    @property
    def life(self) -> int:
        return self.limit - self.wounds

    @property
    def alive(self) -> bool:
        return self.wounds < self.limit


class Deeds(Struct, omit_defaults=True):
    """What one player has done, for the honours."""

    asked: int = 0
    right: int = 0
    run: int = 0  # right answers since the last miss
    best_run: int = 0
    comebacks: int = 0  # right answers straight after a miss
    boldest: int = 0  # the highest level asked
    hardest: int = 0  # the highest level answered
    votes_won: int = 0
    read: int = 0  # as Question Master
    wounds: int = 0
    knockouts: int = 0
    heals: int = 0

    def answer(self, level: int, right: bool, voted: bool) -> None:
        if level > self.boldest:
            self.boldest = level
        if right:
            self.comebacks += self.asked > 0 and self.run == 0
            self.right, self.run, self.votes_won = self.right + 1, self.run + 1, self.votes_won + voted
            self.best_run += self.run > self.best_run
            self.hardest = max(self.hardest, level)
        else:
            self.run = 0
        self.asked += 1


class Team(Struct):
    """In a tournament. Its members have a character each, or share one (T24)."""

    name: str
    members: list[Seat]
    next_up: int = 0  # T26: where among the members the search for a spokesperson starts


class Question(Struct, omit_defaults=True):
    level: int
    card: int
    choice_order: list[int]
    answerer: Seat
    qm: Seat | None  # None is the computer
    timed: bool = False  # the stopwatch is running
    unread: bool = False  # the stopwatch waits for a human QM to finish reading
    given: str | None = None
    right: bool | None = None
    shown: bool = False  # the answer is public
    by_qm: bool = False  # a human QM heard the answer
    voted: bool = False  # T21: one vote a question
    votes: dict[Seat, bool | None] = {}  # None abstains
    suggestions: dict[Seat, str] = {}
    guesses: dict[Seat, str] = {}
    languages: dict[Seat, str] = {}  # in which each seat's answer, suggestion or guess was given


class Duel(Struct, tag_field="style", tag="classic"):
    options: Options
    players: dict[Seat, Player]
    characters: list[Character]  # each sits to the left of the one before; teammates are together
    pool: dict[ClassName, int]
    order: DeckOrder
    starter: int
    active: int
    speaker: Seat  # who names the level and answers in this turn
    drawer: Seat  # who places the markers
    turn: int = 1
    stage: Stage = "level"
    question: Question | None = None  # stays after the ruling, for everyone to read
    hand: list[ClassName] = []
    spare: list[ClassName] = []  # T13: drawn but unused, until the turn ends
    side_scores: dict[Seat, int] = {}
    # The turn and card that a human QM last ruled on. An undo needs it after play has moved on.
    last_heard: tuple[int, int] | None = None
    teams: list[Team] = []  # only in a tournament
    deeds: dict[Seat, Deeds] = {}

    def deeds_of(self, seat: Seat) -> Deeds:
        return self.deeds.get(seat) or self.deeds.setdefault(seat, Deeds())

    @property
    def current(self) -> Character:
        return self.characters[self.active]

    @property
    def asked(self) -> Question:
        assert self.question is not None
        return self.question

    @property
    def answer_is_out(self) -> bool:
        """Someone besides the QM has seen it, so it is too late to suggest or to guess."""
        return self.asked.shown or self.last_heard == (self.turn, self.asked.card)

    def living(self) -> list[int]:
        return [index for index, each in enumerate(self.characters) if each.wounds < each.limit]

    def opponents(self) -> list[int]:
        """The active character's living opponents, from the left round to the right."""
        characters, active = self.characters, self.active
        round_the_table = (*range(active + 1, len(characters)), *range(active))
        living = [index for index in round_the_table if (each := characters[index]).wounds < each.limit]
        if not self.teams:
            return living
        return [index for index in living if self.characters[index].team != self.current.team]

    def is_decided(self) -> bool:
        """T17 and T30."""
        living = self.living()
        return len({self.characters[index].team for index in living} if self.teams else living) == 1

    def side(self, character: Character) -> list[Seat]:
        """All who win or lose with the character, dead or alive."""
        return character.members if character.team is None else self.teams[character.team].members

    def living_members(self, team: int) -> list[Seat]:
        return [seat for each in self.characters if each.team == team and each.alive for seat in each.members]

    def conferring(self) -> list[Seat]:
        """Who may help with the answer, the speaker included (T22, T29)."""
        team = self.current.team
        return self.current.members if team is None else self.living_members(team)

    def spokesperson(self, index: int) -> Seat | None:
        """T26: who speaks next for a team. The dead are skipped, and so is one who is away."""
        team, living = self.teams[index], self.living_members(index)
        ring = team.members[team.next_up :] + team.members[: team.next_up]
        in_line = [seat for seat in ring if seat in living]
        return min(in_line, key=lambda seat: self.players[seat].away, default=None)

    def tournament_qm(self) -> Seat | None:
        """T23. None is the computer."""
        if self.teams:
            for seat, player in self.players.items():
                if player.role == "gm" and self.is_present(seat) and self.character_of(seat) is None:
                    return seat
        return None

    def voters(self) -> list[Seat]:
        """T21: every person who plays and is not on the answerer's side. T23: or a tournament's QM."""
        if (qm := self.tournament_qm()) is not None:
            return [qm]
        own_side = self.side(self.current)
        return [
            seat
            for character in self.characters
            for seat in character.members
            if seat not in own_side and self.players[seat].is_person
        ]

    def is_present(self, seat: Seat) -> bool:
        return self.players[seat].is_person and not self.players[seat].away

    def character_of(self, seat: Seat | None) -> Character | None:
        for character in self.characters:
            if seat in character.members:
                return character
        return None

    def name(self, seat: Seat) -> str:
        return self.players[seat].name

    def title(self, character: Character) -> Message:
        if len(character.members) == 1:
            return player_name(self.players[character.members[0]].name)
        if character.team is not None:
            return verbatim(self.teams[character.team].name)
        return listed(self.name(seat) for seat in character.members)

    def in_turn(self, character: Character, times: int) -> Seat:
        """The member whose turn it is after `times` turns. One who is away is passed over."""
        if len(character.members) == 1:
            return character.members[0]
        present = [seat for seat in character.members if not self.players[seat].away] or character.members
        return present[times % len(present)]
