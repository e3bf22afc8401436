"""D45, D52. Keeps every intent up to date, and lets a game master change one."""

from skullery.engine import Action, Event, Refused, capital, refuse_unless, say
from skullery.engine.message import Message, written
from skullery.games.dungeon.actions import EndTurn
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.tactics import PLAIN
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import TurnBegan
from skullery.games.dungeon.rules.intents import phases, repertoire
from skullery.games.dungeon.rules.intents.choosing import Chooser
from skullery.games.dungeon.rules.intents.forecast import Field
from skullery.games.dungeon.state import FigureId, Intent, Monster


def is_settled(action: Action, events: list[Event]) -> bool:
    """Whether a hero only handed the turn on to the next, which bears on no intent."""
    match action, events:
        case EndTurn(), [TurnBegan(hero)]:
            return hero is not None
    return False


def settle(context: Context, may_choose: bool = False) -> None:
    """After every action. In the monsters' own turn none gets a new word, unless it `may_choose`."""
    crawl, box = context.crawl, context.box
    if not (crawl.monsters and crawl.is_advanced) or crawl.plot.parley:
        return
    in_play = crawl.stage in ("heroes", "monsters") and bool(crawl.standing())
    for monster in crawl.monsters if in_play else ():  # a phase may add one, which is then seen too
        if monster.awake:
            phases.notice(context, monster)
    due = []
    for monster in crawl.monsters:
        is_to_act = crawl.stage == "heroes" or monster.id in crawl.waiting
        if in_play and is_to_act and monster.awake and not monster.seeking:
            due.append(monster)
        elif not (crawl.held and crawl.held.monster == monster.id):
            monster.intent = None
    if not due:
        return
    ground = context.ground
    if may_choose or crawl.stage == "heroes":
        chooser = None
        for monster in due:
            if not monster.intent or repertoire.urgent(box, monster) not in (None, monster.intent.word.move):
                chooser = chooser or Chooser(Field(crawl, ground, box))
                word = chooser.word(monster)
                monster.intent = Intent(word, word.move)
    field = Field(crawl, ground, box)
    due.sort(key=lambda each: repertoire.place_in_turn(box, each))
    for monster in due:
        if monster.intent:
            monster.intent = field.foresee(monster, monster.intent.word)
    if crawl.waiting:
        crawl.waiting = [each.id for each in due]


def name_of(box: Box, monster: Monster, move: str) -> Message:
    # Translators: the name of a monster’s plainest move.
    return say("Attack") if move == PLAIN else written(box.tactics[monster.kind].moves[move].name)


def choices_of(box: Box, monster: Monster) -> list[str]:
    """The moves that a game master may give it."""
    if urgent := repertoire.urgent(box, monster):
        return [urgent]
    return list(dict.fromkeys((*repertoire.order_of(box, monster), PLAIN)))


def change(context: Context, monster: Monster, move: str, prey: FigureId | None) -> None:
    box, name = context.box, monster.name
    held = context.crawl.held
    if monster.intent is None or (held and held.monster == monster.id):
        raise Refused(capital(say("{monster} has no intent to change just now.", monster=name)))
    refuse_unless(move in choices_of(box, monster), say("{monster} has no such move just now.", monster=name))
    hero = None if prey is None else context.standing_hero(prey)
    word = Chooser(Field(context.crawl, context.ground, box)).word_for(monster, move, hero)
    if word is None:
        raise Refused(capital(say("{monster} could do nothing with that move from there.", monster=name)))
    monster.intent = Intent(word, move)
    context.say(
        "{monster} changes its mind: {move}", monster=name, move=name_of(box, monster, move), beat=0.6
    )
