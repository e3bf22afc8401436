"""What `skullery check` says about an adventure, and on which line."""

import re
from pathlib import Path

import msgspec
import pytest

from skullery.games.story.content import model
from skullery.games.story.content.outline import links
from skullery.games.story.state import Options
from skullery.library.checking import check_file
from skullery.tools.common.simulator import bot_setup, play

DOCS = Path(__file__).parents[3] / "docs"
PAGE = (DOCS / "adventures.md").read_text("utf-8")
EXAMPLES = {
    "on the page": re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1],
    "the lost bell": (DOCS / "examples/the-lost-bell.yaml").read_text("utf-8"),
}

ADVENTURE = """\
kind: adventure
title: The Cellar
levels: [0, 1]
kit: rope
acts:
  - title: Down
    xp: [{for: Bravery, xp: 10, if: key}]
    scenes:
      - id: hall
        title: The Hall
        tile: hall
        enter:
          - vendor: true
        search:
          - set: key
        choices:
          - label: Force the door
            check: STR
            pass: [{go: cellar}]
            fail: [{hurt: d2, go: cellar}]
          - label: Unlock it
            if: key and tribe mech
            do: [{give: sling, ally: cat, go: cellar}]
      - id: cellar
        title: The Cellar
        tile: cellar
        enter:
          - monsters: rat
          - {if: party 3, monsters: [rat, rat]}
        defeated:
          - end: true
  - title: Out
    scenes:
      - id: gate
        title: The Gate
        tile: hall
        enter:
          - puzzle: true
        solved:
          - {say: Click., end: true}
finds:
  key: {name: A key, icon: key}
vendor: {name: Madam Oddment, icon: tortoise, text: Hello., stock: [puppy]}
puzzle: {title: Sums, front: Two and two., back: Add., hints: [Count.], answers: [four], solution: Four.}
monsters:
  rat:
    name: Rat
    icon: rat
    text: Squeak.
    hp: 3
    to_hit: 16
    damage: d4
    loot: ladle
    ways:
      - {label: Shoo, say: It goes., check: DEX}
  cat: {name: Cat, icon: cat, text: Mew., hp: 4, to_hit: 12, damage: d6, label: ally}
tiles:
  hall:
    name: Hall
    look: wood
    props: [{icon: barrel, at: [3, 3]}]
  cellar: {name: Cellar, look: stone, next_to: hall}
"""


@pytest.fixture
def check(tmp_path):
    def check(*changes, text=ADVENTURE):
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        (tmp_path / "adventure.yaml").write_text(text, encoding="utf-8")
        return check_file(tmp_path / "adventure.yaml")

    return check


def line(start):
    return next(each for each in ADVENTURE.splitlines(keepends=True) if each.startswith(start))


def test_a_sound_adventure_has_no_problems(check):
    checked = check()
    assert checked.problems == []
    assert checked.game.describe_content()[1]["acts"] == 2


def test_one_scene_is_enough(check):
    scene = "{id: a, title: A, tile: a, choices: [{label: Stop, do: [{end: true}]}]}"
    text = f"kind: adventure\ntitle: T\nlevels: [0, 0]\nacts: [{{title: A, scenes: [{scene}]}}]\n"
    assert check(text=text + "tiles: {a: {name: A, look: wood}}").problems == []


SPOILERS = [
    (("levels: [0, 1]\n", ""), 1, "This adventure has no “levels”."),
    (("levels: [0, 1]", "levels: 0-1"), 3, "“levels” must be two numbers in square brackets"),
    (("levels: [0, 1]", "levels: [0, 11]"), 3, "must be at most 10"),
    (("kit: rope", "box: {loot: {}}"), 4, "cannot have a “box”"),
    (("kit: rope", "kitt: rope"), 4, "no adventure field called “kitt”. Did you mean “kit”?"),
    (("kit: rope", "kit: [rope, roap]"), 4, "no token called “roap”. Did you mean “rope”?"),
    (("xp: 10", "xp: lots"), 7, "“xp” must be a whole number"),
    (("        title: The Hall\n", ""), 9, "This scene has no “title”."),
    (("check: STR", "check: [STR, CHA]"), 18, "cannot be “CHA”. Use STR, WIS or DEX."),
    (("fail: [{", "fial: [{"), 20, "no choice field called “fial”. Did you mean “fail”?"),
    (("pass: [{go: cellar}]", "pass: {go: cellar}"), 19, "must be a list. Start each step on a new line"),
    (("pass: [{go: cellar}]", "pass: [Well done]"), 19, "Each entry of “pass” must be a set of named fields"),
    (("look: wood", "look: carpet"), 60, "cannot be “carpet”. Use meadow, forest"),
    (("[{go: cellar}]", "[{go: celar}]"), 19, "no scene called “celar”. Did you mean “cellar”?"),
    (("[{go: cellar}]", "[{go: gate}]"), 19, "“gate” is in another act"),
    (("tile: cellar", "tile: celler"), 26, "no tile called “celler”. Did you mean “cellar”?"),
    (("[rat, rat]", "[rat, ratt]"), 29, "no card called “ratt”. Did you mean “rat”?"),
    (("give: sling", "take: slingg"), 23, "no token called “slingg”"),
    (("give: sling", "give: slingg"), 23, "no token called “slingg”"),
    (("[puppy]", "[pupy]"), 43, "Did you mean “puppy”?"),
    (("loot: ladle", "loot: ladel"), 53, "Did you mean “ladle”?"),
    (("hurt: d2", "hurt: ²"), 20, "“²” is not a roll of dice"),
    (("hurt: d2", "heal: d1"), 20, "2 to 100 sides"),
    (("damage: d4", "damage: 4d"), 52, "not a roll of dice"),
    (("    damage: d4\n", ""), 46, "This card has no “damage”."),
    (("monsters: rat", "monsters: cat"), 28, "“cat” is an ally"),
    (("ally: cat", "ally: rat"), 23, "“rat” is a monster"),
    (("ally: cat", "leave: rat"), 23, "“rat” is a monster"),
    (("tribe mech", "ally kat"), 22, "Did you mean “cat”?"),
    (("party 3", "party three"), 29, "“party” needs a whole number"),
    (("party 3", "gold ²"), 29, "“gold” needs a whole number"),
    (("id: gate", "id: hall"), 34, "already a scene called “hall”"),
    (("Unlock it", "Force the door"), 21, "already a choice called “Force the door”"),
    (("check: DEX}", "check: DEX}\n      - {label: Shoo, say: Off., pay: 1}"), 56, "already a way called"),
    (("rat]}", "rat]}\n          - end: true"), 30, "“end” can run after “monsters”"),
    (("rat]}", "rat], go: hall}"), 29, "“go” can run after “monsters”"),
    ((line("vendor:"), ""), 13, "needs a “vendor”"),
    ((line("puzzle:"), ""), 38, "needs a “puzzle”"),
    (("[four]", "[]"), 44, "at least one answer"),
    (("  - title: Out", "  - {title: Nothing, scenes: []}\n  - title: Out"), 32, "at least one scene"),
    (("- end: true", "- {if: fight-won, end: true}"), 24, "Dead end: nothing leads from “cellar”"),
    (("- puzzle: true", "- puzzle: true\n            go: gate\n        again: [{go: gate}]"), 40, "for ever"),
]  # fmt: skip

ODDITIES = [
    (("[0, 1]", "[1, 0]"), 3, "lower of the two levels first"),
    (("if: key}", "if: kay}"), 7, "No step sets the flag “kay”. Did you mean “key”?"),
    (("give: sling", "clear: lamp"), 23, "No step sets the flag “lamp”."),
    (("  key: {name", "  keys: {name"), 42, "No step sets the flag “keys”. Did you mean “key”?"),
    (("set: key", "set: [key, flying]"), 15, "could not test “flying”"),
    (("tribe mech", "not tribe meck"), 22, "no tribe called “meck”. Did you mean “mech”?"),
    (("tribe mech", "trbe mech"), 22, "Did you mean “tribe”?"),
    (("tribe mech", "spell zapp"), 22, "no spell called “zapp”. Did you mean “zap”?"),
    (("tribe mech", "has roap"), 22, "no token called “roap”"),
    (("tribe mech", "has key"), 22, "“key” is a flag"),
    (("key and tribe", "key or tribe"), 22, "has no “or”"),
    (("party 3", "party 6"), 29, "1 to 5 characters"),
    (("check: DEX}", "check: DEX, if: kee}"), 55, "No step sets the flag “kee”"),
    (("            pass: [{go: cellar}]\n", "            repeat: true\n"), 18, "has no “pass”"),
    (("check: STR", "check: STR\n            do: [{say: Oof.}]"), 19, "never “do”"),
    (("if: key and tribe mech", "fail: [{say: Oof.}]"), 22, "the choice has no “check”"),
    (("do: [{give: sling, ally: cat, go: cellar}]", "repeat: true"), 21, "does nothing"),
    ((", check: DEX}", "}"), 55, "needs a “check”, a “pay” or both"),
    (("- end: true", "- end: true\n          - say: Bye."), 32, "never runs: the “end” above"),
    (("[{go: cellar}]", "[{go: cellar, end: true}]"), 19, "“end” never runs"),
    (("        solved:", "        defeated: [{say: Phew.}]\n        solved:"), 39, "“defeated” never runs"),
    (("        search:", "        solved: [{say: Aha.}]\n        search:"), 14, "“solved” never runs"),
    (("vendor: true", "say: Hello."), 43, "The vendor never comes"),
    (("say: Click.", "say: '{nmae} did it.'"), 40, "Only {name} is filled in"),
    (("next_to: hall", "next_to: hal"), 62, "no tile called “hal”. Did you mean “hall”?"),
    (("look: wood", "look: wood\n    next_to: cellar"), 61, "listed before it"),
    (("next_to: hall", "next_to: cellar"), 62, "listed before it"),
    (("next_to: hall", "next_to: hall, shift: 14"), 62, "5 feet of shared wall"),
    (("next_to: hall", "next_to: hall, shift: -40"), 62, "5 feet of shared wall"),
    (("hall}", "hall}\n  pit: {name: Pit, look: cave, next_to: hall}"), 63, "“pit” overlaps “cellar”"),
    (("[3, 3]", "[3, 19]"), 61, "off its tile, which is 24 by 18 feet"),
    (("- end: true", "- end: true\n      - {id: up, title: Up, tile: hall}"), 32, "“up” cannot be reached"),
    (("- puzzle: true", "- {if: flying, end: true}\n          - puzzle: true"), 45, "without solving"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("changes", "number", "words", "is_playable"),
    [(*case, False) for case in SPOILERS] + [(*case, True) for case in ODDITIES],
)
def test_a_mistake_is_reported_once_on_its_line(check, changes, number, words, is_playable):
    checked = check(*changes)
    assert [(problem.line, words in str(problem.message)) for problem in checked.problems] == [
        (number, True)
    ], checked.problems
    assert (checked.game is not None) == is_playable


@pytest.mark.parametrize("changes", [case[0] for case in ODDITIES])
def test_an_oddity_does_not_stop_play(check, changes):
    game = check(*changes).game
    assert play(game, bot_setup(game, 3, Options()), seed="odd").outcome is not None


def test_one_mistake_does_not_hide_the_next(check):
    changes = ("xp: 10", "xp: lots", "title: The Hall", "title: []", "hurt: d2", "hurt: two")
    changes += ("- end: true", "- say: Phew.", "hp: 3", "hp: 0", "to_hit: 16", "to_hit: 21")
    changes += ("loot: ladle", "loot: ladel", "[3, 3]", "[30, 3]")
    assert [problem.line for problem in check(*changes).problems] == [7, 10, 20, 24, 50, 51, 53, 61]


def test_an_amount_may_be_a_number_in_place_of_dice(check):
    assert check("hurt: d2", "hurt: 1, heal: 10").problems == []


def test_abilities_and_sides_may_be_in_any_case(check):
    checked = check("check: STR", "check: [str, Dex]", "next_to: hall", "next_to: hall, side: North")
    assert checked.problems == []
    assert next(checked.game.content.scenes()).choices[0].check == ("STR", "DEX")


def test_any_value_may_be_of_the_wrong_sort_without_a_crash(check):
    values = list(re.finditer(r"(?<=: )[\w ]+(?=[,}\n])", ADVENTURE))
    assert len(values) > 50
    for value in values:
        for wrong in ("{a: b}", "[[]]"):
            checked = check(text=ADVENTURE[: value.start()] + wrong + ADVENTURE[value.end() :])
            assert checked.game is None
            assert ADVENTURE.count("\n", 0, value.start()) + 1 in [each.line for each in checked.problems]


def test_a_flood_of_mistakes_is_cut_short(check):
    checked = check("kit: rope", f"kit: [{', '.join(f'x{n}' for n in range(5000))}]")
    assert len(checked.problems) == 101
    assert "gave up after 100 mistakes" in str(checked.problems[0].message)


def test_an_adventure_can_be_too_big(check):
    tiles = "".join(f"  t{n}: {{name: T, look: wood}}\n" for n in range(199))
    checked = check(text=ADVENTURE + tiles)
    assert checked.game is None
    assert list(map(str, checked.problems)) == [
        "Line 57: An adventure has at most 200 tiles, and this has 201."
    ]


def test_the_links_between_scenes_can_be_listed(check):
    assert [link[:4] for link in links(check().game.content)] == [
        ("hall", "cellar", "pass", "Force the door"),
        ("hall", "cellar", "fail", "Force the door"),
        ("hall", "cellar", "do", "Unlock it"),
        ("cellar", None, "defeated", ""),
        ("gate", None, "solved", ""),
    ]


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples_in_the_docs_are_sound_and_can_be_finished(check, name):
    checked = check(text=EXAMPLES[name])
    assert checked.problems == []
    assert play(checked.game, bot_setup(checked.game, 3, Options()), seed="bell").outcome is not None


def test_the_docs_name_every_field():
    named = set(re.findall(r"`(\w+)[`:]", PAGE))
    fields = {f.encode_name for part in model.Part.__subclasses__() for f in msgspec.structs.fields(part)}
    assert fields - named == {"box"}
