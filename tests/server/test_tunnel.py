"""A friend in another town, as docs/devices.md has it: the real server behind a tunnel on this computer."""

import copy
import json
import os
from itertools import product

import pytest
from websockets.sync.client import connect

from skullery.server.security.limits import WRONG_CODES
from tests.support.client import Table, call, ok
from tests.support.deck import put_in_library
from tests.support.forked import ForkedServer
from tests.support.server import PATIENCE_SECONDS
from tests.support.tunnel import PUBLIC, Tunnel


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with ForkedServer(
        put_in_library(tmp_path_factory.mktemp("data")), options=("--public-url", PUBLIC)
    ) as server:
        yield server


def through(tunnel, table):
    far = copy.copy(table)
    far.server, far.screen = tunnel, copy.copy(table.screen)
    far.screen.table = far
    return far


def test_a_friend_far_away_and_one_in_the_room_play_a_whole_game(laptop):
    table = Table(laptop, wounds=1)
    assert ok(table.screen.get("/link"))["url"] == f"{PUBLIC}/t/{table.code}"
    for number, host in enumerate((f"localhost:{laptop.port}", f"192.168.1.5:{laptop.port}")):
        headers = {"host": host, "origin": f"http://{host}"}
        seat = ok(call(laptop, "POST", f"{table.path}/seats", body={"name": f"No {number}"}, headers=headers))
        table.command("remove", seat=seat["seat"])
    table.join("Ann")
    with Tunnel(laptop, "203.0.113.7") as tunnel:
        assert "<script" in call(tunnel, "GET", f"/t/{table.code}").text
        friend = through(tunnel, table).join("Bo")
        address = f"{tunnel.url.replace('http', 'ws')}{table.path}/live"
        with connect(address, subprotocols=["skullery", f"token.{friend.token}"], proxy=None) as socket:
            outcome = table.start().play_out()
            while not (update := json.loads(socket.recv(PATIENCE_SECONDS))).get("outcome"):
                assert update["you"] == friend.seat
        assert update["outcome"] == outcome
        assert call(tunnel, "GET", "/api/tables").status_code == 401
        assert friend.get("/network").status_code == 403
    assert "Traceback" not in laptop.output


def guess_until_refused(server, claimed):
    """Wrong codes, each with an X-Forwarded-For of the guesser's own choosing."""
    for number, letters in enumerate(product("AEIOU", repeat=4)):
        headers = {"x-forwarded-for": claimed(number)}
        if call(server, "GET", f"/api/tables/{''.join(letters)}", headers=headers).status_code == 429:
            return number
    raise AssertionError("The guesser was never slowed down.")


def test_a_guesser_cannot_pass_for_another_and_shuts_out_nobody_else(laptop):
    table = Table(laptop)
    claims = ["127.0.0.1", "203.0.113.9", *(f"198.51.100.{number}" for number in range(200))]
    with Tunnel(laptop, "203.0.113.66") as guesser, Tunnel(laptop, "203.0.113.9") as friend:
        assert guess_until_refused(guesser, claims.__getitem__) >= WRONG_CODES.at_once
        for other in (friend, laptop):
            assert call(other, "GET", "/api/tables/AAAA").status_code == 404
            ok(call(other, "GET", table.path))


def test_a_phone_on_the_wifi_cannot_name_its_own_address(tmp_path):
    # Here 127.0.0.1 plays the phone, as the proxy is said to be elsewhere.
    with ForkedServer(tmp_path, env=os.environ | {"FORWARDED_ALLOW_IPS": "192.0.2.1"}) as server:
        assert guess_until_refused(server, "198.51.100.{}".format) >= WRONG_CODES.at_once
