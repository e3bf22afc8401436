"""Short games of each kind, so that many reach their end."""

import json
import re
import shutil
import tempfile
from functools import cache
from pathlib import Path

from skullery.library import yaml_document
from tests.support import deck, media
from tests.support.translating import with_translations

CONTENT = Path(__file__).parents[1] / "fixtures" / "content"
SHORT = {"trivia": deck.NAME, "dungeon": "the-broom-cupboard", "story": "the-lost-bell"}

_SOAKS_OWN = Path(__file__).parent / "content"
_PLACES = {name: {"name": f"The {name} shelf", "icon": "bookshelf"} for name in ("top", "middle", "low")}
_PUZZLES = {
    "order": {},
    "pick": {"right": ["honey"]},
    "match": {"places": _PLACES},
    "switches": {"right": []},
}
EVERY_KIND_OF_CARD, WITH_TRIGGERS = "all-sorts", "the-sluice"
WITH_A_BOSS = [f"the-cross-cook-{kind}" for kind in _PUZZLES]


def stocked(data_folder):
    deck.put_in_library(data_folder)
    shutil.copytree(CONTENT, data_folder / "library", dirs_exist_ok=True)
    return data_folder


def in_mock_spanish(text):
    return re.sub(r"(?<![@{\w])[A-Za-z]{4,}", r"\g<0>o", text)


def stocked_for_the_soak(data_folder):
    """Also with what the newer ways to play need, each with a translation."""
    media.write(_for_the_soak(), stocked(data_folder) / "library")
    return data_folder


@cache
def _for_the_soak():
    quest, story = (
        yaml_document.parse((_SOAKS_OWN / f"{name}.yaml").read_text("utf-8")).data
        for name in (WITH_TRIGGERS, "the-cross-cook")
    )
    choices = {"question": "Which one flies?", "answers": ["Heron"], "choices": ["Heron", "Otter", "Lynx"]}
    cards = [
        card | {"level": level, "question": f"{card['question']} ({level})", "category": f"Sort {number % 3}"}
        for level in range(1, 6)
        for number, card in enumerate([*media.CARDS, choices, deck.CARDS[level]])
    ]
    documents = {
        EVERY_KIND_OF_CARD: {"kind": "deck", "title": "All sorts", "questions": cards},
        WITH_TRIGGERS: quest,
    }
    for name, (kind, fields) in zip(WITH_A_BOSS, _PUZZLES.items(), strict=True):
        documents[name] = story | {"puzzle": story["puzzle"] | fields | {"kind": kind}}
    files = {name: data for name, data in media.folder().items() if not name.endswith("yaml")}
    with tempfile.TemporaryDirectory() as folder:
        media.write(files, library := Path(folder, "library"))
        for name, document in documents.items():
            translated = with_translations(document, {"es": in_mock_spanish}, beside=library)
            files[f"{name}.yaml"] = json.dumps(translated).encode()
    return files
