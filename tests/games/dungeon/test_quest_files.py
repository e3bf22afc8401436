import pytest

from skullery.games.dungeon.view.views import brief_of
from skullery.library.checking import check_file

QUEST = """\
kind: quest
title: The Larder
goal: {kind: slay, text: Slay the cook}
map: |
  ###########
  #@..#k.#..#
  #...+.1LB.#
  #...#..#..#
  ##$########
  #...#
rooms:
  - mark: 1
    name: Larder
legend:
  B:
    monster: orc
    goal: true
  L: {door: locked, key: iron key}
  k:
    furniture: chest
    treasure: {key: iron key, items: [bow]}
"""


@pytest.fixture
def check(tmp_path):
    def check(*changes, text=QUEST):
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        (tmp_path / "quest.yaml").write_text(text, encoding="utf-8")
        return check_file(tmp_path / "quest.yaml")

    return check


def test_a_sound_quest_has_no_problems(check):
    checked = check()
    assert checked.problems == []
    assert checked.game.describe_content()[1] == {"floor_squares": 27, "rooms": 3, "secret_doors": 1}


def test_the_board_is_painted_as_the_quest_says_whatever_its_campaign(check):
    headings = "campaign: The Lost Tide", "scenery: seaside"
    quests = [check("title:", f"{heading}\ntitle:").game.content for heading in headings]
    assert [brief_of(quest).scenery for quest in quests] == ["stone", "seaside"]


@pytest.mark.parametrize(
    ("changes", "line", "words"),
    [
        (("monster: orc", "monster: ork"), 16, "no monster called “ork”. Did you mean “orc”?"),
        (("[bow]", "[bough]"), 21, "no item called “bough”"),
        (("furniture: chest", "furniture: pillar"), 20, "cannot be searched"),
        (("#@..#k", "#@.+#k"), 6, "door at column 4, row 2 is in no wall"),
        (("+.1", "+:1"), 7, "touches a door or an arch"),
        (("#@..#", "#@.?#"), 6, "“?” at column 4, row 2 is in neither"),
        (("#@..#", "#...#"), 4, "no @"),
        (("mark: 1", "mark: 1\n  - mark: 2"), 13, "“2” is not on the map"),
        (("name: Larder", "name: Larder\n  - at: [6, 4]"), 14, "same area as “Larder”"),
        (("name: Larder", "nmae: Larder"), 13, "no field called “nmae”"),
        (("title:", "level: 9\ntitle:"), 2, "“level” must be at most 5"),
        (("title:", "scenery: moon\ntitle:"), 2, "cannot be “moon”"),
        (("title:", "roamer: orc\ntitle:"), 2, "Did you mean “roamers”?"),
        (("goal: {kind: slay, text: Slay the cook}\n", ""), 1, "no “goal”"),
        (("kind: slay", "kind: win"), 3, "cannot be “win”"),
        (("door: locked, key: iron key", "door: locked"), 18, "needs a “key”"),
        (("legend:", "things: [{trap: pit, at: [1, 1]}]\nlegend:"), 14, "no floor at column 1, row 1"),
        (("legend:", "things: [{trap: pit, at: [6, 2]}]\nlegend:"), 14, "already holds something"),
        (("##$#", "####"), 10, "No way leads to the area at column 2, row 6"),
        (("goal: true", "goal: true\n    party: 2"), 3, "lone hero has nothing to slay"),
        (("kind: slay", "kind: fetch"), 3, "needs at least one “prize”"),
        (("kind: slay", "kind: escape"), 3, "no way out"),
        (("map: |", "map: >"), 4, "map: |"),
    ],
)
def test_a_mistake_is_reported_with_its_line(check, changes, line, words):
    checked = check(*changes)
    assert checked.game is None
    assert [problem.line for problem in checked.problems if words in str(problem.message)] == [line], (
        checked.problems
    )


@pytest.mark.rule("D22")
@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (("#k.#..#", "#..#.k#"), "needs “iron key”, but it lies behind this lock"),
        (("{key: iron key, items", "{key: tin key, items"), "needs “iron key”, which is in no treasure"),
        (
            ("1LB", "1#B", "  L: {door: locked, key: iron key}\n", ""),
            "goal at column 9, row 3 cannot be reached",
        ),
        (("+.1L", "+1tL", "legend:", "legend:\n  t: {furniture: table}"), "No way leads to the door"),
    ],
)
def test_every_key_and_goal_must_be_reachable(check, changes, words):
    checked = check(*changes)
    assert checked.game is None
    assert [problem.line for problem in checked.problems if words in str(problem.message)] == [7], (
        checked.problems
    )


def test_one_mistake_does_not_hide_the_next(check):
    changes = (
        "monster: orc",
        "monster: ork",
        "title:",
        "level: 0\ntitle:",
        "#k.#..#",
        "#..#.k#",
        "[bow]",
        "[x]",
    )
    assert {problem.line for problem in check(*changes).problems} == {2, 8, 17, 22}


def test_text_that_a_comma_cuts_short_is_reported(check):
    (problem,) = check("items: [bow]}", "text: Oh, a key}").problems
    assert str(problem) == "Line 21: A comma cuts “a key” off its text. Put quotes around it all."


def test_an_unused_mark_is_reported_and_the_quest_still_plays(check):
    checked = check("legend:", "legend:\n  z: {trap: pit}")
    assert ([problem.line for problem in checked.problems], checked.game is None) == ([15], False)


@pytest.mark.parametrize(("side", "fits"), [(200, True), (201, False)])
def test_a_board_may_be_200_by_200(check, side, fits):
    rows = ["." * side] * (side - 2)
    drawing = "\n  ".join([">" + "." * (side - 1), *rows, "." * (side - 1) + "@"])
    checked = check(
        text=f"kind: quest\ntitle: Vast\ngoal: {{kind: escape, text: Run}}\nmap: |\n  {drawing}\n"
    )
    if fits:
        assert checked.game.describe_content()[1]["floor_squares"] == 40_000
    else:
        assert "The most is 200 by 200" in str(checked.problems[0].message)
