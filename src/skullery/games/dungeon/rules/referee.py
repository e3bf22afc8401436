"""Who may act when, and how a quest moves from shop to rounds to its end (D1, D22)."""

from skullery.engine import NOTHING, Action, Player, Refused, Seat, joined, refuse_if, say, written
from skullery.games.dungeon import actions
from skullery.games.dungeon.content.squares import START
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import Ended
from skullery.games.dungeon.rules import (
    campaign,
    gm_tools,
    goals,
    hero_turn,
    lining_up,
    monster_turn,
    pace,
    revealing,
    rounds,
    shop,
)
from skullery.games.dungeon.rules.intents import planning
from skullery.games.dungeon.rules.powers import picks, upkeep
from skullery.games.dungeon.rules.triggers import firing, parleys
from skullery.games.dungeon.state import Crawl, Hero, Passage


def begin(context: Context) -> None:
    firing.begin(context)
    if any(hero.status == "shopping" for hero in context.crawl.heroes):
        context.say("The shop is open.", beat=0)
    _move_on(context, turn_goes_on=False)


def act(context: Context, seat: Seat, action: Action) -> None:
    crawl = context.crawl
    if crawl.stage in ("won", "lost"):
        raise Refused(say("The quest is over."))
    if crawl.held and isinstance(action, actions.TurnAction | actions.MonsterAction):
        raise Refused(say("Wait for {monster}’s attack.", monster=context.monster(crawl.held.monster).name))
    if crawl.plot.parley and isinstance(action, actions.TurnAction | actions.MonsterAction | actions.Proceed):
        raise Refused(say("First the party must give its answer."))
    turn_goes_on = True
    if isinstance(action, actions.TurnAction):
        turn_goes_on = _take_turn(context, _hero_in(crawl, seat), action)
    elif isinstance(action, actions.LineUp):
        lining_up.line_up(context, _hero_in(crawl, seat), action.action, action.ends)
    elif isinstance(action, actions.Skip):
        crawl.skipping = _hero_in(crawl, seat).is_person
        context.notify(NOTHING, beat=pace.GLANCE_SECONDS, only_to=seat)
    elif isinstance(action, actions.ShopAction):
        _shop(context, _hero_in(crawl, seat), action)
    elif isinstance(action, actions.LetPass):
        _hero_in(crawl, seat).lets_pass = action.allowed
        text = say("Others may pass you.") if action.allowed else say("Others may not pass you.")
        context.notify(text, beat=0, only_to=seat)
    elif isinstance(action, actions.Answer):
        parleys.answer(context, seat, action.choice)
    elif isinstance(action, actions.Hurry):
        name = _hero_in(crawl, seat).name
        refuse_if(pace.why_not_hurry(crawl))
        crawl.hurried = True
        context.say("{hero} skips to the end.", hero=name)
    elif seat != crawl.gm:
        raise Refused(say("Only the game master can do that."))
    elif isinstance(action, actions.MonsterAction):
        if crawl.stage != "monsters":
            raise Refused(say("The monsters act after the last hero."))
        monster_turn.act(context, action)
    elif isinstance(action, actions.Proceed):
        monster_turn.proceed(context)
    elif isinstance(action, actions.GmTool):
        gm_tools.use(context, action)
        monster_turn.drop_stale_attack(context)
    firing.settle(context, crawl.hero_of(seat))
    _move_on(context, turn_goes_on)
    while hero := lining_up.next_due(crawl):
        planning.settle(context)
        context.note_actor(hero)
        turn_goes_on = lining_up.play(context, hero, is_own_action=hero.seat == seat)
        firing.settle(context, hero)
        _move_on(context, turn_goes_on)


def _take_turn(context: Context, hero: Hero, action: actions.TurnAction) -> bool:
    """Whether `crawl.turn` goes on."""
    crawl = context.crawl
    if (turn := crawl.turn_of(hero)) is None:
        if not (crawl.exploring and hero.is_person and lining_up.as_plan(action)):
            raise Refused(say("It is not your turn."))
        lining_up.line_up(context, hero, action)
        return True
    before = crawl.turn, crawl.other_turns
    rounds.put_first(crawl, turn)
    try:
        return hero_turn.act(context, hero, action)
    except Refused:
        crawl.turn, crawl.other_turns = before
        raise


def _hero_in(crawl: Crawl, seat: Seat) -> Hero:
    if (hero := crawl.hero_of(seat)) is None:
        raise Refused(say("You have no hero in this quest."))
    return hero


def _shop(context: Context, hero: Hero, action: actions.ShopAction) -> None:
    if hero.status != "shopping":
        raise Refused(say("You have left the shop. It opens again before the next quest."))
    match action:
        case actions.Buy(item):
            shop.buy(context, hero, item)
        case actions.Sell(item):
            shop.sell(context, hero, item)
        case actions.PickPower(power):
            picks.pick(context, hero, power)
        case actions.SetOut():
            picks.fill(context, hero)
            hero.status = "standing"
            context.say("{hero} is ready.", hero=hero.name, beat=0)


def _move_on(context: Context, turn_goes_on: bool) -> None:
    crawl = context.crawl
    if crawl.stage == "shop":
        upkeep.end_fight(context)
        campaign.write_down(crawl)
        if not all(hero.status == "standing" for hero in crawl.heroes):
            return
        _set_out(context)
    elif crawl.stage == "monsters" and not (crawl.waiting or crawl.held):
        _end_round(context)
    while not _is_over(context) and crawl.stage == "heroes" and not rounds.hand_on(context, turn_goes_on):
        rounds.to_the_monsters(context)
        if not crawl.waiting:
            _end_round(context)


def _is_over(context: Context) -> bool:
    """Settles what has happened, and ends the quest if that decides it."""
    crawl = context.crawl
    upkeep.end_fight(context)
    if crawl.stage in ("won", "lost"):
        return True
    if is_over := bool((won := goals.is_met(context)) or crawl.plot.ending or not crawl.standing()):
        _end(context, won)
    return is_over


def _end_round(context: Context) -> None:
    """After the monsters' turn, or the heroes' if no monster is awake."""
    if context.crawl.is_advanced:
        context.crawl.stage = "monsters"
        firing.play_figures(context)
        upkeep.end_round(context)
        firing.end_round(context)
    if not _is_over(context):
        rounds.begin(context)


def _set_out(context: Context) -> None:
    crawl, quest, first = context.crawl, context.quest, context.quest_index.area_at[START]
    revealing.show(context, first.id)
    crawl.heard.append(first.id)
    context.tell(written(quest.title), joined([written(quest.intro), written(first.text)], "\n\n"))
    rounds.begin(context)
    firing.settle(context)


def _end(context: Context, won: bool) -> None:
    crawl, quest = context.crawl, context.quest
    crawl.stage, crawl.turn, crawl.waiting = "won" if won else "lost", None, []
    crawl.held, crawl.other_turns, crawl.plans, crawl.exploring = None, [], {}, False
    crawl.plot.parleys = []
    text = crawl.plot.ending.text if crawl.plot.ending else quest.victory if won else quest.defeat
    crawl.told = Passage(say("Victory!") if won else say("Defeat"), written(text))
    if won:
        campaign.reward(context)
    campaign.write_down(crawl)
    context.events.append(Ended(won, text=crawl.told.text, beat=3.0))


def reseat(crawl: Crawl, players: list[Player]) -> None:
    """Someone who sits down in mid-quest watches, and has a hero from the next quest on."""
    for player in players:
        if hero := crawl.hero_of(player.seat):
            hero.name, hero.is_person = player.name, player.is_person
            if not player.is_person:
                crawl.plans.pop(hero.id, None)
        elif player.seat == crawl.gm:
            crawl.gm_is_person = player.is_person
