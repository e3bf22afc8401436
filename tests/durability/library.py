"""Short games of each kind, so that many reach their end."""

import shutil
from pathlib import Path

from tests.support import deck

CONTENT = Path(__file__).parents[1] / "fixtures" / "content"
SHORT = {"trivia": deck.NAME, "dungeon": "the-broom-cupboard", "story": "the-lost-bell"}


def stocked(data_folder):
    deck.put_in_library(data_folder)
    shutil.copytree(CONTENT, data_folder / "library", dirs_exist_ok=True)
    return data_folder
