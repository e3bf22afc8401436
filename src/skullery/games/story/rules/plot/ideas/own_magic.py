"""S50. An idea that is to drink one's own potion, or to cast one's own spell, is that action."""

from collections.abc import Iterator

from skullery.engine import Refused
from skullery.games.story.context import Context, Situation
from skullery.games.story.idea_reader.shapes import Meaning, Written
from skullery.games.story.rules.items import magic
from skullery.games.story.rules.plot.ideas import subjects
from skullery.games.story.rules.plot.ideas.wording import Wording
from skullery.games.story.state import Hero


def phrases(situation: Situation, hero: Hero, wording: Wording) -> Iterator[Written]:
    """For the reader to compare ideas with. Nobody is shown them."""
    if situation.tale.gm_is_person:
        return
    for name in dict.fromkeys(each.name for each in magic.potions_of(situation, hero).values()):
        yield Written(f"drink/{name}", wording.phrases("drink", name), needs_item=True)
    for spell in hero.folio.spells:
        name = situation.box.spells[spell].name
        yield Written(f"cast/{spell}", wording.phrases("cast", name), ("magic",))


def carry_out(context: Context, hero: Hero, meaning: Meaning) -> bool:
    """Whether it was such an idea. One that the rules forbid just now is an idea like any other."""
    try:
        return _use(context, hero, meaning)
    except Refused:
        return False


def _use(context: Context, hero: Hero, meaning: Meaning) -> bool:
    kind, _, name = (meaning.written or "").partition("/")
    potions = {each.name: slot for slot, each in magic.potions_of(context, hero).items()}
    named = next((each for each in subjects.subjects(context, hero) if each.key == meaning.about), None)
    if kind == "drink" and name in potions and named is None:
        magic.use_potion(context, hero, potions[name], None)
        return True
    if kind != "cast" or name not in hero.folio.spells or (named and named.figure is None):
        return False
    aim, foes = context.box.spells[name].magic.target, subjects.foes_of(context, hero)
    usual = foes[0] if foes and aim != "friend" else hero
    target = named.figure if named else usual.id
    magic.cast(context, hero, name, None if aim in ("self", "party", "foes") else target)
    return True
