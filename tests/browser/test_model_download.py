"""A story is played while its model is being downloaded, and after the download has failed."""

import os

import pytest
from playwright.sync_api import expect

from skullery.games.story.idea_reader.models import MODELS
from skullery.library.models import Models, models_folder
from tests.browser.room import SMALL_TV
from tests.browser.test_story import TITLE
from tests.support.hub import Hub
from tests.support.server import Server

CONFIG, TOKENIZER, WEIGHTS = MODELS["en"].files


@pytest.fixture
def hub():
    with Hub({WEIGHTS.name: bytes(WEIGHTS.size)}) as hub:
        hub.cut_at = WEIGHTS.size * 2 // 5
        yield hub


@pytest.fixture
def real_server(tmp_path, hub, monkeypatch):
    monkeypatch.delenv("SKULLERY_MODELS")
    if (folder := Models(models_folder()).on_disk(MODELS["en"])) is None:
        pytest.skip("The model has not been downloaded. ./check fetches it.")
    hub.files |= {each.name: (folder / each.name).read_bytes() for each in (CONFIG, TOKENIZER)}
    settings = {"SKULLERY_MODELS": str(tmp_path / "models"), "HF_ENDPOINT": hub.url, "no_proxy": "127.0.0.1"}
    with Server(tmp_path, env=os.environ | settings) as server:
        yield server


def test_the_download_shows_quietly_and_holds_nothing_up(room, hub):
    tv = room.owner(SMALL_TV)
    assert hub.asked == []
    room.open_table(tv, TITLE)
    ann = room.join("Ann", (320, 568))
    for device in (tv, ann):
        device.sees("40% downloaded")
        device.inspect("story-download-lobby")
    ann.tap("Hazel")
    tv.tap("Start the game")
    ann.tap("Got it")
    expect(tv.page.get_by_role("progressbar", name="Download")).to_have_attribute("aria-valuenow", "40")
    tv.inspect("story-download")
    hub.may_hang_up.set()
    expect(tv.page.get_by_role("progressbar", name="Download")).to_have_count(0)
    assert "will try again" in room.server.output
