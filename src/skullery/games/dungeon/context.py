"""What the rules work on during one action, and the small changes that they share."""

from copy import copy

from skullery.engine import Chance, Event, Message, Refused, Seat, capital, say, written
from skullery.engine.events import notice, reading_time
from skullery.engine.message import NOTHING, Argument, joined
from skullery.games.dungeon.content.index import QuestIndex
from skullery.games.dungeon.content.script import Script
from skullery.games.dungeon.content.squares import Square
from skullery.games.dungeon.events import Appeared, Told
from skullery.games.dungeon.rules import hero_stats
from skullery.games.dungeon.rules.board import Ground
from skullery.games.dungeon.state import Crawl, FigureId, Hero, Monster, Passage, Turn


class Context:
    __slots__ = ("actors", "box", "chance", "crawl", "events", "quest", "quest_index", "settled")

    def __init__(self, quest_index: QuestIndex, crawl: Crawl, chance: Chance) -> None:
        self.quest_index, self.quest, self.box = quest_index, quest_index.quest, quest_index.quest.box
        self.crawl, self.chance = crawl, chance
        self.events: list[Event] = []
        self.actors: dict[int, Seat] = {}  # whose lined-up turn begins at which of the events
        self.settled = 0  # the events that the triggers have looked at

    @property
    def script(self) -> Script:
        return self.quest_index.script(len(self.crawl.heroes))

    @property
    def ground(self) -> Ground:
        return self.quest_index.board(self.crawl).ground

    @property
    def turn(self) -> Turn:
        assert self.crawl.turn is not None
        return self.crawl.turn

    def monster(self, figure: FigureId) -> Monster:
        if (monster := self.crawl.monster(figure)) is None:
            raise Refused(say("That monster is not on the board."))
        return monster

    def standing_hero(self, figure: FigureId) -> Hero:
        for hero in self.crawl.standing():
            if hero.id == figure:
                return hero
        raise Refused(say("That hero is not on the board."))

    def note_actor(self, hero: Hero) -> None:
        self.actors[len(self.events)] = hero.seat

    def events_by_actor(self, seat: Seat) -> list[tuple[Seat, list[Event]]]:
        """The seat's own action comes first, and then each lined-up turn that it led to."""
        if not self.actors:
            return [(seat, self.events)]
        starts = [(0, seat), *self.actors.items()]
        ends = [*self.actors, len(self.events)]
        return [(actor, self.events[start:end]) for (start, actor), end in zip(starts, ends, strict=True)]

    def notify(self, text: Message, beat: float = 1.2, only_to: Seat | None = None) -> None:
        self.events.append(notice(text, beat, only_to))

    def say(self, template: str, /, *, beat: float = 1.2, **arguments: Argument) -> None:
        """Announces the message that `say` makes of these."""
        self.events.append(notice(say(template, **arguments), beat))  # not a message

    def tell(self, title: Message, text: Message) -> None:
        if text:
            self.crawl.told = Passage(title, text)
            self.events.append(Told(self.crawl.told, text=text, beat=reading_time(text)))

    def tell_more(self, text: Message) -> None:
        """Goes under a passage that this action has told, which nobody has had time to read."""
        before = next((each.passage for each in reversed(self.events) if isinstance(each, Told)), None)
        if before is None:
            self.tell(NOTHING, text)
            return
        self.crawl.told = Passage(before.title, joined([before.text, text], "\n\n"))
        self.events.append(Told(self.crawl.told, text=text, beat=reading_time(text)))

    def set_gear(self, hero: Hero, gear: list[str]) -> None:
        hero.gear = gear
        hero.sheet = hero_stats.sheet_for(self.box, hero.kind, hero.level, gear, len(self.crawl.heroes))

    def take_gear(self, hero: Hero, item: str) -> None:
        gear = list(hero.gear)
        gear.remove(item)
        self.set_gear(hero, gear)

    def new_monster(
        self, kind: str, square: Square, name: str | None = None, life: int | None = None
    ) -> Monster:
        crawl, figures = self.crawl, self.box.monsters[kind]
        life = self.quest.life_of(kind, len(crawl.heroes), life)
        called = written(name) if name else figures.called()
        monster = Monster(crawl.next_id, kind, called, square, life, life, awake=True)
        crawl.next_id += 1
        crawl.monsters.append(monster)
        return monster

    def introduce(self, monster: Monster, text: Message) -> None:
        self.events.append(Appeared(as_now(monster), text=capital(text), beat=1.4))


def as_now(monster: Monster) -> Monster:
    """A copy for an event, since the monster may change before the event is sent."""
    return copy(monster)
