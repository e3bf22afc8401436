"""Whole games: the contract, a recorded one, and the simulator's figures."""

import re

import pytest
from msgspec.structs import replace

from skullery.cli import sim_figures
from skullery.engine import Player, Setup
from skullery.games.trivia.actions import Answer
from skullery.games.trivia.events import TurnBegan
from skullery.games.trivia.game import Trivia
from skullery.games.trivia.party.answering import card_of
from skullery.games.trivia.party.state import Party
from skullery.games.trivia.state import Options
from skullery.tools.common import simulator
from skullery.tools.common.process_pool import ProcessPool
from skullery.tools.registry.formats import open_library
from tests.games.contract import Breach, check
from tests.games.playthrough import play, recorded
from tests.games.test_contract import CHECKED
from tests.games.trivia.harness import DECK, WRONG
from tests.games.trivia.party.subject import SUBJECT, PartySubject

GAME = Trivia(DECK)
PLAYERS = [Player(1, "Ann"), Player(2, "Bob", bot="hard"), Player(3, "Cy"), Player(4, "Di", bot="easy")]


@pytest.mark.slow
def test_a_party_keeps_the_contract_in_random_play():
    tally = check(SUBJECT)
    assert [what for what in CHECKED if not tally[what]] == []


def test_the_contract_catches_a_sealed_answer_that_shows():
    class Leaky(Trivia):
        def prompts(self, state, seat):
            sealed = list(state.round.sealed.values()) if isinstance(state, Party) and state.round else []
            return [replace(each, about=sum(map(bool, sealed))) for each in super().prompts(state, seat)]

    with pytest.raises(Breach, match="leaks"):
        check(PartySubject(Leaky))


def next_move(state, luck):
    player, prompt = next(
        (player, prompt)
        for player in PLAYERS
        for prompt in GAME.prompts(state, player.seat)
        if prompt.fallback
    )
    if not player.is_person:
        return player, prompt, GAME.bot(GAME.view(state, player.seat), prompt, luck)
    if prompt.form:
        right = card_of(state, GAME.piles, player.seat).answers[0]
        return player, prompt, Answer(right if luck.happens("knows", 0.5) else WRONG)
    return player, prompt, luck.pick("choice", prompt.choices).action


def test_a_seeded_party_goes_as_recorded():
    _, lines = play(GAME, Setup(Options(style="party", wounds=2), PLAYERS), next_move, TurnBegan)
    assert lines == recorded(__file__, lines)


@pytest.mark.parametrize("players", [2, 3, 6, 10])
def test_a_party_is_as_long_as_its_lobby_says_and_keeps_people_busy(tmp_path_factory, players):
    """bench/party.py has every size, and enough games to tell who wins."""
    game = open_library(tmp_path_factory.getbasetemp() / "no library").open("trivia", "core-general")[1]
    setup = simulator.bot_setup(game, players, Options(style="party"))
    with ProcessPool(0) as pool:
        played = list(simulator.results(pool, game, setup, simulator.seeds_for("1", 4), observed=True))
    figures = sim_figures.of_games(played)
    promised = int(re.fullmatch(r"About (\d+) minutes", str(game.lobby(setup).summary))[1])
    assert 12 <= figures["minutes"] <= 25
    assert promised == pytest.approx(figures["minutes"], rel=0.1)
    assert figures["idle_share"] < 0.35


@pytest.mark.parametrize(("cards", "repeats"), [(6, True), (60, False)])
def test_the_lobby_says_when_a_deck_is_too_small_for_a_party(cards, repeats):
    game = Trivia(replace(DECK, questions=(DECK.questions * cards)[:cards]))
    assert ("will repeat" in str(game.lobby(Setup(Options(style="party"), PLAYERS)).summary)) == repeats
