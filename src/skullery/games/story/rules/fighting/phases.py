"""S44, S45. A boss's phases, and the special move that it announces a round ahead."""

from msgspec import Struct

from skullery.engine import NOTHING, Message, capital, say, written
from skullery.games.story.content.model import Card, Special, abilities, approaches, names
from skullery.games.story.content.pieces import Ability, Approach
from skullery.games.story.content.shown import filled_in
from skullery.games.story.context import Context, Situation
from skullery.games.story.events import Menaced
from skullery.games.story.state import Creature, Fight, Hero, Threat


class BigMove(Struct, frozen=True):
    """A special, written or stock, with its words filled in."""

    name: Message
    icon: str
    warning: Message
    blow: Message
    foiled: Message
    foiled_by: tuple[Approach, ...]
    damage: str | None
    everyone: bool = False
    dodge: tuple[Ability, ...] = ()
    stun: bool = False
    monsters: tuple[str, ...] = ()


_STOCK_TITLES = (say("Showing off"), say("Really cross"))


def count(card: Card) -> int:
    return len(card.phases) or len(_STOCK_TITLES) * (card.label == "boss")


def title(card: Card, phase: int) -> Message:
    return written(card.phases[phase - 1].title) if card.phases else _STOCK_TITLES[phase - 1]


def icon(card: Card, phase: int) -> str:
    return next((each.icon for each in reversed(card.phases[:phase]) if each.icon), card.icon)


def _written(special: Special, boss: Creature, name: Message | str) -> BigMove:
    stopped = capital(say("{boss} is put right off, and nothing comes of it.", boss=boss.name))
    return BigMove(
        written(special.name),
        special.icon,
        filled_in(special.warning, name),
        filled_in(special.say, name),
        filled_in(special.foiled, name) or stopped,
        approaches(special.foiled_by),
        special.damage,
        special.everyone,
        abilities(special.dodge),
        special.stun,
        names(special.monsters),
    )


def _stock(card: Card, boss: Creature, phase: int, name: Message | str) -> BigMove:
    """For a boss whose card has no phases."""
    it = capital(boss.name)
    if phase == 1:
        return BigMove(
            name=say("The Mighty Wallop"),
            icon="punch-blast",
            warning=say(
                "{boss} takes a long, long run-up at {name}. Quick: trick it, scare it or trip it!",
                boss=it,
                name=name,
            ),
            blow=say("Thud, thud, thud, thud, WALLOP."),
            foiled=say("{boss} thunders straight past, and has a short talk with the scenery.", boss=it),
            foiled_by=("trick", "scare", "make"),
            damage=card.damage,
        )
    return BigMove(
        name=say("The Terrible Tantrum"),
        icon="tornado",
        warning=say(
            "{boss} is going purple, from the bottom up. Quick: a kind word, a gift or a joke!", boss=it
        ),
        blow=say("It is the biggest tantrum that anyone has ever seen. Things fly everywhere."),
        foiled=say("{boss} hiccups, and forgets what the tantrum was about.", boss=it),
        foiled_by=("befriend", "give", "amuse"),
        damage=card.damage,
        everyone=True,
        dodge=("DEX",),
    )


def big_move(situation: Situation, boss: Creature, phase: int, name: Message | str = "") -> BigMove | None:
    """`name` is the character whom its words are about."""
    card = situation.card(boss)
    if not card.phases:
        return _stock(card, boss, phase, name)
    special = card.phases[phase - 1].special
    return _written(special, boss, name) if special else None


def threat_of(situation: Situation, boss: Creature) -> Threat | None:
    fight = situation.tale.fight
    return fight.threats.get(boss.id) if fight else None


def in_its_path(situation: Situation, threat: Threat) -> list[Hero]:
    return [hero for hero in situation.tale.awake() if threat.target in (None, hero.id)]


def advance(context: Context) -> None:
    """Each phase is an equal share of the bubbles. Healing does not bring an earlier one back."""
    for boss in context.tale.foes():
        card, most = context.card(boss), context.max_hp(boss)
        if not (phases := count(card)):
            continue
        reached = 1 + max(0, most - boss.hp) * phases // most
        if reached <= boss.phase:
            continue
        boss.phase = reached
        heading = say("{boss}: {phase}!", boss=boss.name, phase=title(card, reached)).capitalised()
        is_news = reached > 1
        context.events.append(
            Menaced(boss.id, "phase", text=heading if is_news else NOTHING, beat=1.2 * is_news)
        )
        if card.phases:
            context.narrate(card.phases[reached - 1].say)


def warn(context: Context, fight: Fight) -> None:
    """As a round ends. A boss rests for a round before it tries the same special again."""
    awake = context.tale.awake()
    for boss in context.tale.foes():
        if not (boss.phase and awake) or boss.id in fight.threats:
            continue
        if fight.warned.get(boss.id) == (boss.phase, fight.round - 1):
            continue
        # The sturdiest can best take it, and nobody is picked on.
        target = max(awake, key=context.hp)
        if move := big_move(context, boss, boss.phase, target.name):
            aim = None if move.everyone else target.id
            fight.threats[boss.id] = Threat(boss.phase, aim, [hero.id for hero in awake])
            fight.warned[boss.id] = boss.phase, fight.round
            text = say("Look out! Next round: {special}!", special=move.name)
            context.events.append(Menaced(boss.id, "warning", text=text, beat=1.5))
            context.tell(move.warning)


def foil(context: Context, boss: Creature, hero: Hero, means: tuple[Approach, ...]) -> None:
    fight, threat = context.tale.fight, threat_of(context, boss)
    move = threat and big_move(context, boss, threat.phase, hero.name)
    if fight and move and set(means) & set(move.foiled_by):
        del fight.threats[boss.id]
        text = say("{name} foils {special}!", name=hero.name, special=move.name)
        context.events.append(Menaced(boss.id, "foiled", text=text, beat=1.5))
        context.tell(move.foiled)
