"""Reads the texts from which new quests are made."""

from functools import cache
from pathlib import Path

from skullery.games.dungeon import making
from skullery.games.dungeon.making.lore import Lore, open_lore
from skullery.library import yaml_document
from skullery.library.files import decode


@cache
def the_lore() -> Lore:
    files = (Path(making.__file__).parent / "texts").glob("*.yaml")
    return open_lore({path.stem: yaml_document.parse(decode(path.read_bytes())).data for path in files})
