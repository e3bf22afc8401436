"""Loads the code, catalogues, dictionaries and weights that each server of a long run would load anew."""

import gc
import tempfile
from pathlib import Path

import uvloop  # noqa: F401

import tests.support.preloaded  # noqa: F401
from skullery import judge_answer
from skullery.games.story.idea_reader.loading import reader_for
from skullery.i18n.languages import installed
from skullery.library.files import decode
from tests.durability.busy_tables import TABLES
from tests.support.client import Table
from tests.support.simulated import SimulatedServer

for language in ("en", "es", "de"):
    installed().best_for(language)
    judge_answer("amber", ["heron"], language=language)
    reader_for(language, None)
decode("¿Qué?".encode())
with tempfile.TemporaryDirectory() as folder, SimulatedServer(Path(folder)) as server:
    for game, options in TABLES:
        # With other content than the run's, which each server must read from its own saves.
        table = Table(server, "Ann", "Bo", game=game, **options | {"content": None}).start()
        table.everything()
    server.restart()
    table.everything()
gc.collect()
gc.freeze()
