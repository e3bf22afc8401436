"""D45 to D47. What comes of a monster's word as things stand. The same sums are shown and then played."""

from collections.abc import Collection, Iterator
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.squares import STEPS, Square, apart
from skullery.games.dungeon.content.tactics import PLAIN, Move
from skullery.games.dungeon.rules.board import Ground, path_to
from skullery.games.dungeon.rules.intents import repertoire, shapes, traits
from skullery.games.dungeon.rules.powers import floor, statuses
from skullery.games.dungeon.state import Crawl, FigureId, Hero, Intent, Monster, Word

Path = tuple[Square, ...]
_ELBOW_ROOM = 4  # one that shoots wants no more than this


class Course(Struct, frozen=True):
    """One move, worked out."""

    name: str
    move: Move
    end: Square
    steps: int  # that are left
    walk: Path = ()
    rush: Path = ()  # the dash or leap that is the move itself
    is_made: bool = True  # or else the monster only comes closer
    target: Hero | None = None
    victims: tuple[Hero | Monster, ...] = ()
    friends: tuple[Monster, ...] = ()
    squares: Path = ()
    dice: int = 0
    crashes: bool = False


def damage_to_stop(crawl: Crawl, monster: Monster, word: Word, move: Move) -> int:
    return max(0, move.falters * len(crawl.heroes) - max(0, word.life - monster.life))


class Field:
    """The board as the next monster will find it."""

    def __init__(self, crawl: Crawl, ground: Ground, box: Box) -> None:
        self.crawl, self.ground, self.box, self.heroes = crawl, ground, box, crawl.standing()
        self.at: dict[Square, Hero | Monster] = {each.square: each for each in self.heroes}
        self.at.update({each.square: each for each in crawl.monsters})
        self._fire = {square for square, patch in crawl.floor.items() if patch == "fire"}

    def foresee(self, monster: Monster, word: Word) -> Intent:
        """The monster is left where it will end, for those that come after it."""
        if (course := self.course(monster, word)) is None:
            return Intent(word, word.move, stopped=True)
        move, last, path = course.move, course, course.walk + course.rush
        hits = {each.id: course.dice for each in course.victims}
        if move.strikes and course.is_made:
            last = self.plain(monster, course.end, course.steps, word.prey)
            path += last.walk
            for each in last.victims:
                hits[each.id] = hits.get(each.id, 0) + last.dice
        away = self.retreat(monster, last.end, move) if course.is_made else ()
        if not (move.explodes and course.is_made):
            self.at[away[-1] if away else last.end] = monster
        return Intent(
            word,
            course.name,
            path=path + away if move.aim == "away" else path,
            target=last.target.id if last.target and last.is_made else None,
            friends=tuple([each.id for each in course.friends]),
            squares=course.squares,
            dice=course.dice if course.squares else 0,
            hits=hits,
            to_stop=damage_to_stop(self.crawl, monster, word, move),
        )

    def course(self, monster: Monster, word: Word) -> Course | None:
        """None if it has been stopped. Otherwise the monster is lifted off the field."""
        crawl, here, name = self.crawl, monster.square, word.move
        move, steps = (
            repertoire.move_of(self.box, monster, name),
            repertoire.steps_of(crawl, self.box, monster),
        )
        has_faltered = move.falters and not damage_to_stop(crawl, monster, word, move)
        if (
            has_faltered
            or not statuses.can_act(monster)
            or (move.aim == "away" and not statuses.can_walk(monster))
        ):
            return None
        self.at.pop(here, None)
        is_lured = statuses.taunter(crawl, monster) and not (move.explodes or monster.collapsed)
        course = None
        if name == PLAIN:
            return self.plain(monster, here, steps, word.prey)
        if move.aim in ("close", "far"):
            course = self._follow(monster, name, move, here, steps, word.prey)
            if move.steals and course.target and not traits.has_loot(self.box, course.target, move):
                course = None
        elif not is_lured and repertoire.is_due(monster, move):
            is_blow = move.aim in ("line", "round", "spot")
            course = (self._on_squares if is_blow else self._help)(monster, word, move, steps)
        return course or self.plain(monster, here, steps, word.prey)

    def plain(self, monster: Monster, here: Square, steps: int, prey: FigureId | None) -> Course:
        course = self._follow(monster, PLAIN, repertoire.move_of(self.box, monster, PLAIN), here, steps, prey)
        beside = self.ground.links[course.end]
        if (
            course.is_made
            and self.box.monsters[monster.kind].trick == "sweep"
            and course.victims[0].square in beside
        ):
            return replace(course, victims=tuple(hero for hero in self.heroes if hero.square in beside))
        return course

    def reaches(
        self, monster: Monster, here: Square, steps: int, leaps: bool, until: set[Square] | None = None
    ) -> Iterator[dict[Square, Square]]:
        """Round any fire first, and through it only if it would live. It never sees a snare."""
        if leaps:
            yield self.ground.spread(here, steps, (), (), until)
            return
        blocked = self.at.keys() | self._fire if self._fire else self.at
        yield self.ground.spread(here, steps, blocked, (), until)
        if self._fire and statuses.toughness(monster) > floor.BURN:
            yield self.ground.spread(here, steps, self.at, (), until)

    def stand_for(self, hero: Hero, move: Move, reach: Collection[Square]) -> Square | None:
        """The square in reach from which to attack the hero."""
        if move.aim == "close":
            free = [each for each in self.ground.links[hero.square] if each in reach and each not in self.at]
            return next(filter(free.__contains__, reach)) if free else None
        lines = {
            square
            for step in STEPS
            for square in self.ground.along(hero.square, step, self.at)[: move.range]
            if square in reach and square not in self.at
        }
        return max(filter(lines.__contains__, reach), key=self._elbow_room) if lines else None

    def room_at(self, square: Square) -> int:
        return min([apart(square, hero.square) for hero in self.heroes], default=0)

    def _elbow_room(self, square: Square) -> int:
        return min(self.room_at(square), _ELBOW_ROOM)

    def _cut(self, monster: Monster, path: Path, steps: int, leaps: bool = False) -> tuple[Path, int]:
        """As much of the path as the floor allows, and the steps that are then left."""
        if not self.crawl.floor:
            return path, max(0, steps - len(path))
        if not leaps:
            path = floor.cut_short(self.crawl, monster, path)
        is_caught = path and floor.stops(self.crawl, monster, path[-1])
        return path, 0 if is_caught else max(0, steps - len(path))

    def _follow(
        self, monster: Monster, name: str, move: Move, here: Square, steps: int, prey: FigureId | None
    ) -> Course:
        taunter = statuses.taunter(self.crawl, monster)
        heroes = (
            [taunter] if taunter else sorted(self.heroes, key=lambda h: (h.id != prey, apart(h.square, here)))
        )
        stands = None
        if heroes and move.aim == "close":
            if heroes[0].square in self.ground.links[here]:
                return self._blow(monster, Course(name, move, here, steps), heroes[0])
            stands = {square for square in self.ground.links[heroes[0].square] if square not in self.at}
        for reach in self.reaches(monster, here, steps, move.leaps, stands):
            for hero in heroes:
                if (stand := self.stand_for(hero, move, reach)) is not None:
                    walk, left = self._cut(monster, path_to(stand, reach), steps, move.leaps)
                    course = Course(name, move, walk[-1] if walk else here, left, walk, target=hero)
                    return (
                        self._blow(monster, course, hero)
                        if course.end == stand
                        else replace(course, is_made=False)
                    )
        walk, _ = self._cut(monster, self._approach(monster, here, heroes)[:steps] if steps else (), steps)
        return Course(name, move, walk[-1] if walk else here, 0, walk, is_made=False)

    def _approach(self, monster: Monster, here: Square, heroes: list[Hero]) -> Path:
        beside = {square for hero in heroes for square in self.ground.links[hero.square]}
        if (path := self.ground.nearest(here, beside, self.at.keys() | self._fire)) is not None:
            return path
        barred = self._fire if statuses.toughness(monster) <= floor.BURN else ()
        path = self.ground.nearest(here, beside, ()) or ()
        return tuple(takewhile(lambda square: square not in self.at and square not in barred, path))

    def _blow(self, monster: Monster, course: Course, hero: Hero) -> Course:
        move, squares, victims = course.move, Path(), (hero,)
        beside = self.ground.links[hero.square]
        gang = sum(isinstance(self.at.get(square), Monster) for square in beside) if move.gangs else 0
        is_far = move.aim == "far" and not (course.name == PLAIN and course.end in beside)
        dice = self._dice(monster, move, course.end, is_far, gang)
        if move.shape == "square":
            return replace(course, target=hero, victims=victims, dice=dice)
        squares = tuple(s for s in shapes.about(self.ground, hero.square, move.shape, 0) if s != course.end)
        return replace(course, target=hero, victims=self.caught(move, squares), squares=squares, dice=dice)

    def _dice(self, monster: Monster, move: Move, here: Square, is_far: bool, more: int = 0) -> int:
        if move.blow is None:
            return 0
        kind, crawl = self.box.monsters[monster.kind], self.crawl
        dice = max(1, kind.dice_against(len(crawl.heroes), is_far) + move.blow + more)
        return statuses.attack_dice(crawl, replace(monster, square=here) if crawl.floor else monster, dice)

    def caught(self, move: Move, squares: Collection[Square]) -> tuple[Hero | Monster, ...]:
        """Webs and smells do not bother other monsters."""
        spares = move.blow is None and not (move.push or move.pull or move.lays == "fire")
        figures = [self.at[square] for square in squares if square in self.at]
        return tuple([each for each in figures if isinstance(each, Hero)] if spares else figures)

    def _on_squares(self, monster: Monster, word: Word, move: Move, steps: int) -> Course:
        route = word.route[:steps] if monster.square == word.start else ()
        free, here = list[Square](), monster.square
        for square in route:
            if square in self.at or square not in self.ground.links[here]:
                break
            free.append(here := square)
        walk, left = self._cut(monster, tuple(free), steps)
        here = walk[-1] if walk else monster.square
        can_rush = statuses.can_walk(monster) and not (walk and floor.stops(self.crawl, monster, here))
        course = Course(word.move, move, here, left, walk, dice=self._dice(monster, move, here, is_far=True))
        if move.aim == "line":
            return self._down_the_line(monster, course, word.step, can_rush)
        if move.leaps and not can_rush:
            return self.plain(monster, here, 0, word.prey)
        centres = word.spots if move.aim == "spot" else (here,)
        if move.leaps and (landing := self.ground.free_near(centres[0], self.at)) not in (None, here):
            assert landing is not None
            course = replace(
                course, end=landing, rush=(landing,), steps=self._cut(monster, (landing,), left)[1]
            )
        covered = (
            square for each in centres for square in shapes.about(self.ground, each, move.shape, move.range)
        )
        squares = tuple(square for square in dict.fromkeys(covered) if move.leaps or square != here)
        return replace(course, victims=self.caught(move, squares), squares=squares)

    def _down_the_line(self, monster: Monster, course: Course, step: int, can_rush: bool) -> Course:
        move, at = course.move, self.at
        whole = squares = shapes.line(self.ground, course.end, step, move)
        if move.dashes:
            squares = self._cut(monster, squares, 0, move.leaps)[0] if can_rush else squares[:1]
        if not move.beam:
            # It is shown past a hero, since a step backwards would be no escape.
            end = next((n for n, each in enumerate(squares, 1) if isinstance(at.get(each), Monster)), None)
            squares = squares[:end]
        victims = self.caught(move, squares)[: None if move.beam else 1]
        course = replace(course, victims=victims, squares=squares)
        if not (move.dashes and can_rush):
            return course
        rush = squares if move.beam else tuple(takewhile(lambda square: square not in at, squares))
        while rush and rush[-1] in at:
            rush = rush[:-1]
        is_caught = bool(rush) and floor.stops(self.crawl, monster, rush[-1])
        crashes = not (victims or move.beam or is_caught) and len(whole) < move.range
        steps = 0 if is_caught or crashes else course.steps
        return replace(course, end=rush[-1] if rush else course.end, rush=rush, steps=steps, crashes=crashes)

    def friends_for(self, monster: Monster, move: Move) -> tuple[Monster, ...]:
        others = [(square, each) for square, each in self.at.items() if isinstance(each, Monster)]
        others = [
            (s, each) for s, each in others if each is not monster and each.awake and not each.collapsed
        ]
        near = self.ground.spread(monster.square, move.range, ()) if others else {}
        return tuple(sorted((each for square, each in others if square in near), key=lambda each: each.id))

    def _help(self, monster: Monster, word: Word, move: Move, steps: int) -> Course | None:
        """None if there is no point in it."""
        course = Course(word.move, move, monster.square, steps)
        if move.aim != "friends":
            return course if traits.has_a_point(self.crawl, monster, move) else None
        friends = self.friends_for(monster, move)
        if move.heal:
            hurt = [each for each in friends if each.life < each.most_life]
            friends = tuple(sorted(hurt, key=lambda each: each.life - each.most_life)[:1])
        return replace(course, friends=friends) if friends else None

    def retreat(self, monster: Monster, here: Square, move: Move) -> Path:
        """It stays in its area, so that nobody has to chase it through the dungeon."""
        steps = self.box.monsters[monster.kind].move if move.aim == "away" else move.retreats
        is_caught = here != monster.square and floor.stops(self.crawl, monster, here)
        if not steps or is_caught or not statuses.can_walk(monster):
            return ()
        reach, area_at = next(self.reaches(monster, here, steps, move.leaps)), self.ground.area_at
        free = (each for each in reach if each not in self.at and area_at[each] is area_at[here])
        return self._cut(
            monster, path_to(max(free, key=self.room_at, default=here), reach), steps, move.leaps
        )[0]
