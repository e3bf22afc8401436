"""D50. A boss's life is cut into equal shares, and it has other moves for each."""

from skullery.engine import capital, say, written
from skullery.engine.events import reading_time
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import PhaseBegan
from skullery.games.dungeon.rules.intents import traits
from skullery.games.dungeon.state import Monster


def marks(box: Box, monster: Monster) -> list[int]:
    """The life at which each phase begins. Empty for any but a boss."""
    count = len(tactics.phases) if (tactics := box.tactics.get(monster.kind)) else 0
    return [monster.most_life * (count - number) // count for number in range(count)]


def notice(context: Context, monster: Monster) -> None:
    """For a monster that is awake. One that is healed does not go back a phase."""
    if (tactics := context.box.tactics.get(monster.kind)) is None:
        return
    if monster.phase == 0:
        traits.grant(context, monster, tactics.wakes_with)
    if not tactics.phases:
        monster.phase = 1
    elif (number := sum(monster.life <= mark for mark in marks(context.box, monster))) > monster.phase:
        phase, monster.phase, monster.next_move = tactics.phases[number - 1], number, 0
        text = capital(say("{monster} says: “{words}”", monster=monster.name, words=written(phase.says)))
        context.events.append(PhaseBegan(monster.id, number, text=text, beat=reading_time(text)))
        if phase.opens:
            traits.bring_company(context, monster, tactics.moves[phase.opens])
            traits.grant(context, monster, tactics.moves[phase.opens].gains)
