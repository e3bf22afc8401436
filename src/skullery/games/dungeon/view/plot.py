"""What players see of the triggers: only what is on the board, and what has been told."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from skullery.engine import NOTHING, Choice, Message, Prompt, Seat, joined, say, written
from skullery.games.dungeon import actions
from skullery.games.dungeon.content.index import QuestIndex
from skullery.games.dungeon.content.model import Area, Quest, Reply
from skullery.games.dungeon.content.script import Script
from skullery.games.dungeon.content.squares import Square, apart, around, direction_name
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.rules.triggers import allies, firing, parleys, seekers
from skullery.games.dungeon.state import Ally, Crawl, FigureId, Hero
from skullery.games.dungeon.view.translated import inside_a_sentence


class FindView(Struct):
    name: Message
    text: Message
    keep: bool


class Countdown(Struct):
    label: Message
    left: int  # rounds, with this one
    repeats: bool
    ends_in: Literal["victory", "defeat"] | None


class PlateView(Struct):
    square: Square
    group: Square  # the first that is shown of the plates that go together
    holds: int  # how many must be held down at once, or 0 if a step will do
    springs_back: bool
    is_dead: bool
    waits_for: list[FigureId] | None  # None is a hero
    moves: list[Square]  # the gates that it has been seen to open


class Errand(Struct):
    """Where a monster or an ally is making for, as far as that is shown."""

    figure: FigureId
    square: Square | None


class ReplyView(Struct):
    label: Message
    gold: int
    needs: Message | None  # only once the party has it
    barred: Message | None
    votes: list[FigureId]


class ParleyView(Struct):
    who: Message
    icon: str | None
    text: Message
    replies: list[ReplyView]
    awaited: list[FigureId]


class Backstage(Struct):
    """For a person who is game master."""

    flags: list[Message]
    fired: list[int]
    rounds_left: dict[int, int]
    parley: int | None  # the trigger whose parley is open
    to_come: list[Square]  # the origins of figures that have not been on the board yet


class PlotView(Struct):
    goal: Message
    finds: list[FindView]
    countdowns: list[Countdown]
    water: dict[Square, int]  # by area: 1 is shallow, and 2 deep
    allies: list[Ally]
    plates: list[PlateView]
    lures: dict[FigureId, int]  # the round since which each could have been lured
    errands: list[Errand]
    guarded: list[Square]  # what monsters have been seen to make for
    rally: list[Square]  # one in each shown room that the heroes have only to reach, to win
    used: list[Square]
    tried: list[Square]
    spent: list[Square]
    uses: int
    parley: ParleyView | None
    backstage: Backstage | None


def plot_view(crawl: Crawl, index: QuestIndex, knows_all: bool) -> PlotView | None:
    quest, plot = index.quest, crawl.plot
    if not index.has_plot:
        return None
    script, flags = index.script(len(crawl.heroes)), firing.flags_of(crawl)
    running = firing.armed(script.clocks, crawl, flags)
    left = {cue.number: cue.rounds - plot.clocks.get(cue.number, 0) for cue in running}
    is_on = crawl.stage in ("heroes", "monsters")
    return PlotView(
        goal=written(plot.goal or quest.goal.text),
        finds=[
            FindView(written(find.name), written(find.text), find.keep)
            for find in quest.finds
            if find.name in plot.flags
        ],
        countdowns=[
            Countdown(written(cue.countdown), left[cue.number], cue.trigger.repeat, cue.ends_in)
            for cue in running
            if cue.countdown and is_on
        ],
        water={area: depth for area, depth in plot.water.items() if depth and area in crawl.shown},
        allies=plot.allies,
        plates=list(_plates(crawl, index, script, flags)),
        lures=plot.lures,
        errands=list(_errands(crawl, index, script)),
        guarded=_guarded(crawl, index, script),
        rally=_rally(crawl, index, script, flags),
        used=plot.used,
        tried=plot.tried,
        spent=plot.spent,
        uses=plot.uses,
        parley=_parley(crawl, quest),
        backstage=_backstage(crawl, script, flags, left) if knows_all else None,
    )


def _plates(crawl: Crawl, index: QuestIndex, script: Script, flags: set[str]) -> Iterator[PlateView]:
    plot = crawl.plot
    plates: dict[str, PlateView] = {}  # the first that is shown of each group
    for plate in script.plates:
        if index.area_at[plate.square].id not in crawl.shown:
            continue
        if plate.tag in plates:
            yield replace(plates[plate.tag], square=plate.square)
            continue
        cues = script.cues_of_plates[plate.tag]
        to_come = [cue for cue in cues if not script.is_over(cue, plot.fired, flags)]
        done = [cue for cue in cues if cue.number in plot.fired]
        # What a plate is for shows in its make, and does not change with a secret flag.
        is_for_heroes = any(not cue.by for cue in cues)
        weights = (each for cue in to_come if cue.by for each in firing.figures_with(script, crawl, cue.by))
        waits_for = [each.id for each in weights if each.id in plot.lures]
        opened = {effect.open for cue in done for effect in cue.trigger.do if effect.open}
        plates[plate.tag] = PlateView(
            square=plate.square,
            group=plate.square,
            holds=len(script.plates_of(plate.tag)) * any(cue.cause == "hold" for cue in cues),
            springs_back=bool(done) and any(cue.cause == "release" for cue in to_come),
            is_dead=bool(done) and not to_come,
            waits_for=waits_for if waits_for or not is_for_heroes else None,
            moves=[
                door.doorway
                for door in index.tagged_doors
                if door.tag in opened and any(side in crawl.shown for side in index.sides(door))
            ],
        )
        yield plates[plate.tag]


def _sought(crawl: Crawl, index: QuestIndex, script: Script, tag: str | None) -> Square | None:
    quest = index.quest
    squares = [ally.square for ally in crawl.plot.allies if script.figure_at[ally.origin].tag == tag]
    squares += [each.square for each in script.plates if each.tag == tag]
    squares += [each.square for each in quest.fixtures if each.tag == tag]
    squares += [_middle(index, area) for area in quest.areas if area.tag == tag]
    return next((s for s in squares if s not in index.area_at or index.area_at[s].id in crawl.shown), None)


def _errands(crawl: Crawl, index: QuestIndex, script: Script) -> Iterator[Errand]:
    for monster in crawl.monsters:
        if monster.seeking and monster.origin:
            yield Errand(monster.id, _sought(crawl, index, script, script.figure_at[monster.origin].seeks))
    for ally in crawl.plot.allies:
        helper = script.figure_at[ally.origin]
        if helper.seeks and ally.square not in seekers.places(crawl, index, helper):
            yield Errand(ally.id, _sought(crawl, index, script, helper.seeks))


def _middle(index: QuestIndex, area: Area) -> Square:
    free = [square for square in area.squares if square not in index.fixture_at] or area.squares
    return min(
        free, key=lambda square: apart(square, area.squares[0]) ** 2 + apart(square, area.squares[-1]) ** 2
    )


def _rally(crawl: Crawl, index: QuestIndex, script: Script, flags: set[str]) -> list[Square]:
    rooms = {cue.tag for cue in firing.armed(script.arrivals, crawl, flags) if cue.ends_in == "victory"}
    areas = (index.area_at[area] for area in crawl.shown) if rooms else ()
    return [_middle(index, area) for area in areas if area.tag in rooms]


def _guarded(crawl: Crawl, index: QuestIndex, script: Script) -> list[Square]:
    fates = crawl.plot.fates
    tags = {each.seeks or "" for each in script.seekers if fates.get(each.square) in ("here", "slain")}
    return [square for tag in sorted(tags) if (square := _sought(crawl, index, script, tag))]


def _parley(crawl: Crawl, quest: Quest) -> ParleyView | None:
    if (asked := crawl.plot.parley) is None:
        return None
    parley = parleys.parley_of(quest, asked)
    replies = [
        ReplyView(
            written(reply.label) if _is_known(crawl, reply) else NOTHING,
            reply.gold if _is_known(crawl, reply) else 0,
            inside_a_sentence(written(reply.needs)) if reply.needs and _is_known(crawl, reply) else None,
            parleys.why_not_choose(crawl, reply),
            [hero for hero, choice in asked.votes.items() if choice == number],
        )
        for number, reply in enumerate(parley.choices)
    ]
    icon = allies.kind_of(quest.box, parley.face).icon if parley.face else None
    return ParleyView(
        written(parley.who),
        icon,
        written(parley.text.strip()),
        replies,
        [hero.id for hero in parleys.awaited(crawl)],
    )


def _is_known(crawl: Crawl, reply: Reply) -> bool:
    """An answer stays hidden until the party has what it needs, or its words would give that away."""
    return reply.needs is None or reply.needs in crawl.plot.flags


def _backstage(crawl: Crawl, script: Script, flags: set[str], left: dict[int, int]) -> Backstage:
    plot = crawl.plot
    to_come = [square for square in script.figure_at if plot.fates.get(square, "due") == "due"]
    names = [written(flag) for flag in sorted(flags)]
    return Backstage(names, plot.fired, left, plot.parley.trigger if plot.parley else None, to_come)


def parley_prompts(crawl: Crawl, quest: Quest, seat: Seat) -> list[Prompt]:
    """Only those who have yet to answer hold up play. The others may change their minds."""
    asked, hero = crawl.plot.parley, crawl.hero_of(seat)
    is_gm = seat == crawl.gm and crawl.gm_is_person
    if asked is None or not (is_gm or hero in parleys.voters(crawl)):
        return []
    parley = parleys.parley_of(quest, asked)
    choices = [
        Choice(written(reply.label), actions.Answer(number), _terms(reply))
        for number, reply in enumerate(parley.choices)
        if is_gm or parleys.why_not_choose(crawl, reply) is None
    ]
    fallback = actions.Answer() if hero in parleys.awaited(crawl) else None
    return [
        Prompt(
            "parley", asked.trigger, say("Answer {who}", who=written(parley.who)), choices, fallback=fallback
        )
    ]


def _terms(reply: Reply) -> Message:
    price = say("Costs {gold} gold.", gold=reply.gold) if reply.gold else NOTHING
    return joined([price, say("Needs {find}.", find=written(reply.needs)) if reply.needs else NOTHING])


def use_choices(crawl: Crawl, ground: Ground, hero: Hero) -> Iterator[Choice]:
    for square in around(hero.square):
        fixture = ground.fixture_at.get(square)
        if fixture and fixture.use and firing.why_not_use(crawl, ground, hero, square) is None:
            hint = say("To the {direction}", direction=direction_name(hero.square, square))
            yield Choice(fixture.use, actions.Use(square), hint)
