"""Picks the best square and deed in a fight. Worth is counted in ordinary monsters slain."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from skullery.engine import Action
from skullery.games.dungeon import actions
from skullery.games.dungeon.bots.situation import Situation, is_frail
from skullery.games.dungeon.content.squares import ROW, STEPS, Square, apart, are_in_line
from skullery.games.dungeon.rules import hero_stats
from skullery.games.dungeon.rules.board import FARTHEST_SHOT, NEAREST_SHOT
from skullery.games.dungeon.rules.fighting import FLASK_DICE, MENDED
from skullery.games.dungeon.rules.intents import danger
from skullery.games.dungeon.rules.powers import floor, statuses
from skullery.games.dungeon.rules.powers.worth import WOUNDS_A_DIE, of_blow
from skullery.games.dungeon.state import Monster

_WORTH_A_POWER = 0.1
_FLASK_PRICE = 0.45  # what a flask must do beyond a plain attack
_DOORWAY = 5.0  # more than any deed is worth: a doorway is the last resort
_EXPOSURE = 0.1  # for each monster next to the square
_GUARDED = 0.08
_BESIDE, _BESIDE_A_STUCK_ONE = 0.08, 0.6  # life points
_A_WALK = 0.1  # people have to watch it, so it must be worth something
_ROOM_TO_HIDE = 6  # steps
_MOVING, _STEP = 0.03, 0.004


class Deed(Struct, frozen=True):
    worth: float
    square: Square
    action: Action


def _worth(situation: Situation, monster: Monster, dice: int, far: bool) -> float:
    kind = situation.box.monsters[monster.kind]
    dice = max(1, dice + situation.me.statuses.get("bold", 0)) + statuses.opening(monster)
    defence = kind.far_defence if far else kind.defence
    return of_blow(situation.box, monster, dice, defence)


def _attacks(situation: Situation, monster: Monster, squares: Collection[Square]) -> Iterator[Deed]:
    me, ground, knack = situation.me, situation.ground, situation.knack
    boost, attack = hero_stats.boosted(me, "attack"), actions.Attack(monster.id)
    if beside := [square for square in situation.pathfinder.ways.links[monster.square] if square in squares]:
        flanked = knack == "backstab" and any(
            ground.adjacent(friend.square, monster.square) for friend in situation.friends
        )
        worth = _worth(situation, monster, me.sheet.attack + flanked + boost, far=False)
        for square in beside:
            if ground.adjacent(square, monster.square):
                yield Deed(worth, square, attack)
            elif situation.turn.stage == "move":
                yield Deed(worth, square, situation.opening(square, monster.square))
    has_flask = knack == "flask" and me.uses
    if not (me.sheet.far_attack or has_flask):
        return
    lines = [
        square
        for step in STEPS
        for square in ground.along(monster.square, step, situation.figures)[NEAREST_SHOT - 1 : FARTHEST_SHOT]
        if square in squares
    ]
    if lines and me.sheet.far_attack:
        worth = _worth(situation, monster, me.sheet.far_attack + boost, far=True)
        yield from [Deed(worth, square, attack) for square in lines]
        if knack == "aim" and len(situation.turn.entered) == 1 and me.square in lines:
            aimed = _worth(situation, monster, me.sheet.far_attack + boost + 1, far=True)
            yield Deed(aimed, me.square, attack)
    if lines and has_flask:
        dice = FLASK_DICE + situation.box.heroes[me.kind].levels[me.level - 1].attack + boost
        splashed = [
            m for m in situation.view.monsters if m is monster or ground.adjacent(monster.square, m.square)
        ]
        worth = sum(_worth(situation, each, dice, far=True) for each in splashed)
        worth -= 0 if monster.goal else min(_FLASK_PRICE, 0.8 * worth)
        yield from (Deed(worth, square, actions.Hurl(monster.id)) for square in lines)


def mendings(situation: Situation, squares: Collection[Square]) -> Iterator[Deed]:
    me = situation.me
    if situation.knack != "mend" or not me.uses or situation.turn.stage != "move":
        return
    for patient in (me, *situation.friends):
        if is_frail(patient) or patient.sheet.life - patient.life >= MENDED:
            worth = 1.5 if is_frail(patient) else 1 / patient.life
            spots = [me.square] if patient is me else situation.ground.links[patient.square]
            if patient is me and me.square in situation.ground.door_squares:
                spots = list(squares)
            yield from (Deed(worth, spot, actions.Mend(patient.id)) for spot in spots if spot in squares)


def _footing(situation: Situation, square: Square) -> float:
    """How good the square is to be left standing on, as a share of the best deed's worth."""
    links = situation.ground.links[square]
    worth = 0.0 if square == situation.here else -_MOVING - _STEP * apart(situation.here, square)
    fear = _EXPOSURE * (6 if is_frail(situation.me) else 1)
    for monster in situation.view.monsters:
        if monster.square in links:
            worth -= fear
        elif abs(monster.square - square) <= 3 * ROW and apart(monster.square, square) <= 3:
            worth -= fear / 4
    for friend in situation.friends:
        if friend.square in links and "guard" in (situation.knack, situation.box.heroes[friend.kind].knack):
            worth += _GUARDED
    if square in situation.doorways:
        worth -= _DOORWAY
    return worth


def best_deed(situation: Situation, squares: Collection[Square], targets: list[Monster]) -> Deed | None:
    """The best attack, mending or power from any of the squares."""
    if situation.turn.stage == "fought":
        return None
    plain, here = _best_plain_deed(situation, squares, targets), situation.here
    for aim in situation.view.aims:
        if aim.worth <= (plain.worth if plain else _WORTH_A_POWER):
            break
        is_rash = any(hit.figure == each.id for each in situation.spared for hit in aim.hits)
        if not is_rash and (aim.action.path[-1] if aim.action.path else here) in squares:
            return Deed(aim.worth, here, aim.action)  # the action carries its walk
    return plain


def _best_plain_deed(
    situation: Situation, squares: Collection[Square], targets: list[Monster]
) -> Deed | None:
    here, only = situation.here, situation.turn.foe
    deeds = list(mendings(situation, squares))
    if len(squares) == 1 and here in squares:
        targets = [monster for monster in targets if are_in_line(here, monster.square)]
    for monster in targets:
        if only in (None, monster.id) and apart(here, monster.square) <= situation.steps + FARTHEST_SHOT:
            deeds += _attacks(situation, monster, squares)
    deeds.sort(key=lambda deed: -deed.worth)
    best, most = None, float("-inf")
    for deed in deeds:
        share = deed.worth / deeds[0].worth
        if share + 2 * _GUARDED < most:
            break
        if (worth := share + _footing(situation, deed.square)) > most:
            best, most = deed, worth
    return best


def safest(situation: Situation, squares: Collection[Square]) -> Square:
    """Where to end a turn, by the life points that it is likely to cost there."""
    view, me, links = situation.view, situation.me, situation.ground.links
    costs = {square: WOUNDS_A_DIE * dice for square, dice in danger.squares(view.monsters).items()}

    def add(places: Collection[Square], cost: float) -> None:
        for square in places:
            costs[square] = costs.get(square, 0) + cost

    add([square for square, patch in view.floor.items() if patch == "fire"], floor.BURN)
    for monster in view.monsters:
        if monster.awake and statuses.can_act(monster):
            # One that cannot walk hits only those who stay next to it.
            add(links[monster.square], _BESIDE if statuses.can_walk(monster) else _BESIDE_A_STUCK_ONE)
    for friend in situation.friends:
        if "guard" in (situation.knack, situation.box.heroes[friend.kind].knack):
            add(links[friend.square], -_GUARDED)
    foes = [monster.square for monster in view.monsters if monster.awake]
    hides, least = foes and situation.friends and is_frail(me), min([0, *costs.values()])

    def cost(square: Square) -> float:
        moving = _A_WALK + _STEP * apart(situation.here, square) if square != situation.here else 0
        room = min(_ROOM_TO_HIDE, *(apart(square, foe) for foe in foes)) if hides else 0
        return costs.get(square, 0) + moving - _BESIDE * room

    if not hides and situation.here in squares and costs.get(situation.here, 0) < _A_WALK + least:
        return situation.here  # no square is enough better to be worth a walk
    return min(squares, key=cost, default=situation.here)
