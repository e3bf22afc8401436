import json
import random

import pytest
from typer.testing import CliRunner

from skullery.cli import content
from skullery.cli.commands import app
from skullery.games.dungeon.content.squares import START
from skullery.games.dungeon.state import Options
from skullery.library import uploads
from skullery.tools.common.process_pool import ProcessPool
from skullery.tools.common.simulator import bot_setup, play
from skullery.tools.dungeon.generator import request
from skullery.tools.registry.formats import check_bytes, open_library
from tests.support.maps import donjon, marks_of, maze, watabou

HALLS = """
#AAAA#BBBB###CCC
<AAAA+BBBB:.:CCC
#AAAA#BBBB###CCC
##$#####=#######
#DDD###EEEEE####
#DDD###EEEEE####
#######EEEEE####
"""
either = pytest.mark.parametrize("tool", [watabou, donjon])


def imported(data):
    """It is sound, and its file gives the same quest."""
    checked = check_bytes(data, "map.json")
    assert checked.problems == []
    again = check_bytes(checked.to_save(data), "map.yaml")
    assert (again.problems, again.format, again.game.content) == ([], None, checked.game.content)
    return checked


def figures(checked):
    return tuple(checked.game.describe_content()[1].values())


def counted_in(drawing):
    marks = list(marks_of(drawing).values())
    return len(marks), len({mark for mark in marks if mark.isalpha()}), marks.count("$")


def area_named(checked, name):
    return next(area for area in checked.game.content.areas if area.name == name)


def refusal(data):
    checked = check_bytes(data if isinstance(data, bytes) else json.dumps(data).encode(), "map.json")
    assert checked.game is None
    return str(checked.problems[0].message)


@either
def test_a_map_keeps_its_floor_rooms_and_secret_doors(tool):
    checked = imported(tool(HALLS))
    assert (checked.kind, figures(checked)) == ("quest", (61, 5, 1))
    assert tool.__name__ in str(checked.format).lower()
    assert checked.to_save(b"") == imported(tool(HALLS)).to_save(b"")


def test_watabou_notes_become_room_texts_and_the_key_is_where_they_say():
    notes = [("C", "A fish-shaped key in a crate."), ("E", "<b>Bold</b>: “yes” # no"), ("E", "And more.")]
    checked = imported(watabou(HALLS, notes))
    quest = checked.game.content
    assert (quest.title, quest.intro) == ("Halls of Testing", "Nobody has dusted for years.")
    assert area_named(checked, "Room 2").text.startswith("<b>Bold</b>: “yes” # no. And more.")
    assert [door.key for door in quest.doors if door.key] == ["fish-shaped key"]
    holder = next(each for each in quest.fixtures if each.treasure and each.treasure.key)
    assert holder.square in area_named(checked, "Room 1").squares
    assert "south wall" in checked.game.quest_index.area_at[START].text


def test_donjon_features_are_read_aloud_and_its_secrets_are_kept_for_the_game_master():
    contents = {
        "B": {"room_features": "A rug lies here", "monster": ["Owlbear (cr 3)", "--", "Treasure: 9 gp"]}
    }
    features = {"a": {"detail": "It smells of toast", "marks": [{"col": 11 + 4, "row": 1 + 4}]}}
    checked = imported(donjon(HALLS, contents, corridor_features=features))
    room = area_named(checked, "Room 2")
    assert (room.text, room.note) == ("A rug lies here.", "Owlbear (cr 3). Treasure: 9 gp.")
    assert [area.corridor for area in checked.game.content.areas if "toast" in area.text] == [True]


@pytest.mark.parametrize(
    ("words", "locks"), [("Trapped and Locked Door", 2), ("Trapped and Unlocked Door", 1)]
)
def test_only_its_words_say_that_a_trapped_donjon_door_is_locked(words, locks):
    quest = imported(donjon(HALLS.replace("+", "!"), doors=[((5, 1), words)])).game.content
    assert (sum(bool(door.key) for door in quest.doors), len(quest.traps)) == (locks, 1)


@either
@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (":.:", "$$.", "1 secret door moved"),
        (":.:", "+$.", "1 door became open floor (column 12, row 3)"),
        ("##$#####", "##$$####", "2 secret doors moved"),
        ("#######EEEEE####", "######$EEEEE####", "1 secret door moved"),
        ("#######EEEEE####", "#######EEEEE#.+.", "No way leads to 3 squares of floor"),
        ("##$#####", "########", "No way leads to 6 squares of floor"),
        ("<AAAA", "#AAAA", "It shows no entrance"),
    ],
)
def test_what_is_awkward_is_kept_and_explained(tool, old, new, said):
    drawing = HALLS.replace(old, new)
    checked = imported(tool(drawing))
    assert figures(checked) == counted_in(drawing)
    assert said in " ".join(map(str, checked.notes))


def test_overlapping_rooms_stay_two_rooms():
    rects = [{"x": -5, "y": -5, "w": 5, "h": 5}, {"x": -2, "y": -2, "w": 6, "h": 6}]
    assert figures(imported(json.dumps({"rects": rects}).encode())) == (57, 2, 0)


@either
def test_any_scribble_is_imported_whole(tool):
    whole = 0
    for seed in range(40):
        chance = random.Random(seed)
        rows = [list(row) for row in maze(chance.randint(1, 3), 2, chance).split("\n")]
        for _ in range(chance.randint(0, 60)):
            row = chance.choice(rows)
            if not row[x := chance.randrange(len(row))].isalpha():
                row[x] = chance.choice("#...+=$:")
        drawing = "\n".join(map("".join, rows))
        checked = imported(tool(drawing))
        floor, rooms, secret_doors = figures(checked)
        lost = "secret door became" in " ".join(map(str, checked.notes)) or "secret doors became" in " ".join(
            map(str, checked.notes)
        )
        assert (floor, rooms) == counted_in(drawing)[:2]
        assert lost or secret_doors == counted_in(drawing)[2]
        whole += not lost
    assert whole > 30


def test_each_further_hero_meets_more_monsters():
    quest = imported(watabou(maze(4, 3, random.Random(1)))).game.content
    assert {lurker.party for lurker in quest.lurkers} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("heroes", [1, 5])
def test_bots_finish_a_map_that_falls_apart_without_its_secret_doors(heroes):
    checked = imported(donjon(maze(3, 3, random.Random(2), signs="$$=")))
    assert "behind secret doors" in " ".join(map(str, checked.notes))
    games = [play(checked.game, bot_setup(checked.game, heroes, Options()), str(seed)) for seed in range(4)]
    assert all(game.outcome for game in games)
    assert any(game.state.stage == "won" for game in games)


@pytest.mark.parametrize(("rules", "needs"), [("basic", "either"), ("advanced", "advanced")])
def test_a_map_is_tuned_for_the_party_that_it_is_asked_for(tmp_path, monkeypatch, rules, needs):
    monkeypatch.setattr(request, "games_for", lambda order: 24 if order.players == 1 else 0)
    monkeypatch.setattr(content, "ProcessPool", lambda: ProcessPool(0))
    (source := tmp_path / "halls.json").write_bytes(watabou(HALLS))

    def life_of_monsters(difficulty):
        order = ["--players", "1", "--difficulty", difficulty, "--rules", rules]
        ran = CliRunner().invoke(app, ["import", str(source), *order, "-o", str(tmp_path / difficulty)])
        assert (ran.exit_code, "a lone bot wins" in " ".join(ran.stdout.split())) == (0, True)
        checked = check_bytes((tmp_path / difficulty).read_bytes(), "halls.yaml")
        quest = checked.game.content
        assert (checked.problems, quest.rules, figures(checked)) == ([], needs, (61, 5, 1))
        life = sum(quest.life_of(it.kind, 1, it.life) for it in quest.lurkers if it.party == 1)
        return life - quest.tuning.hero_life[0]

    assert life_of_monsters("easy") < life_of_monsters("hard")


def test_only_a_map_can_be_tuned_and_only_for_a_real_party(tmp_path):
    (quest := tmp_path / "halls.yaml").write_bytes(imported(watabou(HALLS)).to_save(b""))
    for players, said in (("2", "Only a map"), ("6", "1 to 5 heroes")):
        ran = CliRunner().invoke(
            app, ["import", str(quest), "--players", players, "-o", str(tmp_path / "new")]
        )
        assert (ran.exit_code != 0, said in ran.stderr, (tmp_path / "new").exists()) == (True, True, False)


def test_an_upload_is_saved_as_a_quest_under_its_new_title(tmp_path):
    held = uploads.import_file(open_library(tmp_path), watabou(HALLS), "halls.json", "Our: “Halls”")
    assert (held.name, open_library(tmp_path).open("dungeon", "halls")[1].content.title) == (
        "halls",
        "Our: “Halls”",
    )


@pytest.mark.parametrize("data", [{}, [], [1, 2], {"name": "x"}, [{"a": 1}], {"cells": [{"source": []}]}])
def test_other_json_is_told_what_was_expected(data):
    assert all(tool in refusal(data) for tool in ("Watabou", "donjon", "Open Trivia DB"))


def rect(**fields):
    return {"x": 0, "y": 0, "w": 5, "h": 5} | fields


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ({"rects": []}, "no floor"),
        ({"rects": 7}, "damaged. “rects” must be a list"),
        ({"rects": [{"x": 1}]}, "has no “y”"),
        ({"rects": [rect(w=-1)]}, "“w” must be at least 1"),
        ({"rects": [rect(w=10**9, h=10**9)]}, "The most is 200 by 200"),
        ({"rects": [rect(), rect(x=9000)]}, "9,005 by 5 squares"),
        ({"rects": [rect(w=200, h=200)] * 1000}, "The most is 200,000"),
        ({"rects": [rect(w=2, h=2)]}, "too small"),
        ({"rects": [rect()], "notes": [{"pos": {"x": float("nan"), "y": 0}}]}, "damaged"),
        ({"cell_bit": {}, "cells": [[0, 0]]}, "no floor"),
        ({"cell_bit": {}, "cells": [["a"]]}, "donjon map, but it is damaged"),
        ({"cell_bit": {}, "cells": [[4] * 300]}, "300 by 1 squares"),
        (watabou(HALLS)[:300], "not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_or_huge_map_is_refused_with_the_cause(data, said):
    assert said in refusal(data)


def test_texts_of_any_length_and_letters_survive():
    checked = imported(watabou(HALLS, [("A", "long " * 2000)], title="\ud800\x00" + "é" * 100, story=None))
    assert "1 text had to be shortened." in checked.notes
    assert checked.title.endswith("éé…")
