"""What a bot has in mind for one decision of its turn."""

from skullery.engine import Action, Prompt
from skullery.games.dungeon import actions
from skullery.games.dungeon.bots.pathfinding import BARRED, TRAP_TOLL, Distances, pathfinder_for
from skullery.games.dungeon.content.squares import Square
from skullery.games.dungeon.rules import moving
from skullery.games.dungeon.rules.board import path_to
from skullery.games.dungeon.rules.lazy import lazy
from skullery.games.dungeon.rules.powers import statuses
from skullery.games.dungeon.state import Hero, Monster, Turn
from skullery.games.dungeon.view.views import CrawlView

NEARLY_DEAD = 2  # life points
_FEAR_OF_FIRE = 3  # rounds
_TOO_MANY = 3  # pursuers: the party is not keeping them down, and had better run
_LURE_ROUNDS = 7
_FIRST_GO = 3  # rounds


def is_frail(hero: Hero) -> bool:
    return hero.life <= NEARLY_DEAD and hero.life < hero.sheet.life


class Situation:
    def __init__(self, view: CrawlView, turn: Turn, prompt: Prompt) -> None:
        self.view, self.turn, self.prompt = view, turn, prompt
        self.box, self.ground = view.brief.box, view.board.ground
        self.me = me = view.heroes[turn.hero]
        self.here, self.pathfinder = me.square, pathfinder_for(view, me.square)
        self.knack = self.box.heroes[me.kind].knack
        self.friends = [hero for hero in view.heroes if hero.status == "standing" and hero is not me]
        self.people = [hero for hero in self.friends if hero.is_person]
        self.traps = {trap.square for trap in view.traps}
        self.must_roll = turn.stage == "move" and turn.roll is None and not view.is_advanced
        # Where standing would block the others.
        self.doorways = self.ground.door_squares if self.friends and not view.is_advanced else set()
        # Before the roll, it reckons on an ordinary one.
        self.steps = max(1, 4 * me.sheet.move_dice + me.sheet.move_bonus) if self.must_roll else turn.left

    def offers(self, action: Action) -> bool:
        return action in [choice.action for choice in self.prompt.choices]

    def has_waited(self, rounds: int) -> bool:
        """A bot remembers nothing, so its patience runs out by the count of rounds."""
        if self.view.exploring and self.people and not self.view.pressed:
            return self.view.bots_lead  # each step of a person's is then a round
        return self.view.round % rounds == 0

    def is_pursuer(self, monster: Monster) -> bool:
        """There may be no end of these, so nobody goes after them or waits for the last."""
        return (
            monster.called
            and not monster.seeking
            and (monster.origin is not None or self.view.alarm or self.view.brief.goal.kind == "escape")
        )

    @property
    def pursuers(self) -> int:
        return sum(map(self.is_pursuer, self.view.monsters))

    def has_monster(self, square: Square) -> bool:
        """Whether there is one in that square's area."""
        area_at = self.ground.area_at
        return any(area_at[monster.square] is area_at[square] for monster in self.view.monsters)

    @property
    def may_act(self) -> bool:
        """The turn's one action is still to come."""
        return self.turn.stage == "move"

    @lazy
    def spared(self) -> list[Monster]:
        """Those that are to be lured on to a plate, for as long as that seems worth trying."""
        lures = self.view.plot.lures if self.view.plot else {}
        wanted = {figure for figure, since in lures.items() if self.view.round - since < _LURE_ROUNDS}
        return [each for each in self.view.monsters if each.id in wanted] if wanted else []

    @lazy
    def foes(self) -> list[Monster]:
        """The monsters to beat before anything else."""
        if not self.view.monsters:
            return []
        area_at, floor = self.ground.area_at, self.pathfinder.floor
        has_aim = self.pathfinder.doors or any(not m.called and m.square in floor for m in self.view.monsters)
        can_run = has_aim and all(charge.square is None for charge in self.view.charges)
        stand = None if can_run and self.pursuers >= _TOO_MANY else area_at[self.here]
        return [
            monster
            for monster in self.view.monsters
            if monster.awake
            and monster not in self.spared
            and monster.square in floor
            and (not self.is_pursuer(monster) or area_at[monster.square] is stand)
        ]

    @lazy
    def figures(self) -> set[Square]:
        """The squares of all the others, which block a line."""
        return {each.square for each in self.view.monsters} | {each.square for each in self.friends}

    @lazy
    def reach(self) -> dict[Square, Square]:
        if not self.steps:
            return {self.here: self.here}
        blocked = {monster.square for monster in self.view.monsters}
        if not self.view.is_advanced:
            blocked.update(self.turn.entered)
            blocked.update([hero.square for hero in self.friends if moving.bars_the_way(self.ground, hero)])
        # Fire across the only way would otherwise hold the party for ever.
        stops = self.traps if self.has_waited(_FEAR_OF_FIRE) else self.dangers
        return self.pathfinder.ways.spread(self.here, self.steps, blocked, stops)

    @lazy
    def dangers(self) -> set[Square]:
        if not self.view.floor:
            return self.traps
        return self.traps.union(
            square for square, patch in self.view.floor.items() if patch in ("fire", "web")
        )

    @lazy
    def ends(self) -> dict[Square, Square]:
        """Where the move can safely stop, nearest first."""
        ends = self.reach.copy()
        for square in [*self.dangers, *[hero.square for hero in self.friends]]:
            if square != self.here:
                ends.pop(square, None)
        return ends

    @lazy
    def _tolls(self) -> tuple[tuple[Square, int], ...]:
        blockers = () if self.view.is_advanced else self.people
        if not (blockers or self.traps):
            return ()
        people = (hero for hero in blockers if moving.bars_the_way(self.ground, hero))
        return (*((square, TRAP_TOLL) for square in self.traps), *((hero.square, BARRED) for hero in people))

    def distances(self, to: tuple[Square, ...]) -> Distances:
        return self.pathfinder.distances(to, self._tolls)

    def opening(self, square: Square, beyond: Square) -> Action:
        doors = self.ground.closed_at[square]
        return actions.Open(next(door.doorway for door in doors if beyond in (door.doorway, door.beyond)))

    def go(self, square: Square) -> Action:
        """The next thing to do to get to another square in reach."""
        if self.must_roll:
            return actions.RollMove()
        path, before = path_to(square, self.reach), self.here
        for count, step in enumerate(path):
            if step not in self.ground.links[before]:
                return self._up_to(path[:count]) if count else self.opening(before, step)
            before = step
        return actions.Walk(path)

    def _up_to(self, path: tuple[Square, ...]) -> Action:
        """To a door, where there may be a friend who is stuck, or a person who is about to open it."""
        staying = {hero.square for hero in self.friends if not statuses.can_walk(hero)}
        if self.view.exploring and not self.has_waited(_FIRST_GO):
            staying.update(person.square for person in self.people)
        return actions.EndTurn() if path[-1] in staying else actions.Walk(path)
