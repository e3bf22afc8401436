import dataclasses
from collections.abc import Iterable
from functools import cached_property, lru_cache, partial
from typing import Any

from msgspec.structs import replace

from skullery.engine import (
    Action,
    Chance,
    Event,
    Game,
    GameTypes,
    Outcome,
    Player,
    Prompt,
    Seat,
    Setup,
    Viewer,
    refuse_if,
)
from skullery.engine.capabilities import (
    Chapter,
    ComesInSeries,
    HasBalanceReport,
    HasMeasures,
    HasPace,
    KeepsCampaign,
    PartyMember,
    RecordLabel,
    RevealsInReplay,
)
from skullery.engine.lobby import Lobby
from skullery.engine.message import Message, joined, say, written
from skullery.engine.pace import Effort
from skullery.engine.reading import Reader
from skullery.engine.texts import Text
from skullery.engine.words import listed, stopped
from skullery.games.dungeon import actions, bots, upgrades
from skullery.games.dungeon.content import texts
from skullery.games.dungeon.content.index import QuestIndex
from skullery.games.dungeon.content.model import Quest
from skullery.games.dungeon.content.pieces import MOST_HEROES, open_box
from skullery.games.dungeon.content.reading import read_quest
from skullery.games.dungeon.content.tactics import Tactics
from skullery.games.dungeon.content.variants import made_gentle, under_advanced_rules, under_basic_rules
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.events import DungeonEvent
from skullery.games.dungeon.info import INFO
from skullery.games.dungeon.rules import campaign, pace, referee, results
from skullery.games.dungeon.rules.intents import planning
from skullery.games.dungeon.state import Campaign, Crawl, Options
from skullery.games.dungeon.view import lobby, plot, prompts, views
from skullery.games.dungeon.view.balance import CrawlObserver
from skullery.games.dungeon.view.translated import for_readers
from skullery.games.dungeon.view.views import CrawlView


class _Variant:
    """The quest as one set of rules plays it."""

    def __init__(self, quest: Quest) -> None:
        self.quest, self.index = quest, QuestIndex(quest)
        self.secrets_for = lru_cache(MOST_HEROES)(partial(views.secrets_of, self.index))

    @cached_property
    def brief(self) -> views.Brief:
        return views.brief_of(self.quest)

    @cached_property
    def tactics(self) -> dict[str, Tactics]:
        return for_readers(self.quest.box.tactics)


class Dungeon(
    Game[Quest, Options, Crawl, CrawlView],
    ComesInSeries,
    HasBalanceReport,
    HasMeasures,
    HasPace,
    KeepsCampaign,
    RevealsInReplay,
):
    info = INFO
    types = GameTypes(
        content=Quest,
        options=Options,
        pick=str,
        state=Crawl,
        action=actions.DungeonAction,
        event=DungeonEvent,
        view=CrawlView,
        record=Campaign,
        sent_on_change=("brief", "board", "secrets", "tactics"),
        upgrades=upgrades.SAVES,
        file_upgrades=upgrades.FILES,
    )
    shortest_pause = 0.15

    @cached_property
    def quest_index(self) -> QuestIndex:
        """Of all that the quest has under either rules."""
        return QuestIndex(self.content)

    @cached_property
    def _basic(self) -> _Variant:
        return _Variant(under_basic_rules(self.content))

    @cached_property
    def _advanced(self) -> _Variant:
        return _Variant(under_advanced_rules(self.content))

    @cached_property
    def _gentle(self) -> _Variant:
        return _Variant(under_advanced_rules(made_gentle(self.content)))

    def _for(self, options: Options) -> _Variant:
        if options.rules == "basic":
            return self._basic
        return self._gentle if options.gentle else self._advanced

    def _with_its_rules(self, setup: Setup[Options]) -> Setup[Options]:
        if self.content.rules == "either":
            return setup
        return dataclasses.replace(setup, options=replace(setup.options, rules="advanced"))

    def start(self, setup: Setup[Options], chance: Chance) -> tuple[Crawl, list[Event]]:
        setup = self._with_its_rules(setup)
        variant = self._for(setup.options)
        refuse_if(lobby.obstacle(setup, self.content))
        context = Context(variant.index, campaign.muster(variant.quest, setup, chance), chance)
        referee.begin(context)
        planning.settle(context)
        return context.crawl, pace.keep_moving(context.crawl, None, context.events)

    def act(self, state: Crawl, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        context = Context(self._for(state.options).index, state, chance)
        referee.act(context, seat, action)
        if not planning.is_settled(action, context.events):
            planning.settle(context)
        events = []
        for actor, own in context.events_by_actor(seat):
            results.note_deeds(state, actor, own)
            events += pace.keep_moving(state, actor, own)
        pace.stop_skipping(state)
        return events

    def view(self, state: Crawl, viewer: Viewer) -> CrawlView:
        knows_all = viewer == state.gm and state.gm_is_person
        variant = self._for(state.options)
        secrets = variant.secrets_for(len(state.heroes)) if knows_all else None
        board, so_far = variant.index.board(state), plot.plot_view(state, variant.index, knows_all)
        return views.view(
            state, variant.quest, board, variant.brief, variant.tactics, secrets, so_far, viewer
        )

    def replay_view(self, state: Crawl) -> CrawlView:
        variant = self._for(state.options)
        secrets, so_far = variant.secrets_for(len(state.heroes)), plot.plot_view(state, variant.index, True)
        return replace(self.view(state, None), secrets=secrets, plot=so_far)

    def prompts(self, state: Crawl, seat: Seat) -> list[Prompt]:
        if not prompts.is_asked(state, seat):
            return []
        variant = self._for(state.options)
        return prompts.prompts_for(state, variant.quest, variant.index.board(state), seat)

    def outcome(self, state: Crawl) -> Outcome | None:
        if state.stage not in ("won", "lost"):
            return None
        party = results.results(state, self.content.box)
        if state.stage == "lost":
            return Outcome([], say("The quest is lost."), state.turns, results=party, together=True)
        winners = [hero.seat for hero in state.heroes]
        next_quest = campaign.next_after(state, self.content)
        return Outcome(winners, say("The quest is won!"), state.turns, next_quest, party, together=True)

    @classmethod
    def read_content(cls, document: dict[str, Any], data: dict[str, Any], reader: Reader) -> Quest | None:
        return read_quest(document, open_box(data), reader)

    def texts(self) -> Iterable[Text]:
        return texts.of_quest(self.content)

    @classmethod
    def box_texts(cls, data: dict[str, Any]) -> Iterable[Text]:
        return texts.of_box(open_box(data))

    def describe_content(self) -> tuple[Message, dict[str, Any]]:
        """The sentence is shown in the lobby, so it keeps the quest's secrets."""
        quest = self.content
        secret_doors = sum(door.secret for door in quest.doors)
        figures = {
            "floor_squares": sum(len(area.squares) for area in quest.areas) + secret_doors,
            "rooms": sum(not area.corridor for area in quest.areas),
            "secret_doors": secret_doors,
        }
        blurb = (quest.blurb or quest.goal.text).strip()
        sentence = joined([written(blurb), stopped(blurb).removeprefix(blurb)], "")
        return joined([say("Level {level}.", level=quest.level), sentence]), figures

    def chapter(self) -> Chapter:
        quest = self.content
        forks = (effect.next for trigger in quest.triggers for effect in trigger.effects())
        return Chapter(quest.campaign, frozenset(filter(None, (quest.next, *forks))))

    def lobby(self, setup: Setup[Options]) -> Lobby:
        return lobby.lobby(self._with_its_rules(setup), self.content)

    def reseat(self, state: Crawl, players: list[Player], chance: Chance) -> list[Event]:
        referee.reseat(state, players)
        return []

    def bot(self, view: CrawlView, prompt: Prompt, chance: Chance) -> Action:
        return bots.decide(view, prompt, chance)

    def measures(self, state: Crawl) -> dict[str, float]:
        fallen = sum(hero.status == "fallen" for hero in state.heroes)
        return {"win_rate": state.stage == "won", "mean_rounds": state.round, "mean_fallen": fallen}

    def effort(self, state: Crawl, seat: Seat, prompt: Prompt) -> Effort:
        return pace.effort(state, seat, prompt)

    def seconds_to_follow(self, event: Event) -> float:
        return event.beat

    def balance_observer(self) -> CrawlObserver:
        return CrawlObserver(self.quest_index, self._advanced.index)

    def records(self, state: Crawl) -> dict[str, Any]:
        return {state.campaign_id: state.campaign}

    @classmethod
    def party_of(cls, record: Campaign) -> list[PartyMember]:
        return [
            PartyMember(record.heroes[kind].player, kind, not is_person)
            for kind, is_person in record.party.items()
        ]

    @classmethod
    def options_of(cls, record: Campaign) -> dict[str, Any]:
        return {"rules": record.rules, "gentle": record.gentle}

    @classmethod
    def label_record(cls, record: Campaign) -> RecordLabel:
        players = listed(dict.fromkeys(hero.player for hero in record.heroes.values()))
        level = max((hero.level for hero in record.heroes.values()), default=1)
        summary = say(
            "Level {level}, {count, plural, one {# quest} other {# quests}} won",
            level=level,
            count=len(record.won),
        )
        return RecordLabel(players, summary, record.next)
