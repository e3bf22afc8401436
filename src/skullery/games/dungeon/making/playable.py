"""Reads a draft as its file would be read, without writing the file."""

import msgspec

from skullery.engine import Refused
from skullery.engine.reading import Reader
from skullery.games.dungeon.pieces import Box
from skullery.games.dungeon.quest.draft import Draft, heading_of, rows_of
from skullery.games.dungeon.quest.model import Quest
from skullery.games.dungeon.quest.reading import read_quest


def quest_of(draft: Draft, box: Box) -> Quest:
    parts = msgspec.to_builtins({"rooms": draft.rooms, "things": draft.things})
    reader = Reader()
    quest = read_quest(heading_of(draft) | parts | {"map": "\n".join(rows_of(draft))}, box, reader)
    if quest is None or reader.mistakes:
        raise Refused(f"No quest can be made of it. {reader.mistakes[0].message}")
    return quest
