"""D35, D38, D41. What wears off when a round ends, and when a fight does."""

from skullery.engine import Message, say
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.powers import Status
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.rules import fighting
from skullery.games.dungeon.rules.powers import floor, statuses

POISON = 1  # life points a round
BREATHER_EVERY = 5  # rounds
WARD = 1  # the shield of that knack
_FIGHT_OVER = say("The fight is over, and every power is back.")


def end_round(context: Context) -> None:
    """After the monsters' turn. It can slay and fell, so the goal is checked after it."""
    crawl = context.crawl
    for figure in fighting.figures(crawl):
        if crawl.floor.get(figure.square) == "fire":
            fighting.wound(
                context, figure, floor.BURN, say("{name} is standing in the fire.", name=figure.name)
            )
        if figure.life and "poisoned" in figure.statuses:
            fighting.wound(context, figure, POISON, say("{name} feels very poorly.", name=figure.name))
    for figure in fighting.figures(crawl):
        if figure.statuses:
            left = {
                status: amount - (status in statuses.TIMED)
                for status, amount in figure.statuses.items()
                if status != "taunted"
            }
            statuses.replace_all(context, figure, {status: n for status, n in left.items() if n})
    for hero in crawl.heroes:
        hero.resting = {name: max(0, rounds - 1) for name, rounds in hero.resting.items() if rounds != 1}
    # Pursuers may never stop coming, and would keep one fight going to the end of the quest.
    awake = [monster for monster in crawl.monsters if monster.awake]
    if awake and crawl.round % BREATHER_EVERY == 0 and all(monster.called for monster in awake):
        _recover(context, say("The heroes catch their breath, and every power is back."))


def at_rest(box: Box, kind: str) -> dict[Status, int]:
    """A hero's statuses between fights."""
    return {"shield": WARD} if box.heroes[kind].knack == "ward" else {}


def end_fight(context: Context) -> None:
    """Does nothing while a monster is awake, so it is called after every action."""
    crawl = context.crawl
    if not crawl.is_advanced or crawl.is_any_awake():
        return
    _recover(context, _FIGHT_OVER)
    for hero in crawl.heroes:
        statuses.replace_all(context, hero, at_rest(context.box, hero.kind))


def _recover(context: Context, text: Message) -> None:
    crawl = context.crawl
    if crawl.floor:
        floor.change(context, {})
    if any(hero.resting for hero in crawl.heroes):
        context.notify(text, beat=0.4)
    for hero in crawl.heroes:
        hero.resting = {}
