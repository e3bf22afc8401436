"""S47. Each tribe's signature move. They are not in the box, since an old save carries an old box."""

from math import dist
from typing import NamedTuple

from skullery.engine import Message, capital, refuse_if, say
from skullery.games.story.content.pieces import Approach, Bonus
from skullery.games.story.context import Anyone, Context, Situation
from skullery.games.story.events import Enchanted
from skullery.games.story.rules.fighting import combat, distances, harm, phases, turns
from skullery.games.story.rules.items import magic
from skullery.games.story.state import Charm, Creature, Hero

SPENT = "signature move"  # as a spell is
RANGE = 18
_POUNCE = 2  # more bubbles
_TURNS = 2
MOST_STOMPED = 3
_SHELTER, _WEAK_SPOTS, _JITTERS = Bonus(arm=2), Bonus(att=4), Bonus(att=-4)


class Signature(NamedTuple):
    name: Message
    icon: str
    approach: Approach  # for foiling a special


_MOVES = {
    "critter": Signature(name=say("Pounce"), icon="pounce", approach="move"),
    "shellfolk": Signature(name=say("Pinch and Shelter"), icon="turtle-shell", approach="befriend"),
    "half-giant": Signature(name=say("Big Stomp"), icon="quake-stomp", approach="force"),
    "human": Signature(name=say("Packed Lunch"), icon="sandwich", approach="give"),
    "smallfolk": Signature(name=say("Shoelaces"), icon="foot-trip", approach="trick"),
    "mech": Signature(name=say("Scan and Zap"), icon="radar-sweep", approach="look"),
    "spook": Signature(name=say("Boo"), icon="floating-ghost", approach="scare"),
}


def _tribe(hero: Hero) -> str:
    return hero.folio.tribe if hero.folio.tribe in _MOVES else "human"


def of(hero: Hero) -> Signature:
    return _MOVES[_tribe(hero)]


def bubbles(hero: Hero) -> int:
    """On each monster that it reaches."""
    return 2 + hero.folio.level // 2 + _POUNCE * (_tribe(hero) == "critter")


def is_for_all(hero: Hero) -> bool:
    return _tribe(hero) == "half-giant"


def effect(hero: Hero) -> Message:
    n = bubbles(hero)
    match _tribe(hero):
        case "critter":
            return say("Leap on any monster, however far, and fill {n} bubbles", n=n)
        case "shellfolk":
            return say("Fill {n} bubbles, and shield everyone: {bonus}", n=n, bonus=_SHELTER.words())
        case "half-giant":
            return say("Fill {n} bubbles on each of the {most} nearest monsters", n=n, most=MOST_STOMPED)
        case "smallfolk":
            return say("Fill {n} bubbles, and the monster loses a turn", n=n)
        case "mech":
            return say("Fill {n} bubbles, and help everyone to hit: {bonus}", n=n, bonus=_WEAK_SPOTS.words())
        case "spook":
            return say(
                "Fill {n} bubbles, and the monsters nearby shake: {bonus}", n=n, bonus=_JITTERS.words()
            )
    return say("Fill {n} bubbles, and heal everyone by {n}", n=n)


def _lines(hero: Hero, foe: Message) -> tuple[Message, ...]:
    """The ways to tell the move. Each fight uses the next."""
    name = hero.name
    match _tribe(hero):
        case "critter":
            return (
                say("{name} crouches, wiggles, wiggles a bit more, and lands on {foe}.", name=name, foe=foe),
                say(
                    "{name} sails through the air, and sits on {foe}. It is quite comfy.", name=name, foe=foe
                ),
                say("Nobody sees {name} jump. It is {foe} who finds out first.", name=name, foe=foe),
            )
        case "shellfolk":
            return (
                say(
                    "“Behind me, everyone!” cries {name}, and pinches {foe} somewhere rude.",
                    name=name,
                    foe=foe,
                ),
                say("{name} nips {foe}, and then does a very good impression of a wall.", name=name, foe=foe),
                say("Snip! goes {name}. “Room under this shell for all. Wipe your feet.”", name=name),
            )
        case "half-giant":
            return (
                say("{name} puts one foot down, firmly. Far away, a picture falls off a wall.", name=name),
                say(
                    "{name} stamps. Everything goes up in the air, and comes down in a different order.",
                    name=name,
                ),
                say("BOOM. “Sorry,” says {name}. “That was my quiet foot.”", name=name),
            )
        case "smallfolk":
            return (
                say(
                    "{name} ties {foe} up by the shoelaces, having brought some specially.",
                    name=name,
                    foe=foe,
                ),
                say("“What’s that down there?” It is {name}, finishing a double knot. Crash.", name=name),
                say("{name} runs round {foe} three times with a bootlace, and pulls.", name=name, foe=foe),
            )
        case "mech":
            return (
                say("{name} scans {foe}. “BEEP. WEAK SPOT FOUND. IT IS ALL OF IT.”", name=name, foe=foe),
                say("{name} zaps {foe}, and prints everyone a helpful diagram.", name=name, foe=foe),
                say("{name} whirrs, sparks and goes ping. “AIM HERE. ALSO, YOUR TOAST IS READY.”", name=name),
            )
        case "spook":
            return (
                say("{name} drifts up behind {foe}, and says, very politely, “Boo.”", name=name, foe=foe),
                say("{name} pulls the face. The one that turned the milk. Knees knock all round.", name=name),
                say("“BOO!” says {name}, so well that even {name} jumps.", name=name),
            )
    return (
        say("{name} hands round sandwiches. The rock cake is for {foe}, at speed.", name=name, foe=foe),
        say(
            "{name} has a cousin who packs lunches. Buns for all, and a sprout for {foe}.", name=name, foe=foe
        ),
        say("{name} opens the lunch box. It is egg. The smell gets to {foe} first.", name=name, foe=foe),
    )


def is_spent(situation: Situation, hero: Hero) -> bool:
    return magic.is_spent(situation, hero, SPENT)


def why_not_use(situation: Situation, hero: Hero, foe: Anyone) -> Message | None:
    if not combat.is_foe(foe):
        return capital(say("{target} is on the same side.", target=foe.name))
    if is_spent(situation, hero):
        return say("That works only once in a fight.")
    feet = round(dist(hero.at, foe.at)) + 1 if _tribe(hero) == "critter" else RANGE
    return distances.why_out_of_reach(situation, hero, foe.at, feet)


def use(context: Context, hero: Hero, foe: Anyone) -> None:
    """It needs no roll, and armour is no help."""
    tale, move = context.tale, of(hero)
    turns.require_turn(tale, hero)
    refuse_if(why_not_use(context, hero, foe))
    assert tale.fight is not None
    assert isinstance(foe, Creature)
    turns.spend(tale, hero)
    magic.use_up(context, hero, SPENT)
    tale.actor, hero.facing = hero.id, distances.bearing(hero.at, foe.at)
    text = say("{name}’s signature move: {move}!", name=hero.name, move=move.name)
    context.events.append(Enchanted(hero.id, move.icon, text=text, beat=1.2))
    lines = _lines(hero, foe.name)
    context.tell(lines[(tale.fight.number + hero.id) % len(lines)])
    nearby = [each for each in tale.foes() if not distances.why_out_of_reach(context, hero, each.at, RANGE)]
    if _tribe(hero) == "critter":
        distances.close_in(context, hero, foe.at, dist(hero.at, foe.at))
    nearby.sort(key=lambda each: dist(each.at, hero.at))
    for each in nearby[:MOST_STOMPED] if is_for_all(hero) else [foe]:
        phases.foil(context, each, hero, (move.approach,))
        text = say("{damage} damage to {target}.", damage=bubbles(hero), target=each.name)
        harm.hurt(context, each, bubbles(hero), text, by="signature")
    if tale.foes():
        _after_effect(context, hero, foe, [each for each in nearby if not each.down])


def _after_effect(context: Context, hero: Hero, foe: Creature, nearby: list[Creature]) -> None:
    def charm(figures: list[Hero] | list[Creature], bonus: Bonus) -> None:
        for figure in figures:
            magic.put_on(figure, Charm(of(hero).name, bonus, _TURNS))

    party = context.tale.awake()
    match _tribe(hero):
        case "shellfolk" | "mech" as tribe:
            bonus = _SHELTER if tribe == "shellfolk" else _WEAK_SPOTS
            charm(party, bonus)
            context.say("Everyone has {bonus}, this round and next.", bonus=bonus.words())
        case "spook" if nearby:
            charm(nearby, _JITTERS)
            context.say("The monsters have {bonus}, this round and next.", bonus=_JITTERS.words())
        case "smallfolk" if not foe.down:
            foe.stunned = max(foe.stunned, 1)
            context.announce(capital(say("{name} will lose a turn.", name=foe.name)))
        case "human":
            for friend in party:
                harm.heal(context, friend, bubbles(hero))
