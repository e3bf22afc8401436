"""A game with no screens of its own is played on the plain ones."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.room import PHONE
from tests.support.server import Server

_WITH_HIGH_BONE = """
from skullery.games.registry import GAMES
from tests.games.fourth.game import HighBone
GAMES["fourth"] = HighBone
import skullery.cli
skullery.cli.main()
"""


@pytest.fixture
def real_server(tmp_path, pytestconfig):
    with Server(
        tmp_path, command=(sys.executable, "-c", _WITH_HIGH_BONE), cwd=pytestconfig.rootpath
    ) as server:
        yield server


def test_the_owner_plays_a_new_game_on_a_phone_from_the_home_page_to_its_end(room):
    phone = room.owner(PHONE)
    room.open_table(phone, "High Bone", "Play with bots")
    with phone.settings():
        phone.page.get_by_label("Length").select_option(label="2 rounds")
    phone.sees("2 rounds")
    phone.tap("Start the game")
    phone.sees("When you are asked")
    phone.tap("Got it")

    phone.sees("Your turn")
    hand = phone.page.locator("dt:text-is('your bones') + dd")
    low, high = hand.inner_text().split(", ")
    phone.inspect("plain-prompt")
    phone.tap(f"Lay the {high}")
    phone.sees(f"shows {high}.")
    expect(hand).to_have_text(low)
    phone.tap(f"Lay the {low}")

    phone.sees("Victory to")
    phone.sees(room.look()["outcome"]["text"])
    phone.inspect("plain-end")
