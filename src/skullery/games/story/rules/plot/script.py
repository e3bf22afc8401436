"""S33, S34. Runs the adventure's scenes and steps."""

from skullery.engine import NOTHING, joined, say, written
from skullery.games.story.content.conditions import Term, terms
from skullery.games.story.content.model import Option, Step, Steps, names
from skullery.games.story.content.shown import as_sentence, filled_in
from skullery.games.story.context import Context, Situation
from skullery.games.story.events import Entered, Shown, Turned
from skullery.games.story.rules.fighting import arrivals, combat, distances, harm
from skullery.games.story.rules.heroes import folio
from skullery.games.story.rules.items import slots, spoils
from skullery.games.story.state import Fight, Hero

_MOST_SCENES_IN_ONE_GO = 1000  # `check` refuses an endless chain, but a game master can set up any flags


def fits_term(situation: Situation, hero: Hero, term: Term) -> bool:
    match term.word:
        case "tribe":
            return hero.folio.tribe == term.value
        case "has":
            return slots.whereabouts(hero.folio, term.value) is not None
        case "spell":
            return term.value in hero.folio.spells
    return term.word == "flying" and folio.is_flying(situation.box, hero)


def party_gold(situation: Situation) -> int:
    return sum(folio.purse(hero.folio) for hero in situation.tale.party())


def _is_true(situation: Situation, term: Term) -> bool:
    tale = situation.tale
    match term.word:
        case "flag":
            return term.value in tale.flags
        case "ally":
            return any(ally.card == term.value for ally in tale.allies())
        case "party":
            return len(tale.party()) >= int(term.value)
        case "gold":
            return party_gold(situation) >= int(term.value)
    return any(fits_term(situation, hero, term) for hero in tale.awake())


def holds(situation: Situation, condition: str) -> bool:
    return all(_is_true(situation, term) == term.wanted for term in terms(condition))


def open_choices(situation: Situation) -> list[Option]:
    tale = situation.tale
    if tale.stage != "play" or tale.fight or tale.puzzle == "open":
        return []
    return [
        option
        for option in situation.scene.choices
        if (tale.scene, option.label) not in tale.taken
        if holds(situation, option.when) and (not option.pay or option.pay <= party_gold(situation))
    ]


def run(context: Context, steps: Steps, *, aloud: bool = True) -> None:
    context.new_moment()
    if onward := _run_list(context, steps, aloud=aloud):
        go(context, onward)


def _tell(context: Context, step: Step, *, aloud: bool) -> None:
    if aloud:
        context.narrate(step.say, step.by)
        context.narrate(step.secret, secret=True)
    elif context.tale.gm_is_person:  # who may still want the words, as a note
        words = (filled_in(each, context.actor.name) for each in (step.say, step.secret))
        context.tell(joined(words, "\n\n"), secret=True)


def _run_list(context: Context, steps: Steps, *, aloud: bool = True) -> str | None:
    """The scene to go to next, if any."""
    for step in steps:
        if holds(context, step.when):
            _tell(context, step, aloud=aloud)
            _run_step(context, step)
            if step.go:
                return step.go
            if step.end:
                end_act(context)
                break
    return None


def go(context: Context, scene: str) -> None:
    onward: str | None = scene
    for _ in range(_MOST_SCENES_IN_ONE_GO):
        if onward is None:
            return
        onward = _enter(context, onward)


def stop_fight(context: Context, fight: Fight) -> None:
    """However it ends, it pays for the monsters that were beaten or talked round."""
    tale = context.tale
    for foe in tale.foes():
        harm.leave(context, foe, "gone", NOTHING)
    tale.fight = tale.mishap = None
    context.events.append(Turned("peace", text=say("The fight is over."), beat=1.0))
    for figure in tale.figures():
        figure.stunned, figure.charms = 0, [each for each in figure.charms if each.name != combat.MISHAP]
        if isinstance(figure, Hero):
            figure.spent = [each for each in figure.spent if not each.endswith(f"/fight {fight.number}")]
        elif figure.down:
            harm.wake(context, figure)
    spoils.gather_up(context)
    spoils.share_out(context, fight.gold)


def _clear_the_stage(context: Context) -> None:
    tale = context.tale
    if tale.fight:
        stop_fight(context, tale.fight)
    tale.check = None
    tale.vendor_open, tale.ideas = False, {}
    if tale.puzzle == "open":
        tale.puzzle = "secret"
    for figure in tale.figures():
        figure.stunned = 0
    context.new_moment()


def _enter(context: Context, name: str) -> str | None:
    tale, scene = context.tale, context.adventure_index.scenes[name]
    _clear_the_stage(context)
    tale.scene, tale.act = name, context.adventure_index.act_of[name]
    if has_moved := scene.tile != tale.tile:
        came_from, tale.tile = tale.tile, scene.tile
        lay(context, scene.tile)
        distances.file_in(context, came_from)
    for dropped in tale.ground:
        if not dropped.map:  # it was put down before the first tile was laid
            dropped.map, dropped.at = distances.here(context).map, context.actor.at
    context.turn_page(Entered(written(scene.title), text=as_sentence(scene.title), beat=1.0))
    if has_moved:
        spoils.bring_along(context)
    if name in tale.visited:
        context.narrate(scene.secret, secret=True)
        return _run_list(context, scene.again)
    tale.visited.append(name)
    context.narrate(scene.aloud)
    context.narrate(scene.secret, secret=True)
    return _run_list(context, scene.enter)


def lay(context: Context, tile: str) -> None:
    if tile not in context.tale.laid:
        context.tale.laid.append(tile)
        context.events.append(Shown("tile"))


def end_act(context: Context) -> None:
    tale = context.tale
    _clear_the_stage(context)
    for ally in tale.allies():
        if context.card(ally).label is None:  # a monster that an idea won over
            harm.leave(context, ally, "gone", say("{ally} waves goodbye.", ally=ally.name))
    tale.stage = "reward"
    text = say("That is the end of act {act}.", act=tale.act + 1)
    context.events.append(Turned("reward", text=text, beat=1.5))


def _run_step(context: Context, step: Step) -> None:
    tale, actor = context.tale, context.actor
    for flag in names(step.set):
        if flag not in tale.flags:
            tale.flags.append(flag)
            if find := context.adventure.finds.get(flag):
                text = say("The party now has: {find}.", find=written(find.name))
                context.events.append(Shown("find", text=text, beat=1.2))
    tale.flags = [flag for flag in tale.flags if flag not in names(step.clear)]
    slots.change_gold(context, tale.party(), step.gold)
    for token in names(step.take):
        _take(context, actor, token)
    for hero in tale.party() if step.everyone else [actor]:
        for token in names(step.give):
            slots.grant(context, hero, token)
        if step.heal and not hero.down and hero.folio.wounds:
            harm.heal(context, hero, _amount(context, hero, step.heal))
        if step.hurt and not hero.down:
            harm.hurt(context, hero, _amount(context, hero, step.hurt))
    arrivals.bring(context, names(step.ally), scripted=True)
    for ally in tale.allies():
        if ally.card in names(step.leave):
            harm.leave(context, ally, "gone", say("{ally} leaves the party.", ally=ally.name))
    arrivals.bring(context, names(step.monsters), scripted=True)
    if step.vendor:
        show_vendor(context)
    if step.puzzle:
        show_puzzle(context)


def _amount(context: Context, hero: Hero, dice: str) -> int:
    """The computer rolls, since the table has yet to hear the passage that calls for these dice."""
    return int(dice) if dice.isdigit() else context.throw(hero, dice, NOTHING, by_hand=False)


def _take(context: Context, actor: Hero, token: str) -> None:
    for hero in sorted(context.tale.party(), key=lambda each: each is not actor):
        if place := slots.whereabouts(hero.folio, token):
            slots.part_with(context, hero, *place)
            context.say(
                "{name} gives up: {token}.", name=hero.name, token=written(context.box.loot[token].name)
            )
            return


def show_vendor(context: Context) -> None:
    if (vendor := context.adventure.vendor) and not context.tale.vendor_open:
        context.tale.vendor_open = True
        text = say("{vendor} opens the book of things for sale.", vendor=written(vendor.name))
        context.events.append(Shown("vendor", text=text, beat=1.0))


def show_puzzle(context: Context) -> None:
    if (puzzle := context.adventure.puzzle) and context.tale.puzzle == "secret":
        context.tale.puzzle, context.tale.check = "open", None
        text = say("A puzzle: {title}", title=as_sentence(puzzle.title))
        context.events.append(Shown("puzzle", text=text, beat=1.0))
