"""Other sites' pages, the public address, and the health route."""

import pytest
from typer.testing import CliRunner

from skullery.cli.commands import app
from skullery.server.laptop.addresses import public_origin
from skullery.server.routes.tables import HEALTH_SECONDS
from skullery.storage import StoreError
from tests.support.client import Table, call, ok, refusal
from tests.support.routes import SOCKET, filled, routes_of

PUBLIC = "https://games.example.org"


@pytest.fixture
def public(server):
    server.app.state.context.public_url = PUBLIC
    return server


def join_from(table, **headers):
    body = {"name": f"Ann {table.version}"}
    return table.server.request("POST", f"{table.path}/seats", json=body, headers=headers)


@pytest.mark.parametrize(
    "origin", ["https://evil.example", "null", "", "http://127.0.0.1:7856", f"{PUBLIC}.evil.example"]
)
def test_another_sites_page_can_change_nothing_and_open_no_socket(public, origin):
    table = Table(public)
    headers = {"origin": origin, "host": "127.0.0.1:7855", "authorization": f"Bearer {public.owner_key}"}
    for method, path in (filled(route, code=table.code) for route in routes_of(public.app)):
        if method == SOCKET:
            socket = public.connect(path, **headers)
            assert (socket.close_code, [each["type"] for each in socket.received()]) == (4403, ["error"])
        elif method != "GET":
            assert "another site" in refusal(public.request(method, path, headers=headers), 403)
    for method in ("GET", "OPTIONS"):
        assert (
            "access-control-allow-origin" not in public.request(method, table.path, headers=headers).headers
        )


def test_our_own_pages_and_scripts_are_let_in(public):
    table = Table(public)
    for headers in (
        {},
        {"origin": public.url},
        {"origin": PUBLIC},
        {"origin": PUBLIC, "host": "games.example.org"},
        {"origin": "http://laptop.local:7855", "host": "Laptop.local:7855"},
        {"origin": "http://[::1]:7855", "host": "[::1]:7855"},
    ):
        ok(join_from(table, **headers))
        assert public.connect(f"{table.path}/live", **{"host": "127.0.0.1:7855"} | headers).close_code is None


def test_with_a_public_address_a_strangers_name_for_this_server_is_refused(public):
    table, rebound = Table(public), {"host": "evil.example:7855", "origin": "http://evil.example:7855"}
    assert PUBLIC in refusal(join_from(table, **rebound), 403)
    refusal(public.request("GET", table.path, headers=rebound), 403)
    assert public.connect(f"{table.path}/live", **rebound).close_code == 4403
    ok(public.request("GET", "/api/health", headers=rebound))


def test_without_one_any_name_works_and_being_on_the_laptop_gives_no_rights(server):
    rebound = {"host": "evil.example:7855", "origin": "http://evil.example:7855"}
    response = join_from(Table(server), **rebound)
    assert (response.status_code, response.cookies) == (200, {})
    refusal(server.request("GET", "/api/tables", headers=rebound), 401)


@pytest.mark.parametrize("host", ["[", "a b", "x" * 4000, "a:b", "a/b"], ids=lambda host: host[:5])
def test_a_host_header_that_is_no_address_is_refused(server, host):
    assert "Host" in refusal(server.request("GET", f"{Table(server).path}/link", headers={"host": host}), 400)


def test_every_kind_of_refusal_carries_the_policy(server, monkeypatch):
    table = Table(server)
    replies = [
        call(server, "GET", "/nowhere"),
        call(server, "PATCH", "/api/tables"),
        call(server, "GET", "/api/library"),
        table.screen.post("/seats", {}),
        table.screen.post("/seats", {"name": "x" * 70_000}),
        join_from(table, origin="null"),
    ]
    monkeypatch.setattr(server.app.state.context.service, "listings", None)
    replies.append(call(server, "GET", "/api/tables", server.owner_key))
    assert [reply.status_code for reply in replies] == [404, 405, 401, 400, 413, 403, 500]
    for reply in replies:
        (policy,) = reply.headers.get_list("content-security-policy")
        assert policy.startswith("default-src 'self';")
        assert "unsafe" not in policy
        assert reply.headers["x-content-type-options"] == "nosniff"


def test_links_use_the_public_address(public):
    table = Table(public)
    assert ok(table.screen.get("/link"))["url"] == f"{PUBLIC}/t/{table.code}"
    assert ok(call(public, "POST", "/api/pairings", public.owner_key))["url"].startswith(f"{PUBLIC}/#pair=")


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("HTTPS://Games.Example.org:443/", PUBLIC),
        ("http://192.0.2.1:8080", "http://192.0.2.1:8080"),
        ("https://[2001:db8::1]:80", "https://[2001:db8::1]:80"),
        ("https://würfel.example", "https://xn--wrfel-kva.example"),
    ],
)
def test_a_public_address_is_written_as_a_browser_would(given, origin):
    assert public_origin(given) == origin


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("games.example.org", "https://"),
        ("", "https://"),
        ("https://", "host"),
        ("https://a b", "host"),
        ("http://0.0.0.0:7855", "host"),
        ("https://example.org:port", "web address"),
        ("https://example.org/games", "no path"),
        ("https://ann:secret@example.org", "password"),
    ],
)
def test_a_bad_public_address_is_a_wrong_call(tmp_path, given, cause):
    with pytest.raises(ValueError, match=cause):
        public_origin(given)
    (tmp_path / "file").touch()  # so that no server could start
    arguments = ["--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path / "file")]
    assert CliRunner().invoke(app, ["serve", *arguments, "--public-url", given]).exit_code == 2


def test_health_says_only_whether_the_store_answers(server, monkeypatch):
    assert ok(call(server, "GET", "/api/health")) == {"status": "ok"}
    server.store.may_return.clear()
    hung = server.begin("GET", "/api/health")
    server.settle()
    server.pass_time(HEALTH_SECONDS + 0.1)
    server.store.may_return.set()

    async def fail(_):
        raise StoreError("The database at db.internal refused the password.")

    monkeypatch.setattr(server.store, "latest", fail)
    for reply in (hung.result(), call(server, "GET", "/api/health")):
        assert refusal(reply, 503) == "The store of saved games is not answering."
