"""The box and the adventures that come with the game."""

import re
from itertools import permutations

import msgspec
import pytest

from skullery.engine.dice import parse_dice
from skullery.games.registry import folder_of
from skullery.games.story.content.model import names
from skullery.games.story.content.outline import distances, links
from skullery.games.story.content.pieces import GOLD_TOKEN, MOST_HEROES, open_box
from skullery.games.story.content.puzzles import shown_order
from skullery.games.story.game import Story
from skullery.games.story.rules.heroes import folio
from skullery.games.story.rules.plot.typed_answers import Judge
from skullery.library.checking import check_file, data_of
from tests.games.story import harness

BOX = open_box(data_of(Story))
FILES = {path.stem: path for path in sorted((folder_of(Story) / "content").glob("*.yaml"))}
FIRST, *FULL_LENGTH = FILES
ICONS = folder_of(Story).parents[1] / "server" / "static" / "icons"


@pytest.fixture(scope="module")
def checked():
    return {name: check_file(path) for name, path in FILES.items()}


@pytest.fixture(scope="module")
def adventures(checked):
    return {name: result.game.content for name, result in checked.items()}


def steps_of(*scenes):
    return [step for scene in scenes for steps in scene.step_lists() for step in steps]


def named_by(adventure, field):
    return {name for step in steps_of(*adventure.scenes()) for name in names(getattr(step, field))}


def values_under(keys, data, key=None):
    """Every text in some plain data that is under one of these keys."""
    if isinstance(data, dict):
        return [text for key, each in data.items() for text in values_under(keys, each, key)]
    if isinstance(data, list | tuple):
        return [text for each in data for text in values_under(keys, each, key)]
    return [data] if key in keys and isinstance(data, str) else []


def written(keys, adventure):
    return values_under(keys, msgspec.to_builtins(adventure, enc_hook=str) | {"box": None})


# The box.


def test_the_box_is_full():
    loot = [token for token in BOX.loot.values() if token.kind != "gold"]
    assert len({token.name for token in loot}) == len(loot) >= 60
    assert {token.kind for token in loot} == {"weapon", "gear", "potion", "buff", "pet", "thing"}
    assert any(token.cursed for token in loot)
    assert any(token.bonus and token.bonus.arm > 0 for token in loot)
    assert len({spell.name for spell in BOX.spells.values()}) == len(BOX.spells) >= 18
    assert {spell.level for spell in BOX.spells.values()} == {1, 2, 3}
    assert len({mishap.text for mishap in BOX.mishaps}) == len(BOX.mishaps) >= 12


def test_every_name_and_roll_in_the_box_leads_somewhere():
    assert {BOX.loot[name].kind for name in BOX.outfit.weapons} == {"weapon"}
    assert {GOLD_TOKEN, *BOX.outfit.kit} <= BOX.loot.keys()
    rolls = values_under({"damage", "heal", "turns"}, msgspec.to_builtins(BOX, enc_hook=str))
    assert rolls
    assert all(roll.isdigit() or parse_dice(roll) for roll in rolls)


def test_every_token_has_what_its_kind_needs():
    worn = {token.wear for token in BOX.loot.values()}
    for name, token in BOX.loot.items():
        needs = {
            "weapon": token.damage,
            "gear": token.wear and token.bonus,
            "potion": token.magic,
            "buff": token.bonus and token.fits and set(token.fits) <= worn,
        }
        assert needs.get(token.kind, True), name
    assert all(spell.magic.words() for spell in BOX.spells.values())


@pytest.mark.parametrize("name", BOX.ready_mades)
def test_a_ready_made_character_is_one_that_a_player_could_make(name):
    draft = BOX.ready_mades[name].draft
    assert draft.strength + draft.wisdom + draft.dexterity == 30
    assert draft.figure in [figure.icon for figure in BOX.tribes[draft.tribe].figures]
    assert draft.weapon in BOX.outfit.weapons
    assert len(set(draft.spells)) == len(draft.spells) == folio.spell_count(draft.wisdom, 0)
    assert all(BOX.spells[spell].level == 1 for spell in draft.spells)


def test_each_tribe_has_a_ready_made_character():
    drafts = [each.draft for each in BOX.ready_mades.values()]
    assert {draft.tribe for draft in drafts} == BOX.tribes.keys()
    assert len({draft.name for draft in drafts}) == len(drafts) >= MOST_HEROES


def test_every_icon_is_in_the_built_client(adventures):
    named = set(values_under({"icon", "figure"}, msgspec.to_builtins(adventures, enc_hook=str)))
    assert len(named) > len(BOX.spells)
    assert named - {path.stem for path in ICONS.glob("*.svg")} == set()


# The adventures.


@pytest.mark.parametrize("name", FILES)
def test_an_adventure_has_no_problems(checked, name):
    assert checked[name].problems == []


@pytest.mark.rule("S30")
def test_the_adventures_follow_one_another(adventures):
    assert Story.info.default_content == FIRST
    assert [each.next for each in adventures.values()] == [
        "2-the-moon-thief",
        "3-the-clockwork-sea",
        None,
        "5-the-museum-sleepover",
        None,
    ]
    assert [each.levels for each in adventures.values()] == [(0, 1), (0, 3), (3, 6), (0, 3), (1, 4)]
    assert len(adventures[FIRST].acts) == 2
    assert all(len(adventures[name].acts) in (2, 3) for name in FULL_LENGTH)


@pytest.mark.rule("S30")
@pytest.mark.parametrize("name", FILES)
def test_the_xp_chart_takes_any_party_to_the_top_level(adventures, name):
    adventure = adventures[name]
    first, last = adventure.levels
    assert all(act.xp for act in adventure.acts)
    certain = sum(award.xp for act in adventure.acts for award in act.xp if not award.when)
    assert folio.level_at(folio.xp_for(first) + certain) == last


@pytest.mark.parametrize("name", FULL_LENGTH)
def test_a_full_adventure_has_all_its_materials(adventures, name):
    adventure = adventures[name]
    assert len({scene.tile for scene in adventure.scenes()}) >= 10
    assert all(act.recap for act in adventure.acts[1:])
    assert len(" ".join(written({"aloud", "say", "ending"}, adventure)).split()) >= 3500
    assert len([card for card in named_by(adventure, "monsters") if not adventure.monsters[card].label]) >= 5
    assert "pet" in {BOX.loot[token].kind for token in named_by(adventure, "give")}


@pytest.mark.rule("S35")
@pytest.mark.parametrize("name", FILES)
def test_every_card_is_met_and_the_boss_is_the_hardest_foe(adventures, name):
    adventure = adventures[name]
    foes, allies = named_by(adventure, "monsters"), named_by(adventure, "ally")
    allies |= {card.friend for card in adventure.monsters.values() if card.friend}
    assert allies
    assert foes | allies == adventure.monsters.keys()
    cards = [adventure.monsters[foe] for foe in foes]
    for others in range(MOST_HEROES):
        assert max(cards, key=lambda card: card.hp + others * card.hp_per_hero).label == "boss"
    assert all(card.beaten and any(way.check and not way.when for way in card.ways) for card in cards)


@pytest.mark.rule("S36")
@pytest.mark.parametrize("name", FILES)
def test_the_same_vendor_comes_about_halfway(adventures, name):
    adventure = adventures[name]
    assert (adventure.vendor.name, adventure.vendor.icon) == ("Madam Oddment", "tortoise")
    assert all(BOX.loot[token].price > 0 for token in adventure.vendor.stock)
    table = distances(links(adventure))
    openings = [act.scenes[0].id for act in adventure.acts]
    lengths = [table[opening][None] for opening in openings]  # in scenes, by the shortest way
    shares = [
        (sum(lengths[:number]) + (scene is not act.scenes[0] and table[openings[number]][scene.id]) + 0.5)
        / sum(lengths)
        for number, act in enumerate(adventure.acts)
        for scene in act.scenes
        if any(step.vendor and not step.when for step in scene.enter)
    ]
    assert any(1 / 3 <= share <= 2 / 3 for share in shares), shares


@pytest.mark.rule("S37")
@pytest.mark.parametrize("name", FILES)
def test_the_puzzle_has_two_sides_three_hints_and_an_answer_that_can_be_tapped(adventures, name):
    puzzle = adventures[name].puzzle
    assert all((puzzle.front, puzzle.back, puzzle.solution))
    assert len(set(puzzle.hints)) == 3
    keys = [puzzle.pieces[key].name for key in shown_order(puzzle)] or puzzle.keys
    taps = (" ".join(each) for count in range(1, 7) for each in permutations(keys, count))
    judge = Judge(puzzle)
    assert any(judge.verdict(tapped).is_right for tapped in taps)
    assert not judge.verdict(" ".join(keys)).is_right


@pytest.mark.parametrize("name", FILES)
def test_no_passage_is_cut_short_or_has_straight_quotes(adventures, name):
    keys = {
        "aloud",
        "say",
        "secret",
        "fail",
        "text",
        "beaten",
        "hints",
        "rescues",
        "ending",
        "guide",
        "recap",
    }
    texts = [text.strip() for text in written(keys, adventures[name])]
    assert [text for text in texts if not re.search("[.!?…:—][”’)]*$", text)] == []
    assert [text for text in texts if re.search("['\"]", text)] == []


@pytest.mark.rule("S37")
def test_a_saved_character_is_listed_under_its_tribe_as_the_box_names_it():
    for name, tribe in BOX.tribes.items():
        assert Story.label_record(harness.folio(tribe=name)).summary == f"Level 0 {tribe.name}, played by Pip"
