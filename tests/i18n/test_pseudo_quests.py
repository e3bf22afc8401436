"""The built-in quests, on screens and on paper, in a made-up language that has all their texts."""

import msgspec
import pytest

from skullery.engine import Chance, Player, Setup
from skullery.games.dungeon import actions
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.state import Options
from skullery.i18n.languages import Languages
from skullery.library.built_in import built_in_games
from skullery.library.checking import check_own_format
from skullery.tables.saves.codec import decode, encode
from skullery.tools.dungeon.drafts.starter import starter
from skullery.tools.dungeon.drafts.to_file import quest_as_yaml
from skullery.tools.dungeon.printing import quest_kit
from tests.games.dungeon.subject import SUBJECT
from tests.i18n import pseudo

# In a kit's triggers and things, for matching. Its `labels` are what is printed.
TAGS = {"if", "unless", "when", "set", "clear", "open", "shut", "flood", "drain", "arrive", "leave", "weaken"}
PLAYERS = [Player(1, "Ann"), Player(2, "Ben"), Player(3, "Cy", bot="normal"), Player(8, "Gem", "gm")]
MOST_ACTIONS = 150


@pytest.fixture(scope="module")
def quests():
    return {name: game for name, game in built_in_games().items() if isinstance(game, Dungeon)}


@pytest.fixture(scope="module")
def language(tmp_path_factory, quests):
    folder = pseudo.write_language(tmp_path_factory.mktemp("catalogues"), *quests.values())
    return Languages(folder).best_for(pseudo.TAG)


def read(language, *sent, is_id=SUBJECT.is_id):
    data = msgspec.json.decode(language.encode(sent))
    return {text for text in pseudo.strings_in(data, is_id) if not pseudo.ID.fullmatch(text)}


def english_in(texts, *typed):
    return pseudo.english_in(texts, [*typed, *(player.name for player in PLAYERS)])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("1-the-bone-cellar", "basic"),
        ("4-the-wakeful-gaol", "basic"),
        ("2-the-goblin-market", "advanced"),
        ("tide-1-the-end-of-the-pier", "advanced"),
    ],
)
def test_a_quest_is_played_with_no_english(quests, language, name, rules):
    game, chance, setup = quests[name], Chance("dice"), Setup(Options(rules=rules), PLAYERS)
    state, events = game.start(setup, chance)
    heard = read(language, game.lobby(setup), game.describe_content()[0], game.view(state, 8))
    at_the_start = len(heard)
    for _ in range(MOST_ACTIONS):
        prompts = [(each.seat, prompt) for each in PLAYERS for prompt in game.prompts(state, each.seat)]
        if not prompts:
            break
        seat, prompt = chance.pick("who", [(seat, prompt) for seat, prompt in prompts if prompt.fallback])
        view = game.view(state, seat)
        saved = decode(encode(events), list[game.types.event])
        heard |= read(language, saved, prompts, msgspec.structs.replace(view, brief=None, secrets=None))
        events = game.act(state, seat, game.bot(view, prompt, chance), chance)
    assert len(heard) > at_the_start + 200
    assert english_in(heard) == []


@pytest.mark.slow
def test_the_game_master_and_the_print_kit_of_every_quest_have_no_english(quests, language):
    def is_tag(holder, key):
        return SUBJECT.is_id(holder, key) or (key in TAGS and "does" not in holder)

    heard = set()
    for game in quests.values():
        state, _ = game.start(Setup(Options(rules="advanced"), PLAYERS), Chance("dice"))
        heard |= read(language, quest_kit(game.content), game.view(state, 8).secrets, is_id=is_tag)
    assert english_in(heard, *quests) == []


def test_what_people_type_is_not_translated_though_the_box_has_the_same_words(quests, language):
    game, chance = quests["1-the-bone-cellar"], Chance("dice")
    state, _ = game.start(Setup(Options(), [Player(1, "Orc"), PLAYERS[-1]]), chance)
    (told,) = game.act(state, 8, actions.Narrate("Goblin"), chance)
    view = msgspec.json.decode(language.encode(game.view(state, 1)))
    assert (view["heroes"][0]["name"], view["told"]["text"]) == ("Orc", "Goblin")
    assert language.text(told.text) == "Goblin"
    assert view["brief"]["box"]["monsters"]["orc"]["name"] == "Óŕç"


def test_a_new_quest_is_in_its_authors_language(language):
    game = check_own_format(quest_as_yaml(starter("Ann", language)).encode(), "new.yaml").game
    assert game.content.language == pseudo.TAG
    assert english_in([text.source for text in game.texts()]) == []
