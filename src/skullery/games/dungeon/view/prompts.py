"""What each seat is offered. Only people are given odds in words, and ready-made walks."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from skullery.engine import NOTHING, Choice, Form, Message, Prompt, Seat, joined, say, written
from skullery.engine.words import capital, percent
from skullery.games.dungeon import actions
from skullery.games.dungeon.content.model import Quest
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.rules import (
    hero_turn,
    lining_up,
    monster_turn,
    moving,
    pace,
    searching,
    shop,
)
from skullery.games.dungeon.rules.board import Board, Ground
from skullery.games.dungeon.rules.intents import planning
from skullery.games.dungeon.rules.odds import chance_to_pass
from skullery.games.dungeon.rules.powers import picks
from skullery.games.dungeon.state import Crawl, HeldAttack, Hero, SearchKind, Turn
from skullery.games.dungeon.view import aims, deeds, errands, plot, walks

_END_TURN = Choice(say("End turn"), actions.EndTurn())
_DRAW = Choice(say("Draw a Gaming card"), actions.DrawCard(), say("Gold, gear or trouble"))
_NO_PLAN = Choice(say("Decide later"), actions.LineUp(None))
_WALK = Form("path", say("Tap a square to go to"), {"type": "walk"}, "path")
_GO = Form("path", say("Tap a square to go to"), {"type": "go"}, "path")
_TITLES = {
    "move": say("Move, fight or search"),
    "fought": say("Search, or end your turn"),
    "draw": say("You may draw a Gaming card"),
    "strike": say("Strike back!"),
}


def is_asked(crawl: Crawl, seat: Seat) -> bool:
    """A quick answer for bots, who are mostly asked nothing."""
    if crawl.plot.parleys:
        return seat == crawl.gm or crawl.hero_of(seat) is not None
    if seat == crawl.gm:
        return crawl.gm_is_person or crawl.stage == "monsters" or crawl.held is not None
    hero = crawl.hero_of(seat)
    return hero is not None and (
        hero.is_person or hero.status == "shopping" or crawl.turn_of(hero) is not None
    )


def prompts_for(crawl: Crawl, quest: Quest, board: Board, seat: Seat) -> list[Prompt]:
    if crawl.stage in ("won", "lost"):
        return []
    if (hero := crawl.hero_of(seat)) is None:
        return plot.parley_prompts(crawl, quest, seat) + list(_gm_prompts(crawl, board.ground, quest.box))
    if crawl.plot.parley:
        return plot.parley_prompts(crawl, quest, seat)
    if hero.status == "shopping":
        return [_shop(quest, hero)]
    prompts = []
    if crawl.held is None and (turn := errands.turn_to_offer(crawl, hero)):
        if crawl.is_advanced:
            prompts.append(_advanced_turn(crawl, board, quest, hero, turn))
        else:
            prompts.append(_turn(crawl, board, quest, hero, turn))
        may_unpack = hero.is_person and hero.status == "standing" and crawl.turn_of(hero)
        if may_unpack and (choices := list(_pack(crawl, board.ground, quest.box, hero))):
            prompts.append(Prompt("pack", crawl.turns, say("Your pack"), choices))
        if hero.is_person and turn.left and not crawl.is_advanced:
            shortcuts = errands.in_reach(crawl, board, quest.box, hero, turn)
            prompts += [Prompt("errands", crawl.turns, say("Move and act"), shortcuts)] if shortcuts else []
    if hero.is_person and hero.status == "standing" and len(crawl.heroes) > 1 and not crawl.is_advanced:
        label = say("Stop letting others pass") if hero.lets_pass else say("Let others pass")
        choice = Choice(label, actions.LetPass(not hero.lets_pass))
        prompts.append(Prompt("consent", 0, say("Passing"), [choice]))
    if hero.is_person and pace.why_not_hurry(crawl) is None:
        skip = Choice(say("Skip to the end"), actions.Hurry(), say("The bots play on without pauses"))
        prompts.append(Prompt("hurry", 0, say("Only bots are left"), [skip]))
    return prompts


def _shop(quest: Quest, hero: Hero) -> Prompt:
    box, ready = quest.box, actions.SetOut()
    choices = [Choice(say("Set out"), ready)]
    for name in (
        name for pair in picks.pairs(box, hero) for name in pair if hero.powers and name not in hero.picks
    ):
        power = box.powers[name]
        label = say("Learn {power}", power=written(power.name))
        choices.append(Choice(label, actions.PickPower(name), written(power.text), power.icon))
    for name, item in shop.stock(quest).items():
        if shop.why_not_buy(box, hero, name) is None:
            hint = joined([say("{price} gold.", price=item.price), item.effect])
            choices.append(Choice(say("Buy {item}", item=written(item.name)), actions.Buy(name), hint))
    for name in dict.fromkeys(hero.gear):
        item = box.items[name]
        label = say("Sell {item}", item=written(item.name))
        choices.append(Choice(label, actions.Sell(name), say("{gold} gold", gold=shop.resale(item))))
    return Prompt("shop", 0, say("Shop before you set out"), choices, fallback=ready)


@lru_cache
def _roll(dice: int, bonus: int) -> Choice:
    added = f"{bonus:+}" if bonus else ""
    hint = say("{dice}d6{bonus}", dice=dice, bonus=added)
    return Choice(say("Roll to move"), actions.RollMove(), hint)


def _turn(crawl: Crawl, board: Board, quest: Quest, hero: Hero, turn: Turn) -> Prompt:
    box, ground, form = quest.box, board.ground, None
    choices = [*deeds.takings(crawl, ground, hero)]
    if turn.stage == "move":
        choices += deeds.openings(crawl, ground, hero)
    if turn.stage in ("move", "strike"):
        choices += deeds.fights(crawl, ground, box, hero, turn)
    if turn.stage == "move" and turn.roll is None:
        choices.append(_roll(hero.sheet.move_dice, hero.sheet.move_bonus))
    moves = walks.ready_made(crawl, board, quest.goal, hero, turn) if turn.left and hero.is_person else None
    if moves is not None:
        choices += moves
        form = _WALK
    may_search = turn.stage in ("move", "fought") and searching.why_no_search(crawl, ground, hero) is None
    if may_search:
        choices += deeds.searches(crawl, ground, hero)
    if turn.stage == "draw":
        choices.append(_DRAW)
    choices.append(_END_TURN)
    title = _TITLES[turn.stage]
    if turn.stage == "fought" and not may_search:
        title = say("End your turn")
    elif turn.left:
        title = say("{left, plural, one {# square} other {# squares}} left", left=turn.left)
    return Prompt("turn", crawl.turns, title, choices, form, _END_TURN.action)


def _advanced_turn(crawl: Crawl, board: Board, quest: Quest, hero: Hero, turn: Turn) -> Prompt:
    """The turn that is open, or for a person, the one to come."""
    box, ground, own = quest.box, board.ground, crawl.turn_of(hero)
    choices = [_DRAW] if own and hero.may_draw and crawl.exploring else []
    choices += deeds.at_hand(errands.as_if(crawl, turn), ground, box, hero, turn)
    if not hero.is_person:
        return Prompt("turn", turn.number, _TITLES["move"], [*choices, _END_TURN], None, _END_TURN.action)
    reach = moving.reach_of(crawl, ground, turn)
    choices += errands.out_of_danger(crawl, board, hero, turn)
    choices += errands.in_reach(crawl, board, box, hero, turn)
    choices += walks.ready_made(crawl, board, quest.goal, hero, turn) or []
    if turn.stage == "move" and hero.powers and not crawl.exploring:
        choices += aims.choices(box, aims.aims_of(errands.as_if(crawl, turn), ground, box, hero, reach))
    form = _GO if moving.ends_in(crawl, hero, reach) else None
    if crawl.exploring:
        return _exploring(crawl, own, choices, form)
    if own is None:
        return _lining_up(choices)
    if turn.stage == "down":
        title = say("Cheer or jeer")
    elif turn.stage == "move":
        title = say("Your turn: {left, plural, one {# step} other {# steps}}", left=turn.left)
    else:
        title = say("{left, plural, one {# step} other {# steps}} left", left=turn.left)
    return Prompt("turn", turn.number, title, [*choices, _END_TURN], form, _END_TURN.action)


def _exploring(crawl: Crawl, own: Turn | None, choices: list[Choice], form: Form | None) -> Prompt:
    """It is one question from round to round, so that a friend's move does not spoil a tap."""
    if own is None:
        return Prompt("explore", 0, say("Line up your next turn"), choices or [_NO_PLAN], form)
    wait = _END_TURN if crawl.pressed else Choice(say("Wait"), actions.EndTurn())
    return Prompt("explore", 0, say("Explore"), [*choices, wait], form, wait.action)


def _lining_up(choices: list[Choice]) -> Prompt:
    plans = [replace(each, action=actions.LineUp(lining_up.as_plan(each.action))) for each in choices]
    return Prompt("plan", 0, say("Line up your next turn"), [*plans, _NO_PLAN])


def search_notes(crawl: Crawl, ground: Ground, hero: Hero, turn: Turn) -> dict[SearchKind, Message]:
    """For each search's button: its odds, or in two words why it cannot be made."""

    def note(kind: SearchKind) -> Message:
        if ground.area_at[hero.square].id in crawl.searched.get(kind, ()):
            # Translators: under a search’s button, since this room has been searched for that.
            return say("Searched")
        if searching.why_no_search(crawl, ground, hero):
            return say("Fight first")
        if turn.stage not in ("move", "fought") or (crawl.is_advanced and turn.stage != "move"):
            return say("Not now")
        if searching.why_not_search_area(crawl, ground, hero, kind):
            return say("Find a wall") if turn.stage == "move" else say("Not now")
        return NOTHING if kind == "treasure" else percent(chance_to_pass(searching.score_of(hero)))

    return {kind: note(kind) for kind in deeds.SEARCHES}


def _pack(crawl: Crawl, ground: Ground, box: Box, hero: Hero) -> Iterator[Choice]:
    neighbours = [other for other in crawl.standing() if ground.adjacent(hero.square, other.square)]
    for name in dict.fromkeys(hero.gear):
        item = box.items[name]
        if hero_turn.why_not_drink(box, hero, name) is None:
            yield Choice(say("Drink {item}", item=written(item.name)), actions.Drink(name), item.effect)
        for other in neighbours:
            label = say("Give {item} to {friend}", item=written(item.name), friend=other.name)
            yield Choice(label, actions.Give(name, other.id))


def _gm_prompts(crawl: Crawl, ground: Ground, box: Box) -> Iterator[Prompt]:
    if crawl.held and not crawl.plot.parley:
        yield _held_attack(crawl, crawl.held)
    elif crawl.stage == "monsters" and not crawl.plot.parley:
        everyone = actions.Automate()
        choices = [Choice(say("Let the computer play them all"), everyone)]
        if crawl.gm_is_person:
            choices += _monster_choices(crawl, ground, box)
        title = say("Play each monster") if crawl.is_advanced else say("Move and attack with each monster")
        yield Prompt("monsters", crawl.round, title, choices, fallback=everyone)
    if crawl.gm_is_person:
        form = Form("text", say("Tell the table"), {"type": "narrate"}, "text")
        yield Prompt("gm", 0, say("Game master’s tools"), [], form)


def _held_attack(crawl: Crawl, held: HeldAttack) -> Prompt:
    monster, hero, proceed = crawl.monster(held.monster), crawl.heroes[held.hero], actions.Proceed()
    assert monster is not None
    attack = capital(say("{monster} attacks {hero}", monster=monster.name, hero=hero.name))
    if held.dice is None:
        choice = Choice(attack, proceed, say("Roll its dice"))
    else:
        hint = say(
            "{monster} attacks {hero} with {skulls, plural, one {# skull} other {# skulls}}",
            monster=monster.name,
            hero=hero.name,
            skulls=held.dice.count("skull"),
        )
        choice = Choice(say("Let {hero} defend", hero=hero.name), proceed, capital(hint))
    return Prompt("attack", monster.id, attack, [choice], fallback=proceed)


def _monster_choices(crawl: Crawl, ground: Ground, box: Box) -> Iterator[Choice]:
    for monster in crawl.monsters:
        if monster.id in crawl.waiting:
            name = capital(monster.name)
            if monster.intent:
                move = planning.name_of(box, monster, monster.intent.move)
                label = say("Play {monster}: {move}", monster=monster.name, move=move)
                yield Choice(label, actions.Automate(monster.id))
            for hero, blow in monster_turn.targets(crawl, ground, box, monster):
                hint = deeds.odds_of(box, blow, hero)
                label = say("{monster} attacks {hero}", monster=name, hero=hero.name)
                yield Choice(label, actions.Strike(monster.id, hero.id), hint)
            yield from walks.for_monster(crawl, ground, box, monster)
            if not monster.intent:
                label = say("Let the computer play {monster}", monster=monster.name)
                yield Choice(label, actions.Automate(monster.id))
            yield Choice(say("{monster} waits", monster=name), actions.Rest(monster.id))
