"""Life points lost and won, and figures that leave the board (D17, D22)."""

from skullery.engine import joined, say, written
from skullery.engine.events import reading_time
from skullery.games.dungeon.content.model import Trap
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import Left, LifeChanged, Sprung
from skullery.games.dungeon.state import Hero

SPILT = 0.1  # D27: of a hero's gold, in a fall


def heal(context: Context, hero: Hero, amount: int) -> None:
    if gained := min(amount, hero.sheet.life - hero.life):
        hero.life += gained
        text = say(
            "{hero} regains {gained, plural, one {# life point} other {# life points}}.",
            hero=hero.name,
            gained=gained,
        )
        context.events.append(LifeChanged(hero.id, gained, hero.life, text=text, beat=1.0))


def hurt(context: Context, hero: Hero, amount: int) -> None:
    """Damage against which there is no defence."""
    lost = min(amount, hero.life)
    hero.life -= lost
    text = say(
        "{hero} loses {lost, plural, one {# life point} other {# life points}}.", hero=hero.name, lost=lost
    )
    context.events.append(LifeChanged(hero.id, -lost, hero.life, text=text, beat=1.0))
    fall_if_spent(context, hero)


def fall_if_spent(context: Context, hero: Hero) -> None:
    if hero.life > 0:
        return
    if context.box.heroes[hero.kind].knack == "stubborn" and hero.uses:
        hero.uses, hero.life = hero.uses - 1, 1
        text = say("{hero} is too stubborn to fall, and stays at 1 life point.", hero=hero.name)
        context.events.append(LifeChanged(hero.id, 1, 1, text=text, beat=1.6))
    else:
        fall(context, hero)


def fall(context: Context, hero: Hero) -> None:
    hero.life, hero.status, hero.boosts = 0, "fallen", []
    text = say("{hero} falls, and will be back for the next quest.", hero=hero.name)
    if context.crawl.is_advanced:
        spilt = int(hero.gold * SPILT)
        hero.statuses, hero.falls, hero.turns_down, hero.gold = {}, hero.falls + 1, 0, hero.gold - spilt
        context.crawl.plans.pop(hero.id, None)
        text = say(
            "{hero} is knocked down{gold, plural, =0 {} other {, and # gold rolls away}}!",
            hero=hero.name,
            gold=spilt,
        )
    context.events.append(Left(hero.id, "fallen", text=text, beat=2.0))
    for charge in context.crawl.charges:
        if charge.carrier == hero.id:
            charge.carrier, charge.square = None, hero.square
            context.say("{name} is left where {hero} fell.", name=charge.name, hero=hero.name)


def remove_trap(context: Context, trap: Trap) -> None:
    context.crawl.traps = [known for known in context.crawl.traps if known.square != trap.square]
    context.crawl.gone_traps.append(trap.square)


def spring(context: Context, hero: Hero, trap: Trap) -> None:
    kind = context.box.traps[trap.kind]
    remove_trap(context, trap)
    text = joined([say("{trap}!", trap=written(kind.name)), written(kind.text)])
    context.events.append(Sprung(trap.square, trap.kind, text=text, beat=reading_time(text)))
    hurt(context, hero, trap.damage)
    if kind.boost and hero.status == "standing":
        hero.boosts.append(kind.boost)
        context.say("{hero} has {boost}.", hero=hero.name, boost=kind.boost.described())
