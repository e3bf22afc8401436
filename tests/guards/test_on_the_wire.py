"""What only the real server and real sockets can show."""

import asyncio
import contextlib
import json
import os
import socket
import sys
import time
from itertools import islice
from pathlib import Path

import httpx
import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.uri import parse_uri

from skullery.server.security import protocols
from skullery.server.security.limits import MOST_SOCKETS_A_TOKEN
from skullery.server.security.protocols import MOST_UNSENT_BYTES
from skullery.storage.sqlite.store import SqliteStore
from skullery.tables.saves.codec import encode
from skullery.tables.saves.rows import events_in, unpacked
from skullery.tables.seats import tokens
from tests.support.client import Table, call, ok
from tests.support.deck import put_in_library
from tests.support.server import PATIENCE_SECONDS, Server, skip_unless

IMPATIENT = "from skullery.server.security import protocols; protocols.TIMEOUT_SECONDS = 0.3"
# Filling a socket takes more actions than a seat may send at once.
UNTHROTTLED = """
import skullery.cli
from skullery.server.security import limits
limits.ACTIONS = limits.Rate(20_000, 10)
skullery.cli.main()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = put_in_library(tmp_path_factory.mktemp("wire"))
    with Server(folder, command=(sys.executable, "-c", UNTHROTTLED)) as running:
        yield running
        assert "Traceback" not in running.output


def address(table):
    return f"ws://127.0.0.1:{table.server.port}{table.path}/live"


def live(table, token):
    return connect(address(table), proxy=None, subprotocols=["skullery", f"token.{token}"], max_queue=None)


def plain_socket(server):
    plain = socket.socket()
    plain.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    plain.settimeout(PATIENCE_SECONDS)
    plain.connect(("127.0.0.1", server.port))
    return plain


def raw_socket(table, token=None):
    """It reads the start of the handshake's reply, and no more."""
    plain, protocol = plain_socket(table.server), ClientProtocol(parse_uri(address(table)))
    request = protocol.connect()
    if token:
        request.headers["Authorization"] = f"Bearer {token}"
    plain.sendall(request.serialize())
    assert plain.recv(12) == b"HTTP/1.1 101"
    return plain


def frame(first_byte, payload=b""):
    return bytes([first_byte, 0x80 | len(payload)]) + bytes(4) + payload


def read_to_the_end(plain):
    data = bytearray()
    with plain, contextlib.suppress(ConnectionResetError):
        while more := plain.recv(1 << 16):
            data += more
    return bytes(data)


def resident_bytes(server):
    return int(Path(f"/proc/{server.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(server):
    skip_unless(Path("/proc/self/statm").exists(), "memory is read from /proc")
    table = Table(server, "Ann", "Bo", game="story", content=None)
    ann, bo = table.players
    table.start()
    with live(table, ann.token) as phone:
        stalled, before, peak, sent = raw_socket(table, bo.token), resident_bytes(server), 0, 0
        while not table.seat_info(bo.seat)["online"]:
            time.sleep(0.01)
        for number in range(20_000):
            phone.send(json.dumps({"id": number, "action": {"type": "rename", "name": f"Ann {number}"}}))
            while (message := json.loads(text := phone.recv(PATIENCE_SECONDS)))["type"] == "update":
                update, sent = message, sent + len(text)
            assert message["type"] == "saved"
            peak = max(peak, resident_bytes(server))
            if not update["table"]["seats"][1]["online"]:
                break
    # The system's own buffer for a socket takes up to 4 MB first.
    assert MOST_UNSENT_BYTES / 2 < sent < MOST_UNSENT_BYTES + 5 * 1024**2
    assert peak - before < 8 * 1024**2
    assert len(read_to_the_end(stalled)) < sent


@pytest.mark.parametrize(
    ("start", "repeated"),
    [(b"", frame(0x89, bytes(125))), (frame(0x01), frame(0x00))],
    ids=["pings whose pongs are not read", "a message of endless empty parts"],
)
def test_frames_that_would_pile_up_end_the_socket(server, start, repeated):
    def flood(plain):
        plain.sendall(start)
        for _ in range(32 * 1024**2 // (1000 * len(repeated))):
            plain.sendall(repeated * 1000)

    with raw_socket(Table(server)) as plain, pytest.raises(ConnectionError):
        flood(plain)


def test_a_burst_is_answered_in_order_and_a_closed_socket_is_forgotten(server):
    table = Table(server, "Ann", "Bo")
    ann = table.players[0]
    for attempt in range(2 * MOST_SOCKETS_A_TOKEN + 2):
        if attempt % 2:
            raw_socket(table, ann.token).close()  # with no goodbye
            continue
        with live(table, ann.token) as phone:
            ids = [f"{attempt}.{number}" for number in range(3)]
            for each in ids:
                phone.send(json.dumps({"id": each, "action": {"type": "rename", "name": f"Ann {each}"}}))
            messages = (json.loads(phone.recv(PATIENCE_SECONDS)) for _ in range(100))
            replies = (each for each in messages if each["type"] != "update")
            assert [(reply["type"], reply["id"]) for reply in islice(replies, 3)] == [
                ("saved", i) for i in ids
            ]
    while table.seat_info(ann.seat)["online"]:
        time.sleep(0.01)


def test_a_seat_that_is_removed_is_told_why_before_its_socket_closes(server):
    table = Table(server, "Ann", "Bo")
    with live(table, table.players[0].token) as phone:
        phone.recv(PATIENCE_SECONDS)
        table.players[0].act("leave")
        while (message := json.loads(phone.recv(PATIENCE_SECONDS)))["type"] == "update":
            pass
        with pytest.raises(ConnectionClosed):
            phone.recv(PATIENCE_SECONDS)
    assert ("no longer has a seat" in message["error"], phone.close_code) == (True, 4401)


def test_a_message_has_64_kb_and_need_not_be_text(server):
    table = Table(server, "Ann")
    with live(table, table.players[0].token) as phone:
        phone.recv(PATIENCE_SECONDS)
        phone.send('{"type": "ping"}'.ljust(64 * 1024))
        assert json.loads(phone.recv(PATIENCE_SECONDS)) == {"type": "pong"}
        phone.send(b"\xff", text=True)
        assert "not valid JSON" in phone.recv(PATIENCE_SECONDS)
        phone.send(" " * (64 * 1024 + 1))
        with pytest.raises(ConnectionClosed):
            phone.recv(PATIENCE_SECONDS)
        assert (phone.close_code, "65536" in phone.close_reason) == (1009, True)


@pytest.mark.parametrize(
    ("request_bytes", "status"),
    [(b"GET / HTTP/1.1\r\nCookie: " + b"x" * 33_000, b"413"), (b"Hello?\r\n\r\n", b"400")],
    ids=["endless headers", "not HTTP"],
)
def test_what_never_becomes_a_request_is_refused_with_the_policy(server, request_bytes, status):
    plain = plain_socket(server)
    plain.sendall(request_bytes)
    head, _, body = read_to_the_end(plain).partition(b"\r\n\r\n")
    assert (head.split()[1], list(json.loads(body))) == (status, ["error"])
    assert b"content-security-policy: default-src 'self'" in head


def test_a_forwarded_address_counts_when_it_comes_from_this_computer(server):
    def guess(number, forwarded):
        return client.get(f"/api/tables/A{number}", headers={"X-Forwarded-For": forwarded}).status_code

    with httpx.Client(base_url=server.url, trust_env=False) as client:
        # Only the last address is the proxy's word.
        assert [guess(number, f"192.0.2.{number}, 198.51.100.1") for number in range(80)][-1] == 429
        assert guess(99, "198.51.100.2") == 404


def test_a_server_that_trusts_no_proxy_keeps_no_token_and_prints_none(tmp_path):
    """It also gives up on a silent caller. One start serves for all three, since starts are slow."""
    assert protocols.TIMEOUT_SECONDS == 30
    script = f"{IMPATIENT}; from skullery.tables.service import TableService; TableService.records_for = None"
    command = [sys.executable, "-c", f"{script}; from skullery.cli import main; main()"]
    env = os.environ | {"FORWARDED_ALLOW_IPS": "192.0.2.250"}
    with Server(put_in_library(tmp_path), command=command, env=env) as server:
        table = Table(server, "Ann", "Bo").start()
        code = ok(call(server, "POST", "/api/pairings", server.owner_key))["url"].partition("#pair=")[2]
        ok(call(server, "POST", "/api/pair", body={"code": code}))
        held = [table.host.token, table.claim(1)[1].token, *(player.token for player in table.players)]
        with httpx.Client(base_url=server.url, trust_env=False) as client:
            for token in (*held, server.owner_key):
                client.headers["Authorization"] = f"Bearer {token}"
                assert client.get(f"{table.path}/records?token={token}").status_code == 500
                assert client.post(f"{table.path}/actions", content=f"{{{token}").status_code == 400
                with live(table, token) as phone, contextlib.suppress(ConnectionClosed):
                    phone.send(token)
                    phone.send(token.encode() + b"\xff", text=True)
                plain = plain_socket(server)
                plain.sendall(f"GET /{token} HTTP/1.1\r\nAuthorization Bearer {token}\r\n\r\n".encode())
                assert b"400" in read_to_the_end(plain)
            del client.headers["Authorization"]
            guesses = (
                client.get(f"/api/tables/A{number}", headers={"X-Forwarded-For": f"192.0.2.{number}"})
                for number in range(80)
            )
            assert 429 in (reply.status_code for reply in guesses)
        assert read_to_the_end(plain_socket(server)) == b""
        saved = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    saved += rows_unpacked(tmp_path)
    assert "Traceback" in server.output
    for secret in (*held, server.owner_key, code):
        assert secret not in server.output
        assert tokens.hashed(secret) not in server.output
        assert secret.encode() not in saved
    assert all(tokens.hashed(token).encode() in saved for token in held)


def rows_unpacked(folder):
    """States are compressed on disk, where a token would not show."""

    async def read():
        store = SqliteStore(folder)
        try:
            codes = [listing.code for listing in await store.listings()]
            rows = [row for code in codes for row in await store.rows(code, 1, 1000)]
            return encode([(unpacked(row), events_in(row), row.action.decode()) for row in rows])
        finally:
            await store.close()

    return asyncio.run(read())
