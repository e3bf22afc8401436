"""What a new quest begins as: as little as can be played."""

from skullery.engine import say
from skullery.games.dungeon.content.model import Treasure
from skullery.i18n.language import ENGLISH, Language
from skullery.tools.dungeon.drafts.model import Draft, DraftGoal, Room, Thing


def starter(title: str, language: Language = ENGLISH) -> Draft:
    text = language.text
    return Draft(
        title=title,
        language=language.tag,
        victory=text(say("The quest is won!")),
        defeat=text(say("The dungeon has won, this time.")),
        goal=DraftGoal("slay", text(say("Clear out the monsters."))),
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
            Room(
                (3, 4),
                text(say("The way in")),
                text(say("The steps end at a door. Somebody behind it is humming.")),
            ),
            Room((8, 3), text(say("The guardroom")), text(say("A goblin looks up from his knitting."))),
        ),
        things=(
            Thing((11, 2), furniture="chest", treasure=Treasure(gold=20)),
            Thing((5, 4), door="plain"),
            Thing((9, 4), monster="goblin"),
        ),
    )
