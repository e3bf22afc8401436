"""A quest's rooms, and where its heroes fall, for the balance report."""

from collections.abc import Iterator

from skullery.engine import Event, Message, capital, say, written
from skullery.engine.balance import BalanceObserver, Cell, Fall, GameSummary, Mark, MarkKind, Outline, Place
from skullery.engine.measures import Measure
from skullery.engine.pace import CHOICE
from skullery.games.dungeon.content.index import QuestIndex
from skullery.games.dungeon.content.model import Area
from skullery.games.dungeon.content.squares import ROW, START, Square
from skullery.games.dungeon.events import Drew, Fought, Left, Sprung
from skullery.games.dungeon.state import Crawl, FigureId
from skullery.games.dungeon.view.decisions import Decisions
from skullery.games.dungeon.view.views import short_name


class CrawlObserver(BalanceObserver[Crawl]):
    def __init__(self, quest_index: QuestIndex, advanced_index: QuestIndex) -> None:
        self._index, self._quest = quest_index, quest_index.quest
        self._numbers = {area.id: number for number, area in enumerate(quest_index.quest.areas)}
        self._falls: list[Fall] = []
        self._decisions = Decisions(advanced_index)

    def outline(self) -> Outline:
        quest, plain = self._quest, self._index.in_plain_sight(())
        return Outline(
            place_noun="room",
            round_noun="round",
            party_noun="heroes",
            fall_noun="fall",
            win_means=say("A win is the goal met before the last hero falls."),
            minutes_mean=say(
                "Minutes allow {seconds} seconds for each choice that a hero makes.", seconds=CHOICE.seconds
            ),
            bots_differ=say("They never make plans, and seldom go out of their way to find a secret door."),
            places=tuple(self._place(area, area.id not in plain) for area in quest.areas),
            marks=tuple(self._marks()),
        )

    def note(self, state: Crawl, events: list[Event]) -> None:
        if state.is_advanced:
            self._decisions.note(state, events)
        for number, event in enumerate(events):
            if type(event) is Left and event.how == "fallen":
                square = state.heroes[event.figure].square
                cause = self._cause(state, event.figure, events[:number])
                self._falls.append(Fall(self._place_of(square), cause, self._cell(square)))

    def summary(self, state: Crawl) -> GameSummary:
        standing = state.standing()
        return GameSummary(
            won=state.stage == "won",
            rounds=state.round,
            reached={self._numbers[area] for area in state.heard}.union(fall.place for fall in self._falls),
            falls=self._falls,
            last_place=self._place_of(standing[0].square) if standing else None,
        )

    def measures(self, state: Crawl) -> dict[str, Measure]:
        return self._decisions.measures(state) if state.is_advanced else {}

    def _cause(self, crawl: Crawl, hero: FigureId, before: list[Event]) -> Message:
        for event in reversed(before):
            if isinstance(event, Fought) and event.defender == hero:
                if monster := crawl.monster(event.attacker):
                    return capital(short_name(self._quest, monster))
            elif isinstance(event, Sprung):
                return written(self._quest.box.traps[event.kind].name)
            elif isinstance(event, Drew):
                return say("The card “{title}”", title=event.card.title)
        return say("Something else")

    def _cell(self, square: Square) -> Cell:
        row, column = divmod(square - self._quest.corner, ROW)
        return column + 1, row + 1

    def _place_of(self, square: Square) -> int:
        quest_index = self._index
        area = quest_index.area_at.get(square) or quest_index.area_at[quest_index.door_at[square].behind]
        return self._numbers[area.id]

    def _place(self, area: Area, is_secret: bool) -> Place:
        column, row = self._cell(area.id)
        if area.name:
            name = written(area.name)
        elif area.corridor:
            name = say("Corridor at column {column}, row {row}", column=column, row=row)
        else:
            name = say("Room at column {column}, row {row}", column=column, row=row)
        cells = tuple(map(self._cell, area.squares))
        return Place(name, cells=cells, is_passage=area.corridor and not area.name, is_secret=is_secret)

    def _marks(self) -> Iterator[Mark]:
        quest = self._quest
        squares: dict[MarkKind, list[Square]] = {
            "furniture": [each.square for each in quest.fixtures],
            "trap": [each.square for each in quest.traps],
            "monster": [each.square for each in quest.lurkers if not each.goal],
            "boss": [each.square for each in quest.lurkers if each.goal],
            "captive": [each.square for each in quest.captives],
            "exit": list(quest.exits),
            "start": [START],
        }
        for door in quest.doors:
            kind: MarkKind = "secret door" if door.secret else "locked door" if door.key else "door"
            yield Mark(kind, self._cell(door.doorway), self._cell(door.beyond))
        for kind, where in squares.items():
            yield from (Mark(kind, self._cell(square)) for square in where)
