"""What the home page says of the game. It imports none of the rules."""

from skullery.engine import GameInfo, Message, Strength, joined, say
from skullery.engine.game import BotKind
from skullery.engine.words import percent

# The chance of knowing the answer, at levels 1 to 5.
ACCURACY: dict[Strength, tuple[float, ...]] = {
    "easy": (0.70, 0.45, 0.25, 0.15, 0.05),
    "normal": (0.85, 0.70, 0.50, 0.35, 0.20),
    "hard": (0.95, 0.90, 0.75, 0.60, 0.45),
}


def _kind(strength: Strength, name: Message, manner: Message) -> BotKind:
    chances = joined(map(percent, ACCURACY[strength]), ", ")
    return BotKind(strength, name, joined([manner, say("By level: {chances}", chances=chances)]))


BOT_KINDS = (
    _kind("easy", say("Apprentice"), say("Knows the easy ones.")),
    _kind("normal", say("Adventurer"), say("Gets about half right.")),
    _kind("hard", say("Sage"), say("Stumbles only on the hardest.")),
)


INFO = GameInfo(
    name="trivia",
    title=say("Skull Duel"),
    blurb=say("A quiz with a grudge. Everyone answers every card, then throws skulls at their friends."),
    icon="crowned-skull",
    who=say("2 to 10 players, or 20 in pairs"),
    content_kind="deck",
    default_content="core",
    most_players=20,
    bots=BOT_KINDS,
    solo_bots=2,
    first_content="core-general",
    first_options={"style": "party", "categories": True},
    has_tournaments=True,
    mixes_content=True,
)
