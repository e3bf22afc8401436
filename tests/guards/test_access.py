"""Every route, socket message and command, as every role. A new one fails here until it has a row."""

from typing import get_args

import pytest

from skullery.tables.commands import commands
from tests.support import deck
from tests.support.client import Table, call, ok, refusal
from tests.support.routes import SOCKET, filled, routes_of
from tests.support.tournament import Tournament

OWNER = {"owner"}
HOSTS = OWNER | {"host", "referee"}
SEATS = {"seat", "gm", "referee"}
KNOWN = HOSTS | SEATS
VIEWERS = KNOWN | {"watcher"}
ANYONE = VIEWERS | {"stranger", "other seat", "other host", "claim", "removed"}

DOT = {"strokes": [{"colour": 1, "width": 4, "points": [5, 6]}]}
A_FILE = {"params": {"name": deck.NAME, "revision": "old"}}
PAGES = "/ /library /library/{rest} /t/{rest} /replay/{rest} /cup /cup/{rest} /assets/{rest} /icons/{rest}"
PAGES += " /book/{rest}"

# Who gets past the door, and a request that is well enough formed to be turned away for no other reason.
ROUTES = {
    **{f"GET {page}": (ANYONE, {}) for page in PAGES.split()},
    "GET /adventure.schema.json": (ANYONE, {}),
    "GET /api": (ANYONE, {}),
    "GET /api/openapi.json": (ANYONE, {}),
    "GET /api/{path}": (ANYONE, {}),
    "GET /api/health": (ANYONE, {}),
    "GET /api/catalogue": (ANYONE, {}),
    "GET /api/drawings/{digest}": (ANYONE, {}),
    "GET /api/media/{file}": (ANYONE, {}),
    "GET /api/tournaments/{code}": (ANYONE, {}),
    "GET /api/tables/{code}/model": (ANYONE, {}),
    "GET /api/tables/{code}/languages": (ANYONE, {}),
    "GET /api/tables/{code}/link": (ANYONE, {}),
    "GET /api/tables/{code}/books": (ANYONE, {}),
    "GET /api/tables/{code}/books/{began}": (ANYONE, {}),
    "POST /api/tables/{code}/books/{began}/drawings": (SEATS, {"body": {"page": "end", "drawing": None}}),
    "POST /api/tables/{code}/seats": (ANYONE, {"body": {"name": "Ann"}}),
    "POST /api/tables/{code}/claims": (ANYONE, {"body": {"seat": 999}}),
    "POST /api/tournaments/{code}/next": (OWNER, {"body": {}}),
    "POST /api/records/{game}/{record_id}/continue": (OWNER, {}),
    "POST /api/pair": (set(), {"body": {"code": "made.up"}}),  # no token stands in for the code
    "GET /api/tables/{code}": (VIEWERS, {}),
    "SOCKET /api/tables/{code}/live": (VIEWERS, {}),
    "GET /api/tables/{code}/records": (KNOWN, {}),
    "POST /api/tables/{code}/actions": (SEATS, {"body": {"id": 1, "action": {"type": "take_back"}}}),
    "POST /api/tables/{code}/drawings": (SEATS, {"body": DOT}),
    "POST /api/tables/{code}/host": (HOSTS, {"body": {"command": {"type": "lock", "locked": False}}}),
    "GET /api/tables/{code}/network": (HOSTS, {}),
    "POST /api/tables/{code}/start": (HOSTS, {}),
    "GET /api/damage": (OWNER, {}),
    "GET /api/tables": (OWNER, {}),
    "POST /api/tables": (OWNER, {"body": {"game": "trivia", "content": deck.NAME}}),
    "GET /api/tables/{code}/replays": (OWNER, {}),
    "GET /api/tables/{code}/replays/{version}": (OWNER, {}),
    "GET /api/tables/{code}/file": (OWNER, {}),
    "POST /api/table-files": (OWNER, {"content": b""}),
    "POST /api/tournaments": (OWNER, {"body": {"game": "chess", "teams": ["A", "B"], "team_size": 1}}),
    "POST /api/tournaments/{code}/teams": (OWNER, {"body": {"change": {"type": "drop_team", "team": "A"}}}),
    "POST /api/pairings": (OWNER, {}),
    "GET /api/records": (OWNER, {}),
    "POST /api/records": (OWNER, {"body": {}}),
    "GET /api/records/{game}/{record_id}": (OWNER, {}),
    "GET /api/records/{game}/{record_id}/sheet": (OWNER, {}),
    "POST /api/records/{game}/{record_id}/sheet": (OWNER, {"body": {}}),
    "POST /api/tables/{code}/repair": (OWNER, {}),
    "DELETE /api/records/{game}/{record_id}": (OWNER, {}),
    "GET /api/library": (OWNER, {}),
    "POST /api/library/check": (OWNER, {}),
    "POST /api/library/imports": (OWNER, {}),
    "POST /api/library/media": (OWNER, {"params": {"kind": "picture"}}),
    "GET /api/library/zip": (OWNER, A_FILE),
    **{f"{method} /api/library/translation": (OWNER, A_FILE) for method in ("GET", "PUT")},
    **{f"{method} /api/library/kept": (OWNER, A_FILE) for method in ("GET", "POST")},
    **{f"{method} /api/library/file": (OWNER, A_FILE) for method in ("GET", "POST", "PUT", "DELETE")},
    **{f"GET /api/library/{tail}": (OWNER, A_FILE) for tail in ("download", "deck", "deck/csv", "quest")},
    **{
        f"POST /api/library/{tail}": (OWNER, {"body": {"title": "Mine"}})
        for tail in ("deck", "adventure", "quest")
    },
    **{
        f"POST /api/library/{tail}": (OWNER, A_FILE | {"body": {}})
        for tail in (
            "deck/edits",
            "adventure/check",
            "adventure/idea",
            "quest/text",
            "print",
            "dungeons",
            "dungeons/map",
            "report",
            "handicap",
        )
    },
    "DELETE /api/tables/{code}/claims": ({"claim"}, {}),
    "DELETE /api/tables/{code}": (OWNER, {}),  # last, since it is obeyed
}
HOST_COMMANDS = {
    "undo": (HOSTS | {"gm"}, {}),
    "set_option": (HOSTS, {"key": "real_dice", "value": False}),
    "add_bot": (HOSTS, {}),
    "move_seat": (HOSTS, {"seat": 999, "position": 0}),
    **{kind: (HOSTS, {"seat": 999}) for kind in ("make_gm", "remove", "give_to_bot", "give_back", "move_on")},
    "read_to": (HOSTS, {"seat": 999, "on": True}),
    "answer_claim": (HOSTS, {"claim": 999, "approve": True}),
    "lock": (HOSTS, {"locked": True}),
    "pause": (HOSTS, {"paused": False}),
    "bring_record": (HOSTS, {"id": "none"}),
    "let_go_record": (HOSTS, {"id": "none"}),
    "start": (HOSTS, {}),
    "rematch": (HOSTS, {}),
    "next_game": (HOSTS, {"game": "chess"}),
}
SEAT_COMMANDS = {
    "pick": {"pick": None},
    "rename": {"name": "Ann"},
    "read_to_me": {"on": False},
    "take_back": {},
    "enter_dice": {"sides": [1]},
    "roll_for_me": {},
    "cancel_roll": {},
    "bring_record": {"id": "none"},
    "let_go_record": {"id": "none"},
    "pass": {},  # the game's own
    "leave": {},
}
ANOTHER_TABLES = "Only the owner of this Skullery can bring a character from another table."


def cast_of(server, kind):
    """A table, and the token of each role that it has."""
    other = Table(server, "Zed")
    if kind == "tournament":
        table = Tournament(server).groups[0]
        own = {"referee": table.seat_referee("Quin").token}
    else:
        table = Table(server, "Gem", game="story", content=None)
        table.command("make_gm", seat=table.players[0].seat)
        own = {"gm": table.players[0].token, "host": table.host.token}
    seat, removed = table.join("Ann"), table.join("Rex")
    table.command("remove", seat=removed.seat)
    return table, {
        "stranger": "a-made-up-token",
        "watcher": None,
        "other seat": other.players[0].token,
        "other host": other.host.token,
        "claim": table.claim(seat.seat)[1].token,
        "removed": removed.token,
        "seat": seat.token,
        **own,
        "owner": server.owner_key,
    }


@pytest.fixture(params=["table", "tournament"])
def cast(request, server, monkeypatch):
    # Folding in the log would change the files too.
    monkeypatch.setattr("skullery.storage.sqlite.thread.IDLE_SECONDS", 3600)
    return cast_of(server, request.param)


def saved_bytes(server):
    """Whatever is saved changes one of these files."""
    files = (path for path in server.data_folder.rglob("*") if path.is_file() and "-shm" not in path.name)
    return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in files}


def try_each_role(server, tokens, allowed, attempt, what):
    """`attempt` says whether a token was turned away. Those who must be are tried first, and save nothing."""
    before = saved_bytes(server)
    let_in = [role for role in tokens if role not in allowed and not attempt(tokens[role])]
    assert let_in == [], what
    assert saved_bytes(server) == before, what
    assert [role for role in tokens if role in allowed and attempt(tokens[role])] == [], what


def is_turned_away(response):
    assert response.status_code < 500, response.text
    return response.status_code in (401, 403) and refusal(response, response.status_code) != ANOTHER_TABLES


def tags_of(union):
    return {command.__struct_config__.tag for command in get_args(union)}


def test_every_route_and_command_has_a_row(server):
    assert sorted(ROUTES) == routes_of(server.app)
    assert HOST_COMMANDS.keys() == tags_of(commands.HostCommand)
    assert SEAT_COMMANDS.keys() == tags_of(commands.SeatCommand) | {"pass"}


def test_every_route_as_every_role(server, cast):
    table, tokens = cast
    for route, (allowed, details) in ROUTES.items():
        method, path = filled(route, code=table.code)

        def attempt(token, method=method, path=path, details=details):
            if method == SOCKET:
                socket = server.connect(path, token)
                kinds = {message["type"] for message in socket.received()}
                assert kinds == {"error" if socket.close_code else "update"}
                return socket.close_code in (4401, 4403)
            response = call(server, method, path, token, **details)
            assert "default-src 'self'" in response.headers["content-security-policy"]
            return is_turned_away(response)

        try_each_role(server, tokens, allowed, attempt, route)


def test_every_command_of_the_hosts_as_every_role(server, cast):
    table, tokens = cast
    for kind, (allowed, fields) in HOST_COMMANDS.items():

        def attempt(token, command={"type": kind} | fields):
            response = call(server, "POST", f"{table.path}/host", token, {"command": command})
            assert response.status_code != 400, response.text
            return is_turned_away(response)

        try_each_role(server, tokens, allowed, attempt, kind)


@pytest.mark.parametrize("way", ["http", "socket"])
def test_every_command_of_a_seats_as_every_role(server, cast, way):
    table, tokens = cast
    sockets = {token: server.connect(f"{table.path}/live", token) for token in tokens.values()}

    def by_http(token, message):
        return is_turned_away(call(server, "POST", f"{table.path}/actions", token, message))

    def by_socket(token, message):
        socket = sockets[token]
        socket.received()
        was_closed = socket.close_code is not None
        socket.send({"type": "ping"}, message)
        replies = [each for each in socket.received() if each["type"] != "update"]
        if was_closed:
            return replies == []
        assert replies[0] == {"type": "pong"}
        return "Only a player" in replies[-1].get("error", "")

    send = by_http if way == "http" else by_socket
    for kind, fields in SEAT_COMMANDS.items():
        message = {"id": kind, "action": {"type": kind} | fields}
        try_each_role(server, tokens, SEATS, lambda token, message=message: send(token, message), kind)


def test_no_command_of_the_hosts_is_taken_as_an_action(server):
    table, tokens = cast_of(server, "table")
    sockets = [server.connect(f"{table.path}/live", tokens[role]) for role in ("seat", "host", "owner")]
    version = table.version
    for kind, (_, fields) in HOST_COMMANDS.items():
        for socket in sockets:
            socket.send({"id": kind, "action": {"type": kind} | fields}, {"command": {"type": kind} | fields})
            assert [message["type"] for message in socket.received()][-2:] == ["error", "error"]
    assert table.version == version


def test_a_referee_runs_no_other_table_of_the_tournament(server):
    cup = Tournament(server)
    referee = cup.groups[0].seat_referee("Quin")
    for table in (cup.groups[1], cup.final):
        lock = {"command": {"type": "lock", "locked": True}}
        refusal(call(server, "POST", f"{table.path}/host", referee.token, lock), 401)


@pytest.mark.parametrize("stage", ["lobby", "playing"])
@pytest.mark.parametrize("ending", ["removed", "left", "replaced"])
def test_a_token_dies_with_its_seat_even_on_an_open_socket(server, stage, ending):
    table = Table(server, "Ann", "Bo", "Cy")
    ann = table.players[0]
    if stage == "playing":
        table.start().ask()
    socket = ann.connect()
    claim, _ = table.claim(ann.seat)
    socket.received()
    match ending:
        case "removed":
            table.command("remove", seat=ann.seat)
        case "left":
            ann.act("leave")
        case "replaced":
            table.command("answer_claim", claim=claim, approve=True)
    assert ([message["type"] for message in socket.received()], socket.close_code) == (["error"], 4401)
    table.host.command("undo", even_if_revealed=True)  # which must not bring the token back
    version = table.version
    socket.send({"id": "late", "action": {"type": "rename", "name": "Ghost"}})
    assert (socket.received(), table.version) == ([], version)
    server.restart()
    refusal(ann.get(), 401)
    assert ann.connect().close_code == 4401


def test_no_content_name_reaches_outside_the_library(server):
    folder, text = server.data_folder, (server.data_folder / "library" / f"{deck.NAME}.yaml").read_text()
    outside = folder / "outside.yaml"
    outside.write_text(text.replace("password", "contraband"))
    revision = ok(call(server, "GET", "/api/library/file", server.owner_key, params={"name": deck.NAME}))
    table, replies = Table(server), []
    names = ["../outside", "../outside.yaml", "..\\outside", str(outside), str(outside.with_suffix(""))]
    names += ["%2e%2e/outside", "．．／outside", "../outside\0", f"{deck.NAME}+../outside", "../*", "../new"]
    for name in names:
        params = {"name": name, "file_name": name, "revision": revision["file"]["revision"]}
        for route, body in {
            "POST tables": {"game": "trivia", "content": name},
            "POST tournaments": {"game": "trivia", "content": name, "teams": ["A", "B"], "team_size": 1},
            f"POST tables/{table.code}/host": {
                "command": {"type": "next_game", "game": "trivia", "content": name}
            },
            **{f"GET library/{tail}": None for tail in ("file", "download", "deck", "deck/csv", "quest")},
            "POST library/print": {},
            "PUT library/file": {},
            "DELETE library/file": None,
        }.items():
            method, path = route.split()
            replies.append(call(server, method, f"/api/{path}", server.owner_key, body, params=params))
            assert 400 <= replies[-1].status_code < 500, (route, name)
        call(server, "POST", "/api/library/file", server.owner_key, params=params, content=text[:-1])
        call(server, "POST", "/api/library/deck", server.owner_key, {"title": name})
    for path in ("/assets/%2e%2e/%2e%2e/app.py", "/icons/..%2f..%2fapp.py", f"/assets/{outside}"):
        refusal(call(server, "GET", path), 404)
    assert not any("contraband" in reply.text.lower() for reply in replies)
    assert "contraband" in outside.read_text()
    assert {path.parent for path in folder.rglob("*.yaml") if path != outside} == {folder / "library"}
    assert not list(folder.parent.glob("*.yaml"))
