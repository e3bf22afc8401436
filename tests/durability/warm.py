"""Loads the catalogues, dictionaries and weights that each server of a long run would load for itself."""

import gc

import tests.durability.busy_tables
import tests.support.preloaded  # noqa: F401
from skullery import judge_answer
from skullery.games.story.listening.loading import reader_for
from skullery.i18n.languages import installed

for language in ("en", "es", "de"):
    installed().best_for(language)
    judge_answer("amber", ["heron"], language=language)
    reader_for(language, None)
gc.freeze()
