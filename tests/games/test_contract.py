import pytest

from skullery.engine.capabilities import HasTournaments, MixesContent, record_kind_of
from skullery.games.registry import GAMES
from tests.games.contract import Breach, check, subject_of

CHECKED = ("person moves", "bot moves", "reseats", "undos", "offers", "refusals", "disguises", "events")


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_registered_game_keeps_the_contract_in_random_play(name):
    tally = check(subject_of(name))
    assert [what for what in CHECKED if not tally[what]] == [], "the subject never brought these about"


def test_a_game_without_a_subject_fails():
    with pytest.raises(Breach, match="must give a SUBJECT"):
        subject_of("hopscotch")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_s_info_agrees_with_its_capabilities(name):
    game, info = GAMES[name], GAMES[name].info
    capabilities = record_kind_of(game), issubclass(game, HasTournaments), issubclass(game, MixesContent)
    assert (info.name, info.record_kind, info.has_tournaments, info.mixes_content) == (name, *capabilities)
