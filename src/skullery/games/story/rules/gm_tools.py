"""What a person who is game master can do at any time. They may overrule anything."""

from skullery.engine import Message, Refused, refuse_if, refuse_unless, say, verbatim, written
from skullery.games.story import actions
from skullery.games.story.actions import GmTool
from skullery.games.story.content.mistakes import unknown
from skullery.games.story.content.pieces import Bonus
from skullery.games.story.context import Anyone, Context
from skullery.games.story.rules.fighting import arrivals, distances, harm, turns
from skullery.games.story.rules.heroes import characters
from skullery.games.story.rules.items import loot, magic, slots
from skullery.games.story.rules.plot import script
from skullery.games.story.state import Charm, Creature, Fight, Hero, Initiative

_AT_ANY_STAGE = (actions.Speak, actions.Adjust, actions.Grant, actions.Confiscate, actions.SetRules)


def use(context: Context, action: GmTool) -> None:
    tale, adventure = context.tale, context.adventure
    if tale.stage != "play" and not isinstance(action, _AT_ANY_STAGE):
        raise Refused(say("That has to wait until the story is under way."))
    match action:
        case actions.Speak(text, by, language):
            refuse_unless(text.strip(), say("Type something to say."))
            context.tell(verbatim(text.strip()), _speaker(context, by.strip(), language))
        case actions.Adjust():
            _adjust(context, action)
        case actions.Grant(who, token):
            refuse_if(None if token in context.box.loot else unknown("token", token, context.box.loot))
            slots.grant(context, context.hero(who), token)
        case actions.Confiscate(who, slot):
            hero = context.hero(who)
            lost = slots.name_of(context.box, loot.held_in(hero, slot))
            context.say("{name} loses: {token}.", name=hero.name, token=lost)
            slots.part_with(context, hero, slot)
        case actions.Summon(card):
            refuse_if(None if card in adventure.monsters else unknown("monster", card, adventure.monsters))
            if any(each.card == card and context.card(each).label for each in tale.allies()):
                raise Refused(say("That ally is here already."))
            refuse_unless(len(tale.creatures) < arrivals.MOST_CREATURES, say("The map is full."))
            arrivals.bring(context, (card,), scripted=False)
        case actions.Dismiss(who):
            if not isinstance(creature := context.figure(who), Creature):
                raise Refused(say("A character sits out instead."))
            if creature.is_ally:
                harm.leave(context, creature, "gone", say("{name} leaves the party.", name=creature.name))
            else:
                farewell = say("{name} has had enough of fighting.", name=creature.name)
                harm.leave(context, creature, "talked", farewell)
        case actions.LayTile(tile):
            refuse_if(None if tile in adventure.tiles else unknown("tile", tile, adventure.tiles))
            refuse_unless(tile not in tale.laid, say("That tile is already laid."))
            if context.adventure_index.placed[tile].map != distances.here(context).map:
                raise Refused(say("That tile is on another map."))
            script.lay(context, tile)
            context.say("The map grows: {tile}.", tile=written(adventure.tiles[tile].name))
        case actions.GoTo(scene):
            scenes = context.adventure_index.scenes
            refuse_if(None if scene in scenes else unknown("scene", scene, scenes))
            tale.told = []
            script.go(context, scene)
        case actions.Show(what):
            _show(context, what)
        case actions.EndAct():
            script.end_act(context)
        case actions.CallInitiative(ties, anew):
            _fight(context).initiative = initiative = Initiative(ties, anew)
            turns.roll_initiative(context, initiative)
        case actions.SetRules(rules):
            tale.rules = rules
            context.say("The game master changes the house rules.", beat=0)
        case _:
            _handle(context, context.figure(action.who), action)


def _speaker(context: Context, name: str, language: str) -> Message | None:
    """One whom the story knows goes by their own name on every device."""
    tale, vendor, text_of = context.tale, context.adventure.vendor, context.language(language).text
    known = [*(each.by for each in tale.told), *(each.name for each in tale.creatures)]
    known += [written(vendor.name)] if vendor else []
    return next((each for each in known if each and text_of(each) == name), verbatim(name) or None)


def _fight(context: Context) -> Fight:
    if context.tale.fight is None:
        raise Refused(say("That is for a fight."))
    return context.tale.fight


def _handle(context: Context, figure: Anyone, action: GmTool) -> None:
    match action:
        case actions.Place(_, to):
            refuse_unless(distances.tile_at(context, to), say("That is off the map."))
            distances.move(context, figure, to)
        case actions.SetPace(_, pace):
            figure.pace = pace
            feet = distances.shown(distances.speed(context, figure))
            context.say("{name} now moves {feet, number} feet a turn.", name=figure.name, feet=feet, beat=0)
        case actions.SetFlight(_, rounds):
            figure.charms = [charm for charm in figure.charms if not charm.bonus.flies]
            if rounds:
                magic.enchant(context, figure, Charm(say("Flight"), Bonus(flies=True), rounds))
            else:
                context.say("{name} comes down to earth.", name=figure.name)
        case actions.Waive():
            acted = _fight(context).acted
            refuse_unless(figure.id in acted, say("{name} has not used a turn.", name=figure.name))
            acted.remove(figure.id)
            context.say("That one was free: {name} may act again.", name=figure.name)
        case actions.LendAHand():
            _fight(context)
            refuse_unless(isinstance(figure, Hero), say("Only a character needs a hand."))
            turns.require_turn(context.tale, figure)
            context.tale.helped = figure.id
            context.say("The game master lends {name} a hand.", name=figure.name, beat=0)
        case actions.LoseTurn():
            _fight(context)
            figure.stunned += 1
            context.say("{name} will lose a turn.", name=figure.name)


def _show(context: Context, what: str) -> None:
    tale, adventure = context.tale, context.adventure
    if what == "vendor":
        refuse_unless(adventure.vendor and not tale.vendor_open, say("There is no closed book to open."))
        script.show_vendor(context)
    else:
        refuse_unless(adventure.puzzle and tale.puzzle == "secret", say("There is no puzzle left to show."))
        # Solving it leads on from the scene that it was written for.
        home = context.adventure_index.script.puzzle_scene or tale.scene
        if home != tale.scene:
            tale.told = []
            script.go(context, home)
        if tale.stage == "play":
            script.show_puzzle(context)


def _adjust(context: Context, action: actions.Adjust) -> None:
    figures: list[Anyone] = [*context.tale.party()] if action.who is None else [context.figure(action.who)]
    heroes = [figure for figure in figures if isinstance(figure, Hero)]
    if not (figures and (action.hp or (heroes and (action.gold or action.xp)))):
        raise Refused(say("That would change nothing."))
    refuse_if(say("Nobody is hurt between acts.") if action.hp < 0 and context.tale.stage != "play" else None)
    slots.change_gold(context, heroes, action.gold)
    for hero in heroes if action.xp else ():
        if action.xp > 0:
            context.say("{name} earns {xp} XP.", name=hero.name, xp=action.xp, beat=0.5)
        else:
            context.say("{name} loses up to {xp} XP.", name=hero.name, xp=-action.xp, beat=0.5)
        characters.gain_xp(context, hero, action.xp)
    for figure in figures:
        if action.hp < 0 and not figure.down:
            harm.hurt(context, figure, -action.hp)
        elif action.hp > 0 and figure.down:
            harm.wake(context, figure, action.hp)
        elif action.hp > 0:
            harm.heal(context, figure, action.hp)
