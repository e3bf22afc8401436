"""A quest, ready to play. All of it is the game master's secret until play shows it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from skullery.games.dungeon.content.pieces import MOST_HEROES, Box
from skullery.games.dungeon.content.squares import Square

MOST_GOLD = 99_999

Name = Annotated[str, Meta(min_length=1, max_length=60)]
Text = Annotated[str, Meta(max_length=4000)]
Gold = Annotated[int, Meta(ge=0, le=MOST_GOLD)]
Line = Annotated[str, Meta(min_length=1, max_length=200)]
Names = Annotated[tuple[Name, ...], Meta(max_length=12)]
PartySize = Annotated[int, Meta(ge=1, le=MOST_HEROES)]
Amount = Annotated[int, Meta(ge=1, le=20)]
BySize = Annotated[
    tuple[Annotated[int, Meta(ge=-20, le=40)], ...], Meta(min_length=MOST_HEROES, max_length=MOST_HEROES)
]
PerCentBySize = Annotated[
    tuple[Annotated[int, Meta(ge=-50, le=100)], ...], Meta(min_length=MOST_HEROES, max_length=MOST_HEROES)
]
DiceBySize = Annotated[
    tuple[Annotated[int, Meta(ge=-3, le=4)], ...], Meta(min_length=MOST_HEROES, max_length=MOST_HEROES)
]

GoalKind: TypeAlias = Literal["slay", "fetch", "rescue", "escape", "special"]
Rules: TypeAlias = Literal["basic", "advanced", "either"]
Scenery: TypeAlias = Literal["stone", "seaside"]


class Part(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Treasure(Part, frozen=True):
    gold: Gold = 0
    items: Annotated[tuple[str, ...], Meta(max_length=20)] = ()
    key: Name | None = None
    prize: Name | None = None  # what a fetch quest is after
    text: Text = ""
    find: Name | None = None


class Goal(Part, frozen=True):
    kind: GoalKind
    text: Line


class Pursuit(Part, frozen=True):
    monster: str
    every: Annotated[int, Meta(ge=2, le=50)]  # rounds
    text: Text = ""


class Find(Part, frozen=True):
    """A flag that players see while it is set."""

    name: Name
    text: Annotated[str, Meta(max_length=200)] = ""
    keep: bool = False  # the campaign remembers it
    assume: bool = False  # it starts set, if the campaign knows nothing of it


class When(Part, frozen=True):
    """One field says what a trigger waits for. `by` and `countdown` only add to another."""

    use: Name | None = None
    step: Name | None = None
    hold: Name | None = None
    release: Name | None = None
    see: Name | None = None
    enter: Name | None = None
    gather: Name | None = None
    slain: Name | None = None
    hurt: Name | None = None
    found: Name | None = None
    rounds: Annotated[int, Meta(ge=1, le=99)] | None = None
    by: Name | None = None
    countdown: Name | None = None


class Effect(Part, frozen=True):
    """One step of a trigger. Exactly one of its fields is set."""

    say: Text | None = None
    set: Name | None = None
    clear: Name | None = None
    open: Name | None = None
    shut: Name | None = None
    flood: Name | None = None
    drain: Name | None = None
    arrive: Name | None = None
    leave: Name | None = None
    weaken: Name | None = None
    give: Treasure | None = None
    harm: Amount | None = None
    heal: Amount | None = None
    goal: Line | None = None
    next: Line | None = None
    win: Text | None = None
    lose: Text | None = None


Effects = Annotated[tuple[Effect, ...], Meta(max_length=20)]


class Reply(Part, frozen=True):
    label: Annotated[str, Meta(min_length=1, max_length=100)]
    gold: Gold = 0
    needs: Name | None = None  # a find
    do: Effects = ()


class Parley(Part, frozen=True):
    who: Name
    text: Text
    choices: Annotated[tuple[Reply, ...], Meta(min_length=1, max_length=4)]  # the last is the fallback
    face: str | None = None  # a kind of monster or ally


class Trigger(Part, frozen=True):
    name: Name | None = None  # for the author and the game master
    when: When | None = None  # None is as soon as its flags allow
    if_: Names = field(default=(), name="if")
    unless: Names = ()
    party: PartySize = 1
    up_to: PartySize = MOST_HEROES
    repeat: bool = False
    do: Effects = ()
    parley: Parley | None = None

    def effects(self) -> list[Effect]:
        """With those of every choice."""
        replies = self.parley.choices if self.parley else ()
        return [*self.do, *(effect for reply in replies for effect in reply.do)]


class Tuning(Part, frozen=True):
    """What is added under the advanced rules, for a party of 1 to 5."""

    hero_life: BySize = (0,) * MOST_HEROES
    boss_life: BySize = (0,) * MOST_HEROES
    monster_life: PerCentBySize = (0,) * MOST_HEROES  # per cent of an ordinary monster's own
    monster_dice: DiceBySize = (0,) * MOST_HEROES


class Area(Part, frozen=True):
    """D7. One room, or one stretch of corridor. Its id is its first square."""

    squares: tuple[Square, ...]  # without the doorways of secret doors
    corridor: bool
    name: str = ""
    text: str = ""
    note: str = ""
    treasure: Treasure | None = None
    sealed: bool = False  # no way is meant to lead to it
    tag: str | None = None
    advanced_text: str = ""
    advanced_note: str = ""

    @property
    def id(self) -> Square:
        return self.squares[0]


class Door(Part, frozen=True):
    """D5. It lies on the edge between its doorway, which is also its id, and the square beyond."""

    doorway: Square
    beyond: Square
    key: str | None = None
    secret: bool = False
    gate: bool = False  # only triggers move it
    open: bool = False  # a gate, at the start
    tag: str | None = None

    @property
    def behind(self) -> Square:
        """The square from which the doorway is entered, in the area that the doorway belongs to."""
        return 2 * self.doorway - self.beyond


class Lurker(Part, frozen=True):
    """A monster that waits to be shown."""

    square: Square
    kind: str
    name: str | None = None
    life: int | None = None
    party: int = 1  # it is there for at least this many heroes
    goal: bool = False
    alarm: bool = False  # it comes only once the alarm is raised
    treasure: Treasure | None = None
    tag: str | None = None
    later: bool = False  # it comes only with a trigger
    seeks: str | None = None  # the tag of what it makes for
    move: int | None = None  # while it seeks
    rules: Rules = "either"


class Helper(Part, frozen=True):
    """An ally who waits to be shown."""

    square: Square
    kind: str
    name: str
    life: int | None = None
    party: int = 1
    up_to: int = MOST_HEROES
    tag: str | None = None
    later: bool = False
    seeks: str | None = None
    move: int | None = None


class Plate(Part, frozen=True):
    square: Square
    tag: str
    party: int = 1


class Fixture(Part, frozen=True):
    square: Square
    kind: str
    name: str | None = None
    treasure: Treasure | None = None
    tag: str | None = None
    use: str | None = None  # the words on its button
    rules: Rules = "either"


class Trap(Part, frozen=True):
    square: Square
    kind: str
    damage: int
    rules: Rules = "either"
    known: bool = False  # under the advanced rules, it is shown with its area


class Captive(Part, frozen=True):
    square: Square
    name: str
    text: str = ""


class Quest(Part, frozen=True):
    title: str
    level: int
    intro: str
    victory: str
    defeat: str
    goal: Goal
    reward: int
    roamers: tuple[str, ...]
    corner: Square  # the top left of the map as it is drawn in the file
    starts: tuple[Square, ...]
    exits: tuple[Square, ...]
    areas: tuple[Area, ...]
    doors: tuple[Door, ...]
    lurkers: tuple[Lurker, ...]
    fixtures: tuple[Fixture, ...]
    traps: tuple[Trap, ...]
    captives: tuple[Captive, ...]
    box: Box
    blurb: str = ""
    promotes: bool = True
    alarm: str = ""
    pursuit: Pursuit | None = None
    next: str | None = None
    campaign: str = ""
    scenery: Scenery = "stone"
    rules: Literal["advanced", "either"] = "either"
    tuning: Tuning = Tuning()
    finds: tuple[Find, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    plates: tuple[Plate, ...] = ()
    helpers: tuple[Helper, ...] = ()
    language: str = "en"

    def life_of(self, kind: str, heroes: int, own_life: int | None = None) -> int:
        figures = self.box.monsters[kind]
        tuned = self.tuning.boss_life[heroes - 1] if figures.life_per_hero else 0
        return max(1, figures.life_against(heroes, own_life) + tuned)

    def treasures(self) -> list[Treasure]:
        holders: tuple[Area | Fixture | Lurker, ...] = (*self.areas, *self.fixtures, *self.lurkers)
        return [holder.treasure for holder in holders if holder.treasure]
