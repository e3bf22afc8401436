"""What a story saves."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from skullery.engine import NOTHING, Message, Seat, say, verbatim, written
from skullery.games.story.content.layout import Point
from skullery.games.story.content.model import Level
from skullery.games.story.content.pieces import Ability, Approach, Bonus, Id, OddUse, Score
from skullery.games.story.content.shown import character_name
from skullery.games.story.idea_reader.shapes import Key, Meaning

FigureId: TypeAlias = int
Stage: TypeAlias = Literal["gather", "play", "reward", "break", "over"]
Slot: TypeAlias = Literal[
    "head",
    "neck",
    "body",
    "feet",
    "main_hand",
    "off_hand",
    "pocket_1",
    "pocket_2",
    "pack_1",
    "pack_2",
    "pack_3",
    "pack_4",
    "pet",
]
Ties: TypeAlias = Literal["reroll", "together"]
Deed: TypeAlias = Literal[
    "ideas", "spells", "searches", "votes", "checks", "hits", "misses",
    "things", "beaten", "talked", "heals", "puzzles",
]  # fmt: skip
Fill: TypeAlias = Literal["hit", "talk", "idea", "signature", "spell"]  # what filled a health bubble
Tactic: TypeAlias = Literal["attack", "talk", "idea", "signature", "spell", "item", "walk", "wait"]

COLOURS = ("priest", "rogue", "wizard", "ranger", "dwarf")  # of the heroes, in order
MOST_XP = 99_999
UNTIL_A_CHECK = 0  # in place of a charm's turns: the party's next check uses it up
Notes = Annotated[str, Meta(max_length=2000)]


class Options(Struct, forbid_unknown_fields=True):
    real_dice: bool = False
    hp_reroll: bool = True


class Held(Struct, omit_defaults=True, forbid_unknown_fields=True):
    token: Id
    buff: Id | None = None
    carries: Id | None = None  # in a pet's mouth
    odd: OddUse | None = None


class Folio(Struct, forbid_unknown_fields=True):
    """S6. It outlives the table. HP is Max HP less wounds, so that the two change together (S4)."""

    name: Annotated[str, Meta(min_length=1, max_length=24)]
    player: Annotated[str, Meta(max_length=40)]
    tribe: Id
    figure: Id
    pounds: Annotated[int, Meta(ge=1, le=2000)]
    strength: Score
    wisdom: Score
    dexterity: Score
    first_hp: Annotated[int, Meta(ge=4, le=22)]  # STR + d4, when the character was made
    drawing: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")] | None = None
    xp: Annotated[int, Meta(ge=0, le=MOST_XP)] = 0
    level: Level = 0
    points: Level = 0  # ability points to spend
    gold: Annotated[int, Meta(ge=0, le=99)] = 0
    wounds: Annotated[int, Meta(ge=0, le=999)] = 0
    down: bool = False
    spells: Annotated[list[Id], Meta(max_length=20)] = []
    slots: dict[Slot, Held] = {}
    notes: Notes = ""
    adventures: Annotated[list[Id], Meta(max_length=200)] = []  # the titles of those finished

    @property
    def called(self) -> Message | str:
        return character_name(self.name, self.figure)


class Charm(Struct):
    """A bonus that wears off. Outside a fight, each choice that the party makes is a turn."""

    name: Message
    bonus: Bonus
    turns: int  # or UNTIL_A_CHECK


class Figure(Struct, kw_only=True):
    id: FigureId
    at: Point = (0.0, 0.0)
    facing: int = 0  # degrees clockwise from east
    charms: list[Charm] = []
    stunned: int = 0  # turns still to lose
    pace: float = 1.0  # S10: the game master may double or halve a move


class PetOffer(Struct):
    by: FigureId
    given: Id
    wanted: Id


class Hero(Figure, kw_only=True):
    seat: Seat  # the game master's, for a folio that the game master runs
    record: str
    folio: Folio
    status: Literal["rolling", "playing", "out"] = "playing"
    kept: bool = True  # a bot's companion is not saved
    is_ready_made: bool = False  # and taken from the box at this table
    spent: list[str] = []  # spells and pet abilities, each with the fight or tile where it was used
    spared: dict[str, int] = {}  # by token: HP that a change of Max HP did not take, so as to leave 1 (S4)
    pet_offer: PetOffer | None = None  # a swap that waits for this character's answer

    @property
    def name(self) -> Message | str:
        return self.folio.called

    @property
    def down(self) -> bool:
        return self.folio.down


class Creature(Figure, kw_only=True):
    """A monster or an ally."""

    card: str
    name: Message  # as in the middle of a sentence: "the Goblin", "Goblin 2" or "Grumble"
    number: int = 0  # among several of its kind
    is_ally: bool
    hp: int
    max_hp: int  # without charms, except in a view
    resolve: int  # the arguments or ideas that would fill the rest of its bubbles
    most_resolve: int
    carrying: list[Held] = []
    filled: list[tuple[Fill, int]] = []  # runs of bubbles, in order; format 1 did not keep them
    off_guard: bool = False  # until the next attack on it
    phase: int = 0  # a boss's, from 1

    @property
    def down(self) -> bool:
        return self.hp == 0


class Dropped(Struct):
    id: int
    held: Held
    map: str
    at: Point
    in_the_fray: bool = False  # a monster left it, or it flew from a hand: it is gathered up after the fight
    owner: FigureId | None = None  # whose hand it flew from, or who had no room for it


class Passage(Struct, omit_defaults=True):
    text: Message
    by: Message | None = None
    secret: bool = False
    on_card: bool = False  # a hint or the solution, which the open puzzle shows too
    idea: Message | None = None  # the one that it answers


class Initiative(Struct):
    ties: Ties
    anew: bool
    order: list[list[FigureId]] = []  # those who tie share a place; empty until it is rolled


class Threat(Struct):
    """A boss's special move, which has been announced."""

    phase: int
    target: FigureId | None  # None is everyone
    yet_to_act: list[FigureId]


class Fought(Struct, frozen=True):
    rounds: int
    boss: bool
    worn_out: bool


class Fight(Struct):
    number: int
    scripted: bool
    round: int = 1
    acted: list[FigureId] = []
    initiative: Initiative | None = None
    last_hurt: int = 0  # the round
    felled: int = 0
    boss_talked: bool = False  # then the fight was talked out, whatever became of the underlings
    gold: int = 0
    boss_gone: bool = False
    worn_out: bool = False  # the monsters gave up, with bubbles to spare
    filled: int = 0  # of all the monsters' bubbles
    persuaded: int = 0  # those of them that no blow filled
    argued: list[tuple[str, str]] = []  # cards, and the labels of their ways that have worked
    threats: dict[FigureId, Threat] = {}
    warned: dict[FigureId, tuple[int, int]] = {}  # each boss's latest warning: its phase and round


class Check(Struct):
    """A roll that a player has been asked for."""

    who: FigureId
    abilities: tuple[Ability, ...]
    what: str
    written: bool  # `what` is the label of one of the scene's choices

    @property
    def title(self) -> Message:
        return (written if self.written else verbatim)(self.what) or say("Have a go")


class Tried(Struct):
    """An idea that has been rolled for. A person who is game master decides what comes of it."""

    who: FigureId
    passed: bool


class PendingMishap(Struct):
    who: FigureId
    number: int


class Board(Struct, omit_defaults=True):
    """S38. The party's work on the puzzle."""

    placed: dict[int, str] = {}  # pieces, by space
    tapped: list[str] = []  # the switches that have been tapped an odd number of times
    tries: int = 0  # wrong ones
    flop: list[str] = []  # the last wrong try, until a piece is moved
    oops: Message | None = None  # what was said of it


class HouseRules(Struct, frozen=True):
    figures_locked: bool = False  # S11
    waive_costs: bool = False  # S26
    feeding_check: bool = True  # S27


class Pictured(Struct, frozen=True):
    name: Message
    icon: str


class Attempt(Struct, frozen=True):
    """A player's own idea, as the table is shown it."""

    who: FigureId
    text: str  # empty if it was tapped
    summary: Message  # how it was read
    icon: str
    approach: Approach | None = None
    about: Pictured | None = None
    item: Pictured | None = None


class Latest(Struct):
    attempt: Attempt
    passed: bool | None = None  # until the roll


class Notion(Struct, omit_defaults=True):
    """An idea that has yet to be answered."""

    text: str = ""
    meanings: tuple[Meaning, ...] = ()  # best first
    ability: Ability | None = None
    is_tapped: bool = False
    reply: Message = NOTHING  # what the game master has asked about it


class OwnIdeas(Struct, omit_defaults=True):
    """S34. Where the players' own ideas have got to."""

    # For the whole story.
    spent: list[str] = []  # the written reactions, ways on and presents that have been used
    lines: list[str] = []  # the addresses of the latest general answers
    sayings: list[str] = []  # hashes of the latest ideas that worked
    outvoted: dict[FigureId, int] = {}  # extra votes
    tried: dict[FigureId, int] = {}  # how many of each one's plans have been
    # For this scene.
    latest: Latest | None = None  # until something else happens
    marks: dict[Key, Approach] = {}  # the last idea that worked on each thing
    heard: dict[FigureId, Notion] = {}  # by a person who is game master
    # Until a fight or the puzzle begins or ends.
    tricks: list[str] = []  # that have worked
    sparks: int = 0
    asked: dict[FigureId, Notion] = {}  # each is that player's secret
    plans: dict[FigureId, Notion] = {}
    backing: dict[FigureId, FigureId] = {}  # whose plan each voter likes
    rolling: Notion | None = None  # what a person who is game master has called a roll for


class Tale(Struct):
    options: Options
    gm: Seat
    names: dict[Seat, str]  # of all who are at the table
    people: list[Seat]  # the seats that no bot plays
    bench: dict[str, Folio]  # saved characters that are at the table but not in the party
    stage: Stage = "gather"
    next_id: int = 1
    moment: int = 0  # grows whenever the party has something new to decide
    turns: int = 0
    rules: HouseRules = HouseRules()
    heroes: list[Hero] = []
    creatures: list[Creature] = []
    actor: FigureId | None = None
    act: int = 0
    scene: str = ""
    tile: str = ""
    laid: list[str] = []
    visited: list[str] = []
    searched: list[str] = []
    taken: list[tuple[str, str]] = []  # scenes and the labels of their choices
    flags: list[str] = []
    told: list[Passage] = []  # since the party last decided something
    votes: dict[FigureId, str | None] = {}  # None goes with the others
    ideas: dict[FigureId, str] = {}
    own_ideas: OwnIdeas = field(default_factory=OwnIdeas)
    check: Check | None = None
    tried: Tried | None = None
    helped: FigureId | None = None  # whose turn in a fight the game master is tapping in
    mishap: PendingMishap | None = None
    fight: Fight | None = None
    fights: int = 0
    fought: list[Fought] = []
    tactics: dict[Tactic, int] = {}  # the characters' turns in fights
    ground: list[Dropped] = []
    vendor_open: bool = False
    puzzle: Literal["secret", "open", "solved"] = "secret"
    hints: int = 0  # given so far; one more than there are is the solution
    board: Board = field(default_factory=Board)
    ending: int | None = None  # which of the adventure's `endings` was read
    rescues: int = 0
    awarded: int = 0  # at the end of this act
    ready: list[FigureId] = []
    deeds: dict[FigureId, dict[Deed, int]] = {}  # for the honours
    languages: tuple[str, ...] = ()  # that the table's devices read when it began

    def party(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.status == "playing"]

    def awake(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.status == "playing" and not hero.folio.down]

    def foes(self) -> list[Creature]:
        return [creature for creature in self.creatures if not creature.is_ally]

    def allies(self) -> list[Creature]:
        return [creature for creature in self.creatures if creature.is_ally]

    def figures(self) -> list[Hero | Creature]:
        return [*self.party(), *self.creatures]

    def take_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    @property
    def gm_is_person(self) -> bool:
        return self.gm in self.people
