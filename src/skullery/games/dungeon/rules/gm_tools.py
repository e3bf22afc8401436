"""What a person who is game master can do at any time."""

from skullery.engine import Refused, refuse_unless, say, verbatim
from skullery.engine.words import shortened, with_article, with_suggestion
from skullery.games.dungeon import actions
from skullery.games.dungeon.actions import GmTool
from skullery.games.dungeon.content.powers import Status
from skullery.games.dungeon.content.squares import START, Square, apart
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import Found, LifeChanged
from skullery.games.dungeon.rules import fighting, harm, revealing, searching
from skullery.games.dungeon.rules.intents import planning
from skullery.games.dungeon.rules.powers import statuses
from skullery.games.dungeon.rules.triggers import firing
from skullery.games.dungeon.state import FigureId, Hero, Monster

# A taunt names a hero, so it is given by changing the monster's intent instead.
FOR_HEROES: tuple[Status, ...] = ("shield", "nimble", "bold", "prickly", "snared", "dizzy", "poisoned")
FOR_MONSTERS: tuple[Status, ...] = (*FOR_HEROES, "stunned", "marked")


def use(context: Context, action: GmTool) -> None:
    if context.crawl.stage == "shop" and not isinstance(action, actions.Narrate | actions.SetGold):
        raise Refused(say("Wait until the heroes have left the shop."))
    match action:
        case actions.Narrate(text):
            refuse_unless(text.strip(), say("Type something to tell the table."))
            context.tell(say("The game master"), verbatim(text.strip()))
        case actions.Reveal(square):
            _reveal(context, square)
        case actions.AddMonster(kind, square):
            _add_monster(context, kind, square)
        case actions.SetLife(figure, life):
            _set_life(context, figure, life)
        case actions.Fire(trigger):
            firing.fire_by_hand(context, trigger)
        case actions.SetStatus(figure, status, amount):
            _set_status(context, figure, status, amount)
        case actions.SetIntent(monster, move, prey):
            planning.change(context, context.monster(monster), move, prey)
        case actions.SetGold(figure, gold):
            hero = _hero(context, figure)
            # The log keeps the old figure, so that a slip can be put right later.
            before, hero.gold = hero.gold, gold
            news = say(
                "The game master sets {hero}’s gold to {gold}. It was {before}.",
                hero=hero.name,
                gold=gold,
                before=before,
            )
            context.notify(news, beat=0)


def _hero(context: Context, figure: FigureId) -> Hero:
    refuse_unless(0 <= figure < len(context.crawl.heroes), say("There is no such figure."))
    return context.crawl.heroes[figure]


def _reveal(context: Context, square: Square) -> None:
    quest_index = context.quest_index
    door, area = quest_index.door_at.get(square), quest_index.area_at.get(square)
    if door and door.secret and square not in context.crawl.found:
        if all(side not in context.crawl.shown for side in quest_index.sides(door)):
            raise Refused(say("Reveal an area on one side of that door first."))
        searching.reveal_door(context, square)
        text = say("The game master reveals a secret door.")
        context.events.append(Found("doors", (square,), text=text, beat=1.5))
    elif area and area.id not in context.crawl.shown:
        revealing.show(context, area.id)
        context.say("The game master reveals what lies ahead.", beat=0)
        revealing.read_aloud(context, area.id)
    elif square in quest_index.trap_at and searching.reveal_trap(context, square):
        text = say("The game master reveals a trap.")
        context.events.append(Found("traps", (square,), text=text, beat=1.5))
    else:
        raise Refused(say("There is nothing hidden on that square."))


def _add_monster(context: Context, kind: str, square: Square) -> None:
    if kind not in context.box.monsters:
        sentence = say("There is no monster called “{name}”.", name=shortened(kind))
        raise Refused(with_suggestion(sentence, kind, context.box.monsters))
    if square not in context.ground.links or square in context.crawl.occupied():
        raise Refused(say("Pick a free square that the players can see."))
    name = with_article(context.box.monsters[kind].name)
    context.introduce(context.new_monster(kind, square), say("{monster} appears!", monster=name))


def _set_status(context: Context, number: FigureId, status: Status, amount: int) -> None:
    crawl = context.crawl
    refuse_unless(crawl.is_advanced, say("Statuses are part of the advanced rules."))
    figure = crawl.monster(number) or context.standing_hero(number)
    text = say("The game master changes what {figure} is under.", figure=figure.name)
    if amount:
        allowed = FOR_MONSTERS if isinstance(figure, Monster) else FOR_HEROES
        refuse_unless(status in allowed, say("{figure} cannot be given that status.", figure=figure.name))
        refuse_unless(crawl.is_any_awake(), say("Statuses last only while a monster is awake."))
        statuses.spend(context, figure, status)
        statuses.give(context, figure, status, amount)
    else:
        refuse_unless(
            status in figure.statuses, say("{figure} is not under that status.", figure=figure.name)
        )
        statuses.spend(context, figure, status, text=text)


def _set_life(context: Context, number: FigureId, life: int) -> None:
    crawl = context.crawl
    figure = crawl.monster(number) or _hero(context, number)
    if isinstance(figure, Monster):
        figure.most_life = max(figure.most_life, life)
        figure.spent |= life == 0  # so that it does not get up again
    else:
        _make_ready_for(context, figure, life)
    text = say("The game master sets {figure}’s life to {life}.", figure=figure.name, life=life)
    context.events.append(LifeChanged(figure.id, life - figure.life, life, text=text, beat=1.0))
    figure.life = life
    if life == 0 and isinstance(figure, Monster):
        nearest = min(crawl.standing(), key=lambda hero: apart(hero.square, figure.square))
        fighting.slay(context, figure, nearest)
    elif life == 0 and isinstance(figure, Hero):
        harm.fall(context, figure)


def _make_ready_for(context: Context, hero: Hero, life: int) -> None:
    """A fallen hero who is given life points comes back where they fell."""
    if life > hero.sheet.life:
        reason = say(
            "{hero} can have at most {life, plural, one {# life point} other {# life points}}.",
            hero=hero.name,
            life=hero.sheet.life,
        )
        raise Refused(reason)
    if hero.status == "escaped" or (hero.status == "fallen" and life == 0):
        raise Refused(say("{hero} has already left the board.", hero=hero.name))
    if hero.status == "fallen":
        taken = context.crawl.occupied()
        square = context.ground.free_near(hero.square, taken) or context.ground.free_near(START, taken)
        if square is None:
            raise Refused(say("There is no free square for {hero}.", hero=hero.name))
        hero.square, hero.status = square, "standing"
