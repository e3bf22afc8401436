"""What a new quest begins as: as little as can be played."""

from skullery.games.dungeon.quest.draft import Draft, DraftGoal, Room, Thing
from skullery.games.dungeon.quest.model import Treasure


def starter(title: str) -> Draft:
    return Draft(
        title=title,
        goal=DraftGoal("slay", "Clear out the monsters."),
        reward=30,
        roamers=("rat", "goblin"),
        cells=(
            "############",
            "#####......#",
            "#...#......#",
            "#.@........#",
            "#...#......#",
            "#####......#",
            "############",
        ),
        rooms=(
            Room((3, 4), "The way in", "The steps end at a door. Somebody behind it is humming."),
            Room((8, 3), "The guardroom", "A goblin looks up from his knitting."),
        ),
        things=(
            Thing((11, 2), furniture="chest", treasure=Treasure(gold=20)),
            Thing((5, 4), door="plain"),
            Thing((9, 4), monster="goblin"),
        ),
    )
