"""Who may do what, and the start of a story."""

from skullery.engine import NOTHING, Action, Player, Refused, Seat, Setup, refuse_if, refuse_unless, say
from skullery.engine.words import capital
from skullery.games.story import actions
from skullery.games.story.context import Anyone, Context
from skullery.games.story.rules import gm_moves, gm_tools
from skullery.games.story.rules.fighting import (
    combat,
    distances,
    fights,
    first_aid,
    harm,
    signatures,
    specials,
    talking,
    turns,
)
from skullery.games.story.rules.heroes import characters
from skullery.games.story.rules.items import loot, magic
from skullery.games.story.rules.plot import acts, deciding, puzzle
from skullery.games.story.rules.plot.ideas import hearing, plans
from skullery.games.story.state import Creature, Hero, Options, Tale
from skullery.games.story.view import lobby


def new_tale(setup: Setup[Options]) -> Tale:
    gm = next(player.seat for player in setup.players if player.role == "gm")
    tale = Tale(setup.options, gm, {}, [], dict(setup.records), languages=setup.languages)
    reseat(tale, setup.players)
    return tale


def begin(context: Context, setup: Setup[Options]) -> None:
    """Whoever has not picked gets their own saved character, or else a ready-made one."""
    tale, picks = context.tale, lobby.picks_of(setup, context.box)
    for seat in sorted((seat for seat in tale.names if seat != tale.gm), key=lambda seat: seat not in picks):
        kind, _, name = picks.get(seat, "").partition(":")
        free = characters.free_ready_mades(context)
        if kind == "saved":
            characters.take_saved(context, seat, name)
        elif kind != "new":
            name = name if name in free else context.chance.pick("ready-made", free)
            characters.take_ready_made(context, seat, name)
    if not tale.gm_is_person and len(tale.party()) == len(tale.names) - 1:
        acts.begin(context, 0)
        fights.settle(context)


def reseat(tale: Tale, players: list[Player]) -> None:
    tale.names = {player.seat: player.name for player in players}
    tale.people = [player.seat for player in players if player.is_person]
    if tale.gm_is_person:
        tale.own_ideas.plans = {}
    for hero in tale.heroes:
        if not hero.kept and hero.seat in tale.people:
            hero.kept, hero.folio.player = True, "" if hero.seat == tale.gm else tale.names[hero.seat]


def act(context: Context, seat: Seat, action: Action) -> None:
    tale = context.tale
    if tale.stage == "over":
        raise Refused(say("The story is over."))
    setting = plans.setting_of(tale)
    if isinstance(action, actions.Joining):
        _join(context, seat, action)
    elif isinstance(action, actions.Lead | actions.GmTool):
        refuse_unless(seat == tale.gm, say("Only the game master can do that."))
        if isinstance(action, actions.Lead):
            gm_moves.act(context, action)
        else:
            gm_tools.use(context, action)
    elif isinstance(action, actions.FolioAction):
        _folio(context, seat, _own(context, seat, context.hero(action.who)), action)
    elif isinstance(action, actions.LootAction | actions.Deed | actions.StoryMove):
        figure = context.figure(action.who)
        if tale.stage != "play" and not isinstance(action, actions.LootAction):
            raise Refused(say("That has to wait until the story is under way."))
        if isinstance(figure, Hero):
            _hero_acts(context, seat, _own(context, seat, figure), action)
        else:
            refuse_unless(seat == tale.gm, say("Only the game master plays the monsters and allies."))
            _creature_acts(context, figure, action)
    fights.settle(context)
    plans.tidy(context, setting)
    for figure in tale.figures():
        harm.follow_max_hp(context, figure)


def _own(context: Context, seat: Seat, hero: Hero) -> Hero:
    refuse_unless(seat in (hero.seat, context.tale.gm), say("{name} is not your character.", name=hero.name))
    return hero


def _join(context: Context, seat: Seat, action: actions.Joining) -> None:
    match action:
        case actions.Create(draft):
            characters.create(context, seat, draft)
        case actions.TakeReadyMade(name):
            characters.take_ready_made(context, seat, name)
        case actions.TakeSaved(record):
            characters.take_saved(context, seat, record)


def _folio(context: Context, seat: Seat, hero: Hero, action: actions.FolioAction) -> None:
    tale = context.tale
    match action:
        case actions.KeepHp() | actions.RerollHp():
            refuse_unless(hero.status == "rolling", say("That roll is final."))
            if isinstance(action, actions.RerollHp):
                characters.roll_hp(context, hero)
            characters.join(context, hero)
        case actions.Raise(_, ability):
            characters.raise_ability(context, hero, ability)
        case actions.Learn(_, spell):
            characters.learn(context, hero, spell)
        case actions.SetNotes(_, text):
            hero.folio.notes = text
            context.announce(say("The notes are saved."), beat=0, only_to=seat)
        case actions.SetDrawing(_, drawing):
            hero.folio.drawing = drawing
            context.say("{name} has a new look.", name=hero.name, beat=0)
        case actions.SitOut(_, out):
            characters.sit_out(context, hero, out)
        case actions.PutBack():
            characters.put_back(context, hero)
        case actions.Ready():
            refuse_unless(
                tale.stage == "break" and hero.id not in tale.ready, say("Nobody is waiting for that.")
            )
            tale.ready.append(hero.id)
            context.say("{name} is ready.", name=hero.name, beat=0)


def _hero_acts(
    context: Context, seat: Seat, hero: Hero, action: actions.LootAction | actions.Deed | actions.StoryMove
) -> None:
    tale = context.tale
    context.standing_in = seat == tale.gm and tale.gm_is_person
    if isinstance(action, actions.LootAction):
        loot.act(context, hero, action, by_gm=seat == tale.gm)
        return
    match action:
        case actions.Move() | actions.Face() | actions.Charge() if (
            tale.rules.figures_locked and seat != tale.gm
        ):
            raise Refused(say("The game master moves the figures. Say where you would like to go."))
        case actions.Move(_, to):
            _move(context, hero, to)
        case actions.Face(_, facing):
            distances.turn(context, hero, facing)
        case actions.Charge(_, target):
            combat.charge(context, hero, context.figure(target))
        case actions.UseSignature(_, target):
            signatures.use(context, hero, context.figure(target))
        case actions.Unleash() | actions.Revive():
            raise Refused(say("Only a monster or an ally can do that."))
        case actions.Attack(_, target):
            combat.attack(context, hero, context.figure(target))
        case actions.Sway(_, target, way):
            talking.argue(context, hero, context.figure(target), way)
        case actions.Cast(_, spell, target):
            magic.cast(context, hero, spell, target)
        case actions.UsePotion(_, slot, target):
            magic.use_potion(context, hero, slot, target)
        case actions.CommandPet(_, target):
            magic.command_pet(context, hero, target)
        case actions.Pass():
            _pass(context, hero)
        case actions.Search():
            deciding.search(context, hero)
        case actions.Idea():
            hearing.have_idea(context, hero, action)
        case actions.Rethink():
            hearing.rethink(context, hero)
        case actions.Vote(_, label, plan):
            plans.vote(context, hero, label, plan)
        case actions.Roll():
            refuse_unless(tale.check and tale.check.who == hero.id, say("Nobody has asked for that roll."))
            deciding.settle_check(context)
        case actions.Answer(_, text, language):
            hearing.refuse_unkind(context, text, language)
            puzzle.answer(context, hero, text, language)
        case actions.PutPiece() | actions.TakePiece() | actions.ClearPieces() | actions.TryPieces():
            puzzle.act(context, hero, action)
        case actions.AskHint():
            refuse_unless(seat == tale.gm or not tale.gm_is_person, say("Ask the game master for a hint."))
            puzzle.hint(context)


def _creature_acts(context: Context, creature: Creature, action: Action) -> None:
    match action:
        case actions.Move(_, to):
            _move(context, creature, to)
        case actions.Attack(_, target):
            combat.attack(context, creature, context.figure(target))
        case actions.Face(_, facing):
            distances.turn(context, creature, facing)
        case actions.Charge(_, target):
            combat.charge(context, creature, context.figure(target))
        case actions.Unleash():
            specials.unleash(context, creature)
        case actions.Revive(_, target):
            first_aid.revive(context, creature, context.figure(target))
        case actions.PickUp(_, dropped):
            loot.pick_up(context, creature, dropped)
        case actions.Pass():
            _pass(context, creature)
        case _:
            raise Refused(say("Only a character can do that."))


def _move(context: Context, figure: Anyone, to: actions.Spot) -> None:
    tale = context.tale
    turns.require_turn(tale, figure)
    refuse_unless(distances.tile_at(context, to), say("That is off the map."))
    refuse_unless(distances.is_clear(context, figure.at, to), say("There is a wall in the way."))
    if tale.fight:
        feet = distances.speed(context, figure)
        if not distances.is_within(figure.at, to, feet):
            feet = distances.shown(feet)
            refuse_if(say("{name} can move {feet, number} feet in a turn.", name=figure.name, feet=feet))
        if distances.here(context).holds(figure.at) and not distances.here(context).holds(to):
            raise Refused(say("The fight is on this tile."))
        turns.spend(tale, figure)
    distances.move(
        context, figure, to, capital(say("{name} moves.", name=figure.name)) if tale.fight else NOTHING
    )


def _pass(context: Context, figure: Anyone) -> None:
    refuse_if(turns.why_not_act(context.tale, figure) if context.tale.fight else say("There is no fight."))
    turns.spend(context.tale, figure)
    context.say("{name} waits.", name=figure.name, beat=0.3)
