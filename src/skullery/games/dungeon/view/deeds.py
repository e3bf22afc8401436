"""What a hero can do from the square that they stand on, as choices."""

from collections.abc import Iterator
from functools import lru_cache

from skullery.engine import NOTHING, Choice, Message, joined, say
from skullery.engine.words import percent
from skullery.games.dungeon import actions
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.squares import apart, are_in_line, around, direction_name
from skullery.games.dungeon.rules import fallen, fighting, goals, revealing, searching
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.rules.fighting import Blow
from skullery.games.dungeon.rules.intents import traits
from skullery.games.dungeon.rules.odds import HERO_SHIELD, MONSTER_SHIELD, chance_of_damage, chance_to_pass
from skullery.games.dungeon.rules.powers.statuses import DIZZY_DICE, toughness
from skullery.games.dungeon.state import Crawl, Hero, Monster, SearchKind, Turn
from skullery.games.dungeon.view import plot

SEARCHES: dict[SearchKind, Message] = {
    "treasure": say("Search for treasure"),
    "doors": say("Search for secret doors"),
    "traps": say("Search for traps"),
}


def at_hand(crawl: Crawl, ground: Ground, box: Box, hero: Hero, turn: Turn) -> Iterator[Choice]:
    """Before the turn's action, or under the advanced rules, at any point of the turn."""
    if turn.stage == "down":
        yield from _heckles(crawl, hero)
        return
    yield from takings(crawl, ground, hero)
    yield from openings(crawl, ground, hero)
    if turn.stage == "move":
        yield from _helpings(crawl, ground, hero)
        yield from plot.use_choices(crawl, ground, hero)
        yield from fights(crawl, ground, box, hero, turn)
        if searching.why_no_search(crawl, ground, hero) is None:
            yield from searches(crawl, ground, hero)


def takings(crawl: Crawl, ground: Ground, hero: Hero) -> Iterator[Choice]:
    for charge in crawl.charges:
        if goals.why_not_take(crawl, ground, hero, charge) is None:
            free, take = say("Free {name}", name=charge.name), say("Take {name}", name=charge.name)
            yield Choice(free if charge.is_captive else take, actions.Take(charge.id))


def openings(crawl: Crawl, ground: Ground, hero: Hero) -> Iterator[Choice]:
    for door in ground.closed_at.get(hero.square, ()):
        if revealing.why_not_open(crawl, door) is None:
            way = direction_name(hero.square, door.doorway + door.beyond - hero.square)
            yield Choice(say("Open the {direction} door", direction=way), actions.Open(door.doorway))


def _helpings(crawl: Crawl, ground: Ground, hero: Hero) -> Iterator[Choice]:
    for friend in crawl.heroes if crawl.is_advanced else ():
        if friend.status == "fallen" and fallen.why_not_help(ground, hero, friend) is None:
            hint = say(
                "With {life, plural, one {# life point} other {# life points}}",
                life=fallen.life_on_rising(friend, fallen.HELPED),
            )
            yield Choice(say("Help {friend} up", friend=friend.name), actions.HelpUp(friend.id), hint)


def is_beyond_a_twin(crawl: Crawl, hero: Hero, monster: Monster) -> bool:
    """Whether a nearer monster has the same name and lies the same way."""
    way, far = direction_name(hero.square, monster.square), apart(hero.square, monster.square)
    return any(
        (each.name, direction_name(hero.square, each.square)) == (monster.name, way)
        and apart(hero.square, each.square) < far
        for each in crawl.monsters
    )


def _heckles(crawl: Crawl, hero: Hero) -> Iterator[Choice]:
    for monster in crawl.monsters:
        if fallen.why_not_jeer(hero, monster) is None:
            way = direction_name(hero.square, monster.square)
            label = say("Jeer at {monster} to the {direction}", monster=monster.name, direction=way)
            if monster.square == hero.square:
                label = say("Jeer at {monster}", monster=monster.name)
            elif is_beyond_a_twin(crawl, hero, monster):
                label = say("Jeer at {monster} further {direction}", monster=monster.name, direction=way)
            hint = say("It attacks with {dice} dice fewer", dice=DIZZY_DICE)
            yield Choice(label, actions.Jeer(monster.id), hint)
    for friend in crawl.standing():
        hint = say(
            "{dice, plural, one {One more die} other {# more dice}} for their next attack",
            dice=fallen.CHEERED_DICE,
        )
        yield Choice(say("Cheer {friend} on", friend=friend.name), actions.Cheer(friend.id), hint)


def odds_of(box: Box, blow: Blow, target: Hero | Monster) -> Message:
    def chance(damage: int) -> Message:
        shield = HERO_SHIELD if isinstance(target, Hero) else MONSTER_SHIELD
        return percent(chance_of_damage(blow.attack, blow.defence, shield, damage))

    to_finish, to_wound = toughness(target), 1 + target.statuses.get("shield", 0)
    odds = [say("{odds} to wound", odds=chance(to_wound))] if target.life > 1 else []
    if "nimble" in target.statuses:
        odds = [say("it will be dodged")]
    elif to_wound > blow.attack:
        odds = [say("it can only dent the shield")]
    elif to_finish <= blow.attack:
        if isinstance(target, Hero):
            odds.append(say("{odds} to fell", odds=chance(to_finish)))
        elif traits.will_get_up(box, target):
            odds.append(say("{odds} to knock down", odds=chance(to_finish)))
        else:
            odds.append(say("{odds} to slay", odds=chance(to_finish)))
    return say(
        "{attack, plural, one {# die} other {# dice}} against {defence}: {odds}",
        attack=blow.attack,
        defence=blow.defence,
        odds=joined(odds, ", "),
    )


def _no_odds(*_: object) -> Message:
    return NOTHING


def fights(crawl: Crawl, ground: Ground, box: Box, hero: Hero, turn: Turn) -> Iterator[Choice]:
    knack = box.heroes[hero.kind].knack if hero.uses else None
    odds = odds_of if hero.is_person else _no_odds
    for monster in crawl.monsters:
        if turn.foe not in (None, monster.id) or not are_in_line(hero.square, monster.square):
            continue
        blow = fighting.hero_blow(crawl, ground, box, hero, monster)
        flask = knack == "flask" and fighting.flask_blow(crawl, ground, box, hero, monster)
        if isinstance(blow, Blow):
            way = direction_name(hero.square, monster.square)
            label = say("Attack {monster} to the {direction}", monster=monster.name, direction=way)
            yield Choice(label, actions.Attack(monster.id), odds(box, blow, monster))
        if isinstance(flask, Blow):
            way = direction_name(hero.square, monster.square)
            label = say("Hurl a flask at {monster} to the {direction}", monster=monster.name, direction=way)
            yield Choice(label, actions.Hurl(monster.id), odds(box, flask, monster))
    if knack == "mend" and turn.stage == "move":
        for patient in crawl.standing():
            if fighting.why_not_mend(ground, box, hero, patient) is None:
                hint = say(
                    "Up to {mended, plural, one {# life point} other {# life points}}, in place of an "
                    "attack. {uses} left",
                    mended=fighting.MENDED,
                    uses=hero.uses,
                )
                label = say("Mend yourself") if patient is hero else say("Mend {hero}", hero=patient.name)
                yield Choice(label, actions.Mend(patient.id), hint)


def searches(crawl: Crawl, ground: Ground, hero: Hero) -> Iterator[Choice]:
    score = searching.score_of(hero)
    for square in around(hero.square):
        if square in ground.fixture_at:
            if searching.why_not_search_object(crawl, ground, hero, square) is None:
                label = say("Search: {name}", name=ground.fixture_at[square].name)
                hint = say("To the {direction}", direction=direction_name(hero.square, square))
                yield Choice(label, actions.SearchObject(square), hint)
        elif crawl.traps and searching.why_not_disarm(crawl, ground, hero, square) is None:
            label = say("Disarm the trap to the {direction}", direction=direction_name(hero.square, square))
            hint = say("{odds} to succeed, or it springs", odds=percent(chance_to_pass(score)))
            yield Choice(label, actions.Disarm(square), hint)
    for kind in SEARCHES:
        if searching.why_not_search_area(crawl, ground, hero, kind) is None:
            yield _search_of_area(kind, score)


@lru_cache
def _search_of_area(kind: SearchKind, score: int) -> Choice:
    hint = say("{odds} to succeed", odds=percent(chance_to_pass(score)))
    if kind == "treasure":
        hint = say("Treasure, or else a Gaming card")
    return Choice(SEARCHES[kind], actions.Search(kind), hint)
