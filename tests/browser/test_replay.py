import time

import pytest
from playwright.sync_api import expect

from tests.browser.room import PHONE, TV
from tests.durability.library import SHORT, stocked
from tests.support.client import Table


def finished_by_bots(server, game, content):
    stocked(server.data_folder)
    table = Table(server, game=game, content=content)
    for _ in range(3):
        table.command("add_bot")
    table.start()
    for _ in range(1200):
        if table.screen.look()["outcome"]:
            return table
        time.sleep(0.1)  # asking without a pause would take the server's time from the bots
    raise AssertionError("The bots never finished.")


def test_the_owner_exports_a_duel_steps_through_the_copy_and_deletes_the_first(room, tmp_path):
    table = Table(room.server, "Ann", "Ben", wounds=2).start()
    outcome = table.play_out()
    tv = room.owner()
    tv.tap("Saved games", "More for table")
    tv.inspect("table-tools")
    with tv.page.expect_download() as download:
        tv.tap("Export to a file")
    download.value.save_as(tmp_path / "duel.skullery")
    tv.tap("Close")
    tv.page.get_by_label("A table’s file").set_input_files(tmp_path / "duel.skullery")
    tv.sees(outcome["text"])
    assert table.code not in tv.page.url

    tv.page.get_by_role("link", name="Watch the replay").click()
    tv.tap("Step on")
    tv.sees("It is chalked behind gate 1-")
    tv.inspect("replay-trivia")
    tv.page.keyboard.press("ArrowLeft")
    expect(tv.button("Step back")).to_be_disabled()
    tv.page.get_by_role("slider").fill(str(table.version - 1))
    tv.tap("Watch")
    tv.sees(outcome["text"])

    tv.open("/").inspect_dialog(
        "table-delete", "Delete", "Saved games", f"More for table {table.code}", "Delete"
    )
    tv.tap("Delete for good")
    expect(tv.page.get_by_role("link", name="Open table")).to_have_count(1)


@pytest.mark.parametrize(
    ("game", "content", "steps", "secret"),
    [("dungeon", None, 60, ".figure.secret"), ("story", SHORT["story"], 0, ".margin-note.secret")],
)
def test_a_quest_and_a_story_are_replayed_with_their_secrets(room, game, content, steps, secret):
    table = finished_by_bots(room.server, game, content)
    screen = room.owner()
    screen.page.wait_for_selector(".box")
    slider = screen.open(f"/replay/{table.code}").page.get_by_role("slider")
    version = int(slider.get_attribute("min")) + steps
    slider.fill(str(version))
    screen.catch_up(version)
    for size, layout in ((TV, ".wide"), (PHONE, ".narrow")):
        screen.size = size
        screen.page.set_viewport_size({"width": size[0], "height": size[1]})
        screen.page.wait_for_selector(layout)
        expect(screen.page.locator(secret).first).to_be_attached()
        screen.inspect(f"replay-{game}")
