"""A bot picks powers by lot, sells what it does not use, and buys a cure, then gear, then more potions."""

from skullery.engine import Action, Chance, Prompt
from skullery.games.dungeon import actions
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.rules import hero_stats, shop
from skullery.games.dungeon.state import Hero, Sheet
from skullery.games.dungeon.view.views import CrawlView

_WORTH_BUYING = 0.15  # in attack dice
_CURES_WANTED = 2


def _strength(sheet: Sheet, knack: str) -> float:
    """How strong the hero is, counted in dice of their main attack."""
    far = sheet.far_attack + (knack == "aim" and sheet.far_attack > 0)
    attack = max(sheet.attack, far) + 0.2 * min(sheet.attack, far)
    return (
        attack + 0.7 * sheet.defence + 0.25 * sheet.far_defence + 0.1 * sheet.move_bonus + sheet.search / 60
    )


def gain_from(box: Box, hero: Hero, item: str) -> float:
    if item in hero.gear or not hero_stats.can_use(hero.kind, box.items[item]):
        return 0
    knack = box.heroes[hero.kind].knack
    sheet = hero_stats.sheet_for(box, hero.kind, hero.level, [*hero.gear, item], 1)
    return _strength(sheet, knack) - _strength(hero.sheet, knack)


def decide(view: CrawlView, hero: Hero, prompt: Prompt, chance: Chance) -> Action:
    box, items = view.brief.box, view.brief.box.items
    for pair in view.shop.pairs if view.shop else ():
        if not any(name in hero.picks for name in pair):
            of_use = [name for name in pair if len(view.heroes) > 1 or box.powers[name].aim != "friend"]
            return actions.PickPower(chance.pick(f"power {hero.id}", of_use or pair))
    for name in hero.gear:
        is_spare = name not in hero.sheet.in_use or hero.gear.count(name) > 1
        if is_spare and items[name].slot != "potion" and shop.resale(items[name]):
            return actions.Sell(name)
    on_sale = [choice.action.item for choice in prompt.choices if isinstance(choice.action, actions.Buy)]
    cures = [name for name in on_sale if items[name].heal]
    cures_held = sum(items[name].heal > 0 for name in hero.gear)
    if cures and not cures_held:
        return actions.Buy(min(cures, key=lambda name: items[name].price))
    gains = {name: gain_from(box, hero, name) for name in on_sale if items[name].slot != "potion"}
    if upgrades := [name for name, gain in gains.items() if gain >= _WORTH_BUYING]:
        # Half way between the most for the gold and the most outright, since a slot holds only one.
        return actions.Buy(max(upgrades, key=lambda name: gains[name] ** 2 / max(1, items[name].price)))
    if cures and cures_held < _CURES_WANTED:
        return actions.Buy(max(cures, key=lambda name: items[name].heal))
    tonics = [name for name in on_sale if items[name].boost and name not in hero.gear]
    for name in tonics:
        if (boost := items[name].boost) and boost.stat in ("attack", "defence") and boost.amount > 0:
            return actions.Buy(name)
    return actions.Buy(max(cures, key=lambda name: items[name].heal)) if cures else actions.SetOut()
