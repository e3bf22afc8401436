import json

import pytest
from playwright.sync_api import expect

from tests.browser.library import inspect_at, owner_at
from tests.browser.room import PHONE, TABLET, TV
from tests.support.client import call
from tests.support.forked import ForkedServer
from tests.support.maps import watabou

# A small dungeon is tuned briefly, and any other for long enough to be cancelled. Worker processes would
# give way to the other tests, so the games are played in the server.
_HASTY = """
import skullery.cli
from skullery.server import jobs
from skullery.tools.common.process_pool import ProcessPool
from skullery.tools.dungeon.generator import request
request.games_for = lambda wanted: 2 if wanted.rooms < 10 else 5000
jobs.ProcessPool = lambda low_priority: ProcessPool(0)
skullery.cli.main()
"""

MAP = """
#AAAA#BBBB
<AAAA$BBBB
#AAAA#BBBB
"""


@pytest.fixture(scope="module")
def real_server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("data"), _HASTY) as server:
        yield server


def own_files(room):
    return {path.stem for path in (room.server.data_folder / "library").glob("*.yaml")}


@pytest.mark.parametrize("rules", ["basic", "advanced"])
def test_the_owner_has_a_dungeon_dug_for_the_party_and_plays_it(room, rules):
    tv, before = room.owner(TV), own_files(room)
    room.open_table(tv, "Dungeon Crawl", rules=rules)
    guest = room.join("Ann")
    expect(guest.button("A new dungeon")).to_have_count(0)
    tv.tap("Settings")
    tv.inspect("generator-lobby")
    tv.tap("A new dungeon")
    expect(tv.button("1")).to_have_attribute("aria-pressed", "true")
    tv.tap("Small", "Hard")
    tv.inspect("generator-order")
    tv.tap("Dig it")
    tv.sees("Your dungeon is ready")
    tv.inspect("generator-ready")
    title = tv.page.locator(".generated h3").inner_text()
    tv.tap("Back to the table", "Done")
    expect(guest.page.locator(".tonight b")).to_have_text(title, ignore_case=True)
    assert own_files(room) - before == {room.look()["table"]["content"]}
    text = (room.server.data_folder / "library" / f"{room.look()['table']['content']}.yaml").read_text(
        "utf-8"
    )
    assert ("triggers:" in text) == (rules == "advanced")
    tv.tap("Start the game")
    guest.sees("Got it")
    guest.tap("Got it")
    guest.button("End turn" if rules == "basic" else "Search").first.wait_for()
    tv.photograph("generator-board")


def test_the_library_offers_a_dungeon_that_can_be_cancelled_and_takes_a_map(room):
    phone, before = owner_at(room, PHONE, "/library"), own_files(room)
    phone.tap("Generate a dungeon")
    inspect_at(phone, "generator-library", (TABLET, PHONE))
    expect(phone.button("Advanced")).to_have_attribute("aria-pressed", "true")
    phone.tap("Dig it")
    phone.sees("Bots are trying it")
    phone.inspect("generator-digging")
    phone.tap("Cancel")
    expect(phone.button("Dig it")).to_be_visible()
    phone.tap("Close")
    upload = {"name": "halls.json", "mimeType": "application/json", "buffer": watabou(MAP)}
    phone.page.locator("input[type=file]").set_input_files(upload)
    phone.sees("Watabou One Page Dungeon")
    phone.sees("the heroes must find some to win")
    phone.inspect("generator-map")
    phone.tap("Save")
    phone.sees("Who will play it?")
    phone.inspect("generator-tune")
    phone.tap("2", "Tune it")
    phone.sees("It is on the shelf")
    phone.sees("2 bots win")
    phone.inspect("generator-tuned")
    assert own_files(room) - before == {"halls"}
    assert "rules: advanced" in (room.server.data_folder / "library" / "halls.yaml").read_text("utf-8")


def test_only_the_owner_can_order_a_dungeon_and_only_a_sensible_one(real_server):
    def order(token, **fields):
        body = {"rooms": 10, "players": 2, "difficulty": "easy"} | fields
        return call(real_server, "POST", "/api/library/dungeons", token, body)

    key = real_server.owner_key
    assert order(None).status_code == 401
    assert order(key, rooms=4000).json() == {"error": "A dungeon has 4 to 40 rooms."}
    assert order(key, table="NONE").status_code == 404
    assert order(key, rules="expert").status_code == 400
    name = json.loads(order(key, rooms=4).text.splitlines()[-1])["result"]["file"]["name"]
    assert "triggers:" not in (real_server.data_folder / "library" / f"{name}.yaml").read_text("utf-8")


def test_tuning_a_map_never_replaces_some_other_quest(real_server):
    key = real_server.owner_key
    made = call(real_server, "POST", "/api/library/quest", key, {"title": "Mine"}).json()
    body = {"name": made["name"], "revision": made["revision"], "players": 1, "difficulty": "easy"}
    for text, said in ((watabou(MAP).decode(), "no longer that map"), ("{}", "Only a map")):
        reply = call(real_server, "POST", "/api/library/dungeons/map", key, body | {"map": text})
        assert said in json.loads(reply.text.splitlines()[-1])["error"]
