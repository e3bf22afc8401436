from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from skullery.engine import (
    Action,
    Chance,
    Event,
    Game,
    GameTypes,
    Message,
    Notice,
    Outcome,
    Player,
    Prompt,
    Seat,
    Setup,
    Viewer,
    capabilities,
    joined,
    refuse_if,
    say,
    written,
)
from skullery.engine.lobby import Lobby
from skullery.engine.measures import Measure
from skullery.engine.models import Model
from skullery.engine.pace import Effort
from skullery.engine.reading import Reader
from skullery.engine.texts import Text
from skullery.games.story import actions, bots, typed_ideas, upgrades
from skullery.games.story.content import stock, texts
from skullery.games.story.content.index import AdventureIndex
from skullery.games.story.content.model import Adventure
from skullery.games.story.content.pieces import open_box
from skullery.games.story.content.reading import read_adventure
from skullery.games.story.context import Context, Situation
from skullery.games.story.events import StoryEvent
from skullery.games.story.idea_reader.models import model_for
from skullery.games.story.info import INFO
from skullery.games.story.picture_book import builder
from skullery.games.story.picture_book.shapes import PictureBook
from skullery.games.story.rules import referee, results
from skullery.games.story.rules.heroes import characters, folio, saved_folio
from skullery.games.story.rules.plot.making_way import make_way
from skullery.games.story.rules.plot.typed_answers import fault_in_riddle
from skullery.games.story.state import Folio, Options, Tale
from skullery.games.story.view import fight_measures, lobby, pace, prompts, things, views
from skullery.games.story.view.balance import TaleObserver
from skullery.games.story.view.shapes import TaleView
from skullery.i18n.languages import language_for

# A saved character is listed away from any adventure, and so from the box that names its tribe.
_TRIBES = {
    "critter": say("Critter"),
    "shellfolk": say("Shellfolk"),
    "half-giant": say("Half-Giant"),
    "human": say("Human"),
    "smallfolk": say("Smallfolk"),
    "mech": say("Mech"),
    "spook": say("Spook"),
}


class Story(
    Game[Adventure, Options, Tale, TaleView],
    capabilities.HasBalanceReport,
    capabilities.HasMeasures,
    capabilities.HasPace,
    capabilities.InterpretsText,
    capabilities.KeepsCharacters,
    capabilities.MakesBook,
    capabilities.ReusesPublicView,
    capabilities.RevealsInReplay,
    capabilities.WarmsUp,
):
    info = INFO
    types = GameTypes(
        content=Adventure,
        options=Options,
        pick=str,
        state=Tale,
        action=actions.StoryAction,
        event=StoryEvent,
        view=TaleView,
        record=Folio,
        book=PictureBook,
        sent_on_change=("brief", "tiles", "script", "controls", "idea_sheets"),
        upgrades=upgrades.SAVES,
        file_upgrades=upgrades.FILES,
    )

    def __init__(self, content: Adventure) -> None:
        super().__init__(content)
        self.adventure_index = AdventureIndex(content, lambda tag: language_for(tag, self))

    def warm_up(self, languages: Iterable[str] = ()) -> None:
        stock.piles()

    def start(self, setup: Setup[Options], chance: Chance) -> tuple[Tale, list[Event]]:
        refuse_if(lobby.obstacle(setup))
        for sheet in setup.records.values():
            self.check_record(sheet)
        context = Context(self.adventure_index, referee.new_tale(setup), chance)
        referee.begin(context, setup)
        make_way(context)
        return context.tale, things.staged(context)

    def act(self, state: Tale, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        context = Context(self.adventure_index, state, chance)
        turns = fight_measures.turns_so_far(state, action)
        referee.act(context, seat, action)
        fight_measures.note_tactic(state, action, turns)
        results.note_deeds(state, action, context.events)
        make_way(context)
        return things.staged(context)

    def view(self, state: Tale, viewer: Viewer) -> TaleView:
        public = views.public_view(Situation(self.adventure_index, state))
        return public if viewer is None else self.seat_view(state, viewer, public)

    def seat_view(self, state: Tale, seat: Seat, public: TaleView) -> TaleView:
        return views.seat_view(Situation(self.adventure_index, state), seat, public)

    def replay_view(self, state: Tale) -> TaleView:
        return replace(self.view(state, None), told=state.told)

    def book(self, steps: Sequence[capabilities.SavedStep]) -> PictureBook:
        return builder.book_of(self.adventure_index, steps)

    def pages_of(self, book: PictureBook) -> list[str]:
        return [page.key for page in (*book.pages, book.last_page)]

    def prompts(self, state: Tale, seat: Seat) -> list[Prompt]:
        return prompts.prompts_for(Situation(self.adventure_index, state), seat)

    def outcome(self, state: Tale) -> Outcome | None:
        if state.stage != "over":
            return None
        return Outcome(
            list(dict.fromkeys(hero.seat for hero in state.party())),
            say("The end."),
            state.turns,
            self.content.next,
            results.results(state),
            together=True,
        )

    @classmethod
    def read_content(cls, document: dict[str, Any], data: dict[str, Any], reader: Reader) -> Adventure | None:
        return read_adventure(document, open_box(data), reader)

    def describe_content(self) -> tuple[Message, dict[str, Any]]:
        """The sentence is shown in the lobby, so it keeps the story's secrets."""
        adventure = self.content
        figures = {
            "acts": len(adventure.acts),
            "scenes": len(self.adventure_index.scenes),
            "tiles": len(adventure.tiles),
        }
        return joined(
            [
                say("Levels {first} to {last}.", first=adventure.levels[0], last=adventure.levels[1]),
                written(adventure.blurb.strip()),
            ]
        ), figures

    def texts(self) -> list[Text]:
        return texts.of_adventure(self.content)

    @classmethod
    def box_texts(cls, data: dict[str, Any]) -> list[Text]:
        return texts.of_box(open_box(data))

    @classmethod
    def fault_in_translation(cls, source: str, translation: str) -> Message | None:
        return fault_in_riddle(source, translation)

    def lobby(self, setup: Setup[Options]) -> Lobby:
        return lobby.lobby(setup, self.content)

    def reseat(self, state: Tale, players: list[Player], chance: Chance) -> list[Event]:
        referee.reseat(state, players)
        return []

    def bot(self, view: TaleView, prompt: Prompt, chance: Chance) -> Action:
        return bots.decide(view, prompt, chance)

    def model(self) -> Model | None:
        return model_for(self.content.language)

    def warm_up_model(self, folder: Path | None, languages: tuple[str, ...]) -> Iterator[bool]:
        return typed_ideas.warm_up(self.content, folder, languages)

    def interpretation(self, state: Tale, action: Action) -> typed_ideas.TypedIdea | None:
        return typed_ideas.to_read(Situation(self.adventure_index, state), action)

    def effort(self, state: Tale, seat: Seat, prompt: Prompt) -> Effort:
        return pace.effort(prompt)

    def seconds_to_follow(self, event: Event) -> float:
        return pace.seconds_to_follow(event)

    def measures(self, state: Tale) -> dict[str, Measure]:
        return {
            "win_rate": state.rescues == 0,
            "mean_fights": state.fights,
            "mean_scenes": len(state.visited),
            **fight_measures.measures(state),
        }

    def balance_observer(self) -> TaleObserver:
        return TaleObserver(self.adventure_index)

    def records(self, state: Tale) -> dict[str, Any]:
        return state.bench | {
            hero.record: hero.folio for hero in state.heroes if characters.is_saved(state, hero)
        }

    def welcome(self, state: Tale, record_id: str, record: Folio) -> list[Event]:
        self.check_record(record)
        hero = next((each for each in state.heroes if each.record == record_id), None)
        if hero is None:
            state.bench[record_id] = record
        elif state.stage == "over":
            hero.folio = record
        return [Notice(text=say("{name} is ready to join the party.", name=record.called))]

    def check_record(self, record: Folio) -> None:
        refuse_if(characters.why_not_folio(self.content.box, record))

    def record_view(self, record: Folio) -> TaleView:
        self.check_record(record)
        return saved_folio.view(self.adventure_index, record)

    def change_record(self, record: Folio, action: Action) -> None:
        self.check_record(record)
        saved_folio.act(self.adventure_index, record, action)

    @classmethod
    def drawings_in(cls, record: Folio) -> list[str]:
        return [record.drawing] if record.drawing else []

    @classmethod
    def label_record(cls, record: Folio) -> capabilities.RecordLabel:
        level, tribe = record.level, _TRIBES.get(record.tribe, record.tribe)
        return capabilities.RecordLabel(
            joined([record.called]),
            say("Level {level} {tribe}, played by {player}", level=level, tribe=tribe, player=record.player)
            if record.player
            else say("Level {level} {tribe}", level=level, tribe=tribe),
            icon=record.figure,
            progress=say("{xp} XP", xp=record.xp),
            can_level_up=folio.can_level_up(record),
        )
