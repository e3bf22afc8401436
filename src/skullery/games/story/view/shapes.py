"""The shapes of a view. views.py fills them in."""

from typing import Literal

from msgspec import Struct, field

from skullery.engine import Message, Seat
from skullery.games.story import state
from skullery.games.story.actions import Layer
from skullery.games.story.content.layout import Point
from skullery.games.story.content.model import Act, Card, Colour, Find, Look, Prop, Puzzle, Vendor
from skullery.games.story.content.pieces import Ability, Approach, Box, OddUse
from skullery.games.story.events import ThingView
from skullery.games.story.state import FigureId, Slot
from skullery.games.story.view.idea_shapes import IdeasBackstage, IdeaSheet, IdeasView


class ScoreView(Struct, frozen=True):
    """What a new character gets for one score, in whichever ability it is."""

    pass_chance: float
    hp: tuple[int, int]  # the least and the most
    to_hit: int
    hit_chance: float
    spells: int


class Numbers(Struct, frozen=True):
    """The rules' figures, for a screen or a printed page to show."""

    points: int
    lowest_score: int
    top_score: int
    scores: dict[int, ScoreView]
    wisdom_to_cast: int
    first_spells: list[str]  # those that a new character may pick
    spell_levels: dict[int, int]  # the character level that each needs
    hp_die: int
    critical: int
    epic_fail: int
    level_xp: list[int]  # what each level takes, from 0
    most_heroes: int


class Brief(Struct, frozen=True):
    title: Message
    blurb: Message
    levels: tuple[int, int]
    acts: int
    box: Box
    numbers: Numbers
    language: str


class TileView(Struct, frozen=True):
    name: Message
    look: Look
    left: float
    top: float
    width: int
    height: int
    props: tuple[Prop, ...]
    doorways: tuple[Point, ...]  # the middle of each, on the tile's edge


class Script(Struct, frozen=True):
    """The game master's book."""

    guide: str
    acts: tuple[Act, ...]
    tiles: dict[str, TileView]
    maps: dict[str, str]  # for each tile, the one that its map starts with
    monsters: dict[str, Card]
    finds: dict[str, Find]
    vendor: Vendor | None
    puzzle: Puzzle | None
    puzzle_scene: str | None  # the one that solving it leads on from
    conditions: dict[str, Message] = {}  # each `if`, in words


class Sum(Struct):
    total: int
    parts: list[tuple[Message, int]]


class SignatureView(Struct):
    name: Message
    icon: str
    effect: Message
    approach: Approach
    bubbles: int
    is_for_all: bool  # the monsters nearby, so it needs no aiming
    spent: bool


class Sheet(Struct):
    """S6. All that is derived, with its working."""

    hp: int
    max_hp: Sum
    to_hit: Sum
    arm: Sum
    checks: dict[Ability, Sum]
    weapon: Message  # its name
    damage: str
    range: int
    speed: float
    flying: bool
    purse: int  # the tally and the 100g tokens
    next_level_at: int | None
    spells_to_pick: int
    spent: list[str]  # the spells, and "pet", that cannot be used again just now
    idle_wares: dict[str, Message]  # those of the vendor's that would do this character no good, and why


class TokenView(Struct, frozen=True):
    """One token in a folio: a slot's whole stack, or just what is on it."""

    slot: Slot
    layer: Layer
    to: list[Slot]  # where it is worth moving
    works_in: Slot | None
    in_use: bool
    odd_uses: list[OddUse]  # those that this viewer may give it
    sells_for: int | None


class Controls(Struct):
    """What the person who plays a character can do with it, and with what odds."""

    tokens: list[TokenView]
    fetchable: list[int]  # what its pet could bring from the ground
    raises: dict[Ability, Message]  # what an ability point would gain
    learnable: list[str]
    hit_chance: float
    pass_chances: dict[Ability, float]
    mixes: list[tuple[tuple[Ability, ...], int]]  # S8: several abilities, and the roll that they need


class FreeCharacters(Struct):
    saved: list[str]
    ready_made: list[str]


class HeroView(Struct):
    id: FigureId
    seat: Seat
    is_person: bool
    yours: bool  # this viewer's own; the game master may play the others too
    status: Literal["rolling", "playing", "out"]
    at: Point
    facing: int
    charms: list[state.Charm]
    stunned: int
    pace: float
    folio: state.Folio  # its notes are for its player and the game master
    sheet: Sheet
    signature: SignatureView


class WayView(Struct):
    label: str  # as the file has it, which actions go by
    check: tuple[Ability, ...]
    pay: int
    approaches: tuple[Approach, ...]


class CardView(Struct):
    name: Message
    icon: str
    text: Message
    to_hit: int
    damage: str
    arm: int
    speed: int
    range: int
    pounds: int
    label: Literal["boss", "ally"] | None
    ways: list[WayView]  # those that are open
    sway: int  # the bubbles that an argument or an idea fills
    phases: int
    phase_title: Message | None


class Benched(Struct):
    record: str
    name: Message
    player: str
    figure: str
    drawing: str | None
    level: int


class FoilView(Struct):
    name: Message
    icon: str


class ThreatView(Struct):
    """A boss's special move, which comes on its next turn."""

    boss: FigureId
    name: Message
    icon: str
    aimed_at: list[FigureId]
    foiled_by: tuple[Approach, ...]
    foils: list[FoilView]  # those approaches, to show
    foiling_ways: list[str]  # labels
    foiling_signatures: list[FigureId]


class FightView(Struct):
    round: int
    acted: list[FigureId]
    due: list[FigureId]  # who may act now
    initiative: state.Initiative | None
    threats: list[ThreatView]


class CheckView(Struct):
    who: FigureId
    abilities: tuple[Ability, ...]
    what: Message
    needed: int


class PieceView(Struct):
    name: Message
    icon: str
    text: Message
    colour: Colour | None
    flips: list[int] = []  # the other switches that turn with it
    on: bool = False


class BoardView(Struct):
    """S38. Each number is an index into `pieces`."""

    kind: Literal["order", "pick", "match", "switches"]
    stacked: bool
    pieces: list[PieceView]
    places: list[PieceView]  # for `match`: one for each space
    spaces: list[int | None]
    can_try: bool
    can_clear: bool
    tries: int  # wrong ones
    flop: list[int]  # the last wrong try, until a piece is moved
    oops: Message | None  # what was said of it


class EndingView(Struct):
    title: Message
    icon: str
    number: int  # from 1
    of: int


class PuzzleView(Struct):
    title: Message
    front: Message
    back: Message
    keys: tuple[Message, ...]
    hints: list[Message]  # those given so far
    solution: Message | None
    icon: str | None = None
    board: BoardView | None = None  # None for a puzzle of words


class ChartLine(Struct):
    reason: Message
    xp: int
    earned: bool


class ChoiceOdds(Struct):
    best: FigureId  # who tries it, unless the game master picks someone
    needed: dict[FigureId, int]  # empty if it takes no roll


class Backstage(Struct):
    """Where the game master's book is open."""

    scene: str
    tile: str
    laid: list[str]
    visited: list[str]
    flags: list[str]
    open_choices: list[str]  # labels
    choice_places: dict[str, int]  # of each, in the scene's `choices`
    searched: bool
    hints: int
    chart: list[ChartLine]
    odds: dict[str, ChoiceOdds]  # of each open choice
    mishap: Message | None
    tried: state.Tried | None
    ideas: IdeasBackstage


class TaleView(Struct):
    brief: Brief
    tiles: tuple[TileView, ...]  # those of the present map that have been laid
    script: Script | None
    backstage: Backstage | None
    is_gm: bool
    gm_is_person: bool
    stage: state.Stage
    act: int  # from 1
    act_title: Message
    scene_title: Message
    here: int | None  # the party's tile, as an index into `tiles`
    told: list[state.Passage]
    heroes: list[HeroView]
    bench: list[Benched]
    creatures: list[state.Creature]
    cards: dict[str, CardView]  # of the creatures that are here
    ground: list[state.Dropped]
    finds: list[Find]
    choices: list[str]  # the labels that the party is voting on, as the file has them
    votes: dict[FigureId, str | None]
    ideas: dict[FigureId, str]
    check: CheckView | None
    fight: FightView | None
    vendor: Vendor | None
    puzzle: PuzzleView | None
    rules: state.HouseRules
    awarded: int
    ready: list[FigureId]
    has_room: bool  # for another character
    overflow: list[int]  # what is on the ground only because its owner has no room
    tested: dict[str, tuple[Ability, ...]]  # by label, for the open choices that this viewer is shown
    things: list[ThingView] = []
    choice_titles: dict[str, Message] = {}  # by label, to show
    choice_pictures: dict[str, str] = {}  # by label
    own_ideas: IdeasView = field(default_factory=IdeasView)
    idea_sheets: dict[FigureId, IdeaSheet] = {}  # for a person's own characters
    controls: dict[FigureId, Controls] = {}  # only a person is sent these
    ending: EndingView | None = None
    free: FreeCharacters | None = None  # for a person who may bring one in
