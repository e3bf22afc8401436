"""What each version saved must open in every later one, whole, and play on."""

import json
import zipfile
from itertools import product
from pathlib import Path

import pytest

from skullery.tables.saves import table_import
from tests.fixtures import checks, facts
from tests.fixtures.checks import let_bots_finish
from tests.support.client import Device, Table, call, ok
from tests.support.simulated import SimulatedServer
from tests.support.tournament import Heat

SAVES = sorted((Path(__file__).parents[1] / "fixtures" / "saves").iterdir())


@pytest.fixture(params=SAVES, ids=lambda folder: folder.name)
def saved(request):
    return request.param


@pytest.fixture
def recorded(saved):
    return json.loads((saved / "facts.json").read_text(encoding="utf-8"))


@pytest.fixture
def restored(saved, tmp_path):
    with zipfile.ZipFile(saved / "backup.zip") as archive:
        archive.extractall(tmp_path / "restored")
    with SimulatedServer(tmp_path / "restored") as server:
        yield server


def test_a_data_folder_holds_what_it_did(restored, recorded):
    assert {table["facts"]["game"] for table in recorded["tables"].values()} == {"trivia", "dungeon", "story"}
    for code, table in recorded["tables"].items():
        assert facts.of_table(restored, code) == table["facts"]
    assert facts.of_bracket(restored, recorded["tournament"]) == recorded["bracket"]
    assert facts.of_records(restored) == recorded["records"]
    assert facts.of_library(restored.data_folder) == recorded["library"]
    for listed in ok(facts.as_owner(restored, "/tables")):
        assert listed["fault"] is None
        facts.as_owner(restored, f"/tables/{listed['code']}/file")  # which reads every row


def test_its_tournament_is_listed_with_its_groups(restored, recorded):
    listed = [each["summary"]["tournament"] for each in ok(facts.as_owner(restored, "/tables"))]
    names = {each["table_name"] for each in listed if each and each["code"] == recorded["tournament"]}
    assert names == {"The final", "Group A", "Group B"}


def test_its_tables_play_on_with_the_same_tokens(restored, recorded):
    for code, saved_table in recorded["tables"].items():
        table = Heat(restored, code)
        table.host = Device(table, saved_table["host"])
        players = [Device(table, token) for token in saved_table["seats"]]
        player, prompt = next(
            (player, prompt)
            for player in players
            for prompt in player.look()["prompts"]
            if prompt["holds_up_play"]
        )
        ok(player.send(prompt["choices"][0]["action"], prompt=prompt["id"]))
        table.command("undo", even_if_revealed=True)
        assert let_bots_finish(table)["text"]
        books = ok(player.get("/books"))
        assert bool(books) >= (saved_table["facts"]["game"] == "story")
        assert all(ok(player.get(f"/books/{each['first']}"))["book"]["pages"] for each in books)
    assert let_bots_finish(Heat(restored, recorded["tournament"]).start())["winners"]


def test_an_exported_character_is_imported_with_its_drawing(server, saved, recorded):
    ok(
        call(
            server,
            "POST",
            "/api/records",
            server.owner_key,
            json.loads((saved / "character.json").read_bytes()),
        )
    )
    (character,) = facts.of_records(server).values()
    assert character == recorded["records"][recorded["exported_character"]]
    assert character["drawing"]


def test_an_exported_table_is_imported_and_plays_on(server, saved, recorded):
    file = (saved / "table.skullery").read_bytes()
    code = ok(call(server, "POST", "/api/table-files", server.owner_key, content=file))["code"]
    then, now = recorded["tables"][recorded["exported_table"]]["facts"], facts.of_table(server, code)
    assert (now["play"], now["log"][: len(then["log"])]) == (then["play"], then["log"])
    assert let_bots_finish(Heat(server, code))["text"]


@pytest.mark.parametrize(
    ("saved", "check"),
    [
        *product(SAVES, checks.OF_A_DATA_FOLDER),
        *product([each for each in SAVES if each.name != "0.1.0"], checks.SINCE_0_2_0),
    ],
    ids=lambda each: getattr(each, "name", None),
)
def test_in_the_rarer_situations(saved, tmp_path, check):
    with zipfile.ZipFile(saved / "more" / "backup.zip") as archive:
        archive.extractall(tmp_path)
    with SimulatedServer(tmp_path) as server:
        check(server, checks.recorded_in(saved / "more"))


def test_exported_tables_of_each_game_are_imported_as_they_were_seen(server, saved, monkeypatch):
    monkeypatch.setattr(table_import, "_checked_in_a_process", table_import.checked)
    more = saved / "more"
    checks.exported_tables_are_imported_as_they_were_seen(server, checks.recorded_in(more), more)


def test_its_campaign_goes_on_under_the_advanced_rules_with_its_picks_to_make(restored, recorded):
    campaign = next(key for key, record in recorded["records"].items() if record["kind"] == "campaign")
    for code, saved_table in recorded["tables"].items():
        if saved_table["facts"]["game"] == "dungeon":
            ok(call(restored, "DELETE", f"/api/tables/{code}", restored.owner_key))
    table = Table(restored, "Cy", game="dungeon", content="2-the-goblin-market", rules="advanced")
    ok(Device(table, restored.owner_key).command("bring_record", id=campaign))
    table.start()
    cy = table.players[0]
    view = cy.look()["view"]
    assert (view["heroes"][0]["picks"], len(view["shop"]["pairs"])) == ([], 1)
    cy.act("pick_power", power=view["shop"]["pairs"][0][1])
    cy.act("set_out")
    assert cy.look()["view"]["heroes"][0]["powers"][2:] == view["shop"]["pairs"][0][1:]
