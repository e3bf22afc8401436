"""Each game is played at random, and all that a device could be sent is read in a made-up language."""

from pathlib import Path

import msgspec
import pytest

from skullery.engine import Refused, say, verbatim
from skullery.engine.capabilities import MakesBook, SavedStep
from skullery.games.registry import GAMES
from skullery.i18n.languages import Languages
from skullery.library import Library
from skullery.tools.story.printing import adventure_kit
from tests.games.contract import Playthrough, subject_of
from tests.i18n import pseudo

GAMES_EACH = 4


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    return Languages(pseudo.write_language(tmp_path_factory.mktemp("catalogues"))).best_for(pseudo.TAG)


class Overheard(Playthrough):
    def __init__(self, subject, number, language):
        super().__init__(subject, number)
        game, setup = subject.table(number, self.luck)
        self.language = language.with_own({pseudo.TAG: pseudo.translations_of(self.game)})
        self.heard, self.typed, self.saved_steps = set(), set(), []
        self.large_fields = {}  # each that has been heard, kept so that its id is not used again
        self._hear([game.info, game.lobby(setup), game.describe_content()[0]])

    def _hear(self, *sent):
        texts = pseudo.strings_in(msgspec.json.decode(self.language.encode(sent)), self.subject.is_id)
        self.heard.update(text.replace("{name}", "") for text in texts if not pseudo.ID.fullmatch(text))

    def _new_in(self, view):
        """Without a board or the like that has been heard already, as a socket would send it."""
        fields = {name: getattr(view, name) for name in self.game.types.sent_on_change}
        heard = {name: None for name, each in fields.items() if id(each) in self.large_fields}
        self.large_fields |= {id(each): each for each in fields.values()}
        return msgspec.structs.replace(view, **heard)

    def _decide(self, seat, prompt):
        action = super()._decide(seat, prompt)
        self.typed.update(pseudo.strings_in(msgspec.to_builtins(action), self.subject.is_id))
        return action

    def _change(self, change):
        self._hear(events := change(self.world))
        if isinstance(self.game, MakesBook):
            self.saved_steps.append(SavedStep(self.world.reloaded().state, events))
            if self.game.outcome(self.world.state):
                self._hear(self.game.book(self.saved_steps))
        state, seat = self.world.state, self.luck.pick("listener", list(self.players))
        self._hear(self._new_in(self.game.view(state, seat)), self._prompts(), self.game.outcome(state))
        self.typed.update(player.name for player in self.players.values())

    def _audit(self, prompts):
        self.offered |= {type(each.action): each.action for _, prompt in prompts for each in prompt.choices}
        seat = self.luck.pick("meddler", list(self.players))
        for action in self.offered.values():
            try:
                self.world.reloaded().act(seat, action)
            except Refused as refusal:
                self._hear(refusal.message)

    def _check_events_keep_secrets(self, change):
        """The contract suite does that."""


@pytest.mark.slow
@pytest.mark.parametrize("name", [*GAMES, "trivia.party"])
def test_nothing_that_a_game_says_bypasses_the_catalogue(name, language):
    for number in range(GAMES_EACH):
        game = Overheard(subject_of(name), number, language)
        game.run()
        assert len(game.heard) > 30
        assert pseudo.english_in(game.heard, game.typed) == []


@pytest.mark.parametrize("name", ["1-the-runaway-pudding", "2-the-moon-thief"])
def test_nothing_of_a_printed_adventure_bypasses_the_catalogue(name, language):
    game = Library(Path("/no-library")).open("story", name)[1]
    sent = language.with_own({pseudo.TAG: pseudo.translations_of(game)}).encode(
        adventure_kit(game.content, {})
    )
    texts = pseudo.strings_in(msgspec.json.decode(sent), subject_of("story").is_id)
    texts = [text.replace("{name}", "") for text in texts if not pseudo.ID.fullmatch(text)]
    assert len(texts) > 700
    assert pseudo.english_in(texts, []) == []


def test_english_that_bypasses_the_catalogue_is_found(language):
    faults = [verbatim("Ann draws two markers."), say("Nobody extracted {name}’s sentence.", name="Ann")]
    glued = say("{others} and {last}", others="Ann", last="hurriedly ducks")
    fine = say("{others} and {last}", others="Ann", last="Ben")
    texts = [language.text(each) for each in (*faults, glued, fine)]
    assert pseudo.english_in(texts, ["Ann", "Ben"]) == sorted(texts[:3])
