import math
import os
import random
import subprocess
import sys
from itertools import pairwise, product
from statistics import NormalDist, correlation, fmean, stdev
from types import SimpleNamespace

import pytest
from msgspec.structs import astuple, replace
from typer.testing import CliRunner

from skullery.cli.commands import app
from skullery.engine import Player, Refused, Setup
from skullery.games.dungeon.content.pieces import open_box
from skullery.games.dungeon.content.script import Script
from skullery.games.dungeon.content.squares import START, direction
from skullery.games.dungeon.events import Fought
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.rules.odds import FACES, HERO_SHIELD, SKULL
from skullery.games.dungeon.state import Campaign, Options, Veteran
from skullery.library.checking import data_of
from skullery.tools.common.process_pool import ProcessPool, ignore_progress
from skullery.tools.common.simulator import bot_setup, play
from skullery.tools.dungeon import generator
from skullery.tools.dungeon.building.calibration import Calibration, Scores, calibration_for
from skullery.tools.dungeon.building.from_seed import design, story_of
from skullery.tools.dungeon.building.monster_budget import Stock, monster_kinds
from skullery.tools.dungeon.building.themes import load_themes
from skullery.tools.dungeon.drafts.to_file import quest_as_yaml
from skullery.tools.dungeon.drafts.to_quest import quest_of
from skullery.tools.dungeon.generator import QuestRequest, request, tuning
from skullery.tools.dungeon.generator.luck import surprise
from skullery.tools.dungeon.generator.trials import Batch, Trial, play_batch, trial_quest
from skullery.tools.dungeon.generator.tuning import corrected
from skullery.tools.dungeon.generator.win_curve import WinCurve
from skullery.tools.registry.formats import check_bytes
from tests.support.simulating import simulate
from training.dungeons.calibrate import Game, fit

BOX, THEMES = open_box(data_of(Dungeon)), load_themes()
PLAIN = Calibration(
    {}, slope=2.6, doubt=0.25, shared=0.5, lucks={"dice": 0.75}, scores=(Scores(1, 0.24, 0.75),) * 5
)
CASES = list(enumerate([*[10] * 25, *range(4, 20), 27, 40]))


def untuned(seed, rooms, rules="basic"):
    heroes, level = 1 + seed % 5, 1 + seed // 5 % 5
    made = design(str(seed), rooms, heroes, level, rules, THEMES, BOX)
    return made.draft(made.monster_budget.stock(made.usual_threats))


def explore(game, keys):
    """The areas that those keys open, with no secret door."""
    quest_index, areas = game.quest_index, [game.quest_index.area_at[START].id]
    for area in areas:
        doors = [door for door in quest_index.doors_of[area] if not door.secret and door.key in (None, *keys)]
        onward = {side for door in doors for side in quest_index.sides(door)}.union(
            quest_index.joined_to(area)
        )
        areas += sorted(onward - set(areas))
    return set(areas)


@pytest.mark.parametrize(("seed", "rooms"), CASES)
def test_a_generated_quest_is_sound_with_loops_locks_and_hinted_secrets(seed, rooms):
    draft = untuned(seed, rooms)
    checked = check_bytes(quest_as_yaml(draft).encode(), "new.yaml")
    assert checked.problems == []
    game, quest, quest_index = checked.game, checked.game.content, checked.game.quest_index
    assert quest == quest_of(draft, BOX), "what is tuned is what is written"
    assert game.describe_content()[1]["rooms"] == rooms

    carried = {it.treasure.key: quest_index.area_at[it.square].id for it in quest.lurkers if it.treasure}
    keys, reached = [], [explore(game, [])]
    while found := [key for key, area in carried.items() if area in reached[-1] and key not in keys]:
        keys += found
        reached.append(explore(game, keys))
    assert keys
    assert sorted(keys) == sorted(door.key for door in quest.doors if door.key)
    assert all(before < after for before, after in pairwise(reached)), "each lock bars something"
    prizes = [each for each in quest.fixtures if each.treasure and each.treasure.prize]
    needed = [*quest.exits, *(each.square for each in (*quest.lurkers, *quest.captives, *prizes))]
    assert {quest_index.area_at[square].id for square in needed} <= reached[-1]

    ways = sum(not door.secret for door in quest.doors) + "".join(draft.cells).count(":")
    assert ways >= len(reached[-1]), "a tree has one way fewer than it has areas, so this has a loop"

    secret = [door for door in quest.doors if door.secret]
    assert secret
    for door in secret:
        sides = (door.behind, door.beyond)
        assert any(f"{direction(s, door.doorway)} wall" in quest_index.area_at[s].text for s in sides)
    texts = [area.text for area in quest.areas if not area.corridor]
    assert all(texts)
    assert len({text[:40] for text in texts}) == rooms


@pytest.mark.parametrize(("seed", "rooms"), CASES[15:])
def test_an_advanced_quest_is_proved_and_has_things_happen(seed, rooms):
    draft = untuned(seed, rooms, "advanced")
    checked = check_bytes(quest_as_yaml(draft).encode(), "new.yaml")
    assert checked.problems == []
    quest = checked.game.content
    assert quest == quest_of(draft, BOX), "what is tuned is what is written"
    assert (quest.rules, checked.game.describe_content()[1]["rooms"]) == ("advanced", rooms)
    assert (sum(door.gate for door in quest.doors), len(quest.plates), len(quest.helpers)) == (1, 2, 1)
    assert any(trigger.parley for trigger in quest.triggers)
    assert any(trigger.when.countdown for trigger in quest.triggers)
    assert any(trap.known for trap in quest.traps)


@pytest.mark.parametrize("theme", THEMES.themes.values(), ids=THEMES.themes)
def test_every_happening_of_a_theme_passes_the_check_and_bots_win_with_it(theme):
    texts = theme.advanced
    for heroes, talker, friend in zip((1, 3), texts.talkers, texts.friends, strict=True):
        only = replace(theme, advanced=replace(texts, talkers=(talker,), friends=(friend,)))
        made = design(
            talker.parley.who, 7, heroes, 1, "advanced", replace(THEMES, themes={"only": only}), BOX
        )
        stock = made.monster_budget.stock([threat / 4 for threat in made.usual_threats])
        game = Dungeon(quest_of(made.draft(stock), BOX))
        crawl = play(game, bot_setup(game, heroes, Options()), "1").state
        assert (crawl.is_advanced, crawl.stage, 0 in crawl.plot.fired) == (True, "won", True)
    assert all(each.trap in BOX.traps for each in texts.traps)
    assert all(each.piece.partition("/")[0] in BOX.furniture for each in (texts.lever, texts.flood))


def test_a_default_map_fits_a_tv():
    for seed in range(20):
        cells = untuned(seed, 10).cells
        assert (len(cells[0]) <= 51, len(cells) <= 25) == (True, True)


@pytest.mark.parametrize("theme", THEMES.themes.values(), ids=THEMES.themes)
def test_a_theme_names_only_what_is_in_the_box_and_suits_every_level(theme):
    settings = (*theme.rooms, *theme.starts, *theme.vaults, theme.way_out, *(p.lair for p in theme.plots))
    for setting in (*settings, *THEMES.common.rooms, *THEMES.common.passages):
        for piece in filter(None, (*setting.middle, *setting.walls, setting.ranks)):
            assert piece.partition("/")[0] in BOX.furniture
        assert not setting.hoard or BOX.furniture[setting.hoard.partition("/")[0]].searchable
        assert setting.trap in (None, *BOX.traps)
    assert len({plot.kind for plot in theme.plots}) >= 3
    for level in range(1, 6):
        assert all(
            len(monster_kinds(theme.monsters, BOX, level, each)) >= 3 for each in ("basic", "advanced")
        )
        assert all(BOX.monsters[plot.boss].life_per_hero for plot in theme.plots_for(level, slay_only=True))
        assert theme.plots_for(level, slay_only=True)


def test_each_notch_of_the_dial_adds_one_life_point_and_takes_nothing_away():
    monster_budget = design("dial", 10, 3, 2, "basic", THEMES, BOX).monster_budget
    lives = [
        {
            it.at: it.life or BOX.monsters[it.monster].life
            for it in monster_budget.stock([monster_budget.threat_at(dial)] * 5).monsters
            if it.party <= 3
        }
        for dial in range(monster_budget.lowest, monster_budget.highest + 1)
    ]
    assert len(lives) > 100
    for before, after in pairwise(lives):
        assert sum(after.values()) == sum(before.values()) + 1
        assert all(after[at] >= life for at, life in before.items())


@pytest.mark.parametrize("seed", range(8))
def test_a_small_dungeon_for_four_is_not_empty_for_a_lone_hero(seed):
    made = design(str(seed), 6, 4, 1, "basic", THEMES, BOX)
    monsters = made.monster_budget.stock(made.usual_threats).monsters
    assert 5 <= sum(it.party == 1 for it in monsters) < sum(it.party <= 4 for it in monsters)


@pytest.mark.parametrize("rules", ["basic", "advanced"])
@pytest.mark.parametrize("heroes", [1, 4])
def test_every_size_of_party_gets_the_threat_that_is_wanted_for_it(rules, heroes):
    made = design("sizes", 10, heroes, 1, rules, THEMES, BOX)
    wanted = [
        threat * change for threat, change in zip(made.usual_threats, (0.9, 1.1, 1, 1, 1.2), strict=True)
    ]
    assert made.monster_budget.stock(wanted).threats == pytest.approx(wanted, rel=0.08)


def test_advanced_heroes_are_made_hardier_rather_than_the_rooms_empty():
    made = design("weak", 10, 1, 1, "advanced", THEMES, BOX)
    stock = made.monster_budget.stock([threat / 3 for threat in made.usual_threats])
    assert stock.hero_life[0] > 0
    assert sum(it.party == 1 for it in stock.monsters) >= 6
    assert quest_of(made.draft(stock), BOX).tuning.hero_life == stock.hero_life


def test_the_curve_finds_a_known_crossing_through_the_noise():
    chance, curve = random.Random(1), WinCurve(PLAIN, 1, 0.75, guess=150)
    for threat in (150, 80, 90, 100, 110):
        # Steeper and narrower than the calibration expects. One game in four is lost at 100.
        ease, lucks = 0.674 + 3.2 * math.log(100 / threat), [chance.gauss(0, 1) for _ in range(30)]
        scores = [ease + 0.6 * luck + chance.gauss(0, 0.8) for luck in lucks]
        games = zip(scores, lucks, strict=True)
        curve.add(threat, [Trial(min(1, max(0, it / 4)), {"dice": luck / 1.2}) for it, luck in games])
    assert curve.best_threat() == pytest.approx(100, rel=0.06)
    assert curve.at(100).rate == pytest.approx(0.75, abs=0.04)
    assert curve.at(100).doubt < curve.at(130).doubt


@pytest.mark.parametrize("slope", [1, 2.6, 6])
def test_the_claim_is_true_even_where_the_dial_does_little_and_the_guess_is_far_out(monkeypatch, slope):
    """As where a boss is most of a lone hero's danger. Such a quest once claimed 73% and gave 50%."""
    usual, chance = replace(PLAIN, slope=4.3, doubt=0.18), random.Random(slope)
    budget = SimpleNamespace(heroes=1, stock=lambda threats: Stock([], (), list(threats)))

    def ease(stock):
        return 0.674 + slope * math.log(100 / stock.threats[0])

    def play_by_formula(batch):
        games = [(chance.gauss(0, 1), chance.gauss(0, 0.8)) for _ in batch.seeds]
        scores = [(0.3 * (ease(batch.quest) + 0.6 * luck + noise), luck) for luck, noise in games]
        return [Trial(min(1, max(0, score)), {"dice": luck}) for score, luck in scores]

    monkeypatch.setattr(tuning, "trial_quest", lambda _, stock, box: stock)
    monkeypatch.setattr(tuning, "play_batch", play_by_formula)
    made = SimpleNamespace(monster_budget=budget, usual_threats=[100 * math.exp(1.2 / slope)])
    asked = {
        "seed": "",
        "target": 0.75,
        "games": {1: 40},
        "pool": ProcessPool(0),
        "progress": ignore_progress,
    }
    found = [tuning.tune(made, BOX, usual, {1: None}, **asked) for _ in range(6)]
    errors = [NormalDist().cdf(ease(each.stock)) - each.estimate.rate for each in found]
    assert abs(fmean(errors)) < 0.07
    assert sum(abs(error) <= 2 * each.estimate.doubt for error, each in zip(errors, found, strict=True)) >= 5


def test_luck_that_hardly_matters_in_a_dungeon_does_not_make_it_seem_risky():
    chance, curve = random.Random(1), WinCurve(PLAIN, 1, 0.9, guess=100)
    lucks = [chance.gauss(0, 2) for _ in range(80)]
    scores = [0.5 + 0.24 * (0.5 * 0.75 * luck + chance.gauss(0, 0.8)) for luck in lucks]
    curve.add(
        100, [Trial(min(1, max(0, it)), {"dice": luck}) for it, luck in zip(scores, lucks, strict=True)]
    )
    assert curve.at(100).rate == pytest.approx(0.97, abs=0.03)


def test_narrow_wins_and_lucky_ones_warn_of_danger_before_any_game_is_lost():
    def best_after(margin, luck):
        curve = WinCurve(PLAIN, 1, 0.75, 100)
        curve.add(100, [Trial(margin * times, {"dice": luck}) for times in (0.5, 1, 1.5) * 3])
        return curve.best_threat()

    assert best_after(0.1, 0) < 0.8 * best_after(0.6, 0)
    assert best_after(0.3, 1) < 0.8 * best_after(0.3, -1)


@pytest.mark.parametrize("rules", ["basic", "advanced"])
def test_a_trials_luck_is_even_on_average_and_goes_with_its_margin(rules):
    made = design("luck", 4, 1, 1, rules, THEMES, BOX)
    quest = trial_quest(made, made.monster_budget.stock([1.3 * it for it in made.usual_threats]), BOX)
    party = bot_setup(Dungeon(quest), 1, Options(rules=rules))
    trials = play_batch(Batch(quest, party, [f"luck/{game}" for game in range(30)]))
    calibration, margins = calibration_for(rules), [trial.margin for trial in trials]
    lucks = [calibration.luck_of(trial.lucks) / calibration.scores[0].luck for trial in trials]
    assert {kind for trial in trials for kind in trial.lucks} == calibration.lucks.keys()
    assert (abs(fmean(lucks)) < 0.5, 0.65 < stdev(lucks) < 1.35) == (True, True)
    assert correlation(lucks, margins) > 0.3
    assert (min(margins), max(margins) <= 1) == (0, True)


@pytest.mark.parametrize(("attack", "defence", "life"), [(3, 2, 1), (2, 3, 9), (4, 0, 2)])
def test_over_every_roll_the_luck_of_a_fight_adds_up_to_nothing(attack, defence, life):
    surprises = []
    for dice in product(FACES, repeat=attack + defence):
        skulls = dice[:attack].count(SKULL)
        shields = dice[attack:] if skulls else ()
        blocked = min(skulls, shields.count(HERO_SHIELD))
        fight = Fought(5, 0, False, dice[:attack], shields, skulls, blocked, skulls - blocked, 0)
        surprises.append(surprise(fight, 1, HERO_SHIELD, life))
    wounds, falls = zip(*surprises, strict=True)
    assert (fmean(wounds), fmean(falls)) == pytest.approx((0, 0), abs=1e-9)
    assert stdev(wounds) > 0.3


def test_other_sizes_share_some_of_a_small_error_and_most_of_a_large_one():
    assert corrected([100, 200], 1, 121, PLAIN) == pytest.approx([121, 220])
    assert corrected([100, 200], 2, 600, PLAIN) == pytest.approx([265, 600], abs=1)
    assert corrected([100] * 4, 1, 121, PLAIN)[3] == pytest.approx(105, abs=0.2)


def test_the_calibration_recovers_a_known_world():
    chance, games = random.Random(1), []
    for dungeon in range(150):
        boss, flaw = chance.choice(("boss ogre", "boss troll")), chance.gauss(0, 0.1)
        for heroes in range(1, 6):
            usual = 50 * heroes * (0.8 if boss == "boss troll" else 1)
            threat = 45 * heroes * math.exp(chance.gauss(0, 0.2))
            ease = 0.674 + 2.5 * (math.log(usual / threat) + flaw + chance.gauss(0, 0.1))
            for luck in (chance.gauss(0, 1) for _ in range(3)):
                margin = min(1, max(0, 0.3 * (ease + 0.6 * luck + chance.gauss(0, 0.8))))
                features = {boss: 1, f"heroes {heroes}": 1}
                games.append(Game(dungeon, heroes, features, threat, margin, {"dice": luck}))
    found = fit(games)
    assert found.usual_threats({"boss troll": 1}) == pytest.approx([40, 80, 120, 160, 200], rel=0.08)
    scores = [fmean(each) for each in zip(*map(astuple, found.scores), strict=True)]
    assert (found.slope, found.lucks["dice"], *scores) == pytest.approx((2.5, 0.75, 1, 0.24, 0.75), rel=0.12)
    assert (found.doubt, found.shared) == pytest.approx((0.14, 0.5), rel=0.35)


def test_a_drain_is_spent_once_the_flood_is_over():
    quest = quest_of(untuned(0, 10, "advanced"), BOX)
    script = Script(quest, 1)
    drain = next(cue for cue in script.cues if cue.tag == "drain")
    end = next(trigger for trigger in quest.triggers if trigger.when.slain == "boss")
    assert not script.is_over(drain, (), ["rising"])
    assert script.is_over(drain, (), [effect.set for effect in end.do])


def test_a_tuned_quest_is_as_hard_as_was_asked_on_fresh_seeds(monkeypatch):
    monkeypatch.setattr(request, "games_for", lambda order: 100 if order.players == 1 else 0)
    shares = []
    made = generator.generate(
        QuestRequest("1", 4, 1, "hard"), ProcessPool(0), lambda share, _: shares.append(share)
    )
    game = check_bytes(made.text.encode(), "new.yaml").game
    assert 0.40 <= simulate(game, bot_setup(game, 1, Options()), 150, "fresh")["win_rate"] <= 0.65
    assert (shares == sorted(shares), shares[-1]) == (True, 1)


_SHORT_RUN = """
import sys
from skullery.cli import generate, main
from skullery.tools.common.process_pool import ProcessPool
from skullery.tools.dungeon.generator import request
request.games_for = lambda _: 20
workers = int(sys.argv.pop())
generate.ProcessPool = lambda: ProcessPool(workers)
main()
"""


def test_the_command_writes_the_same_bytes_whatever_the_workers_and_the_hash_seed(tmp_path):
    def run(name, workers):
        call = ["generate", "--seed", "7", "--rooms", "5", "--players", "1", "-o", tmp_path / name, workers]
        env = os.environ | {"PYTHONHASHSEED": workers}
        return subprocess.run(
            [sys.executable, "-c", _SHORT_RUN, *call], env=env, capture_output=True, text=True
        )

    assert [run("a.yaml", "0").returncode, run("b.yaml", "2").returncode] == [0, 0]
    other = CliRunner().invoke(app, ["generate", "--seed", "8", "-o", str(tmp_path / "a.yaml")])
    assert (other.exit_code, "already exists" in other.stderr) == (1, True)
    assert (tmp_path / "a.yaml").read_bytes() == (tmp_path / "b.yaml").read_bytes()


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"seed": "\udcff"}, "a word or a number"),
        ({"rooms": 3}, "4 to 40 rooms"),
        ({"rooms": 10**9}, "4 to 40 rooms"),
        ({"players": 6}, "1 to 5 heroes"),
    ],
)
def test_a_silly_order_is_refused(fields, said):
    with pytest.raises(Refused, match=said):
        QuestRequest(**{"seed": "1"} | fields)


@pytest.mark.parametrize("rules", ["basic", "advanced"])
def test_a_campaign_gets_a_side_quest_for_its_own_heroes(monkeypatch, rules):
    monkeypatch.setattr(request, "games_for", lambda _: 10)
    heroes = {"dwarf": Veteran("Ann", 3, 5, ["battle-axe"]), "thief": Veteran("Away", 5, 0, [])}
    records = {"ours": Campaign(heroes, ["The Goblin Market"], "3-the-tangled-mine")}
    setup = Setup(Options(real_dice=True), [Player(1, "Ann"), Player(2, "Gran", role="gm")], records=records)
    wanted, party = generator.for_table(QuestRequest("1", 4, 2, rules=rules), setup)
    game = check_bytes(generator.generate(wanted, ProcessPool(0), party=party).text.encode(), "new.yaml").game
    assert (game.content.level, game.content.promotes, game.content.next) == (3, False, "3-the-tangled-mine")
    assert (party.options.rules, bool(game.content.triggers)) == (rules, rules == "advanced")
    assert game.lobby(party).notes[1] == "Level 3 Dwarf"
    assert [player.is_person for player in party.players] == [False] * 3
    assert records["ours"].heroes["dwarf"] == Veteran("Ann", 3, 5, ["battle-axe"])


def test_the_library_is_given_a_story_that_it_does_not_have():
    seeds, titles, plots = [str(seed) for seed in range(60)], [], set()
    for _ in range(10):
        _, plot, title = story_of(
            generator.with_new_title(QuestRequest(""), seeds, titles).seed, 10, 1, THEMES
        )
        titles.append(title)
        plots.add(plot.goal)
    assert len(plots) == 10
