"""Two real servers and a real PostgreSQL, with one table's players split between the servers."""

import json
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from copy import copy
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support import deck, media
from tests.support.client import Device, Table, call, ok, refusal
from tests.support.forked import ForkedServer
from tests.support.postgres import Wire, execute
from tests.support.server import PATIENCE_SECONDS
from tests.support.tournament import Heat, Tournament

_HURRIED = """
import skullery.cli
from skullery.games.trivia.rules import questions
from skullery.storage.postgres import connections, peers
from skullery.tables.seats import presence
questions.SECONDS_A_LEVEL, presence.AWAY_AFTER_SECONDS, connections.RECONNECT_SECONDS = 1, 0.3, 1
peers.HEARTBEAT_SECONDS, peers.ONLINE_SECONDS = {heartbeat}, {online}
skullery.cli.main()
"""


def server_on(url, folder, heartbeat=1000, online=1000):
    """With no heartbeat, whatever arrives has come by LISTEN, or by catching up as that reconnects."""
    script = _HURRIED.format(heartbeat=heartbeat, online=online)
    return ForkedServer(folder, script, env=os.environ | {"SKULLERY_DATABASE": url}, owner_key="shared-key")


@pytest.fixture(scope="module")
def shared(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def wire(postgres, shared):
    with Wire(postgres, shared) as wire:
        yield wire


@pytest.fixture(scope="module")
def servers(shared, wire, tmp_path_factory):
    with (
        server_on(wire.url, tmp_path_factory.mktemp("a")) as a,
        server_on(shared, tmp_path_factory.mktemp("b")) as b,
    ):
        content = json.dumps({"kind": "deck", "title": "Passwords", "questions": deck.CARDS})
        ok(call(b, "POST", f"/api/library/imports?file_name={deck.NAME}.yaml", b.owner_key, content=content))
        yield a, b
        assert "Traceback" not in a.output + b.output


@pytest.fixture
def listen():
    with ExitStack() as stack:

        def listen(device):
            headers = {"Authorization": f"Bearer {device.token}"} if device.token else {}
            address = f"ws://127.0.0.1:{device.table.server.port}{device.table.path}/live"
            socket = stack.enter_context(
                connect(address, additional_headers=headers, proxy=None, max_queue=None)
            )
            until(socket, lambda _: True)
            return socket

        yield listen


def until(socket, wanted):
    """The messages up to the first that is wanted."""
    messages = [json.loads(socket.recv(PATIENCE_SECONDS))]
    while not wanted(messages[-1]):
        messages.append(json.loads(socket.recv(PATIENCE_SECONDS)))
    return messages


def end_of_countdown(update):
    return (update["table"]["countdown"] or {}).get("ends_at") or 0


def through(server, device):
    table = copy(device.table)
    table.server = server
    return Device(table, device.token, device.seat, device.name)


def split_table(servers, **options):
    table = Table(servers[0], "Ann", "Ben", **options)
    table.players[1] = through(servers[1], table.players[1])
    return table.start()


def saved_actions(url, table):
    query = f"SELECT version, action FROM skullery.steps WHERE code = '{table.code}' ORDER BY version"
    return {version: json.loads(action)["type"] for version, action in execute(url, query)}


def test_each_server_pushes_what_the_other_saved_with_its_events_and_keeps_its_secrets(servers, listen):
    table = split_table(servers, wounds=1)
    sockets = [listen(through(server, table.screen)) for server in servers]
    table.ask()
    for socket in sockets:
        (*_, update) = until(socket, lambda message: message["view"]["question"])
        assert table.question in update["events"][0]["text"]
        assert table.answer not in str(update)
    outcome = table.play_out()
    assert [until(socket, lambda message: message["outcome"])[-1]["outcome"] for socket in sockets] == [
        outcome
    ] * 2


def test_actions_sent_to_both_at_once_are_ordered_and_a_repeat_is_applied_once(servers, shared):
    table = Table(servers[0], "Ann", "Ben")
    sends = [
        (through(server, player), {"id": f"{n}", "action": {"type": "rename", "name": f"{player.name} {n}"}})
        for n in range(10)
        for player in table.players
        for server in servers
    ]
    with ThreadPoolExecutor(8) as threads:
        versions = list(threads.map(lambda send: ok(send[0].post("/actions", send[1]))["version"], sends))
    assert versions[::2] == versions[1::2]
    assert sorted(versions[::2]) == [
        n for n, kind in saved_actions(shared, table).items() if kind == "rename"
    ]


def test_a_timer_and_each_bots_turn_fire_once(servers, shared, listen):
    table = split_table(servers, stopwatch=True, wounds=2)
    sockets = [listen(through(server, table.screen)) for server in servers]
    table.ask(level=3)
    asked = [until(socket, lambda message: message["table"]["countdown"])[-1] for socket in sockets]
    assert asked[0]["table"]["countdown"]["ends_at"] == pytest.approx(
        asked[1]["table"]["countdown"]["ends_at"], abs=0.5
    )
    until(sockets[0], lambda message: message["view"]["turn"] == 2)
    for player in table.players:
        table.command("give_to_bot", seat=player.seat)
    outcome = until(sockets[1], lambda message: message["outcome"])[-1]["outcome"]
    kinds = list(saved_actions(shared, table).values())
    assert (kinds.count("pass"), kinds.count("name_level")) == (1, outcome["turns"])
    assert kinds.count("attempt") == outcome["turns"] - 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGSTOP.")
def test_a_question_outlasts_a_stop_of_both_servers(servers, shared, listen):
    table = split_table(servers, stopwatch=True)
    sockets = [listen(through(server, table.screen)) for server in servers]
    table.ask(level=3)
    ends_at = max(end_of_countdown(until(socket, end_of_countdown)[-1]) for socket in sockets)
    try:
        for server in servers:
            os.kill(server.pid, signal.SIGSTOP)
        time.sleep(ends_at + 0.2 - time.time())
    finally:
        for server in servers:
            os.kill(server.pid, signal.SIGCONT)
    for socket in sockets:
        until(socket, lambda message: end_of_countdown(message) > ends_at + 1)
    table.speaker.act("answer", text=table.answer)
    kinds = list(saved_actions(shared, table).values())
    assert ("countdown" in kinds, "pass" in kinds) == (True, False)


def test_a_phone_that_moves_to_the_other_server_stays_online(servers, shared, listen):
    table = split_table(servers)
    ann, watcher = table.players[0], listen(table.screen)
    first = listen(ann)
    second = listen(through(servers[1], ann))
    through(servers[1], ann).look()  # by now that server has told the other
    first.close()
    time.sleep(1)  # longer than a seat is waited for
    assert table.seat_info(ann.seat)["online"]
    assert "presence" not in saved_actions(shared, table).values()
    second.close()
    until(watcher, lambda message: message["table"]["seats"][0]["online"])
    until(watcher, lambda message: not message["table"]["seats"][0]["online"])


def test_the_library_pairing_tournaments_and_deleting_span_the_servers(servers, listen):
    a, b = servers
    code = urlsplit(ok(call(a, "POST", "/api/pairings", a.owner_key))["url"]).fragment.removeprefix("pair=")
    assert ok(call(b, "POST", "/api/pair", body={"code": code})) == {"owner_key": a.owner_key}
    refusal(call(a, "POST", "/api/pair", body={"code": code}), 403)

    cup = Tournament(a, team_size=1)
    for server, group in zip(servers, cup.groups, strict=True):
        Heat(server, group.code).fill().start().play_out()
    Heat(b, cup.code).start()
    assert cup.bracket["final"]["stage"] == "playing"

    watcher = listen(Heat(b, cup.groups[0].code).screen)
    ok(call(a, "DELETE", cup.final.path, a.owner_key))
    assert "no table" in until(watcher, lambda message: message["type"] == "error")[-1]["error"]
    with pytest.raises(ConnectionClosed, match="4404"):
        watcher.recv(PATIENCE_SECONDS)


def test_media_and_the_big_screen_span_the_servers(servers, listen):
    a, b = servers
    ok(call(a, "POST", "/api/library/imports", a.owner_key, content=media.zipped(media.folder())))
    table = Table(b, "Ann", "Ben", content="sorts").start()
    table.ask(1)
    assert call(b, "GET", f"/api/{table.view['question']['picture']}").content.startswith(b"RIFF")
    phone = listen(table.players[0])
    with connect(f"ws://127.0.0.1:{a.port}{table.path}/live?screen=1", proxy=None):
        until(phone, lambda update: update["table"]["has_big_screen"])
    until(phone, lambda update: not update["table"]["has_big_screen"])


def test_a_character_plays_at_one_table_whichever_server_is_asked(servers):
    a, b = servers
    first, second = Table(a, "Ann", game="story", content=None).start(), Table(b, game="story", content=None)
    (ann,) = first.players
    while not (found := ok(call(b, "GET", "/api/records", b.owner_key))):
        ok(ann.send(ann.prompt["choices"][0]["action"]))
    owner = Device(second, b.owner_key)
    assert "in mid-game" in refusal(owner.command("bring_record", id=found[0]["id"]), 409)
    first.command("next_game", game="story")
    ok(owner.command("bring_record", id=found[0]["id"]))
    assert [each["id"] for each in second.info["records"]] == [found[0]["id"]]


def test_what_was_saved_while_listen_was_down_is_pushed_when_it_is_back(servers, shared, listen):
    table = split_table(servers)
    watcher = listen(through(servers[1], table.screen))
    name = urlsplit(shared).path[1:]
    admin = shared.replace(name, "postgres")
    speaker = through(servers[0], table.speaker)
    execute(admin, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    try:
        listeners = f"datname = '{name}' AND query LIKE 'DELETE FROM online WHERE seen_at%'"
        assert (
            len(
                execute(
                    admin, f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE {listeners}"
                )
            )
            == 2
        )
        version = speaker.act("name_level", level=1)
    finally:
        execute(admin, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert until(watcher, lambda message: message["version"] == version)[-1]["events"][0]["type"] == "asked"


@pytest.mark.parametrize("stays_down", [False, True])
def test_an_action_whose_commit_went_unanswered_is_applied_once(servers, shared, wire, stays_down):
    table = Table(servers[0], "Ann", "Ben").start()
    speaker, version = table.speaker, table.version
    body = {"id": "tap", "action": {"type": "name_level", "level": 1}}
    wire.commits_to_cut, wire.stays_down = 1, stays_down
    try:
        reply = speaker.post("/actions", body)
    finally:
        wire.mend()
    if stays_down:
        assert "cannot tell" in refusal(reply, 503)
    else:
        assert ok(reply) == {"version": version + 1}
    assert (wire.commits_to_cut, ok(speaker.post("/actions", body))) == (0, {"version": version + 1})
    assert list(saved_actions(shared, table).values()).count("name_level") == 1
    assert table.view["stage"] == "question"


def test_nothing_acknowledged_is_lost_when_a_server_is_killed_and_the_database_crashes(
    servers, postgres, shared, listen, tmp_path
):
    with (
        server_on(shared, tmp_path / "c", 0.2, 1) as doomed,
        server_on(shared, tmp_path / "d", 0.2, 1) as spared,
    ):
        table = split_table((spared, doomed), wounds=3)
        watcher = listen(table.screen)
        listen(table.players[1])
        until(watcher, lambda message: message["table"]["seats"][1]["online"])
        for _ in range(5):
            table.step()
        before = table.view
        doomed.kill()
        until(watcher, lambda message: not message["table"]["seats"][1]["online"])
        assert table.view == before
        table.players[1] = through(spared, table.players[1])
        for _ in range(5):
            table.step()

        before = table.view
        postgres.crash()
        try:
            assert "database is not answering" in refusal(table.players[0].send({"type": "pass"}), 503)
        finally:
            postgres.start()
        assert table.view == through(servers[1], table.screen).look()["view"] == before
        outcome = table.play_out()
        assert until(watcher, lambda message: message["outcome"])[-1]["outcome"] == outcome
        assert "Traceback" not in spared.output


@pytest.mark.rule("T32")
def test_neither_server_asks_a_card_that_the_other_has_asked(servers):
    tables, heard = [Table(server, "Ann", "Bo").start() for server in servers], []
    for turn in range(16):  # twice round the level, since other tests have asked some of it
        table = tables[turn % 2]
        speaker = table.ask(4)
        heard.append(table.question)
        speaker.act("pass")
    assert (len(set(heard[:8])), heard[8:]) == (8, heard[:8])
