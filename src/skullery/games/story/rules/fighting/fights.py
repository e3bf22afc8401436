"""S7, S19. How a fight goes round and ends, and rescues."""

from skullery.engine import say
from skullery.games.story.content.conditions import FIGHT_FLAGS
from skullery.games.story.content.shown import filled_in
from skullery.games.story.context import Context, Situation
from skullery.games.story.events import Told, Turned
from skullery.games.story.rules.fighting import creatures, first_aid, harm, phases, turns
from skullery.games.story.rules.heroes import folio
from skullery.games.story.rules.items import magic, slots
from skullery.games.story.rules.plot import script
from skullery.games.story.state import Fight, FigureId, Fought, Tale

QUIET_ROUNDS = 5
_PASSAGES_KEPT = 3
_USUAL_RESCUE = say("Help arrives just in time, with smelling salts and a rather large bill.")


def settle(context: Context) -> None:
    """Moves play on until somebody has something to decide."""
    tale = context.tale
    while tale.stage == "play":
        if tale.check and _is_out(context, tale.check.who):
            tale.check = None
        if tale.mishap and (_is_out(context, tale.mishap.who) or not tale.foes()):
            tale.mishap = None
        if tale.fight is None:
            _see_to_the_fallen(context)
            return
        if not tale.foes():
            _end(context, tale.fight, "won" if tale.fight.felled and not tale.fight.boss_talked else "talked")
        elif tale.fight.boss_gone and not creatures.has_boss(context):
            creatures.give_up(context, tale.fight)
        elif not tale.awake() and not first_aid.is_at_hand(context):
            _rescue(context)
            _end(context, tale.fight, "rescued")
        else:
            phases.advance(context)
            if tale.mishap or not _moves_on(context, tale.fight):
                return


def _is_out(situation: Situation, who: FigureId) -> bool:
    return (figure := situation.find(who)) is None or figure.down


def _moves_on(context: Context, fight: Fight) -> bool:
    tale = context.tale
    due = turns.due(tale)
    if dazed := [figure for figure in due if figure.stunned]:
        for figure in dazed:
            figure.stunned -= 1
            fight.acted.append(figure.id)
            turns.note_turn(fight, figure)
            context.say("{name} loses a turn.", name=figure.name, beat=0.8)
        return True
    if due or turns.awaits_initiative(fight):
        return False
    magic.let_a_turn_pass(context)
    if fight.round - fight.last_hurt >= QUIET_ROUNDS and not tale.gm_is_person:
        text = say("Nobody is getting anywhere, and everybody knows it. The other side calls it a day.")
        context.tell(text)
        _end(context, fight, "talked")
        return True
    if not tale.gm_is_person and creatures.are_worn_out(context, fight):
        creatures.give_up(context, fight)
        return True
    _turn_the_page(tale)
    phases.warn(context, fight)
    fight.round, fight.acted = fight.round + 1, []
    context.say("Round {round}.", round=fight.round, beat=0.3)
    if fight.initiative and fight.initiative.anew:
        fight.initiative.order = []
        # Real dice would be asked for before anyone had seen how the last round ended.
        if not tale.options.real_dice:
            turns.roll_initiative(context, fight.initiative)
    return True


def _turn_the_page(tale: Tale) -> None:
    """A fight tells a lot, and a big screen's type shrinks to fit it all."""
    stale = [each for each in tale.told if not each.secret][:-_PASSAGES_KEPT]
    tale.told = [each for each in tale.told if not any(each is old for old in stale)]


def _end(context: Context, fight: Fight, how: str) -> None:
    tale = context.tale
    tale.fought.append(Fought(fight.round, fight.boss_gone or creatures.has_boss(context), fight.worn_out))
    script.stop_fight(context, fight)
    tale.flags = [flag for flag in tale.flags if flag not in FIGHT_FLAGS.values()] + [FIGHT_FLAGS[how]]
    # The last monster's parting words have yet to be read.
    tale.told = [event.passage for event in context.events if isinstance(event, Told)]
    _see_to_the_fallen(context)
    script.run(context, context.scene.defeated if fight.scripted else ())


def _see_to_the_fallen(context: Context) -> None:
    if _needs_rescue(context):
        first_aid.tend(context)
    if _needs_rescue(context):
        _rescue(context)


def _needs_rescue(situation: Situation) -> bool:
    awake = situation.tale.awake()
    return len(awake) < len(situation.tale.party()) and not any(
        magic.can_revive(situation, hero) or magic.can_fetch_a_waking_potion(situation, hero)
        for hero in awake
    )


def _rescue(context: Context) -> None:
    tale, texts = context.tale, context.adventure.rescues
    context.events.append(Turned("rescue"))
    context.tell(filled_in(texts[tale.rescues % len(texts)], context.actor.name) if texts else _USUAL_RESCUE)
    tale.rescues += 1
    context.say("Everyone loses half their gold.")
    for hero in tale.party():
        slots.take_gold(hero.folio, folio.purse(hero.folio) // 2)
        if hero.down:
            harm.wake(context, hero)
    context.new_moment()
