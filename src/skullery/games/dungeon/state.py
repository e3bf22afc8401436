"""What a crawl saves. It holds only what play has shown: the secrets stay in the quest."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from skullery.engine import Seat
from skullery.engine.message import Message
from skullery.games.dungeon.actions import FigureId as FigureId
from skullery.games.dungeon.actions import Go, UsePower
from skullery.games.dungeon.actions import SearchKind as SearchKind
from skullery.games.dungeon.content.pieces import Boost
from skullery.games.dungeon.content.powers import Patch, Status
from skullery.games.dungeon.content.squares import Square

Stage: TypeAlias = Literal["shop", "heroes", "monsters", "won", "lost"]
Face: TypeAlias = Literal["skull", "white shield", "black shield"]
# D2: "move" may go on to fight and search, "fought" only to search. D16 leads to "draw", D11 to "strike".
# Under the advanced rules "fought" follows any action, and a fallen hero's turn is "down".
TurnStage: TypeAlias = Literal["move", "fought", "draw", "strike", "down"]
Deed: TypeAlias = Literal[
    "squares",
    "doors",
    "wounds",
    "best blow",
    "slain",
    "attacked",
    "blocks",
    "gold",
    "secrets",
    "traps sprung",
]

DEEP = 2  # water


class Options(Struct, forbid_unknown_fields=True):
    real_dice: bool = False
    hide_outlines: bool = False
    quick_bots: bool = True
    bots_only_strike: bool = False  # no powers and no dodging: a yardstick for the simulator
    rules: Literal["basic", "advanced"] = "basic"
    gentle: bool = False  # D66


class Sheet(Struct):
    """D18. What a hero's kind, level and gear add up to."""

    life: int
    move_dice: int
    move_bonus: int
    attack: int
    far_attack: int  # 0 without a launched weapon
    defence: int
    far_defence: int
    search: int
    weapon: str | None
    far_weapon: str | None
    in_use: list[str]


class Hero(Struct):
    id: FigureId
    seat: Seat
    name: str
    is_person: bool
    kind: str
    level: int
    gold: int
    gear: list[str]
    sheet: Sheet
    life: int
    uses: int  # of the knack, left in this quest
    square: Square
    status: Literal["shopping", "standing", "fallen", "escaped"] = "standing"
    lets_pass: bool = True
    boosts: list[Boost] = []
    powers: list[str] = []  # none under the basic rules
    picks: list[str] = []  # the powers chosen for levels 2 and up
    resting: dict[str, int] = {}  # used powers, with the rounds until each is back, or 0 for after the fight
    statuses: dict[Status, int] = {}
    falls: int = 0  # in this quest, under the advanced rules
    turns_down: int = 0  # begun since the last fall
    may_draw: bool = False  # the card of D16, under the advanced rules


class Word(Struct, frozen=True, omit_defaults=True):
    """D45. What a monster settled on when the round began."""

    move: str  # one of its kind's, or PLAIN
    start: Square
    life: int
    prey: FigureId | None = None
    route: tuple[Square, ...] = ()  # to where it aims from
    step: int = 0  # the direction of a line
    spots: tuple[Square, ...] = ()


class Intent(Struct, frozen=True):
    """D45. What will come of a monster's word, if nothing more changes."""

    word: Word
    move: str  # a taunt, say, makes it PLAIN whatever the word was
    stopped: bool = False
    path: tuple[Square, ...] = ()  # all its walks and leaps, up to its last blow
    target: FigureId | None = None  # the hero whom it follows and attacks
    friends: tuple[FigureId, ...] = ()  # the monsters that it helps
    squares: tuple[Square, ...] = ()  # whoever is left on these may be hit
    dice: int = 0  # that fall on the squares
    hits: dict[FigureId, int] = {}  # all the dice that each hero or monster will face
    to_stop: int = 0  # the further damage that would make it falter


class Loot(Struct, frozen=True):
    hero: FigureId  # whose it is
    gold: int = 0
    item: str | None = None


class Monster(Struct):
    id: FigureId
    kind: str
    name: Message  # as in a sentence: "the Orc", or a name of its own
    square: Square
    life: int
    most_life: int
    awake: bool
    origin: Square | None = None  # where the quest put it
    goal: bool = False
    called: bool = False  # summoned or in pursuit, so that it carries no gold
    has_fled: bool = False
    seeking: bool = False  # D61: it makes for a place at the round's end, and has no turn
    statuses: dict[Status, int] = {}
    intent: Intent | None = None
    phase: int = 0  # from 1, once it has joined a fight under the advanced rules
    next_move: int = 0  # its place in its round of moves
    spent: bool = False  # it has split or got up again, which it does only once
    collapsed: bool = False
    loot: Loot | None = None


class Charge(Struct):
    """A prize or a captive, to be brought to the way out."""

    id: int
    name: Message  # its untranslated text is the flag that triggers know it by
    is_captive: bool
    square: Square | None  # where it waits, when nobody has it
    carrier: FigureId | None = None
    safe: bool = False


class KnownTrap(Struct):
    square: Square
    kind: str


class Passage(Struct):
    title: Message
    text: Message


class Turn(Struct):
    hero: FigureId
    entered: list[Square]
    stage: TurnStage = "move"
    dice: list[int] = []
    roll: int | None = None
    left: int = 0
    foe: FigureId | None = None  # the roaming monster to strike back at
    number: int = 0  # from 1, under the advanced rules
    setback: Message | None = None  # why what was lined up for it was handed back


class Plan(Struct):
    """What a hero has lined up."""

    action: Go | UsePower
    ends: bool = False
    swaps: bool = False  # it was meant to end on a friend's square
    is_held: bool = False  # it is due, and waits for its player to pick up the real dice


class Stroke(Struct, frozen=True):
    """A monster's move that has begun."""

    move: str
    figures: tuple[FigureId, ...]  # that it hits or helps
    squares: tuple[Square, ...]
    step: int
    steps: int  # that the monster has left
    prey: FigureId | None
    crashes: bool


class HeldAttack(Struct):
    """Real dice are asked for before anything of their action is shown, so the attack takes two actions."""

    monster: FigureId
    hero: FigureId
    dice: list[Face] | None  # None until the game master has rolled them
    others_follow: bool = False  # the computer was playing all the monsters
    stroke: Stroke | None = None  # None for a plain attack


class Ally(Struct):
    id: FigureId
    kind: str
    name: Message
    square: Square
    life: int
    most_life: int
    origin: Square


class OpenParley(Struct):
    trigger: int
    hero: FigureId | None  # who set it off
    votes: dict[FigureId, int | None] = {}  # the earliest first
    is_told: bool = False


class Ending(Struct):
    won: bool
    text: str


class Plot(Struct, omit_defaults=True):
    """What the triggers have brought about. Its flags are secret. A figure is known here by its origin."""

    flags: list[str] = []
    taken: list[int] = []  # charges
    fired: list[int] = []
    met: list[int] = []  # triggers that wait for something that is still so
    clocks: dict[int, int] = {}  # the rounds that each trigger has counted
    fates: dict[Square, Literal["due", "here", "slain", "left"]] = {}
    beaten: list[Square] = []  # at any time
    weakened: list[Square] = []  # before they were shown
    water: dict[Square, int] = {}  # by area, up to DEEP
    allies: list[Ally] = []
    used: list[Square] = []  # furniture and plates
    tried: list[Square] = []  # those used since the party last learnt something
    spent: list[Square] = []
    lures: dict[FigureId, int] = {}  # monsters that a plate waits for, and since which round
    uses: int = 0
    parleys: list[OpenParley] = []
    goal: str | None = None
    next: str | None = None
    ending: Ending | None = None

    @property
    def parley(self) -> OpenParley | None:
        return self.parleys[0] if self.parleys and not self.ending else None

    def is_about(self, origin: Square, comes_later: bool) -> bool:
        """On the board, or waiting to be shown."""
        return self.fates.get(origin, "left" if comes_later else "due") in ("due", "here")

    def ally(self, figure: FigureId) -> Ally | None:
        return next((ally for ally in self.allies if ally.id == figure), None)


class Veteran(Struct):
    player: str
    level: int
    gold: int
    gear: list[str]
    picks: list[str] = []


class Campaign(Struct):
    """D24. It outlives the table."""

    heroes: dict[str, Veteran] = {}  # by kind, with those who are sitting out
    won: list[str] = []  # titles
    next: str | None = None
    party: dict[str, bool] = {}  # the kinds that last set out, in order, and whether a person played each
    rules: Literal["basic", "advanced"] = "basic"  # that it was last played by
    remembered: dict[str, bool] = {}  # finds, and whether the party has each
    gentle: bool = False  # as it was last played


class Crawl(Struct):
    options: Options
    campaign_id: str
    campaign: Campaign
    heroes: list[Hero]
    gm: Seat
    gm_is_person: bool
    next_id: FigureId
    stage: Stage = "shop"
    round: int = 0
    turns: int = 0
    turn: Turn | None = None
    other_turns: list[Turn] = []  # that are open too, while exploring
    due: list[FigureId] = []  # under the advanced rules, the heroes whose turns in this round are to come
    exploring: bool = False  # under the advanced rules, no monster is awake
    pressed: bool = False  # while exploring, rounds count against the party
    free_rounds: int = 0  # that waited for nobody
    lap: list[FigureId] = []  # the people who have ended such rounds, since one of them last did so again
    bots_lead: bool = False  # the last that a person did while exploring was to wait
    plans: dict[FigureId, Plan] = {}
    monsters: list[Monster] = []
    waiting: list[FigureId] = []  # the monsters that have yet to act in this round
    moved: list[FigureId] = []
    shown: list[Square] = []  # areas
    heard: list[Square] = []  # areas whose text has been read
    opened: list[Square] = []  # doors
    found: list[Square] = []  # secret doors
    searched: dict[SearchKind, list[Square]] = {}  # areas; for doors and traps, after a passed test
    emptied: list[Square] = []  # objects
    traps: list[KnownTrap] = []
    gone_traps: list[Square] = []
    floor: dict[Square, Patch] = {}
    keys: list[str] = []
    charges: list[Charge] = []
    goals_slain: int = 0
    alarm_round: int | None = None
    drawn: list[int] = []  # Gaming cards, since the last shuffle
    told: Passage | None = None
    hurried: bool = False
    skipping: bool = False
    spoils: list[Message] = []  # what winning has brought, in sentences
    held: HeldAttack | None = None
    deeds: dict[FigureId, dict[Deed, int]] = {}  # for the honours
    plot: Plot = field(default_factory=Plot)

    @property
    def is_advanced(self) -> bool:
        return self.options.rules == "advanced"

    @property
    def counted_round(self) -> int:
        """D28. The round, as people are told it."""
        return min(self.round, max(1, self.round - self.free_rounds))

    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.status == "standing"]

    def open_turns(self) -> list[Turn]:
        return [self.turn, *self.other_turns] if self.turn else []

    def turn_of(self, hero: Hero) -> Turn | None:
        """The hero's turn, if they may act now."""
        if self.turn is None or self.turn.hero == hero.id:
            return self.turn
        for turn in self.other_turns:
            if turn.hero == hero.id:
                return turn
        return None

    def hero_of(self, seat: Seat | None) -> Hero | None:
        for hero in self.heroes:
            if hero.seat == seat:
                return hero
        return None

    def monster(self, figure: FigureId | None) -> Monster | None:
        for monster in self.monsters:
            if monster.id == figure:
                return monster
        return None

    def occupied(self) -> set[Square]:
        squares = {hero.square for hero in self.heroes if hero.status == "standing"}
        for monster in self.monsters:
            squares.add(monster.square)
        return squares

    def is_any_awake(self) -> bool:
        return True in [monster.awake for monster in self.monsters]
