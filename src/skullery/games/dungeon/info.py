"""What the home page says of the game. It imports none of the rules."""

from skullery.engine import GameInfo, say
from skullery.engine.game import BotKind

INFO = GameInfo(
    name="dungeon",
    title=say("Dungeon Crawl"),
    blurb=say("Kick in doors, dodge traps and fight monsters together, through two campaigns of quests."),
    icon="dungeon-gate",
    who=say("1 to 5 heroes"),
    content_kind="quest",
    default_content="1-the-bone-cellar",
    most_players=5,
    bots=(
        BotKind(
            "normal",
            say("Companion"),
            say("Explores, fights and searches, and knows only what you know."),
        ),
    ),
    solo_bots=2,
    has_gm=True,
    first_options={"rules": "advanced"},
    record_kind="campaign",
)
