"""Whole stories, in which nobody does anything but have ideas."""

from itertools import cycle
from pathlib import Path

import pytest

from skullery.engine import Chance, Player, Setup
from skullery.games.registry import folder_of
from skullery.games.story import actions
from skullery.games.story.events import Imagined
from skullery.games.story.game import Story
from skullery.games.story.state import Options
from skullery.library import Library
from skullery.library.checking import check_file
from skullery.tools.common import simulator
from tests.support.client import Table, ok

pytestmark = pytest.mark.slow

FILES = [
    *sorted((folder_of(Story) / "content").glob("*.yaml")),
    Path(__file__).parents[2] / "fixtures/content/the-lost-bell.yaml",
]
DEEDS = (
    "dance",
    "look around",
    "build a trap",
    "roar",
    "cast a spell",
    "hide",
    "tell a lie",
    "jump",
    "punch",
)
TIMES = ("", " again", " now", " quickly", " slowly", " today", " a lot")


@pytest.mark.rule("S52")
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_two_children_who_only_type_ideas_finish_the_story(path):
    game, chance = check_file(path).game, Chance(path.stem)
    players = [Player(1, "Ann"), Player(2, "Bo"), Player(8, "Gem", "gm", "normal")]
    state, _ = game.start(Setup(Options(), players), chance)
    ideas = (f"I {deed}{time}" for deed, time in zip(cycle(DEEDS), cycle(TIMES)))
    for step in range(3000):
        if game.outcome(state):
            return
        asked = [
            (seat, each) for seat in (8, 1 + step % 2, 2 - step % 2) for each in game.prompts(state, seat)
        ]
        seat, prompt = next((seat, each) for seat, each in asked if each.fallback)
        action = prompt.fallback
        if prompt.kind in ("choose", "fight", "puzzle"):
            action = game.interpretation(state, actions.Idea(action.who, next(ideas))).action(None)
            if action.reading.verdict == "unsure":
                action = actions.Idea(action.who, action.text, meaning=action.reading.meanings[0])
        game.act(state, seat, action, chance)
    pytest.fail(f"They are still in {state.scene}.")


def test_bots_by_themselves_try_written_reactions_and_general_ideas():
    game, tried = Library(Path("/no-library")).open("story", None)[1], []
    for seed in range(4):
        chance, setup = Chance(f"{seed}"), simulator.bot_setup(game, 2, Options())
        state, _ = game.start(setup, chance)
        while not game.outcome(state):
            asked = (
                (each.seat, prompt) for each in setup.players for prompt in game.prompts(state, each.seat)
            )
            seat, prompt = next(each for each in asked if each[1].fallback)
            events = game.act(state, seat, game.bot(game.view(state, seat), prompt, chance), chance)
            if any(isinstance(event, Imagined) for event in events):
                tried.append((bool(state.own_ideas.spent), bool(state.own_ideas.lines)))
    assert (True, True) in tried


def test_with_real_dice_a_plan_is_rolled_by_the_child_who_had_it(server):
    table = Table(server, "Ann", "Bo", game="story", content=None, real_dice=True)
    ann, bo = table.start().players
    mine, theirs = (next(h["id"] for h in each.look()["view"]["heroes"] if h["yours"]) for each in (ann, bo))
    ann.act("idea", who=mine, text="Heave the dresser out of the way")
    bo.act("vote", who=theirs, label=None, plan=mine)
    assert [each.prompt["kind"] == "real_dice" for each in (ann, bo)] == [True, False]
    ok(ann.send({"type": "enter_dice", "sides": [1]}))
    assert table.view["scene_title"] == "The Gingerbread Guard"
