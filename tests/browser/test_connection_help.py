"""The lobby's help when no phone comes. The server listens on 127.0.0.1, and its adapters are made up."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.room import PHONE, TV
from tests.support.client import call, ok
from tests.support.deck import put_in_library
from tests.support.server import Server

OFFER = "Phones can’t connect?"

# The page's made-up name counts as the laptop's own, and the adapters are read from a file.
_ON_A_LAPTOP = """
import pathlib, sys, ifaddr, skullery.cli
from skullery.server import launch
from skullery.server.laptop import addresses
rows = pathlib.Path(sys.argv.pop(1))
ifaddr.get_adapters = lambda: [
    ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
    for name, address in map(str.split, rows.read_text().splitlines())
]
addresses.EVERY_INTERFACE += ("127.0.0.1",)
addresses.is_local = lambda host: host == "skullery.test"
skullery.cli.main()
"""


@pytest.fixture
def real_server(tmp_path):
    (tmp_path / "adapters").write_text("")
    command = (sys.executable, "-c", _ON_A_LAPTOP, tmp_path / "adapters")
    with Server(put_in_library(tmp_path), command=command) as server:
        (tmp_path / "adapters").write_text("NordLynx 10.5.0.2\nbridge100 192.168.64.1\nWi-Fi 192.168.1.23")
        yield server


def wait_in_vain(device, path):
    device.page.clock.install()
    device.open(path).sees("192.168.1.23")
    expect(device.button(OFFER)).to_be_hidden()
    device.page.clock.fast_forward(31_000)
    expect(device.button(OFFER)).to_be_visible()


def test_the_lobby_helps_until_a_phone_arrives_and_follows_the_network(room, tmp_path):
    laptop, tv = room.owner(), room.device((960, 540))
    room.open_table(laptop, "Skull Duel")
    for device in (laptop, tv):
        wait_in_vain(device, f"/t/{room.code}")
    laptop.inspect("help-offered")
    tv.photograph("help-offered")
    laptop.tap(OFFER)
    for text in ("Avoid guest Wi-Fi", "laptop’s firewall", "192.168.64.1", "NordLynx (VPN)"):
        laptop.sees(text)
    laptop.inspect("help")
    tv.inspect_dialog("help-without-a-token", "Help phones connect", OFFER)
    expect(tv.page.get_by_text("10.5.0.2")).to_have_count(0)

    (tmp_path / "adapters").write_text("Wi-Fi 172.20.10.4")
    laptop.tap("Close")
    laptop.sees("172.20.10.4")
    room.join("Ann")
    expect(laptop.button(OFFER)).to_be_hidden()


def test_a_tournaments_bracket_helps_too(room):
    body = {"game": "trivia", "teams": ["Owls", "Bats", "Rats", "Cats"], "team_size": 2}
    code = ok(call(room.server, "POST", "/api/tournaments", room.server.owner_key, body))["code"]
    tv, phone = room.device(TV), room.owner(PHONE)
    phone.sees("Saved games")
    for device in (tv, phone):
        wait_in_vain(device, f"/cup/{code}")
        device.inspect("bracket-help-offered")
    phone.tap(OFFER)
    other = f"http://192.168.64.1:{room.server.port}/cup/{code}"
    expect(phone.page.get_by_role("img", name=f"QR code for {other}")).to_be_visible()
    phone.inspect("help")
