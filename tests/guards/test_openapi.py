"""Schemathesis makes calls from our OpenAPI description, right and wrong. Each is sent as four roles."""

from collections import Counter

import requests
import schemathesis
from hypothesis import given, note
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.guards.effort import examples
from tests.support import deck
from tests.support.client import Table, call, ok
from tests.support.server import PATIENCE_SECONDS

NAMES = [deck.NAME, "1-the-bone-cellar", "1-the-runaway-pudding"]


def test_no_call_gets_a_5xx_or_a_traceback(real_server):
    schema = schemathesis.openapi.from_dict(ok(call(real_server, "GET", "/api/openapi.json")))
    operations, statuses = [result.ok() for result in schema.get_all_operations()], Counter()
    session = requests.Session()
    session.trust_env = False
    tables = [Table(real_server, "Ann", "Bo").start(), Table(real_server, "Ann", "Bo")]

    def fuzz(operation):
        @examples(2)
        @given(st.one_of(operation.as_strategy(mode) for mode in GenerationMode), st.randoms())
        def send(case, random):
            table = random.choice(tables)
            if "{code}" in operation.path:
                case.path_parameters = dict(case.path_parameters or {}, code=table.code)
            if "name" in (case.query or {}) and random.random() < 0.7:
                case.query["name"] = random.choice(NAMES)
            note(case)
            for token in (None, table.players[0].token, table.host.token, real_server.owner_key):
                case.headers = {"Authorization": f"Bearer {token}"} if token else {}
                reply = case.call(base_url=real_server.url, session=session, timeout=PATIENCE_SECONDS)
                statuses[reply.status_code] += 1
                assert reply.status_code < 500, real_server.output
                assert reply.status_code < 400 or list(reply.json()) == ["error"]

        send()

    with session:
        for operation in sorted(operations, key=lambda each: each.method.upper() == "DELETE"):
            fuzz(operation)
    print(f"{len(operations)} operations, {statuses.total()} calls: {dict(statuses)}")
    assert statuses[200] > len(operations)
    assert "Traceback" not in real_server.output
