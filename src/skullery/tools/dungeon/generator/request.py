"""What can be asked of the generator, and the whole job from seed to file."""

import dataclasses
import re
from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from skullery.engine import Message, Refused, Setup, joined, refuse_unless, say
from skullery.engine.words import percent
from skullery.games.dungeon.content.pieces import MOST_HEROES, TOP_LEVEL, Box, open_box
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.state import Options
from skullery.library.checking import data_of
from skullery.tools.common.process_pool import ProcessPool, Progress, ignore_progress
from skullery.tools.common.simulator import bot_setup
from skullery.tools.dungeon import formats
from skullery.tools.dungeon.building.calibration import TableRules, calibration_for
from skullery.tools.dungeon.building.from_map import design_from_map
from skullery.tools.dungeon.building.from_seed import (
    FEWEST_ROOMS,
    MOST_ROOMS,
    USUAL_ROOMS,
    Design,
    design,
    story_of,
)
from skullery.tools.dungeon.building.themes import load_themes
from skullery.tools.dungeon.drafts.model import Draft
from skullery.tools.dungeon.drafts.to_file import quest_as_yaml
from skullery.tools.dungeon.drafts.to_quest import quest_of
from skullery.tools.dungeon.generator.tuning import tune

Difficulty: TypeAlias = Literal["easy", "normal", "hard"]


class TargetWinRate(NamedTuple):
    """The share of games that bots should win."""

    least: float
    most: float


BANDS: dict[Difficulty, TargetWinRate] = {
    "easy": TargetWinRate(0.85, 0.97),
    "normal": TargetWinRate(0.65, 0.85),
    "hard": TargetWinRate(0.40, 0.65),
}

# For the party that is asked for. A larger party's games take longer, so it gets fewer.
_GAMES = {"basic": (70, 70, 52, 42, 36), "advanced": (32, 26, 20, 17, 14)}
_FEWEST_GAMES = 24  # that a large dungeon is cut down to
_OTHERS_SHARE = 0.06  # of its own games, for each other size of party
_FEWEST_FOR_OTHERS = 2


@dataclass(frozen=True)
class QuestRequest:
    seed: str
    rooms: int = USUAL_ROOMS
    players: int = 4
    difficulty: Difficulty = "normal"
    level: int = 1
    next: str | None = None  # makes it a side quest, which gives no level and leads back to a campaign
    rules: TableRules = "basic"

    def __post_init__(self) -> None:
        refuse_unless(self.seed.isprintable(), say("A seed is a word or a number."))
        if not FEWEST_ROOMS <= self.rooms <= MOST_ROOMS:
            raise Refused(say("A dungeon has {least} to {most} rooms.", least=FEWEST_ROOMS, most=MOST_ROOMS))
        if not 1 <= self.players <= MOST_HEROES:
            raise Refused(say("A party has 1 to {most} heroes.", most=MOST_HEROES))
        refuse_unless(1 <= self.level <= TOP_LEVEL, say("A quest’s level is 1 to {most}.", most=TOP_LEVEL))


class GeneratedQuest(NamedTuple):
    title: str
    text: str  # the quest file
    verdict: Message  # how hard it came out


def first_line(order: QuestRequest) -> str:  # not a message
    party = "1 hero" if order.players == 1 else f"{order.players} heroes"
    seed = ascii(order.seed[:60])
    rules = ", advanced rules" if order.rules == "advanced" else ""
    return f"# Generated from the seed {seed}: {order.rooms} rooms, {order.difficulty} for {party}{rules}.\n"


def without_notes(file: bytes) -> bytes:
    """Less the generator's own two comments, which are untrue once the quest is changed."""
    return re.sub(rb"\A# Generated from the seed .*\n# Going by .*\n", b"", file)


def with_new_title(order: QuestRequest, seeds: list[str], titles: list[str]) -> QuestRequest:
    """The request, with the seed whose plot is least used among the quests of those titles."""
    told = Counter(titles)

    def staleness(seed: str) -> tuple[int, int]:
        _, plot, title = story_of(seed, order.rooms, order.level, load_themes())
        return sum(told[each] for each in plot.titles), told[title]

    return dataclasses.replace(order, seed=min(seeds, key=staleness))


def games_for(order: QuestRequest) -> int:
    usual = _GAMES[order.rules][order.players - 1]
    return max(min(usual, _FEWEST_GAMES), usual * USUAL_ROOMS // max(order.rooms, USUAL_ROOMS))


def _games_for_another(order: QuestRequest, size: int) -> int:
    games = round(_OTHERS_SHARE * games_for(dataclasses.replace(order, players=size)))
    return games if games >= _FEWEST_FOR_OTHERS else 0


def generate(
    order: QuestRequest,
    pool: ProcessPool,
    progress: Progress = ignore_progress,
    party: Setup[Options] | None = None,
) -> GeneratedQuest:
    """It is tuned for the `party`, whose seats must all be bots, or else for fresh heroes."""
    progress(0, say("Digging the dungeon…"))
    box = open_box(data_of(Dungeon))
    dungeon = design(order.seed, order.rooms, order.players, order.level, order.rules, load_themes(), box)
    draft, verdict = _tuned(dungeon, box, order, pool, progress, party)
    draft = replace(draft, next=order.next, promotes=order.next is None)
    return GeneratedQuest(draft.title, f"{first_line(order)}# {verdict}\n" + quest_as_yaml(draft), verdict)


def tune_map(
    text: str, title: str, order: QuestRequest, pool: ProcessPool, progress: Progress = ignore_progress
) -> GeneratedQuest:
    """The quest of another tool's map, which has its own size and level whatever the order says."""
    progress(0, say("Stocking the rooms…"))
    imported = formats.read(text) if formats.recognises(text) else None
    if imported is None:
        raise Refused(say("Only a map from Watabou or donjon can be tuned."))
    box = open_box(data_of(Dungeon))
    dungeon = design_from_map(imported, title, order.players, order.rules, load_themes(), box)
    order = dataclasses.replace(order, rooms=max(FEWEST_ROOMS, min(len(imported.rooms), MOST_ROOMS)))
    draft, verdict = _tuned(dungeon, box, order, pool, progress, None)
    return GeneratedQuest(title, quest_as_yaml(replace(draft, title=title)), verdict)


def _tuned(
    dungeon: Design,
    box: Box,
    order: QuestRequest,
    pool: ProcessPool,
    progress: Progress,
    party: Setup[Options] | None,
) -> tuple[Draft, Message]:
    band = BANDS[order.difficulty]
    stock = dungeon.monster_budget.stock(dungeon.usual_threats)
    untuned = quest_of(dungeon.draft(stock), box)  # which proves it
    fresh = partial(bot_setup, Dungeon(untuned), options=Options(rules=order.rules))
    # Fresh heroes would say nothing of a table's own, so the other sizes of those are only estimated.
    parties = {order.players: party} if party else {size: fresh(size) for size in range(1, MOST_HEROES + 1)}
    games = {size: _games_for_another(order, size) for size in parties}
    tuned = tune(
        dungeon,
        box,
        calibration_for(order.rules),
        parties,
        seed=f"{order.seed}/{dungeon.heading.title}",
        target=(band.least + band.most) / 2,
        games=games | {order.players: games_for(order)},
        pool=pool,
        progress=progress,
    )
    verdict = say(
        "Going by {games} games, {heroes, plural, one {a lone bot wins} other {# bots win}} "
        "about {share} of the time, give or take {points} points.",
        games=tuned.games,
        heroes=order.players,
        share=percent(tuned.estimate.rate),
        points=round(2 * 100 * tuned.estimate.doubt),
    )
    if not band.least <= tuned.estimate.rate <= band.most:
        missed = say(
            "That is as near to {wanted, select, easy {easy} hard {hard} other {normal}} "
            "as this dungeon gets, so you may want another.",
            wanted=order.difficulty,
        )
        verdict = joined([verdict, missed])
    return dungeon.draft(tuned.stock), verdict
