from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeAlias

from skullery.engine import Chance, Event, Message, Player, Seat, Setup, Viewer, capabilities, say
from skullery.engine.actions import Action, Prompt, Refused, refuse_if
from skullery.engine.game import Game, GameTypes, Outcome
from skullery.engine.lobby import Lobby
from skullery.engine.media import kind_of
from skullery.engine.pace import Effort
from skullery.engine.reading import Reader
from skullery.engine.texts import Text, forms_in
from skullery.engine.words import listed
from skullery.games.trivia import bots, judge, upgrades
from skullery.games.trivia.actions import TriviaAction
from skullery.games.trivia.content.card import LEVELS, described, fault_in
from skullery.games.trivia.content.deck import Deck, read_deck
from skullery.games.trivia.content.mixing import mixed
from skullery.games.trivia.content.piles import DeckOrder, Piles
from skullery.games.trivia.content.texts import card_in, fault_in_numbers, texts_of
from skullery.games.trivia.content.wording import fault_in_retold, retold
from skullery.games.trivia.events import TriviaEvent
from skullery.games.trivia.info import INFO
from skullery.games.trivia.party import bots as party_bots
from skullery.games.trivia.party import lobby as party_lobby
from skullery.games.trivia.party import prompts as party_prompts
from skullery.games.trivia.party import referee as party_referee
from skullery.games.trivia.party import results as party_results
from skullery.games.trivia.party import views as party_views
from skullery.games.trivia.party.actions import PartyAction
from skullery.games.trivia.party.events import PartyEvent
from skullery.games.trivia.party.lineup import is_party
from skullery.games.trivia.party.state import Party
from skullery.games.trivia.party.views import PartyView
from skullery.games.trivia.rules import lineup, markers, referee
from skullery.games.trivia.rules.results import results
from skullery.games.trivia.state import ClassName, Duel, Options
from skullery.games.trivia.view import lobby, pace, prompts, views
from skullery.games.trivia.view.views import DuelView
from skullery.i18n.languages import language_for

CHILDRENS_DECK = "core-children"

State: TypeAlias = Duel | Party
View: TypeAlias = DuelView | PartyView


class Trivia(
    Game[Deck, Options, State, View],
    capabilities.ChecksImportedContent,
    capabilities.HasMeasures,
    capabilities.HasMemory,
    capabilities.HasPace,
    capabilities.HasTournaments,
    capabilities.MixesContent,
    capabilities.Reshuffles,
    capabilities.ReusesPublicView,
    capabilities.RevealsInReplay,
    capabilities.Rewinds,
    capabilities.WarmsUp,
):
    info = INFO
    types = GameTypes(
        content=Deck,
        options=Options,
        pick=ClassName,
        state=State,
        action=TriviaAction | PartyAction,
        event=TriviaEvent | PartyEvent,
        view=View,
        memory=DeckOrder,
        upgrades=upgrades.SAVES,
        file_upgrades=upgrades.FILES,
    )

    def __init__(self, content: Deck) -> None:
        super().__init__(content)
        self.piles = Piles(content, lambda tag: language_for(tag, self))

    def start(self, setup: Setup[Options], chance: Chance) -> tuple[State, list[Event]]:
        if is_party(setup):
            refuse_if(party_lobby.obstacle(setup, self.piles))
            return party_referee.start(setup, self.piles, chance)
        refuse_if(lobby.obstacle(setup, self.piles))
        return lineup.start(setup, self.piles, chance)

    def act(self, state: State, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        if isinstance(state, Party):
            return party_referee.act(state, self.piles, seat, action, chance)
        return referee.act(state, self.piles, seat, action, chance)

    def view(self, state: State, viewer: Viewer) -> View:
        if isinstance(state, Party):
            return party_views.seat_view(
                state, self.piles, viewer, party_views.public_view(state, self.piles)
            )
        return views.view(state, self.piles, viewer)

    def seat_view(self, state: State, seat: Seat, public: View) -> View:
        if isinstance(state, Party):
            assert isinstance(public, PartyView)
            return party_views.seat_view(state, self.piles, seat, public)
        return self.view(state, seat) if views.sees_more(state, seat) else public

    def prompts(self, state: State, seat: Seat) -> list[Prompt]:
        if isinstance(state, Party):
            return party_prompts.prompts_for(state, self.piles, seat)
        prompt = prompts.prompt_for(state, self.piles, seat)
        return [prompt] if prompt else []

    def outcome(self, state: State) -> Outcome | None:
        if isinstance(state, Party):
            return party_results.outcome(state)
        if state.stage != "over":
            return None
        winners = state.side(state.characters[state.living()[0]])
        return Outcome(winners, markers.victory(state), state.turn, results=results(state))

    def standings(self, state: Duel) -> list[capabilities.Standing]:
        return views.standings(state)

    @classmethod
    def read_content(cls, document: dict[str, Any], data: dict[str, Any], reader: Reader) -> Deck | None:
        return read_deck(document, reader)

    @classmethod
    def mix(cls, contents: list[Deck]) -> Deck:
        return mixed(contents)

    def also_needs(self, options: Options) -> str | None:
        """T35."""
        has_one = any(part.audience == "children" for part in self.content.every_part)
        return CHILDRENS_DECK if options.has_children and not has_one else None

    def describe_content(self) -> tuple[Message, dict[str, Any]]:
        cards = self.content.questions
        by_level = Counter(card.level for card in cards)
        counts = [str(by_level[level]) for level in LEVELS]
        if len(set(counts)) == 1:
            sentence = say("{count} questions, {each} at each level.", count=len(cards), each=counts[0])
        else:
            sentence = say(
                "{count, plural, one {# question} other {# questions}}: {counts} at levels 1 to 5.",
                count=len(cards),
                counts=listed(counts),
            )
        questions = [described(card) for card in cards]
        return sentence, {"language": self.content.language, "questions": questions}

    def texts(self) -> Iterable[Text]:
        return texts_of(self.content)

    @classmethod
    def fault_in_translation(cls, source: str, translation: str) -> Message | None:
        """A translated card must be as playable as any other."""
        card = card_in(source)
        if card is None:
            return fault_in_numbers(source, translation)
        return fault_in_retold(retold(card, forms_in(translation).get))

    def lobby(self, setup: Setup[Options]) -> Lobby:
        return party_lobby.lobby_in_either_style(setup, self.piles)

    def reseat(self, state: State, players: list[Player], chance: Chance) -> list[Event]:
        if isinstance(state, Party):
            return party_referee.reseat(state, self.piles, players, chance)
        return referee.reseat(state, self.piles, players, chance)

    def bot(self, view: View, prompt: Prompt, chance: Chance) -> Action:
        if isinstance(view, PartyView):
            return party_bots.decide(view, prompt, chance)
        return bots.decide(view, prompt, chance)

    def measures(self, state: State) -> dict[str, float]:
        if isinstance(state, Party):
            return party_results.measures(state)
        return {"starter_win_rate": state.living() == [state.starter]}

    def effort(self, state: State, seat: Seat, prompt: Prompt) -> Effort:
        return pace.effort(state, self.piles, seat, prompt)

    def seconds_to_follow(self, event: Event) -> float:
        return pace.seconds_to_follow(event)

    def rewind(self, earlier: State, later: State, chance: Chance) -> list[Event]:
        if isinstance(earlier, Party):
            return party_referee.rewind(earlier, later.order, self.piles, chance)
        assert isinstance(later, Duel)
        return referee.rewind(earlier, later, self.piles, chance)

    def replay_view(self, state: State) -> View:
        if isinstance(state, Party):
            return party_views.replay_view(state, self.piles)
        return views.replay_view(state, self.piles)

    def reshuffle(self, state: State, secret: str) -> None:
        state.order.shuffle, state.order.is_noted = secret, True  # its places now tell nothing

    def warm_up(self, languages: Iterable[str] = ()) -> None:
        self.piles.in_play()
        for language in {self.content.language, *self.content.card_languages, *languages}:
            judge.prepare(language)

    def check_content(self) -> None:
        if len(self.content.card_languages) not in (0, len(self.content.questions)):
            raise Refused(say("The deck does not have one language for each card."))
        sizes = [part.size for part in self.content.every_part]
        if min(sizes) < 1 or sum(sizes) != len(self.content.questions):
            raise Refused(say("The decks of the mix do not add up to its cards."))
        for card in self.content.questions:
            refuse_if(fault_in(card))
            if any(kind_of(name) != kind for kind, name in card.media.items()):
                raise Refused(say("A card names a picture or a sound that Skullery did not make."))

    def memory(self, state: State) -> DeckOrder:
        return state.order
