"""What a damaged input must get: a result, or a refusal in a sentence."""

import logging

import pytest
from hypothesis import note
from hypothesis import strategies as st

from skullery.engine import Chance, Player, Setup
from skullery.engine.reading import read_options
from skullery.i18n.languages import language_for
from skullery.tables.saves.codec import encode
from skullery.tools.registry.formats import check_bytes
from skullery.tools.story.routes import check_adventure
from tests.guards.effort import within_bounds

RANDOMS = st.randoms(use_true_random=True)
STEPS_PLAYED = 40


@pytest.fixture(autouse=True)
def no_complaints(caplog):
    """A socket's or a bot's failure shows only in the log."""
    yield
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


def survives(response):
    assert response.status_code < 500, response.text
    assert response.is_success or list(response.json()) == ["error"]
    return response.is_success


@within_bounds()
def check_file(data):
    note(data)
    checked = check_bytes(data, "file")
    assert checked.game or checked.problems
    encode((checked.summary, checked.problems, checked.notes, checked.title))
    if checked.game and checked.format:
        assert check_bytes(checked.to_save(data), "file").game.content == checked.game.content
    if checked.kind == "adventure":
        encode(check_adventure(check_bytes, data))
    return checked.game


@within_bounds()
def let_bots_play(game, random):
    """What the checker lets through must play, and be shown in the language that it is translated into."""
    players = [Player(seat, f"Bot {seat}", bot="normal") for seat in (1, 2)]
    players += [Player(3, "Gem", "gm", "normal")] * game.info.has_gm
    setup = Setup(read_options(dict(game.info.first_options), game.types.options), players)
    if game.lobby(setup).obstacle:
        return
    chance, shown = Chance(str(random.random())), language_for("es", game).encode
    state, events = game.start(setup, chance)
    for _ in range(STEPS_PLAYED):
        if game.outcome(state):
            return
        asked = ((each.seat, prompt) for each in players for prompt in game.prompts(state, each.seat))
        seat, prompt = next((seat, prompt) for seat, prompt in asked if prompt.fallback)
        view = game.view(state, seat)
        shown((events, prompt.title, prompt.choices, view if random.random() < 0.1 else None))
        events = game.act(state, seat, game.bot(view, prompt, chance), chance)
