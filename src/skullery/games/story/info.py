"""What the home page says of the game. It imports none of the rules."""

from skullery.engine import GameInfo, say
from skullery.engine.game import BotKind

INFO = GameInfo(
    name="story",
    title=say("Story Adventure"),
    blurb=say("A role-playing game for families. Talk, sneak, fight or try any silly idea at all."),
    icon="spell-book",
    who=say("1 to 5 players, aged 6 and up"),
    content_kind="adventure",
    default_content="1-the-runaway-pudding",
    most_players=5,
    bots=(BotKind("normal", say("Companion"), say("Helps in a fight, and leaves the choices to you.")),),
    solo_bots=1,
    has_gm=True,
    record_kind="character",
)
