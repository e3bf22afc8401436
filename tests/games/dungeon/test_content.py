"""The box and the campaign that come with the game, and the pages that describe them."""

import re
from pathlib import Path

import msgspec
import pytest

from skullery.games.dungeon.content import file, model
from skullery.games.dungeon.content.pieces import MOST_HEROES, TOP_LEVEL, open_box
from skullery.games.dungeon.content.squares import START, around
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.rules.hero_stats import can_use, sheet_for
from skullery.games.dungeon.state import Options
from skullery.games.registry import folder_of
from skullery.library.checking import check_file, data_of
from skullery.tools.common.simulator import bot_setup, play
from skullery.tools.dungeon.printing import quest_kit
from tests.games.dungeon.harness import read

DOCS = Path(__file__).parents[3] / "docs"
BOX = open_box(data_of(Dungeon))
FILES = {path.stem: path for path in sorted((folder_of(Dungeon) / "content").glob("*.yaml"))}
TIDE = "tide-1-the-end-of-the-pier"


@pytest.fixture(scope="module")
def checked():
    return {name: check_file(path) for name, path in FILES.items()}


@pytest.fixture(scope="module")
def quests(checked):
    return {name: result.game.content for name, result in checked.items()}


def first_sheet(kind):
    return sheet_for(BOX, kind, 1, list(BOX.heroes[kind].gear), MOST_HEROES)


def test_the_box_is_full():
    assert len({hero.knack for hero in BOX.heroes.values()}) == len(BOX.heroes) >= MOST_HEROES
    assert len(BOX.monsters) >= 10
    assert len(BOX.items) >= 20
    assert len({card.title for card in BOX.cards}) == len(BOX.cards) >= 30
    assert len(BOX.traps) >= 3
    assert all(BOX.items[name].far_attack for name in ("bow", "spear", "throwing-knife"))
    assert (len(BOX.party.extra_life), len(BOX.party.purse)) == (MOST_HEROES, TOP_LEVEL)


@pytest.mark.rule("D24")
def test_the_published_figures_are_kept():
    fighter, orc = first_sheet("fighter"), BOX.monsters["orc"]
    assert (fighter.move_dice, fighter.move_bonus) == (2, 4)
    assert (fighter.weapon, fighter.attack) == ("two-handed-sword", 3)
    assert (orc.level, orc.life, orc.defence) == (1, 1, 2)
    assert first_sheet("thief").search == 40
    assert all(first_sheet(kind).search < 40 for kind in BOX.heroes if kind != "thief")


@pytest.mark.parametrize("kind", BOX.heroes)
def test_every_level_is_a_step_up(kind):
    levels = [(e.life, e.defence, e.far_defence, e.search, e.attack, e.uses) for e in BOX.heroes[kind].levels]
    assert len(set(levels)) == len(levels) == TOP_LEVEL
    for figure in zip(*levels, strict=True):
        assert list(figure) == sorted(figure)


def test_every_name_in_the_box_leads_somewhere():
    for kind, hero in BOX.heroes.items():
        assert all(can_use(kind, BOX.items[item]) for item in hero.gear), kind
    for name, item in BOX.items.items():
        assert item.effect, name
        assert set(item.only) <= BOX.heroes.keys(), name
    for name, monster in BOX.monsters.items():
        assert (monster.minion in BOX.monsters) == (monster.trick == "summon"), name
        assert monster.far_attack or monster.habit != "archer", name
    assert {card.item for card in BOX.cards if card.item} <= BOX.items.keys()


@pytest.mark.rule("D10")
def test_the_pile_has_every_sort_of_card():
    slots = {BOX.items[card.item].slot for card in BOX.cards if card.item}
    assert {"potion", "weapon"} <= slots
    assert any(card.gold > 0 for card in BOX.cards)
    assert any(card.damage for card in BOX.cards)
    assert any(card.roamer for card in BOX.cards)
    assert any(not (c.gold or c.item or c.heal or c.damage or c.boost or c.roamer) for c in BOX.cards)


@pytest.mark.parametrize("name", FILES)
def test_a_quest_has_no_problems(checked, name):
    assert checked[name].problems == []


def test_no_effect_has_slipped_inside_the_quotes_of_a_text(checked):
    texts = [text.source for each in checked.values() for text in each.game.texts()]
    assert [text for text in texts if re.search(r"[.!?”], [a-z]+: ", text)] == []


@pytest.mark.parametrize("name", FILES)
def test_every_area_is_written_and_no_sentence_is_cut_short(quests, name):
    quest = quests[name]
    assert all(area.name and area.text for area in quest.areas)
    texts = [quest.blurb, quest.intro, quest.victory, quest.defeat, quest.goal.text]
    texts += [each.text for each in (*quest.areas, *quest.captives, *quest.treasures()) if each.text]
    assert [text for text in texts if not re.search("[.!?…]”?$", text.strip())] == []
    assert [text for text in texts if text.count("“") != text.count("”") or re.search("['\"]", text)] == []


@pytest.mark.parametrize("name", FILES)
def test_no_quest_needs_a_secret_door(quests, name):
    quest = quests[name]
    floor = {square for area in quest.areas for square in area.squares}
    floor -= {fixture.square for fixture in quest.fixtures}
    reached, edge = set(), {START}
    while edge:
        reached |= edge
        edge = {beside for square in edge for beside in around(square)} & floor - reached
    needed = [*quest.exits, *(each.square for each in quest.captives)]
    needed += [lurker.square for lurker in quest.lurkers if lurker.goal]
    if quest.goal.kind == "special":
        needed += [each.square for each in (*quest.plates, *quest.fixtures, *quest.lurkers) if each.tag]
    holders = [each for each in (*quest.lurkers, *quest.fixtures) if each.treasure]
    needed += [each.square for each in holders if each.treasure.key or each.treasure.prize]
    assert needed
    assert all(reached.intersection(around(square)) for square in needed)


def playings(quests, name):
    """Every run of quests from this one to a last."""
    quest = quests[name]
    forks = {effect.next for trigger in quest.triggers for effect in trigger.effects()}
    following = sorted({quest.next, *forks} - {None})
    return [[name, *rest] for each in following for rest in playings(quests, each)] or [[name]]


def test_six_quests_follow_one_another_up_to_the_top_level(quests):
    first, second = playings(quests, Dungeon.info.default_content), playings(quests, TIDE)
    assert (len(first), len(second)) == (1, 2)
    assert {name for names in first + second for name in names} == quests.keys()
    for names in first + second:
        levels = [quests[name].level for name in names]
        assert len(names) == 6
        assert levels == sorted(levels)
        assert set(levels) == set(range(1, TOP_LEVEL + 1))


def test_whatever_the_lost_tide_remembers_is_earned_and_then_matters(quests):
    earned, heeded = set(), set()
    for quest in (quest for name, quest in quests.items() if name.startswith("tide-")):
        kept = {find.name for find in quest.finds if find.keep}
        gained = {effect.set for trigger in quest.triggers for effect in trigger.effects()}
        gained |= {treasure.find for treasure in quest.treasures()}
        asked = {flag for trigger in quest.triggers for flag in trigger.if_}
        asked |= {reply.needs for each in quest.triggers if each.parley for reply in each.parley.choices}
        assert kept - gained <= earned, quest.title
        heeded |= kept & asked & earned
        earned |= kept & gained
    assert earned
    assert heeded == earned


def test_the_campaigns_use_every_goal_and_everything_in_the_box(quests):
    every = quests.values()
    assert {quest.goal.kind for quest in every} == {"slay", "fetch", "rescue", "escape", "special"}
    assert {each.kind for quest in every for each in quest.lurkers} == BOX.monsters.keys()
    assert {each.kind for quest in every for each in quest.traps} == BOX.traps.keys()
    assert {each.kind for quest in every for each in quest.fixtures} == BOX.furniture.keys()
    found = {item for quest in every for treasure in quest.treasures() for item in treasure.items}
    found |= {card.item for card in BOX.cards}
    assert [name for name, item in BOX.items.items() if not item.level and name not in found] == []


@pytest.mark.parametrize("name", FILES)
def test_each_further_hero_meets_more_monsters(quests, name):
    assert {lurker.party for lurker in quests[name].lurkers} == set(range(1, MOST_HEROES + 1))


@pytest.mark.parametrize("heroes", [1, 3, 5])
@pytest.mark.parametrize("name", FILES)
def test_bots_finish_a_quest(checked, name, heroes):
    game = checked[name].game
    setup = bot_setup(game, heroes, Options())
    if heroes == 3:
        setup.picks[setup.players[0].seat] = "dwarf"  # who is in no party that is left to itself
    assert play(game, setup, seed=name).outcome is not None


@pytest.mark.parametrize("name", ["quests.md", "examples/the-stolen-pie.yaml", "examples/the-toll-gate.yaml"])
def test_the_examples_in_the_docs_are_sound_and_can_be_won(tmp_path, name):
    example = (DOCS / name).read_text("utf-8")
    if name.endswith(".md"):
        example = re.search(r"```yaml\n(.*?)```", example, re.DOTALL)[1]
    (path := tmp_path / "example.yaml").write_text(example, "utf-8")
    result = check_file(path)
    assert result.problems == []
    assert play(result.game, bot_setup(result.game, 4, Options()), seed="pie").state.stage == "won"


def test_the_docs_name_every_field():
    named = set(re.findall(r"`(\w+)[`:]", (DOCS / "quests.md").read_text("utf-8")))
    parts = [file.Heading, file.RoomEntry, *file.ENTRIES.values(), model.Goal, model.Treasure, model.Tuning]
    parts += [model.Pursuit, model.Find, model.Trigger, model.When, model.Effect, model.Parley, model.Reply]
    assert {each.encode_name for part in parts for each in msgspec.structs.fields(part)} <= named


def test_the_docs_list_the_whole_box():
    section = (DOCS / "quests.md").read_text("utf-8").split("## What is in the box")[1].split("\n## ")[0]
    assert set(re.findall(r"`([a-z-]+)`", section)) == {
        *BOX.monsters,
        *BOX.items,
        *BOX.traps,
        *BOX.furniture,
        *BOX.allies,
    }


def test_the_print_kit_carries_what_the_rules_work_out():
    game, _ = read("@O>", {"O": {"monster": "ogre", "life": 9}}, level=5)
    kit = quest_kit(game.content)
    assert (kit.kind_life["orc"], kit.kind_life["ogre"]) == ([1], [4, 5, 6, 7, 8])
    assert (list(kit.lurker_life.values()), kit.next_level) == ([[9, 10, 11, 12, 13]], 5)
    assert kit.trap_boosts == {"gas": "−1 die in the next attack"}
    assert kit.card_effects[:2] == ["Gain 30 gold.", "Nothing happens."]
    assert kit.card_effects[3:] == ["Lose 1 life point.", "You get Potion: heals 3 life points."]


def test_the_print_kit_has_the_dice_of_each_move_that_rolls_any(quests):
    dice = quest_kit(quests[TIDE]).move_dice
    assert (dice["orc"], dice["skeleton"]) == ({"charge": 4}, {})
