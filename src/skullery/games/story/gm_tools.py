"""What a person who is game master can do at any time. They may overrule anything."""

from skullery.engine import Refused, refuse_if
from skullery.engine.words import unknown
from skullery.games.story import actions, arrivals, characters, floor, harm, loot, magic, script, slots, turns
from skullery.games.story.actions import GmTool
from skullery.games.story.pieces import Bonus
from skullery.games.story.state import Charm, Creature, Fight, Hero, Initiative
from skullery.games.story.telling import Anyone, Telling

_AT_ANY_STAGE = (actions.Speak, actions.Adjust, actions.Grant, actions.Confiscate, actions.SetRules)


def use(telling: Telling, action: GmTool) -> None:
    tale, adventure = telling.tale, telling.adventure
    if tale.stage != "play" and not isinstance(action, _AT_ANY_STAGE):
        raise Refused("That has to wait until the story is under way.")
    match action:
        case actions.Speak(text, by):
            refuse_if(None if text.strip() else "Type something to say.")
            telling.tell(text, by.strip() or None)
        case actions.Adjust():
            _adjust(telling, action)
        case actions.Grant(who, token):
            refuse_if(None if token in telling.box.loot else unknown("token", token, telling.box.loot))
            slots.grant(telling, telling.hero(who), token)
        case actions.Confiscate(who, slot):
            hero = telling.hero(who)
            telling.say(f"{hero.name} loses: {slots.name_of(telling.box, loot.held_in(hero, slot))}.")
            slots.part_with(telling, hero, slot)
        case actions.Summon(card):
            refuse_if(None if card in adventure.monsters else unknown("monster", card, adventure.monsters))
            refuse_if(
                "That ally is here already." if any(each.card == card for each in tale.allies()) else None
            )
            refuse_if("The map is full." if len(tale.creatures) >= arrivals.MOST_CREATURES else None)
            arrivals.bring(telling, (card,), scripted=False)
        case actions.Dismiss(who):
            if not isinstance(creature := telling.figure(who), Creature):
                raise Refused("A character sits out instead.")
            leaves = "leaves the party" if creature.is_ally else "has had enough of fighting"
            harm.leave(
                telling, creature, "gone" if creature.is_ally else "talked", f"{creature.name} {leaves}."
            )
        case actions.LayTile(tile):
            refuse_if(None if tile in adventure.tiles else unknown("tile", tile, adventure.tiles))
            refuse_if("That tile is already laid." if tile in tale.laid else None)
            refuse_if(
                None
                if telling.book.placed[tile].map == floor.here(telling).map
                else "That tile is on another map."
            )
            script.lay(telling, tile)
            telling.say(f"The map grows: {adventure.tiles[tile].name}.")
        case actions.GoTo(scene):
            refuse_if(None if scene in telling.book.scenes else unknown("scene", scene, telling.book.scenes))
            tale.told = []
            script.go(telling, scene)
        case actions.Show(what):
            _show(telling, what)
        case actions.EndAct():
            script.end_act(telling)
        case actions.CallInitiative(ties, anew):
            _fight(telling).initiative = initiative = Initiative(ties, anew)
            turns.roll_initiative(telling, initiative)
        case actions.SetRules(rules):
            tale.rules = rules
            telling.say("The game master changes the house rules.", beat=0)
        case _:
            _handle(telling, telling.figure(action.who), action)


def _fight(telling: Telling) -> Fight:
    if telling.tale.fight is None:
        raise Refused("That is for a fight.")
    return telling.tale.fight


def _handle(telling: Telling, figure: Anyone, action: GmTool) -> None:
    match action:
        case actions.Place(_, to):
            refuse_if(None if floor.tile_at(telling, to) else "That is off the map.")
            floor.move(telling, figure, to)
        case actions.SetPace(_, pace):
            figure.pace = pace
            telling.say(f"{figure.name} now moves {floor.speed(telling, figure):g} feet a turn.", beat=0)
        case actions.SetFlight(_, rounds):
            figure.charms = [charm for charm in figure.charms if not charm.bonus.flies]
            if rounds:
                magic.enchant(telling, figure, Charm("Flight", Bonus(flies=True), rounds))
            else:
                telling.say(f"{figure.name} comes down to earth.")
        case actions.Waive():
            refuse_if(None if figure.id in _fight(telling).acted else f"{figure.name} has not used a turn.")
            _fight(telling).acted.remove(figure.id)
            telling.say(f"That one was free: {figure.name} may act again.")
        case actions.LendAHand():
            _fight(telling)
            refuse_if(None if isinstance(figure, Hero) else "Only a character needs a hand.")
            turns.require_turn(telling.tale, figure)
            telling.tale.helped = figure.id
            telling.say(f"The game master lends {figure.name} a hand.", beat=0)
        case actions.LoseTurn():
            _fight(telling)
            figure.stunned += 1
            telling.say(f"{figure.name} will lose a turn.")


def _show(telling: Telling, what: str) -> None:
    tale, adventure = telling.tale, telling.adventure
    if what == "vendor":
        refuse_if(None if adventure.vendor and not tale.vendor_open else "There is no closed book to open.")
        script.show_vendor(telling)
    else:
        refuse_if(
            None if adventure.puzzle and tale.puzzle == "secret" else "There is no puzzle left to show."
        )
        # Solving it leads on from the scene that it was written for.
        home = next((scene.id for scene in adventure.scenes() if scene.solved), tale.scene)
        if home != tale.scene:
            tale.told = []
            script.go(telling, home)
        if tale.stage == "play":
            script.show_puzzle(telling)


def _adjust(telling: Telling, action: actions.Adjust) -> None:
    figures: list[Anyone] = [*telling.tale.party()] if action.who is None else [telling.figure(action.who)]
    heroes = [figure for figure in figures if isinstance(figure, Hero)]
    if not (figures and (action.hp or (heroes and (action.gold or action.xp)))):
        raise Refused("That would change nothing.")
    refuse_if("Nobody is hurt between acts." if action.hp < 0 and telling.tale.stage != "play" else None)
    slots.change_gold(telling, heroes, action.gold)
    for hero in heroes if action.xp else ():
        telling.say(
            f"{hero.name} {'earns' if action.xp > 0 else 'loses up to'} {abs(action.xp)} XP.", beat=0.5
        )
        characters.gain_xp(telling, hero, action.xp)
    for figure in figures:
        if action.hp < 0 and not figure.down:
            harm.hurt(telling, figure, -action.hp)
        elif action.hp > 0 and figure.down:
            harm.wake(telling, figure, action.hp)
        elif action.hp > 0:
            harm.heal(telling, figure, action.hp)
